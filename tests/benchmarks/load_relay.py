"""The load benchmark's baseline: it hands each message on to the four sockets of its path."""

import asyncio
from collections import defaultdict
from contextlib import suppress

from websockets.asyncio.server import broadcast, serve
from websockets.exceptions import ConnectionClosed

from hearts_qt.server.options import Timing

LIFETIME_SECONDS = 900

tables = defaultdict(list)


async def relay(socket):
    table = tables[socket.request.path]
    table.append(socket)
    with suppress(ConnectionClosed):
        async for message in socket:
            broadcast(table, message)


async def main():
    async with serve(
        relay, "127.0.0.1", 0, compression=None, ping_interval=Timing().ping
    ) as server:
        print(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/", flush=True)
        await asyncio.sleep(LIFETIME_SECONDS)


if __name__ == "__main__":
    asyncio.run(main())
