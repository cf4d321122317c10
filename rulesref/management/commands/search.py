from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any, get_args

from rulesref.library.models import Kind
from rulesref.management.answering import AnsweringCommand, quotation
from rulesref.management.base import between
from rulesref.search.parameters import MAX_LIMIT
from rulesref.search.results import Mode, SearchResults
from rulesref.search.service import search


class Command(AnsweringCommand):
    help = "Find the rule that answers a question. Exits with 0 if confident, 1 if not, and 2 on an error."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("question", nargs="+", metavar="WORD", help="the question, as you would say it")
        parser.add_argument("--game", metavar="SLUG", help="(default: every game)")
        parser.add_argument("--variant", metavar="SLUG", help="the variant being played")
        parser.add_argument("--kind", choices=Kind.values)
        parser.add_argument("--limit", type=between(1, MAX_LIMIT), default=3, help="(default: 3)")
        parser.add_argument("--mode", choices=get_args(Mode), default="best", help="words skips the model")
        super().add_arguments(parser)

    def run(self, **options: Any) -> None:
        filters = {name: options[name] for name in ("game", "variant", "kind", "limit", "mode")}
        found = search(" ".join(options["question"]), **filters)
        self.finish(found, _describe(found), 0 if found["confident"] else 1, as_json=options["json"])


def _describe(found: SearchResults) -> Iterator[str]:
    if found["corrected"]:
        yield f"Searched for: {found['corrected']}\n"
    if not found["results"]:
        yield "Nothing matches."
        return
    if not found["confident"]:
        yield "The rules may not answer this. These come nearest.\n"
    yield "\n\n".join(quotation(hit) for hit in found["results"])
