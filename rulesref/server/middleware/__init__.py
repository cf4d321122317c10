"""The steps that a request passes through. Their order is in the settings.

Each adds to the time of every request, so they read `request.META` and not the slower `request.headers`.
"""

from collections.abc import Callable

from django.http import HttpRequest
from django.http.response import HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]
