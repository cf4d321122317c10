"""Serves the spec and its docs."""

from functools import lru_cache
from threading import Lock
from typing import Any

from django.http import HttpResponse
from django.urls import URLResolver, get_resolver
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from api.formats import JSONRenderer, preferred_type
from api.views.base import ScopedView
from rulesref.engines.registry import engine_classes
from rulesref.problems import InvalidInput, unknown

RENDERERS = {"yaml": OpenApiYamlRenderer, "json": OpenApiJsonRenderer}
FORMATS = {
    "application/vnd.oai.openapi": "yaml",
    "application/yaml": "yaml",
    "application/vnd.oai.openapi+json": "json",
    "application/json": "json",
}

_generating = Lock()


class Spec(ScopedView):
    schema = None

    def get(self, request: Request) -> HttpResponse:
        format_ = request.query_params.get("format")
        if format_ and format_ not in RENDERERS:
            raise InvalidInput.at("/format", unknown("format", format_, RENDERERS))
        media_type = preferred_type(request, [t for t in FORMATS if not format_ or FORMATS[t] == format_])
        hidden = frozenset(filter(self.scope.hides, engine_classes()))
        with _generating:
            content = _spec(get_resolver(), FORMATS[media_type], hidden)
        headers = {
            "Content-Disposition": f'inline; filename="rulesref.{FORMATS[media_type]}"',
            "Vary": "Accept",
        }
        return HttpResponse(content, content_type=f"{media_type}; charset=utf-8", headers=headers)


class _Generator(SchemaGenerator):
    """Leaves out the referee routes of the games that are hidden from the caller."""

    hidden: frozenset[str]

    def has_view_permissions(self, path: str, method: str, view: Any) -> bool:
        return getattr(view, "game", None) not in self.hidden


@lru_cache(maxsize=8)
def _spec(routes: URLResolver, format_: str, hidden: frozenset[str]) -> bytes:
    """It takes a second to generate, and changes only with the routes."""
    generator = _Generator(urlconf=routes.urlconf_name)  # type: ignore[no-untyped-call]
    generator.hidden = hidden
    spec = generator.get_schema(public=False)  # type: ignore[no-untyped-call]
    content: bytes = RENDERERS[format_]().render(spec, renderer_context={})
    return content


class Docs(SpectacularSwaggerSplitView):
    url = "/api/v1/schema/"

    def get_renderers(self) -> list[BaseRenderer]:
        return [JSONRenderer()] if self.request.method == "OPTIONS" else super().get_renderers()
