<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These texts are model-translated. Corrections by native speakers are welcome. -->
<TS version="2.1" language="fr">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Hearts</source>
        <translation>À propos de Hearts</translation>
    </message>
    <message>
        <source>The icon of Hearts</source>
        <translation>L’icône de Hearts</translation>
    </message>
    <message>
        <source>The card game, against three computer players. Free software under the MIT licence.</source>
        <translation>Le jeu de la dame de pique, contre trois joueurs virtuels. Logiciel libre sous licence MIT.</translation>
    </message>
    <message>
        <source>&amp;Licences of Hearts and of what it is built with:</source>
        <translation>&amp;Licences de Hearts et de ses composants&#xa0;:</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Composant</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Texte de la licence</translation>
    </message>
</context>
<context>
    <name>AidsPage</name>
    <message>
        <source>Aids</source>
        <translation>Aides</translation>
    </message>
    <message>
        <source>Conveniences</source>
        <translation>Confort</translation>
    </message>
    <message>
        <source>Allow a look at the &amp;last trick</source>
        <translation>&amp;Permettre de revoir le dernier pli</translation>
    </message>
    <message>
        <source>Show p&amp;oints before the round ends</source>
        <translation>&amp;Afficher les points avant la fin de la manche</translation>
    </message>
    <message>
        <source>&amp;Play a forced card automatically</source>
        <translation>&amp;Jouer automatiquement une carte forcée</translation>
    </message>
    <message>
        <source>&amp;Finish a settled round without asking</source>
        <translation>&amp;Finir sans demander une manche déjà décidée</translation>
    </message>
    <message>
        <source>Help with your play</source>
        <translation>Aides au jeu</translation>
    </message>
    <message>
        <source>Allow &amp;undo and redo</source>
        <translation>Permettre &amp;d’annuler et de rétablir</translation>
    </message>
    <message>
        <source>Allow &amp;hints</source>
        <translation>Permettre les &amp;conseils</translation>
    </message>
    <message>
        <source>Let the tuto&amp;r stop me after a costly card</source>
        <translation>Laisser le t&amp;uteur m’arrêter après une carte coûteuse</translation>
    </message>
    <message>
        <source>&amp;Show the cards still out</source>
        <translation>Afficher les cartes &amp;restantes</translation>
    </message>
    <message>
        <source>A game in which you use one of these is counted apart in the statistics. Allowing undo or hints does not count until you use them.</source>
        <translation>Une partie où vous utilisez l’une de ces aides est comptée à part dans les statistiques. L’annulation et les conseils ne comptent que si vous vous en servez.</translation>
    </message>
</context>
<context>
    <name>AppearanceDialog</name>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Preview of the cards and the table</source>
        <translation>Aperçu des cartes et du tapis</translation>
    </message>
    <message>
        <source>&amp;Deck:</source>
        <translation>&amp;Cartes&#xa0;:</translation>
    </message>
    <message>
        <source>Deck from &amp;File…</source>
        <translation>Depuis un &amp;fichier…</translation>
    </message>
    <message>
        <source>An SVG deck of the KDE or GNOME card games</source>
        <translation>Un jeu SVG des jeux de cartes de KDE ou de GNOME</translation>
    </message>
    <message>
        <source>A colour for each &amp;suit</source>
        <translation>&amp;Jeu en quatre couleurs</translation>
    </message>
    <message>
        <source>&amp;Back:</source>
        <translation>&amp;Dos&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Tapis&#xa0;:</translation>
    </message>
    <message>
        <source>Own &amp;Picture…</source>
        <translation>&amp;Votre image…</translation>
    </message>
</context>
<context>
    <name>CardsOut</name>
    <message>
        <source>Cards Still Out</source>
        <translation>Cartes restantes</translation>
    </message>
    <message>
        <source>Cards still out</source>
        <translation>Cartes restantes</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Show</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Open the review at this decision</source>
        <translation>Revoir la partie à cette décision</translation>
    </message>
</context>
<context>
    <name>DealDialog</name>
    <message>
        <source>Play Deal Number</source>
        <translation>Jouer une donne numérotée</translation>
    </message>
    <message>
        <source>A deal number fixes the cards of every round. Friends who play the same number get the same cards.</source>
        <translation>Un numéro de donne fixe les cartes de toutes les manches. Les amis qui jouent le même numéro reçoivent les mêmes cartes.</translation>
    </message>
    <message>
        <source>&amp;Deal number:</source>
        <translation>&amp;Numéro de donne&#xa0;:</translation>
    </message>
</context>
<context>
    <name>GameLog</name>
    <message>
        <source>Game Log</source>
        <translation>Journal de la partie</translation>
    </message>
    <message>
        <source>Game log</source>
        <translation>Journal de la partie</translation>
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
        <translation>{name} est utilisé sous cette licence&#xa0;: {licence}. Son texte intégral n’a pas été installé&#xa0;; il est consultable sur https://spdx.org/licenses.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Le son est activé.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Le son est coupé.</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Tuteur</translation>
    </message>
    <message>
        <source>The other side has an older version of Hearts, which cannot do that.</source>
        <translation>L’autre ordinateur a une version plus ancienne de Hearts, qui ne sait pas faire cela.</translation>
    </message>
    <message>
        <source>Hints and the tutor need Master, which cannot play.</source>
        <translation>Les conseils et le tuteur ont besoin du Maître, qui ne peut pas jouer.</translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} your partner took the {card}: %n point(s).</source>
        <translation>
            <numerusform>Au pli {number}, votre partenaire a pris une carte chère ({card})&#xa0;: %n point.</numerusform>
            <numerusform>Au pli {number}, votre partenaire a pris une carte chère ({card})&#xa0;: %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>You made no clear mistake.</source>
        <translation>Vous n’avez fait aucune erreur nette.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) put the game at risk.</source>
        <translation>
            <numerusform>%n erreur a mis la partie en danger.</numerusform>
            <numerusform>%n erreurs ont mis la partie en danger.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} your own {card} took %n point(s).</source>
        <translation>
            <numerusform>Au pli {number}, votre {card} a pris %n point.</numerusform>
            <numerusform>Au pli {number}, votre {card} a pris %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} you took %n point(s), with the {card} from {name}.</source>
        <translation>
            <numerusform>Au pli {number}, vous avez pris %n point (carte jouée par {name}&#xa0;: {card}).</numerusform>
            <numerusform>Au pli {number}, vous avez pris %n points (carte jouée par {name}&#xa0;: {card}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) cost you {points}.</source>
        <translation>
            <numerusform>%n erreur vous a coûté {points}.</numerusform>
            <numerusform>%n erreurs vous ont coûté {points}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival}, your chance of shooting the moon falls {fall}.</source>
        <translation>{rival}, vos chances de chelem tombent {fall}.</translation>
    </message>
    <message>
        <source>{rival}, your side’s chance of a moon falls {fall}.</source>
        <translation>{rival}, les chances de chelem de votre camp tombent {fall}.</translation>
    </message>
    <message numerus="yes">
        <source>In trick {number} you took %n point(s).</source>
        <translation>
            <numerusform>Au pli {number}, vous avez pris %n point.</numerusform>
            <numerusform>Au pli {number}, vous avez pris %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>A poor deal cost you {points}.</source>
        <translation>Une mauvaise donne vous a coûté {points}.</translation>
    </message>
    <message>
        <source>The cards passed to you cost {points}.</source>
        <translation>Les cartes reçues vous ont coûté {points}.</translation>
    </message>
    <message>
        <source>The way the others’ cards fell cost you {points}.</source>
        <translation>La façon dont sont tombées les cartes des autres vous a coûté {points}.</translation>
    </message>
    <message>
        <source>Too early to tell your level</source>
        <translation>Trop tôt pour situer votre niveau</translation>
    </message>
    <message>
        <source>Your level: {level}</source>
        <translation>Votre niveau&#xa0;: {level}</translation>
    </message>
    <message>
        <source>Your level: probably {level}</source>
        <translation>Votre niveau&#xa0;: sans doute {level}</translation>
    </message>
    <message>
        <source>Pass the high cards that too few low ones guard, keep your low spades, and try to empty a short suit.</source>
        <translation>Donnez les hautes cartes mal gardées, conservez vos petits piques et essayez de vider une couleur courte.</translation>
    </message>
    <message>
        <source>Until the queen has fallen, ask at each trick whether she could land on you. If you hold her, shed her at the first safe chance.</source>
        <translation>Tant que la dame n’est pas tombée, demandez-vous à chaque pli si elle peut vous échoir. Si vous l’avez, lâchez-la à la première occasion sûre.</translation>
    </message>
    <message>
        <source>When one player has taken every point so far, take a point yourself while you can, and keep a high heart for it.</source>
        <translation>Quand un joueur a pris tous les points, prenez-en un tant que vous le pouvez, et gardez pour cela un gros cœur.</translation>
    </message>
    <message>
        <source>Before you try for the moon, count the tricks that you could lose. With none left, go for it; with a low heart, think twice.</source>
        <translation>Avant de tenter le chelem, comptez les plis que vous pourriez perdre. S’il n’en reste aucun, foncez&#xa0;; avec un petit cœur, réfléchissez-y à deux fois.</translation>
    </message>
    <message>
        <source>Play your high cards while the tricks are clean, and keep a low one with which to lose the lead later.</source>
        <translation>Jouez vos hautes cartes tant que les plis sont sans points, et gardez-en une petite pour rendre la main plus tard.</translation>
    </message>
    <message>
        <source>Near the end, look at the totals first: end the game only if you lead, and otherwise give your points to the leader.</source>
        <translation>Vers la fin, regardez d’abord les totaux&#xa0;: ne finissez la partie que si vous menez, et sinon donnez vos points à celui qui mène.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n recent round(s), your decisions cost {points} points a round; the true figure is likely between {least} and {most}.</source>
        <translation>
            <numerusform>Sur %n manche récente, vos décisions ont coûté {points} pt par manche&#xa0;; le vrai chiffre est sans doute entre {least} et {most}.</numerusform>
            <numerusform>Sur %n manches récentes, vos décisions ont coûté {points} pt par manche&#xa0;; le vrai chiffre est sans doute entre {least} et {most}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That could be any level from {lowest} to {highest}.</source>
        <translation>Cela peut aller du niveau {lowest} au niveau {highest}.</translation>
    </message>
    <message>
        <source>{date}: {level}, {points} a round</source>
        <translation>{date}&#xa0;: {level}, {points} par manche</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>La dame</translation>
    </message>
    <message>
        <source>Stopping moons</source>
        <translation>Contrer les chelems</translation>
    </message>
    <message>
        <source>Shooting the moon</source>
        <translation>Tenter le chelem</translation>
    </message>
    <message>
        <source>Getting off lead</source>
        <translation>Rendre la main</translation>
    </message>
    <message>
        <source>The game’s end</source>
        <translation>La fin de partie</translation>
    </message>
    <message>
        <source>Other play</source>
        <translation>Autres coups</translation>
    </message>
    <message>
        <source>No weakness stands out</source>
        <translation>Aucun point faible ne ressort</translation>
    </message>
    <message>
        <source>Your losses do not gather in any one theme.</source>
        <translation>Vos pertes ne se concentrent sur aucun thème.</translation>
    </message>
    <message>
        <source>What to work on: {theme}</source>
        <translation>À travailler&#xa0;: {theme}</translation>
    </message>
    <message>
        <source>The host has said no.</source>
        <translation>L’hôte a refusé.</translation>
    </message>
    <message>
        <source>The host has not answered. You can ask again.</source>
        <translation>L’hôte n’a pas répondu. Vous pouvez redemander.</translation>
    </message>
    <message numerus="yes">
        <source>The host cannot be asked again so soon. Try again in %n minute(s).</source>
        <translation>
            <numerusform>L’hôte ne peut pas être sollicité de nouveau si vite. Réessayez dans %n minute.</numerusform>
            <numerusform>L’hôte ne peut pas être sollicité de nouveau si vite. Réessayez dans %n minutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>This table has no room for another watcher.</source>
        <translation>Cette table ne peut pas accueillir d’autre spectateur.</translation>
    </message>
    <message>
        <source>The host has an older version of Hearts, which takes no watchers or latecomers.</source>
        <translation>L’hôte a une version plus ancienne de Hearts, qui n’accepte ni spectateurs ni retardataires.</translation>
    </message>
    <message>
        <source>The rules stay as they are: somebody at the table has an older version of Hearts, which cannot follow the change.</source>
        <translation>Les règles ne changent pas&#xa0;: quelqu’un à la table a une version plus ancienne de Hearts, qui ne peut pas suivre le changement.</translation>
    </message>
    <message>
        <source>Adds, unless that loses the game</source>
        <translation>S’ajoute, sauf si cela fait perdre</translation>
    </message>
    <message>
        <source>The game may end this round: it ends once anyone has {total} points or more.</source>
        <translation>La partie peut finir à cette manche&#xa0;: elle s’arrête dès qu’un joueur a {total} points ou plus.</translation>
    </message>
    <message>
        <source>Which card do you play?</source>
        <translation>Quelle carte jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>West takes all four hearts, and you still have no points. Taking points pays in one case only: whoever takes every heart and the queen “shoots the moon”, and everybody else gets the 26 points instead.</source>
        <translation>Ouest prend les quatre cœurs, et vous n’avez toujours aucun point. Prendre des points ne paie que dans un cas&#xa0;: qui prend tous les cœurs et la dame réussit un «&#xa0;chelem&#xa0;», et tous les autres marquent les 26 points.</translation>
    </message>
    <message>
        <source>Look at your spades first: the others will lead that suit again and again. Choose three cards by click or with Space, then press the button on the table or Enter.</source>
        <translation>Regardez d’abord vos piques&#xa0;: les autres entameront cette couleur encore et encore. Choisissez trois cartes d’un clic ou avec Espace, puis appuyez sur le bouton de la table ou sur Entrée.</translation>
    </message>
    <message>
        <source>server busy</source>
        <translation>serveur chargé</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>{name} would like to play in the next game, in place of a bot.</source>
        <translation>{name} aimerait jouer la prochaine partie à la place d’un robot.</translation>
    </message>
    <message>
        <source>{name} would like to play, and take over the seat and score of the bot {bot}.</source>
        <translation>{name} aimerait jouer, et reprendre la place et le score du robot {bot}.</translation>
    </message>
    <message>
        <source>{name} would like to play, but every bot’s seat is promised to somebody else.</source>
        <translation>{name} aimerait jouer, mais les places de tous les robots sont déjà promises.</translation>
    </message>
    <message>
        <source>Which card do you lead?</source>
        <translation>Avec quelle carte entamez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Dodge the queen</source>
        <translation>Éviter la dame</translation>
    </message>
    <message>
        <source>Hold the queen safely</source>
        <translation>Bien garder la dame</translation>
    </message>
    <message>
        <source>Lead with the queen out</source>
        <translation>Entamer, dame en jeu</translation>
    </message>
    <message>
        <source>Find the exit</source>
        <translation>Rendre la main</translation>
    </message>
    <message>
        <source>Win or duck</source>
        <translation>Prendre ou laisser</translation>
    </message>
    <message>
        <source>Choose a discard</source>
        <translation>Choisir sa défausse</translation>
    </message>
    <message>
        <source>Stop the moon</source>
        <translation>Empêcher le chelem</translation>
    </message>
    <message>
        <source>Shoot the moon</source>
        <translation>Réussir le chelem</translation>
    </message>
    <message>
        <source>Play to the score</source>
        <translation>Jouer selon le score</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>These cards are still out.</source>
        <translation>Ces cartes sont encore en jeu.</translation>
    </message>
    <message>
        <source>Trick {number} of {count}.</source>
        <translation>Pli {number} sur {count}.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Exact.</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Pas cette fois.</translation>
    </message>
    <message>
        <source>Just as good: {cards}.</source>
        <translation>Tout aussi bien&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>In your game you played {card}.</source>
        <translation>Dans votre partie, vous avez joué {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) first, by click or with Space.</source>
        <translation>
            <numerusform>Choisissez d’abord %n carte, d’un clic ou avec Espace.</numerusform>
            <numerusform>Choisissez d’abord %n cartes, d’un clic ou avec Espace.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that would end the game with the shooter losing, the shooter’s score drops by as much instead.</source>
        <translation>Si la partie se terminait ainsi par la défaite de son auteur, son score baisse d’autant à la place.</translation>
    </message>
    <message>
        <source>The game ends after round {last} at the latest, and a tie is then shared.</source>
        <translation>La partie finit au plus tard après la manche {last} ; à égalité, la victoire est alors partagée.</translation>
    </message>
    <message>
        <source>If you hold only penalty cards, you may lead a heart all the same.</source>
        <translation>Si vous n’avez que des cartes de pénalité, vous pouvez tout de même entamer à cœur.</translation>
    </message>
    <message>
        <source>With all 13 tricks, the moon is worth {value} instead.</source>
        <translation>Avec les 13 plis, le chelem vaut {value} à la place.</translation>
    </message>
    <message>
        <source>Partly played here</source>
        <translation>Jouée ici en partie</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Chevalier</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitaine</translation>
    </message>
    <message>
        <source>Duchess</source>
        <translation>Duchesse</translation>
    </message>
    <message>
        <source>Poet</source>
        <translation>Poète</translation>
    </message>
    <message>
        <source>Gardener</source>
        <translation>Jardinière</translation>
    </message>
    <message>
        <source>Astronomer</source>
        <translation>Astronome</translation>
    </message>
    <message>
        <source>Singer</source>
        <translation>Chanteuse</translation>
    </message>
    <message>
        <source>Cook</source>
        <translation>Cuisinier</translation>
    </message>
    <message>
        <source>Forester</source>
        <translation>Forestière</translation>
    </message>
    <message>
        <source>Jester</source>
        <translation>Bouffon</translation>
    </message>
    <message>
        <source>Scholar</source>
        <translation>Savante</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>The table picture cannot be used. {cause}</source>
        <translation>L’image de la table est inutilisable. {cause}</translation>
    </message>
    <message>
        <source>The deck cannot be used. {cause}</source>
        <translation>Le jeu de cartes est inutilisable. {cause}</translation>
    </message>
    <message>
        <source>Illustrated</source>
        <translation>Illustré</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Rétro</translation>
    </message>
    <message>
        <source>Large Print</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Moon</source>
        <comment>card back</comment>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Tressage</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Feutre vert</translation>
    </message>
    <message>
        <source>Classic green</source>
        <translation>Vert classique</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Océan</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Noyer</translation>
    </message>
    <message>
        <source>Card decks ({patterns})</source>
        <translation>Jeux de cartes ({patterns})</translation>
    </message>
    <message>
        <source>Choose a Deck</source>
        <translation>Choisir un jeu de cartes</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Images ({patterns})</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>“{file}” is damaged and cannot be unpacked.</source>
        <translation>Le fichier «&#xa0;{file}&#xa0;» est endommagé et ne peut pas être décompressé.</translation>
    </message>
    <message>
        <source>“{file}” unpacks to more than {limit} MB.</source>
        <translation>Une fois décompressé, «&#xa0;{file}&#xa0;» dépasse {limit}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>“{file}” is damaged, or is not a kind of picture that Hearts can read.</source>
        <translation>Le fichier «&#xa0;{file}&#xa0;» est endommagé, ou Hearts ne sait pas lire ce type d’image.</translation>
    </message>
    <message>
        <source>“{file}” has more than {limit} megapixels.</source>
        <translation>«&#xa0;{file}&#xa0;» dépasse {limit} mégapixels.</translation>
    </message>
    <message>
        <source>“{file}” is not a file.</source>
        <translation>«&#xa0;{file}&#xa0;» n’est pas un fichier.</translation>
    </message>
    <message>
        <source>“{file}” does not exist.</source>
        <translation>«&#xa0;{file}&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>“{file}” cannot be read: {cause}.</source>
        <translation>Impossible de lire «&#xa0;{file}&#xa0;»&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>“{file}” is larger than {limit} MB.</source>
        <translation>«&#xa0;{file}&#xa0;» dépasse {limit}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>“{file}” is damaged, or is not an SVG drawing.</source>
        <translation>Le fichier «&#xa0;{file}&#xa0;» est endommagé, ou n’est pas un dessin SVG.</translation>
    </message>
    <message>
        <source>“{file}” is not a whole KDE or GNOME deck: it has {found} of the 52 cards.</source>
        <translation>«&#xa0;{file}&#xa0;» n’est pas un jeu KDE ou GNOME complet&#xa0;: il contient {found} des 52 cartes.</translation>
    </message>
    <message>
        <source>{card}: {value}</source>
        <translation>{card}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valet</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>carreau</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>{rank} de trèfle</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>{rank} de carreau</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>{rank} de pique</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>{rank} de cœur</translation>
    </message>
    <message>
        <source>{suit}: {ranks}.</source>
        <translation>{suit}&#xa0;: {ranks}.</translation>
    </message>
    <message>
        <source>{suit}: none.</source>
        <translation>{suit}&#xa0;: aucune carte.</translation>
    </message>
    <message>
        <source>Void: {names}</source>
        <translation>Chicane&#xa0;: {names}</translation>
    </message>
    <message>
        <source>{name}: {words}</source>
        <translation>{name}&#xa0;: {words}</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} a quitté la table.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} a rejoint la table.</translation>
    </message>
    <message>
        <source>{name} wants a rematch.</source>
        <translation>{name} demande une revanche.</translation>
    </message>
    <message>
        <source>A rematch: everybody has moved on one seat.</source>
        <translation>Revanche&#xa0;: tout le monde s’est décalé d’une place.</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} est de retour.</translation>
    </message>
    <message>
        <source>{name} has lost the connection.</source>
        <translation>{name} a perdu la connexion.</translation>
    </message>
    <message>
        <source>A bot is playing for {name}.</source>
        <translation>Un robot joue pour {name}.</translation>
    </message>
    <message>
        <source>{name} is away.</source>
        <translation>{name} n’est pas là.</translation>
    </message>
    <message>
        <source>&amp;Leave and Play On</source>
        <translation>&amp;Quitter et jouer d’ici</translation>
    </message>
    <message>
        <source>No round of this game is finished, so none can be reviewed.</source>
        <translation>Aucune manche de cette partie n’est terminée&#xa0;: il n’y a rien à revoir.</translation>
    </message>
    <message>
        <source>Round {number}.</source>
        <translation>Manche {number}.</translation>
    </message>
    <message>
        <source>You passed to {name}: {cards}.</source>
        <translation>Vous avez donné à {name}&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>{name} passed you: {cards}.</source>
        <translation>{name} vous a donné&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>You led the {card}.</source>
        <translation>Vous entamez de votre {card}.</translation>
    </message>
    <message>
        <source>{name} led the {card}.</source>
        <translation>{name} entame&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>You played the {card}.</source>
        <translation>Vous jouez votre {card}.</translation>
    </message>
    <message>
        <source>{name} played the {card}.</source>
        <translation>{name} joue&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>{name1} led the {card1}.</source>
        <translation>{name1} entame&#xa0;: {card1}.</translation>
    </message>
    <message>
        <source>{name1} led the {card1}, {name2} the {card2}.</source>
        <translation>{name1} entame&#xa0;: {card1}&#xa0;; {name2}&#xa0;: {card2}.</translation>
    </message>
    <message>
        <source>{name1} led the {card1}, {name2} the {card2}, {name3} the {card3}.</source>
        <translation>{name1} entame&#xa0;: {card1}&#xa0;; {name2}&#xa0;: {card2}&#xa0;; {name3}&#xa0;: {card3}.</translation>
    </message>
    <message>
        <source>{name1} played the {card1}.</source>
        <translation>{name1} joue&#xa0;: {card1}.</translation>
    </message>
    <message>
        <source>{name1} played the {card1}, {name2} the {card2}.</source>
        <translation>{name1} joue&#xa0;: {card1}&#xa0;; {name2}&#xa0;: {card2}.</translation>
    </message>
    <message>
        <source>{name1} played the {card1}, {name2} the {card2}, {name3} the {card3}.</source>
        <translation>{name1} joue&#xa0;: {card1}&#xa0;; {name2}&#xa0;: {card2}&#xa0;; {name3}&#xa0;: {card3}.</translation>
    </message>
    <message>
        <source>Hearts are broken.</source>
        <translation>Les cœurs sont ouverts.</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>Vous remportez le pli.</translation>
    </message>
    <message>
        <source>{name} takes the trick.</source>
        <translation>{name} remporte le pli.</translation>
    </message>
    <message numerus="yes">
        <source>You take the trick: {points} point(s).</source>
        <translation>
            <numerusform>Vous remportez le pli&#xa0;: {points} point.</numerusform>
            <numerusform>Vous remportez le pli&#xa0;: {points} points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} takes the trick: {points} point(s).</source>
        <translation>
            <numerusform>{name} remporte le pli&#xa0;: {points} point.</numerusform>
            <numerusform>{name} remporte le pli&#xa0;: {points} points.</numerusform>
        </translation>
    </message>
    <message>
        <source>You shot the sun!</source>
        <translation>Vous réussissez le grand chelem&#xa0;!</translation>
    </message>
    <message>
        <source>{name} shot the sun!</source>
        <translation>{name} réussit le grand chelem&#xa0;!</translation>
    </message>
    <message>
        <source>You shot the moon!</source>
        <translation>Vous réussissez le chelem&#xa0;!</translation>
    </message>
    <message>
        <source>{name} shot the moon!</source>
        <translation>{name} réussit le chelem&#xa0;!</translation>
    </message>
    <message>
        <source>{name}: {points} this round, {total} in total.</source>
        <translation>{name}&#xa0;: {points} dans cette manche, {total} au total.</translation>
    </message>
    <message>
        <source>All are level.</source>
        <translation>Tout le monde est à égalité.</translation>
    </message>
    <message>
        <source>You are in the lead.</source>
        <translation>Vous êtes en tête.</translation>
    </message>
    <message>
        <source>{name} is in the lead.</source>
        <translation>{name} mène.</translation>
    </message>
    <message>
        <source>In the lead: {names}.</source>
        <translation>En tête&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>{names} wins.</source>
        <translation>{names} gagne.</translation>
    </message>
    <message>
        <source>{names} win.</source>
        <translation>{names} gagnent.</translation>
    </message>
    <message>
        <source>You and {names} win!</source>
        <translation>Vous gagnez avec {names}&#xa0;!</translation>
    </message>
    <message>
        <source>You share the win with {names}!</source>
        <translation>Vous partagez la victoire avec {names}&#xa0;!</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Remove {name} from the table?</source>
        <translation>Exclure {name} de la table&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Exclure</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The queen falls</source>
        <translation>La dame tombe</translation>
    </message>
    <message>
        <source>Hearts are broken</source>
        <translation>Les cœurs sont ouverts</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Parties terminées</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Sans aides</translation>
    </message>
    <message>
        <source>With aids</source>
        <translation>Avec aides</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Longest winning streak</source>
        <translation>Plus longue série de victoires</translation>
    </message>
    <message>
        <source>Longest losing streak</source>
        <translation>Plus longue série de défaites</translation>
    </message>
    <message>
        <source>Places: 1st / 2nd / 3rd / 4th</source>
        <translation>Places&#xa0;: 1re / 2e / 3e / 4e</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>Points par manche</translation>
    </message>
    <message>
        <source>Queens of spades taken</source>
        <translation>Dames de pique ramassées</translation>
    </message>
    <message>
        <source>Moons shot</source>
        <translation>Chelems réussis</translation>
    </message>
    <message>
        <source>Moons suffered</source>
        <translation>Chelems subis</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) won</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) lost</source>
        <translation>
            <numerusform>%n défaite</numerusform>
            <numerusform>%n défaites</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the last round of the game.</source>
        <translation>C’est la dernière manche de la partie.</translation>
    </message>
    <message>
        <source>{lesson}, done</source>
        <translation>{lesson}, terminée</translation>
    </message>
    <message>
        <source>With all themes, practice leans to your weakest: {theme}.</source>
        <translation>Avec tous les thèmes, votre point faible revient plus souvent&#xa0;: {theme}.</translation>
    </message>
    <message>
        <source>Each puzzle asks for one card, and can be solved from what you have seen.</source>
        <translation>Chaque problème demande une carte et se résout avec ce que vous avez vu.</translation>
    </message>
    <message>
        <source>Mistakes from your games come back here a day later.</source>
        <translation>Les erreurs de vos parties reviennent ici un jour plus tard.</translation>
    </message>
    <message>
        <source>{solved} of {count}</source>
        <translation>{solved} sur {count}</translation>
    </message>
    <message>
        <source>{theme}: {solved} solved.</source>
        <translation>{theme}&#xa0;: {solved} résolus.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) of yours will be back within a day.</source>
        <translation>
            <numerusform>%n de vos erreurs reviendra d’ici un jour.</numerusform>
            <numerusform>%n de vos erreurs reviendront d’ici un jour.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follows my progress</source>
        <translation>Selon ma progression</translation>
    </message>
    <message>
        <source>&amp;Today’s Puzzle (Solved)</source>
        <translation>Problème du &amp;jour (résolu)</translation>
    </message>
    <message>
        <source>&amp;Today’s Puzzle</source>
        <translation>Problème du &amp;jour</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Tous les thèmes</translation>
    </message>
    <message>
        <source>My &amp;Mistakes ({count})</source>
        <translation>&amp;Mes erreurs ({count})</translation>
    </message>
    <message>
        <source>{share} right at once.</source>
        <translation>{share} du premier coup.</translation>
    </message>
    <message>
        <source>Give them the code, and the server’s address on the network. There is no link, as {address} would lead them to their own computer.</source>
        <translation>Donnez-leur le code et l’adresse du serveur sur le réseau. Il n’y a pas de lien, car {address} les mènerait à leur propre ordinateur.</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Regarder</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in…</source>
        <translation>En attente de l’accord de l’hôte…</translation>
    </message>
    <message>
        <source>All four seats are taken. You can watch, and take a seat that comes free.</source>
        <translation>Les quatre places sont prises. Vous pouvez regarder, et prendre une place qui se libère.</translation>
    </message>
    <message>
        <source>A game has just ended. If the host agrees, you play in the next.</source>
        <translation>Une partie vient de se terminer. Si l’hôte accepte, vous jouez la prochaine.</translation>
    </message>
    <message>
        <source>The game has begun. If the host agrees, you take over a bot’s seat with its score. Until then you watch.</source>
        <translation>La partie a commencé. Si l’hôte accepte, vous reprenez la place d’un robot avec son score. D’ici là, vous regardez.</translation>
    </message>
    <message>
        <source>Or keep your seat, and return to this game under Game &gt; Play Online.</source>
        <translation>Ou gardez votre place, et revenez à cette partie par Partie &gt; Jouer en ligne.</translation>
    </message>
    <message>
        <source>&amp;Keep My Seat</source>
        <translation>&amp;Garder ma place</translation>
    </message>
    <message>
        <source>With {names}</source>
        <translation>Avec {names}</translation>
    </message>
    <message>
        <source>With bots</source>
        <translation>Avec des robots</translation>
    </message>
    <message>
        <source>Your waiting room</source>
        <translation>Votre salle d’attente</translation>
    </message>
    <message>
        <source>Return to &amp;Game</source>
        <translation>Reprendre la part&amp;ie</translation>
    </message>
    <message>
        <source>{date}, table {code} at {server}</source>
        <translation>{date}, table {code} sur {server}</translation>
    </message>
    <message>
        <source>If you step out, you keep your seat, and the link keeps working. If you leave for good and nobody else is here, the table closes.</source>
        <translation>Si vous vous absentez, vous gardez votre place et le lien reste valable. Si vous partez pour de bon et que personne d’autre n’est là, la table ferme.</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>Rè&amp;gles…</translation>
    </message>
    <message>
        <source>&amp;Step Out</source>
        <translation>&amp;S’absenter</translation>
    </message>
    <message>
        <source>&amp;Leave for Good</source>
        <translation>&amp;Partir pour de bon</translation>
    </message>
    <message>
        <source>Your table stays open. To return, enter {code} under Game &gt; Play Online.</source>
        <translation>Votre table reste ouverte. Pour y revenir, saisissez {code} dans Partie &gt; Jouer en ligne.</translation>
    </message>
    <message>
        <source>&amp;Take a Seat</source>
        <translation>Pre&amp;ndre une place</translation>
    </message>
    <message>
        <source>Just &amp;Watch</source>
        <translation>Regarder &amp;seulement</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1er</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2e</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3e</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4e</translation>
    </message>
    <message>
        <source>Name These Rules</source>
        <translation>Nommer ces règles</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom :</translation>
    </message>
    <message>
        <source>“{name}” is the name of built-in rules. Choose another.</source>
        <translation>« {name} » est le nom de règles intégrées. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Ren&amp;ommer…</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>N&amp;ommer…</translation>
    </message>
    <message>
        <source>Other rules are named “{name}”. Replace them?</source>
        <translation>D’autres règles s’appellent déjà « {name} ». Les remplacer ?</translation>
    </message>
    <message>
        <source>Your own mix. It stays in this list if you choose other rules.</source>
        <translation>Votre propre mélange. Il reste dans la liste si vous choisissez d’autres règles.</translation>
    </message>
    <message>
        <source>Each point is the mean of the last {count}.</source>
        <translation>Chaque point est la moyenne des {count} dernières.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n unfinished game(s), only the queens and moons count above.</source>
        <translation>
            <numerusform>De %n partie inachevée, seuls les dames et les chelems comptent ci-dessus.</numerusform>
            <numerusform>De %n parties inachevées, seuls les dames et les chelems comptent ci-dessus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By an earlier method of review, you lost {points} points a round in %n round(s).</source>
        <translation>
            <numerusform>Selon une ancienne méthode d’analyse, vous avez perdu {points} pt par manche sur %n manche.</numerusform>
            <numerusform>Selon une ancienne méthode d’analyse, vous avez perdu {points} pt par manche sur %n manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your level comes from the decisions in your analysed games. Hinted and undone decisions do not count, nor do replayed deals or games with the tutor.</source>
        <translation>Votre niveau découle des décisions de vos parties analysées. Les décisions conseillées ou annulées ne comptent pas, ni les donnes rejouées, ni les parties avec le tuteur.</translation>
    </message>
    <message>
        <source>From your next game on, you play against {level}.</source>
        <translation>Dès la prochaine partie, vous affrontez le niveau {level}.</translation>
    </message>
    <message>
        <source>No level yet</source>
        <translation>Pas encore de niveau</translation>
    </message>
    <message>
        <source>The opponents that fit you best: {level}.</source>
        <translation>Les adversaires qui vous conviennent le mieux&#xa0;: {level}.</translation>
    </message>
    <message>
        <source>Points lost in earlier reviews</source>
        <translation>Points perdus selon les anciennes analyses</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partenaire</translation>
    </message>
    <message>
        <source>Show the last trick</source>
        <translation>Afficher le dernier pli</translation>
    </message>
    <message>
        <source>Tricks won ({name}): {count}</source>
        <translation>Plis remportés ({name})&#xa0;: {count}</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>«&#xa0;{name}&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Weighing your decisions…</source>
        <translation>Évaluation de vos décisions…</translation>
    </message>
    <message>
        <source>{table}, at {address}</source>
        <translation>{table}, à l’adresse {address}</translation>
    </message>
    <message>
        <source>Hearts games (*.hearts)</source>
        <translation>Parties de Hearts (*.hearts)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>The game was not saved.</source>
        <translation>La partie n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened.</source>
        <translation>Impossible d’ouvrir «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>“{name}” was opened, but it may not be the game that was meant.</source>
        <translation>«&#xa0;{name}&#xa0;» a été ouvert, mais ce n’est peut-être pas la partie voulue.</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Leave this game unfinished? You can resume it under Game &gt; Statistics.</source>
        <translation>Laisser cette partie inachevée&#xa0;? Vous pourrez la reprendre par Partie &gt; Statistiques.</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Rejouer</translation>
    </message>
    <message>
        <source>&amp;Play the Deal</source>
        <translation>&amp;Jouer la donne</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Donne {number}</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Aids</source>
        <translation>Aides</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Place {number}</source>
        <translation>{number}e place</translation>
    </message>
    <message>
        <source>{card}, chosen</source>
        <translation>{card}, carte choisie</translation>
    </message>
    <message>
        <source>{card}, received</source>
        <translation>{card}, carte reçue</translation>
    </message>
    <message>
        <source>{card}, suggested</source>
        <translation>{card}, carte conseillée</translation>
    </message>
    <message>
        <source>{card}, playable</source>
        <translation>{card}, jouable</translation>
    </message>
    <message>
        <source>{card}, not playable</source>
        <translation>{card}, non jouable</translation>
    </message>
    <message>
        <source>How to play: {rules}</source>
        <translation>Règles du jeu&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>Score as little as you can. A game has several rounds. In each, the four players are dealt 13 cards apiece and play 13 tricks of one card each. The 2 is low, the ace is high, and there are no trumps.</source>
        <translation>Marquez le moins de points possible. Une partie compte plusieurs manches. À chacune, les quatre joueurs reçoivent 13 cartes et jouent 13 plis, d’une carte chacun. Le 2 est la plus faible, l’as la plus forte, et il n’y a pas d’atout.</translation>
    </message>
    <message>
        <source>You score the cards in the tricks that you take. A penalty card is one above 0.</source>
        <translation>Vous marquez les cartes des plis que vous remportez. Une carte de pénalité est une carte qui vaut plus de 0.</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>L’échange</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Le jeu de la carte</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Le décompte</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>La victoire</translation>
    </message>
    <message>
        <source>Classic also keeps penalty cards off the first trick, and ends the game as soon as a total reaches 100.</source>
        <translation>La variante Classique interdit aussi les cartes de pénalité au premier pli, et arrête la partie dès qu’un total atteint 100.</translation>
    </message>
    <message>
        <source>Choose a variant under Rules in the settings, or change any option there to make your own house rules. New rules apply from the next game.</source>
        <translation>Choisissez une variante à la page Règles des paramètres, ou modifiez-y une option pour créer vos règles maison. Les nouvelles règles s’appliquent à la partie suivante.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Keep your low spades: they protect you from the queen. With fewer than three of them, pass the queen, king and ace. Next, shed high hearts, or empty a short suit, so that you can discard when it is led.</source>
        <translation>Gardez vos petits piques&#xa0;: ils vous protègent de la dame. Si vous en avez moins de trois, donnez la dame, le roi et l’as. Débarrassez-vous ensuite des gros cœurs, ou videz une couleur courte pour pouvoir défausser quand elle sera demandée.</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Les plis</translation>
    </message>
    <message>
        <source>Play your high clubs and diamonds early, while everyone can still follow. When you can stay under the winning card, do so with your highest card that loses. Keep a low card to give the lead away with: whoever is stuck on lead at the end takes everything.</source>
        <translation>Jouez tôt vos gros trèfles et carreaux, tant que tout le monde peut fournir. Quand vous pouvez rester sous la carte maîtresse, faites-le avec votre plus forte carte perdante. Gardez une petite carte pour rendre la main&#xa0;: qui reste en main à la fin ramasse tout.</translation>
    </message>
    <message>
        <source>The queen of spades</source>
        <translation>La dame de pique</translation>
    </message>
    <message>
        <source>If you hold no spade above the jack, lead spades until she falls. If you hold her, lead your shortest other suit, and drop her once you are out of it. Note who has failed to follow a suit: leading it invites their worst card.</source>
        <translation>Si vous n’avez aucun pique au-dessus du valet, jouez pique jusqu’à ce qu’elle tombe. Si vous l’avez, jouez votre autre couleur la plus courte, et défaussez la dame dès que vous n’en avez plus. Notez qui n’a pas fourni à une couleur&#xa0;: la rejouer, c’est appeler sa pire carte.</translation>
    </message>
    <message>
        <source>The moon</source>
        <translation>Le chelem</translation>
    </message>
    <message>
        <source>While one player has all the points, keep a high heart and take one small trick with it: 4 points are better than 26. Shoot only with a long, high suit and no heart that can be beaten.</source>
        <translation>Tant qu’un joueur a tous les points, gardez un gros cœur et prenez un petit pli avec&#xa0;: mieux vaut 4 points que 26. Ne tentez le chelem qu’avec une couleur longue et forte, et sans cœur qui puisse être battu.</translation>
    </message>
    <message>
        <source>The totals</source>
        <translation>Les totaux</translation>
    </message>
    <message>
        <source>Aim your points at whoever has the lowest total. Do not push a player over the target unless that makes you the winner.</source>
        <translation>Visez le joueur dont le total est le plus bas. Ne poussez personne au-delà de la limite, sauf si cela vous fait gagner.</translation>
    </message>
    <message>
        <source>This advice is for the usual values: 1 for each heart, 13 for the queen of spades.</source>
        <translation>Ces conseils valent pour les valeurs habituelles&#xa0;: 1 par cœur, 13 pour la dame de pique.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>No. A computer player knows only what you would know in its seat: its own cards, those that it passed, and those played. It does not know which player is a person.</source>
        <translation>Non. Un joueur artificiel ne sait que ce que vous sauriez à sa place&#xa0;: ses cartes, celles qu’il a données et celles déjà jouées. Il ignore quel joueur est une personne.</translation>
    </message>
    <message>
        <source>The deal number alone fixes the cards, whatever the level and the scores. To check, play the same number at another level, or review a round with all hands face up.</source>
        <translation>Seul le numéro de donne fixe les cartes, quels que soient le niveau et les scores. Pour le vérifier, jouez le même numéro à un autre niveau, ou revoyez une manche avec toutes les mains visibles.</translation>
    </message>
    <message>
        <source>Do they cheat?</source>
        <translation>Trichent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>You can change these under Keys in the settings. A plain key, such as a letter, acts only while the table has the focus.</source>
        <translation>Vous pouvez les modifier à la page Touches des paramètres. Une touche simple, comme une lettre, n’agit que si la table a le focus.</translation>
    </message>
    <message>
        <source>Each card in your hand is a button that says whether it is playable or chosen. When your turn comes, you hear the trick so far. Tricks, received cards, refusals and scores are announced too.</source>
        <translation>Chaque carte de votre main est un bouton qui indique si elle est jouable ou choisie. Quand vient votre tour, vous entendez le pli en cours. Les plis, les cartes reçues, les refus et les scores sont aussi annoncés.</translation>
    </message>
    <message>
        <source>Commands read out the trick, your hand and the scores, and the game log can be read with the arrow keys. To set your own pace, turn on “Wait for a key after each trick” under Play in the settings.</source>
        <translation>Des commandes énoncent le pli, votre main et les scores, et le journal de la partie se lit avec les flèches. Pour jouer à votre rythme, cochez «&#xa0;Attendre une touche après chaque pli&#xa0;» à la page Jeu des paramètres.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Avec un lecteur d’écran</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Règles du jeu</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Add to the others</source>
        <translation>Ajouter aux autres</translation>
    </message>
    <message>
        <source>Take off my score</source>
        <translation>Retirer de mon score</translation>
    </message>
    <message>
        <source>{choice}: that ends the game with you in first place.</source>
        <translation>{choice}&#xa0;: la partie se termine ainsi avec vous en tête.</translation>
    </message>
    <message>
        <source>{choice}: the other way would end the game, and you would lose.</source>
        <translation>{choice}&#xa0;: l’autre choix finirait la partie, et vous perdriez.</translation>
    </message>
    <message>
        <source>Part or all of the file is gone, and any games in that part are lost.</source>
        <translation>Tout ou partie du fichier manque, et les parties qui s’y trouvaient sont perdues.</translation>
    </message>
    <message>
        <source>Nothing stood out.</source>
        <translation>Rien de marquant.</translation>
    </message>
    <message>
        <source>Round {number}, with {names}.</source>
        <translation>Manche {number}, avec {names}.</translation>
    </message>
    <message>
        <source>Open Ta&amp;ble</source>
        <translation>O&amp;uvrir la table</translation>
    </message>
    <message>
        <source>Discard the unfinished game and open a new table?</source>
        <translation>Abandonner la partie inachevée et ouvrir une nouvelle table&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>Opening the table…</source>
        <translation>Ouverture de la table…</translation>
    </message>
    <message>
        <source>&amp;Sit Down</source>
        <translation>&amp;S’asseoir</translation>
    </message>
    <message>
        <source>At the table: {names}.</source>
        <translation>À la table&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Rejoindre</translation>
    </message>
    <message>
        <source>Choose a table, or type its address.</source>
        <translation>Choisissez une table, ou saisissez son adresse.</translation>
    </message>
    <message>
        <source>That is not an address, such as 192.168.1.20.</source>
        <translation>Ce n’est pas une adresse, comme 192.168.1.20.</translation>
    </message>
    <message>
        <source>Connecting to {address}…</source>
        <translation>Connexion à {address}…</translation>
    </message>
    <message>
        <source>Round {number} of {limit}</source>
        <translation>Manche {number} sur {limit}</translation>
    </message>
    <message>
        <source>♤ You hold the queen</source>
        <translation>♤ Vous avez la dame</translation>
    </message>
    <message>
        <source>Arrow keys, Home, End</source>
        <translation>Flèches, Début, Fin</translation>
    </message>
    <message>
        <source>Move among the cards</source>
        <translation>Parcourir les cartes</translation>
    </message>
    <message>
        <source>2 to 9, 0 or T, J, Q, K, A</source>
        <translation>2 à 9, 0 ou T, J, Q, K, A</translation>
    </message>
    <message>
        <source>Go to the next card of that rank</source>
        <translation>Aller à la carte suivante de cette valeur</translation>
    </message>
    <message>
        <source>Go to the next club, diamond, spade or heart</source>
        <translation>Aller au trèfle, carreau, pique ou cœur suivant</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Choose or play the card</source>
        <translation>Choisir ou jouer la carte</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Pass, go on, or play the card</source>
        <translation>Donner, continuer ou jouer la carte</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Move to the next part of the window</source>
        <translation>Passer à la zone suivante de la fenêtre</translation>
    </message>
    <message>
        <source>{key} is already used for “{command}”. Choose another key.</source>
        <translation>{key} sert déjà à «&#xa0;{command}&#xa0;». Choisissez une autre touche.</translation>
    </message>
    <message>
        <source>Hearts is already running with the folder {path}, but does not answer.</source>
        <translation>Hearts est déjà lancé avec le dossier {path}, mais ne répond pas.</translation>
    </message>
    <message>
        <source>Hearts – {subject}</source>
        <translation>Hearts – {subject}</translation>
    </message>
    <message>
        <source>{name} (partner)</source>
        <translation>{name} (partenaire)</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>No card is on the table.</source>
        <translation>Aucune carte n’est sur la table.</translation>
    </message>
    <message>
        <source>You hold no cards.</source>
        <translation>Vous n’avez aucune carte.</translation>
    </message>
    <message>
        <source>Returning to your table at {address}…</source>
        <translation>Retour à votre table sur {address}…</translation>
    </message>
    <message>
        <source>Stop Trying</source>
        <translation>Renoncer</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>{reason} Hearts reconnects by itself.</source>
        <translation>{reason} Hearts se reconnecte automatiquement.</translation>
    </message>
    <message>
        <source>The host cannot be reached. Reconnecting… If their app has closed, they can resume the game.</source>
        <translation>L’hôte est injoignable. Reconnexion… Si son application s’est fermée, il peut reprendre la partie.</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation>Connexion perdue. Reconnexion…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>You have paused the game.</source>
        <translation>Vous avez mis la partie en pause.</translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation>L’hôte a mis la partie en pause.</translation>
    </message>
    <message>
        <source>I’m Back</source>
        <translation>Me revoilà</translation>
    </message>
    <message>
        <source>A bot is playing for you.</source>
        <translation>Un robot joue pour vous.</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Bonjour&#xa0;!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>Bonne chance&#xa0;!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Oups&#xa0;!</translation>
    </message>
    <message>
        <source>Sorry!</source>
        <translation>Pardon&#xa0;!</translation>
    </message>
    <message>
        <source>Ouch!</source>
        <translation>Aïe&#xa0;!</translation>
    </message>
    <message>
        <source>Watch out for the moon!</source>
        <translation>Attention au chelem&#xa0;!</translation>
    </message>
    <message>
        <source>It’s your turn.</source>
        <translation>À vous de jouer.</translation>
    </message>
    <message>
        <source>I’ll be right back.</source>
        <translation>Je reviens tout de suite.</translation>
    </message>
    <message>
        <source>Yes.</source>
        <translation>Oui.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Non.</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Belle partie&#xa0;!</translation>
    </message>
    <message>
        <source>Shall we play again?</source>
        <translation>On en refait une&#xa0;?</translation>
    </message>
    <message>
        <source>Goodbye!</source>
        <translation>Au revoir&#xa0;!</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Chez {name}</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Partie rapide</translation>
    </message>
    <message>
        <source>{points} for {cards}</source>
        <translation>{cards} = {points}</translation>
    </message>
    <message>
        <source>Points: {values}.</source>
        <translation>Points&#xa0;: {values}.</translation>
    </message>
    <message>
        <source>The second seat leads the first trick of every round.</source>
        <translation>La deuxième place entame le premier pli de chaque manche.</translation>
    </message>
    <message>
        <source>The 2 of clubs leads the first trick.</source>
        <translation>Le 2 de trèfle entame le premier pli.</translation>
    </message>
    <message>
        <source>The second seat leads in round 1, and then each seat in turn.</source>
        <translation>La deuxième place entame à la manche 1, puis chacun à son tour.</translation>
    </message>
    <message>
        <source>Hints are allowed.</source>
        <translation>Les conseils sont permis.</translation>
    </message>
    <message>
        <source>No hints.</source>
        <translation>Pas de conseils.</translation>
    </message>
    <message>
        <source>Turns are timed.</source>
        <translation>Les tours sont chronométrés.</translation>
    </message>
    <message>
        <source>No turn clock.</source>
        <translation>Pas de chronomètre.</translation>
    </message>
    <message>
        <source>{table}: {rules}</source>
        <translation>{table}&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>Play &amp;Offline</source>
        <translation>Jouer &amp;hors ligne</translation>
    </message>
    <message>
        <source>The tutor will stop you after a costly card, until you turn it off with Play &gt; Tutor.</source>
        <translation>Le tuteur vous arrêtera après une carte coûteuse, sauf si vous le désactivez par Jeu &gt; Tuteur.</translation>
    </message>
    <message>
        <source>One thing is new: most rounds begin with a pass. You give three cards to another player, and get three. Choose high ones, by click or with Space, then press the button on the table or Enter. If in doubt, ask for a hint.</source>
        <translation>Une nouveauté&#xa0;: la plupart des manches commencent par un échange. Vous donnez trois cartes et en recevez trois. Choisissez-en de fortes, d’un clic ou avec Espace, puis appuyez sur le bouton de la table ou sur Entrée. Dans le doute, demandez un conseil.</translation>
    </message>
    <message>
        <source>Deal the Cards</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>Ca&amp;ncel Rematch</source>
        <translation>Pas &amp;de revanche</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>the {number} of {suit}</source>
        <translation>le {number} de {suit}</translation>
    </message>
    <message>
        <source>about {percent}% of the time instead of {other}%</source>
        <translation>dans environ {percent}&#xa0;% des cas au lieu de {other}&#xa0;%</translation>
    </message>
    <message>
        <source>{often} instead of {other}% of the time</source>
        <translation>{often} au lieu de {other}&#xa0;% des cas</translation>
    </message>
    <message>
        <source>{often} instead of {otherwise}</source>
        <translation>{often} au lieu de {otherwise}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} et {last}</translation>
    </message>
    <message>
        <source>the jack of {suit}</source>
        <translation>le valet de {suit}</translation>
    </message>
    <message>
        <source>the queen of {suit}</source>
        <translation>la dame de {suit}</translation>
    </message>
    <message>
        <source>the king of {suit}</source>
        <translation>le roi de {suit}</translation>
    </message>
    <message>
        <source>the ace of {suit}</source>
        <translation>l’as de {suit}</translation>
    </message>
    <message>
        <source>almost never</source>
        <translation>très rarement</translation>
    </message>
    <message>
        <source>about half the time</source>
        <translation>environ une fois sur deux</translation>
    </message>
    <message>
        <source>almost always</source>
        <translation>presque à coup sûr</translation>
    </message>
    <message>
        <source>about {percent}% of the time</source>
        <translation>dans environ {percent}&#xa0;% des cas</translation>
    </message>
    <message>
        <source>to win this trick</source>
        <translation>pour remporter ce pli</translation>
    </message>
    <message numerus="yes">
        <source>to take this trick and its %n point(s)</source>
        <translation>
            <numerusform>pour prendre ce pli à %n point</numerusform>
            <numerusform>pour prendre ce pli et ses %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>to take points now rather than more later</source>
        <translation>pour prendre des points maintenant plutôt que davantage plus tard</translation>
    </message>
    <message>
        <source>to go for {card}</source>
        <translation>pour tenter de gagner {card}</translation>
    </message>
    <message>
        <source>to go for its bonus</source>
        <translation>pour tenter d’encaisser son bonus</translation>
    </message>
    <message>
        <source>to get the lead</source>
        <translation>pour prendre la main</translation>
    </message>
    <message>
        <source>to keep the lead</source>
        <translation>pour garder la main</translation>
    </message>
    <message>
        <source>to get off lead</source>
        <translation>pour rendre la main</translation>
    </message>
    <message>
        <source>to stay out of this trick</source>
        <translation>pour ne pas prendre ce pli</translation>
    </message>
    <message>
        <source>to duck and keep a lower card</source>
        <translation>pour passer dessous en gardant une carte plus basse</translation>
    </message>
    <message>
        <source>to let someone else take the trick</source>
        <translation>pour laisser le pli à un autre</translation>
    </message>
    <message>
        <source>to avoid catching {card} in this trick</source>
        <translation>pour ne pas ramasser {card} dans ce pli</translation>
    </message>
    <message>
        <source>to flush out {card}</source>
        <translation>pour faire tomber {card}</translation>
    </message>
    <message>
        <source>to draw out the higher {suit}</source>
        <translation>pour faire tomber les cartes plus fortes à {suit}</translation>
    </message>
    <message>
        <source>to hand its points to someone else</source>
        <translation>pour donner ses points à un autre</translation>
    </message>
    <message>
        <source>to give points to a different player</source>
        <translation>pour donner des points à un autre joueur</translation>
    </message>
    <message>
        <source>to spare your partner points</source>
        <translation>pour épargner des points à votre partenaire</translation>
    </message>
    <message>
        <source>to shed a high card on a clean trick</source>
        <translation>pour écouler une grosse carte sur un pli sans points</translation>
    </message>
    <message>
        <source>to shed a high card while the others should still follow suit</source>
        <translation>pour écouler une grosse carte tant que les autres devraient encore fournir</translation>
    </message>
    <message>
        <source>to shed a higher card on a trick that is yours anyway</source>
        <translation>pour écouler une carte plus forte sur un pli qui vous revient de toute façon</translation>
    </message>
    <message>
        <source>to avoid winning tricks later</source>
        <translation>pour éviter de prendre des plis plus tard</translation>
    </message>
    <message>
        <source>to avoid catching {card} later</source>
        <translation>pour ne pas ramasser {card} plus tard</translation>
    </message>
    <message>
        <source>to be rid of the danger</source>
        <translation>pour écarter le danger</translation>
    </message>
    <message>
        <source>for lack of guards</source>
        <translation>faute de gardes</translation>
    </message>
    <message>
        <source>to keep your stronger cards</source>
        <translation>pour garder vos cartes plus fortes</translation>
    </message>
    <message>
        <source>to run out of {suit}</source>
        <translation>pour ne plus avoir de {suit}</translation>
    </message>
    <message>
        <source>to shorten your {suit}</source>
        <translation>pour vous raccourcir à {suit}</translation>
    </message>
    <message>
        <source>to save {card} for losing a later trick</source>
        <translation>pour garder {card} afin de perdre un pli plus tard</translation>
    </message>
    <message>
        <source>to save {card} for winning a later trick</source>
        <translation>pour garder {card} afin de gagner un pli plus tard</translation>
    </message>
    <message>
        <source>to keep {card} as a stopper</source>
        <translation>pour garder {card} comme arrêt</translation>
    </message>
    <message>
        <source>to keep a guard for {card}</source>
        <translation>pour continuer à protéger {card}</translation>
    </message>
    <message>
        <source>to keep a card that can win {card}</source>
        <translation>pour garder une carte qui peut gagner {card}</translation>
    </message>
    <message>
        <source>to save {card} for a better moment</source>
        <translation>pour garder {card} pour un meilleur moment</translation>
    </message>
    <message>
        <source>to keep the game going</source>
        <translation>pour que la partie continue</translation>
    </message>
    <message>
        <source>to end the game as its winner</source>
        <translation>pour finir la partie en tête</translation>
    </message>
    <message>
        <source>to make up the number</source>
        <translation>pour faire le compte</translation>
    </message>
    <message numerus="yes">
        <source>It comes off {often}; a failure costs about %n point(s).</source>
        <translation>
            <numerusform>Il réussit {often}&#xa0;; un échec coûte environ %n point.</numerusform>
            <numerusform>Il réussit {often}&#xa0;; un échec coûte environ %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other way was better: a {best}% chance of winning, not {other}%.</source>
        <translation>L’autre choix valait mieux&#xa0;: {best}&#xa0;% de chances de gagner au lieu de {other}&#xa0;%.</translation>
    </message>
    <message>
        <source>It made no difference.</source>
        <translation>Cela ne changeait rien.</translation>
    </message>
    <message>
        <source>{choice}: either way is as good.</source>
        <translation>{choice}&#xa0;: les deux choix se valent.</translation>
    </message>
    <message>
        <source>{advice}: it is the only card that you may play.</source>
        <translation>{advice}&#xa0;: c’est la seule carte que vous pouvez jouer.</translation>
    </message>
    <message>
        <source>Help your partner’s moon: {advice}.</source>
        <translation>Aidez le chelem de votre partenaire&#xa0;: {advice}.</translation>
    </message>
    <message>
        <source>about {percent}% of the time ({other}% with {card})</source>
        <translation>dans environ {percent}&#xa0;% des cas ({other}&#xa0;% avec {card})</translation>
    </message>
    <message>
        <source>Yes, that is the one.</source>
        <translation>Oui, c’est la bonne.</translation>
    </message>
    <message>
        <source>{card} was better, {purpose}.</source>
        <translation>Mieux valait {card}, {purpose}.</translation>
    </message>
    <message>
        <source>{advice}: no points are left to take, so any card will do.</source>
        <translation>{advice}&#xa0;: il ne reste aucun point à prendre, toute carte convient donc.</translation>
    </message>
    <message>
        <source>lead {card}</source>
        <translation>entamez avec {card}</translation>
    </message>
    <message>
        <source>pass {cards}</source>
        <translation>donnez {cards}</translation>
    </message>
    <message>
        <source>{action} {purpose}</source>
        <translation>{action} {purpose}</translation>
    </message>
    <message>
        <source>Go for the moon: {advice}.</source>
        <translation>Tentez le chelem&#xa0;: {advice}.</translation>
    </message>
    <message>
        <source>It was better to pass {cards}.</source>
        <translation>Mieux valait donner {cards}.</translation>
    </message>
    <message>
        <source>{choice}: you then win the game {often}.</source>
        <translation>{choice}&#xa0;: vous gagnez alors la partie {often}.</translation>
    </message>
    <message>
        <source>{advice}: your moon is certain, and any card will do.</source>
        <translation>{advice}&#xa0;: votre chelem est assuré, et toute carte convient.</translation>
    </message>
    <message>
        <source>play {card}</source>
        <translation>jouez {card}</translation>
    </message>
    <message>
        <source>discard {card}</source>
        <translation>défaussez {card}</translation>
    </message>
    <message>
        <source>{first}, and {last}</source>
        <translation>{first}, et {last}</translation>
    </message>
    <message>
        <source>Keep a moon try open: {advice}.</source>
        <translation>Gardez une chance de chelem&#xa0;: {advice}.</translation>
    </message>
    <message>
        <source>It comes off {often}.</source>
        <translation>Il réussit {often}.</translation>
    </message>
    <message>
        <source>{card} was better.</source>
        <translation>Mieux valait {card}.</translation>
    </message>
    <message>
        <source>{advice}, though any card will do. Your moon comes off {often}.</source>
        <translation>{advice}, mais toute carte convient. Votre chelem réussit {often}.</translation>
    </message>
    <message>
        <source>{advice}, though any card will do here.</source>
        <translation>{advice}, mais ici toute carte convient.</translation>
    </message>
    <message>
        <source>Stop {name}’s moon: {advice}.</source>
        <translation>Empêchez le chelem que tente {name}&#xa0;: {advice}.</translation>
    </message>
    <message>
        <source>Guard against a moon: {advice}.</source>
        <translation>Parez à un chelem&#xa0;: {advice}.</translation>
    </message>
    <message>
        <source>Give up on the moon: {advice}.</source>
        <translation>Renoncez au chelem&#xa0;: {advice}.</translation>
    </message>
    <message>
        <source>{rival}, you stood to do a little worse.</source>
        <translation>{rival}, vos perspectives étaient un peu moins bonnes.</translation>
    </message>
    <message>
        <source>with {cards} in the pass</source>
        <translation>en donnant {cards}</translation>
    </message>
    <message>
        <source>with {cards}</source>
        <translation>avec {cards}</translation>
    </message>
    <message numerus="yes">
        <source>You took {stake} yourself: %n point(s).</source>
        <translation>
            <numerusform>Vous avez ramassé {stake} vous-même&#xa0;: %n point.</numerusform>
            <numerusform>Vous avez ramassé {stake} vous-même&#xa0;: %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you took {stake}: %n point(s).</source>
        <translation>
            <numerusform>{rival}, vous avez ramassé {stake}&#xa0;: %n point.</numerusform>
            <numerusform>{rival}, vous avez ramassé {stake}&#xa0;: %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The main reason is the outside chance of a moon of your own.</source>
        <translation>La raison principale est votre petite chance de chelem.</translation>
    </message>
    <message>
        <source>The danger is an opponent’s moon.</source>
        <translation>Le danger est un chelem adverse.</translation>
    </message>
    <message>
        <source>The danger is that {opponent} shoots the moon.</source>
        <translation>Le danger&#xa0;: {opponent} réussit le chelem.</translation>
    </message>
    <message>
        <source>Your chance lies in a moon.</source>
        <translation>Votre chance est dans un chelem.</translation>
    </message>
    <message>
        <source>The danger is taking {stake}.</source>
        <translation>Le danger est de prendre {stake}.</translation>
    </message>
    <message>
        <source>The danger is that {opponent} reaches {total} points.</source>
        <translation>Le danger&#xa0;: {opponent} atteint {total} points.</translation>
    </message>
    <message>
        <source>The danger is taking more points.</source>
        <translation>Le danger est de prendre plus de points.</translation>
    </message>
    <message>
        <source>Your chance lies in giving points to {opponent}.</source>
        <translation>Votre chance est de donner des points à {opponent}.</translation>
    </message>
    <message>
        <source>{rival}, your chance of shooting the moon fell {fall}.</source>
        <translation>{rival}, vos chances de chelem sont tombées {fall}.</translation>
    </message>
    <message>
        <source>{rival}, your side’s chance of a moon fell {fall}.</source>
        <translation>{rival}, les chances de chelem de votre camp sont tombées {fall}.</translation>
    </message>
    <message>
        <source>The main reason is the chance of a moon of your own.</source>
        <translation>La raison principale est votre chance de chelem.</translation>
    </message>
    <message>
        <source>The main reason is the risk of an opponent’s moon.</source>
        <translation>La raison principale est le risque d’un chelem adverse.</translation>
    </message>
    <message>
        <source>The main reason is the risk of taking {stake}.</source>
        <translation>La raison principale est le risque de ramasser {stake}.</translation>
    </message>
    <message>
        <source>The main reason is the chance of a bonus.</source>
        <translation>La raison principale est la chance d’un bonus.</translation>
    </message>
    <message>
        <source>for certain</source>
        <translation>à coup sûr</translation>
    </message>
    <message>
        <source>Either way, {name} is likely to shoot the moon.</source>
        <translation>De toute façon, {name} réussira sans doute le chelem.</translation>
    </message>
    <message>
        <source>{rival}, this round stood to lose you the game {often}.</source>
        <translation>{rival}, cette manche allait vous coûter la partie {often}.</translation>
    </message>
    <message>
        <source>{rival}, your chance of winning the game fell {fall}.</source>
        <translation>{rival}, vos chances de gagner sont tombées {fall}.</translation>
    </message>
    <message>
        <source>{rival}, an opponent stood to shoot the moon {often}.</source>
        <translation>{rival}, un adversaire allait réussir le chelem {often}.</translation>
    </message>
    <message>
        <source>{rival}, {name} stood to shoot the moon {often}.</source>
        <translation>{rival}, {name} allait réussir le chelem {often}.</translation>
    </message>
    <message>
        <source>{rival}, you stood to take {card} {often}.</source>
        <translation>{rival}, vous alliez ramasser {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, your side stood to take {card} {often}.</source>
        <translation>{rival}, votre camp allait ramasser {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, you stood to miss {card} {often}.</source>
        <translation>{rival}, vous alliez manquer {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, you stood to miss the no-trick bonus {often}.</source>
        <translation>{rival}, vous alliez manquer le bonus sans pli {often}.</translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you stood to take about %n point(s) more.</source>
        <translation>
            <numerusform>{rival}, il fallait compter environ %n point de plus.</numerusform>
            <numerusform>{rival}, il fallait compter environ %n points de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>its points</source>
        <translation>ses points</translation>
    </message>
    <message>
        <source>Keep {stake}: once passed, it costs you its points {often}.</source>
        <translation>Gardez {stake}&#xa0;: une fois donnée, cette carte vous coûte ses points {often}.</translation>
    </message>
    <message>
        <source>from about {high}% to {low}%</source>
        <translation>d’environ {high}&#xa0;% à {low}&#xa0;%</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Play a Game</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Revenir à la partie</translation>
    </message>
    <message>
        <source>Suggested: {cards}.</source>
        <translation>Suggestion : {cards}.</translation>
    </message>
    <message>
        <source>Press “{button}” above the table.</source>
        <translation>Appuyez sur « {button} » au-dessus de la table.</translation>
    </message>
    <message>
        <source>Your progress in lessons and puzzles was damaged. It has been kept as {path}.</source>
        <translation>Votre progression dans les leçons et les problèmes était endommagée. Elle a été conservée sous {path}.</translation>
    </message>
    <message>
        <source>Ask for a &amp;Seat</source>
        <translation>&amp;Demander une place</translation>
    </message>
    <message>
        <source>It should come off, unless somebody takes points to stop it.</source>
        <translation>Il devrait réussir, sauf si quelqu’un prend des points pour l’empêcher.</translation>
    </message>
    <message>
        <source>{rival}, you tried for a moon that stood to come off only {moon}.</source>
        <translation>{rival}, vous avez tenté un chelem qui réussit seulement {moon}.</translation>
    </message>
    <message numerus="yes">
        <source>{rival}, you try for a moon: it comes off {moon}, and a failure costs about %n point(s).</source>
        <translation>
            <numerusform>{rival}, vous tentez le chelem&#xa0;: il réussit {moon}, et un échec coûte environ %n point.</numerusform>
            <numerusform>{rival}, vous tentez le chelem&#xa0;: il réussit {moon}, et un échec coûte environ %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is likely to shoot the moon, but stopping it {rival} loses more ground.</source>
        <translation>{name} réussira sans doute le chelem, mais l’en empêcher {rival} fait perdre plus de terrain.</translation>
    </message>
    <message>
        <source>{rival}, this round loses you the game {often}.</source>
        <translation>{rival}, cette manche vous coûte la partie {often}.</translation>
    </message>
    <message>
        <source>{rival}, your chance of winning the game falls {fall}.</source>
        <translation>{rival}, vos chances de gagner tombent {fall}.</translation>
    </message>
    <message>
        <source>{rival}, an opponent shoots {often}.</source>
        <translation>{rival}, un adversaire réussit le chelem {often}.</translation>
    </message>
    <message>
        <source>{rival}, {name} shoots {often}.</source>
        <translation>{rival}, {name} réussit le chelem {often}.</translation>
    </message>
    <message>
        <source>{rival}, you take {card} {often}.</source>
        <translation>{rival}, vous ramassez {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, your side takes {card} {often}.</source>
        <translation>{rival}, votre camp ramasse {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, you miss {card} {often}.</source>
        <translation>{rival}, vous manquez {card} {often}.</translation>
    </message>
    <message>
        <source>{rival}, you miss the no-trick bonus {often}.</source>
        <translation>{rival}, vous manquez le bonus sans pli {often}.</translation>
    </message>
    <message numerus="yes">
        <source>{rival}, expect about %n point(s) more.</source>
        <translation>
            <numerusform>{rival}, comptez environ %n point de plus.</numerusform>
            <numerusform>{rival}, comptez environ %n points de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>{rival}, you do slightly worse.</source>
        <translation>{rival}, vous faites un peu moins bien.</translation>
    </message>
    <message>
        <source>{rival}, it is too close to call.</source>
        <translation>{rival}, aucune différence nette n’apparaît.</translation>
    </message>
    <message>
        <source>{rival}, you do about as well.</source>
        <translation>{rival}, vous faites à peu près aussi bien.</translation>
    </message>
    <message>
        <source>Leave the paused game? Your seat is kept for you under Game &gt; Play Online.</source>
        <translation>Quitter la partie en pause&#xa0;? Votre place vous attend dans Partie &gt; Jouer en ligne.</translation>
    </message>
    <message>
        <source>This line was not saved as UTF-8. Type it again, and save the file as UTF-8.</source>
        <translation>Cette ligne n’a pas été enregistrée en UTF-8. Saisissez-la de nouveau et enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>This is not one of the rules: {rules}.</source>
        <translation>Ce n’est pas l’une des règles&#xa0;: {rules}.</translation>
    </message>
    <message>
        <source>All the remaining tricks are yours.</source>
        <translation>Tous les plis restants sont à vous.</translation>
    </message>
    <message>
        <source>Nothing is left at stake.</source>
        <translation>Il n’y a plus rien en jeu.</translation>
    </message>
    <message>
        <source>Finish the Round</source>
        <translation>Finir la manche</translation>
    </message>
    <message>
        <source>The analysis needs Master, which cannot play.</source>
        <translation>L’analyse nécessite le Maître, qui ne peut pas jouer.</translation>
    </message>
    <message>
        <source>A round could not be analysed.</source>
        <translation>Une manche n’a pas pu être analysée.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Pass the Marked Cards</source>
        <translation>Donner les cartes marquées</translation>
    </message>
    <message>
        <source>The tutor is thinking…</source>
        <translation>Le tuteur réfléchit…</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>Reprendre la carte</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>{lesson} ({number} of {count})</source>
        <translation>{lesson} ({number} sur {count})</translation>
    </message>
    <message numerus="yes">
        <source>The round is over. You took %n point(s).</source>
        <translation>
            <numerusform>La manche est finie. Vous avez pris %n point.</numerusform>
            <numerusform>La manche est finie. Vous avez pris %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the Pass Back</source>
        <translation>Reprendre les cartes</translation>
    </message>
    <message>
        <source>You can expect {stake} either way.</source>
        <translation>Vous ramasserez sans doute {stake} de toute façon.</translation>
    </message>
    <message>
        <source>Your side can expect {stake} either way; {rival}, you only add more points.</source>
        <translation>Votre camp ramassera sans doute {stake} de toute façon&#xa0;; {rival}, vous ne faites qu’ajouter des points.</translation>
    </message>
    <message>
        <source>Your side can expect {stake} either way.</source>
        <translation>Votre camp ramassera sans doute {stake} de toute façon.</translation>
    </message>
    <message>
        <source>You can expect {stake} either way; {rival}, you only add more points.</source>
        <translation>Vous ramasserez sans doute {stake} de toute façon&#xa0;; {rival}, vous ne faites qu’ajouter des points.</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Voir la suite</translation>
    </message>
    <message>
        <source>West has led a club. You must play the same suit if you can: that is “following suit”. Click your 9 of clubs, or reach it with the arrow keys and press Enter.</source>
        <translation>Ouest a entamé trèfle. Vous devez jouer la même couleur si vous le pouvez : c’est « fournir ». Cliquez sur votre 9 de trèfle, ou atteignez-le avec les flèches et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>In Hearts, points are bad. Each heart in a trick that you take is 1 point, and the queen of spades is 13. She is in this trick! Play a spade that does not take it.</source>
        <translation>Dans Hearts, les points sont mauvais. Chaque cœur d’un pli que vous remportez vaut 1 point, et la dame de pique 13. Elle est dans ce pli ! Jouez un pique qui ne le remporte pas.</translation>
    </message>
    <message>
        <source>North has led a club, and you have none left. So you may play any card, as East did, and it cannot take the trick. Throw away a high card, before it takes points later.</source>
        <translation>Nord a entamé trèfle, et vous n’en avez plus. Vous pouvez donc jouer n’importe quelle carte, comme Est : elle ne peut pas remporter le pli. Jetez une forte carte avant qu’elle ne vous coûte des points.</translation>
    </message>
    <message>
        <source>Nobody may lead a heart until one has been thrown away. That has happened, so hearts are “broken”, and West leads one. With your heart, this trick will hold 4 points. Do not take it.</source>
        <translation>Nul ne peut entamer cœur avant qu’un cœur ait été jeté. C’est fait : les cœurs sont « ouverts », et Ouest en entame un. Avec le vôtre, ce pli vaudra 4 points. Ne le prenez pas.</translation>
    </message>
    <message>
        <source>All your diamonds are higher than these, so this trick will be yours. Play any of them.</source>
        <translation>Tous vos carreaux sont plus forts que ceux-ci : ce pli sera pour vous. Jouez-en un.</translation>
    </message>
    <message>
        <source>You took the trick, so you lead, with any card that you like. Choose one that somebody else will have to beat.</source>
        <translation>Vous avez remporté le pli : à vous d’entamer, avec la carte de votre choix. Prenez-en une qu’un autre devra battre.</translation>
    </message>
    <message>
        <source>Your first round</source>
        <translation>Votre première manche</translation>
    </message>
    <message>
        <source>What a trick is, and which cards cost points. About five minutes.</source>
        <translation>Ce qu’est un pli, et quelles cartes coûtent des points. Environ cinq minutes.</translation>
    </message>
    <message>
        <source>Now finish the round on your own. Follow suit, stay under the highest card when a trick holds hearts, and throw away high cards when you cannot follow.</source>
        <translation>Finissez maintenant la manche sans aide. Fournissez, restez sous la plus forte carte quand le pli contient des cœurs, et jetez vos fortes cartes quand vous ne pouvez pas fournir.</translation>
    </message>
    <message>
        <source>Rounds go on until somebody has about 100 points, and then the lowest total wins. You are ready for a game!</source>
        <translation>Les manches se suivent jusqu’à ce qu’un joueur ait environ 100 points&#xa0;; le plus petit total gagne. À vous de jouer une partie&#xa0;!</translation>
    </message>
    <message>
        <source>These 13 cards are yours. They come in four suits: clubs ♣, diamonds ♦, spades ♠ and hearts ♥. In each suit the 2 is lowest, and above the 10 come the jack (J), queen (Q), king (K) and ace (A).</source>
        <translation>Ces 13 cartes sont les vôtres. Il y a quatre couleurs : trèfle ♣, carreau ♦, pique ♠ et cœur ♥. Dans chacune, le 2 est le plus faible, et après le 10 viennent le valet (J), la dame (Q), le roi (K) et l’as (A).</translation>
    </message>
    <message>
        <source>The highest card of the suit that was led takes the trick. Here that is West’s king. Whoever takes a trick leads to the next one.</source>
        <translation>La plus forte carte de la couleur entamée remporte le pli. Ici, c’est le roi d’Ouest. Celui qui remporte un pli entame le suivant.</translation>
    </message>
    <message>
        <source>Your ace is the highest spade, so you take the trick and the queen’s 13 points. A spade below North’s king would lose it.</source>
        <translation>Votre as est le plus fort pique : vous remportez le pli et les 13 points de la dame. Un pique inférieur au roi de Nord le perdrait.</translation>
    </message>
    <message>
        <source>You stayed under North’s king, so North takes the queen and her 13 points. Losing tricks like this one is how you win at Hearts.</source>
        <translation>Vous avez joué sous le roi de Nord, qui prend donc la dame et ses 13 points. C’est en perdant de tels plis que l’on gagne.</translation>
    </message>
    <message>
        <source>That costs nothing now, but low cards are your friends: they lose tricks for you. Keep them, and throw away a high one.</source>
        <translation>Cela ne coûte rien pour l’instant, mais les petites cartes sont vos amies : elles perdent des plis pour vous. Gardez-les et jetez-en une forte.</translation>
    </message>
    <message>
        <source>One danger less. However high it is, a card of another suit never takes the trick. West played the highest club, and gets the points.</source>
        <translation>Un danger de moins. Si forte soit-elle, une carte d’une autre couleur ne remporte jamais le pli. Ouest a joué le plus fort trèfle et prend les points.</translation>
    </message>
    <message>
        <source>Your heart is the highest, so you take all four: 4 points. You also hold a heart below West’s 8.</source>
        <translation>Votre cœur est le plus fort : vous prenez les quatre, soit 4 points. Vous avez aussi un cœur inférieur au 8 d’Ouest.</translation>
    </message>
    <message>
        <source>No harm done: a trick without a heart or the queen of spades costs nothing. You even got rid of a high card.</source>
        <translation>Aucun mal : un pli sans cœur ni dame de pique ne coûte rien. Vous avez même écoulé une forte carte.</translation>
    </message>
    <message>
        <source>Nobody can beat that heart, so every heart that is played to it comes to you. Lead a low card.</source>
        <translation>Personne ne peut battre ce cœur : tous les cœurs joués dessus vous reviennent. Entamez une petite carte.</translation>
    </message>
    <message>
        <source>A low card hands the lead to somebody else, along with any points in the trick.</source>
        <translation>Une petite carte laisse la main à un autre, avec les points du pli.</translation>
    </message>
    <message>
        <source>That will do here: the queen has gone, so a high card risks only a heart or two. The surer way to lose a trick is a low card.</source>
        <translation>Cela convient ici : la dame est tombée, une forte carte ne risque donc qu’un cœur ou deux. Pour perdre un pli, une petite carte est plus sûre.</translation>
    </message>
    <message>
        <source>A new hand, full of high cards. East’s ace will take this trick whatever you play. Think ahead.</source>
        <translation>Une nouvelle main, pleine de fortes cartes. L’as d’Est remportera ce pli quoi que vous jouiez. Pensez à la suite.</translation>
    </message>
    <message>
        <source>A new hand, and the queen of spades is still out. Eleven diamonds have been played, and each suit has 13 cards. Get off lead.</source>
        <translation>Une nouvelle main, et la dame de pique n’est pas tombée. Onze carreaux ont été joués, et chaque couleur compte 13 cartes. Rendez la main.</translation>
    </message>
    <message>
        <source>Keep a card that somebody else must beat.</source>
        <translation>Gardez une carte qu’un autre devra battre.</translation>
    </message>
    <message>
        <source>Once players have voids, the lead is dangerous: each trick that you take collects their discards, and you must lead again. A card that somebody else has to beat is an “exit”.</source>
        <translation>Dès qu’il y a des chicanes, avoir la main est dangereux : chacun de vos plis ramasse des défausses, et vous devez rejouer. Une carte qu’un autre doit battre est une « sortie ».</translation>
    </message>
    <message>
        <source>That was the highest club left. You take the trick with North’s discard, and are still on lead.</source>
        <translation>C’était le plus fort trèfle restant. Vous prenez le pli avec la défausse de Nord, et vous avez toujours la main.</translation>
    </message>
    <message>
        <source>Only the ace can beat that heart, and its owner need not play it. You take the hearts, and are still on lead.</source>
        <translation>Seul l’as peut battre ce cœur, et son détenteur n’est pas obligé de le jouer. Vous prenez les cœurs et avez toujours la main.</translation>
    </message>
    <message>
        <source>A low card in a suit that the others still hold is an exit. Now somebody else has to find a lead.</source>
        <translation>Une petite carte d’une couleur que les autres ont encore est une sortie. À un autre de trouver une entame.</translation>
    </message>
    <message>
        <source>That was your only low card. The next time that you take a trick, you may never lose the lead again. Under the ace, a high diamond was just as safe.</source>
        <translation>C’était votre seule petite carte. Au prochain pli remporté, vous ne rendrez peut-être plus jamais la main. Sous l’as, un fort carreau était tout aussi sûr.</translation>
    </message>
    <message>
        <source>A high card has gone for nothing, and you have kept the 3 of diamonds as your exit.</source>
        <translation>Une forte carte est partie sans frais, et vous avez gardé le 3 de carreau comme sortie.</translation>
    </message>
    <message>
        <source>You held the last two diamonds. Nobody can follow, so even the lowest takes the trick, with all three discards.</source>
        <translation>Vous aviez les deux derniers carreaux. Personne ne peut fournir : même le plus petit remporte le pli, avec les trois défausses.</translation>
    </message>
    <message>
        <source>The others still hold that suit. Your diamonds look lower, but they are the last two, and would take the trick.</source>
        <translation>Les autres ont encore cette couleur. Vos carreaux semblent plus petits, mais ce sont les deux derniers : ils remporteraient le pli.</translation>
    </message>
    <message>
        <source>The queen of spades again, but count her guards this time. What is really dangerous in this hand?</source>
        <translation>Encore la dame de pique, mais comptez ses gardes cette fois. Qu’y a-t-il de vraiment dangereux dans cette main ?</translation>
    </message>
    <message>
        <source>The pass</source>
        <translation>L’échange</translation>
    </message>
    <message>
        <source>Which three cards to give away, and which to keep.</source>
        <translation>Quelles trois cartes donner, et lesquelles garder.</translation>
    </message>
    <message>
        <source>To sum up: pass high spades unless they have three guards or more, then unguarded high hearts, and then try to empty a suit. Keep your low spades.</source>
        <translation>En résumé : donnez les forts piques s’ils n’ont pas au moins trois gardes, puis les forts cœurs non gardés, puis essayez de vider une couleur. Gardez vos petits piques.</translation>
    </message>
    <message>
        <source>Before the first trick, everybody passes three cards to another player. A high card is dangerous when you have too few low cards of its suit to play instead. Those low cards are its “guards”.</source>
        <translation>Avant le premier pli, chacun donne trois cartes à un autre joueur. Une forte carte est dangereuse si vous avez trop peu de petites de sa couleur à jouer à sa place. Ces petites cartes sont ses « gardes ».</translation>
    </message>
    <message>
        <source>You gave away one of your lowest cards. Those lose tricks for you when it matters, so keep them and pass something higher.</source>
        <translation>Vous avez donné une de vos plus petites cartes. Elles perdent les plis au bon moment : gardez-les et donnez plus fort.</translation>
    </message>
    <message>
        <source>With so few guards, the queen and the king of spades both had to go. Beside them, the third card hardly matters.</source>
        <translation>Avec si peu de gardes, la dame et le roi de pique devaient partir tous deux. À côté, la troisième carte compte à peine.</translation>
    </message>
    <message>
        <source>Keep every spade below the queen. None of them can catch her, and they are your guards if she is passed to you.</source>
        <translation>Gardez tous les piques inférieurs à la dame. Aucun ne peut la prendre, et ils seront vos gardes si on vous la donne.</translation>
    </message>
    <message>
        <source>Those hearts had no guards, and each could have taken 4 points. Your low spades stay, to protect you from any high ones that you receive.</source>
        <translation>Ces cœurs n’avaient pas de garde, et chacun pouvait prendre 4 points. Vos petits piques restent, pour vous protéger des forts que vous recevrez.</translation>
    </message>
    <message>
        <source>With five guards, the queen is safer in your hand than in West’s. Spade leads will hardly force her out, and you choose who gets her.</source>
        <translation>Avec cinq gardes, la dame est plus sûre chez vous que chez Ouest. On ne la fera guère sortir, et vous choisissez qui la reçoit.</translation>
    </message>
    <message>
        <source>The queen is well guarded, and you have emptied a suit. Unless diamonds are passed to you, she can go on the first diamond lead.</source>
        <translation>La dame est bien gardée, et vous avez vidé une couleur. Si l’on ne vous donne pas de carreau, elle pourra partir à la première entame carreau.</translation>
    </message>
    <message>
        <source>You kept the queen of spades with at most one guard. After a spade lead or two you must play her, and she will probably take the trick herself.</source>
        <translation>Vous avez gardé la dame de pique avec une garde au plus. Après un ou deux tours de pique, il faudra la jouer, et elle remportera sans doute le pli.</translation>
    </message>
    <message>
        <source>The queen has gone, but you kept the king. Spade leads will soon force it out, and West can then play the queen under it.</source>
        <translation>La dame est partie, mais vous avez gardé le roi. Les tours de pique le feront vite sortir, et Ouest pourra jouer la dame dessous.</translation>
    </message>
    <message>
        <source>You kept a high heart with no low one beside it. When hearts are led you must play it, and it may well take 4 points.</source>
        <translation>Vous avez gardé un fort cœur sans petit à côté. Quand on entamera cœur, il faudra le jouer, et il risque de prendre 4 points.</translation>
    </message>
    <message>
        <source>Your high diamonds have no guards, so they will take tricks and leave you on lead. Pass all three, and you can discard when diamonds are led.</source>
        <translation>Vos forts carreaux n’ont pas de garde : ils feront des plis et vous laisseront la main. Donnez les trois, et vous pourrez défausser sur carreau.</translation>
    </message>
    <message>
        <source>Good: one high diamond usually goes on a harmless first round of the suit. Passing all three would empty it at once, ready for throwing away the queen.</source>
        <translation>Bien : un fort carreau part d’ordinaire sur un premier tour sans danger. Donner les trois viderait la couleur d’un coup, pour y jeter la dame.</translation>
    </message>
    <message>
        <source>A new hand, and your lead. The queen is still out, and East had no club for the first trick. Which suit is safe for you, and awkward for whoever holds her?</source>
        <translation>Une nouvelle main, à vous d’entamer. La dame n’est pas tombée, et Est n’avait pas de trèfle au premier pli. Quelle couleur est sûre pour vous et gênante pour qui la détient ?</translation>
    </message>
    <message>
        <source>How to dodge her, hunt her and get rid of her.</source>
        <translation>Comment l’éviter, la chasser et s’en débarrasser.</translation>
    </message>
    <message>
        <source>North was waiting for that, and plays the queen under your ace: 13 points. Stay low while she may come after you.</source>
        <translation>Nord n’attendait que cela et joue la dame sous votre as : 13 points. Jouez petit tant qu’elle peut venir après vous.</translation>
    </message>
    <message>
        <source>Either of them could have had the queen, so you stayed low. But your ace has only one guard left.</source>
        <translation>L’un comme l’autre pouvait avoir la dame : vous avez donc joué petit. Mais votre as n’a plus qu’une garde.</translation>
    </message>
    <message>
        <source>Nobody plays after you, so the queen cannot come. The trick costs nothing, and your dangerous ace has gone.</source>
        <translation>Personne ne joue après vous : la dame ne peut pas venir. Le pli ne coûte rien, et votre dangereux as est parti.</translation>
    </message>
    <message>
        <source>Now your ace is alone, and the next spade lead will force it out for the queen. This trick had no points, so it was the moment to play it.</source>
        <translation>Votre as est maintenant sec, et la prochaine entame pique le livrera à la dame. Ce pli était sans points : c’était le moment de le jouer.</translation>
    </message>
    <message>
        <source>East has no clubs, and throws the queen on your high one: 13 points. A spade below the queen could never catch her.</source>
        <translation>Est n’a pas de trèfle et jette la dame sur le vôtre : 13 points. Un pique inférieur à la dame ne pourrait jamais la prendre.</translation>
    </message>
    <message>
        <source>Playable: most likely everybody still has a diamond. But a spade runs no risk of the queen at all, and wears down her guards.</source>
        <translation>Jouable : chacun a sans doute encore un carreau. Mais un pique ne risque pas du tout la dame, et use ses gardes.</translation>
    </message>
    <message>
        <source>A spade below the queen can never catch her. Each such lead takes a guard from her owner, until she has to be played.</source>
        <translation>Un pique inférieur à la dame ne peut jamais la prendre. Chaque entame de ce genre ôte une garde à son détenteur, jusqu’à ce qu’il doive la jouer.</translation>
    </message>
    <message>
        <source>The king is higher than the queen, so North takes her. The ace and the king of spades are your chances to play her safely.</source>
        <translation>Le roi bat la dame : Nord la prend. L’as et le roi de pique sont vos occasions de la jouer sans risque.</translation>
    </message>
    <message>
        <source>North’s king would have taken the queen. Now you still hold her, with only one guard.</source>
        <translation>Le roi de Nord aurait pris la dame. Vous l’avez toujours, avec une seule garde.</translation>
    </message>
    <message>
        <source>West, who has 92, is taking this trick. You have no clubs, and your queen is well guarded. What do you discard?</source>
        <translation>Ouest, qui a 92, remporte ce pli. Vous n’avez pas de trèfle, et votre dame est bien gardée. Que défaussez-vous ?</translation>
    </message>
    <message>
        <source>Playing to the score</source>
        <translation>Jouer selon le score</translation>
    </message>
    <message>
        <source>Near the end, it matters who takes the points.</source>
        <translation>Vers la fin, il importe de savoir qui prend les points.</translation>
    </message>
    <message>
        <source>To sum up: aim your points at the player with the lowest total, and push somebody to 100 only when that makes you the winner.</source>
        <translation>En résumé : visez le joueur au plus petit total, et ne poussez quelqu’un à 100 que si cela vous fait gagner.</translation>
    </message>
    <message>
        <source>That puts West on 105, so the game will end with this round, while North is still ahead of you. Save the queen for North.</source>
        <translation>Ouest passe à 105 : la partie finira avec cette manche, alors que Nord est encore devant vous. Réservez la dame à Nord.</translation>
    </message>
    <message>
        <source>Right to spare West, but that was one of the queen’s guards. You need them all while you wait for your chance.</source>
        <translation>Vous avez raison d’épargner Ouest, mais c’était une garde de la dame. Il vous les faut toutes en attendant votre occasion.</translation>
    </message>
    <message>
        <source>West stays below 100, so the game goes on. The queen can wait for a better target.</source>
        <translation>Ouest reste sous 100 : la partie continue. La dame peut attendre une meilleure cible.</translation>
    </message>
    <message>
        <source>North goes from 38 to 51, and now you are in the lead with 44.</source>
        <translation>Nord passe de 38 à 51, et c’est vous qui menez avec 44.</translation>
    </message>
    <message>
        <source>North is the player whom you have to overtake, and this was your chance. The queen would have put you in the lead.</source>
        <translation>C’est Nord qu’il faut dépasser, et c’était l’occasion. La dame vous aurait donné la tête.</translation>
    </message>
    <message>
        <source>West goes to 101, so the game will end with this round. With your low cards you should stay ahead, and win.</source>
        <translation>Ouest passe à 101 : la partie finira avec cette manche. Avec vos petites cartes, vous devriez rester en tête et gagner.</translation>
    </message>
    <message>
        <source>This time you want the game to end, before anybody can catch you up. The queen would put West on 101.</source>
        <translation>Cette fois, vous voulez que la partie finisse avant qu’on ne vous rattrape. La dame mettrait Ouest à 101.</translation>
    </message>
    <message>
        <source>You have no diamonds, and nobody has a point yet. What do you discard?</source>
        <translation>Vous n’avez pas de carreau, et personne n’a encore de point. Que défaussez-vous ?</translation>
    </message>
    <message>
        <source>Take every point, and give the others 26 each.</source>
        <translation>Prenez tous les points, et donnez-en 26 à chacun.</translation>
    </message>
    <message>
        <source>To sum up: shoot only with high hearts and hardly any losing cards. Lose those before points appear, and then lead from the top.</source>
        <translation>En résumé : ne tentez le chelem qu’avec de forts cœurs et presque aucune perdante. Perdez celles-ci avant que des points ne tombent, puis jouez en tête.</translation>
    </message>
    <message>
        <source>With cards this high you cannot avoid points, so take them all, and the others get 26 each. Now everything is the other way round: high cards are your friends, and a low one can ruin you.</source>
        <translation>Avec d’aussi fortes cartes, impossible d’éviter les points : prenez-les tous, et les autres auront 26 chacun. Tout s’inverse : les fortes cartes sont vos amies, et une petite peut vous perdre.</translation>
    </message>
    <message>
        <source>That was your only card that could lose a trick. Once you have the lead, you take all the rest.</source>
        <translation>C’était votre seule carte capable de perdre un pli. Dès que vous aurez la main, vous ferez tous les autres.</translation>
    </message>
    <message>
        <source>That card would have taken a trick. You still hold the 4 of clubs, which will lose one, perhaps with a heart on it.</source>
        <translation>Cette carte aurait fait un pli. Il vous reste le 4 de trèfle, qui en perdra un, peut-être avec un cœur dedans.</translation>
    </message>
    <message>
        <source>Somebody else now has points, so your moon is over. With these cards you will take nearly all the others yourself.</source>
        <translation>Un autre a maintenant des points : votre chelem est perdu. Avec ces cartes, vous prendrez presque tous les autres.</translation>
    </message>
    <message>
        <source>You need the queen too. With the king and the queen gone, your jack is the highest spade, and every card that you hold takes a trick.</source>
        <translation>Il vous faut aussi la dame. Le roi et la dame partis, votre valet est le plus fort pique, et chacune de vos cartes fait un pli.</translation>
    </message>
    <message>
        <source>North takes the queen, so there is no moon, and your high cards will still take the hearts. The ace would have made the moon certain.</source>
        <translation>Nord prend la dame : pas de chelem, et vos fortes cartes prendront quand même les cœurs. L’as l’aurait assuré.</translation>
    </message>
    <message>
        <source>Somebody else takes the hearts, and you are left with the queen and no moon. Lead the 3 last, when nobody has a heart to beat it.</source>
        <translation>Un autre prend les cœurs, et il vous reste la dame sans le chelem. Jouez le 3 en dernier, quand plus personne n’aura de cœur pour le battre.</translation>
    </message>
    <message>
        <source>Lead your sure winners first. Your four high hearts will most likely draw all the others, and then even the 3 takes a trick.</source>
        <translation>Jouez d’abord vos cartes maîtresses. Vos quatre forts cœurs feront très probablement tomber tous les autres, et même le 3 fera alors un pli.</translation>
    </message>
    <message>
        <source>West has taken the queen and a heart, and keeps leading high cards. That looks like a try for the moon. You have no clubs: what do you discard?</source>
        <translation>Ouest a pris la dame et un cœur, et continue d’entamer de fortes cartes. Cela sent le chelem. Vous n’avez pas de trèfle : que défaussez-vous ?</translation>
    </message>
    <message>
        <source>Stopping a moon</source>
        <translation>Empêcher un chelem</translation>
    </message>
    <message>
        <source>When one player takes everything, a point is cheap.</source>
        <translation>Quand un joueur prend tout, un point ne coûte pas cher.</translation>
    </message>
    <message>
        <source>To sum up: while one player has all the points, keep a card that can take a heart. Give a heart to anybody else if you can, or take one yourself.</source>
        <translation>En résumé : tant qu’un joueur a tous les points, gardez une carte capable de prendre un cœur. Donnez un cœur à un autre si possible, ou prenez-en un vous-même.</translation>
    </message>
    <message>
        <source>A player who takes all 13 hearts and the queen “shoots the moon”: that player scores nothing, and everybody else gets 26. One heart in anybody else’s tricks stops it.</source>
        <translation>Qui prend les 13 cœurs et la dame réussit un « chelem » : il ne marque rien, et tous les autres prennent 26. Un seul cœur dans les plis d’un autre l’en empêche.</translation>
    </message>
    <message>
        <source>Usually a fine discard, but the ace of hearts was your one card that is sure to take a heart from West. Now you can only watch.</source>
        <translation>Bonne défausse d’ordinaire, mais l’as de cœur était votre seule carte sûre de prendre un cœur à Ouest. Vous ne pouvez plus que regarder.</translation>
    </message>
    <message>
        <source>You kept the ace of hearts. As soon as hearts are led it takes the trick, and that ends West’s moon.</source>
        <translation>Vous avez gardé l’as de cœur. Dès qu’on entamera cœur, il remportera le pli, et c’en sera fini du chelem d’Ouest.</translation>
    </message>
    <message>
        <source>North takes your heart. Two players now have points, so nobody can shoot the moon, and it has cost you nothing.</source>
        <translation>Nord prend votre cœur. Deux joueurs ont maintenant des points : plus de chelem possible, et cela ne vous a rien coûté.</translation>
    </message>
    <message>
        <source>North’s trick holds no points, so West can still shoot the moon. A heart on it would have ended that for free.</source>
        <translation>Le pli de Nord est sans points : Ouest peut encore réussir le chelem. Un cœur dessus y aurait mis fin sans frais.</translation>
    </message>
    <message>
        <source>You take 1 point on purpose, and the moon is stopped. West is left with 22 points or more.</source>
        <translation>Vous prenez 1 point exprès, et le chelem est empêché. Ouest reste avec 22 points ou plus.</translation>
    </message>
    <message>
        <source>You saved 1 point, and may pay 26 for it. West needs only three more hearts, and you have none to stop them with.</source>
        <translation>Vous avez épargné 1 point, et le paierez peut-être 26. Il ne manque que trois cœurs à Ouest, et vous n’en avez aucun pour l’arrêter.</translation>
    </message>
    <message>
        <source>It is your lead, and you hold the queen of spades. Prepare a way to get rid of her.</source>
        <translation>À vous d’entamer, et vous avez la dame de pique. Préparez un moyen de vous en débarrasser.</translation>
    </message>
    <message>
        <source>Your diamond has gone, and North leads the suit again. What do you discard?</source>
        <translation>Votre carreau est parti, et Nord rejoue la couleur. Que défaussez-vous ?</translation>
    </message>
    <message>
        <source>A new hand. You have no clubs, and somebody else holds the queen. Which of your cards could cost you the most?</source>
        <translation>Une nouvelle main. Vous n’avez pas de trèfle, et un autre a la dame. Laquelle de vos cartes pourrait vous coûter le plus ?</translation>
    </message>
    <message>
        <source>Voids and discards</source>
        <translation>Chicanes et défausses</translation>
    </message>
    <message>
        <source>Run out of a suit, and throw away your worst card.</source>
        <translation>Videz une couleur et jetez votre pire carte.</translation>
    </message>
    <message>
        <source>To sum up: empty a short suit early, discard the card that could cost you most, and remember the voids of the others.</source>
        <translation>En résumé : videz tôt une couleur courte, défaussez la carte qui pourrait vous coûter le plus, et retenez les chicanes des autres.</translation>
    </message>
    <message>
        <source>A suit that you have run out of is a “void”. Whenever it is led you may throw away, or “discard”, any card. That is the best way to get rid of a dangerous one.</source>
        <translation>Une couleur que vous n’avez plus est une « chicane ». Quand on l’entame, vous pouvez jeter, ou « défausser », n’importe quelle carte. C’est le meilleur moyen d’en écouler une dangereuse.</translation>
    </message>
    <message>
        <source>That was your only diamond. The next time that diamonds are led, you can discard.</source>
        <translation>C’était votre seul carreau. À la prochaine entame carreau, vous pourrez défausser.</translation>
    </message>
    <message>
        <source>The others just play lower spades, and the queen comes back to you: 13 points.</source>
        <translation>Les autres jouent des piques plus faibles, et la dame vous revient : 13 points.</translation>
    </message>
    <message>
        <source>That uses up one of the queen’s guards, which is just what the others want. Look for your shortest suit.</source>
        <translation>Cela use une garde de la dame, et les autres ne demandent pas mieux. Cherchez votre couleur la plus courte.</translation>
    </message>
    <message>
        <source>A club is safe, as you hold the queen yourself. But your only diamond would make a void at once. Let us see what follows from that.</source>
        <translation>Un trèfle est sûr, puisque vous avez la dame. Mais votre seul carreau créerait aussitôt une chicane. Voyons ce qui s’ensuit.</translation>
    </message>
    <message>
        <source>The 13 points go to somebody else. This is what the void was for.</source>
        <translation>Les 13 points vont à un autre. La chicane servait à cela.</translation>
    </message>
    <message>
        <source>You still hold the queen, and diamonds may not be led again in time. Discard your most dangerous card first.</source>
        <translation>Vous avez toujours la dame, et carreau ne reviendra peut-être pas à temps. Défaussez d’abord votre carte la plus dangereuse.</translation>
    </message>
    <message>
        <source>The ace of spades had only one guard, and could have caught the queen. Your king of hearts has four, so it can wait.</source>
        <translation>L’as de pique n’avait qu’une garde et pouvait prendre la dame. Votre roi de cœur en a quatre : il peut attendre.</translation>
    </message>
    <message>
        <source>That was the only guard of your ace of spades. Now the first spade lead forces the ace out.</source>
        <translation>C’était la seule garde de votre as de pique. La première entame pique le fera sortir.</translation>
    </message>
    <message>
        <source>In that suit you have low cards enough. In spades you have only one, so the second spade lead may bring your ace and the queen together.</source>
        <translation>Dans cette couleur, vous avez assez de petites cartes. À pique, vous n’en avez qu’une : le deuxième tour peut réunir votre as et la dame.</translation>
    </message>
    <message>
        <source>West discards the queen, but not on your trick. When a player after you is void, stay under the winning card.</source>
        <translation>Ouest défausse la dame, mais pas sur votre pli. Quand un joueur après vous ne peut pas fournir, restez sous la carte maîtresse.</translation>
    </message>
    <message>
        <source>Your jack takes the trick, and West was free to put any card on it. Remember who has failed to follow a suit.</source>
        <translation>Votre valet remporte le pli, et Ouest pouvait y mettre n’importe quoi. Retenez qui n’a pas fourni à une couleur.</translation>
    </message>
    <message numerus="yes">
        <source>The round might go like this. In trick {number} you must follow suit, have no card low enough to lose, and take %n point(s).</source>
        <translation>
            <numerusform>La manche pourrait se dérouler ainsi. Au pli {number}, vous devez fournir, n’avez aucune carte assez petite pour le perdre, et prenez %n point.</numerusform>
            <numerusform>La manche pourrait se dérouler ainsi. Au pli {number}, vous devez fournir, n’avez aucune carte assez petite pour le perdre, et prenez %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the price of keeping {card}.</source>
        <translation>Voilà ce qu’il en coûte de garder {card}.</translation>
    </message>
    <message>
        <source>West has given you back the queen that you passed.</source>
        <translation>Ouest vous a rendu la dame que vous aviez donnée.</translation>
    </message>
    <message>
        <source>Here you needed {card}, which you passed.</source>
        <translation>Il vous fallait ici {card}, une carte que vous avez donnée.</translation>
    </message>
    <message>
        <source>From one of your games</source>
        <translation>D’une de vos parties</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Problème suivant</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Problème du jour</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Replay the Tricks</source>
        <translation>Revoir les plis</translation>
    </message>
    <message>
        <source>Next Trick</source>
        <translation>Pli suivant</translation>
    </message>
    <message>
        <source>Previous Trick</source>
        <translation>Pli précédent</translation>
    </message>
    <message>
        <source>Back to the Puzzle</source>
        <translation>Retour au problème</translation>
    </message>
    <message>
        <source>Play the Round Out</source>
        <translation>Finir la manche</translation>
    </message>
    <message>
        <source>Try Another Card</source>
        <translation>Autre carte</translation>
    </message>
    <message>
        <source>Play the round to its end. It does not count.</source>
        <translation>Jouez la manche jusqu’au bout. Elle ne compte pas.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Show the Question</source>
        <translation>Voir la question</translation>
    </message>
    <message>
        <source>Count for Me</source>
        <translation>Compter pour moi</translation>
    </message>
    <message>
        <source>The round is over. Your score for it is {points}.</source>
        <translation>La manche est finie. Votre score y est de {points}.</translation>
    </message>
    <message>
        <source>The host has brought the table back to the waiting room.</source>
        <translation>L’hôte a ramené tout le monde en salle d’attente.</translation>
    </message>
    <message>
        <source>The server is busy, so the bots do not look ahead for now.</source>
        <translation>Le serveur est chargé, les robots n’anticipent donc pas pour le moment.</translation>
    </message>
    <message>
        <source>The server is no longer busy.</source>
        <translation>Le serveur n’est plus chargé.</translation>
    </message>
    <message>
        <source>The host has changed the rules.</source>
        <translation>L’hôte a changé les règles.</translation>
    </message>
    <message>
        <source>Said before you came back:</source>
        <translation>Dit avant votre retour&#xa0;:</translation>
    </message>
    <message>
        <source>You have a seat now.</source>
        <translation>Vous avez maintenant une place.</translation>
    </message>
    <message>
        <source>{name} has stopped watching.</source>
        <translation>{name} ne regarde plus.</translation>
    </message>
    <message>
        <source>{name} is watching.</source>
        <translation>{name} regarde.</translation>
    </message>
    <message>
        <source>{name} has taken a seat.</source>
        <translation>{name} a pris place.</translation>
    </message>
    <message>
        <source>Friends on your network scan this with a phone, or choose Game &gt; Join.</source>
        <translation>Sur votre réseau, vos amis le scannent avec un téléphone, ou choisissent Partie &gt; Rejoindre.</translation>
    </message>
    <message>
        <source>Friends scan this with a phone, or open the link.</source>
        <translation>Vos amis le scannent avec un téléphone, ou ouvrent le lien.</translation>
    </message>
    <message numerus="yes">
        <source>%n message(s) came meanwhile.</source>
        <translation>
            <numerusform>%n message est arrivé entre-temps.</numerusform>
            <numerusform>%n messages sont arrivés entre-temps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Chat</source>
        <translation>Afficher la discussion</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>regarde</translation>
    </message>
    <message>
        <source>wants a seat</source>
        <translation>demande une place</translation>
    </message>
    <message>
        <source>plays from the next deal</source>
        <translation>joue dès la prochaine manche</translation>
    </message>
    <message>
        <source>{name} ({marks})</source>
        <translation>{name} ({marks})</translation>
    </message>
    <message>
        <source>The address is longer than {limit} characters.</source>
        <translation>L’adresse dépasse {limit} caractères.</translation>
    </message>
    <message>
        <source>{address} would lead your friends to their own computer. Enter the address that they can reach.</source>
        <translation>{address} mènerait vos amis à leur propre ordinateur. Saisissez l’adresse qu’ils peuvent joindre.</translation>
    </message>
    <message>
        <source>That is not a web address, such as https://example.org/hearts.</source>
        <translation>Ce n’est pas une adresse web, comme https://example.org/hearts.</translation>
    </message>
    <message>
        <source>Begin with https:// for a proxy or tunnel, or with http:// for a forwarded port.</source>
        <translation>Commencez par https:// pour un proxy ou un tunnel, ou par http:// pour un port redirigé.</translation>
    </message>
    <message>
        <source>If the game goes on, a bot plays your cards until you are back.</source>
        <translation>Si la partie continue, un robot joue vos cartes jusqu’à votre retour.</translation>
    </message>
    <message>
        <source>You can play again once you are connected.</source>
        <translation>Vous pourrez rejouer une fois la connexion rétablie.</translation>
    </message>
    <message>
        <source>To change seats or rules for the next game, go back to the waiting room.</source>
        <translation>Pour changer les places ou les règles de la prochaine partie, retournez en salle d’attente.</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>Regarder seulement</translation>
    </message>
    <message>
        <source>You are watching. If a player leaves, you can ask for their seat.</source>
        <translation>Vous regardez. Si quelqu’un part, vous pourrez demander sa place.</translation>
    </message>
    <message>
        <source>You are watching until the host answers.</source>
        <translation>Vous regardez en attendant la réponse de l’hôte.</translation>
    </message>
    <message>
        <source>The host has said yes. You play from the next deal.</source>
        <translation>L’hôte a accepté. Vous jouez dès la prochaine manche.</translation>
    </message>
    <message>
        <source>Ask for a Seat</source>
        <translation>Demander une place</translation>
    </message>
    <message>
        <source>You are watching. A bot has a seat that could be yours.</source>
        <translation>Vous regardez. Vous pourriez prendre la place d’un robot.</translation>
    </message>
    <message>
        <source>Waiting Room</source>
        <translation>Salle d’attente</translation>
    </message>
    <message>
        <source>Place {number}.</source>
        <translation>Place {number}.</translation>
    </message>
    <message>
        <source>Taken: {cards}.</source>
        <translation>Cartes prises&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>{name}: {total} in total.</source>
        <translation>{name}&#xa0;: {total} au total.</translation>
    </message>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>environ %n point</numerusform>
            <numerusform>environ %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Points more than the best choice, and how far that may be out.</source>
        <translation>Points de plus qu’avec le meilleur choix, et la marge d’erreur.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Bien joué.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Le meilleur</translation>
    </message>
    <message>
        <source>About as good</source>
        <translation>Presque aussi bon</translation>
    </message>
    <message>
        <source>Much worse</source>
        <translation>Bien moins bon</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Moins bon</translation>
    </message>
    <message>
        <source>The best choice.</source>
        <translation>Le meilleur choix.</translation>
    </message>
    <message>
        <source>As good as any.</source>
        <translation>Rien n’était meilleur.</translation>
    </message>
    <message>
        <source>Close to the best.</source>
        <translation>Proche du meilleur choix.</translation>
    </message>
    <message>
        <source>It cost points, but not your chance of winning.</source>
        <translation>Cela a coûté des points, mais pas de chances de gagner.</translation>
    </message>
    <message>
        <source>A mistake.</source>
        <translation>Une erreur.</translation>
    </message>
    <message>
        <source>{move} helped your chance of winning</source>
        <translation>{move} a accru vos chances de gagner</translation>
    </message>
    <message>
        <source>{move} saved {points}</source>
        <translation>{move} a épargné {points}</translation>
    </message>
    <message>
        <source>{move} cut your chance of winning from {before} to {after}</source>
        <translation>{move} a réduit vos chances de gagner de {before} à {after}</translation>
    </message>
    <message>
        <source>{move} cost {points}</source>
        <translation>{move} a coûté {points}</translation>
    </message>
    <message>
        <source>Master’s choice was {move}.</source>
        <translation>Le choix du Maître était {move}.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>The hint would have been: “{hint}”</source>
        <translation>Le conseil aurait été&#xa0;: «&#xa0;{hint}&#xa0;»</translation>
    </message>
    <message>
        <source>Round {number} · {stage}</source>
        <translation>Manche {number} · {stage}</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>La partie jusqu’ici</translation>
    </message>
    <message>
        <source>Your decisions cost you next to no points.</source>
        <translation>Vos décisions ne vous ont presque rien coûté.</translation>
    </message>
    <message>
        <source>Bad luck cost you {points}.</source>
        <translation>La malchance vous a coûté {points}.</translation>
    </message>
    <message>
        <source>Good luck saved you {points}.</source>
        <translation>La chance vous a épargné {points}.</translation>
    </message>
    <message>
        <source>The deals</source>
        <translation>Les donnes</translation>
    </message>
    <message>
        <source>Cards passed to you</source>
        <translation>Cartes reçues</translation>
    </message>
    <message>
        <source>The others’ cards</source>
        <translation>Cartes des autres</translation>
    </message>
    <message>
        <source>Your decisions</source>
        <translation>Vos décisions</translation>
    </message>
    <message>
        <source>even</source>
        <translation>neutre</translation>
    </message>
    <message>
        <source>cost {points}</source>
        <translation>coût&#xa0;: {points}</translation>
    </message>
    <message>
        <source>saved {points}</source>
        <translation>gain&#xa0;: {points}</translation>
    </message>
    <message>
        <source>After round {number}: {chance}</source>
        <translation>Après la manche {number}&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>At the start: {chance}</source>
        <translation>Au départ&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>{place}: {text}</source>
        <translation>{place}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Your decisions cost you {points}.</source>
        <translation>Vos décisions vous ont coûté {points}.</translation>
    </message>
    <message>
        <source>Luck evened out.</source>
        <translation>Chance et malchance se sont compensées.</translation>
    </message>
    <message>
        <source>You won, with {total}</source>
        <translation>Vous avez gagné, avec {total}</translation>
    </message>
    <message>
        <source>You came second, with {total}</source>
        <translation>Deuxième place, avec {total}</translation>
    </message>
    <message>
        <source>You came third, with {total}</source>
        <translation>Troisième place, avec {total}</translation>
    </message>
    <message>
        <source>You came fourth, with {total}</source>
        <translation>Quatrième place, avec {total}</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>The game ends after round {last}, or when a total passes {target}.</source>
        <translation>La partie finit après la manche {last}, ou quand un total dépasse {target}.</translation>
    </message>
    <message>
        <source>The game ends after round {last}, or when a total reaches {target}.</source>
        <translation>La partie finit après la manche {last}, ou quand un total atteint {target}.</translation>
    </message>
    <message>
        <source>Right. Your card is as good as {card}.</source>
        <translation>Exact. Votre carte vaut {card}.</translation>
    </message>
    <message>
        <source>Looking for mistakes that make good puzzles…</source>
        <translation>Recherche des erreurs qui font un bon problème…</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) make good puzzles.</source>
        <translation>
            <numerusform>%n erreur fait un bon problème.</numerusform>
            <numerusform>%n erreurs font de bons problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake here makes a new puzzle.</source>
        <translation>Aucune erreur ici ne fait un nouveau problème.</translation>
    </message>
    <message>
        <source>&amp;Outside Address…</source>
        <translation>Adresse &amp;externe…</translation>
    </message>
    <message>
        <source>Cop&amp;y Link</source>
        <translation>Copie&amp;r le lien</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Le lien est copié.</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Le code est copié.</translation>
    </message>
    <message>
        <source>Friends in other homes can come through a reverse proxy or a tunnel that leads to port {port} of this computer. Enter its address, or nothing if you have none.</source>
        <translation>Vos amis peuvent venir de chez eux par un proxy inverse ou un tunnel qui mène au port {port} de cet ordinateur. Saisissez son adresse, ou rien si vous n’en avez pas.</translation>
    </message>
    <message>
        <source>with partners</source>
        <translation>en équipes</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>no passing</source>
        <translation>sans échange</translation>
    </message>
    <message numerus="yes">
        <source>pass %n card(s)</source>
        <translation>
            <numerusform>échange de %n carte</numerusform>
            <numerusform>échange de %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>hearts led at any time</source>
        <translation>entame à cœur libre</translation>
    </message>
    <message>
        <source>queen breaks hearts</source>
        <translation>la dame ouvre les cœurs</translation>
    </message>
    <message>
        <source>no forced queen lead</source>
        <translation>pas d’entame forcée de la dame</translation>
    </message>
    <message>
        <source>ends at {target}</source>
        <translation>fin à {target}</translation>
    </message>
    <message>
        <source>ends over {target}</source>
        <translation>fin au-delà de {target}</translation>
    </message>
    <message>
        <source>ties play on</source>
        <translation>on continue à égalité</translation>
    </message>
    <message numerus="yes">
        <source>{rules} with %n change(s)</source>
        <translation>
            <numerusform>{rules} avec %n changement</numerusform>
            <numerusform>{rules} avec %n changements</numerusform>
        </translation>
    </message>
    <message>
        <source>other card values</source>
        <translation>autres valeurs de cartes</translation>
    </message>
    <message>
        <source>sun worth {points}</source>
        <translation>13 plis valent {points}</translation>
    </message>
    <message>
        <source>You still have a seat here. Leave it to follow your new link.</source>
        <translation>Vous avez encore une place ici. Quittez-la pour suivre votre nouveau lien.</translation>
    </message>
    <message>
        <source>Let Them &amp;In</source>
        <translation>&amp;Laisser entrer</translation>
    </message>
    <message>
        <source>Say &amp;No</source>
        <translation>&amp;Refuser</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Write a message</source>
        <translation>Écrire un message</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Votre nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Règles&#xa0;:</translation>
    </message>
    <message>
        <source>New Pri&amp;vate Table</source>
        <translation>Nouve&amp;lle table privée</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>Mot d&amp;e passe&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Time the turns</source>
        <translation>Chronométrer les &amp;tours</translation>
    </message>
    <message>
        <source>&amp;Quick Match</source>
        <translation>&amp;Partie rapide</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>Nivea&amp;u&#xa0;:</translation>
    </message>
    <message>
        <source>Join by Co&amp;de</source>
        <translation>Re&amp;joindre par code</translation>
    </message>
    <message>
        <source>C&amp;ode:</source>
        <translation>Co&amp;de&#xa0;:</translation>
    </message>
    <message>
        <source>Open in the Hearts app instead</source>
        <translation>Ouvrir plutôt dans l’application Hearts</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Inviter des amis</translation>
    </message>
    <message>
        <source>Rules: {rules}</source>
        <translation>Règles&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>Looking for players…</source>
        <translation>Recherche de joueurs…</translation>
    </message>
    <message>
        <source>Play Here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>Find Another Game</source>
        <translation>Chercher une autre partie</translation>
    </message>
    <message>
        <source>Back to the Table</source>
        <translation>Retourner à la table</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>&amp;Bots in free seats:</source>
        <translation>Robots aux &amp;places libres&#xa0;:</translation>
    </message>
    <message>
        <source>The page could not be loaded. Check your connection.</source>
        <translation>La page n’a pas pu être chargée. Vérifiez votre connexion.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Move this player down one seat</source>
        <translation>Descendre ce joueur d’une place</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>The server did not understand this page. Reload it.</source>
        <translation>Le serveur n’a pas compris cette page. Rechargez-la.</translation>
    </message>
    <message>
        <source>This link or code leads to no table. Part of it may be missing, or the table has closed. Ask the host for a new one.</source>
        <translation>Ce lien ou ce code ne mène à aucune table. Il en manque peut-être une partie, ou la table a fermé. Demandez-en un autre à l’hôte.</translation>
    </message>
    <message>
        <source>To play again, ask the host for a new link.</source>
        <translation>Pour rejouer, demandez un nouveau lien à l’hôte.</translation>
    </message>
    <message>
        <source>The table cannot be reached. Reconnecting… Check your network, and that the host’s app is still open.</source>
        <translation>La table est injoignable. Reconnexion… Vérifiez votre réseau, et que l’application de l’hôte est encore ouverte.</translation>
    </message>
    <message>
        <source>Last Trick</source>
        <translation>Dernier pli</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
    <message>
        <source>Play Card</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Trick</source>
        <translation>Pli</translation>
    </message>
    <message>
        <source>points on the first trick</source>
        <translation>points au premier pli</translation>
    </message>
    <message>
        <source>no points on the first trick</source>
        <translation>pas de points au premier pli</translation>
    </message>
    <message>
        <source>{rules} to {target}</source>
        <translation>{rules} en {target}</translation>
    </message>
    <message>
        <source>{points} for no trick</source>
        <translation>{points} sans pli</translation>
    </message>
    <message>
        <source>pass {cycle}</source>
        <translation>échange {cycle}</translation>
    </message>
    <message>
        <source>West leads</source>
        <translation>Ouest entame</translation>
    </message>
    <message>
        <source>2♣ leads</source>
        <translation>2♣ entame</translation>
    </message>
    <message>
        <source>rotating lead</source>
        <translation>entame tournante</translation>
    </message>
    <message>
        <source>exactly {target} is halved</source>
        <translation>{target} pile est divisé par deux</translation>
    </message>
    <message>
        <source>moon subtracted</source>
        <translation>chelem retiré</translation>
    </message>
    <message>
        <source>shooter’s choice</source>
        <translation>chelem au choix</translation>
    </message>
    <message>
        <source>safe moon</source>
        <translation>chelem sans risque</translation>
    </message>
    <message>
        <source>An example of a trick: the 7 of clubs is led. The king of clubs takes the trick, as the ace of diamonds is of another suit.</source>
        <translation>Un exemple de pli : le 7 de trèfle est entamé. Le roi de trèfle le remporte, car l’as de carreau est d’une autre couleur.</translation>
    </message>
    <message>
        <source>Some of the spades, from low to high.</source>
        <translation>Quelques piques, du plus faible au plus fort.</translation>
    </message>
    <message numerus="yes">
        <source>While you were away, a bot passed and played %n card(s) for you.</source>
        <translation>
            <numerusform>En votre absence, un robot a donné des cartes et joué %n carte pour vous.</numerusform>
            <numerusform>En votre absence, un robot a donné des cartes et joué %n cartes pour vous.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is outside your network, and would like to play. Do you expect them?</source>
        <translation>{name} est hors de votre réseau et aimerait jouer. Attendez-vous cette personne&#xa0;?</translation>
    </message>
    <message>
        <source>{name} is outside your network, and would like to watch. Do you expect them?</source>
        <translation>{name} est hors de votre réseau et aimerait regarder. Attendez-vous cette personne&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>While you were away, a bot played %n card(s) for you.</source>
        <translation>
            <numerusform>En votre absence, un robot a joué %n carte pour vous.</numerusform>
            <numerusform>En votre absence, un robot a joué %n cartes pour vous.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took {points} point(s).</source>
        <translation>
            <numerusform>Il a pris {points} point.</numerusform>
            <numerusform>Il a pris {points} points.</numerusform>
        </translation>
    </message>
    <message>
        <source>It took no points.</source>
        <translation>Il n’a pris aucun point.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) ended meanwhile.</source>
        <translation>
            <numerusform>Entre-temps, %n manche s’est terminée.</numerusform>
            <numerusform>Entre-temps, %n manches se sont terminées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are played in tricks. One player “leads” by laying down a card, and the other three each add one, clockwise. The four cards are a trick, and one player takes them all.</source>
        <translation>Les cartes se jouent en plis. Un joueur «&#xa0;entame&#xa0;» en posant une carte, et les trois autres en ajoutent une chacun, dans le sens horaire. Les quatre cartes forment un pli, qu’un seul joueur remporte.</translation>
    </message>
    <message>
        <source>Your king of clubs has just taken a trick, on which North discarded a heart. The ace of clubs has gone too, and the queen of spades is still out. Get off lead.</source>
        <translation>Votre roi de trèfle vient de remporter un pli sur lequel Nord a défaussé un cœur. L’as de trèfle est tombé, mais pas la dame de pique. Rendez la main.</translation>
    </message>
    <message>
        <source>To sum up: before you take a trick, know your exit. A low card is an exit only while somebody else holds its suit. The View menu can show you which cards are still out.</source>
        <translation>En résumé : avant de prendre un pli, connaissez votre sortie. Une petite carte n’en est une que si un autre a sa couleur. Le menu Affichage peut vous montrer les cartes encore en jeu.</translation>
    </message>
    <message>
        <source>A new hand, with only low spades. Which cards are likely to take points?</source>
        <translation>Une nouvelle main, dont tous les piques sont petits. Quelles cartes risquent de prendre des points ?</translation>
    </message>
    <message>
        <source>East leads a spade, and the queen is still out. West and North play after you. Which card do you play?</source>
        <translation>Est entame pique, et la dame n’est pas tombée. Ouest et Nord jouent après vous. Quelle carte jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Spades again. This time you are the last to play. Which card do you play?</source>
        <translation>Encore pique. Cette fois, vous jouez en dernier. Quelle carte jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Now you hold the queen yourself, with only two guards. Look at the trick. Which card do you play?</source>
        <translation>Cette fois, c’est vous qui avez la dame, avec deux gardes seulement. Regardez le pli. Quelle carte jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>To sum up: play the ace or king of spades only when the queen cannot be played under it. With only low spades, lead them. With the queen, watch for a higher spade to put her under.</source>
        <translation>En résumé : ne jouez l’as ou le roi de pique que si la dame ne peut pas tomber dessous. Si vous n’avez que de petits piques, entamez-les. Avec la dame, guettez un pique plus fort pour la glisser dessous.</translation>
    </message>
    <message>
        <source>The queen of spades is worth as much as all the hearts together. While another player holds her, she is “still out”. Then ask at every trick whether she could land on your card.</source>
        <translation>La dame de pique vaut autant que tous les cœurs réunis. Tant qu’elle n’est pas tombée, demandez-vous à chaque pli si elle peut atterrir sur votre carte.</translation>
    </message>
    <message>
        <source>Clubs again, and this time North, who has 38, is taking the trick. Which card do you play?</source>
        <translation>Encore trèfle, et cette fois c’est Nord, qui a 38, qui remporte le pli. Quelle carte jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>A similar hand, but other totals: you are ahead with 43, North has 50, East has 53, and West has 88. West is taking the trick. Which card do you play?</source>
        <translation>Une main semblable, mais d’autres totaux : vous menez avec 43, Nord a 50, Est 53 et Ouest 88. Ouest remporte le pli. Quelle carte jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>This game ends when a total reaches 100, and only the lowest total wins. So it matters who takes the points. North is ahead with 38, you have 44, East has 60, and West has 92.</source>
        <translation>Cette partie s’arrête quand un total atteint 100, et seul le plus petit gagne. Il importe donc de savoir qui prend les points. Nord mène avec 38, vous avez 44, Est 60 et Ouest 92.</translation>
    </message>
    <message>
        <source>A new hand. You have already lost your one low card, on a trick without points. Here comes the queen. Which card do you play?</source>
        <translation>Une nouvelle main. Vous avez déjà perdu votre seule petite carte, sur un pli sans points. Voici la dame. Quelle carte jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Another hand. You have taken the queen and the only heart played so far. The others hold seven hearts, none above the 10. What do you lead?</source>
        <translation>Une autre main. Vous avez pris la dame et le seul cœur joué jusqu’ici. Les autres ont sept cœurs, aucun au-dessus du 10. Qu’entamez-vous ?</translation>
    </message>
    <message>
        <source>A new hand. Again West has all the points so far, but North is winning this trick. You have no clubs. Which card do you play?</source>
        <translation>Une nouvelle main. Ouest a de nouveau tous les points, mais c’est Nord qui remporte ce pli. Vous n’avez pas de trèfle. Quelle carte jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Another hand. West has taken every point so far, 22 in all, and East has just discarded a heart. Which card do you play?</source>
        <translation>Une autre main. Ouest a pris tous les points jusqu’ici, 22 en tout, et Est vient de défausser un cœur. Quelle carte jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>A new hand. The others have voids too. West had no club for the first trick, on which these rules allow no points. The queen is still out. Which card do you play?</source>
        <translation>Une nouvelle main. Les autres aussi ont des chicanes. Ouest n’avait pas de trèfle au premier pli, où ces règles interdisent les points. La dame n’est pas tombée. Quelle carte jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>You avoided a trap.</source>
        <translation>Vous avez évité un piège.</translation>
    </message>
    <message>
        <source>Before rounding, these add up to the gap between your score, {score}, and the table’s average, {average}. The others’ cards include how well they were played.</source>
        <translation>Avant arrondi, le tout fait l’écart entre votre score, {score}, et la moyenne de la table, {average}. Les cartes des autres incluent la qualité de leur jeu.</translation>
    </message>
    <message>
        <source>While you were away, a bot chose the cards that you passed.</source>
        <translation>En votre absence, un robot a choisi les cartes que vous avez données.</translation>
    </message>
    <message>
        <source>While you were away, a bot chose how your moon counts.</source>
        <translation>En votre absence, un robot a choisi comment compter votre chelem.</translation>
    </message>
    <message>
        <source>The table has been closed.</source>
        <translation>La table a été fermée.</translation>
    </message>
    <message>
        <source>No computer called {address} can be found. Check the spelling and your connection.</source>
        <translation>Aucun ordinateur nommé {address} n’a été trouvé. Vérifiez l’orthographe et votre connexion.</translation>
    </message>
    <message>
        <source>{address} cannot be reached. Check the address, and that a table or server is open there.</source>
        <translation>{address} est injoignable. Vérifiez l’adresse, et qu’une table ou un serveur y est ouvert.</translation>
    </message>
    <message>
        <source>{address} does not answer. It may be switched off, or behind a firewall.</source>
        <translation>{address} ne répond pas. L’ordinateur est peut-être éteint, ou derrière un pare-feu.</translation>
    </message>
    <message>
        <source>Your system’s proxy does not let Hearts through to {address}.</source>
        <translation>Le proxy de votre système ne laisse pas Hearts accéder à {address}.</translation>
    </message>
    <message>
        <source>{address} does not offer an encrypted connection.</source>
        <translation>{address} ne propose pas de connexion chiffrée.</translation>
    </message>
    <message>
        <source>The certificate of {address} is not trusted, so nothing was sent. It may have expired, or be for another name. Tell whoever runs the server.</source>
        <translation>Le certificat du serveur {address} n’est pas fiable&#xa0;: rien n’a été envoyé. Il a peut-être expiré, ou porte un autre nom. Prévenez la personne qui gère le serveur.</translation>
    </message>
    <message>
        <source>Something answers at {address}, but it is not a Hearts server.</source>
        <translation>Quelque chose répond à l’adresse {address}, mais ce n’est pas un serveur Hearts.</translation>
    </message>
    <message>
        <source>{address} sent something that breaks the rules, so the connection was closed.</source>
        <translation>{address} a envoyé des données contraires aux règles&#xa0;: la connexion a été fermée.</translation>
    </message>
    <message>
        <source>The connection to {address} was lost.</source>
        <translation>La connexion à {address} a été perdue.</translation>
    </message>
    <message>
        <source>Your table has closed, or your seat has been given away.</source>
        <translation>Votre table a fermé, ou votre place a été cédée.</translation>
    </message>
    <message>
        <source>The server is stopping. Games are saved until it is back.</source>
        <translation>Le serveur s’arrête. Les parties sont conservées jusqu’à son retour.</translation>
    </message>
    <message>
        <source>The host has stopped the game. It is saved, and they can resume it.</source>
        <translation>L’hôte a arrêté la partie. Elle est enregistrée, et il peut la reprendre.</translation>
    </message>
    <message>
        <source>The server has met a fault of its own.</source>
        <translation>Le serveur a rencontré une erreur interne.</translation>
    </message>
    <message>
        <source>The server is full. Try again later.</source>
        <translation>Le serveur est plein. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>Too many players are connected from your network. The limit is {limit}.</source>
        <translation>Trop de joueurs sont connectés depuis votre réseau. La limite est de {limit}.</translation>
    </message>
    <message>
        <source>Too many connections have come from your network in a short time.</source>
        <translation>Trop de connexions sont venues de votre réseau en peu de temps.</translation>
    </message>
    <message>
        <source>The server was sent too much too fast.</source>
        <translation>Le serveur a reçu trop de données, trop vite.</translation>
    </message>
    <message>
        <source>The connection is too slow, and the server gave up waiting.</source>
        <translation>La connexion est trop lente, et le serveur a cessé d’attendre.</translation>
    </message>
    <message>
        <source>The server did not understand this app. Updating Hearts may help.</source>
        <translation>Le serveur n’a pas compris cette application. Essayez de mettre Hearts à jour.</translation>
    </message>
    <message>
        <source>You have connected from another window, which now has your seat.</source>
        <translation>Une autre de vos fenêtres s’est connectée, et occupe maintenant votre place.</translation>
    </message>
    <message>
        <source>The server closed the connection after a long wait. Please start again.</source>
        <translation>Le serveur a fermé la connexion après une longue attente. Veuillez recommencer.</translation>
    </message>
    <message>
        <source>There is no such table. Check the code or address; the table may also have closed.</source>
        <translation>Cette table n’existe pas. Vérifiez le code ou l’adresse&#xa0;; elle a aussi pu fermer.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %n second(s).</source>
        <translation>
            <numerusform>Trop de codes erronés. Réessayez dans %n seconde.</numerusform>
            <numerusform>Trop de codes erronés. Réessayez dans %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the table’s password.</source>
        <translation>Ce n’est pas le mot de passe de la table.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong passwords. Try again in %n second(s).</source>
        <translation>
            <numerusform>Trop de mots de passe erronés. Réessayez dans %n seconde.</numerusform>
            <numerusform>Trop de mots de passe erronés. Réessayez dans %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>All four seats are taken.</source>
        <translation>Les quatre places sont prises.</translation>
    </message>
    <message>
        <source>The game at this table has already begun.</source>
        <translation>La partie a déjà commencé à cette table.</translation>
    </message>
    <message>
        <source>The server has no room for another table. Try again later.</source>
        <translation>Le serveur ne peut pas accueillir d’autre table. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>Too many seats are held from your network. The limit is {limit}.</source>
        <translation>Trop de places sont occupées depuis votre réseau. La limite est de {limit}.</translation>
    </message>
    <message>
        <source>Too many seats have been asked for from your network. Try again in a moment.</source>
        <translation>Trop de places ont été demandées depuis votre réseau. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Too many players are waiting for a match. Try again later.</source>
        <translation>Trop de joueurs attendent une partie. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>That is a player’s own table, not a server. Use Game &gt; Join to sit down there.</source>
        <translation>C’est la table d’un joueur, pas un serveur. Utilisez Partie &gt; Rejoindre pour vous y asseoir.</translation>
    </message>
    <message>
        <source>You already have a seat on this server.</source>
        <translation>Vous avez déjà une place sur ce serveur.</translation>
    </message>
    <message>
        <source>You are not at a table.</source>
        <translation>Vous n’êtes à aucune table.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Seul l’hôte peut faire cela.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>C’est impossible pour le moment.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>That move has already been made.</source>
        <translation>Ce coup a déjà été joué.</translation>
    </message>
    <message>
        <source>This table has set phrases only.</source>
        <translation>Cette table n’admet que les phrases toutes faites.</translation>
    </message>
    <message numerus="yes">
        <source>That was not sent: you can chat again in %n second(s).</source>
        <translation>
            <numerusform>Message non envoyé&#xa0;: vous pourrez écrire dans %n seconde.</numerusform>
            <numerusform>Message non envoyé&#xa0;: vous pourrez écrire dans %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>That port is in use by another program, or another Hearts window. Choose another port.</source>
        <translation>Ce port est utilisé par un autre programme, ou une autre fenêtre de Hearts. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The system does not let Hearts use that port. Choose another port.</source>
        <translation>Le système ne permet pas à Hearts d’utiliser ce port. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>This computer cannot accept connections. Check its network settings.</source>
        <translation>Cet ordinateur ne peut pas accepter de connexions. Vérifiez ses paramètres réseau.</translation>
    </message>
    <message>
        <source>The certificate cannot be read.</source>
        <translation>Impossible de lire le certificat.</translation>
    </message>
    <message>
        <source>Another Hearts window is already hosting a table.</source>
        <translation>Une autre fenêtre de Hearts héberge déjà une table.</translation>
    </message>
    <message>
        <source>The saved game is damaged, and cannot be resumed. You can open a new table.</source>
        <translation>La partie enregistrée est endommagée et ne peut pas être reprise. Vous pouvez ouvrir une nouvelle table.</translation>
    </message>
    <message>
        <source>The hosted game was saved by a newer version of Hearts. Update Hearts to host again.</source>
        <translation>La partie hébergée a été enregistrée par une version plus récente de Hearts. Mettez Hearts à jour pour héberger de nouveau.</translation>
    </message>
    <message>
        <source>The game cannot be saved. Check that the disk has room and can be written to.</source>
        <translation>Impossible d’enregistrer la partie. Vérifiez que le disque a de la place et qu’il est accessible en écriture.</translation>
    </message>
    <message>
        <source>There is no longer a game to resume.</source>
        <translation>Il n’y a plus de partie à reprendre.</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Vous avez quitté la table.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>L’hôte vous a fait quitter la table.</translation>
    </message>
    <message>
        <source>You were away for too long, and have lost your seat.</source>
        <translation>Votre absence a trop duré, et vous avez perdu votre place.</translation>
    </message>
    <message>
        <source>The other side has a newer version of Hearts. Update yours to play there.</source>
        <translation>L’autre ordinateur a une version plus récente de Hearts. Mettez la vôtre à jour pour y jouer.</translation>
    </message>
    <message>
        <source>The other side has an older version of Hearts, and needs to update it.</source>
        <translation>L’autre ordinateur a une version plus ancienne de Hearts, et doit la mettre à jour.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Place libre</translation>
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
        <translation>vous</translation>
    </message>
    <message>
        <source>host</source>
        <translation>hôte</translation>
    </message>
    <message>
        <source>leads</source>
        <translation>entame</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>votre partenaire</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>reconnecting</source>
        <translation>reconnexion</translation>
    </message>
    <message>
        <source>away</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>wants a rematch</source>
        <translation>veut une revanche</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>masqué</translation>
    </message>
    <message>
        <source>That is not a link to a table. Part of it may be missing.</source>
        <translation>Ce n’est pas un lien vers une table. Il en manque peut-être une partie.</translation>
    </message>
    <message>
        <source>This link leads to {server}, where you have not played before. If you join, that server learns your name and your internet address.</source>
        <translation>Ce lien mène à {server}, où vous n’avez jamais joué. Si vous le suivez, ce serveur connaîtra votre nom et votre adresse Internet.</translation>
    </message>
    <message>
        <source>Type the server’s address, such as hearts.example.org.</source>
        <translation>Saisissez l’adresse du serveur, comme hearts.example.org.</translation>
    </message>
    <message>
        <source>Type the table’s code.</source>
        <translation>Saisissez le code de la table.</translation>
    </message>
    <message>
        <source>&amp;Find a Match</source>
        <translation>Trouver une part&amp;ie</translation>
    </message>
    <message>
        <source>Open Ta&amp;ble</source>
        <comment>online</comment>
        <translation>Ouvrir la ta&amp;ble</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <comment>online</comment>
        <translation>Rejoi&amp;ndre</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>It is not a file.</source>
        <translation>Ce n’est pas un fichier.</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <comment>on the score sheet</comment>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Next Round</source>
        <translation>&amp;Manche suivante</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Some of your play could not be saved in {path}, and will be lost if you quit now.

To keep it, cancel. Then free some space there, or use Game &gt; Save As.</source>
        <translation>Certains de vos coups n’ont pas pu être enregistrés dans {path} et seront perdus si vous quittez maintenant.

Pour les conserver, annulez. Libérez ensuite de la place à cet endroit, ou utilisez Partie &gt; Enregistrer sous.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>En face</translation>
    </message>
    <message>
        <source>No pass</source>
        <comment>in the pass cycle</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Pass in round {number}</source>
        <translation>Échange à la manche {number}</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantanée</translation>
    </message>
    <message>
        <source>By suit, low to high</source>
        <translation>Par couleur, croissant</translation>
    </message>
    <message>
        <source>By suit, high to low</source>
        <translation>Par couleur, décroissant</translation>
    </message>
    <message>
        <source>By rank</source>
        <translation>Par valeur</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>{name} (bot)</source>
        <translation>{name} (robot)</translation>
    </message>
    <message>
        <source>The game is on hold.</source>
        <translation>La partie est interrompue.</translation>
    </message>
    <message numerus="yes">
        <source>{name} passed you %n card(s).</source>
        <translation>
            <numerusform>{name} vous a donné %n carte.</numerusform>
            <numerusform>{name} vous a donné %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The others are still choosing their cards.</source>
        <translation>Les autres choisissent encore leurs cartes.</translation>
    </message>
    <message>
        <source>Pass left to {name}</source>
        <translation>Donner à gauche, à {name}</translation>
    </message>
    <message>
        <source>Pass right to {name}</source>
        <translation>Donner à droite, à {name}</translation>
    </message>
    <message>
        <source>Pass across to {name}</source>
        <translation>Donner en face, à {name}</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) to pass to {name}.</source>
        <translation>
            <numerusform>Choisissez %n carte à donner à {name}.</numerusform>
            <numerusform>Choisissez %n cartes à donner à {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the {card} again to play it.</source>
        <translation>Choisissez de nouveau votre {card} pour confirmer.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>À vous de jouer.</translation>
    </message>
    <message>
        <source>No cards are passed this round. Your lead.</source>
        <translation>Pas d’échange à cette manche. À vous d’entamer.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>À vous d’entamer.</translation>
    </message>
    <message>
        <source>Add {points} to the others</source>
        <translation>Ajouter {points} aux autres</translation>
    </message>
    <message>
        <source>Take {points} off my score</source>
        <translation>Me retirer {points}</translation>
    </message>
    <message>
        <source>You shot the moon! How shall it count?</source>
        <translation>Chelem réussi&#xa0;! Comment le compter&#xa0;?</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Appuyez sur Entrée pour continuer.</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>Quitter la table&#xa0;?</translation>
    </message>
    <message>
        <source>Stop the game for everybody? It is saved, and you can resume it under Game &gt; Host.</source>
        <translation>Arrêter la partie pour tout le monde&#xa0;? Elle est enregistrée, et vous pourrez la reprendre par Partie &gt; Héberger.</translation>
    </message>
    <message>
        <source>Leave the table? A bot will take your seat.</source>
        <translation>Quitter la table&#xa0;? Un robot prendra votre place.</translation>
    </message>
    <message>
        <source>The connection to {address} would leave your local network unencrypted. Others on the way could read your cards, chat and password, or take your seat.</source>
        <translation>La connexion à {address} sortirait de votre réseau local sans chiffrement. Des tiers pourraient lire vos cartes, vos messages et votre mot de passe, ou prendre votre place.</translation>
    </message>
    <message>
        <source>Connect &amp;Anyway</source>
        <translation>&amp;Se connecter quand même</translation>
    </message>
    <message>
        <source>No penalty card may be played on the first trick.</source>
        <translation>Aucune carte de pénalité au premier pli.</translation>
    </message>
    <message>
        <source>Hearts are not broken yet: lead another suit.</source>
        <translation>Les cœurs ne sont pas ouverts&#xa0;: entamez d’une autre couleur.</translation>
    </message>
    <message>
        <source>That is one too many: put a card back first.</source>
        <translation>C’est une de trop&#xa0;: reposez d’abord une carte.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Ce n’est pas encore votre tour.</translation>
    </message>
    <message>
        <source>That move is not allowed now.</source>
        <translation>Ce coup n’est pas permis maintenant.</translation>
    </message>
    <message>
        <source>You must follow suit: play a club.</source>
        <translation>Vous devez fournir&#xa0;: jouez trèfle.</translation>
    </message>
    <message>
        <source>You must follow suit: play a diamond.</source>
        <translation>Vous devez fournir&#xa0;: jouez carreau.</translation>
    </message>
    <message>
        <source>You must follow suit: play a spade.</source>
        <translation>Vous devez fournir&#xa0;: jouez pique.</translation>
    </message>
    <message>
        <source>You must follow suit: play a heart.</source>
        <translation>Vous devez fournir&#xa0;: jouez cœur.</translation>
    </message>
    <message>
        <source>Bot for {name}</source>
        <translation>Robot pour {name}</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Table</translation>
    </message>
    <message>
        <source>&amp;Decision</source>
        <translation>&amp;Décision</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <translation>&amp;Manche</translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: {points} point(s)</source>
        <translation>
            <numerusform>Manche {number}&#xa0;: {points} point</numerusform>
            <numerusform>Manche {number}&#xa0;: {points} points</numerusform>
        </translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Pli {number}</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Chelem</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>La manche est terminée.</translation>
    </message>
    <message>
        <source>{name}: {cards}.</source>
        <translation>{name}&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>This decision has not been analysed yet.</source>
        <translation>Cette décision n’a pas encore été analysée.</translation>
    </message>
    <message>
        <source>Go to one of your decisions to see what each choice was worth.</source>
        <translation>Allez à l’une de vos décisions pour voir ce que valait chaque choix.</translation>
    </message>
    <message>
        <source>{stage}: {points} points expected</source>
        <translation>{stage}&#xa0;: score attendu de {points}</translation>
    </message>
    <message>
        <source>Your expected score for the round, given only what you knew. Lower is better. A moon counts by how far it moves the standings.</source>
        <translation>Votre score attendu pour la manche, d’après ce que vous saviez seulement. Le plus bas est le meilleur. Un chelem compte selon son effet sur le classement.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Your chance of winning the game.</source>
        <translation>Vos chances de gagner la partie.</translation>
    </message>
    <message>
        <source>{move} (you)</source>
        <translation>{move} (vous)</translation>
    </message>
    <message>
        <source>You had to play the {move}.</source>
        <translation>Vous deviez jouer votre {move}.</translation>
    </message>
    <message>
        <source>You played the {move}.</source>
        <translation>Vous avez joué votre {move}.</translation>
    </message>
    <message>
        <source>You passed the {move}.</source>
        <translation>Vous avez donné&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>You chose “{move}”.</source>
        <translation>Vous avez choisi «&#xa0;{move}&#xa0;».</translation>
    </message>
    <message>
        <source>Master would do the same.</source>
        <translation>Le Maître ferait de même.</translation>
    </message>
    <message>
        <source>Show the rules of this game</source>
        <translation>Afficher les règles de cette partie</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>♥ Hearts broken</source>
        <translation>♥ Cœurs ouverts</translation>
    </message>
    <message>
        <source>♡ Hearts unbroken</source>
        <translation>♡ Cœurs fermés</translation>
    </message>
    <message>
        <source>♠ Queen played</source>
        <translation>♠ Dame tombée</translation>
    </message>
    <message>
        <source>♤ Queen still out</source>
        <translation>♤ Dame en jeu</translation>
    </message>
    <message>
        <source>West leads, you always pass, and a total over 100 ends the game.</source>
        <translation>Ouest entame, on échange toujours, et un total de plus de 100 finit la partie.</translation>
    </message>
    <message>
        <source>As in Windows XP and 7: the 2 of clubs leads, no pass every fourth round.</source>
        <translation>Comme sous Windows XP et 7&#xa0;: le 2 de trèfle entame, pas d’échange une manche sur quatre.</translation>
    </message>
    <message>
        <source>Classic, and the jack of diamonds takes 10 off your score.</source>
        <translation>Classique, et le valet de carreau retire 10 à votre score.</translation>
    </message>
    <message>
        <source>Classic, but each heart counts its rank and the queen of spades 25, to 500.</source>
        <translation>Classique, mais chaque cœur compte sa valeur et la dame de pique 25, en 500 points.</translation>
    </message>
    <message>
        <source>Classic, but you always pass right; the king of spades counts 10, the ace 7.</source>
        <translation>Classique, mais on donne toujours à droite&#xa0;; le roi de pique compte 10, l’as 7.</translation>
    </message>
    <message>
        <source>Classic, and the 7 of clubs counts 7, while the 10 of diamonds takes 10 off.</source>
        <translation>Classique, et le 7 de trèfle compte 7, tandis que le 10 de carreau retire 10.</translation>
    </message>
    <message>
        <source>Classic, with North and South playing against East and West.</source>
        <translation>Classique, Nord et Sud jouant contre Est et Ouest.</translation>
    </message>
    <message>
        <source>No cards are passed.</source>
        <translation>Aucune carte n’est échangée.</translation>
    </message>
    <message numerus="yes">
        <source>Before play, everyone passes %n card(s), chosen before seeing what they get.</source>
        <translation>
            <numerusform>Avant de jouer, chacun donne %n carte, choisie avant de voir ce qu’il reçoit.</numerusform>
            <numerusform>Avant de jouer, chacun donne %n cartes, choisies avant de voir ce qu’il reçoit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round by round the pass follows this cycle, and then starts again: {cycle}.</source>
        <translation>De manche en manche, l’échange suit ce cycle, puis recommence&#xa0;: {cycle}.</translation>
    </message>
    <message>
        <source>The pass is always to the left.</source>
        <translation>On donne toujours à gauche.</translation>
    </message>
    <message>
        <source>The pass is always to the right.</source>
        <translation>On donne toujours à droite.</translation>
    </message>
    <message>
        <source>The pass is always across.</source>
        <translation>On donne toujours en face.</translation>
    </message>
    <message>
        <source>left</source>
        <translation>à gauche</translation>
    </message>
    <message>
        <source>right</source>
        <translation>à droite</translation>
    </message>
    <message>
        <source>across</source>
        <translation>en face</translation>
    </message>
    <message>
        <source>no pass</source>
        <translation>sans échange</translation>
    </message>
    <message>
        <source>West leads the first trick of every round.</source>
        <translation>Ouest entame le premier pli de chaque manche.</translation>
    </message>
    <message>
        <source>Whoever holds the 2 of clubs leads it to the first trick.</source>
        <translation>Le joueur qui a le 2 de trèfle l’entame au premier pli.</translation>
    </message>
    <message>
        <source>West leads first in round 1, and the first lead moves clockwise each round.</source>
        <translation>Ouest entame à la manche 1, puis la première entame tourne à chaque manche dans le sens horaire.</translation>
    </message>
    <message>
        <source>Play goes clockwise. Follow the suit led if you can; if you cannot, play a card of another suit. The highest card of the suit led takes the trick, and its player leads the next.</source>
        <translation>On joue dans le sens horaire. Fournissez la couleur demandée si vous le pouvez&#xa0;; sinon, jouez une autre couleur. La plus forte carte de la couleur demandée remporte le pli, et celui qui l’a jouée entame le suivant.</translation>
    </message>
    <message>
        <source>Penalty cards may fall on the first trick too.</source>
        <translation>Les cartes de pénalité peuvent tomber dès le premier pli.</translation>
    </message>
    <message>
        <source>You may not play a penalty card on the first trick, unless you have no choice.</source>
        <translation>Vous ne pouvez pas jouer de carte de pénalité au premier pli, sauf si vous n’avez pas le choix.</translation>
    </message>
    <message>
        <source>Hearts need not be broken before one is led.</source>
        <translation>On peut entamer cœur sans que les cœurs soient ouverts.</translation>
    </message>
    <message>
        <source>You may not lead a heart until a heart or the queen of spades has been played in that round (“hearts are broken”), unless you have no choice.</source>
        <translation>Vous ne pouvez pas entamer cœur avant qu’un cœur ou la dame de pique soit tombé dans la manche («&#xa0;les cœurs sont ouverts&#xa0;»), sauf si vous n’avez pas le choix.</translation>
    </message>
    <message>
        <source>You may not lead a heart until one has been played in that round (“hearts are broken”), unless you have no choice.</source>
        <translation>Vous ne pouvez pas entamer cœur avant qu’un cœur soit tombé dans la manche («&#xa0;les cœurs sont ouverts&#xa0;»), sauf si vous n’avez pas le choix.</translation>
    </message>
    <message>
        <source>each club</source>
        <translation>chaque trèfle</translation>
    </message>
    <message>
        <source>each diamond</source>
        <translation>chaque carreau</translation>
    </message>
    <message>
        <source>each spade</source>
        <translation>chaque pique</translation>
    </message>
    <message>
        <source>each heart</source>
        <translation>chaque cœur</translation>
    </message>
    <message>
        <source>the {cards}</source>
        <translation>{cards}</translation>
    </message>
    <message>
        <source>A player who takes every penalty card “shoots the moon”, and scores nothing for them.</source>
        <translation>Le joueur qui ramasse toutes les cartes de pénalité réussit un «&#xa0;chelem&#xa0;», et ne marque rien pour elles.</translation>
    </message>
    <message>
        <source>Taking all 13 tricks doubles that to {value}.</source>
        <translation>Remporter les 13 plis double ce nombre, soit {value}.</translation>
    </message>
    <message>
        <source>A card below 0 is not needed for a moon, and counts for whoever took it.</source>
        <translation>Une carte de valeur négative n’est pas nécessaire au chelem, et compte pour celui qui l’a prise.</translation>
    </message>
    <message>
        <source>A player who takes no trick in a round without a moon scores {bonus}.</source>
        <translation>Le joueur qui ne fait aucun pli dans une manche sans chelem marque {bonus}.</translation>
    </message>
    <message>
        <source>Players who sit opposite are partners, and both show the sum of their scores. A moon must still be shot by one player alone.</source>
        <translation>Les joueurs qui se font face sont partenaires, et affichent tous deux la somme de leurs scores. Le chelem doit toujours être réussi par un seul joueur.</translation>
    </message>
    <message>
        <source>The shooter’s score drops by {value}.</source>
        <translation>Le score de son auteur baisse de {value}.</translation>
    </message>
    <message>
        <source>Each of the others scores {value}.</source>
        <translation>Chacun des autres marque {value}.</translation>
    </message>
    <message>
        <source>The other side scores {value}.</source>
        <translation>Le camp adverse marque {value}.</translation>
    </message>
    <message>
        <source>The shooter chooses: to add {value} to each of the others, or to subtract it.</source>
        <translation>Son auteur choisit&#xa0;: ajouter {value} à chacun des autres, ou se les retirer.</translation>
    </message>
    <message>
        <source>The shooter chooses: to add {value} to the other side, or to subtract it.</source>
        <translation>Son auteur choisit&#xa0;: ajouter {value} au camp adverse, ou se les retirer.</translation>
    </message>
    <message>
        <source>The game ends after a round in which a total exceeds {target}.</source>
        <translation>La partie s’achève après une manche où un total dépasse {target}.</translation>
    </message>
    <message>
        <source>The game ends after a round in which a total is {target} or more.</source>
        <translation>La partie s’achève après une manche où un total atteint {target} ou plus.</translation>
    </message>
    <message>
        <source>The lowest total wins, and a tie for lowest is a shared win.</source>
        <translation>Le total le plus bas gagne&#xa0;; en cas d’égalité, la victoire est partagée.</translation>
    </message>
    <message>
        <source>The lowest total wins, but after a tie for lowest everyone plays on.</source>
        <translation>Le total le plus bas gagne, mais en cas d’égalité tout le monde continue.</translation>
    </message>
    <message>
        <source>Before that is checked, a total of exactly {target} is halved, rounding down.</source>
        <translation>Auparavant, un total d’exactement {target} est divisé par deux, arrondi vers le bas.</translation>
    </message>
    <message>
        <source>No game goes beyond round {last}.</source>
        <translation>Aucune partie ne va au-delà de la manche {last}.</translation>
    </message>
    <message>
        <source>These rules have no penalty card. Give at least one card a value above 0.</source>
        <translation>Ces règles n’ont aucune carte de pénalité. Donnez à au moins une carte une valeur supérieure à 0.</translation>
    </message>
    <message>
        <source>West, in every round</source>
        <translation>Ouest, à chaque manche</translation>
    </message>
    <message>
        <source>The two of clubs</source>
        <translation>Le 2 de trèfle</translation>
    </message>
    <message>
        <source>Each player in turn</source>
        <translation>Chacun à son tour</translation>
    </message>
    <message>
        <source>Adds to the others</source>
        <translation>S’ajoute aux autres</translation>
    </message>
    <message>
        <source>Subtracts from the shooter</source>
        <translation>Se retire à son auteur</translation>
    </message>
    <message>
        <source>The shooter chooses</source>
        <translation>Son auteur choisit</translation>
    </message>
    <message>
        <source>When a total exceeds the target</source>
        <translation>Si un total dépasse la limite</translation>
    </message>
    <message>
        <source>When a total reaches the target</source>
        <translation>Si un total atteint la limite</translation>
    </message>
    <message>
        <source>The win is shared</source>
        <translation>La victoire est partagée</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>La partie continue</translation>
    </message>
    <message>
        <source>End of Round {number}</source>
        <translation>Fin de la manche {number}</translation>
    </message>
    <message>
        <source>Score Sheet</source>
        <translation>Feuille de marque</translation>
    </message>
    <message>
        <source>The game is over. You came first, with {total}.</source>
        <translation>La partie est finie. Vous prenez la première place, avec {total}.</translation>
    </message>
    <message>
        <source>The game is over. You came second, with {total}.</source>
        <translation>La partie est finie. Vous prenez la deuxième place, avec {total}.</translation>
    </message>
    <message>
        <source>The game is over. You came third, with {total}.</source>
        <translation>La partie est finie. Vous prenez la troisième place, avec {total}.</translation>
    </message>
    <message>
        <source>The game is over. You came fourth, with {total}.</source>
        <translation>La partie est finie. Vous prenez la quatrième place, avec {total}.</translation>
    </message>
    <message>
        <source>The game ends when a total passes {target}.</source>
        <translation>La partie finit quand un total dépasse {target}.</translation>
    </message>
    <message>
        <source>The game ends when a total reaches {target}.</source>
        <translation>La partie finit quand un total atteint {target}.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Report</translation>
    </message>
    <message>
        <source>{score} (total halved)</source>
        <translation>{score} (total ÷ 2)</translation>
    </message>
    <message>
        <source>{score} (moon)</source>
        <translation>{score} (chelem)</translation>
    </message>
    <message>
        <source>Start with &amp;Bots</source>
        <translation>&amp;Commencer avec des robots</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) waiting, you included.</source>
        <translation>
            <numerusform>%n joueur en attente, vous y compris.</numerusform>
            <numerusform>%n joueurs en attente, vous y compris.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search now covers all levels and rules.</source>
        <translation>La recherche couvre maintenant tous les niveaux et toutes les règles.</translation>
    </message>
    <message>
        <source>The search now covers other levels too.</source>
        <translation>La recherche couvre maintenant d’autres niveaux.</translation>
    </message>
    <message>
        <source>The search covers your level and rules.</source>
        <translation>La recherche couvre votre niveau et vos règles.</translation>
    </message>
    <message>
        <source>You can go on waiting, or start now with bots in the free seats.</source>
        <translation>Vous pouvez attendre encore, ou commencer avec des robots aux places libres.</translation>
    </message>
    <message>
        <source>{name}: {points} this round, {total} in total. Taken: {cards}.</source>
        <translation>{name}&#xa0;: {points} dans cette manche, {total} au total. Cartes prises&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>This is neither a [section] nor key=value.</source>
        <translation>Ce n’est ni une [section] ni clé=valeur.</translation>
    </message>
    <message>
        <source>Line {number} sets this again.</source>
        <translation>La ligne {number} le définit à nouveau.</translation>
    </message>
    <message>
        <source>This probably means {key} under [{section}].</source>
        <translation>Il s’agit sans doute de {key} sous [{section}].</translation>
    </message>
    <message>
        <source>The value must be a whole number from {low} to {high}.</source>
        <translation>La valeur doit être un nombre entier de {low} à {high}.</translation>
    </message>
    <message>
        <source>The value must be one of: {values}.</source>
        <translation>La valeur doit être l’une de celles-ci&#xa0;: {values}.</translation>
    </message>
    <message>
        <source>This setting cannot have that value.</source>
        <translation>Ce paramètre n’accepte pas cette valeur.</translation>
    </message>
    <message>
        <source>Restores every page. Nothing is stored until you choose OK.</source>
        <translation>Réinitialise toutes les pages. Rien n’est enregistré avant de choisir OK.</translation>
    </message>
    <message>
        <source>The new rules apply from the next game.</source>
        <translation>Les nouvelles règles s’appliquent à la prochaine partie.</translation>
    </message>
    <message>
        <source>The new opponents play from the next game.</source>
        <translation>Les nouveaux adversaires joueront à la prochaine partie.</translation>
    </message>
    <message>
        <source>Do you want to start that game now?</source>
        <translation>Voulez-vous la commencer maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Start New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Finish This Game</source>
        <translation>&amp;Finir cette partie</translation>
    </message>
    <message>
        <source>Some lines of the settings file could not be used. All others apply.</source>
        <translation>Certaines lignes du fichier des paramètres sont inutilisables. Toutes les autres s’appliquent.</translation>
    </message>
    <message>
        <source>Line {number}: {line}</source>
        <translation>Ligne {number}&#xa0;: {line}</translation>
    </message>
    <message>
        <source>Those lines have been taken out. The original file is kept as {path}.</source>
        <translation>Ces lignes ont été retirées. Le fichier d’origine est conservé sous {path}.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variés</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Humains</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulation</translation>
    </message>
    <message>
        <source>Cards still out</source>
        <translation>Cartes restantes</translation>
    </message>
    <message>
        <source>Replayed deal</source>
        <translation>Donne rejouée</translation>
    </message>
    <message>
        <source>Finish a game, and your wins, streaks and progress will appear here. Every game is kept, so that you can review it later.</source>
        <translation>Terminez une partie, et vos victoires, séries et progrès s’afficheront ici. Chaque partie est conservée, pour que vous puissiez la revoir.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aucune partie pour l’instant</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Impossible de lire l’historique</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Delete all statistics and every game in the history, the unfinished ones too? This cannot be undone.</source>
        <translation>Supprimer toutes les statistiques et toutes les parties de l’historique, même inachevées&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>&amp;Delete All</source>
        <translation>To&amp;ut supprimer</translation>
    </message>
    <message>
        <source>The disk with {path} is full.</source>
        <translation>Le disque contenant {path} est plein.</translation>
    </message>
    <message>
        <source>{path} or its folder is read-only, or not open to you.</source>
        <translation>{path} ou son dossier est en lecture seule, ou ne vous est pas accessible.</translation>
    </message>
    <message>
        <source>Another program is using {path}.</source>
        <translation>Un autre programme utilise {path}.</translation>
    </message>
    <message>
        <source>{path} comes from a newer version of Hearts, and is left untouched.</source>
        <translation>{path} provient d’une version plus récente de Hearts, et reste intact.</translation>
    </message>
    <message>
        <source>That game is missing from the history, or damaged.</source>
        <translation>Cette partie est absente de l’historique, ou endommagée.</translation>
    </message>
    <message>
        <source>{path} cannot be used: {cause}</source>
        <translation>Impossible d’utiliser {path}&#xa0;: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>The history was damaged. %n game(s) were recovered.</source>
        <translation>
            <numerusform>L’historique était endommagé. %n partie a été récupérée.</numerusform>
            <numerusform>L’historique était endommagé. %n parties ont été récupérées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be read.</source>
        <translation>
            <numerusform>%n partie n’a pas pu être lue.</numerusform>
            <numerusform>%n parties n’ont pas pu être lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file has been kept as {path}.</source>
        <translation>Le fichier endommagé a été conservé sous {path}.</translation>
    </message>
    <message>
        <source>You can play on. Hearts keeps trying to save, and asks before you quit if a game would be lost.</source>
        <translation>Vous pouvez continuer à jouer. Hearts réessaie d’enregistrer et vous prévient avant de quitter si une partie risque d’être perdue.</translation>
    </message>
    <message>
        <source>The settings cannot be saved in {path}: it is read-only, or the disk is full. You can play on, but your games may not be saved either.</source>
        <translation>Impossible d’enregistrer les paramètres dans {path}&#xa0;: le fichier est en lecture seule, ou le disque est plein. Vous pouvez continuer à jouer, mais vos parties risquent de ne pas être enregistrées non plus.</translation>
    </message>
    <message>
        <source>The saved game was damaged. It has been kept as {path}.</source>
        <translation>La partie enregistrée était endommagée. Elle a été conservée sous {path}.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Quitter quand même</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The second seat, always</source>
        <translation>Toujours la deuxième place</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Table de jeu</translation>
    </message>
    <message>
        <source>The lowest score wins. High cards take tricks, so give those away.</source>
        <translation>Le plus petit score gagne. Les grosses cartes font des plis&#xa0;: donnez-les.</translation>
    </message>
    <message>
        <source>A low card is unlikely to take the trick.</source>
        <translation>Une petite carte prend rarement le pli.</translation>
    </message>
    <message>
        <source>Play a card of the suit that was led. The highest one takes the trick.</source>
        <translation>Jouez une carte de la couleur demandée. La plus forte remporte le pli.</translation>
    </message>
    <message>
        <source>You have none of the suit led, so you can throw away a dangerous card.</source>
        <translation>Vous n’avez pas la couleur demandée&#xa0;: vous pouvez défausser une carte dangereuse.</translation>
    </message>
    <message>
        <source>Each heart you take is 1 point, and the queen of spades is 13. Avoid them.</source>
        <translation>Chaque cœur ramassé vaut 1 point, et la dame de pique 13. Évitez-les.</translation>
    </message>
    <message>
        <source>The queen of spades is still out: a higher spade may catch her.</source>
        <translation>La dame de pique est encore en jeu&#xa0;: un pique plus fort risque de la prendre.</translation>
    </message>
    <message>
        <source>Whoever takes every heart and the queen shoots the moon, and escapes.</source>
        <translation>Qui ramasse tous les cœurs et la dame réussit le chelem, et ne marque rien.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>Black Lady</source>
        <translation>Black Lady</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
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
        <translation>Par équipes</translation>
    </message>
    <message>
        <source>Pass left</source>
        <translation>Donner à gauche</translation>
    </message>
    <message>
        <source>Pass right</source>
        <translation>Donner à droite</translation>
    </message>
    <message>
        <source>Pass across</source>
        <translation>Donner en face</translation>
    </message>
    <message>
        <source>No pass</source>
        <translation>Sans échange</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermédiaire</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Plays any legal card.</source>
        <translation>Joue n’importe quelle carte permise.</translation>
    </message>
    <message>
        <source>Knows the rules, counts nothing and forgives mistakes.</source>
        <translation>Connaît les règles, ne compte rien et pardonne les erreurs.</translation>
    </message>
    <message>
        <source>Counts cards, flushes the queen and stops a moon.</source>
        <translation>Compte les cartes, débusque la dame et contre les chelems.</translation>
    </message>
    <message>
        <source>Self-taught and sharp. Shoots the moon if you let it.</source>
        <translation>Autodidacte et affûté. Fait le chelem si on le laisse faire.</translation>
    </message>
    <message>
        <source>Thinks ahead, watches the totals and plays to win the game.</source>
        <translation>Anticipe, surveille les totaux et joue pour gagner la partie.</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>Reviewed round {number}, {date}: {value}</source>
        <translation>Manche revue {number}, {date}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Game {number}, {date}: {value}</source>
        <translation>Partie {number}, {date}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>No such game has been finished yet.</source>
        <translation>Aucune partie de ce type n’a encore été terminée.</translation>
    </message>
    <message>
        <source>{player}: {card}, winning</source>
        <translation>{player}&#xa0;: {card}, carte maîtresse</translation>
    </message>
    <message>
        <source>{player}: {card}</source>
        <translation>{player}&#xa0;: {card}</translation>
    </message>
    <message>
        <source>Expert and Master cannot play, so Intermediate takes their seats.</source>
        <translation>L’Expert et le Maître ne peuvent pas jouer&#xa0;: le niveau Intermédiaire les remplace.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong. The details are in {path}.</source>
        <translation>Une erreur inattendue s’est produite. Les détails sont dans {path}.</translation>
    </message>
    <message>
        <source>Your time: {seconds} s</source>
        <translation>Votre temps&#xa0;: {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Waiting: {seconds} s</source>
        <translation>Attente&#xa0;: {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Commencer</translation>
    </message>
    <message>
        <source>Close the table, and send your guests away?</source>
        <translation>Fermer la table et renvoyer vos invités&#xa0;?</translation>
    </message>
    <message>
        <source>C&amp;lose Table</source>
        <translation>&amp;Fermer la table</translation>
    </message>
    <message>
        <source>The host will start the game.</source>
        <translation>L’hôte lancera la partie.</translation>
    </message>
    <message>
        <source>Give them the code, or copy a link to send.</source>
        <translation>Donnez-leur le code, ou copiez un lien à envoyer.</translation>
    </message>
    <message>
        <source>{address} (VPN)</source>
        <translation>{address} (VPN)</translation>
    </message>
    <message>
        <source>This computer does not seem to be on a network.</source>
        <translation>Cet ordinateur ne semble relié à aucun réseau.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Hearts Help</source>
        <translation>Aide de Hearts</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Rubriques</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Texte de l’aide</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>Héberger une table</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Votre nom&#xa0;:</translation>
    </message>
    <message>
        <source>P&amp;ort:</source>
        <translation>&amp;Port&#xa0;:</translation>
    </message>
    <message>
        <source>Change it only if another program uses this port.</source>
        <translation>À changer seulement si un autre programme utilise ce port.</translation>
    </message>
    <message>
        <source>Unfinished game</source>
        <translation>Partie inachevée</translation>
    </message>
    <message>
        <source>Re&amp;sume</source>
        <translation>Repre&amp;ndre</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Nouvelle table</translation>
    </message>
    <message>
        <source>Your firewall may now ask whether Hearts may accept connections. Allow it on private networks, or your friends cannot reach you.</source>
        <translation>Votre pare-feu peut demander si Hearts a le droit d’accepter des connexions. Autorisez-le sur les réseaux privés, sinon vos amis ne pourront pas vous joindre.</translation>
    </message>
    <message>
        <source>Windows counts even a home network as public at first. If you trust yours, mark it as private in Windows’ settings, under “Network and internet”.</source>
        <translation>Au départ, Windows considère même un réseau domestique comme public. Si le vôtre est sûr, déclarez-le privé dans les paramètres de Windows, sous «&#xa0;Réseau et Internet&#xa0;».</translation>
    </message>
</context>
<context>
    <name>HostQuestion</name>
    <message>
        <source>Let Them &amp;In</source>
        <translation>&amp;Laisser entrer</translation>
    </message>
    <message>
        <source>Say &amp;No</source>
        <translation>&amp;Refuser</translation>
    </message>
</context>
<context>
    <name>InvitationDialog</name>
    <message>
        <source>Join a Table</source>
        <translation>Rejoindre une table</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>Mot d&amp;e passe&#xa0;:</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Friends</source>
        <translation>Inviter des amis</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a Table</source>
        <translation>Rejoindre une table</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Votre nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Tables on your network:</source>
        <translation>&amp;Tables sur votre réseau&#xa0;:</translation>
    </message>
    <message>
        <source>Tables on your network</source>
        <translation>Tables sur votre réseau</translation>
    </message>
    <message>
        <source>No table so far. If a friend is hosting, their firewall, a guest Wi-Fi or a VPN may hide it: type the address from their waiting room.</source>
        <translation>Aucune table pour l’instant. Si un ami en héberge une, son pare-feu, un Wi-Fi invité ou un VPN peut la masquer&#xa0;: saisissez l’adresse affichée dans sa salle d’attente.</translation>
    </message>
    <message>
        <source>Or an &amp;address:</source>
        <translation>O&amp;u une adresse&#xa0;:</translation>
    </message>
    <message>
        <source>Name, number or link</source>
        <translation>Nom, adresse IP ou lien</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Les commandes et leurs touches</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>Autre touche</translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation>&amp;Touche&#xa0;:</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>Retirer la touche</translation>
    </message>
    <message>
        <source>&amp;Second key:</source>
        <translation>A&amp;utre touche&#xa0;:</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>R&amp;etirer</translation>
    </message>
    <message>
        <source>Remove the second key</source>
        <translation>Retirer l’autre touche</translation>
    </message>
    <message>
        <source>Choose a command, go to a field and press its new key. A key without Ctrl or Alt, other than an F key, acts only on the table.</source>
        <translation>Choisissez une commande, allez dans un champ et appuyez sur la nouvelle touche. Sans Ctrl ni Alt, une touche n’agit qu’à la table, sauf les touches F.</translation>
    </message>
</context>
<context>
    <name>LastTrickPanel</name>
    <message>
        <source>Last Trick</source>
        <translation>Dernier pli</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
</context>
<context>
    <name>LearnWindow</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Start the &amp;Lesson</source>
        <translation>Commencer la &amp;leçon</translation>
    </message>
</context>
<context>
    <name>LinkAndQrCode</name>
    <message>
        <source>QR code of the link</source>
        <translation>Code QR du lien</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>Choose the address in the link</source>
        <translation>Choisir l’adresse du lien</translation>
    </message>
    <message>
        <source>&amp;Enlarge</source>
        <translation>Agrand&amp;ir</translation>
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
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>Read &amp;Out</source>
        <translation>É&amp;noncer</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>App&amp;rendre</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Replay Game</source>
        <translation>&amp;Rejouer la partie</translation>
    </message>
    <message>
        <source>Play &amp;Deal Number…</source>
        <translation>&amp;Donne numérotée…</translation>
    </message>
    <message>
        <source>Deal of the Da&amp;y</source>
        <translation>Donne du &amp;jour</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>&amp;Héberger…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>R&amp;ejoindre…</translation>
    </message>
    <message>
        <source>Play On&amp;line…</source>
        <translation>Jouer en &amp;ligne…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>S&amp;tatistiques…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Paramètres…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Conseil</translation>
    </message>
    <message>
        <source>&amp;Why Not This Card?</source>
        <translation>&amp;Pourquoi pas cette carte&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Tutor</source>
        <translation>&amp;Tuteur</translation>
    </message>
    <message>
        <source>&amp;Last Trick</source>
        <translation>&amp;Dernier pli</translation>
    </message>
    <message>
        <source>&amp;Finish the Round</source>
        <translation>Finir la &amp;manche</translation>
    </message>
    <message>
        <source>&amp;Score Sheet</source>
        <translation>&amp;Feuille de marque</translation>
    </message>
    <message>
        <source>Re&amp;view…</source>
        <translation>Re&amp;voir…</translation>
    </message>
    <message>
        <source>The &amp;Trick</source>
        <translation>Le &amp;pli</translation>
    </message>
    <message>
        <source>Read Out the Trick</source>
        <translation>Énoncer le pli</translation>
    </message>
    <message>
        <source>Your &amp;Hand</source>
        <translation>Votre &amp;main</translation>
    </message>
    <message>
        <source>Read Out Your Hand</source>
        <translation>Énoncer votre main</translation>
    </message>
    <message>
        <source>The &amp;Scores</source>
        <translation>Les &amp;scores</translation>
    </message>
    <message>
        <source>Read Out the Scores</source>
        <translation>Énoncer les scores</translation>
    </message>
    <message>
        <source>&amp;Appearance…</source>
        <translation>&amp;Apparence…</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>&amp;Toolbar</source>
        <translation>Barre d’&amp;outils</translation>
    </message>
    <message>
        <source>&amp;Cards Still Out</source>
        <translation>&amp;Cartes restantes</translation>
    </message>
    <message>
        <source>Game &amp;Log</source>
        <translation>&amp;Journal de la partie</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Lessons and Puzzles…</source>
        <translation>&amp;Leçons et problèmes…</translation>
    </message>
    <message>
        <source>&amp;Today’s Puzzle</source>
        <translation>Problème du &amp;jour</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Règles du jeu</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>&amp;About Hearts</source>
        <translation>À &amp;propos de Hearts</translation>
    </message>
</context>
<context>
    <name>OnlineDialog</name>
    <message>
        <source>Play Online</source>
        <translation>Jouer en ligne</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Votre nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Server:</source>
        <translation>&amp;Serveur&#xa0;:</translation>
    </message>
    <message>
        <source>Hearts has no public server. Enter one that you were told of, or run your own with hearts-server.</source>
        <translation>Hearts n’a pas de serveur public. Indiquez-en un que vous connaissez, ou lancez le vôtre avec hearts-server.</translation>
    </message>
    <message>
        <source>&amp;Quick Match</source>
        <translation>&amp;Partie rapide</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>Nivea&amp;u&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Règles&#xa0;:</translation>
    </message>
    <message>
        <source>Play with strangers, on the clock. If few are waiting, the search widens, and you can start with bots.</source>
        <translation>Jouez avec des inconnus, en temps limité. S’il y a peu de monde, la recherche s’élargit, et vous pouvez commencer avec des robots.</translation>
    </message>
    <message>
        <source>New Pri&amp;vate Table</source>
        <translation>Nouve&amp;lle table privée</translation>
    </message>
    <message>
        <source>Join by Co&amp;de</source>
        <translation>Re&amp;joindre par code</translation>
    </message>
    <message>
        <source>C&amp;ode:</source>
        <translation>Co&amp;de&#xa0;:</translation>
    </message>
    <message>
        <source>Code or link</source>
        <translation>Code ou lien</translation>
    </message>
    <message>
        <source>Whoever opened the table sees its code in their waiting room.</source>
        <translation>La personne qui a ouvert la table en voit le code dans sa salle d’attente.</translation>
    </message>
    <message>
        <source>&amp;Unfinished</source>
        <translation>In&amp;achevées</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties inachevées</translation>
    </message>
    <message>
        <source>After the last visit, a server usually keeps a game for 30 days, and a waiting room for one.</source>
        <translation>Après la dernière visite, un serveur garde en général une partie 30 jours, et une salle d’attente un jour.</translation>
    </message>
</context>
<context>
    <name>OutsideAddressDialog</name>
    <message>
        <source>Outside Address</source>
        <translation>Adresse externe</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>&amp;Vitesse&#xa0;:</translation>
    </message>
    <message>
        <source>Order of the &amp;hand:</source>
        <translation>&amp;Tri de la main&#xa0;:</translation>
    </message>
    <message>
        <source>Select a card first, then con&amp;firm it</source>
        <translation>&amp;Choisir une carte, puis la confirmer</translation>
    </message>
    <message>
        <source>&amp;Wait for a key after each trick</source>
        <translation>Att&amp;endre une touche après chaque pli</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Réduire les animations</translation>
    </message>
    <message>
        <source>Show &amp;tips for newcomers</source>
        <translation>Afficher des astuces pour &amp;débuter</translation>
    </message>
    <message>
        <source>Analyse my games in the &amp;background</source>
        <translation>Analyser mes parties en arrière-&amp;plan</translation>
    </message>
    <message>
        <source>&amp;Play sounds</source>
        <translation>Activer les &amp;sons</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>Vol&amp;ume&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>A new language applies at the next start. German, French and Spanish are model-translated.</source>
        <translation>La nouvelle langue s’applique au prochain démarrage. L’allemand, le français et l’espagnol sont traduits par un modèle de langage.</translation>
    </message>
</context>
<context>
    <name>PlayersAndChat</name>
    <message>
        <source>Mute</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move this player up one seat</source>
        <translation>Monter ce joueur d’une place</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Move this player down one seat</source>
        <translation>Descendre ce joueur d’une place</translation>
    </message>
    <message>
        <source>Hide or show what this player says</source>
        <translation>Masquer ou afficher les messages de ce joueur</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Let a bot play for this player until they are back</source>
        <translation>Faire jouer un robot pour ce joueur jusqu’à son retour</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Send this player away from the table</source>
        <translation>Renvoyer ce joueur de la table</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Write a message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Dire</translation>
    </message>
    <message>
        <source>Set phrases, which everybody reads in their own language</source>
        <translation>Phrases toutes faites, que chacun lit dans sa langue</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>&amp;Your name:</source>
        <translation>&amp;Votre nom&#xa0;:</translation>
    </message>
    <message>
        <source>Your face</source>
        <translation>Votre visage</translation>
    </message>
    <message>
        <source>On your &amp;left:</source>
        <translation>À &amp;gauche&#xa0;:</translation>
    </message>
    <message>
        <source>Name of the player on your left</source>
        <translation>Nom du joueur à votre gauche</translation>
    </message>
    <message>
        <source>Face of the player on your left</source>
        <translation>Visage du joueur à votre gauche</translation>
    </message>
    <message>
        <source>Level of the player on your left</source>
        <translation>Niveau du joueur à votre gauche</translation>
    </message>
    <message>
        <source>&amp;Across:</source>
        <translation>&amp;En face&#xa0;:</translation>
    </message>
    <message>
        <source>Name of the player across</source>
        <translation>Nom du joueur en face</translation>
    </message>
    <message>
        <source>Face of the player across</source>
        <translation>Visage du joueur en face</translation>
    </message>
    <message>
        <source>Level of the player across</source>
        <translation>Niveau du joueur en face</translation>
    </message>
    <message>
        <source>On your &amp;right:</source>
        <translation>À &amp;droite&#xa0;:</translation>
    </message>
    <message>
        <source>Name of the player on your right</source>
        <translation>Nom du joueur à votre droite</translation>
    </message>
    <message>
        <source>Face of the player on your right</source>
        <translation>Visage du joueur à votre droite</translation>
    </message>
    <message>
        <source>Level of the player on your right</source>
        <translation>Niveau du joueur à votre droite</translation>
    </message>
</context>
<context>
    <name>PuzzlesSection</name>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolus</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>Du premier coup</translation>
    </message>
    <message>
        <source>D&amp;ifficulty:</source>
        <translation>D&amp;ifficulté&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>&amp;S’entraîner</translation>
    </message>
</context>
<context>
    <name>ReportWindow</name>
    <message>
        <source>Game Report</source>
        <translation>Bilan de la partie</translation>
    </message>
    <message>
        <source>Rounds analysed</source>
        <translation>Manches analysées</translation>
    </message>
    <message>
        <source>Your &amp;chance of winning through the game</source>
        <translation>Vos &amp;chances de gagner au fil de la partie</translation>
    </message>
    <message>
        <source>Your chance of winning</source>
        <translation>Vos chances de gagner</translation>
    </message>
    <message>
        <source>The decisions that mattered</source>
        <translation>Les décisions qui ont compté</translation>
    </message>
    <message>
        <source>You made no clear mistake.</source>
        <translation>Vous n’avez fait aucune erreur nette.</translation>
    </message>
    <message>
        <source>Your best play</source>
        <translation>Votre meilleur coup</translation>
    </message>
    <message>
        <source>Luck and skill, in points</source>
        <translation>Chance et talent, en points</translation>
    </message>
    <message>
        <source>&amp;Review All Rounds…</source>
        <translation>&amp;Revoir toutes les manches…</translation>
    </message>
</context>
<context>
    <name>RetryBar</name>
    <message>
        <source>&amp;Try These Again</source>
        <translation>Rejouer ces &amp;erreurs</translation>
    </message>
</context>
<context>
    <name>ReviewWindow</name>
    <message>
        <source>Review</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>What each choice was worth</source>
        <translation>Ce que valait chaque choix</translation>
    </message>
    <message>
        <source>Show &amp;figures</source>
        <translation>Afficher les c&amp;hiffres</translation>
    </message>
    <message>
        <source>Points &amp;expected after each decision:</source>
        <translation>&amp;Points attendus après chaque décision&#xa0;:</translation>
    </message>
    <message>
        <source>Points expected after each decision</source>
        <translation>Points attendus après chaque décision</translation>
    </message>
    <message>
        <source>What st&amp;ood out:</source>
        <translation>Faits mar&amp;quants&#xa0;:</translation>
    </message>
    <message>
        <source>What stood out</source>
        <translation>Faits marquants</translation>
    </message>
    <message>
        <source>Previous decision</source>
        <translation>Décision précédente</translation>
    </message>
    <message>
        <source>Your previous decision (Page Up or Shift+Left)</source>
        <translation>Votre décision précédente (Page préc. ou Maj+Gauche)</translation>
    </message>
    <message>
        <source>« Decision</source>
        <translation>«&#xa0;Décision</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>One card back (Left)</source>
        <translation>Reculer d’une carte (Gauche)</translation>
    </message>
    <message>
        <source>Place in the round</source>
        <translation>Position dans la manche</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>One card on (Right)</source>
        <translation>Avancer d’une carte (Droite)</translation>
    </message>
    <message>
        <source>Next decision</source>
        <translation>Décision suivante</translation>
    </message>
    <message>
        <source>Your next decision (Page Down or Shift+Right)</source>
        <translation>Votre décision suivante (Page suiv. ou Maj+Droite)</translation>
    </message>
    <message>
        <source>Decision »</source>
        <translation>Décision&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Play On from Here</source>
        <translation>&amp;Jouer d’ici</translation>
    </message>
    <message>
        <source>Start a game of its own from this position</source>
        <translation>Commencer une partie distincte à partir de cette position</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>Règl&amp;es&#xa0;:</translation>
    </message>
    <message>
        <source>Cards to &amp;pass:</source>
        <translation>Cartes à &amp;donner&#xa0;:</translation>
    </message>
    <message>
        <source>Rounds in the pass c&amp;ycle:</source>
        <translation>Manches par c&amp;ycle&#xa0;:</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Autres règles</translation>
    </message>
    <message>
        <source>Keeps these rules in the list, under a name of your own.</source>
        <translation>Garde ces règles dans la liste, sous le nom de votre choix.</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>N&amp;ommer…</translation>
    </message>
    <message>
        <source>Takes these rules out of the list.</source>
        <translation>Retire ces règles de la liste.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Ou&amp;blier</translation>
    </message>
    <message>
        <source>Target sc&amp;ore:</source>
        <translation>&amp;Limite&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Jack of diamonds counts -10</source>
        <translation>&amp;Jouer le valet de carreau à -10</translation>
    </message>
    <message>
        <source>Passin&amp;g</source>
        <translation>Éch&amp;ange</translation>
    </message>
    <message>
        <source>&amp;Tricks</source>
        <translation>Pl&amp;is</translation>
    </message>
    <message>
        <source>&amp;First lead:</source>
        <translation>Pre&amp;mière entame&#xa0;:</translation>
    </message>
    <message>
        <source>Penalty cards &amp;may fall on the first trick</source>
        <translation>Cartes de pénalité permises a&amp;u premier pli</translation>
    </message>
    <message>
        <source>&amp;Hearts may not be led until broken</source>
        <translation>&amp;Pas d’entame à cœur avant l’ouverture</translation>
    </message>
    <message>
        <source>The &amp;queen of spades breaks hearts too</source>
        <translation>La dame de pi&amp;que ouvre aussi les cœurs</translation>
    </message>
    <message>
        <source>With only hearts and the queen, she must be &amp;led</source>
        <translation>Avec seulement des cœurs et la &amp;dame, l’entamer</translation>
    </message>
    <message>
        <source>If not, a player who holds only penalty cards may lead a heart before hearts are broken.</source>
        <translation>Sinon, qui n’a que des cartes de pénalité peut entamer à cœur avant l’ouverture.</translation>
    </message>
    <message>
        <source>&amp;Scoring</source>
        <translation>Décomp&amp;te</translation>
    </message>
    <message>
        <source>A &amp;moon:</source>
        <translation>Un c&amp;helem&#xa0;:</translation>
    </message>
    <message>
        <source>S&amp;core for no trick:</source>
        <translation>Sco&amp;re sans pli :</translation>
    </message>
    <message>
        <source>G&amp;ame ends:</source>
        <translation>&amp;Fin de partie :</translation>
    </message>
    <message>
        <source>&amp;All 13 tricks count:</source>
        <translation>Les 13 &amp;plis valent :</translation>
    </message>
    <message>
        <source>Points for taking all 13 tricks</source>
        <translation>Points pour les 13 plis</translation>
    </message>
    <message>
        <source>Twice the moon</source>
        <translation>Le double du chelem</translation>
    </message>
    <message>
        <source>Partners s&amp;it opposite and share a score</source>
        <translation>Partenaires face à face, au &amp;score commun</translation>
    </message>
    <message>
        <source>Card &amp;values</source>
        <translation>&amp;Valeurs</translation>
    </message>
    <message>
        <source>Points for each card</source>
        <translation>Points de chaque carte</translation>
    </message>
    <message>
        <source>Po&amp;ints for the selected cards:</source>
        <translation>Points des &amp;cartes sélectionnées&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>Fi&amp;n</translation>
    </message>
    <message>
        <source>Tie for &amp;lowest:</source>
        <translation>É&amp;galité en tête&#xa0;:</translation>
    </message>
    <message>
        <source>Rounds at &amp;most:</source>
        <translation>&amp;Manches au plus :</translation>
    </message>
    <message>
        <source>A total exactly on the target is &amp;halved</source>
        <translation>Un total égal à la limite est divisé par deu&amp;x</translation>
    </message>
</context>
<context>
    <name>ScorePanel</name>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de marque</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>Re&amp;voir…</translation>
    </message>
    <message>
        <source>Game Rep&amp;ort…</source>
        <translation>&amp;Bilan…</translation>
    </message>
    <message>
        <source>The decisions that mattered, and what was luck</source>
        <translation>Les décisions qui ont compté, et la part de chance</translation>
    </message>
</context>
<context>
    <name>SearchDialog</name>
    <message>
        <source>Quick Match</source>
        <translation>Partie rapide</translation>
    </message>
    <message>
        <source>Looking for players…</source>
        <translation>Recherche de joueurs…</translation>
    </message>
    <message>
        <source>Players waiting</source>
        <translation>Joueurs en attente</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
<context>
    <name>StandingPage</name>
    <message>
        <source>Your &amp;level, game by game</source>
        <translation>Votre ni&amp;veau, partie par partie</translation>
    </message>
    <message>
        <source>Your level, game by game</source>
        <translation>Votre niveau, partie par partie</translation>
    </message>
    <message>
        <source>Points lost a round</source>
        <translation>Points perdus par manche</translation>
    </message>
    <message>
        <source>Choose The&amp;m</source>
        <translation>Les &amp;choisir</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>Règle&amp;s&#xa0;:</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Toutes les règles</translation>
    </message>
    <message>
        <source>&amp;Opponents:</source>
        <translation>A&amp;dversaires&#xa0;:</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Tous les adversaires</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>&amp;Résumé</translation>
    </message>
    <message>
        <source>Aids are hints, undo, the tutor, the panel of cards still out, and playing a deal again. A game that you played only partly here counts with them.</source>
        <translation>Les aides sont les conseils, l’annulation, le tuteur, le panneau des cartes restantes et le fait de rejouer une donne. Une partie jouée ici en partie seulement compte avec elles.</translation>
    </message>
    <message>
        <source>Where Do &amp;I Stand?</source>
        <translation>&amp;Où en suis-je&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progrès</translation>
    </message>
    <message>
        <source>&amp;Show:</source>
        <translation>Affi&amp;cher&#xa0;:</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>Points par manche</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>Par&amp;ties&#xa0;:</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Sans aides</translation>
    </message>
    <message>
        <source>With aids</source>
        <translation>Avec aides</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>R&amp;eprendre</translation>
    </message>
    <message>
        <source>Revie&amp;w…</source>
        <translation>Re&amp;voir…</translation>
    </message>
    <message>
        <source>G&amp;ame Report…</source>
        <translation>&amp;Bilan…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>E&amp;xporter en CSV…</translation>
    </message>
    <message>
        <source>Rese&amp;t…</source>
        <translation>Réi&amp;nitialiser…</translation>
    </message>
</context>
<context>
    <name>TableDock</name>
    <message>
        <source>Players and Chat</source>
        <translation>Joueurs et discussion</translation>
    </message>
    <message>
        <source>&amp;Write a Message</source>
        <translation>Écrire un &amp;message</translation>
    </message>
    <message>
        <source>Invite &amp;Friends…</source>
        <translation>&amp;Inviter des amis…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;use</translation>
    </message>
    <message>
        <source>&amp;Back to the Waiting Room</source>
        <translation>Retour à la &amp;salle d’attente</translation>
    </message>
    <message>
        <source>&amp;Leave Table</source>
        <translation>&amp;Quitter la table</translation>
    </message>
</context>
<context>
    <name>TableRulesDialog</name>
    <message>
        <source>Rules of the Table</source>
        <translation>Règles de la table</translation>
    </message>
</context>
<context>
    <name>TableSetup</name>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Règles&#xa0;:</translation>
    </message>
    <message>
        <source>Chan&amp;ge…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>Mot d&amp;e passe&#xa0;:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Allow h&amp;ints</source>
        <translation>Permettre les &amp;conseils</translation>
    </message>
    <message>
        <source>&amp;Time the turns</source>
        <translation>Chronométrer les &amp;tours</translation>
    </message>
</context>
<context>
    <name>TableSetupDialog</name>
    <message>
        <source>Rules of the Table</source>
        <translation>Règles de la table</translation>
    </message>
</context>
<context>
    <name>TeacherStrip</name>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>WaitingRoom</name>
    <message>
        <source>Waiting Room</source>
        <translation>Salle d’attente</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Inviter des amis</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&amp;Bots in free seats:</source>
        <translation>Robots aux &amp;places libres&#xa0;:</translation>
    </message>
</context>
<context>
    <name>WelcomePanel</name>
    <message>
        <source>Welcome to Hearts</source>
        <translation>Bienvenue dans Hearts</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Votre nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Opponents:</source>
        <translation>A&amp;dversaires&#xa0;:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Règles :</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&amp;Black Lady: West leads, always pass</source>
        <translation>&amp;Black Lady&#xa0;: Ouest entame, échange à chaque fois</translation>
    </message>
    <message>
        <source>&amp;Classic, as in Windows XP and 7:
2♣ leads, no pass every fourth round</source>
        <translation>Classique, comme &amp;sous Windows XP et 7&#xa0;:
2♣ entame, une manche sur quatre sans échange</translation>
    </message>
    <message>
        <source>I Am New: &amp;Teach Me</source>
        <translation>Je débute : apprene&amp;z-moi</translation>
    </message>
    <message>
        <source>Pl&amp;ay</source>
        <translation>J&amp;ouer</translation>
    </message>
</context>
</TS>
