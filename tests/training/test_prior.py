# ruff: noqa: E402
from datetime import UTC, datetime
import gzip
import json

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from custom_components.weatherglass.engine.nowcast.features import Family
from custom_components.weatherglass.engine.nowcast.prior import checked
from training.prior import air, general
from training.prior.draws import Draws
from training.prior.examples import examples
from training.prior.measure import measured
from training.prior.network import imported, pinball
from training.prior.recipe import Recipe, train
from training.prior.records import Records

HOURS = np.arange(100 * 24)
WAVE = np.sin(2 * np.pi * (HOURS - 6) / 24)
NOISE = np.random.default_rng(0).normal(size=len(HOURS))
AIR = {"temperature": 12 + 4 * WAVE + 0.3 * NOISE, "humidity": 60 - 10 * WAVE + NOISE}
FILES = {
    "train/garden": ("outdoor", "CC0", AIR),
    "train/room": ("indoor", "CC0", AIR),
    "sensors/train/house": ("indoor", "CC0", {"energy (kWh)": np.exp(WAVE + NOISE / 9).cumsum()}),
    "sensors/train/roof": ("outdoor", "CC0", {"solar_energy (kWh)": WAVE.clip(0).cumsum()}),
    "sensors/train/mast": ("outdoor", "CC0", {"wind_speed (m/s)": np.exp(NOISE)}),
    "sensors/train/doubtful": ("indoor", "CC BY (recalled)", {"number": NOISE}),
    "sensors/test/scored": ("indoor", "CC0", {"number": NOISE}),
}


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    data, listed = tmp_path_factory.mktemp("data"), []
    times = [
        datetime.fromtimestamp(1_699_920_000 + 3600 * h, UTC).isoformat() for h in HOURS.tolist()
    ]
    for name, (placement, licence, columns) in FILES.items():
        path = data / f"{name}.csv.gz"
        path.parent.mkdir(parents=True, exist_ok=True)
        rows = zip(
            times, *(values.round(3).astype(str) for values in columns.values()), strict=True
        )
        path.write_bytes(
            gzip.compress("\n".join(map(",".join, [("time", *columns), *rows])).encode())
        )
        place = {"latitude": 50, "longitude": 0, "time_zone": "UTC", "placement": placement}
        listed.append(place | {"file": f"{name}.csv.gz", "licence": licence, "step_seconds": 3600})
    (data / "sites.json").write_text(json.dumps(listed))
    return Records.load(data)


def test_scored_records_are_never_read_and_doubtful_licences_are_named(records):
    assert records.names == {"garden", "room", "house", "roof", "mast", "doubtful"}
    assert records.unlicensed == {"doubtful"}


@pytest.mark.parametrize("family", Family)
def test_a_few_steps_teach_a_network_that_the_engine_runs_alike(records, family, monkeypatch):
    monkeypatch.setattr(air, "_ROOMS_AT_ONCE", 20)
    torch.set_num_threads(1)
    if family is Family.AIR:
        stretch = air.as_stretch(records.air[0])
    else:
        stretch = general.as_stretch(records.sensors[0])
    batch = {k: v.astype(np.float32) for k, v in examples(Draws(0), stretch, family).items()}
    change, weight = (torch.from_numpy(batch.pop(name)) for name in ("change", "weight"))

    losses, errors = [], []
    for steps in (0, 60):
        recipe = Recipe(steps=steps, rate=0.02, networks=1, pool=3000, fresh=5)
        network = checked(family, train(family, records, recipe))
        (twin,) = imported(family, network.weights, dropout=0)
        expected = twin(**{name: torch.from_numpy(array) for name, array in batch.items()}).detach()
        median, spread = network.answer(**{name: array[:, None] for name, array in batch.items()})
        np.testing.assert_allclose((median[..., None] + spread)[:, 0], expected, atol=2e-3)
        losses.append(pinball(expected, change, weight))
        errors.append(measured(family, network, stretch)["error"])
    assert losses[1] < 0.7 * losses[0]
    assert errors[1] < 0.7 * errors[0]
