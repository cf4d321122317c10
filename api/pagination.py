"""Numbered pages."""

from typing import Any

from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request

from rulesref.problems import InvalidInput, quote_input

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

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        page, size = super().get_schema_operation_parameters(view)
        page["schema"].update(minimum=1)
        size["schema"].update(minimum=1, maximum=self.max_page_size, default=self.page_size)
        return [page, size]

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        link = {"type": ["string", "null"], "format": "uri"}
        properties = {"count": {"type": "integer"}, "next": link, "previous": link, "results": schema}
        return {"type": "object", "required": list(properties), "properties": properties}


def _whole_number(request: Request, name: str, default: int, most: int) -> int:
    value = request.query_params.get(name) or str(default)
    if not (value.isdecimal() and len(value) < 10 and 0 < int(value) <= most):
        raise InvalidInput.at(
            f"/{name}", f"It must be a whole number from 1 to {most}, not {quote_input(value)}."
        )
    return int(value)
