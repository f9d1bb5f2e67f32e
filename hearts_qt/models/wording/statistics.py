"""The numbers and the filters of the statistics, as text."""

from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale

from hearts_qt.formats.record import PERSON, Aid
from hearts_qt.store.history.summary import MIXED_LEVELS
from hearts_qt.translation import tr
from hearts_qt.wording.titles import level_title

NOTHING = "–"


def whole(number: int) -> str:
    return QLocale().toString(number)


def decimal(number: float | None) -> str:
    return NOTHING if number is None else QLocale().toString(number, "f", 1)


def percent(share: float | None) -> str:
    if share is None:
        return NOTHING
    # Rounding must not turn "hardly any" into 0%, or "nearly all" into 100%.
    rounded = min(max(int(100 * share + 0.5), share > 0), 99 if share < 1 else 100)
    return tr("{number}%").format(number=int(rounded))


def short_date(time: datetime) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(time.timestamp())).date()
    return QLocale().toString(day, QLocale.FormatType.ShortFormat)


def opponents_title(level: str) -> str:
    return {
        "": NOTHING,
        MIXED_LEVELS: tr("Mixed"),
        PERSON: tr("People"),
    }.get(level, level_title(level))


def aid_title(aid: str) -> str:
    titles: dict[str, str] = {
        Aid.HINT: tr("Hint"),
        Aid.UNDO: tr("Undo"),
        Aid.TUTOR: tr("Tutor"),
        Aid.CARDS_OUT: tr("Cards still out"),
        Aid.REPLAYED_DEAL: tr("Replayed deal"),
        Aid.PARTLY_PLAYED: tr("Partly played here"),
    }
    return titles.get(aid, aid)
