"""Settles who is calling, by which scheme and for which host. Only a trusted proxy may speak for a caller."""

from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from api.errors import bad_request
from rulesref.server.middleware import Handler

Networks = Sequence[IPv4Network | IPv6Network]


def trusted_proxies(get_response: Handler) -> Handler:
    proxies = settings.TRUSTED_PROXIES

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if proxies and _is_among(request.META.get("REMOTE_ADDR", ""), proxies):
            _apply_forwarded_headers(request, proxies)
        try:
            request.get_host()
        except DisallowedHost as error:
            return bad_request(request, error)
        return get_response(request)

    return middleware


def _apply_forwarded_headers(request: HttpRequest, proxies: Networks) -> None:
    # Each proxy appends its peer. Entries before the last untrusted address can be forged.
    for hop in reversed(request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")):
        if (address := parse_address(hop.strip())) is None:
            break
        request.META["REMOTE_ADDR"] = str(address)
        if not _is_among(hop.strip(), proxies):
            break
    if request.META.get("HTTP_X_FORWARDED_PROTO", "").rpartition(",")[2].strip() == "https":
        request.META["wsgi.url_scheme"] = "https"


def _is_among(text: str, networks: Networks) -> bool:
    address = parse_address(text)
    return address is not None and any(address in network for network in networks)


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    return _parsed(text) if len(text) <= 64 else None


@lru_cache(maxsize=4096)
def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
