from typing import Any

from rulesref.management.base import LibraryCommand


class Command(LibraryCommand):
    help = "Offer search, rules and the referee to an assistant, by MCP over standard input and output."

    def run(self, **options: Any) -> None:
        # The SDK is slow to load, and `rulesref --help` loads every command.
        from rulesref.mcp.server import build_server

        build_server().run("stdio")
