"""The forms: a place, a watch, and moving history in and out."""
