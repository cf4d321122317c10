"""A user's install: a clean environment outside the checkout, with only the run-time dependencies."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from openpyxl import Workbook

from tests.samples import ILLEGAL, RULE, VALIDATE
from tests.servers import ROOT, environment, launched, run
from tests.services import Postgres, Redis, running

pytestmark = pytest.mark.slow

PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
UV = [sys.executable, "-m", "uv", "--no-python-downloads", "pip"]
PLATFORMS = [
    *("x86_64-apple-darwin", "aarch64-apple-darwin"),
    *("x86_64-manylinux_2_28", "aarch64-manylinux_2_28"),
    "x86_64-pc-windows-msvc",
]


def wheel(folder):
    subprocess.run([sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("rulesref-*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize(("python", "source"), [("python3.11", git_url), ("python3.13", wheel)])
def test_an_installed_rulesref_serves_everything_from_any_folder(tmp_path, python, source):
    if not shutil.which(python) or subprocess.run([python, "--version"], capture_output=True).returncode:
        pytest.skip(f"needs {python} on the PATH")
    subprocess.run([python, "-m", "venv", tmp_path / "venv"], check=True)
    programs = tmp_path / "venv" / "bin"
    install = ["install", "--no-compile", "--constraint", ROOT / "constraints.txt", source(tmp_path)]
    subprocess.run([programs / "python", *PIP, *install], check=True)
    check_installed(programs, tmp_path)


def test_the_lowest_allowed_versions_work(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    programs = tmp_path / "venv" / "bin"
    install = [*UV, "install", "--quiet", "--python", programs / "python"]
    lowest = ["--resolution", "lowest-direct", "--only-binary", ":all:"]
    subprocess.run([*install, *lowest, "--requirements", ROOT / "pyproject.toml"], check=True)
    subprocess.run([*install, "--no-deps", wheel(tmp_path)], check=True)
    check_installed(programs, tmp_path)
    with running(Postgres) as postgres, running(Redis) as redis:
        services = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        check_installed(programs, tmp_path, RULESREF_TRUSTED_PROXIES="127.0.0.1", **services)


@pytest.mark.parametrize("python", ["3.11", "3.13"])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_pinned_versions_have_wheels_for_each_supported_platform(platform, python):
    """pip's own dry run would read the markers as this machine does, so uv resolves for the other one."""
    target = ["--python-platform", platform, "--python-version", python, "--only-binary", ":all:"]
    wanted = [ROOT / "pyproject.toml", "--extra", "dev", "--constraints", ROOT / "constraints.txt"]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"}
    done = subprocess.run([*UV, "compile", *wanted, *target], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def check_installed(programs, tmp_path, **settings):
    """One use of each dependency, through the installed command."""
    env = environment(tmp_path / "data", PYTHONPATH="", RULESREF_RATE_LIMIT="600", **settings)
    book = Workbook()
    book.active.append(["number", "text"])
    book.active.append(["1", "Roll the die."])
    book.save(tmp_path / "rules.xlsx")
    (tmp_path / "rules.md").write_bytes("# Würfel\n\nJeder würfelt fünf Würfel.\n".encode("cp1252"))
    for name in ("xlsx", "md"):
        run(
            env,
            "import",
            f"rules.{name}",
            "--game",
            name,
            "--dry-run",
            command=programs / "rulesref",
            cwd=tmp_path,
        )
    assert "mcp" in run(env, "--help", command=programs / "rulesref", cwd=tmp_path).stdout
    run(env, "mcp", command=programs / "rulesref", cwd=tmp_path, input="")
    with launched([programs / "rulesref", "serve"], env, tmp_path) as server:
        client = server.wait().client
        games = {game["slug"] for game in client.get("/api/v1/games/").json()["results"]}
        assert games == {folder.name for folder in (ROOT / "fixtures").iterdir()}
        found = client.get("/api/v1/search/", params={"q": "can I bury a temple"}).json()
        assert (found["mode"], found["results"][0]["game"]) == ("best", "taluva")
        assert client.post(VALIDATE, json=ILLEGAL).json()["violations"][0]["rule"]["text"]
        for path in ("/api/v1/schema/", "/metrics", "/api/v1/rules/?game=taluva&title=temple&ordering=title"):
            client.get(path).raise_for_status()
        token = server.run("token", "me", command=programs / "rulesref").stdout.strip()
        editor = {"Authorization": f"Bearer {token}"}
        client.patch(RULE, json={"title": "No burying"}, headers=editor).raise_for_status()
        for page in ("/", "/api/v1/docs/", "/admin/login/"):
            files = re.findall(r'"(/static/[^"]+)"', client.get(page).raise_for_status().text)
            assert files, page
            for file in files:
                client.get(file).raise_for_status()
        for game in games:
            client.get(f"/static/rulesref/games/{game}/referee.js").raise_for_status()
        assert "Traceback" not in server.log
        assert "warning" not in server.log.lower()
