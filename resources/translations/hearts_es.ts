<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These texts are model-translated. Corrections by native speakers are welcome. -->
<TS version="2.1" language="es">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Hearts</source>
        <translation>Acerca de Hearts</translation>
    </message>
    <message>
        <source>The icon of Hearts</source>
        <translation>El icono de Hearts</translation>
    </message>
    <message>
        <source>The card game, against three computer players. Free software under the MIT licence.</source>
        <translation>El juego de corazones, contra tres jugadores virtuales. Software libre con licencia MIT.</translation>
    </message>
    <message>
        <source>&amp;Licences of Hearts and of what it is built with:</source>
        <translation>&amp;Licencias de Hearts y de sus componentes:</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Componente</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Texto de la licencia</translation>
    </message>
</context>
<context>
    <name>AidsPage</name>
    <message>
        <source>Aids</source>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>Conveniences</source>
        <translation>Comodidades</translation>
    </message>
    <message>
        <source>Allow a look at the &amp;last trick</source>
        <translation>Permitir ver la última &amp;baza</translation>
    </message>
    <message>
        <source>Show p&amp;oints before the round ends</source>
        <translation>Mostrar los pu&amp;ntos antes de acabar la ronda</translation>
    </message>
    <message>
        <source>&amp;Play a forced card automatically</source>
        <translation>&amp;Jugar automáticamente una carta obligada</translation>
    </message>
    <message>
        <source>&amp;Finish a settled round without asking</source>
        <translation>&amp;Terminar sin preguntar una ronda ya decidida</translation>
    </message>
    <message>
        <source>Help with your play</source>
        <translation>Ayudas para jugar</translation>
    </message>
    <message>
        <source>Allow &amp;undo and redo</source>
        <translation>Permitir &amp;deshacer y rehacer</translation>
    </message>
    <message>
        <source>Allow &amp;hints</source>
        <translation>&amp;Permitir pistas</translation>
    </message>
    <message>
        <source>Let the tuto&amp;r stop me after a costly card</source>
        <translation>Que el t&amp;utor me detenga tras una carta costosa</translation>
    </message>
    <message>
        <source>&amp;Show the cards still out</source>
        <translation>&amp;Mostrar las cartas por salir</translation>
    </message>
    <message>
        <source>A game in which you use one of these is counted apart in the statistics. Allowing undo or hints does not count until you use them.</source>
        <translation>Una partida en la que uses una de estas ayudas se cuenta aparte en las estadísticas. Deshacer y las pistas solo cuentan si los usas.</translation>
    </message>
</context>
<context>
    <name>AppearanceDialog</name>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Preview of the cards and the table</source>
        <translation>Vista previa de las cartas y el tapete</translation>
    </message>
    <message>
        <source>&amp;Deck:</source>
        <translation>&amp;Baraja:</translation>
    </message>
    <message>
        <source>Deck from &amp;File…</source>
        <translation>D&amp;esde archivo…</translation>
    </message>
    <message>
        <source>An SVG deck of the KDE or GNOME card games</source>
        <translation>Una baraja SVG de los juegos de cartas de KDE o GNOME</translation>
    </message>
    <message>
        <source>A colour for each &amp;suit</source>
        <translation>&amp;Un color para cada palo</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Dorso:</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Tapete:</translation>
    </message>
    <message>
        <source>Own &amp;Picture…</source>
        <translation>&amp;Imagen propia…</translation>
    </message>
</context>
<context>
    <name>CardsOut</name>
    <message>
        <source>Cards Still Out</source>
        <translation>Cartas por salir</translation>
    </message>
    <message>
        <source>Cards still out</source>
        <translation>Cartas por salir</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Open the review at this decision</source>
        <translation>Abrir el repaso en esta decisión</translation>
    </message>
</context>
<context>
    <name>DealDialog</name>
    <message>
        <source>Play Deal Number</source>
        <translation>Jugar un reparto por número</translation>
    </message>
    <message>
        <source>A deal number fixes the cards of every round. Friends who play the same number get the same cards.</source>
        <translation>El número de reparto fija las cartas de todas las rondas. Quienes jueguen el mismo número reciben las mismas cartas.</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Número de reparto:</translation>
    </message>
</context>
<context>
    <name>GameLog</name>
    <message>
        <source>Game Log</source>
        <translation>Registro de la partida</translation>
    </message>
    <message>
        <source>Game log</source>
        <translation>Registro de la partida</translation>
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
        <translation>{name} se usa con esta licencia: {licence}. Su texto completo no se instaló y puede leerse en https://spdx.org/licenses.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Sonido activado.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Sonido desactivado.</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>The other side has an older version of Hearts, which cannot do that.</source>
        <translation>El otro equipo tiene una versión más antigua de Hearts, que no puede hacer eso.</translation>
    </message>
    <message>
        <source>Hints and the tutor need Master, which cannot play.</source>
        <translation>Las pistas y el tutor necesitan al Maestro, que no puede jugar.</translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} your partner took the {card}: %n point(s).</source>
        <translation>
            <numerusform>En la baza {number} tu pareja se llevó una carta cara ({card}): %n punto.</numerusform>
            <numerusform>En la baza {number} tu pareja se llevó una carta cara ({card}): %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You made no clear mistake.</source>
        <translation>No cometiste ningún error claro.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) put the game at risk.</source>
        <translation>
            <numerusform>%n error puso en riesgo la partida.</numerusform>
            <numerusform>%n errores pusieron en riesgo la partida.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} your own {card} took %n point(s).</source>
        <translation>
            <numerusform>En la baza {number} tu {card} se llevó %n punto.</numerusform>
            <numerusform>En la baza {number} tu {card} se llevó %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} you took %n point(s), with the {card} from {name}.</source>
        <translation>
            <numerusform>En la baza {number} te llevaste %n punto: {name} jugó su {card}.</numerusform>
            <numerusform>En la baza {number} te llevaste %n puntos: {name} jugó su {card}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) cost you {points}.</source>
        <translation>
            <numerusform>%n error te costó {points}.</numerusform>
            <numerusform>%n errores te costaron {points}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival}, your chance of shooting the moon falls {fall}.</source>
        <translation>{rival}, tus posibilidades de pleno bajan {fall}.</translation>
    </message>
    <message>
        <source>{rival}, your side’s chance of a moon falls {fall}.</source>
        <translation>{rival}, las posibilidades de pleno de tu equipo bajan {fall}.</translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} you took %n point(s).</source>
        <translation>
            <numerusform>En la baza {number} te llevaste %n punto.</numerusform>
            <numerusform>En la baza {number} te llevaste %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A poor deal cost you {points}.</source>
        <translation>Un mal reparto te costó {points}.</translation>
    </message>
    <message>
        <source>The cards passed to you cost {points}.</source>
        <translation>Las cartas que te pasaron te costaron {points}.</translation>
    </message>
    <message>
        <source>The way the others’ cards fell cost you {points}.</source>
        <translation>Cómo cayeron las cartas de los demás te costó {points}.</translation>
    </message>
    <message>
        <source>Too early to tell your level</source>
        <translation>Aún es pronto para saber tu nivel</translation>
    </message>
    <message>
        <source>Your level: {level}</source>
        <translation>Tu nivel: {level}</translation>
    </message>
    <message>
        <source>Your level: probably {level}</source>
        <translation>Tu nivel: probablemente {level}</translation>
    </message>
    <message>
        <source>Pass the high cards that too few low ones guard, keep your low spades, and try to empty a short suit.</source>
        <translation>Pasa las cartas altas que tengan pocas bajas de escolta, quédate las picas bajas e intenta vaciar un palo corto.</translation>
    </message>
    <message>
        <source>Until the queen has fallen, ask at each trick whether she could land on you. If you hold her, shed her at the first safe chance.</source>
        <translation>Hasta que caiga la reina, pregúntate en cada baza si puede tocarte. Si la tienes, suéltala en la primera ocasión segura.</translation>
    </message>
    <message>
        <source>When one player has taken every point so far, take a point yourself while you can, and keep a high heart for it.</source>
        <translation>Si alguien se ha llevado todos los puntos, llévate uno mientras puedas, y guarda para ello un corazón alto.</translation>
    </message>
    <message>
        <source>Before you try for the moon, count the tricks that you could lose. With none left, go for it; with a low heart, think twice.</source>
        <translation>Antes de intentar un pleno, cuenta las bazas que podrías perder. Si no queda ninguna, adelante; con un corazón bajo, piénsalo dos veces.</translation>
    </message>
    <message>
        <source>Play your high cards while the tricks are clean, and keep a low one with which to lose the lead later.</source>
        <translation>Juega tus cartas altas mientras las bazas no tengan puntos, y guarda una baja para ceder la mano más tarde.</translation>
    </message>
    <message>
        <source>Near the end, look at the totals first: end the game only if you lead, and otherwise give your points to the leader.</source>
        <translation>Cerca del final, mira primero los totales: acaba la partida solo si vas en cabeza y, si no, da tus puntos a quien vaya.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n recent round(s), your decisions cost {points} points a round; the true figure is likely between {least} and {most}.</source>
        <translation>
            <numerusform>En %n ronda reciente, tus decisiones costaron {points} puntos por ronda; la cifra real estará entre {least} y {most}.</numerusform>
            <numerusform>En %n rondas recientes, tus decisiones costaron {points} puntos por ronda; la cifra real estará entre {least} y {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That could be any level from {lowest} to {highest}.</source>
        <translation>Podría ser cualquier nivel de {lowest} a {highest}.</translation>
    </message>
    <message>
        <source>{date}: {level}, {points} a round</source>
        <translation>{date}: {level}, {points} por ronda</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>La reina</translation>
    </message>
    <message>
        <source>Stopping moons</source>
        <translation>Evitar plenos</translation>
    </message>
    <message>
        <source>Shooting the moon</source>
        <translation>Hacer plenos</translation>
    </message>
    <message>
        <source>Getting off lead</source>
        <translation>Ceder la mano</translation>
    </message>
    <message>
        <source>The game’s end</source>
        <translation>El final de partida</translation>
    </message>
    <message>
        <source>Other play</source>
        <translation>Otras jugadas</translation>
    </message>
    <message>
        <source>No weakness stands out</source>
        <translation>No destaca ningún punto débil</translation>
    </message>
    <message>
        <source>Your losses do not gather in any one theme.</source>
        <translation>Tus pérdidas no se concentran en ningún tema.</translation>
    </message>
    <message>
        <source>What to work on: {theme}</source>
        <translation>Qué mejorar: {theme}</translation>
    </message>
    <message>
        <source>The host has said no.</source>
        <translation>El anfitrión ha dicho que no.</translation>
    </message>
    <message>
        <source>The host has not answered. You can ask again.</source>
        <translation>El anfitrión no ha respondido. Puedes volver a preguntar.</translation>
    </message>
    <message numerus="yes">
        <source>The host cannot be asked again so soon. Try again in %n minute(s).</source>
        <translation>
            <numerusform>No se puede volver a preguntar al anfitrión tan pronto. Inténtalo en %n minuto.</numerusform>
            <numerusform>No se puede volver a preguntar al anfitrión tan pronto. Inténtalo en %n minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>This table has no room for another watcher.</source>
        <translation>En esta mesa no caben más espectadores.</translation>
    </message>
    <message>
        <source>The host has an older version of Hearts, which takes no watchers or latecomers.</source>
        <translation>El anfitrión tiene una versión anterior de Hearts, que no admite espectadores ni a quienes llegan tarde.</translation>
    </message>
    <message>
        <source>The rules stay as they are: somebody at the table has an older version of Hearts, which cannot follow the change.</source>
        <translation>Las reglas no cambian: alguien en la mesa tiene una versión anterior de Hearts, que no puede seguir el cambio.</translation>
    </message>
    <message>
        <source>Adds, unless that loses the game</source>
        <translation>Suma, salvo si así se pierde</translation>
    </message>
    <message>
        <source>The game may end this round: it ends once anyone has {total} points or more.</source>
        <translation>La partida puede acabar en esta ronda: termina cuando alguien tiene {total} puntos o más.</translation>
    </message>
    <message>
        <source>Which card do you play?</source>
        <translation>¿Qué carta juegas?</translation>
    </message>
    <message>
        <source>West takes all four hearts, and you still have no points. Taking points pays in one case only: whoever takes every heart and the queen “shoots the moon”, and everybody else gets the 26 points instead.</source>
        <translation>Oeste se lleva los cuatro corazones, y tú sigues sin puntos. Llevarse puntos solo compensa en un caso: quien reúne todos los corazones y la reina hace un «pleno», y los 26 puntos son para todos los demás.</translation>
    </message>
    <message>
        <source>Look at your spades first: the others will lead that suit again and again. Choose three cards by click or with Space, then press the button on the table or Enter.</source>
        <translation>Mira primero tus picas: los demás saldrán de ese palo una y otra vez. Elige tres cartas con un clic o con Espacio, y pulsa el botón de la mesa o Intro.</translation>
    </message>
    <message>
        <source>server busy</source>
        <translation>servidor ocupado</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>{name} would like to play in the next game, in place of a bot.</source>
        <translation>{name} quiere jugar la próxima partida en lugar de un bot.</translation>
    </message>
    <message>
        <source>{name} would like to play, and take over the seat and score of the bot {bot}.</source>
        <translation>{name} quiere jugar y quedarse con el asiento y la puntuación del bot {bot}.</translation>
    </message>
    <message>
        <source>{name} would like to play, but every bot’s seat is promised to somebody else.</source>
        <translation>{name} quiere jugar, pero los asientos de todos los bots ya están prometidos a otros.</translation>
    </message>
    <message>
        <source>Which card do you lead?</source>
        <translation>¿Con qué carta sales?</translation>
    </message>
    <message>
        <source>Dodge the queen</source>
        <translation>Esquivar la reina</translation>
    </message>
    <message>
        <source>Hold the queen safely</source>
        <translation>Tener la reina sin riesgo</translation>
    </message>
    <message>
        <source>Lead with the queen out</source>
        <translation>Salir con la reina al acecho</translation>
    </message>
    <message>
        <source>Find the exit</source>
        <translation>Ceder la salida</translation>
    </message>
    <message>
        <source>Win or duck</source>
        <translation>Ganar o ceder la baza</translation>
    </message>
    <message>
        <source>Choose a discard</source>
        <translation>Elegir el descarte</translation>
    </message>
    <message>
        <source>Stop the moon</source>
        <translation>Impedir el pleno</translation>
    </message>
    <message>
        <source>Shoot the moon</source>
        <translation>Hacer el pleno</translation>
    </message>
    <message>
        <source>Play to the score</source>
        <translation>Jugar según el marcador</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>These cards are still out.</source>
        <translation>Estas cartas siguen en juego.</translation>
    </message>
    <message>
        <source>Trick {number} of {count}.</source>
        <translation>Baza {number} de {count}.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>Just as good: {cards}.</source>
        <translation>Igual de bien: {cards}.</translation>
    </message>
    <message>
        <source>In your game you played {card}.</source>
        <translation>En tu partida jugaste {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) first, by click or with Space.</source>
        <translation>
            <numerusform>Elige antes %n carta, con un clic o con Espacio.</numerusform>
            <numerusform>Elige antes %n cartas, con un clic o con Espacio.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that would end the game with the shooter losing, the shooter’s score drops by as much instead.</source>
        <translation>Si así terminara la partida y quien lo hace perdiera, se resta esa cantidad en su lugar.</translation>
    </message>
    <message>
        <source>The game ends after round {last} at the latest, and a tie is then shared.</source>
        <translation>La partida termina como tarde tras la ronda {last}, y entonces un empate se comparte.</translation>
    </message>
    <message>
        <source>If you hold only penalty cards, you may lead a heart all the same.</source>
        <translation>Si solo tienes cartas de castigo, puedes salir con corazones de todos modos.</translation>
    </message>
    <message>
        <source>With all 13 tricks, the moon is worth {value} instead.</source>
        <translation>Con las 13 bazas, el pleno vale {value} en su lugar.</translation>
    </message>
    <message>
        <source>Partly played here</source>
        <translation>Jugada aquí solo en parte</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballero</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitán</translation>
    </message>
    <message>
        <source>Duchess</source>
        <translation>Duquesa</translation>
    </message>
    <message>
        <source>Poet</source>
        <translation>Poeta</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>Jardinera</translation>
    </message>
    <message>
        <source>Astronomer</source>
        <translation>Astrónomo</translation>
    </message>
    <message>
        <source>Singer</source>
        <translation>Cantante</translation>
    </message>
    <message>
        <source>Cook</source>
        <translation>Cocinero</translation>
    </message>
    <message>
        <source>Forester</source>
        <translation>Arquera</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Bufón</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Erudita</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>The table picture cannot be used. {cause}</source>
        <translation>No se puede usar la imagen de la mesa. {cause}</translation>
    </message>
    <message>
        <source>The deck cannot be used. {cause}</source>
        <translation>No se puede usar la baraja. {cause}</translation>
    </message>
    <message>
        <source>Illustrated</source>
        <translation>Ilustrada</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>Large Print</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Moon</source>
        <comment>card back</comment>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Trenzado</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Fieltro verde</translation>
    </message>
    <message>
        <source>Classic green</source>
        <translation>Verde clásico</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste alto</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océano</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>Burdeos</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Nogal</translation>
    </message>
    <message>
        <source>Card decks ({patterns})</source>
        <translation>Barajas ({patterns})</translation>
    </message>
    <message>
        <source>Choose a Deck</source>
        <translation>Elegir una baraja</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Imágenes ({patterns})</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>“{file}” is damaged and cannot be unpacked.</source>
        <translation>«{file}» está dañado y no se puede descomprimir.</translation>
    </message>
    <message>
        <source>“{file}” unpacks to more than {limit} MB.</source>
        <translation>«{file}» ocupa más de {limit}&#xa0;MB al descomprimirse.</translation>
    </message>
    <message>
        <source>“{file}” is damaged, or is not a kind of picture that Hearts can read.</source>
        <translation>«{file}» está dañado o no es un tipo de imagen que Hearts pueda leer.</translation>
    </message>
    <message>
        <source>“{file}” has more than {limit} megapixels.</source>
        <translation>«{file}» tiene más de {limit} megapíxeles.</translation>
    </message>
    <message>
        <source>“{file}” is not a file.</source>
        <translation>«{file}» no es un archivo.</translation>
    </message>
    <message>
        <source>“{file}” does not exist.</source>
        <translation>«{file}» no existe.</translation>
    </message>
    <message>
        <source>“{file}” cannot be read: {cause}.</source>
        <translation>No se puede leer «{file}»: {cause}.</translation>
    </message>
    <message>
        <source>“{file}” is larger than {limit} MB.</source>
        <translation>«{file}» ocupa más de {limit}&#xa0;MB.</translation>
    </message>
    <message>
        <source>“{file}” is damaged, or is not an SVG drawing.</source>
        <translation>«{file}» está dañado o no es un dibujo SVG.</translation>
    </message>
    <message>
        <source>“{file}” is not a whole KDE or GNOME deck: it has {found} of the 52 cards.</source>
        <translation>«{file}» no es una baraja completa de KDE o GNOME: tiene {found} de las 52 cartas.</translation>
    </message>
    <message>
        <source>{card}: {value}</source>
        <translation>{card}: {value}</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>jota</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>tréboles</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>diamantes</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>picas</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>corazones</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>{rank} de tréboles</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>{rank} de diamantes</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>{rank} de picas</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>{rank} de corazones</translation>
    </message>
    <message>
        <source>{suit}: {ranks}.</source>
        <translation>{suit}: {ranks}.</translation>
    </message>
    <message>
        <source>{suit}: none.</source>
        <translation>{suit}: ninguna carta.</translation>
    </message>
    <message>
        <source>Void: {names}</source>
        <translation>Fallo: {names}</translation>
    </message>
    <message>
        <source>{name}: {words}</source>
        <translation>{name}: {words}</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} se ha ido.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} se ha unido.</translation>
    </message>
    <message>
        <source>{name} wants a rematch.</source>
        <translation>{name} pide la revancha.</translation>
    </message>
    <message>
        <source>A rematch: everybody has moved on one seat.</source>
        <translation>Revancha: todos se han movido un asiento.</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} ha vuelto.</translation>
    </message>
    <message>
        <source>{name} has lost the connection.</source>
        <translation>{name} ha perdido la conexión.</translation>
    </message>
    <message>
        <source>A bot is playing for {name}.</source>
        <translation>Un bot juega por {name}.</translation>
    </message>
    <message>
        <source>{name} is away.</source>
        <translation>{name} está ausente.</translation>
    </message>
    <message>
        <source>&amp;Leave and Play On</source>
        <translation>&amp;Salir y jugar desde aquí</translation>
    </message>
    <message>
        <source>No round of this game is finished, so none can be reviewed.</source>
        <translation>Esta partida no tiene ninguna ronda terminada que repasar.</translation>
    </message>
    <message>
        <source>Round {number}.</source>
        <translation>Ronda {number}.</translation>
    </message>
    <message>
        <source>You passed to {name}: {cards}.</source>
        <translation>Has pasado a {name}: {cards}.</translation>
    </message>
    <message>
        <source>{name} passed you: {cards}.</source>
        <translation>{name} te ha pasado: {cards}.</translation>
    </message>
    <message>
        <source>You led the {card}.</source>
        <translation>Sales con tu {card}.</translation>
    </message>
    <message>
        <source>{name} led the {card}.</source>
        <translation>{name} sale con su {card}.</translation>
    </message>
    <message>
        <source>You played the {card}.</source>
        <translation>Juegas tu {card}.</translation>
    </message>
    <message>
        <source>{name} played the {card}.</source>
        <translation>{name} juega su {card}.</translation>
    </message>
    <message>
        <source>{name1} led the {card1}.</source>
        <translation>{name1} sale con su {card1}.</translation>
    </message>
    <message>
        <source>{name1} led the {card1}, {name2} the {card2}.</source>
        <translation>{name1} sale con su {card1}; {name2} juega su {card2}.</translation>
    </message>
    <message>
        <source>{name1} led the {card1}, {name2} the {card2}, {name3} the {card3}.</source>
        <translation>{name1} sale con su {card1}; {name2} juega su {card2}; {name3}, su {card3}.</translation>
    </message>
    <message>
        <source>{name1} played the {card1}.</source>
        <translation>{name1} juega su {card1}.</translation>
    </message>
    <message>
        <source>{name1} played the {card1}, {name2} the {card2}.</source>
        <translation>{name1} juega su {card1}; {name2}, su {card2}.</translation>
    </message>
    <message>
        <source>{name1} played the {card1}, {name2} the {card2}, {name3} the {card3}.</source>
        <translation>{name1} juega su {card1}; {name2}, su {card2}; {name3}, su {card3}.</translation>
    </message>
    <message>
        <source>Hearts are broken.</source>
        <translation>Se han roto los corazones.</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>Te llevas la baza.</translation>
    </message>
    <message>
        <source>{name} takes the trick.</source>
        <translation>{name} se lleva la baza.</translation>
    </message>
    <message numerus="yes">
        <source>You take the trick: {points} point(s).</source>
        <translation>
            <numerusform>Te llevas la baza: {points} punto.</numerusform>
            <numerusform>Te llevas la baza: {points} puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} takes the trick: {points} point(s).</source>
        <translation>
            <numerusform>{name} se lleva la baza: {points} punto.</numerusform>
            <numerusform>{name} se lleva la baza: {points} puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You shot the sun!</source>
        <translation>¡Has hecho un gran pleno!</translation>
    </message>
    <message>
        <source>{name} shot the sun!</source>
        <translation>¡{name} ha hecho un gran pleno!</translation>
    </message>
    <message>
        <source>You shot the moon!</source>
        <translation>¡Has hecho un pleno!</translation>
    </message>
    <message>
        <source>{name} shot the moon!</source>
        <translation>¡{name} ha hecho un pleno!</translation>
    </message>
    <message>
        <source>{name}: {points} this round, {total} in total.</source>
        <translation>{name}: {points} en esta ronda, {total} en total.</translation>
    </message>
    <message>
        <source>All are level.</source>
        <translation>Hay empate general.</translation>
    </message>
    <message>
        <source>You are in the lead.</source>
        <translation>Vas en cabeza.</translation>
    </message>
    <message>
        <source>{name} is in the lead.</source>
        <translation>{name} va en cabeza.</translation>
    </message>
    <message>
        <source>In the lead: {names}.</source>
        <translation>En cabeza: {names}.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>{names} wins.</source>
        <translation>Gana {names}.</translation>
    </message>
    <message>
        <source>{names} win.</source>
        <translation>Ganan {names}.</translation>
    </message>
    <message>
        <source>You and {names} win!</source>
        <translation>¡Has ganado con {names}!</translation>
    </message>
    <message>
        <source>You share the win with {names}!</source>
        <translation>¡Compartes la victoria con {names}!</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Remove {name} from the table?</source>
        <translation>¿Expulsar a {name} de la mesa?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Expulsar</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The queen falls</source>
        <translation>Cae la reina</translation>
    </message>
    <message>
        <source>Hearts are broken</source>
        <translation>Corazones rotos</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Partidas terminadas</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Sin ayudas</translation>
    </message>
    <message>
        <source>With aids</source>
        <translation>Con ayudas</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Porcentaje de victorias</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Longest winning streak</source>
        <translation>Mayor racha de victorias</translation>
    </message>
    <message>
        <source>Longest losing streak</source>
        <translation>Mayor racha de derrotas</translation>
    </message>
    <message>
        <source>Places: 1st / 2nd / 3rd / 4th</source>
        <translation>Puestos: 1.º / 2.º / 3.º / 4.º</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>Puntos por ronda</translation>
    </message>
    <message>
        <source>Queens of spades taken</source>
        <translation>Reinas de picas recibidas</translation>
    </message>
    <message>
        <source>Moons shot</source>
        <translation>Plenos logrados</translation>
    </message>
    <message>
        <source>Moons suffered</source>
        <translation>Plenos sufridos</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) won</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) lost</source>
        <translation>
            <numerusform>%n derrota</numerusform>
            <numerusform>%n derrotas</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last round of the game.</source>
        <translation>Esta es la última ronda de la partida.</translation>
    </message>
    <message>
        <source>{lesson}, done</source>
        <translation>{lesson}, hecha</translation>
    </message>
    <message>
        <source>With all themes, practice leans to your weakest: {theme}.</source>
        <translation>Con todos los temas, sale más el que peor llevas: {theme}.</translation>
    </message>
    <message>
        <source>Each puzzle asks for one card, and can be solved from what you have seen.</source>
        <translation>Cada problema pide una carta y se resuelve con lo que has visto.</translation>
    </message>
    <message>
        <source>Mistakes from your games come back here a day later.</source>
        <translation>Los errores de tus partidas vuelven aquí un día después.</translation>
    </message>
    <message>
        <source>{solved} of {count}</source>
        <translation>{solved} de {count}</translation>
    </message>
    <message>
        <source>{theme}: {solved} solved.</source>
        <translation>{theme}: {solved} resueltos.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) of yours will be back within a day.</source>
        <translation>
            <numerusform>%n error tuyo volverá en menos de un día.</numerusform>
            <numerusform>%n errores tuyos volverán en menos de un día.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follows my progress</source>
        <translation>Según mi progreso</translation>
    </message>
    <message>
        <source>&amp;Today’s Puzzle (Solved)</source>
        <translation>Problema de &amp;hoy (resuelto)</translation>
    </message>
    <message>
        <source>&amp;Today’s Puzzle</source>
        <translation>Problema de &amp;hoy</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Todos los temas</translation>
    </message>
    <message>
        <source>My &amp;Mistakes ({count})</source>
        <translation>&amp;Mis errores ({count})</translation>
    </message>
    <message>
        <source>{share} right at once.</source>
        <translation>{share} a la primera.</translation>
    </message>
    <message>
        <source>Give them the code, and the server’s address on the network. There is no link, as {address} would lead them to their own computer.</source>
        <translation>Dales el código y la dirección del servidor en la red. No hay enlace, porque {address} los llevaría a su propio ordenador.</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Mirar</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>Esperando a que el anfitrión te deje entrar…</translation>
    </message>
    <message>
        <source>All four seats are taken. You can watch, and take a seat that comes free.</source>
        <translation>Los cuatro asientos están ocupados. Puedes mirar y ocupar un asiento que quede libre.</translation>
    </message>
    <message>
        <source>A game has just ended. If the host agrees, you play in the next.</source>
        <translation>Acaba de terminar una partida. Si el anfitrión acepta, juegas la próxima.</translation>
    </message>
    <message>
        <source>The game has begun. If the host agrees, you take over a bot’s seat with its score. Until then you watch.</source>
        <translation>La partida ha empezado. Si el anfitrión acepta, ocupas el asiento de un bot con su puntuación. Hasta entonces, miras.</translation>
    </message>
    <message>
        <source>Or keep your seat, and return to this game under Game &gt; Play Online.</source>
        <translation>O conserva tu asiento y vuelve a esta partida desde Partida &gt; Jugar en línea.</translation>
    </message>
    <message>
        <source>&amp;Keep My Seat</source>
        <translation>Conservar mi &amp;asiento</translation>
    </message>
    <message>
        <source>With {names}</source>
        <translation>Con {names}</translation>
    </message>
    <message>
        <source>With bots</source>
        <translation>Con bots</translation>
    </message>
    <message>
        <source>Your waiting room</source>
        <translation>Tu sala de espera</translation>
    </message>
    <message>
        <source>Return to &amp;Game</source>
        <translation>Vo&amp;lver a la partida</translation>
    </message>
    <message>
        <source>{date}, table {code} at {server}</source>
        <translation>{date}, mesa {code} en {server}</translation>
    </message>
    <message>
        <source>If you step out, you keep your seat, and the link keeps working. If you leave for good and nobody else is here, the table closes.</source>
        <translation>Si te ausentas, conservas tu asiento y el enlace sigue funcionando. Si te vas del todo y no hay nadie más, la mesa se cierra.</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>&amp;Reglas…</translation>
    </message>
    <message>
        <source>&amp;Step Out</source>
        <translation>&amp;Ausentarse</translation>
    </message>
    <message>
        <source>&amp;Leave for Good</source>
        <translation>&amp;Irse del todo</translation>
    </message>
    <message>
        <source>Your table stays open. To return, enter {code} under Game &gt; Play Online.</source>
        <translation>Tu mesa sigue abierta. Para volver, escribe {code} en Partida &gt; Jugar en línea.</translation>
    </message>
    <message>
        <source>&amp;Take a Seat</source>
        <translation>&amp;Tomar asiento</translation>
    </message>
    <message>
        <source>Just &amp;Watch</source>
        <translation>Solo mir&amp;ar</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.º</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.º</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.º</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.º</translation>
    </message>
    <message>
        <source>Name These Rules</source>
        <translation>Nombrar estas reglas</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>“{name}” is the name of built-in rules. Choose another.</source>
        <translation>«{name}» es el nombre de unas reglas incluidas. Elige otro.</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>&amp;Nombrar…</translation>
    </message>
    <message>
        <source>Other rules are named “{name}”. Replace them?</source>
        <translation>Ya hay otras reglas llamadas «{name}». ¿Reemplazarlas?</translation>
    </message>
    <message>
        <source>Your own mix. It stays in this list if you choose other rules.</source>
        <translation>Tu propia mezcla. Se queda en la lista si eliges otras reglas.</translation>
    </message>
    <message>
        <source>Each point is the mean of the last {count}.</source>
        <translation>Cada punto es la media de las últimas {count}.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n unfinished game(s), only the queens and moons count above.</source>
        <translation>
            <numerusform>De %n partida sin terminar, arriba solo cuentan las reinas y los plenos.</numerusform>
            <numerusform>De %n partidas sin terminar, arriba solo cuentan las reinas y los plenos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By an earlier method of review, you lost {points} points a round in %n round(s).</source>
        <translation>
            <numerusform>Según un método de repaso anterior, perdiste {points} puntos por ronda en %n ronda.</numerusform>
            <numerusform>Según un método de repaso anterior, perdiste {points} puntos por ronda en %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your level comes from the decisions in your analysed games. Hinted and undone decisions do not count, nor do replayed deals or games with the tutor.</source>
        <translation>Tu nivel sale de las decisiones de tus partidas analizadas. No cuentan las decisiones con pista o deshechas, ni los repartos repetidos, ni las partidas con tutor.</translation>
    </message>
    <message>
        <source>From your next game on, you play against {level}.</source>
        <translation>Desde la próxima partida jugarás contra el nivel {level}.</translation>
    </message>
    <message>
        <source>No level yet</source>
        <translation>Aún no hay nivel</translation>
    </message>
    <message>
        <source>The opponents that fit you best: {level}.</source>
        <translation>Los rivales que mejor te van: {level}.</translation>
    </message>
    <message>
        <source>Points lost in earlier reviews</source>
        <translation>Puntos perdidos en repasos anteriores</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Show the last trick</source>
        <translation>Mostrar la última baza</translation>
    </message>
    <message>
        <source>Tricks won ({name}): {count}</source>
        <translation>Bazas ganadas ({name}): {count}</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>«{name}» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Weighing your decisions…</source>
        <translation>Evaluando tus decisiones…</translation>
    </message>
    <message>
        <source>{table}, at {address}</source>
        <translation>{table}, en {address}</translation>
    </message>
    <message>
        <source>Hearts games (*.hearts)</source>
        <translation>Partidas de Hearts (*.hearts)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>The game was not saved.</source>
        <translation>La partida no se ha guardado.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>No se puede abrir «{name}».</translation>
    </message>
    <message>
        <source>“{name}” was opened, but it may not be the game that was meant.</source>
        <translation>Se ha abierto «{name}», pero quizá no sea la partida prevista.</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Leave this game unfinished? You can resume it under Game &gt; Statistics.</source>
        <translation>¿Dejar esta partida sin terminar? Podrás reanudarla en Partida &gt; Estadísticas.</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Repetir</translation>
    </message>
    <message>
        <source>&amp;Play the Deal</source>
        <translation>&amp;Jugar el reparto</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Reparto {number}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Aids</source>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Place {number}</source>
        <translation>{number}.º puesto</translation>
    </message>
    <message>
        <source>{card}, chosen</source>
        <translation>{card}, carta elegida</translation>
    </message>
    <message>
        <source>{card}, received</source>
        <translation>{card}, carta recibida</translation>
    </message>
    <message>
        <source>{card}, suggested</source>
        <translation>{card}, carta sugerida</translation>
    </message>
    <message>
        <source>{card}, playable</source>
        <translation>{card}, jugable</translation>
    </message>
    <message>
        <source>{card}, not playable</source>
        <translation>{card}, no jugable</translation>
    </message>
    <message>
        <source>How to play: {rules}</source>
        <translation>Cómo se juega: {rules}</translation>
    </message>
    <message>
        <source>Score as little as you can. A game has several rounds. In each, the four players are dealt 13 cards apiece and play 13 tricks of one card each. The 2 is low, the ace is high, and there are no trumps.</source>
        <translation>Suma los menos puntos que puedas. Una partida tiene varias rondas. En cada una, los cuatro jugadores reciben 13 cartas y juegan 13 bazas, a una carta por cabeza. El 2 es la más baja, el as la más alta, y no hay triunfos.</translation>
    </message>
    <message>
        <source>You score the cards in the tricks that you take. A penalty card is one above 0.</source>
        <translation>Te anotas las cartas de las bazas que te llevas. Una carta de castigo es la que vale más de 0.</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>El pase</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>La puntuación</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>La victoria</translation>
    </message>
    <message>
        <source>Classic also keeps penalty cards off the first trick, and ends the game as soon as a total reaches 100.</source>
        <translation>La variante Clásica también prohíbe las cartas de castigo en la primera baza y termina la partida en cuanto un total llega a 100.</translation>
    </message>
    <message>
        <source>Choose a variant under Rules in the settings, or change any option there to make your own house rules. New rules apply from the next game.</source>
        <translation>Elige una variante en la página Reglas de la configuración, o cambia allí cualquier opción para crear tus reglas de la casa. Las reglas nuevas se aplican desde la siguiente partida.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Keep your low spades: they protect you from the queen. With fewer than three of them, pass the queen, king and ace. Next, shed high hearts, or empty a short suit, so that you can discard when it is led.</source>
        <translation>Conserva tus picas bajas: te protegen de la reina. Si tienes menos de tres, pasa la reina, el rey y el as. Después, deshazte de los corazones altos o vacía un palo corto, para poder descartarte cuando salgan con él.</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Las bazas</translation>
    </message>
    <message>
        <source>Play your high clubs and diamonds early, while everyone can still follow. When you can stay under the winning card, do so with your highest card that loses. Keep a low card to give the lead away with: whoever is stuck on lead at the end takes everything.</source>
        <translation>Juega pronto tus tréboles y diamantes altos, mientras todos puedan asistir. Cuando puedas quedar por debajo de la carta ganadora, hazlo con la más alta que pierda. Guarda una carta baja para ceder la salida: quien se queda con ella al final se lo lleva todo.</translation>
    </message>
    <message>
        <source>The queen of spades</source>
        <translation>La reina de picas</translation>
    </message>
    <message>
        <source>If you hold no spade above the jack, lead spades until she falls. If you hold her, lead your shortest other suit, and drop her once you are out of it. Note who has failed to follow a suit: leading it invites their worst card.</source>
        <translation>Si no tienes picas por encima de la jota, sal con picas hasta que caiga. Si la tienes tú, sal con el más corto de tus otros palos y suéltala cuando te quedes sin él. Fíjate en quién no ha asistido a un palo: salir con él es invitarle a soltar su peor carta.</translation>
    </message>
    <message>
        <source>The moon</source>
        <translation>El pleno</translation>
    </message>
    <message>
        <source>While one player has all the points, keep a high heart and take one small trick with it: 4 points are better than 26. Shoot only with a long, high suit and no heart that can be beaten.</source>
        <translation>Mientras un jugador tenga todos los puntos, guarda un corazón alto y llévate con él una baza pequeña: mejor 4 puntos que 26. Intenta el pleno solo con un palo largo y alto, y sin corazones que puedan superarte.</translation>
    </message>
    <message>
        <source>The totals</source>
        <translation>Los totales</translation>
    </message>
    <message>
        <source>Aim your points at whoever has the lowest total. Do not push a player over the target unless that makes you the winner.</source>
        <translation>Dirige tus puntos a quien tenga el total más bajo. No empujes a nadie más allá del límite, salvo que así ganes tú.</translation>
    </message>
    <message>
        <source>This advice is for the usual values: 1 for each heart, 13 for the queen of spades.</source>
        <translation>Estos consejos son para los valores habituales: 1 por cada corazón y 13 por la reina de picas.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>No. A computer player knows only what you would know in its seat: its own cards, those that it passed, and those played. It does not know which player is a person.</source>
        <translation>No. Un jugador del ordenador solo sabe lo que sabrías tú en su asiento: sus cartas, las que pasó y las ya jugadas. No sabe qué jugador es una persona.</translation>
    </message>
    <message>
        <source>The deal number alone fixes the cards, whatever the level and the scores. To check, play the same number at another level, or review a round with all hands face up.</source>
        <translation>Solo el número de reparto fija las cartas, sean cuales sean el nivel y las puntuaciones. Para comprobarlo, juega el mismo número en otro nivel o repasa una ronda con todas las manos a la vista.</translation>
    </message>
    <message>
        <source>Do they cheat?</source>
        <translation>¿Hacen trampas?</translation>
    </message>
    <message>
        <source>You can change these under Keys in the settings. A plain key, such as a letter, acts only while the table has the focus.</source>
        <translation>Puedes cambiarlas en la página Teclas de la configuración. Una tecla simple, como una letra, solo actúa cuando la mesa tiene el foco.</translation>
    </message>
    <message>
        <source>Each card in your hand is a button that says whether it is playable or chosen. When your turn comes, you hear the trick so far. Tricks, received cards, refusals and scores are announced too.</source>
        <translation>Cada carta de tu mano es un botón que indica si es jugable o está elegida. Cuando llega tu turno, oyes cómo va la baza. También se anuncian las bazas, las cartas recibidas, las jugadas rechazadas y las puntuaciones.</translation>
    </message>
    <message>
        <source>Commands read out the trick, your hand and the scores, and the game log can be read with the arrow keys. To set your own pace, turn on “Wait for a key after each trick” under Play in the settings.</source>
        <translation>Hay comandos que leen la baza, tu mano y las puntuaciones, y el registro de la partida se lee con las flechas. Para ir a tu ritmo, activa «Esperar una tecla tras cada baza» en la página Juego de la configuración.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Con un lector de pantalla</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Add to the others</source>
        <translation>Sumar a los demás</translation>
    </message>
    <message>
        <source>Take off my score</source>
        <translation>Restar de mis puntos</translation>
    </message>
    <message>
        <source>{choice}: that ends the game with you in first place.</source>
        <translation>{choice}: así la partida termina contigo en primer lugar.</translation>
    </message>
    <message>
        <source>{choice}: the other way would end the game, and you would lose.</source>
        <translation>{choice}: la otra opción terminaría la partida, y perderías.</translation>
    </message>
    <message>
        <source>Part or all of the file is gone, and any games in that part are lost.</source>
        <translation>Falta parte del archivo, o todo, y las partidas de esa parte se han perdido.</translation>
    </message>
    <message>
        <source>Nothing stood out.</source>
        <translation>No destacó nada.</translation>
    </message>
    <message>
        <source>Round {number}, with {names}.</source>
        <translation>Ronda {number}, con {names}.</translation>
    </message>
    <message>
        <source>Open Ta&amp;ble</source>
        <translation>A&amp;brir mesa</translation>
    </message>
    <message>
        <source>Discard the unfinished game and open a new table?</source>
        <translation>¿Descartar la partida sin terminar y abrir una mesa nueva?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Opening the table…</source>
        <translation>Abriendo la mesa…</translation>
    </message>
    <message>
        <source>&amp;Sit Down</source>
        <translation>&amp;Sentarse</translation>
    </message>
    <message>
        <source>At the table: {names}.</source>
        <translation>En la mesa: {names}.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Unirse</translation>
    </message>
    <message>
        <source>Choose a table, or type its address.</source>
        <translation>Elige una mesa o escribe su dirección.</translation>
    </message>
    <message>
        <source>That is not an address, such as 192.168.1.20.</source>
        <translation>Eso no es una dirección, como 192.168.1.20.</translation>
    </message>
    <message>
        <source>Connecting to {address}…</source>
        <translation>Conectando con {address}…</translation>
    </message>
    <message>
        <source>Round {number} of {limit}</source>
        <translation>Ronda {number} de {limit}</translation>
    </message>
    <message>
        <source>♤ You hold the queen</source>
        <translation>♤ Tienes la reina</translation>
    </message>
    <message>
        <source>Arrow keys, Home, End</source>
        <translation>Flechas, Inicio, Fin</translation>
    </message>
    <message>
        <source>Move among the cards</source>
        <translation>Moverse entre las cartas</translation>
    </message>
    <message>
        <source>2 to 9, 0 or T, J, Q, K, A</source>
        <translation>2 a 9, 0 o T, J, Q, K, A</translation>
    </message>
    <message>
        <source>Go to the next card of that rank</source>
        <translation>Ir a la siguiente carta de ese valor</translation>
    </message>
    <message>
        <source>Go to the next club, diamond, spade or heart</source>
        <translation>Ir a la siguiente carta de tréboles, diamantes, picas o corazones</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Choose or play the card</source>
        <translation>Elegir o jugar la carta</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Pass, go on, or play the card</source>
        <translation>Pasar, continuar o jugar la carta</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Move to the next part of the window</source>
        <translation>Ir a la siguiente parte de la ventana</translation>
    </message>
    <message>
        <source>{key} is already used for “{command}”. Choose another key.</source>
        <translation>{key} ya se usa para «{command}». Elige otra tecla.</translation>
    </message>
    <message>
        <source>Hearts is already running with the folder {path}, but does not answer.</source>
        <translation>Hearts ya se está ejecutando con la carpeta {path}, pero no responde.</translation>
    </message>
    <message>
        <source>Hearts – {subject}</source>
        <translation>Hearts – {subject}</translation>
    </message>
    <message>
        <source>{name} (partner)</source>
        <translation>{name} (pareja)</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>No card is on the table.</source>
        <translation>No hay cartas en la mesa.</translation>
    </message>
    <message>
        <source>You hold no cards.</source>
        <translation>No tienes cartas.</translation>
    </message>
    <message>
        <source>Returning to your table at {address}…</source>
        <translation>Volviendo a tu mesa en {address}…</translation>
    </message>
    <message>
        <source>Stop Trying</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Dejar la mesa</translation>
    </message>
    <message>
        <source>{reason} Hearts reconnects by itself.</source>
        <translation>{reason} Hearts se reconecta automáticamente.</translation>
    </message>
    <message>
        <source>The host cannot be reached. Reconnecting… If their app has closed, they can resume the game.</source>
        <translation>No se puede contactar con el anfitrión. Reconectando… Si su aplicación se ha cerrado, puede reanudar la partida.</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation>Se ha perdido la conexión. Reconectando…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>You have paused the game.</source>
        <translation>Has pausado la partida.</translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation>El anfitrión ha pausado la partida.</translation>
    </message>
    <message>
        <source>I’m Back</source>
        <translation>He vuelto</translation>
    </message>
    <message>
        <source>A bot is playing for you.</source>
        <translation>Un bot juega por ti.</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>¡Suerte!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>¡Uy!</translation>
    </message>
    <message>
        <source>Sorry!</source>
        <translation>¡Perdón!</translation>
    </message>
    <message>
        <source>Ouch!</source>
        <translation>¡Ay!</translation>
    </message>
    <message>
        <source>Watch out for the moon!</source>
        <translation>¡Cuidado con el pleno!</translation>
    </message>
    <message>
        <source>It’s your turn.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>I’ll be right back.</source>
        <translation>Ahora vuelvo.</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Sí.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>Shall we play again?</source>
        <translation>¿Jugamos otra?</translation>
    </message>
    <message>
        <source>Goodbye!</source>
        <translation>¡Adiós!</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Mesa de {name}</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>{points} for {cards}</source>
        <translation>{cards} = {points}</translation>
    </message>
    <message>
        <source>Points: {values}.</source>
        <translation>Puntos: {values}.</translation>
    </message>
    <message>
        <source>The second seat leads the first trick of every round.</source>
        <translation>El segundo asiento sale en la primera baza de cada ronda.</translation>
    </message>
    <message>
        <source>The 2 of clubs leads the first trick.</source>
        <translation>El 2 de tréboles abre la primera baza.</translation>
    </message>
    <message>
        <source>The second seat leads in round 1, and then each seat in turn.</source>
        <translation>En la ronda 1 sale el segundo asiento, y luego cada uno por turno.</translation>
    </message>
    <message>
        <source>Hints are allowed.</source>
        <translation>Se permiten pistas.</translation>
    </message>
    <message>
        <source>No hints.</source>
        <translation>Sin pistas.</translation>
    </message>
    <message>
        <source>Turns are timed.</source>
        <translation>Los turnos tienen tiempo límite.</translation>
    </message>
    <message>
        <source>No turn clock.</source>
        <translation>Sin límite de tiempo.</translation>
    </message>
    <message>
        <source>{table}: {rules}</source>
        <translation>{table}: {rules}</translation>
    </message>
    <message>
        <source>Play &amp;Offline</source>
        <translation>Jugar sin &amp;conexión</translation>
    </message>
    <message>
        <source>The tutor will stop you after a costly card, until you turn it off with Play &gt; Tutor.</source>
        <translation>El tutor te detendrá tras una carta cara, hasta que lo desactives con Juego &gt; Tutor.</translation>
    </message>
    <message>
        <source>One thing is new: most rounds begin with a pass. You give three cards to another player, and get three. Choose high ones, by click or with Space, then press the button on the table or Enter. If in doubt, ask for a hint.</source>
        <translation>Hay una novedad: casi todas las rondas empiezan con un pase. Das tres cartas a otro jugador y recibes tres. Elígelas altas, con un clic o con Espacio, y pulsa el botón de la mesa o Intro. Si dudas, pide una pista.</translation>
    </message>
    <message>
        <source>Deal the Cards</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Ca&amp;ncel Rematch</source>
        <translation>S&amp;in revancha</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>R&amp;evancha</translation>
    </message>
    <message>
        <source>the {number} of {suit}</source>
        <translation>el {number} de {suit}</translation>
    </message>
    <message>
        <source>about {percent}% of the time instead of {other}%</source>
        <translation>cerca del {percent}&#xa0;% de las veces en lugar del {other}&#xa0;%</translation>
    </message>
    <message>
        <source>{often} instead of {other}% of the time</source>
        <translation>{often} en lugar del {other}&#xa0;% de las veces</translation>
    </message>
    <message>
        <source>{often} instead of {otherwise}</source>
        <translation>{often} en lugar de {otherwise}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} y {last}</translation>
    </message>
    <message>
        <source>the jack of {suit}</source>
        <translation>la jota de {suit}</translation>
    </message>
    <message>
        <source>the queen of {suit}</source>
        <translation>la reina de {suit}</translation>
    </message>
    <message>
        <source>the king of {suit}</source>
        <translation>el rey de {suit}</translation>
    </message>
    <message>
        <source>the ace of {suit}</source>
        <translation>el as de {suit}</translation>
    </message>
    <message>
        <source>almost never</source>
        <translation>casi nunca</translation>
    </message>
    <message>
        <source>about half the time</source>
        <translation>cerca de la mitad de las veces</translation>
    </message>
    <message>
        <source>almost always</source>
        <translation>casi siempre</translation>
    </message>
    <message>
        <source>about {percent}% of the time</source>
        <translation>cerca del {percent}&#xa0;% de las veces</translation>
    </message>
    <message>
        <source>to win this trick</source>
        <translation>para ganar esta baza</translation>
    </message>
    <message numerus="yes">
        <source>to take this trick and its %n point(s)</source>
        <translation>
            <numerusform>para llevarte esta baza con %n punto</numerusform>
            <numerusform>para llevarte esta baza con sus %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>to take points now rather than more later</source>
        <translation>para llevarte puntos ahora y no más después</translation>
    </message>
    <message>
        <source>to go for {card}</source>
        <translation>para intentar ganar {card}</translation>
    </message>
    <message>
        <source>to go for its bonus</source>
        <translation>para intentar cobrar su bonificación</translation>
    </message>
    <message>
        <source>to get the lead</source>
        <translation>para tomar la salida</translation>
    </message>
    <message>
        <source>to keep the lead</source>
        <translation>para conservar la salida</translation>
    </message>
    <message>
        <source>to get off lead</source>
        <translation>para ceder la salida</translation>
    </message>
    <message>
        <source>to stay out of this trick</source>
        <translation>para no llevarte esta baza</translation>
    </message>
    <message>
        <source>to duck and keep a lower card</source>
        <translation>para quedar por debajo y guardar una carta más baja</translation>
    </message>
    <message>
        <source>to let someone else take the trick</source>
        <translation>para que otro se lleve la baza</translation>
    </message>
    <message>
        <source>to avoid catching {card} in this trick</source>
        <translation>para no llevarte {card} en esta baza</translation>
    </message>
    <message>
        <source>to flush out {card}</source>
        <translation>para hacer caer {card}</translation>
    </message>
    <message>
        <source>to draw out the higher {suit}</source>
        <translation>para hacer caer las cartas más altas de {suit}</translation>
    </message>
    <message>
        <source>to hand its points to someone else</source>
        <translation>para dar sus puntos a otro</translation>
    </message>
    <message>
        <source>to give points to a different player</source>
        <translation>para dar puntos a un jugador distinto</translation>
    </message>
    <message>
        <source>to spare your partner points</source>
        <translation>para ahorrarle puntos a tu pareja</translation>
    </message>
    <message>
        <source>to shed a high card on a clean trick</source>
        <translation>para soltar una carta alta en una baza sin puntos</translation>
    </message>
    <message>
        <source>to shed a high card while the others should still follow suit</source>
        <translation>para soltar una carta alta mientras los demás aún deberían asistir</translation>
    </message>
    <message>
        <source>to shed a higher card on a trick that is yours anyway</source>
        <translation>para soltar una carta más alta en una baza que ya es tuya</translation>
    </message>
    <message>
        <source>to avoid winning tricks later</source>
        <translation>para no ganar bazas después</translation>
    </message>
    <message>
        <source>to avoid catching {card} later</source>
        <translation>para no llevarte {card} después</translation>
    </message>
    <message>
        <source>to be rid of the danger</source>
        <translation>para librarte del peligro</translation>
    </message>
    <message>
        <source>for lack of guards</source>
        <translation>por falta de protección</translation>
    </message>
    <message>
        <source>to keep your stronger cards</source>
        <translation>para conservar tus cartas más fuertes</translation>
    </message>
    <message>
        <source>to run out of {suit}</source>
        <translation>para quedarte sin {suit}</translation>
    </message>
    <message>
        <source>to shorten your {suit}</source>
        <translation>para acortar tus {suit}</translation>
    </message>
    <message>
        <source>to save {card} for losing a later trick</source>
        <translation>para guardar {card} y perder así otra baza</translation>
    </message>
    <message>
        <source>to save {card} for winning a later trick</source>
        <translation>para guardar {card} y ganar así otra baza</translation>
    </message>
    <message>
        <source>to keep {card} as a stopper</source>
        <translation>para guardar {card} como freno</translation>
    </message>
    <message>
        <source>to keep a guard for {card}</source>
        <translation>para seguir protegiendo {card}</translation>
    </message>
    <message>
        <source>to keep a card that can win {card}</source>
        <translation>para guardar una carta que pueda ganar {card}</translation>
    </message>
    <message>
        <source>to save {card} for a better moment</source>
        <translation>para guardar {card} para un momento mejor</translation>
    </message>
    <message>
        <source>to keep the game going</source>
        <translation>para que la partida siga</translation>
    </message>
    <message>
        <source>to end the game as its winner</source>
        <translation>para terminar la partida ganando</translation>
    </message>
    <message>
        <source>to make up the number</source>
        <translation>para completar el pase</translation>
    </message>
    <message numerus="yes">
        <source>It comes off {often}; a failure costs about %n point(s).</source>
        <translation>
            <numerusform>Sale {often}; fallar cuesta cerca de %n punto.</numerusform>
            <numerusform>Sale {often}; fallar cuesta unos %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other way was better: a {best}% chance of winning, not {other}%.</source>
        <translation>La otra opción era mejor: un {best}&#xa0;% de posibilidades de ganar, y no un {other}&#xa0;%.</translation>
    </message>
    <message>
        <source>It made no difference.</source>
        <translation>Daba lo mismo.</translation>
    </message>
    <message>
        <source>{choice}: either way is as good.</source>
        <translation>{choice}: las dos opciones valen lo mismo.</translation>
    </message>
    <message>
        <source>{advice}: it is the only card that you may play.</source>
        <translation>{advice}: es la única carta que puedes jugar.</translation>
    </message>
    <message>
        <source>Help your partner’s moon: {advice}.</source>
        <translation>Ayuda al pleno de tu pareja: {advice}.</translation>
    </message>
    <message>
        <source>about {percent}% of the time ({other}% with {card})</source>
        <translation>cerca del {percent}&#xa0;% de las veces (el {other}&#xa0;% con {card})</translation>
    </message>
    <message>
        <source>Yes, that is the one.</source>
        <translation>Sí, esa es.</translation>
    </message>
    <message>
        <source>{card} was better, {purpose}.</source>
        <translation>Era mejor {card}, {purpose}.</translation>
    </message>
    <message>
        <source>{advice}: no points are left to take, so any card will do.</source>
        <translation>{advice}: no quedan puntos en juego, así que vale cualquier carta.</translation>
    </message>
    <message>
        <source>lead {card}</source>
        <translation>sal con {card}</translation>
    </message>
    <message>
        <source>pass {cards}</source>
        <translation>pasa {cards}</translation>
    </message>
    <message>
        <source>{action} {purpose}</source>
        <translation>{action} {purpose}</translation>
    </message>
    <message>
        <source>Go for the moon: {advice}.</source>
        <translation>Ve a por el pleno: {advice}.</translation>
    </message>
    <message>
        <source>It was better to pass {cards}.</source>
        <translation>Era mejor pasar {cards}.</translation>
    </message>
    <message>
        <source>{choice}: you then win the game {often}.</source>
        <translation>{choice}: así ganas la partida {often}.</translation>
    </message>
    <message>
        <source>{advice}: your moon is certain, and any card will do.</source>
        <translation>{advice}: tu pleno es seguro, y vale cualquier carta.</translation>
    </message>
    <message>
        <source>play {card}</source>
        <translation>juega {card}</translation>
    </message>
    <message>
        <source>discard {card}</source>
        <translation>descarta {card}</translation>
    </message>
    <message>
        <source>{first}, and {last}</source>
        <translation>{first}, y {last}</translation>
    </message>
    <message>
        <source>Keep a moon try open: {advice}.</source>
        <translation>Deja abierta la opción del pleno: {advice}.</translation>
    </message>
    <message>
        <source>It comes off {often}.</source>
        <translation>Sale {often}.</translation>
    </message>
    <message>
        <source>{card} was better.</source>
        <translation>Era mejor {card}.</translation>
    </message>
    <message>
        <source>{advice}, though any card will do. Your moon comes off {often}.</source>
        <translation>{advice}, aunque vale cualquier carta. Tu pleno sale {often}.</translation>
    </message>
    <message>
        <source>{advice}, though any card will do here.</source>
        <translation>{advice}, aunque aquí vale cualquier carta.</translation>
    </message>
    <message>
        <source>Stop {name}’s moon: {advice}.</source>
        <translation>Impide el pleno de {name}: {advice}.</translation>
    </message>
    <message>
        <source>Guard against a moon: {advice}.</source>
        <translation>Protégete de un pleno: {advice}.</translation>
    </message>
    <message>
        <source>Give up on the moon: {advice}.</source>
        <translation>Renuncia al pleno: {advice}.</translation>
    </message>
    <message>
        <source>{rival}, you stood to do a little worse.</source>
        <translation>{rival}, tus perspectivas eran algo peores.</translation>
    </message>
    <message>
        <source>with {cards} in the pass</source>
        <translation>con {cards} en el pase</translation>
    </message>
    <message>
        <source>with {cards}</source>
        <translation>con {cards}</translation>
    </message>
    <message numerus="yes">
        <source>You took {stake} yourself: %n point(s).</source>
        <translation>
            <numerusform>Te has llevado tú {stake}: %n punto.</numerusform>
            <numerusform>Te has llevado tú {stake}: %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you took {stake}: %n point(s).</source>
        <translation>
            <numerusform>{rival}, te has llevado {stake}: %n punto.</numerusform>
            <numerusform>{rival}, te has llevado {stake}: %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The main reason is the outside chance of a moon of your own.</source>
        <translation>El motivo principal es la pequeña posibilidad de que hagas pleno.</translation>
    </message>
    <message>
        <source>The danger is an opponent’s moon.</source>
        <translation>El peligro es el pleno de un rival.</translation>
    </message>
    <message>
        <source>The danger is that {opponent} shoots the moon.</source>
        <translation>El peligro es que {opponent} haga un pleno.</translation>
    </message>
    <message>
        <source>Your chance lies in a moon.</source>
        <translation>Tu oportunidad está en un pleno.</translation>
    </message>
    <message>
        <source>The danger is taking {stake}.</source>
        <translation>El peligro es llevarte {stake}.</translation>
    </message>
    <message>
        <source>The danger is that {opponent} reaches {total} points.</source>
        <translation>El peligro es que {opponent} llegue a {total} puntos.</translation>
    </message>
    <message>
        <source>The danger is taking more points.</source>
        <translation>El peligro es llevarte más puntos.</translation>
    </message>
    <message>
        <source>Your chance lies in giving points to {opponent}.</source>
        <translation>Tu oportunidad está en darle puntos a {opponent}.</translation>
    </message>
    <message>
        <source>{rival}, your chance of shooting the moon fell {fall}.</source>
        <translation>{rival}, tus posibilidades de pleno bajaron {fall}.</translation>
    </message>
    <message>
        <source>{rival}, your side’s chance of a moon fell {fall}.</source>
        <translation>{rival}, las posibilidades de pleno de tu equipo bajaron {fall}.</translation>
    </message>
    <message>
        <source>The main reason is the chance of a moon of your own.</source>
        <translation>El motivo principal es la posibilidad de que hagas pleno.</translation>
    </message>
    <message>
        <source>The main reason is the risk of an opponent’s moon.</source>
        <translation>El motivo principal es el riesgo de que un rival haga pleno.</translation>
    </message>
    <message>
        <source>The main reason is the risk of taking {stake}.</source>
        <translation>El motivo principal es el riesgo de llevarte {stake}.</translation>
    </message>
    <message>
        <source>The main reason is the chance of a bonus.</source>
        <translation>El motivo principal es la posibilidad de una bonificación.</translation>
    </message>
    <message>
        <source>for certain</source>
        <translation>con seguridad</translation>
    </message>
    <message>
        <source>Either way, {name} is likely to shoot the moon.</source>
        <translation>De todos modos, es probable que {name} haga pleno.</translation>
    </message>
    <message>
        <source>{rival}, this round stood to lose you the game {often}.</source>
        <translation>{rival}, esta ronda iba a costarte la partida {often}.</translation>
    </message>
    <message>
        <source>{rival}, your chance of winning the game fell {fall}.</source>
        <translation>{rival}, tus posibilidades de ganar bajaron {fall}.</translation>
    </message>
    <message>
        <source>{rival}, an opponent stood to shoot the moon {often}.</source>
        <translation>{rival}, un rival iba a hacer pleno {often}.</translation>
    </message>
    <message>
        <source>{rival}, {name} stood to shoot the moon {often}.</source>
        <translation>{rival}, {name} iba a hacer pleno {often}.</translation>
    </message>
    <message>
        <source>{rival}, you stood to take {card} {often}.</source>
        <translation>{rival}, ibas a llevarte {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, your side stood to take {card} {often}.</source>
        <translation>{rival}, tu equipo iba a llevarse {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, you stood to miss {card} {often}.</source>
        <translation>{rival}, ibas a quedarte sin {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, you stood to miss the no-trick bonus {often}.</source>
        <translation>{rival}, ibas a quedarte sin la bonificación por no hacer bazas {often}.</translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you stood to take about %n point(s) more.</source>
        <translation>
            <numerusform>{rival}, cabía esperar cerca de %n punto más.</numerusform>
            <numerusform>{rival}, cabía esperar unos %n puntos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>its points</source>
        <translation>sus puntos</translation>
    </message>
    <message>
        <source>Keep {stake}: once passed, it costs you its points {often}.</source>
        <translation>Quédate con {stake}: si pasas esa carta, te cuesta sus puntos {often}.</translation>
    </message>
    <message>
        <source>from about {high}% to {low}%</source>
        <translation>de cerca del {high}&#xa0;% al {low}&#xa0;%</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Jugar una partida</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Suggested: {cards}.</source>
        <translation>Sugerencia: {cards}.</translation>
    </message>
    <message>
        <source>Press “{button}” above the table.</source>
        <translation>Pulsa «{button}» encima de la mesa.</translation>
    </message>
    <message>
        <source>Your progress in lessons and puzzles was damaged. It has been kept as {path}.</source>
        <translation>Tu progreso en las lecciones y los problemas estaba dañado. Se ha conservado como {path}.</translation>
    </message>
    <message>
        <source>Ask for a &amp;Seat</source>
        <translation>Pedir as&amp;iento</translation>
    </message>
    <message>
        <source>It should come off, unless somebody takes points to stop it.</source>
        <translation>Debería salir, salvo que alguien se lleve puntos para impedirlo.</translation>
    </message>
    <message>
        <source>{rival}, you tried for a moon that stood to come off only {moon}.</source>
        <translation>{rival}, intentaste un pleno que solo iba a salir {moon}.</translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you try for a moon: it comes off {moon}, and a failure costs about %n point(s).</source>
        <translation>
            <numerusform>{rival}, intentas el pleno: sale {moon}, y fallar cuesta cerca de %n punto.</numerusform>
            <numerusform>{rival}, intentas el pleno: sale {moon}, y fallar cuesta unos %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is likely to shoot the moon, but stopping it {rival} loses more ground.</source>
        <translation>Es probable que {name} haga pleno, pero impedirlo {rival} hace perder más terreno.</translation>
    </message>
    <message>
        <source>{rival}, this round loses you the game {often}.</source>
        <translation>{rival}, esta ronda te cuesta la partida {often}.</translation>
    </message>
    <message>
        <source>{rival}, your chance of winning the game falls {fall}.</source>
        <translation>{rival}, tus posibilidades de ganar bajan {fall}.</translation>
    </message>
    <message>
        <source>{rival}, an opponent shoots {often}.</source>
        <translation>{rival}, un rival hace pleno {often}.</translation>
    </message>
    <message>
        <source>{rival}, {name} shoots {often}.</source>
        <translation>{rival}, {name} hace pleno {often}.</translation>
    </message>
    <message>
        <source>{rival}, you take {card} {often}.</source>
        <translation>{rival}, te llevas {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, your side takes {card} {often}.</source>
        <translation>{rival}, tu equipo se lleva {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, you miss {card} {often}.</source>
        <translation>{rival}, te quedas sin {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, you miss the no-trick bonus {often}.</source>
        <translation>{rival}, te quedas sin la bonificación por no hacer bazas {often}.</translation>
    </message>
    <message numerus="yes">
        <source>{rival}, expect about %n point(s) more.</source>
        <translation>
            <numerusform>{rival}, cuenta con cerca de %n punto más.</numerusform>
            <numerusform>{rival}, cuenta con unos %n puntos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival}, you do slightly worse.</source>
        <translation>{rival}, te va un poco peor.</translation>
    </message>
    <message>
        <source>{rival}, it is too close to call.</source>
        <translation>{rival}, no se ve una diferencia clara.</translation>
    </message>
    <message>
        <source>{rival}, you do about as well.</source>
        <translation>{rival}, te va más o menos igual.</translation>
    </message>
    <message>
        <source>Leave the paused game? Your seat is kept for you under Game &gt; Play Online.</source>
        <translation>¿Dejar la partida en pausa? Tu asiento te espera en Partida &gt; Jugar en línea.</translation>
    </message>
    <message>
        <source>This line was not saved as UTF-8. Type it again, and save the file as UTF-8.</source>
        <translation>Esta línea no se guardó como UTF-8. Hay que escribirla de nuevo y guardar el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>This is not one of the rules: {rules}.</source>
        <translation>Esta no es una de las reglas: {rules}.</translation>
    </message>
    <message>
        <source>All the remaining tricks are yours.</source>
        <translation>Todas las bazas restantes son tuyas.</translation>
    </message>
    <message>
        <source>Nothing is left at stake.</source>
        <translation>Ya no queda nada en juego.</translation>
    </message>
    <message>
        <source>Finish the Round</source>
        <translation>Terminar la ronda</translation>
    </message>
    <message>
        <source>The analysis needs Master, which cannot play.</source>
        <translation>El análisis necesita al Maestro, que no puede jugar.</translation>
    </message>
    <message>
        <source>A round could not be analysed.</source>
        <translation>No se pudo analizar una ronda.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Pass the Marked Cards</source>
        <translation>Pasar las cartas marcadas</translation>
    </message>
    <message>
        <source>The tutor is thinking…</source>
        <translation>El tutor está pensando…</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>Retirar la carta</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>{lesson} ({number} of {count})</source>
        <translation>{lesson} ({number} de {count})</translation>
    </message>
    <message numerus="yes">
        <source>The round is over. You took %n point(s).</source>
        <translation>
            <numerusform>La ronda ha terminado. Te has llevado %n punto.</numerusform>
            <numerusform>La ronda ha terminado. Te has llevado %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the Pass Back</source>
        <translation>Retirar el pase</translation>
    </message>
    <message>
        <source>You can expect {stake} either way.</source>
        <translation>Casi seguro que te llevas {stake} de todos modos.</translation>
    </message>
    <message>
        <source>Your side can expect {stake} either way; {rival}, you only add more points.</source>
        <translation>Casi seguro que tu equipo se lleva {stake} de todos modos; {rival} solo sumas más puntos.</translation>
    </message>
    <message>
        <source>Your side can expect {stake} either way.</source>
        <translation>Casi seguro que tu equipo se lleva {stake} de todos modos.</translation>
    </message>
    <message>
        <source>You can expect {stake} either way; {rival}, you only add more points.</source>
        <translation>Casi seguro que te llevas {stake} de todos modos; {rival} solo sumas más puntos.</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Ver qué ocurre</translation>
    </message>
    <message>
        <source>West has led a club. You must play the same suit if you can: that is “following suit”. Click your 9 of clubs, or reach it with the arrow keys and press Enter.</source>
        <translation>Oeste ha salido de tréboles. Si puedes, debes jugar el mismo palo: eso es «asistir». Haz clic en tu 9 de tréboles, o llega a él con las flechas y pulsa Intro.</translation>
    </message>
    <message>
        <source>In Hearts, points are bad. Each heart in a trick that you take is 1 point, and the queen of spades is 13. She is in this trick! Play a spade that does not take it.</source>
        <translation>En Hearts los puntos son malos. Cada corazón de una baza que te lleves vale 1 punto, y la reina de picas, 13. ¡Está en esta baza! Juega una pica que no se la lleve.</translation>
    </message>
    <message>
        <source>North has led a club, and you have none left. So you may play any card, as East did, and it cannot take the trick. Throw away a high card, before it takes points later.</source>
        <translation>Norte ha salido de tréboles y no te queda ninguno. Así que puedes jugar cualquier carta, como Este, y no podrá llevarse la baza. Tira una carta alta antes de que te cueste puntos.</translation>
    </message>
    <message>
        <source>Nobody may lead a heart until one has been thrown away. That has happened, so hearts are “broken”, and West leads one. With your heart, this trick will hold 4 points. Do not take it.</source>
        <translation>Nadie puede salir de corazones hasta que se haya tirado uno. Ya ha ocurrido, así que están «rotos», y Oeste sale con uno. Con tu corazón, esta baza tendrá 4 puntos. No te la lleves.</translation>
    </message>
    <message>
        <source>All your diamonds are higher than these, so this trick will be yours. Play any of them.</source>
        <translation>Todos tus diamantes son más altos que estos, así que la baza será tuya. Juega cualquiera.</translation>
    </message>
    <message>
        <source>You took the trick, so you lead, with any card that you like. Choose one that somebody else will have to beat.</source>
        <translation>Te has llevado la baza, así que sales tú, con la carta que quieras. Elige una que otro tenga que superar.</translation>
    </message>
    <message>
        <source>Your first round</source>
        <translation>Tu primera ronda</translation>
    </message>
    <message>
        <source>What a trick is, and which cards cost points. About five minutes.</source>
        <translation>Qué es una baza y qué cartas cuestan puntos. Unos cinco minutos.</translation>
    </message>
    <message>
        <source>Now finish the round on your own. Follow suit, stay under the highest card when a trick holds hearts, and throw away high cards when you cannot follow.</source>
        <translation>Ahora termina la ronda por tu cuenta. Asiste, quédate por debajo de la carta más alta si hay corazones en la baza y tira cartas altas cuando no puedas asistir.</translation>
    </message>
    <message>
        <source>Rounds go on until somebody has about 100 points, and then the lowest total wins. You are ready for a game!</source>
        <translation>Se juegan rondas hasta que alguien ronda los 100 puntos, y entonces gana el total más bajo. ¡Ya puedes jugar una partida!</translation>
    </message>
    <message>
        <source>These 13 cards are yours. They come in four suits: clubs ♣, diamonds ♦, spades ♠ and hearts ♥. In each suit the 2 is lowest, and above the 10 come the jack (J), queen (Q), king (K) and ace (A).</source>
        <translation>Estas 13 cartas son tuyas. Hay cuatro palos: tréboles ♣, diamantes ♦, picas ♠ y corazones ♥. En cada palo el 2 es la más baja, y por encima del 10 van la jota (J), la reina (Q), el rey (K) y el as (A).</translation>
    </message>
    <message>
        <source>The highest card of the suit that was led takes the trick. Here that is West’s king. Whoever takes a trick leads to the next one.</source>
        <translation>La carta más alta del palo de salida se lleva la baza. Aquí es el rey de Oeste. Quien se lleva una baza sale en la siguiente.</translation>
    </message>
    <message>
        <source>Your ace is the highest spade, so you take the trick and the queen’s 13 points. A spade below North’s king would lose it.</source>
        <translation>Tu as es la pica más alta, así que te llevas la baza y los 13 puntos de la reina. Una pica menor que el rey de Norte la perdería.</translation>
    </message>
    <message>
        <source>You stayed under North’s king, so North takes the queen and her 13 points. Losing tricks like this one is how you win at Hearts.</source>
        <translation>Te has quedado por debajo del rey de Norte, así que Norte se lleva la reina y sus 13 puntos. Perdiendo bazas así se gana en Hearts.</translation>
    </message>
    <message>
        <source>That costs nothing now, but low cards are your friends: they lose tricks for you. Keep them, and throw away a high one.</source>
        <translation>Ahora no cuesta nada, pero las cartas bajas son tus amigas: pierden bazas por ti. Guárdalas y tira una alta.</translation>
    </message>
    <message>
        <source>One danger less. However high it is, a card of another suit never takes the trick. West played the highest club, and gets the points.</source>
        <translation>Un peligro menos. Por alta que sea, una carta de otro palo nunca se lleva la baza. Oeste ha jugado el trébol más alto y se lleva los puntos.</translation>
    </message>
    <message>
        <source>Your heart is the highest, so you take all four: 4 points. You also hold a heart below West’s 8.</source>
        <translation>Tu corazón es el más alto, así que te llevas los cuatro: 4 puntos. También tienes un corazón menor que el 8 de Oeste.</translation>
    </message>
    <message>
        <source>No harm done: a trick without a heart or the queen of spades costs nothing. You even got rid of a high card.</source>
        <translation>No pasa nada: una baza sin corazones ni reina de picas no cuesta nada. Hasta te has librado de una carta alta.</translation>
    </message>
    <message>
        <source>Nobody can beat that heart, so every heart that is played to it comes to you. Lead a low card.</source>
        <translation>Nadie puede superar ese corazón, así que te llevas todos los que se jueguen con él. Sal con una carta baja.</translation>
    </message>
    <message>
        <source>A low card hands the lead to somebody else, along with any points in the trick.</source>
        <translation>Una carta baja cede la salida a otro, junto con los puntos que haya en la baza.</translation>
    </message>
    <message>
        <source>That will do here: the queen has gone, so a high card risks only a heart or two. The surer way to lose a trick is a low card.</source>
        <translation>Aquí sirve: la reina ya ha caído, así que una carta alta solo arriesga uno o dos corazones. Lo más seguro para perder una baza es una carta baja.</translation>
    </message>
    <message>
        <source>A new hand, full of high cards. East’s ace will take this trick whatever you play. Think ahead.</source>
        <translation>Una mano nueva, llena de cartas altas. El as de Este se llevará esta baza juegues lo que juegues. Piensa en lo que viene.</translation>
    </message>
    <message>
        <source>A new hand, and the queen of spades is still out. Eleven diamonds have been played, and each suit has 13 cards. Get off lead.</source>
        <translation>Una mano nueva, y la reina de picas sigue en juego. Se han jugado once diamantes, y cada palo tiene 13 cartas. Cede la salida.</translation>
    </message>
    <message>
        <source>Keep a card that somebody else must beat.</source>
        <translation>Guarda una carta que otro tenga que superar.</translation>
    </message>
    <message>
        <source>Once players have voids, the lead is dangerous: each trick that you take collects their discards, and you must lead again. A card that somebody else has to beat is an “exit”.</source>
        <translation>Cuando ya hay fallos, salir es peligroso: cada baza que te llevas recoge descartes, y tienes que volver a salir. Una carta que otro tiene que superar es un «escape».</translation>
    </message>
    <message>
        <source>That was the highest club left. You take the trick with North’s discard, and are still on lead.</source>
        <translation>Era el trébol más alto que quedaba. Te llevas la baza con el descarte de Norte y sigues teniendo la salida.</translation>
    </message>
    <message>
        <source>Only the ace can beat that heart, and its owner need not play it. You take the hearts, and are still on lead.</source>
        <translation>Solo el as supera ese corazón, y su dueño no tiene por qué jugarlo. Te llevas los corazones y sigues teniendo la salida.</translation>
    </message>
    <message>
        <source>A low card in a suit that the others still hold is an exit. Now somebody else has to find a lead.</source>
        <translation>Una carta baja de un palo que los demás aún tienen es un escape. Ahora le toca a otro buscar una salida.</translation>
    </message>
    <message>
        <source>That was your only low card. The next time that you take a trick, you may never lose the lead again. Under the ace, a high diamond was just as safe.</source>
        <translation>Era tu única carta baja. La próxima vez que te lleves una baza, quizá ya no puedas ceder la salida. Bajo el as, un diamante alto era igual de seguro.</translation>
    </message>
    <message>
        <source>A high card has gone for nothing, and you have kept the 3 of diamonds as your exit.</source>
        <translation>Una carta alta se ha ido gratis y has guardado el 3 de diamantes como escape.</translation>
    </message>
    <message>
        <source>You held the last two diamonds. Nobody can follow, so even the lowest takes the trick, with all three discards.</source>
        <translation>Tenías los dos últimos diamantes. Nadie puede asistir, así que hasta el más bajo se lleva la baza, con los tres descartes.</translation>
    </message>
    <message>
        <source>The others still hold that suit. Your diamonds look lower, but they are the last two, and would take the trick.</source>
        <translation>Los demás aún tienen ese palo. Tus diamantes parecen más bajos, pero son los dos últimos y se llevarían la baza.</translation>
    </message>
    <message>
        <source>The queen of spades again, but count her guards this time. What is really dangerous in this hand?</source>
        <translation>Otra vez la reina de picas, pero ahora cuenta sus guardas. ¿Qué es lo realmente peligroso en esta mano?</translation>
    </message>
    <message>
        <source>The pass</source>
        <translation>El pase</translation>
    </message>
    <message>
        <source>Which three cards to give away, and which to keep.</source>
        <translation>Qué tres cartas dar y cuáles guardar.</translation>
    </message>
    <message>
        <source>To sum up: pass high spades unless they have three guards or more, then unguarded high hearts, and then try to empty a suit. Keep your low spades.</source>
        <translation>En resumen: pasa las picas altas salvo que tengan tres guardas o más, luego los corazones altos sin guardas, y después intenta vaciar un palo. Guarda tus picas bajas.</translation>
    </message>
    <message>
        <source>Before the first trick, everybody passes three cards to another player. A high card is dangerous when you have too few low cards of its suit to play instead. Those low cards are its “guards”.</source>
        <translation>Antes de la primera baza, cada uno pasa tres cartas a otro jugador. Una carta alta es peligrosa si tienes pocas bajas de su palo para jugar en su lugar. Esas cartas bajas son sus «guardas».</translation>
    </message>
    <message>
        <source>You gave away one of your lowest cards. Those lose tricks for you when it matters, so keep them and pass something higher.</source>
        <translation>Has dado una de tus cartas más bajas. Son las que pierden bazas cuando importa: guárdalas y pasa algo más alto.</translation>
    </message>
    <message>
        <source>With so few guards, the queen and the king of spades both had to go. Beside them, the third card hardly matters.</source>
        <translation>Con tan pocas guardas, la reina y el rey de picas tenían que irse. A su lado, la tercera carta apenas importa.</translation>
    </message>
    <message>
        <source>Keep every spade below the queen. None of them can catch her, and they are your guards if she is passed to you.</source>
        <translation>Guarda todas las picas menores que la reina. Ninguna puede atraparla, y serán tus guardas si te la pasan.</translation>
    </message>
    <message>
        <source>Those hearts had no guards, and each could have taken 4 points. Your low spades stay, to protect you from any high ones that you receive.</source>
        <translation>Esos corazones no tenían guardas y cada uno podía llevarse 4 puntos. Tus picas bajas se quedan, para protegerte de las altas que recibas.</translation>
    </message>
    <message>
        <source>With five guards, the queen is safer in your hand than in West’s. Spade leads will hardly force her out, and you choose who gets her.</source>
        <translation>Con cinco guardas, la reina está más segura en tu mano que en la de Oeste. Difícilmente te la sacarán, y tú eliges quién se la lleva.</translation>
    </message>
    <message>
        <source>The queen is well guarded, and you have emptied a suit. Unless diamonds are passed to you, she can go on the first diamond lead.</source>
        <translation>La reina está bien guardada y has vaciado un palo. Si no te pasan diamantes, podrá irse en la primera salida de diamantes.</translation>
    </message>
    <message>
        <source>You kept the queen of spades with at most one guard. After a spade lead or two you must play her, and she will probably take the trick herself.</source>
        <translation>Te has quedado la reina de picas con una guarda como mucho. Tras una o dos salidas de picas tendrás que jugarla, y es probable que se lleve la baza.</translation>
    </message>
    <message>
        <source>The queen has gone, but you kept the king. Spade leads will soon force it out, and West can then play the queen under it.</source>
        <translation>La reina se ha ido, pero te has quedado el rey. Las salidas de picas lo sacarán pronto, y Oeste podrá jugar la reina por debajo.</translation>
    </message>
    <message>
        <source>You kept a high heart with no low one beside it. When hearts are led you must play it, and it may well take 4 points.</source>
        <translation>Te has quedado un corazón alto sin ninguno bajo. Cuando salgan de corazones tendrás que jugarlo, y bien puede llevarse 4 puntos.</translation>
    </message>
    <message>
        <source>Your high diamonds have no guards, so they will take tricks and leave you on lead. Pass all three, and you can discard when diamonds are led.</source>
        <translation>Tus diamantes altos no tienen guardas: se llevarán bazas y te dejarán la salida. Pasa los tres y podrás descartarte cuando salgan de diamantes.</translation>
    </message>
    <message>
        <source>Good: one high diamond usually goes on a harmless first round of the suit. Passing all three would empty it at once, ready for throwing away the queen.</source>
        <translation>Bien: un diamante alto suele irse en una primera vuelta inofensiva. Pasar los tres vaciaría el palo de golpe, listo para tirar la reina.</translation>
    </message>
    <message>
        <source>A new hand, and your lead. The queen is still out, and East had no club for the first trick. Which suit is safe for you, and awkward for whoever holds her?</source>
        <translation>Una mano nueva, y sales tú. La reina sigue en juego y Este no tenía tréboles en la primera baza. ¿Qué palo es seguro para ti e incómodo para quien la tenga?</translation>
    </message>
    <message>
        <source>How to dodge her, hunt her and get rid of her.</source>
        <translation>Cómo esquivarla, cazarla y librarte de ella.</translation>
    </message>
    <message>
        <source>North was waiting for that, and plays the queen under your ace: 13 points. Stay low while she may come after you.</source>
        <translation>Norte lo estaba esperando y juega la reina bajo tu as: 13 puntos. Juega bajo mientras ella pueda venir detrás.</translation>
    </message>
    <message>
        <source>Either of them could have had the queen, so you stayed low. But your ace has only one guard left.</source>
        <translation>Cualquiera de los dos podía tener la reina, así que has jugado bajo. Pero a tu as solo le queda una guarda.</translation>
    </message>
    <message>
        <source>Nobody plays after you, so the queen cannot come. The trick costs nothing, and your dangerous ace has gone.</source>
        <translation>Nadie juega después de ti, así que la reina no puede venir. La baza no cuesta nada y tu peligroso as se ha ido.</translation>
    </message>
    <message>
        <source>Now your ace is alone, and the next spade lead will force it out for the queen. This trick had no points, so it was the moment to play it.</source>
        <translation>Ahora tu as está solo, y la próxima salida de picas lo dejará a merced de la reina. Esta baza no tenía puntos: era el momento de jugarlo.</translation>
    </message>
    <message>
        <source>East has no clubs, and throws the queen on your high one: 13 points. A spade below the queen could never catch her.</source>
        <translation>Este no tiene tréboles y tira la reina sobre el tuyo: 13 puntos. Una pica menor que la reina nunca podría atraparla.</translation>
    </message>
    <message>
        <source>Playable: most likely everybody still has a diamond. But a spade runs no risk of the queen at all, and wears down her guards.</source>
        <translation>Se puede jugar: lo más probable es que a todos les queden diamantes. Pero una pica no corre ningún riesgo con la reina y desgasta sus guardas.</translation>
    </message>
    <message>
        <source>A spade below the queen can never catch her. Each such lead takes a guard from her owner, until she has to be played.</source>
        <translation>Una pica menor que la reina nunca puede atraparla. Cada salida así le quita una guarda a su dueño, hasta que tenga que jugarla.</translation>
    </message>
    <message>
        <source>The king is higher than the queen, so North takes her. The ace and the king of spades are your chances to play her safely.</source>
        <translation>El rey es más alto que la reina, así que Norte se la lleva. El as y el rey de picas son tus ocasiones de jugarla sin riesgo.</translation>
    </message>
    <message>
        <source>North’s king would have taken the queen. Now you still hold her, with only one guard.</source>
        <translation>El rey de Norte se habría llevado la reina. Ahora la sigues teniendo, con una sola guarda.</translation>
    </message>
    <message>
        <source>West, who has 92, is taking this trick. You have no clubs, and your queen is well guarded. What do you discard?</source>
        <translation>Oeste, que tiene 92, se lleva esta baza. No tienes tréboles y tu reina está bien guardada. ¿Qué descartas?</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Jugar según el marcador</translation>
    </message>
    <message>
        <source>Near the end, it matters who takes the points.</source>
        <translation>Cerca del final, importa quién se lleva los puntos.</translation>
    </message>
    <message>
        <source>To sum up: aim your points at the player with the lowest total, and push somebody to 100 only when that makes you the winner.</source>
        <translation>En resumen: dirige tus puntos al jugador con el total más bajo, y lleva a alguien a 100 solo si con eso ganas tú.</translation>
    </message>
    <message>
        <source>That puts West on 105, so the game will end with this round, while North is still ahead of you. Save the queen for North.</source>
        <translation>Eso pone a Oeste en 105, y la partida acabará con esta ronda, con Norte aún por delante de ti. Reserva la reina para Norte.</translation>
    </message>
    <message>
        <source>Right to spare West, but that was one of the queen’s guards. You need them all while you wait for your chance.</source>
        <translation>Bien por no cargar a Oeste, pero esa era una guarda de la reina. Las necesitas todas mientras esperas tu ocasión.</translation>
    </message>
    <message>
        <source>West stays below 100, so the game goes on. The queen can wait for a better target.</source>
        <translation>Oeste sigue por debajo de 100, así que la partida sigue. La reina puede esperar un blanco mejor.</translation>
    </message>
    <message>
        <source>North goes from 38 to 51, and now you are in the lead with 44.</source>
        <translation>Norte pasa de 38 a 51, y ahora vas en cabeza con 44.</translation>
    </message>
    <message>
        <source>North is the player whom you have to overtake, and this was your chance. The queen would have put you in the lead.</source>
        <translation>Norte es a quien tienes que adelantar, y esta era tu ocasión. La reina te habría puesto en cabeza.</translation>
    </message>
    <message>
        <source>West goes to 101, so the game will end with this round. With your low cards you should stay ahead, and win.</source>
        <translation>Oeste sube a 101, así que la partida acabará con esta ronda. Con tus cartas bajas deberías seguir en cabeza y ganar.</translation>
    </message>
    <message>
        <source>This time you want the game to end, before anybody can catch you up. The queen would put West on 101.</source>
        <translation>Esta vez te conviene que la partida acabe antes de que te alcancen. La reina pondría a Oeste en 101.</translation>
    </message>
    <message>
        <source>You have no diamonds, and nobody has a point yet. What do you discard?</source>
        <translation>No tienes diamantes y nadie tiene puntos todavía. ¿Qué descartas?</translation>
    </message>
    <message>
        <source>Take every point, and give the others 26 each.</source>
        <translation>Llévate todos los puntos y dales 26 a cada uno.</translation>
    </message>
    <message>
        <source>To sum up: shoot only with high hearts and hardly any losing cards. Lose those before points appear, and then lead from the top.</source>
        <translation>En resumen: busca el pleno solo con corazones altos y casi ninguna carta perdedora. Piérdelas antes de que aparezcan puntos y luego sal de mayor a menor.</translation>
    </message>
    <message>
        <source>With cards this high you cannot avoid points, so take them all, and the others get 26 each. Now everything is the other way round: high cards are your friends, and a low one can ruin you.</source>
        <translation>Con cartas tan altas no puedes evitar los puntos, así que llévatelos todos y los demás recibirán 26. Ahora todo va al revés: las cartas altas son tus amigas y una baja puede arruinarte.</translation>
    </message>
    <message>
        <source>That was your only card that could lose a trick. Once you have the lead, you take all the rest.</source>
        <translation>Era tu única carta que podía perder una baza. En cuanto tengas la salida, te llevarás todas las demás.</translation>
    </message>
    <message>
        <source>That card would have taken a trick. You still hold the 4 of clubs, which will lose one, perhaps with a heart on it.</source>
        <translation>Esa carta se habría llevado una baza. Aún tienes el 4 de tréboles, que perderá una, quizá con un corazón dentro.</translation>
    </message>
    <message>
        <source>Somebody else now has points, so your moon is over. With these cards you will take nearly all the others yourself.</source>
        <translation>Ahora otro tiene puntos, así que se acabó tu pleno. Con estas cartas te llevarás casi todos los demás.</translation>
    </message>
    <message>
        <source>You need the queen too. With the king and the queen gone, your jack is the highest spade, and every card that you hold takes a trick.</source>
        <translation>También necesitas la reina. Sin el rey ni la reina, tu jota es la pica más alta, y todas tus cartas se llevan baza.</translation>
    </message>
    <message>
        <source>North takes the queen, so there is no moon, and your high cards will still take the hearts. The ace would have made the moon certain.</source>
        <translation>Norte se lleva la reina, así que no hay pleno, y tus cartas altas se llevarán igualmente los corazones. El as lo habría asegurado.</translation>
    </message>
    <message>
        <source>Somebody else takes the hearts, and you are left with the queen and no moon. Lead the 3 last, when nobody has a heart to beat it.</source>
        <translation>Otro se lleva los corazones, y tú te quedas con la reina y sin pleno. Sal con el 3 al final, cuando nadie tenga un corazón que lo supere.</translation>
    </message>
    <message>
        <source>Lead your sure winners first. Your four high hearts will most likely draw all the others, and then even the 3 takes a trick.</source>
        <translation>Sal primero con tus ganadoras seguras. Lo más probable es que tus cuatro corazones altos saquen todos los demás, y entonces hasta el 3 se llevará baza.</translation>
    </message>
    <message>
        <source>West has taken the queen and a heart, and keeps leading high cards. That looks like a try for the moon. You have no clubs: what do you discard?</source>
        <translation>Oeste se ha llevado la reina y un corazón, y sigue saliendo con cartas altas. Parece que busca el pleno. No tienes tréboles: ¿qué descartas?</translation>
    </message>
    <message>
        <source>Stopping a moon</source>
        <translation>Frenar un pleno</translation>
    </message>
    <message>
        <source>When one player takes everything, a point is cheap.</source>
        <translation>Cuando uno se lo lleva todo, un punto sale barato.</translation>
    </message>
    <message>
        <source>To sum up: while one player has all the points, keep a card that can take a heart. Give a heart to anybody else if you can, or take one yourself.</source>
        <translation>En resumen: mientras un jugador tenga todos los puntos, guarda una carta capaz de llevarse un corazón. Dale un corazón a otro si puedes, o llévate uno tú.</translation>
    </message>
    <message>
        <source>A player who takes all 13 hearts and the queen “shoots the moon”: that player scores nothing, and everybody else gets 26. One heart in anybody else’s tricks stops it.</source>
        <translation>Quien se lleva los 13 corazones y la reina hace un «pleno»: no suma nada, y todos los demás reciben 26. Basta un corazón en las bazas de otro para impedirlo.</translation>
    </message>
    <message>
        <source>Usually a fine discard, but the ace of hearts was your one card that is sure to take a heart from West. Now you can only watch.</source>
        <translation>Suele ser un buen descarte, pero el as de corazones era tu única carta segura para quitarle un corazón a Oeste. Ahora solo puedes mirar.</translation>
    </message>
    <message>
        <source>You kept the ace of hearts. As soon as hearts are led it takes the trick, and that ends West’s moon.</source>
        <translation>Has guardado el as de corazones. En cuanto salgan de corazones se llevará la baza, y se acabó el pleno de Oeste.</translation>
    </message>
    <message>
        <source>North takes your heart. Two players now have points, so nobody can shoot the moon, and it has cost you nothing.</source>
        <translation>Norte se lleva tu corazón. Ya hay dos jugadores con puntos, así que nadie puede hacer pleno, y no te ha costado nada.</translation>
    </message>
    <message>
        <source>North’s trick holds no points, so West can still shoot the moon. A heart on it would have ended that for free.</source>
        <translation>La baza de Norte no tiene puntos, así que Oeste aún puede hacer pleno. Un corazón en ella lo habría impedido gratis.</translation>
    </message>
    <message>
        <source>You take 1 point on purpose, and the moon is stopped. West is left with 22 points or more.</source>
        <translation>Te llevas 1 punto a propósito y el pleno queda frenado. Oeste se queda con 22 puntos o más.</translation>
    </message>
    <message>
        <source>You saved 1 point, and may pay 26 for it. West needs only three more hearts, and you have none to stop them with.</source>
        <translation>Te has ahorrado 1 punto y quizá pagues 26. A Oeste solo le faltan tres corazones, y no tienes ninguno para impedirlo.</translation>
    </message>
    <message>
        <source>It is your lead, and you hold the queen of spades. Prepare a way to get rid of her.</source>
        <translation>Sales tú y tienes la reina de picas. Prepara una forma de librarte de ella.</translation>
    </message>
    <message>
        <source>Your diamond has gone, and North leads the suit again. What do you discard?</source>
        <translation>Tu diamante se ha ido y Norte vuelve a salir de ese palo. ¿Qué descartas?</translation>
    </message>
    <message>
        <source>A new hand. You have no clubs, and somebody else holds the queen. Which of your cards could cost you the most?</source>
        <translation>Una mano nueva. No tienes tréboles y la reina la tiene otro. ¿Cuál de tus cartas podría costarte más?</translation>
    </message>
    <message>
        <source>Voids and discards</source>
        <translation>Fallos y descartes</translation>
    </message>
    <message>
        <source>Run out of a suit, and throw away your worst card.</source>
        <translation>Quédate sin un palo y tira tu peor carta.</translation>
    </message>
    <message>
        <source>To sum up: empty a short suit early, discard the card that could cost you most, and remember the voids of the others.</source>
        <translation>En resumen: vacía pronto un palo corto, descarta la carta que más pueda costarte y recuerda los fallos de los demás.</translation>
    </message>
    <message>
        <source>A suit that you have run out of is a “void”. Whenever it is led you may throw away, or “discard”, any card. That is the best way to get rid of a dangerous one.</source>
        <translation>Un palo que ya no tienes es un «fallo». Cuando salgan de él, puedes tirar, o «descartar», cualquier carta. Es la mejor forma de librarte de una peligrosa.</translation>
    </message>
    <message>
        <source>That was your only diamond. The next time that diamonds are led, you can discard.</source>
        <translation>Era tu único diamante. La próxima vez que salgan de diamantes podrás descartarte.</translation>
    </message>
    <message>
        <source>The others just play lower spades, and the queen comes back to you: 13 points.</source>
        <translation>Los demás juegan picas más bajas y la reina vuelve a ti: 13 puntos.</translation>
    </message>
    <message>
        <source>That uses up one of the queen’s guards, which is just what the others want. Look for your shortest suit.</source>
        <translation>Eso gasta una guarda de la reina, justo lo que quieren los demás. Busca tu palo más corto.</translation>
    </message>
    <message>
        <source>A club is safe, as you hold the queen yourself. But your only diamond would make a void at once. Let us see what follows from that.</source>
        <translation>Un trébol es seguro, pues la reina la tienes tú. Pero tu único diamante crearía un fallo al instante. Veamos qué pasa entonces.</translation>
    </message>
    <message>
        <source>The 13 points go to somebody else. This is what the void was for.</source>
        <translation>Los 13 puntos son para otro. Para eso servía el fallo.</translation>
    </message>
    <message>
        <source>You still hold the queen, and diamonds may not be led again in time. Discard your most dangerous card first.</source>
        <translation>Sigues teniendo la reina, y quizá no vuelvan a salir de diamantes a tiempo. Descarta primero tu carta más peligrosa.</translation>
    </message>
    <message>
        <source>The ace of spades had only one guard, and could have caught the queen. Your king of hearts has four, so it can wait.</source>
        <translation>El as de picas solo tenía una guarda y podía atrapar a la reina. Tu rey de corazones tiene cuatro, así que puede esperar.</translation>
    </message>
    <message>
        <source>That was the only guard of your ace of spades. Now the first spade lead forces the ace out.</source>
        <translation>Era la única guarda de tu as de picas. Ahora la primera salida de picas te saca el as.</translation>
    </message>
    <message>
        <source>In that suit you have low cards enough. In spades you have only one, so the second spade lead may bring your ace and the queen together.</source>
        <translation>En ese palo tienes bastantes cartas bajas. En picas solo tienes una, así que la segunda salida de picas puede juntar tu as con la reina.</translation>
    </message>
    <message>
        <source>West discards the queen, but not on your trick. When a player after you is void, stay under the winning card.</source>
        <translation>Oeste descarta la reina, pero no en tu baza. Si un jugador que va detrás de ti tiene fallo, quédate por debajo de la carta que gana.</translation>
    </message>
    <message>
        <source>Your jack takes the trick, and West was free to put any card on it. Remember who has failed to follow a suit.</source>
        <translation>Tu jota se lleva la baza, y Oeste podía echarle cualquier carta. Recuerda quién no ha asistido a un palo.</translation>
    </message>
    <message numerus="yes">
        <source>The round might go like this. In trick {number} you must follow suit, have no card low enough to lose, and take %n point(s).</source>
        <translation>
            <numerusform>La ronda podría ir así. En la baza {number} debes asistir, no tienes ninguna carta lo bastante baja para perderla y te llevas %n punto.</numerusform>
            <numerusform>La ronda podría ir así. En la baza {number} debes asistir, no tienes ninguna carta lo bastante baja para perderla y te llevas %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the price of keeping {card}.</source>
        <translation>Ese es el precio de quedarte con {card}.</translation>
    </message>
    <message>
        <source>West has given you back the queen that you passed.</source>
        <translation>Oeste te ha devuelto la reina que pasaste.</translation>
    </message>
    <message>
        <source>Here you needed {card}, which you passed.</source>
        <translation>Aquí te hacía falta {card}, que pasaste.</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>De una de tus partidas</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Siguiente problema</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Problema de hoy</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Replay the Tricks</source>
        <translation>Repasar las bazas</translation>
    </message>
    <message>
        <source>Next Trick</source>
        <translation>Baza siguiente</translation>
    </message>
    <message>
        <source>Previous Trick</source>
        <translation>Baza anterior</translation>
    </message>
    <message>
        <source>Back to the Puzzle</source>
        <translation>Volver al problema</translation>
    </message>
    <message>
        <source>Play the Round Out</source>
        <translation>Terminar la ronda</translation>
    </message>
    <message>
        <source>Try Another Card</source>
        <translation>Probar otra carta</translation>
    </message>
    <message>
        <source>Play the round to its end. It does not count.</source>
        <translation>Juega la ronda hasta el final. No cuenta.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Show the Question</source>
        <translation>Ver la pregunta</translation>
    </message>
    <message>
        <source>Count for Me</source>
        <translation>Contar por mí</translation>
    </message>
    <message>
        <source>The round is over. Your score for it is {points}.</source>
        <translation>La ronda ha terminado. Tu puntuación en ella es {points}.</translation>
    </message>
    <message>
        <source>The host has brought the table back to the waiting room.</source>
        <translation>El anfitrión ha llevado a todos de vuelta a la sala de espera.</translation>
    </message>
    <message>
        <source>The server is busy, so the bots do not look ahead for now.</source>
        <translation>El servidor está ocupado, así que por ahora los bots no calculan jugadas futuras.</translation>
    </message>
    <message>
        <source>The server is no longer busy.</source>
        <translation>El servidor ya no está ocupado.</translation>
    </message>
    <message>
        <source>The host has changed the rules.</source>
        <translation>El anfitrión ha cambiado las reglas.</translation>
    </message>
    <message>
        <source>Said before you came back:</source>
        <translation>Dicho antes de que volvieras:</translation>
    </message>
    <message>
        <source>You have a seat now.</source>
        <translation>Ya tienes asiento.</translation>
    </message>
    <message>
        <source>{name} has stopped watching.</source>
        <translation>{name} ha dejado de mirar.</translation>
    </message>
    <message>
        <source>{name} is watching.</source>
        <translation>{name} está mirando.</translation>
    </message>
    <message>
        <source>{name} has taken a seat.</source>
        <translation>{name} ha tomado asiento.</translation>
    </message>
    <message>
        <source>Friends on your network scan this with a phone, or choose Game &gt; Join.</source>
        <translation>En tu red, tus amigos lo escanean con el móvil o eligen Partida &gt; Unirse.</translation>
    </message>
    <message>
        <source>Friends scan this with a phone, or open the link.</source>
        <translation>Tus amigos lo escanean con el móvil o abren el enlace.</translation>
    </message>
    <message numerus="yes">
        <source>%n message(s) came meanwhile.</source>
        <translation>
            <numerusform>Mientras tanto llegó %n mensaje.</numerusform>
            <numerusform>Mientras tanto llegaron %n mensajes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Chat</source>
        <translation>Mostrar el chat</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>mirando</translation>
    </message>
    <message>
        <source>wants a seat</source>
        <translation>quiere un asiento</translation>
    </message>
    <message>
        <source>plays from the next deal</source>
        <translation>juega desde la próxima ronda</translation>
    </message>
    <message>
        <source>{name} ({marks})</source>
        <translation>{name} ({marks})</translation>
    </message>
    <message>
        <source>The address is longer than {limit} characters.</source>
        <translation>La dirección tiene más de {limit} caracteres.</translation>
    </message>
    <message>
        <source>{address} would lead your friends to their own computer. Enter the address that they can reach.</source>
        <translation>{address} llevaría a tus amigos a su propio ordenador. Escribe la dirección a la que pueden llegar.</translation>
    </message>
    <message>
        <source>That is not a web address, such as https://example.org/hearts.</source>
        <translation>Eso no es una dirección web, como https://example.org/hearts.</translation>
    </message>
    <message>
        <source>Begin with https:// for a proxy or tunnel, or with http:// for a forwarded port.</source>
        <translation>Empieza por https:// para un proxy o un túnel, o por http:// para un puerto redirigido.</translation>
    </message>
    <message>
        <source>If the game goes on, a bot plays your cards until you are back.</source>
        <translation>Si la partida continúa, un bot juega tus cartas hasta que vuelvas.</translation>
    </message>
    <message>
        <source>You can play again once you are connected.</source>
        <translation>Podrás seguir jugando cuando vuelva la conexión.</translation>
    </message>
    <message>
        <source>To change seats or rules for the next game, go back to the waiting room.</source>
        <translation>Para cambiar asientos o reglas en la próxima partida, vuelve a la sala de espera.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>You are watching. If a player leaves, you can ask for their seat.</source>
        <translation>Estás mirando. Si alguien se va, puedes pedir su asiento.</translation>
    </message>
    <message>
        <source>You are watching until the host answers.</source>
        <translation>Estás mirando hasta que responda el anfitrión.</translation>
    </message>
    <message>
        <source>The host has said yes. You play from the next deal.</source>
        <translation>El anfitrión ha dicho que sí. Juegas desde la próxima ronda.</translation>
    </message>
    <message>
        <source>Ask for a Seat</source>
        <translation>Pedir asiento</translation>
    </message>
    <message>
        <source>You are watching. A bot has a seat that could be yours.</source>
        <translation>Estás mirando. Podrías ocupar el asiento de un bot.</translation>
    </message>
    <message>
        <source>Waiting Room</source>
        <translation>Sala de espera</translation>
    </message>
    <message>
        <source>Place {number}.</source>
        <translation>Puesto {number}.</translation>
    </message>
    <message>
        <source>Taken: {cards}.</source>
        <translation>Cartas ganadas: {cards}.</translation>
    </message>
    <message>
        <source>{name}: {total} in total.</source>
        <translation>{name}: {total} en total.</translation>
    </message>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>cerca de %n punto</numerusform>
            <numerusform>unos %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Points more than the best choice, and how far that may be out.</source>
        <translation>Puntos de más respecto a la mejor opción, y su margen de error.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Bien jugado.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>La mejor</translation>
    </message>
    <message>
        <source>About as good</source>
        <translation>Casi igual</translation>
    </message>
    <message>
        <source>Much worse</source>
        <translation>Mucho peor</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>The best choice.</source>
        <translation>La mejor opción.</translation>
    </message>
    <message>
        <source>As good as any.</source>
        <translation>No había nada mejor.</translation>
    </message>
    <message>
        <source>Close to the best.</source>
        <translation>Cerca de la mejor opción.</translation>
    </message>
    <message>
        <source>It cost points, but not your chance of winning.</source>
        <translation>Costó puntos, pero no opciones de ganar.</translation>
    </message>
    <message>
        <source>A mistake.</source>
        <translation>Un error.</translation>
    </message>
    <message>
        <source>{move} helped your chance of winning</source>
        <translation>{move} mejoró tus opciones de ganar</translation>
    </message>
    <message>
        <source>{move} saved {points}</source>
        <translation>{move} ahorró {points}</translation>
    </message>
    <message>
        <source>{move} cut your chance of winning from {before} to {after}</source>
        <translation>{move} bajó tus opciones de ganar del {before} al {after}</translation>
    </message>
    <message>
        <source>{move} cost {points}</source>
        <translation>{move} costó {points}</translation>
    </message>
    <message>
        <source>Master’s choice was {move}.</source>
        <translation>La elección del Maestro era {move}.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>The hint would have been: “{hint}”</source>
        <translation>La pista habría sido: «{hint}»</translation>
    </message>
    <message>
        <source>Round {number} · {stage}</source>
        <translation>Ronda {number} · {stage}</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>La partida hasta ahora</translation>
    </message>
    <message>
        <source>Your decisions cost you next to no points.</source>
        <translation>Tus decisiones apenas te costaron puntos.</translation>
    </message>
    <message>
        <source>Bad luck cost you {points}.</source>
        <translation>La mala suerte te costó {points}.</translation>
    </message>
    <message>
        <source>Good luck saved you {points}.</source>
        <translation>La buena suerte te ahorró {points}.</translation>
    </message>
    <message>
        <source>The deals</source>
        <translation>Los repartos</translation>
    </message>
    <message>
        <source>Cards passed to you</source>
        <translation>Cartas recibidas</translation>
    </message>
    <message>
        <source>The others’ cards</source>
        <translation>Cartas de los demás</translation>
    </message>
    <message>
        <source>Your decisions</source>
        <translation>Tus decisiones</translation>
    </message>
    <message>
        <source>even</source>
        <translation>neutro</translation>
    </message>
    <message>
        <source>cost {points}</source>
        <translation>coste: {points}</translation>
    </message>
    <message>
        <source>saved {points}</source>
        <translation>ahorro: {points}</translation>
    </message>
    <message>
        <source>After round {number}: {chance}</source>
        <translation>Tras la ronda {number}: {chance}</translation>
    </message>
    <message>
        <source>At the start: {chance}</source>
        <translation>Al empezar: {chance}</translation>
    </message>
    <message>
        <source>{place}: {text}</source>
        <translation>{place}: {text}</translation>
    </message>
    <message>
        <source>Your decisions cost you {points}.</source>
        <translation>Tus decisiones te costaron {points}.</translation>
    </message>
    <message>
        <source>Luck evened out.</source>
        <translation>La suerte se compensó.</translation>
    </message>
    <message>
        <source>You won, with {total}</source>
        <translation>Ganaste, con {total}</translation>
    </message>
    <message>
        <source>You came second, with {total}</source>
        <translation>Segundo lugar, con {total}</translation>
    </message>
    <message>
        <source>You came third, with {total}</source>
        <translation>Tercer lugar, con {total}</translation>
    </message>
    <message>
        <source>You came fourth, with {total}</source>
        <translation>Cuarto lugar, con {total}</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>The game ends after round {last}, or when a total passes {target}.</source>
        <translation>La partida termina tras la ronda {last} o cuando un total supera {target}.</translation>
    </message>
    <message>
        <source>The game ends after round {last}, or when a total reaches {target}.</source>
        <translation>La partida termina tras la ronda {last} o cuando un total llega a {target}.</translation>
    </message>
    <message>
        <source>Right. Your card is as good as {card}.</source>
        <translation>Correcto. Tu carta es tan buena como {card}.</translation>
    </message>
    <message>
        <source>Looking for mistakes that make good puzzles…</source>
        <translation>Buscando errores que sirvan de problema…</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) make good puzzles.</source>
        <translation>
            <numerusform>%n error sirve de problema.</numerusform>
            <numerusform>%n errores sirven de problema.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake here makes a new puzzle.</source>
        <translation>Ningún error de aquí da un problema nuevo.</translation>
    </message>
    <message>
        <source>&amp;Outside Address…</source>
        <translation>Dirección &amp;externa…</translation>
    </message>
    <message>
        <source>Cop&amp;y Link</source>
        <translation>&amp;Copiar enlace</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Enlace copiado.</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Código copiado.</translation>
    </message>
    <message>
        <source>Friends in other homes can come through a reverse proxy or a tunnel that leads to port {port} of this computer. Enter its address, or nothing if you have none.</source>
        <translation>Tus amigos pueden entrar desde otras casas por un proxy inverso o un túnel que lleve al puerto {port} de este ordenador. Escribe su dirección, o nada si no tienes ninguno.</translation>
    </message>
    <message>
        <source>with partners</source>
        <translation>por parejas</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>no passing</source>
        <translation>sin pase</translation>
    </message>
    <message numerus="yes">
        <source>pass %n card(s)</source>
        <translation>
            <numerusform>pase de %n carta</numerusform>
            <numerusform>pase de %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>hearts led at any time</source>
        <translation>corazones en cualquier momento</translation>
    </message>
    <message>
        <source>queen breaks hearts</source>
        <translation>la reina rompe corazones</translation>
    </message>
    <message>
        <source>no forced queen lead</source>
        <translation>sin salida forzosa de la reina</translation>
    </message>
    <message>
        <source>ends at {target}</source>
        <translation>termina en {target}</translation>
    </message>
    <message>
        <source>ends over {target}</source>
        <translation>termina al superar {target}</translation>
    </message>
    <message>
        <source>ties play on</source>
        <translation>con empate se sigue</translation>
    </message>
    <message numerus="yes">
        <source>{rules} with %n change(s)</source>
        <translation>
            <numerusform>{rules} con %n cambio</numerusform>
            <numerusform>{rules} con %n cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>other card values</source>
        <translation>otros valores de cartas</translation>
    </message>
    <message>
        <source>sun worth {points}</source>
        <translation>13 bazas valen {points}</translation>
    </message>
    <message>
        <source>You still have a seat here. Leave it to follow your new link.</source>
        <translation>Aún tienes un asiento aquí. Déjalo para seguir tu nuevo enlace.</translation>
    </message>
    <message>
        <source>Let Them &amp;In</source>
        <translation>Dejar e&amp;ntrar</translation>
    </message>
    <message>
        <source>Say &amp;No</source>
        <translation>&amp;Rechazar</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Write a message</source>
        <translation>Escribe un mensaje</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Tu nombre:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Reglas:</translation>
    </message>
    <message>
        <source>New Pri&amp;vate Table</source>
        <translation>Nue&amp;va mesa privada</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>C&amp;ontraseña:</translation>
    </message>
    <message>
        <source>&amp;Time the turns</source>
        <translation>&amp;Limitar el tiempo por turno</translation>
    </message>
    <message>
        <source>&amp;Quick Match</source>
        <translation>&amp;Partida rápida</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Nivel:</translation>
    </message>
    <message>
        <source>Join by Co&amp;de</source>
        <translation>Unirse con códi&amp;go</translation>
    </message>
    <message>
        <source>C&amp;ode:</source>
        <translation>Có&amp;digo:</translation>
    </message>
    <message>
        <source>Open in the Hearts app instead</source>
        <translation>Abrir en la aplicación Hearts</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Invitar a amigos</translation>
    </message>
    <message>
        <source>Rules: {rules}</source>
        <translation>Reglas: {rules}</translation>
    </message>
    <message>
        <source>Looking for players…</source>
        <translation>Buscando jugadores…</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>Find Another Game</source>
        <translation>Buscar otra partida</translation>
    </message>
    <message>
        <source>Back to the Table</source>
        <translation>Volver a la mesa</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>&amp;Bots in free seats:</source>
        <translation>&amp;Bots en asientos libres:</translation>
    </message>
    <message>
        <source>The page could not be loaded. Check your connection.</source>
        <translation>No se ha podido cargar la página. Comprueba tu conexión.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>Move this player down one seat</source>
        <translation>Bajar un asiento a este jugador</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>The server did not understand this page. Reload it.</source>
        <translation>El servidor no ha entendido esta página. Vuelve a cargarla.</translation>
    </message>
    <message>
        <source>This link or code leads to no table. Part of it may be missing, or the table has closed. Ask the host for a new one.</source>
        <translation>Este enlace o código no lleva a ninguna mesa. Puede que falte una parte o que la mesa se haya cerrado. Pide otro al anfitrión.</translation>
    </message>
    <message>
        <source>To play again, ask the host for a new link.</source>
        <translation>Para volver a jugar, pide un enlace nuevo al anfitrión.</translation>
    </message>
    <message>
        <source>The table cannot be reached. Reconnecting… Check your network, and that the host’s app is still open.</source>
        <translation>No se puede contactar con la mesa. Reconectando… Comprueba tu red y que la aplicación del anfitrión siga abierta.</translation>
    </message>
    <message>
        <source>Last Trick</source>
        <translation>Última baza</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>P&amp;ausa</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Tu mano</translation>
    </message>
    <message>
        <source>Play Card</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Trick</source>
        <translation>Baza</translation>
    </message>
    <message>
        <source>points on the first trick</source>
        <translation>puntos en la primera baza</translation>
    </message>
    <message>
        <source>no points on the first trick</source>
        <translation>sin puntos en la primera baza</translation>
    </message>
    <message>
        <source>{rules} to {target}</source>
        <translation>{rules} a {target}</translation>
    </message>
    <message>
        <source>{points} for no trick</source>
        <translation>{points} sin bazas</translation>
    </message>
    <message>
        <source>pass {cycle}</source>
        <translation>pase {cycle}</translation>
    </message>
    <message>
        <source>West leads</source>
        <translation>sale Oeste</translation>
    </message>
    <message>
        <source>2♣ leads</source>
        <translation>sale el 2♣</translation>
    </message>
    <message>
        <source>rotating lead</source>
        <translation>salida por turnos</translation>
    </message>
    <message>
        <source>exactly {target} is halved</source>
        <translation>{target} justos se reducen a la mitad</translation>
    </message>
    <message>
        <source>moon subtracted</source>
        <translation>el pleno resta</translation>
    </message>
    <message>
        <source>shooter’s choice</source>
        <translation>pleno a elegir</translation>
    </message>
    <message>
        <source>safe moon</source>
        <translation>pleno seguro</translation>
    </message>
    <message>
        <source>An example of a trick: the 7 of clubs is led. The king of clubs takes the trick, as the ace of diamonds is of another suit.</source>
        <translation>Un ejemplo de baza: se sale con el 7 de tréboles. El rey de tréboles se la lleva, pues el as de diamantes es de otro palo.</translation>
    </message>
    <message>
        <source>Some of the spades, from low to high.</source>
        <translation>Algunas picas, de menor a mayor.</translation>
    </message>
    <message numerus="yes">
        <source>While you were away, a bot passed and played %n card(s) for you.</source>
        <translation>
            <numerusform>Mientras no estabas, un bot pasó cartas y jugó %n carta por ti.</numerusform>
            <numerusform>Mientras no estabas, un bot pasó cartas y jugó %n cartas por ti.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is outside your network, and would like to play. Do you expect them?</source>
        <translation>{name} está fuera de tu red y quiere jugar. ¿Esperas a esta persona?</translation>
    </message>
    <message>
        <source>{name} is outside your network, and would like to watch. Do you expect them?</source>
        <translation>{name} está fuera de tu red y quiere mirar. ¿Esperas a esta persona?</translation>
    </message>
    <message numerus="yes">
        <source>While you were away, a bot played %n card(s) for you.</source>
        <translation>
            <numerusform>Mientras no estabas, un bot jugó %n carta por ti.</numerusform>
            <numerusform>Mientras no estabas, un bot jugó %n cartas por ti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took {points} point(s).</source>
        <translation>
            <numerusform>Se llevó {points} punto.</numerusform>
            <numerusform>Se llevó {points} puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It took no points.</source>
        <translation>No se llevó ningún punto.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) ended meanwhile.</source>
        <translation>
            <numerusform>Entretanto terminó %n ronda.</numerusform>
            <numerusform>Entretanto terminaron %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are played in tricks. One player “leads” by laying down a card, and the other three each add one, clockwise. The four cards are a trick, and one player takes them all.</source>
        <translation>Las cartas se juegan en bazas. Un jugador «sale» poniendo una carta, y los otros tres añaden una cada uno, en el sentido del reloj. Las cuatro cartas son una baza, y un jugador se las lleva todas.</translation>
    </message>
    <message>
        <source>Your king of clubs has just taken a trick, on which North discarded a heart. The ace of clubs has gone too, and the queen of spades is still out. Get off lead.</source>
        <translation>Tu rey de tréboles acaba de llevarse una baza en la que Norte ha descartado un corazón. El as de tréboles ya ha caído y la reina de picas sigue en juego. Cede la salida.</translation>
    </message>
    <message>
        <source>To sum up: before you take a trick, know your exit. A low card is an exit only while somebody else holds its suit. The View menu can show you which cards are still out.</source>
        <translation>En resumen: antes de llevarte una baza, ten claro tu escape. Una carta baja solo lo es mientras otro tenga su palo. El menú Ver puede mostrarte qué cartas siguen en juego.</translation>
    </message>
    <message>
        <source>A new hand, with only low spades. Which cards are likely to take points?</source>
        <translation>Una mano nueva, solo con picas bajas. ¿Qué cartas pueden costarte puntos?</translation>
    </message>
    <message>
        <source>East leads a spade, and the queen is still out. West and North play after you. Which card do you play?</source>
        <translation>Este sale de picas y la reina sigue en juego. Oeste y Norte juegan después de ti. ¿Qué carta juegas?</translation>
    </message>
    <message>
        <source>Spades again. This time you are the last to play. Which card do you play?</source>
        <translation>Picas otra vez. Ahora juegas en último lugar. ¿Qué carta juegas?</translation>
    </message>
    <message>
        <source>Now you hold the queen yourself, with only two guards. Look at the trick. Which card do you play?</source>
        <translation>Ahora tienes tú la reina, con solo dos guardas. Mira la baza. ¿Qué carta juegas?</translation>
    </message>
    <message>
        <source>To sum up: play the ace or king of spades only when the queen cannot be played under it. With only low spades, lead them. With the queen, watch for a higher spade to put her under.</source>
        <translation>En resumen: juega el as o el rey de picas solo si la reina no puede venir detrás. Si solo tienes picas bajas, sal con ellas. Si tienes la reina, espera una pica más alta para jugarla debajo.</translation>
    </message>
    <message>
        <source>The queen of spades is worth as much as all the hearts together. While another player holds her, she is “still out”. Then ask at every trick whether she could land on your card.</source>
        <translation>La reina de picas vale tanto como todos los corazones juntos. Hasta que caiga, pregúntate en cada baza si podría caer sobre tu carta.</translation>
    </message>
    <message>
        <source>Clubs again, and this time North, who has 38, is taking the trick. Which card do you play?</source>
        <translation>Tréboles otra vez, y ahora se lleva la baza Norte, que tiene 38. ¿Qué carta juegas?</translation>
    </message>
    <message>
        <source>A similar hand, but other totals: you are ahead with 43, North has 50, East has 53, and West has 88. West is taking the trick. Which card do you play?</source>
        <translation>Una mano parecida, pero otros totales: vas en cabeza con 43, Norte tiene 50, Este 53 y Oeste 88. Oeste se lleva la baza. ¿Qué carta juegas?</translation>
    </message>
    <message>
        <source>This game ends when a total reaches 100, and only the lowest total wins. So it matters who takes the points. North is ahead with 38, you have 44, East has 60, and West has 92.</source>
        <translation>Esta partida acaba cuando un total llega a 100, y solo gana el más bajo. Así que importa quién se lleva los puntos. Norte va primero con 38, tú tienes 44, Este 60 y Oeste 92.</translation>
    </message>
    <message>
        <source>A new hand. You have already lost your one low card, on a trick without points. Here comes the queen. Which card do you play?</source>
        <translation>Una mano nueva. Ya has perdido tu única carta baja, en una baza sin puntos. Aquí llega la reina. ¿Qué carta juegas?</translation>
    </message>
    <message>
        <source>Another hand. You have taken the queen and the only heart played so far. The others hold seven hearts, none above the 10. What do you lead?</source>
        <translation>Otra mano. Te has llevado la reina y el único corazón jugado hasta ahora. Los demás tienen siete corazones, ninguno mayor que el 10. ¿Con qué sales?</translation>
    </message>
    <message>
        <source>A new hand. Again West has all the points so far, but North is winning this trick. You have no clubs. Which card do you play?</source>
        <translation>Una mano nueva. Oeste vuelve a tener todos los puntos, pero esta baza la va ganando Norte. No tienes tréboles. ¿Qué carta juegas?</translation>
    </message>
    <message>
        <source>Another hand. West has taken every point so far, 22 in all, and East has just discarded a heart. Which card do you play?</source>
        <translation>Otra mano. Oeste se ha llevado todos los puntos hasta ahora, 22 en total, y Este acaba de descartar un corazón. ¿Qué carta juegas?</translation>
    </message>
    <message>
        <source>A new hand. The others have voids too. West had no club for the first trick, on which these rules allow no points. The queen is still out. Which card do you play?</source>
        <translation>Una mano nueva. Los demás también tienen fallos. Oeste no tenía tréboles en la primera baza, en la que estas reglas no permiten puntos. La reina sigue en juego. ¿Qué carta juegas?</translation>
    </message>
    <message>
        <source>You avoided a trap.</source>
        <translation>Evitaste una trampa.</translation>
    </message>
    <message>
        <source>Before rounding, these add up to the gap between your score, {score}, and the table’s average, {average}. The others’ cards include how well they were played.</source>
        <translation>Sin redondear, suman la diferencia entre tu puntuación, {score}, y la media de la mesa, {average}. Las cartas de los demás incluyen lo bien que se jugaron.</translation>
    </message>
    <message>
        <source>While you were away, a bot chose the cards that you passed.</source>
        <translation>Mientras no estabas, un bot eligió las cartas que pasaste.</translation>
    </message>
    <message>
        <source>While you were away, a bot chose how your moon counts.</source>
        <translation>Mientras no estabas, un bot eligió cómo cuenta tu pleno.</translation>
    </message>
    <message>
        <source>The table has been closed.</source>
        <translation>La mesa se ha cerrado.</translation>
    </message>
    <message>
        <source>No computer called {address} can be found. Check the spelling and your connection.</source>
        <translation>No se encuentra ningún equipo llamado {address}. Comprueba el nombre y tu conexión.</translation>
    </message>
    <message>
        <source>{address} cannot be reached. Check the address, and that a table or server is open there.</source>
        <translation>No se puede contactar con {address}. Comprueba la dirección y que haya allí una mesa o un servidor abiertos.</translation>
    </message>
    <message>
        <source>{address} does not answer. It may be switched off, or behind a firewall.</source>
        <translation>{address} no responde. Puede que el equipo esté apagado o tras un cortafuegos.</translation>
    </message>
    <message>
        <source>Your system’s proxy does not let Hearts through to {address}.</source>
        <translation>El proxy de tu sistema no deja que Hearts llegue a {address}.</translation>
    </message>
    <message>
        <source>{address} does not offer an encrypted connection.</source>
        <translation>{address} no ofrece una conexión cifrada.</translation>
    </message>
    <message>
        <source>The certificate of {address} is not trusted, so nothing was sent. It may have expired, or be for another name. Tell whoever runs the server.</source>
        <translation>El certificado de {address} no es de confianza, así que no se ha enviado nada. Puede haber caducado o ser de otro nombre. Avisa a quien administra el servidor.</translation>
    </message>
    <message>
        <source>Something answers at {address}, but it is not a Hearts server.</source>
        <translation>Algo responde en {address}, pero no es un servidor de Hearts.</translation>
    </message>
    <message>
        <source>{address} sent something that breaks the rules, so the connection was closed.</source>
        <translation>{address} ha enviado algo que incumple las reglas, así que se ha cerrado la conexión.</translation>
    </message>
    <message>
        <source>The connection to {address} was lost.</source>
        <translation>Se ha perdido la conexión con {address}.</translation>
    </message>
    <message>
        <source>Your table has closed, or your seat has been given away.</source>
        <translation>Tu mesa se ha cerrado o tu asiento se ha cedido.</translation>
    </message>
    <message>
        <source>The server is stopping. Games are saved until it is back.</source>
        <translation>El servidor se está deteniendo. Las partidas quedan guardadas hasta que vuelva.</translation>
    </message>
    <message>
        <source>The host has stopped the game. It is saved, and they can resume it.</source>
        <translation>El anfitrión ha detenido la partida. Queda guardada y podrá reanudarla.</translation>
    </message>
    <message>
        <source>The server has met a fault of its own.</source>
        <translation>El servidor ha sufrido un error interno.</translation>
    </message>
    <message>
        <source>The server is full. Try again later.</source>
        <translation>El servidor está lleno. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>Too many players are connected from your network. The limit is {limit}.</source>
        <translation>Hay demasiados jugadores conectados desde tu red. El límite es {limit}.</translation>
    </message>
    <message>
        <source>Too many connections have come from your network in a short time.</source>
        <translation>Han llegado demasiadas conexiones desde tu red en poco tiempo.</translation>
    </message>
    <message>
        <source>The server was sent too much too fast.</source>
        <translation>El servidor ha recibido demasiados datos en poco tiempo.</translation>
    </message>
    <message>
        <source>The connection is too slow, and the server gave up waiting.</source>
        <translation>La conexión es demasiado lenta y el servidor ha dejado de esperar.</translation>
    </message>
    <message>
        <source>The server did not understand this app. Updating Hearts may help.</source>
        <translation>El servidor no ha entendido a esta aplicación. Prueba a actualizar Hearts.</translation>
    </message>
    <message>
        <source>You have connected from another window, which now has your seat.</source>
        <translation>Te has conectado desde otra ventana, que ahora tiene tu asiento.</translation>
    </message>
    <message>
        <source>The server closed the connection after a long wait. Please start again.</source>
        <translation>El servidor ha cerrado la conexión tras una larga espera. Vuelve a empezar.</translation>
    </message>
    <message>
        <source>There is no such table. Check the code or address; the table may also have closed.</source>
        <translation>Esa mesa no existe. Comprueba el código o la dirección; también puede haberse cerrado.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Demasiados códigos incorrectos. Inténtalo dentro de %n segundo.</numerusform>
            <numerusform>Demasiados códigos incorrectos. Inténtalo dentro de %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the table’s password.</source>
        <translation>Esa no es la contraseña de la mesa.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong passwords. Try again in %n second(s).</source>
        <translation>
            <numerusform>Demasiadas contraseñas incorrectas. Inténtalo dentro de %n segundo.</numerusform>
            <numerusform>Demasiadas contraseñas incorrectas. Inténtalo dentro de %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>All four seats are taken.</source>
        <translation>Los cuatro asientos están ocupados.</translation>
    </message>
    <message>
        <source>The game at this table has already begun.</source>
        <translation>La partida de esta mesa ya ha empezado.</translation>
    </message>
    <message>
        <source>The server has no room for another table. Try again later.</source>
        <translation>El servidor no tiene sitio para otra mesa. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>Too many seats are held from your network. The limit is {limit}.</source>
        <translation>Hay demasiados asientos ocupados desde tu red. El límite es {limit}.</translation>
    </message>
    <message>
        <source>Too many seats have been asked for from your network. Try again in a moment.</source>
        <translation>Se han pedido demasiados asientos desde tu red. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>Too many players are waiting for a match. Try again later.</source>
        <translation>Hay demasiados jugadores esperando partida. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>That is a player’s own table, not a server. Use Game &gt; Join to sit down there.</source>
        <translation>Esa es la mesa de un jugador, no un servidor. Usa Partida &gt; Unirse para sentarte en ella.</translation>
    </message>
    <message>
        <source>You already have a seat on this server.</source>
        <translation>Ya tienes un asiento en este servidor.</translation>
    </message>
    <message>
        <source>You are not at a table.</source>
        <translation>No estás en ninguna mesa.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Solo el anfitrión puede hacer eso.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>That move has already been made.</source>
        <translation>Esa jugada ya se ha hecho.</translation>
    </message>
    <message>
        <source>This table has set phrases only.</source>
        <translation>Esta mesa solo admite frases hechas.</translation>
    </message>
    <message numerus="yes">
        <source>That was not sent: you can chat again in %n second(s).</source>
        <translation>
            <numerusform>No se ha enviado: podrás escribir dentro de %n segundo.</numerusform>
            <numerusform>No se ha enviado: podrás escribir dentro de %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That port is in use by another program, or another Hearts window. Choose another port.</source>
        <translation>Otro programa u otra ventana de Hearts está usando ese puerto. Elige otro.</translation>
    </message>
    <message>
        <source>The system does not let Hearts use that port. Choose another port.</source>
        <translation>El sistema no deja que Hearts use ese puerto. Elige otro.</translation>
    </message>
    <message>
        <source>This computer cannot accept connections. Check its network settings.</source>
        <translation>Este equipo no puede aceptar conexiones. Comprueba su configuración de red.</translation>
    </message>
    <message>
        <source>The certificate cannot be read.</source>
        <translation>No se puede leer el certificado.</translation>
    </message>
    <message>
        <source>Another Hearts window is already hosting a table.</source>
        <translation>Otra ventana de Hearts ya tiene una mesa abierta.</translation>
    </message>
    <message>
        <source>The saved game is damaged, and cannot be resumed. You can open a new table.</source>
        <translation>La partida guardada está dañada y no se puede reanudar. Puedes abrir una mesa nueva.</translation>
    </message>
    <message>
        <source>The hosted game was saved by a newer version of Hearts. Update Hearts to host again.</source>
        <translation>La partida se guardó con una versión más reciente de Hearts. Actualiza Hearts para volver a crear mesas.</translation>
    </message>
    <message>
        <source>The game cannot be saved. Check that the disk has room and can be written to.</source>
        <translation>No se puede guardar la partida. Comprueba que el disco tenga espacio y permita escribir.</translation>
    </message>
    <message>
        <source>There is no longer a game to resume.</source>
        <translation>Ya no hay ninguna partida que reanudar.</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Has dejado la mesa.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>El anfitrión te ha expulsado de la mesa.</translation>
    </message>
    <message>
        <source>You were away for too long, and have lost your seat.</source>
        <translation>Has estado ausente demasiado tiempo y has perdido tu asiento.</translation>
    </message>
    <message>
        <source>The other side has a newer version of Hearts. Update yours to play there.</source>
        <translation>El otro equipo tiene una versión más reciente de Hearts. Actualiza la tuya para jugar allí.</translation>
    </message>
    <message>
        <source>The other side has an older version of Hearts, and needs to update it.</source>
        <translation>El otro equipo tiene una versión más antigua de Hearts y debe actualizarla.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Asiento libre</translation>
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
        <translation>tú</translation>
    </message>
    <message>
        <source>host</source>
        <translation>anfitrión</translation>
    </message>
    <message>
        <source>leads</source>
        <translation>sale primero</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>tu pareja</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>bot</translation>
    </message>
    <message>
        <source>reconnecting</source>
        <translation>reconectando</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>wants a rematch</source>
        <translation>pide revancha</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>silenciado</translation>
    </message>
    <message>
        <source>That is not a link to a table. Part of it may be missing.</source>
        <translation>Eso no es un enlace a una mesa. Puede que falte una parte.</translation>
    </message>
    <message>
        <source>This link leads to {server}, where you have not played before. If you join, that server learns your name and your internet address.</source>
        <translation>Este enlace lleva a {server}, donde nunca has jugado. Si te unes, ese servidor conocerá tu nombre y tu dirección de internet.</translation>
    </message>
    <message>
        <source>Type the server’s address, such as hearts.example.org.</source>
        <translation>Escribe la dirección del servidor, como hearts.example.org.</translation>
    </message>
    <message>
        <source>Type the table’s code.</source>
        <translation>Escribe el código de la mesa.</translation>
    </message>
    <message>
        <source>&amp;Find a Match</source>
        <translation>&amp;Buscar partida</translation>
    </message>
    <message>
        <source>Open Ta&amp;ble</source>
        <comment>online</comment>
        <translation>Abrir m&amp;esa</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <comment>online</comment>
        <translation>&amp;Unirse</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>No es un archivo.</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <comment>on the score sheet</comment>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Next Round</source>
        <translation>&amp;Siguiente ronda</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Cerr&amp;ar</translation>
    </message>
    <message>
        <source>Some of your play could not be saved in {path}, and will be lost if you quit now.

To keep it, cancel. Then free some space there, or use Game &gt; Save As.</source>
        <translation>Parte de lo jugado no se ha podido guardar en {path} y se perderá si sales ahora.

Para conservarlo, cancela. Después libera espacio allí o usa Partida &gt; Guardar como.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Enfrente</translation>
    </message>
    <message>
        <source>No pass</source>
        <comment>in the pass cycle</comment>
        <translation>Sin pase</translation>
    </message>
    <message>
        <source>Pass in round {number}</source>
        <translation>Pase en la ronda {number}</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantánea</translation>
    </message>
    <message>
        <source>By suit, low to high</source>
        <translation>Por palo, de menor a mayor</translation>
    </message>
    <message>
        <source>By suit, high to low</source>
        <translation>Por palo, de mayor a menor</translation>
    </message>
    <message>
        <source>By rank</source>
        <translation>Por valor</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>{name} (bot)</source>
        <translation>{name} (bot)</translation>
    </message>
    <message>
        <source>The game is on hold.</source>
        <translation>La partida está interrumpida.</translation>
    </message>
    <message numerus="yes">
        <source>{name} passed you %n card(s).</source>
        <translation>
            <numerusform>{name} te ha pasado %n carta.</numerusform>
            <numerusform>{name} te ha pasado %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The others are still choosing their cards.</source>
        <translation>Los demás aún están eligiendo sus cartas.</translation>
    </message>
    <message>
        <source>Pass left to {name}</source>
        <translation>Pasar a la izquierda, a {name}</translation>
    </message>
    <message>
        <source>Pass right to {name}</source>
        <translation>Pasar a la derecha, a {name}</translation>
    </message>
    <message>
        <source>Pass across to {name}</source>
        <translation>Pasar enfrente, a {name}</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) to pass to {name}.</source>
        <translation>
            <numerusform>Elige %n carta para pasar a {name}.</numerusform>
            <numerusform>Elige %n cartas para pasar a {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the {card} again to play it.</source>
        <translation>Elige otra vez tu {card} para confirmar.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>No cards are passed this round. Your lead.</source>
        <translation>En esta ronda no se pasan cartas. Sales tú.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Sales tú.</translation>
    </message>
    <message>
        <source>Add {points} to the others</source>
        <translation>Sumar {points} a los demás</translation>
    </message>
    <message>
        <source>Take {points} off my score</source>
        <translation>Restarme {points}</translation>
    </message>
    <message>
        <source>You shot the moon! How shall it count?</source>
        <translation>¡Has hecho un pleno! ¿Cómo lo anotas?</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Pulsa Intro para continuar.</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>¿Dejar la mesa?</translation>
    </message>
    <message>
        <source>Stop the game for everybody? It is saved, and you can resume it under Game &gt; Host.</source>
        <translation>¿Detener la partida para todos? Queda guardada y podrás reanudarla en Partida &gt; Crear mesa.</translation>
    </message>
    <message>
        <source>Leave the table? A bot will take your seat.</source>
        <translation>¿Dejar la mesa? Un bot ocupará tu asiento.</translation>
    </message>
    <message>
        <source>The connection to {address} would leave your local network unencrypted. Others on the way could read your cards, chat and password, or take your seat.</source>
        <translation>La conexión con {address} saldría de tu red local sin cifrar. Otros podrían leer por el camino tus cartas, el chat y tu contraseña, u ocupar tu asiento.</translation>
    </message>
    <message>
        <source>Connect &amp;Anyway</source>
        <translation>Conectar de &amp;todos modos</translation>
    </message>
    <message>
        <source>No penalty card may be played on the first trick.</source>
        <translation>No se permiten cartas de castigo en la primera baza.</translation>
    </message>
    <message>
        <source>Hearts are not broken yet: lead another suit.</source>
        <translation>Aún no se han roto los corazones: sal con otro palo.</translation>
    </message>
    <message>
        <source>That is one too many: put a card back first.</source>
        <translation>Sobra una: devuelve antes una carta.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Aún no te toca.</translation>
    </message>
    <message>
        <source>That move is not allowed now.</source>
        <translation>Esa jugada no está permitida ahora.</translation>
    </message>
    <message>
        <source>You must follow suit: play a club.</source>
        <translation>Debes asistir al palo: juega un trébol.</translation>
    </message>
    <message>
        <source>You must follow suit: play a diamond.</source>
        <translation>Debes asistir al palo: juega un diamante.</translation>
    </message>
    <message>
        <source>You must follow suit: play a spade.</source>
        <translation>Debes asistir al palo: juega una pica.</translation>
    </message>
    <message>
        <source>You must follow suit: play a heart.</source>
        <translation>Debes asistir al palo: juega un corazón.</translation>
    </message>
    <message>
        <source>Bot for {name}</source>
        <translation>Bot de {name}</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Mesa</translation>
    </message>
    <message>
        <source>&amp;Decision</source>
        <translation>D&amp;ecisión</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <translation>&amp;Ronda</translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: {points} point(s)</source>
        <translation>
            <numerusform>Ronda {number}: {points} punto</numerusform>
            <numerusform>Ronda {number}: {points} puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Baza {number}</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pase</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Pleno</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>La ronda ha terminado.</translation>
    </message>
    <message>
        <source>{name}: {cards}.</source>
        <translation>{name}: {cards}.</translation>
    </message>
    <message>
        <source>This decision has not been analysed yet.</source>
        <translation>Esta decisión aún no se ha analizado.</translation>
    </message>
    <message>
        <source>Go to one of your decisions to see what each choice was worth.</source>
        <translation>Ve a una de tus decisiones para ver lo que valía cada opción.</translation>
    </message>
    <message>
        <source>{stage}: {points} points expected</source>
        <translation>{stage}: {points} puntos esperados</translation>
    </message>
    <message>
        <source>Your expected score for the round, given only what you knew. Lower is better. A moon counts by how far it moves the standings.</source>
        <translation>Tu puntuación esperada en la ronda, solo con lo que sabías. Cuanto menos, mejor. Un pleno cuenta según lo que altera la clasificación.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Ganar</translation>
    </message>
    <message>
        <source>Your chance of winning the game.</source>
        <translation>Tu probabilidad de ganar la partida.</translation>
    </message>
    <message>
        <source>{move} (you)</source>
        <translation>{move} (tú)</translation>
    </message>
    <message>
        <source>You had to play the {move}.</source>
        <translation>Tenías que jugar tu {move}.</translation>
    </message>
    <message>
        <source>You played the {move}.</source>
        <translation>Jugaste tu {move}.</translation>
    </message>
    <message>
        <source>You passed the {move}.</source>
        <translation>Pasaste {move}.</translation>
    </message>
    <message>
        <source>You chose “{move}”.</source>
        <translation>Elegiste «{move}».</translation>
    </message>
    <message>
        <source>Master would do the same.</source>
        <translation>El Maestro haría lo mismo.</translation>
    </message>
    <message>
        <source>Show the rules of this game</source>
        <translation>Mostrar las reglas de esta partida</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>♥ Hearts broken</source>
        <translation>♥ Corazones rotos</translation>
    </message>
    <message>
        <source>♡ Hearts unbroken</source>
        <translation>♡ Corazones sin romper</translation>
    </message>
    <message>
        <source>♠ Queen played</source>
        <translation>♠ Reina jugada</translation>
    </message>
    <message>
        <source>♤ Queen still out</source>
        <translation>♤ Reina por salir</translation>
    </message>
    <message>
        <source>West leads, you always pass, and a total over 100 ends the game.</source>
        <translation>Sale Oeste, siempre se pasa y un total de más de 100 termina la partida.</translation>
    </message>
    <message>
        <source>As in Windows XP and 7: the 2 of clubs leads, no pass every fourth round.</source>
        <translation>Como en Windows XP y 7: sale el 2 de tréboles y cada cuarta ronda no se pasa.</translation>
    </message>
    <message>
        <source>Classic, and the jack of diamonds takes 10 off your score.</source>
        <translation>Clásica, y la jota de diamantes te resta 10 puntos.</translation>
    </message>
    <message>
        <source>Classic, but each heart counts its rank and the queen of spades 25, to 500.</source>
        <translation>Clásica, pero cada corazón cuenta su valor y la reina de picas 25, a 500 puntos.</translation>
    </message>
    <message>
        <source>Classic, but you always pass right; the king of spades counts 10, the ace 7.</source>
        <translation>Clásica, pero siempre se pasa a la derecha; el rey de picas cuenta 10 y el as, 7.</translation>
    </message>
    <message>
        <source>Classic, and the 7 of clubs counts 7, while the 10 of diamonds takes 10 off.</source>
        <translation>Clásica, y el 7 de tréboles cuenta 7, mientras que el 10 de diamantes resta 10.</translation>
    </message>
    <message>
        <source>Classic, with North and South playing against East and West.</source>
        <translation>Clásica, con Norte y Sur contra Este y Oeste.</translation>
    </message>
    <message>
        <source>No cards are passed.</source>
        <translation>No se pasan cartas.</translation>
    </message>
    <message numerus="yes">
        <source>Before play, everyone passes %n card(s), chosen before seeing what they get.</source>
        <translation>
            <numerusform>Antes de jugar, cada cual pasa %n carta, elegida antes de ver lo que recibe.</numerusform>
            <numerusform>Antes de jugar, cada cual pasa %n cartas, elegidas antes de ver lo que recibe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round by round the pass follows this cycle, and then starts again: {cycle}.</source>
        <translation>Ronda a ronda, el pase sigue este ciclo y vuelve a empezar: {cycle}.</translation>
    </message>
    <message>
        <source>The pass is always to the left.</source>
        <translation>Siempre se pasa a la izquierda.</translation>
    </message>
    <message>
        <source>The pass is always to the right.</source>
        <translation>Siempre se pasa a la derecha.</translation>
    </message>
    <message>
        <source>The pass is always across.</source>
        <translation>Siempre se pasa al de enfrente.</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>across</source>
        <translation>enfrente</translation>
    </message>
    <message>
        <source>no pass</source>
        <translation>sin pase</translation>
    </message>
    <message>
        <source>West leads the first trick of every round.</source>
        <translation>Oeste sale en la primera baza de cada ronda.</translation>
    </message>
    <message>
        <source>Whoever holds the 2 of clubs leads it to the first trick.</source>
        <translation>Quien tiene el 2 de tréboles sale con él en la primera baza.</translation>
    </message>
    <message>
        <source>West leads first in round 1, and the first lead moves clockwise each round.</source>
        <translation>En la ronda 1 sale Oeste, y la primera salida avanza cada ronda en el sentido de las agujas del reloj.</translation>
    </message>
    <message>
        <source>Play goes clockwise. Follow the suit led if you can; if you cannot, play a card of another suit. The highest card of the suit led takes the trick, and its player leads the next.</source>
        <translation>Se juega en el sentido de las agujas del reloj. Asiste al palo de salida si puedes; si no, juega una carta de otro palo. La carta más alta del palo de salida se lleva la baza, y quien la jugó sale en la siguiente.</translation>
    </message>
    <message>
        <source>Penalty cards may fall on the first trick too.</source>
        <translation>Las cartas de castigo pueden caer también en la primera baza.</translation>
    </message>
    <message>
        <source>You may not play a penalty card on the first trick, unless you have no choice.</source>
        <translation>No puedes jugar una carta de castigo en la primera baza, salvo que no tengas otra opción.</translation>
    </message>
    <message>
        <source>Hearts need not be broken before one is led.</source>
        <translation>Se puede salir con corazones aunque no se hayan roto.</translation>
    </message>
    <message>
        <source>You may not lead a heart until a heart or the queen of spades has been played in that round (“hearts are broken”), unless you have no choice.</source>
        <translation>No puedes salir con corazones hasta que en esa ronda se haya jugado uno o la reina de picas («se han roto los corazones»), salvo que no tengas otra opción.</translation>
    </message>
    <message>
        <source>You may not lead a heart until one has been played in that round (“hearts are broken”), unless you have no choice.</source>
        <translation>No puedes salir con corazones hasta que se haya jugado uno en esa ronda («se han roto los corazones»), salvo que no tengas otra opción.</translation>
    </message>
    <message>
        <source>each club</source>
        <translation>cada trébol</translation>
    </message>
    <message>
        <source>each diamond</source>
        <translation>cada diamante</translation>
    </message>
    <message>
        <source>each spade</source>
        <translation>cada pica</translation>
    </message>
    <message>
        <source>each heart</source>
        <translation>cada corazón</translation>
    </message>
    <message>
        <source>the {cards}</source>
        <translation>{cards}</translation>
    </message>
    <message>
        <source>A player who takes every penalty card “shoots the moon”, and scores nothing for them.</source>
        <translation>Quien se lleva todas las cartas de castigo hace un «pleno» y no se anota nada por ellas.</translation>
    </message>
    <message>
        <source>Taking all 13 tricks doubles that to {value}.</source>
        <translation>Llevarse las 13 bazas lo duplica a {value}.</translation>
    </message>
    <message>
        <source>A card below 0 is not needed for a moon, and counts for whoever took it.</source>
        <translation>Una carta que vale menos de 0 no hace falta para el pleno y cuenta para quien se la llevó.</translation>
    </message>
    <message>
        <source>A player who takes no trick in a round without a moon scores {bonus}.</source>
        <translation>Quien no se lleva ninguna baza en una ronda sin pleno se anota {bonus}.</translation>
    </message>
    <message>
        <source>Players who sit opposite are partners, and both show the sum of their scores. A moon must still be shot by one player alone.</source>
        <translation>Los jugadores sentados enfrente forman pareja, y ambos muestran la suma de sus puntos. El pleno debe hacerlo igualmente un solo jugador.</translation>
    </message>
    <message>
        <source>The shooter’s score drops by {value}.</source>
        <translation>Quien lo hace se resta {value}.</translation>
    </message>
    <message>
        <source>Each of the others scores {value}.</source>
        <translation>Cada uno de los demás se anota {value}.</translation>
    </message>
    <message>
        <source>The other side scores {value}.</source>
        <translation>La otra pareja se anota {value}.</translation>
    </message>
    <message>
        <source>The shooter chooses: to add {value} to each of the others, or to subtract it.</source>
        <translation>Quien lo hace elige: sumar {value} a cada uno de los demás o restárselos.</translation>
    </message>
    <message>
        <source>The shooter chooses: to add {value} to the other side, or to subtract it.</source>
        <translation>Quien lo hace elige: sumar {value} a la otra pareja o restárselos.</translation>
    </message>
    <message>
        <source>The game ends after a round in which a total exceeds {target}.</source>
        <translation>La partida termina tras una ronda en la que un total supera {target}.</translation>
    </message>
    <message>
        <source>The game ends after a round in which a total is {target} or more.</source>
        <translation>La partida termina tras una ronda en la que un total es de {target} o más.</translation>
    </message>
    <message>
        <source>The lowest total wins, and a tie for lowest is a shared win.</source>
        <translation>Gana el total más bajo; si hay empate, la victoria se comparte.</translation>
    </message>
    <message>
        <source>The lowest total wins, but after a tie for lowest everyone plays on.</source>
        <translation>Gana el total más bajo, pero si hay empate todos siguen jugando.</translation>
    </message>
    <message>
        <source>Before that is checked, a total of exactly {target} is halved, rounding down.</source>
        <translation>Antes de comprobarlo, un total de exactamente {target} se reduce a la mitad, redondeando hacia abajo.</translation>
    </message>
    <message>
        <source>No game goes beyond round {last}.</source>
        <translation>Ninguna partida pasa de la ronda {last}.</translation>
    </message>
    <message>
        <source>These rules have no penalty card. Give at least one card a value above 0.</source>
        <translation>Estas reglas no tienen cartas de castigo. Da al menos a una carta un valor mayor que 0.</translation>
    </message>
    <message>
        <source>West, in every round</source>
        <translation>Oeste, en cada ronda</translation>
    </message>
    <message>
        <source>The two of clubs</source>
        <translation>El 2 de tréboles</translation>
    </message>
    <message>
        <source>Each player in turn</source>
        <translation>Cada jugador por turno</translation>
    </message>
    <message>
        <source>Adds to the others</source>
        <translation>Suma a los demás</translation>
    </message>
    <message>
        <source>Subtracts from the shooter</source>
        <translation>Resta a quien lo hace</translation>
    </message>
    <message>
        <source>The shooter chooses</source>
        <translation>Elige quien lo hace</translation>
    </message>
    <message>
        <source>When a total exceeds the target</source>
        <translation>Si un total supera el límite</translation>
    </message>
    <message>
        <source>When a total reaches the target</source>
        <translation>Si un total alcanza el límite</translation>
    </message>
    <message>
        <source>The win is shared</source>
        <translation>La victoria se comparte</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>Se sigue jugando</translation>
    </message>
    <message>
        <source>End of Round {number}</source>
        <translation>Fin de la ronda {number}</translation>
    </message>
    <message>
        <source>Score Sheet</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>The game is over. You came first, with {total}.</source>
        <translation>La partida ha terminado. Quedas en primer lugar, con {total}.</translation>
    </message>
    <message>
        <source>The game is over. You came second, with {total}.</source>
        <translation>La partida ha terminado. Quedas en segundo lugar, con {total}.</translation>
    </message>
    <message>
        <source>The game is over. You came third, with {total}.</source>
        <translation>La partida ha terminado. Quedas en tercer lugar, con {total}.</translation>
    </message>
    <message>
        <source>The game is over. You came fourth, with {total}.</source>
        <translation>La partida ha terminado. Quedas en cuarto lugar, con {total}.</translation>
    </message>
    <message>
        <source>The game ends when a total passes {target}.</source>
        <translation>La partida termina cuando un total supera {target}.</translation>
    </message>
    <message>
        <source>The game ends when a total reaches {target}.</source>
        <translation>La partida termina cuando un total llega a {target}.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>{score} (total halved)</source>
        <translation>{score} (total ÷ 2)</translation>
    </message>
    <message>
        <source>{score} (moon)</source>
        <translation>{score} (pleno)</translation>
    </message>
    <message>
        <source>Start with &amp;Bots</source>
        <translation>&amp;Empezar con bots</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) waiting, you included.</source>
        <translation>
            <numerusform>%n jugador en espera, contándote a ti.</numerusform>
            <numerusform>%n jugadores en espera, contándote a ti.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search now covers all levels and rules.</source>
        <translation>La búsqueda abarca ahora todos los niveles y reglas.</translation>
    </message>
    <message>
        <source>The search now covers other levels too.</source>
        <translation>La búsqueda abarca ahora también otros niveles.</translation>
    </message>
    <message>
        <source>The search covers your level and rules.</source>
        <translation>La búsqueda abarca tu nivel y tus reglas.</translation>
    </message>
    <message>
        <source>You can go on waiting, or start now with bots in the free seats.</source>
        <translation>Puedes seguir esperando o empezar ya con bots en los asientos libres.</translation>
    </message>
    <message>
        <source>{name}: {points} this round, {total} in total. Taken: {cards}.</source>
        <translation>{name}: {points} en esta ronda, {total} en total. Cartas ganadas: {cards}.</translation>
    </message>
    <message>
        <source>This is neither a [section] nor key=value.</source>
        <translation>No es una [sección] ni clave=valor.</translation>
    </message>
    <message>
        <source>Line {number} sets this again.</source>
        <translation>La línea {number} vuelve a definirlo.</translation>
    </message>
    <message>
        <source>This probably means {key} under [{section}].</source>
        <translation>Probablemente se refiere a {key} en [{section}].</translation>
    </message>
    <message>
        <source>The value must be a whole number from {low} to {high}.</source>
        <translation>El valor debe ser un número entero de {low} a {high}.</translation>
    </message>
    <message>
        <source>The value must be one of: {values}.</source>
        <translation>El valor debe ser uno de estos: {values}.</translation>
    </message>
    <message>
        <source>This setting cannot have that value.</source>
        <translation>Este ajuste no admite ese valor.</translation>
    </message>
    <message>
        <source>Restores every page. Nothing is stored until you choose OK.</source>
        <translation>Restablece todas las páginas. No se guarda nada hasta que elijas Aceptar.</translation>
    </message>
    <message>
        <source>The new rules apply from the next game.</source>
        <translation>Las reglas nuevas se aplican desde la próxima partida.</translation>
    </message>
    <message>
        <source>The new opponents play from the next game.</source>
        <translation>Los nuevos rivales juegan desde la próxima partida.</translation>
    </message>
    <message>
        <source>Do you want to start that game now?</source>
        <translation>¿Quieres empezarla ahora?</translation>
    </message>
    <message>
        <source>&amp;Start New Game</source>
        <translation>&amp;Empezar otra partida</translation>
    </message>
    <message>
        <source>&amp;Finish This Game</source>
        <translation>&amp;Terminar esta partida</translation>
    </message>
    <message>
        <source>Some lines of the settings file could not be used. All others apply.</source>
        <translation>No se han podido usar algunas líneas del archivo de configuración. Las demás se aplican.</translation>
    </message>
    <message>
        <source>Line {number}: {line}</source>
        <translation>Línea {number}: {line}</translation>
    </message>
    <message>
        <source>Those lines have been taken out. The original file is kept as {path}.</source>
        <translation>Esas líneas se han quitado. El archivo original se conserva como {path}.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variados</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Cards still out</source>
        <translation>Cartas por salir</translation>
    </message>
    <message>
        <source>Replayed deal</source>
        <translation>Reparto repetido</translation>
    </message>
    <message>
        <source>Finish a game, and your wins, streaks and progress will appear here. Every game is kept, so that you can review it later.</source>
        <translation>Termina una partida y aquí aparecerán tus victorias, rachas y progresos. Todas las partidas se guardan para que puedas repasarlas.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>No se puede leer el historial</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exportar el historial</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Delete all statistics and every game in the history, the unfinished ones too? This cannot be undone.</source>
        <translation>¿Eliminar todas las estadísticas y todas las partidas del historial, incluidas las no terminadas? No se puede deshacer.</translation>
    </message>
    <message>
        <source>&amp;Delete All</source>
        <translation>Elimi&amp;nar todo</translation>
    </message>
    <message>
        <source>The disk with {path} is full.</source>
        <translation>El disco que contiene {path} está lleno.</translation>
    </message>
    <message>
        <source>{path} or its folder is read-only, or not open to you.</source>
        <translation>{path} o su carpeta es de solo lectura, o no tienes acceso.</translation>
    </message>
    <message>
        <source>Another program is using {path}.</source>
        <translation>Otro programa está usando {path}.</translation>
    </message>
    <message>
        <source>{path} comes from a newer version of Hearts, and is left untouched.</source>
        <translation>{path} procede de una versión más reciente de Hearts y se deja intacto.</translation>
    </message>
    <message>
        <source>That game is missing from the history, or damaged.</source>
        <translation>Esa partida falta en el historial o está dañada.</translation>
    </message>
    <message>
        <source>{path} cannot be used: {cause}</source>
        <translation>No se puede usar {path}: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>The history was damaged. %n game(s) were recovered.</source>
        <translation>
            <numerusform>El historial estaba dañado. Se ha recuperado %n partida.</numerusform>
            <numerusform>El historial estaba dañado. Se han recuperado %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be read.</source>
        <translation>
            <numerusform>No se ha podido leer %n partida.</numerusform>
            <numerusform>No se han podido leer %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file has been kept as {path}.</source>
        <translation>El archivo dañado se ha conservado como {path}.</translation>
    </message>
    <message>
        <source>You can play on. Hearts keeps trying to save, and asks before you quit if a game would be lost.</source>
        <translation>Puedes seguir jugando. Hearts seguirá intentando guardar y, antes de salir, te preguntará si se fuera a perder una partida.</translation>
    </message>
    <message>
        <source>The settings cannot be saved in {path}: it is read-only, or the disk is full. You can play on, but your games may not be saved either.</source>
        <translation>No se puede guardar la configuración en {path}: es de solo lectura o el disco está lleno. Puedes seguir jugando, pero quizá tampoco se guarden tus partidas.</translation>
    </message>
    <message>
        <source>The saved game was damaged. It has been kept as {path}.</source>
        <translation>La partida guardada estaba dañada. Se ha conservado como {path}.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Salir de todos modos</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The second seat, always</source>
        <translation>Siempre el segundo asiento</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Mesa de juego</translation>
    </message>
    <message>
        <source>The lowest score wins. High cards take tricks, so give those away.</source>
        <translation>Gana quien menos suma. Las cartas altas se llevan bazas, así que pásalas.</translation>
    </message>
    <message>
        <source>A low card is unlikely to take the trick.</source>
        <translation>Una carta baja rara vez se lleva la baza.</translation>
    </message>
    <message>
        <source>Play a card of the suit that was led. The highest one takes the trick.</source>
        <translation>Juega una carta del palo de salida. La más alta se lleva la baza.</translation>
    </message>
    <message>
        <source>You have none of the suit led, so you can throw away a dangerous card.</source>
        <translation>No tienes el palo de salida, así que puedes soltar una carta peligrosa.</translation>
    </message>
    <message>
        <source>Each heart you take is 1 point, and the queen of spades is 13. Avoid them.</source>
        <translation>Cada corazón que te llevas vale 1 punto, y la reina de picas, 13. Evítalos.</translation>
    </message>
    <message>
        <source>The queen of spades is still out: a higher spade may catch her.</source>
        <translation>La reina de picas aún no ha salido: una pica más alta puede llevársela.</translation>
    </message>
    <message>
        <source>Whoever takes every heart and the queen shoots the moon, and escapes.</source>
        <translation>Quien se lleva todos los corazones y la reina hace un pleno y se libra.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Black Lady</source>
        <translation>Black Lady</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>Omnibus</source>
        <translation>Ómnibus</translation>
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
        <translation>Por parejas</translation>
    </message>
    <message>
        <source>Pass left</source>
        <translation>Pase a la izquierda</translation>
    </message>
    <message>
        <source>Pass right</source>
        <translation>Pase a la derecha</translation>
    </message>
    <message>
        <source>Pass across</source>
        <translation>Pase enfrente</translation>
    </message>
    <message>
        <source>No pass</source>
        <translation>Sin pase</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Plays any legal card.</source>
        <translation>Juega cualquier carta permitida.</translation>
    </message>
    <message>
        <source>Knows the rules, counts nothing and forgives mistakes.</source>
        <translation>Conoce las reglas, no cuenta nada y perdona los errores.</translation>
    </message>
    <message>
        <source>Counts cards, flushes the queen and stops a moon.</source>
        <translation>Cuenta las cartas, hace caer la reina y evita los plenos.</translation>
    </message>
    <message>
        <source>Self-taught and sharp. Shoots the moon if you let it.</source>
        <translation>Autodidacta y astuto. Hace un pleno si le dejas.</translation>
    </message>
    <message>
        <source>Thinks ahead, watches the totals and plays to win the game.</source>
        <translation>Se anticipa, vigila los totales y juega para ganar la partida.</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>Reviewed round {number}, {date}: {value}</source>
        <translation>Ronda repasada {number}, {date}: {value}</translation>
    </message>
    <message>
        <source>Game {number}, {date}: {value}</source>
        <translation>Partida {number}, {date}: {value}</translation>
    </message>
    <message>
        <source>No such game has been finished yet.</source>
        <translation>Aún no se ha terminado ninguna partida así.</translation>
    </message>
    <message>
        <source>{player}: {card}, winning</source>
        <translation>{player}: {card}, va ganando</translation>
    </message>
    <message>
        <source>{player}: {card}</source>
        <translation>{player}: {card}</translation>
    </message>
    <message>
        <source>Expert and Master cannot play, so Intermediate takes their seats.</source>
        <translation>El Experto y el Maestro no pueden jugar, así que los sustituye el nivel Intermedio.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong. The details are in {path}.</source>
        <translation>Se ha producido un error inesperado. Los detalles están en {path}.</translation>
    </message>
    <message>
        <source>Your time: {seconds} s</source>
        <translation>Tu tiempo: {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Waiting: {seconds} s</source>
        <translation>Espera: {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>E&amp;mpezar</translation>
    </message>
    <message>
        <source>Close the table, and send your guests away?</source>
        <translation>¿Cerrar la mesa y despedir a tus invitados?</translation>
    </message>
    <message>
        <source>C&amp;lose Table</source>
        <translation>Ce&amp;rrar mesa</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <translation>El anfitrión empezará la partida.</translation>
    </message>
    <message>
        <source>Give them the code, or copy a link to send.</source>
        <translation>Dales el código o copia un enlace para enviárselo.</translation>
    </message>
    <message>
        <source>{address} (VPN)</source>
        <translation>{address} (VPN)</translation>
    </message>
    <message>
        <source>This computer does not seem to be on a network.</source>
        <translation>Parece que este equipo no está en ninguna red.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Hearts Help</source>
        <translation>Ayuda de Hearts</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Texto de la ayuda</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>Crear una mesa</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Tu nombre:</translation>
    </message>
    <message>
        <source>P&amp;ort:</source>
        <translation>&amp;Puerto:</translation>
    </message>
    <message>
        <source>Change it only if another program uses this port.</source>
        <translation>Cámbialo solo si otro programa usa este puerto.</translation>
    </message>
    <message>
        <source>Unfinished game</source>
        <translation>Partida sin terminar</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>R&amp;eanudar</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Mesa nueva</translation>
    </message>
    <message>
        <source>Your firewall may now ask whether Hearts may accept connections. Allow it on private networks, or your friends cannot reach you.</source>
        <translation>Puede que tu cortafuegos pregunte si Hearts puede aceptar conexiones. Permítelo en redes privadas, o tus amigos no podrán conectarse.</translation>
    </message>
    <message>
        <source>Windows counts even a home network as public at first. If you trust yours, mark it as private in Windows’ settings, under “Network and internet”.</source>
        <translation>Al principio, Windows considera pública incluso una red doméstica. Si confías en la tuya, márcala como privada en la configuración de Windows, en «Red e Internet».</translation>
    </message>
</context>
<context>
    <name>HostQuestion</name>
    <message>
        <source>Let Them &amp;In</source>
        <translation>Dejar e&amp;ntrar</translation>
    </message>
    <message>
        <source>Say &amp;No</source>
        <translation>&amp;Rechazar</translation>
    </message>
</context>
<context>
    <name>InvitationDialog</name>
    <message>
        <source>Join a Table</source>
        <translation>Unirse a una mesa</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>C&amp;ontraseña:</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>Invitar a amigos</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Table</source>
        <translation>Unirse a una mesa</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Tu nombre:</translation>
    </message>
    <message>
        <source>&amp;Tables on your network:</source>
        <translation>&amp;Mesas en tu red:</translation>
    </message>
    <message>
        <source>Tables on your network</source>
        <translation>Mesas en tu red</translation>
    </message>
    <message>
        <source>No table so far. If a friend is hosting, their firewall, a guest Wi-Fi or a VPN may hide it: type the address from their waiting room.</source>
        <translation>Aún no hay mesas. Si alguien ha creado una, su cortafuegos, una wifi de invitados o una VPN pueden ocultarla: escribe la dirección de su sala de espera.</translation>
    </message>
    <message>
        <source>Or an &amp;address:</source>
        <translation>&amp;O una dirección:</translation>
    </message>
    <message>
        <source>Name, number or link</source>
        <translation>Nombre, dirección IP o enlace</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Los comandos y sus teclas</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>Otra tecla</translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation>&amp;Tecla:</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>Quitar la tecla</translation>
    </message>
    <message>
        <source>&amp;Second key:</source>
        <translation>&amp;Otra tecla:</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>Q&amp;uitar</translation>
    </message>
    <message>
        <source>Remove the second key</source>
        <translation>Quitar la otra tecla</translation>
    </message>
    <message>
        <source>Choose a command, go to a field and press its new key. A key without Ctrl or Alt, other than an F key, acts only on the table.</source>
        <translation>Elige un comando, ve a un campo y pulsa la nueva tecla. Sin Ctrl ni Alt, una tecla solo actúa en la mesa, salvo las teclas F.</translation>
    </message>
</context>
<context>
    <name>LastTrickPanel</name>
    <message>
        <source>Last Trick</source>
        <translation>Última baza</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
</context>
<context>
    <name>LearnWindow</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Start the &amp;Lesson</source>
        <translation>Empezar la &amp;lección</translation>
    </message>
</context>
<context>
    <name>LinkAndQrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation>Código QR del enlace</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Dirección</translation>
    </message>
    <message>
        <source>Choose the address in the link</source>
        <translation>Elegir la dirección del enlace</translation>
    </message>
    <message>
        <source>&amp;Enlarge</source>
        <translation>Amp&amp;liar</translation>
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
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>Read &amp;Out</source>
        <translation>&amp;Leer en voz alta</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Replay Game</source>
        <translation>&amp;Repetir partida</translation>
    </message>
    <message>
        <source>Play &amp;Deal Number…</source>
        <translation>Reparto por nú&amp;mero…</translation>
    </message>
    <message>
        <source>Deal of the Da&amp;y</source>
        <translation>Reparto del &amp;día</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>Crear m&amp;esa…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>&amp;Unirse…</translation>
    </message>
    <message>
        <source>Play On&amp;line…</source>
        <translation>Jugar en &amp;línea…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>Es&amp;tadísticas…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configuración…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Why Not This Card?</source>
        <translation>¿Por &amp;qué no esta carta?</translation>
    </message>
    <message>
        <source>&amp;Tutor</source>
        <translation>&amp;Tutor</translation>
    </message>
    <message>
        <source>&amp;Last Trick</source>
        <translation>Última &amp;baza</translation>
    </message>
    <message>
        <source>&amp;Finish the Round</source>
        <translation>Termi&amp;nar la ronda</translation>
    </message>
    <message>
        <source>&amp;Score Sheet</source>
        <translation>&amp;Marcador</translation>
    </message>
    <message>
        <source>Re&amp;view…</source>
        <translation>R&amp;epasar…</translation>
    </message>
    <message>
        <source>The &amp;Trick</source>
        <translation>La &amp;baza</translation>
    </message>
    <message>
        <source>Read Out the Trick</source>
        <translation>Leer la baza</translation>
    </message>
    <message>
        <source>Your &amp;Hand</source>
        <translation>Tu &amp;mano</translation>
    </message>
    <message>
        <source>Read Out Your Hand</source>
        <translation>Leer tu mano</translation>
    </message>
    <message>
        <source>The &amp;Scores</source>
        <translation>Las &amp;puntuaciones</translation>
    </message>
    <message>
        <source>Read Out the Scores</source>
        <translation>Leer las puntuaciones</translation>
    </message>
    <message>
        <source>&amp;Appearance…</source>
        <translation>&amp;Apariencia…</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>&amp;Toolbar</source>
        <translation>Barra de &amp;herramientas</translation>
    </message>
    <message>
        <source>&amp;Cards Still Out</source>
        <translation>&amp;Cartas por salir</translation>
    </message>
    <message>
        <source>Game &amp;Log</source>
        <translation>&amp;Registro de la partida</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Lessons and Puzzles…</source>
        <translation>&amp;Lecciones y problemas…</translation>
    </message>
    <message>
        <source>&amp;Today’s Puzzle</source>
        <translation>Problema de &amp;hoy</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Hearts</source>
        <translation>&amp;Acerca de Hearts</translation>
    </message>
</context>
<context>
    <name>OnlineDialog</name>
    <message>
        <source>Play Online</source>
        <translation>Jugar en línea</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Tu nombre:</translation>
    </message>
    <message>
        <source>&amp;Server:</source>
        <translation>&amp;Servidor:</translation>
    </message>
    <message>
        <source>Hearts has no public server. Enter one that you were told of, or run your own with hearts-server.</source>
        <translation>Hearts no tiene servidor público. Indica uno que conozcas o monta el tuyo con hearts-server.</translation>
    </message>
    <message>
        <source>&amp;Quick Match</source>
        <translation>&amp;Partida rápida</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Nivel:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Reglas:</translation>
    </message>
    <message>
        <source>Play with strangers, on the clock. If few are waiting, the search widens, and you can start with bots.</source>
        <translation>Juega con desconocidos y con límite de tiempo. Si hay pocos esperando, la búsqueda se amplía y puedes empezar con bots.</translation>
    </message>
    <message>
        <source>New Pri&amp;vate Table</source>
        <translation>Nue&amp;va mesa privada</translation>
    </message>
    <message>
        <source>Join by Co&amp;de</source>
        <translation>Unirse con códi&amp;go</translation>
    </message>
    <message>
        <source>C&amp;ode:</source>
        <translation>Có&amp;digo:</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>Código o enlace</translation>
    </message>
    <message>
        <source>Whoever opened the table sees its code in their waiting room.</source>
        <translation>Quien abrió la mesa ve el código en su sala de espera.</translation>
    </message>
    <message>
        <source>&amp;Unfinished</source>
        <translation>Sin ter&amp;minar</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>After the last visit, a server usually keeps a game for 30 days, and a waiting room for one.</source>
        <translation>Tras la última visita, un servidor suele guardar una partida 30 días, y una sala de espera, uno.</translation>
    </message>
</context>
<context>
    <name>OutsideAddressDialog</name>
    <message>
        <source>Outside Address</source>
        <translation>Dirección externa</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Play</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>V&amp;elocidad:</translation>
    </message>
    <message>
        <source>Order of the &amp;hand:</source>
        <translation>&amp;Orden de la mano:</translation>
    </message>
    <message>
        <source>Select a card first, then con&amp;firm it</source>
        <translation>Elegir una carta y &amp;luego confirmarla</translation>
    </message>
    <message>
        <source>&amp;Wait for a key after each trick</source>
        <translation>Esperar una &amp;tecla tras cada baza</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Reducir el &amp;movimiento</translation>
    </message>
    <message>
        <source>Show &amp;tips for newcomers</source>
        <translation>Mostrar consejos &amp;para principiantes</translation>
    </message>
    <message>
        <source>Analyse my games in the &amp;background</source>
        <translation>Analizar mis partidas en seg&amp;undo plano</translation>
    </message>
    <message>
        <source>&amp;Play sounds</source>
        <translation>&amp;Reproducir sonidos</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volumen:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>A new language applies at the next start. German, French and Spanish are model-translated.</source>
        <translation>El nuevo idioma se aplica en el próximo inicio. El alemán, el francés y el español están traducidos por un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>PlayersAndChat</name>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move this player up one seat</source>
        <translation>Subir un asiento a este jugador</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Move this player down one seat</source>
        <translation>Bajar un asiento a este jugador</translation>
    </message>
    <message>
        <source>Hide or show what this player says</source>
        <translation>Ocultar o mostrar lo que dice este jugador</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Let a bot play for this player until they are back</source>
        <translation>Dejar que un bot juegue por este jugador hasta que vuelva</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Expulsar</translation>
    </message>
    <message>
        <source>Send this player away from the table</source>
        <translation>Echar a este jugador de la mesa</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Write a message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Decir</translation>
    </message>
    <message>
        <source>Set phrases, which everybody reads in their own language</source>
        <translation>Frases hechas, que cada cual lee en su idioma</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>&amp;Your name:</source>
        <translation>&amp;Tu nombre:</translation>
    </message>
    <message>
        <source>Your face</source>
        <translation>Tu cara</translation>
    </message>
    <message>
        <source>On your &amp;left:</source>
        <translation>A tu &amp;izquierda:</translation>
    </message>
    <message>
        <source>Name of the player on your left</source>
        <translation>Nombre del jugador a tu izquierda</translation>
    </message>
    <message>
        <source>Face of the player on your left</source>
        <translation>Cara del jugador a tu izquierda</translation>
    </message>
    <message>
        <source>Level of the player on your left</source>
        <translation>Nivel del jugador a tu izquierda</translation>
    </message>
    <message>
        <source>&amp;Across:</source>
        <translation>&amp;Enfrente:</translation>
    </message>
    <message>
        <source>Name of the player across</source>
        <translation>Nombre del jugador de enfrente</translation>
    </message>
    <message>
        <source>Face of the player across</source>
        <translation>Cara del jugador de enfrente</translation>
    </message>
    <message>
        <source>Level of the player across</source>
        <translation>Nivel del jugador de enfrente</translation>
    </message>
    <message>
        <source>On your &amp;right:</source>
        <translation>A tu &amp;derecha:</translation>
    </message>
    <message>
        <source>Name of the player on your right</source>
        <translation>Nombre del jugador a tu derecha</translation>
    </message>
    <message>
        <source>Face of the player on your right</source>
        <translation>Cara del jugador a tu derecha</translation>
    </message>
    <message>
        <source>Level of the player on your right</source>
        <translation>Nivel del jugador a tu derecha</translation>
    </message>
</context>
<context>
    <name>PuzzlesSection</name>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>A la primera</translation>
    </message>
    <message>
        <source>D&amp;ifficulty:</source>
        <translation>&amp;Dificultad:</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>&amp;Practicar</translation>
    </message>
</context>
<context>
    <name>ReportWindow</name>
    <message>
        <source>Game Report</source>
        <translation>Informe de la partida</translation>
    </message>
    <message>
        <source>Rounds analysed</source>
        <translation>Rondas analizadas</translation>
    </message>
    <message>
        <source>Your &amp;chance of winning through the game</source>
        <translation>Tus &amp;opciones de ganar a lo largo de la partida</translation>
    </message>
    <message>
        <source>Your chance of winning</source>
        <translation>Tus opciones de ganar</translation>
    </message>
    <message>
        <source>The decisions that mattered</source>
        <translation>Las decisiones que pesaron</translation>
    </message>
    <message>
        <source>You made no clear mistake.</source>
        <translation>No cometiste ningún error claro.</translation>
    </message>
    <message>
        <source>Your best play</source>
        <translation>Tu mejor jugada</translation>
    </message>
    <message>
        <source>Luck and skill, in points</source>
        <translation>Suerte y habilidad, en puntos</translation>
    </message>
    <message>
        <source>&amp;Review All Rounds…</source>
        <translation>&amp;Repasar todas las rondas…</translation>
    </message>
</context>
<context>
    <name>RetryBar</name>
    <message>
        <source>&amp;Try These Again</source>
        <translation>&amp;Intentarlos de nuevo</translation>
    </message>
</context>
<context>
    <name>ReviewWindow</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>What each choice was worth</source>
        <translation>Lo que valía cada opción</translation>
    </message>
    <message>
        <source>Show &amp;figures</source>
        <translation>Mostrar ci&amp;fras</translation>
    </message>
    <message>
        <source>Points &amp;expected after each decision:</source>
        <translation>&amp;Puntos esperados tras cada decisión:</translation>
    </message>
    <message>
        <source>Points expected after each decision</source>
        <translation>Puntos esperados tras cada decisión</translation>
    </message>
    <message>
        <source>What st&amp;ood out:</source>
        <translation>Lo &amp;que destacó:</translation>
    </message>
    <message>
        <source>What stood out</source>
        <translation>Lo que destacó</translation>
    </message>
    <message>
        <source>Previous decision</source>
        <translation>Decisión anterior</translation>
    </message>
    <message>
        <source>Your previous decision (Page Up or Shift+Left)</source>
        <translation>Tu decisión anterior (Re Pág o Mayús+Izquierda)</translation>
    </message>
    <message>
        <source>« Decision</source>
        <translation>« Decisión</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>One card back (Left)</source>
        <translation>Una carta atrás (Izquierda)</translation>
    </message>
    <message>
        <source>Place in the round</source>
        <translation>Momento de la ronda</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>One card on (Right)</source>
        <translation>Una carta adelante (Derecha)</translation>
    </message>
    <message>
        <source>Next decision</source>
        <translation>Decisión siguiente</translation>
    </message>
    <message>
        <source>Your next decision (Page Down or Shift+Right)</source>
        <translation>Tu decisión siguiente (Av Pág o Mayús+Derecha)</translation>
    </message>
    <message>
        <source>Decision »</source>
        <translation>Decisión »</translation>
    </message>
    <message>
        <source>&amp;Play On from Here</source>
        <translation>&amp;Jugar desde aquí</translation>
    </message>
    <message>
        <source>Start a game of its own from this position</source>
        <translation>Empezar una partida aparte desde esta posición</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Reglas:</translation>
    </message>
    <message>
        <source>Cards to &amp;pass:</source>
        <translation>Car&amp;tas que se pasan:</translation>
    </message>
    <message>
        <source>Rounds in the pass c&amp;ycle:</source>
        <translation>Ron&amp;das del ciclo de pases:</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Más reglas</translation>
    </message>
    <message>
        <source>Keeps these rules in the list, under a name of your own.</source>
        <translation>Guarda estas reglas en la lista con el nombre que elijas.</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>&amp;Nombrar…</translation>
    </message>
    <message>
        <source>Takes these rules out of the list.</source>
        <translation>Quita estas reglas de la lista.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Target sc&amp;ore:</source>
        <translation>Lí&amp;mite:</translation>
    </message>
    <message>
        <source>&amp;Jack of diamonds counts -10</source>
        <translation>La jota de diamantes &amp;cuenta -10</translation>
    </message>
    <message>
        <source>Passin&amp;g</source>
        <translation>P&amp;ase</translation>
    </message>
    <message>
        <source>&amp;Tricks</source>
        <translation>&amp;Bazas</translation>
    </message>
    <message>
        <source>&amp;First lead:</source>
        <translation>Primera &amp;salida:</translation>
    </message>
    <message>
        <source>Penalty cards &amp;may fall on the first trick</source>
        <translation>Permitir cartas de castigo en la primera ba&amp;za</translation>
    </message>
    <message>
        <source>&amp;Hearts may not be led until broken</source>
        <translation>No salir con corazones &amp;hasta que se rompan</translation>
    </message>
    <message>
        <source>The &amp;queen of spades breaks hearts too</source>
        <translation>&amp;La reina de picas también rompe corazones</translation>
    </message>
    <message>
        <source>With only hearts and the queen, she must be &amp;led</source>
        <translation>Con solo corazones y la reina, &amp;debe salir ella</translation>
    </message>
    <message>
        <source>If not, a player who holds only penalty cards may lead a heart before hearts are broken.</source>
        <translation>Si no, quien solo tiene cartas de castigo puede salir con corazones antes de que se rompan.</translation>
    </message>
    <message>
        <source>&amp;Scoring</source>
        <translation>&amp;Puntuación</translation>
    </message>
    <message>
        <source>A &amp;moon:</source>
        <translation>&amp;Un pleno:</translation>
    </message>
    <message>
        <source>S&amp;core for no trick:</source>
        <translation>Punt&amp;os sin bazas:</translation>
    </message>
    <message>
        <source>G&amp;ame ends:</source>
        <translation>Fin &amp;de partida:</translation>
    </message>
    <message>
        <source>&amp;All 13 tricks count:</source>
        <translation>&amp;Las 13 bazas valen:</translation>
    </message>
    <message>
        <source>Points for taking all 13 tricks</source>
        <translation>Puntos por llevarse las 13 bazas</translation>
    </message>
    <message>
        <source>Twice the moon</source>
        <translation>El doble del pleno</translation>
    </message>
    <message>
        <source>Partners s&amp;it opposite and share a score</source>
        <translation>Pare&amp;jas enfrente, con puntuación común</translation>
    </message>
    <message>
        <source>Card &amp;values</source>
        <translation>&amp;Valores</translation>
    </message>
    <message>
        <source>Points for each card</source>
        <translation>Puntos de cada carta</translation>
    </message>
    <message>
        <source>Po&amp;ints for the selected cards:</source>
        <translation>Puntos de las cartas selecc&amp;ionadas:</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>&amp;Final</translation>
    </message>
    <message>
        <source>Tie for &amp;lowest:</source>
        <translation>&amp;Empate en cabeza:</translation>
    </message>
    <message>
        <source>Rounds at &amp;most:</source>
        <translation>Rondas como má&amp;ximo:</translation>
    </message>
    <message>
        <source>A total exactly on the target is &amp;halved</source>
        <translation>Un total i&amp;gual al límite se reduce a la mitad</translation>
    </message>
</context>
<context>
    <name>ScorePanel</name>
    <message>
        <source>Score sheet</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>&amp;Repasar…</translation>
    </message>
    <message>
        <source>Game Rep&amp;ort…</source>
        <translation>&amp;Informe…</translation>
    </message>
    <message>
        <source>The decisions that mattered, and what was luck</source>
        <translation>Las decisiones que pesaron, y qué fue suerte</translation>
    </message>
</context>
<context>
    <name>SearchDialog</name>
    <message>
        <source>Quick Match</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>Looking for players…</source>
        <translation>Buscando jugadores…</translation>
    </message>
    <message>
        <source>Players waiting</source>
        <translation>Jugadores en espera</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>StandingPage</name>
    <message>
        <source>Your &amp;level, game by game</source>
        <translation>Tu &amp;nivel, partida a partida</translation>
    </message>
    <message>
        <source>Your level, game by game</source>
        <translation>Tu nivel, partida a partida</translation>
    </message>
    <message>
        <source>Points lost a round</source>
        <translation>Puntos perdidos por ronda</translation>
    </message>
    <message>
        <source>Choose The&amp;m</source>
        <translation>E&amp;legirlos</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>Re&amp;glas:</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Todas las reglas</translation>
    </message>
    <message>
        <source>&amp;Opponents:</source>
        <translation>Ri&amp;vales:</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Todos los rivales</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>&amp;Resumen</translation>
    </message>
    <message>
        <source>Aids are hints, undo, the tutor, the panel of cards still out, and playing a deal again. A game that you played only partly here counts with them.</source>
        <translation>Son ayudas las pistas, deshacer, el tutor, el panel de cartas por salir y repetir un reparto. Una partida jugada aquí solo en parte cuenta con ellas.</translation>
    </message>
    <message>
        <source>Where Do &amp;I Stand?</source>
        <translation>¿&amp;Dónde estoy?</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progreso</translation>
    </message>
    <message>
        <source>&amp;Show:</source>
        <translation>&amp;Mostrar:</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Porcentaje de victorias</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>Puntos por ronda</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>Par&amp;tidas:</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Sin ayudas</translation>
    </message>
    <message>
        <source>With aids</source>
        <translation>Con ayudas</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>R&amp;eanudar</translation>
    </message>
    <message>
        <source>Revie&amp;w…</source>
        <translation>Repa&amp;sar…</translation>
    </message>
    <message>
        <source>G&amp;ame Report…</source>
        <translation>In&amp;forme…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>E&amp;xportar como CSV…</translation>
    </message>
    <message>
        <source>Rese&amp;t…</source>
        <translation>Resta&amp;blecer…</translation>
    </message>
</context>
<context>
    <name>TableDock</name>
    <message>
        <source>Players and Chat</source>
        <translation>Jugadores y chat</translation>
    </message>
    <message>
        <source>&amp;Write a Message</source>
        <translation>&amp;Escribir un mensaje</translation>
    </message>
    <message>
        <source>Invite &amp;Friends…</source>
        <translation>&amp;Invitar a amigos…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>P&amp;ausa</translation>
    </message>
    <message>
        <source>&amp;Back to the Waiting Room</source>
        <translation>&amp;Volver a la sala de espera</translation>
    </message>
    <message>
        <source>&amp;Leave Table</source>
        <translation>&amp;Dejar la mesa</translation>
    </message>
</context>
<context>
    <name>TableRulesDialog</name>
    <message>
        <source>Rules of the Table</source>
        <translation>Reglas de la mesa</translation>
    </message>
</context>
<context>
    <name>TableSetup</name>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Reglas:</translation>
    </message>
    <message>
        <source>Chan&amp;ge…</source>
        <translation>Ca&amp;mbiar…</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>C&amp;ontraseña:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Allow h&amp;ints</source>
        <translation>Permitir p&amp;istas</translation>
    </message>
    <message>
        <source>&amp;Time the turns</source>
        <translation>&amp;Limitar el tiempo por turno</translation>
    </message>
</context>
<context>
    <name>TableSetupDialog</name>
    <message>
        <source>Rules of the Table</source>
        <translation>Reglas de la mesa</translation>
    </message>
</context>
<context>
    <name>TeacherStrip</name>
    <message>
        <source>Leave</source>
        <translation>Abandonar</translation>
    </message>
</context>
<context>
    <name>WaitingRoom</name>
    <message>
        <source>Waiting Room</source>
        <translation>Sala de espera</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Invitar a amigos</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>&amp;Bots in free seats:</source>
        <translation>&amp;Bots en asientos libres:</translation>
    </message>
</context>
<context>
    <name>WelcomePanel</name>
    <message>
        <source>Welcome to Hearts</source>
        <translation>Te damos la bienvenida a Hearts</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Tu nombre:</translation>
    </message>
    <message>
        <source>&amp;Opponents:</source>
        <translation>&amp;Rivales:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Reglas:</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>&amp;Black Lady: West leads, always pass</source>
        <translation>&amp;Black Lady: sale Oeste, siempre se pasa</translation>
    </message>
    <message>
        <source>&amp;Classic, as in Windows XP and 7:
2♣ leads, no pass every fourth round</source>
        <translation>&amp;Clásica, como en Windows XP y 7:
sale el 2♣, cada cuarta ronda sin pase</translation>
    </message>
    <message>
        <source>I Am New: &amp;Teach Me</source>
        <translation>Soy principiante: enséña&amp;me</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>J&amp;ugar</translation>
    </message>
</context>
</TS>
