"""What parking a worker's spare threads gains, alone. Under a quarter, that code is not worth keeping."""

import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmarks.harness import median_rates, ours, report_shares
from benchmarks.reading import detail_requests, list_requests
from tests.servers import ROOT, data_folder, environment, launched

LEAST_RATIO = 1.25
# Few threads contend less, so this is the harder peer.
UNPARKED = "from rulesref.settings import *\nPARK_SPARE_THREADS = False\nSERVER_THREADS = 4\n"


@contextmanager
def unparked():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "unparked.py").write_text(UNPARKED)
        env = environment(
            data_folder(folder), DJANGO_SETTINGS_MODULE="unparked", PYTHONPATH=f"{folder}:{ROOT}"
        )
        with launched([sys.executable, ROOT / "manage.py", "serve"], env, folder) as server:
            yield server.wait()


def main():
    with ours() as server, unparked() as peer:
        requests = detail_requests(server) + list_requests(server) * 20
        rates = median_rates({"Four threads, none parked": (peer, requests), "Parked": (server, requests)})
    return report_shares(rates, "Four threads, none parked", {"Parked": LEAST_RATIO})


if __name__ == "__main__":
    sys.exit(not main())
