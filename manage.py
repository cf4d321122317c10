#!/usr/bin/env python
"""Django's command line. The `rulesref` command is the same, and also sets up the data folder."""

from rulesref.cli import manage

if __name__ == "__main__":
    manage()
