"""An offline copy that applies each update stays equal to the library."""

import random

import pytest

from rulesref.library.editions.rollback import roll_back
from rulesref.library.edits import editing
from rulesref.library.models import Document, Edition, Entry
from tests.library.rulebooks import FIRST, GAME, add, changed, load

pytestmark = pytest.mark.django_db

LISTS = ("rules", "clarifications", "scoring_tables", "terms", "tips")


class Copy:
    def __init__(self, client):
        self.client, self.revision, self.entries, self.order = client, "", {}, []

    def update(self):
        reply = self.client.get(f"/api/v1/games/{GAME}/updates/", {"since": self.revision}).json()
        kept = {} if reply["complete"] else self.entries
        self.entries = {id_: entry for id_, entry in kept.items() if id_ not in reply["removed"]}
        self.entries |= {entry["id"]: entry for name in LISTS for entry in reply[name]}
        self.order = [id_ for id_ in reply["order"] or self.order if id_ in self.entries]
        self.revision = reply["revision"]
        return reply


def write_something(rng, step):
    leaf = rng.choice(Entry.objects.filter(game=GAME, children=None, linked_from=None)).slug
    match rng.randrange(8):
        case 0:
            editing.create_entry(GAME, f"new-{step}", {"kind": "tip", "text": f"Tip {step}."}, author="test")
        case 1:
            editing.update_entry(GAME, leaf, {"text": f"Text {step}."}, author="test")
        case 2:
            editing.update_entry(GAME, leaf, {"number": f"0.{step}"}, author="test")
        case 3 if Entry.objects.filter(game=GAME).count() > 4:
            editing.delete_entries(GAME, [leaf], author="test")
        case 4:
            add(f"question,answer,see\nWho has {step} ships?,All.,1.1\n", document=rng.choice("AB"))
        case 5 if Edition.objects.filter(game=GAME).count() > 1:
            roll_back(GAME)
        case 6:
            document = rng.choice(Document.objects.filter(game=GAME))
            editing.update_document(GAME, document.slug, {"name": f"Name {step}"}, author="test")
        case _:
            load(changed(FIRST, {"1.1": f"Each player takes {step} ships and a harbour."}))


@pytest.mark.long
def test_a_copy_follows_edits_deletions_and_imports(client):
    load(FIRST)
    rng, copy = random.Random(1), Copy(client)
    for step in range(30):
        write_something(rng, step)
        if step % 3:
            copy.update()
            fresh = Copy(client)
            fresh.update()
            assert (copy.entries, copy.order) == (fresh.entries, fresh.order)


def test_an_update_holds_only_what_changed(client):
    load(FIRST)
    copy = Copy(client)
    assert copy.update()["complete"]
    assert not any(copy.update()[name] for name in (*LISTS, "removed", "order", "complete"))
    edited, removed = Entry.objects.filter(game=GAME, children=None, linked_from=None)[:2]
    editing.update_entry(GAME, edited.slug, {"text": "New."}, author="test")
    editing.delete_entries(GAME, [removed.slug], author="test")
    reply = copy.update()
    assert reply["rules"] == client.get("/api/v1/rules/", {"ids": edited.id}).json()["results"]
    assert (reply["removed"], reply["order"], reply["complete"]) == ([removed.id], None, False)
    copy.revision = "lost"
    assert copy.update()["complete"]
