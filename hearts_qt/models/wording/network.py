"""Set phrases, and a table's name, questions and rules."""

from PySide6.QtCore import QLocale

from hearts_qt.protocol.notices import Preview, Recap, Table
from hearts_qt.protocol.values import Phrase, Question, SeatWish, Setup, TableStage
from hearts_qt.translation import tr
from hearts_qt.wording.table_setup import setup_paragraphs


def phrase_text(phrase: Phrase) -> str:
    return {
        Phrase.HELLO: tr("Hello!"),
        Phrase.GOOD_LUCK: tr("Good luck!"),
        Phrase.WELL_PLAYED: tr("Well played!"),
        Phrase.THANKS: tr("Thanks!"),
        Phrase.OOPS: tr("Oops!"),
        Phrase.SORRY: tr("Sorry!"),
        Phrase.OUCH: tr("Ouch!"),
        Phrase.WATCH_THE_MOON: tr("Watch out for the moon!"),
        Phrase.YOUR_TURN: tr("It’s your turn."),
        Phrase.BE_RIGHT_BACK: tr("I’ll be right back."),
        Phrase.YES: tr("Yes."),
        Phrase.NO: tr("No."),
        Phrase.GOOD_GAME: tr("Good game!"),
        Phrase.PLAY_AGAIN: tr("Shall we play again?"),
        Phrase.GOODBYE: tr("Goodbye!"),
    }[phrase]


def default_name() -> str:
    return tr("Player")


def hosted_by(name: str) -> str:
    return tr("{name}’s table").format(name=name)


def table_title(table: Table | Preview) -> str:
    host = None if table.host is None else table.occupants[table.host]
    return hosted_by(host.name) if host else tr("Quick match")


def question_text(question: Question, table: Table) -> str:
    # Latecomers get the bots' seats in order, and some may be waiting for the next deal.
    promised = sum(each.wish is SeatWish.GRANTED for each in table.watchers)
    bots = [each.name for each in table.occupants if each and each.level][promised:]
    if question.stranger and question.wants_seat:
        text = tr("{name} is outside your network, and would like to play. Do you expect them?")
    elif question.stranger:
        text = tr("{name} is outside your network, and would like to watch. Do you expect them?")
    elif table.stage is TableStage.OVER:
        text = tr("{name} would like to play in the next game, in place of a bot.")
    elif bots:
        text = tr("{name} would like to play, and take over the seat and score of the bot {bot}.")
    else:
        text = tr("{name} would like to play, but every bot’s seat is promised to somebody else.")
    return text.format(name=question.name, bot=bots[0] if bots else "")


def recap_text(recap: Recap, *, with_points: bool) -> str:
    """Empty if no bot has moved for the player."""
    if recap.passes and recap.plays:
        moves = tr(
            "While you were away, a bot passed and played %n card(s) for you.", n=recap.plays
        )
    elif recap.plays:
        moves = tr("While you were away, a bot played %n card(s) for you.", n=recap.plays)
    elif recap.passes:
        return tr("While you were away, a bot chose the cards that you passed.")
    elif recap.scored_rounds:
        return tr("While you were away, a bot chose how your moon counts.")
    else:
        return ""
    parts = [moves]
    if with_points:
        # Qt's plurals take no negative count.
        points = tr("It took {points} point(s).", n=abs(recap.points)).format(points=recap.points)
        parts.append(points if recap.points else tr("It took no points."))
    if recap.scored_rounds:
        parts.append(tr("%n round(s) ended meanwhile.", n=recap.scored_rounds))
    return " ".join(parts)


def setup_sentences(setup: Setup) -> list[str]:
    """A paragraph each."""
    return setup_paragraphs(setup, QLocale().createSeparatedList)
