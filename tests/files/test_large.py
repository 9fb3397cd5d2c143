"""Files that are read in many blocks, and files that are too large."""

from datetime import datetime
import gzip

import numpy as np
import pytest

from custom_components.weatherglass.engine.history.months import months_in
from custom_components.weatherglass.engine.series.air import AIR_AND_INPUTS
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.files import RecordError

from .conftest import USUAL

START = 1_700_000_000


@pytest.mark.parametrize("step", [7, 400])
def test_rows_in_any_order_give_the_same_months(record, step):
    random = np.random.default_rng(0)
    times = START + step * random.permutation(120_000)
    values = random.normal(10, 8, len(times)).round(2)
    lines = (f"{time}{f',{value}' * 6}\n" for time, value in zip(times, values, strict=True))
    read = record(
        ",".join(["time", *(sensor.key for sensor in AIR_AND_INPUTS)]) + "\n" + "".join(lines)
    )
    expected = Rows.join(Rows.of_reports(times, c, values, Origin.IMPORTED) for c in AIR_AND_INPUTS)
    assert np.array_equal(read.rows().reports, expected.reports)
    assert [months_in(month) for month in read.months()] == [[m] for m in months_in(expected)]
    assert (len(read), read.span) == (len(expected), expected.span)
    assert read.left_out.get("too_frequent", 0) == 6 * len(times) - len(expected)


@pytest.mark.parametrize("direction", [1, -1])
def test_what_a_row_needs_may_be_blocks_away(record, direction):
    """The order of the date shows late, a note has two lines, and the repeated hour is cut up."""
    autumn = 1_729_990_800
    times = [*range(autumn - 26 * 86400, autumn, 43200), *range(autumn - 3300, autumn + 9000, 300)]
    note = "x" * 15_000
    lines = [
        f'{datetime.fromtimestamp(time, USUAL["time_zone"]):%d/%m/%Y %H:%M},5,"{note}\n{note}"\n'
        for time in times
    ]
    read = record("time,temperature,note\n" + "".join(lines[::direction]))
    assert (300 * read.rows().reports["slot"]).tolist() == times


def test_an_error_far_down_names_its_row(record):
    with pytest.raises(RecordError, match="row 30002: in 'temp', 'warm'"):
        record("time,temp\r\n" + f"{START},1\r\n" * 30_000 + f"{START},warm")


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        (b"1,\n", "more than 5,000,000 rows"),
        (b"1,", "row 2: it is longer than 100 kB"),
        (b'"1\n",', "row 2: a quote is not closed, or it is longer"),
        (b"1" * 99 + b"\n", "more than 50 MB"),
    ],
    ids=["rows", "line", "cells", "size"],
)
def test_a_file_past_a_limit_is_refused(record, part, cause):
    megabyte = gzip.compress(part * (10**6 // len(part)))
    megabytes = 1 if b'"' in part else 51
    with pytest.raises(RecordError, match=cause):
        record(gzip.compress(b"time,temperature\n") + megabyte * megabytes, "record.csv.gz")


def test_a_file_of_countless_entities_is_refused(record):
    lines = (f"sensor.s{number},1,{START}\n" for number in range(6000))
    with pytest.raises(RecordError, match="more than 5,000 series"):
        record("entity_id,state,last_changed\n" + "".join(lines))
