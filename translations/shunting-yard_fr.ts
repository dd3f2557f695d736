<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>The code, art and sound are our own, under the MIT licence.</source>
        <translation>Le code, les dessins et les sons sont les nôtres, sous licence MIT.</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>Remerciements</translation>
    </message>
    <message>
        <source>The yard follows an idea in issue 162 of %1.</source>
        <extracomment>%1 is the name of a project.</extracomment>
        <translation>Le triage suit une idée du ticket 162 de %1.</translation>
    </message>
    <message>
        <source>Arrow Maze is MoonShadow&apos;s game. Its classic boards are by the authors of its page on ToothyWiki.</source>
        <translation>Le Dédale fléché est un jeu de MoonShadow. Ses plateaux classiques sont des auteurs de sa page sur ToothyWiki.</translation>
    </message>
    <message>
        <source>Nodes follows Emanuele Feronato&apos;s prototype, and Dig Site follows Carl Foxmarten&apos;s notes on his game.</source>
        <translation>Nœuds suit le prototype d’Emanuele Feronato, et Chantier les notes de Carl Foxmarten sur son jeu.</translation>
    </message>
    <message>
        <source>The stationmaster walks by the method of DaFedz&apos;s engine of 1997.</source>
        <translation>Le chef de gare marche selon la méthode du moteur de DaFedz, de 1997.</translation>
    </message>
    <message>
        <source>Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io</source>
        <translation>Réalisé avec Qt, de The Qt Company et d’autres, sous LGPL version 3&#xa0;: www.qt.io</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Les traductions ont été faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Confidentialité</translation>
    </message>
    <message>
        <source>The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.</source>
        <translation>Le jeu ne collecte rien et n’envoie rien. Votre progression reste sur cet appareil et dans ses sauvegardes, sauf si vous l’exportez.</translation>
    </message>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Licence de Qt</translation>
    </message>
    <message>
        <source>Inglenook Sidings is Alan Wright&apos;s puzzle. Running round follows the spirit of John Allen&apos;s Timesaver.</source>
        <translation>Inglenook Sidings est un casse-tête d’Alan Wright. Le contournement s’inspire du Timesaver de John Allen.</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Restart</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; goes one move back in a replay.</extracomment>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>&quot;Play&quot; starts a replay.</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>replay</comment>
        <translation>Lecture</translation>
    </message>
</context>
<context>
    <name>AfreshSheet</name>
    <message>
        <source>Start afresh?</source>
        <translation>Repartir de zéro ?</translation>
    </message>
    <message>
        <source>All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.</source>
        <translation>Parties, étoiles, records et plateaux sont mis de côté ; vos réglages restent. Vous pouvez tout retrouver dans Réglages, Progression.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Repartir de zéro</translation>
    </message>
</context>
<context>
    <name>ArrowTray</name>
    <message>
        <source>In hand: %1</source>
        <extracomment>For a screen reader: how many arrows of one kind are still to place.</extracomment>
        <translation>En réserve&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>BarScreen</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>%1, bay %2</source>
        <extracomment>For a screen reader: a track, one of its places, and the wagon there, if there is one.</extracomment>
        <translation>%1, place %2</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>La gare</translation>
    </message>
</context>
<context>
    <name>BoardButtons</name>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
</context>
<context>
    <name>BranchLine</name>
    <message>
        <source>Village halt</source>
        <extracomment>The stops of a country railway. Keep them short.</extracomment>
        <translation>Halte du village</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>Le bourg</translation>
    </message>
    <message>
        <source>Colliery</source>
        <translation>La mine</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>La scierie</translation>
    </message>
    <message>
        <source>Gasworks</source>
        <translation>Usine à gaz</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>La laiterie</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Le port</translation>
    </message>
    <message>
        <source>Summit junction</source>
        <translation>Gare du col</translation>
    </message>
    <message>
        <source>Several wagons at once</source>
        <translation>Plusieurs wagons à la fois</translation>
    </message>
    <message>
        <source>Spare wagons in the way</source>
        <translation>Des wagons en trop</translation>
    </message>
    <message>
        <source>Deliveries to several sidings</source>
        <translation>Livrer plusieurs voies</translation>
    </message>
    <message>
        <source>Long wagons</source>
        <translation>Wagons longs</translation>
    </message>
    <message>
        <source>Tankers</source>
        <translation>Citernes</translation>
    </message>
    <message>
        <source>Sheds</source>
        <translation>Halles</translation>
    </message>
    <message>
        <source>Running round</source>
        <translation>Contourner</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Tout à la fois</translation>
    </message>
    <message>
        <source>Ivy</source>
        <extracomment>The names of engines, each after its colour.</extracomment>
        <translation>Lierre</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>Coquelicot</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Prune</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Suie</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>Châtaigne</translation>
    </message>
    <message>
        <source>Marigold</source>
        <translation>Souci</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Crème</translation>
    </message>
    <message>
        <source>Kingfisher</source>
        <translation>Alcyon</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>Perce-neige</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>CalendarSheet</name>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Streak %1 · Best streak %2 · At par %3%</source>
        <extracomment>Days in a row, now and at best; and the share of solved days that were at par.</extracomment>
        <translation>Série %1 · Meilleure série %2 · Au par %3 %</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Un jour passé rapporte ses étoiles, mais ne répare pas la série.</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Job cards</source>
        <translation>Fiches de tâches</translation>
    </message>
    <message>
        <source>The cards are saved.</source>
        <translation>Les fiches sont enregistrées.</translation>
    </message>
    <message>
        <source>The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.</source>
        <translation>La première fiche est cette tâche. Chacune des suivantes commence là où finit la solution de la précédente. Les solutions ont leurs propres pages.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>The text has more than one code. Which do you want to play?</source>
        <translation>Le texte contient plusieurs codes. Lequel voulez-vous jouer ?</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>There is no code; this game&apos;s codes begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>Il n’y a pas de code&#xa0;; ceux de ce jeu commencent par %1</translation>
    </message>
    <message>
        <source>This is not one of this game&apos;s codes, which begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>Ce n’est pas un code de ce jeu&#xa0;: ils commencent par %1</translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>Ce code est mal saisi ou incomplet</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on a code.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>Code à jouer</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Code de ce casse-tête</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Copy with your best solution</source>
        <translation>Copier avec votre meilleure solution</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>d MMM</source>
        <extracomment>A short date in Qt&apos;s letters: d is the day, M the month&apos;s number, MMM its short name.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Solved, streak %1</source>
        <translation>Résolu, série %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Série %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month</comment>
        <extracomment>A month&apos;s name and its year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Tomorrow: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>Demain : %1</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Un jour passé rapporte ses étoiles, mais ne répare pas la série.</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>Aujourd’hui&#xa0;: %1</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Le défi du jour</translation>
    </message>
    <message>
        <source>It opens in %1 h %2 min</source>
        <extracomment>The time until tomorrow&apos;s puzzle, in hours and minutes.</extracomment>
        <translation>Il s’ouvre dans %1 h %2 min</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>It stands above the date of a daily puzzle. Keep it short.</extracomment>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily puzzle solved. Keep it short.</extracomment>
        <translation>Série</translation>
    </message>
    <message>
        <source>The days in a row on which you solved that day&apos;s puzzle.</source>
        <translation>Le nombre de jours de suite où vous avez résolu le défi du jour.</translation>
    </message>
</context>
<context>
    <name>DigLevels</name>
    <message>
        <source>Queues</source>
        <extracomment>A queue is the row of blocks that waits above a column.</extracomment>
        <translation>Files</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roche</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>Quatre alignés</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Tout à la fois</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>La roche bloque sa ligne et sa colonne. Un groupe qui la touche la brise.</translation>
    </message>
    <message>
        <source>Here, four alike in a straight line clear that whole row or column.</source>
        <translation>Ici, quatre blocs pareils alignés effacent toute la ligne ou la colonne.</translation>
    </message>
    <message>
        <source>A line of four breaks any rock in its row or column too.</source>
        <translation>Un alignement de quatre brise aussi toute roche de sa ligne ou colonne.</translation>
    </message>
    <message>
        <source>The last trench is dug and every find is labelled. The museum is sending a wagon.</source>
        <translation>La dernière tranchée est creusée, chaque trouvaille étiquetée. Le musée envoie un wagon.</translation>
    </message>
    <message>
        <source>Blocks that fall into a set vanish too: that is a chain. Hold a line still to see all that will follow.</source>
        <translation>Les blocs qui forment un groupe en tombant disparaissent aussi : c’est une chaîne. Tenez une ligne immobile pour voir toute la suite.</translation>
    </message>
    <message>
        <source>The blocks above each column fall in next. After them comes brown rubble, which never makes a set.</source>
        <translation>Les blocs au-dessus de chaque colonne tombent ensuite. Puis viennent des gravats bruns, qui ne forment jamais de groupe.</translation>
    </message>
</context>
<context>
    <name>DigModel</name>
    <message>
        <source>Looking for a good slide…</source>
        <translation>Recherche d’un bon coup…</translation>
    </message>
    <message>
        <source>No slide would have made a set, so the blocks were shuffled</source>
        <translation>Aucun coup ne formait de groupe&#xa0;: les blocs ont été mélangés</translation>
    </message>
    <message>
        <source>Drag the marked block along the arrow. Three alike that touch vanish.</source>
        <translation>Faites glisser le bloc marqué le long de la flèche. Trois blocs pareils qui se touchent disparaissent.</translation>
    </message>
    <message>
        <source>Make sets on the numbered square. Each takes a layer of earth off the relic.</source>
        <translation>Formez des groupes sur la case numérotée. Chacun ôte une couche de terre au vestige.</translation>
    </message>
    <message>
        <source>Tap a square in this block&apos;s row or column</source>
        <translation>Touchez une case de la ligne ou de la colonne de ce bloc</translation>
    </message>
    <message>
        <source>Make sets of three on the numbered squares</source>
        <translation>Formez des groupes de trois sur les cases numérotées</translation>
    </message>
    <message>
        <source>Slide a row or column to make a set of three</source>
        <translation>Glissez une ligne ou une colonne pour former un groupe de trois</translation>
    </message>
    <message>
        <source>That slide makes no set of three</source>
        <translation>Ce coup ne forme aucun groupe de trois</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Dig Site</source>
        <translation>Chantier</translation>
    </message>
    <message>
        <source>Slide blocks and uncover relics</source>
        <translation>Glissez des blocs et dégagez des vestiges</translation>
    </message>
    <message>
        <source>All relics found</source>
        <translation>Tout est mis au jour</translation>
    </message>
    <message>
        <source>No slides are left</source>
        <translation>Il ne reste aucun coup</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>moves</comment>
        <extracomment>How many moves are left. Keep it short.</extracomment>
        <translation>Reste</translation>
    </message>
    <message>
        <source>With a hint, this game sets no best score.</source>
        <translation>Avec un indice, cette partie ne compte pas pour le record.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best score. Keep it short.</extracomment>
        <translation>Record</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Étagère</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Prolongations</translation>
    </message>
    <message>
        <source>Lucky digs</source>
        <translation>Fouilles au hasard</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Les coups s’épuisent. Un groupe de cinq en rend un, un groupe de six deux, et ainsi de suite.</translation>
    </message>
    <message>
        <source>Rock locks that line. Break it with a set beside it</source>
        <translation>Une roche bloque cette ligne. Brisez-la avec un groupe à côté</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nouveau plateau</translation>
    </message>
    <message>
        <source>This dig is lost: no slide makes a set.</source>
        <translation>Cette fouille est perdue : aucun coup ne forme de groupe.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before the relic on row %1, column %2 is free.</source>
        <translation>Cette fouille est perdue : les blocs manqueront avant de dégager le vestige en ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before all the relics are free.</source>
        <translation>Cette fouille est perdue : les blocs manqueront avant de dégager tous les vestiges.</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n slide(s) to save it.</source>
        <translation>
            <numerusform>Revenez de %n coup pour la sauver.</numerusform>
            <numerusform>Revenez de %n coups pour la sauver.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two stars are out of reach. Play on for one, or undo.</source>
        <translation>Deux étoiles sont hors de portée. Continuez pour une, ou annulez.</translation>
    </message>
    <message>
        <source>Layers left: %1</source>
        <translation>Couches restantes : %1</translation>
    </message>
</context>
<context>
    <name>DigRules</name>
    <message>
        <source>Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.</source>
        <translation>Faites glisser une ligne ou une colonne, ou touchez un bloc puis une case alignée avec lui. Ce qui sort d’un côté rentre de l’autre.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Les touches fléchées choisissent un bloc. Avec Maj, ou après Espace, elles font glisser sa rangée. Entrée le lâche ou suit l’indice. U annule, Y rétablit et H donne un indice.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>La roche bloque sa ligne et sa colonne. Un groupe qui la touche la brise.</translation>
    </message>
    <message>
        <source>From level 13, four alike in a straight line clear that whole row or column.</source>
        <translation>Dès le niveau 13, quatre blocs pareils alignés effacent toute la ligne ou la colonne.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Prolongations</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Les coups s’épuisent. Un groupe de cinq en rend un, un groupe de six deux, et ainsi de suite.</translation>
    </message>
    <message>
        <source>Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.</source>
        <translation>Trois blocs pareils ou plus qui se touchent, sous toute forme, disparaissent. De nouveaux blocs tombent et peuvent lancer une chaîne de vagues. Tenez une ligne immobile pour toutes les voir avant de lâcher. Un coup sans groupe ne coûte rien.</translation>
    </message>
    <message>
        <source>A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.</source>
        <translation>Un bloc qui disparaît sur une case numérotée ôte une couche de terre à son vestige. Dégagez-les tous pour gagner.</translation>
    </message>
    <message>
        <source>New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.</source>
        <translation>Les nouveaux blocs viennent de la file au-dessus de chaque colonne. Une fois vide, il tombe des gravats, qui ne forment pas de groupe. Le par est le minimum de coups prouvé et vaut trois étoiles. Un coup de plus en vaut deux, et tout chemin plus long une.</translation>
    </message>
</context>
<context>
    <name>DigSheets</name>
    <message>
        <source>Dig Site</source>
        <translation>Chantier</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Overtime</source>
        <extracomment>An endless game in which slides run out, and large sets earn more.</extracomment>
        <translation>Prolongations</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Étagère</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nouveau plateau</translation>
    </message>
</context>
<context>
    <name>DigWords</name>
    <message>
        <source>Brick</source>
        <extracomment>For a screen reader: the kinds of block, named for their patterns.</extracomment>
        <translation>Brique</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Vague</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Galets</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>The relics that are dug up.</extracomment>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Fer à cheval</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Os</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>Pointe de flèche</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>Cruche</translation>
    </message>
    <message>
        <source>Fossil</source>
        <translation>Fossile</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Cloche</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Bague</translation>
    </message>
    <message>
        <source>Pocket watch</source>
        <translation>Montre à gousset</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Casque</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <extracomment>%1 is a relic, such as &quot;Coin&quot;.</extracomment>
        <translation>Trouvé&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>A relic under %n layer(s)</source>
        <translation>
            <numerusform>Un vestige sous %n couche</numerusform>
            <numerusform>Un vestige sous %n couches</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to column %3</source>
        <translation>Glissez le bloc de la ligne %1, colonne %2 vers la colonne %3</translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to row %3</source>
        <translation>Glissez le bloc de la ligne %1, colonne %2 vers la ligne %3</translation>
    </message>
    <message>
        <source>No way to win from here was found. %1</source>
        <extracomment>%1 is a sentence that names a slide.</extracomment>
        <translation>Aucun moyen de gagner d’ici n’a été trouvé. %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Points&#xa0;: %1</translation>
    </message>
    <message>
        <source>Chain of %1: %2</source>
        <extracomment>%1 is the number of waves, and %2 their points, such as &quot;30 + 60&quot;.</extracomment>
        <translation>Chaîne de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roche</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Gravats</translation>
    </message>
    <message>
        <source>Next to fall: %1</source>
        <extracomment>For a screen reader. %1 is a list of blocks.</extracomment>
        <translation>Prochains blocs : %1</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) earned</source>
        <translation>
            <numerusform>%n coup gagné</numerusform>
            <numerusform>%n coups gagnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by someone running for the very first train.</source>
        <extracomment>A line about each relic on the shelf.</extracomment>
        <translation>Perdue par quelqu’un qui courait après le tout premier train.</translation>
    </message>
    <message>
        <source>From the horse that shunted here before any engine.</source>
        <translation>Du cheval qui manœuvrait ici avant toute locomotive.</translation>
    </message>
    <message>
        <source>It fits no door in the station. We have tried them all.</source>
        <translation>Elle n’ouvre aucune porte de la gare. On les a toutes essayées.</translation>
    </message>
    <message>
        <source>The stationmaster&apos;s dog denies everything.</source>
        <translation>Le chien du chef de gare nie tout.</translation>
    </message>
    <message>
        <source>Chipped from flint, long before there was iron for rails.</source>
        <translation>Taillée dans le silex, bien avant le fer des rails.</translation>
    </message>
    <message>
        <source>Mended twice, so somebody loved it.</source>
        <translation>Recollée deux fois : quelqu’un y tenait.</translation>
    </message>
    <message>
        <source>This hill was once the bottom of a warm sea.</source>
        <translation>Cette colline fut jadis le fond d’une mer chaude.</translation>
    </message>
    <message>
        <source>It rang for departures until the day it left too.</source>
        <translation>Elle sonnait les départs, jusqu’au jour du sien.</translation>
    </message>
    <message>
        <source>The words inside say only: wait for me.</source>
        <translation>À l’intérieur, ces seuls mots : attends-moi.</translation>
    </message>
    <message>
        <source>Stopped at ten past four. Right twice a day, like the timetable.</source>
        <translation>Arrêtée à quatre heures dix. Juste deux fois par jour, comme l’horaire.</translation>
    </message>
    <message>
        <source>One dent, and we hope that it did its job.</source>
        <translation>Une seule bosse. Espérons qu’il a fait son travail.</translation>
    </message>
    <message>
        <source>No king is known to have changed trains here.</source>
        <translation>Aucun roi n’est connu pour avoir changé de train ici.</translation>
    </message>
    <message>
        <source>The next slide should break rock</source>
        <translation>Le prochain coup doit briser de la roche</translation>
    </message>
    <message>
        <source>The next slide should line up four alike</source>
        <translation>Le prochain coup doit aligner quatre blocs pareils</translation>
    </message>
    <message>
        <source>The next slide should start a chain</source>
        <translation>Le prochain coup doit lancer une chaîne</translation>
    </message>
    <message>
        <source>The next slide should dig</source>
        <translation>Le prochain coup doit creuser</translation>
    </message>
    <message>
        <source>The next slide digs nothing, but prepares one that does</source>
        <translation>Le prochain coup ne creuse pas, il prépare le suivant</translation>
    </message>
    <message>
        <source>The last layer comes off</source>
        <translation>La dernière couche part</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) will come off</source>
        <translation>
            <numerusform>%n couche partira</numerusform>
            <numerusform>%n couches partiront</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer comes off</source>
        <translation>Aucune couche ne part</translation>
    </message>
    <message numerus="yes">
        <source>Let go for %n wave(s)</source>
        <extracomment>Said while a line is held. A wave is one round of sets that vanish.</extracomment>
        <translation>
            <numerusform>En lâchant : %n vague</numerusform>
            <numerusform>En lâchant : %n vagues</numerusform>
        </translation>
    </message>
    <message>
        <source>One blast for the guard, two for lunch.</source>
        <translation>Un coup pour le chef de train, deux pour le déjeuner.</translation>
    </message>
    <message>
        <source>It showed green to the last, being full of moss.</source>
        <translation>Elle est restée au vert jusqu’au bout : elle était pleine de mousse.</translation>
    </message>
    <message>
        <source>Valid for one journey. Not this one.</source>
        <translation>Valable pour un trajet. Pas celui-ci.</translation>
    </message>
    <message>
        <source>The tea in it has gone cold.</source>
        <translation>Le thé a refroidi.</translation>
    </message>
    <message>
        <source>It held the first rail. It is off duty now.</source>
        <translation>Il tenait le premier rail. Il n’est plus de service.</translation>
    </message>
    <message>
        <source>Somebody has been looking for these ever since.</source>
        <translation>Quelqu’un les cherche depuis ce temps-là.</translation>
    </message>
    <message>
        <source>Most of its teeth are still its own.</source>
        <translation>Il a encore presque toutes ses dents.</translation>
    </message>
    <message>
        <source>It points north, or at the nearest rail.</source>
        <translation>Elle indique le nord, ou le rail le plus proche.</translation>
    </message>
    <message>
        <source>A long way from any harbour.</source>
        <translation>Bien loin de tout port.</translation>
    </message>
    <message>
        <source>The note inside asks for the bottle back.</source>
        <translation>Le mot à l’intérieur demande de rendre la bouteille.</translation>
    </message>
    <message>
        <source>The fly in it has missed every train so far.</source>
        <translation>La mouche à l’intérieur a raté tous les trains.</translation>
    </message>
    <message>
        <source>Made by a child who wanted to be a shunter.</source>
        <translation>Faite par un enfant qui rêvait de manœuvrer des trains.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Sifflet</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Billet</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Théière</translation>
    </message>
    <message>
        <source>Rail spike</source>
        <translation>Crampon de rail</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Lunettes</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>Rouage</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Boussole</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancre</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Bouteille</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ambre</translation>
    </message>
    <message>
        <source>Toy engine</source>
        <translation>Locomotive jouet</translation>
    </message>
</context>
<context>
    <name>Doorway</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>Mon triage</translation>
    </message>
    <message>
        <source>Continue your last yard</source>
        <translation>Reprendre votre dernier triage</translation>
    </message>
    <message>
        <source>The train, from the far end to the end wagon. Tap two wagons to swap them.</source>
        <translation>Le train, du heurtoir au wagon de tête. Touchez deux wagons pour les échanger.</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Wagon %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Sélectionné</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagons</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>Voies de garage</translation>
    </message>
    <message>
        <source>Places in siding %1</source>
        <translation>Places sur la voie %1</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>EditorStage</name>
    <message>
        <source>Add a siding</source>
        <translation>Ajouter une voie</translation>
    </message>
    <message>
        <source>Add a bay to track %1</source>
        <translation>Ajouter une place à la voie %1</translation>
    </message>
    <message>
        <source>Every wagon is ordered</source>
        <translation>Tous sont commandés</translation>
    </message>
    <message>
        <source>Drag a label to a track</source>
        <translation>Glissez sur une voie</translation>
    </message>
</context>
<context>
    <name>EndingSheet</name>
    <message>
        <source>Jobs done: %1 of %2</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>Tâches : %1 sur %2</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>Au par : %1</translation>
    </message>
    <message>
        <source>Hard jobs: %1 of %2</source>
        <translation>Difficiles : %1 sur %2</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Étoiles : %1 sur %2</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Terminus</translation>
    </message>
    <message>
        <source>From the village to the snow, every wagon is where it should be. The line is yours, driver.</source>
        <translation>Du village jusqu’aux neiges, chaque wagon est à sa place. La ligne est à vous.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>Petite ligne</translation>
    </message>
</context>
<context>
    <name>EndlessSheet</name>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Faites : %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>Au par : %1</translation>
    </message>
</context>
<context>
    <name>EnginesSheet</name>
    <message>
        <source>Engines</source>
        <translation>Locomotives</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>For a screen reader: a figure&apos;s name and its value, such as &quot;Moves: 12&quot;.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>Save a file</source>
        <translation>Enregistrer un fichier</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
</context>
<context>
    <name>FollowAlong</name>
    <message>
        <source>Drawing the next job…</source>
        <translation>Tirage de la tâche suivante…</translation>
    </message>
    <message>
        <source>The job is done. Leave the wagons where they stand.</source>
        <translation>La tâche est finie. Laissez les wagons en place.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>Aucune suite n’a été trouvée d’ici</translation>
    </message>
    <message>
        <source>If the wagons stand elsewhere, drag them to match.</source>
        <translation>Si les wagons sont ailleurs, glissez-les à leur place.</translation>
    </message>
</context>
<context>
    <name>FollowSheet</name>
    <message>
        <source>Own job</source>
        <translation>Ma tâche</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Elle doit finir vide</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Ordre libre</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Afficher le chrono</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Fiches de tâches</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Coups&#xa0;: %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>Je bloque</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The first goes on to the solution&apos;s next move. The second counts a move that was made on real track.</extracomment>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Compter</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Tâche suivante</translation>
    </message>
</context>
<context>
    <name>FreePlaySheet</name>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Each level opens when the one before it is solved.</source>
        <translation>Chaque niveau s’ouvre quand le précédent est résolu.</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A page of levels.</extracomment>
        <translation>Page</translation>
    </message>
</context>
<context>
    <name>GameKeys</name>
    <message>
        <source>Code copied</source>
        <translation>Code copié</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the game.</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>Coller un code</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
</context>
<context>
    <name>GameModel</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Recherche du plus court chemin…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Shunting Yard - %1</source>
        <translation>Shunting Yard - %1</translation>
    </message>
    <message numerus="yes">
        <source>Par was lost %n move(s) ago</source>
        <translation>
            <numerusform>Le par est perdu depuis %n coup</numerusform>
            <numerusform>Le par est perdu depuis %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask again to see a move</source>
        <translation>Redemandez pour un coup</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Undo brings back the game you were playing</source>
        <translation>« Annuler » ramène la partie en cours</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>GoodsCoach</name>
    <message>
        <source>Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C</source>
        <translation>Touchez un wagon pour le prendre, une place pour le laisser. La voie 1 attend A B C</translation>
    </message>
    <message>
        <source>You can uncouple. Tap a wagon behind the engine to part the train there</source>
        <translation>Vous pouvez dételer. Touchez un wagon attelé pour couper le train là</translation>
    </message>
    <message>
        <source>X is a spare. It may end up anywhere else, even on the engine</source>
        <translation>X est en trop. Il peut finir ailleurs, même derrière la locomotive</translation>
    </message>
    <message>
        <source>Each track wants its own wagons. Two of one letter may change places</source>
        <translation>Chaque voie veut ses wagons. Ceux de même lettre se valent</translation>
    </message>
    <message>
        <source>A long wagon takes two bays, in the headshunt too</source>
        <translation>Un wagon long prend deux places, même dans le tiroir</translation>
    </message>
    <message>
        <source>A tanker needs another wagon between it and the engine</source>
        <translation>Il faut un autre wagon entre la citerne et la locomotive</translation>
    </message>
    <message>
        <source>The engine stays out of the shed. Reach in with a wagon</source>
        <translation>La locomotive reste hors de la halle. Aidez-vous d’un wagon</translation>
    </message>
    <message>
        <source>Tap the arrows to run round to the other end</source>
        <translation>Touchez les flèches pour gagner l’autre bout</translation>
    </message>
    <message>
        <source>Only a loop takes wagons from one end to the other</source>
        <translation>Seule une voie ouverte aux deux bouts fait passer les wagons</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence</source>
        <translation>Les wagons d’une même étiquette sombre vont dans n’importe quel ordre</translation>
    </message>
    <message>
        <source>A bay with a red ring must end up free. You may use it until then</source>
        <translation>Une place au cercle rouge doit finir libre. D’ici là, elle peut servir</translation>
    </message>
</context>
<context>
    <name>GoodsEditor</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Recherche du plus court chemin…</translation>
    </message>
    <message>
        <source>The job is too large to tell whether it can be done</source>
        <translation>La tâche est trop grande pour dire si elle est faisable</translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and no fewer</source>
        <translation>
            <numerusform>Faisable en %n coup, pas moins</numerusform>
            <numerusform>Faisable en %n coups, pas moins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and takes at least %1</source>
        <translation>
            <numerusform>Faisable en %n coup, et il en faut au moins %1</numerusform>
            <numerusform>Faisable en %n coups, et il en faut au moins %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoodsGame</name>
    <message>
        <source>Goods yard</source>
        <translation>Cour de fret</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A stop of the Branch Line, and the name of a job there.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Inglenook</translation>
    </message>
    <message>
        <source>Own job</source>
        <translation>Ma tâche</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Vos tâches</translation>
    </message>
    <message>
        <source>Tap an empty bay to leave wagons, or a wagon to fetch more</source>
        <translation>Touchez une place libre pour laisser des wagons, ou un wagon pour en prendre</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagons</translation>
    </message>
    <message>
        <source>Job done</source>
        <translation>Tâche accomplie</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Tâche suivante</translation>
    </message>
    <message>
        <source>Tap a wagon to fetch it and those in front of it</source>
        <translation>Touchez un wagon pour le prendre avec ceux de devant</translation>
    </message>
    <message>
        <source>Shunt your way along the Branch Line</source>
        <translation>Manœuvrez tout au long de la petite ligne</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>Petite ligne</translation>
    </message>
    <message>
        <source>Set off</source>
        <extracomment>The train leaves a stop where all is done.</extracomment>
        <translation>En route</translation>
    </message>
    <message>
        <source>Daily goods job</source>
        <translation>Fret du jour</translation>
    </message>
    <message>
        <source>Bring each wagon to the bay with its letter. Tap a wagon to fetch it</source>
        <translation>Amenez chaque wagon à la place qui porte sa lettre. Touchez-en un pour le prendre</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Terminé. La locomotive %1 est à vous.</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>The limit is %1 jobs. Delete one first.</source>
        <translation>La limite est de %1 tâches. Supprimez-en une d’abord.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>Aucune suite n’a été trouvée d’ici</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>For a screen reader. %2 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Coup %1 : %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <extracomment>%1 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Mieux : %1</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard, fret du %1 %2 %n coup, par %3, série %4</numerusform>
            <numerusform>Shunting Yard, fret du %1 %2 %n coups, par %3, série %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap a marked track to leave %1 there</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Touchez une voie marquée pour y laisser %1</translation>
    </message>
    <message>
        <source>You can also drag a wagon to another track, which makes both moves</source>
        <translation>Vous pouvez aussi glisser un wagon vers une autre voie&#xa0;: cela joue les deux coups</translation>
    </message>
    <message>
        <source>A new stop is open: %1.</source>
        <extracomment>%1 is the name of a stop.</extracomment>
        <translation>Un nouvel arrêt est ouvert&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The limit is %1 layouts. Delete one first.</source>
        <translation>La limite est de %1 réseaux. Supprimez-en un d’abord.</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Vos réseaux</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Photos</translation>
    </message>
</context>
<context>
    <name>GoodsLane</name>
    <message>
        <source>Run round</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Contourner</translation>
    </message>
    <message>
        <source>The engine is here</source>
        <translation>La locomotive est ici</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is the letters of wagons.</extracomment>
        <translation>Vide</translation>
    </message>
    <message>
        <source>It holds %1</source>
        <translation>Contient %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) free</source>
        <translation>
            <numerusform>%n place libre</numerusform>
            <numerusform>%n places libres</numerusform>
        </translation>
    </message>
    <message>
        <source>The order is met</source>
        <translation>La commande est remplie</translation>
    </message>
</context>
<context>
    <name>GoodsLibrary</name>
    <message>
        <source>Easy</source>
        <extracomment>How hard a job is.</extracomment>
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
        <source>Par %1 to %2</source>
        <translation>Par %1 à %2</translation>
    </message>
</context>
<context>
    <name>GoodsRails</name>
    <message>
        <source>That does not fit there. A tanker cannot stand next to the engine either</source>
        <translation>Cela ne tient pas là. Une citerne ne peut pas non plus toucher la locomotive</translation>
    </message>
</context>
<context>
    <name>GoodsRules</name>
    <message>
        <source>Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.</source>
        <translation>Donnez à chaque voie les wagons de ses étiquettes, en aussi peu de coups que possible. Un wagon bien placé est coché. Les autres peuvent finir n’importe où ailleurs.</translation>
    </message>
    <message>
        <source>One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine&apos;s own track, the headshunt, takes only as many as it has bays.</source>
        <translation>Un coup est un aller et retour sur une voie. Touchez un wagon pour le prendre avec tous ceux de devant, ou une place libre pour laisser des wagons jusque-là. Glisser un wagon vers une autre voie fait les deux coups. Le tiroir, la voie de la locomotive, n’en reçoit pas plus qu’il n’a de places.</translation>
    </message>
    <message>
        <source>In some jobs</source>
        <translation>Dans certaines tâches</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.</source>
        <translation>Les wagons d’une même étiquette sombre vont dans n’importe quel ordre. Un cercle rouge marque une place qui doit finir libre.</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Un wagon long prend deux places.</translation>
    </message>
    <message>
        <source>A tanker is never next to the engine. Another wagon must go between, also to couple up.</source>
        <translation>Une citerne n’est jamais contre la locomotive. Il faut un autre wagon entre les deux, même pour atteler.</translation>
    </message>
    <message>
        <source>The engine stays out of a shed. To work there, the track&apos;s wagons and the engine&apos;s must together be as long as the shed.</source>
        <translation>La locomotive n’entre pas dans une halle. Pour y manœuvrer, ses wagons et ceux de la voie doivent ensemble être aussi longs que la halle.</translation>
    </message>
    <message>
        <source>Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.</source>
        <translation>Seule, la locomotive peut gagner l’autre bout en un coup. Les wagons ne changent de côté que par une voie ouverte aux deux bouts.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Type a track&apos;s number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Tapez le numéro d’une voie, de nouveau pour la coupe suivante, ou utilisez les flèches. Espace joue le coup. 0 choisit le contournement. U annule, Y rétablit, R recommence, H donne un indice et M ouvre le menu.</translation>
    </message>
    <message>
        <source>To leave only some of the engine&apos;s wagons, you can also tap the first of them and then a track.</source>
        <translation>Pour ne laisser que certains wagons, vous pouvez aussi toucher le premier d’entre eux, puis une voie.</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.</source>
        <translation>Le par est le minimum de coups prouvé et vaut trois étoiles. L’objectif, deux coups de plus, en vaut deux. Annuler ne coûte jamais rien.</translation>
    </message>
    <message>
        <source>A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.</source>
        <translation>Un train commandé avec la locomotive compte aussi les wagons qu’elle tient. Il peut donc dépasser sa voie.</translation>
    </message>
</context>
<context>
    <name>GoodsScreen</name>
    <message>
        <source>Drive it</source>
        <translation>La conduire</translation>
    </message>
</context>
<context>
    <name>GoodsSheets</name>
    <message>
        <source>The job&apos;s name</source>
        <translation>Nom de la tâche</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Copier la solution</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Cet essai vaudra alors une étoile.</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>Nom du réseau</translation>
    </message>
</context>
<context>
    <name>GoodsWords</name>
    <message>
        <source>Run round to the other end</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Contourner jusqu’à l’autre bout</translation>
    </message>
    <message>
        <source>Fetch %1 from track %2</source>
        <extracomment>%1 is the letters of one or more wagons, and %2 a number.</extracomment>
        <translation>Prendre %1 sur la voie %2</translation>
    </message>
    <message>
        <source>Leave %1 on track %2</source>
        <translation>Laisser %1 sur la voie %2</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>Ce triage n’a pas de voie %1</translation>
    </message>
    <message>
        <source>Track %1 opens to the other end. Run round first</source>
        <translation>La voie %1 s’ouvre à l’autre bout. Contournez d’abord</translation>
    </message>
    <message>
        <source>Track %1 has too few wagons</source>
        <translation>La voie %1 n’a pas assez de wagons</translation>
    </message>
    <message>
        <source>The engine has no wagons to leave</source>
        <translation>La locomotive n’a aucun wagon à laisser</translation>
    </message>
    <message>
        <source>The engine has too few wagons</source>
        <translation>La locomotive n’a pas assez de wagons</translation>
    </message>
    <message>
        <source>A tanker must not be next to the engine. Bring another wagon to go between</source>
        <translation>Pas de citerne contre la locomotive. Mettez un autre wagon entre les deux</translation>
    </message>
    <message numerus="yes">
        <source>The engine stays out of the shed, so wagons must fill its %n place(s)</source>
        <translation>
            <numerusform>La locomotive reste hors de la halle : il faut des wagons sur %n place</numerusform>
            <numerusform>La locomotive reste hors de la halle : il faut des wagons sur ses %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Track %1 has only %n place(s)</source>
        <translation>
            <numerusform>La voie %1 n’a que %n place</numerusform>
            <numerusform>La voie %1 n’a que %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The headshunt has only %n place(s)</source>
        <extracomment>The headshunt is the short track into which the engine draws wagons.</extracomment>
        <translation>
            <numerusform>Le tiroir n’a que %n place</numerusform>
            <numerusform>Le tiroir n’a que %n places</numerusform>
        </translation>
    </message>
    <message>
        <source>This yard has no far end</source>
        <translation>Cette cour n’a pas d’autre bout</translation>
    </message>
    <message>
        <source>The engine runs round alone. Leave its wagons first</source>
        <translation>La locomotive contourne seule. Laissez d’abord ses wagons</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Elle doit finir vide</translation>
    </message>
    <message>
        <source>It needs %1, in this sequence</source>
        <extracomment>What a track must hold in the end. %1 is the letters of wagons.</extracomment>
        <translation>Commande : %1, dans cet ordre</translation>
    </message>
    <message>
        <source>It needs %1, in any sequence</source>
        <translation>Commande : %1, dans n’importe quel ordre</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 2 MiB</source>
        <translation>Le texte dépasse la limite de 2 Mio</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>Il n’y a pas de code&#xa0;; en voici un&#xa0;: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Il y a plusieurs lignes, or un code n’en a qu’une</translation>
    </message>
    <message>
        <source>A job&apos;s code begins with G, as in %1</source>
        <translation>Le code d’une tâche commence par G, comme %1</translation>
    </message>
    <message>
        <source>A headshunt must have 1 to %1 places, not &quot;%2&quot;</source>
        <translation>Un tiroir doit avoir 1 à %1 places, pas « %2 »</translation>
    </message>
    <message>
        <source>There are no tracks; each begins with a slash, as in %1</source>
        <translation>Il n’y a pas de voies ; chacune commence par une barre oblique, comme dans %1</translation>
    </message>
    <message>
        <source>There are too many tracks: %1, and the limit is %2</source>
        <translation>Trop de voies : %1, et la limite est de %2</translation>
    </message>
    <message>
        <source>Track %1 lacks the colon before its wagons</source>
        <translation>Il manque les deux-points avant les wagons de la voie %1</translation>
    </message>
    <message>
        <source>Track %1 must have 1 to %2 places, not &quot;%3&quot;</source>
        <translation>La voie %1 doit avoir 1 à %2 places, pas « %3 »</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot; where only f, o or a shed such as s2 may stand</source>
        <extracomment>Keep f, o and s2: they are part of a code.</extracomment>
        <translation>La voie %1 a « %2 » là où ne vont que f, o ou une halle comme s2</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot;, but wagons are the letters A to Z</source>
        <translation>La voie %1 a « %2 », mais les wagons sont les lettres A à Z</translation>
    </message>
    <message>
        <source>Track %1 opens to the far end, but there is no far headshunt</source>
        <translation>La voie %1 s’ouvre au fond, mais il n’y a pas de tiroir du fond</translation>
    </message>
    <message>
        <source>Track %1 has a shed, which only a near siding may have</source>
        <translation>La voie %1 a une halle, réservée aux voies ouvertes devant</translation>
    </message>
    <message>
        <source>The shed of track %1 is too deep: it covers %2, and the track has %3</source>
        <translation>La halle de la voie %1 est trop longue : elle couvre %2, et la voie a %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its wagons: they need %2, and it has %3</source>
        <translation>La voie %1 manque de places pour ses wagons : il en faut %2, elle en a %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its order: that needs %2, and it has %3</source>
        <translation>La voie %1 manque de places pour sa commande : il en faut %2, elle en a %3</translation>
    </message>
    <message>
        <source>There are no wagons</source>
        <translation>Il n’y a pas de wagons</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Il y a %n wagon, et la limite est de %1</numerusform>
            <numerusform>Il y a %n wagons, et la limite est de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The orders want %1 of wagon %2, and the yard has %3</source>
        <translation>Les commandes demandent %1 fois le wagon %2, et la cour en a %3</translation>
    </message>
    <message>
        <source>No way of shunting meets these orders</source>
        <translation>Aucune manœuvre ne remplit ces commandes</translation>
    </message>
    <message>
        <source>Every order is met already, so there is nothing to do</source>
        <translation>Toutes les commandes sont déjà remplies : il n’y a rien à faire</translation>
    </message>
    <message>
        <source>Your move takes %1 out of the right place</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Votre coup retire %1 de la bonne place</translation>
    </message>
    <message>
        <source>Your move leaves %1 behind, and the engine has to come back</source>
        <translation>Votre coup laisse %1 sur place, et la locomotive devra revenir</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are the letters of wagons.</extracomment>
        <translation>Votre coup bloque %1 : il faudra redéplacer %2</translation>
    </message>
    <message>
        <source>After your move, %1 must come out of track %2 again</source>
        <translation>Après votre coup, il faudra ressortir %1 de la voie %2</translation>
    </message>
    <message numerus="yes">
        <source>The best way has %1 in place on track %2 in %n move(s)</source>
        <translation>
            <numerusform>La meilleure suite place %1 sur la voie %2 en %n coup</numerusform>
            <numerusform>La meilleure suite place %1 sur la voie %2 en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>Ce code est mal saisi ou incomplet</translation>
    </message>
    <message>
        <source>A chat has put %1 into the code. Ask for the code as the game copies it</source>
        <extracomment>%1 is an emoji.</extracomment>
        <translation>Une messagerie a mis %1 dans le code. Demandez le code tel que le jeu le copie</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands apart after the code. Join it on if it is wagons, or else delete it</source>
        <translation>«&#xa0;%1&#xa0;» est détaché après le code. Accolez-le si ce sont des wagons, sinon supprimez-le</translation>
    </message>
    <message>
        <source>Your move leads nowhere: the shortest way on is to take it back</source>
        <translation>Votre coup ne mène à rien&#xa0;: le plus court est de le défaire</translation>
    </message>
    <message>
        <source>Your move fetches %1 too, which the best way lets stand for now</source>
        <translation>Vous prenez aussi %1, que la meilleure suite laisse encore</translation>
    </message>
    <message>
        <source>Your move leaves %1 too, which the best way keeps on the engine</source>
        <translation>Vous laissez aussi %1, que la meilleure suite garde attelé</translation>
    </message>
    <message numerus="yes">
        <source>After your move, %1 is fetched %n time(s), and fewer would do</source>
        <translation>
            <numerusform>Ensuite, %1 est pris %n fois, plus qu’il ne faut</numerusform>
            <numerusform>Ensuite, %1 est pris %n fois, plus qu’il ne faut</numerusform>
        </translation>
    </message>
    <message>
        <source>After your move, the engine has to run round more often</source>
        <translation>Ensuite, la locomotive doit contourner plus souvent</translation>
    </message>
    <message>
        <source>After your move, the engine needs an extra trip to track %1</source>
        <translation>Ensuite, il faut un trajet de plus vers la voie %1</translation>
    </message>
    <message>
        <source>The best way takes %1 out again, though that place is right</source>
        <translation>La meilleure suite ressort %1, pourtant bien placé</translation>
    </message>
    <message numerus="yes">
        <source>The best way finishes in %n move(s) from here</source>
        <translation>
            <numerusform>La meilleure suite finit en %n coup</numerusform>
            <numerusform>La meilleure suite finit en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Track %1</source>
        <extracomment>A far siding opens only to the far end of the yard, and a loop to both ends.</extracomment>
        <translation>Voie %1</translation>
    </message>
    <message>
        <source>Track %1, a far siding</source>
        <translation>Voie %1, ouverte au fond</translation>
    </message>
    <message>
        <source>Track %1, a loop</source>
        <translation>Voie %1, ouverte des deux côtés</translation>
    </message>
    <message>
        <source>Track %1, with a shed</source>
        <translation>Voie %1, avec une halle</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <extracomment>The short track into which the engine draws wagons.</extracomment>
        <translation>Tiroir</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Tiroir du fond</translation>
    </message>
    <message>
        <source>With the engine, at track %1</source>
        <extracomment>Where a finished train stands.</extracomment>
        <translation>Avec la locomotive, voie %1</translation>
    </message>
    <message>
        <source>With the engine, on any track</source>
        <translation>Avec la locomotive, voie au choix</translation>
    </message>
    <message>
        <source>The train is %1, with the last next to the engine. %2</source>
        <extracomment>%1 is the letters of wagons, and %2 says where, such as &quot;With the engine, at track 1&quot;.</extracomment>
        <translation>Le train est %1, le dernier contre la locomotive. %2</translation>
    </message>
    <message>
        <source>The train has &quot;%1&quot;, but wagons are the letters A to Z</source>
        <translation>Le train contient «&#xa0;%1&#xa0;», mais les wagons sont les lettres A à Z</translation>
    </message>
    <message>
        <source>The headshunt has too few places for the engine&apos;s wagons: they need %1, and it has %2</source>
        <translation>Le tiroir est trop court pour les wagons de la locomotive&#xa0;: il en faut %1, et il a %2</translation>
    </message>
    <message>
        <source>A tanker must not start next to the engine</source>
        <translation>Une citerne ne peut pas commencer contre la locomotive</translation>
    </message>
    <message>
        <source>Both headshunts have a colon, but the engine starts in only one</source>
        <translation>Les deux tiroirs ont un deux-points, mais la locomotive ne part que d’un seul</translation>
    </message>
    <message>
        <source>A job has one + order at most, and its track has no other</source>
        <translation>Une tâche a au plus une commande avec +, et sa voie n’en a pas d’autre</translation>
    </message>
    <message>
        <source>The + order names no wagons</source>
        <translation>La commande avec + ne nomme aucun wagon</translation>
    </message>
    <message>
        <source>No other orders of this shape were found that can be met from here</source>
        <translation>Aucune autre commande de cette forme n’a été trouvée qui soit faisable d’ici</translation>
    </message>
</context>
<context>
    <name>GradeChoice</name>
    <message>
        <source>How hard the jobs are</source>
        <translation>Difficulté des tâches</translation>
    </message>
</context>
<context>
    <name>GridWords</name>
    <message>
        <source>%1: row %2, column %3</source>
        <extracomment>For a screen reader. %1 is what is on the square, such as &quot;Left arrow&quot;.</extracomment>
        <translation>%1&#xa0;: ligne %2, colonne %3</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>The first hint is free. It gives the puzzle&apos;s idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.</source>
        <translation>Le premier indice est gratuit. Il donne l’idée du casse-tête, ou dit que le par est perdu et propose de revenir. Chaque coup montré ensuite coûte une étoile, jusqu’à la dernière, qui reste. Un autre essai sans aide peut gagner les trois.</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>Escape or Back goes up one step. G opens the map, and M the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Échap ou Retour remonte d’un cran. G ouvre la carte et M le menu.</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Manette</translation>
    </message>
    <message>
        <source>The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.</source>
        <translation>Le stick gauche et la croix sont les flèches. La gâchette droite est Tab, la gauche Maj. Les autres boutons sont indiqués à l’écran.</translation>
    </message>
</context>
<context>
    <name>JobCards</name>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Tâche %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>Aucune solution trouvée</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Ordre libre</translation>
    </message>
    <message>
        <source>The order</source>
        <extracomment>On a card: where the wagons stand, and where they must go.</extracomment>
        <translation>La commande</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le départ</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Fiches de tâches</translation>
    </message>
    <message>
        <source>Best found %1, at least %2</source>
        <translation>Meilleur trouvé %1, au moins %2</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Own job</source>
        <translation>Ma tâche</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Reprendre la tâche en cours</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Add a wagon</source>
        <translation>Ajouter un wagon</translation>
    </message>
    <message>
        <source>Add a siding</source>
        <translation>Ajouter une voie</translation>
    </message>
    <message>
        <source>Tap a wagon or a track to change it. Drag wagons to where they stand.</source>
        <translation>Touchez un wagon ou une voie pour les modifier. Glissez les wagons à leur place.</translation>
    </message>
    <message>
        <source>Rename or delete the layout</source>
        <translation>Renommer ou supprimer le réseau</translation>
    </message>
    <message>
        <source>Make it a layout</source>
        <translation>En faire un réseau</translation>
    </message>
    <message>
        <source>My layout</source>
        <translation>Mon réseau</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Follow</source>
        <extracomment>Opens the view for a tablet beside a real model railway.</extracomment>
        <translation>Suivre</translation>
    </message>
</context>
<context>
    <name>JobShareSheet</name>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Code de ce casse-tête</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Copier la solution</translation>
    </message>
    <message>
        <source>Copy it written out</source>
        <extracomment>The job&apos;s code in the form that a person can read and type.</extracomment>
        <translation>Le copier en clair</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Cet essai vaudra alors une étoile.</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Fiches de tâches</translation>
    </message>
</context>
<context>
    <name>JobTools</name>
    <message>
        <source>The track has too few places for so long an order</source>
        <translation>La voie est trop courte pour une commande si longue</translation>
    </message>
    <message>
        <source>The other tracks have no room for its wagons</source>
        <translation>Les autres voies n’ont pas de place pour ses wagons</translation>
    </message>
    <message>
        <source>There is no room for another wagon. The limit is %1</source>
        <translation>Il n’y a plus de place pour un wagon. La limite est de %1</translation>
    </message>
    <message>
        <source>Two long wagons and two tankers can be told apart. For more, add a twin of one</source>
        <translation>On distingue deux wagons longs et deux citernes. Au-delà, ajoutez un jumeau</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>First train</source>
        <translation>Premier train</translation>
    </message>
    <message>
        <source>Morning post</source>
        <translation>Courrier du matin</translation>
    </message>
    <message>
        <source>Hay for the farm</source>
        <translation>Foin pour la ferme</translation>
    </message>
    <message>
        <source>One at the back</source>
        <translation>Tout au fond</translation>
    </message>
    <message>
        <source>The village shop</source>
        <translation>L’épicerie</translation>
    </message>
    <message>
        <source>Two steps back</source>
        <translation>Deux pas en arrière</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>La moisson</translation>
    </message>
    <message>
        <source>A tight squeeze</source>
        <translation>À l’étroit</translation>
    </message>
    <message>
        <source>The summer fair</source>
        <translation>La fête d’été</translation>
    </message>
    <message>
        <source>Porter&apos;s puzzle</source>
        <translation>Colle du porteur</translation>
    </message>
    <message>
        <source>Round the houses</source>
        <translation>Par les détours</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>Dernière lueur</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>Dans le passage</translation>
    </message>
    <message>
        <source>Early stalls</source>
        <translation>Premiers étals</translation>
    </message>
    <message>
        <source>Three empties</source>
        <translation>Trois vides</translation>
    </message>
    <message>
        <source>Little Inglenook</source>
        <translation>Petit Inglenook</translation>
    </message>
    <message>
        <source>Cattle sale</source>
        <translation>Foire au bétail</translation>
    </message>
    <message>
        <source>The brewer&apos;s cart</source>
        <translation>Chez le brasseur</translation>
    </message>
    <message>
        <source>Corn exchange</source>
        <translation>Halle aux grains</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>Jour de marché</translation>
    </message>
    <message>
        <source>Closing bell</source>
        <translation>Cloche du soir</translation>
    </message>
    <message>
        <source>Hard bargain</source>
        <translation>Âpre marché</translation>
    </message>
    <message>
        <source>Odd lots</source>
        <translation>Fins de série</translation>
    </message>
    <message>
        <source>The town clock</source>
        <translation>L’horloge</translation>
    </message>
    <message>
        <source>Coal and props</source>
        <translation>Charbon et étais</translation>
    </message>
    <message>
        <source>Early shift</source>
        <translation>Poste du matin</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>La paire</translation>
    </message>
    <message>
        <source>The weighbridge</source>
        <translation>Le pont-bascule</translation>
    </message>
    <message>
        <source>Lamp room</source>
        <translation>Lampisterie</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>Poussier</translation>
    </message>
    <message>
        <source>Pit pony</source>
        <translation>Cheval de mine</translation>
    </message>
    <message>
        <source>Full tubs</source>
        <translation>Berlines pleines</translation>
    </message>
    <message>
        <source>Deep seam</source>
        <translation>Veine profonde</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Poste de nuit</translation>
    </message>
    <message>
        <source>The spoil heap</source>
        <translation>Le terril</translation>
    </message>
    <message>
        <source>Black diamonds</source>
        <translation>Or noir</translation>
    </message>
    <message>
        <source>Long load</source>
        <translation>Long chargement</translation>
    </message>
    <message>
        <source>Fresh planks</source>
        <translation>Planches neuves</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>Sciure</translation>
    </message>
    <message>
        <source>Log jam</source>
        <translation>Embâcle</translation>
    </message>
    <message>
        <source>Roof beams</source>
        <translation>Poutres</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>À contre-fil</translation>
    </message>
    <message>
        <source>Measure twice</source>
        <translation>Mesurer deux fois</translation>
    </message>
    <message>
        <source>Tall pines</source>
        <translation>Grands pins</translation>
    </message>
    <message>
        <source>The big saw</source>
        <translation>La grande scie</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>Queue d’aronde</translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation>Cœur du bois</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>À distance</translation>
    </message>
    <message>
        <source>Pilot light</source>
        <translation>Veilleuse</translation>
    </message>
    <message>
        <source>Tar and coke</source>
        <translation>Goudron et coke</translation>
    </message>
    <message>
        <source>No sparks</source>
        <translation>Pas d’étincelle</translation>
    </message>
    <message>
        <source>The lamplighter</source>
        <translation>L’allumeur</translation>
    </message>
    <message>
        <source>New mains</source>
        <translation>Tuyaux neufs</translation>
    </message>
    <message>
        <source>Retort house</source>
        <translation>Salle des cornues</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>Sous pression</translation>
    </message>
    <message>
        <source>Full holder</source>
        <translation>Gazomètre plein</translation>
    </message>
    <message>
        <source>Slow leak</source>
        <translation>Petite fuite</translation>
    </message>
    <message>
        <source>Safety valve</source>
        <translation>Soupape</translation>
    </message>
    <message>
        <source>Pea soup</source>
        <translation>Purée de pois</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Hors de portée</translation>
    </message>
    <message>
        <source>First milking</source>
        <translation>Première traite</translation>
    </message>
    <message>
        <source>Churns</source>
        <translation>Bidons</translation>
    </message>
    <message>
        <source>Top of the milk</source>
        <translation>La crème</translation>
    </message>
    <message>
        <source>Butter boxes</source>
        <translation>Caisses de beurre</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>Chambre froide</translation>
    </message>
    <message>
        <source>Winter feed</source>
        <translation>Fourrage d’hiver</translation>
    </message>
    <message>
        <source>Curds and whey</source>
        <translation>Caillé</translation>
    </message>
    <message>
        <source>The milk train</source>
        <translation>Train du lait</translation>
    </message>
    <message>
        <source>Hard cheese</source>
        <translation>Pâte dure</translation>
    </message>
    <message>
        <source>Spilt milk</source>
        <translation>Lait renversé</translation>
    </message>
    <message>
        <source>Cows come home</source>
        <translation>Retour à l’étable</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>L’autre bout</translation>
    </message>
    <message>
        <source>Morning catch</source>
        <translation>Pêche du matin</translation>
    </message>
    <message>
        <source>Quayside</source>
        <translation>À quai</translation>
    </message>
    <message>
        <source>Salt and barrels</source>
        <translation>Sel et tonneaux</translation>
    </message>
    <message>
        <source>High tide</source>
        <translation>Marée haute</translation>
    </message>
    <message>
        <source>Under the crane</source>
        <translation>Sous la grue</translation>
    </message>
    <message>
        <source>Customs</source>
        <translation>La douane</translation>
    </message>
    <message>
        <source>Deck cargo</source>
        <translation>En pontée</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>Embarquement</translation>
    </message>
    <message>
        <source>Foghorn</source>
        <translation>Corne de brume</translation>
    </message>
    <message>
        <source>Reef knot</source>
        <translation>Nœud plat</translation>
    </message>
    <message>
        <source>Spring tide</source>
        <translation>Grande marée</translation>
    </message>
    <message>
        <source>First snow</source>
        <translation>Première neige</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Bois de feu</translation>
    </message>
    <message>
        <source>Frozen points</source>
        <translation>Aiguilles gelées</translation>
    </message>
    <message>
        <source>Lamp oil</source>
        <translation>Huile de lampe</translation>
    </message>
    <message>
        <source>Snow fence</source>
        <translation>Pare-neige</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Air rare</translation>
    </message>
    <message>
        <source>Winter stores</source>
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Passer le col</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Blizzard</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Jour blanc</translation>
    </message>
    <message>
        <source>The great Inglenook</source>
        <translation>Grand Inglenook</translation>
    </message>
</context>
<context>
    <name>JobsSheet</name>
    <message>
        <source>Inglenook</source>
        <translation>Inglenook</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Vos tâches</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <extracomment>How many jobs of a grade the player has done, and how many of those at par.</extracomment>
        <translation>Faites : %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>Au par : %1</translation>
    </message>
    <message>
        <source>Continue Inglenook</source>
        <translation>Reprendre Inglenook</translation>
    </message>
    <message>
        <source>Continue your own job</source>
        <translation>Reprendre ma tâche</translation>
    </message>
    <message>
        <source>Saved jobs</source>
        <translation>Tâches enregistrées</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Nouveau réseau</translation>
    </message>
    <message>
        <source>For a real model railway</source>
        <translation>Pour un vrai train miniature</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Vos réseaux</translation>
    </message>
</context>
<context>
    <name>LampField</name>
    <message>
        <source>%1 across, %2 down</source>
        <extracomment>For a screen reader: a place on the field, from its top left corner.</extracomment>
        <translation>%1 vers la droite, %2 vers le bas</translation>
    </message>
    <message>
        <source>Lamp %1, lit</source>
        <translation>Lampe %1, allumée</translation>
    </message>
    <message>
        <source>Lamp %1, dark</source>
        <translation>Lampe %1, éteinte</translation>
    </message>
    <message>
        <source>The ring for node %1</source>
        <translation>L’anneau du nœud %1</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Nœud %1</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>Poteau %1</translation>
    </message>
    <message>
        <source>It must stay dark</source>
        <translation>Elle doit rester éteinte</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>Entourée</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>Le nœud %1 est fixé à son poteau</translation>
    </message>
    <message>
        <source>Moved from its home post</source>
        <extracomment>For a screen reader: a node that is not on the post where it started.</extracomment>
        <translation>Hors de son poteau de départ</translation>
    </message>
</context>
<context>
    <name>LaneControl</name>
    <message>
        <source>Track %1, bay %2</source>
        <extracomment>For a screen reader: one place in a track, counted from its buffer.</extracomment>
        <translation>Voie %1, place %2</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>Put the name of your own language here</comment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>Système</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Les traductions ont été faites par un modèle de langage.</translation>
    </message>
</context>
<context>
    <name>LevelSet</name>
    <message>
        <source>Next level</source>
        <extracomment>Leads to the ending, once every level is solved.</extracomment>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>Entraînez-vous sur un niveau atteint, avec de nouveaux trains. Votre partie vous attend.</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Start at any level you have reached. More levels bring more stars, and a higher rank.</source>
        <translation>Partez de n’importe quel niveau atteint. Plus de niveaux, c’est plus d’étoiles et un meilleur grade.</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Gare de triage</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>Finir la partie</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Mon triage</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Each small yard has one idea that its par needs. Hints are free here.</source>
        <translation>Chaque petit triage montre une idée indispensable au par. Ici, les indices sont gratuits.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Reach it in a run</source>
        <translation>À atteindre en partie</translation>
    </message>
</context>
<context>
    <name>LicenceSheet</name>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Licence de Qt</translation>
    </message>
    <message>
        <source>Qt&apos;s source code, and the notices of the libraries within it, are at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Le code source de Qt et les mentions des bibliothèques qu’il contient sont sur %1.</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Next stop: %1. %2</source>
        <extracomment>A stop, and the new idea that it brings.</extracomment>
        <translation>Prochain arrêt&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Tâche suivante</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Terminus</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.</source>
        <translation>«&#xa0;Tâche suivante&#xa0;» mène votre locomotive à sa prochaine tâche sur la Petite ligne. Six tâches d’un arrêt ouvrent le suivant, et neuf donnent sa locomotive. Touchez un lieu pour voir ses casse-tête.</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Gare</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Vos tâches</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Gare de triage</translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Encore %n à finir</numerusform>
            <numerusform>Encore %n à finir</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Pas encore atteint</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Impossible d’écrire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Dédale fléché</translation>
    </message>
    <message>
        <source>Guide a trolley with arrows that turn</source>
        <translation>Guidez une draisine avec des flèches qui pivotent</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Arrow Maze stars</source>
        <translation>Étoiles du Dédale fléché</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Vos plateaux</translation>
    </message>
    <message>
        <source>Drag the slider to see any step again</source>
        <translation>Faites glisser le curseur pour revoir chaque pas</translation>
    </message>
    <message>
        <source>Tap one of your arrows to take it back</source>
        <translation>Touchez une de vos flèches pour la reprendre</translation>
    </message>
    <message>
        <source>Choose an arrow, then tap an empty square</source>
        <translation>Choisissez une flèche, puis touchez une case vide</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Recherche du minimum de flèches…</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>How many squares the trolley has rolled. Keep it short.</extracomment>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Above a board&apos;s size. Keep it short.</extracomment>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Board solved</source>
        <translation>Plateau résolu</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). The fewest is not proved.</source>
        <translation>
            <numerusform>%n flèche. Le minimum n’est pas prouvé.</numerusform>
            <numerusform>%n flèches. Le minimum n’est pas prouvé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s): there is no way with fewer.</source>
        <translation>
            <numerusform>%n flèche&#xa0;: impossible de faire moins.</numerusform>
            <numerusform>%n flèches&#xa0;: impossible de faire moins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). It can be done with %1.</source>
        <translation>
            <numerusform>%n flèche. C’est possible avec %1.</numerusform>
            <numerusform>%n flèches. C’est possible avec %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nouveau plateau</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Recueil</translation>
    </message>
    <message>
        <source>The limit is %1 boards. Delete one first.</source>
        <translation>La limite est de %1 plateaux. Supprimez-en un d’abord.</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n flèche, avec aide. Le par est de %1.</numerusform>
            <numerusform>%n flèches, avec aide. Le par est de %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeLevels</name>
    <message>
        <source>All of it together</source>
        <translation>Tout à la fois</translation>
    </message>
    <message>
        <source>Your own arrows turn too. Work out where each one points when the trolley comes back.</source>
        <translation>Vos flèches tournent aussi. Cherchez où chacune pointera au retour de la draisine.</translation>
    </message>
    <message>
        <source>Every trolley is home, and every arrow is in its place. The signal box is yours.</source>
        <translation>Chaque draisine est arrivée, chaque flèche est à sa place. Le poste d’aiguillage est à vous.</translation>
    </message>
</context>
<context>
    <name>MazeLevelsSheet</name>
    <message>
        <source>Arrow Maze</source>
        <translation>Dédale fléché</translation>
    </message>
    <message>
        <source>The classic boards</source>
        <translation>Les classiques</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nouveau plateau</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Vos plateaux</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Recueil</translation>
    </message>
    <message>
        <source>By the authors of MoonShadow&apos;s Arrow Maze page on ToothyWiki.</source>
        <translation>Par les auteurs de la page Arrow Maze de MoonShadow sur ToothyWiki.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
</context>
<context>
    <name>MazePack</name>
    <message>
        <source>Board %1</source>
        <translation>Plateau %1</translation>
    </message>
    <message>
        <source>Your packs would pass the limit of %1 boards</source>
        <translation>Vos recueils dépasseraient la limite de %1 plateaux</translation>
    </message>
</context>
<context>
    <name>MazeRules</name>
    <message>
        <source>Your arrows go on empty squares. The start square needs one, unless it has its own.</source>
        <translation>Vos flèches se posent sur les cases vides. Il en faut une sur la case de départ, si elle n’a pas la sienne.</translation>
    </message>
    <message>
        <source>Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.</source>
        <translation>Les flèches sombres font partie du plateau. Chaque flèche dirige la draisine, puis pivote d’un quart de tour à droite.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Une porte fermée s’ouvre après le passage de la draisine. Ramenez-y la draisine pour gagner.</translation>
    </message>
    <message>
        <source>A wall or the board&apos;s rim stops the trolley. A gap with a letter leads to the gap with the same letter.</source>
        <translation>Un mur ou le bord arrête la draisine. Une brèche marquée d’une lettre mène à celle qui porte la même lettre.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Les touches fléchées choisissent une case. Avec Maj, elles posent une flèche, et Suppr la reprend. Entrée lance la draisine, S avance d’un pas et P met en pause. U annule, Y rétablit et H donne un indice. Dans l’éditeur, 0 à 8 peignent.</translation>
    </message>
    <message>
        <source>Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.</source>
        <translation>Placez des flèches pour que la draisine atteigne une porte ouverte. Le minimum de flèches vaut trois étoiles, une de plus en vaut deux.</translation>
    </message>
</context>
<context>
    <name>MazeScreen</name>
    <message>
        <source>Test</source>
        <extracomment>Plays the board that is being designed. Keep it short.</extracomment>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
</context>
<context>
    <name>MazeSheets</name>
    <message>
        <source>Saved as %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Dédale fléché</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>Several boards that came in one list.</extracomment>
        <translation>Recueil</translation>
    </message>
    <message>
        <source>The board&apos;s name</source>
        <translation>Nom du plateau</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Vos plateaux</translation>
    </message>
</context>
<context>
    <name>MazeTally</name>
    <message>
        <source>Ways with the fewest arrows: you have found %1 of %2.</source>
        <translation>Solutions au minimum de flèches : vous en avez trouvé %1 sur %2.</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Back to the arrows</source>
        <extracomment>&quot;Start&quot; sends the trolley off.</extracomment>
        <translation>Retour aux flèches</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
</context>
<context>
    <name>MazeWords</name>
    <message>
        <source>Left arrow</source>
        <translation>Flèche gauche</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Flèche droite</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Flèche haut</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Flèche bas</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Porte ouverte</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Porte fermée</translation>
    </message>
    <message>
        <source>Start square</source>
        <translation>Case de départ</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a board is.</extracomment>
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
        <source>Turning arrows</source>
        <translation>Flèches mobiles</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>Portes fermées</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Bords ouverts</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Votre plateau</translation>
    </message>
    <message>
        <source>An arrow turns clockwise when the trolley leaves it. Send the trolley over the dark arrow, and then back.</source>
        <translation>Une flèche pivote à droite quand la draisine la quitte. Faites-la passer sur la flèche sombre, puis revenir.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Une porte fermée s’ouvre après le passage de la draisine. Ramenez-y la draisine pour gagner.</translation>
    </message>
    <message>
        <source>A gap in the side leads to the gap with the same letter.</source>
        <translation>Une brèche du bord mène à celle qui porte la même lettre.</translation>
    </message>
    <message>
        <source>A joke: all 24 ways to put the arrows on the four inner crossings win. Its authors dare you to find one that fails.</source>
        <translation>Une farce&#xa0;: les 24 façons de garnir les quatre croisements intérieurs gagnent. Trouvez-en une qui échoue&#xa0;!</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>Cette case n’est pas sur le plateau</translation>
    </message>
    <message>
        <source>An arrow needs an empty square</source>
        <translation>Il faut une case vide pour une flèche</translation>
    </message>
    <message>
        <source>No such arrow is left</source>
        <translation>Il ne reste aucune flèche de ce type</translation>
    </message>
    <message>
        <source>Put an arrow on the start square</source>
        <translation>Posez une flèche sur le départ</translation>
    </message>
    <message>
        <source>These arrows win. Start the trolley.</source>
        <translation>Ces flèches gagnent. Lancez la draisine.</translation>
    </message>
    <message>
        <source>Put a left arrow on row %1, column %2</source>
        <translation>Posez une flèche vers la gauche ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Put a right arrow on row %1, column %2</source>
        <translation>Posez une flèche vers la droite ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Put an up arrow on row %1, column %2</source>
        <translation>Posez une flèche vers le haut ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Put a down arrow on row %1, column %2</source>
        <translation>Posez une flèche vers le bas ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Take back the arrow on row %1, column %2</source>
        <translation>Reprenez la flèche ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>The trolley hit a wall</source>
        <translation>La draisine a heurté un mur</translation>
    </message>
    <message>
        <source>The trolley ran off the board</source>
        <translation>La draisine est sortie du plateau</translation>
    </message>
    <message>
        <source>This board cannot be solved</source>
        <translation>Ce plateau n’a pas de solution</translation>
    </message>
    <message>
        <source>No solution was found, but there may be one</source>
        <translation>Aucune solution trouvée, mais il en existe peut-être une</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and perhaps with fewer</source>
        <translation>
            <numerusform>Soluble avec %n flèche, peut-être moins</numerusform>
            <numerusform>Soluble avec %n flèches, peut-être moins</numerusform>
        </translation>
    </message>
    <message>
        <source>This board wins with no arrows at all</source>
        <translation>Ce plateau se gagne sans aucune flèche</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and no fewer</source>
        <translation>
            <numerusform>Soluble avec %n flèche, pas moins</numerusform>
            <numerusform>Soluble avec %n flèches, pas moins</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no code and no list of numbers</source>
        <translation>Il n’y a ni code ni liste de nombres</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 up</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier à partir de 0</translation>
    </message>
    <message>
        <source>The list is too short: it needs the size, the width, the number of loose arrows, those arrows and the squares</source>
        <translation>La liste est trop courte&#xa0;: il faut la taille, la largeur, le nombre de flèches libres, ces flèches et les cases</translation>
    </message>
    <message>
        <source>The width must be 1 to %1, not %2</source>
        <translation>La largeur doit être de 1 à %1, et non %2</translation>
    </message>
    <message>
        <source>Size %1 at width %2 is past the limit of %3 rows</source>
        <translation>La taille %1 pour une largeur de %2 dépasse la limite de %3 lignes</translation>
    </message>
    <message>
        <source>Size %1 does not make whole rows of width %2</source>
        <translation>La taille %1 ne donne pas des lignes entières de largeur %2</translation>
    </message>
    <message>
        <source>The limit is %1 loose arrows, not %2</source>
        <translation>La limite est de %1 flèches libres, et non %2</translation>
    </message>
    <message>
        <source>A loose arrow must be 1 to 4, not %1</source>
        <translation>Une flèche libre doit valoir de 1 à 4, et non %1</translation>
    </message>
    <message>
        <source>The size is %1, but the number of squares is %2</source>
        <translation>La taille est %1, mais le nombre de cases est %2</translation>
    </message>
    <message>
        <source>%1 is an unknown square: they are 0 to 7, with 8 added at the start</source>
        <translation>%1 est une case inconnue&#xa0;: elles vont de 0 à 7, plus 8 au départ</translation>
    </message>
    <message>
        <source>The start cannot be on a wall or a door</source>
        <translation>Le départ ne peut pas être sur un mur ou une porte</translation>
    </message>
    <message>
        <source>There is no start: add 8 to one square</source>
        <translation>Il n’y a pas de départ&#xa0;: ajoutez 8 à une case</translation>
    </message>
    <message>
        <source>There are two starts: only one square may have 8 added</source>
        <translation>Il y a deux départs&#xa0;: n’ajoutez 8 qu’à une seule case</translation>
    </message>
    <message>
        <source>Empty square</source>
        <extracomment>The kinds of square. An arrow is named for the way it points.</extracomment>
        <translation>Case vide</translation>
    </message>
    <message numerus="yes">
        <source>The trolley meets an arrow on row %1, column %2, %n time(s), and leaves by a new way as it turns.</source>
        <translation>
            <numerusform>Ligne %1, colonne %2, la draisine passe %n fois sur une flèche, qui tourne à chaque fois.</numerusform>
            <numerusform>Ligne %1, colonne %2, la draisine passe %n fois sur une flèche, qui tourne à chaque fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trolley enters the door from row %1, column %2.</source>
        <translation>La draisine franchit la porte depuis la ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>The list holds %1 boards, and only one can be used here</source>
        <translation>La liste contient %1 plateaux, et un seul peut servir ici</translation>
    </message>
    <message>
        <source>The limit is %1 boards in one list</source>
        <translation>La limite est de %1 plateaux par liste</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <extracomment>%2 says what is wrong with that board of a list.</extracomment>
        <translation>Plateau %1 : %2</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Undoes the moves that were made since par was lost.</extracomment>
        <translation>Revenir</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>%n coup perdu</numerusform>
            <numerusform>%n coups perdus</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard to judge</source>
        <translation>Trop difficile à juger</translation>
    </message>
</context>
<context>
    <name>MoveReview</name>
    <message>
        <source>Going through your moves…</source>
        <translation>Analyse de vos coups…</translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Terminé en %n coup</numerusform>
            <numerusform>Terminé en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice: it changes no result</source>
        <translation>C’est un exercice&#xa0;: aucun résultat ne change</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 made the way %n move(s) longer</source>
        <translation>
            <numerusform>Le coup %1 a allongé le chemin de %n coup</numerusform>
            <numerusform>Le coup %1 a allongé le chemin de %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 was as good as any</source>
        <translation>Le coup %1 était optimal</translation>
    </message>
    <message>
        <source>Move %1 was too hard to judge</source>
        <translation>Le coup %1 était trop difficile à juger</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged (?)</source>
        <translation>
            <numerusform>%n coup n’a pas pu être jugé (?)</numerusform>
            <numerusform>%n coups n’ont pas pu être jugés (?)</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>Tous les coups étaient optimaux</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could have been better. Tap a red one to see why</source>
        <translation>
            <numerusform>%n coup pouvait être meilleur. Touchez le rouge pour voir pourquoi</numerusform>
            <numerusform>%n coups pouvaient être meilleurs. Touchez-en un rouge pour voir pourquoi</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest solution: %1 of %2 played</source>
        <translation>La solution la plus courte&#xa0;: %1 sur %2 déjà joués</translation>
    </message>
    <message>
        <source>The best solution found: %1 of %2 played</source>
        <translation>La meilleure solution trouvée&#xa0;: %1 sur %2 déjà joués</translation>
    </message>
    <message>
        <source>Your best solution: %1 of %2 played</source>
        <translation>Votre meilleure solution&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>The pasted solution: %1 of %2 played</source>
        <translation>La solution collée&#xa0;: %1 sur %2</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
</context>
<context>
    <name>NamingSheet</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>NewLayoutSheet</name>
    <message>
        <source>My layout</source>
        <translation>Mon réseau</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Nouveau réseau</translation>
    </message>
    <message>
        <source>Start from the one that is most like yours. You can then change its tracks, and name its wagons.</source>
        <translation>Partez de celui qui ressemble le plus au vôtre. Vous pourrez ensuite modifier ses voies et nommer ses wagons.</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Inglenook</translation>
    </message>
    <message>
        <source>A loop with two sidings</source>
        <translation>Un évitement et deux impasses</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Reprendre la tâche en cours</translation>
    </message>
</context>
<context>
    <name>NodesLevels</name>
    <message>
        <source>Posts</source>
        <extracomment>Posts are the places on which nodes stand. A screen is a small wall that stops the beam.</extracomment>
        <translation>Poteaux</translation>
    </message>
    <message>
        <source>Fixed nodes</source>
        <translation>Nœuds fixes</translation>
    </message>
    <message>
        <source>Dark lamps</source>
        <translation>Lampes éteintes</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Écrans</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Light every lamp, and move as few nodes as you can.</source>
        <translation>Les nœuds ne vont que sur les poteaux. Allumez tout en déplaçant le moins de nœuds possible.</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Un nœud gris est fixé à son poteau. Construisez la boucle autour de lui.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Une lampe barrée doit rester éteinte. Le rayon ne doit pas la toucher.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Chaque nœud éclaire vers le suivant. Un écran arrête le rayon en chemin.</translation>
    </message>
    <message>
        <source>Every lamp in the lamp room is burning. The night trains will find their way.</source>
        <translation>Toutes les lampes de la lampisterie brillent. Les trains de nuit trouveront leur chemin.</translation>
    </message>
</context>
<context>
    <name>NodesModel</name>
    <message>
        <source>All are lit. Put the node down to finish.</source>
        <translation>Tout est allumé. Posez le nœud pour finir.</translation>
    </message>
    <message>
        <source>Node %1 could go on the ring</source>
        <translation>Le nœud %1 pourrait aller sur l’anneau</translation>
    </message>
    <message>
        <source>Drag node %1 on to the ring. The beam follows it.</source>
        <translation>Glissez le nœud %1 sur l’anneau. Le rayon le suit.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Une lampe brille tant que le rayon la touche. Allumez-les toutes à la fois.</translation>
    </message>
    <message>
        <source>Tap where node %1 should go</source>
        <translation>Touchez l’endroit où poser le nœud %1</translation>
    </message>
    <message>
        <source>Look for three lamps in a line</source>
        <translation>Cherchez trois lampes alignées</translation>
    </message>
    <message>
        <source>Move the nodes until the beam touches every lamp</source>
        <translation>Déplacez les nœuds pour que le rayon touche chaque lampe</translation>
    </message>
    <message>
        <source>Choose a node first</source>
        <translation>Choisissez d’abord un nœud</translation>
    </message>
    <message>
        <source>Lamps lit: %1 of %2</source>
        <translation>Lampes allumées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Light every lamp with one beam</source>
        <translation>Allumez toutes les lampes d’un seul rayon</translation>
    </message>
    <message>
        <source>All lamps lit</source>
        <translation>Tout est allumé</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>How many lamps are lit. Keep it short.</extracomment>
        <translation>Allumées</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>The beam touches a lamp that must stay dark</source>
        <translation>Le rayon touche une lampe qui doit rester éteinte</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>Le nœud %1 est fixé à son poteau</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>How many nodes are off their starting posts. Keep it short.</extracomment>
        <translation>Déplacés</translation>
    </message>
    <message>
        <source>Only the nodes that are off their starting posts count. Trying things out is free.</source>
        <translation>Seuls comptent les nœuds hors de leur poteau de départ. Essayer ne coûte rien.</translation>
    </message>
    <message>
        <source>Look for lamps that one straight stretch of the beam could light together</source>
        <translation>Cherchez des lampes qu’un seul segment peut allumer</translation>
    </message>
    <message>
        <source>One stretch of the beam can light all the ringed lamps</source>
        <translation>Un seul segment peut allumer toutes les lampes entourées</translation>
    </message>
</context>
<context>
    <name>NodesRules</name>
    <message>
        <source>A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.</source>
        <translation>Un rayon relie les nœuds rouges en boucle. Faites glisser un nœud, ou touchez-le puis touchez un endroit. Deux doigts déplacent deux nœuds.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Une lampe brille tant que le rayon la touche. Allumez-les toutes à la fois.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>A node&apos;s number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Le numéro d’un nœud ou Espace le saisit. Les touches fléchées le déplacent, finement avec Maj. Entrée le pose ou suit l’indice. U annule, Y rétablit et H donne un indice.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Un nœud gris est fixé à son poteau. Construisez la boucle autour de lui.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Une lampe barrée doit rester éteinte. Le rayon ne doit pas la toucher.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Chaque nœud éclaire vers le suivant. Un écran arrête le rayon en chemin.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.</source>
        <translation>Les nœuds ne vont que sur les poteaux. Le par, minimum prouvé de nœuds déplacés, vaut trois étoiles. Un de plus en vaut deux.</translation>
    </message>
    <message>
        <source>One move for each node earns three stars, and twice as many earn two.</source>
        <translation>Un coup par nœud vaut trois étoiles, le double en vaut deux.</translation>
    </message>
    <message>
        <source>A small number marks each node&apos;s home post, and shines while the node is away. Drop a node on another to swap them.</source>
        <translation>Un petit numéro marque le poteau de départ de chaque nœud, et brille tant qu’il est ailleurs. Posez un nœud sur un autre pour les échanger.</translation>
    </message>
</context>
<context>
    <name>NodesSheets</name>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Up to 7 nodes and 15 lamps</source>
        <translation>Jusqu’à 7 nœuds et 15 lampes</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nouveau plateau</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The save &quot;%1&quot; was damaged. It was set aside, and its last good copy is in use.</source>
        <extracomment>%1 is the name of a save, such as &quot;Daily yard&quot;.</extracomment>
        <translation>La sauvegarde «&#xa0;%1&#xa0;» était endommagée. Elle a été mise de côté et sa dernière copie intacte est utilisée.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; was damaged and had no good copy. It was set aside, not deleted.</source>
        <translation>La sauvegarde «&#xa0;%1&#xa0;» était endommagée et sans copie intacte. Elle a été mise de côté, pas supprimée.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; is from a newer version. It is left as it is, so this version will not save there.</source>
        <translation>La sauvegarde «&#xa0;%1&#xa0;» vient d’une version plus récente. Elle reste telle quelle&#xa0;: cette version n’y enregistrera rien.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full or read-only. You can play on.</source>
        <translation>Enregistrement impossible&#xa0;: le disque est plein ou en lecture seule. Vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; cannot be opened just now. It is left as it is, so what you play there may not be saved.</source>
        <translation>La sauvegarde « %1 » ne peut pas être ouverte pour l’instant. Elle reste intacte ; ce que vous y jouez risque de ne pas être enregistré.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; had been set aside by mistake. It is back.</source>
        <translation>La sauvegarde « %1 » avait été mise de côté par erreur. Elle est de retour.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; would pass the limit of 4 MiB, so it stays as it was.</source>
        <translation>La sauvegarde « %1 » dépasserait la limite de 4 Mio ; elle reste donc inchangée.</translation>
    </message>
</context>
<context>
    <name>OwnBests</name>
    <message>
        <source>Your best solutions</source>
        <translation>Vos meilleures solutions</translation>
    </message>
</context>
<context>
    <name>PadLegend</name>
    <message>
        <source>Choose</source>
        <extracomment>What a gamepad&apos;s buttons do: pick a thing, confirm or start, and go back.</extracomment>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>up one step</comment>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Show a move?</source>
        <translation>Montrer un coup&#xa0;?</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Montrer le coup</translation>
    </message>
</context>
<context>
    <name>PastedCodes</name>
    <message>
        <source>There is no code in it</source>
        <translation>Il ne contient aucun code</translation>
    </message>
    <message>
        <source>The solution after the puzzle&apos;s code is mistyped or cut short</source>
        <translation>La solution qui suit le code est mal tapée ou tronquée</translation>
    </message>
</context>
<context>
    <name>Photographs</name>
    <message>
        <source>The limit is %1 photographs. Remove one first.</source>
        <translation>La limite est de %1 photos. Retirez-en une d’abord.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The picture is too large. The limits are %1 MiB and %2 megapixels</source>
        <translation>L’image est trop grande. Les limites sont %1 Mio et %2 mégapixels</translation>
    </message>
    <message>
        <source>The file is no picture that can be read. Try a JPEG or a PNG</source>
        <translation>Ce fichier n’est pas une image lisible. Essayez un JPEG ou un PNG</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Encore %n à finir</numerusform>
            <numerusform>Encore %n à finir</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>Record %1, par %2</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
</context>
<context>
    <name>Pit</name>
    <message>
        <source>Wave %1</source>
        <extracomment>The number of a wave in a chain. Keep it short.</extracomment>
        <translation>Vague %1</translation>
    </message>
</context>
<context>
    <name>ProgressKeeper</name>
    <message>
        <source>Your progress has been exported to %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Votre progression a été exportée dans %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Impossible d’écrire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>Le fichier est vide</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>Le fichier dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>This file was not exported by Shunting Yard</source>
        <translation>Ce fichier n’a pas été exporté par Shunting Yard</translation>
    </message>
    <message>
        <source>The file is cut short or damaged</source>
        <translation>Le fichier est tronqué ou endommagé</translation>
    </message>
    <message>
        <source>The file is from a newer version. Update the game first.</source>
        <translation>Le fichier vient d’une version plus récente. Mettez d’abord le jeu à jour.</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; is from a newer version</source>
        <translation>Rien n’a été fait : la sauvegarde « %1 » vient d’une version plus récente</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; cannot be opened just now</source>
        <translation>Rien n’a été fait : la sauvegarde « %1 » ne peut pas être ouverte pour l’instant</translation>
    </message>
    <message>
        <source>The file&apos;s progress has been added to yours</source>
        <translation>La progression du fichier a été ajoutée à la vôtre</translation>
    </message>
    <message>
        <source>Nothing was done: the disk is full or read-only</source>
        <translation>Rien n’a été fait : le disque est plein ou en lecture seule</translation>
    </message>
    <message>
        <source>A fresh start. You can bring your progress back in Settings.</source>
        <translation>Nouveau départ. Les réglages permettent de retrouver votre progression.</translation>
    </message>
    <message>
        <source>Your earlier progress is back</source>
        <translation>Votre ancienne progression est de retour</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; would pass the limit of 4 MiB</source>
        <translation>Rien n’a été fait : la sauvegarde « %1 » dépasserait la limite de 4 Mio</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Your progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>All games, records, boards and settings in one file</source>
        <translation>Parties, records, plateaux et réglages dans un seul fichier</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Keeps your best records and all your boards</source>
        <translation>Le meilleur record reste, et aucun plateau n’est perdu</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>Bring back earlier progress</source>
        <translation>Retrouver l’ancienne progression</translation>
    </message>
    <message>
        <source>You also keep what you have earned since</source>
        <translation>Ce que vous avez gagné depuis reste aussi</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and one of its saves, such as &quot;Nodes: Classic&quot;.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>RailScreen</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
</context>
<context>
    <name>ReportCard</name>
    <message numerus="yes">
        <source>%n level(s) cleared</source>
        <translation>
            <numerusform>%n niveau réussi</numerusform>
            <numerusform>%n niveaux réussis</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>★ helped</source>
        <extracomment>Marks a level that was played with hints. Keep it short.</extracomment>
        <translation>★ aidé</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message numerus="yes">
        <source>Your best run so far: %n star(s)</source>
        <translation>
            <numerusform>Votre meilleure partie : %n étoile</numerusform>
            <numerusform>Votre meilleure partie : %n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n star(s), %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Meilleure partie : %n étoile, %1</numerusform>
            <numerusform>Meilleure partie : %n étoiles, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise level %1</source>
        <translation>Travailler le niveau %1</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>You win! Every train left on time.</source>
        <translation>Gagné&#xa0;! Tous les trains sont partis à l’heure.</translation>
    </message>
    <message numerus="yes">
        <source>Run lost: %n move(s) over the targets.</source>
        <translation>
            <numerusform>Partie perdue&#xa0;: %n coup de plus que les objectifs.</numerusform>
            <numerusform>Partie perdue&#xa0;: %n coups de plus que les objectifs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run lost: it ended before the last train left.</source>
        <translation>Partie perdue&#xa0;: elle s’est terminée avant le départ du dernier train.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>Ranks on the railway, from the lowest. A shunter couples wagons; a driver drives the engine.</extracomment>
        <translation>Apprenti</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>Porteur</translation>
    </message>
    <message>
        <source>Shunter</source>
        <translation>Atteleur</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Mécanicien</translation>
    </message>
    <message>
        <source>Yardmaster</source>
        <translation>Chef de triage</translation>
    </message>
    <message>
        <source>Railway legend</source>
        <translation>Légende du rail</translation>
    </message>
    <message numerus="yes">
        <source>Next rank at %n star(s): %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Prochain grade à %n étoile : %1</numerusform>
            <numerusform>Prochain grade à %n étoiles : %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard: %1. Levels %2 to %3 in %n move(s), target %4</source>
        <extracomment>A result to share. %1 is a rank, %2 and %3 are levels, and %4 is the sum of their targets.</extracomment>
        <translation>
            <numerusform>Shunting Yard : %1. Niveaux %2 à %3 en %n coup, objectif %4</numerusform>
            <numerusform>Shunting Yard : %1. Niveaux %2 à %3 en %n coups, objectif %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
</context>
<context>
    <name>RewardNews</name>
    <message>
        <source>New at the station</source>
        <translation>Nouveau à la gare</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.</source>
        <translation>Amenez tous les wagons sur la voie de départ dans l’ordre, le 1 en premier, en un minimum de coups.</translation>
    </message>
    <message>
        <source>Only the wagon at a track&apos;s open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.</source>
        <translation>Seul le wagon au bout ouvert d’une voie peut bouger. Une voie de garage reçoit un wagon par place peinte. La voie d’arrivée a toujours de la place, et un wagon peut y revenir.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Manœuvrer</translation>
    </message>
    <message>
        <source>Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.</source>
        <translation>Touchez une voie puis une autre, ou glissez de l’une à l’autre. Le wagon attendu porte une plaque dorée carrée&#xa0;: touchez deux fois sa voie pour l’expédier.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.</source>
        <translation>Le par est le minimum de coups prouvé et vaut trois étoiles. L’objectif, deux coups de plus, en vaut deux. Pour gagner une partie, réussissez tous ses niveaux sans dépasser la somme des objectifs. Annuler ne coûte jamais rien.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Tapez le nom d’une voie puis d’une autre, comme A et 1, ou utilisez les flèches et Espace. Échap repose le wagon. U annule, Y rétablit, R recommence, H donne un indice et M ouvre le menu. Entrée expédie le reste quand rien ne gêne, et lance le niveau suivant.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>After a level, Review marks each move that could have been better, says why, and offers a lesson.</source>
        <translation>Après un niveau, l’analyse marque chaque coup qui pouvait être meilleur, dit pourquoi et propose une leçon.</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Steps</source>
        <translation>Pas</translation>
    </message>
</context>
<context>
    <name>SetEnding</name>
    <message>
        <source>At par: %1</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>Au par : %1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Étoiles : %1 sur %2</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
</context>
<context>
    <name>SetMap</name>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>Reprendre une partie inachevée</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>Système</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A size in per cent.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>Speeds of animation.</extracomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Open every level</source>
        <translation>Ouvrir tous les niveaux</translation>
    </message>
    <message>
        <source>In all games. You still earn stars.</source>
        <translation>Dans tous les jeux. Vous gagnez toujours des étoiles.</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>A code or a list of numbers</source>
        <translation>Un code ou une liste de nombres</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Copy as a list</source>
        <translation>Copier en liste</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Enregistrer un fichier</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>The pasted text cannot be played: %1</source>
        <extracomment>%1 says why.</extracomment>
        <translation>Le texte collé n’est pas jouable : %1</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>A name must have 1 to %1 characters</source>
        <translation>Un nom doit compter de 1 à %1 caractères</translation>
    </message>
</context>
<context>
    <name>ShelfSheet</name>
    <message>
        <source>Shelf</source>
        <translation>Étagère</translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation>Fouille %1</translation>
    </message>
    <message>
        <source>Best score on a board without a limit: %1</source>
        <translation>Meilleur score sur un plateau sans limite : %1</translation>
    </message>
</context>
<context>
    <name>SizeSheet</name>
    <message>
        <source>Size and arrows</source>
        <translation>Taille et flèches</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Loose arrows</source>
        <translation>Flèches libres</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Recherche du minimum de flèches…</translation>
    </message>
</context>
<context>
    <name>SolutionsSheet</name>
    <message>
        <source>This play then earns one star.</source>
        <translation>Cet essai vaudra alors une étoile.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Watch your best</source>
        <translation>Voir votre meilleure</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>Record %1, par %2</translation>
    </message>
    <message>
        <source>Its moves were not kept.</source>
        <translation>Ses coups n’ont pas été gardés.</translation>
    </message>
    <message>
        <source>Watch the pasted solution</source>
        <translation>Voir la solution collée</translation>
    </message>
    <message>
        <source>The pasted moves do not solve this puzzle</source>
        <translation>Les coups collés ne résolvent pas ce casse-tête</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Voir la solution</translation>
    </message>
</context>
<context>
    <name>SquareModel</name>
    <message>
        <source>Yours</source>
        <extracomment>For a screen reader: whether the player placed an arrow, or it belongs to the board.</extracomment>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixe</translation>
    </message>
    <message>
        <source>The open edge leads to row %1, column %2</source>
        <translation>Le bord ouvert mène ligne %1, colonne %2</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>The target is par plus two moves. It earns two stars.</source>
        <translation>L’objectif est le par plus deux coups. Il vaut deux étoiles.</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The most moves that earn three stars, as in golf.</extracomment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Par is the best that can be done, and that is proved. It earns three stars.</source>
        <translation>Le par est le meilleur résultat possible, et c’est prouvé. Il vaut trois étoiles.</translation>
    </message>
    <message>
        <source>Par is the mark to aim for. It may be possible to beat it.</source>
        <translation>Le par est le repère à viser. On peut peut-être faire mieux.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>Meilleur, non prouvé</translation>
    </message>
    <message>
        <source>Undo is always free.</source>
        <translation>Annuler ne coûte rien.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The shortest way is not known.</source>
        <translation>
            <numerusform>%n coup. Le plus court chemin est inconnu.</numerusform>
            <numerusform>%n coups. Le plus court chemin est inconnu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n coup. Le meilleur résultat trouvé est %1, sans preuve.</numerusform>
            <numerusform>%n coups. Le meilleur résultat trouvé est %1, sans preuve.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n coup&#xa0;: impossible de faire plus court.</numerusform>
            <numerusform>%n coups&#xa0;: impossible de faire plus court.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Terminé en %n coup</numerusform>
            <numerusform>Terminé en %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>You keep the stars from your better try.</source>
        <translation>Les étoiles de votre meilleur essai restent acquises.</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>of an engine</comment>
        <translation>Coups</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <comment>of an engine</comment>
        <translation>
            <numerusform>%n coup&#xa0;: impossible de faire plus court.</numerusform>
            <numerusform>%n coups&#xa0;: impossible de faire plus court.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move costs one star: this play then earns two at most.</source>
        <translation>Un coup coûte une étoile&#xa0;: cet essai en vaudra deux au plus.</translation>
    </message>
    <message>
        <source>Another move costs one more star: this play then earns one. Further moves are free.</source>
        <translation>Un autre coup coûte une étoile de plus&#xa0;: cet essai en vaudra une. Les suivants sont gratuits.</translation>
    </message>
    <message>
        <source>A later play without help can earn all three.</source>
        <translation>Un autre essai sans aide peut gagner les trois.</translation>
    </message>
    <message>
        <source>Par is within reach</source>
        <translation>Le par reste possible</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Le par est hors d’atteinte</translation>
    </message>
    <message>
        <source>For the next star, play it again without help.</source>
        <translation>Pour une étoile de plus, rejouez sans aide.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer.</source>
        <extracomment>%1 is a number of moves or arrows.</extracomment>
        <translation>Pour une étoile de plus, faites-le en %1 au plus.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer, without help.</source>
        <translation>Pour une étoile de plus, faites-le en %1 au plus, sans aide.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n coup, avec aide. Le par est de %1.</numerusform>
            <numerusform>%n coups, avec aide. Le par est de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1.</source>
        <translation>
            <numerusform>%n coup. Le par est de %1.</numerusform>
            <numerusform>%n coups. Le par est de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest</source>
        <extracomment>Stands above the fewest moves, where those are not known exactly. Keep it short.</extracomment>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>The shortest way is not proved, so there is no par. The last number is the best that was found.</source>
        <translation>Le plus court chemin n’est pas prouvé : il n’y a donc pas de par. Le dernier nombre est le meilleur trouvé.</translation>
    </message>
</context>
<context>
    <name>StarButton</name>
    <message>
        <source>Not reached yet</source>
        <translation>Pas encore atteint</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n étoile sur 3</numerusform>
            <numerusform>%n étoiles sur 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StationHelp</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Gare</translation>
    </message>
    <message>
        <source>Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.</source>
        <translation>Chaque étoile de chaque jeu compte. Les étoiles allument les lampes, fleurissent les bacs et amènent un train et des visiteurs.</translation>
    </message>
    <message>
        <source>On a narrow screen, swipe to look along the platform, or tap a signpost.</source>
        <translation>Sur un écran étroit, balayez pour parcourir le quai, ou touchez un panneau.</translation>
    </message>
    <message>
        <source>Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.</source>
        <translation>Touchez une porte pour y aller et jouer, ou deux fois pour entrer aussitôt. Chaque jeu reprend là où vous l’avez laissé.</translation>
    </message>
    <message>
        <source>The arrow keys walk, Tab goes from door to door, and Return goes in.</source>
        <translation>Les touches fléchées font marcher, Tab va de porte en porte et Entrée fait entrer.</translation>
    </message>
</context>
<context>
    <name>StationModel</name>
    <message>
        <source>Flowers</source>
        <translation>Des fleurs</translation>
    </message>
    <message>
        <source>An engine</source>
        <translation>Une locomotive</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>De la lumière</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Des fanions</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>Un chat</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>Des pigeons</translation>
    </message>
    <message>
        <source>Flower baskets</source>
        <translation>Des paniers fleuris</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>Un chien</translation>
    </message>
    <message>
        <source>A weathervane</source>
        <translation>Une girouette</translation>
    </message>
    <message>
        <source>A traveller</source>
        <translation>Une voyageuse</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>Un cerf-volant</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>Des hirondelles</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>Une montgolfière</translation>
    </message>
    <message>
        <source>A musician</source>
        <translation>Un musicien</translation>
    </message>
    <message>
        <source>A biplane</source>
        <translation>Un biplan</translation>
    </message>
    <message>
        <source>A rainbow</source>
        <translation>Un arc-en-ciel</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <extracomment>What the stars bring to the station. Keep them short.</extracomment>
        <translation>Réverbères</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Moutons</translation>
    </message>
    <message>
        <source>A post box</source>
        <translation>Une boîte aux lettres</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>Des passagers</translation>
    </message>
    <message>
        <source>A signal</source>
        <translation>Un signal</translation>
    </message>
    <message>
        <source>A stall</source>
        <translation>Un étal</translation>
    </message>
    <message>
        <source>A windmill</source>
        <translation>Un moulin</translation>
    </message>
    <message>
        <source>A flag</source>
        <translation>Un drapeau</translation>
    </message>
    <message>
        <source>A bicycle</source>
        <translation>Un vélo</translation>
    </message>
    <message>
        <source>Hens</source>
        <translation>Des poules</translation>
    </message>
    <message>
        <source>Carriages</source>
        <translation>Des voitures</translation>
    </message>
</context>
<context>
    <name>StationScreen</name>
    <message>
        <source>Shunting Yard - Station</source>
        <translation>Shunting Yard - Gare</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Tap again to go in at once</source>
        <translation>Touchez encore pour entrer aussitôt</translation>
    </message>
    <message>
        <source>Return opens %1</source>
        <translation>Entrée ouvre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tap a door, or a place to walk to</source>
        <translation>Touchez une porte ou un endroit</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Gare</translation>
    </message>
    <message numerus="yes">
        <source>Next, at %n star(s)</source>
        <extracomment>Above the name of what the stars next bring to the station. Keep it short.</extracomment>
        <translation>
            <numerusform>À %n étoile</numerusform>
            <numerusform>À %n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Fewer</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>Moins</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>StopSheet</name>
    <message>
        <source>To open it, finish six jobs at the previous stop: %1.</source>
        <extracomment>%1 is the name of a stop, and then of an engine.</extracomment>
        <translation>S’ouvre après six tâches à l’arrêt précédent : %1.</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Terminé. La locomotive %1 est à vous.</translation>
    </message>
    <message>
        <source>Finish these nine jobs to earn the engine %1.</source>
        <translation>Ces neuf tâches donnent la locomotive %1.</translation>
    </message>
    <message>
        <source>Hard, and optional</source>
        <translation>Difficiles, et facultatives</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Locomotives</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Terminus</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>It is a folder</source>
        <translation>C’est un dossier</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>Le texte dépasse la limite de 1 Mio</translation>
    </message>
</context>
<context>
    <name>ToolTray</name>
    <message>
        <source>Size and arrows</source>
        <translation>Taille et flèches</translation>
    </message>
</context>
<context>
    <name>TrackControl</name>
    <message>
        <source>Wagon %1, due</source>
        <translation>Wagon %1, attendu</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Wagon %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Sélectionné</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s) in its way</source>
        <translation>
            <numerusform>%n wagon le bloque</numerusform>
            <numerusform>%n wagons le bloquent</numerusform>
        </translation>
    </message>
    <message>
        <source>Free to move</source>
        <translation>Libre de bouger</translation>
    </message>
</context>
<context>
    <name>TrackModel</name>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is a list of wagon numbers.</extracomment>
        <translation>Vide</translation>
    </message>
    <message>
        <source>From the open end: %1</source>
        <translation>Depuis le bout ouvert&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Empty, with room for %n wagon(s)</source>
        <translation>
            <numerusform>Vide, avec de la place pour %n wagon</numerusform>
            <numerusform>Vide, avec de la place pour %n wagons</numerusform>
        </translation>
    </message>
    <message>
        <source>Full. From the open end: %1</source>
        <translation>Pleine. Depuis le bout ouvert&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n more wagon(s). From the open end: %1</source>
        <translation>
            <numerusform>Encore %n place. Depuis le bout ouvert&#xa0;: %1</numerusform>
            <numerusform>Encore %n places. Depuis le bout ouvert&#xa0;: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolumeSlider</name>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
</context>
<context>
    <name>WagonForm</name>
    <message>
        <source>Wagon %1</source>
        <translation>Wagon %1</translation>
    </message>
    <message>
        <source>Its name or number</source>
        <translation>Son nom ou numéro</translation>
    </message>
    <message>
        <source>Body %1</source>
        <extracomment>For a screen reader: one of the shapes that a wagon may have.</extracomment>
        <translation>Caisse %1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Couleur %1</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Long</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Un wagon long prend deux places.</translation>
    </message>
    <message>
        <source>Tanker</source>
        <translation>Citerne</translation>
    </message>
    <message>
        <source>It is never next to the engine.</source>
        <translation>Jamais contre la locomotive.</translation>
    </message>
    <message>
        <source>It is ordered for</source>
        <extracomment>Which track&apos;s order names this wagon.</extracomment>
        <translation>Commandé pour</translation>
    </message>
    <message>
        <source>No track</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>The train</source>
        <translation>Le train</translation>
    </message>
    <message>
        <source>Its place in that order</source>
        <translation>Son rang dans la commande</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>Ajouter une photo</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>Retirer la photo</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Ajouter un jumeau</translation>
    </message>
    <message>
        <source>Either will do for an order</source>
        <translation>L’un ou l’autre convient</translation>
    </message>
    <message>
        <source>Remove the wagon</source>
        <translation>Retirer le wagon</translation>
    </message>
</context>
<context>
    <name>Wakefulness</name>
    <message>
        <source>Following a job</source>
        <translation>Suivi d’une tâche</translation>
    </message>
</context>
<context>
    <name>YardCoach</name>
    <message>
        <source>Now tap the departure track to send it off.</source>
        <translation>Touchez maintenant la voie de départ pour l’expédier.</translation>
    </message>
    <message>
        <source>Tap a marked track to park it. The last wagon in is the first out.</source>
        <translation>Garez-le sur une voie marquée. Le dernier entré sort le premier.</translation>
    </message>
    <message>
        <source>Wagon 1 is free to leave. Tap its track.</source>
        <translation>Le wagon 1 peut partir. Touchez sa voie.</translation>
    </message>
    <message>
        <source>Wagon %1 is free. Tap its track twice to send it off.</source>
        <translation>Le wagon %1 est libre. Touchez deux fois sa voie pour l’expédier.</translation>
    </message>
    <message>
        <source>Wagon 1 must leave first. Tap the train to pick up its end wagon.</source>
        <translation>Le wagon 1 doit partir en premier. Touchez le train pour l’atteler.</translation>
    </message>
    <message>
        <source>Good. Clear the way to wagon 1. Undo is always free.</source>
        <translation>Bien. Dégagez le wagon 1. Annuler ne coûte rien.</translation>
    </message>
    <message>
        <source>Now free wagon %1. Fewer moves earn more stars.</source>
        <translation>Dégagez le wagon %1. Moins de coups, c’est plus d’étoiles.</translation>
    </message>
</context>
<context>
    <name>YardForm</name>
    <message>
        <source>Track %1</source>
        <translation>Voie %1</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Its order</source>
        <extracomment>What a track must hold in the end.</extracomment>
        <translation>Sa commande</translation>
    </message>
    <message>
        <source>No order</source>
        <extracomment>The last is an order that counts the wagons behind the engine too.</extracomment>
        <translation>Sans commande</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>Dans l’ordre</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Ordre libre</translation>
    </message>
    <message>
        <source>With the engine</source>
        <translation>Avec la loco</translation>
    </message>
    <message>
        <source>The train may be made up on any track</source>
        <translation>Le train peut être formé sur toute voie</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>Son type</translation>
    </message>
    <message>
        <source>Near siding</source>
        <extracomment>Kinds of track. A loop opens to both ends of the yard.</extracomment>
        <translation>Ouverte devant</translation>
    </message>
    <message>
        <source>Far siding</source>
        <translation>Ouverte au fond</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Des deux côtés</translation>
    </message>
    <message>
        <source>Places under a shed</source>
        <translation>Places sous halle</translation>
    </message>
    <message>
        <source>Remove the track</source>
        <translation>Retirer la voie</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>La gare</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <translation>Tiroir</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Tiroir du fond</translation>
    </message>
    <message>
        <source>The engine starts at the far end</source>
        <translation>La locomotive part du fond</translation>
    </message>
</context>
<context>
    <name>YardGame</name>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Daily yard</source>
        <translation>Triage du jour</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Mon triage</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Put a jumbled train into number order</source>
        <translation>Remettez un train dans l’ordre</translation>
    </message>
    <message>
        <source>Due wagons leave by themselves</source>
        <translation>Les wagons attendus partent seuls</translation>
    </message>
    <message>
        <source>Each still counts one move.</source>
        <translation>Chacun compte toujours un coup.</translation>
    </message>
    <message>
        <source>Show whether par is within reach</source>
        <translation>Indiquer si le par reste possible</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Le par est hors d’atteinte</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>They stand above a number. Keep these short.</extracomment>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagons</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>À l’heure</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets, or moves over them. Keep them short.</extracomment>
        <translation>
            <numerusform>Marge %n</numerusform>
            <numerusform>Marge %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <translation>
            <numerusform>%n de trop</numerusform>
            <numerusform>%n de trop</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>Touchez encore pour expédier le wagon %1</translation>
    </message>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>Choisissez une voie marquée pour le wagon %1</translation>
    </message>
    <message>
        <source>Tap a track to pick up its end wagon</source>
        <translation>Touchez une voie pour atteler son wagon</translation>
    </message>
    <message>
        <source>Wagon %1 leaves next</source>
        <translation>C’est au wagon %1 de partir</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>Niveau %1 réussi</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>Train formé</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>Nouveau train</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>Voir le bilan</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s)</source>
        <translation>
            <numerusform>%n wagon</numerusform>
            <numerusform>%n wagons</numerusform>
        </translation>
    </message>
    <message>
        <source>Send off the rest</source>
        <translation>Expédier le reste</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Your moves against the targets, over the whole run. Finish level 12 even or better to win.</source>
        <translation>Vos coups face aux objectifs, sur toute la partie. Finissez le niveau 12 sans retard pour gagner.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Back to your yard</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>Coup %1&#xa0;: wagon %2 de %3 à %4</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4</source>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n coup avec aide, par %3, série %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n coups avec aide, par %3, série %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n coup, par %3, série %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n coups, par %3, série %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Gare de triage</translation>
    </message>
    <message>
        <source>A tick or a cross beside par. It costs nothing.</source>
        <translation>Une coche ou une croix près du par. C’est gratuit.</translation>
    </message>
    <message>
        <source>The best way parks wagon %1 more than once</source>
        <translation>La meilleure suite gare le wagon %1 plusieurs fois</translation>
    </message>
    <message>
        <source>The best way parks on the arrival track too</source>
        <translation>La meilleure suite gare aussi sur la voie d’arrivée</translation>
    </message>
    <message>
        <source>Every wagon can now leave in its turn</source>
        <translation>Chaque wagon peut maintenant partir à son tour</translation>
    </message>
    <message>
        <source>No wagon has to be parked twice</source>
        <translation>Aucun wagon n’est à garer deux fois</translation>
    </message>
</context>
<context>
    <name>YardModel</name>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>Wagon %1 attelé</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>Wagon %1 dételé</translation>
    </message>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>Un triage de %n wagon. C’est au wagon %1 de partir</numerusform>
            <numerusform>Un triage de %n wagons. C’est au wagon %1 de partir</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Your engine is waiting on the map, in the top corner, to take you along the Branch Line.</source>
        <translation>Votre locomotive attend sur la carte, dans le coin du haut, pour parcourir la Petite ligne.</translation>
    </message>
</context>
<context>
    <name>YardWords</name>
    <message>
        <source>Arrival</source>
        <extracomment>The name of the track on which the jumbled train starts.</extracomment>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Departure</source>
        <extracomment>The name of the track on which the train is put in order.</extracomment>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Siding %1</source>
        <translation>Voie de garage %1</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>Ce triage n’a pas de voie %1</translation>
    </message>
    <message>
        <source>The wagon must go to another track</source>
        <translation>Le wagon doit aller sur une autre voie</translation>
    </message>
    <message>
        <source>The arrival track is empty</source>
        <translation>La voie d’arrivée est vide</translation>
    </message>
    <message>
        <source>The departure track is empty</source>
        <translation>La voie de départ est vide</translation>
    </message>
    <message>
        <source>Siding %1 is empty</source>
        <translation>La voie de garage %1 est vide</translation>
    </message>
    <message>
        <source>Siding %1 is full</source>
        <translation>La voie de garage %1 est pleine</translation>
    </message>
    <message>
        <source>Wagon %1 must leave before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Le wagon %1 doit partir avant le %2</translation>
    </message>
    <message>
        <source>Take wagon %1 to the arrival track</source>
        <translation>Amenez le wagon %1 sur la voie d’arrivée</translation>
    </message>
    <message>
        <source>Take wagon %1 to the departure track</source>
        <translation>Amenez le wagon %1 sur la voie de départ</translation>
    </message>
    <message>
        <source>Take wagon %1 to siding %2</source>
        <translation>Amenez le wagon %1 sur la voie de garage %2</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the arrival track</source>
        <translation>Mieux&#xa0;: le wagon %1 sur la voie d’arrivée</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the departure track</source>
        <translation>Mieux&#xa0;: le wagon %1 sur la voie de départ</translation>
    </message>
    <message>
        <source>Better: wagon %1 to siding %2</source>
        <translation>Mieux&#xa0;: le wagon %1 sur la voie de garage %2</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>Il n’y a pas de code&#xa0;; en voici un&#xa0;: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Il y a plusieurs lignes, or un code n’en a qu’une</translation>
    </message>
    <message>
        <source>The colon between the sidings and the wagons is missing, as in %1</source>
        <translation>Il manque le deux-points entre les voies et les wagons, comme dans %1</translation>
    </message>
    <message>
        <source>A code has only one colon, as in %1</source>
        <translation>Un code n’a qu’un deux-points, comme dans %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 up</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier à partir de 1</translation>
    </message>
    <message>
        <source>There are no sidings before the colon</source>
        <translation>Il n’y a aucune voie de garage avant le deux-points</translation>
    </message>
    <message numerus="yes">
        <source>There are %n siding(s), and the limit is %1</source>
        <translation>
            <numerusform>Il y a %n voie de garage, et la limite est de %1</numerusform>
            <numerusform>Il y a %n voies de garage, et la limite est de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Siding %1 must have 1 to %2 places, not %3</source>
        <translation>La voie de garage %1 doit avoir de 1 à %2 places, pas %3</translation>
    </message>
    <message>
        <source>There are no wagons after the colon</source>
        <translation>Il n’y a aucun wagon après le deux-points</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Il y a %n wagon, et la limite est de %1</numerusform>
            <numerusform>Il y a %n wagons, et la limite est de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A train of %n wagon(s) has no wagon %1, and %2 is missing</source>
        <translation>
            <numerusform>Un train de %n wagon n’a pas de wagon %1, et il manque le %2</numerusform>
            <numerusform>Un train de %n wagons n’a pas de wagon %1, et il manque le %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 appears twice, and %2 is missing</source>
        <translation>Le wagon %1 apparaît deux fois, et il manque le %2</translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 appears %n time(s), and %2 is missing</source>
        <translation>
            <numerusform>Le wagon %1 apparaît %n fois, et il manque le %2</numerusform>
            <numerusform>Le wagon %1 apparaît %n fois, et il manque le %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 has %n wagon(s) in its way, and the sidings hold %2</source>
        <extracomment>Why a yard cannot be solved. %2 is the number of places in all sidings together.</extracomment>
        <translation>
            <numerusform>Le wagon %1 est bloqué par %n wagon, et les voies de garage en reçoivent %2</numerusform>
            <numerusform>Le wagon %1 est bloqué par %n wagons, et les voies de garage en reçoivent %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 was already where it belongs</source>
        <translation>Le wagon %1 était déjà à sa place</translation>
    </message>
    <message>
        <source>Wagon %1 was free to leave</source>
        <translation>Le wagon %1 pouvait partir</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are wagon numbers. To bury a wagon is to park a higher one in front of it.</extracomment>
        <translation>Votre coup bloque %1 : il faudra redéplacer %2</translation>
    </message>
    <message>
        <source>Your move buries %1, which is needed before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Votre coup bloque le %1, qui doit partir avant le %2</translation>
    </message>
    <message>
        <source>Wagon %1 is not in the way now, so it can wait</source>
        <translation>Le wagon %1 ne gêne pas pour l’instant : il peut attendre</translation>
    </message>
    <message>
        <source>The best way keeps the arrival track for wagon %1</source>
        <translation>La meilleure suite garde la voie d’arrivée pour le wagon %1</translation>
    </message>
    <message>
        <source>The best way keeps siding %1 for wagon %2</source>
        <translation>La meilleure suite garde la voie %1 pour le wagon %2</translation>
    </message>
    <message>
        <source>The best way keeps the last bay of siding %1 for wagon %2</source>
        <translation>La meilleure suite garde la dernière place de la voie %1 pour le wagon %2</translation>
    </message>
    <message>
        <source>Moving %1 now makes room for %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Déplacer le %1 maintenant fait de la place au %2</translation>
    </message>
    <message>
        <source>Wagon %1 goes first, so that %2 can stand in front of it</source>
        <translation>Le wagon %1 passe d’abord, pour que le %2 se place devant lui</translation>
    </message>
    <message>
        <source>There it buries nothing, and can wait for its turn</source>
        <translation>Là, il ne bloque rien et peut attendre son tour</translation>
    </message>
    <message>
        <source>It stands in the way of wagon %1</source>
        <translation>Il gêne le wagon %1</translation>
    </message>
    <message>
        <source>Low before high</source>
        <extracomment>The titles of the lessons.</extracomment>
        <translation>Petit devant grand</translation>
    </message>
    <message>
        <source>The nearest number</source>
        <translation>Le plus proche</translation>
    </message>
    <message>
        <source>Keep a siding free</source>
        <translation>Une voie libre</translation>
    </message>
    <message>
        <source>The last bay</source>
        <translation>La dernière place</translation>
    </message>
    <message>
        <source>The arrival track</source>
        <translation>La voie d’arrivée</translation>
    </message>
    <message>
        <source>Move it early</source>
        <translation>Prendre les devants</translation>
    </message>
    <message>
        <source>Park a wagon in front of a higher one. In front of a lower one, it must move again.</source>
        <translation>Garez un wagon devant un numéro plus grand. Devant un plus petit, il devra rebouger.</translation>
    </message>
    <message>
        <source>With two higher wagons to choose from, take the nearer number. Save the other.</source>
        <translation>Entre deux numéros plus grands, choisissez le plus proche. Gardez l’autre.</translation>
    </message>
    <message>
        <source>Any wagon can park in an empty siding, so keep one for a high wagon still to come.</source>
        <translation>Une voie vide accueille tout wagon : gardez-en une pour un grand numéro à venir.</translation>
    </message>
    <message>
        <source>Count the bays. Before you fill a siding, see which wagon needs it more.</source>
        <translation>Comptez les places. Avant de remplir une voie, voyez quel wagon en a le plus besoin.</translation>
    </message>
    <message>
        <source>The arrival track never fills up. Once it is clear, park wagons there too.</source>
        <translation>La voie d’arrivée n’est jamais pleine. Une fois dégagée, garez-y aussi des wagons.</translation>
    </message>
    <message>
        <source>Move a parked wagon before it is in the way, to make room for a higher one.</source>
        <translation>Déplacez un wagon garé avant qu’il ne gêne, pour faire place à un plus grand.</translation>
    </message>
    <message>
        <source>Wagon %1 is on the arrival track</source>
        <translation>Le wagon %1 est sur la voie d’arrivée</translation>
    </message>
    <message>
        <source>Wagon %1 is on the departure track</source>
        <translation>Le wagon %1 est sur la voie de départ</translation>
    </message>
    <message>
        <source>Wagon %1 is in siding %2</source>
        <translation>Le wagon %1 est sur la voie de garage %2</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Réduire</translation>
    </message>
</context>
</TS>
