"""Health routes."""

from django.http import HttpRequest, HttpResponse, JsonResponse


def healthy(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})
