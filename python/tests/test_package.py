import ast
import re
import subprocess
from pathlib import Path

import pytest
from conftest import ROOT

import dockit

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


def declared(body):
    names = (node.target.id if isinstance(node, ast.AnnAssign) else getattr(node, "name", "_") for node in body)
    return {name for name in names if not name.startswith("_")}


def test_the_installed_stub_declares_what_the_module_has():
    package = Path(dockit.__file__).parent
    assert (package / "py.typed").exists()
    stub = ast.parse((package / "_core.pyi").read_text())
    scopes = [(dockit._core, stub)]
    scopes += [(getattr(dockit._core, node.name), node) for node in stub.body if isinstance(node, ast.ClassDef)]
    for scope, node in scopes:
        assert {name for name in vars(scope) if not name.startswith("_")} == declared(node.body)
