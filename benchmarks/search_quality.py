"""How often search shows the answer first, and whether `confident` can be believed.

`--misses` lists the failures, but never those of held-out questions. `--fit` prints the confidence weights.
"""

import io
import os
import sys
import tempfile
from statistics import mean

import django

from benchmarks import search_sets as sets
from benchmarks.harness import print_table
from benchmarks.search_peers import fts5, plain_whoosh, read_rules
from tests.servers import environment

MODES = ("words", "best")
HARD = 3
"""In the fit, a question written without sight of the product counts this many times."""
PLAYER_TARGETS = {
    "hit@1": 0.82,
    "hit@3": 0.95,
    "right when confident": 0.87,
    "confident": 0.6,
    "no answer": 0.1,
}
BOOK_TARGETS = {"hit@1": 0.5, "hit@3": 0.72, "right when confident": 0.75, "confident": 0.2}
NUMBERED_TARGETS = {
    "root": {"hit@1": 0.41, "hit@5": 0.67, "MRR": 0.54},
    "riftbound": {"hit@1": 0.27, "hit@5": 0.57, "MRR": 0.39},
    "root-de": {"hit@5": 0.64, "corrected": 0.08},
}
CEILINGS = ("no answer", "corrected")
ANSWER_COLUMNS = ("hit@1", "hit@3", "right when confident", "confident", "no answer")
RANK_COLUMNS = ("hit@1", "hit@5", "MRR", "corrected")


def share(verdicts):
    verdicts = list(verdicts)
    return mean(verdicts) if verdicts else None


def rank_figures(places):
    figures = {f"hit@{n}": mean(place is not None and place <= n for place in places) for n in (1, 3, 5)}
    return figures | {"MRR": mean(1 / place if place else 0 for place in places)}


def measure(trials):
    answerable = [trial for trial in trials if trial.question.is_right]
    return rank_figures([trial.place for trial in answerable]) | {
        "right when confident": share(trial.place == 1 for trial in trials if trial.confident),
        "confident": share(trial.confident for trial in answerable),
        "no answer": share(trial.confident for trial in trials if not trial.question.is_right),
        "corrected": share(bool(trial.reply["corrected"]) for trial in trials),
    }


def misses(name, figures, targets):
    rounded = {key: round(figures[key] or 0, 2) for key in targets}
    return [
        f"{name}: {key} {rounded[key]} (target {target})"
        for key, target in targets.items()
        if (rounded[key] > target if key in CEILINGS else rounded[key] < target)
    ]


def table(title, columns, rows):
    def cells(figures):
        return ["" if figures.get(key) is None else f"{figures[key]:.2f}" for key in columns]

    print_table([title, *columns], [[name, *cells(figures)] for name, figures in rows])


def row(name, trials):
    return f"{name} ({len(trials)})", measure(trials)


def shipped_games(trials, held_out):
    everyone = trials["player", "best"] + held_out["best"]
    rows = [
        row("player questions, held out", held_out["best"]),
        row("player questions, tuned on", trials["player", "best"]),
        row("player questions, all", everyone),
        ("target", PLAYER_TARGETS),
        row("player questions, all, words only", trials["player", "words"] + held_out["words"]),
        *(row(f"{name} questions", trials[name, "best"]) for name in ("development", "table")),
    ]
    table("Shipped games", ANSWER_COLUMNS, rows)
    return misses("player questions", measure(everyone), PLAYER_TARGETS)


def books(trials, expanded):
    english = {mode: [trial for book in sets.ENGLISH_BOOKS for trial in trials[book, mode]] for mode in MODES}
    rows = [
        row("English books", english["best"]),
        ("target", BOOK_TARGETS),
        row("English books, words only", english["words"]),
        *(row(book, trials[book, "best"]) for book in (*sets.ENGLISH_BOOKS, sets.FRENCH_BOOK)),
        row("rules that the expansion changes", expanded),
    ]
    table("Imported PDFs, by excerpt", ANSWER_COLUMNS, rows)
    return misses("English books", measure(english["best"]), BOOK_TARGETS)


def numbered(trials):
    rows, missed = [], []
    for book, targets in NUMBERED_TARGETS.items():
        questions = sets.numbered_questions(book)
        for name, build in {"plain Whoosh": plain_whoosh, "SQLite FTS5": fts5}.items():
            find = build(read_rules(book))
            rights = [[q.is_right({"number": number}) for number in find(q.q)] for q in questions]
            places = [right.index(True) + 1 if any(right) else None for right in rights]
            rows.append((f"{book}, {name}", rank_figures(places)))
        rows += [row(f"{book}, {mode}", trials[book, mode]) for mode in MODES]
        rows.append(("target", targets))
        missed += misses(book, measure(trials[book, "best"]), targets)
    table("Labelled by people", RANK_COLUMNS, rows)
    return missed


def report():
    from benchmarks.search_calibration import cross_validated, fit, try_question

    tuning = {
        "player": (sets.player_questions(held_out=False), HARD),
        "development": (sets.development_questions(), 1),
        "table": (sets.table_questions(), 1),
        **{book: (sets.book_questions(book), HARD) for book in (*sets.ENGLISH_BOOKS, sets.FRENCH_BOOK)},
        **{book: (sets.numbered_questions(book), 1) for book in sets.NUMBERED},
    }
    trials = {
        (name, mode): [try_question(question, mode, weight) for question in questions]
        for name, (questions, weight) in tuning.items()
        for mode in MODES
    }
    if trials["player", "best"][0].reply["mode"] != "best":
        sys.exit("The model is not available.")
    if "--fit" in sys.argv:
        for meaning in (True, False):
            print(fit([trial for own in trials.values() for trial in own], with_meaning=meaning))
    if "--misses" in sys.argv:
        for trial in (trial for name in tuning for trial in trials[name, "best"] if trial.place != 1):
            if trial.question.is_right or trial.confident:
                first = [hit["id"] for hit in trial.reply["results"][:2]]
                print(f"[{trial.place}, {trial.reply['outcome']}] {trial.question.q} -> {first}")
    trials = cross_validated(trials)
    held_out = {mode: [try_question(q, mode) for q in sets.player_questions(held_out=True)] for mode in MODES}
    expanded = [try_question(question, "best") for question in sets.override_questions()]
    return shipped_games(trials, held_out) + books(trials, expanded) + numbered(trials)


def main():
    with tempfile.TemporaryDirectory() as folder:
        settings = environment(folder, DJANGO_SETTINGS_MODULE="rulesref.settings", RULESREF_OCR="off")
        os.environ.clear()
        os.environ.update(settings)
        django.setup()
        from django.core.management import call_command

        for file, options in sets.imports():
            call_command("import", str(file), stdout=io.StringIO(), stderr=io.StringIO(), **options)
        missed = report()
    sys.exit("Missed:\n" + "\n".join(missed) if missed else 0)


if __name__ == "__main__":
    main()
