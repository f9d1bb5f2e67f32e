"""A puzzle's title, its question, and the verdict on an answer."""

from hearts_qt.bots.coach.hints.phrases import the_card, the_cards
from hearts_qt.bots.coach.hints.sentences import hint_sentence, mistake_sentence
from hearts_qt.bots.learn.puzzle import Difficulty, Puzzle, PuzzleTheme
from hearts_qt.bots.standings import Standings
from hearts_qt.formats.card_names import rank_name, suit_name
from hearts_qt.models.wording import commentary
from hearts_qt.models.wording.names import Names
from hearts_qt.rules import SEATS, Card, Play, SeatView, Suit, Trick
from hearts_qt.translation import tr


def theme_title(theme: PuzzleTheme) -> str:
    return {
        PuzzleTheme.DODGE_THE_QUEEN: tr("Dodge the queen"),
        PuzzleTheme.HOLD_THE_QUEEN: tr("Hold the queen safely"),
        PuzzleTheme.LEAD_AROUND_THE_QUEEN: tr("Lead with the queen out"),
        PuzzleTheme.GET_OFF_LEAD: tr("Find the exit"),
        PuzzleTheme.WIN_OR_DUCK: tr("Win or duck"),
        PuzzleTheme.CHOOSE_A_DISCARD: tr("Choose a discard"),
        PuzzleTheme.STOP_THE_MOON: tr("Stop the moon"),
        PuzzleTheme.SHOOT_THE_MOON: tr("Shoot the moon"),
        PuzzleTheme.PLAY_TO_THE_SCORE: tr("Play to the score"),
    }[theme]


def difficulty_title(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: tr("Easy"),
        Difficulty.MEDIUM: tr("Medium"),
        Difficulty.HARD: tr("Hard"),
    }[difficulty]


def title(kind: str, puzzle: Puzzle, *, is_answered: bool) -> str:
    """The theme may give the plan away, so it waits for the answer."""
    theme = [theme_title(puzzle.theme)] if is_answered else []
    return " · ".join((kind, difficulty_title(puzzle.difficulty), *theme))


def question(view: SeatView, names: Names) -> str:
    parts = []
    if view.passed:
        parts += [commentary.passed(names, view), commentary.received(names, view)]
    if view.is_last_round:
        parts.append(tr("This is the last round of the game."))
    elif Standings(view).end_is_in_reach:
        text = tr("The game may end this round: it ends once anyone has {total} points or more.")
        parts.append(text.format(total=view.rules.ending_total))
    if view.trick.plays:
        parts.append(commentary.others_played(names, view.trick.plays, view.trick))
    asked = tr("Which card do you play?") if view.trick.plays else tr("Which card do you lead?")
    return " ".join((*parts, asked))


def cards_out(view: SeatView, names: Names) -> str:
    """What a player who had counted would know."""
    suits = []
    for suit in Suit:
        ranks = ", ".join(rank_name(card.rank) for card in view.cards_out if card.suit is suit)
        void = [seat for seat in SEATS if seat is not view.seat and suit in view.voids[seat]]
        if ranks and void:
            ranks += " (" + tr("Void: {names}").format(names=names.listed(void)) + ")"
        text = tr("{suit}: {ranks}.") if ranks else tr("{suit}: none.")
        suits.append(text.format(suit=suit_name(suit).capitalize(), ranks=ranks))
    return " ".join((tr("These cards are still out."), *suits))


def earlier_trick(view: SeatView, index: int, names: Names) -> str:
    trick = view.tricks[index]
    heading = tr("Trick {number} of {count}.").format(number=index + 1, count=len(view.tricks))
    plays = (commentary.card_played(names, Trick(trick.plays[: 1 + place])) for place in SEATS)
    return " ".join((heading, *plays, commentary.trick_taken(names, view.rules, trick)))


def verdict(puzzle: Puzzle, view: SeatView, card: Card, names: Names, *, is_own: bool) -> str:
    best, *as_good = puzzle.answers
    move, said = Play(view.seat, best), puzzle.explanation_against(card)
    if card == best:
        parts = [tr("Right."), hint_sentence(view, move, said, names)]
    elif card in as_good:
        as_good.remove(card)
        right = tr("Right. Your card is as good as {card}.").format(card=the_card(best))
        parts = [right, hint_sentence(view, move, said, names)]
    else:
        parts = [tr("Not this time."), mistake_sentence(view, move, said, names)]
    if as_good:
        parts.append(tr("Just as good: {cards}.").format(cards=the_cards(tuple(sorted(as_good)))))
    if is_own:
        (played,) = puzzle.explanations[0].against
        parts.append(tr("In your game you played {card}.").format(card=the_card(played)))
    return " ".join(parts)
