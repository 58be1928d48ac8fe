"""Runs the commands that pages of the manual show. Usage: tests/docs/run.py [--builds] BUILD_FOLDER PAGE...

A page's commands run in order, in one shell, in a scratch folder that looks like a fresh clone. They are:

- each `sh` block;
- each line after "$ " in a `console` block. The lines under it must be its output, where "..." is any lines;
- each `dockit ...`, `./run ...`, `python3 ...` or `bindings/build ...` in the text or in a table.

A command with a PLACEHOLDER only shows a form, and one that is a step of .ci/run is left to that. Blocks that compile
or install something are slow, so they run with --builds, and then pages that have none are left out.

bin/ cuts long commands down, and inputs.sh makes the files that a page expects its reader to have.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CI_STEPS = set((ROOT / ".ci/run").read_text().splitlines())

CODE = re.compile(r"^ *```(?P<language>\w*)\n(?P<block>.*?)^ *```|`(?P<span>[^`]+)`", re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"(dockit|\./run|python3|bindings/build) ")
PLACEHOLDER = re.compile(r"[ \[]([A-Z]+|\.\.\.)(?=[ \]=]|$)")
BUILDS = re.compile(r"\b(cmake|cc|pip|micromamba|python3|bindings/build)\b|\./run (test|bench)")


@dataclass
class Command:
    line: int
    text: str
    shown: list[str] = field(default_factory=list)


def in_console(block: str, first_line: int) -> Iterator[Command]:
    for typed in re.finditer(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        yield Command(first_line + block.count("\n", 0, typed.start()), typed[1], typed[2].splitlines())


def groups_in(page: str) -> Iterator[list[Command]]:
    """The commands of each block or span."""
    for code in CODE.finditer(page):
        line = page.count("\n", 0, code.start()) + 1
        span = " ".join((code["span"] or "").replace(r"\|", "|").split())
        if code["language"] == "console" and code["block"].startswith("$ "):
            yield list(in_console(code["block"], line + 1))
        elif code["language"] in ("sh", "console"):
            yield [Command(line + 1, code["block"])]
        elif re.fullmatch(r"dockit \w+", span):
            # It may only be the name of a subcommand that needs arguments.
            yield [Command(line, f"{span} || {span} --help")]
        elif COMMAND.match(span):
            yield [Command(line, span)]


def is_for_here(command: Command) -> bool:
    words = re.sub(r" +# .*", "", command.text)
    return words not in CI_STEPS and ("\n" in words or not PLACEHOLDER.search(words))


def is_shown(shown: list[str], output: str) -> bool:
    lines = (r"(.*\n)*" if line.strip() == "..." else re.escape(line) + r"\n" for line in shown)
    return re.fullmatch("".join(lines), output) is not None


def run(page: Path, commands: list[Command], build: Path, scratch: Path) -> bool:
    clone = scratch / "clone"
    clone.mkdir()
    for entry in ROOT.iterdir():
        if entry.name not in ("build", "dist", "run", ".git"):
            (clone / entry.name).symlink_to(entry)
    (clone / "run").symlink_to(HERE / "bin/run")

    script = f"set -e\n. '{HERE}/inputs.sh' {page.stem}\n"
    for index, command in enumerate(commands):
        # Output that a page shows is that of the whole command, which may be one that fails.
        text = command.text.replace("~/", "$PWD/home/")
        text = f"WHOLE=1 {text} || true" if command.shown else text
        script += f"{{\n{text}\n}} >'{scratch}/{index}' 2>&1\n"
    path = f"{HERE}/bin:{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "DOCKIT_ROOT": str(ROOT), "DOCKIT_BUILD": str(build)}
    status = subprocess.run(["bash", "-c", script], cwd=clone, env=environment, stdin=subprocess.DEVNULL).returncode

    outputs = [file.read_text(errors="replace") for i in range(len(commands)) if (file := scratch / str(i)).exists()]
    passed = status == 0
    for index, (command, output) in enumerate(zip(commands, outputs, strict=False), 1):
        if (status != 0 and index == len(outputs)) or (command.shown and not is_shown(command.shown, output)):
            print(
                f"{page}:{command.line}: this fails, or prints what the page does not show\n$ {command.text}\n{output}"
            )
            passed = False
    print(f"{page.name}: {len(outputs)} of {len(commands)} commands ran")
    return passed


def main() -> None:
    with_builds = "--builds" in sys.argv
    build, *pages = (Path(word).resolve() for word in sys.argv[1:] if word != "--builds")
    passed = True
    for page in pages:
        groups = [list(filter(is_for_here, group)) for group in groups_in(page.read_text())]
        quick = [group for group in groups if not any(BUILDS.search(command.text) for command in group)]
        if with_builds and quick == groups:
            continue
        commands = [command for group in (groups if with_builds else quick) for command in group]
        with tempfile.TemporaryDirectory() as scratch:
            passed &= run(page, commands, build, Path(scratch))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
