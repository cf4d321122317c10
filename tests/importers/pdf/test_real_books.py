import json

import pytest

from benchmarks.pdf_reading import faults, sizes
from tests.importers.files import named, of_kind, read

pytestmark = pytest.mark.long

CASES = [
    "drop-cap",
    "footnote-mark",
    "frame-order",
    "sidebar",
    "spaced-heading",
    "struck-pdf",
    "three-columns",
]


@pytest.mark.parametrize("name", CASES)
def test_a_case_holds(shared, name):
    folder = shared / "cases" / name
    entries = read((folder / "rules.pdf").read_bytes(), "rules.pdf").pack.entries
    everything = " ".join(f"{entry.title} {entry.text}" for entry in entries)
    for check in json.loads((folder / "case.json").read_text("utf-8"))["checks"]:
        if "export_contains" in check:
            assert check["export_contains"] in everything
        if "export_lacks" in check:
            assert check["export_lacks"] not in everything
        if "search" in check:
            assert check["first_contains"] in next(e.text for e in entries if e.title == check["search"])


@pytest.mark.parametrize("name", ["catan", "dixit", "carcassonne-fr"])
def test_a_designed_book_matches_its_labels(shared, name):
    labels = json.loads((shared / "books" / f"{name}.labels.json").read_text("utf-8"))
    imported = read((shared / "books" / f"{name}.pdf").read_bytes(), "book.pdf")
    wrong = faults(imported.pack.entries, labels)
    assert len(wrong.pop("headings")) <= 0.05 * sizes(labels)["headings"]
    assert wrong == {"captions": [], "under": [], "answers": []}
    assert set(imported.passages) == {entry.slug for entry in imported.pack.entries}
    if name == "catan":
        assert "upgrading one of your settlements" in named(imported, "City Requires: 3 Ore & 2 Grain").text
        assert [row["points"] for row in of_kind(imported, "scoring-table")[0].rows] == [1, 2, 2, 2, 1]
