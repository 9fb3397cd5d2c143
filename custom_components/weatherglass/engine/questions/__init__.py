"""What is asked of a forecast: risks and watches."""
