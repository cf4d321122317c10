"""The Whoosh index under the ranking."""

from whoosh.writing import PostingPool

from rulesref.search.index import text_index
from rulesref.search.index.text_index import TextIndex, with_phrase

PASSAGES = [f"gate {number} opens tower {number + 1}" for number in range(40)]


def test_a_large_book_is_indexed_in_segments_that_read_as_one(monkeypatch):
    monkeypatch.setattr(text_index, "SEGMENT_CHARACTERS", 200)
    index = TextIndex().covering(PASSAGES)
    assert sum(name.endswith(".seg") for name in index.files) == 4
    names = list(index.terms)
    for number, passage in enumerate(PASSAGES):
        assert index.number(passage) == number
        assert with_phrase(index.files, "en", ["gate", str(number)]) == [number]
        tokens = index.tokens[0, index.bounds[number] : index.bounds[number + 1]]
        assert [names[term] for term in tokens] == ["gate", str(number), "open", "tower", str(number + 1)]


def test_postings_past_whoosh_s_own_memory_limit_are_kept(monkeypatch):
    add = PostingPool.add

    def add_a_gigabyte(pool, item):
        pool.currentsize += 2**30
        add(pool, item)

    monkeypatch.setattr(PostingPool, "add", add_a_gigabyte)
    assert with_phrase(TextIndex().covering(PASSAGES).files, "en", ["tower", "7"]) == [6]
