import re
import subprocess
from functools import partial
from pathlib import Path

import pytest
from conftest import ROOT

import dockit
import dockit.gym

BLOCK = re.compile(r"^```python\n(.*?)^```", re.DOTALL | re.MULTILINE)
PAGES = [page for page in [*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")] if BLOCK.search(page.read_text())]
assert PAGES


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manuals_examples_run(page):
    names = {"__name__": "__main__"}
    for block in BLOCK.findall(page.read_text()):
        exec(compile(block, page.name, "exec"), names)
    assert names["dockit"] is dockit


def test_the_wheel_needs_only_the_c_and_cpp_runtimes_from_the_system():
    listing = subprocess.run(["ldd", dockit._core.__file__], capture_output=True, text=True, check=True).stdout
    places = dict(re.findall(r"(lib[^.\s]+)\S* => (.*)", listing))
    assert any(name.startswith("libcairo") for name in places)
    outside = {name for name, place in places.items() if "/dockit.libs/" not in place}
    assert outside <= {"libc", "libm", "libdl", "librt", "libpthread", "libgcc_s", "libstdc++"}


def test_the_installed_package_is_typed():
    package = Path(dockit.__file__).parent
    assert (package / "py.typed").exists()
    assert "def fly_all(" in (package / "_core.pyi").read_text()


@pytest.mark.parametrize(
    ("call", "wrong", "meant"),
    [
        (partial(dockit.gym.baseline, "ace"), "sucess", "success"),
        (partial(dockit.gym.baseline, "ace"), "max_episode_step", "max_episode_steps"),
        (dockit.gym.DockingEnv, "seed", "speed"),
        (dockit.survey, "flihgts", "flights"),
        (dockit.tune, "hul_cost", "hull_cost"),
    ],
)
def test_an_unknown_keyword_is_matched_against_every_option(call, wrong, meant):
    with pytest.raises(TypeError, match=f'"{wrong}"; did you mean "{meant}"'):
        call(**{wrong: 1})
