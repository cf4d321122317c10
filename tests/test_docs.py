"""The docs' examples run, and their links lead somewhere."""

import re

import pytest

from tests.doc_examples import examples
from tests.servers import ROOT, serving

RUNNABLE = ["README.md", "docs/api.md", "docs/referee.md", "docs/search.md"]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("docs")) as running:
        yield running


@pytest.mark.parametrize(
    "example", [pytest.param(found, id=f"{page}:{found}") for page in RUNNABLE for found in examples(page)]
)
def test_an_example_prints_what_the_page_shows(server, example):
    example.check(server)


def test_the_readme_shows_each_use():
    assert len(examples("README.md")) == 3


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_resolve(page):
    for path, anchor in re.findall(
        r'(?:\]\(|src=")(?!https?:|/)([\w./-]*)(?:#([\w-]+))?[)"]', page.read_text()
    ):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
