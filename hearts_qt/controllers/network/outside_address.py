"""The address of a reverse proxy, a tunnel or a forwarded port in front of a hosted table."""

import re

from hearts_qt.controllers.network.address import Address, read_address, tidied
from hearts_qt.translation import tr

# The QR code of a longer link would not fit into the waiting room.
MAX_OUTSIDE_LENGTH = 200


class OutsideAddressError(ValueError):
    """Its text is for the player."""


def read_outside_address(typed: str) -> Address | None:
    """None if nothing is typed. Of a whole link, only the address counts."""
    if not typed.strip():
        return None
    _check_length(typed)
    text = tidied(typed).partition("#")[0]
    has_scheme = "://" in text
    try:
        (address,) = read_address(text if has_scheme else f"https://{text}", prefer_tls=False)
    except ValueError:
        problem = tr("That is not a web address, such as https://example.org/hearts.")
        raise OutsideAddressError(problem) from None
    if address.is_loopback:
        problem = tr(
            "{address} would lead your friends to their own computer. Enter the address that "
            "they can reach."
        )
        raise OutsideAddressError(problem.format(address=address.host))
    # Only a plain domain name surely means TLS. A number or a port may be a forwarded port.
    if not has_scheme and re.search(r":|^[0-9.,]+$|^[^.]+$", text.partition("/")[0]):
        raise OutsideAddressError(
            tr("Begin with https:// for a proxy or tunnel, or with http:// for a forwarded port.")
        )
    # It is stored in this form, which may be longer than what was typed.
    _check_length(address.web_url)
    return address


def _check_length(text: str) -> None:
    if len(text) > MAX_OUTSIDE_LENGTH:
        problem = tr("The address is longer than {limit} characters.")
        raise OutsideAddressError(problem.format(limit=MAX_OUTSIDE_LENGTH))
