"""The options of `hearts-server`, each of which an environment variable can also set.

This is argparse because Typer cannot take both `--metrics` and `--metrics off`.
"""

import argparse
import os
from collections.abc import Callable, Sequence
from dataclasses import fields
from ipaddress import ip_network
from pathlib import Path
from typing import Any, get_args

from hearts_qt import __version__
from hearts_qt.protocol.values import DEFAULT_PORT
from hearts_qt.server.connections.addresses import IPNetwork
from hearts_qt.server.operating.messages import Action
from hearts_qt.server.options import Limits, Timing

_PREFIX = "HEARTS_SERVER_"
_LOG_LEVELS = ("debug", "info", "warning", "error")
_ON, _OFF = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
_LONGEST_SECONDS = 100_000
_TARGETS = {"close": "a table's id or code", "backup": "the name of a new file"}


def parse_arguments(argv: Sequence[str] | None = None) -> argparse.Namespace:
    """The result also has `limits` and `timing`."""
    parser = argparse.ArgumentParser(
        prog="hearts-server",
        description="A Hearts server with quick matches and private tables.",
        epilog=f"Each option is also an environment variable: --max-tables is {_PREFIX}MAX_TABLES.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"hearts-server {__version__}")
    _add_commands(parser)
    _add_basics(parser)
    group = parser.add_argument_group("limits")
    for each in fields(Limits):
        read = _number(int, 1, 2**31 - 1)
        _add(group, f"max_{each.name}", "N", read, each.default, each.metadata["help"])
    group = parser.add_argument_group("durations")
    for each in fields(Timing):
        read = _number(float, 0 if each.name == "bot_pause" else 0.001, _LONGEST_SECONDS)
        _add(group, f"{each.name}_seconds", "S", read, each.default, each.metadata["help"])

    found = parser.parse_intermixed_args(argv)
    if found.target and found.command not in _TARGETS:
        parser.error(f"unrecognized arguments: {found.target}")
    if not found.target and found.command in _TARGETS:
        parser.error(f"{found.command} needs {_TARGETS[found.command]}")
    if found.tls_key and not found.tls_cert:
        parser.error("--tls-key needs --tls-cert")
    found.limits = Limits(**{f.name: getattr(found, f"max_{f.name}") for f in fields(Limits)})
    found.timing = Timing(**{f.name: getattr(found, f"{f.name}_seconds") for f in fields(Timing)})
    return found


def _add_commands(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "commands", "For the server that is running on the same --data. Without one, it starts."
    )
    meaning = "List the tables, close one, copy the database, or read the certificate again."
    group.add_argument("command", nargs="?", choices=get_args(Action), help=meaning)
    meaning = " ".join(f"For {command}, {target}." for command, target in _TARGETS.items())
    group.add_argument("target", nargs="?", default="", metavar="TABLE|FILE", help=meaning)


def _add_basics(parser: argparse.ArgumentParser) -> None:
    processes = max(1, min(4, (os.cpu_count() or 2) - 1))
    everywhere = "Addresses to listen on, with commas between; 0.0.0.0,:: is all."
    proxies = "Proxies whose X-Forwarded-For is believed, such as 127.0.0.1,10.0.0.0/8."
    _add(parser, "host", "H", _hosts, "127.0.0.1", everywhere)
    _add(parser, "port", "P", _number(int, 0, 65535), DEFAULT_PORT, "0 takes a free port.")
    _add(parser, "data", "DIR", Path, "hearts-server-data", "The folder of the database.")
    _add(parser, "tls_cert", "FILE", Path, None, "The certificate chain, as PEM.")
    _add(parser, "tls_key", "FILE", Path, None, "Its key, unless that file holds it too.")
    _add(parser, "trusted_proxies", "NETS", _networks, None, proxies)
    _add(parser, "metrics", "on|off", _switch, "off", "Serve /metrics.", nargs="?", const=True)
    _add(parser, "bot_processes", "N", _number(int, 1, 60), processes, "Workers for the bots.")
    _add(parser, "log_level", "LEVEL", _log_level, "info", f"One of {', '.join(_LOG_LEVELS)}.")


def _add(
    parser: argparse._ActionsContainer,
    name: str,
    placeholder: str,
    read: Callable[[str], object],
    default: object,
    meaning: str,
    **extra: Any,
) -> None:
    # argparse passes a default that is a string through `type`, which checks the variable.
    parser.add_argument(
        f"--{name.replace('_', '-')}",
        metavar=placeholder,
        type=read,
        default=os.environ.get(_PREFIX + name.upper(), "").strip() or default,
        help=meaning if default is None else f"{meaning} Default: {default}",
        **extra,
    )


def _number(kind: type[float], least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if least <= (value := kind(text)) <= most:
                return value
        except ValueError:
            pass
        noun = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"{text!r} is not {noun} from {least} to {most}")

    return read


def _hosts(text: str) -> list[str]:
    if hosts := [host.strip("[]") for host in text.replace(",", " ").split()]:
        return hosts
    raise argparse.ArgumentTypeError("name at least one address")


def _networks(text: str) -> list[IPNetwork]:
    try:
        return [ip_network(each, strict=False) for each in text.replace(",", " ").split()]
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _switch(text: str) -> bool:
    if text.lower() not in _ON + _OFF:
        raise argparse.ArgumentTypeError(f"{text!r} is neither on nor off")
    return text.lower() in _ON


def _log_level(text: str) -> str:
    if text.lower() not in _LOG_LEVELS:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(_LOG_LEVELS)}")
    return text.upper()
