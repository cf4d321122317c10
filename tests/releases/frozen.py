"""What each release promised and stored, kept in a folder named for its version."""

import gzip
from pathlib import Path

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/openapi.yaml.gz"))


def read(release, name):
    return gzip.decompress((release / f"{name}.gz").read_bytes())


def write(release, name, content):
    release.mkdir(exist_ok=True)
    (release / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))
