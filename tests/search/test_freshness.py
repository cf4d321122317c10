"""The database is the truth; indexes and vectors follow it, whatever becomes of their files."""

import errno
import random
import shutil
import threading
from pathlib import Path

import pytest

from rulesref.library.editions.importing import import_file
from rulesref.library.edits import editing
from rulesref.library.models import Game
from rulesref.problems import InvalidInput
from rulesref.search import files, service
from rulesref.search.embeddings.model import Model
from rulesref.search.index import cache, phrases
from rulesref.search.index.text_index import TextIndex
from tests.search.orchard import GAME, add, ask, edit, found, reword, reword_without_history
from tests.servers import wait_until

pytestmark = pytest.mark.usefixtures("orchard", "restart")


@pytest.fixture
def indexed(monkeypatch):
    """The passages handed to Whoosh."""
    passages, extend = [], TextIndex._extended
    monkeypatch.setattr(TextIndex, "_extended", lambda self, new: passages.extend(new) or extend(self, new))
    return passages


@pytest.fixture
def embedded(model, monkeypatch):
    texts, embed = [], Model.embed
    monkeypatch.setattr(Model, "embed", lambda self, text: texts.append(text) or embed(self, text))
    return texts


def hold_back(monkeypatch, owner, name):
    """Stops a method, on background threads only, until the event is set."""
    release, original = threading.Event(), getattr(owner, name)

    def held(*arguments):
        assert threading.current_thread().name not in ("index", "embed") or release.wait(60)
        return original(*arguments)

    monkeypatch.setattr(owner, name, held)
    return release


@pytest.mark.parametrize("write", [reword, reword_without_history])
def test_an_edit_is_found_at_once(mode, write):
    assert found("crows steal", mode=mode)[0] == "crows"
    write("crows", "Magpies hoard spoons.")
    assert found('"hoard spoons"', mode=mode) == ["crows"]
    assert found('"crows steal"', mode=mode) == []
    assert ask("spoons", mode=mode)["mode"] == mode


def test_only_what_changed_is_indexed_and_embedded(indexed, embedded):
    service.prepare(GAME)
    del indexed[:], embedded[:]
    reword_without_history("crows", "Magpies hoard spoons.")
    service.prepare(GAME)
    assert (indexed, embedded) == (["Magpies hoard spoons."], ["Land: Magpies hoard spoons."])


def test_an_edit_reads_and_embeds_only_its_entry(embedded, monkeypatch):
    service.prepare(GAME)
    embedded.clear()
    monkeypatch.setattr(cache, "read_game", None)
    reword("crows", "Magpies hoard spoons.")
    assert found("spoons", mode="best")[0] == "crows"
    assert embedded == ["Land: Magpies hoard spoons.", "spoons"]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2))
def test_an_edited_index_answers_as_a_fresh_one_does(restart, mode, seed):
    chance = random.Random(seed)
    words = ["apples", "pond", "Crows steal", "not", "ladder", "+1", "basket.", "Frost bites the pears."]

    def text():
        return " ".join(chance.choices(words, k=chance.choice([2, 9, 90])))

    def replies():
        queries = ["apples on a pond", '"crows steal"', "frots", "+1 trug", "Land", "2.3"]
        answers = [
            ask(q, mode=mode, variant=variant, limit=100) for q in queries for variant in (None, "club")
        ]
        # Rules that one session adds may swap places where their scores are equal.
        for answer in answers:
            answer["results"].sort(key=lambda hit: (-hit["score"], hit["id"]))
        return [*answers, service.suggest("fro", game=GAME)]

    added = []
    for step in range(16):
        found("pond", mode=mode)
        slug = chance.choice(["land", "scarecrows", "crows", "picking", "winter-picking", *added])
        match chance.randrange(6):
            case 0:
                add(f"new-{step}", text(), parent="crows", links=[slug])
                added.append(f"new-{step}")
            case 1 if added:
                editing.delete_entries(GAME, [added.pop()], author="")
            case 2:
                edit(slug, title=chance.choice(["", "Frost"]), text=text())
            case 3:
                edit(slug, asked=[text()[:40]])
            case 4:
                edit("term-basket", aliases={"en": [chance.choice(["trug", "pond"])]})
            case _:
                reword(slug, text())
    edited = replies()
    shutil.rmtree(files.folder())
    restart()
    assert replies() == edited


def test_whoosh_finds_the_phrases_that_reading_each_entry_does(no_model, monkeypatch):
    found("pond")
    add("moat", "A ladder on a +1 pond, and a crow on a pond.")
    queries = ['"on a pond"', '"a +1 pond"', '"pond a"', '"frozen fruit"', '"ladder"']
    read = [found(query) for query in queries]
    monkeypatch.setattr(phrases, "MOST_READ", 0)
    assert [found(query) for query in queries] == read
    assert list(map(len, read)) == [3, 1, 0, 1, 3]


@pytest.mark.long
def test_shipped_games_are_embedded_once_for_all_data_folders(restart, embedded, settings, tmp_path):
    service.prepare("taluva")
    service.prepare(GAME)
    embedded.clear()
    settings.DATA_DIR = tmp_path / "another"
    restart()
    service.prepare("taluva")
    assert embedded == []
    assert not (files.folder(shared=True) / f"{GAME}@vectors").exists()


def test_a_restart_neither_indexes_nor_embeds(restart, indexed, embedded):
    service.prepare(GAME)
    assert indexed
    assert embedded
    del indexed[:], embedded[:]
    restart()
    service.prepare(GAME)
    assert (indexed, embedded, found('"may not fly"')) == ([], [], ["ponds"])


def flip_a_byte(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)


@pytest.mark.parametrize("harm", [Path.unlink, flip_a_byte, lambda path: path.write_bytes(b"")])
def test_a_harmed_cache_is_rebuilt(restart, harm, mode):
    before = ask('pond "may not"', mode=mode)
    saved = {path: path.read_bytes()[:32] for path in files.folder().iterdir() if not path.suffix}
    for path in saved:
        harm(path)
    restart()
    assert ask('pond "may not"', mode=mode) == before
    assert TextIndex.load(GAME)
    assert all(path.stat().st_size for path in saved)


def test_another_installations_index_is_never_opened(settings):
    found("pond")
    assert TextIndex.load(GAME)
    settings.SECRET_KEY = "that of another installation"
    assert TextIndex.load(GAME) is None


def test_a_full_disk_does_not_stop_search(monkeypatch, caplog, mode):
    def fail(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    for name in ("write_bytes", "mkdir"):
        monkeypatch.setattr(Path, name, fail)
    monkeypatch.setattr(cache, "LONG_JOB", 0)
    reword_without_history("crows", "Magpies hoard spoons.")
    assert found("spoons", mode=mode)[0] == "crows"
    assert "No space left" in caplog.text


def test_a_deleted_game_leaves_nothing(no_model):
    found("pond")
    Game.objects.filter(slug=GAME).delete()
    assert found("quince", game=None) == []
    with pytest.raises(InvalidInput):
        found("pond")
    service.prepare("taluva")
    assert not files.stamp(f"{GAME}@words")
    assert files.stamp("taluva@words")


def test_a_game_with_nothing_to_index(mode):
    Game.objects.create(slug="empty", name="Empty")
    import_file(b"text\n***\n", "marks.csv", game="marks")
    assert found('"pond" or marks', game="empty", mode=mode) == []
    assert found('"pond"', game="marks", mode=mode) == []


def test_a_server_answers_from_the_old_edition_while_it_indexes_a_large_one(no_model, monkeypatch):
    service.warm_up()
    monkeypatch.setattr(cache, "LONG_JOB", 0)
    release = hold_back(monkeypatch, TextIndex, "_extended")
    reword_without_history("crows", "Magpies hoard spoons.")
    import_file(b"text\nA walrus naps.\n", "new.csv", game="new")
    assert (found("spoons"), found("steal")[0], found("walrus", game=None)) == ([], "crows", [])
    release.set()
    wait_until(lambda: found("spoons") and found("walrus", game=None), "the new editions", 30)


def test_a_server_ranks_by_words_while_it_embeds_a_large_game(model, monkeypatch):
    monkeypatch.setattr(service._indexes, "serving", True)
    monkeypatch.setattr(service, "EMBEDDED_IN_A_REQUEST", 3)
    release = hold_back(monkeypatch, Model, "embed")
    reply = ask("crows", mode="best")
    assert (reply["mode"], bool(reply["results"])) == ("words", True)
    release.set()
    wait_until(lambda: ask("crows", mode="best")["mode"] == "best", "the vectors", 30)
    reword_without_history("crows", "Magpies hoard spoons.")
    assert ask("spoons", mode="best")["mode"] == "best"
