"""The kinds of series. All that differs from one quantity to the next is a row of one table."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
import math

from .mistakes import PRESSURE_UNITS, SCALES, TEMPERATURE_UNITS, Mistake

TYPICAL_LAG_HOURS = (0.25, 1, 3, 6, 12, 24)
"""The spans of time over which a typical change is given."""


class Summary(StrEnum):
    """What a series' figure for an hour is."""

    LEVEL = "level"
    """The reading at that time."""
    RATE = "rate"
    """Its mean over the hour that ends then."""
    METER = "meter"
    """What a running total counts in that hour."""


class Role(StrEnum):
    """What a place does with a series."""

    FORECAST = "forecast"
    INPUT = "input"
    """It only informs the forecasts of the others."""


@dataclass(frozen=True)
class TypicalChange:
    """Rough mean absolute changes over `TYPICAL_LAG_HOURS`, for a series with no past yet."""

    indoor: tuple[float, ...]
    outdoor: tuple[float, ...]


def _in_an_hour(change: float) -> TypicalChange:
    """Let an hour's change grow as a random walk's does, anywhere."""
    changes = tuple(change * math.sqrt(hours) for hours in TYPICAL_LAG_HOURS)
    return TypicalChange(changes, changes)


@dataclass(frozen=True)
class Kind:
    """A quantity. Figures are in its unit; a meter's are amounts in an hour, and not its total.

    The name is stored, so it never changes. Left at their defaults, the fields that screening
    reads let every possible value through.
    """

    name: str
    unit: str | None
    lowest: float
    highest: float
    typical_change: TypicalChange
    summary: Summary = Summary.LEVEL
    _: KW_ONLY
    decimals: int = 2
    """How finely readings are kept."""
    solar: bool = False
    """Whether it is zero while the sun is down."""
    seldom_negative: bool = False
    """Whether a series is forecast below zero only once it has been seen there."""
    is_setting: bool = False
    """Whether it is set and not measured, so that it holds until it is changed."""

    undershoot: float = 0
    overshoot: float = 0
    """How far past either end a sound sensor may read. Such a reading counts as that end."""
    ordinary: tuple[float, float] = (-math.inf, math.inf)
    """The range of weather and of rooms, as against a sauna or a freeze-dryer."""
    drift: float = math.inf
    """The largest change that needs no explanation. Like `jump`, it grows with the wait."""
    jump: float = math.inf
    """The largest change that is believed at once."""
    jump_growth: float = 0.3
    """The power of the wait by which `jump` grows."""
    fall: float = math.inf
    rise: float = math.inf
    """The largest changes that are believed when a second report bears them out."""
    jumps_by_habit: bool = False
    """Whether some places, such as a bathroom, see real jumps every day."""
    fault_codes: tuple[float, ...] = ()
    """Possible values that failing sensors send, often repeatedly."""
    mistakes: tuple[Mistake, ...] = ()
    rests_from: float = -math.inf
    """From here up, a sensor may rest on one value for days without being frozen.

    Where that includes zero, it may rest there for good.
    """

    def __hash__(self) -> int:
        """Go by the name, since hashing every field would slow each look-up of a series."""
        return hash(self.name)

    @property
    def small_change(self) -> float:
        """Return what an hour indoors typically changes."""
        return self.typical_change.indoor[TYPICAL_LAG_HOURS.index(1)]

    @property
    def adds_up(self) -> bool:
        """Tell whether its hours add up to a day's total."""
        return self.summary is not Summary.LEVEL


@dataclass(frozen=True)
class Series:
    """One of a place's sensors. The key is stored, so it never changes, and nor does its kind."""

    key: str
    kind: Kind
    role: Role = Role.FORECAST


def first_of(series: Sequence[Series], kind: Kind, role: Role = Role.FORECAST) -> int | None:
    """Return the position of the first series of this kind and role, if there is one."""
    return next((at for at, one in enumerate(series) if (one.kind, one.role) == (kind, role)), None)


_NEVER, _ANY = math.inf, 1e9
_RATE, _METER = Summary.RATE, Summary.METER
_BAROMETER = (0.15, 0.4, 1.0, 1.7, 2.8, 4.5)

TEMPERATURE = Kind(
    "temperature",
    "°C",
    -90,
    130,
    TypicalChange(indoor=(0.1, 0.25, 0.5, 0.8, 1.0, 0.9), outdoor=(0.3, 0.8, 2.0, 3.3, 4.5, 2.8)),
    ordinary=(-55, 48),
    drift=1.5,
    jump=4.5,
    fall=12,
    rise=20,
    fault_codes=(0, -17.78, -17.8, 85),  # -17.78 °C is 0 °F
    mistakes=(*TEMPERATURE_UNITS, *SCALES),
    rests_from=_NEVER,
)
HUMIDITY = Kind(
    "humidity",
    "%",
    0,
    100,
    TypicalChange(indoor=(0.5, 1.0, 1.8, 2.5, 3.2, 3.5), outdoor=(1.5, 3.5, 8, 12, 16, 11)),
    overshoot=10,
    ordinary=(1, 110),
    drift=5,
    jump=19,
    fall=48,
    jumps_by_habit=True,
    fault_codes=(0,),
    mistakes=SCALES,
    rests_from=85,
)
PRESSURE = Kind(
    "pressure",
    "hPa",
    300,
    1100,
    TypicalChange(_BAROMETER, _BAROMETER),
    ordinary=(550, 1090),
    drift=1,
    jump=2.5,
    jump_growth=0.4,
    fall=4,
    rise=4,
    mistakes=(*PRESSURE_UNITS, *SCALES),
    rests_from=_NEVER,
)
SETPOINT = Kind("setpoint", "°C", -90, 130, _in_an_hour(0.5), is_setting=True)
HVAC_ACTION = Kind("hvac_action", None, -1, 1, _in_an_hour(0.5), is_setting=True)
"""1 while a thermostat heats, -1 while it cools, and 0 while it does neither."""

KINDS = {
    kind.name: kind
    for kind in (
        TEMPERATURE,
        HUMIDITY,
        PRESSURE,
        SETPOINT,
        HVAC_ACTION,
        Kind(
            "water_temperature",
            "°C",
            -40,
            130,
            _in_an_hour(0.5),
            drift=3,
            jump=25,
            jumps_by_habit=True,
            fault_codes=(85,),
        ),
        Kind(
            "carbon_dioxide",
            "ppm",
            0,
            40_000,
            _in_an_hour(40),
            drift=50,
            jump=1500,
            jumps_by_habit=True,
            fault_codes=(0,),
        ),
        Kind("carbon_monoxide", "ppm", 0, 10_000, _in_an_hour(0.5)),
        Kind("pm1", "µg/m³", 0, 5000, _in_an_hour(1)),
        Kind("pm25", "µg/m³", 0, 5000, _in_an_hour(2)),
        Kind("pm10", "µg/m³", 0, 10_000, _in_an_hour(3)),
        Kind("volatile_organic_compounds", "µg/m³", 0, 300_000, _in_an_hour(100)),
        Kind("volatile_organic_compounds_parts", "ppb", 0, 100_000, _in_an_hour(40)),
        Kind("moisture", "%", 0, 100, _in_an_hour(0.2)),
        Kind("battery", "%", 0, 100, _in_an_hour(2)),
        Kind("illuminance", "lx", 0, 200_000, _in_an_hour(50)),
        Kind("irradiance", "W/m²", 0, 2000, _in_an_hour(50), solar=True, undershoot=30),
        Kind("wind_speed", "m/s", 0, 120, _in_an_hour(0.7)),
        Kind("sound_pressure", "dB", 0, 200, _in_an_hour(3)),
        Kind("number", None, -_ANY, _ANY, _in_an_hour(1), decimals=4, seldom_negative=True),
        Kind("power", "W", -1e6, 1e6, _in_an_hour(200), _RATE, seldom_negative=True),
        Kind("solar_power", "W", 0, 1e6, _in_an_hour(200), _RATE, solar=True, undershoot=200),
        Kind("energy", "kWh", 0, 1000, _in_an_hour(0.2), _METER, decimals=4),
        Kind("solar_energy", "kWh", 0, 1000, _in_an_hour(0.2), _METER, decimals=4, solar=True),
        Kind("gas", "m³", 0, 1000, _in_an_hour(0.1), _METER, decimals=4),
        Kind("water", "L", 0, 100_000, _in_an_hour(10), _METER),
        Kind("count", None, 0, _ANY, _in_an_hour(1), _METER, decimals=4),
    )
}
