"""What the networks and the learners see of a place's past, as blocks of named features."""

from .assembly import Family, Features, Inputs

__all__ = ["Family", "Features", "Inputs"]
