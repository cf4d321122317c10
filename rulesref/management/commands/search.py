from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any, get_args

from rulesref.library.models import Kind
from rulesref.library.queries import EVERYTHING
from rulesref.management.answering import AnsweringCommand, quotation, wrapped
from rulesref.management.base import between
from rulesref.search.parameters import MAX_LIMIT
from rulesref.search.results import Hit, Mode, SearchResults
from rulesref.search.service import search

CAUTIONS = {
    "closest": "No sure answer. These passages come nearest.\n",
    "nothing": "Nothing was found on this subject. These come nearest.\n",
}


class Command(AnsweringCommand):
    help = "Find the rule that answers a question. Exits with 0 if confident, 1 if not, and 2 on an error."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("question", nargs="+", metavar="WORD", help="the question, as you would say it")
        parser.add_argument("--game", metavar="SLUG", help="(default: every game)")
        parser.add_argument(
            "--variant", metavar="SLUG", action="append", help="a variant in play; may be repeated"
        )
        parser.add_argument("--kind", choices=Kind.values)
        parser.add_argument("--limit", type=between(1, MAX_LIMIT), default=3, help="(default: 3)")
        parser.add_argument("--mode", choices=get_args(Mode), default="best", help="words skips the model")
        parser.add_argument("--whole", action="store_true", help="print whole entries, not excerpts")
        super().add_arguments(parser)

    def run(self, **options: Any) -> None:
        filters = {name: options[name] for name in ("game", "variant", "kind", "limit", "mode")}
        found = search(" ".join(options["question"]), scope=EVERYTHING, **filters)
        self.finish(
            found,
            _describe(found, whole=options["whole"]),
            0 if found["confident"] else 1,
            as_json=options["json"],
        )


def _describe(found: SearchResults, *, whole: bool) -> Iterator[str]:
    if found["corrected"]:
        yield f"Searched for: {found['corrected']}\n"
    if not found["results"]:
        yield "Nothing matches."
        return
    if found["outcome"] != "answer":
        yield CAUTIONS[found["outcome"]]
    yield "\n\n".join(_quoted(hit, whole=whole) for hit in found["results"])


def _quoted(hit: Hit, *, whole: bool) -> str:
    text = hit["text"]
    start, end = (0, len(text)) if whole else hit["excerpt"]
    passage = f"{'… ' * bool(text[:start].strip())}{text[start:end]}{' …' * bool(text[end:].strip())}"
    facts = "; ".join(f"{name}: {value}" for name, value in (hit["attributes"] or {}).items())
    shown = {**hit, "title": hit["title"] or hit["section"], "text": f"{facts}\n{passage}".strip()}
    place = ", ".join(
        filter(None, [hit["source"], f"page {hit['page']}" if hit["page"] else "", hit["link"]])
    )
    lines = [quotation(shown), wrapped(place, 2)]
    if notice := hit["notice"]:
        lines.append(
            wrapped(f"Note: {notice['message']}" + (f" See {notice['see']}." if notice["see"] else ""), 2)
        )
    return "\n".join(lines)
