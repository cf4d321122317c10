"""JSON in and out."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha1
from typing import IO, Any

import orjson
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

MAX_JSON_DEPTH = 32

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")


class JSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        content = stream.read().removeprefix(b"\xef\xbb\xbf")
        if _nests_too_deep(content):
            raise ParseError(f"The JSON is nested more than {MAX_JSON_DEPTH} deep.")
        try:
            return orjson.loads(content)
        except orjson.JSONDecodeError as error:
            raise ParseError(f"The body is not valid JSON: {error}.") from None


def _nests_too_deep(content: bytes) -> bool:
    """Work on the bytes, which is far quicker than walking the parsed values."""
    if b"\\" in content:
        content = content.replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = content.translate(_AS_SQUARE, _NOT_STRUCTURE)
    brackets = structure.translate(None, b'"')
    if len(structure) - len(brackets) != 2 * structure.count(b'""'):
        # Some string holds a bracket.
        brackets = b"".join(structure.split(b'"')[::2])
    # Each pass peels off the innermost level.
    for _ in range(MAX_JSON_DEPTH):
        if not (brackets := brackets.replace(b"[]", b"")):
            return False
    return b"[]" in brackets


class JSONRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS)


def etag_of(content: bytes) -> str:
    """The strong ETag of a reply with this body."""
    return f'"{sha1(content, usedforsecurity=False).hexdigest()[:32]}"'


def preferred_type(request: Request, offered: Sequence[str]) -> str:
    """The media type that Accept prefers. The first serves if it wants none of them, or cannot be read."""
    try:
        return request.get_preferred_type(offered) or offered[0]
    except (LookupError, ValueError):
        return offered[0]


class Negotiation(DefaultContentNegotiation):
    """Each route has one reply format, so Accept is not consulted."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser | None:
        parsers = list(parsers)
        # `curl -d` labels JSON as a form, and `fetch` as plain text. Tokens are never sent implicitly,
        # so reading such a body as JSON gives another site no way to act for a user.
        label = request.content_type.partition(";")[0].strip().lower()
        if label in ("application/json", "application/x-www-form-urlencoded", "text/plain", ""):
            for parser in parsers:
                if isinstance(parser, JSONParser):
                    return parser
        return super().select_parser(request, parsers)
