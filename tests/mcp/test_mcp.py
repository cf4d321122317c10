"""`rulesref mcp` through the SDK's own client."""

import json
from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal
from jsonschema import validate
from mcp import Client, StdioServerParameters

from tests.samples import GAME, ILLEGAL, POSITION, RULE_ID
from tests.servers import RULESREF, data_folder, environment

FIRST_TILE = {"type": "place", "volcano": [0, 0], "direction": 0, "terrains": ["jungle", "lake"]}


class Assistant:
    def __init__(self, portal, client):
        self.tools = portal.call(client.list_tools).tools
        self.call = partial(portal.call, client.call_tool)

    def ask(self, tool, **arguments):
        result = self.call(tool, arguments)
        assert not result.is_error, result.content
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content


@pytest.fixture(scope="module")
def assistant(tmp_path_factory):
    env = environment(data_folder(tmp_path_factory.mktemp("mcp")))
    client = Client(StdioServerParameters(command=str(RULESREF), args=["mcp"], env=env))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client):
        yield Assistant(portal, client)


def test_every_tool_is_described_and_changes_nothing(assistant):
    assert {"search_rules", "get_rule", "validate_move", "score_game"} <= {
        tool.name for tool in assistant.tools
    }
    assert all(tool.description and tool.annotations.read_only_hint for tool in assistant.tools)


def test_a_search_leads_to_a_rule_with_its_source(assistant):
    hits = assistant.ask("search_rules", query="can I bury a temple", game="taluva")["results"]
    [hit] = [hit for hit in hits if hit["id"] == RULE_ID]
    rule = assistant.ask("get_rule", id=RULE_ID)
    assert (rule["text"], rule["authority"]) == (hit["text"], "community")
    assert rule["source"]


def test_default_replies_are_small_and_the_rest_comes_on_request(assistant):
    for game in assistant.ask("list_games")["games"]:
        short, full = (
            assistant.ask("describe_referee", game=game["slug"], full=full) for full in (False, True)
        )
        assert len(json.dumps(short)) < min(10_000, len(json.dumps(full)) / 1.5)
        for name in short["schema"]["$defs"]:
            part = assistant.ask("describe_referee", game=game["slug"], part=name)
            assert part["schema"] == full["schema"]["$defs"][name]
    table = {"game": "taluva", "position": {}, "given": {"tile": ["jungle", "lake"]}}
    table["position"] = assistant.ask("validate_move", game="taluva", position={}, move=FIRST_TILE)[
        "position"
    ]
    table["position"]["phase"] = "place"
    short, full = (assistant.ask("legal_moves", **table, full=full) for full in (False, True))
    assert short["moves"] == full["moves"][:25]
    assert short["left_out"] == len(full["moves"]) - 25 > 0


def test_an_assistant_can_learn_each_referee_from_its_description(assistant):
    games = [game["slug"] for game in assistant.ask("list_games")["games"] if game["referee"]]
    assert GAME in games
    for game in games:
        described = assistant.ask("describe_referee", game=game)
        example = described["examples"][0]
        request = {name: example[name] for name in ("position", "move", "variant", "options")}
        validate(request, described["schema"])
        assert assistant.ask("validate_move", game=game, **request)["verdict"] == example["verdict"]


def test_a_verdict_quotes_its_rule(assistant):
    rule = assistant.ask("validate_move", game=GAME, **ILLEGAL)["violations"][0]["rule"]
    assert rule["text"] == assistant.ask("get_rule", id=rule["id"])["text"]


def test_legal_moves_are_accepted(assistant):
    [move] = assistant.ask("legal_moves", game=GAME, position=POSITION, given={"roll": "tiger-2"})["moves"]
    assert assistant.ask("validate_move", game=GAME, position=POSITION, move=move)["verdict"] == "legal"


def test_scores_cite_their_rules(assistant):
    position = POSITION | {"podiums": {"tiger": [1]}, "points": {"tiger": [10, 6, 3]}}
    score = assistant.ask("score_game", game=GAME, position=position)["scores"][1]
    assert score["total"] == 10
    assert score["lines"][0]["rule"]["id"].startswith(f"{GAME}:")


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("search_rules", {"query": "temple", "game": "talva"}, "Did you mean 'taluva'?"),
        ("search_rules", {"query": "temple", "varient": "solo"}, "Did you mean 'variant'?"),
        ("get_rule", {"id": RULE_ID[:-1]}, f"Did you mean '{RULE_ID}'?"),
        ("validate_move", {"game": GAME, "position": POSITION, "move": {"rol": 1}}, "/move/rol"),
    ],
)
def test_a_mistake_is_explained(assistant, tool, arguments, cause):
    result = assistant.call(tool, arguments)
    assert result.is_error
    assert cause in result.content[0].text
