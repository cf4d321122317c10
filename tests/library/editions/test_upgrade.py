"""What an earlier release stored gains the fields that came later."""

import zlib
from importlib import import_module
from types import SimpleNamespace

import orjson
import pytest
from django.apps import apps
from django.db import connection

from rulesref.library.editions.diff import changes
from rulesref.library.editions.importing import export_game
from rulesref.library.editions.rollback import roll_back
from rulesref.library.edits import editing
from rulesref.library.edits.restore import restore
from rulesref.library.models import Document, Edition, Entry, Game, Variant, Version
from rulesref.library.snapshot import FORMAT, Snapshot
from rulesref.problems import RulesrefError
from tests import servers
from tests.library.rulebooks import FIRST, GAME, add, as_csv, changed, rule
from tests.releases.frozen import HERE, read

FIRST_FIELDS = {
    *("kind", "number", "title", "text", "authority", "source", "page", "columns", "rows", "aliases"),
    *("variant", "parent", "links", "replaces"),
}


def as_first_released(record):
    return {name: value for name, value in record.items() if name in FIRST_FIELDS}


def migrate_again():
    """Take the game back to what the first release stored, and fill it in as an upgrade does."""
    Game.objects.exclude(slug=GAME).delete()
    Document.objects.all().delete()
    Variant.objects.update(kind="")
    Entry.objects.update(printed={}, outdated={})
    for edition in Edition.objects.filter(game=GAME):
        content = Snapshot.of_bytes(edition.content)
        entries = {slug: as_first_released(record) for slug, record in content.entries.items()}
        stored = orjson.dumps({"game": content.game, "variants": content.variants, "entries": entries})
        Edition.objects.filter(id=edition.id).update(
            content=zlib.compress(stored), documents=[], previous=b""
        )
    for version in Version.objects.filter(game=GAME, part="entry"):
        Version.objects.filter(id=version.id).update(content=as_first_released(version.content))
    fill = import_module("rulesref.library.migrations.0003_fill_documents").fill
    fill(apps, SimpleNamespace(connection=connection))


def test_the_migration_finds_what_today_s_code_would_have_stored(harbour):
    add("question,answer,see\nHow many coins?,Five.,1.1\nWho starts?,The youngest.,1.2")
    editing.create_variant(GAME, "club", {"name": "Club"}, author="")
    editing.update_entry(GAME, rule("2.1").slug, {"text": "A ship moves four spaces."}, author="")
    add(as_csv(changed(FIRST, {"1.1": "Each player takes six coins from the bank."})).decode(), "second.csv")
    export = export_game(GAME, "yaml")
    assert all(fact in export for fact in ("outdated:", "printed:", "house-rules"))
    migrate_again()
    assert export_game(GAME, "yaml").replace("slug: secondcsv", "slug: rulescsv") == export
    assert [edition.documents for edition in Edition.objects.filter(game=GAME)] == [
        ["secondcsv"],
        ["sheetcsv"],
        ["secondcsv"],
    ]


def test_old_editions_and_versions_work_with_today_s_fields(harbour):
    add(as_csv(changed(FIRST, {"1.1": "Each player takes six coins from the bank."})).decode(), "second.csv")
    migrate_again()
    assert changes(GAME, "1", "current").summary() == "1 reworded"
    roll_back(GAME)
    assert (rule("1.1").text, Document.objects.get().name) == (FIRST[1][2], "rules.csv")
    assert add(as_csv(FIRST[:-1]).decode(), "third.csv").changes.summary() == "1 removed"
    editing.update_entry(GAME, "setup", {"title": "Start", "asked": ["how to begin"]}, author="")
    restore(Version.objects.filter(game=GAME, slug="setup").first(), author="")
    assert (rule("1").title, rule("1").asked) == ("Setup", ["how to begin"])


def test_an_edition_in_a_later_format_is_refused():
    with pytest.raises(RulesrefError, match="later release"):
        Snapshot.of_bytes(zlib.compress(orjson.dumps({"format": FORMAT + 1})))


def test_the_released_library_can_be_rolled_back_and_purged(tmp_path):
    (tmp_path / "library.sqlite3").write_bytes(read(HERE / "0.1.0", "library.sqlite3"))
    env = servers.environment(tmp_path, RULESREF_MODEL="off")
    assert "1 reworded" in servers.run(env, "rollback", "pebbles").stdout
    assert "Heap 21 pebbles" in servers.run(env, "export", "pebbles").stdout
    servers.run(env, "purge", "pebbles", "--yes")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [
        path.name for path in files if b"pebble" in (path.name.encode() + path.read_bytes()).lower()
    ] == []
