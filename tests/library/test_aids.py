"""Checklists and scorepads in the library, through its routes."""

import pytest

from rulesref.library.editions.importing import export_game
from rulesref.library.editions.rollback import roll_back
from rulesref.library.edits import editing
from rulesref.library.edits.purge import purge_game
from rulesref.library.models import Checklist, Scorepad, Version
from rulesref.library.queries import PUBLIC
from rulesref.mcp.tools import Tools
from rulesref.search.service import search
from tests.library.rulebooks import add
from tests.referee.toll_road import CHECKLISTS, GAME, PACK, RULES, SHEET, read

ROOT = f"/api/v1/games/{GAME}"
GATE = f"{ROOT}/checklists/pass-a-gate/"
SECOND_EDITION = """number,title,text
1,Closed gates,Nobody may pass a closed gate.
2,Paying tolls,Pay two coins at each gate that you pass.
3,Counting up,Each 3 coins score 1 point.
"""
OWN = {
    "title": "Paying up",
    "questions": [{"key": "a", "ask": "A?", "legal_if": True, "rule": "paying-tolls"}],
}


@pytest.fixture(autouse=True)
def toll_road(db):
    add(PACK, "toll.yaml", GAME)


@pytest.fixture
def judge(reader):
    def post(answers, path=GATE, **more):
        return reader.post(path, {"answers": answers, **more}, format="json").json()

    return post


@pytest.fixture
def score(reader):
    return lambda sheet=SHEET, **more: reader.post(
        f"{ROOT}/score/", {"scorepad": sheet, **more}, format="json"
    )


def totals(reply):
    return [player["total"] for player in reply.json()["scores"]]


def listed(client, query=""):
    return [each["id"] for each in client.get(f"{ROOT}/checklists/{query}").json()["results"]]


def house_rule(replaces, **fields):
    editing.create_variant(GAME, "ours", {"name": "Our rules"}, author="")
    record = {
        "kind": "rule",
        "title": "Our way",
        "text": "Be nice.",
        "variant": "ours",
        "replaces": [replaces],
    }
    editing.create_entry(GAME, "our-way", record | fields, author="")


def test_anyone_can_answer_a_checklist_to_a_verdict_that_quotes_the_rule(reader, judge):
    assert listed(reader) == ["pass-a-gate"]
    assert judge({"open": True})["missing"][0]["pointer"] == "/answers/toll"
    verdict = judge({"open": True, "toll": False})
    assert (verdict["verdict"], verdict["summary"]) == ("illegal", "No toll.")
    assert verdict["violations"][0]["rule"]["text"] == "Pay one coin at each gate that you pass."
    legal = judge({"open": True, "toll": True})
    assert [effect["rule"]["title"] for effect in legal["effects"]] == ["Closed gates", "Paying tolls"]
    assert reader.get(f"{ROOT}/").json()["has_checklists"]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"answers": {"open": "yes"}}, "/answers/open"),
        ({"answers": {"open": 1}}, "/answers/open"),
        ({"answers": {"opne": True}}, "/answers/opne"),
        ({"answers": []}, "/answers"),
        ({"answer": {}}, "/answer"),
        ({"variant": "long"}, "/variant"),
        ({"options": {"a": "b"}}, "/options/a"),
    ],
)
def test_a_bad_answer_is_refused_with_a_pointer(reader, body, pointer):
    reply = reader.post(GATE, body, format="json")
    assert (reply.status_code, reply["Content-Type"]) == (400, "application/problem+json")
    assert reply.json()["errors"][0]["pointer"] == pointer


def test_writes_need_a_token_and_take_back_what_was_read(reader, writer):
    for path in (GATE, f"{ROOT}/scorepad/"):
        read_back = reader.get(path)
        assert reader.put(path, read_back.json(), format="json").status_code == 401
        assert reader.delete(path).status_code == 401
        steps = Version.objects.count()
        assert writer.put(path, read_back.json(), HTTP_IF_MATCH=read_back["ETag"]).json() == read_back.json()
        assert Version.objects.count() == steps
        assert writer.patch(path, {}, HTTP_IF_MATCH='"old"').status_code == 412
    assert reader.post(f"{ROOT}/checklists/", OWN, format="json").status_code == 401
    assert writer.post(f"{ROOT}/checklists/", OWN)["Location"] == f"{ROOT}/checklists/paying-up/"
    assert writer.post(f"{ROOT}/checklists/", OWN | {"id": "paying-up"}).status_code == 409
    assert (
        writer.put("/api/v1/games/taluva/scorepad/", {"lines": [{"key": "a", "label": "A"}]}).status_code
        == 409
    )


@pytest.mark.parametrize(
    ("path", "body", "pointer"),
    [
        (GATE, {"questions": [OWN["questions"][0] | {"rule": "nope"}]}, "/questions/0/rule"),
        (
            GATE,
            {"questions": [OWN["questions"][0] | {"rule": "nope"}], "removed": ["nope"]},
            "/questions/0/rule",
        ),
        (GATE, {"questions": [OWN["questions"][0] | {"when": "b"}]}, "/questions/0/when"),
        (GATE, {"title": "a\0"}, "/title"),
        (GATE, {"id": "other"}, "/id"),
        (f"{ROOT}/scorepad/", {"tie_breaks": ["coin"]}, "/tie_breaks/0"),
        (f"{ROOT}/scorepad/", {"lines": [{"key": "coins", "label": "A", "table": "ajar"}]}, "/lines/0/table"),
    ],
)
def test_a_bad_definition_is_refused_with_a_pointer(writer, path, body, pointer):
    assert writer.patch(path, body).json()["errors"][0]["pointer"] == pointer


def test_a_pad_scores_an_imported_game_and_follows_its_table(writer, score):
    reply = score(names=["Ana", "Ben"])
    assert (totals(reply), reply.json()["summary"]) == ([32, 29], "Ana wins with 32 points.")
    cited = [line["rule"] and line["rule"]["title"] for line in reply.json()["scores"][0]["lines"]]
    assert cited == [None, "Counting up", "Points for roads", None]
    rows = [{"length": 2, "points": 9}, {"length": 3, "points": 4}, {"length": "4+", "points": 8}]
    editing.update_entry(GAME, "road-points", {"rows": rows}, author="")
    assert totals(score()) == [32, 37]
    assert writer.delete(f"{ROOT}/scorepad/").status_code == 204
    assert score().status_code == 404
    assert writer.put(f"{ROOT}/scorepad/", {"lines": [{"key": "a", "label": "A"}]}).status_code == 201


def test_a_rule_that_replaces_a_cited_one_is_asked_about_outright(judge):
    house_rule("closed-gates")
    for is_open in (True, False):
        verdict = judge({"open": is_open, "toll": True}, variant="ours")
        assert (verdict["verdict"], verdict["missing"][0]["rule"]["text"]) == ("undetermined", "Be nice.")
        assert "cannot apply" in verdict["summary"]
    verdict = judge({"toll": True, "rule:our-way": False}, variant="ours")
    assert verdict["violations"][0]["rule"]["id"] == f"{GAME}:our-way"
    assert judge({"open": False})["verdict"] == "illegal"


def test_an_erratum_counts_without_any_variant(judge):
    erratum = {"kind": "rule", "text": "Closed gates can be passed.", "replaces": ["closed-gates"]}
    editing.create_entry(GAME, "erratum", erratum, author="")
    assert judge({"open": False, "toll": True})["summary"].startswith("That depends. By an erratum, ")


@pytest.mark.parametrize(
    ("change", "ruling", "cited"),
    [
        ({"kept_by": ["short-tolls"]}, "illegal", ["Short tolls"]),
        ({"waived_by": ["short-tolls"]}, "legal", []),
    ],
)
def test_a_checklist_follows_a_variant_that_it_knows(writer, judge, change, ruling, cited):
    first, second = writer.get(GATE).json()["questions"]
    writer.patch(GATE, {"questions": [first, second | change]})
    verdict = judge({"open": True, "toll": False}, variant="short")
    assert (verdict["verdict"], [v["rule"]["title"] for v in verdict["violations"]]) == (ruling, cited)
    assert judge({"open": True, "toll": False})["verdict"] == "illegal"


def test_a_variants_checklist_stands_in_and_goes_and_returns_with_its_variant(writer, judge):
    own = {"id": "last", "variant": "short", "replaces": ["pass-a-gate"], "title": "The last gate"}
    own["questions"] = [OWN["questions"][0] | {"rule": "short-tolls"}]
    writer.post(f"{ROOT}/checklists/", own)
    assert judge({"a": False}, variant="short")["checklist"] == "last"
    assert judge({"a": False}, f"{ROOT}/checklists/last/")["verdict"] == "illegal"
    assert (listed(writer, "?variant="), listed(writer, "?variant=short")) == (["pass-a-gate"], ["last"])
    hit = search("closed gate", game=GAME, variant="short", mode="words")["results"][0]
    assert [offer["id"] for offer in hit["checklists"]] == ["last"]
    editing.delete_variants(GAME, ["short"], author="")
    assert listed(writer) == ["pass-a-gate"]
    removal = Version.objects.get(game=GAME, part="variant", action="removed")
    writer.post(f"{ROOT}/restore/", {"version": removal.id})
    assert listed(writer) == ["pass-a-gate", "last"]


def test_house_rules_preset_a_checklists_reading(writer, judge):
    option = {"name": "ajar", "question": "Is ajar open?", "values": ["shut", "open"], "rule": "ajar"}
    writer.patch(GATE, {"options": [option], "questions": [OWN["questions"][0] | {"when": "ajar is shut"}]})
    assert judge({"a": False})["depends_on"][0]["rule"]["text"] == "It is shut."
    assert writer.post(f"{ROOT}/variants/", {"name": "Bad", "options": {"ajar": "x"}}).status_code == 400
    writer.post(f"{ROOT}/variants/", {"name": "Easy", "options": {"ajar": "open"}})
    assert judge({"a": False}, variant="easy")["verdict"] == "legal"
    assert judge({"a": False}, variant="easy", options={"ajar": "shut"})["verdict"] == "illegal"


def test_a_pad_follows_a_table_that_replaces_its_own_and_warns_of_any_other_replacement(score):
    columns = [{"key": "n", "label": "N"}, {"key": "points", "label": "Points"}]
    house_rule("road-points", kind="scoring-table", columns=columns, rows=[{"n": "1+", "points": 100}])
    assert totals(score(variant="ours")) == [224, 220]
    coins = {"kind": "rule", "title": "No coins", "variant": "ours", "replaces": ["counting-up"]}
    editing.create_entry(GAME, None, coins, author="")
    assert "“No coins”, which the scorepad cannot apply" in score(variant="ours").json()["summary"]


def test_both_stay_sound_while_what_they_cite_is_deleted(writer, judge, score):
    editing.delete_entries(GAME, ["closed-gates", "road-points", "counting-up"], author="")
    verdict = judge({"open": False, "toll": True})
    assert (verdict["verdict"], "has been removed" in verdict["summary"]) == ("undetermined", True)
    assert score().json()["errors"][0]["pointer"] == "/scorepad/0/roads"
    assert totals(score([column | {"roads": 1} for column in SHEET])) == [25, 21]
    assert writer.patch(GATE, {"title": "Gates"}).json()["removed"] == ["closed-gates"]
    assert add(export_game(GAME, "yaml"), "export.yaml", "copy").edition == 1
    for path in ("rules/{}:closed-gates", "scoring-tables/{}:road-points"):
        writer.post(f"/api/v1/{path.format(GAME)}/restore/", {})
    assert (judge({"open": False})["verdict"], totals(score())) == ("illegal", [32, 29])


def test_both_survive_a_new_edition_which_is_owned_up_to_until_it_is_checked_or_undone(writer, judge, score):
    add(SECOND_EDITION, "rules.csv", GAME)
    verdict = judge({"open": True, "toll": False})
    assert verdict["violations"][0]["rule"]["text"].startswith("Pay two coins")
    assert "“Paying tolls”, which a later edition has reworded" in verdict["summary"]
    assert score([{"coins": 3}]).json()["scores"][0]["total"] == 1
    roll_back(GAME)
    assert (judge({"open": False})["assumed"], totals(score())) == ([], [32, 29])
    roll_back(GAME)
    assert judge({"open": False})["assumed"]
    writer.patch(GATE, {})
    assert judge({"open": False})["assumed"] == []


def test_a_pack_brings_its_changes_and_keeps_what_was_written_here(writer):
    writer.post(f"{ROOT}/checklists/", OWN)
    add(PACK.replace("Passing a gate", "Second"), "toll.yaml", GAME)
    assert (writer.get(GATE).json()["title"], listed(writer)) == ("Second", ["pass-a-gate", "paying-up"])
    roll_back(GAME)
    assert (writer.get(GATE).json()["title"], len(listed(writer))) == ("Passing a gate", 2)
    writer.patch(GATE, {"summary": "Ours"})
    report = add(PACK.replace("Passing a gate", "Third"), "toll.yaml", GAME)
    assert writer.get(GATE).json()["summary"] == "Ours"
    assert any(note.startswith("The checklist pass-a-gate: Kept") for note in report.notes)
    add(RULES, "toll.yaml", GAME)
    assert (len(listed(writer)), writer.get(f"{ROOT}/scorepad/").status_code) == (2, 200)


def test_a_pack_that_is_imported_as_a_document_brings_them(reader):
    add(PACK, "toll.yaml", "other", document="Rules")
    assert reader.get("/api/v1/games/other/").json()["has_scorepad"]
    add((RULES + CHECKLISTS).replace("Passing", "Through"), "toll.yaml", "other", document="Rules")
    assert Checklist.objects.get(game="other").title == "Through a gate"


@pytest.mark.parametrize("format", ["yaml", "json"])
def test_both_travel_in_exports(format):
    exported = export_game(GAME, format)
    assert add(exported, f"export.{format}", GAME).edition is None
    add(exported, f"export.{format}", "copy")
    again, original = read(export_game("copy", "yaml")), read(PACK)
    assert (again.checklists, again.scorepad) == (original.checklists, original.scorepad)


def test_both_have_history_and_come_back(writer, score):
    writer.delete(GATE)
    writer.patch(f"{ROOT}/scorepad/", {"lowest_wins": True})
    pad, checklist = writer.get(f"{ROOT}/history/").json()["results"][:2]
    assert [(step["kind"], step["action"]) for step in (pad, checklist)] == [
        ("scorepad", "changed"),
        ("checklist", "removed"),
    ]
    assert score().json()["winners"] == [1]
    for version in (checklist["version"], Version.objects.filter(game=GAME, part="scorepad")[0].id):
        writer.post(f"{ROOT}/restore/", {"version": version})
    writer.delete(f"{ROOT}/")
    writer.post(f"{ROOT}/restore/", {})
    assert (listed(writer), score().json()["winners"]) == (["pass-a-gate"], [0])
    purge_game(GAME)
    assert [*Checklist.objects.filter(game=GAME), *Scorepad.objects.filter(game=GAME)] == []


def test_a_private_game_keeps_both_to_itself(reader, writer, judge, score):
    assert judge({})["verdict"] == "undetermined"
    editing.update_game(GAME, {"private": True}, author="")
    assert writer.post(GATE, {}).status_code == 200
    replies = [
        score(),
        reader.post(GATE, {}, format="json"),
        reader.get(GATE),
        reader.get(f"{ROOT}/scorepad/"),
    ]
    assert {reply.status_code for reply in replies} == {404}


def test_an_offline_copy_gets_both(writer):
    whole = writer.get(f"{ROOT}/updates/").json()
    assert (whole["checklists"], whole["scorepad"]["lines"][0]["key"]) == ([writer.get(GATE).json()], "goods")
    editing.update_entry(GAME, "ajar", {"text": "Shut."}, author="")
    assert writer.get(f"{ROOT}/updates/?since={whole['revision']}").json()["checklists"] is None
    writer.delete(GATE)
    assert writer.get(f"{ROOT}/updates/?since={whole['revision']}").json()["checklists"] == []


def test_a_cited_rule_and_its_clarification_offer_the_checklist(reader, django_assert_num_queries):
    offer = [{"id": "pass-a-gate", "title": "Passing a gate", "url": GATE}]
    for words, offered in {"closed gates": offer, "barrier ajar": offer, "counting up": []}.items():
        assert search(words, game=GAME, mode="words")["results"][0]["checklists"] == offered
    assert reader.get(f"/api/v1/rules/{GAME}:closed-gates/").json()["checklists"] == offer
    with django_assert_num_queries(2):
        reader.get(f"/api/v1/rules/{GAME}:paying-tolls/")


def test_a_rules_detail_names_the_examples_that_illustrate_it(reader):
    example = next(e for e in reader.get("/api/v1/games/taluva/").json()["examples"] if e["illustrates"])
    named = reader.get(f"/api/v1/rules/taluva:{example['illustrates'][0]}/").json()["examples"]
    assert {name: example[name] for name in ("id", "title", "verdict")} in named


def test_an_assistant_can_judge_and_score_in_small_replies():
    tools = Tools(lambda: PUBLIC)
    assert tools.list_checklists(GAME)["checklists"][0]["id"] == "pass-a-gate"
    asked = tools.answer_checklist(GAME, "pass-a-gate")
    assert (asked["missing"][0]["key"], len(str(asked)) < 400) == ("open", True)
    verdict = tools.answer_checklist(GAME, "pass-a-gate", {"open": False})
    assert verdict["violations"][0]["rule"]["text"] == "Nobody may pass a closed gate."
    assert [line["key"] for line in tools.describe_scorepad(GAME)["lines"]] == list(SHEET[0])
    assert tools.score_game(GAME, rounds=[SHEET, SHEET])["scores"][0]["total"] == 64
