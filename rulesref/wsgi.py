"""The WSGI entry point."""

import logging.config
import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

from rulesref.server.logs import SERVER_LOGGING

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rulesref.settings")
site = get_wsgi_application()
logging.config.dictConfig(SERVER_LOGGING)


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    response = site(environ, start_response)
    if response.streaming:
        return response
    # granian sends a list in one piece with its length, and anything else as a slower stream.
    try:
        return list(response)
    finally:
        response.close()
