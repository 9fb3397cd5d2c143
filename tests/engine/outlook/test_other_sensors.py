"""The outlook of series other than air."""

from dataclasses import astuple, replace
from datetime import date

import numpy as np
import pytest

from custom_components.weatherglass.engine.air.physics import sun_height
from custom_components.weatherglass.engine.intake import Intake
from custom_components.weatherglass.engine.outlook import Basis
from custom_components.weatherglass.engine.outlook.figure_model import FigureModel
from custom_components.weatherglass.engine.outlook.figure_presentation import present_figures
from custom_components.weatherglass.engine.outlook.figures import Figures, figures_between
from custom_components.weatherglass.engine.outlook.other_sensors import OtherSensors, others_among
from custom_components.weatherglass.engine.series.air import AIR_AND_INPUTS
from custom_components.weatherglass.engine.series.kinds import KINDS, TEMPERATURE, Series
from custom_components.weatherglass.engine.series.rows import Mark, Origin, Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY
from custom_components.weatherglass.engine.series.window import Window
from custom_components.weatherglass.engine.state import Stateful

from .places import BERLIN, FIRST_DAY, GREENWICH, START, reports, slot_at, spells

METER, POWER, ROOF, GAS, POOL, SOIL, NUMBER = (
    Series(name, KINDS[name])
    for name in (
        *("energy", "power", "solar_energy", "gas"),
        *("water_temperature", "moisture", "number"),
    )
)


class Run(Stateful):
    STATE = ("intake", "others")

    def __init__(self, *series, site=GREENWICH):
        self.intake, self.others = Intake(site, series), OtherSensors(site, series)

    def advance(self, rows, until):
        stretches = self.intake.advance(rows, until)
        return [outlook for stretch in stretches for outlook in self.others.take(stretch)]

    def outlooks(self):
        return self.others.outlook(0.9, self.intake.grid.window).targets


def model_after(by_series, first=FIRST_DAY, site=GREENWICH, closing=None):
    model, values = FigureModel(site, list(by_series)), np.array(list(by_series.values()), float).T
    for day, value in enumerate(values):
        none = 0 * value
        ends = none if closing is None else none + closing[day]
        model.step(first + day, Figures(value, none, none, ends))
    return model


def shown(model, confidence=0.9):
    ahead, departures = model.prospect(np.arange(1, 181)), np.zeros(len(model.targets))
    return present_figures(model, ahead, confidence, departures).targets


def numbers(outlook):
    return np.array([(day.value, day.lower, day.upper, day.normal) for day in outlook.days])


def noise(days, seed=0):
    return np.random.default_rng(seed).normal(size=days)


def winter(days):
    return np.cos(2 * np.pi * np.arange(days) / 365.25)


def house(days):
    hours = np.arange(24 * days + 1)
    slots, use = START + 12 * hours, 0.5 + 0.1 * noise(len(hours))
    pool = 24 + np.repeat(spells(days + 1, 0.9), 24)[hours] + np.sin(hours * np.pi / 12)
    return Rows.join([reports(slots, use.cumsum(), METER), reports(slots, pool, POOL)])


def test_every_forecast_series_but_the_air_is_a_target():
    attic = Series("attic", TEMPERATURE)
    assert others_among((*AIR_AND_INPUTS, METER, attic)) == (METER, attic)


@pytest.mark.parametrize(("month", "day", "hours"), [(3, 26, 23), (10, 29, 25)])
def test_a_total_is_the_sum_of_the_hours_when_the_clocks_change(month, day, hours):
    zone, run = BERLIN.time_zone, Run(METER, POWER, site=BERLIN)
    start = slot_at(2023, month, day - 10, zone=zone)
    slots = np.arange(start - 24, start + 12 * SLOTS_PER_DAY)
    steady = [
        reports(slots, (slots - slots[0]) / 24, METER),
        reports(slots, 499 + slots % 3, POWER),
    ]
    issued = {each.issued: each.targets for each in run.advance(Rows.join(steady), slots[-1])}

    before, after = issued[date(2023, month, day - 1)], issued[date(2023, month, day)]
    for series, hourly in ((METER, 0.5), (POWER, 500)):
        expected = [coming.value for coming in before[series].days[:2]]
        assert expected == pytest.approx([hours * hourly, 24 * hourly], rel=1e-3)
        assert after[series].departure == pytest.approx(0, abs=hourly / 100)


def test_a_day_may_lack_a_few_hours_but_not_a_roofs_noon():
    slots = START + 180 * SLOTS_PER_DAY + np.arange(SLOTS_PER_DAY + 1)
    whole = np.array([np.ones(len(slots)), np.maximum(sun_height(slots - 6, GREENWICH), 0)])

    def totals(first_hour, last_hour):
        values = whole.copy()
        values[:, 12 * first_hour + 1 : 12 * last_hour + 1] = np.nan
        window = Window.of((METER, ROOF), slots[-1], values)
        return figures_between(window, window.series, slots[0], slots[-1], GREENWICH).value

    sunny = totals(0, 0)[1]
    assert totals(11, 12) == pytest.approx([24, sunny], rel=0.01)
    assert totals(10, 14) == pytest.approx([24, np.nan], nan_ok=True)
    assert totals(0, 5) == pytest.approx([np.nan, sunny], rel=0.01, nan_ok=True)


def test_a_level_has_its_mean_low_and_high_from_hourly_statistics():
    hours, run = np.arange(1, 25), Run(POOL)
    means = reports(START + 12 * hours, 20 + hours / 10, POOL, Origin.STATISTIC)
    run.advance(means, START + SLOTS_PER_DAY)
    day = run.outlooks()[POOL].days[0]
    assert (day.low, day.value, day.high) == pytest.approx((20.1, 21.25, 22.4), abs=1e-3)


def test_steps_one_block_and_a_restart_agree():
    rows, end = house(12), START + 12 * SLOTS_PER_DAY
    block, steps = Run(METER, POOL), Run(METER, POOL)
    block.advance(rows, end)
    for until in (*range(START, end, 131), end):
        steps.advance(rows, until)
        if until == START + 13 * 131:
            saved, steps = steps.dump(), Run(METER, POOL)
            steps.restore(saved)
    for series in (METER, POOL):
        assert numbers(steps.outlooks()[series]) == pytest.approx(numbers(block.outlooks()[series]))
    assert steps.others.scorecard() == block.others.scorecard()


def test_what_was_issued_is_what_is_scored():
    run, days = Run(METER, POOL), 20
    rows = house(days)
    issued = run.advance(rows, START + days * SLOTS_PER_DAY)
    totals = np.diff(rows.reports["value"][rows.reports["series"] == METER.key][::24])
    said = numbers(
        replace(issued[0].targets[METER], days=[o.targets[METER].days[0] for o in issued])
    )
    (value, lower, upper, _), outcome = said[:-1].T, totals[1:]

    score = run.others.scorecard()[0]
    assert (score.target, score.horizon_days, score.count) == (METER, 1, days - 1)
    assert score.mae == pytest.approx(np.abs(value - outcome).mean(), abs=1e-3)
    assert score.band_width == pytest.approx((upper - lower).mean(), abs=1e-3)
    assert score.coverage == pytest.approx(((lower <= outcome) & (outcome <= upper)).mean())
    assert astuple(run.outlooks()[METER].days[0])[2:6] == pytest.approx(said[-1])


def test_a_new_sensor_moves_the_outlook_and_is_not_scored_as_an_error():
    slots, run = START + np.arange(0, 20 * SLOTS_PER_DAY, 3), Run(POOL)
    swap = START + 15 * SLOTS_PER_DAY + 144
    readings = 24 + 0.1 * np.sin(slots / 20) + 4 * (slots >= swap)
    mark = Rows.of_mark(swap, POOL.key, Mark.NEW_SENSOR)
    run.advance(Rows.join([reports(slots, readings, POOL), mark]), slots[-1])
    assert numbers(run.outlooks()[POOL])[:, 0] == pytest.approx(28, abs=0.2)
    assert run.outlooks()[POOL].days_recorded == 18
    assert max(score.mae for score in run.others.scorecard()) < 0.2


def test_a_series_without_a_day_has_no_outlook_and_a_gap_leaves_the_others_alone():
    use = 10 + noise(40)
    use[20:30] = np.nan
    both = shown(model_after({METER: use, POOL: np.full(40, np.nan)}))
    assert list(both) == [METER]
    assert both[METER].days_recorded == 30
    assert numbers(both[METER]) == pytest.approx(numbers(shown(model_after({METER: use}))[METER]))


@pytest.mark.parametrize(("latitude", "ratios"), [(51, (4, 9)), (-34, (0.4, 0.8))])
def test_a_roof_first_seen_in_december_follows_the_sun_to_june(latitude, ratios):
    site = replace(GREENWICH, latitude=latitude)
    roof = shown(model_after({ROOF: 3 + noise(10) / 2}, FIRST_DAY - 20, site))[ROOF]
    assert roof.basis is Basis.TYPICAL_SEASONS
    assert ratios[0] < roof.days[-1].value / 3 < ratios[1]


def test_weekends_are_learned_only_where_they_differ():
    is_weekend = (FIRST_DAY + np.arange(84) + 3) % 7 >= 5
    outlooks = shown(model_after({METER: 10 + 5 * is_weekend + noise(84), GAS: 10 + noise(84, 1)}))
    for series, expected in ((METER, 5), (GAS, 0)):
        days = outlooks[series].days[28:35]
        weekend = np.mean([day.value for day in days if day.date.weekday() >= 5])
        week = np.mean([day.value for day in days if day.date.weekday() < 5])
        assert weekend - week == pytest.approx(expected, abs=0.7)


@pytest.fixture(scope="module")
def years():
    days = 3 * 365
    cold = winter(days) + 0.2 * spells(days, 0.7, seed=2)
    return model_after(
        {
            POOL: 20 - 8 * winter(days) + spells(days, 0.85),
            GAS: 10 * np.maximum(cold + 0.2, 0),
            SOIL: (95 + 5 * spells(days, 0.9, seed=3)).clip(0, 100),
        }
    )


def test_seasons_are_learned_and_the_band_narrows_once_they_are_seen(years):
    young = shown(model_after({POOL: 20 - 8 * winter(60) + spells(60, 0.85)}))[POOL]
    old = shown(years)[POOL]
    assert (young.basis, old.basis) == (Basis.PART_OF_A_YEAR, Basis.OWN_SEASONS)
    assert old.days[-1].value == pytest.approx(28, abs=0.7)
    width = [outlook.days[-1].upper - outlook.days[-1].lower for outlook in (young, old)]
    assert width[0] > 2 * width[1]


def test_an_anomaly_helps_and_fades(years):
    scores = {(s.target, s.horizon_days): s for s in years.scorecard()}
    assert scores[POOL, 1].skill_vs_climatology > 0.3
    assert scores[POOL, 1].beats_climatology
    assert not scores[POOL, 180].beats_climatology
    warm = shown(model_after({POOL: np.append(20 + spells(100, 0.8), [22, 23, 24])}))[POOL]
    assert warm.days[0].anomaly > 2 > warm.days[9].anomaly > 10 * abs(warm.days[-1].anomaly)


@pytest.mark.parametrize("series", [POOL, GAS, SOIL], ids=lambda series: series.key)
def test_bands_hold_and_are_possible(years, series):
    for score in years.scorecard():
        if score.target == series and score.horizon_days <= 7:
            assert 0.86 < score.coverage < 0.97
    value, *narrow, _ = numbers(shown(years, 0.5)[series]).T
    _, *wide, _ = numbers(shown(years, 0.99)[series]).T
    ends = np.full((180, 2), [series.kind.lowest, 24 * series.kind.highest]).T
    ends[1] = ends[1] if series.kind.adds_up else series.kind.highest
    assert (
        np.diff([ends[0], wide[0], narrow[0], value, narrow[1], wide[1], ends[1]], axis=0) >= 0
    ).all()


def test_power_goes_below_zero_only_once_it_has_been_there():
    net = 3000 * noise(40)
    used, fed = (shown(model_after({POWER: watts}))[POWER] for watts in (np.abs(net), net))
    assert min(day.lower for day in used.days) == 0
    assert fed.days[0].lower < 0


def test_one_freak_day_is_passed_over_and_a_lasting_change_is_followed():
    use = 10 + noise(120)
    freak = shown(model_after({METER: np.append(use, 900)}))[METER].days[0]
    assert freak.upper < 20
    for series, before, after in ((METER, use, 30), (GAS, 0 * use, 8), (NUMBER, 0 * use, 500)):
        day = shown(model_after({series: np.append(before, after + noise(21))}))[series].days[0]
        assert day.value == pytest.approx(after, rel=0.25)


def test_a_levels_last_hour_tells_of_the_next_day():
    walk = 50 + noise(24 * 200).cumsum().reshape(-1, 24) / 10
    means = {SOIL: walk.mean(1)}
    closing = walk[:, -1] - means[SOIL]
    told, untold = (model_after(means, closing=c).scorecard()[0].mae for c in (closing, None))
    assert told < 0.85 * untold
