"""`rulesref search`, `rulesref validate` and the command itself."""

import io
import json
import re
import sys
from importlib.metadata import version

import pytest
from django.core.management import CommandError, call_command

from rulesref import cli
from rulesref.library.edits.editing import create_game, update_entry
from rulesref.referee import service as referee
from tests.samples import GAME, ILLEGAL, LEGAL, RULE_ID, UNDETERMINED
from tests.servers import environment, run


@pytest.fixture
def command(db, capsys, monkeypatch):
    """Runs a command on the test database, and gives its exit code and all that it printed."""
    monkeypatch.setattr("rulesref.management.base.set_up", lambda: None)

    def call(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            call_command(*arguments)
        except SystemExit as stop:
            return stop.code, capsys.readouterr().out
        except CommandError as error:
            return error.returncode, str(error)
        return 0, capsys.readouterr().out

    return call


def unwrapped(text):
    return " ".join(text.split())


def test_search_quotes_and_cites_the_rule(command):
    code, printed = command("search", "can", "I", "build", "on", "a", "volcano", "--game=taluva")
    assert code == 0
    assert "[taluva:no-building-on-volcanoes: From a community source]" in printed


def test_search_says_when_it_has_no_answer(command):
    code, printed = command("search", "xylophone", "--mode=words", "--json")
    assert (code, json.loads(printed)["confident"]) == (1, False)


def test_a_rule_s_text_cannot_drive_the_terminal(command):
    update_entry(*RULE_ID.split(":"), {"text": "Zebra \x1b[2J\x9b here."}, author="tester")
    _, printed = command("search", "zebra", "--mode=words")
    assert "Zebra" in printed
    assert not re.search("[\x1b\x9b]", printed)


@pytest.mark.parametrize(
    ("body", "verdict", "code"),
    [(LEGAL, "legal", 0), (ILLEGAL, "illegal", 1), (UNDETERMINED, "undetermined", 3)],
)
def test_validate_gives_the_api_s_verdict_and_an_exit_code_for_it(command, tmp_path, body, verdict, code):
    (tmp_path / "move.json").write_text(json.dumps(body))
    expected = referee.validate(GAME, body)
    as_json = command("validate", GAME, str(tmp_path / "move.json"), "--json")
    assert (as_json[0], json.loads(as_json[1])) == (code, expected)

    in_words = command("validate", GAME, stdin=json.dumps(body).encode())
    assert in_words[0] == code
    assert in_words[1].startswith(f"{verdict.upper()}: ")
    quoted = [v["rule"]["text"] for v in expected["violations"]] + [
        m["question"] for m in expected["missing"]
    ]
    assert all(unwrapped(text) in unwrapped(in_words[1]) for text in quoted)


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["search", "temple", "--game=talva"], b"", "Did you mean 'taluva'?"),
        (["validate", "talva"], b"{}", "Did you mean 'taluva'?"),
        (["validate", GAME], b"{", "not valid JSON"),
        (["validate", GAME, "-"], b"{}", "/position: This field is required."),
        (["validate", GAME], b" " * (2 << 20), "larger than"),
        (["validate", GAME, "absent.json"], b"", "Cannot read absent.json"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_exits_with_2_which_is_no_answer(command, arguments, stdin, cause):
    code, message = command(*arguments, stdin=stdin)
    assert code == 2
    assert cause in message


def test_a_crash_is_not_mistaken_for_a_verdict(monkeypatch):
    monkeypatch.setattr(cli, "_run", lambda arguments: 1 / 0)
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
    with pytest.raises(SystemExit) as stop:
        cli.main()
    assert stop.value.code == 70


def test_help_leads_with_our_commands_and_the_version_is_ours(tmp_path):
    listed = re.findall(r"^  (\w+)  ", run(environment(tmp_path), "--help").stdout, re.MULTILINE)
    assert listed[:3] == ["serve", "search", "validate"]
    assert "mcp" in listed
    assert "sqlflush" not in listed
    assert run(environment(tmp_path), "--version").stdout == f"rulesref {version('rulesref')}\n"


def test_a_mistyped_command_is_not_mistaken_for_a_verdict(tmp_path):
    done = run(environment(tmp_path), "valdate", check=False)
    assert (done.returncode, "Did you mean 'validate'?" in done.stderr) == (2, True)


def test_validate_reads_utf_16(command):
    assert command("validate", GAME, stdin=json.dumps(LEGAL).encode("utf-16"))[0] == 0


def test_a_fault_in_an_option_has_no_json_pointer(command):
    assert command("search", "temple", "--game=talva")[1].startswith("Unknown game")


def test_an_import_s_report_cannot_drive_the_terminal(command, tmp_path):
    (tmp_path / "a.csv").write_text("text\nZebra \x1b[2J here.")
    _, printed = command("import", str(tmp_path / "a.csv"), "--game=zoo", "--dry-run")
    assert "Zebra [2J here." in printed


def test_accents_survive_an_ascii_locale(tmp_path):
    env = environment(tmp_path, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0", RULESREF_MODEL="off")
    (tmp_path / "règles.csv").write_text("text\nStop at the café.", encoding="utf-8")
    imported = run(env, "import", tmp_path / "règles.csv", "--game=tour", "--name=Tournée", "-v2")
    assert r"Stop at the caf\xe9." in imported.stdout
    pack = json.loads(run(env, "export", "tour", "--format=json", encoding="utf-8").stdout)
    assert pack["game"]["name"] == "Tournée"
    assert "règles.csv" in json.dumps(pack, ensure_ascii=False)


def test_an_imported_game_is_known_but_has_no_referee(command):
    create_game("zoo", {"name": "Zoo"}, author="tester")
    assert command("validate", "zoo", stdin=b"{}") == (2, "Zoo has no referee; try `rulesref search`.")
