"""What only the real server shows: its limits on the wire, its workers, its logs and its stop."""

import json
import os
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from ipaddress import ip_address
from pathlib import Path
from select import select

import httpx
import pytest
from django.conf import settings
from prometheus_client.parser import text_string_to_metric_families

from rulesref.importers import MAX_FILE_BYTES
from rulesref.server.granian import addresses
from rulesref.server.granian.bodies import LONG_WAIT
from tests.samples import LEGAL, RULE, RULES, VALIDATE, found, problem
from tests.servers import RULESREF, data_folder, environment, launched, serving, wait_until

THREADS = settings.SERVER_THREADS
BODY = json.dumps(LEGAL).encode()
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module", params=["", "127.0.0.1"], ids=["direct", "proxied"])
def proxies(request):
    """Each has its own gateway."""
    return {"RULESREF_TRUSTED_PROXIES": request.param}


@pytest.fixture(scope="module")
def server(tmp_path_factory, proxies):
    with serving(tmp_path_factory.mktemp("server"), RULESREF_MODEL="off", **proxies) as server:
        yield server


@pytest.fixture(scope="module")
def editor(server):
    return server.token()


def connect(server):
    return closing(HTTPConnection(server.url.removeprefix("http://"), timeout=60))


def begin_post(connection, length, first_part=b""):
    connection.putrequest("POST", VALIDATE)
    connection.putheader("Content-Length", length)
    connection.putheader("Content-Type", "application/json")
    connection.endheaders(first_part)


def counted(server):
    families = text_string_to_metric_families(server.client.get("/metrics").text)
    samples = next(family for family in families if family.name == "rulesref_requests").samples
    return {(s.labels["method"], s.labels["route"], s.labels["status"]): s.value for s in samples}


def test_it_prints_its_address(server):
    wait_until(lambda: f"ready at {server.url}/" in server.log, "the address")


def test_a_taken_port_is_named(server):
    port = server.url.rpartition(":")[2]
    done = server.run("serve", "--port", port, check=False)
    assert done.returncode == 1
    assert f"Port {port} is already in use" in done.stderr


def test_on_all_interfaces_it_trusts_this_machine_s_own_addresses_and_names(monkeypatch):
    ips = [addresses.ifaddr.IP(ip, 24, "eth0") for ip in ("127.0.0.1", "192.0.2.7", ("2001:db8::7", 0, 0))]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [addresses.ifaddr.Adapter("a", "a", ips)])
    monkeypatch.setattr(socket, "gethostname", lambda: "Table")
    everywhere, here = (addresses.Address(ip_address(ip), 8000) for ip in ("0.0.0.0", "127.0.0.1"))
    assert [address.url for address in everywhere.outward()] == ["http://192.0.2.7:8000/"]
    assert everywhere.own_hosts() == ["0.0.0.0", "192.0.2.7", "table", "table.local"]
    assert here.own_hosts() == ["127.0.0.1"]


def test_a_chunked_body_is_read(server):
    reply = server.client.post(VALIDATE, content=iter([BODY[:9], BODY[9:]]), headers=JSON)
    assert reply.json()["verdict"] == "legal"


@pytest.mark.parametrize("send", [bytes, lambda body: iter([body])], ids=["stated", "chunked"])
def test_a_body_may_reach_the_limit_but_not_pass_it(server, send):
    full = BODY.ljust(settings.MAX_BODY_BYTES)
    assert server.client.post(VALIDATE, content=send(full), headers=JSON).status_code == 200
    assert "1 MiB" in problem(server.client.post(VALIDATE, content=send(full + b" "), headers=JSON), 413)


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with connect(server) as connection:
        begin_post(connection, 10**12)
        reply = connection.getresponse()
        assert (reply.status, json.load(reply)["status"]) == (413, 413)


def test_refused_clients_that_stay_connected_do_not_block_a_search(server):
    with ExitStack() as stack:
        refused = [stack.enter_context(connect(server)) for _ in range(THREADS + 2)]
        for connection in refused:
            begin_post(connection, 10**12)
        for connection in refused:
            assert connection.sock.recv(12) == b"HTTP/1.1 413"
        assert found(server, "temple")


def test_a_client_that_sends_everything_first_still_hears_the_refusal(server):
    with connect(server) as connection:
        connection.request("POST", VALIDATE, b" " * (8 << 20))
        assert connection.getresponse().status == 413


def test_a_connection_outlasts_a_refusal_that_did_not_need_the_body(server):
    with connect(server) as connection:
        connection.putrequest("POST", "/api/v1/rules/")
        connection.putheader("Content-Length", len(BODY))
        connection.endheaders()
        time.sleep(0.1)
        connection.send(BODY)
        refusal = connection.getresponse()
        assert json.load(refusal)["status"] == 401
        # http.client opens a new connection by itself if the server said that it would close this one.
        connection.request("GET", "/livez")
        assert connection.getresponse().status == 200


def test_only_an_editor_may_upload_a_large_file(server, editor):
    upload = {"file": ("big.txt", b"Roll the die.\n" + (b" " * 1023 + b"\n") * 2048)}
    route = "/api/v1/games/big/import/"
    problem(server.client.post(route, files=upload, headers={"Authorization": "Bearer guess"}), 413)
    assert server.client.post(route, files=upload, headers=editor).status_code == 201
    assert settings.MAX_UPLOAD_BYTES > MAX_FILE_BYTES


@pytest.mark.parametrize("parameter", ["charset=rot13", "charset=undefined", "a*=bogus''%41"])
def test_an_unusable_parameter_of_a_media_type_is_ignored(server, parameter):
    headers = dict.fromkeys(["Content-Type", "Accept"], f"application/json; {parameter}")
    for route in (VALIDATE, VALIDATE.replace("validate", "diagram")):
        assert server.client.post(f"{route}?a=b", content=BODY, headers=headers).status_code == 200


def test_too_many_parameters_are_refused_under_any_label(server):
    labelled = {"Content-Type": "text/plain; charset=utf-8"}
    assert "4000" in problem(server.client.get(f"{RULES}?{'a&' * 5000}", headers=labelled), 400)


def test_a_long_query_is_refused(server):
    assert "query string" in problem(server.client.get(RULES, params={"game": "x" * 20_000}), 400)


def test_clients_that_stall_in_mid_body_do_not_block_a_search(server):
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(server)) for _ in range(2 * THREADS)]
        for connection in stalled:
            begin_post(connection, len(BODY), BODY[:9])
        assert server.client.get("/livez", timeout=LONG_WAIT / 2).status_code == 200
        assert server.client.post(VALIDATE, json=LEGAL, timeout=LONG_WAIT / 2).status_code == 200
        assert found(server, "temple")
        if not server.env["RULESREF_TRUSTED_PROXIES"]:
            heard, _, _ = select([connection.sock for connection in stalled], [], [], 10)
            assert heard[0].recv(12) == b"HTTP/1.1 408"
    assert "Traceback" not in server.log


@pytest.mark.parametrize("chunked", [False, True], ids=["stated", "chunked"])
@pytest.mark.parametrize("blank_lines", [0, 2 << 10], ids=["small", "large"])
def test_an_upload_cut_short_before_its_dry_run_field_is_not_imported(server, editor, chunked, blank_lines):
    route, request_id = "/api/v1/games/cut/import/", f"cut-{chunked}-{blank_lines}"
    rules = b"Roll the die.\n" + (b" " * 1023 + b"\n") * blank_lines
    form = httpx.Request("POST", route, files={"file": ("rules.txt", rules), "dry_run": (None, "true")})
    whole, headers = form.read(), editor | {"Content-Type": form.headers["Content-Type"]}
    sent = whole[: whole.rindex(b"Content-Disposition")]
    framing = {"Transfer-Encoding": "chunked"} if chunked else {"Content-Length": len(whole)}
    with connect(server) as connection:
        connection.putrequest("POST", route)
        for name, value in (headers | framing | {"X-Request-ID": request_id}).items():
            connection.putheader(name, value)
        connection.endheaders(b"%x\r\n%s\r\n" % (len(sent), sent) if chunked else sent)
        server.client.get("/livez")
    logged = wait_until(
        lambda: [line for line in server.log.splitlines() if request_id in line], "its end", 30
    )
    assert json.loads(logged[0])["status"] == 400
    assert server.client.post(route, content=iter([whole]), headers=headers).json()["dry_run"]
    assert server.client.get("/api/v1/games/cut/").status_code == 404


def test_no_header_of_a_client_s_own_changes_who_is_calling(server):
    real = (b"X-Forwarded-For", b"192.0.2.1")
    for headers in (
        [real, (b"X_Forwarded_For", b"192.0.2.9")],
        [(b"x_forwarded-for", b"192.0.2.9"), real],
        [(b"X-Forwarded-For", b"\xe9, 192.0.2.1")],
        [(b"X-Forwarded-For", b"\xe9"), real],
    ):
        request_id = server.client.get(RULE, headers=headers).raise_for_status().headers["X-Request-ID"]
        [line] = [json.loads(line) for line in server.log.splitlines() if request_id in line]
        assert line["client"] == ("192.0.2.1" if server.env["RULESREF_TRUSTED_PROXIES"] else "127.0.0.1")


@pytest.mark.parametrize("path", ["/api/v1/games/%FF%C3%A9/", "/api/v1/games/a%2Fb%25/", "/static/none.css"])
def test_an_odd_path_is_a_plain_404_and_head_has_no_body(server, path):
    assert server.client.get(path).status_code == 404
    head = server.client.head(RULE)
    assert (head.status_code, head.content, "ETag" in head.headers) == (200, b"", True)


def test_a_crowd_gets_whole_replies_with_their_cookies(server):
    def visit(_):
        reply = server.client.get("/admin/login/", headers={"Cookie": ""})
        return reply.status_code, "csrftoken" in reply.cookies, reply.text.rstrip().endswith("</html>")

    with ThreadPoolExecutor(2 * THREADS) as pool:
        assert set(pool.map(visit, range(80))) == {(200, True, True)}


def test_the_log_has_a_json_line_for_each_request_and_no_secrets(server, editor):
    secret = editor["Authorization"].split()[1]
    reply = server.client.get(RULE, params={"token": secret}, headers=editor)
    lines = [json.loads(line) for line in server.log.splitlines() if not line.startswith("rulesref is ready")]
    [line] = [line for line in lines if line["request_id"] == reply.headers["X-Request-ID"]]
    assert (line["method"], line["path"], line["status"], line["client"]) == ("GET", RULE, 200, "127.0.0.1")
    assert secret not in server.log


def test_callers_cannot_add_series_to_the_metrics(server):
    def visit(word):
        server.client.get(f"{RULES}{word}/")
        server.client.request(word, f"/api/{word}")
        return counted(server).keys()

    visit("ONE")
    assert visit("TWO") == visit("THREE")


def test_workers_share_the_throttle_and_the_metrics(tmp_path):
    with serving(tmp_path, workers=2, RULESREF_RATE_LIMIT="30", RULESREF_MODEL="off") as server:
        fresh_connection = {"Connection": "close"}
        answered = set()

        def both_have_answered():
            server.client.get("/livez", headers=fresh_connection)
            answered.update(pid for pid in server.workers() if f"counter_{pid}.db" in open_files(pid))
            return len(answered) == 2

        wait_until(both_have_answered, "the second worker")
        statuses = [server.client.get(RULE, headers=fresh_connection).status_code for _ in range(40)]
        assert statuses == [200] * 30 + [429] * 10
        assert counted(server)["GET", "/api/v1/rules/<id>/", "200"] == 30


def open_files(pid):
    return Path(f"/proc/{pid}/maps").read_text()


def test_a_stop_lets_the_request_under_way_finish(tmp_path, proxies):
    with serving(tmp_path, RULESREF_MODEL="off", **proxies) as server, connect(server) as connection:
        address = addresses.Address(ip_address(connection.host), connection.port)
        begin_post(connection, len(BODY), BODY[:9])
        server.client.get("/livez")
        server.process.terminate()
        wait_until(lambda: not address.is_listening(), "the port to close")
        connection.send(BODY[9:])
        assert json.load(connection.getresponse())["verdict"] == "legal"
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.log


@pytest.mark.parametrize("process", ["supervisor", "worker"])
def test_a_stop_is_heard_whichever_thread_receives_it(tmp_path, process):
    with serving(tmp_path, RULESREF_MODEL="off") as server:
        [worker] = server.workers()
        pid = worker if process == "worker" else server.process.pid
        # Linux hands a process's signal to the thread whose id it was sent to.
        *_, newest_thread = (int(task.name) for task in Path(f"/proc/{pid}/task").iterdir())
        assert newest_thread != pid
        os.kill(newest_thread, signal.SIGTERM)
        wait_until(lambda: worker not in server.workers(), "the worker to stop", seconds=20)


def test_workers_do_not_outlive_a_killed_supervisor(tmp_path):
    with serving(tmp_path, RULESREF_MODEL="off") as server:
        os.kill(server.process.pid, signal.SIGKILL)

        def is_gone():
            try:
                server.client.get("/livez")
            except httpx.TransportError:
                return True

        wait_until(is_gone, "the worker to stop", seconds=30)


def test_closing_the_terminal_stops_the_server_unless_it_runs_under_nohup(tmp_path):
    env = environment(data_folder(tmp_path), RULESREF_MODEL="off")
    with launched(["nohup", RULESREF, "serve"], env, tmp_path, stdin=subprocess.DEVNULL) as server:
        workers = server.wait().workers()
        os.killpg(server.process.pid, signal.SIGHUP)
        time.sleep(1)
        assert (server.is_ready(), server.workers()) == (True, workers)
    with launched(["env", "--default-signal=HUP", RULESREF, "serve"], env, tmp_path) as server:
        os.killpg(server.wait().process.pid, signal.SIGHUP)
        assert server.process.wait(60) == 0
        assert "error" not in server.log
