#!/usr/bin/env python
"""Django's command line, with the commands of `rulesref`."""

import subprocess
import sys

from rulesref.cli import manage

if __name__ == "__main__":
    if sys.argv[1:2] == ["test"]:
        # Django's own runner cannot run a pytest suite.
        sys.exit(subprocess.call([sys.executable, "-m", "pytest", *sys.argv[2:]]))
    manage()
