"""Servers' addresses as people type them, and links to tables."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from hearts_qt.controllers.saving.request import is_link
from hearts_qt.protocol.values import DEFAULT_PORT, MAX_CODE_LENGTH

MAX_ADDRESS_LENGTH = 400

_WEB_PORTS = {"ws": 80, "http": 80, "wss": 443, "https": 443}
_OWN_NAMES = (".localhost", ".localhost.localdomain", ".ip6-localhost")
_HOME_DOMAINS = (".local", ".localhost", ".lan", ".home.arpa", ".internal")
# Not private in the strict sense, but where VPNs such as Tailscale put their members.
_SHARED_SPACE = ip_network("100.64.0.0/10")
_PARTS = re.compile(
    r"(?:(?P<scheme>[a-z]+)://)?(?!.*://)(?P<place>[^/]+)(?P<path>[\w/.~-]*)", re.I | re.A
)
_PLACE = re.compile(r"(?:\[(?P<v6>.+)\]|(?P<name>[^:]+))(?::(?P<port>[0-9]{1,5})?)?")
_NAME = re.compile(r"([a-z0-9_-]+\.)*(?!0x|[0-9]+\Z)[a-z0-9_-]+")
_CODE = rf"(?P<code>[a-z0-9-]{{1,{MAX_CODE_LENGTH}}})"
# A link may come with the end of its sentence, and with a query that a chat program has added.
_APP_LINK = re.compile(rf"hearts://(?!.*://)(?P<server>[^#]+)/{_CODE}/?[.,;!)]*", re.I | re.A)
_WEB_LINK = re.compile(rf"(?P<server>[^#?]+)(\?[^#]*)?#{_CODE}/?[.,;!)]*", re.I | re.A)


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int = DEFAULT_PORT
    secure: bool = False
    path: str = ""

    def __str__(self) -> str:
        """The short form, to tell others."""
        return self._place if self.port == DEFAULT_PORT else f"{self._place}:{self.port}"

    @property
    def url(self) -> str:
        return f"{'wss' if self.secure else 'ws'}://{self._place}:{self.port}{self.path or '/'}"

    @property
    def is_local(self) -> bool:
        """On this machine, its network or a VPN, as far as the address itself tells."""
        try:
            number = ip_address(self.host)
        except ValueError:
            return "." not in self.host or self.host.endswith(_HOME_DOMAINS)
        number = getattr(number, "ipv4_mapped", None) or number
        return number.is_private or number in _SHARED_SPACE

    @property
    def is_loopback(self) -> bool:
        """It means the computer on which it is used, whichever that is."""
        try:
            number = ip_address(self.host)
        except ValueError:
            return f".{self.host}".endswith(_OWN_NAMES)
        number = getattr(number, "ipv4_mapped", None) or number
        return number.is_loopback or number.is_unspecified

    @property
    def origin(self) -> str:
        """As a browser names the site of a page from this address."""
        scheme = "https" if self.secure else "http"
        port = "" if self.port == _WEB_PORTS[scheme] else f":{self.port}"
        return f"{scheme}://{self._place}{port}"

    @property
    def web_url(self) -> str:
        return f"{self.origin}{self.path.rstrip('/')}/"

    def web_link(self, code: str) -> str:
        """A browser sends no server what follows the #, so the code gets into no log."""
        return f"{self.web_url}#{code}"

    def link(self, code: str) -> str:
        """For the app alone."""
        return f"hearts://{self}{self.path.rstrip('/')}/{code}"

    @property
    def _place(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host


def read_address(typed: str, *, prefer_tls: bool) -> list[Address]:
    """What the text may mean, in the order to try. Raises `ValueError`."""
    parts = _PARTS.fullmatch(tidied(typed))
    if parts is None:
        raise ValueError(f"not an address: {typed!r}")
    host, port = _host_and_port(parts["place"])
    path = parts["path"] if parts["path"] != "/" else ""
    if scheme := (parts["scheme"] or "").lower():
        if scheme not in _WEB_PORTS:
            raise ValueError(f"not a scheme for Hearts: {scheme}")
        return [Address(host, port or _WEB_PORTS[scheme], _WEB_PORTS[scheme] == 443, path)]
    plain = Address(host, port or DEFAULT_PORT, False, path)
    if not prefer_tls:
        return [plain]
    # A server on the internet often stands behind a web server.
    ports = [plain.port] if port or plain.is_local else [plain.port, _WEB_PORTS["wss"]]
    return [*(Address(host, each, True, path) for each in ports), plain]


def read_link(link: str) -> tuple[str, str]:
    """The server, as one would type it, and the table's code. Raises `ValueError`."""
    text = tidied(link)
    parts = _APP_LINK.fullmatch(text) or _WEB_LINK.fullmatch(text)
    if parts is None:
        raise ValueError("not a link to a table")
    server = parts["server"].rstrip("/")
    if read_address(server, prefer_tls=True)[0].path:
        server += "/"
    return server, parts["code"].upper()


def is_typed_link(text: str) -> bool:
    """Whether it is meant as a link, and not as an address or a code."""
    start = tidied(text[:MAX_ADDRESS_LENGTH])
    return is_link(start) or "#" in start[1:]


def tidied(typed: str) -> str:
    """Without the spaces, quotes and marks that typing and pasting add. Raises `ValueError`."""
    if len(typed) > MAX_ADDRESS_LENGTH:
        raise ValueError(f"longer than {MAX_ADDRESS_LENGTH} characters")
    text = unicodedata.normalize("NFKC", typed)
    # Chat programs put invisible marks into what is copied from them.
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return "".join(re.split(r"\s*([.:/#\[\]])\s*", text.strip().strip("<>\"'").strip()))


def _host_and_port(place: str) -> tuple[str, int | None]:
    with suppress(ValueError):
        return _ipv6(place), None
    parts = _PLACE.fullmatch(place)
    if parts is None:
        raise ValueError(f"not a host: {place!r}")
    port = int(parts["port"]) if parts["port"] else None
    if port is not None and not 0 < port < 65536:
        raise ValueError(f"not a port: {port}")
    return _ipv6(parts["v6"]) if parts["v6"] else _name(parts["name"]), port


def _ipv6(text: str) -> str:
    if not re.fullmatch(r"[\w:.%-]+", text, re.A):
        raise ValueError(f"not an IPv6 address: {text!r}")
    return str(IPv6Address(text))


def _name(text: str) -> str:
    name = text.removesuffix(".")
    # A German number pad has a comma where the dot would be.
    if re.fullmatch(r"[0-9]+([.,][0-9]+){3}", name):
        return str(IPv4Address(bytes(map(int, re.split("[.,]", name)))))
    name = name.encode("idna").decode().lower()
    if not _NAME.fullmatch(name):
        raise ValueError(f"not a host's name: {text!r}")
    return name
