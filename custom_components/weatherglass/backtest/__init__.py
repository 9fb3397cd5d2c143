"""The command line: read a file, replay it through the engine, and report."""
