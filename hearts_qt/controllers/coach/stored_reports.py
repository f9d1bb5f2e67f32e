"""Turns the coach's reports into the history's bytes and back. These are jobs for the disk."""

from collections.abc import Sequence

from msgspec import DecodeError

from hearts_qt.bots.coach.report import ANALYSIS_VERSION, RoundReport, decode_report, encode_report
from hearts_qt.bots.coach.standing import AnalysedGame, Standing, standing
from hearts_qt.formats.record import GameRecord
from hearts_qt.store.history.history import ALL_GAMES, GameFilter, History

# The standing looks back no further, so that it is found at once in a history of any length.
RATED_GAMES = 50


def write_report(history: History, fingerprint: bytes, report: RoundReport) -> None:
    history.save_analysis(fingerprint, ANALYSIS_VERSION, encode_report(report))


def read_reports(history: History, fingerprints: Sequence[bytes]) -> dict[bytes, RoundReport]:
    found = zip(fingerprints, history.analyses(fingerprints, ANALYSIS_VERSION), strict=True)
    return {mark: report for mark, data in found if (report := _decoded(data))}


def unanalysed_games(history: History, latest: int) -> list[GameRecord]:
    """Those among the latest games that lack a report, newest first."""
    games = history.analysed_games(ALL_GAMES, ANALYSIS_VERSION, latest)
    return [history.load(game.key) for game in games if not all(map(_decoded, game.analyses))]


def read_standing(history: History, only: GameFilter) -> Standing | None:
    return standing(
        AnalysedGame(
            game.last_played, list(filter(None, map(_decoded, game.analyses))), game.aided_decisions
        )
        for game in history.analysed_games(only, ANALYSIS_VERSION, RATED_GAMES)
        if game.shows_skill
    )


def _decoded(data: bytes | None) -> RoundReport | None:
    try:
        return decode_report(data) if data else None
    except DecodeError:
        return None
