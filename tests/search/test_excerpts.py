"""The passage that a result shows."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesref.search.language.sentences import MAX_EXCERPT, sentences_of
from tests.search.orchard import ask, reword

PADDING = "The farmer walks along the hedge and counts the fence posts. "
ANSWER = "A wasp that stings a picker sends them home for two rounds."


@pytest.mark.parametrize("before", [0, 9, 120])
@pytest.mark.parametrize("query", ["what happens if I am stung by a wasp", '"two rounds" farmer hedge fence'])
def test_the_excerpt_holds_the_answer_in_whole_sentences(orchard, mode, before, query):
    reword("crows", f"🐝 {PADDING * before}{ANSWER} {PADDING * 9}".strip())
    hit = ask(query, mode=mode)["results"][0]
    excerpt = hit["text"][slice(*hit["excerpt"])]
    assert ANSWER in excerpt
    assert len(excerpt) <= MAX_EXCERPT
    assert excerpt.startswith(("🐝", "The farmer", "A wasp"))
    assert excerpt.endswith(".")
    assert any(hit["excerpt"][0] <= start < hit["excerpt"][1] for start, _ in hit["highlights"])


def test_meaning_picks_a_sentence_that_shares_no_word(orchard, model):
    reword("crows", f"{PADDING * 20}{ANSWER} {PADDING * 9}")
    hit = ask("hornet bite", mode="best", limit=1)["results"][0]
    assert ANSWER in hit["text"][slice(*hit["excerpt"])]


def test_an_entry_named_by_its_number_shows_its_start(orchard, no_model):
    reword("crows", f"{PADDING * 20}Pick 2 or 3.")
    assert ask("2.3")["results"][0]["excerpt"][0] == 0


def test_abbreviations_and_list_numbers_end_no_sentence():
    sentences = [
        "Take one resource of any kind, e.g. Brick or Wool (see p. 4).",
        "2. Then pay 1.5 coins to the bank on your left!",
        "“Is that all there is to pay this turn?”",
    ]
    text = f"{sentences[0]}\n{sentences[1]} {sentences[2]}"
    assert [text[start:end] for start, end in sentences_of(text)] == sentences


@settings(max_examples=100, derandomize=True)
@given(
    st.lists(
        st.sampled_from(["Word", "word ", ". ", "\n", " ", "。", "x" * 390, ", ", "?", "e.g. "]), max_size=40
    )
)
def test_sentences_lose_nothing_and_fit_an_excerpt(parts):
    text = "".join(parts)
    spans = sentences_of(text)
    assert all(0 < end - start <= MAX_EXCERPT for start, end in spans)
    assert all(first[1] <= second[0] for first, second in pairwise(spans))
    assert "".join("".join(text[start:end] for start, end in spans).split()) == "".join(text.split())
