import json

import pytest

from rulesref.library.models import Entry, Game, Variant, new_revision

pytestmark = pytest.mark.django_db

VOLCANO_RULE = "taluva:no-building-on-volcanoes"
FIRST_TILE = {"type": "place", "volcano": [0, 0], "direction": 0, "terrains": ["jungle", "lake"]}
ON_THE_VOLCANO = {
    "position": {"players": 2, "tiles": 24},
    "moves": [FIRST_TILE, {"type": "hut", "at": [0, 0]}],
}
BESIDE_OWN_HUT = {
    "position": {
        "hexes": [
            {"at": [0, 0], "terrain": "volcano", "level": 1},
            {"at": [1, 0], "terrain": "jungle", "level": 1, "building": {"kind": "hut", "owner": 0}},
            {"at": [1, -1], "terrain": "sand", "level": 1},
        ],
        "to_move": 0,
    },
    "move": {"type": "hut", "at": [1, -1]},
}


def ask(client, route, body, game="taluva"):
    response = client.post(f"/api/v1/games/{game}/{route}", body, content_type="application/json")
    assert response.status_code == 200, response.content
    return response.json()


def house_rules(**fields):
    Game.objects.filter(slug="taluva").update(revision=new_revision())
    return Variant.objects.create(id="taluva:ours", game_id="taluva", name="Ours", **fields)


def test_a_violation_quotes_the_stored_rule(client):
    verdict = ask(client, "replay/", ON_THE_VOLCANO)
    assert (verdict["verdict"], verdict["played"], verdict["position"]) == ("illegal", 1, None)
    [violation] = verdict["violations"]
    assert (violation["rule"]["id"], violation["where"]) == (VOLCANO_RULE, [[0, 0]])
    assert violation["rule"].pop("label") == "From a community source"
    assert violation["rule"].items() <= client.get(violation["rule"]["url"]).json().items()


def test_an_edit_changes_the_quotation_and_not_the_verdict(client):
    ask(client, "replay", ON_THE_VOLCANO)
    Entry.objects.filter(id=VOLCANO_RULE).update(text="Build wherever you like.")
    Game.objects.filter(slug="taluva").update(revision=new_revision())
    verdict = ask(client, "replay", ON_THE_VOLCANO)
    assert verdict["verdict"] == "illegal"
    assert verdict["violations"][0]["rule"]["text"] == "Build wherever you like."


def test_json_sent_as_curl_labels_it_is_read(client):
    form = "application/x-www-form-urlencoded"
    response = client.post("/api/v1/games/taluva/replay/", json.dumps(ON_THE_VOLCANO), content_type=form)
    assert response.json()["verdict"] == "illegal"


def test_house_rules_preset_options_and_a_request_can_override_them(client):
    [other] = ask(client, "validate/", BESIDE_OWN_HUT)["depends_on"]
    house_rules(options={other["option"]: other["value"]})
    verdict = ask(client, "validate/", {**BESIDE_OWN_HUT, "variant": "ours"})
    assert verdict["verdict"] == "legal"
    [back] = verdict["depends_on"]
    overridden = {**BESIDE_OWN_HUT, "variant": "ours", "options": {back["option"]: back["value"]}}
    assert ask(client, "validate/", overridden)["verdict"] == "illegal"


def test_house_rules_are_judged_as_the_variant_that_they_build_on(client):
    house_rules(based_on_id="taluva:placement-and-scoring")
    passing = {**ON_THE_VOLCANO, "moves": [FIRST_TILE, {"type": "pass"}]}
    assert ask(client, "replay/", passing)["verdict"] == "illegal"
    assert ask(client, "replay/", {**passing, "variant": "ours"})["verdict"] == "legal"


def test_a_verdict_says_when_house_rules_rewrote_the_rule_that_it_enforced(client):
    fields = {"game_id": "taluva", "kind": "rule", "title": "Lava huts", "variant": house_rules()}
    Entry.objects.create(id="taluva:lava-huts", **fields).replaces.add(VOLCANO_RULE)
    verdict = ask(client, "replay/", {**ON_THE_VOLCANO, "variant": "ours"})
    assert "“Lava huts” replaces" in verdict["summary"]
    assert "Lava huts" not in ask(client, "replay/", ON_THE_VOLCANO)["summary"]


def test_a_game_without_an_engine_says_so(client):
    Game.objects.create(slug="skat", name="Skat")
    response = client.post("/api/v1/games/skat/validate/", {}, content_type="application/json")
    assert response.status_code == 404
    assert "Skat has no referee" in response.json()["detail"]


def test_a_diagram_is_svg(client):
    response = client.post("/api/v1/games/taluva/diagram/", BESIDE_OWN_HUT, content_type="application/json")
    assert response["Content-Type"].startswith("image/svg+xml")
    assert response.content.startswith(b"<svg")


def test_a_race_turn_with_a_joker_bonus(client):
    position = {
        "board": {"length": 30, "jokers": {"7": 2}},
        "to_move": 0,
        "players": [{"bear": 4, "monkey": 6, "tiger": 9}, {"elephant": 5}],
        "podiums": {"tiger": [1]},
        "points": {"tiger": [10, 6, 3]},
    }
    move = {"roll": "bear-monkey-2", "steps": ["bear", "monkey", "tiger", "tiger"]}
    verdict = ask(client, "validate/", {"position": position, "move": move}, "dschungelrennen")
    assert verdict["position"]["players"][0].items() >= {"bear": 7, "monkey": 8, "tiger": 11}.items()
    assert all(effect["rule"]["text"] for effect in verdict["effects"])


def test_an_amazonia_payment_with_a_seed(client):
    seats = [{"play_area": ["leaf-1", "water-1", "currency-2"], "seeds": 1}, {}]
    move = {
        "type": "buy-nature-card",
        "items": [{"kind": "insect", "price": {"leaf": 2}}],
        "pay": {"tokens": ["leaf-1"], "seeds": 1},
    }
    body = {"position": {"players": 2, "to_move": 0, "seats": seats}, "move": move}
    assert ask(client, "validate/", body, "life-of-the-amazonia")["verdict"] == "legal"


def test_a_diagram_comes_as_plain_text_when_asked(client):
    path, accept = "/api/v1/games/taluva/diagram/", {"Accept": "text/plain"}
    response = client.post(path, BESIDE_OWN_HUT, content_type="application/json", headers=accept)
    assert (response["Content-Type"], response.content[:4]) == ("text/plain; charset=utf-8", b"<svg")
