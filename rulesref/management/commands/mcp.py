from argparse import ArgumentParser
from typing import Any

from rulesref.library.queries import EVERYTHING
from rulesref.management.base import LibraryCommand, between
from rulesref.problems import RulesrefError
from rulesref.server.granian.addresses import free_address
from rulesref.server.granian.launch import serve

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8001


class Command(LibraryCommand):
    help = "Offer search, rules and the referee to an assistant by MCP, on standard input and output or HTTP."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--http", action="store_true", help="serve streamable HTTP at /mcp")
        parser.add_argument(
            "--host", help="with --http: 0.0.0.0 lets other machines in (default: this one only)"
        )
        parser.add_argument("--port", type=between(0, 65535), help=f"with --http (default: {DEFAULT_PORT})")

    def run(self, **options: Any) -> None:
        host, port = options["host"], options["port"]
        if options["http"]:
            self.serve_http(host or DEFAULT_HOST, DEFAULT_PORT if port is None else port)
        elif host or port is not None:
            raise RulesrefError("--host and --port need --http.")
        else:
            # The SDK is slow to load, and `rulesref --help` loads every command.
            from rulesref.mcp.server import build_server

            # Whoever can start this can read the data folder too.
            build_server(EVERYTHING).run("stdio")

    def serve_http(self, host: str, port: int) -> None:
        address = free_address(host, port)

        def announce() -> None:
            self.stdout.write(f"MCP is ready at {address.local.url.rstrip('/')}/mcp (Ctrl+C stops it)")
            self.stdout.flush()

        hosts = [host, *address.own_hosts()]
        serve(address, hosts=hosts, workers=1, on_ready=announce, urlconf="rulesref.mcp.http")
