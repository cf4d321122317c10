"""No import does lasting harm, and a purge leaves nothing."""

import io
import random
from contextlib import nullcontext

import pytest
from django.core.management import CommandError

from rulesref.library.editions.importing import export_game
from rulesref.library.editions.rollback import roll_back
from rulesref.library.edits import editing
from rulesref.library.edits.rows import current_snapshot
from rulesref.library.errors import Conflict
from rulesref.library.maintenance.setup import load_shipped_pack
from rulesref.library.models import Document, Edition, Entry, Game, Token, Version
from rulesref.library.tokens import create_guest_link, create_token, find_token
from rulesref.packs.checks import check_pack
from tests.library.rulebooks import FIRST, GAME, add, as_csv, changed, load, numbers, rule

WRONG = [("1.1", "", "Shuffle the deck."), ("2.1", "", "Deal seven cards."), ("2.9", "", "Aces are high.")]


def export():
    return export_game(GAME, "yaml")


@pytest.fixture
def club(harbour):
    """The game as a club has it: with a FAQ, house rules, an edit and an addition."""
    add("question,answer,see\nHow many coins?,Five.,1.1", document="FAQ")
    editing.create_variant(GAME, "club", {"name": "Club"}, author="")
    house = {"text": "The host starts.", "variant": "club", "replaces": [rule("1.2").slug], "parent": "setup"}
    editing.create_entry(GAME, "host", house, author="")
    editing.create_entry(
        GAME, "fog", {"text": "Fog halts all.", "number": "2.9", "parent": "sailing"}, author=""
    )
    editing.update_entry(GAME, rule("2.1").slug, {"text": "Go as far as the wind blows."}, author="")
    return export()


def test_a_wrong_import_and_its_rollback_leave_the_export_unchanged(club, writer):
    add(as_csv(WRONG).decode(), "poker.csv")
    wrong = export()
    assert "rollback undoes" in writer.post(f"/api/v1/games/{GAME}/rollback/").json()["summary"]
    assert export() == club
    for expected in (wrong, club):
        roll_back(GAME)
        assert export() == expected
    report = load(changed(FIRST, {"3.1": "Sell one crate for three coins at any market."}))
    assert (report.changes.summary(), len(report.notes)) == ("1 reworded", 1)


def test_the_right_file_after_a_wrong_one_mends_the_links_and_doubles_nothing(club):
    before = current_snapshot(GAME)
    add(as_csv(WRONG).decode(), "poker.csv")
    load(FIRST)
    assert current_snapshot(GAME) == before


def test_edits_made_since_the_import_stay(club):
    load(changed(FIRST, {"1.1": "Each player takes six coins from the bank.", "3.1": None}))
    editing.update_entry(GAME, rule("1.1").slug, {"title": "Money"}, author="")
    editing.create_entry(GAME, "late", {"text": "Late players row."}, author="")
    roll_back(GAME)
    assert (rule("1.1").title, rule("1.1").text, rule("1.1").printed["text"]) == ("Money", *[FIRST[1][2]] * 2)
    assert ("3.1" in numbers(), Entry.objects.filter(id=f"{GAME}:late").exists()) == (True, True)


def test_the_first_import_can_be_undone_and_a_private_game_stays_private(harbour):
    load(FIRST[:-1], private=True)
    roll_back(GAME)
    assert Game.objects.get(slug=GAME).private
    assert roll_back(GAME, to=0).game_removed
    roll_back(GAME)
    assert (Game.objects.get(slug=GAME).private, len(numbers())) == (True, len(FIRST))


def test_a_shipped_pack_is_no_import(db):
    with pytest.raises(Conflict, match="no import"):
        roll_back("taluva")
    add("question,answer\nWho hosts?,The winner.", game="taluva")
    assert roll_back("taluva").changes.summary() == "1 removed"
    assert load_shipped_pack("taluva").edition is None


@pytest.mark.long
@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
def test_any_import_is_undone_exactly(club, seed):
    chance, exports = random.Random(seed), {}
    for step in range(5):
        last = Edition.objects.filter(game=GAME).last().number
        exports[last] = export()
        rows = {row[0]: row for row in chance.sample([*FIRST, *WRONG], 6)}.values()
        where = chance.choice([{}, {"document": "FAQ"}, {"variant": "pirates"}, {"overwrite": True}])
        if not add(as_csv(rows).decode(), f"{step}.csv", **where).edition:
            continue
        check_pack(current_snapshot(GAME).to_pack(GAME))
        for expected in (exports[last], export()):
            roll_back(GAME)
            assert export() == expected
    roll_back(GAME, to=min(exports))
    assert export() == club


@pytest.mark.parametrize(("typed", "count"), [("y\n", 3), ("a\nPoker\n", 11), ("\n", 8), ("", 8)])
def test_a_terminal_asks_before_most_of_a_document_goes(
    harbour, command, tmp_path, monkeypatch, typed, count
):
    monkeypatch.setattr("rulesref.management.commands.import.in_terminal", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    (tmp_path / "poker.csv").write_bytes(as_csv(WRONG))
    with pytest.raises(CommandError, match="Nothing was changed") if count == 8 else nullcontext():
        assert "1.2 The youngest player" in command("import", tmp_path / "poker.csv", "--game", GAME)
    assert len(numbers()) == count


def test_a_script_goes_ahead_with_a_warning_that_names_rollback(harbour, command, tmp_path):
    (tmp_path / "poker.csv").write_bytes(as_csv(WRONG))
    errors = io.StringIO()
    command("import", tmp_path / "poker.csv", "--game", GAME, stderr=errors)
    assert f"`rulesref rollback {GAME}`" in errors.getvalue()
    assert "Would undo edition 2 (poker.csv)" in command("rollback", GAME, "--dry-run")
    assert len(numbers()) == len(WRONG)
    command("rollback", GAME)
    assert len(numbers()) == len(FIRST)


@pytest.mark.parametrize("deleted", [False, True])
def test_a_purge_leaves_nothing(club, command, reader, deleted):
    guest, token = create_guest_link(GAME, "Lid").guest_secret, create_token("two", games=[GAME, "taluva"])
    if deleted:
        editing.delete_game(GAME, author="")
    with pytest.raises(CommandError, match="--yes"):
        command("purge", GAME)
    command("purge", GAME, "--yes")
    assert not any(model.objects.filter(game=GAME).exists() for model in (Entry, Document, Edition, Version))
    assert (find_token(guest), find_token(token).games, Token.objects.count()) == (None, ["taluva"], 1)
    assert reader.get(f"/api/v1/rules/{GAME}:setup/").status_code == 404
    with pytest.raises(CommandError, match="Unknown game"):
        command("purge", GAME, "--yes")


def test_a_ruling_on_the_undone_wording_is_outdated(harbour):
    load(changed(FIRST, {"1.1": "Each player takes six coins from the bank."}))
    ruling = {"kind": "clarification", "title": "How many?", "text": "Six.", "links": [rule("1.1").slug]}
    editing.create_entry(GAME, "six", ruling, author="")
    for is_outdated in (True, False):
        roll_back(GAME)
        assert bool(Entry.objects.get(id=f"{GAME}:six").outdated) == is_outdated


def test_a_limited_token_learns_of_no_private_game_from_a_rollback(harbour, reader):
    editing.update_game(GAME, {"private": True}, author="")
    reader.credentials(HTTP_AUTHORIZATION=f"Bearer {create_token('one', games=['harbor'])}")
    refused = reader.post("/api/v1/games/harbor/rollback/")
    assert (refused.status_code, GAME in refused.text) == (404, False)
