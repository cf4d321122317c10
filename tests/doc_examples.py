"""Runs the examples in a Markdown page against a real server.

A `sh`, `python` or `js` block is an example. A `json` block that follows it is what it must print: objects
may leave out fields, lists may stop early, and `…` in a string stands for any text. A `text` block that
follows it holds lines that it must print.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass

import pytest
from markdown_it import MarkdownIt

from tests.servers import PATIENCE, ROOT, RULESREF

INTERPRETERS = {
    "sh": ["bash", "-euo", "pipefail", "-c"],
    "python": [sys.executable, "-c"],
    "js": ["node", "--input-type=module", "--eval"],
}
DEFAULT_ADDRESS = re.compile(r"(http://)?(localhost|127\.0\.0\.1):8000")


@dataclass(frozen=True)
class Example:
    line: int
    language: str
    code: str
    output_language: str | None = None
    output: str | None = None

    def __str__(self):
        return f"line-{self.line}"

    def check(self, server):
        """Run it in the server's folder, hold it to the output shown, and return what it printed."""
        interpreter = INTERPRETERS[self.language]
        for program in (interpreter[0], *re.findall(r"\bcurl\b", self.code)):
            if not shutil.which(program):
                pytest.skip(f"needs {program}")
        path = f"{RULESREF.parent}{os.pathsep}{server.env['PATH']}"
        done = subprocess.run(
            [*interpreter, DEFAULT_ADDRESS.sub(server.url, self.code)],
            env=server.env | {"PATH": path, "no_proxy": "127.0.0.1"},
            cwd=server.log_file.parent,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        if self.output_language == "json":
            assert shows(json.loads(self.output), json.loads(done.stdout)), done.stdout
        elif self.output:
            printed = done.stdout.splitlines()
            for line in self.output.splitlines():
                assert any(shows(line, actual) for actual in printed), f"{line}\nis not in\n{done.stdout}"
        return done.stdout


def examples(page):
    """The examples in `page`, a path from the repository's root."""
    blocks = [token for token in MarkdownIt().parse((ROOT / page).read_text()) if token.type == "fence"]
    found = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        if block.info in INTERPRETERS:
            shown = (
                (following.info, following.content)
                if following and following.info in ("json", "text")
                else ()
            )
            found.append(Example(block.map[0] + 1, block.info, block.content, *shown))
    assert found, f"{page} has no examples"
    return found


def shows(shown, actual):
    """Whether `shown` is a fair abridgement of `actual`."""
    if type(shown) is not type(actual):
        return False
    if isinstance(shown, dict):
        return all(name in actual and shows(value, actual[name]) for name, value in shown.items())
    if isinstance(shown, list) and shown:
        return len(shown) <= len(actual) and all(map(shows, shown, actual))
    if isinstance(shown, str):
        return re.fullmatch(".*".join(map(re.escape, shown.split("…"))), actual, re.DOTALL) is not None
    return shown == actual
