"""What the project's commands share."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rulesref.library.setup import set_up
from rulesref.outages import outage_of
from rulesref.problems import RulesrefError


class LibraryCommand(BaseCommand):
    """Sets up the data folder first, and reports the project's own errors without a traceback."""

    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }
    failure_code = 1
    needs_set_up = True

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            if self.needs_set_up:
                set_up()
            self.run(**options)
        except RulesrefError as error:
            raise CommandError(str(error), returncode=self.failure_code) from None
        except Exception as error:
            if outage := outage_of(error):
                raise CommandError(f"{outage.message} ({error})", returncode=self.failure_code) from error
            raise

    def run(self, **options: Any) -> None:
        raise NotImplementedError


def between(low: int, high: int) -> Callable[[str], int]:
    """An argument's type."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return parse
