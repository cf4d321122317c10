import sqlite3
import time
from functools import partial
from ipaddress import ip_network

import pytest
from django.http import HttpResponse

from rulesref import settings as defaults
from rulesref.server import counters
from rulesref.server.middleware.throttling import throttle
from tests.samples import LEGAL, RULE, VALIDATE, problem

pytestmark = pytest.mark.django_db

LIMITED = [200, 200, 200, 429, 429]


@pytest.fixture(autouse=True)
def _three_a_minute(settings, monkeypatch, tmp_path):
    settings.RATE_LIMIT, settings.LOGIN_LIMIT, settings.REDIS_URL = 3, 2, ""
    settings.SEARCH_LIMIT = 3
    monkeypatch.setenv("RULESREF_RUN_DIR", str(tmp_path))


def statuses(client, describe=lambda n: {}, path=RULE):
    return [client.get(path, **describe(n)).status_code for n in range(5)]


def test_a_caller_past_the_limit_is_told_how_long_to_wait_and_is_then_let_in(client, monkeypatch):
    assert statuses(client) == LIMITED
    refused = client.get(RULE)
    assert "3 a minute" in problem(refused, 429)
    assert refused["Access-Control-Allow-Origin"] == "*"
    assert 1 <= int(refused["Retry-After"]) <= 60
    later = time.time() + int(refused["Retry-After"])
    monkeypatch.setattr(counters.time, "time", lambda: later)
    assert statuses(client) == LIMITED


def test_a_room_that_has_used_up_its_searches_can_still_judge_and_sign_in(client):
    assert statuses(client, path="/api/v1/search/?q=temple&mode=words") == LIMITED
    assert "searches" in problem(client.get("/api/v1/suggest?q=tem"), 429)
    assert [client.post(VALIDATE, LEGAL, "application/json").status_code for _ in range(5)] == LIMITED
    assert statuses(client, path="/admin/login/") == LIMITED


def test_forty_phones_behind_one_address_can_each_type_a_question_a_minute(rf, settings):
    """At worst, every keystroke is a search and a request for suggestions."""
    settings.RATE_LIMIT, settings.SEARCH_LIMIT = defaults.RATE_LIMIT, defaults.SEARCH_LIMIT
    question = "can I put a tile on top of my own temple if it is alone"
    middleware = throttle(lambda request: HttpResponse())
    paths = ["/", RULE, *["/api/v1/search/", "/api/v1/suggest/"] * len(question)]
    requests = [rf.get(path) for path in paths]
    assert {middleware(request).status_code for request in requests * 40} == {200}


def test_requests_are_counted_where_sqlite_is_too_old_for_returning(client, monkeypatch):
    class Before335(sqlite3.Connection):
        def execute(self, sql, *values):
            if "RETURNING" in sql.upper():
                raise sqlite3.OperationalError('near "RETURNING": syntax error')
            return super().execute(sql, *values)

    monkeypatch.setattr(counters.sqlite3, "connect", partial(sqlite3.connect, factory=Before335))
    assert statuses(client) == LIMITED


def test_zero_turns_it_off(client, settings):
    settings.RATE_LIMIT = 0
    assert statuses(client) == [200] * 5


def test_callers_are_counted_apart_but_one_ipv6_network_is_one_caller(client):
    assert statuses(client, lambda n: {"REMOTE_ADDR": f"192.0.2.{n}"}) == [200] * 5
    assert statuses(client, lambda n: {"REMOTE_ADDR": f"::ffff:198.51.100.{n}"}) == [200] * 5
    assert statuses(client, lambda n: {"REMOTE_ADDR": f"2001:db8::{n}"}) == LIMITED


def test_a_forged_forwarded_for_is_ignored(client):
    assert statuses(client, lambda n: {"HTTP_X_FORWARDED_FOR": f"192.0.2.{n}"}) == LIMITED


def test_behind_trusted_proxies_only_the_address_that_they_saw_counts(client, settings):
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.1"), ip_network("10.0.0.0/8")]
    assert statuses(client, lambda n: {"HTTP_X_FORWARDED_FOR": f"192.0.2.{n}, 10.0.0.5"}) == [200] * 5
    assert statuses(client, lambda n: {"HTTP_X_FORWARDED_FOR": f"192.0.2.{n}, 198.51.100.1"}) == LIMITED
    assert statuses(client, lambda n: {"HTTP_X_FORWARDED_FOR": f"192.0.2.{n}, junk-{n}"}) == LIMITED
    direct = {"REMOTE_ADDR": "203.0.113.9"}
    assert statuses(client, lambda n: direct | {"HTTP_X_FORWARDED_FOR": f"192.0.2.{n}"}) == LIMITED


def test_a_valid_token_is_exempt_and_a_bogus_one_is_not(client, editor):
    assert statuses(client, lambda n: {"HTTP_AUTHORIZATION": f"Bearer guess-{n}"})[3:] == [429, 429]
    assert statuses(client, lambda n: {"headers": editor}) == [200] * 5


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/livez", "/metrics", "/static/admin/css/base.css"])
def test_probes_and_static_files_are_exempt(client, path):
    assert statuses(client, path=path) == [200] * 5


def test_pages_count_and_a_browser_gets_a_sentence(client):
    assert statuses(client, path="/") == LIMITED
    assert client.get("/", headers={"Accept": "text/html"}).content.startswith(b"Too many searches")


def test_someone_signed_in_to_the_admin_is_exempt_there(admin_client):
    assert statuses(admin_client, path="/admin/") == [200] * 5


def test_logins_have_their_own_limit_which_the_right_password_does_not_lift(client, settings, admin_user):
    settings.RATE_LIMIT = 0
    attempts = [{"username": admin_user.username, "password": word} for word in ("a", "b", "password")]
    assert [client.post("/admin/login/", attempt).status_code for attempt in attempts] == [200, 200, 429]


def test_callers_who_have_gone_are_forgotten(tmp_path, monkeypatch):
    counter = counters.LocalCounter(tmp_path / "counts")
    counter.add("gone")
    later = time.time() + counters.WINDOW
    monkeypatch.setattr(counters.time, "time", lambda: later)
    counter.add("here")
    assert counter.database.execute("SELECT caller FROM windows").fetchall() == [("here",)]


def test_requests_pass_when_they_cannot_be_counted(client, monkeypatch, tmp_path):
    monkeypatch.setenv("RULESREF_RUN_DIR", str(tmp_path / "gone"))
    assert statuses(client) == [200] * 5
