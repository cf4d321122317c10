"""The site for any WSGI server, such as Django's `runserver`."""

import logging.config
import os

from django.core.signals import request_started
from django.core.wsgi import get_wsgi_application
from django.db import connection

from rulesref.server.logs import SERVER_LOGGING

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rulesref.settings")
application = get_wsgi_application()
logging.config.dictConfig(SERVER_LOGGING)

if hasattr(connection, "use_pool"):
    request_started.connect(lambda **_: connection.use_pool(), weak=False)  # type: ignore[attr-defined]
