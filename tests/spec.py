"""The committed OpenAPI description."""

import yaml

from tests.servers import ROOT

SPEC_FILE = ROOT / "openapi" / "openapi.yaml"


def read_spec(text=None):
    return yaml.load(text or SPEC_FILE.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
