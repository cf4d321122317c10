"""Serves rulesref and the baseline side by side on loopback, loads them with wrk, and prints the results.

with ours() as server, baseline() as peer:
    rates = median_rates({"empty": (peer, EMPTY_VIEW), "rule": (server, [get("/api/v1/rules/")])})
report_shares(rates, "empty", {"rule": 0.33})
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

from tests.servers import ROOT, RULESREF, environment, launched, serving

SHARED = ROOT.parent / "shared"
SCRIPT = Path(__file__).with_name("load.lua")


def _raw(method, path, headers, body=b""):
    lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", *(f"{k}: {v}" for k, v in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


def get(path, **query):
    return _raw("GET", f"{path}?{urlencode(query)}" if query else path, {})


def post(path, data, *, method="POST", headers=None):
    body = json.dumps(data, separators=(",", ":")).encode()
    described = {"Content-Type": "application/json", "Content-Length": len(body)}
    return _raw(method, path, described | (headers or {}), body)


EMPTY_VIEW = [get("/healthz")]


@contextmanager
def ours(*, workers=1, **settings):
    """`rulesref serve` as it ships, but for the throttle. `server.run("import", …)` adds a rulebook."""
    with tempfile.TemporaryDirectory() as folder, serving(folder, workers=workers, **settings) as server:
        yield server


@contextmanager
def baseline(rules_csv=None):
    """The bare DRF app, with one worker like ours and the one thread on which it is fastest."""
    tools = SHARED / "tools"
    if not tools.is_dir():
        sys.exit("The benchmarks need the baseline and the test data in ../shared.")
    granian = [RULESREF.with_name("granian"), "--interface", "wsgi", "--blocking-threads", 1]
    with tempfile.TemporaryDirectory() as folder:
        env = environment(folder, PYTHONPATH=str(tools), PYTHONDONTWRITEBYTECODE="1")
        if rules_csv:
            env["RULES_CSV"] = str(rules_csv)
        with launched([*granian, "baseline:application"], env, folder) as server:
            yield server.wait()


@dataclass(frozen=True)
class Load:
    requests: int
    seconds: float
    errors: int
    median_ms: float
    p99_ms: float

    @property
    def rate(self):
        return self.requests / self.seconds


def load(server, requests, *, seconds=3, connections=8, start=0):
    """Send `requests` in turn from index `start`, over and over. Any status but 2xx counts as an error."""
    if not shutil.which("wrk"):
        sys.exit("The benchmarks need wrk: install it with your system's package manager.")
    with tempfile.NamedTemporaryFile() as file:
        file.writelines(b"%d\n%s" % (len(request), request) for request in requests)
        file.flush()
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s", "-s", SCRIPT]
        command = ["wrk", *options, server.url, "--", file.name, str(start)]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return Load(**json.loads(output.splitlines()[-1]))


def median_rates(cases, *, rounds=15, seconds=1, connections=8):
    """Requests a second for each `name: (server, requests)`. Cases alternate, so noise falls on all alike."""
    rates = {name: [] for name in cases}
    sent = dict.fromkeys(cases, 0)
    for duration in [2] + [seconds] * rounds:
        for name, (server, requests) in cases.items():
            result = load(server, requests, seconds=duration, connections=connections, start=sent[name])
            if result.errors or not result.requests:
                sys.exit(f"{name}: {result.errors} of {result.requests} failed.\n{server.log[-2000:]}")
            sent[name] += result.requests
            rates[name].append(result.rate)
    return {name: statistics.median(after_warm_up) for name, (_, *after_warm_up) in rates.items()}


def print_table(header, rows):
    """Print a Markdown table."""
    cells = [[str(cell) for cell in row] for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in [cells[0], ["-" * width for width in widths], *cells[1:]]:
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |")
    print(flush=True)


def report_shares(rates, peer, targets):
    """Print each rate as a share of `peer`'s, and return whether every share meets its target."""
    shares = {name: rate / rates[peer] for name, rate in rates.items()}
    missed = {name for name, target in targets.items() if shares[name] < target}
    rows = [
        [name, f"{rates[name]:.0f}", f"{share:.2f}", targets.get(name, ""), "MISSED" * (name in missed)]
        for name, share in shares.items()
    ]
    print_table(["Case", "Requests/s", "Share", "Target", ""], rows)
    return not missed
