import io
import sys
from argparse import ArgumentParser
from typing import Any

from rulesref.library.editions.importing import export_game
from rulesref.management.base import LibraryCommand
from rulesref.packs.export import FORMATS


class Command(LibraryCommand):
    help = "Write a game to standard output."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="SLUG")
        parser.add_argument("--format", choices=FORMATS, default="yaml", help="(default: yaml)")

    def run(self, **options: Any) -> None:
        # An export is a UTF-8 file with its own line ends, whatever the terminal's settings.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        self.stdout.write(export_game(options["game"], options["format"]), ending="")
