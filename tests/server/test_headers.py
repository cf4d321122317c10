"""CORS, caching, compression and request ids."""

import gzip

import pytest

from tests.samples import LEGAL, RULE, RULES, VALIDATE, problem

pytestmark = pytest.mark.django_db

GZIP = {"Accept-Encoding": "br, gzip"}
ORIGIN = {"Origin": "https://app.example"}


def edit(client, headers, text="Reworded."):
    return client.patch(RULE, {"text": text}, "application/json", headers=headers)


@pytest.mark.parametrize("path", [RULE, "/api/v1/search/?q=temple&mode=words", "/api/v1/no-such-route/"])
def test_any_page_may_read_replies_and_errors(client, path):
    response = client.get(path, headers=ORIGIN)
    assert response["Access-Control-Allow-Origin"] == "*"
    assert {"ETag", "Content-Disposition"} <= set(response["Access-Control-Expose-Headers"].split(", "))
    assert "Access-Control-Allow-Credentials" not in response


def test_a_page_may_post_json_but_not_send_a_token(client):
    response = client.options(VALIDATE, headers=ORIGIN | {"Access-Control-Request-Method": "POST"})
    assert (response.status_code, response["Access-Control-Allow-Origin"]) == (200, "*")
    assert "POST" in response["Access-Control-Allow-Methods"]
    assert "Content-Type" in response["Access-Control-Allow-Headers"]
    assert "Authorization" not in response["Access-Control-Allow-Headers"]


def test_the_admin_is_closed_to_other_origins_and_keeps_its_guards(client):
    response = client.get("/admin/login/", headers=ORIGIN)
    assert "Access-Control-Allow-Origin" not in response
    assert response["X-Frame-Options"] == "DENY"
    assert "no-store" in response["Cache-Control"]
    client.handler.enforce_csrf_checks = True
    assert client.post("/admin/login/", {"username": "a", "password": "b"}).status_code == 403


def test_an_admin_session_gives_no_right_to_write_through_the_api(admin_client):
    problem(edit(admin_client, {}), 401)


@pytest.mark.parametrize("encoding", [{}, GZIP])
@pytest.mark.parametrize("path", [RULE, f"{RULES}?game=taluva&page_size=200"])
def test_an_etag_gives_304_until_the_content_changes(client, editor, path, encoding):
    first = client.get(path, headers=encoding)
    assert first["Cache-Control"] == "public, max-age=0, must-revalidate"
    held = encoding | {"If-None-Match": first["ETag"]}
    again = client.get(path, headers=held)
    assert (again.status_code, again.content, again["ETag"]) == (304, b"", first["ETag"])
    assert again["Vary"] == first["Vary"] == "Accept-Encoding"
    edit(client, editor)
    assert client.get(path, headers=held).status_code == 200


def test_verdicts_errors_and_replies_to_editors_stay_out_of_shared_caches(client, editor):
    assert client.post(VALIDATE, LEGAL, "application/json")["Cache-Control"] == "no-store"
    assert client.get(f"{RULES}taluva:nothing/")["Cache-Control"] == "no-store"
    assert client.get(RULE, headers=editor)["Cache-Control"].startswith("private")


def test_gzip_gives_the_same_content_under_a_weak_etag(client):
    plain, packed = client.get(RULES), client.get(RULES, headers=GZIP)
    assert packed["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.content) == plain.content
    # Django pads each compressed body at random, so no strong tag could name it.
    assert packed["ETag"] == f"W/{plain['ETag']}"


@pytest.mark.parametrize("accepted", ["identity", "gzip;q=0", "gzip; q=0.0, br"])
def test_gzip_is_not_forced_on_a_client(client, accepted):
    assert "Content-Encoding" not in client.get(RULES, headers={"Accept-Encoding": accepted})


def test_the_etag_of_a_compressed_reply_guards_an_edit(client, editor):
    read = client.get(RULE, headers=GZIP)
    assert read["Content-Encoding"] == "gzip"
    guarded = editor | {"If-Match": read["ETag"]}
    assert edit(client, guarded).status_code == 200
    problem(edit(client, guarded, "Too late."), 412)


def test_static_text_is_compressed_but_a_range_of_it_is_not(client):
    path = "/static/admin/css/base.css"
    whole = gzip.decompress(client.get(path, headers=GZIP).getvalue())
    part = client.get(path, headers=GZIP | {"Range": "bytes=0-999"})
    assert (part.status_code, part.getvalue()) == (206, whole[:1000])


def test_each_request_has_its_own_id_unless_it_brings_a_usable_one(client):
    assert client.get(RULE)["X-Request-ID"] != client.get(RULE)["X-Request-ID"]
    assert client.get(RULE, headers={"X-Request-ID": "from-the-proxy"})["X-Request-ID"] == "from-the-proxy"
    for unusable in ('a"b', "x" * 500, "é"):
        assert client.get(RULE, headers={"X-Request-ID": unusable})["X-Request-ID"].isalnum()


def test_a_strange_host_is_refused_except_by_the_probes(client):
    stranger = {"Host": "rebound.example"}
    assert "RULESREF_ALLOWED_HOSTS" in problem(client.get(RULE, headers=stranger), 400)
    for probe in ("/healthz", "/readyz", "/livez", "/metrics"):
        assert client.get(probe, headers=stranger).status_code == 200
