"""Results out: units, action responses and card payloads."""
