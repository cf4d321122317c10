from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from rulesref.library.edits.purge import purge_game
from rulesref.management.reporting import ReportingCommand, in_terminal
from rulesref.problems import RulesrefError
from rulesref.search.service import prepare


class Command(ReportingCommand):
    help = "Erase a game, its files and its history for good."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="SLUG")
        parser.add_argument("--yes", action="store_true", help="do not ask; a script must pass it")

    def run(self, **options: Any) -> None:
        game = options["game"]
        warning = f"This erases {game}, its files and its history, and cannot be undone."
        if not (options["yes"] or in_terminal()):
            raise RulesrefError(f"{warning} Pass --yes to go ahead.")
        if not options["yes"] and self.ask(f"{warning} Type its slug to go ahead: ") != game:
            raise RulesrefError("Stopped. Nothing was changed.")
        purge_game(game)
        prepare(game)
        self.stdout.write(f"Erased {game}. Backups made earlier still hold it.")
        for copy in sorted(settings.DATA_DIR.glob("before-restore-*")):
            self.stdout.write(f"So may {copy}, which a restore left.")
