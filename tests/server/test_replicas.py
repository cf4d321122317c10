"""Two replicas, each with its own data folder, on one PostgreSQL and one Redis."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from rulesref.server.postgresql.base import POOL_SIZE
from rulesref.server.postgresql.watchdog import SUSPICIOUS_WAIT
from tests.samples import ILLEGAL, RULE, RULE_ID, RULES, VALIDATE, found, problem
from tests.servers import ROOT, RULESREF, data_folder, environment, launched, run, serving, wait_until
from tests.services import Redis, running

LIMIT = 6


@pytest.fixture(scope="module")
def redis():
    with running(Redis) as service:
        yield service


@pytest.fixture(scope="module")
def replicas(tmp_path_factory, postgres, redis):
    """Started together on an empty database. Their clients hold a token, so they are not throttled."""
    settings = {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": redis.url,
        "RULESREF_RATE_LIMIT": str(LIMIT),
        "RULESREF_TRUSTED_PROXIES": "127.0.0.1",
        "RULESREF_MODEL": "off",
    }
    with ExitStack() as stack:
        servers = [
            stack.enter_context(
                launched([RULESREF, "serve"], environment(folder / "data", **settings), folder)
            )
            for folder in (tmp_path_factory.mktemp("replica"), tmp_path_factory.mktemp("replica"))
        ]
        for server in servers:
            server.wait()
        editor = servers[0].token()
        for server in servers:
            server.client.headers.update(editor)
        yield servers


def anonymous_status(server, caller):
    return server.client.get(RULE, headers={"Authorization": "", "X-Forwarded-For": caller}).status_code


def test_they_start_together_and_load_each_pack_once(replicas):
    for server in replicas:
        assert "Traceback" not in server.log
        assert server.client.get("/api/v1/games/").json()["count"] == len(list((ROOT / "fixtures").iterdir()))
        assert server.client.get("/api/v1/games/taluva/editions/").json()["count"] == 1


def with_what_it_cites(server, url):
    """What a search for a word of this rule alone must give: it, what it cites, and the rule above it."""
    rule = server.client.get(url).json()
    return rule["id"], {*rule["see"], rule["parent"]}


def test_an_edit_through_one_is_found_and_quoted_by_the_next_request_to_the_other(replicas):
    for word, (writer, reader) in {"zebra": replicas, "quokka": reversed(replicas)}.items():
        cited = reader.client.post(VALIDATE, json=ILLEGAL).json()["violations"][0]["rule"]
        assert not found(reader, word)
        writer.client.patch(cited["url"], json={"text": f"Ask the {word}."}).raise_for_status()
        first, *others = found(reader, word)
        assert (first, set(others)) == with_what_it_cites(reader, cited["url"])
        verdict = reader.client.post(VALIDATE, json=ILLEGAL).json()
        assert verdict["violations"][0]["rule"]["text"] == f"Ask the {word}."


def test_they_share_one_throttle(replicas):
    statuses = [anonymous_status(server, "192.0.2.1") for server in replicas * LIMIT]
    assert statuses == [200] * LIMIT + [429] * LIMIT


def test_without_redis_each_throttles_alone_until_it_returns(replicas, redis):
    with redis.stopped():
        assert [anonymous_status(replicas[0], "192.0.2.2") for _ in range(LIMIT + 1)] == [200] * LIMIT + [429]
        assert replicas[0].client.get("/readyz").status_code == 200
    wait_until(lambda: anonymous_status(replicas[0], "192.0.2.2") == 200, "Redis to be used", seconds=30)


def test_a_database_outage_gives_503_and_ends_by_itself(replicas, postgres):
    client = replicas[0].client
    with postgres.stopped():
        for headers in ({}, {"Authorization": "", "X-Forwarded-For": "192.0.2.3"}):
            for path in (RULE, "/api/v1/search/?q=temple", "/?q=temple", "/healthz", "/readyz"):
                reply = client.get(path, headers=headers)
                assert "database" in problem(reply, 503)
                assert reply.headers["Retry-After"]
        problem(client.patch(RULE, json={"text": "Lost."}), 503)
        assert client.get("/livez").status_code == 200
        assert "not available" in replicas[0].run("token", "late", check=False).stderr
    # The second replica saw nothing of the outage, and holds only broken connections.
    for server in replicas * 5:
        assert RULE_ID in found(server, "bury a temple")


def test_a_frozen_database_gives_503_in_time_and_leaves_livez_answering(replicas, postgres):
    client = replicas[0].client
    client.get(RULE).raise_for_status()
    with postgres.frozen(), ThreadPoolExecutor(40) as pool:
        for _ in range(2):
            asked = [pool.submit(client.get, path, timeout=15) for path in [RULE, "/readyz"] * 20]
            assert client.get("/livez", timeout=15).status_code == 200
            assert all("database" in problem(reply.result(), 503) for reply in asked)
    assert client.get(RULE).status_code == 200


def test_a_write_that_waits_for_a_lock_is_not_taken_for_a_freeze(replicas):
    server = replicas[0]
    with ThreadPoolExecutor(1) as pool, psycopg.connect(server.env["DATABASE_URL"]) as other:
        other.execute("LOCK TABLE library_version")
        edit = pool.submit(server.client.patch, RULE, json={"title": "No burying a temple or tower"})
        time.sleep(2 * SUSPICIOUS_WAIT + 0.5)
    assert edit.result().status_code == 200


def test_many_threads_share_a_few_connections(replicas):
    with ThreadPoolExecutor(24) as pool:
        replies = pool.map(lambda server: server.client.get(RULES), replicas * 60)
        assert {reply.status_code for reply in replies} == {200}
    with psycopg.connect(replicas[0].env["DATABASE_URL"]) as other:
        [(count,)] = other.execute("SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()")
    assert count - 1 <= POOL_SIZE * len(replicas)


@pytest.mark.parametrize("path", [f"{RULES}?game=%00", "/?q=a&game=%00", "/api/v1/games/a%00b/"])
def test_a_nul_which_postgresql_cannot_hold_is_no_server_error(replicas, path):
    assert replicas[0].client.get(path).status_code < 500


def test_a_library_moves_from_sqlite_with_its_edits_history_tokens_and_logins(tmp_path, postgres):
    with serving(tmp_path, RULESREF_MODEL="off") as old:
        editor = old.token()
        old.client.patch(RULE, json={"text": "Ask the zebra."}, headers=editor).raise_for_status()
        old.run("createsuperuser", "--no-input", "--username=host", "--email=")
        paths = [f"{RULE}history/", "/api/v1/games/", "/api/v1/games/taluva/export/?format=json"]
        before = [old.client.get(path).raise_for_status().json() for path in paths]

    database = {"DATABASE_URL": postgres.new_database()}
    old.run("backup", tmp_path / "library.backup")
    run(environment(data_folder(tmp_path), **database), "restore", tmp_path / "library.backup")

    with serving(tmp_path, RULESREF_MODEL="off", **database) as new:
        assert [new.client.get(path).json() for path in paths] == before
        first, *others = found(new, "zebra")
        assert (first, set(others)) == with_what_it_cites(new, RULE)
        assert '"username": "host"' in new.run("dumpdata", "auth.user").stdout
        new.client.patch(RULE, json={"text": "Edited after the move."}, headers=editor).raise_for_status()
