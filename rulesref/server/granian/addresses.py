"""Where the server listens, and the names that callers reach it by."""

import errno
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

from rulesref.problems import RulesrefError, quote_input


@dataclass(frozen=True, slots=True)
class Address:
    ip: IPv4Address | IPv6Address
    port: int

    @property
    def family(self) -> socket.AddressFamily:
        return socket.AF_INET if self.ip.version == 4 else socket.AF_INET6

    @property
    def local(self) -> "Address":
        """The address to use from this machine."""
        if not self.ip.is_unspecified:
            return self
        return Address(ip_address("127.0.0.1" if self.ip.version == 4 else "::1"), self.port)

    @property
    def host(self) -> str:
        return str(self.ip) if self.ip.version == 4 else f"[{self.ip}]"

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}/"

    def outward(self) -> list["Address"]:
        """The addresses at which other devices reach a server that listens on all interfaces."""
        if not self.ip.is_unspecified:
            return []
        ips = (
            ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            for adapter in ifaddr.get_adapters()
            for entry in adapter.ips
        )
        usable = (ip for ip in ips if not (ip.is_loopback or ip.is_link_local))
        return [Address(ip, self.port) for ip in usable if ip.version <= self.ip.version]

    def own_hosts(self) -> list[str]:
        """Host headers that mean this machine. A web page cannot rebind these, as it can its own name."""
        hosts = [address.host for address in (self, *self.outward())]
        if not self.ip.is_loopback:
            name = socket.gethostname().lower()
            hosts += [name, f"{name.partition('.')[0]}.local"]
        return hosts

    def is_listening(self) -> bool:
        with socket.socket(self.family) as probe:
            return probe.connect_ex((str(self.local.ip), self.port)) == 0


def free_address(host: str, port: int) -> Address:
    """Check that nothing else listens there: granian would share the port with another granian in silence."""
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise RulesrefError(f"Cannot find the host {quote_input(host)}.") from None
    family, _, _, _, (ip, *_) = min(found, key=lambda info: info[0])
    try:
        with socket.create_server((str(ip), port), family=family) as probe:
            return Address(ip_address(ip), probe.getsockname()[1])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise RulesrefError(f"Port {port} is already in use. Choose another with --port.") from None
        raise RulesrefError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
