"""Tokens and guest links open the private games that they are for, and no others."""

import pytest

from rulesref.library.edits import editing
from rulesref.library.tokens import create_guest_link, create_token, revoke_tokens

pytestmark = pytest.mark.django_db

PRIVATE = {"chess", "draughts"}


@pytest.fixture(autouse=True)
def private_games(db):
    for game in PRIVATE:
        editing.create_game(game, {"name": game.title(), "private": True}, author="test")


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


def seen(client, **headers):
    reply = client.get("/api/v1/games/", headers=headers)
    games = {game["slug"] for game in reply.json()["results"]}
    assert "taluva" in games
    assert not games & PRIVATE or "private" in reply["Cache-Control"]
    return games & PRIVATE


def rename(client, game, **headers):
    path = f"/api/v1/games/{game}/"
    return client.patch(path, {"name": "Other"}, content_type="application/json", headers=headers)


def test_who_sees_what(client, admin_client):
    assert seen(client) == set()
    assert seen(admin_client) == PRIVATE
    assert seen(client, **bearer(create_token("all"))) == PRIVATE
    assert seen(client, **bearer(create_token("one", games=["chess"], read_only=True))) == {"chess"}


def test_a_limited_token_writes_only_to_its_games_and_learns_nothing_of_others(client):
    limited = bearer(create_token("one", games=["chess"]))
    assert rename(client, "chess", **limited).status_code == 200
    refusals = [rename(client, game, **limited) for game in ("draughts", "taluva", "unknown")]
    assert {(reply.status_code, reply.content) for reply in refusals} == {(403, refusals[0].content)}
    assert rename(client, "chess", **bearer(create_token("reader", read_only=True))).status_code == 403


def test_a_login_lets_the_api_read_but_not_write(admin_client):
    assert rename(admin_client, "chess").status_code == 401


def test_guest_links_add_up_in_a_browser_until_they_are_revoked(client):
    for game in sorted(PRIVATE):
        secret = create_guest_link(game, f"{game} lid").guest_secret
        reply = client.get("/guest/", {"key": secret}, follow=True)
        assert reply.redirect_chain == [(f"/?game={game}", 302)]
        assert reply.status_code == 200
    assert seen(client) == PRIVATE
    assert rename(client, "chess").status_code == 401
    revoke_tokens("draughts lid")
    assert seen(client) == {"chess"}
    assert client.get("/guest/", {"key": secret}).status_code == 404


def test_a_token_is_no_guest_link(client):
    secret = create_token("all")
    assert client.get("/guest/", {"key": secret}).status_code == 404
    client.cookies["rulesref-guest"] = secret
    assert seen(client) == set()
