"""Answers a browser's requests for the guests' page."""

import asyncio
import math
import re
from email.utils import formatdate
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from hearts_qt.protocol.problems import Problem
from hearts_qt.server.connections.page_files import PageFile, read_page_files
from hearts_qt.server.connections.rate_limits import MINUTE, TokenBuckets
from hearts_qt.server.errors import RequestError
from hearts_qt.server.options import Limits

# A large answer counts as several, so that the limit also bounds the bytes that wait to be sent.
_BYTES_COUNTED_AS_ONE = 32 * 1024
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


class Page:
    def __init__(self, limits: Limits) -> None:
        self._requests = TokenBuckets(limits.files_per_minute, MINUTE)
        self._files: dict[str, PageFile] = {}
        self._reading = asyncio.Lock()

    async def answer(self, request: Request, address: str) -> Response:
        try:
            self._requests.spend(address, Problem.CONNECTING_TOO_OFTEN)
        except RequestError as error:
            response = _refusal(request, HTTPStatus.TOO_MANY_REQUESTS)
            response.headers["Retry-After"] = str(math.ceil(error.notice.seconds or 1))
            return response
        if request.method not in ("GET", "HEAD"):
            response = _refusal(request, HTTPStatus.METHOD_NOT_ALLOWED)
            response.headers["Allow"] = "GET, HEAD"
            return response
        file = (await self._all_files()).get(request.path.partition("?")[0])
        if file is None:
            return _refusal(request, HTTPStatus.NOT_FOUND)
        response = _response_with(file, request)
        for _ in range(len(response.body) // _BYTES_COUNTED_AS_ONE):
            self._requests.count(address)
        return response

    async def _all_files(self) -> dict[str, PageFile]:
        async with self._reading:
            self._files = self._files or await asyncio.to_thread(read_page_files)
        return self._files


def _response_with(file: PageFile, request: Request) -> Response:
    # The browser asks again at each load, so that it never mixes the files of two versions.
    headers = {"ETag": file.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if file.etag in _header(request, "If-None-Match"):
        return _response(request, HTTPStatus.NOT_MODIFIED, headers)
    headers["Content-Type"] = file.content_type
    if _ACCEPTS_GZIP.search(_header(request, "Accept-Encoding")):
        headers["Content-Encoding"] = "gzip"
        return _response(request, HTTPStatus.OK, headers, file.gzipped)
    return _response(request, HTTPStatus.OK, headers, file.body)


def _refusal(request: Request, status: HTTPStatus) -> Response:
    headers = {"Content-Type": "text/plain; charset=utf-8"}
    return _response(request, status, headers, f"{status.phrase.capitalize()}\n".encode())


def _response(
    request: Request, status: HTTPStatus, own_headers: dict[str, str], body: bytes = b""
) -> Response:
    headers = Headers(own_headers)
    if body:
        headers["Content-Length"] = str(len(body))
    headers["Date"] = formatdate(usegmt=True)
    headers["Connection"] = "close"
    headers["Content-Security-Policy"] = _POLICY + _socket_sources(_header(request, "Host"))
    headers["Referrer-Policy"] = "no-referrer"
    headers["X-Content-Type-Options"] = "nosniff"
    return Response(status, status.phrase, headers, b"" if request.method == "HEAD" else body)


def _socket_sources(host: str) -> str:
    """Safari before 16 does not count a WebSocket to the page's own host as 'self'."""
    return f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""


def _header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))
