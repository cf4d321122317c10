"""Commands that answer a question, in words or as JSON, with an exit code that says how it went."""

import json
import shutil
import sys
import textwrap
from argparse import ArgumentParser
from collections.abc import Iterable, Mapping
from typing import Any

from rulesref.management.base import LibraryCommand, printable

MAX_WIDTH = 100


class AnsweringCommand(LibraryCommand):
    # As with grep, 1 is an answer.
    failure_code = 2

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="print the API's reply")

    def finish(self, reply: Mapping[str, Any], lines: Iterable[str], code: int, *, as_json: bool) -> None:
        text = json.dumps(reply, indent=2) if as_json else printable("\n".join(lines))
        self.stdout.write(text)
        if code:
            sys.exit(code)


def wrapped(text: str, indent: int = 0) -> str:
    width, margin = min(shutil.get_terminal_size().columns, MAX_WIDTH), " " * indent
    return "\n".join(
        textwrap.fill(line, width, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False)
        for line in text.splitlines()
    )


def quotation(entry: Mapping[str, Any], indent: int = 0) -> str:
    """An entry with what a reader needs to weigh it."""
    heading = f"{entry['number']} {entry['title']}".strip()
    scope = f"; only in the variant {entry['variant']}" if entry.get("variant") else ""
    parts = [
        (heading, indent),
        (entry["text"], indent + 2),
        (f"[{entry['id']}: {entry['label']}{scope}]", indent + 2),
    ]
    return "\n".join(wrapped(text, margin) for text, margin in parts if text)
