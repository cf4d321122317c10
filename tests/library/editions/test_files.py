"""Importing and exporting, by command and by route, and the commands for tokens and shipped packs."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from rulesref.library.editions.importing import export_game, import_file
from rulesref.library.edits import commit, editing
from rulesref.library.edits.rows import current_snapshot
from rulesref.library.models import Edition, Entry, Game, Token
from rulesref.library.tokens import find_token
from rulesref.packs.export import FORMATS
from rulesref.packs.shipped import shipped_folders
from tests.library.rulebooks import FIRST, GAME, as_csv, load, numbers

pytestmark = pytest.mark.django_db

HARBOUR = f"/api/v1/games/{GAME}/"


def upload(client, content, **fields):
    body = {"file": SimpleUploadedFile("rules.csv", content), **fields}
    return client.post(f"{HARBOUR}import/", body, format="multipart")


@pytest.mark.long
@pytest.mark.parametrize("format", ["yaml", "json"])
@pytest.mark.parametrize("game", shipped_folders())
def test_an_edited_game_survives_export_and_import(game, format):
    first = Entry.objects.filter(game=game).first().slug
    editing.create_variant(game, "ours", {"name": "Ours"}, author="")
    house = {"number": "1.10", "text": " =no\r\n", "variant": "ours", "replaces": [first], "parent": first}
    editing.create_entry(game, None, house, author="")
    import_file(export_game(game, format).encode(), f"export.{format}", game="copy")
    assert not commit.differ(current_snapshot("copy"), current_snapshot(game))


@pytest.mark.parametrize("format", FORMATS)
def test_the_export_route_and_command_agree(harbour, reader, command, format):
    response = reader.get(f"{HARBOUR}export/", {"format": format})
    assert response.content.decode() == command("export", GAME, "--format", format)
    assert "five coins" in response.text
    assert f'filename="{GAME}.{format}"' in response["Content-Disposition"]


def test_a_bad_export_names_its_cause(harbour, reader):
    assert "Did you mean 'yaml'" in reader.get(f"{HARBOUR}export/?format=yml").json()["detail"]
    assert reader.get("/api/v1/games/none/export/").status_code == 404


def test_an_upload_is_previewed_stored_and_then_nothing_new(writer):
    assert upload(writer, as_csv(FIRST), dry_run=True).json()["changes"]["counts"]["added"] == len(FIRST)
    assert writer.get(HARBOUR).status_code == 404
    assert [upload(writer, as_csv(FIRST), name="Old Harbour").status_code for _ in range(2)] == [201, 200]
    assert writer.get(HARBOUR).json()["name"] == "Old Harbour"


def test_a_bad_upload_names_its_cause(writer):
    errors = upload(writer, as_csv([*FIRST, FIRST[1]])).json()["errors"]
    assert (errors[0]["pointer"], "Duplicate" in errors[0]["detail"]) == ("/file", True)
    assert "empty" in upload(writer, b"").json()["detail"]
    assert "multipart" in writer.post(f"{HARBOUR}import/", {}).json()["detail"]


def test_a_failure_halfway_leaves_the_old_edition(harbour, monkeypatch):
    before = current_snapshot(GAME)
    monkeypatch.setattr(commit, "batches", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        load(FIRST[:3])
    assert (current_snapshot(GAME), Edition.objects.filter(game=GAME).count()) == (before, 1)


def test_the_import_command(command, tmp_path):
    path = tmp_path / "rules.csv"
    path.write_bytes(as_csv(FIRST))
    assert "1.2 The youngest player" in command("import", path, "--game", GAME, "--dry-run")
    assert numbers() == []
    assert "8 rules" in command("import", path, "--game", GAME, "--name", "Old Harbour")
    assert Game.objects.get(slug=GAME).name == "Old Harbour"
    with pytest.raises(CommandError, match="Try 'my-game'"):
        command("import", path, "--game", "My Game")
    with pytest.raises(CommandError, match="Cannot read"):
        command("import", tmp_path / "absent.csv", "--game", GAME)


def test_a_token_is_printed_alone_stored_hashed_listed_and_revoked(command):
    (secret,) = command("token", "club").split()
    assert secret not in str(list(Token.objects.values()))
    assert find_token(secret).name == "club"
    command("token", "--revoke", "club")
    assert find_token(secret) is None
    assert "revoked" in command("token", "--list")
    with pytest.raises(CommandError, match="Unknown live token"):
        command("token", "--revoke", "club")


def test_load_packs_lists_edits_and_undoes_them_only_when_told(command):
    entry = Entry.objects.first()
    editing.update_entry(entry.game_id, entry.slug, {"text": "Ours."}, author="")
    assert f"{entry.slug}: Kept the edited text" in command("load_packs", entry.game_id)
    command("load_packs", entry.game_id, "--overwrite")
    assert Entry.objects.get(id=entry.id).text == entry.text


def test_a_pack_s_folder_is_imported_whole(command):
    command("import", shipped_folders()["taluva"], "--game", "copy")
    assert current_snapshot("copy").entries == current_snapshot("taluva").entries
