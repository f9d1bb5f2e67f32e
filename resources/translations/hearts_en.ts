<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Commentary</name>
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
</context>
<context>
    <name>PromptModel</name>
    <message numerus="yes">
        <source>{name} passed you %n card(s).</source>
        <translation>
            <numerusform>{name} passed you %n card.</numerusform>
            <numerusform>{name} passed you %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) to pass to {name}.</source>
        <translation>
            <numerusform>Choose %n card to pass to {name}.</numerusform>
            <numerusform>Choose %n cards to pass to {name}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message numerus="yes">
        <source>Choose exactly %n card(s) to pass.</source>
        <translation>
            <numerusform>Choose exactly %n card to pass.</numerusform>
            <numerusform>Choose exactly %n cards to pass.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>Before play, everyone passes %n card(s), chosen before seeing what they get.</source>
        <translation>
            <numerusform>Before play, everyone passes %n card, chosen before seeing what they get.</numerusform>
            <numerusform>Before play, everyone passes %n cards, chosen before seeing what they get.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message numerus="yes">
        <source>The lowest score wins. Choose %n card(s) to give away: high ones take tricks, and the points in them.</source>
        <translation>
            <numerusform>The lowest score wins. Choose %n card to give away: high ones take tricks, and the points in them.</numerusform>
            <numerusform>The lowest score wins. Choose %n cards to give away: high ones take tricks, and the points in them.</numerusform>
        </translation>
    </message>
</context>
</TS>
