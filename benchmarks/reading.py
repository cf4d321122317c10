"""A rule's detail and a list of 20, as shares of the empty DRF view. Each case cycles through the library."""

import sys

from benchmarks.harness import EMPTY_VIEW, baseline, get, median_rates, ours, report_shares

RULES = "/api/v1/rules/"
PAGE = 20
EMPTY, DETAIL, LIST = "Empty DRF view", "A rule's detail", "A list of 20 rules"
TARGETS = {DETAIL: 0.33, LIST: 0.22}


def detail_requests(server):
    return [
        get(rule["url"]) for rule in server.client.get(RULES, params={"page_size": 500}).json()["results"]
    ]


def list_requests(server):
    """Every full page of each game's rules."""
    requests = []
    for game in server.client.get("/api/v1/games/").json()["results"]:
        count = server.client.get(RULES, params={"game": game["slug"]}).json()["count"]
        requests += [get(RULES, game=game["slug"], page_size=PAGE, page=n + 1) for n in range(count // PAGE)]
    return requests


def main():
    with ours() as server, baseline() as peer:
        cases = {
            EMPTY: (peer, EMPTY_VIEW),
            DETAIL: (server, detail_requests(server)),
            LIST: (server, list_requests(server)),
        }
        return report_shares(median_rates(cases), EMPTY, TARGETS)


if __name__ == "__main__":
    sys.exit(not main())
