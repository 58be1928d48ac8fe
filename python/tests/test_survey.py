import csv
import pickle
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import dockit


def test_rows_add_up_to_the_totals_and_replay():
    survey = dockit.survey("close", 2e3, seed=5, first_flight=100, game="c64", angle=(90, 180), max_ticks=3000)
    rows = survey.rows
    assert rows["flight"].tolist() == list(range(100, 2100))
    assert Counter(rows["outcome"].tolist()) == +Counter(survey.outcomes)
    assert rows["ticks"].sum() == survey.summary["ticks"]
    assert rows["through_slot"].sum() == survey.summary["through_slot"]
    assert rows["angle"].min() > 89

    crash = rows[rows["outcome"] == "crashed"][0]
    alone = dockit.fly(population="close", seed=5, flight=crash["flight"], game="c64", angle=(90, 180))
    for flight in (alone, survey.replay(crash["flight"])):
        assert (flight.cause, flight.ticks) == (crash["cause"], crash["ticks"])


def test_threads_lanes_and_pickling_leave_the_result_alone():
    fly = partial(dockit.survey, "close", 5000, max_ticks=300)  # Enough flights for each thread to be given some.
    survey = fly(threads=2)
    assert survey == fly(threads=1, target="scalar")
    assert survey == pickle.loads(pickle.dumps(survey))
    assert survey.rows["ticks"].tolist() != fly(seed=1).rows["ticks"].tolist()


def test_a_seed_is_not_rounded():
    assert dockit.survey(flights=1, seed=np.uint64(2**64 - 1)).summary["seed"] == 2**64 - 1


def test_totals_alone_have_no_rows():
    totals = dockit.survey("close", 500, per_flight=False)
    assert totals.summary == dockit.survey("close", 500).summary
    assert totals._repr_png_() == totals.plot("causes").png()
    with pytest.raises(dockit.InputError, match="per_flight"):
        _ = totals.rows


def test_files_and_plots():
    survey = dockit.survey("close", 5000, max_ticks=500)
    survey.save_csv("rows.csv")
    with open("rows.csv") as file:
        assert [int(row["ticks"]) for row in csv.DictReader(file)] == survey.rows["ticks"].tolist()
    survey.save_report("report.html")
    assert "<svg" in Path("report.html").read_text()

    kinds = ("crash_map", "time_map", "docking_times", "causes")
    assert len({survey.plot(kind).png() for kind in kinds}) == len(kinds)
    with pytest.raises(dockit.InputError, match="only in game, pilot and tuning"):
        dockit.plot_surveys([survey, dockit.survey("near", 10)])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"population": "neer"}, "near"),
        ({"flights": 0}, "flights"),
        ({"flights": 10.5}, "whole"),
        ({"flights": 10**9}, "per_flight"),
        ({"seed": -1}, "seed"),
        ({"angle": (170, 10)}, "angle"),
        ({"angle": np.zeros((2, 2))}, "angle"),
        ({"distance": (1, 2, 3)}, "distance"),
        ({"distance": "45"}, "not a number"),
        ({"target": "abacus"}, "target"),
    ],
)
def test_bad_input_is_refused_by_name(options, message):
    with pytest.raises(dockit.InputError, match=message):
        dockit.survey(**options)
