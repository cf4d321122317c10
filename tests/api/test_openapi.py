"""The spec is current, typed, and true to the running service."""

import re

import pytest
from django.contrib.staticfiles import finders
from jsonschema import Draft202012Validator

from rulesref.engines.registry import engine_classes
from tests.spec import read_spec

SPEC = read_spec()
JUDGING = [
    (game, f"/api/v1/games/{game}/{route}/")
    for game in engine_classes()
    for route in ("validate", "legal-moves", "replay", "score", "diagram")
]


def conforms(data, schema):
    Draft202012Validator({**schema, "components": SPEC["components"]}).validate(data)


def reachable(node, seen):
    """Every object under `node`, following references."""
    if isinstance(node, dict):
        yield node
        if "$ref" in node and node["$ref"] not in seen:
            seen.add(node["$ref"])
            yield from reachable(SPEC["components"]["schemas"][node["$ref"].rpartition("/")[2]], seen)
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from reachable(child, seen)


@pytest.mark.django_db
def test_the_served_spec_is_the_committed_one(client):
    assert SPEC["openapi"].startswith("3.1")
    assert read_spec(client.get("/api/v1/schema/").content) == SPEC, "Run `make openapi`."
    assert client.get("/api/v1/schema", {"format": "json"}).json() == SPEC


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("accept", "start"),
    [("application/json,*/*", b"{"), ("text/plain", b"openapi:"), ("a/b; c*=bogus''%41", b"openapi:")],
)
def test_the_spec_follows_accept_and_is_generated_once(client, monkeypatch, accept, start):
    first = client.get("/api/v1/schema/", headers={"Accept": accept})
    assert first.content.startswith(start)
    monkeypatch.delattr("api.views.schema._Generator")
    assert client.get("/api/v1/schema/", headers={"Accept": accept}).content == first.content


@pytest.mark.django_db
@pytest.mark.parametrize("route", ["schema", "docs"])
def test_the_routes_outside_the_spec_answer_options_too(client, route):
    assert client.options(f"/api/v1/{route}/").json()["methods"] == ["GET", "HEAD", "OPTIONS"]


@pytest.mark.django_db
def test_the_docs_load_nothing_from_elsewhere(client):
    addresses = re.findall(r'(?:src|href)="([^"]+)"', client.get("/api/v1/docs/").content.decode())
    assert len(addresses) >= 3
    for address in addresses:
        assert address.startswith("/api/v1/docs/") or finders.find(address.removeprefix("/static/"))


@pytest.mark.parametrize(("game", "path"), JUDGING)
def test_no_judging_route_has_a_bare_object(game, path):
    operation = SPEC["paths"][path]["post"]
    schemas = [
        operation["requestBody"]["content"]["application/json"]["schema"],
        operation["responses"]["200"],
    ]
    objects = [node for node in reachable(schemas, set()) if node.get("type") == "object"]
    assert len(objects) > 1
    for node in objects:
        values = node.get("additionalProperties") or node.get("patternProperties")
        assert "properties" in node or isinstance(values, dict), node


@pytest.mark.django_db
@pytest.mark.parametrize(("game", "path"), JUDGING)
def test_every_example_runs_and_its_reply_fits_the_spec(client, game, path):
    operation = SPEC["paths"][path]["post"]
    request = operation["requestBody"]["content"]["application/json"]
    assert request["examples"]
    for example in request["examples"].values():
        conforms(example["value"], request["schema"])
        response = client.post(path, example["value"], content_type="application/json")
        assert response.status_code == 200, response.content
        media_type, reply = next(iter(operation["responses"]["200"]["content"].items()))
        assert response["Content-Type"].startswith(media_type)
        conforms(response.json() if media_type == "application/json" else response.text, reply["schema"])


def test_every_error_is_described_as_a_problem():
    operations = [operation for methods in SPEC["paths"].values() for operation in methods.values()]
    for operation in operations:
        errors = [reply for status, reply in operation["responses"].items() if status >= "400"]
        assert errors
        assert all(list(error["content"]) == ["application/problem+json"] for error in errors), operation


@pytest.mark.django_db
def test_options_lists_the_methods_of_every_route(client):
    for path, operations in SPEC["paths"].items():
        reply = client.options(re.sub(r"\{\w+\}", "taluva", path)).json()
        assert set(reply["methods"]) - {"HEAD", "OPTIONS"} == {method.upper() for method in operations}
