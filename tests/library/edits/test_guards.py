"""No way of writing may take from an engine a rule that it cites."""

import pytest

from rulesref.engines.registry import engine_classes
from rulesref.library.errors import Conflict
from rulesref.library.models import Entry, Game
from tests.library.rulebooks import FIRST, load


@pytest.fixture(params=engine_classes())
def engine(request, db):
    return engine_classes()[request.param]


@pytest.fixture
def cited(engine):
    return Entry.objects.get(id=f"{engine.game}:{min(engine.cited_rules())}")


def test_a_cited_rule_can_be_edited_but_not_deleted(writer, cited):
    response = writer.delete(cited.api_path)
    assert response.status_code == 409
    assert f"{cited.id}, but the {cited.game_id} referee cites it" in response.json()["detail"]
    assert writer.patch(cited.api_path, {"title": "In our words"}).status_code == 200


def test_its_game_and_variants_cannot_be_deleted(writer, engine):
    for path in ["", *(f"variants/{variant}/" for variant in engine.variants)]:
        response = writer.delete(f"/api/v1/games/{engine.game}/{path}")
        assert (response.status_code, "referee" in response.json()["detail"]) == (409, True)


@pytest.mark.parametrize("options", [{}, {"overwrite": True}, {"dry_run": True}])
def test_an_import_cannot_remove_it(engine, options):
    revision = Game.objects.get(slug=engine.game).revision
    with pytest.raises(Conflict, match="referee cites"):
        load(FIRST, engine.game, **options)
    assert Game.objects.get(slug=engine.game).revision == revision


def test_the_admin_cannot_delete_it(admin_client, cited):
    changelist = f"/admin/library/{cited.kind.replace('-', '')}/"
    replies = [
        admin_client.get(f"{changelist}{cited.id}/delete/"),
        admin_client.post(f"{changelist}{cited.id}/delete/", {"post": "yes"}),
        admin_client.post(
            changelist, {"action": "delete_selected", "_selected_action": cited.id, "post": "yes"}
        ),
        admin_client.post(f"/admin/library/game/{cited.game_id}/delete/", {"post": "yes"}),
    ]
    assert {(reply.status_code, "referee cites" in reply.text) for reply in replies} == {(409, True)}
    assert Entry.objects.filter(id=cited.id).exists()


def test_house_rules_preset_only_options_that_the_engine_has(writer, engine):
    option, path = engine.options[0], f"/api/v1/games/{engine.game}/variants/"
    refused = writer.post(path, {"name": "Ours", "options": {option.name: "anything"}})
    assert refused.json()["errors"][0]["pointer"] == f"/options/{option.name}"
    assert writer.post(path, {"name": "Ours", "options": {option.name: option.default}}).status_code == 201
