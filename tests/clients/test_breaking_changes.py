"""The spec keeps everything that a released spec promised."""

import json
import subprocess

import pytest

from tests.releases.frozen import RELEASES, read
from tests.spec import read_spec


@pytest.fixture
def breaking_changes(node_project, tmp_path):
    def compare(before, after):
        files = [tmp_path / "before.json", tmp_path / "after.json"]
        for file, spec in zip(files, (before, after), strict=True):
            file.write_text(json.dumps(spec))
        return json.loads(subprocess.check_output(["node", "breaking-changes.js", *files], cwd=node_project))

    return compare


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_nothing_in_a_released_spec_is_broken(breaking_changes, release):
    assert breaking_changes(read_spec(read(release, "openapi.yaml")), read_spec()) == []


def schemas(spec):
    return spec["components"]["schemas"]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda spec: spec["paths"].pop("/api/v1/tips/"), id="route removed"),
        pytest.param(
            lambda spec: spec["paths"]["/api/v1/rules/"]["get"]["parameters"].pop(), id="filter removed"
        ),
        pytest.param(lambda spec: schemas(spec)["QuotedRule"]["properties"].pop("text"), id="field removed"),
        pytest.param(
            lambda spec: schemas(spec)["QuotedRule"]["properties"]["number"].update(type="integer"),
            id="type changed",
        ),
        pytest.param(
            lambda spec: schemas(spec)["TaluvaValidateRequest"]["required"].append("variant"),
            id="newly required",
        ),
        pytest.param(
            lambda spec: schemas(spec)["TaluvaPosition"]["properties"].pop("partial"), id="input removed"
        ),
    ],
)
def test_the_check_notices(breaking_changes, damage):
    damaged = read_spec()
    damage(damaged)
    assert breaking_changes(read_spec(), damaged)


def test_the_check_allows_additions(breaking_changes):
    grown = read_spec()
    for name in ("QuotedRule", "TaluvaPosition"):
        schemas(grown)[name]["properties"]["extra"] = {"type": "string"}
    schemas(grown)["QuotedRule"]["required"].append("extra")
    assert breaking_changes(read_spec(), grown) == []
