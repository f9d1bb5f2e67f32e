"""The `hearts-server` command."""

import asyncio
import gc
import logging
import multiprocessing
import signal
import socket
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial

from hearts_qt.server.arguments import parse_arguments
from hearts_qt.server.connections.certificate import Certificate
from hearts_qt.server.connections.event_loop import new_event_loop
from hearts_qt.server.connections.listening import listen
from hearts_qt.server.connections.sockets import MAX_UNWELCOMED
from hearts_qt.server.errors import Failure, ServerError
from hearts_qt.server.operating.commands import CommandError, run_command
from hearts_qt.server.server import Config, Server
from hearts_qt.server.storage.storage import Storage

_SENTENCES = {
    Failure.PORT_BUSY: "The port is in use; choose another with --port.",
    Failure.PORT_FORBIDDEN: "This user may not open that port; choose another with --port.",
    Failure.BAD_ADDRESS: "This machine cannot listen on that --host.",
    Failure.BAD_CERTIFICATE: "The certificate or its key cannot be used.",
    Failure.DATA_IN_USE: "Another server is using the --data folder.",
    Failure.DATA_DAMAGED: "The database is damaged; the next start keeps all that still reads.",
    Failure.DATA_NEWER: "A later version wrote the database; upgrade, or use another --data.",
    Failure.DATA_UNWRITABLE: "The database cannot be written.",
}
_SPARE_FILES = 2 * MAX_UNWELCOMED

_log = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> None:
    multiprocessing.freeze_support()
    arguments = parse_arguments(argv)
    if arguments.command:
        _operate(arguments)
        return
    logging.basicConfig(level=arguments.log_level, format="%(asctime)s %(levelname)s %(message)s")
    # Until the event loop handles signals, SIGTERM raises like Ctrl+C, so the database is closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            _run(arguments)
    except ServerError as error:
        sys.exit(f"hearts-server: {_SENTENCES[error.failure]} ({error.detail})")
    _log.info("stopped")


def _operate(arguments: Namespace) -> None:
    try:
        print(run_command(arguments.data, arguments.command, arguments.target))
    except CommandError as error:
        sys.exit(f"hearts-server: {error}")


def _run(arguments: Namespace) -> None:
    config = Config(
        limits=arguments.limits,
        timing=arguments.timing,
        bot_processes=arguments.bot_processes,
        tls=Certificate(arguments.tls_cert, arguments.tls_key) if arguments.tls_cert else None,
        proxies=arguments.trusted_proxies or (),
        metrics=arguments.metrics,
        operator_folder=arguments.data,
    )
    _allow_open_files(config.limits.connections + _SPARE_FILES)
    with ExitStack() as resources:
        listeners = list(map(resources.enter_context, listen(arguments.host, arguments.port)))
        storage = resources.enter_context(closing(Storage(arguments.data)))
        storage.reserve_space()
        runner = resources.enter_context(asyncio.Runner(loop_factory=new_event_loop))
        runner.run(_serve(config, storage, listeners))


async def _serve(config: Config, storage: Storage, listeners: Sequence[socket.socket]) -> None:
    server = Server(config, storage, storage.load())
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(server.stop))
        else:
            loop.add_signal_handler(number, server.stop)
    # Garbage collection pauses all tables, so keep young collections small and full ones rare.
    gc.freeze()
    gc.set_threshold(700, 2, 500)
    await server.run(listeners, partial(_announce, listeners, "wss" if config.tls else "ws"))


def _announce(listeners: Sequence[socket.socket], scheme: str) -> None:
    for listener in listeners:
        host, port, *_ = listener.getsockname()
        print(f"Listening on {scheme}://{f'[{host}]' if ':' in host else host}:{port}/", flush=True)


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
            if 0 <= (allowed := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) < wanted:
                _log.warning("only %d open files are allowed, of %d needed", allowed, wanted)
