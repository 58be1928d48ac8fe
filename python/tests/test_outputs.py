"""Every method that saves a file follows the library's rules for outputs."""

import gzip
from pathlib import Path

import pytest

import dockit

FLIGHT = dockit.fly("front", max_ticks=20)
SURVEY = dockit.survey("close", 50, max_ticks=200)
SAVERS = {
    ".jsonl": FLIGHT.save_trace,
    ".json": FLIGHT.save_scenario,
    ".gif": lambda path, **options: FLIGHT.save_gif(path, size=(64, 64), warp=100, **options),
    ".png": FLIGHT.render(size=(64, 64)).save,
    ".csv": SURVEY.save_csv,
    ".html": SURVEY.save_report,
}
each_saver = pytest.mark.parametrize(("extension", "save"), SAVERS.items(), ids=SAVERS)


@each_saver
def test_a_gz_name_is_gzipped(extension, save):
    save(f"plain{extension}")
    save(Path(f"packed{extension}.gz"))
    unpacked = gzip.decompress(Path(f"packed{extension}.gz").read_bytes())
    assert unpacked[:1000] == Path(f"plain{extension}").read_bytes()[:1000]  # Further on, each SVG has new ids.


@each_saver
def test_a_file_of_another_kind_is_replaced_only_by_force(extension, save):
    path = Path(f"mine{extension}")
    (FLIGHT.save_trace if extension == ".json" else FLIGHT.save_scenario)("other")
    Path("other").rename(path)
    mine = path.read_bytes()
    with pytest.raises(dockit.InputError, match="force"):
        save(path)
    assert path.read_bytes() == mine
    save(path, force=True)
    assert path.read_bytes() != mine
    save(path)


@each_saver
@pytest.mark.parametrize("force", [False, True])
def test_a_misleading_extension_is_refused(extension, save, force):
    for name in ("out.jpg", "out.csv" if extension == ".png" else "out.png"):
        with pytest.raises(dockit.InputError, match=extension):
            save(name, force=force)
    assert not list(Path().iterdir())


def test_a_gzipped_trace_flies():
    FLIGHT.save_trace("trace.jsonl.gz")
    assert dockit.fly("trace.jsonl.gz").last == FLIGHT.last
