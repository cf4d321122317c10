"""`rulesref mcp --http`, under the API's tokens, privacy, host checks and limits."""

import anyio
import pytest
from mcp import Client

from tests.servers import RULESREF, data_folder, environment, launched, run

ACCEPT = {"Accept": "application/json, text/event-stream"}
RATE_LIMIT = 40


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mcp-http")
    env = environment(data_folder(folder), RULESREF_RATE_LIMIT=str(RATE_LIMIT))
    (folder / "rules.md").write_text("# Sailing\n\nSail to Zanzibar.\n")
    run(env, "import", folder / "rules.md", "--game", "secret", "--private")
    with launched([RULESREF, "mcp", "--http"], env, folder) as running:
        yield running.wait()


def call(server, tool, headers=None, **arguments):
    body = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": tool, "arguments": arguments},
    }
    return server.client.post("/mcp", json=body, headers=ACCEPT | (headers or {}))


def test_the_sdks_client_searches(server):
    async def ask():
        async with Client(f"{server.url}/mcp") as client:
            return await client.call_tool("search_rules", {"query": "can I bury a temple", "game": "taluva"})

    assert anyio.run(ask).structured_content["results"][0]["id"] == "taluva:no-covering-temples-or-towers"


def test_only_a_token_opens_a_private_game(server):
    token = server.token()
    assert "Zanzibar" in call(server, "search_rules", token, query="sail").text
    assert "Zanzibar" not in call(server, "search_rules", query="sail").text
    assert "secret" not in call(server, "list_games").text
    assert "Unknown game" in call(server, "describe_referee", game="secret").text
    assert "has no referee" in call(server, "describe_referee", token, game="secret").text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Authorization": "Bearer wrong"}, 401),
        ({"Host": "other.example"}, 400),
        ({"Origin": "https://other.example"}, 403),
    ],
)
def test_a_caller_that_is_not_trusted_is_refused(server, headers, status):
    assert call(server, "list_games", headers).status_code == status


def test_the_port_serves_nothing_else(server):
    assert [server.client.get(path).status_code for path in ("/mcp", "/admin/", "/api/v1/games/")] == [
        405,
        404,
        404,
    ]


def test_the_limits_apply(server):
    assert call(server, "search_rules", query="x" * 2_000_000).status_code == 413
    replies = [call(server, "list_games") for _ in range(2 * RATE_LIMIT + 1)]
    assert any(reply.status_code == 429 and reply.headers["Retry-After"] for reply in replies)
