"""What learns on site, for any number of series and heads.

A head is one question about a series, such as its value in three hours. Each learner is made with
a `HeadSet`, keeps its state by (series, head, ...), and has two methods:

- `predict` takes arrays by (..., series, head, column), and changes nothing.
- `learn` takes arrays by (series, head, sample, ...). A sample with a NaN outcome teaches nothing,
  and no series learns from another's samples.

A `Ledger` keeps forecasts from the one call until their outcomes allow the other.
"""

from .conformal import Conformal
from .head_set import HeadSet
from .hedge import Hedge
from .ledger import Ledger
from .ridge import Ridge

__all__ = ["Conformal", "HeadSet", "Hedge", "Ledger", "Ridge"]
