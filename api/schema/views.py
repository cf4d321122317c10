"""Serves the spec and its docs."""

from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.settings import APISettings

from api.routing import route


class _ByFormatOrAccept(DefaultContentNegotiation):
    settings = APISettings({"URL_FORMAT_OVERRIDE": "format"})  # type: ignore[assignment]


class Spec(SpectacularAPIView):
    content_negotiation_class = _ByFormatOrAccept


urlpatterns = [
    route("schema", Spec.as_view(), name="schema"),
    route("docs", SpectacularSwaggerSplitView.as_view(url="/api/v1/schema/"), name="docs"),
]
