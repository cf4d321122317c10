"""Logs as JSON, one object to a line on standard error, tied together by request ids."""

import logging
import os
import sys
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import orjson

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


def write(level: str, logger: str, fields: dict[str, Any]) -> None:
    """Every request is logged through here, because the logging module would cost as much as a small view."""
    line = {"time": datetime.now(UTC), "level": level, "logger": logger, "request_id": request_id.get()}
    try:  # noqa: SIM105
        os.write(sys.stderr.fileno(), orjson.dumps(line | fields, option=orjson.OPT_APPEND_NEWLINE))
    except OSError:
        pass  # A log on a full disk must not fail the request.


class JSONHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            fields = {"message": record.getMessage()}
            if record.exc_info:
                fields["exception"] = logging.Formatter().formatException(record.exc_info)
            encodable = {name: text.encode(errors="replace").decode() for name, text in fields.items()}
            write(record.levelname.lower(), record.name, encodable)
        except Exception:
            self.handleError(record)


def _is_no_hang_up(record: logging.LogRecord) -> bool:
    """granian reports one as a fault in the application. The access log already has its 408."""
    return not (record.name.startswith("_granian") and "HangUp" in record.getMessage())


SERVER_LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"json": {"()": JSONHandler, "filters": [_is_no_hang_up]}},
    "root": {"handlers": ["json"], "level": "WARNING"},
    "loggers": {
        "rulesref": {"level": "INFO"},
        "django": {"level": "WARNING"},
        # Its warnings, one for each 4xx, would repeat the access log.
        "django.request": {"level": "ERROR"},
    },
}
