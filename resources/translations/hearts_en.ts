<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Hearts</name>
    <message numerus="yes">
        <source>You take the trick: {points} point(s).</source>
        <translation>
            <numerusform>You take the trick: {points} point.</numerusform>
            <numerusform>You take the trick: {points} points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} takes the trick: {points} point(s).</source>
        <translation>
            <numerusform>{name} takes the trick: {points} point.</numerusform>
            <numerusform>{name} takes the trick: {points} points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) won</source>
        <translation>
            <numerusform>%n game won</numerusform>
            <numerusform>%n games won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) lost</source>
        <translation>
            <numerusform>%n game lost</numerusform>
            <numerusform>%n games lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Too many wrong codes. Try again in %n second.</numerusform>
            <numerusform>Too many wrong codes. Try again in %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong passwords. Try again in %n second(s).</source>
        <translation>
            <numerusform>Too many wrong passwords. Try again in %n second.</numerusform>
            <numerusform>Too many wrong passwords. Try again in %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was not sent: you can chat again in %n second(s).</source>
        <translation>
            <numerusform>That was not sent: you can chat again in %n second.</numerusform>
            <numerusform>That was not sent: you can chat again in %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} passed you %n card(s).</source>
        <translation>
            <numerusform>{name} passed you %n card.</numerusform>
            <numerusform>{name} passed you %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>to take this trick and its %n point(s)</source>
        <translation>
            <numerusform>to take this trick and its %n point</numerusform>
            <numerusform>to take this trick and its %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It comes off {often}; a failure costs about %n point(s).</source>
        <translation>
            <numerusform>It comes off {often}; a failure costs about %n point.</numerusform>
            <numerusform>It comes off {often}; a failure costs about %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took {stake} yourself: %n point(s).</source>
        <translation>
            <numerusform>You took {stake} yourself: %n point.</numerusform>
            <numerusform>You took {stake} yourself: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you took {stake}: %n point(s).</source>
        <translation>
            <numerusform>{rival}, you took {stake}: %n point.</numerusform>
            <numerusform>{rival}, you took {stake}: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you try for a moon: it comes off {moon}, and a failure costs about %n point(s).</source>
        <translation>
            <numerusform>{rival}, you try for a moon: it comes off {moon}, and a failure costs about %n point.</numerusform>
            <numerusform>{rival}, you try for a moon: it comes off {moon}, and a failure costs about %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you stood to take about %n point(s) more.</source>
        <translation>
            <numerusform>{rival}, you stood to take about %n point more.</numerusform>
            <numerusform>{rival}, you stood to take about %n points more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival}, expect about %n point(s) more.</source>
        <translation>
            <numerusform>{rival}, expect about %n point more.</numerusform>
            <numerusform>{rival}, expect about %n points more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round is over. You took %n point(s).</source>
        <translation>
            <numerusform>The round is over. You took %n point.</numerusform>
            <numerusform>The round is over. You took %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round might go like this. In trick {number} you must follow suit, have no card low enough to lose, and take %n point(s).</source>
        <translation>
            <numerusform>The round might go like this. In trick {number} you must follow suit, have no card low enough to lose, and take %n point.</numerusform>
            <numerusform>The round might go like this. In trick {number} you must follow suit, have no card low enough to lose, and take %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n message(s) came meanwhile.</source>
        <translation>
            <numerusform>%n message came meanwhile.</numerusform>
            <numerusform>%n messages came meanwhile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) to pass to {name}.</source>
        <translation>
            <numerusform>Choose %n card to pass to {name}.</numerusform>
            <numerusform>Choose %n cards to pass to {name}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>about %n point</numerusform>
            <numerusform>about %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) make good puzzles.</source>
        <translation>
            <numerusform>%n mistake makes a good puzzle.</numerusform>
            <numerusform>%n mistakes make good puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pass %n card(s)</source>
        <translation>
            <numerusform>pass %n card</numerusform>
            <numerusform>pass %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rules} with %n change(s)</source>
        <translation>
            <numerusform>{rules} with %n change</numerusform>
            <numerusform>{rules} with %n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>While you were away, a bot passed and played %n card(s) for you.</source>
        <translation>
            <numerusform>While you were away, a bot passed and played %n card for you.</numerusform>
            <numerusform>While you were away, a bot passed and played %n cards for you.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>While you were away, a bot played %n card(s) for you.</source>
        <translation>
            <numerusform>While you were away, a bot played %n card for you.</numerusform>
            <numerusform>While you were away, a bot played %n cards for you.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took {points} point(s).</source>
        <translation>
            <numerusform>It took {points} point.</numerusform>
            <numerusform>It took {points} points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) ended meanwhile.</source>
        <translation>
            <numerusform>%n round ended meanwhile.</numerusform>
            <numerusform>%n rounds ended meanwhile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The host cannot be asked again so soon. Try again in %n minute(s).</source>
        <translation>
            <numerusform>The host cannot be asked again so soon. Try again in %n minute.</numerusform>
            <numerusform>The host cannot be asked again so soon. Try again in %n minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: {points} point(s)</source>
        <translation>
            <numerusform>Round {number}: {points} point</numerusform>
            <numerusform>Round {number}: {points} points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} you took %n point(s).</source>
        <translation>
            <numerusform>In trick {number} you took %n point.</numerusform>
            <numerusform>In trick {number} you took %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} your partner took the {card}: %n point(s).</source>
        <translation>
            <numerusform>In trick {number} your partner took the {card}: %n point.</numerusform>
            <numerusform>In trick {number} your partner took the {card}: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) put the game at risk.</source>
        <translation>
            <numerusform>%n mistake put the game at risk.</numerusform>
            <numerusform>%n mistakes put the game at risk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} your own {card} took %n point(s).</source>
        <translation>
            <numerusform>In trick {number} your own {card} took %n point.</numerusform>
            <numerusform>In trick {number} your own {card} took %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} you took %n point(s), with the {card} from {name}.</source>
        <translation>
            <numerusform>In trick {number} you took %n point, with the {card} from {name}.</numerusform>
            <numerusform>In trick {number} you took %n points, with the {card} from {name}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) cost you {points}.</source>
        <translation>
            <numerusform>%n mistake cost you {points}.</numerusform>
            <numerusform>%n mistakes cost you {points}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) first, by click or with Space.</source>
        <translation>
            <numerusform>Choose %n card first, by click or with Space.</numerusform>
            <numerusform>Choose %n cards first, by click or with Space.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) of yours will be back within a day.</source>
        <translation>
            <numerusform>%n mistake of yours will be back within a day.</numerusform>
            <numerusform>%n mistakes of yours will be back within a day.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n unfinished game(s), only the queens and moons count above.</source>
        <translation>
            <numerusform>Of %n unfinished game, only the queens and moons count above.</numerusform>
            <numerusform>Of %n unfinished games, only the queens and moons count above.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By an earlier method of review, you lost {points} points a round in %n round(s).</source>
        <translation>
            <numerusform>By an earlier method of review, you lost {points} points a round in %n round.</numerusform>
            <numerusform>By an earlier method of review, you lost {points} points a round in %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Before play, everyone passes %n card(s), chosen before seeing what they get.</source>
        <translation>
            <numerusform>Before play, everyone passes %n card, chosen before seeing what they get.</numerusform>
            <numerusform>Before play, everyone passes %n cards, chosen before seeing what they get.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n recent round(s), your decisions cost {points} points a round; the true figure is likely between {least} and {most}.</source>
        <translation>
            <numerusform>Over %n recent round, your decisions cost {points} points a round; the true figure is likely between {least} and {most}.</numerusform>
            <numerusform>Over %n recent rounds, your decisions cost {points} points a round; the true figure is likely between {least} and {most}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) waiting, you included.</source>
        <translation>
            <numerusform>%n player waiting, you included.</numerusform>
            <numerusform>%n players waiting, you included.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history was damaged. %n game(s) were recovered.</source>
        <translation>
            <numerusform>The history was damaged. %n game was recovered.</numerusform>
            <numerusform>The history was damaged. %n games were recovered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be read.</source>
        <translation>
            <numerusform>%n game could not be read.</numerusform>
            <numerusform>%n games could not be read.</numerusform>
        </translation>
    </message>
</context>
</TS>
