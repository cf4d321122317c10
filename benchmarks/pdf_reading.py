"""Scores the PDF reader on the labelled books, and times it beside pdfplumber. OCR is off.

The peers give plain text, so they are scored only on what that can show. For "under", they are told
which lines are the headings. `--misses` lists what our reader gets wrong.
"""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import time
import tracemalloc
from collections import Counter

import pdfplumber
import pypdfium2

from benchmarks.harness import SHARED, print_table
from rulesref.importers import read_rulebook
from rulesref.packs.tables import spell_out

BOOKS = SHARED / "books"
TARGETS = {"headings": 0.88, "captions": 0.08, "under": 0.88, "answers": 1.0}
TIME_TARGET = 3
GROWTH_TARGET = 12
GROWTH_BOOK = "catan-5-6.pdf"


def squeezed(text):
    return "".join(filter(str.isalnum, text.lower()))


def heading_key(title):
    return squeezed(re.sub(r"^\s*(?:\d+|[a-z])[.)]\s+", "", title))


def asked(labels):
    return [q for q in labels["questions"] + labels.get("overrides", []) if q["phrases"]]


def missing_answers(labels, texts):
    found = [[squeezed(phrase) in text for phrase in q["phrases"] for text in texts] for q in asked(labels)]
    return [q["phrases"][0] for q, hits in zip(asked(labels), found, strict=True) if not any(hits)]


def faults(entries, labels):
    """What is wrong, by measure. A heading that is labelled twice must be found twice."""
    by_slug = {entry.slug: entry for entry in entries}
    texts = {e.slug: squeezed(f"{e.title} {e.text} {spell_out(e.columns, e.rows)}") for e in entries}
    titles = Counter(heading_key(entry.title) for entry in entries if entry.kind != "scoring-table")

    def above(entry):
        while entry:
            yield heading_key(entry.title)
            entry = by_slug.get(entry.parent)

    def stands_under(phrase, heading):
        holders = (entry for entry in entries if squeezed(phrase) in texts[entry.slug])
        return any(heading_key(heading) in above(entry) for entry in holders)

    return {
        "headings": list((Counter(map(heading_key, labels["headings"])) - titles).elements()),
        "captions": [caption for caption in labels["not_headings"] if heading_key(caption) in titles],
        "under": [label["phrase"] for label in labels["under"] if not stands_under(**label)],
        "answers": missing_answers(labels, texts.values()),
    }


def peer_faults(text, labels):
    headings = set(map(heading_key, labels["headings"]))
    current = ""
    texts = {}
    for line in text.splitlines():
        current = heading_key(line) if heading_key(line) in headings else current
        texts[current] = texts.get(current, "") + squeezed(line)
    under = [
        u for u in labels["under"] if squeezed(u["phrase"]) not in texts.get(heading_key(u["heading"]), "")
    ]
    return {"under": under, "answers": missing_answers(labels, [squeezed(text)])}


def sizes(labels):
    lists = (labels["headings"], labels["not_headings"], labels["under"], asked(labels))
    return dict(zip(TARGETS, map(len, lists), strict=True))


def counted(wrong, labels):
    """Captions count when they are wrong, and the rest when they are right."""
    total = sizes(labels)
    return Counter({k: len(v) if k == "captions" else total[k] - len(v) for k, v in wrong.items()})


def shares(counts, totals, *, measures=TARGETS):
    return [
        f"{counts[k]}/{totals[k]} ({counts[k] / totals[k]:.0%})" if k in measures else "" for k in TARGETS
    ]


def read(content):
    return read_rulebook(content, "book.pdf", game="book").pack.entries


def timed(work, *arguments):
    start = time.process_time()
    return work(*arguments), time.process_time() - start


def plumber_text(content):
    """The text, and the seconds that the words alone took."""
    with pdfplumber.open(io.BytesIO(content)) as book:
        _, seconds = timed(lambda: [page.extract_words() for page in book.pages])
        return "\n".join(page.extract_text() for page in book.pages), seconds


def score_books():
    rows, totals, ours, peers, ratios = [], Counter(), Counter(), {}, []
    for path in sorted(BOOKS.glob("*.labels.json")):
        labels, book = json.loads(path.read_text("utf-8")), BOOKS / path.name.replace(".labels.json", ".pdf")
        entries, seconds = timed(read, book.read_bytes())
        wrong = faults(entries, labels)
        if "--misses" in sys.argv:
            print(book.name, {measure: items for measure, items in wrong.items() if items})
        texts = {}
        texts["pdfplumber"], peer_seconds = plumber_text(book.read_bytes())
        if shutil.which("pdftotext"):
            texts["pdftotext"] = subprocess.check_output(["pdftotext", book, "-"], text=True)
        for peer, text in texts.items():
            peers.setdefault(peer, Counter()).update(counted(peer_faults(text, labels), labels))
        totals.update(sizes(labels))
        ours.update(counted(wrong, labels))
        ratios.append(seconds / peer_seconds)
        rows.append([book.name, *shares(counted(wrong, labels), sizes(labels)), f"{ratios[-1]:.2f}"])
    rows.append(["All", *shares(ours, totals), f"{max(ratios):.2f} at most"])
    rows += [
        [peer, *shares(counts, totals, measures=("under", "answers")), ""] for peer, counts in peers.items()
    ]
    rows.append(["Target", "88%", "8% at most", "88%", "100%", f"{TIME_TARGET} at most"])
    header = ["Headings found", "Captions as headings", "Under their heading", "Answers in the text"]
    print_table(["Book", *header, "Time / pdfplumber's"], rows)
    reached = {measure: ours[measure] / totals[measure] for measure in TARGETS}
    met = reached.pop("captions") <= TARGETS["captions"] and max(ratios) <= TIME_TARGET
    return met and all(share >= TARGETS[measure] for measure, share in reached.items())


def repeated(path, times):
    book = pypdfium2.PdfDocument.new()
    for _ in range(times):
        book.import_pages(pypdfium2.PdfDocument(path))
    book.save(file := io.BytesIO())
    return file.getvalue(), len(book)


def measure_growth():
    rows = []
    for times in (1, 10):
        content, pages = repeated(BOOKS / GROWTH_BOOK, times)
        seconds = min(timed(read, content)[1] for _ in range(3))
        tracemalloc.start()
        read(content)
        rows.append([pages, seconds, tracemalloc.get_traced_memory()[1] / 2**20])
        tracemalloc.stop()
    growth = [large / small for small, large in zip(*rows, strict=True)]
    table = [[pages, f"{seconds:.2f}", f"{megabytes:.1f}"] for pages, seconds, megabytes in rows]
    table.append([f"Growth ({GROWTH_TARGET} at most)", *(f"{ratio:.1f}" for ratio in growth[1:])])
    print_table(["Pages", "CPU seconds", "Peak MB on Python's heap"], table)
    return max(growth) <= GROWTH_TARGET


def main():
    if not BOOKS.is_dir():
        sys.exit(f"The labelled books are not in {BOOKS}.")
    os.environ["RULESREF_OCR"] = "off"
    read(repeated(BOOKS / GROWTH_BOOK, 1)[0])
    results = [score_books(), measure_growth()]
    sys.exit(0 if all(results) else "A target was missed.")


if __name__ == "__main__":
    main()
