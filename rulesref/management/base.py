"""What the project's commands share."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rulesref.library.maintenance.setup import set_up
from rulesref.outages import outage_of
from rulesref.problems import InvalidInput, RulesrefError

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class LibraryCommand(BaseCommand):
    """Sets up the data folder first, and reports the project's own errors without a traceback."""

    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }
    failure_code = 1
    needs_set_up = True
    reads_json = False
    """Only then does a fault's JSON pointer mean anything to the user."""

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            if self.needs_set_up:
                set_up()
            self.run(**{name: _as_typed(value) for name, value in options.items()})
        except RulesrefError as error:
            plain = isinstance(error, InvalidInput) and not self.reads_json
            message = " ".join(problem.detail for problem in error.args) if plain else str(error)
            raise CommandError(printable(message), returncode=self.failure_code) from None
        except Exception as error:
            if outage := outage_of(error):
                raise CommandError(f"{outage.message} ({error})", returncode=self.failure_code) from error
            raise

    def run(self, **options: Any) -> None:
        raise NotImplementedError


def printable(text: str) -> str:
    """An imported rulebook must not be able to drive the terminal."""
    return _CONTROLS.sub("", text)


def _as_typed(value: Any) -> Any:
    """In an ASCII locale, Python hands over the UTF-8 in an argument as surrogates."""
    if isinstance(value, list):
        return [_as_typed(item) for item in value]
    return (
        value.encode(errors="surrogateescape").decode(errors="replace") if isinstance(value, str) else value
    )


def between(low: int, high: int) -> Callable[[str], int]:
    """An argument's type."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return parse
