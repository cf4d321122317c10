"""`manage.py`, as someone who knows Django would use it."""

import sys
from concurrent.futures import ThreadPoolExecutor

from tests.samples import RULE
from tests.servers import ROOT, environment, launched, run

MANAGE = ROOT / "manage.py"


def manage(env, *arguments, **options):
    return run(env, MANAGE, *arguments, command=sys.executable, **options)


def test_runserver_serves_the_library_and_static_files_to_a_browser_s_parallel_requests(tmp_path):
    env = environment(tmp_path / "new", RULESREF_MODEL="off")
    command = [sys.executable, MANAGE, "runserver", "--noreload"]
    with launched(command, env, tmp_path, port_option=()) as server, ThreadPoolExecutor(4) as pool:
        replies = pool.map(server.wait().client.get, [RULE, RULE, "/static/admin/css/base.css"] * 20)
        assert {reply.status_code for reply in replies} == {200}


def test_test_runs_the_suite(tmp_path):
    listed = manage(environment(tmp_path), "test", "--collect-only", "--quiet", __file__).stdout
    assert "test_manage.py::test_test_runs_the_suite" in listed


def test_a_bad_setting_is_named_in_one_line(tmp_path):
    done = manage(environment(tmp_path, RULESREF_RATE_LIMIT="many"), "check", check=False)
    assert done.stderr == "rulesref: RULESREF_RATE_LIMIT must be a whole number, not 'many'.\n"


def test_other_settings_can_be_named(tmp_path):
    (tmp_path / "mine.py").write_text("from rulesref.settings import *\nRATE_LIMIT = 7")
    show = "from django.conf import settings; print(settings.RATE_LIMIT)"
    options = ["--settings=mine", f"--pythonpath={tmp_path}", "--no-imports"]
    assert manage(environment(tmp_path), "shell", *options, "-c", show).stdout == "7\n"
