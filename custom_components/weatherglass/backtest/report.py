"""The backtest's HTML page."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape

import numpy as np

from ..engine.gap_statistics import mean
from ..engine.nowcast.heads import HORIZONS
from ..engine.outlook import Outlook
from ..engine.series.slots import SLOTS_PER_HOUR, Floats, time_of
from .nowcast import Replay
from .plots import plot
from .reliability import Trials, pooled
from .tables import daily_title, title_of

_STYLE = """
:root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif }
body { max-width: 900px; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse; margin: 1.5em 0; font-variant-numeric: tabular-nums }
caption { text-align: left; font-weight: 600 }
td, th { padding: 2px 10px; text-align: right; border-bottom: 1px solid #8884 }
figure { margin: 1.5em 0 }
span { margin-left: 1em; white-space: nowrap }
text { fill: currentColor; font-size: 12px }
.rule { stroke: #8884 }
polyline { fill: none; stroke: currentColor; stroke-width: 1.5 }
polygon { fill: currentColor; opacity: .2 }
.c0 { color: #1e88e5 } .c1 { color: #e8710a } .c2 { color: #2e9e5b }
"""
_WEEK = 7 * 24


def page(name: str, sections: Iterable[str]) -> str:
    """Wrap sections of HTML."""
    title = escape(f"Weatherglass backtest: {name}")
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f'<meta name="viewport" content="width=device-width"><style>{_STYLE}</style>'
        f"<h1>{title}</h1>{''.join(sections)}</html>"
    )


def nowcast_plots(result: Replay) -> Iterator[str]:
    """Yield, for each target, the last week as forecast and the error week by week."""
    if not len(result.issued):
        return
    hours = np.arange(result.issued[0], result.issued[-1] + 1, SLOTS_PER_HOUR)

    def hourly(values: Floats, later: int = 0) -> Floats:
        spread = np.full((len(hours) + later, *values.shape[1:]), np.nan)
        spread[(result.issued - hours[0]) // SLOTS_PER_HOUR + later] = values
        return spread[: len(hours)]

    def weekly(values: Floats) -> Floats:
        return mean(values[: len(values) // _WEEK * _WEEK].reshape(-1, _WEEK))

    for row, target in enumerate(result.targets):
        truth = hourly(result.readings[:, row])
        for ahead in (3, 24):
            said = hourly(result.bands[:, row, HORIZONS[ahead * 60]], ahead).T
            title = f"{title_of(target)}, {ahead} h ahead"
            yield plot(
                f"{title}: the last week",
                hours[-_WEEK:].astype(float),
                {"forecast and 90 % band": said[0, -_WEEK:], "measured": truth[-_WEEK:]},
                band=(said[1, -_WEEK:], said[2, -_WEEK:]),
                label=_date,
            )
            unchanged = hourly(result.readings[:, row], ahead)
            errors = {"Weatherglass": said[0] - truth, "persistence": unchanged - truth}
            yield plot(
                f"{title}: mean error by week",
                weekly(hours.astype(float)),
                {name: weekly(np.abs(error)) for name, error in errors.items()},
                label=_date,
            )


def outlook_plots(outlooks: Sequence[Outlook]) -> Iterator[str]:
    """Yield each target's last outlook."""
    for target, last in outlooks[-1].targets.items() if outlooks else ():
        ahead, value, lower, upper, normal = np.array(
            [(day.horizon_days, day.value, day.lower, day.upper, day.normal) for day in last.days]
        ).T
        yield plot(
            f"{daily_title(target)}: the outlook of {outlooks[-1].issued}",
            ahead,
            {"outlook and 90 % band": value, "normal": normal},
            band=(lower, upper),
            label=lambda day: f"day {day:.0f}",
        )


def risk_plots(trials: Mapping[str, Trials]) -> Iterator[str]:
    """Yield the reliability plot of all questions together."""
    if trials:
        stated, happened = pooled(list(trials.values())).bins()
        yield plot(
            "Reliability: how often it happened (%), by stated probability",
            stated,
            {"happened": 100 * happened, "ideal": 100 * stated},
            label=lambda share: f"{share:.0%}",
        )


def _date(slot: float) -> str:
    return time_of(round(slot)).date().isoformat()
