"""What the first search after one edit costs, on Magic's rules and on ten times those."""

import csv
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.harness import SHARED, ours, print_table
from benchmarks.search_speed import wait_for_meaning
from rulesref.importers import read_rulebook
from tests.servers import RULESREF

MAGIC = SHARED / "rulebooks" / "magic-comprehensive-rules.txt"
EDITS, USUAL_EACH = 15, 10
MOST_SLOWDOWN = 15


def write_copies(entries, copies, path):
    """Equal texts share one vector, which spares the model. Each copy is still an entry of its own."""
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["number", "title", "text"])
        writer.writerows(
            [f"{copy}.{e.number}", e.title, e.text] for copy in range(1, copies + 1) for e in entries
        )


def timed(server, game, mode, question):
    began = time.perf_counter()
    reply = server.client.get("/api/v1/search/", params={"q": question, "game": game, "mode": mode})
    seconds = time.perf_counter() - began
    if reply.raise_for_status().json()["mode"] != mode:
        sys.exit(f"A search fell back to words:\n{server.log[-1000:]}")
    return seconds, reply.json()["results"]


def measure(server, game, mode, entries, token):
    """The median seconds of a usual search and of the first after an edit, which must find the edit."""
    chance = random.Random(mode)
    usual, first = [], []
    for number in range(EDITS):
        for entry in chance.sample(entries, USUAL_EACH):
            seconds, results = timed(server, game, mode, " ".join(entry.text.replace("“", "").split()[:8]))
            usual.append(seconds)
        rule, word = results[0], f"zq{mode}{number}"
        text = f"{rule['text']} A walrus named {word} may attack."
        server.client.patch(rule["url"], json={"text": text}, headers=token, timeout=120).raise_for_status()
        seconds, results = timed(server, game, mode, f"may the walrus named {word} attack")
        first.append(seconds)
        if not any(hit["text"] == text for hit in results):
            sys.exit(f"The edit of {rule['id']} was not found.")
    return statistics.median(usual), statistics.median(first)


def main():
    entries = read_rulebook(MAGIC.read_bytes(), MAGIC.name, game="magic").pack.entries
    entries = [entry for entry in entries if entry.number and len(entry.text) > 40]
    rows = []
    with ours() as server, tempfile.TemporaryDirectory() as folder:
        write_copies(entries, 10, tenfold := Path(folder, "tenfold.csv"))
        token = server.token()
        for game, file in {"magic": MAGIC, "magic-tenfold": tenfold}.items():
            # Embedding Magic can take longer than `server.run` waits.
            subprocess.run(
                [RULESREF, "import", file, "--game", game], env=server.env, check=True, capture_output=True
            )
            wait_for_meaning(server, game=game)
            for mode in ("words", "best"):
                usual, first = measure(server, game, mode, entries, token)
                rows.append(
                    [game, mode, f"{usual * 1000:.1f}", f"{first * 1000:.1f}", round(first / usual, 1)]
                )
    print_table(["Book", "Mode", "Usual, ms", "After an edit, ms", f"Times (at most {MOST_SLOWDOWN})"], rows)
    sys.exit(0 if all(row[-1] <= MOST_SLOWDOWN for row in rows) else "A target was missed.")


if __name__ == "__main__":
    main()
