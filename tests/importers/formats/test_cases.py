"""The shared cases of files that an import once misread, through the library and its search."""

import json

import pytest

from rulesref.library.editions.importing import import_file
from rulesref.library.models import Entry
from rulesref.search.service import search

CASES = ("inline-icon", "md-figures", "md-footnote", "tree-html", "tree-lost-text", "wrap-dash")
CASES += ("faq-pasted", "faq-qa-keys", "faq-titled", "xlsx-hidden-rows", "yaml-hash")
REPORTED = {"xlsx-hidden-rows": ("a hidden row", "a struck-out row"), "yaml-hash": ("#1 goes first",)}


@pytest.mark.django_db
@pytest.mark.parametrize("name", CASES)
def test_a_shared_case_holds(shared, name):
    folder = shared / "cases" / name
    case = json.loads((folder / "case.json").read_text("utf-8"))
    results = [import_file((folder / file).read_bytes(), file, game=name) for file in case["import"]]
    entries = Entry.objects.filter(game__slug=name)
    export = " ".join(" ".join(f"{entry.title} {entry.text}" for entry in entries).split())
    for words in REPORTED.get(name, ()):
        assert words in " ".join(results[-1].skipped)
    for check in case["checks"]:
        assert check.get("export_contains", "") in export
        assert "export_lacks" not in check or check["export_lacks"] not in export
        if "rule" in check:
            rule = entries.get(number=check["rule"])
            assert check["contains"] in rule.text
            assert rule.parent.number == check["parent"]
        if "search" in check:
            assert check["first_contains"] in search(check["search"], game=name)["results"][0]["text"]
