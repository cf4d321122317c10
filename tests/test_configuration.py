import re
import stat
import sys

import pytest

from tests.samples import RULE, problem
from tests.servers import ROOT, environment, run, serving


@pytest.fixture
def production():
    """The settings that the deployment page gives, but for the servers that they name."""
    block = re.search(r"```ini\n(.*?)```", (ROOT / "docs/deployment.md").read_text(), re.DOTALL)[1]
    return dict(re.findall(r"^(RULESREF_(?!DATA_DIR)\w+)=(.*)$", block, re.MULTILINE))


def test_the_documented_production_set_up_passes_django_s_deployment_check(tmp_path, production):
    check = ["check", "--deploy", "--fail-level", "WARNING"]
    assert "no issues" in run(environment(tmp_path, **production), *check).stdout
    preloaded = environment(tmp_path, RULESREF_HSTS_PRELOAD="1", **production)
    assert "no issues (0 silenced)" in run(preloaded, *check).stdout


def test_in_production_only_https_through_the_proxy_is_served(tmp_path, production):
    host = {"Host": production["RULESREF_ALLOWED_HOSTS"]}
    proxied = host | {"X-Forwarded-Proto": "https"}
    with serving(tmp_path, RULESREF_MODEL="off", **production) as server:
        assert server.client.get(RULE, headers=host).headers["Location"] == f"https://{host['Host']}{RULE}"
        problem(server.client.get(RULE, headers=proxied | {"Host": "other.example"}), 400)
        listed = server.client.get("/api/v1/rules/", headers=proxied)
        assert listed.json()["next"].startswith(f"https://{host['Host']}/")
        assert listed.headers["Strict-Transport-Security"] == "max-age=31536000; includeSubDomains"
        assert "Secure" in server.client.get("/admin/login/", headers=proxied).headers["Set-Cookie"]


def test_a_stranger_cannot_claim_https(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert client.get(RULE, headers={"X-Forwarded-Proto": "https"}).status_code == 301


def test_the_defaults_are_safe(tmp_path):
    env = environment(tmp_path / "new", RULESREF_RATE_LIMIT="")
    shown = dict(
        re.findall(
            r"^(\w+) = (\S+)",
            run(env, "diffsettings", "--all", "--output=hash").stdout.replace("### ", ""),
            re.M,
        )
    )
    assert (shown["DEBUG"], shown["RATE_LIMIT"], shown["TRUSTED_PROXIES"]) == ("False", "600", "[]")
    # Forty phones behind one address, each typing a long question a minute, with a search for every key.
    assert int(shown["SEARCH_LIMIT"]) >= 40 * 120
    key = tmp_path / "new" / "secret-key"
    assert shown["SECRET_KEY"] == repr(key.read_text())
    assert stat.S_IMODE(key.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("RULESREF_RATE_LIMIT", "-1"),
        ("RULESREF_HTTPS", "ture"),
        ("RULESREF_TRUSTED_PROXIES", "proxy.example"),
        ("DATABASE_URL", "mysql://user:hunter2@127.0.0.1/rules"),
        ("DATABASE_URL", "postgresql://user:hunter2#@127.0.0.1/rules"),
        ("REDIS_URL", "127.0.0.1:hunter2"),
        ("REDIS_URL", "redis://user:hunter2@127.0.0.1/0?ssl_cert_reqs=none"),
        ("REDIS_URL", "redis://user:hunter2@127.0.0.1/0?encoding=none"),
        ("REDIS_URL", "redis://user:hunter2#@127.0.0.1"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_without_its_password(tmp_path, name, value):
    done = run(environment(tmp_path, **{name: value}), "check", check=False)
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert name in line
    assert "hunter2" not in line


@pytest.mark.parametrize("entry_point", ["rulesref.cli", "rulesref.wsgi", "rulesref.referee"])
def test_telemetry_is_off_before_any_library_that_has_it_is_imported(tmp_path, entry_point):
    switches = ["ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY"]
    script = f"import os, {entry_point}; print(*map(os.environ.get, {switches}))"
    env = environment(tmp_path, **dict.fromkeys(switches, "0"))
    assert run(env, "-c", script, command=sys.executable).stdout == "1 1\n"


def test_every_setting_is_documented():
    source = "".join(path.read_text() for path in (ROOT / "rulesref").rglob("*.py"))
    # `serve` sets RULESREF_RUN_DIR for its own workers.
    read = set(re.findall(r'"(RULESREF_\w+|DATABASE_URL|REDIS_URL)"', source)) - {"RULESREF_RUN_DIR"}
    assert read == set(re.findall(r"^\| `([A-Z_]+)`", (ROOT / "docs/configuration.md").read_text(), re.M))
