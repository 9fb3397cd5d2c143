"""What runs a place from load to unload, stores it and raises its repairs."""
