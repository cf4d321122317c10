import shutil
import subprocess
from pathlib import Path

import pytest

from tests.servers import serving

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def node_project(tmp_path_factory):
    """A folder with this one's scripts and their npm packages."""
    if not shutil.which("npm"):
        pytest.skip("needs Node.js and npm")
    folder = tmp_path_factory.mktemp("node")
    for name in ("package.json", "client.ts", "breaking-changes.js"):
        shutil.copy(HERE / name, folder)
    subprocess.run(["npm", "install", "--no-audit", "--no-fund", "--ignore-scripts"], cwd=folder, check=True)
    return folder


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running
