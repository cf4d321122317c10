import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from django.conf import settings
from rest_framework.exceptions import ParseError

from api.formats import JSONParser
from rulesref.library.queries import EVERYTHING
from rulesref.management.answering import AnsweringCommand, quotation, wrapped
from rulesref.problems import RulesrefError
from rulesref.referee.service import Reply, has_referee, validate

EXIT_CODES = {"legal": 0, "illegal": 1, "undetermined": 3}


class Command(AnsweringCommand):
    help = "Judge a move. Exits with 0 if it is legal, 1 if illegal, 3 if undetermined, and 2 on an error."
    reads_json = True

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="GAME", help="the game's slug")
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            metavar="FILE",
            help='JSON as the API takes it: {"position": ..., "move": ...} (default: standard input)',
        )
        super().add_arguments(parser)

    def run(self, **options: Any) -> None:
        if not has_referee(options["game"]):
            raise RulesrefError(
                f"{EVERYTHING.game(options['game']).name} has no referee; try `rulesref search`."
            )
        verdict = validate(options["game"], _read(options["file"]), scope=EVERYTHING)
        self.finish(verdict, _describe(verdict), EXIT_CODES[verdict["verdict"]], as_json=options["json"])


def _read(file: Path | None) -> object:
    if file is None and sys.stdin.isatty():
        raise RulesrefError('Name a JSON file that holds {"position": ..., "move": ...}, or pipe one in.')
    try:
        with file.open("rb") if file and file != Path("-") else sys.stdin.buffer as source:
            content = source.read(settings.MAX_BODY_BYTES + 1)
        if len(content) > settings.MAX_BODY_BYTES:
            raise RulesrefError(f"The request is larger than {settings.MAX_BODY_BYTES} bytes.")
        # PowerShell writes UTF-16.
        if (encoding := json.detect_encoding(content)).startswith("utf-16"):
            content = content.decode(encoding, "replace").encode()
        return JSONParser().parse(BytesIO(content))
    except OSError as error:
        raise RulesrefError(f"Cannot read {file}: {error.strerror}.") from None
    except ParseError as error:
        raise RulesrefError(str(error.detail)) from None


def _describe(verdict: Reply) -> Iterator[str]:
    yield wrapped(f"{verdict['verdict'].upper()}: {verdict['summary']}")
    for violation in verdict["violations"]:
        if violation["message"] != verdict["summary"]:
            yield "\n" + wrapped(violation["message"])
        yield quotation(violation["rule"], 2)
    for other in verdict["depends_on"]:
        yield "\n" + wrapped(f"With the option {other['option']}={other['value']} it is {other['verdict']}.")
        yield quotation(other["rule"], 2)
    lists = {
        "Needed for a ruling:": [f"{fact['question']} ({fact['pointer']})" for fact in verdict["missing"]],
        "It brings about:": [effect["message"] for effect in verdict["effects"]],
        "Taken for granted:": [fact["statement"] for fact in verdict["assumed"]],
    }
    for heading, items in lists.items():
        if items:
            yield "\n" + heading
            yield from (wrapped(f"- {item}", 2) for item in items)
    if outcome := verdict["outcome"]:
        winners = ", ".join(map(str, outcome["winners"])) or "not yet known"
        yield f"\nThe game ends ({outcome['reason']}). Winners, counted from 0: {winners}."
