"""The `rulesref` command."""

import io
import os
import sys
import traceback
from collections.abc import Callable
from importlib.metadata import version
from typing import NoReturn

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

from rulesref.outages import outage_of
from rulesref.problems import near_miss, quote_input

# Django's own commands that would fail on a database with no tables.
NEEDS_LIBRARY = frozenset({"changepassword", "createsuperuser", "dumpdata", "runserver", "shell"})
FIRST = ("serve", "search", "validate", "import", "export", "token")

MISUSED = 2
CRASHED = 70
INTERRUPTED = 130
PIPE_CLOSED = 141


def manage() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rulesref.settings")
    _report_failures(_run_django)


def main() -> None:
    # An installed command must not pick up another project's settings from the shell.
    os.environ["DJANGO_SETTINGS_MODULE"] = "rulesref.settings"
    _report_failures(_run)


def _report_failures(run: Callable[[list[str]], None]) -> None:
    _allow_any_characters()
    try:
        run(sys.argv[1:])
        sys.stdout.flush()
    except ImproperlyConfigured as error:
        _refuse(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again as it flushed on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(PIPE_CLOSED)
    except Exception as error:
        if outage := outage_of(error):
            _refuse(f"{outage.message} ({error})")
        # Python's own exit code, 1, would read as a verdict.
        traceback.print_exc()
        sys.exit(CRASHED)


def _refuse(message: str) -> NoReturn:
    print(f"rulesref: {message}", file=sys.stderr)
    sys.exit(MISUSED)


def _allow_any_characters() -> None:
    """An ASCII locale, or a pipe on Windows, has no place for many of a rulebook's characters."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _run(arguments: list[str]) -> None:
    if arguments in (["--version"], ["version"]):
        print(f"rulesref {version('rulesref')}")
        return
    django.setup()
    if arguments in ([], ["--help"], ["-h"], ["help"]):
        print(_overview())
        return
    if arguments[0] not in (*get_commands(), "help"):
        hint = near_miss(arguments[0], get_commands())
        _refuse(f"Unknown command {quote_input(arguments[0])}.{hint} See `rulesref --help`.")
    _run_django(arguments)


def _run_django(arguments: list[str]) -> None:
    # Setting up would load the default settings before Django has read --settings.
    own_settings = any(argument.startswith("--settings") for argument in arguments)
    if NEEDS_LIBRARY.intersection(arguments[:1]) and not own_settings:
        django.setup()
        from rulesref.library.maintenance.setup import set_up

        set_up()
    execute_from_command_line(sys.argv)


def _overview() -> str:
    from django.conf import settings

    ours = [name for name, app in get_commands().items() if app == "rulesref"]
    names = [*FIRST, *sorted(set(ours) - set(FIRST))]
    summaries = {name: load_command_class("rulesref", name).help.partition(". ")[0] for name in names}
    summaries["createsuperuser"] = "Make a login for the admin pages"
    return "\n".join(
        [
            "Usage: rulesref COMMAND [OPTIONS]\n",
            "Search tabletop rules, and have disputed moves judged.\n",
            *(f"  {name:<17}{summary.rstrip('.')}" for name, summary in summaries.items()),
            "\n`rulesref COMMAND --help` gives a command's options.",
            "Django's commands work too: `rulesref help --commands` lists them.",
            f"Data folder (RULESREF_DATA_DIR): {settings.DATA_DIR}",
        ]
    )
