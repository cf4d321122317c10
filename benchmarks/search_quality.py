"""How often search finds the right entry, and whether it knows when it cannot. `--misses` lists failures."""

import csv
import re
import sys
from functools import partial
from pathlib import Path
from statistics import mean

from benchmarks.harness import ours, print_table
from benchmarks.search_peers import LIMIT, fts5, plain_whoosh, read_questions, read_rules, rules_file

BOOKS = ("root", "riftbound")
MODES = ("words", "best")
LEAD_OVER_WHOOSH = 0.07
TABLE_TARGETS = {"hit@1": 0.80, "hit@3": 0.92, "confident": 0.80, "honest": 0.80}


def first_right(verdicts):
    return next((place for place, right in enumerate(verdicts, 1) if right), LIMIT + 1)


def hit(places, depth):
    return mean(place <= depth for place in places)


def mrr(places):
    return mean(1 / place if place <= LIMIT else 0 for place in places)


def rulebook_table(search):
    def numbers(game, mode, question):
        return [result["number"] for result in search(question, game=game, mode=mode)["results"]]

    rows, leads = [], []
    for book in BOOKS:
        rules, questions = read_rules(book), read_questions(f"{book}/questions.jsonl")
        engines = {"plain Whoosh": plain_whoosh(rules), "SQLite FTS5": fts5(rules)}
        engines |= {f"rulesref, {mode}": partial(numbers, book, mode) for mode in MODES}
        in_five = {}
        for name, find in engines.items():
            places = [first_right(number in q["relevant"] for number in find(q["q"])) for q in questions]
            in_five[name] = hit(places, 5)
            figures = (hit(places, 1), hit(places, 5), mrr(places))
            rows.append([f"{book} ({len(questions)})", name, *(f"{figure:.2f}" for figure in figures)])
        leads.append(in_five["rulesref, best"] - in_five["plain Whoosh"])
    print_table(["Set", "Engine", "hit@1", "hit@5", "MRR"], rows)
    print(f"Mean hit@5 lead over plain Whoosh: {mean(leads):+.3f} (target {LEAD_OVER_WHOOSH:+})\n")
    return mean(leads) >= LEAD_OVER_WHOOSH and min(leads) >= 0


def development_questions():
    """Each question, with a test for a right result or None where the library has no answer."""
    with Path(__file__).with_name("search_questions.tsv").open(encoding="utf-8") as rows:
        for row in csv.DictReader(rows, delimiter="\t"):
            ids = {f"{row['game']}:{slug}" for slug in row["answers"].split()}
            yield row, (lambda result, ids=ids: result["id"] in ids) if ids else None


def table_questions():
    def matches(pattern, result):
        return re.search(pattern, f"{result['title']}\n{result['text']}", re.IGNORECASE | re.DOTALL)

    for row in read_questions("table-questions.jsonl"):
        yield row, partial(matches, row["must_match"]) if row["must_match"] else None


def measure(search, questions, mode):
    places, confident, honest = [], [], []
    for row, is_right in questions:
        reply = search(row["q"], game=row["game"], variant=row["variant"] or "", mode=mode)
        results = reply["results"]
        if is_right:
            places.append(first_right(map(is_right, results)))
            confident.append(reply["confident"])
            missed = places[-1] > 1 or not reply["confident"]
        else:
            honest.append(not reply["confident"] or results[0]["authority"] in ("unknown", "editorial"))
            missed = not honest[-1]
        if missed and mode == "best" and "--misses" in sys.argv:
            place = places[-1] if is_right else "no answer"
            print(
                f"[{place}, confident: {reply['confident']}] {row['q']} -> {[r['id'] for r in results[:2]]}"
            )
    sure_and_right = [place == 1 for place, sure in zip(places, confident, strict=True) if sure]
    return {
        "hit@1": hit(places, 1),
        "hit@3": hit(places, 3),
        "hit@5": hit(places, 5),
        "MRR": mrr(places),
        "confident": mean(confident),
        "right when confident": mean(sure_and_right),
        "honest": mean(honest),
    }


def shipped_games_table(search):
    sets = {"development": list(development_questions()), "table questions": list(table_questions())}
    figures = {(name, mode): measure(search, sets[name], mode) for name in sets for mode in MODES}
    judged = figures["table questions", "best"]
    rows = [
        [f"{name} ({len(sets[name])})", mode, *(f"{figure:.2f}" for figure in measured.values())]
        for (name, mode), measured in figures.items()
    ]
    print_table(
        ["Set", "Mode", *judged], [*rows, ["target", "best", *(TABLE_TARGETS.get(n, "") for n in judged)]]
    )
    return all(judged[name] >= target for name, target in TABLE_TARGETS.items())


def main():
    with ours() as server:
        for book in BOOKS:
            server.run("import", rules_file(book), "--game", book)

        def search(question, **filters):
            reply = server.client.get("/api/v1/search/", params={"q": question, **filters}).raise_for_status()
            if reply.json()["mode"] != filters["mode"]:
                sys.exit(f"The model is not available:\n{server.log[-1000:]}")
            return reply.json()

        met = [rulebook_table(search), shipped_games_table(search)]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
