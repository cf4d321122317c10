"""Pictures of the pages on which entries are printed."""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request

from api.formats import preferred_type
from api.views.base import ScopedView
from rulesref.library.pictures.printed import printed_pages
from rulesref.library.queries.entries import find_entry
from rulesref.problems import NotFound, quote_input

# Client generators skip a reply that is only an image, so it is offered as plain bytes too.
PICTURE_TYPES = ("image/jpeg", "application/octet-stream")
PART = OpenApiParameter(
    "part",
    {"type": "integer", "minimum": 1, "default": 1},
    description="For a passage that runs over to further pages: which of its pages.",
)
PARTS = OpenApiParameter(
    "Link",
    location=OpenApiParameter.HEADER,
    response=[200],
    description='With `rel="next"`, the picture of the page on which the passage goes on.',
)


class PageImage(ScopedView):
    """The printed page of any kind of entry from a PDF, with its passage marked."""

    @extend_schema(
        operation_id="rules_page_image",
        parameters=[PART, PARTS],
        responses={(200, *PICTURE_TYPES): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        entry = find_entry(self.scope, id)
        pages = {str(number): page for number, page in enumerate(printed_pages(entry), 1)}
        part = request.query_params.get("part") or "1"
        if part not in pages:
            raise NotFound(f"This passage has no part {quote_input(part)}; its last is part {len(pages)}.")
        response = HttpResponse(
            pages[part].picture(request), content_type=preferred_type(request, PICTURE_TYPES)
        )
        if (following := str(int(part) + 1)) in pages:
            response["Link"] = f'<{entry.page_image}?part={following}>; rel="next"'
        return response
