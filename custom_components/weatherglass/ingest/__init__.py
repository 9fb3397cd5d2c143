"""Home Assistant in: sources, the recorder and the weather provider."""
