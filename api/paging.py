"""Numbered pages."""

from typing import Any
from urllib.parse import quote

from django.utils.encoding import escape_uri_path
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response

from rulesref.problems import InvalidInput, echo

MAX_PAGE = 999_999_999


class Pages(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 500
    last_page_strings = ()
    invalid_page_message = "The list has no such page."

    def get_page_size(self, request: Request) -> int:
        return _whole_number(request, "page_size", self.page_size, self.max_page_size)

    def get_page_number(self, request: Request, paginator: Any) -> int:
        return _whole_number(request, "page", 1, MAX_PAGE)

    def get_paginated_response(self, data: Any) -> Response:
        assert self.page is not None
        assert self.request is not None
        number, paginator = self.page.number, self.page.paginator
        # DRF's own links would parse and rebuild the whole address, once for each.
        others = [
            pair
            for pair in self.request.META.get("QUERY_STRING", "").split("&")
            if pair and not _is_page(pair)
        ]
        address = self.request.build_absolute_uri(escape_uri_path(self.request.path))
        address += "?" + quote("&".join([*others, "page="]), safe="%&=+,:", encoding="latin-1")
        return Response(
            {
                "count": paginator.count,
                "next": f"{address}{number + 1}" if number < paginator.num_pages else None,
                "previous": f"{address}{number - 1}" if number > 1 else None,
                "results": data,
            }
        )

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        page, size = super().get_schema_operation_parameters(view)
        page["schema"].update(minimum=1)
        size["schema"].update(minimum=1, maximum=self.max_page_size, default=self.page_size)
        return [page, size]

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        link = {"type": ["string", "null"], "format": "uri"}
        properties = {"count": {"type": "integer"}, "next": link, "previous": link, "results": schema}
        return {"type": "object", "required": list(properties), "properties": properties}


def _is_page(pair: str) -> bool:
    return pair.partition("=")[0] == "page"


def _whole_number(request: Request, name: str, default: int, most: int) -> int:
    value = request.query_params.get(name) or str(default)
    if not (value.isdecimal() and len(value) < 10 and 0 < int(value) <= most):
        raise InvalidInput.at(f"/{name}", f"It must be a whole number from 1 to {most}, not {echo(value)}.")
    return int(value)
