"""API requests pass through Django's own handler, and through whatever a deployment adds to it."""

import sys

import pytest
from django.http import HttpResponse

from tests.samples import LEGAL, RULE, RULES, VALIDATE
from tests.servers import ROOT, data_folder, environment, launched

SITE = """
from django.core import signals
from rulesref.settings import *

MIDDLEWARE += ["tests.server.test_stock_django.Appended"]
signals.request_finished.connect(lambda **_: print("request finished", flush=True), weak=False)
"""


class Appended:
    def __init__(self, get_response):
        self.get_response = get_response

    def __call__(self, request):
        response = self.get_response(request)
        response["X-Seen"] = request.seen
        return response

    def process_view(self, request, view, args, kwargs):
        request.seen = request.path
        return HttpResponse(status=418) if "X-Stop" in request.headers else None


@pytest.mark.django_db
@pytest.mark.parametrize("path", [RULE, RULES, "/api/v1/search/?q=temple&mode=words", VALIDATE])
def test_appended_middleware_sees_an_api_request_and_can_stop_it(client, settings, path):
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, f"{Appended.__module__}.Appended"]

    def send(**headers):
        if path == VALIDATE:
            return client.post(path, LEGAL, "application/json", headers=headers)
        return client.get(path, headers=headers)

    assert (send().status_code, send()["X-Seen"]) == (200, path.partition("?")[0])
    assert send(X_Stop="1").status_code == 418


def test_the_real_server_runs_appended_middleware_and_signals(tmp_path):
    (tmp_path / "site_settings.py").write_text(SITE)
    own = {"DJANGO_SETTINGS_MODULE": "site_settings", "PYTHONPATH": f"{tmp_path}:{ROOT}"}
    env = environment(data_folder(tmp_path), RULESREF_MODEL="off", **own)
    with launched([sys.executable, ROOT / "manage.py", "serve"], env, tmp_path) as server:
        finished = server.wait().log.count("request finished")
        assert server.client.get(RULE).headers["X-Seen"] == RULE
        assert server.log.count("request finished") == finished + 1
