"""A new edition or an upgraded shipped pack meets a game that people have edited."""

import copy
import random
from contextlib import suppress

import pytest

from rulesref.engines.registry import engine_classes
from rulesref.library.editions.importing import export_game, import_file
from rulesref.library.editions.store import store_pack
from rulesref.library.edits import editing
from rulesref.library.edits.restore import restore
from rulesref.library.edits.rows import current_snapshot
from rulesref.library.maintenance import setup
from rulesref.library.models import Edition, Entry, Game, Origin
from rulesref.library.queries import EVERYTHING
from rulesref.library.queries.history import entry_history, game_history
from rulesref.packs.checks import check_pack
from rulesref.packs.content import Pack, PackEntry
from rulesref.packs.schema import GameInfo, VariantInfo
from rulesref.packs.shipped import shipped_folders, shipped_pack
from rulesref.problems import RulesrefError
from tests.library.rulebooks import FIRST, GAME, changed, ids, load, numbers, rule

pytestmark = pytest.mark.django_db

OURS = "Each player takes nine coins from the bank."
THEIRS = "Each player takes six coins from the bank."


def edit(number, **fields):
    editing.update_entry(GAME, rule(number).slug, fields, author="editor")


def add(**fields):
    return editing.create_entry(GAME, None, {"text": "Pirates steal."} | fields, author="editor")


def test_an_edit_and_a_renumbering_both_hold(harbour):
    edit("1.1", text=OURS)
    load([(number.replace("1.1", "1.5"), title, text) for number, title, text in FIRST])
    assert rule("1.5").text == OURS


def test_an_edit_wins_a_conflict_and_the_other_wording_can_be_restored(harbour):
    edit("1.1", text=OURS)
    report = load(changed(FIRST, {"1.1": THEIRS}))
    assert (rule("1.1").text, "Kept the edited text" in report.notes[0]) == (OURS, True)
    restore(entry_history(EVERYTHING, rule("1.1").id).get(action="offered"), author="editor")
    assert rule("1.1").text == THEIRS


def test_overwriting_is_reported_and_leaves_the_edit_in_the_history(harbour):
    edit("1.1", text=OURS)
    added = add()
    assert "Overwrote" in load(changed(FIRST, {"1.1": THEIRS}), overwrite=True).notes[0]
    assert [version.text for version in entry_history(EVERYTHING, rule("1.1").id)] == [
        THEIRS,
        OURS,
        FIRST[1][2],
    ]
    assert added in ids().values()


def test_an_edited_rule_outlives_its_removal(harbour):
    edit("1.1", text=OURS)
    assert "so it stays" in load(changed(FIRST, {"1.1": None})).notes[0]
    load(changed(FIRST, {"1.1": None, "1.2": None}))
    assert rule("1.1").text == OURS


def test_an_addition_outlives_its_parent_and_a_claim_on_its_number(harbour):
    added = add(number="3.2", parent=rule("3").slug, links=[rule("3.1").slug])
    report = load([*FIRST[:6], ("3.2", "", "Lighthouses never move.")])
    entry = Entry.objects.get(id=added)
    assert (entry.number, entry.parent, list(entry.links.all())) == ("3.2-local", None, [])
    assert len(report.notes) == 3


def test_a_deleted_rule_stays_deleted_across_editions(harbour):
    editing.delete_entries(GAME, [rule("2.1").slug], author="editor")
    for rows in (FIRST, changed(FIRST, {"2.1": None}), FIRST):
        load(rows)
        assert "2.1" not in numbers()


def test_losing_a_link_to_a_deleted_rule_is_no_edit(harbour):
    editing.delete_entries(GAME, [rule("2.1").slug], author="editor")
    load(changed(FIRST, {"2.1": None, "2.2": None}))
    assert "2.2" not in numbers()


@pytest.mark.parametrize("format", ["yaml", "csv"])
def test_edits_that_went_through_an_export_are_still_edits(harbour, format):
    added = add()
    export = export_game(GAME, format).replace("takes five", "takes nine")
    import_file(export.encode(), f"harbour.{format}", game=GAME)
    load(changed(FIRST, {"1.1": THEIRS}))
    assert (rule("1.1").text, added in ids().values()) == (OURS, True)


def test_a_name_is_kept_until_another_is_given(harbour):
    editing.update_game(GAME, {"name": "Our Harbour"}, author="editor")
    load(FIRST[:-1])
    assert Game.objects.get(slug=GAME).name == "Our Harbour"
    load(FIRST[:-1], name="Harbour II")
    assert Game.objects.get(slug=GAME).name == "Harbour II"


def test_a_deleted_game_can_be_imported_again_with_its_ids(harbour):
    before = ids()
    editing.delete_game(GAME, author="editor")
    load(FIRST[:-1])
    load(FIRST)
    assert ids() == before


def ship(pack):
    return store_pack(pack, origin=Origin.SHIPPED)


@pytest.fixture
def pack():
    return copy.deepcopy(shipped_pack(next(iter(engine_classes()))))


def test_an_upgrade_changes_all_but_the_edits(pack):
    game, edited, other = pack.game.slug, *pack.entries[:2]
    editing.update_entry(game, edited.slug, {"text": "Ours."}, author="editor")
    editing.create_entry(game, "same-id", {"text": "Ours too."}, author="editor")
    edited.text = other.text = "Upgraded."
    pack.entries.append(PackEntry(slug="same-id", kind="tip", title="Theirs"))
    entries = ship(pack).after.entries
    assert [entries[slug]["text"] for slug in (edited.slug, other.slug, "same-id")] == [
        "Ours.",
        "Upgraded.",
        "Ours too.",
    ]
    assert len(Edition.objects.filter(game=game).last().notes) == 2


def test_an_upgrade_brings_back_only_the_deleted_rule_that_its_engine_now_cites(pack, monkeypatch):
    engine = engine_classes()[pack.game.slug]
    spare = [e.slug for e in pack.entries if e.kind == "term" and e.slug not in engine.cited_rules()][:2]
    editing.delete_entries(engine.game, spare, author="editor")
    cited = engine.cited_rules() | {spare[0]}
    monkeypatch.setattr(engine, "cited_rules", lambda: cited)
    entries = ship(pack).after.entries
    assert [slug in entries for slug in spare] == [True, False]


def test_a_deleted_shipped_game_stays_deleted(pack):
    pack.game = pack.game.model_copy(update={"slug": "plugin"})
    ship(pack)
    editing.delete_game("plugin", author="editor")
    ship(pack)
    assert not Game.objects.filter(slug="plugin").exists()


def test_loading_unchanged_packs_reads_none_and_changes_nothing(monkeypatch):
    revisions = list(Game.objects.values_list("revision"))
    assert [setup.load_shipped_pack(game).edition for game in shipped_folders()] == [None] * len(revisions)
    monkeypatch.setattr(setup, "shipped_pack", None)
    setup.load_shipped_packs()
    assert list(Game.objects.values_list("revision")) == revisions


def random_pack(chance):
    variants = chance.sample(["x", "y"], chance.randrange(3))
    slugs, entries = chance.sample("abcdefgh", chance.randrange(2, 8)), []
    for slug, number in zip(slugs, chance.sample(range(9), len(slugs)), strict=True):
        kind, variant = chance.choice(["rule", "rule", "rule", "tip"]), chance.choice([None, None, *variants])
        parent = chance.choice([None, *(e.slug for e in entries if e.kind == "rule" and not e.variant)])
        links = chance.sample([other for other in slugs if other != slug], 1)
        fields = {"parent": parent, "links": links, "variant": variant, "replaces": links if variant else []}
        entries.append(
            PackEntry(slug=slug, kind=kind, number=str(number), text=chance.choice("pq"), **fields)
        )
    based = [
        VariantInfo(slug=v, name=v, based_on=variants[0] if v != variants[0] else None) for v in variants
    ]
    return Pack(game=GameInfo(slug=GAME, name="Harbour"), variants=based, entries=entries)


def random_edit(chance, step):
    slug, other = chance.choices("abcdefgh", k=2)
    fields = chance.choice(
        [{"text": f"Edit {step}"}, {"parent": other}, {"number": str(chance.randrange(9))}, {"variant": "x"}]
    )
    chance.choice(
        [
            lambda: editing.update_entry(GAME, slug, fields, author=""),
            lambda: editing.update_entry(GAME, slug, fields, author=""),
            lambda: editing.create_entry(GAME, slug, {"text": f"Edit {step}"} | fields, author=""),
            lambda: editing.delete_entries(GAME, [slug], author=""),
            lambda: editing.delete_variants(GAME, [chance.choice("xy")], author=""),
            lambda: editing.update_variant(GAME, "x", {"based_on": "y"}, author=""),
            lambda: restore(chance.choice(game_history(EVERYTHING, GAME)), author=""),
        ]
    )()


@pytest.mark.long
@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_edits_and_upgrades_leaves_a_sound_game_with_its_edited_texts(seed):
    chance = random.Random(seed)
    for step in range(30):
        if step % 6 == 0:
            stored = ship(random_pack(chance))
            edited = {s: e["text"] for s, e in stored.before.entries.items() if e["text"].startswith("Edit")}
            assert {slug: stored.after.entries[slug]["text"] for slug in edited} == edited
            assert current_snapshot(GAME) == stored.after
            assert list(current_snapshot(GAME).entries) == list(stored.after.entries)
        else:
            with suppress(RulesrefError):
                random_edit(chance, step)
        check_pack(current_snapshot(GAME).to_pack(GAME))
