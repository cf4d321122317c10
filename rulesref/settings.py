"""Django settings. Operators change them through the environment: see docs/configuration.md."""

import os
from typing import Any

from rulesref import environment

DATA_DIR = environment.data_dir()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.flag("RULESREF_DEBUG")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.words("RULESREF_ALLOWED_HOSTS")]
TRUSTED_PROXIES = environment.networks("RULESREF_TRUSTED_PROXIES")
REDIS_URL = environment.redis_url()
ACCESS_LOG = environment.flag("RULESREF_ACCESS_LOG", default=True)

RATE_LIMIT = environment.count("RULESREF_RATE_LIMIT", 600)
# The search page asks as people type, and a whole room may share one address.
SEARCH_LIMIT = environment.count("RULESREF_SEARCH_LIMIT", environment.count("RULESREF_RATE_LIMIT", 6000))
QUESTION_LIMIT = environment.count("RULESREF_QUESTION_LIMIT", 10 if RATE_LIMIT else 0)
LOGIN_LIMIT = environment.count("RULESREF_LOGIN_LIMIT", 10)
MAX_QUERY_BYTES = 16 * 1024
MAX_BODY_BYTES = 1024 * 1024
MAX_UPLOAD_BYTES = 51 * 1024 * 1024  # The largest file that can be imported, and its form.

# Most only ever wait: for a turn at costly work, or for a slow body. The rest keep searches going.
SERVER_THREADS = 32
PARK_SPARE_THREADS = True

PICTURE_CACHE_BYTES = environment.count("RULESREF_PICTURE_CACHE_MB", 256) << 20

SEARCH_MODEL = os.environ.get("RULESREF_MODEL", "").strip()
SEARCH_MODEL_WAIT = environment.count("RULESREF_MODEL_WAIT", 20)

SECURE_HSTS_PRELOAD = environment.flag("RULESREF_HSTS_PRELOAD")
if environment.flag("RULESREF_HTTPS"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Leaving the browsers' preload list takes months, so staying off it is no fault.
    SILENCED_SYSTEM_CHECKS = [] if SECURE_HSTS_PRELOAD else ["security.W021"]

INSTALLED_APPS = [
    "rulesref",
    "rulesref.library",
    "rulesref.referee",
    "rulesref.web",
    "api",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_filters",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "rulesref.server.middleware.observing.observe",
    "rulesref.server.middleware.probes.probes",
    "rulesref.server.middleware.cors.cors",
    "rulesref.server.middleware.proxies.trusted_proxies",
    "django.middleware.security.SecurityMiddleware",
    "rulesref.server.middleware.compression.GZipText",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "rulesref.server.middleware.caching.caching",
    "rulesref.server.middleware.throttling.throttle",
    "rulesref.server.middleware.bodies.whole_bodies",
    "rulesref.server.middleware.turns.costly_requests",
    "rulesref.server.middleware.outages.ExplainOutages",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

# Only the admin shows messages. The default storage would set up a cookie signer for every API request.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

ROOT_URLCONF = "rulesref.urls"
WSGI_APPLICATION = "rulesref.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DATABASES: dict[str, Any]
if os.environ.get("DATABASE_URL"):
    DATABASES = {"default": environment.database()}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "library.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                # Writers queue at BEGIN, where they can wait, and not halfway, where they would fail.
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
            },
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

USE_I18N = False
TIME_ZONE = "UTC"

# Served straight from the installed packages, so there is no collectstatic step.
STATIC_URL = "/static/"
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "rulesref.web.finders.EngineFinder",
]
WHITENOISE_USE_FINDERS = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "api.formats.Negotiation",
    "DEFAULT_METADATA_CLASS": "api.openapi.metadata.PointToSpec",
    "DEFAULT_PAGINATION_CLASS": "api.pagination.Pages",
    "DEFAULT_PARSER_CLASSES": ["api.formats.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["api.formats.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "api.openapi.operations.Operations",
    "EXCEPTION_HANDLER": "api.errors.handle",
    "UNAUTHENTICATED_USER": None,
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "rulesref",
    "DESCRIPTION": "Search tabletop rules, read them, and have disputed moves judged.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "COMPONENT_SPLIT_REQUEST": True,
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "POSTPROCESSING_HOOKS": [],
}

# The admin's form for a checklist at its limits has about 1,700 fields.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 4000
