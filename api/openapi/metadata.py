"""The reply to OPTIONS."""

from typing import Any

from rest_framework.metadata import BaseMetadata
from rest_framework.request import Request


class PointToSpec(BaseMetadata):
    """The spec already describes every route; DRF's own description would run views to find out."""

    def determine_metadata(self, request: Request, view: Any) -> dict[str, Any]:
        return {"methods": view.allowed_methods, "schema": "/api/v1/schema/"}
