"""The first lesson, for someone who has never played a trick."""

from hearts_qt.models.learn.lesson import (
    ANY_OTHER,
    Exercise,
    Hand,
    Lesson,
    good,
    wrong,
)
from hearts_qt.translation import tr


def lesson() -> Lesson:
    return Lesson(
        name="first-round",
        title=tr("Your first round"),
        summary=tr("What a trick is, and which cards cost points. About five minutes."),
        introduction=(
            tr(
                "These 13 cards are yours. They come in four suits: clubs ♣, diamonds ♦, spades ♠ "
                "and hearts ♥. In each suit the 2 is lowest, and above the 10 come the jack (J), "
                "queen (Q), king (K) and ace (A)."
            ),
            tr(
                "The cards are played in tricks. One player “leads” by laying down a card, and "
                "the other three each add one, clockwise. The four cards are a trick, and one "
                "player takes them all."
            ),
        ),
        hands=(
            Hand(
                "first-round",
                (
                    _follow_suit(),
                    _avoid_the_queen(),
                    _discard(),
                    _duck_a_heart(),
                    _take_a_harmless_trick(),
                    _lead(),
                ),
            ),
        ),
        free_play=tr(
            "Now finish the round on your own. Follow suit, stay under the highest card when a "
            "trick holds hearts, and throw away high cards when you cannot follow."
        ),
        conclusion=tr(
            "Rounds go on until somebody has about 100 points, and then the lowest total wins. You "
            "are ready for a game!"
        ),
    )


def _follow_suit() -> Exercise:
    return Exercise(
        1,
        tr(
            "West has led a club. You must play the same suit if you can: that is “following "
            "suit”. Click your 9 of clubs, or reach it with the arrow keys and press Enter."
        ),
        (
            good(
                ANY_OTHER,
                tr(
                    "The highest card of the suit that was led takes the trick. Here that is "
                    "West’s king. Whoever takes a trick leads to the next one."
                ),
            ),
        ),
    )


def _avoid_the_queen() -> Exercise:
    return Exercise(
        2,
        tr(
            "In Hearts, points are bad. Each heart in a trick that you take is 1 point, and the "
            "queen of spades is 13. She is in this trick! Play a spade that does not take it."
        ),
        (
            wrong(
                "AS",
                tr(
                    "Your ace is the highest spade, so you take the trick and the queen’s 13 "
                    "points. A spade below North’s king would lose it."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "You stayed under North’s king, so North takes the queen and her 13 points. "
                    "Losing tricks like this one is how you win at Hearts."
                ),
            ),
        ),
    )


def _discard() -> Exercise:
    return Exercise(
        3,
        tr(
            "North has led a club, and you have none left. So you may play any card, as East did, "
            "and it cannot take the trick. Throw away a high card, before it takes points later."
        ),
        (
            wrong(
                "2S 3S 4S 2H 3H",
                tr(
                    "That costs nothing now, but low cards are your friends: they lose tricks for "
                    "you. Keep them, and throw away a high one."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "One danger less. However high it is, a card of another suit never takes the "
                    "trick. West played the highest club, and gets the points."
                ),
            ),
        ),
    )


def _duck_a_heart() -> Exercise:
    return Exercise(
        4,
        tr(
            "Nobody may lead a heart until one has been thrown away. That has happened, so hearts "
            "are “broken”, and West leads one. With your heart, this trick will hold 4 points. Do "
            "not take it."
        ),
        (
            wrong(
                "AH KH",
                tr(
                    "Your heart is the highest, so you take all four: 4 points. You also hold a "
                    "heart below West’s 8."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "West takes all four hearts, and you still have no points. Taking points pays "
                    "in one case only: whoever takes every heart and the queen “shoots the moon”, "
                    "and everybody else gets the 26 points instead."
                ),
            ),
        ),
    )


def _take_a_harmless_trick() -> Exercise:
    return Exercise(
        5,
        tr(
            "All your diamonds are higher than these, so this trick will be yours. Play any of "
            "them."
        ),
        (
            good(
                ANY_OTHER,
                tr(
                    "No harm done: a trick without a heart or the queen of spades costs nothing. "
                    "You even got rid of a high card."
                ),
            ),
        ),
    )


def _lead() -> Exercise:
    return Exercise(
        6,
        tr(
            "You took the trick, so you lead, with any card that you like. Choose one that "
            "somebody else will have to beat."
        ),
        (
            wrong(
                "AH KH",
                tr(
                    "Nobody can beat that heart, so every heart that is played to it comes to "
                    "you. Lead a low card."
                ),
            ),
            good(
                "2S 3S 4S 2H 3H",
                tr(
                    "A low card hands the lead to somebody else, along with any points in the "
                    "trick."
                ),
            ),
            good(
                ANY_OTHER,
                tr(
                    "That will do here: the queen has gone, so a high card risks only a heart or "
                    "two. The surer way to lose a trick is a low card."
                ),
            ),
        ),
    )
