import os
from pathlib import Path

import pytest

os.environ["OMP_NUM_THREADS"] = "1"  # On a busy machine, threads make small matrix products far slower.

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def recordings():
    return ROOT / "tests" / "recordings"
