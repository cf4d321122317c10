"""A checklist's verdict beside a rule's detail. The requests are the steps of random disputes."""

import random
import sys

from benchmarks.harness import median_rates, ours, post, report_shares
from benchmarks.reading import DETAIL, detail_requests

VERDICT = "A checklist's verdict"
# It may take half as long again.
TARGETS = {VERDICT: round(1 / 1.5, 2)}
DISPUTES = 5
UNSURE = 0.1


def answer(question, rng):
    if rng.random() < UNSURE:
        return None
    if question["expects"] == "integer":
        return rng.randint(question["min"], question["max"])
    return rng.choice(question["choices"] or [True, False])


def steps(client, url, rng):
    """The bodies of one dispute, from no answers to its end."""
    answers = {}
    while True:
        yield {"answers": dict(answers)}
        missing = client.post(url, json={"answers": answers}).json()["missing"]
        if not missing or missing[0]["unknown"]:
            return
        answers[missing[0]["key"]] = answer(missing[0], rng)


def verdict_requests(server):
    client, rng = server.client, random.Random(0)
    requests = [
        post(checklist["url"], body)
        for game in client.get("/api/v1/games/").json()["results"]
        for checklist in client.get(f"/api/v1/games/{game['slug']}/checklists/?page_size=500").json()[
            "results"
        ]
        for _ in range(DISPUTES)
        for body in steps(client, checklist["url"], rng)
    ]
    rng.shuffle(requests)
    return requests


def main():
    with ours() as server:
        cases = {DETAIL: (server, detail_requests(server)), VERDICT: (server, verdict_requests(server))}
        return report_shares(median_rates(cases), DETAIL, TARGETS)


if __name__ == "__main__":
    sys.exit(not main())
