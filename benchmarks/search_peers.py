"""The search engines that ours is compared with. Each maps a question to its best rule numbers."""

import csv
import json
import re
import sqlite3
import tempfile

import tantivy
from whoosh import analysis, fields, index, qparser

from benchmarks.harness import SHARED

LIMIT = 10


def rules_file(name):
    return SHARED / "search" / name / "rules.csv"


def read_rules(name):
    with rules_file(name).open(newline="", encoding="utf-8") as rows:
        return list(csv.DictReader(rows))


def read_questions(path):
    return [json.loads(line) for line in (SHARED / "search" / path).read_text(encoding="utf-8").splitlines()]


def _words(question):
    return re.findall(r"\w+", question.lower())


def plain_whoosh(rules):
    """OR, stemming and BM25F over title and text, as in the baseline app."""
    text = fields.TEXT(analyzer=analysis.StemmingAnalyzer(), stored=True)
    folder = tempfile.TemporaryDirectory()
    book = index.create_in(folder.name, fields.Schema(number=fields.ID(stored=True), title=text, text=text))
    with book.writer() as writer:
        for rule in rules:
            writer.add_document(number=rule["number"], title=rule["title"], text=rule["text"])
    searcher = book.searcher()
    parser = qparser.MultifieldParser(["title", "text"], book.schema, group=qparser.OrGroup)

    def find(question, keep_alive=folder):
        return [
            hit["number"] for hit in searcher.search(parser.parse(" ".join(_words(question))), limit=LIMIT)
        ]

    return find


def fts5(rules):
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE rules USING fts5(title, text, tokenize='porter unicode61')")
    database.executemany("INSERT INTO rules VALUES (:title, :text)", rules)

    def find(question):
        match = " OR ".join(f'"{word}"' for word in _words(question))
        rows = database.execute("SELECT rowid FROM rules(?) ORDER BY rank LIMIT ?", (match, LIMIT))
        return [rules[row - 1]["number"] for (row,) in rows]

    return find


def tantivy_index(rules):
    schema = tantivy.SchemaBuilder()
    for name in ("title", "text"):
        schema.add_text_field(name, tokenizer_name="en_stem")
    book = tantivy.Index(schema.build())
    # One thread makes one segment, whose document numbers are the rules' positions.
    writer = book.writer(num_threads=1)
    for rule in rules:
        writer.add_document(tantivy.Document(title=rule["title"], text=rule["text"]))
    writer.commit()
    writer.wait_merging_threads()
    book.reload()
    searcher = book.searcher()

    def find(question):
        query = book.parse_query(" ".join(_words(question)), ["title", "text"])
        return [
            rules[address.doc]["number"] for _, address in searcher.search(query, LIMIT, count=False).hits
        ]

    return find
