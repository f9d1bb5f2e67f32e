<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These texts are model-translated. Corrections by native speakers are welcome. -->
<TS version="2.1" language="de">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Hearts</source>
        <translation>Über Hearts</translation>
    </message>
    <message>
        <source>The icon of Hearts</source>
        <translation>Das Symbol von Hearts</translation>
    </message>
    <message>
        <source>The card game, against three computer players. Free software under the MIT licence.</source>
        <translation>Das Kartenspiel gegen drei Computergegner. Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>&amp;Licences of Hearts and of what it is built with:</source>
        <translation>&amp;Lizenzen von Hearts und seinen Komponenten:</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Lizenztext</translation>
    </message>
</context>
<context>
    <name>AidsPage</name>
    <message>
        <source>Aids</source>
        <translation>Hilfen</translation>
    </message>
    <message>
        <source>Conveniences</source>
        <translation>Komfort</translation>
    </message>
    <message>
        <source>Allow a look at the &amp;last trick</source>
        <translation>&amp;Blick auf den letzten Stich erlauben</translation>
    </message>
    <message>
        <source>Show p&amp;oints before the round ends</source>
        <translation>&amp;Punkte schon während der Runde zeigen</translation>
    </message>
    <message>
        <source>&amp;Play a forced card automatically</source>
        <translation>&amp;Erzwungene Karte automatisch spielen</translation>
    </message>
    <message>
        <source>&amp;Finish a settled round without asking</source>
        <translation>Entschiedene &amp;Runde ohne Nachfrage beenden</translation>
    </message>
    <message>
        <source>Help with your play</source>
        <translation>Spielhilfen</translation>
    </message>
    <message>
        <source>Allow &amp;undo and redo</source>
        <translation>Rückgängig und &amp;Wiederholen erlauben</translation>
    </message>
    <message>
        <source>Allow &amp;hints</source>
        <translation>&amp;Tipps erlauben</translation>
    </message>
    <message>
        <source>Let the tuto&amp;r stop me after a costly card</source>
        <translation>Der T&amp;utor hält mich nach einer teuren Karte an</translation>
    </message>
    <message>
        <source>&amp;Show the cards still out</source>
        <translation>Ausstehende &amp;Karten anzeigen</translation>
    </message>
    <message>
        <source>A game in which you use one of these is counted apart in the statistics. Allowing undo or hints does not count until you use them.</source>
        <translation>Eine Partie, in der du eine dieser Hilfen nutzt, zählt in der Statistik gesondert. Rückgängig und Tipps zählen erst, wenn du sie verwendest.</translation>
    </message>
</context>
<context>
    <name>AppearanceDialog</name>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Preview of the cards and the table</source>
        <translation>Vorschau der Karten und des Tisches</translation>
    </message>
    <message>
        <source>&amp;Deck:</source>
        <translation>&amp;Karten:</translation>
    </message>
    <message>
        <source>Deck from &amp;File…</source>
        <translation>Aus &amp;Datei&#xa0;…</translation>
    </message>
    <message>
        <source>An SVG deck of the KDE or GNOME card games</source>
        <translation>Ein SVG-Kartensatz der Kartenspiele von KDE oder GNOME</translation>
    </message>
    <message>
        <source>A colour for each &amp;suit</source>
        <translation>&amp;Vierfarbiges Blatt</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Rückseite:</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Tisch:</translation>
    </message>
    <message>
        <source>Own &amp;Picture…</source>
        <translation>&amp;Eigenes Bild&#xa0;…</translation>
    </message>
</context>
<context>
    <name>CardsOut</name>
    <message>
        <source>Cards Still Out</source>
        <translation>Ausstehende Karten</translation>
    </message>
    <message>
        <source>Cards still out</source>
        <translation>Ausstehende Karten</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Open the review at this decision</source>
        <translation>Die Analyse bei dieser Entscheidung öffnen</translation>
    </message>
</context>
<context>
    <name>DealDialog</name>
    <message>
        <source>Play Deal Number</source>
        <translation>Verteilung nach Nummer</translation>
    </message>
    <message>
        <source>A deal number fixes the cards of every round. Friends who play the same number get the same cards.</source>
        <translation>Die Nummer legt die Karten aller Runden fest. Wer dieselbe Nummer spielt, bekommt dieselben Karten.</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Nummer:</translation>
    </message>
</context>
<context>
    <name>GameLog</name>
    <message>
        <source>Game Log</source>
        <translation>Spielprotokoll</translation>
    </message>
    <message>
        <source>Game log</source>
        <translation>Spielprotokoll</translation>
    </message>
</context>
<context>
    <name>Hearts</name>
    <message>
        <source>Hearts {version}</source>
        <translation>Hearts {version}</translation>
    </message>
    <message>
        <source>{name} is used under this licence: {licence}. Its full text was not installed with it, and can be read at https://spdx.org/licenses.</source>
        <translation>{name} wird unter dieser Lizenz verwendet: {licence}. Ihr vollständiger Text wurde nicht mitinstalliert und steht unter https://spdx.org/licenses.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Der Ton ist an.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Der Ton ist aus.</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>The other side has an older version of Hearts, which cannot do that.</source>
        <translation>Die Gegenseite hat eine ältere Hearts-Version, die das nicht kann.</translation>
    </message>
    <message>
        <source>Hints and the tutor need Master, which cannot play.</source>
        <translation>Tipps und der Tutor brauchen den Meister, der nicht spielen kann.</translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} your partner took the {card}: %n point(s).</source>
        <translation>
            <numerusform>In Stich {number} nahm dein Partner {card}: %n Punkt.</numerusform>
            <numerusform>In Stich {number} nahm dein Partner {card}: %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>You made no clear mistake.</source>
        <translation>Du hast keinen klaren Fehler gemacht.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) put the game at risk.</source>
        <translation>
            <numerusform>%n Fehler hat die Partie gefährdet.</numerusform>
            <numerusform>%n Fehler haben die Partie gefährdet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} your own {card} took %n point(s).</source>
        <translation>
            <numerusform>In Stich {number} hast du selbst {card} gespielt und %n Punkt genommen.</numerusform>
            <numerusform>In Stich {number} hast du selbst {card} gespielt und %n Punkte genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} you took %n point(s), with the {card} from {name}.</source>
        <translation>
            <numerusform>In Stich {number} hast du %n Punkt genommen, darunter {card} von {name}.</numerusform>
            <numerusform>In Stich {number} hast du %n Punkte genommen, darunter {card} von {name}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) cost you {points}.</source>
        <translation>
            <numerusform>%n Fehler hat dich {points} gekostet.</numerusform>
            <numerusform>%n Fehler haben dich {points} gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival}, your chance of shooting the moon falls {fall}.</source>
        <translation>{rival} sinkt deine Chance auf einen Durchmarsch {fall}.</translation>
    </message>
    <message>
        <source>{rival}, your side’s chance of a moon falls {fall}.</source>
        <translation>{rival} sinkt die Chance deiner Seite auf einen Durchmarsch {fall}.</translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} you took %n point(s).</source>
        <translation>
            <numerusform>In Stich {number} hast du %n Punkt genommen.</numerusform>
            <numerusform>In Stich {number} hast du %n Punkte genommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A poor deal cost you {points}.</source>
        <translation>Ein schlechtes Blatt hat dich {points} gekostet.</translation>
    </message>
    <message>
        <source>The cards passed to you cost {points}.</source>
        <translation>Die erhaltenen Karten haben dich {points} gekostet.</translation>
    </message>
    <message>
        <source>The way the others’ cards fell cost you {points}.</source>
        <translation>Wie die Karten der anderen fielen, hat dich {points} gekostet.</translation>
    </message>
    <message>
        <source>Too early to tell your level</source>
        <translation>Für deine Stufe ist es noch zu früh</translation>
    </message>
    <message>
        <source>Your level: {level}</source>
        <translation>Deine Stufe: {level}</translation>
    </message>
    <message>
        <source>Your level: probably {level}</source>
        <translation>Deine Stufe: vermutlich „{level}“</translation>
    </message>
    <message>
        <source>Pass the high cards that too few low ones guard, keep your low spades, and try to empty a short suit.</source>
        <translation>Schiebe hohe Karten, die zu wenige kleine decken, behalte deine kleinen Pik und versuche, eine kurze Farbe loszuwerden.</translation>
    </message>
    <message>
        <source>Until the queen has fallen, ask at each trick whether she could land on you. If you hold her, shed her at the first safe chance.</source>
        <translation>Frage dich bei jedem Stich, ob die Dame bei dir landen kann, bis sie gefallen ist. Hältst du sie, wirf sie bei der ersten sicheren Gelegenheit ab.</translation>
    </message>
    <message>
        <source>When one player has taken every point so far, take a point yourself while you can, and keep a high heart for it.</source>
        <translation>Hat jemand bisher alle Punkte genommen, nimm selbst einen, solange es geht, und behalte dafür ein hohes Herz.</translation>
    </message>
    <message>
        <source>Before you try for the moon, count the tricks that you could lose. With none left, go for it; with a low heart, think twice.</source>
        <translation>Zähle vor einem Durchmarsch die Stiche, die du verlieren kannst. Bleibt keiner, wage ihn; mit einem kleinen Herz überlege es dir gut.</translation>
    </message>
    <message>
        <source>Play your high cards while the tricks are clean, and keep a low one with which to lose the lead later.</source>
        <translation>Spiele deine hohen Karten, solange die Stiche punktfrei sind, und behalte eine kleine, um später das Ausspiel abzugeben.</translation>
    </message>
    <message>
        <source>Near the end, look at the totals first: end the game only if you lead, and otherwise give your points to the leader.</source>
        <translation>Schau gegen Ende zuerst auf die Summen: Beende die Partie nur, wenn du führst, und gib deine Punkte sonst dem, der führt.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n recent round(s), your decisions cost {points} points a round; the true figure is likely between {least} and {most}.</source>
        <translation>
            <numerusform>Zuletzt haben deine Entscheidungen in %n Runde je {points} Punkte gekostet; der wahre Wert liegt wohl zwischen {least} und {most}.</numerusform>
            <numerusform>Zuletzt haben deine Entscheidungen in %n Runden je {points} Punkte gekostet; der wahre Wert liegt wohl zwischen {least} und {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That could be any level from {lowest} to {highest}.</source>
        <translation>Das kann jede Stufe von {lowest} bis {highest} sein.</translation>
    </message>
    <message>
        <source>{date}: {level}, {points} a round</source>
        <translation>{date}: {level}, {points} je Runde</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>Die Dame</translation>
    </message>
    <message>
        <source>Stopping moons</source>
        <translation>Durchmarsch stoppen</translation>
    </message>
    <message>
        <source>Shooting the moon</source>
        <translation>Eigener Durchmarsch</translation>
    </message>
    <message>
        <source>Getting off lead</source>
        <translation>Ausspiel abgeben</translation>
    </message>
    <message>
        <source>The game’s end</source>
        <translation>Ende der Partie</translation>
    </message>
    <message>
        <source>Other play</source>
        <translation>Übriges Spiel</translation>
    </message>
    <message>
        <source>No weakness stands out</source>
        <translation>Keine Schwäche fällt auf</translation>
    </message>
    <message>
        <source>Your losses do not gather in any one theme.</source>
        <translation>Deine Verluste häufen sich bei keinem Thema.</translation>
    </message>
    <message>
        <source>What to work on: {theme}</source>
        <translation>Daran lohnt es zu arbeiten: {theme}</translation>
    </message>
    <message>
        <source>The host has said no.</source>
        <translation>Der Gastgeber hat abgelehnt.</translation>
    </message>
    <message>
        <source>The host has not answered. You can ask again.</source>
        <translation>Der Gastgeber hat nicht geantwortet. Du kannst noch einmal fragen.</translation>
    </message>
    <message numerus="yes">
        <source>The host cannot be asked again so soon. Try again in %n minute(s).</source>
        <translation>
            <numerusform>Der Gastgeber kann so bald nicht wieder gefragt werden. Versuch es in %n Minute noch einmal.</numerusform>
            <numerusform>Der Gastgeber kann so bald nicht wieder gefragt werden. Versuch es in %n Minuten noch einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>This table has no room for another watcher.</source>
        <translation>An diesem Tisch ist kein Platz für weitere Zuschauer.</translation>
    </message>
    <message>
        <source>The host has an older version of Hearts, which takes no watchers or latecomers.</source>
        <translation>Der Gastgeber hat eine ältere Version von Hearts, die keine Zuschauer oder Nachzügler zulässt.</translation>
    </message>
    <message>
        <source>The rules stay as they are: somebody at the table has an older version of Hearts, which cannot follow the change.</source>
        <translation>Die Regeln bleiben, wie sie sind: Jemand am Tisch hat eine ältere Version von Hearts, die der Änderung nicht folgen kann.</translation>
    </message>
    <message>
        <source>Adds, unless that loses the game</source>
        <translation>Für die anderen, außer bei Niederlage</translation>
    </message>
    <message>
        <source>The game may end this round: it ends once anyone has {total} points or more.</source>
        <translation>Die Partie kann in dieser Runde enden: Sie endet, sobald jemand mindestens {total} Punkte hat.</translation>
    </message>
    <message>
        <source>Which card do you play?</source>
        <translation>Welche Karte spielst du?</translation>
    </message>
    <message>
        <source>West takes all four hearts, and you still have no points. Taking points pays in one case only: whoever takes every heart and the queen “shoots the moon”, and everybody else gets the 26 points instead.</source>
        <translation>West bekommt alle vier Herzen, und du hast noch keinen Punkt. Punkte lohnen sich nur in einem Fall: Wer alle Herzen und die Dame bekommt, schafft einen „Durchmarsch“, und alle anderen erhalten die 26 Punkte.</translation>
    </message>
    <message>
        <source>Look at your spades first: the others will lead that suit again and again. Choose three cards by click or with Space, then press the button on the table or Enter.</source>
        <translation>Sieh dir zuerst dein Pik an: Die anderen werden diese Farbe immer wieder ausspielen. Wähle per Klick oder Leertaste drei Karten und drücke dann die Schaltfläche auf dem Tisch oder die Eingabetaste.</translation>
    </message>
    <message>
        <source>server busy</source>
        <translation>Server ausgelastet</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>{name} would like to play in the next game, in place of a bot.</source>
        <translation>{name} möchte in der nächsten Partie anstelle eines Bots mitspielen.</translation>
    </message>
    <message>
        <source>{name} would like to play, and take over the seat and score of the bot {bot}.</source>
        <translation>{name} möchte mitspielen und Platz und Punktestand des Bots {bot} übernehmen.</translation>
    </message>
    <message>
        <source>{name} would like to play, but every bot’s seat is promised to somebody else.</source>
        <translation>{name} möchte mitspielen, aber die Plätze aller Bots sind schon anderen zugesagt.</translation>
    </message>
    <message>
        <source>Which card do you lead?</source>
        <translation>Welche Karte spielst du aus?</translation>
    </message>
    <message>
        <source>Dodge the queen</source>
        <translation>Der Dame ausweichen</translation>
    </message>
    <message>
        <source>Hold the queen safely</source>
        <translation>Die Dame sicher halten</translation>
    </message>
    <message>
        <source>Lead with the queen out</source>
        <translation>Ausspielen, Dame droht</translation>
    </message>
    <message>
        <source>Find the exit</source>
        <translation>Den Stich abgeben</translation>
    </message>
    <message>
        <source>Win or duck</source>
        <translation>Nehmen oder lassen</translation>
    </message>
    <message>
        <source>Choose a discard</source>
        <translation>Richtig abwerfen</translation>
    </message>
    <message>
        <source>Stop the moon</source>
        <translation>Durchmarsch verhindern</translation>
    </message>
    <message>
        <source>Shoot the moon</source>
        <translation>Durchmarsch schaffen</translation>
    </message>
    <message>
        <source>Play to the score</source>
        <translation>Nach Spielstand spielen</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>These cards are still out.</source>
        <translation>Diese Karten sind noch im Spiel.</translation>
    </message>
    <message>
        <source>Trick {number} of {count}.</source>
        <translation>Stich {number} von {count}.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Diesmal nicht.</translation>
    </message>
    <message>
        <source>Just as good: {cards}.</source>
        <translation>Genauso gut: {cards}.</translation>
    </message>
    <message>
        <source>In your game you played {card}.</source>
        <translation>In deiner Partie war deine Karte {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) first, by click or with Space.</source>
        <translation>
            <numerusform>Wähle erst %n Karte, per Klick oder Leertaste.</numerusform>
            <numerusform>Wähle erst %n Karten, per Klick oder Leertaste.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that would end the game with the shooter losing, the shooter’s score drops by as much instead.</source>
        <translation>Wäre die Partie damit für den verloren, der ihn schafft, bekommt er stattdessen ebenso viel abgezogen.</translation>
    </message>
    <message>
        <source>The game ends after round {last} at the latest, and a tie is then shared.</source>
        <translation>Spätestens nach Runde {last} endet die Partie; bei Gleichstand wird der Sieg dann geteilt.</translation>
    </message>
    <message>
        <source>If you hold only penalty cards, you may lead a heart all the same.</source>
        <translation>Hast du nur noch Strafkarten, darfst du trotzdem Herz ausspielen.</translation>
    </message>
    <message>
        <source>With all 13 tricks, the moon is worth {value} instead.</source>
        <translation>Mit allen 13 Stichen zählt der Durchmarsch stattdessen {value}.</translation>
    </message>
    <message>
        <source>Partly played here</source>
        <translation>Nur teilweise hier gespielt</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Kapitän</translation>
    </message>
    <message>
        <source>Duchess</source>
        <translation>Herzogin</translation>
    </message>
    <message>
        <source>Poet</source>
        <translation>Dichter</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>Gärtnerin</translation>
    </message>
    <message>
        <source>Astronomer</source>
        <translation>Astronom</translation>
    </message>
    <message>
        <source>Singer</source>
        <translation>Sängerin</translation>
    </message>
    <message>
        <source>Cook</source>
        <translation>Koch</translation>
    </message>
    <message>
        <source>Forester</source>
        <translation>Försterin</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Hofnarr</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Gelehrte</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>The table picture cannot be used. {cause}</source>
        <translation>Das Tischbild kann nicht verwendet werden. {cause}</translation>
    </message>
    <message>
        <source>The deck cannot be used. {cause}</source>
        <translation>Der Kartensatz kann nicht verwendet werden. {cause}</translation>
    </message>
    <message>
        <source>Illustrated</source>
        <translation>Illustriert</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>Large Print</source>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Moon</source>
        <comment>card back</comment>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Geflecht</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Grüner Filz</translation>
    </message>
    <message>
        <source>Classic green</source>
        <translation>Klassisch grün</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Nussbaum</translation>
    </message>
    <message>
        <source>Card decks ({patterns})</source>
        <translation>Kartensätze ({patterns})</translation>
    </message>
    <message>
        <source>Choose a Deck</source>
        <translation>Kartensatz auswählen</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Bilder ({patterns})</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild auswählen</translation>
    </message>
    <message>
        <source>“{file}” is damaged and cannot be unpacked.</source>
        <translation>„{file}“ ist beschädigt und lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>“{file}” unpacks to more than {limit} MB.</source>
        <translation>„{file}“ ist entpackt größer als {limit}&#xa0;MB.</translation>
    </message>
    <message>
        <source>“{file}” is damaged, or is not a kind of picture that Hearts can read.</source>
        <translation>„{file}“ ist beschädigt oder hat ein Bildformat, das Hearts nicht lesen kann.</translation>
    </message>
    <message>
        <source>“{file}” has more than {limit} megapixels.</source>
        <translation>„{file}“ hat mehr als {limit} Megapixel.</translation>
    </message>
    <message>
        <source>“{file}” is not a file.</source>
        <translation>„{file}“ ist keine Datei.</translation>
    </message>
    <message>
        <source>“{file}” does not exist.</source>
        <translation>„{file}“ existiert nicht.</translation>
    </message>
    <message>
        <source>“{file}” cannot be read: {cause}.</source>
        <translation>„{file}“ kann nicht gelesen werden: {cause}.</translation>
    </message>
    <message>
        <source>“{file}” is larger than {limit} MB.</source>
        <translation>„{file}“ ist größer als {limit}&#xa0;MB.</translation>
    </message>
    <message>
        <source>“{file}” is damaged, or is not an SVG drawing.</source>
        <translation>„{file}“ ist beschädigt oder keine SVG-Zeichnung.</translation>
    </message>
    <message>
        <source>“{file}” is not a whole KDE or GNOME deck: it has {found} of the 52 cards.</source>
        <translation>„{file}“ ist kein vollständiger KDE- oder GNOME-Kartensatz: Die Datei enthält {found} der 52 Karten.</translation>
    </message>
    <message>
        <source>{card}: {value}</source>
        <translation>{card}: {value}</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>Kreuz-{rank}</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>Karo-{rank}</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>Pik-{rank}</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>Herz-{rank}</translation>
    </message>
    <message>
        <source>{suit}: {ranks}.</source>
        <translation>{suit}: {ranks}.</translation>
    </message>
    <message>
        <source>{suit}: none.</source>
        <translation>{suit}: keine.</translation>
    </message>
    <message>
        <source>Void: {names}</source>
        <translation>Frei: {names}</translation>
    </message>
    <message>
        <source>{name}: {words}</source>
        <translation>{name}: {words}</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} ist gegangen.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} ist dazugekommen.</translation>
    </message>
    <message>
        <source>{name} wants a rematch.</source>
        <translation>{name} möchte eine Revanche.</translation>
    </message>
    <message>
        <source>A rematch: everybody has moved on one seat.</source>
        <translation>Revanche: Alle sind einen Platz weitergerückt.</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} ist zurück.</translation>
    </message>
    <message>
        <source>{name} has lost the connection.</source>
        <translation>{name} hat die Verbindung verloren.</translation>
    </message>
    <message>
        <source>A bot is playing for {name}.</source>
        <translation>Ein Bot spielt für {name}.</translation>
    </message>
    <message>
        <source>{name} is away.</source>
        <translation>{name} ist abwesend.</translation>
    </message>
    <message>
        <source>&amp;Leave and Play On</source>
        <translation>&amp;Verlassen und weiterspielen</translation>
    </message>
    <message>
        <source>No round of this game is finished, so none can be reviewed.</source>
        <translation>In dieser Partie ist noch keine Runde beendet, die sich analysieren ließe.</translation>
    </message>
    <message>
        <source>Round {number}.</source>
        <translation>Runde {number}.</translation>
    </message>
    <message>
        <source>You passed to {name}: {cards}.</source>
        <translation>Du hast an {name} geschoben: {cards}.</translation>
    </message>
    <message>
        <source>{name} passed you: {cards}.</source>
        <translation>{name} hat dir geschoben: {cards}.</translation>
    </message>
    <message>
        <source>You led the {card}.</source>
        <translation>Du spielst {card} aus.</translation>
    </message>
    <message>
        <source>{name} led the {card}.</source>
        <translation>{name} spielt {card} aus.</translation>
    </message>
    <message>
        <source>You played the {card}.</source>
        <translation>Du spielst {card}.</translation>
    </message>
    <message>
        <source>{name} played the {card}.</source>
        <translation>{name} spielt {card}.</translation>
    </message>
    <message>
        <source>{name1} led the {card1}.</source>
        <translation>{name1} spielt {card1} aus.</translation>
    </message>
    <message>
        <source>{name1} led the {card1}, {name2} the {card2}.</source>
        <translation>{name1} spielt {card1} aus, {name2} legt {card2}.</translation>
    </message>
    <message>
        <source>{name1} led the {card1}, {name2} the {card2}, {name3} the {card3}.</source>
        <translation>{name1} spielt {card1} aus, {name2} legt {card2}, {name3} {card3}.</translation>
    </message>
    <message>
        <source>{name1} played the {card1}.</source>
        <translation>{name1} spielt {card1}.</translation>
    </message>
    <message>
        <source>{name1} played the {card1}, {name2} the {card2}.</source>
        <translation>{name1} spielt {card1}, {name2} {card2}.</translation>
    </message>
    <message>
        <source>{name1} played the {card1}, {name2} the {card2}, {name3} the {card3}.</source>
        <translation>{name1} spielt {card1}, {name2} {card2}, {name3} {card3}.</translation>
    </message>
    <message>
        <source>Hearts are broken.</source>
        <translation>Herz ist gebrochen.</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>Du machst den Stich.</translation>
    </message>
    <message>
        <source>{name} takes the trick.</source>
        <translation>{name} macht den Stich.</translation>
    </message>
    <message numerus="yes">
        <source>You take the trick: {points} point(s).</source>
        <translation>
            <numerusform>Du machst den Stich: {points} Punkt.</numerusform>
            <numerusform>Du machst den Stich: {points} Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} takes the trick: {points} point(s).</source>
        <translation>
            <numerusform>{name} macht den Stich: {points} Punkt.</numerusform>
            <numerusform>{name} macht den Stich: {points} Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>You shot the sun!</source>
        <translation>Du hast alle Stiche gemacht!</translation>
    </message>
    <message>
        <source>{name} shot the sun!</source>
        <translation>{name} hat alle Stiche gemacht!</translation>
    </message>
    <message>
        <source>You shot the moon!</source>
        <translation>Durchmarsch für dich!</translation>
    </message>
    <message>
        <source>{name} shot the moon!</source>
        <translation>Durchmarsch für {name}!</translation>
    </message>
    <message>
        <source>{name}: {points} this round, {total} in total.</source>
        <translation>{name}: {points} in dieser Runde, {total} insgesamt.</translation>
    </message>
    <message>
        <source>All are level.</source>
        <translation>Alle liegen gleichauf.</translation>
    </message>
    <message>
        <source>You are in the lead.</source>
        <translation>Du führst.</translation>
    </message>
    <message>
        <source>{name} is in the lead.</source>
        <translation>{name} führt.</translation>
    </message>
    <message>
        <source>In the lead: {names}.</source>
        <translation>In Führung: {names}.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>{names} wins.</source>
        <translation>{names} gewinnt.</translation>
    </message>
    <message>
        <source>{names} win.</source>
        <translation>{names} gewinnen.</translation>
    </message>
    <message>
        <source>You and {names} win!</source>
        <translation>Du gewinnst mit {names}!</translation>
    </message>
    <message>
        <source>You share the win with {names}!</source>
        <translation>Du teilst dir den Sieg mit {names}!</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Remove {name} from the table?</source>
        <translation>{name} vom Tisch entfernen?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>The queen falls</source>
        <translation>Die Dame fällt</translation>
    </message>
    <message>
        <source>Hearts are broken</source>
        <translation>Herz ist gebrochen</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Beendete Partien</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Ohne Hilfen</translation>
    </message>
    <message>
        <source>With aids</source>
        <translation>Mit Hilfen</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Partien</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Aktuelle Serie</translation>
    </message>
    <message>
        <source>Longest winning streak</source>
        <translation>Längste Siegesserie</translation>
    </message>
    <message>
        <source>Longest losing streak</source>
        <translation>Längste Niederlagenserie</translation>
    </message>
    <message>
        <source>Places: 1st / 2nd / 3rd / 4th</source>
        <translation>Plätze: 1. / 2. / 3. / 4.</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>Punkte pro Runde</translation>
    </message>
    <message>
        <source>Queens of spades taken</source>
        <translation>Kassierte Pik-Damen</translation>
    </message>
    <message>
        <source>Moons shot</source>
        <translation>Eigene Durchmärsche</translation>
    </message>
    <message>
        <source>Moons suffered</source>
        <translation>Erlittene Durchmärsche</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) won</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) lost</source>
        <translation>
            <numerusform>%n Niederlage</numerusform>
            <numerusform>%n Niederlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last round of the game.</source>
        <translation>Dies ist die letzte Runde der Partie.</translation>
    </message>
    <message>
        <source>{lesson}, done</source>
        <translation>{lesson}, erledigt</translation>
    </message>
    <message>
        <source>With all themes, practice leans to your weakest: {theme}.</source>
        <translation>Bei allen Themen kommt dein schwächstes öfter: {theme}.</translation>
    </message>
    <message>
        <source>Each puzzle asks for one card, and can be solved from what you have seen.</source>
        <translation>Jede Aufgabe fragt nach einer Karte und lässt sich mit dem lösen, was du gesehen hast.</translation>
    </message>
    <message>
        <source>Mistakes from your games come back here a day later.</source>
        <translation>Fehler aus deinen Partien kommen einen Tag später hier wieder.</translation>
    </message>
    <message>
        <source>{solved} of {count}</source>
        <translation>{solved} von {count}</translation>
    </message>
    <message>
        <source>{theme}: {solved} solved.</source>
        <translation>{theme}: {solved} gelöst.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) of yours will be back within a day.</source>
        <translation>
            <numerusform>%n Fehler von dir kommt binnen eines Tages wieder.</numerusform>
            <numerusform>%n Fehler von dir kommen binnen eines Tages wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follows my progress</source>
        <translation>Nach Fortschritt</translation>
    </message>
    <message>
        <source>&amp;Today’s Puzzle (Solved)</source>
        <translation>&amp;Tagesaufgabe (gelöst)</translation>
    </message>
    <message>
        <source>&amp;Today’s Puzzle</source>
        <translation>&amp;Tagesaufgabe</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>My &amp;Mistakes ({count})</source>
        <translation>Meine &amp;Fehler ({count})</translation>
    </message>
    <message>
        <source>{share} right at once.</source>
        <translation>{share} auf Anhieb richtig.</translation>
    </message>
    <message>
        <source>Give them the code, and the server’s address on the network. There is no link, as {address} would lead them to their own computer.</source>
        <translation>Gib ihnen den Code und die Adresse des Servers im Netzwerk. Einen Link gibt es nicht, denn {address} würde sie zu ihrem eigenen Computer führen.</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Zuschauen</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>Warten, bis der Gastgeber dich hereinlässt&#xa0;…</translation>
    </message>
    <message>
        <source>All four seats are taken. You can watch, and take a seat that comes free.</source>
        <translation>Alle vier Plätze sind besetzt. Du kannst zuschauen und einen Platz übernehmen, der frei wird.</translation>
    </message>
    <message>
        <source>A game has just ended. If the host agrees, you play in the next.</source>
        <translation>Eine Partie ist gerade zu Ende. Stimmt der Gastgeber zu, spielst du in der nächsten mit.</translation>
    </message>
    <message>
        <source>The game has begun. If the host agrees, you take over a bot’s seat with its score. Until then you watch.</source>
        <translation>Die Partie hat begonnen. Stimmt der Gastgeber zu, übernimmst du den Platz eines Bots samt Punktestand. Bis dahin schaust du zu.</translation>
    </message>
    <message>
        <source>Or keep your seat, and return to this game under Game &gt; Play Online.</source>
        <translation>Oder behalte deinen Platz und kehre unter Partie &gt; Online spielen hierher zurück.</translation>
    </message>
    <message>
        <source>&amp;Keep My Seat</source>
        <translation>Platz &amp;behalten</translation>
    </message>
    <message>
        <source>With {names}</source>
        <translation>Mit {names}</translation>
    </message>
    <message>
        <source>With bots</source>
        <translation>Mit Bots</translation>
    </message>
    <message>
        <source>Your waiting room</source>
        <translation>Dein Warteraum</translation>
    </message>
    <message>
        <source>Return to &amp;Game</source>
        <translation>Zurück zur &amp;Partie</translation>
    </message>
    <message>
        <source>{date}, table {code} at {server}</source>
        <translation>{date}, Tisch {code} auf {server}</translation>
    </message>
    <message>
        <source>If you step out, you keep your seat, and the link keeps working. If you leave for good and nobody else is here, the table closes.</source>
        <translation>Gehst du nur kurz weg, behältst du deinen Platz, und der Link gilt weiter. Gehst du ganz und ist sonst niemand da, wird der Tisch geschlossen.</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>&amp;Regeln&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Step Out</source>
        <translation>&amp;Kurz weggehen</translation>
    </message>
    <message>
        <source>&amp;Leave for Good</source>
        <translation>&amp;Ganz gehen</translation>
    </message>
    <message>
        <source>Your table stays open. To return, enter {code} under Game &gt; Play Online.</source>
        <translation>Dein Tisch bleibt offen. Um zurückzukehren, gib {code} unter Partie &gt; Online spielen ein.</translation>
    </message>
    <message>
        <source>&amp;Take a Seat</source>
        <translation>&amp;Platz nehmen</translation>
    </message>
    <message>
        <source>Just &amp;Watch</source>
        <translation>Nur &amp;zuschauen</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.</translation>
    </message>
    <message>
        <source>Name These Rules</source>
        <translation>Regeln benennen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>“{name}” is the name of built-in rules. Choose another.</source>
        <translation>„{name}“ heißen schon eingebaute Regeln. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Neuer N&amp;ame&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>N&amp;ame&#xa0;…</translation>
    </message>
    <message>
        <source>Other rules are named “{name}”. Replace them?</source>
        <translation>Andere Regeln heißen schon „{name}“. Ersetzen?</translation>
    </message>
    <message>
        <source>Your own mix. It stays in this list if you choose other rules.</source>
        <translation>Deine eigene Mischung. Sie bleibt in der Liste, wenn du andere Regeln wählst.</translation>
    </message>
    <message>
        <source>Each point is the mean of the last {count}.</source>
        <translation>Jeder Punkt ist das Mittel der letzten {count}.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n unfinished game(s), only the queens and moons count above.</source>
        <translation>
            <numerusform>Von %n unbeendeten Partie zählen oben nur die Damen und Durchmärsche.</numerusform>
            <numerusform>Von %n unbeendeten Partien zählen oben nur die Damen und Durchmärsche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By an earlier method of review, you lost {points} points a round in %n round(s).</source>
        <translation>
            <numerusform>Nach einem früheren Analyseverfahren hast du in %n Runde je {points} Punkte verloren.</numerusform>
            <numerusform>Nach einem früheren Analyseverfahren hast du in %n Runden je {points} Punkte verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your level comes from the decisions in your analysed games. Hinted and undone decisions do not count, nor do replayed deals or games with the tutor.</source>
        <translation>Deine Stufe ergibt sich aus den Entscheidungen in deinen analysierten Partien. Entscheidungen mit Tipp oder Rücknahme zählen nicht, wiederholte Verteilungen und Partien mit Tutor auch nicht.</translation>
    </message>
    <message>
        <source>From your next game on, you play against {level}.</source>
        <translation>Ab der nächsten Partie spielst du gegen die Stufe {level}.</translation>
    </message>
    <message>
        <source>No level yet</source>
        <translation>Noch keine Stufe</translation>
    </message>
    <message>
        <source>The opponents that fit you best: {level}.</source>
        <translation>Diese Gegner passen am besten zu dir: {level}.</translation>
    </message>
    <message>
        <source>Points lost in earlier reviews</source>
        <translation>Verlorene Punkte in früheren Analysen</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Show the last trick</source>
        <translation>Den letzten Stich zeigen</translation>
    </message>
    <message>
        <source>Tricks won ({name}): {count}</source>
        <translation>Gewonnene Stiche ({name}): {count}</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>„{name}“ ist schon vorhanden. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Weighing your decisions…</source>
        <translation>Deine Entscheidungen werden geprüft&#xa0;…</translation>
    </message>
    <message>
        <source>{table}, at {address}</source>
        <translation>{table}, unter {address}</translation>
    </message>
    <message>
        <source>Hearts games (*.hearts)</source>
        <translation>Hearts-Partien (*.hearts)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>The game was not saved.</source>
        <translation>Die Partie wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>„{name}“ kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>“{name}” was opened, but it may not be the game that was meant.</source>
        <translation>„{name}“ wurde geöffnet, ist aber vielleicht nicht das gemeinte Spiel.</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neue Partie</translation>
    </message>
    <message>
        <source>Leave this game unfinished? You can resume it under Game &gt; Statistics.</source>
        <translation>Diese Partie unbeendet verlassen? Du kannst sie unter Partie &gt; Statistik fortsetzen.</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Play the Deal</source>
        <translation>&amp;Verteilung spielen</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Verteilung {number}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Aids</source>
        <translation>Hilfen</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unbeendet</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Place {number}</source>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>{card}, chosen</source>
        <translation>{card}, ausgewählt</translation>
    </message>
    <message>
        <source>{card}, received</source>
        <translation>{card}, erhalten</translation>
    </message>
    <message>
        <source>{card}, suggested</source>
        <translation>{card}, empfohlen</translation>
    </message>
    <message>
        <source>{card}, playable</source>
        <translation>{card}, spielbar</translation>
    </message>
    <message>
        <source>{card}, not playable</source>
        <translation>{card}, nicht spielbar</translation>
    </message>
    <message>
        <source>How to play: {rules}</source>
        <translation>Spielregeln: {rules}</translation>
    </message>
    <message>
        <source>Score as little as you can. A game has several rounds. In each, the four players are dealt 13 cards apiece and play 13 tricks of one card each. The 2 is low, the ace is high, and there are no trumps.</source>
        <translation>Sammle so wenige Punkte wie möglich. Eine Partie hat mehrere Runden. In jeder erhalten alle vier je 13 Karten und spielen 13 Stiche mit je einer Karte. Die 2 ist die niedrigste Karte, das Ass die höchste; Trumpf gibt es nicht.</translation>
    </message>
    <message>
        <source>You score the cards in the tricks that you take. A penalty card is one above 0.</source>
        <translation>Für dich zählen die Karten in deinen Stichen. Eine Strafkarte ist eine Karte mit einem Wert über 0.</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Schieben</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielablauf</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Classic also keeps penalty cards off the first trick, and ends the game as soon as a total reaches 100.</source>
        <translation>Bei „Klassisch“ sind außerdem Strafkarten im ersten Stich verboten, und die Partie endet, sobald jemand 100 erreicht.</translation>
    </message>
    <message>
        <source>Choose a variant under Rules in the settings, or change any option there to make your own house rules. New rules apply from the next game.</source>
        <translation>Wähle in den Einstellungen unter „Regeln“ eine Variante, oder ändere dort beliebige Optionen für eigene Hausregeln. Neue Regeln gelten ab der nächsten Partie.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Keep your low spades: they protect you from the queen. With fewer than three of them, pass the queen, king and ace. Next, shed high hearts, or empty a short suit, so that you can discard when it is led.</source>
        <translation>Behalte deine kleinen Pik: Sie schützen dich vor der Dame. Hast du weniger als drei davon, schiebe Dame, König und Ass. Gib danach hohe Herzen ab oder mach dich in einer kurzen Farbe frei, damit du abwerfen kannst, wenn sie ausgespielt wird.</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Stiche</translation>
    </message>
    <message>
        <source>Play your high clubs and diamonds early, while everyone can still follow. When you can stay under the winning card, do so with your highest card that loses. Keep a low card to give the lead away with: whoever is stuck on lead at the end takes everything.</source>
        <translation>Spiele hohe Kreuz- und Karokarten früh, solange noch alle bedienen können. Kannst du unter der höchsten Karte bleiben, nimm dafür deine höchste, die noch verliert. Behalte eine kleine Karte zum Aussteigen: Wer am Ende am Stich bleibt, kassiert alles.</translation>
    </message>
    <message>
        <source>The queen of spades</source>
        <translation>Die Pik-Dame</translation>
    </message>
    <message>
        <source>If you hold no spade above the jack, lead spades until she falls. If you hold her, lead your shortest other suit, and drop her once you are out of it. Note who has failed to follow a suit: leading it invites their worst card.</source>
        <translation>Hast du kein Pik über dem Buben, spiele Pik aus, bis sie fällt. Hast du sie selbst, spiele deine kürzeste andere Farbe aus und wirf die Dame ab, sobald du darin frei bist. Merke dir, wer eine Farbe nicht bedient hat: Spielst du sie aus, droht dir seine schlimmste Karte.</translation>
    </message>
    <message>
        <source>The moon</source>
        <translation>Der Durchmarsch</translation>
    </message>
    <message>
        <source>While one player has all the points, keep a high heart and take one small trick with it: 4 points are better than 26. Shoot only with a long, high suit and no heart that can be beaten.</source>
        <translation>Solange jemand alle Punkte hat, behalte ein hohes Herz und mach damit einen kleinen Stich: 4 Punkte sind besser als 26. Wage den Durchmarsch nur mit einer langen, hohen Farbe und ohne ein Herz, das sich überbieten lässt.</translation>
    </message>
    <message>
        <source>The totals</source>
        <translation>Der Punktestand</translation>
    </message>
    <message>
        <source>Aim your points at whoever has the lowest total. Do not push a player over the target unless that makes you the winner.</source>
        <translation>Gib deine Punkte dem, der die wenigsten hat. Treibe niemanden über das Limit, wenn du dadurch nicht gewinnst.</translation>
    </message>
    <message>
        <source>This advice is for the usual values: 1 for each heart, 13 for the queen of spades.</source>
        <translation>Diese Ratschläge gelten für die üblichen Werte: 1 für jedes Herz, 13 für die Pik-Dame.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>No. A computer player knows only what you would know in its seat: its own cards, those that it passed, and those played. It does not know which player is a person.</source>
        <translation>Nein. Ein Computerspieler weiß nur, was du auf seinem Platz wüsstest: Er kennt seine eigenen, die von ihm geschobenen und die gespielten Karten. Er weiß nicht, welcher Spieler ein Mensch ist.</translation>
    </message>
    <message>
        <source>The deal number alone fixes the cards, whatever the level and the scores. To check, play the same number at another level, or review a round with all hands face up.</source>
        <translation>Allein die Nummer der Verteilung legt die Karten fest, unabhängig von Spielstärke und Punktestand. Spiele zur Probe dieselbe Nummer gegen andere Gegner, oder sieh dir eine Runde mit offenen Karten an.</translation>
    </message>
    <message>
        <source>Do they cheat?</source>
        <translation>Schummeln sie?</translation>
    </message>
    <message>
        <source>You can change these under Keys in the settings. A plain key, such as a letter, acts only while the table has the focus.</source>
        <translation>Du kannst sie in den Einstellungen unter „Tasten“ ändern. Eine einfache Taste, etwa ein Buchstabe, wirkt nur, solange der Tisch den Fokus hat.</translation>
    </message>
    <message>
        <source>Each card in your hand is a button that says whether it is playable or chosen. When your turn comes, you hear the trick so far. Tricks, received cards, refusals and scores are announced too.</source>
        <translation>Jede Karte auf deiner Hand ist eine Schaltfläche, die angibt, ob sie spielbar oder ausgewählt ist. Bist du am Zug, hörst du den bisherigen Stich. Auch Stiche, erhaltene Karten, abgelehnte Züge und Punkte werden angesagt.</translation>
    </message>
    <message>
        <source>Commands read out the trick, your hand and the scores, and the game log can be read with the arrow keys. To set your own pace, turn on “Wait for a key after each trick” under Play in the settings.</source>
        <translation>Befehle lesen den Stich, deine Hand und den Punktestand vor, und das Spielprotokoll lässt sich mit den Pfeiltasten lesen. Um das Tempo selbst zu bestimmen, schalte in den Einstellungen unter „Spiel“ die Option „Nach jedem Stich auf eine Taste warten“ ein.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Mit einem Screenreader</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Add to the others</source>
        <translation>Den anderen anschreiben</translation>
    </message>
    <message>
        <source>Take off my score</source>
        <translation>Bei mir abziehen</translation>
    </message>
    <message>
        <source>{choice}: that ends the game with you in first place.</source>
        <translation>{choice}: Damit endet die Partie, und du liegst vorn.</translation>
    </message>
    <message>
        <source>{choice}: the other way would end the game, and you would lose.</source>
        <translation>{choice}: Andernfalls wäre die Partie zu Ende, und du hättest verloren.</translation>
    </message>
    <message>
        <source>Part or all of the file is gone, and any games in that part are lost.</source>
        <translation>Die Datei fehlt ganz oder teilweise; alle Spiele in diesem Teil sind verloren.</translation>
    </message>
    <message>
        <source>Nothing stood out.</source>
        <translation>Nichts ist aufgefallen.</translation>
    </message>
    <message>
        <source>Round {number}, with {names}.</source>
        <translation>Runde {number}, mit {names}.</translation>
    </message>
    <message>
        <source>Open Ta&amp;ble</source>
        <translation>Tisch &amp;eröffnen</translation>
    </message>
    <message>
        <source>Discard the unfinished game and open a new table?</source>
        <translation>Die unbeendete Partie verwerfen und einen neuen Tisch eröffnen?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Opening the table…</source>
        <translation>Tisch wird eröffnet&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Sit Down</source>
        <translation>&amp;Platz nehmen</translation>
    </message>
    <message>
        <source>At the table: {names}.</source>
        <translation>Am Tisch: {names}.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Beitreten</translation>
    </message>
    <message>
        <source>Choose a table, or type its address.</source>
        <translation>Wähle einen Tisch oder gib seine Adresse ein.</translation>
    </message>
    <message>
        <source>That is not an address, such as 192.168.1.20.</source>
        <translation>Das ist keine Adresse wie etwa 192.168.1.20.</translation>
    </message>
    <message>
        <source>Connecting to {address}…</source>
        <translation>Verbinden mit {address}&#xa0;…</translation>
    </message>
    <message>
        <source>Round {number} of {limit}</source>
        <translation>Runde {number} von {limit}</translation>
    </message>
    <message>
        <source>♤ You hold the queen</source>
        <translation>♤ Du hast die Dame</translation>
    </message>
    <message>
        <source>Arrow keys, Home, End</source>
        <translation>Pfeiltasten, Pos1, Ende</translation>
    </message>
    <message>
        <source>Move among the cards</source>
        <translation>Zwischen den Karten wechseln</translation>
    </message>
    <message>
        <source>2 to 9, 0 or T, J, Q, K, A</source>
        <translation>2 bis 9, 0 oder T, J, Q, K, A</translation>
    </message>
    <message>
        <source>Go to the next card of that rank</source>
        <translation>Zur nächsten Karte dieses Werts</translation>
    </message>
    <message>
        <source>Go to the next club, diamond, spade or heart</source>
        <translation>Zum nächsten Kreuz, Karo, Pik oder Herz</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Choose or play the card</source>
        <translation>Karte auswählen oder spielen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabetaste</translation>
    </message>
    <message>
        <source>Pass, go on, or play the card</source>
        <translation>Schieben, fortfahren oder Karte spielen</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Move to the next part of the window</source>
        <translation>Zum nächsten Bereich des Fensters</translation>
    </message>
    <message>
        <source>{key} is already used for “{command}”. Choose another key.</source>
        <translation>{key} ist schon mit „{command}“ belegt. Wähle eine andere Taste.</translation>
    </message>
    <message>
        <source>Hearts is already running with the folder {path}, but does not answer.</source>
        <translation>Hearts läuft bereits mit dem Ordner {path}, antwortet aber nicht.</translation>
    </message>
    <message>
        <source>Hearts – {subject}</source>
        <translation>Hearts – {subject}</translation>
    </message>
    <message>
        <source>{name} (partner)</source>
        <translation>{name} (Partner)</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>No card is on the table.</source>
        <translation>Es liegt keine Karte auf dem Tisch.</translation>
    </message>
    <message>
        <source>You hold no cards.</source>
        <translation>Du hast keine Karten.</translation>
    </message>
    <message>
        <source>Returning to your table at {address}…</source>
        <translation>Zurück zu deinem Tisch unter {address}&#xa0;…</translation>
    </message>
    <message>
        <source>Stop Trying</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>{reason} Hearts reconnects by itself.</source>
        <translation>{reason} Hearts verbindet sich von selbst wieder.</translation>
    </message>
    <message>
        <source>The host cannot be reached. Reconnecting… If their app has closed, they can resume the game.</source>
        <translation>Der Gastgeber ist nicht erreichbar. Neuer Versuch&#xa0;… Wurde sein Programm beendet, kann er die Partie fortsetzen.</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation>Die Verbindung ist unterbrochen. Neuer Versuch&#xa0;…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>You have paused the game.</source>
        <translation>Du hast die Partie angehalten.</translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation>Der Gastgeber hat die Partie angehalten.</translation>
    </message>
    <message>
        <source>I’m Back</source>
        <translation>Bin zurück</translation>
    </message>
    <message>
        <source>A bot is playing for you.</source>
        <translation>Ein Bot spielt für dich.</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Hallo!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Gut Blatt!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>Danke!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Hoppla!</translation>
    </message>
    <message>
        <source>Sorry!</source>
        <translation>Tut mir leid!</translation>
    </message>
    <message>
        <source>Ouch!</source>
        <translation>Autsch!</translation>
    </message>
    <message>
        <source>Watch out for the moon!</source>
        <translation>Achtung, Durchmarsch!</translation>
    </message>
    <message>
        <source>It’s your turn.</source>
        <translation>Du bist dran.</translation>
    </message>
    <message>
        <source>I’ll be right back.</source>
        <translation>Bin gleich zurück.</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Ja.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nein.</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Schöne Partie!</translation>
    </message>
    <message>
        <source>Shall we play again?</source>
        <translation>Noch eine Partie?</translation>
    </message>
    <message>
        <source>Goodbye!</source>
        <translation>Tschüss!</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Tisch von {name}</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Schnelle Partie</translation>
    </message>
    <message>
        <source>{points} for {cards}</source>
        <translation>{cards} = {points}</translation>
    </message>
    <message>
        <source>Points: {values}.</source>
        <translation>Punkte: {values}.</translation>
    </message>
    <message>
        <source>The second seat leads the first trick of every round.</source>
        <translation>Der zweite Platz spielt in jeder Runde zum ersten Stich aus.</translation>
    </message>
    <message>
        <source>The 2 of clubs leads the first trick.</source>
        <translation>Die Kreuz-2 eröffnet den ersten Stich.</translation>
    </message>
    <message>
        <source>The second seat leads in round 1, and then each seat in turn.</source>
        <translation>In Runde 1 spielt der zweite Platz aus, danach geht es reihum.</translation>
    </message>
    <message>
        <source>Hints are allowed.</source>
        <translation>Tipps sind erlaubt.</translation>
    </message>
    <message>
        <source>No hints.</source>
        <translation>Keine Tipps.</translation>
    </message>
    <message>
        <source>Turns are timed.</source>
        <translation>Die Bedenkzeit ist begrenzt.</translation>
    </message>
    <message>
        <source>No turn clock.</source>
        <translation>Kein Zeitlimit.</translation>
    </message>
    <message>
        <source>{table}: {rules}</source>
        <translation>{table}: {rules}</translation>
    </message>
    <message>
        <source>Play &amp;Offline</source>
        <translation>&amp;Offline spielen</translation>
    </message>
    <message>
        <source>The tutor will stop you after a costly card, until you turn it off with Play &gt; Tutor.</source>
        <translation>Der Tutor hält dich nach einer teuren Karte an, bis du ihn mit Spiel &gt; Tutor ausschaltest.</translation>
    </message>
    <message>
        <source>One thing is new: most rounds begin with a pass. You give three cards to another player, and get three. Choose high ones, by click or with Space, then press the button on the table or Enter. If in doubt, ask for a hint.</source>
        <translation>Eines ist neu: Die meisten Runden beginnen mit dem Schieben. Du gibst drei Karten ab und bekommst drei. Wähle hohe, per Klick oder Leertaste, und drücke dann die Schaltfläche auf dem Tisch oder die Eingabetaste. Im Zweifel hilft ein Tipp.</translation>
    </message>
    <message>
        <source>Deal the Cards</source>
        <translation>Karten geben</translation>
    </message>
    <message>
        <source>Ca&amp;ncel Rematch</source>
        <translation>&amp;Keine Revanche</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>the {number} of {suit}</source>
        <translation>{suit}-{number}</translation>
    </message>
    <message>
        <source>about {percent}% of the time instead of {other}%</source>
        <translation>in etwa {percent}&#xa0;% statt {other}&#xa0;% der Fälle</translation>
    </message>
    <message>
        <source>{often} instead of {other}% of the time</source>
        <translation>{often} statt in {other}&#xa0;% der Fälle</translation>
    </message>
    <message>
        <source>{often} instead of {otherwise}</source>
        <translation>{often} statt {otherwise}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} und {last}</translation>
    </message>
    <message>
        <source>the jack of {suit}</source>
        <translation>{suit}-Bube</translation>
    </message>
    <message>
        <source>the queen of {suit}</source>
        <translation>{suit}-Dame</translation>
    </message>
    <message>
        <source>the king of {suit}</source>
        <translation>{suit}-König</translation>
    </message>
    <message>
        <source>the ace of {suit}</source>
        <translation>{suit}-Ass</translation>
    </message>
    <message>
        <source>almost never</source>
        <translation>fast nie</translation>
    </message>
    <message>
        <source>about half the time</source>
        <translation>etwa jedes zweite Mal</translation>
    </message>
    <message>
        <source>almost always</source>
        <translation>fast immer</translation>
    </message>
    <message>
        <source>about {percent}% of the time</source>
        <translation>in etwa {percent}&#xa0;% der Fälle</translation>
    </message>
    <message>
        <source>to win this trick</source>
        <translation>um diesen Stich zu machen</translation>
    </message>
    <message numerus="yes">
        <source>to take this trick and its %n point(s)</source>
        <translation>
            <numerusform>um diesen Stich mit seinem %n Punkt zu nehmen</numerusform>
            <numerusform>um diesen Stich mit seinen %n Punkten zu nehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>to take points now rather than more later</source>
        <translation>um lieber jetzt Punkte zu nehmen als später mehr</translation>
    </message>
    <message>
        <source>to go for {card}</source>
        <translation>um auf {card} zu spielen</translation>
    </message>
    <message>
        <source>to go for its bonus</source>
        <translation>um auf den Bonus zu spielen</translation>
    </message>
    <message>
        <source>to get the lead</source>
        <translation>um an den Stich zu kommen</translation>
    </message>
    <message>
        <source>to keep the lead</source>
        <translation>um am Stich zu bleiben</translation>
    </message>
    <message>
        <source>to get off lead</source>
        <translation>um den Stich abzugeben</translation>
    </message>
    <message>
        <source>to stay out of this trick</source>
        <translation>um diesen Stich nicht zu bekommen</translation>
    </message>
    <message>
        <source>to duck and keep a lower card</source>
        <translation>um darunter zu bleiben und eine kleinere Karte zu behalten</translation>
    </message>
    <message>
        <source>to let someone else take the trick</source>
        <translation>um den Stich anderen zu überlassen</translation>
    </message>
    <message>
        <source>to avoid catching {card} in this trick</source>
        <translation>um in diesem Stich nicht {card} zu fangen</translation>
    </message>
    <message>
        <source>to flush out {card}</source>
        <translation>um {card} herauszutreiben</translation>
    </message>
    <message>
        <source>to draw out the higher {suit}</source>
        <translation>um die höheren {suit}-Karten herauszutreiben</translation>
    </message>
    <message>
        <source>to hand its points to someone else</source>
        <translation>um die Punkte anderen zu geben</translation>
    </message>
    <message>
        <source>to give points to a different player</source>
        <translation>um jemand anderem Punkte zu geben</translation>
    </message>
    <message>
        <source>to spare your partner points</source>
        <translation>um deinem Partner Punkte zu ersparen</translation>
    </message>
    <message>
        <source>to shed a high card on a clean trick</source>
        <translation>um in einem Stich ohne Punkte eine hohe Karte loszuwerden</translation>
    </message>
    <message>
        <source>to shed a high card while the others should still follow suit</source>
        <translation>um eine hohe Karte loszuwerden, solange die anderen wohl noch bedienen</translation>
    </message>
    <message>
        <source>to shed a higher card on a trick that is yours anyway</source>
        <translation>um in einem Stich, der ohnehin deiner ist, eine höhere Karte loszuwerden</translation>
    </message>
    <message>
        <source>to avoid winning tricks later</source>
        <translation>um später keine Stiche zu bekommen</translation>
    </message>
    <message>
        <source>to avoid catching {card} later</source>
        <translation>um später nicht {card} zu fangen</translation>
    </message>
    <message>
        <source>to be rid of the danger</source>
        <translation>um die Gefahr los zu sein</translation>
    </message>
    <message>
        <source>for lack of guards</source>
        <translation>weil die Deckung fehlt</translation>
    </message>
    <message>
        <source>to keep your stronger cards</source>
        <translation>um deine stärkeren Karten zu behalten</translation>
    </message>
    <message>
        <source>to run out of {suit}</source>
        <translation>um in {suit} blank zu werden</translation>
    </message>
    <message>
        <source>to shorten your {suit}</source>
        <translation>um in {suit} kürzer zu werden</translation>
    </message>
    <message>
        <source>to save {card} for losing a later trick</source>
        <translation>um mit {card} später einen Stich abgeben zu können</translation>
    </message>
    <message>
        <source>to save {card} for winning a later trick</source>
        <translation>um mit {card} später einen Stich zu machen</translation>
    </message>
    <message>
        <source>to keep {card} as a stopper</source>
        <translation>um {card} als Stopper zu behalten</translation>
    </message>
    <message>
        <source>to keep a guard for {card}</source>
        <translation>um {card} gedeckt zu halten</translation>
    </message>
    <message>
        <source>to keep a card that can win {card}</source>
        <translation>um eine Karte zu behalten, die {card} fangen kann</translation>
    </message>
    <message>
        <source>to save {card} for a better moment</source>
        <translation>um {card} für einen besseren Moment aufzuheben</translation>
    </message>
    <message>
        <source>to keep the game going</source>
        <translation>damit die Partie weitergeht</translation>
    </message>
    <message>
        <source>to end the game as its winner</source>
        <translation>um die Partie mit einem Sieg zu beenden</translation>
    </message>
    <message>
        <source>to make up the number</source>
        <translation>um die Zahl vollzumachen</translation>
    </message>
    <message numerus="yes">
        <source>It comes off {often}; a failure costs about %n point(s).</source>
        <translation>
            <numerusform>Er gelingt {often}; ein Fehlschlag kostet etwa %n Punkt.</numerusform>
            <numerusform>Er gelingt {often}; ein Fehlschlag kostet etwa %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other way was better: a {best}% chance of winning, not {other}%.</source>
        <translation>Die andere Wahl war besser: {best}&#xa0;% Siegchance statt {other}&#xa0;%.</translation>
    </message>
    <message>
        <source>It made no difference.</source>
        <translation>Es machte keinen Unterschied.</translation>
    </message>
    <message>
        <source>{choice}: either way is as good.</source>
        <translation>{choice}: Beides ist gleich gut.</translation>
    </message>
    <message>
        <source>{advice}: it is the only card that you may play.</source>
        <translation>{advice}: Das ist die einzige Karte, die du spielen darfst.</translation>
    </message>
    <message>
        <source>Help your partner’s moon: {advice}.</source>
        <translation>Hilf deinem Partner beim Durchmarsch und {advice}.</translation>
    </message>
    <message>
        <source>about {percent}% of the time ({other}% with {card})</source>
        <translation>in etwa {percent}&#xa0;% der Fälle ({other}&#xa0;% mit {card})</translation>
    </message>
    <message>
        <source>Yes, that is the one.</source>
        <translation>Ja, genau die.</translation>
    </message>
    <message>
        <source>{card} was better, {purpose}.</source>
        <translation>Besser war {card}, {purpose}.</translation>
    </message>
    <message>
        <source>{advice}: no points are left to take, so any card will do.</source>
        <translation>{advice}: Es sind keine Punkte mehr im Spiel, also ist jede Karte recht.</translation>
    </message>
    <message>
        <source>lead {card}</source>
        <translation>spiele {card} aus</translation>
    </message>
    <message>
        <source>pass {cards}</source>
        <translation>schiebe {cards}</translation>
    </message>
    <message>
        <source>{action} {purpose}</source>
        <translation>{action}, {purpose}</translation>
    </message>
    <message>
        <source>Go for the moon: {advice}.</source>
        <translation>Geh auf Durchmarsch und {advice}.</translation>
    </message>
    <message>
        <source>It was better to pass {cards}.</source>
        <translation>Besser zu schieben: {cards}.</translation>
    </message>
    <message>
        <source>{choice}: you then win the game {often}.</source>
        <translation>{choice}: Dann gewinnst du die Partie {often}.</translation>
    </message>
    <message>
        <source>{advice}: your moon is certain, and any card will do.</source>
        <translation>{advice}: Dein Durchmarsch ist sicher, und jede Karte ist recht.</translation>
    </message>
    <message>
        <source>play {card}</source>
        <translation>spiele {card}</translation>
    </message>
    <message>
        <source>discard {card}</source>
        <translation>wirf {card} ab</translation>
    </message>
    <message>
        <source>{first}, and {last}</source>
        <translation>{first}, und {last}</translation>
    </message>
    <message>
        <source>Keep a moon try open: {advice}.</source>
        <translation>Halte dir den Durchmarsch offen und {advice}.</translation>
    </message>
    <message>
        <source>It comes off {often}.</source>
        <translation>Er gelingt {often}.</translation>
    </message>
    <message>
        <source>{card} was better.</source>
        <translation>Besser war {card}.</translation>
    </message>
    <message>
        <source>{advice}, though any card will do. Your moon comes off {often}.</source>
        <translation>{advice}; jede andere Karte tut es auch. Dein Durchmarsch gelingt {often}.</translation>
    </message>
    <message>
        <source>{advice}, though any card will do here.</source>
        <translation>{advice}; jede andere Karte tut es hier auch.</translation>
    </message>
    <message>
        <source>Stop {name}’s moon: {advice}.</source>
        <translation>Verhindere den Durchmarsch von {name} und {advice}.</translation>
    </message>
    <message>
        <source>Guard against a moon: {advice}.</source>
        <translation>Beuge einem Durchmarsch vor und {advice}.</translation>
    </message>
    <message>
        <source>Give up on the moon: {advice}.</source>
        <translation>Gib den Durchmarsch auf und {advice}.</translation>
    </message>
    <message>
        <source>{rival}, you stood to do a little worse.</source>
        <translation>{rival} standest du etwas schlechter.</translation>
    </message>
    <message>
        <source>with {cards} in the pass</source>
        <translation>mit {cards} unter den geschobenen Karten</translation>
    </message>
    <message>
        <source>with {cards}</source>
        <translation>mit {cards}</translation>
    </message>
    <message numerus="yes">
        <source>You took {stake} yourself: %n point(s).</source>
        <translation>
            <numerusform>Du hast {stake} selbst genommen: %n Punkt.</numerusform>
            <numerusform>Du hast {stake} selbst genommen: %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you took {stake}: %n point(s).</source>
        <translation>
            <numerusform>{rival} hast du {stake} genommen: %n Punkt.</numerusform>
            <numerusform>{rival} hast du {stake} genommen: %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The main reason is the outside chance of a moon of your own.</source>
        <translation>Der Hauptgrund ist die kleine Chance auf einen eigenen Durchmarsch.</translation>
    </message>
    <message>
        <source>The danger is an opponent’s moon.</source>
        <translation>Die Gefahr ist ein gegnerischer Durchmarsch.</translation>
    </message>
    <message>
        <source>The danger is that {opponent} shoots the moon.</source>
        <translation>Die Gefahr ist ein Durchmarsch von {opponent}.</translation>
    </message>
    <message>
        <source>Your chance lies in a moon.</source>
        <translation>Deine Chance ist ein Durchmarsch.</translation>
    </message>
    <message>
        <source>The danger is taking {stake}.</source>
        <translation>Die Gefahr ist, {stake} zu kassieren.</translation>
    </message>
    <message>
        <source>The danger is that {opponent} reaches {total} points.</source>
        <translation>Die Gefahr ist, dass {opponent} {total} Punkte erreicht.</translation>
    </message>
    <message>
        <source>The danger is taking more points.</source>
        <translation>Die Gefahr ist, mehr Punkte zu kassieren.</translation>
    </message>
    <message>
        <source>Your chance lies in giving points to {opponent}.</source>
        <translation>Deine Chance ist, {opponent} Punkte zu geben.</translation>
    </message>
    <message>
        <source>{rival}, your chance of shooting the moon fell {fall}.</source>
        <translation>{rival} sank deine Chance auf einen Durchmarsch {fall}.</translation>
    </message>
    <message>
        <source>{rival}, your side’s chance of a moon fell {fall}.</source>
        <translation>{rival} sank die Chance deiner Seite auf einen Durchmarsch {fall}.</translation>
    </message>
    <message>
        <source>The main reason is the chance of a moon of your own.</source>
        <translation>Der Hauptgrund ist die Chance auf einen eigenen Durchmarsch.</translation>
    </message>
    <message>
        <source>The main reason is the risk of an opponent’s moon.</source>
        <translation>Der Hauptgrund ist die Gefahr eines gegnerischen Durchmarschs.</translation>
    </message>
    <message>
        <source>The main reason is the risk of taking {stake}.</source>
        <translation>Der Hauptgrund ist die Gefahr, {stake} zu nehmen.</translation>
    </message>
    <message>
        <source>The main reason is the chance of a bonus.</source>
        <translation>Der Hauptgrund ist die Chance auf einen Bonus.</translation>
    </message>
    <message>
        <source>for certain</source>
        <translation>mit Sicherheit</translation>
    </message>
    <message>
        <source>Either way, {name} is likely to shoot the moon.</source>
        <translation>So oder so schafft {name} wohl den Durchmarsch.</translation>
    </message>
    <message>
        <source>{rival}, this round stood to lose you the game {often}.</source>
        <translation>{rival} drohte dich diese Runde {often} die Partie zu kosten.</translation>
    </message>
    <message>
        <source>{rival}, your chance of winning the game fell {fall}.</source>
        <translation>{rival} sank deine Siegchance {fall}.</translation>
    </message>
    <message>
        <source>{rival}, an opponent stood to shoot the moon {often}.</source>
        <translation>{rival} drohte {often} ein gegnerischer Durchmarsch.</translation>
    </message>
    <message>
        <source>{rival}, {name} stood to shoot the moon {often}.</source>
        <translation>{rival} drohte {often} ein Durchmarsch von {name}.</translation>
    </message>
    <message>
        <source>{rival}, you stood to take {card} {often}.</source>
        <translation>{rival} musstest du {often} {card} nehmen.</translation>
    </message>
    <message>
        <source>{rival}, your side stood to take {card} {often}.</source>
        <translation>{rival} musste deine Seite {often} {card} nehmen.</translation>
    </message>
    <message>
        <source>{rival}, you stood to miss {card} {often}.</source>
        <translation>{rival} verpasstest du {often} {card}.</translation>
    </message>
    <message>
        <source>{rival}, you stood to miss the no-trick bonus {often}.</source>
        <translation>{rival} verpasstest du {often} den Bonus für keinen Stich.</translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you stood to take about %n point(s) more.</source>
        <translation>
            <numerusform>{rival} war etwa %n Punkt mehr zu erwarten.</numerusform>
            <numerusform>{rival} waren etwa %n Punkte mehr zu erwarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>its points</source>
        <translation>deren Punkte</translation>
    </message>
    <message>
        <source>Keep {stake}: once passed, it costs you its points {often}.</source>
        <translation>Behalte {stake}: Geschoben kostet dich die Karte {often} ihre Punkte.</translation>
    </message>
    <message>
        <source>from about {high}% to {low}%</source>
        <translation>von etwa {high}&#xa0;% auf {low}&#xa0;%</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Partie spielen</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Suggested: {cards}.</source>
        <translation>Vorschlag: {cards}.</translation>
    </message>
    <message>
        <source>Press “{button}” above the table.</source>
        <translation>Drücke „{button}“ über dem Tisch.</translation>
    </message>
    <message>
        <source>Your progress in lessons and puzzles was damaged. It has been kept as {path}.</source>
        <translation>Dein Fortschritt in Lektionen und Aufgaben war beschädigt. Er wurde als {path} aufbewahrt.</translation>
    </message>
    <message>
        <source>Ask for a &amp;Seat</source>
        <translation>Um einen Platz &amp;bitten</translation>
    </message>
    <message>
        <source>It should come off, unless somebody takes points to stop it.</source>
        <translation>Er sollte gelingen, wenn niemand Punkte nimmt, um ihn zu verhindern.</translation>
    </message>
    <message>
        <source>{rival}, you tried for a moon that stood to come off only {moon}.</source>
        <translation>{rival} gingst du auf einen Durchmarsch, der nur {moon} gelingt.</translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you try for a moon: it comes off {moon}, and a failure costs about %n point(s).</source>
        <translation>
            <numerusform>{rival} gehst du auf Durchmarsch: Er gelingt {moon}, und ein Fehlschlag kostet etwa %n Punkt.</numerusform>
            <numerusform>{rival} gehst du auf Durchmarsch: Er gelingt {moon}, und ein Fehlschlag kostet etwa %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is likely to shoot the moon, but stopping it {rival} loses more ground.</source>
        <translation>{name} schafft wohl den Durchmarsch, aber ihn {rival} zu stoppen, kostet noch mehr Boden.</translation>
    </message>
    <message>
        <source>{rival}, this round loses you the game {often}.</source>
        <translation>{rival} kostet dich diese Runde {often} die Partie.</translation>
    </message>
    <message>
        <source>{rival}, your chance of winning the game falls {fall}.</source>
        <translation>{rival} sinkt deine Siegchance {fall}.</translation>
    </message>
    <message>
        <source>{rival}, an opponent shoots {often}.</source>
        <translation>{rival} schafft ein Gegner {often} den Durchmarsch.</translation>
    </message>
    <message>
        <source>{rival}, {name} shoots {often}.</source>
        <translation>{rival} schafft {name} {often} den Durchmarsch.</translation>
    </message>
    <message>
        <source>{rival}, you take {card} {often}.</source>
        <translation>{rival} bekommst du {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, your side takes {card} {often}.</source>
        <translation>{rival} bekommt deine Seite {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, you miss {card} {often}.</source>
        <translation>{rival} verpasst du {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, you miss the no-trick bonus {often}.</source>
        <translation>{rival} verpasst du den Bonus für keinen Stich {often}.</translation>
    </message>
    <message numerus="yes">
        <source>{rival}, expect about %n point(s) more.</source>
        <translation>
            <numerusform>{rival} ist etwa %n Punkt mehr zu erwarten.</numerusform>
            <numerusform>{rival} sind etwa %n Punkte mehr zu erwarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival}, you do slightly worse.</source>
        <translation>{rival} stehst du etwas schlechter.</translation>
    </message>
    <message>
        <source>{rival}, it is too close to call.</source>
        <translation>{rival} zeigt sich kein klarer Unterschied.</translation>
    </message>
    <message>
        <source>{rival}, you do about as well.</source>
        <translation>{rival} stehst du etwa gleich gut.</translation>
    </message>
    <message>
        <source>Leave the paused game? Your seat is kept for you under Game &gt; Play Online.</source>
        <translation>Die pausierte Partie verlassen? Dein Platz bleibt dir unter Partie &gt; Online spielen erhalten.</translation>
    </message>
    <message>
        <source>This line was not saved as UTF-8. Type it again, and save the file as UTF-8.</source>
        <translation>Diese Zeile wurde nicht als UTF-8 gespeichert. Bitte neu eingeben und die Datei als UTF-8 speichern.</translation>
    </message>
    <message>
        <source>This is not one of the rules: {rules}.</source>
        <translation>Das ist keine der Regeln: {rules}.</translation>
    </message>
    <message>
        <source>All the remaining tricks are yours.</source>
        <translation>Alle übrigen Stiche gehören dir.</translation>
    </message>
    <message>
        <source>Nothing is left at stake.</source>
        <translation>Es steht nichts mehr auf dem Spiel.</translation>
    </message>
    <message>
        <source>Finish the Round</source>
        <translation>Runde beenden</translation>
    </message>
    <message>
        <source>The analysis needs Master, which cannot play.</source>
        <translation>Die Analyse braucht den Meister, der aber nicht spielen kann.</translation>
    </message>
    <message>
        <source>A round could not be analysed.</source>
        <translation>Eine Runde ließ sich nicht analysieren.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Einen Moment&#xa0;…</translation>
    </message>
    <message>
        <source>Pass the Marked Cards</source>
        <translation>Markierte Karten schieben</translation>
    </message>
    <message>
        <source>The tutor is thinking…</source>
        <translation>Der Tutor denkt nach&#xa0;…</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>{lesson} ({number} of {count})</source>
        <translation>{lesson} ({number} von {count})</translation>
    </message>
    <message numerus="yes">
        <source>The round is over. You took %n point(s).</source>
        <translation>
            <numerusform>Die Runde ist zu Ende. Du hast %n Punkt bekommen.</numerusform>
            <numerusform>Die Runde ist zu Ende. Du hast %n Punkte bekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the Pass Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>You can expect {stake} either way.</source>
        <translation>Du bekommst {stake} wohl so oder so.</translation>
    </message>
    <message>
        <source>Your side can expect {stake} either way; {rival}, you only add more points.</source>
        <translation>Deine Seite bekommt {stake} wohl so oder so; {rival} kommen nur weitere Punkte dazu.</translation>
    </message>
    <message>
        <source>Your side can expect {stake} either way.</source>
        <translation>Deine Seite bekommt {stake} wohl so oder so.</translation>
    </message>
    <message>
        <source>You can expect {stake} either way; {rival}, you only add more points.</source>
        <translation>Du bekommst {stake} wohl so oder so; {rival} kommen nur weitere Punkte dazu.</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Folgen ansehen</translation>
    </message>
    <message>
        <source>West has led a club. You must play the same suit if you can: that is “following suit”. Click your 9 of clubs, or reach it with the arrow keys and press Enter.</source>
        <translation>West hat Kreuz ausgespielt. Wenn du kannst, musst du dieselbe Farbe spielen: Das heißt „bedienen“. Klicke auf deine Kreuz-9, oder wähle sie mit den Pfeiltasten und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>In Hearts, points are bad. Each heart in a trick that you take is 1 point, and the queen of spades is 13. She is in this trick! Play a spade that does not take it.</source>
        <translation>Bei Hearts sind Punkte schlecht. Jedes Herz in deinen Stichen zählt 1 Punkt, die Pik-Dame 13. Sie liegt in diesem Stich! Spiele ein Pik, das ihn nicht bekommt.</translation>
    </message>
    <message>
        <source>North has led a club, and you have none left. So you may play any card, as East did, and it cannot take the trick. Throw away a high card, before it takes points later.</source>
        <translation>Nord hat Kreuz ausgespielt, und du hast keines mehr. Also darfst du wie Ost jede Karte spielen, und sie kann den Stich nicht bekommen. Wirf eine hohe Karte ab, bevor sie später Punkte holt.</translation>
    </message>
    <message>
        <source>Nobody may lead a heart until one has been thrown away. That has happened, so hearts are “broken”, and West leads one. With your heart, this trick will hold 4 points. Do not take it.</source>
        <translation>Herz darf erst ausgespielt werden, wenn eines abgeworfen wurde. Das ist geschehen: Herz ist „gebrochen“, und West spielt es aus. Mit deinem Herz hat dieser Stich 4 Punkte. Nimm ihn nicht.</translation>
    </message>
    <message>
        <source>All your diamonds are higher than these, so this trick will be yours. Play any of them.</source>
        <translation>Alle deine Karos sind höher als diese, also wird das dein Stich. Spiele irgendeines.</translation>
    </message>
    <message>
        <source>You took the trick, so you lead, with any card that you like. Choose one that somebody else will have to beat.</source>
        <translation>Du hast den Stich bekommen, also spielst du aus, mit einer beliebigen Karte. Wähle eine, die jemand anderes überbieten muss.</translation>
    </message>
    <message>
        <source>Your first round</source>
        <translation>Deine erste Runde</translation>
    </message>
    <message>
        <source>What a trick is, and which cards cost points. About five minutes.</source>
        <translation>Was ein Stich ist und welche Karten Punkte kosten. Etwa fünf Minuten.</translation>
    </message>
    <message>
        <source>Now finish the round on your own. Follow suit, stay under the highest card when a trick holds hearts, and throw away high cards when you cannot follow.</source>
        <translation>Spiele die Runde jetzt allein zu Ende. Bediene, bleib unter der höchsten Karte, wenn Herzen im Stich liegen, und wirf hohe Karten ab, wenn du nicht bedienen kannst.</translation>
    </message>
    <message>
        <source>Rounds go on until somebody has about 100 points, and then the lowest total wins. You are ready for a game!</source>
        <translation>Es folgen weitere Runden, bis jemand etwa 100 Punkte hat; dann gewinnt die niedrigste Summe. Du bist bereit für eine Partie!</translation>
    </message>
    <message>
        <source>These 13 cards are yours. They come in four suits: clubs ♣, diamonds ♦, spades ♠ and hearts ♥. In each suit the 2 is lowest, and above the 10 come the jack (J), queen (Q), king (K) and ace (A).</source>
        <translation>Diese 13 Karten gehören dir. Es gibt vier Farben: Kreuz ♣, Karo ♦, Pik ♠ und Herz ♥. In jeder Farbe ist die 2 am niedrigsten, und über der 10 kommen Bube (J), Dame (Q), König (K) und Ass (A).</translation>
    </message>
    <message>
        <source>The highest card of the suit that was led takes the trick. Here that is West’s king. Whoever takes a trick leads to the next one.</source>
        <translation>Die höchste Karte der ausgespielten Farbe bekommt den Stich. Hier ist das der König von West. Wer einen Stich bekommt, spielt zum nächsten aus.</translation>
    </message>
    <message>
        <source>Your ace is the highest spade, so you take the trick and the queen’s 13 points. A spade below North’s king would lose it.</source>
        <translation>Dein Ass ist das höchste Pik, also bekommst du den Stich und die 13 Punkte der Dame. Ein Pik unter dem König von Nord würde ihn verlieren.</translation>
    </message>
    <message>
        <source>You stayed under North’s king, so North takes the queen and her 13 points. Losing tricks like this one is how you win at Hearts.</source>
        <translation>Du bist unter dem König von Nord geblieben, also bekommt Nord die Dame und ihre 13 Punkte. Wer solche Stiche verliert, gewinnt bei Hearts.</translation>
    </message>
    <message>
        <source>That costs nothing now, but low cards are your friends: they lose tricks for you. Keep them, and throw away a high one.</source>
        <translation>Das kostet jetzt nichts, aber niedrige Karten sind deine Freunde: Sie verlieren Stiche für dich. Behalte sie und wirf eine hohe ab.</translation>
    </message>
    <message>
        <source>One danger less. However high it is, a card of another suit never takes the trick. West played the highest club, and gets the points.</source>
        <translation>Eine Gefahr weniger. Eine Karte einer anderen Farbe bekommt nie den Stich, so hoch sie auch ist. West hat das höchste Kreuz gespielt und bekommt die Punkte.</translation>
    </message>
    <message>
        <source>Your heart is the highest, so you take all four: 4 points. You also hold a heart below West’s 8.</source>
        <translation>Dein Herz ist das höchste, also bekommst du alle vier: 4 Punkte. Du hast auch ein Herz unter der 8 von West.</translation>
    </message>
    <message>
        <source>No harm done: a trick without a heart or the queen of spades costs nothing. You even got rid of a high card.</source>
        <translation>Nichts passiert: Ein Stich ohne Herz und ohne Pik-Dame kostet nichts. Du bist sogar eine hohe Karte losgeworden.</translation>
    </message>
    <message>
        <source>Nobody can beat that heart, so every heart that is played to it comes to you. Lead a low card.</source>
        <translation>Dieses Herz kann niemand überbieten, also bekommst du jedes Herz, das dazu gespielt wird. Spiele eine niedrige Karte aus.</translation>
    </message>
    <message>
        <source>A low card hands the lead to somebody else, along with any points in the trick.</source>
        <translation>Eine niedrige Karte gibt das Ausspiel an jemand anderen ab, samt allen Punkten im Stich.</translation>
    </message>
    <message>
        <source>That will do here: the queen has gone, so a high card risks only a heart or two. The surer way to lose a trick is a low card.</source>
        <translation>Das geht hier: Die Dame ist weg, also riskiert eine hohe Karte nur ein, zwei Herzen. Sicherer verlierst du einen Stich mit einer niedrigen Karte.</translation>
    </message>
    <message>
        <source>A new hand, full of high cards. East’s ace will take this trick whatever you play. Think ahead.</source>
        <translation>Ein neues Blatt voller hoher Karten. Das Ass von Ost macht diesen Stich, egal was du spielst. Denk voraus.</translation>
    </message>
    <message>
        <source>A new hand, and the queen of spades is still out. Eleven diamonds have been played, and each suit has 13 cards. Get off lead.</source>
        <translation>Ein neues Blatt, und die Pik-Dame ist noch im Spiel. Elf Karos sind gespielt, und jede Farbe hat 13 Karten. Gib das Ausspiel ab.</translation>
    </message>
    <message>
        <source>Keep a card that somebody else must beat.</source>
        <translation>Behalte eine Karte, die jemand anderes überbieten muss.</translation>
    </message>
    <message>
        <source>Once players have voids, the lead is dangerous: each trick that you take collects their discards, and you must lead again. A card that somebody else has to beat is an “exit”.</source>
        <translation>Sobald es Fehlfarben gibt, ist das Ausspiel gefährlich: Jeder deiner Stiche sammelt Abwürfe ein, und du musst wieder ausspielen. Eine Karte, die jemand anderes überbieten muss, ist ein „Ausstieg“.</translation>
    </message>
    <message>
        <source>That was the highest club left. You take the trick with North’s discard, and are still on lead.</source>
        <translation>Das war das höchste verbliebene Kreuz. Du bekommst den Stich samt dem Abwurf von Nord und bist weiter am Ausspiel.</translation>
    </message>
    <message>
        <source>Only the ace can beat that heart, and its owner need not play it. You take the hearts, and are still on lead.</source>
        <translation>Nur das Ass kann dieses Herz überbieten, und sein Besitzer muss es nicht spielen. Du bekommst die Herzen und bist weiter am Ausspiel.</translation>
    </message>
    <message>
        <source>A low card in a suit that the others still hold is an exit. Now somebody else has to find a lead.</source>
        <translation>Eine niedrige Karte in einer Farbe, die die anderen noch haben, ist ein Ausstieg. Jetzt muss jemand anderes ein Ausspiel finden.</translation>
    </message>
    <message>
        <source>That was your only low card. The next time that you take a trick, you may never lose the lead again. Under the ace, a high diamond was just as safe.</source>
        <translation>Das war deine einzige niedrige Karte. Wenn du wieder einen Stich machst, wirst du das Ausspiel vielleicht nie mehr los. Unter dem Ass war ein hohes Karo genauso sicher.</translation>
    </message>
    <message>
        <source>A high card has gone for nothing, and you have kept the 3 of diamonds as your exit.</source>
        <translation>Eine hohe Karte ist umsonst weg, und du hast die Karo-3 als Ausstieg behalten.</translation>
    </message>
    <message>
        <source>You held the last two diamonds. Nobody can follow, so even the lowest takes the trick, with all three discards.</source>
        <translation>Du hattest die letzten beiden Karos. Niemand kann bedienen, also macht selbst das niedrigste den Stich, mit allen drei Abwürfen.</translation>
    </message>
    <message>
        <source>The others still hold that suit. Your diamonds look lower, but they are the last two, and would take the trick.</source>
        <translation>Diese Farbe haben die anderen noch. Deine Karos sehen niedriger aus, sind aber die letzten beiden und würden den Stich machen.</translation>
    </message>
    <message>
        <source>The queen of spades again, but count her guards this time. What is really dangerous in this hand?</source>
        <translation>Wieder die Pik-Dame, aber zähle diesmal ihre Deckung. Was ist in diesem Blatt wirklich gefährlich?</translation>
    </message>
    <message>
        <source>The pass</source>
        <translation>Das Schieben</translation>
    </message>
    <message>
        <source>Which three cards to give away, and which to keep.</source>
        <translation>Welche drei Karten du abgibst und welche du behältst.</translation>
    </message>
    <message>
        <source>To sum up: pass high spades unless they have three guards or more, then unguarded high hearts, and then try to empty a suit. Keep your low spades.</source>
        <translation>Kurz gesagt: Schiebe hohe Pik, wenn sie nicht mindestens dreifach gedeckt sind, dann ungedeckte hohe Herzen, und versuche dann, eine Farbe zu leeren. Behalte deine niedrigen Pik.</translation>
    </message>
    <message>
        <source>Before the first trick, everybody passes three cards to another player. A high card is dangerous when you have too few low cards of its suit to play instead. Those low cards are its “guards”.</source>
        <translation>Vor dem ersten Stich schiebt jeder einem anderen drei Karten zu. Eine hohe Karte ist gefährlich, wenn du zu wenige niedrige ihrer Farbe hast, die du stattdessen spielen kannst. Diese niedrigen Karten sind ihre „Deckung“.</translation>
    </message>
    <message>
        <source>You gave away one of your lowest cards. Those lose tricks for you when it matters, so keep them and pass something higher.</source>
        <translation>Du hast eine deiner niedrigsten Karten abgegeben. Die verlieren Stiche für dich, wenn es darauf ankommt. Behalte sie und schiebe etwas Höheres.</translation>
    </message>
    <message>
        <source>With so few guards, the queen and the king of spades both had to go. Beside them, the third card hardly matters.</source>
        <translation>Mit so wenig Deckung mussten Pik-Dame und Pik-König beide weg. Daneben ist die dritte Karte kaum wichtig.</translation>
    </message>
    <message>
        <source>Keep every spade below the queen. None of them can catch her, and they are your guards if she is passed to you.</source>
        <translation>Behalte jedes Pik unter der Dame. Keines davon kann sie fangen, und sie sind deine Deckung, falls du sie bekommst.</translation>
    </message>
    <message>
        <source>Those hearts had no guards, and each could have taken 4 points. Your low spades stay, to protect you from any high ones that you receive.</source>
        <translation>Diese Herzen hatten keine Deckung, und jedes hätte 4 Punkte holen können. Deine niedrigen Pik bleiben und schützen dich vor hohen, die du bekommst.</translation>
    </message>
    <message>
        <source>With five guards, the queen is safer in your hand than in West’s. Spade leads will hardly force her out, and you choose who gets her.</source>
        <translation>Mit fünf Karten Deckung ist die Dame bei dir sicherer als bei West. Pik-Runden treiben sie kaum heraus, und du bestimmst, wer sie bekommt.</translation>
    </message>
    <message>
        <source>The queen is well guarded, and you have emptied a suit. Unless diamonds are passed to you, she can go on the first diamond lead.</source>
        <translation>Die Dame ist gut gedeckt, und du hast eine Farbe geleert. Wenn du kein Karo bekommst, kann sie auf das erste Karo-Ausspiel weg.</translation>
    </message>
    <message>
        <source>You kept the queen of spades with at most one guard. After a spade lead or two you must play her, and she will probably take the trick herself.</source>
        <translation>Du hast die Pik-Dame mit höchstens einer Deckung behalten. Nach ein, zwei Pik-Runden musst du sie spielen, und wahrscheinlich macht sie den Stich selbst.</translation>
    </message>
    <message>
        <source>The queen has gone, but you kept the king. Spade leads will soon force it out, and West can then play the queen under it.</source>
        <translation>Die Dame ist weg, aber du hast den König behalten. Pik-Runden treiben ihn bald heraus, und West kann dann die Dame darunter legen.</translation>
    </message>
    <message>
        <source>You kept a high heart with no low one beside it. When hearts are led you must play it, and it may well take 4 points.</source>
        <translation>Du hast ein hohes Herz ohne ein niedriges daneben behalten. Wird Herz ausgespielt, musst du es legen, und es holt leicht 4 Punkte.</translation>
    </message>
    <message>
        <source>Your high diamonds have no guards, so they will take tricks and leave you on lead. Pass all three, and you can discard when diamonds are led.</source>
        <translation>Deine hohen Karos haben keine Deckung: Sie machen Stiche und lassen dich am Ausspiel. Schiebe alle drei, dann kannst du auf Karo abwerfen.</translation>
    </message>
    <message>
        <source>Good: one high diamond usually goes on a harmless first round of the suit. Passing all three would empty it at once, ready for throwing away the queen.</source>
        <translation>Gut: Ein hohes Karo geht meist in der harmlosen ersten Runde der Farbe weg. Schiebst du alle drei, ist sie sofort leer, und du kannst die Dame abwerfen.</translation>
    </message>
    <message>
        <source>A new hand, and your lead. The queen is still out, and East had no club for the first trick. Which suit is safe for you, and awkward for whoever holds her?</source>
        <translation>Ein neues Blatt, und du spielst aus. Die Dame ist noch im Spiel, und Ost hatte im ersten Stich kein Kreuz. Welche Farbe ist für dich sicher und für den, der sie hat, unangenehm?</translation>
    </message>
    <message>
        <source>How to dodge her, hunt her and get rid of her.</source>
        <translation>Wie du ihr ausweichst, sie jagst und sie loswirst.</translation>
    </message>
    <message>
        <source>North was waiting for that, and plays the queen under your ace: 13 points. Stay low while she may come after you.</source>
        <translation>Darauf hat Nord gewartet und legt die Dame unter dein Ass: 13 Punkte. Bleib niedrig, solange sie nach dir kommen kann.</translation>
    </message>
    <message>
        <source>Either of them could have had the queen, so you stayed low. But your ace has only one guard left.</source>
        <translation>Beide hätten die Dame haben können, also bist du niedrig geblieben. Aber dein Ass hat nur noch eine Deckung.</translation>
    </message>
    <message>
        <source>Nobody plays after you, so the queen cannot come. The trick costs nothing, and your dangerous ace has gone.</source>
        <translation>Nach dir spielt niemand, also kann die Dame nicht kommen. Der Stich kostet nichts, und dein gefährliches Ass ist weg.</translation>
    </message>
    <message>
        <source>Now your ace is alone, and the next spade lead will force it out for the queen. This trick had no points, so it was the moment to play it.</source>
        <translation>Jetzt ist dein Ass blank, und das nächste Pik-Ausspiel liefert es der Dame aus. Dieser Stich hatte keine Punkte: Das war der Moment dafür.</translation>
    </message>
    <message>
        <source>East has no clubs, and throws the queen on your high one: 13 points. A spade below the queen could never catch her.</source>
        <translation>Ost hat kein Kreuz und wirft die Dame auf dein hohes: 13 Punkte. Ein Pik unter der Dame könnte sie nie fangen.</translation>
    </message>
    <message>
        <source>Playable: most likely everybody still has a diamond. But a spade runs no risk of the queen at all, and wears down her guards.</source>
        <translation>Spielbar: Wahrscheinlich haben alle noch Karo. Aber ein Pik riskiert die Dame gar nicht und zehrt an ihrer Deckung.</translation>
    </message>
    <message>
        <source>A spade below the queen can never catch her. Each such lead takes a guard from her owner, until she has to be played.</source>
        <translation>Ein Pik unter der Dame kann sie nie fangen. Jedes solche Ausspiel nimmt ihrem Besitzer eine Deckung, bis sie gespielt werden muss.</translation>
    </message>
    <message>
        <source>The king is higher than the queen, so North takes her. The ace and the king of spades are your chances to play her safely.</source>
        <translation>Der König ist höher als die Dame, also bekommt Nord sie. Pik-Ass und Pik-König sind deine Gelegenheiten, sie gefahrlos zu spielen.</translation>
    </message>
    <message>
        <source>North’s king would have taken the queen. Now you still hold her, with only one guard.</source>
        <translation>Der König von Nord hätte die Dame genommen. Jetzt hast du sie immer noch, mit nur einer Deckung.</translation>
    </message>
    <message>
        <source>West, who has 92, is taking this trick. You have no clubs, and your queen is well guarded. What do you discard?</source>
        <translation>West, mit 92 Punkten, macht diesen Stich. Du hast kein Kreuz, und deine Dame ist gut gedeckt. Was wirfst du ab?</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Nach Spielstand spielen</translation>
    </message>
    <message>
        <source>Near the end, it matters who takes the points.</source>
        <translation>Gegen Ende kommt es darauf an, wer die Punkte bekommt.</translation>
    </message>
    <message>
        <source>To sum up: aim your points at the player with the lowest total, and push somebody to 100 only when that makes you the winner.</source>
        <translation>Kurz gesagt: Ziele mit deinen Punkten auf den Spieler mit der niedrigsten Summe, und treibe jemanden nur dann auf 100, wenn du dadurch gewinnst.</translation>
    </message>
    <message>
        <source>That puts West on 105, so the game will end with this round, while North is still ahead of you. Save the queen for North.</source>
        <translation>Damit steht West bei 105, und die Partie endet mit dieser Runde, während Nord noch vor dir liegt. Heb die Dame für Nord auf.</translation>
    </message>
    <message>
        <source>Right to spare West, but that was one of the queen’s guards. You need them all while you wait for your chance.</source>
        <translation>Richtig, West zu schonen, aber das war eine Deckung der Dame. Du brauchst sie alle, solange du auf deine Gelegenheit wartest.</translation>
    </message>
    <message>
        <source>West stays below 100, so the game goes on. The queen can wait for a better target.</source>
        <translation>West bleibt unter 100, also geht die Partie weiter. Die Dame kann auf ein besseres Ziel warten.</translation>
    </message>
    <message>
        <source>North goes from 38 to 51, and now you are in the lead with 44.</source>
        <translation>Nord steigt von 38 auf 51, und jetzt führst du mit 44.</translation>
    </message>
    <message>
        <source>North is the player whom you have to overtake, and this was your chance. The queen would have put you in the lead.</source>
        <translation>Nord ist der Spieler, den du überholen musst, und das war deine Gelegenheit. Die Dame hätte dich in Führung gebracht.</translation>
    </message>
    <message>
        <source>West goes to 101, so the game will end with this round. With your low cards you should stay ahead, and win.</source>
        <translation>West steigt auf 101, also endet die Partie mit dieser Runde. Mit deinen niedrigen Karten solltest du vorn bleiben und gewinnen.</translation>
    </message>
    <message>
        <source>This time you want the game to end, before anybody can catch you up. The queen would put West on 101.</source>
        <translation>Diesmal soll die Partie enden, bevor dich jemand einholt. Die Dame brächte West auf 101.</translation>
    </message>
    <message>
        <source>You have no diamonds, and nobody has a point yet. What do you discard?</source>
        <translation>Du hast kein Karo, und noch hat niemand einen Punkt. Was wirfst du ab?</translation>
    </message>
    <message>
        <source>Take every point, and give the others 26 each.</source>
        <translation>Nimm alle Punkte und gib den anderen je 26.</translation>
    </message>
    <message>
        <source>To sum up: shoot only with high hearts and hardly any losing cards. Lose those before points appear, and then lead from the top.</source>
        <translation>Kurz gesagt: Versuche den Durchmarsch nur mit hohen Herzen und kaum Verlierern. Werde diese los, bevor Punkte fallen, und spiele dann von oben.</translation>
    </message>
    <message>
        <source>With cards this high you cannot avoid points, so take them all, and the others get 26 each. Now everything is the other way round: high cards are your friends, and a low one can ruin you.</source>
        <translation>Mit so hohen Karten kannst du Punkte nicht vermeiden. Nimm also alle, dann bekommen die anderen je 26. Jetzt ist alles umgekehrt: Hohe Karten sind deine Freunde, und eine niedrige kann dich ruinieren.</translation>
    </message>
    <message>
        <source>That was your only card that could lose a trick. Once you have the lead, you take all the rest.</source>
        <translation>Das war deine einzige Karte, die einen Stich verlieren konnte. Sobald du am Ausspiel bist, machst du alle übrigen.</translation>
    </message>
    <message>
        <source>That card would have taken a trick. You still hold the 4 of clubs, which will lose one, perhaps with a heart on it.</source>
        <translation>Diese Karte hätte einen Stich gemacht. Du hast noch die Kreuz-4, die einen verlieren wird, vielleicht mit einem Herz darin.</translation>
    </message>
    <message>
        <source>Somebody else now has points, so your moon is over. With these cards you will take nearly all the others yourself.</source>
        <translation>Jetzt hat jemand anderes Punkte, und dein Durchmarsch ist vorbei. Mit diesen Karten bekommst du fast alle übrigen selbst.</translation>
    </message>
    <message>
        <source>You need the queen too. With the king and the queen gone, your jack is the highest spade, and every card that you hold takes a trick.</source>
        <translation>Du brauchst auch die Dame. Da König und Dame weg sind, ist dein Bube das höchste Pik, und jede deiner Karten macht einen Stich.</translation>
    </message>
    <message>
        <source>North takes the queen, so there is no moon, and your high cards will still take the hearts. The ace would have made the moon certain.</source>
        <translation>Nord bekommt die Dame, also gibt es keinen Durchmarsch, und deine hohen Karten holen trotzdem die Herzen. Mit dem Ass wäre er sicher gewesen.</translation>
    </message>
    <message>
        <source>Somebody else takes the hearts, and you are left with the queen and no moon. Lead the 3 last, when nobody has a heart to beat it.</source>
        <translation>Jemand anderes bekommt die Herzen, und dir bleibt die Dame ohne Durchmarsch. Spiele die 3 zuletzt, wenn niemand mehr ein Herz hat.</translation>
    </message>
    <message>
        <source>Lead your sure winners first. Your four high hearts will most likely draw all the others, and then even the 3 takes a trick.</source>
        <translation>Spiele zuerst deine sicheren Stiche. Deine vier hohen Herzen ziehen höchstwahrscheinlich alle anderen, und dann macht sogar die 3 einen Stich.</translation>
    </message>
    <message>
        <source>West has taken the queen and a heart, and keeps leading high cards. That looks like a try for the moon. You have no clubs: what do you discard?</source>
        <translation>West hat die Dame und ein Herz genommen und spielt weiter hohe Karten aus. Das sieht nach einem Durchmarsch aus. Du hast kein Kreuz: Was wirfst du ab?</translation>
    </message>
    <message>
        <source>Stopping a moon</source>
        <translation>Einen Durchmarsch stoppen</translation>
    </message>
    <message>
        <source>When one player takes everything, a point is cheap.</source>
        <translation>Wenn einer alles nimmt, ist ein Punkt billig.</translation>
    </message>
    <message>
        <source>To sum up: while one player has all the points, keep a card that can take a heart. Give a heart to anybody else if you can, or take one yourself.</source>
        <translation>Kurz gesagt: Solange einer alle Punkte hat, behalte eine Karte, die ein Herz holen kann. Gib ein Herz an jemand anderen, wenn du kannst, oder nimm selbst eines.</translation>
    </message>
    <message>
        <source>A player who takes all 13 hearts and the queen “shoots the moon”: that player scores nothing, and everybody else gets 26. One heart in anybody else’s tricks stops it.</source>
        <translation>Wer alle 13 Herzen und die Dame bekommt, schafft einen „Durchmarsch“: Er erhält nichts, alle anderen je 26 Punkte. Ein einziges Herz in den Stichen eines anderen verhindert das.</translation>
    </message>
    <message>
        <source>Usually a fine discard, but the ace of hearts was your one card that is sure to take a heart from West. Now you can only watch.</source>
        <translation>Sonst ein guter Abwurf, aber das Herz-Ass war deine einzige Karte, die West sicher ein Herz abnimmt. Jetzt kannst du nur zusehen.</translation>
    </message>
    <message>
        <source>You kept the ace of hearts. As soon as hearts are led it takes the trick, and that ends West’s moon.</source>
        <translation>Du hast das Herz-Ass behalten. Sobald Herz ausgespielt wird, macht es den Stich, und der Durchmarsch von West ist vorbei.</translation>
    </message>
    <message>
        <source>North takes your heart. Two players now have points, so nobody can shoot the moon, and it has cost you nothing.</source>
        <translation>Nord bekommt dein Herz. Jetzt haben zwei Spieler Punkte, also schafft niemand den Durchmarsch, und es hat dich nichts gekostet.</translation>
    </message>
    <message>
        <source>North’s trick holds no points, so West can still shoot the moon. A heart on it would have ended that for free.</source>
        <translation>Der Stich von Nord hat keine Punkte, also kann West den Durchmarsch noch schaffen. Ein Herz darauf hätte das umsonst beendet.</translation>
    </message>
    <message>
        <source>You take 1 point on purpose, and the moon is stopped. West is left with 22 points or more.</source>
        <translation>Du nimmst absichtlich 1 Punkt, und der Durchmarsch ist gestoppt. West bleibt auf mindestens 22 Punkten sitzen.</translation>
    </message>
    <message>
        <source>You saved 1 point, and may pay 26 for it. West needs only three more hearts, and you have none to stop them with.</source>
        <translation>Du hast 1 Punkt gespart und zahlst dafür vielleicht 26. West braucht nur noch drei Herzen, und du hast keines, um das zu verhindern.</translation>
    </message>
    <message>
        <source>It is your lead, and you hold the queen of spades. Prepare a way to get rid of her.</source>
        <translation>Du spielst aus und hast die Pik-Dame. Bereite einen Weg vor, sie loszuwerden.</translation>
    </message>
    <message>
        <source>Your diamond has gone, and North leads the suit again. What do you discard?</source>
        <translation>Dein Karo ist weg, und Nord spielt die Farbe noch einmal aus. Was wirfst du ab?</translation>
    </message>
    <message>
        <source>A new hand. You have no clubs, and somebody else holds the queen. Which of your cards could cost you the most?</source>
        <translation>Ein neues Blatt. Du hast kein Kreuz, und jemand anderes hat die Dame. Welche deiner Karten könnte dich am meisten kosten?</translation>
    </message>
    <message>
        <source>Voids and discards</source>
        <translation>Fehlfarben und Abwürfe</translation>
    </message>
    <message>
        <source>Run out of a suit, and throw away your worst card.</source>
        <translation>Leere eine Farbe und wirf deine schlimmste Karte ab.</translation>
    </message>
    <message>
        <source>To sum up: empty a short suit early, discard the card that could cost you most, and remember the voids of the others.</source>
        <translation>Kurz gesagt: Leere früh eine kurze Farbe, wirf die Karte ab, die dich am meisten kosten könnte, und merke dir die Fehlfarben der anderen.</translation>
    </message>
    <message>
        <source>A suit that you have run out of is a “void”. Whenever it is led you may throw away, or “discard”, any card. That is the best way to get rid of a dangerous one.</source>
        <translation>Eine Farbe, die du nicht mehr hast, ist eine „Fehlfarbe“. Wird sie ausgespielt, darfst du jede Karte „abwerfen“. So wirst du eine gefährliche am besten los.</translation>
    </message>
    <message>
        <source>That was your only diamond. The next time that diamonds are led, you can discard.</source>
        <translation>Das war dein einziges Karo. Wenn das nächste Mal Karo ausgespielt wird, kannst du abwerfen.</translation>
    </message>
    <message>
        <source>The others just play lower spades, and the queen comes back to you: 13 points.</source>
        <translation>Die anderen legen einfach niedrigere Pik, und die Dame kommt zu dir zurück: 13 Punkte.</translation>
    </message>
    <message>
        <source>That uses up one of the queen’s guards, which is just what the others want. Look for your shortest suit.</source>
        <translation>Das verbraucht eine Deckung der Dame, und genau das wollen die anderen. Suche deine kürzeste Farbe.</translation>
    </message>
    <message>
        <source>A club is safe, as you hold the queen yourself. But your only diamond would make a void at once. Let us see what follows from that.</source>
        <translation>Kreuz ist sicher, weil du die Dame selbst hast. Aber dein einziges Karo schüfe sofort eine Fehlfarbe. Sehen wir, was daraus folgt.</translation>
    </message>
    <message>
        <source>The 13 points go to somebody else. This is what the void was for.</source>
        <translation>Die 13 Punkte bekommt jemand anderes. Dafür war die Fehlfarbe da.</translation>
    </message>
    <message>
        <source>You still hold the queen, and diamonds may not be led again in time. Discard your most dangerous card first.</source>
        <translation>Du hast die Dame immer noch, und Karo kommt vielleicht nicht rechtzeitig wieder. Wirf zuerst deine gefährlichste Karte ab.</translation>
    </message>
    <message>
        <source>The ace of spades had only one guard, and could have caught the queen. Your king of hearts has four, so it can wait.</source>
        <translation>Das Pik-Ass hatte nur eine Deckung und hätte die Dame fangen können. Dein Herz-König hat vier, er kann warten.</translation>
    </message>
    <message>
        <source>That was the only guard of your ace of spades. Now the first spade lead forces the ace out.</source>
        <translation>Das war die einzige Deckung deines Pik-Asses. Jetzt treibt das erste Pik-Ausspiel das Ass heraus.</translation>
    </message>
    <message>
        <source>In that suit you have low cards enough. In spades you have only one, so the second spade lead may bring your ace and the queen together.</source>
        <translation>In dieser Farbe hast du genug niedrige Karten. In Pik hast du nur eine, also kann schon die zweite Pik-Runde dein Ass und die Dame zusammenbringen.</translation>
    </message>
    <message>
        <source>West discards the queen, but not on your trick. When a player after you is void, stay under the winning card.</source>
        <translation>West wirft die Dame ab, aber nicht auf deinen Stich. Kann ein Spieler nach dir nicht bedienen, bleib unter der höchsten Karte.</translation>
    </message>
    <message>
        <source>Your jack takes the trick, and West was free to put any card on it. Remember who has failed to follow a suit.</source>
        <translation>Dein Bube macht den Stich, und West durfte jede Karte darauf legen. Merke dir, wer eine Farbe nicht bedient hat.</translation>
    </message>
    <message numerus="yes">
        <source>The round might go like this. In trick {number} you must follow suit, have no card low enough to lose, and take %n point(s).</source>
        <translation>
            <numerusform>So könnte die Runde laufen. Im Stich {number} musst du bedienen, kannst nicht darunter bleiben und bekommst %n Punkt.</numerusform>
            <numerusform>So könnte die Runde laufen. Im Stich {number} musst du bedienen, kannst nicht darunter bleiben und bekommst %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the price of keeping {card}.</source>
        <translation>Das ist der Preis dafür, dass du {card} behalten hast.</translation>
    </message>
    <message>
        <source>West has given you back the queen that you passed.</source>
        <translation>West hat dir die Dame zurückgegeben, die du geschoben hast.</translation>
    </message>
    <message>
        <source>Here you needed {card}, which you passed.</source>
        <translation>Hier fehlt dir {card}: Diese Karte hast du geschoben.</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>Aus einer deiner Partien</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Tagesaufgabe</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Replay the Tricks</source>
        <translation>Stiche ansehen</translation>
    </message>
    <message>
        <source>Next Trick</source>
        <translation>Nächster Stich</translation>
    </message>
    <message>
        <source>Previous Trick</source>
        <translation>Voriger Stich</translation>
    </message>
    <message>
        <source>Back to the Puzzle</source>
        <translation>Zur Aufgabe</translation>
    </message>
    <message>
        <source>Play the Round Out</source>
        <translation>Runde zu Ende spielen</translation>
    </message>
    <message>
        <source>Try Another Card</source>
        <translation>Andere Karte</translation>
    </message>
    <message>
        <source>Play the round to its end. It does not count.</source>
        <translation>Spiele die Runde zu Ende. Sie zählt nicht.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Show the Question</source>
        <translation>Frage zeigen</translation>
    </message>
    <message>
        <source>Count for Me</source>
        <translation>Für mich zählen</translation>
    </message>
    <message>
        <source>The round is over. Your score for it is {points}.</source>
        <translation>Die Runde ist vorbei. Deine Punkte darin: {points}.</translation>
    </message>
    <message>
        <source>The host has brought the table back to the waiting room.</source>
        <translation>Der Gastgeber hat alle zurück in den Warteraum geholt.</translation>
    </message>
    <message>
        <source>The server is busy, so the bots do not look ahead for now.</source>
        <translation>Der Server ist ausgelastet, daher rechnen die Bots vorerst nicht voraus.</translation>
    </message>
    <message>
        <source>The server is no longer busy.</source>
        <translation>Der Server ist nicht mehr ausgelastet.</translation>
    </message>
    <message>
        <source>The host has changed the rules.</source>
        <translation>Der Gastgeber hat die Regeln geändert.</translation>
    </message>
    <message>
        <source>Said before you came back:</source>
        <translation>Vor deiner Rückkehr gesagt:</translation>
    </message>
    <message>
        <source>You have a seat now.</source>
        <translation>Du hast jetzt einen Platz.</translation>
    </message>
    <message>
        <source>{name} has stopped watching.</source>
        <translation>{name} schaut nicht mehr zu.</translation>
    </message>
    <message>
        <source>{name} is watching.</source>
        <translation>{name} schaut zu.</translation>
    </message>
    <message>
        <source>{name} has taken a seat.</source>
        <translation>{name} hat Platz genommen.</translation>
    </message>
    <message>
        <source>Friends on your network scan this with a phone, or choose Game &gt; Join.</source>
        <translation>Freunde in deinem Netzwerk scannen das mit dem Handy oder wählen Partie &gt; Beitreten.</translation>
    </message>
    <message>
        <source>Friends scan this with a phone, or open the link.</source>
        <translation>Deine Freunde scannen das mit dem Handy oder öffnen den Link.</translation>
    </message>
    <message numerus="yes">
        <source>%n message(s) came meanwhile.</source>
        <translation>
            <numerusform>Inzwischen kam %n Nachricht.</numerusform>
            <numerusform>Inzwischen kamen %n Nachrichten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Chat</source>
        <translation>Chat zeigen</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>schaut zu</translation>
    </message>
    <message>
        <source>wants a seat</source>
        <translation>möchte einen Platz</translation>
    </message>
    <message>
        <source>plays from the next deal</source>
        <translation>spielt ab der nächsten Runde</translation>
    </message>
    <message>
        <source>{name} ({marks})</source>
        <translation>{name} ({marks})</translation>
    </message>
    <message>
        <source>The address is longer than {limit} characters.</source>
        <translation>Die Adresse ist länger als {limit} Zeichen.</translation>
    </message>
    <message>
        <source>{address} would lead your friends to their own computer. Enter the address that they can reach.</source>
        <translation>{address} würde deine Freunde zu ihrem eigenen Computer führen. Gib die Adresse ein, die sie erreichen können.</translation>
    </message>
    <message>
        <source>That is not a web address, such as https://example.org/hearts.</source>
        <translation>Das ist keine Webadresse wie https://example.org/hearts.</translation>
    </message>
    <message>
        <source>Begin with https:// for a proxy or tunnel, or with http:// for a forwarded port.</source>
        <translation>Beginne mit https:// für einen Proxy oder Tunnel oder mit http:// für einen weitergeleiteten Port.</translation>
    </message>
    <message>
        <source>If the game goes on, a bot plays your cards until you are back.</source>
        <translation>Läuft die Partie weiter, spielt ein Bot deine Karten, bis du zurück bist.</translation>
    </message>
    <message>
        <source>You can play again once you are connected.</source>
        <translation>Du kannst weiterspielen, sobald die Verbindung steht.</translation>
    </message>
    <message>
        <source>To change seats or rules for the next game, go back to the waiting room.</source>
        <translation>Im Warteraum kannst du Plätze und Regeln für die nächste Partie ändern.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>You are watching. If a player leaves, you can ask for their seat.</source>
        <translation>Du schaust zu. Geht jemand, kannst du um den Platz bitten.</translation>
    </message>
    <message>
        <source>You are watching until the host answers.</source>
        <translation>Du schaust zu, bis der Gastgeber antwortet.</translation>
    </message>
    <message>
        <source>The host has said yes. You play from the next deal.</source>
        <translation>Der Gastgeber hat zugestimmt. Du spielst ab der nächsten Runde.</translation>
    </message>
    <message>
        <source>Ask for a Seat</source>
        <translation>Um einen Platz bitten</translation>
    </message>
    <message>
        <source>You are watching. A bot has a seat that could be yours.</source>
        <translation>Du schaust zu. Du könntest den Platz eines Bots übernehmen.</translation>
    </message>
    <message>
        <source>Waiting Room</source>
        <translation>Warteraum</translation>
    </message>
    <message>
        <source>Place {number}.</source>
        <translation>Platz {number}.</translation>
    </message>
    <message>
        <source>Taken: {cards}.</source>
        <translation>Kassiert: {cards}.</translation>
    </message>
    <message>
        <source>{name}: {total} in total.</source>
        <translation>{name}: {total} insgesamt.</translation>
    </message>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>etwa %n Punkt</numerusform>
            <numerusform>etwa %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Points more than the best choice, and how far that may be out.</source>
        <translation>Punkte mehr als bei der besten Wahl, und wie ungenau das sein kann.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Gut gespielt.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Am besten</translation>
    </message>
    <message>
        <source>About as good</source>
        <translation>Etwa gleich gut</translation>
    </message>
    <message>
        <source>Much worse</source>
        <translation>Viel schlechter</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>The best choice.</source>
        <translation>Die beste Wahl.</translation>
    </message>
    <message>
        <source>As good as any.</source>
        <translation>Nichts war besser.</translation>
    </message>
    <message>
        <source>Close to the best.</source>
        <translation>Nah an der besten Wahl.</translation>
    </message>
    <message>
        <source>It cost points, but not your chance of winning.</source>
        <translation>Das kostete Punkte, aber keine Siegchance.</translation>
    </message>
    <message>
        <source>A mistake.</source>
        <translation>Ein Fehler.</translation>
    </message>
    <message>
        <source>{move} helped your chance of winning</source>
        <translation>{move} verbesserte deine Siegchance</translation>
    </message>
    <message>
        <source>{move} saved {points}</source>
        <translation>{move} sparte {points}</translation>
    </message>
    <message>
        <source>{move} cut your chance of winning from {before} to {after}</source>
        <translation>{move} senkte deine Siegchance von {before} auf {after}</translation>
    </message>
    <message>
        <source>{move} cost {points}</source>
        <translation>{move} kostete {points}</translation>
    </message>
    <message>
        <source>Master’s choice was {move}.</source>
        <translation>Die Wahl des Meisters war {move}.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>The hint would have been: “{hint}”</source>
        <translation>Der Tipp wäre gewesen: „{hint}“</translation>
    </message>
    <message>
        <source>Round {number} · {stage}</source>
        <translation>Runde {number} · {stage}</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>Die Partie bisher</translation>
    </message>
    <message>
        <source>Your decisions cost you next to no points.</source>
        <translation>Deine Entscheidungen haben dich so gut wie keine Punkte gekostet.</translation>
    </message>
    <message>
        <source>Bad luck cost you {points}.</source>
        <translation>Pech hat dich {points} gekostet.</translation>
    </message>
    <message>
        <source>Good luck saved you {points}.</source>
        <translation>Glück hat dir {points} erspart.</translation>
    </message>
    <message>
        <source>The deals</source>
        <translation>Deine Blätter</translation>
    </message>
    <message>
        <source>Cards passed to you</source>
        <translation>Erhaltene Karten</translation>
    </message>
    <message>
        <source>The others’ cards</source>
        <translation>Karten der anderen</translation>
    </message>
    <message>
        <source>Your decisions</source>
        <translation>Deine Entscheidungen</translation>
    </message>
    <message>
        <source>even</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>cost {points}</source>
        <translation>{points} gekostet</translation>
    </message>
    <message>
        <source>saved {points}</source>
        <translation>{points} gespart</translation>
    </message>
    <message>
        <source>After round {number}: {chance}</source>
        <translation>Nach Runde {number}: {chance}</translation>
    </message>
    <message>
        <source>At the start: {chance}</source>
        <translation>Zu Beginn: {chance}</translation>
    </message>
    <message>
        <source>{place}: {text}</source>
        <translation>{place}: {text}</translation>
    </message>
    <message>
        <source>Your decisions cost you {points}.</source>
        <translation>Deine Entscheidungen haben dich {points} gekostet.</translation>
    </message>
    <message>
        <source>Luck evened out.</source>
        <translation>Glück und Pech hielten sich die Waage.</translation>
    </message>
    <message>
        <source>You won, with {total}</source>
        <translation>Du hast mit {total} gewonnen</translation>
    </message>
    <message>
        <source>You came second, with {total}</source>
        <translation>Du bist mit {total} auf Platz 2</translation>
    </message>
    <message>
        <source>You came third, with {total}</source>
        <translation>Du bist mit {total} auf Platz 3</translation>
    </message>
    <message>
        <source>You came fourth, with {total}</source>
        <translation>Du bist mit {total} auf Platz 4</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>The game ends after round {last}, or when a total passes {target}.</source>
        <translation>Die Partie endet nach Runde {last} oder wenn jemand über {target} kommt.</translation>
    </message>
    <message>
        <source>The game ends after round {last}, or when a total reaches {target}.</source>
        <translation>Die Partie endet nach Runde {last} oder wenn jemand {target} erreicht.</translation>
    </message>
    <message>
        <source>Right. Your card is as good as {card}.</source>
        <translation>Richtig. Deine Karte ist so gut wie {card}.</translation>
    </message>
    <message>
        <source>Looking for mistakes that make good puzzles…</source>
        <translation>Fehler werden gesucht, die als Aufgabe taugen&#xa0;…</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) make good puzzles.</source>
        <translation>
            <numerusform>%n Fehler taugt als Aufgabe.</numerusform>
            <numerusform>%n Fehler taugen als Aufgabe.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake here makes a new puzzle.</source>
        <translation>Kein Fehler hier taugt als neue Aufgabe.</translation>
    </message>
    <message>
        <source>&amp;Outside Address…</source>
        <translation>&amp;Externe Adresse&#xa0;…</translation>
    </message>
    <message>
        <source>Cop&amp;y Link</source>
        <translation>Link &amp;kopieren</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Der Link ist kopiert.</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Der Code ist kopiert.</translation>
    </message>
    <message>
        <source>Friends in other homes can come through a reverse proxy or a tunnel that leads to port {port} of this computer. Enter its address, or nothing if you have none.</source>
        <translation>Freunde von außerhalb können über einen Reverse-Proxy oder Tunnel kommen, der zu Port {port} dieses Computers führt. Gib seine Adresse ein oder lass das Feld leer, wenn du keinen hast.</translation>
    </message>
    <message>
        <source>with partners</source>
        <translation>mit Partnern</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>no passing</source>
        <translation>ohne Schieben</translation>
    </message>
    <message numerus="yes">
        <source>pass %n card(s)</source>
        <translation>
            <numerusform>%n Karte schieben</numerusform>
            <numerusform>%n Karten schieben</numerusform>
        </translation>
    </message>
    <message>
        <source>hearts led at any time</source>
        <translation>Herz jederzeit</translation>
    </message>
    <message>
        <source>queen breaks hearts</source>
        <translation>Dame bricht Herz</translation>
    </message>
    <message>
        <source>no forced queen lead</source>
        <translation>kein Damenzwang</translation>
    </message>
    <message>
        <source>ends at {target}</source>
        <translation>Ende bei {target}</translation>
    </message>
    <message>
        <source>ends over {target}</source>
        <translation>Ende über {target}</translation>
    </message>
    <message>
        <source>ties play on</source>
        <translation>bei Gleichstand weiter</translation>
    </message>
    <message numerus="yes">
        <source>{rules} with %n change(s)</source>
        <translation>
            <numerusform>{rules} mit %n Änderung</numerusform>
            <numerusform>{rules} mit %n Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>other card values</source>
        <translation>andere Kartenwerte</translation>
    </message>
    <message>
        <source>sun worth {points}</source>
        <translation>13 Stiche zählen {points}</translation>
    </message>
    <message>
        <source>You still have a seat here. Leave it to follow your new link.</source>
        <translation>Du hast hier noch einen Platz. Gib ihn auf, um deinem neuen Link zu folgen.</translation>
    </message>
    <message>
        <source>Let Them &amp;In</source>
        <translation>Herein&amp;lassen</translation>
    </message>
    <message>
        <source>Say &amp;No</source>
        <translation>&amp;Ablehnen</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Write a message</source>
        <translation>Nachricht schreiben</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Dein Name:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>New Pri&amp;vate Table</source>
        <translation>Neuer pri&amp;vater Tisch</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>Pass&amp;wort:</translation>
    </message>
    <message>
        <source>&amp;Time the turns</source>
        <translation>&amp;Bedenkzeit begrenzen</translation>
    </message>
    <message>
        <source>&amp;Quick Match</source>
        <translation>Schne&amp;lle Partie</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>St&amp;ufe:</translation>
    </message>
    <message>
        <source>Join by Co&amp;de</source>
        <translation>&amp;Mit Code beitreten</translation>
    </message>
    <message>
        <source>C&amp;ode:</source>
        <translation>&amp;Code:</translation>
    </message>
    <message>
        <source>Open in the Hearts app instead</source>
        <translation>Stattdessen in der Hearts-App öffnen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Freunde einladen</translation>
    </message>
    <message>
        <source>Rules: {rules}</source>
        <translation>Regeln: {rules}</translation>
    </message>
    <message>
        <source>Looking for players…</source>
        <translation>Mitspieler werden gesucht&#xa0;…</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>Find Another Game</source>
        <translation>Andere Partie suchen</translation>
    </message>
    <message>
        <source>Back to the Table</source>
        <translation>Zurück zum Tisch</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>&amp;Bots in free seats:</source>
        <translation>&amp;Bots auf freien Plätzen:</translation>
    </message>
    <message>
        <source>The page could not be loaded. Check your connection.</source>
        <translation>Die Seite konnte nicht geladen werden. Prüfe deine Verbindung.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Move this player down one seat</source>
        <translation>Diese Person einen Platz nach unten setzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The server did not understand this page. Reload it.</source>
        <translation>Der Server hat diese Seite nicht verstanden. Lade sie neu.</translation>
    </message>
    <message>
        <source>This link or code leads to no table. Part of it may be missing, or the table has closed. Ask the host for a new one.</source>
        <translation>Dieser Link oder Code führt zu keinem Tisch. Vielleicht fehlt ein Teil, oder der Tisch ist geschlossen. Bitte den Gastgeber um einen neuen.</translation>
    </message>
    <message>
        <source>To play again, ask the host for a new link.</source>
        <translation>Um wieder zu spielen, bitte den Gastgeber um einen neuen Link.</translation>
    </message>
    <message>
        <source>The table cannot be reached. Reconnecting… Check your network, and that the host’s app is still open.</source>
        <translation>Der Tisch ist nicht erreichbar. Neuer Versuch … Prüfe dein Netzwerk und ob die App des Gastgebers noch läuft.</translation>
    </message>
    <message>
        <source>Last Trick</source>
        <translation>Letzter Stich</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Deine Hand</translation>
    </message>
    <message>
        <source>Play Card</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Trick</source>
        <translation>Stich</translation>
    </message>
    <message>
        <source>points on the first trick</source>
        <translation>Punkte im ersten Stich</translation>
    </message>
    <message>
        <source>no points on the first trick</source>
        <translation>keine Punkte im ersten Stich</translation>
    </message>
    <message>
        <source>{rules} to {target}</source>
        <translation>{rules} bis {target}</translation>
    </message>
    <message>
        <source>{points} for no trick</source>
        <translation>{points} ohne Stich</translation>
    </message>
    <message>
        <source>pass {cycle}</source>
        <translation>Schieben {cycle}</translation>
    </message>
    <message>
        <source>West leads</source>
        <translation>West eröffnet</translation>
    </message>
    <message>
        <source>2♣ leads</source>
        <translation>2♣ eröffnet</translation>
    </message>
    <message>
        <source>rotating lead</source>
        <translation>Eröffnung reihum</translation>
    </message>
    <message>
        <source>exactly {target} is halved</source>
        <translation>genau {target} wird halbiert</translation>
    </message>
    <message>
        <source>moon subtracted</source>
        <translation>Durchmarsch als Abzug</translation>
    </message>
    <message>
        <source>shooter’s choice</source>
        <translation>Durchmarsch nach Wahl</translation>
    </message>
    <message>
        <source>safe moon</source>
        <translation>sicherer Durchmarsch</translation>
    </message>
    <message>
        <source>An example of a trick: the 7 of clubs is led. The king of clubs takes the trick, as the ace of diamonds is of another suit.</source>
        <translation>Ein Beispiel für einen Stich: Die Kreuz-7 wird ausgespielt. Der Kreuz-König bekommt den Stich, denn das Karo-Ass hat eine andere Farbe.</translation>
    </message>
    <message>
        <source>Some of the spades, from low to high.</source>
        <translation>Einige Pik-Karten, von niedrig nach hoch.</translation>
    </message>
    <message numerus="yes">
        <source>While you were away, a bot passed and played %n card(s) for you.</source>
        <translation>
            <numerusform>Während du weg warst, hat ein Bot für dich geschoben und %n Karte gespielt.</numerusform>
            <numerusform>Während du weg warst, hat ein Bot für dich geschoben und %n Karten gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is outside your network, and would like to play. Do you expect them?</source>
        <translation>{name} ist außerhalb deines Netzwerks und möchte mitspielen. Erwartest du diese Person?</translation>
    </message>
    <message>
        <source>{name} is outside your network, and would like to watch. Do you expect them?</source>
        <translation>{name} ist außerhalb deines Netzwerks und möchte zuschauen. Erwartest du diese Person?</translation>
    </message>
    <message numerus="yes">
        <source>While you were away, a bot played %n card(s) for you.</source>
        <translation>
            <numerusform>Während du weg warst, hat ein Bot %n Karte für dich gespielt.</numerusform>
            <numerusform>Während du weg warst, hat ein Bot %n Karten für dich gespielt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took {points} point(s).</source>
        <translation>
            <numerusform>Er hat {points} Punkt kassiert.</numerusform>
            <numerusform>Er hat {points} Punkte kassiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>It took no points.</source>
        <translation>Er hat keine Punkte kassiert.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) ended meanwhile.</source>
        <translation>
            <numerusform>Inzwischen ist %n Runde zu Ende gegangen.</numerusform>
            <numerusform>Inzwischen sind %n Runden zu Ende gegangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are played in tricks. One player “leads” by laying down a card, and the other three each add one, clockwise. The four cards are a trick, and one player takes them all.</source>
        <translation>Gespielt wird in Stichen. Einer „spielt aus“, indem er eine Karte legt, und die anderen drei legen im Uhrzeigersinn je eine dazu. Die vier Karten sind ein Stich, und einer bekommt sie alle.</translation>
    </message>
    <message>
        <source>Your king of clubs has just taken a trick, on which North discarded a heart. The ace of clubs has gone too, and the queen of spades is still out. Get off lead.</source>
        <translation>Dein Kreuz-König hat gerade einen Stich gemacht, auf den Nord ein Herz abgeworfen hat. Das Kreuz-Ass ist weg, die Pik-Dame noch im Spiel. Gib das Ausspiel ab.</translation>
    </message>
    <message>
        <source>To sum up: before you take a trick, know your exit. A low card is an exit only while somebody else holds its suit. The View menu can show you which cards are still out.</source>
        <translation>Kurz gesagt: Kenne deinen Ausstieg, bevor du einen Stich machst. Eine niedrige Karte ist nur einer, solange jemand anderes ihre Farbe hat. Das Menü „Ansicht“ zeigt dir, welche Karten noch im Spiel sind.</translation>
    </message>
    <message>
        <source>A new hand, with only low spades. Which cards are likely to take points?</source>
        <translation>Ein neues Blatt, mit nur niedrigen Pik. Welche Karten werden wohl Punkte holen?</translation>
    </message>
    <message>
        <source>East leads a spade, and the queen is still out. West and North play after you. Which card do you play?</source>
        <translation>Ost spielt Pik aus, und die Dame ist noch im Spiel. West und Nord kommen nach dir. Welche Karte spielst du?</translation>
    </message>
    <message>
        <source>Spades again. This time you are the last to play. Which card do you play?</source>
        <translation>Wieder Pik. Diesmal spielst du zuletzt. Welche Karte spielst du?</translation>
    </message>
    <message>
        <source>Now you hold the queen yourself, with only two guards. Look at the trick. Which card do you play?</source>
        <translation>Jetzt hast du die Dame selbst, mit nur zwei Karten Deckung. Sieh dir den Stich an. Welche Karte spielst du?</translation>
    </message>
    <message>
        <source>To sum up: play the ace or king of spades only when the queen cannot be played under it. With only low spades, lead them. With the queen, watch for a higher spade to put her under.</source>
        <translation>Kurz gesagt: Spiele Pik-Ass oder Pik-König nur, wenn die Dame nicht darunter fallen kann. Hast du nur niedrige Pik, spiele sie aus. Hast du die Dame, warte auf ein höheres Pik, unter das sie passt.</translation>
    </message>
    <message>
        <source>The queen of spades is worth as much as all the hearts together. While another player holds her, she is “still out”. Then ask at every trick whether she could land on your card.</source>
        <translation>Die Pik-Dame zählt so viel wie alle Herzen zusammen. Solange sie nicht gefallen ist, frag dich bei jedem Stich, ob sie auf deiner Karte landen könnte.</translation>
    </message>
    <message>
        <source>Clubs again, and this time North, who has 38, is taking the trick. Which card do you play?</source>
        <translation>Wieder Kreuz, und diesmal macht Nord, mit 38 Punkten, den Stich. Welche Karte spielst du?</translation>
    </message>
    <message>
        <source>A similar hand, but other totals: you are ahead with 43, North has 50, East has 53, and West has 88. West is taking the trick. Which card do you play?</source>
        <translation>Ein ähnliches Blatt, aber andere Summen: Du führst mit 43, Nord hat 50, Ost 53 und West 88. West macht den Stich. Welche Karte spielst du?</translation>
    </message>
    <message>
        <source>This game ends when a total reaches 100, and only the lowest total wins. So it matters who takes the points. North is ahead with 38, you have 44, East has 60, and West has 92.</source>
        <translation>Diese Partie endet, wenn eine Summe 100 erreicht, und nur die niedrigste gewinnt. Es kommt also darauf an, wer die Punkte bekommt. Nord führt mit 38, du hast 44, Ost 60 und West 92.</translation>
    </message>
    <message>
        <source>A new hand. You have already lost your one low card, on a trick without points. Here comes the queen. Which card do you play?</source>
        <translation>Ein neues Blatt. Deine einzige niedrige Karte hast du schon in einem Stich ohne Punkte verloren. Da kommt die Dame. Welche Karte spielst du?</translation>
    </message>
    <message>
        <source>Another hand. You have taken the queen and the only heart played so far. The others hold seven hearts, none above the 10. What do you lead?</source>
        <translation>Noch ein Blatt. Du hast die Dame und das einzige bisher gespielte Herz bekommen. Die anderen haben sieben Herzen, keines über der 10. Was spielst du aus?</translation>
    </message>
    <message>
        <source>A new hand. Again West has all the points so far, but North is winning this trick. You have no clubs. Which card do you play?</source>
        <translation>Ein neues Blatt. Wieder hat West alle bisherigen Punkte, aber dieser Stich geht an Nord. Du hast kein Kreuz. Welche Karte spielst du?</translation>
    </message>
    <message>
        <source>Another hand. West has taken every point so far, 22 in all, and East has just discarded a heart. Which card do you play?</source>
        <translation>Noch ein Blatt. West hat bisher alle Punkte genommen, zusammen 22, und Ost hat gerade ein Herz abgeworfen. Welche Karte spielst du?</translation>
    </message>
    <message>
        <source>A new hand. The others have voids too. West had no club for the first trick, on which these rules allow no points. The queen is still out. Which card do you play?</source>
        <translation>Ein neues Blatt. Auch die anderen haben Fehlfarben. West hatte kein Kreuz für den ersten Stich, in dem diese Regeln keine Punkte erlauben. Die Dame ist noch im Spiel. Welche Karte spielst du?</translation>
    </message>
    <message>
        <source>You avoided a trap.</source>
        <translation>Du bist einer Falle entgangen.</translation>
    </message>
    <message>
        <source>Before rounding, these add up to the gap between your score, {score}, and the table’s average, {average}. The others’ cards include how well they were played.</source>
        <translation>Ungerundet ergibt das den Abstand zwischen deinem Ergebnis, {score}, und dem Schnitt am Tisch, {average}. Zu den Karten der anderen zählt auch, wie gut sie gespielt wurden.</translation>
    </message>
    <message>
        <source>While you were away, a bot chose the cards that you passed.</source>
        <translation>Während du weg warst, hat ein Bot für dich geschoben.</translation>
    </message>
    <message>
        <source>While you were away, a bot chose how your moon counts.</source>
        <translation>Während du weg warst, hat ein Bot gewählt, wie dein Durchmarsch zählt.</translation>
    </message>
    <message>
        <source>The table has been closed.</source>
        <translation>Der Tisch wurde geschlossen.</translation>
    </message>
    <message>
        <source>No computer called {address} can be found. Check the spelling and your connection.</source>
        <translation>Es wurde kein Computer namens {address} gefunden. Prüfe die Schreibweise und deine Verbindung.</translation>
    </message>
    <message>
        <source>{address} cannot be reached. Check the address, and that a table or server is open there.</source>
        <translation>{address} ist nicht erreichbar. Prüfe die Adresse und ob dort ein Tisch oder Server geöffnet ist.</translation>
    </message>
    <message>
        <source>{address} does not answer. It may be switched off, or behind a firewall.</source>
        <translation>{address} antwortet nicht. Der Computer ist vielleicht ausgeschaltet oder hinter einer Firewall.</translation>
    </message>
    <message>
        <source>Your system’s proxy does not let Hearts through to {address}.</source>
        <translation>Der Proxy deines Systems lässt Hearts nicht zu {address} durch.</translation>
    </message>
    <message>
        <source>{address} does not offer an encrypted connection.</source>
        <translation>{address} bietet keine verschlüsselte Verbindung an.</translation>
    </message>
    <message>
        <source>The certificate of {address} is not trusted, so nothing was sent. It may have expired, or be for another name. Tell whoever runs the server.</source>
        <translation>Das Zertifikat von {address} ist nicht vertrauenswürdig, daher wurde nichts gesendet. Es ist vielleicht abgelaufen oder gilt für einen anderen Namen. Sag dem Betreiber des Servers Bescheid.</translation>
    </message>
    <message>
        <source>Something answers at {address}, but it is not a Hearts server.</source>
        <translation>Unter {address} antwortet etwas, aber kein Hearts-Server.</translation>
    </message>
    <message>
        <source>{address} sent something that breaks the rules, so the connection was closed.</source>
        <translation>{address} hat etwas Regelwidriges gesendet, daher wurde die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The connection to {address} was lost.</source>
        <translation>Die Verbindung zu {address} wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Your table has closed, or your seat has been given away.</source>
        <translation>Dein Tisch wurde geschlossen oder dein Platz vergeben.</translation>
    </message>
    <message>
        <source>The server is stopping. Games are saved until it is back.</source>
        <translation>Der Server wird beendet. Die Partien bleiben gespeichert, bis er wieder läuft.</translation>
    </message>
    <message>
        <source>The host has stopped the game. It is saved, and they can resume it.</source>
        <translation>Der Gastgeber hat die Partie unterbrochen. Sie ist gespeichert, und er kann sie fortsetzen.</translation>
    </message>
    <message>
        <source>The server has met a fault of its own.</source>
        <translation>Auf dem Server ist ein interner Fehler aufgetreten.</translation>
    </message>
    <message>
        <source>The server is full. Try again later.</source>
        <translation>Der Server ist voll. Versuche es später noch einmal.</translation>
    </message>
    <message>
        <source>Too many players are connected from your network. The limit is {limit}.</source>
        <translation>Aus deinem Netzwerk sind zu viele Spieler verbunden. Die Grenze liegt bei {limit}.</translation>
    </message>
    <message>
        <source>Too many connections have come from your network in a short time.</source>
        <translation>Aus deinem Netzwerk kamen in kurzer Zeit zu viele Verbindungen.</translation>
    </message>
    <message>
        <source>The server was sent too much too fast.</source>
        <translation>An den Server wurde zu schnell zu viel gesendet.</translation>
    </message>
    <message>
        <source>The connection is too slow, and the server gave up waiting.</source>
        <translation>Die Verbindung ist zu langsam, und der Server hat nicht länger gewartet.</translation>
    </message>
    <message>
        <source>The server did not understand this app. Updating Hearts may help.</source>
        <translation>Der Server hat dieses Programm nicht verstanden. Vielleicht hilft es, Hearts zu aktualisieren.</translation>
    </message>
    <message>
        <source>You have connected from another window, which now has your seat.</source>
        <translation>Du hast dich aus einem anderen Fenster verbunden, das jetzt deinen Platz hat.</translation>
    </message>
    <message>
        <source>The server closed the connection after a long wait. Please start again.</source>
        <translation>Der Server hat die Verbindung nach langem Warten getrennt. Bitte fang noch einmal an.</translation>
    </message>
    <message>
        <source>There is no such table. Check the code or address; the table may also have closed.</source>
        <translation>Diesen Tisch gibt es nicht. Prüfe den Code oder die Adresse; vielleicht wurde er auch geschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Zu viele falsche Codes. Versuche es in %n Sekunde noch einmal.</numerusform>
            <numerusform>Zu viele falsche Codes. Versuche es in %n Sekunden noch einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the table’s password.</source>
        <translation>Das ist nicht das Passwort des Tisches.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong passwords. Try again in %n second(s).</source>
        <translation>
            <numerusform>Zu viele falsche Passwörter. Versuche es in %n Sekunde noch einmal.</numerusform>
            <numerusform>Zu viele falsche Passwörter. Versuche es in %n Sekunden noch einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>All four seats are taken.</source>
        <translation>Alle vier Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>The game at this table has already begun.</source>
        <translation>Die Partie an diesem Tisch hat schon begonnen.</translation>
    </message>
    <message>
        <source>The server has no room for another table. Try again later.</source>
        <translation>Der Server hat keinen Platz für einen weiteren Tisch. Versuche es später noch einmal.</translation>
    </message>
    <message>
        <source>Too many seats are held from your network. The limit is {limit}.</source>
        <translation>Aus deinem Netzwerk sind zu viele Plätze belegt. Die Grenze liegt bei {limit}.</translation>
    </message>
    <message>
        <source>Too many seats have been asked for from your network. Try again in a moment.</source>
        <translation>Aus deinem Netzwerk wurden zu viele Plätze angefragt. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Too many players are waiting for a match. Try again later.</source>
        <translation>Zu viele Spieler warten auf eine Partie. Versuche es später noch einmal.</translation>
    </message>
    <message>
        <source>That is a player’s own table, not a server. Use Game &gt; Join to sit down there.</source>
        <translation>Das ist der Tisch eines Spielers, kein Server. Nimm dort über Partie &gt; Beitreten Platz.</translation>
    </message>
    <message>
        <source>You already have a seat on this server.</source>
        <translation>Du hast auf diesem Server schon einen Platz.</translation>
    </message>
    <message>
        <source>You are not at a table.</source>
        <translation>Du sitzt an keinem Tisch.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Das kann nur der Gastgeber.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Das geht gerade nicht.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Die Partie ist angehalten.</translation>
    </message>
    <message>
        <source>That move has already been made.</source>
        <translation>Dieser Zug wurde schon gemacht.</translation>
    </message>
    <message>
        <source>This table has set phrases only.</source>
        <translation>An diesem Tisch gibt es nur feste Sätze.</translation>
    </message>
    <message numerus="yes">
        <source>That was not sent: you can chat again in %n second(s).</source>
        <translation>
            <numerusform>Nicht gesendet: Du kannst in %n Sekunde wieder schreiben.</numerusform>
            <numerusform>Nicht gesendet: Du kannst in %n Sekunden wieder schreiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>That port is in use by another program, or another Hearts window. Choose another port.</source>
        <translation>Dieser Port ist von einem anderen Programm oder Hearts-Fenster belegt. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>The system does not let Hearts use that port. Choose another port.</source>
        <translation>Das System erlaubt Hearts diesen Port nicht. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>This computer cannot accept connections. Check its network settings.</source>
        <translation>Dieser Computer kann keine Verbindungen annehmen. Prüfe seine Netzwerkeinstellungen.</translation>
    </message>
    <message>
        <source>The certificate cannot be read.</source>
        <translation>Das Zertifikat kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Another Hearts window is already hosting a table.</source>
        <translation>Ein anderes Hearts-Fenster hat schon einen Tisch eröffnet.</translation>
    </message>
    <message>
        <source>The saved game is damaged, and cannot be resumed. You can open a new table.</source>
        <translation>Die gespeicherte Partie ist beschädigt und lässt sich nicht fortsetzen. Du kannst einen neuen Tisch eröffnen.</translation>
    </message>
    <message>
        <source>The hosted game was saved by a newer version of Hearts. Update Hearts to host again.</source>
        <translation>Die Partie wurde von einer neueren Hearts-Version gespeichert. Aktualisiere Hearts, um wieder einen Tisch zu eröffnen.</translation>
    </message>
    <message>
        <source>The game cannot be saved. Check that the disk has room and can be written to.</source>
        <translation>Die Partie kann nicht gespeichert werden. Prüfe, ob der Datenträger Platz hat und beschreibbar ist.</translation>
    </message>
    <message>
        <source>There is no longer a game to resume.</source>
        <translation>Es gibt keine Partie mehr zum Fortsetzen.</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Du hast den Tisch verlassen.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>Der Gastgeber hat dich vom Tisch entfernt.</translation>
    </message>
    <message>
        <source>You were away for too long, and have lost your seat.</source>
        <translation>Du warst zu lange weg und hast deinen Platz verloren.</translation>
    </message>
    <message>
        <source>The other side has a newer version of Hearts. Update yours to play there.</source>
        <translation>Die Gegenseite hat eine neuere Hearts-Version. Aktualisiere deine, um dort zu spielen.</translation>
    </message>
    <message>
        <source>The other side has an older version of Hearts, and needs to update it.</source>
        <translation>Die Gegenseite hat eine ältere Hearts-Version und muss sie aktualisieren.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>{number}. {name} ({marks})</source>
        <translation>{number}. {name} ({marks})</translation>
    </message>
    <message>
        <source>{number}. {name}</source>
        <translation>{number}. {name}</translation>
    </message>
    <message>
        <source>you</source>
        <translation>du</translation>
    </message>
    <message>
        <source>host</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>leads</source>
        <translation>spielt aus</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>dein Partner</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>reconnecting</source>
        <translation>verbindet neu</translation>
    </message>
    <message>
        <source>away</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>wants a rematch</source>
        <translation>will Revanche</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>stumm</translation>
    </message>
    <message>
        <source>That is not a link to a table. Part of it may be missing.</source>
        <translation>Das ist kein Link zu einem Tisch. Vielleicht fehlt ein Teil.</translation>
    </message>
    <message>
        <source>This link leads to {server}, where you have not played before. If you join, that server learns your name and your internet address.</source>
        <translation>Dieser Link führt zu {server}, wo du noch nie gespielt hast. Wenn du beitrittst, erfährt dieser Server deinen Namen und deine Internetadresse.</translation>
    </message>
    <message>
        <source>Type the server’s address, such as hearts.example.org.</source>
        <translation>Gib die Adresse des Servers ein, etwa hearts.example.org.</translation>
    </message>
    <message>
        <source>Type the table’s code.</source>
        <translation>Gib den Code des Tisches ein.</translation>
    </message>
    <message>
        <source>&amp;Find a Match</source>
        <translation>&amp;Partie suchen</translation>
    </message>
    <message>
        <source>Open Ta&amp;ble</source>
        <comment>online</comment>
        <translation>Tisc&amp;h eröffnen</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <comment>online</comment>
        <translation>B&amp;eitreten</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Verlassen</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>Das ist keine Datei.</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <comment>on the score sheet</comment>
        <translation>N&amp;eue Partie</translation>
    </message>
    <message>
        <source>&amp;Next Round</source>
        <translation>&amp;Nächste Runde</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Some of your play could not be saved in {path}, and will be lost if you quit now.

To keep it, cancel. Then free some space there, or use Game &gt; Save As.</source>
        <translation>Ein Teil deiner Züge konnte nicht in {path} gespeichert werden und geht verloren, wenn du jetzt beendest.

Um ihn zu behalten, brich ab. Schaffe dann dort Platz oder wähle Partie &gt; Speichern unter.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>No pass</source>
        <comment>in the pass cycle</comment>
        <translation>Nicht</translation>
    </message>
    <message>
        <source>Pass in round {number}</source>
        <translation>Schieben in Runde {number}</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>By suit, low to high</source>
        <translation>Nach Farbe, aufsteigend</translation>
    </message>
    <message>
        <source>By suit, high to low</source>
        <translation>Nach Farbe, absteigend</translation>
    </message>
    <message>
        <source>By rank</source>
        <translation>Nach Wert</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>{name} (bot)</source>
        <translation>{name} (Bot)</translation>
    </message>
    <message>
        <source>The game is on hold.</source>
        <translation>Die Partie ist unterbrochen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} passed you %n card(s).</source>
        <translation>
            <numerusform>{name} hat dir %n Karte geschoben.</numerusform>
            <numerusform>{name} hat dir %n Karten geschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The others are still choosing their cards.</source>
        <translation>Die anderen wählen noch ihre Karten.</translation>
    </message>
    <message>
        <source>Pass left to {name}</source>
        <translation>Nach links an {name}</translation>
    </message>
    <message>
        <source>Pass right to {name}</source>
        <translation>Nach rechts an {name}</translation>
    </message>
    <message>
        <source>Pass across to {name}</source>
        <translation>Nach gegenüber an {name}</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) to pass to {name}.</source>
        <translation>
            <numerusform>Wähle %n Karte zum Schieben an {name}.</numerusform>
            <numerusform>Wähle %n Karten zum Schieben an {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the {card} again to play it.</source>
        <translation>Wähle {card} noch einmal, um die Karte zu spielen.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Du bist dran.</translation>
    </message>
    <message>
        <source>No cards are passed this round. Your lead.</source>
        <translation>In dieser Runde wird nicht geschoben. Du spielst aus.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Du spielst aus.</translation>
    </message>
    <message>
        <source>Add {points} to the others</source>
        <translation>{points} für die anderen</translation>
    </message>
    <message>
        <source>Take {points} off my score</source>
        <translation>{points} bei mir abziehen</translation>
    </message>
    <message>
        <source>You shot the moon! How shall it count?</source>
        <translation>Durchmarsch! Wie soll er zählen?</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Weiter mit der Eingabetaste.</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>Den Tisch verlassen?</translation>
    </message>
    <message>
        <source>Stop the game for everybody? It is saved, and you can resume it under Game &gt; Host.</source>
        <translation>Die Partie für alle unterbrechen? Sie wird gespeichert, und du kannst sie unter Partie &gt; Tisch eröffnen fortsetzen.</translation>
    </message>
    <message>
        <source>Leave the table? A bot will take your seat.</source>
        <translation>Den Tisch verlassen? Ein Bot übernimmt deinen Platz.</translation>
    </message>
    <message>
        <source>The connection to {address} would leave your local network unencrypted. Others on the way could read your cards, chat and password, or take your seat.</source>
        <translation>Die Verbindung zu {address} würde dein lokales Netzwerk unverschlüsselt verlassen. Andere könnten unterwegs deine Karten, den Chat und dein Passwort mitlesen oder deinen Platz übernehmen.</translation>
    </message>
    <message>
        <source>Connect &amp;Anyway</source>
        <translation>&amp;Trotzdem verbinden</translation>
    </message>
    <message>
        <source>No penalty card may be played on the first trick.</source>
        <translation>Im ersten Stich sind Strafkarten nicht erlaubt.</translation>
    </message>
    <message>
        <source>Hearts are not broken yet: lead another suit.</source>
        <translation>Herz ist noch nicht gebrochen: Spiele eine andere Farbe aus.</translation>
    </message>
    <message>
        <source>That is one too many: put a card back first.</source>
        <translation>Das ist eine zu viel: Steck erst eine Karte zurück.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Du bist noch nicht dran.</translation>
    </message>
    <message>
        <source>That move is not allowed now.</source>
        <translation>Dieser Zug ist jetzt nicht erlaubt.</translation>
    </message>
    <message>
        <source>You must follow suit: play a club.</source>
        <translation>Du musst bedienen: Spiele Kreuz.</translation>
    </message>
    <message>
        <source>You must follow suit: play a diamond.</source>
        <translation>Du musst bedienen: Spiele Karo.</translation>
    </message>
    <message>
        <source>You must follow suit: play a spade.</source>
        <translation>Du musst bedienen: Spiele Pik.</translation>
    </message>
    <message>
        <source>You must follow suit: play a heart.</source>
        <translation>Du musst bedienen: Spiele Herz.</translation>
    </message>
    <message>
        <source>Bot for {name}</source>
        <translation>Bot für {name}</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tisch</translation>
    </message>
    <message>
        <source>&amp;Decision</source>
        <translation>&amp;Entscheidung</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <translation>&amp;Runde</translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: {points} point(s)</source>
        <translation>
            <numerusform>Runde {number}: {points} Punkt</numerusform>
            <numerusform>Runde {number}: {points} Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Stich {number}</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Schieben</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Durchmarsch</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>Die Runde ist zu Ende.</translation>
    </message>
    <message>
        <source>{name}: {cards}.</source>
        <translation>{name}: {cards}.</translation>
    </message>
    <message>
        <source>This decision has not been analysed yet.</source>
        <translation>Diese Entscheidung wurde noch nicht analysiert.</translation>
    </message>
    <message>
        <source>Go to one of your decisions to see what each choice was worth.</source>
        <translation>Geh zu einer deiner Entscheidungen, um zu sehen, was jede Wahl wert war.</translation>
    </message>
    <message>
        <source>{stage}: {points} points expected</source>
        <translation>{stage}: {points} Punkte erwartet</translation>
    </message>
    <message>
        <source>Your expected score for the round, given only what you knew. Lower is better. A moon counts by how far it moves the standings.</source>
        <translation>Dein erwartetes Ergebnis der Runde, nur nach dem, was du wusstest. Weniger ist besser. Ein Durchmarsch zählt so viel, wie er den Spielstand verschiebt.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Your chance of winning the game.</source>
        <translation>Deine Chance, die Partie zu gewinnen.</translation>
    </message>
    <message>
        <source>{move} (you)</source>
        <translation>{move} (du)</translation>
    </message>
    <message>
        <source>You had to play the {move}.</source>
        <translation>Du musstest {move} spielen.</translation>
    </message>
    <message>
        <source>You played the {move}.</source>
        <translation>Du hast {move} gespielt.</translation>
    </message>
    <message>
        <source>You passed the {move}.</source>
        <translation>Du hast {move} geschoben.</translation>
    </message>
    <message>
        <source>You chose “{move}”.</source>
        <translation>Du hast „{move}“ gewählt.</translation>
    </message>
    <message>
        <source>Master would do the same.</source>
        <translation>Der Meister würde dasselbe tun.</translation>
    </message>
    <message>
        <source>Show the rules of this game</source>
        <translation>Die Regeln dieser Partie anzeigen</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>♥ Hearts broken</source>
        <translation>♥ Herz gebrochen</translation>
    </message>
    <message>
        <source>♡ Hearts unbroken</source>
        <translation>♡ Herz ungebrochen</translation>
    </message>
    <message>
        <source>♠ Queen played</source>
        <translation>♠ Dame gefallen</translation>
    </message>
    <message>
        <source>♤ Queen still out</source>
        <translation>♤ Dame steht aus</translation>
    </message>
    <message>
        <source>West leads, you always pass, and a total over 100 ends the game.</source>
        <translation>West spielt aus, es wird immer geschoben, und über 100 Punkte beenden die Partie.</translation>
    </message>
    <message>
        <source>As in Windows XP and 7: the 2 of clubs leads, no pass every fourth round.</source>
        <translation>Wie in Windows XP und 7: Kreuz-2 eröffnet, jede vierte Runde ohne Schieben.</translation>
    </message>
    <message>
        <source>Classic, and the jack of diamonds takes 10 off your score.</source>
        <translation>Klassisch, und der Karo-Bube zieht dir 10 Punkte ab.</translation>
    </message>
    <message>
        <source>Classic, but each heart counts its rank and the queen of spades 25, to 500.</source>
        <translation>Klassisch, aber jedes Herz zählt seinen Wert und die Pik-Dame 25, bis 500.</translation>
    </message>
    <message>
        <source>Classic, but you always pass right; the king of spades counts 10, the ace 7.</source>
        <translation>Klassisch, aber immer nach rechts schieben; Pik-König zählt 10, Pik-Ass 7.</translation>
    </message>
    <message>
        <source>Classic, and the 7 of clubs counts 7, while the 10 of diamonds takes 10 off.</source>
        <translation>Klassisch, und die Kreuz-7 zählt 7, während die Karo-10 dir 10 abzieht.</translation>
    </message>
    <message>
        <source>Classic, with North and South playing against East and West.</source>
        <translation>Klassisch, wobei Nord und Süd gegen Ost und West spielen.</translation>
    </message>
    <message>
        <source>No cards are passed.</source>
        <translation>Es werden keine Karten geschoben.</translation>
    </message>
    <message numerus="yes">
        <source>Before play, everyone passes %n card(s), chosen before seeing what they get.</source>
        <translation>
            <numerusform>Vor dem Spiel schiebt jeder %n Karte weiter, ohne zu sehen, was er selbst bekommt.</numerusform>
            <numerusform>Vor dem Spiel schiebt jeder %n Karten weiter, ohne zu sehen, was er selbst bekommt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round by round the pass follows this cycle, and then starts again: {cycle}.</source>
        <translation>Geschoben wird Runde für Runde in dieser Folge, die dann von vorn beginnt: {cycle}.</translation>
    </message>
    <message>
        <source>The pass is always to the left.</source>
        <translation>Geschoben wird immer nach links.</translation>
    </message>
    <message>
        <source>The pass is always to the right.</source>
        <translation>Geschoben wird immer nach rechts.</translation>
    </message>
    <message>
        <source>The pass is always across.</source>
        <translation>Geschoben wird immer nach gegenüber.</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>across</source>
        <translation>gegenüber</translation>
    </message>
    <message>
        <source>no pass</source>
        <translation>gar nicht</translation>
    </message>
    <message>
        <source>West leads the first trick of every round.</source>
        <translation>West spielt in jeder Runde zum ersten Stich aus.</translation>
    </message>
    <message>
        <source>Whoever holds the 2 of clubs leads it to the first trick.</source>
        <translation>Wer die Kreuz-2 hat, spielt sie zum ersten Stich aus.</translation>
    </message>
    <message>
        <source>West leads first in round 1, and the first lead moves clockwise each round.</source>
        <translation>In Runde 1 spielt West zuerst aus; danach wandert das erste Ausspiel jede Runde im Uhrzeigersinn weiter.</translation>
    </message>
    <message>
        <source>Play goes clockwise. Follow the suit led if you can; if you cannot, play a card of another suit. The highest card of the suit led takes the trick, and its player leads the next.</source>
        <translation>Gespielt wird im Uhrzeigersinn. Bediene die ausgespielte Farbe, wenn du kannst; sonst wirf eine andere Farbe ab. Die höchste Karte der ausgespielten Farbe macht den Stich, und wer sie gelegt hat, spielt zum nächsten aus.</translation>
    </message>
    <message>
        <source>Penalty cards may fall on the first trick too.</source>
        <translation>Strafkarten dürfen auch im ersten Stich fallen.</translation>
    </message>
    <message>
        <source>You may not play a penalty card on the first trick, unless you have no choice.</source>
        <translation>Im ersten Stich darfst du keine Strafkarte spielen, außer du hast keine Wahl.</translation>
    </message>
    <message>
        <source>Hearts need not be broken before one is led.</source>
        <translation>Herz darf ausgespielt werden, auch ohne gebrochen zu sein.</translation>
    </message>
    <message>
        <source>You may not lead a heart until a heart or the queen of spades has been played in that round (“hearts are broken”), unless you have no choice.</source>
        <translation>Herz darfst du erst ausspielen, wenn in der Runde ein Herz oder die Pik-Dame gefallen ist („Herz ist gebrochen“), außer du hast keine Wahl.</translation>
    </message>
    <message>
        <source>You may not lead a heart until one has been played in that round (“hearts are broken”), unless you have no choice.</source>
        <translation>Herz darfst du erst ausspielen, wenn in der Runde eines gefallen ist („Herz ist gebrochen“), außer du hast keine Wahl.</translation>
    </message>
    <message>
        <source>each club</source>
        <translation>jedes Kreuz</translation>
    </message>
    <message>
        <source>each diamond</source>
        <translation>jedes Karo</translation>
    </message>
    <message>
        <source>each spade</source>
        <translation>jedes Pik</translation>
    </message>
    <message>
        <source>each heart</source>
        <translation>jedes Herz</translation>
    </message>
    <message>
        <source>the {cards}</source>
        <translation>{cards}</translation>
    </message>
    <message>
        <source>A player who takes every penalty card “shoots the moon”, and scores nothing for them.</source>
        <translation>Wer alle Strafkarten bekommt, schafft einen „Durchmarsch“ und erhält dafür keine Punkte.</translation>
    </message>
    <message>
        <source>Taking all 13 tricks doubles that to {value}.</source>
        <translation>Mit allen 13 Stichen verdoppelt sich das auf {value}.</translation>
    </message>
    <message>
        <source>A card below 0 is not needed for a moon, and counts for whoever took it.</source>
        <translation>Eine Karte mit einem Wert unter 0 ist für den Durchmarsch nicht nötig und zählt für den, der sie bekommen hat.</translation>
    </message>
    <message>
        <source>A player who takes no trick in a round without a moon scores {bonus}.</source>
        <translation>Wer in einer Runde ohne Durchmarsch keinen Stich macht, erhält {bonus}.</translation>
    </message>
    <message>
        <source>Players who sit opposite are partners, and both show the sum of their scores. A moon must still be shot by one player alone.</source>
        <translation>Wer sich gegenübersitzt, spielt zusammen, und für beide gilt die Summe ihrer Punkte. Einen Durchmarsch muss trotzdem einer allein schaffen.</translation>
    </message>
    <message>
        <source>The shooter’s score drops by {value}.</source>
        <translation>Wer ihn schafft, bekommt {value} abgezogen.</translation>
    </message>
    <message>
        <source>Each of the others scores {value}.</source>
        <translation>Alle anderen erhalten je {value}.</translation>
    </message>
    <message>
        <source>The other side scores {value}.</source>
        <translation>Die Gegenpartei erhält {value}.</translation>
    </message>
    <message>
        <source>The shooter chooses: to add {value} to each of the others, or to subtract it.</source>
        <translation>Wer ihn schafft, wählt: je {value} für die anderen oder ebenso viel Abzug für sich.</translation>
    </message>
    <message>
        <source>The shooter chooses: to add {value} to the other side, or to subtract it.</source>
        <translation>Wer ihn schafft, wählt: {value} für die Gegenpartei oder ebenso viel Abzug für sich.</translation>
    </message>
    <message>
        <source>The game ends after a round in which a total exceeds {target}.</source>
        <translation>Die Partie endet nach einer Runde, in der jemand über {target} kommt.</translation>
    </message>
    <message>
        <source>The game ends after a round in which a total is {target} or more.</source>
        <translation>Die Partie endet nach einer Runde, in der jemand auf {target} oder mehr kommt.</translation>
    </message>
    <message>
        <source>The lowest total wins, and a tie for lowest is a shared win.</source>
        <translation>Wer die wenigsten Punkte hat, gewinnt; bei Gleichstand wird der Sieg geteilt.</translation>
    </message>
    <message>
        <source>The lowest total wins, but after a tie for lowest everyone plays on.</source>
        <translation>Wer die wenigsten Punkte hat, gewinnt; bei Gleichstand spielen alle weiter.</translation>
    </message>
    <message>
        <source>Before that is checked, a total of exactly {target} is halved, rounding down.</source>
        <translation>Vorher wird ein Stand von genau {target} halbiert und abgerundet.</translation>
    </message>
    <message>
        <source>No game goes beyond round {last}.</source>
        <translation>Spätestens nach Runde {last} ist Schluss.</translation>
    </message>
    <message>
        <source>These rules have no penalty card. Give at least one card a value above 0.</source>
        <translation>Diese Regeln haben keine Strafkarte. Gib mindestens einer Karte einen Wert über 0.</translation>
    </message>
    <message>
        <source>West, in every round</source>
        <translation>West, in jeder Runde</translation>
    </message>
    <message>
        <source>The two of clubs</source>
        <translation>Die Kreuz-2</translation>
    </message>
    <message>
        <source>Each player in turn</source>
        <translation>Reihum</translation>
    </message>
    <message>
        <source>Adds to the others</source>
        <translation>Punkte für die anderen</translation>
    </message>
    <message>
        <source>Subtracts from the shooter</source>
        <translation>Abzug für sich selbst</translation>
    </message>
    <message>
        <source>The shooter chooses</source>
        <translation>Freie Wahl</translation>
    </message>
    <message>
        <source>When a total exceeds the target</source>
        <translation>Wenn das Limit überschritten ist</translation>
    </message>
    <message>
        <source>When a total reaches the target</source>
        <translation>Wenn das Limit erreicht ist</translation>
    </message>
    <message>
        <source>The win is shared</source>
        <translation>Der Sieg wird geteilt</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>Es wird weitergespielt</translation>
    </message>
    <message>
        <source>End of Round {number}</source>
        <translation>Ende von Runde {number}</translation>
    </message>
    <message>
        <source>Score Sheet</source>
        <translation>Punktetabelle</translation>
    </message>
    <message>
        <source>The game is over. You came first, with {total}.</source>
        <translation>Die Partie ist zu Ende. Du bist mit {total} auf Platz 1.</translation>
    </message>
    <message>
        <source>The game is over. You came second, with {total}.</source>
        <translation>Die Partie ist zu Ende. Du bist mit {total} auf Platz 2.</translation>
    </message>
    <message>
        <source>The game is over. You came third, with {total}.</source>
        <translation>Die Partie ist zu Ende. Du bist mit {total} auf Platz 3.</translation>
    </message>
    <message>
        <source>The game is over. You came fourth, with {total}.</source>
        <translation>Die Partie ist zu Ende. Du bist mit {total} auf Platz 4.</translation>
    </message>
    <message>
        <source>The game ends when a total passes {target}.</source>
        <translation>Die Partie endet, wenn jemand über {target} kommt.</translation>
    </message>
    <message>
        <source>The game ends when a total reaches {target}.</source>
        <translation>Die Partie endet, wenn jemand {target} erreicht.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>{score} (total halved)</source>
        <translation>{score} (Stand halbiert)</translation>
    </message>
    <message>
        <source>{score} (moon)</source>
        <translation>{score} (Durchmarsch)</translation>
    </message>
    <message>
        <source>Start with &amp;Bots</source>
        <translation>&amp;Mit Bots beginnen</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) waiting, you included.</source>
        <translation>
            <numerusform>%n Spieler wartet, dich eingerechnet.</numerusform>
            <numerusform>%n Spieler warten, dich eingerechnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search now covers all levels and rules.</source>
        <translation>Die Suche umfasst jetzt alle Stufen und Regeln.</translation>
    </message>
    <message>
        <source>The search now covers other levels too.</source>
        <translation>Die Suche umfasst jetzt auch andere Stufen.</translation>
    </message>
    <message>
        <source>The search covers your level and rules.</source>
        <translation>Die Suche umfasst deine Stufe und deine Regeln.</translation>
    </message>
    <message>
        <source>You can go on waiting, or start now with bots in the free seats.</source>
        <translation>Du kannst weiter warten oder jetzt mit Bots auf den freien Plätzen beginnen.</translation>
    </message>
    <message>
        <source>{name}: {points} this round, {total} in total. Taken: {cards}.</source>
        <translation>{name}: {points} in dieser Runde, {total} insgesamt. Kassiert: {cards}.</translation>
    </message>
    <message>
        <source>This is neither a [section] nor key=value.</source>
        <translation>Das ist weder ein [Abschnitt] noch Schlüssel=Wert.</translation>
    </message>
    <message>
        <source>Line {number} sets this again.</source>
        <translation>Zeile {number} legt das erneut fest.</translation>
    </message>
    <message>
        <source>This probably means {key} under [{section}].</source>
        <translation>Gemeint ist wohl {key} unter [{section}].</translation>
    </message>
    <message>
        <source>The value must be a whole number from {low} to {high}.</source>
        <translation>Der Wert muss eine ganze Zahl von {low} bis {high} sein.</translation>
    </message>
    <message>
        <source>The value must be one of: {values}.</source>
        <translation>Der Wert muss einer von diesen sein: {values}.</translation>
    </message>
    <message>
        <source>This setting cannot have that value.</source>
        <translation>Diesen Wert kann die Einstellung nicht haben.</translation>
    </message>
    <message>
        <source>Restores every page. Nothing is stored until you choose OK.</source>
        <translation>Setzt alle Seiten zurück. Gespeichert wird erst mit OK.</translation>
    </message>
    <message>
        <source>The new rules apply from the next game.</source>
        <translation>Die neuen Regeln gelten ab der nächsten Partie.</translation>
    </message>
    <message>
        <source>The new opponents play from the next game.</source>
        <translation>Die neuen Gegner spielen ab der nächsten Partie.</translation>
    </message>
    <message>
        <source>Do you want to start that game now?</source>
        <translation>Möchtest du sie jetzt beginnen?</translation>
    </message>
    <message>
        <source>&amp;Start New Game</source>
        <translation>&amp;Neue Partie beginnen</translation>
    </message>
    <message>
        <source>&amp;Finish This Game</source>
        <translation>&amp;Diese zu Ende spielen</translation>
    </message>
    <message>
        <source>Some lines of the settings file could not be used. All others apply.</source>
        <translation>Einige Zeilen der Einstellungsdatei waren nicht verwendbar. Alle anderen gelten.</translation>
    </message>
    <message>
        <source>Line {number}: {line}</source>
        <translation>Zeile {number}: {line}</translation>
    </message>
    <message>
        <source>Those lines have been taken out. The original file is kept as {path}.</source>
        <translation>Diese Zeilen wurden entfernt. Die ursprüngliche Datei liegt unter {path}.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Cards still out</source>
        <translation>Ausstehende Karten</translation>
    </message>
    <message>
        <source>Replayed deal</source>
        <translation>Wiederholte Verteilung</translation>
    </message>
    <message>
        <source>Finish a game, and your wins, streaks and progress will appear here. Every game is kept, so that you can review it later.</source>
        <translation>Beende eine Partie, dann erscheinen hier deine Siege, Serien und Fortschritte. Jede Partie wird aufbewahrt, damit du sie später analysieren kannst.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Der Verlauf kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Delete all statistics and every game in the history, the unfinished ones too? This cannot be undone.</source>
        <translation>Die ganze Statistik und alle Partien im Verlauf löschen, auch die unbeendeten? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Delete All</source>
        <translation>Alles &amp;löschen</translation>
    </message>
    <message>
        <source>The disk with {path} is full.</source>
        <translation>Der Datenträger mit {path} ist voll.</translation>
    </message>
    <message>
        <source>{path} or its folder is read-only, or not open to you.</source>
        <translation>{path} oder der Ordner dazu ist schreibgeschützt oder für dich gesperrt.</translation>
    </message>
    <message>
        <source>Another program is using {path}.</source>
        <translation>Ein anderes Programm verwendet {path}.</translation>
    </message>
    <message>
        <source>{path} comes from a newer version of Hearts, and is left untouched.</source>
        <translation>{path} stammt von einer neueren Hearts-Version und bleibt unverändert.</translation>
    </message>
    <message>
        <source>That game is missing from the history, or damaged.</source>
        <translation>Diese Partie fehlt im Verlauf oder ist beschädigt.</translation>
    </message>
    <message>
        <source>{path} cannot be used: {cause}</source>
        <translation>{path} kann nicht verwendet werden: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>The history was damaged. %n game(s) were recovered.</source>
        <translation>
            <numerusform>Der Verlauf war beschädigt. %n Partie wurde wiederhergestellt.</numerusform>
            <numerusform>Der Verlauf war beschädigt. %n Partien wurden wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be read.</source>
        <translation>
            <numerusform>%n Partie war nicht mehr lesbar.</numerusform>
            <numerusform>%n Partien waren nicht mehr lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file has been kept as {path}.</source>
        <translation>Die beschädigte Datei wurde als {path} aufbewahrt.</translation>
    </message>
    <message>
        <source>You can play on. Hearts keeps trying to save, and asks before you quit if a game would be lost.</source>
        <translation>Du kannst weiterspielen. Hearts versucht weiter zu speichern und fragt vor dem Beenden nach, falls eine Partie verloren ginge.</translation>
    </message>
    <message>
        <source>The settings cannot be saved in {path}: it is read-only, or the disk is full. You can play on, but your games may not be saved either.</source>
        <translation>Die Einstellungen können nicht in {path} gespeichert werden: Die Datei ist schreibgeschützt oder der Datenträger voll. Du kannst weiterspielen, aber vielleicht werden auch deine Partien nicht gespeichert.</translation>
    </message>
    <message>
        <source>The saved game was damaged. It has been kept as {path}.</source>
        <translation>Die gespeicherte Partie war beschädigt. Sie wurde als {path} aufbewahrt.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Trotzdem beenden</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The second seat, always</source>
        <translation>Immer der zweite Platz</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Kartentisch</translation>
    </message>
    <message>
        <source>The lowest score wins. High cards take tricks, so give those away.</source>
        <translation>Die wenigsten Punkte gewinnen. Hohe Karten machen Stiche, also gib sie ab.</translation>
    </message>
    <message>
        <source>A low card is unlikely to take the trick.</source>
        <translation>Eine kleine Karte macht selten den Stich.</translation>
    </message>
    <message>
        <source>Play a card of the suit that was led. The highest one takes the trick.</source>
        <translation>Spiele eine Karte der ausgespielten Farbe. Die höchste macht den Stich.</translation>
    </message>
    <message>
        <source>You have none of the suit led, so you can throw away a dangerous card.</source>
        <translation>Du hast die ausgespielte Farbe nicht und kannst eine gefährliche Karte abwerfen.</translation>
    </message>
    <message>
        <source>Each heart you take is 1 point, and the queen of spades is 13. Avoid them.</source>
        <translation>Jedes Herz in deinen Stichen zählt 1 Punkt, die Pik-Dame 13. Meide sie.</translation>
    </message>
    <message>
        <source>The queen of spades is still out: a higher spade may catch her.</source>
        <translation>Die Pik-Dame steht noch aus: Ein höheres Pik kann sie fangen.</translation>
    </message>
    <message>
        <source>Whoever takes every heart and the queen shoots the moon, and escapes.</source>
        <translation>Wer alle Herzen und die Dame bekommt, schafft einen Durchmarsch und bleibt straffrei.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>Black Lady</source>
        <translation>Black Lady</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Omnibus</source>
        <translation>Omnibus</translation>
    </message>
    <message>
        <source>Spot Hearts</source>
        <translation>Spot Hearts</translation>
    </message>
    <message>
        <source>Black Maria</source>
        <translation>Black Maria</translation>
    </message>
    <message>
        <source>Hooligan</source>
        <translation>Hooligan</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Partnerspiel</translation>
    </message>
    <message>
        <source>Pass left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Pass right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Pass across</source>
        <translation>Nach gegenüber</translation>
    </message>
    <message>
        <source>No pass</source>
        <translation>Kein Schieben</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Fortgeschritten</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Plays any legal card.</source>
        <translation>Spielt irgendeine erlaubte Karte.</translation>
    </message>
    <message>
        <source>Knows the rules, counts nothing and forgives mistakes.</source>
        <translation>Kennt die Regeln, zählt nicht mit und verzeiht Fehler.</translation>
    </message>
    <message>
        <source>Counts cards, flushes the queen and stops a moon.</source>
        <translation>Zählt mit, jagt die Dame und verhindert Durchmärsche.</translation>
    </message>
    <message>
        <source>Self-taught and sharp. Shoots the moon if you let it.</source>
        <translation>Autodidakt und gewieft. Marschiert durch, wenn du ihn lässt.</translation>
    </message>
    <message>
        <source>Thinks ahead, watches the totals and plays to win the game.</source>
        <translation>Denkt voraus, achtet auf den Stand und spielt auf Sieg.</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>Reviewed round {number}, {date}: {value}</source>
        <translation>Analysierte Runde {number}, {date}: {value}</translation>
    </message>
    <message>
        <source>Game {number}, {date}: {value}</source>
        <translation>Partie {number}, {date}: {value}</translation>
    </message>
    <message>
        <source>No such game has been finished yet.</source>
        <translation>Eine solche Partie wurde noch nicht beendet.</translation>
    </message>
    <message>
        <source>{player}: {card}, winning</source>
        <translation>{player}: {card}, liegt vorn</translation>
    </message>
    <message>
        <source>{player}: {card}</source>
        <translation>{player}: {card}</translation>
    </message>
    <message>
        <source>Expert and Master cannot play, so Intermediate takes their seats.</source>
        <translation>Experte und Meister können nicht spielen, daher übernimmt die Stufe „Fortgeschritten“ ihre Plätze.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong. The details are in {path}.</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten. Einzelheiten stehen in {path}.</translation>
    </message>
    <message>
        <source>Your time: {seconds} s</source>
        <translation>Deine Zeit: {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Waiting: {seconds} s</source>
        <translation>Warten: {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Close the table, and send your guests away?</source>
        <translation>Den Tisch schließen und deine Gäste wegschicken?</translation>
    </message>
    <message>
        <source>C&amp;lose Table</source>
        <translation>&amp;Tisch schließen</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <translation>Warte, bis der Gastgeber die Partie startet.</translation>
    </message>
    <message>
        <source>Give them the code, or copy a link to send.</source>
        <translation>Gib ihnen den Code oder kopiere einen Link zum Verschicken.</translation>
    </message>
    <message>
        <source>{address} (VPN)</source>
        <translation>{address} (VPN)</translation>
    </message>
    <message>
        <source>This computer does not seem to be on a network.</source>
        <translation>Dieser Computer scheint in keinem Netzwerk zu sein.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Hearts Help</source>
        <translation>Hearts-Hilfe</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Hilfetext</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>Tisch eröffnen</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Dein Name:</translation>
    </message>
    <message>
        <source>P&amp;ort:</source>
        <translation>&amp;Port:</translation>
    </message>
    <message>
        <source>Change it only if another program uses this port.</source>
        <translation>Nur ändern, wenn ein anderes Programm diesen Port belegt.</translation>
    </message>
    <message>
        <source>Unfinished game</source>
        <translation>Unbeendete Partie</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Neuer Tisch</translation>
    </message>
    <message>
        <source>Your firewall may now ask whether Hearts may accept connections. Allow it on private networks, or your friends cannot reach you.</source>
        <translation>Deine Firewall fragt jetzt vielleicht, ob Hearts Verbindungen annehmen darf. Erlaube es für private Netzwerke, sonst erreichen dich deine Freunde nicht.</translation>
    </message>
    <message>
        <source>Windows counts even a home network as public at first. If you trust yours, mark it as private in Windows’ settings, under “Network and internet”.</source>
        <translation>Windows stuft anfangs auch ein Heimnetzwerk als öffentlich ein. Wenn du deinem vertraust, markiere es in den Windows-Einstellungen unter „Netzwerk und Internet“ als privat.</translation>
    </message>
</context>
<context>
    <name>HostQuestion</name>
    <message>
        <source>Let Them &amp;In</source>
        <translation>Herein&amp;lassen</translation>
    </message>
    <message>
        <source>Say &amp;No</source>
        <translation>&amp;Ablehnen</translation>
    </message>
</context>
<context>
    <name>InvitationDialog</name>
    <message>
        <source>Join a Table</source>
        <translation>Einem Tisch beitreten</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>Pass&amp;wort:</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>Freunde einladen</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Table</source>
        <translation>Einem Tisch beitreten</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Dein Name:</translation>
    </message>
    <message>
        <source>&amp;Tables on your network:</source>
        <translation>&amp;Tische in deinem Netzwerk:</translation>
    </message>
    <message>
        <source>Tables on your network</source>
        <translation>Tische in deinem Netzwerk</translation>
    </message>
    <message>
        <source>No table so far. If a friend is hosting, their firewall, a guest Wi-Fi or a VPN may hide it: type the address from their waiting room.</source>
        <translation>Noch kein Tisch. Hat jemand einen eröffnet, verbirgt ihn vielleicht eine Firewall, ein Gast-WLAN oder ein VPN: Gib die Adresse aus dem Warteraum ein.</translation>
    </message>
    <message>
        <source>Or an &amp;address:</source>
        <translation>Oder &amp;eine Adresse:</translation>
    </message>
    <message>
        <source>Name, number or link</source>
        <translation>Name, IP-Adresse oder Link</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Befehle und ihre Tasten</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>Zweite Taste</translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation>&amp;Taste:</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>Die Taste entfernen</translation>
    </message>
    <message>
        <source>&amp;Second key:</source>
        <translation>&amp;Zweite Taste:</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>E&amp;ntfernen</translation>
    </message>
    <message>
        <source>Remove the second key</source>
        <translation>Die zweite Taste entfernen</translation>
    </message>
    <message>
        <source>Choose a command, go to a field and press its new key. A key without Ctrl or Alt, other than an F key, acts only on the table.</source>
        <translation>Wähle einen Befehl, geh in ein Feld und drücke die neue Taste. Ohne Strg oder Alt wirken Tasten nur am Tisch, F-Tasten ausgenommen.</translation>
    </message>
</context>
<context>
    <name>LastTrickPanel</name>
    <message>
        <source>Last Trick</source>
        <translation>Letzter Stich</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
</context>
<context>
    <name>LearnWindow</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Start the &amp;Lesson</source>
        <translation>&amp;Lektion beginnen</translation>
    </message>
</context>
<context>
    <name>LinkAndQrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation>QR-Code des Links</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>Choose the address in the link</source>
        <translation>Die Adresse im Link wählen</translation>
    </message>
    <message>
        <source>&amp;Enlarge</source>
        <translation>Ver&amp;größern</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Hearts</source>
        <translation>Hearts</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>Read &amp;Out</source>
        <translation>&amp;Vorlesen</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neue Partie</translation>
    </message>
    <message>
        <source>&amp;Replay Game</source>
        <translation>Partie &amp;wiederholen</translation>
    </message>
    <message>
        <source>Play &amp;Deal Number…</source>
        <translation>&amp;Verteilung nach Nummer&#xa0;…</translation>
    </message>
    <message>
        <source>Deal of the Da&amp;y</source>
        <translation>Verteilung des &amp;Tages</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>Tisch e&amp;röffnen&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>Be&amp;itreten&#xa0;…</translation>
    </message>
    <message>
        <source>Play On&amp;line…</source>
        <translation>&amp;Online spielen&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter&#xa0;…</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>&amp;Statistik&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Why Not This Card?</source>
        <translation>Warum &amp;nicht diese Karte?</translation>
    </message>
    <message>
        <source>&amp;Tutor</source>
        <translation>T&amp;utor</translation>
    </message>
    <message>
        <source>&amp;Last Trick</source>
        <translation>&amp;Letzter Stich</translation>
    </message>
    <message>
        <source>&amp;Finish the Round</source>
        <translation>Runde &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Score Sheet</source>
        <translation>&amp;Punktetabelle</translation>
    </message>
    <message>
        <source>Re&amp;view…</source>
        <translation>&amp;Analyse&#xa0;…</translation>
    </message>
    <message>
        <source>The &amp;Trick</source>
        <translation>&amp;Stich</translation>
    </message>
    <message>
        <source>Read Out the Trick</source>
        <translation>Stich vorlesen</translation>
    </message>
    <message>
        <source>Your &amp;Hand</source>
        <translation>Deine &amp;Hand</translation>
    </message>
    <message>
        <source>Read Out Your Hand</source>
        <translation>Deine Hand vorlesen</translation>
    </message>
    <message>
        <source>The &amp;Scores</source>
        <translation>&amp;Punktestand</translation>
    </message>
    <message>
        <source>Read Out the Scores</source>
        <translation>Punktestand vorlesen</translation>
    </message>
    <message>
        <source>&amp;Appearance…</source>
        <translation>&amp;Darstellung&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>&amp;Toolbar</source>
        <translation>&amp;Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;Cards Still Out</source>
        <translation>&amp;Ausstehende Karten</translation>
    </message>
    <message>
        <source>Game &amp;Log</source>
        <translation>Spiel&amp;protokoll</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Lessons and Puzzles…</source>
        <translation>&amp;Lektionen und Aufgaben…</translation>
    </message>
    <message>
        <source>&amp;Today’s Puzzle</source>
        <translation>&amp;Tagesaufgabe</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielregeln</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Hearts</source>
        <translation>Über &amp;Hearts</translation>
    </message>
</context>
<context>
    <name>OnlineDialog</name>
    <message>
        <source>Play Online</source>
        <translation>Online spielen</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Dein Name:</translation>
    </message>
    <message>
        <source>&amp;Server:</source>
        <translation>&amp;Server:</translation>
    </message>
    <message>
        <source>Hearts has no public server. Enter one that you were told of, or run your own with hearts-server.</source>
        <translation>Hearts hat keinen öffentlichen Server. Gib einen ein, den du kennst, oder betreibe mit hearts-server deinen eigenen.</translation>
    </message>
    <message>
        <source>&amp;Quick Match</source>
        <translation>Schne&amp;lle Partie</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>St&amp;ufe:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>Play with strangers, on the clock. If few are waiting, the search widens, and you can start with bots.</source>
        <translation>Spiele mit Fremden, mit Zeitlimit. Warten nur wenige, wird die Suche erweitert, und du kannst mit Bots beginnen.</translation>
    </message>
    <message>
        <source>New Pri&amp;vate Table</source>
        <translation>Neuer pri&amp;vater Tisch</translation>
    </message>
    <message>
        <source>Join by Co&amp;de</source>
        <translation>&amp;Mit Code beitreten</translation>
    </message>
    <message>
        <source>C&amp;ode:</source>
        <translation>&amp;Code:</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>Code oder Link</translation>
    </message>
    <message>
        <source>Whoever opened the table sees its code in their waiting room.</source>
        <translation>Wer den Tisch eröffnet hat, sieht den Code in seinem Warteraum.</translation>
    </message>
    <message>
        <source>&amp;Unfinished</source>
        <translation>Unb&amp;eendet</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Unbeendete Partien</translation>
    </message>
    <message>
        <source>After the last visit, a server usually keeps a game for 30 days, and a waiting room for one.</source>
        <translation>Nach dem letzten Besuch bewahrt ein Server eine Partie meist 30 Tage auf, einen Warteraum einen Tag.</translation>
    </message>
</context>
<context>
    <name>OutsideAddressDialog</name>
    <message>
        <source>Outside Address</source>
        <translation>Externe Adresse</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Tempo:</translation>
    </message>
    <message>
        <source>Order of the &amp;hand:</source>
        <translation>Sortierung der &amp;Hand:</translation>
    </message>
    <message>
        <source>Select a card first, then con&amp;firm it</source>
        <translation>&amp;Karte erst auswählen, dann bestätigen</translation>
    </message>
    <message>
        <source>&amp;Wait for a key after each trick</source>
        <translation>Nach jedem Stich auf &amp;eine Taste warten</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Bewegung reduzieren</translation>
    </message>
    <message>
        <source>Show &amp;tips for newcomers</source>
        <translation>Hin&amp;weise für Neulinge anzeigen</translation>
    </message>
    <message>
        <source>Analyse my games in the &amp;background</source>
        <translation>Meine Partien im Hinter&amp;grund analysieren</translation>
    </message>
    <message>
        <source>&amp;Play sounds</source>
        <translation>Tö&amp;ne abspielen</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Lautstärke:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>A new language applies at the next start. German, French and Spanish are model-translated.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Deutsch, Französisch und Spanisch wurden von einem Sprachmodell übersetzt.</translation>
    </message>
</context>
<context>
    <name>PlayersAndChat</name>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Move this player up one seat</source>
        <translation>Diese Person einen Platz nach oben setzen</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Move this player down one seat</source>
        <translation>Diese Person einen Platz nach unten setzen</translation>
    </message>
    <message>
        <source>Hide or show what this player says</source>
        <translation>Nachrichten dieser Person aus- oder einblenden</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Let a bot play for this player until they are back</source>
        <translation>Einen Bot für diese Person spielen lassen, bis sie zurück ist</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Send this player away from the table</source>
        <translation>Diese Person vom Tisch schicken</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Write a message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Sagen</translation>
    </message>
    <message>
        <source>Set phrases, which everybody reads in their own language</source>
        <translation>Feste Sätze, die alle in ihrer eigenen Sprache lesen</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>&amp;Your name:</source>
        <translation>&amp;Dein Name:</translation>
    </message>
    <message>
        <source>Your face</source>
        <translation>Dein Gesicht</translation>
    </message>
    <message>
        <source>On your &amp;left:</source>
        <translation>&amp;Links:</translation>
    </message>
    <message>
        <source>Name of the player on your left</source>
        <translation>Name des Spielers links von dir</translation>
    </message>
    <message>
        <source>Face of the player on your left</source>
        <translation>Gesicht des Spielers links von dir</translation>
    </message>
    <message>
        <source>Level of the player on your left</source>
        <translation>Stufe des Spielers links von dir</translation>
    </message>
    <message>
        <source>&amp;Across:</source>
        <translation>&amp;Gegenüber:</translation>
    </message>
    <message>
        <source>Name of the player across</source>
        <translation>Name des Spielers gegenüber</translation>
    </message>
    <message>
        <source>Face of the player across</source>
        <translation>Gesicht des Spielers gegenüber</translation>
    </message>
    <message>
        <source>Level of the player across</source>
        <translation>Stufe des Spielers gegenüber</translation>
    </message>
    <message>
        <source>On your &amp;right:</source>
        <translation>&amp;Rechts:</translation>
    </message>
    <message>
        <source>Name of the player on your right</source>
        <translation>Name des Spielers rechts von dir</translation>
    </message>
    <message>
        <source>Face of the player on your right</source>
        <translation>Gesicht des Spielers rechts von dir</translation>
    </message>
    <message>
        <source>Level of the player on your right</source>
        <translation>Stufe des Spielers rechts von dir</translation>
    </message>
</context>
<context>
    <name>PuzzlesSection</name>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>Auf Anhieb</translation>
    </message>
    <message>
        <source>D&amp;ifficulty:</source>
        <translation>S&amp;chwierigkeit:</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>Ü&amp;ben</translation>
    </message>
</context>
<context>
    <name>ReportWindow</name>
    <message>
        <source>Game Report</source>
        <translation>Partiebericht</translation>
    </message>
    <message>
        <source>Rounds analysed</source>
        <translation>Analysierte Runden</translation>
    </message>
    <message>
        <source>Your &amp;chance of winning through the game</source>
        <translation>Deine Sie&amp;gchance im Lauf der Partie</translation>
    </message>
    <message>
        <source>Your chance of winning</source>
        <translation>Deine Siegchance</translation>
    </message>
    <message>
        <source>The decisions that mattered</source>
        <translation>Die Entscheidungen, auf die es ankam</translation>
    </message>
    <message>
        <source>You made no clear mistake.</source>
        <translation>Du hast keinen klaren Fehler gemacht.</translation>
    </message>
    <message>
        <source>Your best play</source>
        <translation>Dein bester Zug</translation>
    </message>
    <message>
        <source>Luck and skill, in points</source>
        <translation>Glück und Können, in Punkten</translation>
    </message>
    <message>
        <source>&amp;Review All Rounds…</source>
        <translation>Alle &amp;Runden ansehen&#xa0;…</translation>
    </message>
</context>
<context>
    <name>RetryBar</name>
    <message>
        <source>&amp;Try These Again</source>
        <translation>Fehler &amp;noch einmal spielen</translation>
    </message>
</context>
<context>
    <name>ReviewWindow</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>What each choice was worth</source>
        <translation>Was jede Wahl wert war</translation>
    </message>
    <message>
        <source>Show &amp;figures</source>
        <translation>&amp;Zahlen zeigen</translation>
    </message>
    <message>
        <source>Points &amp;expected after each decision:</source>
        <translation>Erwartete &amp;Punkte je Entscheidung:</translation>
    </message>
    <message>
        <source>Points expected after each decision</source>
        <translation>Erwartete Punkte nach jeder Entscheidung</translation>
    </message>
    <message>
        <source>What st&amp;ood out:</source>
        <translation>&amp;Was auffiel:</translation>
    </message>
    <message>
        <source>What stood out</source>
        <translation>Was auffiel</translation>
    </message>
    <message>
        <source>Previous decision</source>
        <translation>Vorige Entscheidung</translation>
    </message>
    <message>
        <source>Your previous decision (Page Up or Shift+Left)</source>
        <translation>Deine vorige Entscheidung (Bild auf oder Umschalt+Links)</translation>
    </message>
    <message>
        <source>« Decision</source>
        <translation>« Zug</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>One card back (Left)</source>
        <translation>Eine Karte zurück (Links)</translation>
    </message>
    <message>
        <source>Place in the round</source>
        <translation>Stelle in der Runde</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>One card on (Right)</source>
        <translation>Eine Karte vor (Rechts)</translation>
    </message>
    <message>
        <source>Next decision</source>
        <translation>Nächste Entscheidung</translation>
    </message>
    <message>
        <source>Your next decision (Page Down or Shift+Right)</source>
        <translation>Deine nächste Entscheidung (Bild ab oder Umschalt+Rechts)</translation>
    </message>
    <message>
        <source>Decision »</source>
        <translation>Zug »</translation>
    </message>
    <message>
        <source>&amp;Play On from Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>Start a game of its own from this position</source>
        <translation>Von dieser Stellung aus eine eigene Partie beginnen</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>Cards to &amp;pass:</source>
        <translation>&amp;Zu schiebende Karten:</translation>
    </message>
    <message>
        <source>Rounds in the pass c&amp;ycle:</source>
        <translation>R&amp;unden je Schiebefolge:</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Weitere Regeln</translation>
    </message>
    <message>
        <source>Keeps these rules in the list, under a name of your own.</source>
        <translation>Behält diese Regeln unter einem eigenen Namen in der Liste.</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>N&amp;ame&#xa0;…</translation>
    </message>
    <message>
        <source>Takes these rules out of the list.</source>
        <translation>Nimmt diese Regeln aus der Liste.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>L&amp;öschen</translation>
    </message>
    <message>
        <source>Target sc&amp;ore:</source>
        <translation>Punkte&amp;limit:</translation>
    </message>
    <message>
        <source>&amp;Jack of diamonds counts -10</source>
        <translation>Kar&amp;o-Bube zählt -10</translation>
    </message>
    <message>
        <source>Passin&amp;g</source>
        <translation>Schiebe&amp;n</translation>
    </message>
    <message>
        <source>&amp;Tricks</source>
        <translation>&amp;Stiche</translation>
    </message>
    <message>
        <source>&amp;First lead:</source>
        <translation>Ers&amp;tes Ausspiel:</translation>
    </message>
    <message>
        <source>Penalty cards &amp;may fall on the first trick</source>
        <translation>Stra&amp;fkarten im ersten Stich erlaubt</translation>
    </message>
    <message>
        <source>&amp;Hearts may not be led until broken</source>
        <translation>Herz erst ausspielen, wenn es gebro&amp;chen ist</translation>
    </message>
    <message>
        <source>The &amp;queen of spades breaks hearts too</source>
        <translation>Auch die Pik-Dame bricht &amp;Herz</translation>
    </message>
    <message>
        <source>With only hearts and the queen, she must be &amp;led</source>
        <translation>Bleiben nur Herz und die Dame, &amp;muss sie eröffnen</translation>
    </message>
    <message>
        <source>If not, a player who holds only penalty cards may lead a heart before hearts are broken.</source>
        <translation>Sonst darf Herz ausspielen, wer nur Strafkarten hat, auch wenn Herz noch nicht gebrochen ist.</translation>
    </message>
    <message>
        <source>&amp;Scoring</source>
        <translation>&amp;Wertung</translation>
    </message>
    <message>
        <source>A &amp;moon:</source>
        <translation>&amp;Durchmarsch:</translation>
    </message>
    <message>
        <source>S&amp;core for no trick:</source>
        <translation>&amp;Punkte ohne Stich:</translation>
    </message>
    <message>
        <source>G&amp;ame ends:</source>
        <translation>S&amp;pielende:</translation>
    </message>
    <message>
        <source>&amp;All 13 tricks count:</source>
        <translation>Alle 13 St&amp;iche zählen:</translation>
    </message>
    <message>
        <source>Points for taking all 13 tricks</source>
        <translation>Punkte für alle 13 Stiche</translation>
    </message>
    <message>
        <source>Twice the moon</source>
        <translation>Doppelter Durchmarsch</translation>
    </message>
    <message>
        <source>Partners s&amp;it opposite and share a score</source>
        <translation>Partner sitzen &amp;gegenüber und teilen die Punkte</translation>
    </message>
    <message>
        <source>Card &amp;values</source>
        <translation>&amp;Kartenwerte</translation>
    </message>
    <message>
        <source>Points for each card</source>
        <translation>Punkte je Karte</translation>
    </message>
    <message>
        <source>Po&amp;ints for the selected cards:</source>
        <translation>Punkte der &amp;markierten Karten:</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>&amp;Ende</translation>
    </message>
    <message>
        <source>Tie for &amp;lowest:</source>
        <translation>&amp;Bei Gleichstand:</translation>
    </message>
    <message>
        <source>Rounds at &amp;most:</source>
        <translation>Runden &amp;höchstens:</translation>
    </message>
    <message>
        <source>A total exactly on the target is &amp;halved</source>
        <translation>E&amp;in Stand genau auf dem Limit wird halbiert</translation>
    </message>
</context>
<context>
    <name>ScorePanel</name>
    <message>
        <source>Score sheet</source>
        <translation>Punktetabelle</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>Anal&amp;yse&#xa0;…</translation>
    </message>
    <message>
        <source>Game Rep&amp;ort…</source>
        <translation>&amp;Bericht&#xa0;…</translation>
    </message>
    <message>
        <source>The decisions that mattered, and what was luck</source>
        <translation>Die Entscheidungen, auf die es ankam, und was Glück war</translation>
    </message>
</context>
<context>
    <name>SearchDialog</name>
    <message>
        <source>Quick Match</source>
        <translation>Schnelle Partie</translation>
    </message>
    <message>
        <source>Looking for players…</source>
        <translation>Mitspieler werden gesucht&#xa0;…</translation>
    </message>
    <message>
        <source>Players waiting</source>
        <translation>Wartende Spieler</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>StandingPage</name>
    <message>
        <source>Your &amp;level, game by game</source>
        <translation>Deine Stufe, &amp;Partie für Partie</translation>
    </message>
    <message>
        <source>Your level, game by game</source>
        <translation>Deine Stufe, Partie für Partie</translation>
    </message>
    <message>
        <source>Points lost a round</source>
        <translation>Verlorene Punkte je Runde</translation>
    </message>
    <message>
        <source>Choose The&amp;m</source>
        <translation>Überneh&amp;men</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>&amp;Opponents:</source>
        <translation>&amp;Gegner:</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Alle Gegner</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>Aids are hints, undo, the tutor, the panel of cards still out, and playing a deal again. A game that you played only partly here counts with them.</source>
        <translation>Hilfen sind Tipps, Rückgängig, der Tutor, die Anzeige der ausstehenden Karten und das Wiederholen einer Verteilung. Dazu zählt auch eine Partie, die du nur teilweise hier gespielt hast.</translation>
    </message>
    <message>
        <source>Where Do &amp;I Stand?</source>
        <translation>&amp;Wo stehe ich?</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Fortschritt</translation>
    </message>
    <message>
        <source>&amp;Show:</source>
        <translation>A&amp;nzeigen:</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>Punkte pro Runde</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>&amp;Partien:</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Ohne Hilfen</translation>
    </message>
    <message>
        <source>With aids</source>
        <translation>Mit Hilfen</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>For&amp;tsetzen</translation>
    </message>
    <message>
        <source>Revie&amp;w…</source>
        <translation>Analys&amp;e&#xa0;…</translation>
    </message>
    <message>
        <source>G&amp;ame Report…</source>
        <translation>Ber&amp;icht&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Als &amp;CSV exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Rese&amp;t…</source>
        <translation>&amp;Zurücksetzen&#xa0;…</translation>
    </message>
</context>
<context>
    <name>TableDock</name>
    <message>
        <source>Players and Chat</source>
        <translation>Spieler und Chat</translation>
    </message>
    <message>
        <source>&amp;Write a Message</source>
        <translation>&amp;Nachricht schreiben</translation>
    </message>
    <message>
        <source>Invite &amp;Friends…</source>
        <translation>&amp;Freunde einladen …</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>&amp;Back to the Waiting Room</source>
        <translation>Zurück in den &amp;Warteraum</translation>
    </message>
    <message>
        <source>&amp;Leave Table</source>
        <translation>Tisch &amp;verlassen</translation>
    </message>
</context>
<context>
    <name>TableRulesDialog</name>
    <message>
        <source>Rules of the Table</source>
        <translation>Regeln des Tisches</translation>
    </message>
</context>
<context>
    <name>TableSetup</name>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>Chan&amp;ge…</source>
        <translation>Ä&amp;ndern&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>Pass&amp;wort:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Allow h&amp;ints</source>
        <translation>&amp;Tipps erlauben</translation>
    </message>
    <message>
        <source>&amp;Time the turns</source>
        <translation>&amp;Bedenkzeit begrenzen</translation>
    </message>
</context>
<context>
    <name>TableSetupDialog</name>
    <message>
        <source>Rules of the Table</source>
        <translation>Regeln des Tisches</translation>
    </message>
</context>
<context>
    <name>TeacherStrip</name>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>WaitingRoom</name>
    <message>
        <source>Waiting Room</source>
        <translation>Warteraum</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Freunde einladen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&amp;Bots in free seats:</source>
        <translation>&amp;Bots auf freien Plätzen:</translation>
    </message>
</context>
<context>
    <name>WelcomePanel</name>
    <message>
        <source>Welcome to Hearts</source>
        <translation>Willkommen bei Hearts</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Dein Name:</translation>
    </message>
    <message>
        <source>&amp;Opponents:</source>
        <translation>&amp;Gegner:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Regeln:</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&amp;Black Lady: West leads, always pass</source>
        <translation>&amp;Black Lady: West spielt aus, immer schieben</translation>
    </message>
    <message>
        <source>&amp;Classic, as in Windows XP and 7:
2♣ leads, no pass every fourth round</source>
        <translation>&amp;Klassisch, wie in Windows XP und 7:
2♣ eröffnet, jede vierte Runde ohne Schieben</translation>
    </message>
    <message>
        <source>I Am New: &amp;Teach Me</source>
        <translation>Ich bin neu: &amp;Zeig es mir</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>Spi&amp;elen</translation>
    </message>
</context>
</TS>
