"""A user's install: a clean environment outside the checkout, with only the run-time dependencies."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.samples import ILLEGAL, VALIDATE
from tests.servers import ROOT, environment, launched, run

pytestmark = pytest.mark.slow

PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]


def wheel(folder):
    subprocess.run([sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("rulesref-*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("python", ["python3.11", "python3.13"])
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_rulesref_serves_everything_from_any_folder(tmp_path, python, source):
    if not shutil.which(python) or subprocess.run([python, "--version"], capture_output=True).returncode:
        pytest.skip(f"needs {python} on the PATH")
    subprocess.run([python, "-m", "venv", tmp_path / "venv"], check=True)
    programs = tmp_path / "venv" / "bin"
    install = ["install", "--no-compile", "--constraint", ROOT / "constraints.txt", source(tmp_path)]
    subprocess.run([programs / "python", *PIP, *install], check=True)
    env = environment(tmp_path / "data", PYTHONPATH="")

    assert "mcp" in run(env, "--help", command=programs / "rulesref", cwd=tmp_path).stdout
    run(env, "mcp", command=programs / "rulesref", cwd=tmp_path, input="")
    with launched([programs / "rulesref", "serve"], env, tmp_path) as server:
        client = server.wait().client
        games = {game["slug"] for game in client.get("/api/v1/games/").json()["results"]}
        assert games == {folder.name for folder in (ROOT / "fixtures").iterdir()}
        found = client.get("/api/v1/search/", params={"q": "can I bury a temple"}).json()
        assert (found["mode"], found["results"][0]["game"]) == ("best", "taluva")
        assert client.post(VALIDATE, json=ILLEGAL).json()["violations"][0]["rule"]["text"]
        assert client.get("/api/v1/schema/").status_code == 200
        for page in ("/", "/api/v1/docs/", "/admin/login/"):
            files = re.findall(r'"(/static/[^"]+)"', client.get(page).raise_for_status().text)
            assert files, page
            for file in files:
                client.get(file).raise_for_status()
        assert "Traceback" not in server.log
        assert "Warning" not in server.log
