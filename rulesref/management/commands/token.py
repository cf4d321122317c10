from argparse import ArgumentParser
from typing import Any

from rulesref.library.models import Token
from rulesref.library.tokens import create_token, revoke_tokens
from rulesref.management.base import LibraryCommand
from rulesref.problems import RulesrefError


class Command(LibraryCommand):
    help = "Print a new token for `Authorization: Bearer ...`, or list or revoke tokens."

    def add_arguments(self, parser: ArgumentParser) -> None:
        choice = parser.add_mutually_exclusive_group(required=True)
        choice.add_argument("name", nargs="?", metavar="NAME", help="who will use it; history shows this")
        choice.add_argument("--list", action="store_true", help="list the tokens, without their secrets")
        choice.add_argument("--revoke", metavar="NAME", help="revoke this name's tokens, or this one token")
        parser.add_argument(
            "--game",
            action="append",
            dest="games",
            metavar="SLUG",
            help="only for this game; may be repeated",
        )
        parser.add_argument(
            "--read-only", action="store_true", help="it reads private games, and writes nothing"
        )

    def run(self, **options: Any) -> None:
        if options["name"] is None and (options["games"] or options["read_only"]):
            raise RulesrefError("--game and --read-only are for a new token, so give its name.")
        if options["list"]:
            for token in Token.objects.all():
                state = f"revoked {token.revoked:%Y-%m-%d %H:%M}" if token.revoked else "live"
                self.stdout.write(
                    f"{token.name}\tcreated {token.created:%Y-%m-%d %H:%M}\t{state}{_limits(token)}"
                )
        elif options["revoke"] is not None:
            count = revoke_tokens(options["revoke"])
            self.stdout.write(f"Revoked {count} token{'s' * (count != 1)}.")
        else:
            self.stdout.write(
                create_token(options["name"], games=options["games"], read_only=options["read_only"])
            )


def _limits(token: Token) -> str:
    if token.games is None and not token.read_only:
        return ""
    right = "guest link to" if token.guest_secret else "reads" if token.read_only else "reads and writes"
    return f"\t{right} {'every game' if token.games is None else ', '.join(token.games) or 'no game'}"
