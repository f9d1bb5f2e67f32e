"""The files of the guests' page."""

import asyncio
import gzip
import json
import socket
import sys
from contextlib import closing
from dataclasses import asdict
from http.client import HTTPResponse

import pytest
from PySide6.QtCore import QTranslator

from hearts_qt.faces import PORTRAIT_NAMES, Mood
from hearts_qt.protocol import requests
from hearts_qt.protocol.values import MAX_WATCHERS
from hearts_qt.resources import resource_path
from hearts_qt.rules import DECK
from hearts_qt.server.connections.page_files import read_page_files
from hearts_qt.server.display.languages import languages
from hearts_qt.server.embedded import HOSTED_LIMITS
from hearts_qt.translation import CONTEXT
from tests.patience import PATIENCE
from tests.server.servers import FAR_AWAY, LOOPBACK


def test_the_front_page_and_every_file_of_it_are_served(hosted):
    venue, web = hosted(), resource_path("web")
    assert venue.fetch("/?from=qr").body == (web / "index.html").read_bytes()
    for suffix, kind in (("js", "text/javascript"), ("css", "text/css")):
        for file in web.rglob(f"*.{suffix}"):
            answer = venue.fetch(f"/web/{file.relative_to(web).as_posix()}")
            assert answer.body == file.read_bytes()
            assert answer.headers.get_content_type() == kind


def test_one_file_has_every_drawing(standalone):
    drawings = json.loads(standalone().fetch("/drawings.json").body)
    faces = (f"portraits/{name}/{mood}.svg" for name in PORTRAIT_NAMES for mood in Mood)
    assert set(drawings) == {"back.svg", *(f"cards/{card}.svg" for card in DECK), *faces}
    assert drawings["cards/QS.svg"] == resource_path("decks", "illustrated", "QS.svg").read_text()


def test_all_that_a_browser_could_load_in_one_language_is_under_400_kb():
    files = read_page_files()
    sizes = {path: len(file.gzipped) for path, file in files.items()}
    texts = [sizes.pop(path) for path in files if path.startswith("/texts/")]
    assert sum(sizes.values()) + max(texts) < 400_000


def test_no_path_leads_outside_the_list(hosted):
    venue = hosted()
    for path in (
        "/web/../icon.svg",
        "/web/%2e%2e/icon.svg",
        "/web/..\\icon.svg",
        "/../pyproject.toml",
        "//icon.svg",
        "/web/",
        "/texts/hearts_de.ts",
        "/server.sqlite",
        "/metrics",
    ):
        assert venue.get(path) == (404, "Not found\n"), path
    assert venue.fetch("/icon.svg", method="POST").status == 405


def test_every_answer_has_the_protective_headers(standalone):
    venue = standalone()
    for path in ("/icon.svg", "/missing"):
        headers = venue.fetch(path, {"Host": "hearts.example:8443"}).headers
        policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        assert policy["script-src"] == policy["style-src"] == "'self'"
        assert policy["connect-src"] == "'self' ws://hearts.example:8443 wss://hearts.example:8443"
        assert headers["Referrer-Policy"] == "no-referrer"
        assert headers["X-Content-Type-Options"] == "nosniff"
    odd = venue.fetch("/icon.svg", {"Host": "a *; script-src *"}).headers
    assert odd["Content-Security-Policy"].endswith("connect-src 'self'")


def test_a_file_is_compressed_if_that_is_accepted_and_is_not_sent_twice(standalone):
    venue, icon = standalone(), resource_path("icon.svg").read_bytes()
    packed = venue.fetch("/icon.svg", {"Accept-Encoding": "br, gzip;q=0.5"})
    assert (packed.headers["Content-Encoding"], gzip.decompress(packed.body)) == ("gzip", icon)
    assert venue.fetch("/icon.svg", {"Accept-Encoding": "gzip;q=0, br"}).body == icon
    known = {"If-None-Match": packed.headers["ETag"]}
    assert venue.fetch("/icon.svg", known).status == 304
    assert venue.fetch("/drawings.json", known).status == 200
    assert venue.fetch("/icon.svg", method="HEAD").headers["Content-Length"] == str(len(icon))


def test_the_limit_is_by_address_and_by_size_and_spares_health_checks_and_play(standalone):
    venue = standalone(limits={"files_per_minute": 3})
    assert [venue.fetch("/icon.svg").status for _ in range(4)] == [200, 200, 200, 429]
    assert 0 < int(venue.fetch("/icon.svg").headers["Retry-After"]) <= 20
    elsewhere = {"X-Forwarded-For": FAR_AWAY}
    assert [venue.fetch("/drawings.json", elsewhere).status for _ in range(2)] == [200, 429]
    assert venue.get("/healthz") == (200, "OK\n")
    venue.waiting_room()


def test_a_file_larger_than_the_backlog_reaches_a_slow_reader_whole(hosted):
    venue = hosted(limits={"backlog_bytes": 1024})
    with closing(socket.socket()) as reader:
        reader.settimeout(PATIENCE)
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        # Small segments keep the server's kernel from taking the whole file at once.
        if sys.platform == "linux":
            reader.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        reader.connect((LOOPBACK, venue.port))
        reader.sendall(b"GET /drawings.json HTTP/1.1\r\nHost: table\r\n\r\n")
        with closing(HTTPResponse(reader)) as response:
            response.begin()
            assert "back.svg" in json.loads(response.read())


def test_a_hosted_table_answers_many_phones_that_load_the_page_at_once(hosted):
    venue = hosted()

    async def fetch():
        reader, writer = await asyncio.open_connection(LOOPBACK, venue.port)
        with closing(writer):
            writer.write(b"GET /icon.svg HTTP/1.1\r\nHost: table\r\n\r\n")
            return await reader.read()

    async def fetch_all():
        return await asyncio.wait_for(asyncio.gather(*(fetch() for _ in range(90))), PATIENCE)

    icon = resource_path("icon.svg").read_bytes()
    assert all(answer.endswith(icon) for answer in asyncio.run(fetch_all()))


@pytest.mark.slow
def test_a_hosted_tables_limits_let_every_guest_and_watcher_come_from_one_address(hosted):
    venue = hosted(limits=asdict(HOSTED_LIMITS))
    venue.waiting_room()
    for request in [requests.Sit()] * 3 + [requests.Watch()] * MAX_WATCHERS:
        # Each loads the page, and loads it again.
        for path in 2 * list(read_page_files()):
            assert venue.fetch(path, {"Accept-Encoding": "gzip"}).status == 200
        assert venue.page(address=FAR_AWAY).ask(request).stage == "waiting"


def test_the_servers_translations_are_those_of_qt(qapp):
    """A language with other rules for plurals fails here until `Language` knows them."""
    catalogues = resource_path("translations").glob("hearts_*.ts")
    assert {f"hearts_{code}" for code in languages()} == {each.stem for each in catalogues}
    for code, language in languages().items():
        qt = QTranslator()
        assert qt.load(str(resource_path("translations", f"hearts_{code}.qm")))
        for key, value in language.texts.items():
            text, _, meaning = key.partition("|")
            for n in (-1,) if isinstance(value, str) else (0, 1, 2, 5, 21):
                expected = qt.translate(CONTEXT, text, meaning, n)
                assert language.translate(CONTEXT, text, meaning, n) == expected
