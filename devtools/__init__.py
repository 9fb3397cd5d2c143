"""Tools for working on Weatherglass: the demo, a real Home Assistant and the benchmark."""
