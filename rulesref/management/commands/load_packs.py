from argparse import ArgumentParser
from typing import Any

from rulesref.library.maintenance.setup import load_shipped_pack
from rulesref.management.base import LibraryCommand
from rulesref.packs.shipped import shipped_folders
from rulesref.problems import NotFound, RulesrefError, unknown


class Command(LibraryCommand):
    help = "Load the shipped packs, and list the edits that set the library apart from them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("games", nargs="*", metavar="SLUG", help="(default: every shipped game)")
        parser.add_argument(
            "--overwrite", action="store_true", help="undo edits and deletions, which stay in the history"
        )

    def run(self, **options: Any) -> None:
        if options["overwrite"] and not options["games"]:
            raise RulesrefError("Name the games whose edits should be overwritten.")
        for game in options["games"]:
            if game not in shipped_folders():
                raise NotFound(unknown("shipped game", game, shipped_folders()))
        for game in options["games"] or shipped_folders():
            stored = load_shipped_pack(game, overwrite=options["overwrite"])
            state = f"loaded as edition {stored.edition}" if stored.edition else "up to date"
            self.stdout.write(
                "\n  ".join([f"{game}: {state}, {len(stored.after.entries):,} entries", *stored.notes])
            )
