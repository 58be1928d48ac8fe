import gzip
import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import dockit


def exact(value):
    """As text, in which -0.0 is not 0."""
    return json.dumps(value, sort_keys=True)


@pytest.mark.parametrize("game", [game for game in dockit.GAMES if game != "article"])
def test_recorded_flights_match(recordings, game):
    path = recordings / "flights" / f"{game}.jsonl.gz"
    recorded = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
    flights = dockit.fly_many(path)
    for flight, scenario in zip(flights, recorded, strict=True):
        expect = scenario["expect"]
        assert (flight.outcome, flight.ticks, flight.scrapes) == (expect["outcome"], expect["ticks"], expect["scrapes"])
        assert exact({"ships": []} | flight.last) == exact({"ships": []} | expect["last"])
    assert exact(dockit.fly(recorded[0]).last) == exact(flights[0].last)


def test_options_replace_the_scenarios_own():
    assert dockit.fly().outcome == "docked"
    assert dockit.fly("behind").cause == "back_of_station"
    assert dockit.fly("Behind", pilot="ACE", game="c64").through_slot
    assert dockit.fly("front", max_ticks=12.0).ticks == 12


def test_a_place_a_dictionary_a_file_and_a_pickle_give_one_flight():
    flight = dockit.fly(distance=np.float32(3000), off_axis=170, speed=np.int64(20), heading="away")
    Path("front").write_text("\ufeff" + json.dumps(flight.scenario, indent=1).replace("\n", "\r\n"))
    for same in (dockit.fly(flight.scenario), dockit.fly(Path("front")), pickle.loads(pickle.dumps(flight))):
        assert (same.ticks, exact(same.last)) == (flight.ticks, exact(flight.last))


def test_the_trace_holds_what_the_file_does():
    flight = dockit.fly("approach", pilot="ace")
    flight.save_trace("trace.jsonl")
    lines = [json.loads(line) for line in Path("trace.jsonl").read_text().splitlines()[1:]]
    assert len(lines) == flight.ticks + 1
    for row, line in list(zip(flight.trace, lines, strict=True))[:-1:7]:
        state = line["state"]
        assert (row["tick"], row["phase"], row["counter"]) == (line["tick"], line["phase"], state["counter"])
        assert [key for key in dockit.KEYS if row["keys"][key]] == line["keys"]
        assert {field: row["player"][field] for field in state["player"]} == state["player"]
        for body in ("planet", "station"):
            for field in row[body].dtype.names:
                expected = np.float32(state[body][field]) if state[body] else np.full_like(row[body][field], np.nan)
                assert row[body][field].tobytes() == expected.tobytes()


def test_a_ship_keeps_its_column_after_others_leave():
    flight = dockit.fly("traffic")
    positions = flight.trace["ships"]["position"]
    assert positions.shape == (flight.ticks + 1, len(flight.scenario["start"]["ships"]), 3)
    assert np.isnan(positions[-1]).any()
    jumps = np.abs(np.diff(np.linalg.norm(positions, axis=2), axis=0))
    assert np.nanmax(jumps) < 200


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("front", {}),
        ("behind", {}),
        ("behind", {"pilot": "ace"}),
        ("traffic", {}),
        ("traffic", {"max_ticks": 0}),
        ("side", {"max_ticks": 9}),
    ],
)
def test_a_trace_ends_with_the_ending_and_flies_its_keys(name, options):
    flight = dockit.fly(name, **options)
    flight.save_trace("trace.jsonl")
    row, line = flight.trace[-1], json.loads(Path("trace.jsonl").read_text().splitlines()[-1])
    assert line == {
        "tick": flight.ticks,
        "keys": [key for key in dockit.KEYS if row["keys"][key]],
        "outcome": flight.outcome,
    }
    assert flight.trace["outcome"].tolist() == ["flying"] * flight.ticks + [flight.outcome]
    assert row["station"]["position"].tolist() == flight.last["station"]["position"]
    assert np.isfinite(row["ships"]["roll"]).sum() == len(flight.last.get("ships", []))
    for again in (
        dockit.fly("trace.jsonl"),
        dockit.fly("trace.jsonl", pilot="manual" if options.get("pilot") else None),
    ):
        assert (again.outcome, again.ticks, exact(again.last)) == (flight.outcome, flight.ticks, exact(flight.last))


@pytest.mark.parametrize("game", ["cassette", "nes", "c64"])
def test_a_scenario_moved_to_another_game_is_flown_by_that_games_computer(game):
    moved, built_in = dockit.fly(dockit.fly("side").scenario, game=game), dockit.fly("side", game=game)
    assert (moved.outcome, moved.ticks) == ("docked", built_in.ticks)


def test_the_pilot_that_is_named_flies_the_first_tick():
    assert dockit.fly(altitude=100_000, speed=40, pilot="manual", max_ticks=5).last["player"]["speed"] == 40


def test_a_heading_turns_only_the_ship_and_planet_nose_turns_the_planet():
    def to_orbit_point(**place):
        planet = dockit.fly(altitude=30_000, max_ticks=0, **place).last["planet"]
        return np.linalg.norm(np.add(planet["position"], 2 * np.array(planet["nose"])))

    assert to_orbit_point() == to_orbit_point(heading="away") == 30_000 - 24_576
    assert to_orbit_point(planet_nose="away") == to_orbit_point(planet_nose=180) == 30_000 + 3 * 24_576


def test_pictures_show_in_a_notebook_and_save():
    flight = dockit.fly("behind")
    assert "back of the station" in flight.story
    for shown in (flight, flight.zone_plot(), flight.render(50, "outside"), dockit.survey(flights=200)):
        assert ElementTree.fromstring(shown._repr_svg_()).tag.endswith("svg")
        assert shown._repr_png_().startswith(b"\x89PNG")
    assert flight.render(size=(320, 200)).rgb().shape == (200, 320, 3)
    flight.plot().save("plot.SVG")
    assert ElementTree.parse("plot.SVG").getroot().tag.endswith("svg")
    with pytest.raises(FileNotFoundError, match="nowhere"):
        flight.plot().save("nowhere/plot.png")
    with pytest.raises(dockit.InputError, match=r"\.png or \.svg"):
        flight.plot().save("plot.jpg")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "dics"}, "disc"),
        ({"scenario": "missing.json"}, "missing.json"),
        ({"scenario": {"place": {"distanse": 1}}}, "^place.distanse.*distance"),
        ({"scenario": {"place": {"distance": {1}}}}, "cannot hold a set"),
        ({"scenario": "front", "distance": 500}, "only one"),
        ({"speed": 1.5}, "speed.*whole"),
        ({"distance": float("nan")}, "distance"),
        ({"max_ticks": 2**32 + 1}, "max_ticks.*out of range"),
        ({"max_ticks": True}, "not a number"),
        ({"angle": 1, "off_axis": 2}, "another name"),
        ({"game": 64}, "game: 64 is not a name"),
        ({"planet_nose": 90}, "planet_nose.*altitude"),
        ({"seed": 1}, "seed.*needs `population`"),
        ({"population": "near", "heading": 3}, "heading"),
        ({"population": "near", "flight": -1}, "flight"),
    ],
)
def test_bad_input_is_refused_by_name(options, message):
    with pytest.raises(dockit.InputError, match=message):
        dockit.fly(**options)


def test_an_unknown_option_is_refused_with_the_nearest():
    with pytest.raises(TypeError, match=r"distanse.*distance"):
        dockit.fly(distanse=500)
    with pytest.raises(TypeError, match="altitude"):
        dockit.survey(altitude=500)


def test_a_bad_scenario_among_many_is_named():
    with pytest.raises(dockit.InputError, match=r"scenarios\[1\].*speed"):
        dockit.fly_many(["front", {"place": {"speed": 41}}])
