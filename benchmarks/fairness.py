"""How long a search takes beside costly requests or stalled uploads, as a multiple of an idle one."""

import argparse
import random
import socket
import statistics
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx

from benchmarks.harness import SHARED, ours, post, print_table

MOST_TIMES = 40
CONNECTIONS = 8
STALLED = 64
PAUSE = 0.05

RACE = "/api/v1/games/dschungelrennen"
JOKERS = {
    "position": {
        "board": {"length": 500, "jokers": dict.fromkeys(range(6, 18), 20)},
        "to_move": 0,
        "players": [{"bear": 1, "elephant": 2, "monkey": 3, "tiger": 4, "crocodile": 5}, {}],
    },
    "given": {"roll": "joker-3"},
}
LANDING = {"position": JOKERS["position"], "move": {"roll": "joker-3", "landed": {"tiger": 499}}}
COSTLY = {
    "legal-moves, 12 jokers of 20 steps": ("POST", f"{RACE}/legal-moves/", JOKERS),
    "validate, a landing among those jokers": ("POST", f"{RACE}/validate/", LANDING),
    "The whole of a large rulebook": ("GET", "/api/v1/games/large/rulebook/", None),
    "Its page": ("GET", "/games/large/", None),
    "Its export": ("GET", "/api/v1/games/large/export/", None),
    "Its changes": ("GET", "/api/v1/games/large/changes/", None),
}


@contextmanager
def repeating(server, method, path, body):
    """Repeats the request on several connections, each waiting for its reply. Yields the statuses so far."""
    statuses, done = Counter(), threading.Event()

    def repeat():
        with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client:
            while not done.is_set():
                statuses[client.request(method, path, json=body).status_code] += 1
                done.wait(PAUSE)

    with ThreadPoolExecutor(CONNECTIONS) as pool:
        callers = [pool.submit(repeat) for _ in range(CONNECTIONS)]
        try:
            yield statuses
        finally:
            done.set()
    for caller in callers:
        caller.result()


@contextmanager
def stalling(server):
    with ExitStack() as stack:
        for _ in range(STALLED):
            connection = socket.create_connection((server.client.base_url.host, server.client.base_url.port))
            stack.enter_context(connection).sendall(post(f"{RACE}/legal-moves/", JOKERS)[:-100])
        yield Counter()


def search_times(server, questions, seconds):
    """Milliseconds for each search in that time. Every one, and a check of /livez after it, must succeed."""
    times, end = [], time.monotonic() + seconds
    while time.monotonic() < end or len(times) < 2:
        started = time.perf_counter()
        server.client.get(
            "/api/v1/search/", params={"q": next(questions), "game": "taluva"}
        ).raise_for_status()
        times.append((time.perf_counter() - started) * 1000)
        server.client.get("/livez").raise_for_status()
        time.sleep(PAUSE)
    return times


def distinct_questions(server):
    chance = random.Random(0)
    rules = server.client.get("/api/v1/rules/", params={"game": "taluva"}).json()["results"]
    words = [word for rule in rules for word in rule["text"].split()]
    while True:
        yield " ".join(chance.sample(words, 6))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=10, help="for each case")
    seconds = parser.parse_args().seconds
    if not SHARED.is_dir():
        sys.exit("This benchmark needs the rulebooks in ../shared.")
    rows = []
    with ours(RULESREF_RATE_LIMIT="1000000") as server:
        server.run("import", SHARED / "search/riftbound/rules.csv", "--game", "large")
        questions = distinct_questions(server)
        search_times(server, questions, 1)
        cases = {name: repeating(server, *request) for name, request in COSTLY.items()}
        for name, disturbance in (cases | {f"{STALLED} stalled uploads": stalling(server)}).items():
            idle = statistics.median(search_times(server, questions, seconds / 4))
            with disturbance as statuses:
                times = search_times(server, questions, seconds)
            slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
            missed = slow > MOST_TIMES * idle or set(statuses) - {200, 429, 503}
            replies = ", ".join(f"{count} × {status}" for status, count in sorted(statuses.items()))
            rows.append(
                [name, replies, f"{idle:.1f}", f"{slow:.1f}", f"{slow / idle:.1f}", "MISSED" * bool(missed)]
            )
    header = [
        "Beside",
        "Its replies",
        "Idle median, ms",
        "95th percentile, ms",
        f"Times (at most {MOST_TIMES})",
        "",
    ]
    print_table(header, rows)
    return not any(row[-1] for row in rows)


if __name__ == "__main__":
    sys.exit(not main())
