"""Five minutes of mixed load from 64 loopback connections: no request may fail, and memory must stay flat."""

import argparse
import random
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.harness import get, load, ours, post, print_table
from benchmarks.reading import RULES, detail_requests, list_requests

CONNECTIONS = 64
DISTINCT_REQUESTS = 50_000
MOST_GROWTH = 0.05
# In requests per thousand.
MIX = {"search": 300, "detail": 250, "validate": 250, "list": 120, "diagram": 40, "page": 38, "edit": 2}


def mixed_requests(server):
    chance = random.Random(0)
    rules = server.client.get(RULES, params={"page_size": 500}).json()["results"]
    details, lists, editor = detail_requests(server), list_requests(server), server.token()
    disputes = [
        (game, {name: example[name] for name in ("variant", "options", "position", "move")})
        for game in sorted({rule["game"] for rule in rules})
        for example in server.client.get(f"/api/v1/games/{game}/").json()["examples"]
    ]

    def question(path):
        """New words each time, so that a cache with no bound would show."""
        rule = chance.choice(rules)
        words = f"{rule['title']} {rule['text']}".split()
        return get(path, q=" ".join(chance.sample(words, min(6, len(words)))), game=rule["game"])

    def judging(route):
        game, body = chance.choice(disputes)
        return post(f"/api/v1/games/{game}/{route}/", body)

    def edit():
        rule = chance.choice(rules)
        change = {"text": f"{rule['text']} ({chance.getrandbits(32)})"}
        return post(rule["url"], change, method="PATCH", headers=editor)

    makers = {
        "search": lambda: question("/api/v1/search/"),
        "detail": lambda: chance.choice(details),
        "validate": lambda: judging("validate"),
        "list": lambda: chance.choice(lists),
        "diagram": lambda: judging("diagram"),
        "page": lambda: question("/"),
        "edit": edit,
    }
    return [makers[kind]() for kind in chance.choices(list(MIX), list(MIX.values()), k=DISTINCT_REQUESTS)]


def resident_mib(pids):
    listed = subprocess.check_output(["ps", "-o", "rss=", "-p", ",".join(map(str, pids))], text=True)
    return sum(map(int, listed.split())) / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()

    with ours(workers=options.workers) as server, ThreadPoolExecutor(1) as pool:
        requests, workers = mixed_requests(server), server.workers()
        loading = pool.submit(load, server, requests, seconds=options.seconds, connections=CONNECTIONS)
        memory = []
        while not loading.done():
            memory.append(resident_mib(workers))
            time.sleep(options.seconds / 100)
        result, survived = loading.result(), server.workers() == workers

    size = len(memory) // 5
    fifths = [statistics.median(memory[n * size : (n + 1) * size]) for n in range(5)]
    # The first fifth is the warm-up, in which bounded caches fill.
    growth = fifths[-1] / fifths[1] - 1
    print_table(
        ["Figure", "Value"],
        [
            ["Requests", f"{result.requests} in {result.seconds:.0f} s ({result.rate:.0f} a second)"],
            ["Errors", result.errors],
            ["Latency", f"median {result.median_ms:.0f} ms, 99th percentile {result.p99_ms:.0f} ms"],
            ["Workers' memory in each fifth, MiB", ", ".join(f"{mib:.0f}" for mib in fifths)],
            ["Growth after the first fifth", f"{growth:+.1%} (at most {MOST_GROWTH:.0%})"],
        ],
    )
    return survived and result.requests > 0 and result.errors == 0 and growth <= MOST_GROWTH


if __name__ == "__main__":
    sys.exit(not main())
