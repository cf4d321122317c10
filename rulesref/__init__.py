"""Rules search and a referee for tabletop games."""

import os

# These libraries report on their use unless told otherwise before they are imported. Every entry point is in
# this package, so this comes first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["HF_XET_TELEMETRY_ENABLED"] = "false"
