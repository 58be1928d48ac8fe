import ast
import re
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
