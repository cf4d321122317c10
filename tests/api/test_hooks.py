"""A DRF hook that a view inherits works."""

import pytest
from rest_framework.filters import BaseFilterBackend
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import BasePermission

from api.urls import urlpatterns
from api.views import entries, games
from rulesref.library.tokens import create_token

pytestmark = pytest.mark.django_db

GENERIC_LISTS = [
    "games/",
    "games/taluva/variants/",
    "games/taluva/editions/",
    "games/taluva/history/",
    "rules/taluva:setup/history/",
]
DETAILS = {
    "rules/taluva:setup/": entries.Rules,
    "games/taluva/": games.Games,
    "games/taluva/variants/placement-and-scoring/": games.Variants,
}
GENERIC_VIEWS = {
    route.callback.cls for route in urlpatterns if issubclass(route.callback.cls, GenericAPIView)
}


class Nothing(BaseFilterBackend):
    def filter_queryset(self, request, queryset, view):
        return queryset.none()


class NoObject(BasePermission):
    def has_object_permission(self, request, view, obj):
        return False


@pytest.fixture(params=["filter_backends", "get_queryset"])
def emptied(request, monkeypatch):
    for view in GENERIC_VIEWS:
        hooks = {"filter_backends": [Nothing], "get_queryset": lambda self: self.queryset.none()}
        monkeypatch.setattr(view, request.param, hooks[request.param])


@pytest.mark.parametrize("path", GENERIC_LISTS)
def test_a_queryset_or_a_filter_backend_narrows_a_list(client, emptied, path):
    assert client.get(f"/api/v1/{path}").json()["count"] == 0


@pytest.mark.parametrize("path", ["games/taluva/", "games/taluva/rulebook/", *list(DETAILS)[2:]])
def test_a_queryset_or_a_filter_backend_hides_a_detail(client, emptied, path):
    assert client.get(f"/api/v1/{path}").status_code == 404


def test_an_entry_view_offers_no_queryset_hook_to_be_ignored():
    assert not [
        name for name in ("get_queryset", "filter_backends", "queryset") if hasattr(entries.Rules, name)
    ]


@pytest.mark.parametrize("method", ["get", "patch", "delete"])
@pytest.mark.parametrize("path", DETAILS)
def test_an_object_permission_guards_reads_and_writes(client, monkeypatch, path, method):
    monkeypatch.setattr(DETAILS[path], "permission_classes", [NoObject])
    headers = {"Authorization": f"Bearer {create_token('editor')}"}
    reply = getattr(client, method)(f"/api/v1/{path}", {}, content_type="application/json", headers=headers)
    assert reply.status_code in (401, 403)
