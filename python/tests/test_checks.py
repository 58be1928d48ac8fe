import gzip
import json
from pathlib import Path

import pytest

import dockit


@pytest.fixture
def lines():
    dockit.fly("front").save_trace("trace.jsonl")
    return [json.loads(line) for line in Path("trace.jsonl").read_text().splitlines()]


def test_a_trace_passes_as_a_file_and_as_dictionaries(lines):
    for verdict in (
        dockit.verify("trace.jsonl"),
        dockit.verify(Path("trace.jsonl"), "pinned"),
        dockit.verify(iter(lines)),
    ):
        assert verdict
        assert (verdict.ticks, verdict.endings) == (len(lines) - 2, 1)
    assert not dockit.verify(lines, tuning={"speed_cap": 5})


def test_every_wrong_field_of_the_first_wrong_tick_is_named(lines):
    lines[11]["state"]["player"] |= {"energy": 7, "aft_shield": 9}
    verdict = dockit.verify(lines)
    assert (bool(verdict), verdict.wrong_tick, verdict.ticks) == (False, 10, 10)
    assert sorted(verdict.differences.values()) == [("255", "7"), ("255", "9")]
    assert "energy" in str(verdict)


def test_only_the_tolerant_check_takes_fractions(lines):
    lines[11]["state"]["station"]["position"][2] += 0.25
    with pytest.raises(dockit.InputError, match=r"trace:12: state\.station\.position"):
        dockit.verify(lines)
    verdict = dockit.verify(lines, "tolerant")
    assert verdict
    assert 0 < max(verdict.errors.values()) < 2


def test_checking_nothing_is_refused(lines):
    with pytest.raises(dockit.InputError, match="tick"):
        dockit.verify(lines[:1])
    with pytest.raises(dockit.InputError, match="tolerant"):
        dockit.verify(lines, "tolerent")


def test_a_dump_is_imported_from_its_bytes_or_its_file(recordings):
    sample = json.loads(gzip.decompress((recordings / "memory.jsonl.gz").read_bytes()).splitlines()[0])
    memory = bytearray(65536)
    for address, digits in sample["memory"]:
        memory[address : address + len(digits) // 2] = bytes.fromhex(digits)
    Path("ram.bin").write_bytes(memory)
    for dump in (memory, bytes(memory), "ram.bin", [Path("ram.bin")]):
        dockit.import_dumps(dump, "real.json", game=sample["game"])
        assert dockit.fly("real.json", max_ticks=0).last["planet"] == sample["state"]["planet"]
    with pytest.raises(dockit.InputError, match=r"dumps\[0\]"):
        dockit.import_dumps(b"short", "real.json", game="disc")
