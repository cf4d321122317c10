"""Search speed on Riftbound's rules, side by side with the baseline app, SQLite FTS5 and tantivy."""

import csv
import io
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import django

from benchmarks.harness import baseline, get, median_rates, ours, print_table, report_shares
from benchmarks.search_peers import LIMIT, fts5, read_questions, read_rules, rules_file, tantivy_index
from tests.servers import environment, serving

BOOK = "riftbound"
MODES = ("words", "best")
GAMES, RULES_EACH = 200, 500
MOST_SLOWDOWN, MOST_MEGABYTES = 1.5, 1000


def distinct_questions(count):
    """The labelled questions, each time with one word exchanged for a word from the rules."""
    chance = random.Random(1)
    questions = [row["q"].split() for row in read_questions(f"{BOOK}/questions.jsonl")]
    words = sorted({word for rule in read_rules(BOOK) for word in rule["text"].split() if word.isalpha()})
    made = {}
    while len(made) < count:
        question = list(chance.choice(questions))
        question[chance.randrange(len(question))] = chance.choice(words)
        made[" ".join(question)] = None
    return list(made)


def searches(questions, **filters):
    return [get("/api/v1/search/", q=question, **filters) for question in questions]


def wait_for_meaning(server, **filters):
    for _ in range(600):
        if server.client.get("/api/v1/search/", params={"q": "unit", **filters}).json()["mode"] == "best":
            return
        time.sleep(0.5)
    sys.exit(f"The model is not available:\n{server.log[-1000:]}")


def over_http(server, questions):
    with baseline(rules_file(BOOK)) as peer:
        cases = {f"mode={mode}": (server, searches(questions, game=BOOK, mode=mode)) for mode in MODES}
        rates = median_rates({"baseline": (peer, searches(questions)), **cases})
    return report_shares(rates, "baseline", {"mode=words": 6, "mode=best": 2})


def our_word_ranking():
    """From a question's text to its ten best rule numbers. Like its peers, it mends no typos."""
    from rulesref.library.queries import PUBLIC
    from rulesref.search.index.cache import IndexCache
    from rulesref.search.index.standing import standing
    from rulesref.search.language.analysis import words_of
    from rulesref.search.query.intent import intent_of
    from rulesref.search.query.question import Question
    from rulesref.search.ranking.fusion import evidence_of, rank

    index = IndexCache().index(PUBLIC, BOOK)

    def find(question):
        words = words_of(question)
        intent = intent_of(Question(question, words, words), index, (), {})
        evidence = evidence_of(index, standing(index, PUBLIC, ()), intent)
        return [one.entry.found["number"] for one in rank([evidence], LIMIT)]

    return find


def in_process(questions, *, rounds=9, each=300):
    rules = read_rules(BOOK)
    engines = {"rulesref": our_word_ranking(), "tantivy": tantivy_index(rules), "SQLite FTS5": fts5(rules)}
    costs = {name: [] for name in engines}
    for start in range(0, rounds * each, each):
        for name, find in engines.items():
            began = time.process_time()
            for question in questions[start : start + each]:
                find(question)
            costs[name].append((time.process_time() - began) / each)
    cost = {name: statistics.median(seconds) for name, seconds in costs.items()}
    rows = [
        [name, f"{seconds * 1e6:.0f}", f"{seconds / cost['rulesref']:.2f}"] for name, seconds in cost.items()
    ]
    print_table(["Word ranking in process", "µs a question", "Times ours (target: above 1)"], rows)
    return min(cost, key=cost.get) == "rulesref"


def crowd(data):
    """Import games cut from Riftbound until there are GAMES. Equal cuts get copies of one file of vectors."""
    from django.core.management import call_command
    from django.test import override_settings

    rules = read_rules(BOOK)
    cuts = len(rules) // RULES_EACH
    for number in range(GAMES - 1):
        cut = number % cuts
        with tempfile.NamedTemporaryFile("w", suffix=".csv", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, ["number", "title", "text"], extrasaction="ignore")
            writer.writeheader()
            writer.writerows(rules[cut * RULES_EACH :][:RULES_EACH])
            file.flush()
            with override_settings(**({} if number == cut else {"SEARCH_MODEL": "off"})):
                call_command("import", file.name, game=f"cut-{number}", verbosity=0, stdout=io.StringIO())
        if number != cut:
            shutil.copy(data / f"search/cut-{cut}@vectors", data / f"search/cut-{number}@vectors")


def megabytes(server):
    sizes = subprocess.check_output(
        ["ps", "-o", "rss=", "-p", ",".join(map(str, server.workers()))], text=True
    )
    return max(map(int, sizes.split())) / 1024


def among_many(alone, folder, questions):
    crowd(Path(folder, "data"))
    with serving(folder) as crowded:
        # A search of every game brings all the vectors into memory.
        wait_for_meaning(crowded)
        servers = {"alone": alone, "crowded": crowded}
        requests = {mode: searches(questions, game=BOOK, mode=mode) for mode in MODES}
        rates = median_rates({(n, m): (servers[n], requests[m]) for m in MODES for n in servers}, rounds=9)
        figures = [
            (f"Cost against the game alone, mode={m}", rates["alone", m] / rates["crowded", m], MOST_SLOWDOWN)
            for m in MODES
        ]
        figures.append(("Memory of a worker, MB", megabytes(crowded), MOST_MEGABYTES))
    rows = [[name, f"{figure:.2f}", most] for name, figure, most in figures]
    print_table([f"{GAMES * RULES_EACH:,} entries in {GAMES} games", "Measured", "At most"], rows)
    return all(figure <= most for _, figure, most in figures)


def main():
    questions = distinct_questions(30_000)
    with ours() as server, tempfile.TemporaryDirectory() as folder:
        server.run("import", rules_file(BOOK), "--game", BOOK)
        wait_for_meaning(server, game=BOOK)
        data = shutil.copytree(server.data_dir, Path(folder, "data"))
        settings = environment(data, DJANGO_SETTINGS_MODULE="rulesref.settings")
        os.environ.clear()
        os.environ.update(settings)
        django.setup()
        met = [over_http(server, questions), in_process(questions), among_many(server, folder, questions)]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
