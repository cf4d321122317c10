"""Calls Django for either gateway."""

from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.exceptions import SuspiciousOperation
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.http.response import HttpResponseBase

from rulesref.search.signals import embedding_question
from rulesref.server.granian.spare_threads import SpareThreads


class Site:
    def __init__(self, handler: WSGIHandler) -> None:
        self.handler = handler
        self.threads = SpareThreads()
        # A thread that waits for a database server releases the GIL, and the pool already limits those.
        self.parks = settings.PARK_SPARE_THREADS and connection.vendor == "sqlite"
        embedding_question.connect(self.threads.note_work_outside_gil)

    def respond(self, environ: WSGIEnvironment, start: StartResponse) -> tuple[HttpResponseBase, bool]:
        """The response, and whether this thread should be parked once that is sent."""
        self.threads.start_request()
        try:
            response = self.handler(environ, start)
        except (LookupError, SuspiciousOperation, ValueError):
            # Django acts on Content-Type's parameters before its own error handling begins.
            environ["CONTENT_TYPE"], _, parameters = environ.get("CONTENT_TYPE", "").partition(";")
            if not parameters:
                raise
            response = self.handler(environ, start)
        finally:
            is_spare = self.threads.finish_request()
        return response, is_spare and self.parks and response.status_code == 200


def content_of(response: HttpResponseBase) -> bytes:
    """Read the response whole and close it, which ends the request for Django."""
    try:
        return b"".join(response)
    finally:
        response.close()
