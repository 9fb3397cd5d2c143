"""Measures speed, memory and storage against their budgets."""
