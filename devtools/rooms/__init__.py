"""The benchmark of the room's thermal model, on simulated rooms and on real records."""
