"""Generated requests, valid and not, on every operation of a live server."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import serving
from tests.spec import SPEC_FILE, read_spec

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]
CONFIG = Path(__file__).with_name("schemathesis.toml")


@pytest.mark.slow
def test_no_operation_fails_or_breaks_the_spec(tmp_path):
    with serving(tmp_path) as server:
        command = [Path(sys.executable).with_name("schemathesis"), "--config-file", CONFIG, "run", SPEC_FILE]
        command += ["--url", server.url, "--checks", ",".join(CHECKS), "--seed", "1", "--max-examples", "20"]
        command += ["--header", f"Authorization: {server.token()['Authorization']}"]
        command += ["--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all", "--no-color"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-8000:] + done.stderr
    operations = sum(len(methods) for methods in read_spec()["paths"].values())
    assert re.search(rf"Tested: {operations}\b", done.stdout), done.stdout[-3000:]
