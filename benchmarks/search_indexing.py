"""How soon Magic's rules are searchable by words, against the time plain Whoosh needs just to index them."""

import csv
import io
import statistics
import subprocess
import sys
import time

from benchmarks.harness import SHARED, ours, print_table
from benchmarks.search_peers import plain_whoosh
from tests.servers import RULESREF

RULES = SHARED / "rulebooks" / "magic-comprehensive-rules.txt"
ROUNDS = 3
MOST = 5


def seconds_until_found(server, game):
    """From starting `rulesref import` until the running server finds a rule. Embedding comes after."""
    began = time.perf_counter()
    command = [RULESREF, "import", RULES, "--game", game]
    with subprocess.Popen(command, env=server.env, stderr=subprocess.PIPE, text=True) as importing:
        indexed = any("searchable by words" in line for line in importing.stderr)
        reply = server.client.get("/api/v1/search/", params={"q": "mulligan", "game": game, "mode": "words"})
        seconds = time.perf_counter() - began
        importing.kill()
    if not (indexed and reply.raise_for_status().json()["results"]):
        sys.exit("The import did not become searchable.")
    return seconds


def main():
    times = {"rulesref import, to the first hit": [], "plain Whoosh, indexing alone": []}
    with ours() as server:
        for game in (f"magic-{number}" for number in range(ROUNDS)):
            ours_, peers = times.values()
            ours_.append(seconds_until_found(server, game))
            rules = list(
                csv.DictReader(
                    io.StringIO(server.run("export", game, "--format", "csv").stdout.lstrip("\ufeff"))
                )
            )
            began = time.perf_counter()
            plain_whoosh(rules)
            peers.append(time.perf_counter() - began)
    ours_, peers = map(statistics.median, times.values())
    rows = [[name, f"{seconds:.2f}"] for name, seconds in zip(times, (ours_, peers), strict=True)]
    print_table(
        [f"Magic, {len(rules):,} entries", "Seconds"],
        [*rows, [f"Ratio (at most {MOST})", f"{ours_ / peers:.2f}"]],
    )
    sys.exit(0 if ours_ <= MOST * peers else "The target was missed.")


if __name__ == "__main__":
    main()
