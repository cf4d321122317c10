from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from rulesref.library.maintenance.backups import checkpoint
from rulesref.library.maintenance.scratch import remove_abandoned
from rulesref.management.base import LibraryCommand, between
from rulesref.server.granian.addresses import Address, free_address
from rulesref.server.granian.launch import serve

MAX_WORKERS = 256


class Command(LibraryCommand):
    help = "Serve the pages and the API."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: this machine only)"
        )
        parser.add_argument(
            "--port", type=between(0, 65535), default=8000, help="0 picks a free one (default: 8000)"
        )
        parser.add_argument(
            "--workers", type=between(1, MAX_WORKERS), default=1, help="processes, one to a core (default: 1)"
        )

    def run(self, **options: Any) -> None:
        address = free_address(options["host"], options["port"])
        hosts = [options["host"], *address.own_hosts()]
        remove_abandoned(settings.DATA_DIR)
        try:
            serve(address, hosts=hosts, workers=options["workers"], on_ready=lambda: self.announce(address))
        finally:
            # Workers end without closing their connections, which is when SQLite would do this itself.
            checkpoint()

    def announce(self, address: Address) -> None:
        self.stdout.write(f"rulesref is ready at {address.local.url} (Ctrl+C stops it)")
        for outward in address.outward():
            self.stdout.write(f"From other devices: {outward.url}")
        self.stdout.flush()
