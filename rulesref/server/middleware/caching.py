"""ETags, 304 and Cache-Control. Caches must always ask again, so that nobody is shown a superseded rule."""

from hashlib import sha1

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.cache import get_conditional_response

from rulesref.server.middleware import Handler


def caching(get_response: Handler) -> Handler:
    """Django's own check of conditions. Its ConditionalGetMiddleware would leave HEAD without an ETag."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        headers = response.headers
        if response.status_code != 200 or request.method not in ("GET", "HEAD"):
            headers.setdefault("Cache-Control", "no-store")
            return response
        # A token or a cookie may have opened a private game.
        private = "HTTP_AUTHORIZATION" in request.META or "HTTP_COOKIE" in request.META or response.cookies
        headers.setdefault(
            "Cache-Control", f"{'private' if private else 'public'}, max-age=0, must-revalidate"
        )
        if not isinstance(response, HttpResponse):
            return response
        if "ETag" not in headers:
            headers["ETag"] = f'"{sha1(response.content, usedforsecurity=False).hexdigest()[:32]}"'
        if "HTTP_IF_NONE_MATCH" in request.META:
            return get_conditional_response(request, etag=headers["ETag"], response=response) or response
        return response

    return middleware
