"""How forecasts have done."""
