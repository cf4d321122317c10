"""API routes, which answer with or without the trailing slash."""

import re
from collections.abc import Callable
from typing import Any

from django.urls import URLPattern, re_path


def route(template: str, view: Callable[..., Any], name: str = "") -> URLPattern:
    """`template` is a path such as "rules/{id}/related"."""
    # No id holds a NUL, and PostgreSQL would refuse to look for one.
    pattern = re.sub(r"\{(\w+)\}", lambda field: rf"(?P<{field[1]}>[^/\x00]+)", template)
    return re_path(f"^{pattern}/?$", view, name=name)
