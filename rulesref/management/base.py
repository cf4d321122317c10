"""What the project's commands share."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rulesref.library.setup import set_up
from rulesref.problems import RulesrefError


class LibraryCommand(BaseCommand):
    """Sets up the data folder first, and reports the project's own errors without a traceback."""

    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            set_up()
            self.run(**options)
        except RulesrefError as error:
            raise CommandError(str(error)) from None

    def run(self, **options: Any) -> None:
        raise NotImplementedError
