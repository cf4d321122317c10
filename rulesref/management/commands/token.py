from argparse import ArgumentParser
from typing import Any

from rulesref.library.models import Token
from rulesref.library.tokens import create_token, revoke_tokens
from rulesref.management.base import LibraryCommand


class Command(LibraryCommand):
    help = "Print a new token for `Authorization: Bearer ...` writes, or list or revoke tokens."

    def add_arguments(self, parser: ArgumentParser) -> None:
        choice = parser.add_mutually_exclusive_group(required=True)
        choice.add_argument("name", nargs="?", metavar="NAME", help="who will use it; history shows this")
        choice.add_argument("--list", action="store_true", help="list the tokens, without their secrets")
        choice.add_argument("--revoke", metavar="NAME", help="revoke this name's tokens, or this one token")

    def run(self, **options: Any) -> None:
        if options["list"]:
            for token in Token.objects.all():
                state = f"revoked {token.revoked:%Y-%m-%d %H:%M}" if token.revoked else "live"
                self.stdout.write(f"{token.name}\tcreated {token.created:%Y-%m-%d %H:%M}\t{state}")
        elif options["revoke"] is not None:
            count = revoke_tokens(options["revoke"])
            self.stdout.write(f"Revoked {count} token{'s' * (count != 1)}.")
        else:
            self.stdout.write(create_token(options["name"]))
