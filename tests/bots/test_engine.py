from contextlib import closing
from threading import Event

import pytest

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.engine import Engine, EngineError
from hearts_qt.bots.line_process import split_command
from hearts_qt.rules import Play, Seat, parse_card
from tests.bots.engines import HONEST, STALLS, Lifeline, command
from tests.games import case

VIEW = case("west-leads").game.view(Seat.WEST)
SEVEN_OF_CLUBS = Play(Seat.WEST, parse_card("7C"))


def answers(text):
    return f"input(); sys.stdout.buffer.write({text!r} + b'\\n'); sys.stdout.flush(); input()"


def ask(folder, body, timeout=30, stop=None):
    with closing(Engine(command(folder, body), timeout)) as engine:
        return engine.choose(VIEW, Effort(0, stop=stop))


def test_one_process_answers_many_requests(tmp_path):
    with closing(Engine(command(tmp_path, HONEST))) as engine:
        assert [engine.choose(VIEW, Effort(0)) for _ in range(3)] == [SEVEN_OF_CLUBS] * 3


def test_an_answer_may_be_written_as_in_a_game_file(tmp_path):
    assert ask(tmp_path, answers(b'\r\n\xef\xbb\xbf{"cards": "7c", "why": 1}\r')) == SEVEN_OF_CLUBS


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("sys.exit(3)", "exited with status 3"),
        ("input(); raise ValueError", "exited with status 1"),
        (answers(b"hello"), 'answered "hello", which is not JSON'),
        (answers(b"\xff\xfe"), "not JSON"),
        (answers(b"[" * 50_000), "not JSON"),
        (answers(b"[1]"), "expected an object"),
        (answers(b"{}"), "cards: this is missing"),
        (answers(b'{"cards": ["ZZ"]}'), "'ZZ' is not a card"),
        (answers(b'{"cards": ["7C", "9C"]}'), "a play is one card, not 2"),
        (answers(b'{"cards": ["2C"]}'), "West does not hold 2C"),
        ("while True: sys.stdout.write('x' * 999)", "a line of more than 64 KiB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_engine_is_named_with_its_fault(tmp_path, body, why):
    with pytest.raises(EngineError, match=rf"my engine\.py.*{why}"):
        ask(tmp_path, body)


def test_a_flood_of_answers_is_refused(tmp_path):
    flood = """input()\nwhile True: print('{"cards": ["7C"]}')"""
    refused = pytest.raises(EngineError, match="without being asked")
    with closing(Engine(command(tmp_path, flood))) as engine, refused:
        [engine.choose(VIEW, Effort(0)) for _ in range(10_000)]


def test_a_silent_engine_runs_out_of_time(tmp_path):
    with pytest.raises(EngineError, match=r"no answer for 0\.1 seconds"):
        ask(tmp_path, "sys.stdin.read()", timeout=0.1)


def test_the_wait_for_an_engine_can_be_stopped(tmp_path):
    stop = Event()
    stop.set()
    with pytest.raises(EngineError, match="was stopped"):
        ask(tmp_path, "sys.stdin.read()", stop=stop)


def test_closing_ends_a_stalled_engine_and_its_children(tmp_path):
    lifeline = Lifeline()
    child = f"import socket, time\n{lifeline.code}{STALLS}"
    body = f"subprocess.Popen([sys.executable, '-S', '-c', {child!r}])\n{lifeline.code}{STALLS}"
    with closing(Engine(command(tmp_path, body))):
        lifeline.await_processes(2)
    assert lifeline.all_have_ended()


@pytest.mark.parametrize(
    ("text", "why"),
    [("./no-such-engine", "cannot be started"), ('"open', "no closing"), (" ", "no program")],
)
def test_a_command_that_cannot_run_is_refused(text, why):
    with pytest.raises(EngineError, match=why):
        Engine(text)


def test_windows_paths_keep_their_backslashes():
    text = r'"C:\Program Files\py.exe" C:\O' "'" r'Neil\bot.py --name="a b" #1'
    expected = [r"C:\Program Files\py.exe", r"C:\O'Neil\bot.py", "--name=a b", "#1"]
    assert split_command(text, windows=True) == expected


def test_elsewhere_words_split_as_in_a_shell_but_nothing_expands():
    words = split_command(r"my\ bot 'a b' $HOME *", windows=False)
    assert words == ["my bot", "a b", "$HOME", "*"]
