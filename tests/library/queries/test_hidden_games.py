"""To a caller whose scope hides a game, it is the same as one that never existed."""

import asyncio
import re

import pytest
from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

from rulesref.library.edits import editing
from rulesref.library.models import Entry, Game
from rulesref.library.queries import EVERYTHING, PUBLIC
from rulesref.library.tokens import create_token
from rulesref.mcp.server import build_server
from rulesref.mcp.tools import Tools
from rulesref.packs.shipped import shipped_pack
from rulesref.problems import RulesrefError

pytestmark = pytest.mark.django_db

HIDDEN, UNKNOWN = "taluva", "qwzxvk"
VARIANT = "placement-and-scoring"
SECRETS = re.compile("taluva|volcano|placement.and.scoring|zanzibar", re.IGNORECASE)
EXAMPLE = next(example for example in shipped_pack(HIDDEN).examples if example.dispute)
SLUGS = ["no-building-on-volcanoes", "no-building-on-volcanoe", "removed"]
QUERIES = [
    "",
    "?game={game}",
    "?variant=" + VARIANT,
    "?ids={game}:setup&rule={game}:setup&parent={game}:building",
    "?q=can+I+bury+a+temple",
    "?q=volc",
    "?q=a+talluva+tile+in+{game}",
    "?q={game}:setup",
    "?q=temple&game={game}",
    "?q=temple&game=taluv",
    "?q=temple&variant=" + VARIANT,
]


def templates(patterns, prefix=""):
    for pattern in patterns:
        regex = prefix + pattern.pattern.regex.pattern.removeprefix("^")
        if not isinstance(pattern, URLResolver):
            yield "/" + normalize(regex)[0][0].replace(HIDDEN, "%(game)s")
        elif pattern.app_name != "admin":
            yield from templates(pattern.url_patterns, regex)


ROUTES = sorted(set(templates(get_resolver().url_patterns)))
TOOLS = [tool.__name__ for tool in Tools(lambda: PUBLIC).all()]


class Arguments(dict):
    def __missing__(self, name):
        return "1"


def paths(template, game):
    own = {"game": game, "slug": VARIANT if "variants" in template else game, "example_id": EXAMPLE.id}
    ids = [f"{game}:{slug}" for slug in SLUGS]
    return list(dict.fromkeys(template % Arguments(own, id=id_, entry_id=id_) for id_ in ids))


def replies(client, template, game):
    for path in paths(template, game):
        for query in QUERIES if "%" not in template else QUERIES[:3]:
            yield path + query, client.get(path + query.format(game=game))
        if path.startswith("/api/"):
            for method in ("post", "patch", "delete", "options"):
                yield (
                    f"{path} {EXAMPLE.request()}",
                    getattr(client, method)(path, EXAMPLE.request(), content_type="application/json"),
                )
            yield path, client.post(path, "{", content_type="application/json")


def over_http(client, template, game):
    return [
        (sent, reply.status_code, reply.content.decode()) for sent, reply in replies(client, template, game)
    ]


def over_mcp(scope, name, game):
    known = {
        "game": game,
        "id": f"{game}:{SLUGS[0]}",
        "query": "can I bury a temple",
        "position": EXAMPLE.position,
        "move": EXAMPLE.move,
    }
    schema = next(
        tool.input_schema for tool in asyncio.run(build_server(scope).list_tools()) if tool.name == name
    )
    found = []
    for names in (schema.get("required", ()), schema["properties"]):
        arguments = {each: known[each] for each in names if each in known}
        try:
            found.append((str(arguments), 200, str(getattr(Tools(lambda: scope), name)(**arguments))))
        except RulesrefError as error:
            found.append((str(arguments), 400, str(error)))
    return found


@pytest.fixture
def hidden(db):
    editing.create_entry(HIDDEN, "removed", {"kind": "rule", "text": "Sail to Zanzibar."}, author="test")
    editing.delete_entries(HIDDEN, ["removed"], author="test")
    editing.update_game(HIDDEN, {"private": True}, author="test")
    # Every case stores the same, so one revision spares each the indexing of the game.
    Game.objects.filter(slug=HIDDEN).update(revision="hidden")


@pytest.mark.long
@pytest.mark.parametrize("way_in", [*ROUTES, *TOOLS])
def test_a_hidden_game_is_absent_from_every_route_page_and_tool(hidden, client, way_in):
    def ask(game):
        return over_mcp(PUBLIC, way_in, game) if way_in in TOOLS else over_http(client, way_in, game)

    if way_in in ROUTES:
        # What a caller with access has just been shown must not stay in any cache of ours.
        client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {create_token('owner')}"
        for path in paths(way_in, HIDDEN):
            client.get(path, {"q": "temple", "game": HIDDEN})
        del client.defaults["HTTP_AUTHORIZATION"]
    else:
        over_mcp(EVERYTHING, way_in, HIDDEN)
    for (sent, status, body), (_, unknown_status, unknown_body) in zip(
        ask(HIDDEN), ask(UNKNOWN), strict=True
    ):
        assert status == unknown_status, sent
        echoed = {word.lower() for word in SECRETS.findall(sent.replace("{game}", HIDDEN))}
        assert {word.lower() for word in SECRETS.findall(body)} <= echoed, sent
        if status >= 400:
            assert body.replace(HIDDEN, UNKNOWN) == unknown_body, sent


@pytest.mark.long
def test_the_same_requests_do_show_the_game_to_a_caller_with_access(hidden, admin_client):
    showing = [
        template
        for template in ROUTES
        if any(
            reply.status_code == 200 and SECRETS.search(reply.content.decode())
            for reply in (admin_client.get(path, {"q": "temple"}) for path in paths(template, HIDDEN)[:1])
        )
    ]
    assert len(showing) >= 20
    assert "volcano" in str(over_mcp(EVERYTHING, "get_rule", HIDDEN))
    assert Entry.objects.filter(game=HIDDEN).exists()


def test_a_deleted_private_game_keeps_its_history_to_itself(client, admin_client):
    editing.create_game("secret", {"name": "Zanzibar", "private": True}, author="test")
    editing.create_entry("secret", "sail", {"kind": "rule", "text": "Sail to Zanzibar."}, author="test")
    editing.delete_game("secret", author="test")
    for path, status in {
        "/api/v1/games/secret/history/": 200,
        "/api/v1/rules/secret:sail/history/": 200,
        "/api/v1/rules/secret:sail/": 410,
        "/rules/secret:sail/": 410,
    }.items():
        assert admin_client.get(path).status_code == status
        assert client.get(path).status_code == 404
