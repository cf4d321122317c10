"""The page scripts that engines bring, as static files."""

from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.core.management import call_command

RELEASED = {
    "dschungelrennen": "moving.js page.css race.js referee.js score.js setup.js",
    "life-of-the-amazonia": "hand.js jungle.js move.js page.css pieces.js referee.js score.js state.js",
    "taluva": "editor.js island.js page.css referee.js score.js",
}
PATHS = [f"rulesref/games/{game}/{name}" for game, names in RELEASED.items() for name in names.split()]


def test_every_released_address_is_served(client):
    for path in PATHS:
        reply = client.get(f"/static/{path}")
        assert reply.status_code == 200, path
        assert reply.getvalue() == Path(finders.find(path)).read_bytes()


@pytest.mark.parametrize(
    "path", ["rulesref/games/taluva/nothing.js", "rulesref/games/talu/referee.js", "score.js"]
)
def test_other_paths_are_not_found(path):
    assert finders.find(path) is None


def test_collectstatic_gathers_them(settings, tmp_path):
    settings.STATIC_ROOT = tmp_path
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["admin", "*rest*", "drf*"])
    assert [path for path in PATHS if not (tmp_path / path).is_file()] == []


@pytest.mark.django_db
def test_a_script_among_the_site_s_static_files_comes_before_the_engine_s(settings, tmp_path, client):
    script = tmp_path / "rulesref/games/taluva/score.js"
    script.parent.mkdir(parents=True)
    script.write_text("export default {};")
    settings.STATICFILES_DIRS = [tmp_path]
    assert "/static/rulesref/games/taluva/score.js" in client.get("/games/taluva/score/").text
    assert client.get("/static/rulesref/games/taluva/score.js").getvalue() == script.read_bytes()
