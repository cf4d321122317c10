"""The WSGI entry point."""

import logging.config
import os

from django.core.wsgi import get_wsgi_application

from rulesref.server.gateway import Gateway
from rulesref.server.logs import SERVER_LOGGING

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rulesref.settings")
application = Gateway(get_wsgi_application())
logging.config.dictConfig(SERVER_LOGGING)
