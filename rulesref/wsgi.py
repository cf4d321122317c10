"""The site for any WSGI server, such as Django's `runserver`."""

import logging.config
import os

from django.core.wsgi import get_wsgi_application

from rulesref.server.logs import SERVER_LOGGING

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rulesref.settings")
application = get_wsgi_application()
logging.config.dictConfig(SERVER_LOGGING)
