"""What a supervisor or a load balancer asks."""

from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse


def alive(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})


def ready(request: HttpRequest) -> HttpResponse:
    """A worker listens only once the library is loaded and indexed, so the database is all that can fail."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return alive(request)
