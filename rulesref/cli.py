"""The `rulesref` command."""

import os
import sys

import django
from django.core.management import execute_from_command_line

# Django's own commands that would fail on a database with no tables.
NEEDS_LIBRARY = frozenset({"changepassword", "createsuperuser", "dumpdata", "runserver", "shell"})


def manage() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rulesref.settings")
    execute_from_command_line(sys.argv)


def main() -> None:
    # An installed command must not pick up another project's settings from the shell.
    os.environ["DJANGO_SETTINGS_MODULE"] = "rulesref.settings"
    if NEEDS_LIBRARY.intersection(sys.argv[1:2]):
        django.setup()
        from rulesref.library.setup import set_up

        set_up()
    manage()
