<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>The code, art and sound are our own, under the MIT licence.</source>
        <translation>Code, Grafik und Klang stammen von uns und stehen unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>Danksagung</translation>
    </message>
    <message>
        <source>The yard follows an idea in issue 162 of %1.</source>
        <extracomment>%1 is the name of a project.</extracomment>
        <translation>Das Rangieren folgt einer Idee aus Issue 162 von %1.</translation>
    </message>
    <message>
        <source>Arrow Maze is MoonShadow&apos;s game. Its classic boards are by the authors of its page on ToothyWiki.</source>
        <translation>Das Pfeillabyrinth ist ein Spiel von MoonShadow. Die klassischen Bretter stammen von den Autoren seiner Seite im ToothyWiki.</translation>
    </message>
    <message>
        <source>Nodes follows Emanuele Feronato&apos;s prototype, and Dig Site follows Carl Foxmarten&apos;s notes on his game.</source>
        <translation>Knoten folgt dem Prototyp von Emanuele Feronato, die Ausgrabung den Notizen von Carl Foxmarten zu seinem Spiel.</translation>
    </message>
    <message>
        <source>The stationmaster walks by the method of DaFedz&apos;s engine of 1997.</source>
        <translation>Der Vorsteher geht nach der Methode der Engine von DaFedz aus dem Jahr 1997.</translation>
    </message>
    <message>
        <source>Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io</source>
        <translation>Gemacht mit Qt, von The Qt Company und anderen, unter der LGPL Version 3: www.qt.io</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.</source>
        <translation>Das Spiel sammelt nichts und sendet nichts. Dein Fortschritt bleibt auf diesem Gerät und in dessen Sicherungen, solange du ihn nicht exportierst.</translation>
    </message>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Lizenz von Qt</translation>
    </message>
    <message>
        <source>Inglenook Sidings is Alan Wright&apos;s puzzle. Running round follows the spirit of John Allen&apos;s Timesaver.</source>
        <translation>Inglenook Sidings ist Alan Wrights Rätsel. Das Umsetzen folgt dem Geist von John Allens Timesaver.</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; goes one move back in a replay.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>&quot;Play&quot; starts a replay.</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>replay</comment>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>AfreshSheet</name>
    <message>
        <source>Start afresh?</source>
        <translation>Neu anfangen?</translation>
    </message>
    <message>
        <source>All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.</source>
        <translation>Alle Spiele, Sterne, Rekorde und Pläne werden weggelegt, die Einstellungen bleiben. Unter Einstellungen, Fortschritt holst du alles zurück.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu anfangen</translation>
    </message>
</context>
<context>
    <name>ArrowTray</name>
    <message>
        <source>In hand: %1</source>
        <extracomment>For a screen reader: how many arrows of one kind are still to place.</extracomment>
        <translation>Im Vorrat: %1</translation>
    </message>
</context>
<context>
    <name>BarScreen</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>%1, bay %2</source>
        <extracomment>For a screen reader: a track, one of its places, and the wagon there, if there is one.</extracomment>
        <translation>%1, Platz %2</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>Der Bahnhof</translation>
    </message>
</context>
<context>
    <name>BoardButtons</name>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
</context>
<context>
    <name>BranchLine</name>
    <message>
        <source>Village halt</source>
        <extracomment>The stops of a country railway. Keep them short.</extracomment>
        <translation>Dorfhalt</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>Marktstadt</translation>
    </message>
    <message>
        <source>Colliery</source>
        <translation>Zeche</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Sägewerk</translation>
    </message>
    <message>
        <source>Gasworks</source>
        <translation>Gaswerk</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>Molkerei</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>Summit junction</source>
        <translation>Passbahnhof</translation>
    </message>
    <message>
        <source>Several wagons at once</source>
        <translation>Mehrere Wagen auf einmal</translation>
    </message>
    <message>
        <source>Spare wagons in the way</source>
        <translation>Übrige Wagen im Weg</translation>
    </message>
    <message>
        <source>Deliveries to several sidings</source>
        <translation>Lieferungen an mehrere Gleise</translation>
    </message>
    <message>
        <source>Long wagons</source>
        <translation>Lange Wagen</translation>
    </message>
    <message>
        <source>Tankers</source>
        <translation>Kesselwagen</translation>
    </message>
    <message>
        <source>Sheds</source>
        <translation>Schuppen</translation>
    </message>
    <message>
        <source>Running round</source>
        <translation>Umsetzen</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Alles zusammen</translation>
    </message>
    <message>
        <source>Ivy</source>
        <extracomment>The names of engines, each after its colour.</extracomment>
        <translation>Efeu</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>Mohn</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Ruß</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>Kastanie</translation>
    </message>
    <message>
        <source>Marigold</source>
        <translation>Ringelblume</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Sahne</translation>
    </message>
    <message>
        <source>Kingfisher</source>
        <translation>Eisvogel</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>Schneeflocke</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>CalendarSheet</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Streak %1 · Best streak %2 · At par %3%</source>
        <extracomment>Days in a row, now and at best; and the share of solved days that were at par.</extracomment>
        <translation>Serie %1 · Beste Serie %2 · Mit Par %3 %</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Ein vergangener Tag bringt Sterne, flickt aber keine Serie.</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Job cards</source>
        <translation>Aufgabenkarten</translation>
    </message>
    <message>
        <source>The cards are saved.</source>
        <translation>Die Karten sind gespeichert.</translation>
    </message>
    <message>
        <source>The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.</source>
        <translation>Die erste Karte ist diese Aufgabe. Jede weitere beginnt dort, wo die Lösung der vorigen endet. Die Lösungen stehen auf eigenen Seiten.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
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
        <translation>Der Text enthält mehrere Codes. Welchen willst du spielen?</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>There is no code; this game&apos;s codes begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>Es gibt keinen Code; die Codes dieses Spiels beginnen mit %1</translation>
    </message>
    <message>
        <source>This is not one of this game&apos;s codes, which begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>Das ist kein Code dieses Spiels; sie beginnen mit %1</translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>Dieser Code ist vertippt oder unvollständig</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on a code.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>Code zum Spielen</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Code dieses Rätsels</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Copy with your best solution</source>
        <translation>Mit deiner besten Lösung kopieren</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>d MMM</source>
        <extracomment>A short date in Qt&apos;s letters: d is the day, M the month&apos;s number, MMM its short name.</extracomment>
        <translation>d.M.</translation>
    </message>
    <message>
        <source>Solved, streak %1</source>
        <translation>Gelöst, Serie %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Serie %1</translation>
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
        <translation>Morgen: %1</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Ein vergangener Tag bringt Sterne, flickt aber keine Serie.</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>Heute: %1</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Heutiges Rätsel</translation>
    </message>
    <message>
        <source>It opens in %1 h %2 min</source>
        <extracomment>The time until tomorrow&apos;s puzzle, in hours and minutes.</extracomment>
        <translation>Es öffnet in %1 Std. %2 Min.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>It stands above the date of a daily puzzle. Keep it short.</extracomment>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily puzzle solved. Keep it short.</extracomment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>The days in a row on which you solved that day&apos;s puzzle.</source>
        <translation>So viele Tage in Folge hast du das Rätsel des Tages gelöst.</translation>
    </message>
</context>
<context>
    <name>DigLevels</name>
    <message>
        <source>Queues</source>
        <extracomment>A queue is the row of blocks that waits above a column.</extracomment>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>Vier in einer Reihe</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Alles zusammen</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>Fels sperrt seine Zeile und Spalte. Eine Gruppe, die ihn berührt, zerbricht ihn.</translation>
    </message>
    <message>
        <source>Here, four alike in a straight line clear that whole row or column.</source>
        <translation>Hier räumen vier Gleiche in gerader Linie die ganze Zeile oder Spalte ab.</translation>
    </message>
    <message>
        <source>A line of four breaks any rock in its row or column too.</source>
        <translation>Eine Viererreihe zerbricht auch jeden Fels in ihrer Zeile oder Spalte.</translation>
    </message>
    <message>
        <source>The last trench is dug and every find is labelled. The museum is sending a wagon.</source>
        <translation>Der letzte Graben ist ausgehoben, jeder Fund beschriftet. Das Museum schickt einen Wagen.</translation>
    </message>
    <message>
        <source>Blocks that fall into a set vanish too: that is a chain. Hold a line still to see all that will follow.</source>
        <translation>Blöcke, die in eine Gruppe fallen, verschwinden auch: Das ist eine Kette. Halte eine Reihe still, um alles Weitere zu sehen.</translation>
    </message>
    <message>
        <source>The blocks above each column fall in next. After them comes brown rubble, which never makes a set.</source>
        <translation>Die Blöcke über jeder Spalte fallen als Nächstes. Danach kommt braunes Geröll, das nie eine Gruppe bildet.</translation>
    </message>
</context>
<context>
    <name>DigModel</name>
    <message>
        <source>Looking for a good slide…</source>
        <translation>Suche einen guten Zug…</translation>
    </message>
    <message>
        <source>No slide would have made a set, so the blocks were shuffled</source>
        <translation>Kein Zug hätte eine Gruppe ergeben, darum wurde neu gemischt</translation>
    </message>
    <message>
        <source>Drag the marked block along the arrow. Three alike that touch vanish.</source>
        <translation>Ziehe den markierten Block am Pfeil entlang. Drei gleiche, die sich berühren, verschwinden.</translation>
    </message>
    <message>
        <source>Make sets on the numbered square. Each takes a layer of earth off the relic.</source>
        <translation>Bilde Gruppen auf dem Feld mit der Zahl. Jede trägt eine Erdschicht vom Fund ab.</translation>
    </message>
    <message>
        <source>Tap a square in this block&apos;s row or column</source>
        <translation>Tippe auf ein Feld in der Zeile oder Spalte dieses Blocks</translation>
    </message>
    <message>
        <source>Make sets of three on the numbered squares</source>
        <translation>Bilde Dreiergruppen auf den Feldern mit Zahl</translation>
    </message>
    <message>
        <source>Slide a row or column to make a set of three</source>
        <translation>Schiebe eine Zeile oder Spalte zu einer Dreiergruppe</translation>
    </message>
    <message>
        <source>That slide makes no set of three</source>
        <translation>Dieser Zug ergibt keine Dreiergruppe</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punktestand: %1</translation>
    </message>
    <message>
        <source>Dig Site</source>
        <translation>Ausgrabung</translation>
    </message>
    <message>
        <source>Slide blocks and uncover relics</source>
        <translation>Schiebe Blöcke und lege Funde frei</translation>
    </message>
    <message>
        <source>All relics found</source>
        <translation>Alle Funde geborgen</translation>
    </message>
    <message>
        <source>No slides are left</source>
        <translation>Keine Züge mehr</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>moves</comment>
        <extracomment>How many moves are left. Keep it short.</extracomment>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>With a hint, this game sets no best score.</source>
        <translation>Mit einem Tipp stellt dieses Spiel keinen Rekord auf.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best score. Keep it short.</extracomment>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Regal</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Überstunden</translation>
    </message>
    <message>
        <source>Lucky digs</source>
        <translation>Auf gut Glück</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Die Züge gehen aus. Eine Fünfergruppe bringt einen dazu, eine Sechsergruppe zwei und so weiter.</translation>
    </message>
    <message>
        <source>Rock locks that line. Break it with a set beside it</source>
        <translation>Fels sperrt diese Reihe. Zerbrich ihn mit einer Gruppe daneben</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neuer Plan</translation>
    </message>
    <message>
        <source>This dig is lost: no slide makes a set.</source>
        <translation>Diese Grabung ist verloren: Kein Zug ergibt eine Gruppe.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before the relic on row %1, column %2 is free.</source>
        <translation>Diese Grabung ist verloren: Die Blöcke gehen aus, bevor der Fund in Zeile %1, Spalte %2 frei ist.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before all the relics are free.</source>
        <translation>Diese Grabung ist verloren: Die Blöcke gehen aus, bevor alle Funde frei sind.</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n slide(s) to save it.</source>
        <translation>
            <numerusform>Geh %n Zug zurück, um sie zu retten.</numerusform>
            <numerusform>Geh %n Züge zurück, um sie zu retten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two stars are out of reach. Play on for one, or undo.</source>
        <translation>Zwei Sterne sind nicht mehr drin. Spiel für einen weiter oder nimm Züge zurück.</translation>
    </message>
    <message>
        <source>Layers left: %1</source>
        <translation>Übrige Schichten: %1</translation>
    </message>
</context>
<context>
    <name>DigRules</name>
    <message>
        <source>Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.</source>
        <translation>Ziehe eine Zeile oder Spalte, oder tippe auf einen Block und dann auf ein Feld in seiner Linie. Was an einem Ende hinausgeht, kommt am anderen herein.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Die Pfeiltasten wählen einen Block. Mit Umschalt oder nach der Leertaste schieben sie seine Linie. Die Eingabetaste lässt los oder folgt dem Tipp. U nimmt zurück, Y wiederholt und H gibt einen Tipp.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>Fels sperrt seine Zeile und Spalte. Eine Gruppe, die ihn berührt, zerbricht ihn.</translation>
    </message>
    <message>
        <source>From level 13, four alike in a straight line clear that whole row or column.</source>
        <translation>Ab Level 13 räumen vier Gleiche in gerader Linie die ganze Zeile oder Spalte ab.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Überstunden</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Die Züge gehen aus. Eine Fünfergruppe bringt einen dazu, eine Sechsergruppe zwei und so weiter.</translation>
    </message>
    <message>
        <source>Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.</source>
        <translation>Drei oder mehr gleiche, die sich in beliebiger Form berühren, verschwinden. Neue Blöcke fallen nach und können eine Kette solcher Wellen auslösen. Halte eine Reihe still, um sie alle vor dem Loslassen zu sehen. Ein Zug ohne Gruppe kostet nichts.</translation>
    </message>
    <message>
        <source>A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.</source>
        <translation>Ein Block, der auf einem Zahlenfeld verschwindet, nimmt eine Schicht Erde von dessen Fund. Leg alle frei, um zu gewinnen.</translation>
    </message>
    <message>
        <source>New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.</source>
        <translation>Neue Blöcke kommen aus dem Nachschub über jeder Spalte. Ist er leer, fällt Geröll, das keine Gruppen bildet. Par ist die bewiesene Mindestzahl an Zügen und bringt drei Sterne. Ein Zug mehr bringt zwei, jeder längere Weg einen.</translation>
    </message>
</context>
<context>
    <name>DigSheets</name>
    <message>
        <source>Dig Site</source>
        <translation>Ausgrabung</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>Overtime</source>
        <extracomment>An endless game in which slides run out, and large sets earn more.</extracomment>
        <translation>Überstunden</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Regal</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neuer Plan</translation>
    </message>
</context>
<context>
    <name>DigWords</name>
    <message>
        <source>Brick</source>
        <extracomment>For a screen reader: the kinds of block, named for their patterns.</extracomment>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Kiesel</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>The relics that are dug up.</extracomment>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Hufeisen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>Pfeilspitze</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>Krug</translation>
    </message>
    <message>
        <source>Fossil</source>
        <translation>Fossil</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Pocket watch</source>
        <translation>Taschenuhr</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Helm</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <extracomment>%1 is a relic, such as &quot;Coin&quot;.</extracomment>
        <translation>Gefunden: %1</translation>
    </message>
    <message numerus="yes">
        <source>A relic under %n layer(s)</source>
        <translation>
            <numerusform>Ein Fund unter %n Schicht</numerusform>
            <numerusform>Ein Fund unter %n Schichten</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to column %3</source>
        <translation>Schiebe den Block in Zeile %1, Spalte %2 zu Spalte %3</translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to row %3</source>
        <translation>Schiebe den Block in Zeile %1, Spalte %2 zu Zeile %3</translation>
    </message>
    <message>
        <source>No way to win from here was found. %1</source>
        <extracomment>%1 is a sentence that names a slide.</extracomment>
        <translation>Von hier wurde kein Weg zum Sieg gefunden. %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Chain of %1: %2</source>
        <extracomment>%1 is the number of waves, and %2 their points, such as &quot;30 + 60&quot;.</extracomment>
        <translation>Kette aus %1: %2</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Geröll</translation>
    </message>
    <message>
        <source>Next to fall: %1</source>
        <extracomment>For a screen reader. %1 is a list of blocks.</extracomment>
        <translation>Als Nächstes fallen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) earned</source>
        <translation>
            <numerusform>%n Zug gewonnen</numerusform>
            <numerusform>%n Züge gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by someone running for the very first train.</source>
        <extracomment>A line about each relic on the shelf.</extracomment>
        <translation>Verloren von jemandem, der zum allerersten Zug rannte.</translation>
    </message>
    <message>
        <source>From the horse that shunted here before any engine.</source>
        <translation>Von dem Pferd, das hier vor jeder Lok rangierte.</translation>
    </message>
    <message>
        <source>It fits no door in the station. We have tried them all.</source>
        <translation>Er passt in keine Tür im Bahnhof. Wir haben alle probiert.</translation>
    </message>
    <message>
        <source>The stationmaster&apos;s dog denies everything.</source>
        <translation>Der Hund des Bahnhofsvorstehers streitet alles ab.</translation>
    </message>
    <message>
        <source>Chipped from flint, long before there was iron for rails.</source>
        <translation>Aus Feuerstein geschlagen, lange bevor es Eisen für Schienen gab.</translation>
    </message>
    <message>
        <source>Mended twice, so somebody loved it.</source>
        <translation>Zweimal geflickt, also hatte ihn jemand gern.</translation>
    </message>
    <message>
        <source>This hill was once the bottom of a warm sea.</source>
        <translation>Dieser Hügel war einst der Grund eines warmen Meeres.</translation>
    </message>
    <message>
        <source>It rang for departures until the day it left too.</source>
        <translation>Sie läutete jede Abfahrt ein, bis sie selbst verschwand.</translation>
    </message>
    <message>
        <source>The words inside say only: wait for me.</source>
        <translation>Innen steht nur: Warte auf mich.</translation>
    </message>
    <message>
        <source>Stopped at ten past four. Right twice a day, like the timetable.</source>
        <translation>Steht auf zehn nach vier. Stimmt zweimal am Tag, wie der Fahrplan.</translation>
    </message>
    <message>
        <source>One dent, and we hope that it did its job.</source>
        <translation>Eine Delle. Hoffentlich hat er seinen Zweck erfüllt.</translation>
    </message>
    <message>
        <source>No king is known to have changed trains here.</source>
        <translation>Von keinem König ist bekannt, dass er hier umstieg.</translation>
    </message>
    <message>
        <source>The next slide should break rock</source>
        <translation>Der nächste Zug sollte Fels zerbrechen</translation>
    </message>
    <message>
        <source>The next slide should line up four alike</source>
        <translation>Der nächste Zug sollte vier Gleiche aufreihen</translation>
    </message>
    <message>
        <source>The next slide should start a chain</source>
        <translation>Der nächste Zug sollte eine Kette auslösen</translation>
    </message>
    <message>
        <source>The next slide should dig</source>
        <translation>Der nächste Zug sollte graben</translation>
    </message>
    <message>
        <source>The next slide digs nothing, but prepares one that does</source>
        <translation>Der nächste Zug gräbt nicht, er bereitet nur vor</translation>
    </message>
    <message>
        <source>The last layer comes off</source>
        <translation>Die letzte Schicht geht ab</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) will come off</source>
        <translation>
            <numerusform>%n Schicht geht ab</numerusform>
            <numerusform>%n Schichten gehen ab</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer comes off</source>
        <translation>Keine Schicht geht ab</translation>
    </message>
    <message numerus="yes">
        <source>Let go for %n wave(s)</source>
        <extracomment>Said while a line is held. A wave is one round of sets that vanish.</extracomment>
        <translation>
            <numerusform>Loslassen bringt %n Welle</numerusform>
            <numerusform>Loslassen bringt %n Wellen</numerusform>
        </translation>
    </message>
    <message>
        <source>One blast for the guard, two for lunch.</source>
        <translation>Ein Pfiff für den Schaffner, zwei fürs Mittagessen.</translation>
    </message>
    <message>
        <source>It showed green to the last, being full of moss.</source>
        <translation>Sie zeigte bis zuletzt Grün, denn sie war voller Moos.</translation>
    </message>
    <message>
        <source>Valid for one journey. Not this one.</source>
        <translation>Gültig für eine Fahrt. Nicht für diese.</translation>
    </message>
    <message>
        <source>The tea in it has gone cold.</source>
        <translation>Der Tee darin ist kalt geworden.</translation>
    </message>
    <message>
        <source>It held the first rail. It is off duty now.</source>
        <translation>Er hielt die erste Schiene. Jetzt hat er Feierabend.</translation>
    </message>
    <message>
        <source>Somebody has been looking for these ever since.</source>
        <translation>Irgendwer sucht sie noch immer.</translation>
    </message>
    <message>
        <source>Most of its teeth are still its own.</source>
        <translation>Die meisten Zähne sind noch die eigenen.</translation>
    </message>
    <message>
        <source>It points north, or at the nearest rail.</source>
        <translation>Er zeigt nach Norden oder zur nächsten Schiene.</translation>
    </message>
    <message>
        <source>A long way from any harbour.</source>
        <translation>Weit weg von jedem Hafen.</translation>
    </message>
    <message>
        <source>The note inside asks for the bottle back.</source>
        <translation>Der Zettel darin bittet um Rückgabe der Flasche.</translation>
    </message>
    <message>
        <source>The fly in it has missed every train so far.</source>
        <translation>Die Fliege darin hat bisher jeden Zug verpasst.</translation>
    </message>
    <message>
        <source>Made by a child who wanted to be a shunter.</source>
        <translation>Gebaut von einem Kind, das Rangierer werden wollte.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Pfeife</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Fahrkarte</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Teekanne</translation>
    </message>
    <message>
        <source>Rail spike</source>
        <translation>Schienennagel</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Brille</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>Zahnrad</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Flasche</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Bernstein</translation>
    </message>
    <message>
        <source>Toy engine</source>
        <translation>Spielzeuglok</translation>
    </message>
</context>
<context>
    <name>Doorway</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>Eigenbau</translation>
    </message>
    <message>
        <source>Continue your last yard</source>
        <translation>Letzten Bahnhof weiterspielen</translation>
    </message>
    <message>
        <source>The train, from the far end to the end wagon. Tap two wagons to swap them.</source>
        <translation>Der Zug, vom Prellbock bis zum vordersten Wagen. Tippe zwei Wagen an, um sie zu tauschen.</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Wagen %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>Abstellgleise</translation>
    </message>
    <message>
        <source>Places in siding %1</source>
        <translation>Plätze in Gleis %1</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>EditorStage</name>
    <message>
        <source>Add a siding</source>
        <translation>Gleis anfügen</translation>
    </message>
    <message>
        <source>Add a bay to track %1</source>
        <translation>Gleis %1 um einen Platz verlängern</translation>
    </message>
    <message>
        <source>Every wagon is ordered</source>
        <translation>Alle Wagen sind bestellt</translation>
    </message>
    <message>
        <source>Drag a label to a track</source>
        <translation>Schild auf ein Gleis ziehen</translation>
    </message>
</context>
<context>
    <name>EndingSheet</name>
    <message>
        <source>Jobs done: %1 of %2</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>Aufgaben: %1 von %2</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>In Par: %1</translation>
    </message>
    <message>
        <source>Hard jobs: %1 of %2</source>
        <translation>Schwere: %1 von %2</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Sterne: %1 von %2</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Endstation</translation>
    </message>
    <message>
        <source>From the village to the snow, every wagon is where it should be. The line is yours, driver.</source>
        <translation>Vom Dorf bis in den Schnee steht jeder Wagen, wo er hingehört. Die Strecke ist dein.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>Nebenbahn</translation>
    </message>
</context>
<context>
    <name>EndlessSheet</name>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>In Par: %1</translation>
    </message>
</context>
<context>
    <name>EnginesSheet</name>
    <message>
        <source>Engines</source>
        <translation>Loks</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>For a screen reader: a figure&apos;s name and its value, such as &quot;Moves: 12&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>Save a file</source>
        <translation>Datei sichern</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
</context>
<context>
    <name>FollowAlong</name>
    <message>
        <source>Drawing the next job…</source>
        <translation>Die nächste Aufgabe wird gezogen …</translation>
    </message>
    <message>
        <source>The job is done. Leave the wagons where they stand.</source>
        <translation>Die Aufgabe ist erledigt. Lass die Wagen stehen.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>Von hier aus wurde kein Weg gefunden</translation>
    </message>
    <message>
        <source>If the wagons stand elsewhere, drag them to match.</source>
        <translation>Stehen die Wagen anders, zieh sie dorthin.</translation>
    </message>
</context>
<context>
    <name>FollowSheet</name>
    <message>
        <source>Own job</source>
        <translation>Eigene Aufgabe</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Es muss am Ende leer sein</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Beliebige Folge</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Uhr zeigen</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Aufgabenkarten</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Fahrten: %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>Ich hänge</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The first goes on to the solution&apos;s next move. The second counts a move that was made on real track.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Nächste Aufgabe</translation>
    </message>
</context>
<context>
    <name>FreePlaySheet</name>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Each level opens when the one before it is solved.</source>
        <translation>Jedes Level öffnet sich, wenn das vorige gelöst ist.</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A page of levels.</extracomment>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>GameKeys</name>
    <message>
        <source>Code copied</source>
        <translation>Code kopiert</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the game.</extracomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>Code einfügen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
</context>
<context>
    <name>GameModel</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Der kürzeste Weg wird gesucht …</translation>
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
            <numerusform>Par ging vor %n Zug verloren</numerusform>
            <numerusform>Par ging vor %n Zügen verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask again to see a move</source>
        <translation>Frag noch einmal für einen Zug</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Undo brings back the game you were playing</source>
        <translation>„Rückgängig“ holt dein bisheriges Spiel wieder</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>GoodsCoach</name>
    <message>
        <source>Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C</source>
        <translation>Tippe auf einen Wagen zum Holen, auf einen Platz zum Abstellen. Gleis 1 braucht A B C</translation>
    </message>
    <message>
        <source>You can uncouple. Tap a wagon behind the engine to part the train there</source>
        <translation>Du kannst abkuppeln. Tippe auf einen Wagen an der Lok, um dort zu trennen</translation>
    </message>
    <message>
        <source>X is a spare. It may end up anywhere else, even on the engine</source>
        <translation>X ist übrig. Er darf irgendwo sonst bleiben, auch an der Lok</translation>
    </message>
    <message>
        <source>Each track wants its own wagons. Two of one letter may change places</source>
        <translation>Jedes Gleis will eigene Wagen. Gleiche Buchstaben sind austauschbar</translation>
    </message>
    <message>
        <source>A long wagon takes two bays, in the headshunt too</source>
        <translation>Ein langer Wagen braucht zwei Plätze, auch im Ziehgleis</translation>
    </message>
    <message>
        <source>A tanker needs another wagon between it and the engine</source>
        <translation>Zwischen Kesselwagen und Lok muss ein anderer Wagen</translation>
    </message>
    <message>
        <source>The engine stays out of the shed. Reach in with a wagon</source>
        <translation>Die Lok bleibt vor dem Schuppen. Lang mit einem Wagen hinein</translation>
    </message>
    <message>
        <source>Tap the arrows to run round to the other end</source>
        <translation>Tippe auf die Pfeile, um ans andere Ende umzusetzen</translation>
    </message>
    <message>
        <source>Only a loop takes wagons from one end to the other</source>
        <translation>Nur ein beidseitig offenes Gleis bringt Wagen ans andere Ende</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence</source>
        <translation>Wagen auf einem dunklen Schild dürfen in beliebiger Folge stehen</translation>
    </message>
    <message>
        <source>A bay with a red ring must end up free. You may use it until then</source>
        <translation>Ein Platz mit rotem Ring muss am Ende frei sein. Bis dahin darfst du ihn nutzen</translation>
    </message>
</context>
<context>
    <name>GoodsEditor</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Der kürzeste Weg wird gesucht …</translation>
    </message>
    <message>
        <source>The job is too large to tell whether it can be done</source>
        <translation>Die Aufgabe ist zu groß, um zu sagen, ob sie lösbar ist</translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and no fewer</source>
        <translation>
            <numerusform>Lösbar in %n Fahrt, nicht weniger</numerusform>
            <numerusform>Lösbar in %n Fahrten, nicht weniger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and takes at least %1</source>
        <translation>
            <numerusform>Es geht in %n Zug, und braucht mindestens %1</numerusform>
            <numerusform>Es geht in %n Zügen und braucht mindestens %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoodsGame</name>
    <message>
        <source>Goods yard</source>
        <translation>Güterbahnhof</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A stop of the Branch Line, and the name of a job there.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Inglenook</translation>
    </message>
    <message>
        <source>Own job</source>
        <translation>Eigene Aufgabe</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Deine Aufgaben</translation>
    </message>
    <message>
        <source>Tap an empty bay to leave wagons, or a wagon to fetch more</source>
        <translation>Tippe auf einen freien Platz zum Abstellen oder auf einen Wagen zum Holen</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Job done</source>
        <translation>Aufgabe erledigt</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Tap a wagon to fetch it and those in front of it</source>
        <translation>Tippe auf einen Wagen, um ihn samt denen davor zu holen</translation>
    </message>
    <message>
        <source>Shunt your way along the Branch Line</source>
        <translation>Rangiere dich die Nebenbahn entlang</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>Nebenbahn</translation>
    </message>
    <message>
        <source>Set off</source>
        <extracomment>The train leaves a stop where all is done.</extracomment>
        <translation>Abfahren</translation>
    </message>
    <message>
        <source>Daily goods job</source>
        <translation>Fracht des Tages</translation>
    </message>
    <message>
        <source>Bring each wagon to the bay with its letter. Tap a wagon to fetch it</source>
        <translation>Bring jeden Wagen auf den Platz mit seinem Buchstaben. Tippe einen an, um ihn zu holen</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Geschafft. Die Lok %1 gehört dir.</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>The limit is %1 jobs. Delete one first.</source>
        <translation>Höchstens %1 Aufgaben sind möglich. Lösche zuerst eine.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>Von hier aus wurde kein Weg gefunden</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>For a screen reader. %2 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Fahrt %1: %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <extracomment>%1 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Besser: %1</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard Güteraufgabe %1 %2 %n Fahrt, Par %3, Serie %4</numerusform>
            <numerusform>Shunting Yard Güteraufgabe %1 %2 %n Fahrten, Par %3, Serie %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap a marked track to leave %1 there</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Tippe auf ein markiertes Gleis, um %1 abzustellen</translation>
    </message>
    <message>
        <source>You can also drag a wagon to another track, which makes both moves</source>
        <translation>Du kannst einen Wagen auch auf ein anderes Gleis ziehen: das sind beide Fahrten</translation>
    </message>
    <message>
        <source>A new stop is open: %1.</source>
        <extracomment>%1 is the name of a stop.</extracomment>
        <translation>Ein neuer Halt ist offen: %1.</translation>
    </message>
    <message>
        <source>The limit is %1 layouts. Delete one first.</source>
        <translation>Höchstens %1 Anlagen sind möglich. Lösche zuerst eine.</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Deine Anlagen</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Fotos</translation>
    </message>
</context>
<context>
    <name>GoodsLane</name>
    <message>
        <source>Run round</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Umsetzen</translation>
    </message>
    <message>
        <source>The engine is here</source>
        <translation>Die Lok ist hier</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is the letters of wagons.</extracomment>
        <translation>Leer</translation>
    </message>
    <message>
        <source>It holds %1</source>
        <translation>Darauf: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) free</source>
        <translation>
            <numerusform>%n Platz frei</numerusform>
            <numerusform>%n Plätze frei</numerusform>
        </translation>
    </message>
    <message>
        <source>The order is met</source>
        <translation>Der Auftrag ist erfüllt</translation>
    </message>
</context>
<context>
    <name>GoodsLibrary</name>
    <message>
        <source>Easy</source>
        <extracomment>How hard a job is.</extracomment>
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
        <source>Par %1 to %2</source>
        <translation>Par %1 bis %2</translation>
    </message>
</context>
<context>
    <name>GoodsRails</name>
    <message>
        <source>That does not fit there. A tanker cannot stand next to the engine either</source>
        <translation>Das passt dort nicht. Auch darf kein Kesselwagen an die Lok</translation>
    </message>
</context>
<context>
    <name>GoodsRules</name>
    <message>
        <source>Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.</source>
        <translation>Bring auf jedes Gleis die Wagen seiner Schilder, mit möglichst wenigen Fahrten. Ein Wagen, der richtig steht, bekommt einen Haken. Die übrigen dürfen irgendwo sonst bleiben.</translation>
    </message>
    <message>
        <source>One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine&apos;s own track, the headshunt, takes only as many as it has bays.</source>
        <translation>Eine Fahrt führt in ein Gleis und zurück. Tippe auf einen Wagen, um ihn mit allen davor zu holen, oder auf einen freien Platz, um Wagen bis dorthin abzustellen. Ziehst du einen Wagen auf ein anderes Gleis, sind das beide Fahrten. Das Ziehgleis der Lok fasst nur so viele, wie es Plätze hat.</translation>
    </message>
    <message>
        <source>In some jobs</source>
        <translation>In manchen Aufgaben</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.</source>
        <translation>Wagen auf einem dunklen Schild dürfen in beliebiger Folge stehen. Ein roter Ring zeigt einen Platz, der frei bleiben muss.</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Ein langer Wagen braucht zwei Plätze.</translation>
    </message>
    <message>
        <source>A tanker is never next to the engine. Another wagon must go between, also to couple up.</source>
        <translation>Ein Kesselwagen steht nie an der Lok. Ein anderer Wagen muss dazwischen, auch beim Ankuppeln.</translation>
    </message>
    <message>
        <source>The engine stays out of a shed. To work there, the track&apos;s wagons and the engine&apos;s must together be as long as the shed.</source>
        <translation>Die Lok fährt nicht in einen Schuppen. Um dort zu rangieren, müssen die Wagen des Gleises und der Lok zusammen so lang sein wie er.</translation>
    </message>
    <message>
        <source>Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.</source>
        <translation>Allein darf die Lok mit einer Fahrt ans andere Ende umsetzen. Wagen wechseln das Ende nur über ein beidseitig offenes Gleis.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Type a track&apos;s number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Gib die Nummer eines Gleises ein, erneut für die nächste Wagengruppe, oder nutze die Pfeiltasten. Die Leertaste fährt. 0 wählt das Umsetzen. U nimmt zurück, Y wiederholt, R startet neu, H gibt einen Tipp und M öffnet das Menü.</translation>
    </message>
    <message>
        <source>To leave only some of the engine&apos;s wagons, you can also tap the first of them and then a track.</source>
        <translation>Um nur einen Teil der Wagen abzustellen, kannst du auch auf den ersten davon und dann auf ein Gleis tippen.</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.</source>
        <translation>Par ist die bewiesene Mindestzahl an Fahrten und bringt drei Sterne. Das Ziel liegt zwei Fahrten darüber und bringt zwei. Zurücknehmen kostet nie etwas.</translation>
    </message>
    <message>
        <source>A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.</source>
        <translation>Bei einem Zug mit Lok zählen auch die Wagen an der Lok. Er darf also länger sein als sein Gleis.</translation>
    </message>
</context>
<context>
    <name>GoodsScreen</name>
    <message>
        <source>Drive it</source>
        <translation>Einsteigen</translation>
    </message>
</context>
<context>
    <name>GoodsSheets</name>
    <message>
        <source>The job&apos;s name</source>
        <translation>Name der Aufgabe</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Lösung kopieren</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Dieser Versuch bringt dann einen Stern.</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>Name der Anlage</translation>
    </message>
</context>
<context>
    <name>GoodsWords</name>
    <message>
        <source>Run round to the other end</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Ans andere Ende umsetzen</translation>
    </message>
    <message>
        <source>Fetch %1 from track %2</source>
        <extracomment>%1 is the letters of one or more wagons, and %2 a number.</extracomment>
        <translation>%1 aus Gleis %2 holen</translation>
    </message>
    <message>
        <source>Leave %1 on track %2</source>
        <translation>%1 auf Gleis %2 abstellen</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>Dieser Bahnhof hat kein Gleis %1</translation>
    </message>
    <message>
        <source>Track %1 opens to the other end. Run round first</source>
        <translation>Gleis %1 ist zum anderen Ende offen. Setze erst um</translation>
    </message>
    <message>
        <source>Track %1 has too few wagons</source>
        <translation>Gleis %1 hat zu wenige Wagen</translation>
    </message>
    <message>
        <source>The engine has no wagons to leave</source>
        <translation>Die Lok hat keine Wagen zum Abstellen</translation>
    </message>
    <message>
        <source>The engine has too few wagons</source>
        <translation>Die Lok hat zu wenige Wagen</translation>
    </message>
    <message>
        <source>A tanker must not be next to the engine. Bring another wagon to go between</source>
        <translation>Ein Kesselwagen darf nicht an die Lok. Hol einen anderen Wagen dazwischen</translation>
    </message>
    <message numerus="yes">
        <source>The engine stays out of the shed, so wagons must fill its %n place(s)</source>
        <translation>
            <numerusform>Die Lok bleibt vor dem Schuppen, also müssen Wagen seinen %n Platz füllen</numerusform>
            <numerusform>Die Lok bleibt vor dem Schuppen, also müssen Wagen seine %n Plätze füllen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Track %1 has only %n place(s)</source>
        <translation>
            <numerusform>Gleis %1 hat nur %n Platz</numerusform>
            <numerusform>Gleis %1 hat nur %n Plätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The headshunt has only %n place(s)</source>
        <extracomment>The headshunt is the short track into which the engine draws wagons.</extracomment>
        <translation>
            <numerusform>Das Ziehgleis hat nur %n Platz</numerusform>
            <numerusform>Das Ziehgleis hat nur %n Plätze</numerusform>
        </translation>
    </message>
    <message>
        <source>This yard has no far end</source>
        <translation>Dieser Bahnhof hat kein hinteres Ende</translation>
    </message>
    <message>
        <source>The engine runs round alone. Leave its wagons first</source>
        <translation>Die Lok setzt allein um. Stell erst ihre Wagen ab</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Es muss am Ende leer sein</translation>
    </message>
    <message>
        <source>It needs %1, in this sequence</source>
        <extracomment>What a track must hold in the end. %1 is the letters of wagons.</extracomment>
        <translation>Auftrag: %1, in dieser Folge</translation>
    </message>
    <message>
        <source>It needs %1, in any sequence</source>
        <translation>Auftrag: %1, in beliebiger Folge</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 2 MiB</source>
        <translation>Der Text überschreitet die Grenze von 2 MiB</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>Der Code fehlt; so sieht einer aus: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Das sind mehrere Zeilen, ein Code hat aber nur eine</translation>
    </message>
    <message>
        <source>A job&apos;s code begins with G, as in %1</source>
        <translation>Der Code einer Aufgabe beginnt mit G, wie in %1</translation>
    </message>
    <message>
        <source>A headshunt must have 1 to %1 places, not &quot;%2&quot;</source>
        <translation>Ein Ziehgleis muss 1 bis %1 Plätze haben, nicht „%2“</translation>
    </message>
    <message>
        <source>There are no tracks; each begins with a slash, as in %1</source>
        <translation>Es gibt keine Gleise; jedes beginnt mit einem Schrägstrich, wie in %1</translation>
    </message>
    <message>
        <source>There are too many tracks: %1, and the limit is %2</source>
        <translation>Zu viele Gleise: %1, die Grenze ist %2</translation>
    </message>
    <message>
        <source>Track %1 lacks the colon before its wagons</source>
        <translation>Bei Gleis %1 fehlt der Doppelpunkt vor den Wagen</translation>
    </message>
    <message>
        <source>Track %1 must have 1 to %2 places, not &quot;%3&quot;</source>
        <translation>Gleis %1 muss 1 bis %2 Plätze haben, nicht „%3“</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot; where only f, o or a shed such as s2 may stand</source>
        <extracomment>Keep f, o and s2: they are part of a code.</extracomment>
        <translation>Gleis %1 hat „%2“, wo nur f, o oder ein Schuppen wie s2 stehen darf</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot;, but wagons are the letters A to Z</source>
        <translation>Gleis %1 hat „%2“, aber Wagen sind die Buchstaben A bis Z</translation>
    </message>
    <message>
        <source>Track %1 opens to the far end, but there is no far headshunt</source>
        <translation>Gleis %1 ist nach hinten offen, aber es gibt kein hinteres Ziehgleis</translation>
    </message>
    <message>
        <source>Track %1 has a shed, which only a near siding may have</source>
        <translation>Gleis %1 hat einen Schuppen, doch den gibt es nur an vorn offenen Gleisen</translation>
    </message>
    <message>
        <source>The shed of track %1 is too deep: it covers %2, and the track has %3</source>
        <translation>Der Schuppen an Gleis %1 ist zu tief: Er deckt %2, das Gleis hat %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its wagons: they need %2, and it has %3</source>
        <translation>Gleis %1 hat zu wenige Plätze für seine Wagen: Sie brauchen %2, es hat %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its order: that needs %2, and it has %3</source>
        <translation>Gleis %1 hat zu wenige Plätze für seinen Auftrag: Der braucht %2, es hat %3</translation>
    </message>
    <message>
        <source>There are no wagons</source>
        <translation>Es gibt keine Wagen</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Es ist %n Wagen, erlaubt sind %1</numerusform>
            <numerusform>Es sind %n Wagen, erlaubt sind %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The orders want %1 of wagon %2, and the yard has %3</source>
        <translation>Die Aufträge verlangen Wagen %2 %1-mal, im Bahnhof sind %3</translation>
    </message>
    <message>
        <source>No way of shunting meets these orders</source>
        <translation>Diese Aufträge lassen sich durch kein Rangieren erfüllen</translation>
    </message>
    <message>
        <source>Every order is met already, so there is nothing to do</source>
        <translation>Alle Aufträge sind schon erfüllt, es gibt nichts zu tun</translation>
    </message>
    <message>
        <source>Your move takes %1 out of the right place</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Deine Fahrt holt %1 vom richtigen Platz weg</translation>
    </message>
    <message>
        <source>Your move leaves %1 behind, and the engine has to come back</source>
        <translation>Deine Fahrt lässt %1 zurück, und die Lok muss wiederkommen</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are the letters of wagons.</extracomment>
        <translation>Deine Fahrt blockiert %1, also muss %2 noch einmal weg</translation>
    </message>
    <message>
        <source>After your move, %1 must come out of track %2 again</source>
        <translation>Nach deiner Fahrt muss %1 wieder aus Gleis %2 heraus</translation>
    </message>
    <message numerus="yes">
        <source>The best way has %1 in place on track %2 in %n move(s)</source>
        <translation>
            <numerusform>Der beste Weg bringt %1 in %n Fahrt auf Gleis %2 an den Platz</numerusform>
            <numerusform>Der beste Weg bringt %1 in %n Fahrten auf Gleis %2 an den Platz</numerusform>
        </translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>Dieser Code ist vertippt oder unvollständig</translation>
    </message>
    <message>
        <source>A chat has put %1 into the code. Ask for the code as the game copies it</source>
        <extracomment>%1 is an emoji.</extracomment>
        <translation>Ein Chat hat %1 in den Code gesetzt. Bitte um den Code, wie das Spiel ihn kopiert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands apart after the code. Join it on if it is wagons, or else delete it</source>
        <translation>„%1“ steht getrennt hinter dem Code. Hänge es an, wenn es Wagen sind, und lösche es sonst</translation>
    </message>
    <message>
        <source>Your move leads nowhere: the shortest way on is to take it back</source>
        <translation>Deine Fahrt führt zu nichts: am kürzesten ist der Weg zurück</translation>
    </message>
    <message>
        <source>Your move fetches %1 too, which the best way lets stand for now</source>
        <translation>Du holst auch %1; der beste Weg lässt das noch stehen</translation>
    </message>
    <message>
        <source>Your move leaves %1 too, which the best way keeps on the engine</source>
        <translation>Du stellst auch %1 ab; der beste Weg behält das an der Lok</translation>
    </message>
    <message numerus="yes">
        <source>After your move, %1 is fetched %n time(s), and fewer would do</source>
        <translation>
            <numerusform>Danach wird %1 %n-mal geholt, öfter als nötig</numerusform>
            <numerusform>Danach wird %1 %n-mal geholt, öfter als nötig</numerusform>
        </translation>
    </message>
    <message>
        <source>After your move, the engine has to run round more often</source>
        <translation>Danach muss die Lok öfter umsetzen</translation>
    </message>
    <message>
        <source>After your move, the engine needs an extra trip to track %1</source>
        <translation>Danach braucht die Lok eine Fahrt mehr in Gleis %1</translation>
    </message>
    <message>
        <source>The best way takes %1 out again, though that place is right</source>
        <translation>Der beste Weg holt %1 wieder heraus, obwohl der Platz stimmt</translation>
    </message>
    <message numerus="yes">
        <source>The best way finishes in %n move(s) from here</source>
        <translation>
            <numerusform>Der beste Weg braucht noch %n Fahrt</numerusform>
            <numerusform>Der beste Weg braucht noch %n Fahrten</numerusform>
        </translation>
    </message>
    <message>
        <source>Track %1</source>
        <extracomment>A far siding opens only to the far end of the yard, and a loop to both ends.</extracomment>
        <translation>Gleis %1</translation>
    </message>
    <message>
        <source>Track %1, a far siding</source>
        <translation>Gleis %1, nach hinten offen</translation>
    </message>
    <message>
        <source>Track %1, a loop</source>
        <translation>Gleis %1, beidseitig offen</translation>
    </message>
    <message>
        <source>Track %1, with a shed</source>
        <translation>Gleis %1, mit Schuppen</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <extracomment>The short track into which the engine draws wagons.</extracomment>
        <translation>Ziehgleis</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Hinteres Ziehgleis</translation>
    </message>
    <message>
        <source>With the engine, at track %1</source>
        <extracomment>Where a finished train stands.</extracomment>
        <translation>Mit der Lok, an Gleis %1</translation>
    </message>
    <message>
        <source>With the engine, on any track</source>
        <translation>Mit der Lok, Gleis beliebig</translation>
    </message>
    <message>
        <source>The train is %1, with the last next to the engine. %2</source>
        <extracomment>%1 is the letters of wagons, and %2 says where, such as &quot;With the engine, at track 1&quot;.</extracomment>
        <translation>Der Zug ist %1, der letzte Wagen an der Lok. %2</translation>
    </message>
    <message>
        <source>The train has &quot;%1&quot;, but wagons are the letters A to Z</source>
        <translation>Im Zug steht „%1“, doch Wagen sind die Buchstaben A bis Z</translation>
    </message>
    <message>
        <source>The headshunt has too few places for the engine&apos;s wagons: they need %1, and it has %2</source>
        <translation>Das Ziehgleis ist zu kurz für die Wagen an der Lok: Sie brauchen %1, und es hat %2</translation>
    </message>
    <message>
        <source>A tanker must not start next to the engine</source>
        <translation>Ein Kesselwagen darf nicht an der Lok beginnen</translation>
    </message>
    <message>
        <source>Both headshunts have a colon, but the engine starts in only one</source>
        <translation>Beide Ziehgleise haben einen Doppelpunkt, doch die Lok beginnt nur in einem</translation>
    </message>
    <message>
        <source>A job has one + order at most, and its track has no other</source>
        <translation>Eine Aufgabe hat höchstens einen Auftrag mit +, und sein Gleis keinen weiteren</translation>
    </message>
    <message>
        <source>The + order names no wagons</source>
        <translation>Der Auftrag mit + nennt keine Wagen</translation>
    </message>
    <message>
        <source>No other orders of this shape were found that can be met from here</source>
        <translation>Es fanden sich keine anderen Aufträge dieser Form, die von hier aus lösbar sind</translation>
    </message>
</context>
<context>
    <name>GradeChoice</name>
    <message>
        <source>How hard the jobs are</source>
        <translation>Schwierigkeit der Aufgaben</translation>
    </message>
</context>
<context>
    <name>GridWords</name>
    <message>
        <source>%1: row %2, column %3</source>
        <extracomment>For a screen reader. %1 is what is on the square, such as &quot;Left arrow&quot;.</extracomment>
        <translation>%1: Zeile %2, Spalte %3</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>The first hint is free. It gives the puzzle&apos;s idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.</source>
        <translation>Der erste Tipp ist gratis. Er nennt die Idee des Rätsels oder sagt, dass Par verloren ist, und bietet an zurückzugehen. Jeder Zug, den er danach zeigt, kostet einen Stern, bis einer bleibt. Ein späterer Versuch ohne Hilfe kann alle drei bringen.</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Zurechtfinden</translation>
    </message>
    <message>
        <source>Escape or Back goes up one step. G opens the map, and M the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Esc oder Zurück führt eine Stufe nach oben. G öffnet die Karte und M das Menü.</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.</source>
        <translation>Der linke Stick und das Steuerkreuz sind die Pfeiltasten. Der rechte Trigger ist Tab, der linke Umschalt. Die übrigen Tasten stehen auf dem Bildschirm.</translation>
    </message>
</context>
<context>
    <name>JobCards</name>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>Keine Lösung gefunden</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Beliebige Folge</translation>
    </message>
    <message>
        <source>The order</source>
        <extracomment>On a card: where the wagons stand, and where they must go.</extracomment>
        <translation>Der Auftrag</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Aufgabenkarten</translation>
    </message>
    <message>
        <source>Best found %1, at least %2</source>
        <translation>Bestes gefundenes %1, mindestens %2</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Own job</source>
        <translation>Eigene Aufgabe</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Laufende Aufgabe laden</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Add a wagon</source>
        <translation>Wagen anfügen</translation>
    </message>
    <message>
        <source>Add a siding</source>
        <translation>Gleis anfügen</translation>
    </message>
    <message>
        <source>Tap a wagon or a track to change it. Drag wagons to where they stand.</source>
        <translation>Tippe auf einen Wagen oder ein Gleis, um es zu ändern. Zieh die Wagen an ihren Platz.</translation>
    </message>
    <message>
        <source>Rename or delete the layout</source>
        <translation>Anlage neu benennen oder löschen</translation>
    </message>
    <message>
        <source>Make it a layout</source>
        <translation>Zur Anlage machen</translation>
    </message>
    <message>
        <source>My layout</source>
        <translation>Meine Anlage</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Follow</source>
        <extracomment>Opens the view for a tablet beside a real model railway.</extracomment>
        <translation>Fahren</translation>
    </message>
</context>
<context>
    <name>JobShareSheet</name>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Code dieses Rätsels</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Lösung kopieren</translation>
    </message>
    <message>
        <source>Copy it written out</source>
        <extracomment>The job&apos;s code in the form that a person can read and type.</extracomment>
        <translation>Ausgeschrieben kopieren</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Dieser Versuch bringt dann einen Stern.</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Aufgabenkarten</translation>
    </message>
</context>
<context>
    <name>JobTools</name>
    <message>
        <source>The track has too few places for so long an order</source>
        <translation>Das Gleis ist zu kurz für einen so langen Auftrag</translation>
    </message>
    <message>
        <source>The other tracks have no room for its wagons</source>
        <translation>Auf den anderen Gleisen ist kein Platz für seine Wagen</translation>
    </message>
    <message>
        <source>There is no room for another wagon. The limit is %1</source>
        <translation>Für noch einen Wagen ist kein Platz. Höchstens %1 sind möglich</translation>
    </message>
    <message>
        <source>Two long wagons and two tankers can be told apart. For more, add a twin of one</source>
        <translation>Zwei lange Wagen und zwei Kesselwagen lassen sich unterscheiden. Für mehr füge einen Zwilling an</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>First train</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>Morning post</source>
        <translation>Morgenpost</translation>
    </message>
    <message>
        <source>Hay for the farm</source>
        <translation>Heu für den Hof</translation>
    </message>
    <message>
        <source>One at the back</source>
        <translation>Einer ganz hinten</translation>
    </message>
    <message>
        <source>The village shop</source>
        <translation>Der Dorfladen</translation>
    </message>
    <message>
        <source>Two steps back</source>
        <translation>Zwei zurück</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>Erntedank</translation>
    </message>
    <message>
        <source>A tight squeeze</source>
        <translation>Ganz schön eng</translation>
    </message>
    <message>
        <source>The summer fair</source>
        <translation>Das Sommerfest</translation>
    </message>
    <message>
        <source>Porter&apos;s puzzle</source>
        <translation>Trägers Rätsel</translation>
    </message>
    <message>
        <source>Round the houses</source>
        <translation>Auf Umwegen</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>Letztes Licht</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>Im Weg</translation>
    </message>
    <message>
        <source>Early stalls</source>
        <translation>Frühe Stände</translation>
    </message>
    <message>
        <source>Three empties</source>
        <translation>Drei Leere</translation>
    </message>
    <message>
        <source>Little Inglenook</source>
        <translation>Kleines Inglenook</translation>
    </message>
    <message>
        <source>Cattle sale</source>
        <translation>Viehmarkt</translation>
    </message>
    <message>
        <source>The brewer&apos;s cart</source>
        <translation>Der Bierwagen</translation>
    </message>
    <message>
        <source>Corn exchange</source>
        <translation>Kornbörse</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>Markttag</translation>
    </message>
    <message>
        <source>Closing bell</source>
        <translation>Schlussglocke</translation>
    </message>
    <message>
        <source>Hard bargain</source>
        <translation>Zähes Feilschen</translation>
    </message>
    <message>
        <source>Odd lots</source>
        <translation>Restposten</translation>
    </message>
    <message>
        <source>The town clock</source>
        <translation>Die Turmuhr</translation>
    </message>
    <message>
        <source>Coal and props</source>
        <translation>Kohle und Holz</translation>
    </message>
    <message>
        <source>Early shift</source>
        <translation>Frühschicht</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>Zwei Gleiche</translation>
    </message>
    <message>
        <source>The weighbridge</source>
        <translation>Die Gleiswaage</translation>
    </message>
    <message>
        <source>Lamp room</source>
        <translation>Lampenstube</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>Kohlenstaub</translation>
    </message>
    <message>
        <source>Pit pony</source>
        <translation>Grubenpferd</translation>
    </message>
    <message>
        <source>Full tubs</source>
        <translation>Volle Loren</translation>
    </message>
    <message>
        <source>Deep seam</source>
        <translation>Tiefes Flöz</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Nachtschicht</translation>
    </message>
    <message>
        <source>The spoil heap</source>
        <translation>Die Halde</translation>
    </message>
    <message>
        <source>Black diamonds</source>
        <translation>Schwarzes Gold</translation>
    </message>
    <message>
        <source>Long load</source>
        <translation>Lange Ladung</translation>
    </message>
    <message>
        <source>Fresh planks</source>
        <translation>Frische Bretter</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>Sägemehl</translation>
    </message>
    <message>
        <source>Log jam</source>
        <translation>Holzstau</translation>
    </message>
    <message>
        <source>Roof beams</source>
        <translation>Dachbalken</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>Gegen die Faser</translation>
    </message>
    <message>
        <source>Measure twice</source>
        <translation>Zweimal messen</translation>
    </message>
    <message>
        <source>Tall pines</source>
        <translation>Hohe Kiefern</translation>
    </message>
    <message>
        <source>The big saw</source>
        <translation>Die große Säge</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Astlöcher</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>Verzinkt</translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation>Kernholz</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>Abstand halten</translation>
    </message>
    <message>
        <source>Pilot light</source>
        <translation>Zündflamme</translation>
    </message>
    <message>
        <source>Tar and coke</source>
        <translation>Teer und Koks</translation>
    </message>
    <message>
        <source>No sparks</source>
        <translation>Keine Funken</translation>
    </message>
    <message>
        <source>The lamplighter</source>
        <translation>Laternenmann</translation>
    </message>
    <message>
        <source>New mains</source>
        <translation>Neue Rohre</translation>
    </message>
    <message>
        <source>Retort house</source>
        <translation>Ofenhaus</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>Unter Druck</translation>
    </message>
    <message>
        <source>Full holder</source>
        <translation>Voller Behälter</translation>
    </message>
    <message>
        <source>Slow leak</source>
        <translation>Kleines Leck</translation>
    </message>
    <message>
        <source>Safety valve</source>
        <translation>Überdruckventil</translation>
    </message>
    <message>
        <source>Pea soup</source>
        <translation>Dicke Suppe</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Außer Reichweite</translation>
    </message>
    <message>
        <source>First milking</source>
        <translation>Erstes Melken</translation>
    </message>
    <message>
        <source>Churns</source>
        <translation>Milchkannen</translation>
    </message>
    <message>
        <source>Top of the milk</source>
        <translation>Der Rahm</translation>
    </message>
    <message>
        <source>Butter boxes</source>
        <translation>Butterkisten</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>Kühlhaus</translation>
    </message>
    <message>
        <source>Winter feed</source>
        <translation>Winterfutter</translation>
    </message>
    <message>
        <source>Curds and whey</source>
        <translation>Quark und Molke</translation>
    </message>
    <message>
        <source>The milk train</source>
        <translation>Der Milchzug</translation>
    </message>
    <message>
        <source>Hard cheese</source>
        <translation>Hartkäse</translation>
    </message>
    <message>
        <source>Spilt milk</source>
        <translation>Verschüttet</translation>
    </message>
    <message>
        <source>Cows come home</source>
        <translation>Almabtrieb</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>Das andere Ende</translation>
    </message>
    <message>
        <source>Morning catch</source>
        <translation>Morgenfang</translation>
    </message>
    <message>
        <source>Quayside</source>
        <translation>Am Kai</translation>
    </message>
    <message>
        <source>Salt and barrels</source>
        <translation>Salz und Fässer</translation>
    </message>
    <message>
        <source>High tide</source>
        <translation>Flut</translation>
    </message>
    <message>
        <source>Under the crane</source>
        <translation>Unterm Kran</translation>
    </message>
    <message>
        <source>Customs</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Deck cargo</source>
        <translation>Decksladung</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>Alle an Bord</translation>
    </message>
    <message>
        <source>Foghorn</source>
        <translation>Nebelhorn</translation>
    </message>
    <message>
        <source>Reef knot</source>
        <translation>Kreuzknoten</translation>
    </message>
    <message>
        <source>Spring tide</source>
        <translation>Springflut</translation>
    </message>
    <message>
        <source>First snow</source>
        <translation>Erster Schnee</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Brennholz</translation>
    </message>
    <message>
        <source>Frozen points</source>
        <translation>Vereiste Weichen</translation>
    </message>
    <message>
        <source>Lamp oil</source>
        <translation>Lampenöl</translation>
    </message>
    <message>
        <source>Snow fence</source>
        <translation>Schneezaun</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Dünne Luft</translation>
    </message>
    <message>
        <source>Winter stores</source>
        <translation>Wintervorrat</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Über den Pass</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Schneesturm</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Alles weiß</translation>
    </message>
    <message>
        <source>The great Inglenook</source>
        <translation>Großes Inglenook</translation>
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
        <translation>Deine Aufgaben</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <extracomment>How many jobs of a grade the player has done, and how many of those at par.</extracomment>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>In Par: %1</translation>
    </message>
    <message>
        <source>Continue Inglenook</source>
        <translation>Inglenook fortsetzen</translation>
    </message>
    <message>
        <source>Continue your own job</source>
        <translation>Eigene Aufgabe fortsetzen</translation>
    </message>
    <message>
        <source>Saved jobs</source>
        <translation>Gespeicherte Aufgaben</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Neue Anlage</translation>
    </message>
    <message>
        <source>For a real model railway</source>
        <translation>Für eine echte Modellbahn</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Deine Anlagen</translation>
    </message>
</context>
<context>
    <name>LampField</name>
    <message>
        <source>%1 across, %2 down</source>
        <extracomment>For a screen reader: a place on the field, from its top left corner.</extracomment>
        <translation>%1 nach rechts, %2 nach unten</translation>
    </message>
    <message>
        <source>Lamp %1, lit</source>
        <translation>Lampe %1, an</translation>
    </message>
    <message>
        <source>Lamp %1, dark</source>
        <translation>Lampe %1, aus</translation>
    </message>
    <message>
        <source>The ring for node %1</source>
        <translation>Der Ring für Knoten %1</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>Pfosten %1</translation>
    </message>
    <message>
        <source>It must stay dark</source>
        <translation>Sie muss dunkel bleiben</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>Eingekreist</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>Knoten %1 sitzt fest auf seinem Pfosten</translation>
    </message>
    <message>
        <source>Moved from its home post</source>
        <extracomment>For a screen reader: a node that is not on the post where it started.</extracomment>
        <translation>Nicht auf seinem Startpfosten</translation>
    </message>
</context>
<context>
    <name>LaneControl</name>
    <message>
        <source>Track %1, bay %2</source>
        <extracomment>For a screen reader: one place in a track, counted from its buffer.</extracomment>
        <translation>Gleis %1, Platz %2</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>Put the name of your own language here</comment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>System</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
</context>
<context>
    <name>LevelSet</name>
    <message>
        <source>Next level</source>
        <extracomment>Leads to the ending, once every level is solved.</extracomment>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Zum Abschluss</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>Übe ein erreichtes Level mit neuen Zügen. Deine Schicht wartet so lange.</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neue Schicht</translation>
    </message>
    <message>
        <source>Start at any level you have reached. More levels bring more stars, and a higher rank.</source>
        <translation>Beginne bei einem Level, das du erreicht hast. Mehr Level bringen mehr Sterne und einen höheren Rang.</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Rangierbahnhof</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>Schicht beenden</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Eigenbau</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Each small yard has one idea that its par needs. Hints are free here.</source>
        <translation>Jede kleine Aufgabe zeigt eine Idee, ohne die Par nicht gelingt. Tipps kosten hier nichts.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Reach it in a run</source>
        <translation>In einer Schicht erreichen</translation>
    </message>
</context>
<context>
    <name>LicenceSheet</name>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Lizenz von Qt</translation>
    </message>
    <message>
        <source>Qt&apos;s source code, and the notices of the libraries within it, are at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Den Quellcode von Qt und die Hinweise zu den enthaltenen Bibliotheken gibt es unter %1.</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Next stop: %1. %2</source>
        <extracomment>A stop, and the new idea that it brings.</extracomment>
        <translation>Nächster Halt: %1. %2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Endstation</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.</source>
        <translation>„Nächste Aufgabe“ bringt deine Lok zur nächsten Aufgabe der Nebenbahn. Sechs Aufgaben an einem Halt öffnen den nächsten, neun bringen seine Lok. Tippe auf einen Ort, um seine Rätsel zu sehen.</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Bahnhof</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Deine Aufgaben</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Rangierbahnhof</translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Noch %n lösen</numerusform>
            <numerusform>Noch %n lösen</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Noch nicht erreicht</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Die Datei ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Die Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Pfeillabyrinth</translation>
    </message>
    <message>
        <source>Guide a trolley with arrows that turn</source>
        <translation>Lenke eine Draisine mit Pfeilen, die sich drehen</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Arrow Maze stars</source>
        <translation>Sterne im Pfeillabyrinth</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Deine Pläne</translation>
    </message>
    <message>
        <source>Drag the slider to see any step again</source>
        <translation>Ziehe den Regler, um jeden Schritt zu sehen</translation>
    </message>
    <message>
        <source>Tap one of your arrows to take it back</source>
        <translation>Tippe auf einen deiner Pfeile, um ihn zurückzunehmen</translation>
    </message>
    <message>
        <source>Choose an arrow, then tap an empty square</source>
        <translation>Wähle einen Pfeil und tippe auf ein leeres Feld</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Die kleinste Zahl an Pfeilen wird gesucht&#xa0;…</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>How many squares the trolley has rolled. Keep it short.</extracomment>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Above a board&apos;s size. Keep it short.</extracomment>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Board solved</source>
        <translation>Plan gelöst</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). The fewest is not proved.</source>
        <translation>
            <numerusform>%n Pfeil. Das Minimum ist nicht bewiesen.</numerusform>
            <numerusform>%n Pfeile. Das Minimum ist nicht bewiesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s): there is no way with fewer.</source>
        <translation>
            <numerusform>%n Pfeil: Mit weniger geht es nicht.</numerusform>
            <numerusform>%n Pfeile: Mit weniger geht es nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). It can be done with %1.</source>
        <translation>
            <numerusform>%n Pfeil. Es geht auch mit %1.</numerusform>
            <numerusform>%n Pfeile. Es geht auch mit %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neuer Plan</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>The limit is %1 boards. Delete one first.</source>
        <translation>Höchstens %1 Pläne sind möglich. Lösche zuerst einen.</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n Pfeil, mit Hilfe. Par ist %1.</numerusform>
            <numerusform>%n Pfeile, mit Hilfe. Par ist %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeLevels</name>
    <message>
        <source>All of it together</source>
        <translation>Alles zusammen</translation>
    </message>
    <message>
        <source>Your own arrows turn too. Work out where each one points when the trolley comes back.</source>
        <translation>Auch deine Pfeile drehen sich. Überlege, wohin jeder zeigt, wenn die Draisine zurückkommt.</translation>
    </message>
    <message>
        <source>Every trolley is home, and every arrow is in its place. The signal box is yours.</source>
        <translation>Jede Draisine ist am Ziel, jeder Pfeil an seinem Platz. Das Stellwerk gehört dir.</translation>
    </message>
</context>
<context>
    <name>MazeLevelsSheet</name>
    <message>
        <source>Arrow Maze</source>
        <translation>Pfeillabyrinth</translation>
    </message>
    <message>
        <source>The classic boards</source>
        <translation>Die Klassiker</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neuer Plan</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Deine Pläne</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>By the authors of MoonShadow&apos;s Arrow Maze page on ToothyWiki.</source>
        <translation>Von den Autoren der Arrow-Maze-Seite von MoonShadow im ToothyWiki.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
</context>
<context>
    <name>MazePack</name>
    <message>
        <source>Board %1</source>
        <translation>Plan %1</translation>
    </message>
    <message>
        <source>Your packs would pass the limit of %1 boards</source>
        <translation>Deine Sammlungen hätten mehr als %1 Pläne</translation>
    </message>
</context>
<context>
    <name>MazeRules</name>
    <message>
        <source>Your arrows go on empty squares. The start square needs one, unless it has its own.</source>
        <translation>Deine Pfeile kommen auf leere Felder. Das Startfeld braucht einen, wenn es noch keinen hat.</translation>
    </message>
    <message>
        <source>Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.</source>
        <translation>Dunkle Pfeile gehören zum Plan. Jeder Pfeil lenkt die Draisine und dreht sich dann um ein Viertel nach rechts.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Ein verschlossenes Tor öffnet sich hinter der Draisine. Bringe sie dorthin zurück, um zu gewinnen.</translation>
    </message>
    <message>
        <source>A wall or the board&apos;s rim stops the trolley. A gap with a letter leads to the gap with the same letter.</source>
        <translation>Eine Mauer oder der Rand stoppt die Draisine. Eine Lücke mit Buchstaben führt zur Lücke mit demselben Buchstaben.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Die Pfeiltasten wählen ein Feld. Mit Umschalt setzen sie einen Pfeil, Entf nimmt ihn zurück. Die Eingabetaste startet die Draisine, S fährt einen Schritt und P pausiert. U nimmt zurück, Y wiederholt und H gibt einen Tipp. Im Editor malen 0 bis 8.</translation>
    </message>
    <message>
        <source>Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.</source>
        <translation>Setze Pfeile so, dass die Draisine ein offenes Tor erreicht. Die wenigsten Pfeile bringen drei Sterne, einer mehr bringt zwei.</translation>
    </message>
</context>
<context>
    <name>MazeScreen</name>
    <message>
        <source>Test</source>
        <extracomment>Plays the board that is being designed. Keep it short.</extracomment>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>MazeSheets</name>
    <message>
        <source>Saved as %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Pfeillabyrinth</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>Several boards that came in one list.</extracomment>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>The board&apos;s name</source>
        <translation>Name des Plans</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Deine Pläne</translation>
    </message>
</context>
<context>
    <name>MazeTally</name>
    <message>
        <source>Ways with the fewest arrows: you have found %1 of %2.</source>
        <translation>Wege mit den wenigsten Pfeilen: Du hast %1 von %2 gefunden.</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Back to the arrows</source>
        <extracomment>&quot;Start&quot; sends the trolley off.</extracomment>
        <translation>Zu den Pfeilen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>MazeWords</name>
    <message>
        <source>Left arrow</source>
        <translation>Pfeil nach links</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Pfeil nach rechts</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Pfeil nach oben</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Pfeil nach unten</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Offenes Tor</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Verschlossenes Tor</translation>
    </message>
    <message>
        <source>Start square</source>
        <translation>Startfeld</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a board is.</extracomment>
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
        <source>Turning arrows</source>
        <translation>Drehende Pfeile</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>Tore öffnen</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Offene Ränder</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Eigener Plan</translation>
    </message>
    <message>
        <source>An arrow turns clockwise when the trolley leaves it. Send the trolley over the dark arrow, and then back.</source>
        <translation>Ein Pfeil dreht sich hinter der Draisine nach rechts. Schicke sie über den dunklen Pfeil und wieder zurück.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Ein verschlossenes Tor öffnet sich hinter der Draisine. Bringe sie dorthin zurück, um zu gewinnen.</translation>
    </message>
    <message>
        <source>A gap in the side leads to the gap with the same letter.</source>
        <translation>Eine Lücke im Rand führt zur Lücke mit demselben Buchstaben.</translation>
    </message>
    <message>
        <source>A joke: all 24 ways to put the arrows on the four inner crossings win. Its authors dare you to find one that fails.</source>
        <translation>Ein Scherz: Alle 24 Lagen der Pfeile auf den vier inneren Kreuzungen gewinnen. Finde eine, die scheitert!</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>Dieses Feld liegt nicht auf dem Plan</translation>
    </message>
    <message>
        <source>An arrow needs an empty square</source>
        <translation>Ein Pfeil braucht ein leeres Feld</translation>
    </message>
    <message>
        <source>No such arrow is left</source>
        <translation>Ein solcher Pfeil ist nicht mehr übrig</translation>
    </message>
    <message>
        <source>Put an arrow on the start square</source>
        <translation>Setze einen Pfeil aufs Startfeld</translation>
    </message>
    <message>
        <source>These arrows win. Start the trolley.</source>
        <translation>Diese Pfeile gewinnen. Starte die Draisine.</translation>
    </message>
    <message>
        <source>Put a left arrow on row %1, column %2</source>
        <translation>Setze einen Pfeil nach links in Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Put a right arrow on row %1, column %2</source>
        <translation>Setze einen Pfeil nach rechts in Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Put an up arrow on row %1, column %2</source>
        <translation>Setze einen Pfeil nach oben in Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Put a down arrow on row %1, column %2</source>
        <translation>Setze einen Pfeil nach unten in Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Take back the arrow on row %1, column %2</source>
        <translation>Nimm den Pfeil in Zeile %1, Spalte %2 zurück</translation>
    </message>
    <message>
        <source>The trolley hit a wall</source>
        <translation>Die Draisine ist gegen eine Mauer gefahren</translation>
    </message>
    <message>
        <source>The trolley ran off the board</source>
        <translation>Die Draisine ist vom Plan gefahren</translation>
    </message>
    <message>
        <source>This board cannot be solved</source>
        <translation>Dieser Plan ist nicht lösbar</translation>
    </message>
    <message>
        <source>No solution was found, but there may be one</source>
        <translation>Keine Lösung gefunden, aber es könnte eine geben</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and perhaps with fewer</source>
        <translation>
            <numerusform>Lösbar mit %n Pfeil, vielleicht auch mit weniger</numerusform>
            <numerusform>Lösbar mit %n Pfeilen, vielleicht auch mit weniger</numerusform>
        </translation>
    </message>
    <message>
        <source>This board wins with no arrows at all</source>
        <translation>Dieser Plan gewinnt ganz ohne Pfeile</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and no fewer</source>
        <translation>
            <numerusform>Lösbar mit %n Pfeil, nicht mit weniger</numerusform>
            <numerusform>Lösbar mit %n Pfeilen, nicht mit weniger</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no code and no list of numbers</source>
        <translation>Es fehlt ein Code oder eine Zahlenliste</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 up</source>
        <translation>„%1“ ist keine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>The list is too short: it needs the size, the width, the number of loose arrows, those arrows and the squares</source>
        <translation>Die Liste ist zu kurz: Sie braucht Größe, Breite, Zahl der losen Pfeile, diese Pfeile und die Felder</translation>
    </message>
    <message>
        <source>The width must be 1 to %1, not %2</source>
        <translation>Die Breite muss 1 bis %1 sein, nicht %2</translation>
    </message>
    <message>
        <source>Size %1 at width %2 is past the limit of %3 rows</source>
        <translation>Größe %1 bei Breite %2 überschreitet die Grenze von %3 Zeilen</translation>
    </message>
    <message>
        <source>Size %1 does not make whole rows of width %2</source>
        <translation>Größe %1 ergibt keine ganzen Zeilen der Breite %2</translation>
    </message>
    <message>
        <source>The limit is %1 loose arrows, not %2</source>
        <translation>Die Grenze liegt bei %1 losen Pfeilen, nicht bei %2</translation>
    </message>
    <message>
        <source>A loose arrow must be 1 to 4, not %1</source>
        <translation>Ein loser Pfeil muss 1 bis 4 sein, nicht %1</translation>
    </message>
    <message>
        <source>The size is %1, but the number of squares is %2</source>
        <translation>Die Größe ist %1, aber die Zahl der Felder ist %2</translation>
    </message>
    <message>
        <source>%1 is an unknown square: they are 0 to 7, with 8 added at the start</source>
        <translation>%1 ist kein bekanntes Feld: Es gibt 0 bis 7, am Start plus 8</translation>
    </message>
    <message>
        <source>The start cannot be on a wall or a door</source>
        <translation>Der Start kann nicht auf einer Mauer oder einem Tor liegen</translation>
    </message>
    <message>
        <source>There is no start: add 8 to one square</source>
        <translation>Der Start fehlt: Addiere 8 zu einem Feld</translation>
    </message>
    <message>
        <source>There are two starts: only one square may have 8 added</source>
        <translation>Es gibt zwei Starts: Nur zu einem Feld darf 8 addiert sein</translation>
    </message>
    <message>
        <source>Empty square</source>
        <extracomment>The kinds of square. An arrow is named for the way it points.</extracomment>
        <translation>Leeres Feld</translation>
    </message>
    <message numerus="yes">
        <source>The trolley meets an arrow on row %1, column %2, %n time(s), and leaves by a new way as it turns.</source>
        <translation>
            <numerusform>In Zeile %1, Spalte %2 trifft die Draisine %n-mal auf einen Pfeil, der sich jedes Mal dreht.</numerusform>
            <numerusform>In Zeile %1, Spalte %2 trifft die Draisine %n-mal auf einen Pfeil, der sich jedes Mal dreht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trolley enters the door from row %1, column %2.</source>
        <translation>Die Draisine fährt von Zeile %1, Spalte %2 ins Tor.</translation>
    </message>
    <message>
        <source>The list holds %1 boards, and only one can be used here</source>
        <translation>Die Liste enthält %1 Pläne, und hier geht nur einer</translation>
    </message>
    <message>
        <source>The limit is %1 boards in one list</source>
        <translation>Eine Liste darf höchstens %1 Pläne enthalten</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <extracomment>%2 says what is wrong with that board of a list.</extracomment>
        <translation>Plan %1: %2</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Undoes the moves that were made since par was lost.</extracomment>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>%n Fahrt verloren</numerusform>
            <numerusform>%n Fahrten verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard to judge</source>
        <translation>Nicht zu bewerten</translation>
    </message>
</context>
<context>
    <name>MoveReview</name>
    <message>
        <source>Going through your moves…</source>
        <translation>Deine Fahrten werden geprüft …</translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Fertig in %n Zug</numerusform>
            <numerusform>Fertig in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice: it changes no result</source>
        <translation>Das ist eine Übung: Kein Ergebnis ändert sich</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 made the way %n move(s) longer</source>
        <translation>
            <numerusform>Fahrt %1 war ein Umweg von %n Fahrt</numerusform>
            <numerusform>Fahrt %1 war ein Umweg von %n Fahrten</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 was as good as any</source>
        <translation>Fahrt %1 war optimal</translation>
    </message>
    <message>
        <source>Move %1 was too hard to judge</source>
        <translation>Fahrt %1 ließ sich nicht bewerten</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged (?)</source>
        <translation>
            <numerusform>%n Fahrt ließ sich nicht bewerten (?)</numerusform>
            <numerusform>%n Fahrten ließen sich nicht bewerten (?)</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>Jede Fahrt war optimal</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could have been better. Tap a red one to see why</source>
        <translation>
            <numerusform>%n Fahrt ging besser. Tippe auf die rote, um zu sehen, warum</numerusform>
            <numerusform>%n Fahrten gingen besser. Tippe auf eine rote, um zu sehen, warum</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest solution: %1 of %2 played</source>
        <translation>Die kürzeste Lösung: %1 von %2 gespielt</translation>
    </message>
    <message>
        <source>The best solution found: %1 of %2 played</source>
        <translation>Die beste gefundene Lösung: %1 von %2 gespielt</translation>
    </message>
    <message>
        <source>Your best solution: %1 of %2 played</source>
        <translation>Deine beste Lösung: %1 von %2 gespielt</translation>
    </message>
    <message>
        <source>The pasted solution: %1 of %2 played</source>
        <translation>Die eingefügte Lösung: %1 von %2 gespielt</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>Fahrten</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>NamingSheet</name>
    <message>
        <source>Save</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>NewLayoutSheet</name>
    <message>
        <source>My layout</source>
        <translation>Meine Anlage</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Neue Anlage</translation>
    </message>
    <message>
        <source>Start from the one that is most like yours. You can then change its tracks, and name its wagons.</source>
        <translation>Beginne mit der, die deiner am nächsten kommt. Danach kannst du ihre Gleise ändern und ihre Wagen benennen.</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Inglenook</translation>
    </message>
    <message>
        <source>A loop with two sidings</source>
        <translation>Umfahrung mit zwei Stumpfgleisen</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Laufende Aufgabe laden</translation>
    </message>
</context>
<context>
    <name>NodesLevels</name>
    <message>
        <source>Posts</source>
        <extracomment>Posts are the places on which nodes stand. A screen is a small wall that stops the beam.</extracomment>
        <translation>Pfosten</translation>
    </message>
    <message>
        <source>Fixed nodes</source>
        <translation>Feste Knoten</translation>
    </message>
    <message>
        <source>Dark lamps</source>
        <translation>Dunkle Lampen</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Blenden</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Light every lamp, and move as few nodes as you can.</source>
        <translation>Knoten stehen nur auf Pfosten. Bring alle Lampen zum Leuchten und versetze möglichst wenige Knoten.</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Ein grauer Knoten sitzt fest. Bau die Schleife um ihn herum.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Eine Lampe mit Kreuz muss dunkel bleiben. Halte den Strahl von ihr fern.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Jeder Knoten strahlt zum nächsten. Eine Blende hält den Strahl unterwegs auf.</translation>
    </message>
    <message>
        <source>Every lamp in the lamp room is burning. The night trains will find their way.</source>
        <translation>Jede Lampe in der Lampenkammer brennt. Die Nachtzüge finden ihren Weg.</translation>
    </message>
</context>
<context>
    <name>NodesModel</name>
    <message>
        <source>All are lit. Put the node down to finish.</source>
        <translation>Alle leuchten. Setze den Knoten ab.</translation>
    </message>
    <message>
        <source>Node %1 could go on the ring</source>
        <translation>Knoten %1 könnte auf den Ring</translation>
    </message>
    <message>
        <source>Drag node %1 on to the ring. The beam follows it.</source>
        <translation>Ziehe Knoten %1 auf den Ring. Der Strahl folgt ihm.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Eine Lampe leuchtet, solange der Strahl sie berührt. Entzünde alle zugleich.</translation>
    </message>
    <message>
        <source>Tap where node %1 should go</source>
        <translation>Tippe dorthin, wo Knoten %1 stehen soll</translation>
    </message>
    <message>
        <source>Look for three lamps in a line</source>
        <translation>Suche drei Lampen in einer Linie</translation>
    </message>
    <message>
        <source>Move the nodes until the beam touches every lamp</source>
        <translation>Bewege die Knoten, bis der Strahl jede Lampe berührt</translation>
    </message>
    <message>
        <source>Choose a node first</source>
        <translation>Wähle zuerst einen Knoten</translation>
    </message>
    <message>
        <source>Lamps lit: %1 of %2</source>
        <translation>Lampen an: %1 von %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Light every lamp with one beam</source>
        <translation>Entzünde alle Lampen mit einem Strahl</translation>
    </message>
    <message>
        <source>All lamps lit</source>
        <translation>Alle Lampen leuchten</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>How many lamps are lit. Keep it short.</extracomment>
        <translation>An</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>The beam touches a lamp that must stay dark</source>
        <translation>Der Strahl trifft eine Lampe, die dunkel bleiben muss</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>Knoten %1 sitzt fest auf seinem Pfosten</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>How many nodes are off their starting posts. Keep it short.</extracomment>
        <translation>Versetzt</translation>
    </message>
    <message>
        <source>Only the nodes that are off their starting posts count. Trying things out is free.</source>
        <translation>Es zählen nur Knoten, die nicht auf ihrem Startpfosten stehen. Ausprobieren kostet nichts.</translation>
    </message>
    <message>
        <source>Look for lamps that one straight stretch of the beam could light together</source>
        <translation>Suche Lampen, die ein gerades Stück des Strahls zugleich trifft</translation>
    </message>
    <message>
        <source>One stretch of the beam can light all the ringed lamps</source>
        <translation>Ein Stück des Strahls kann alle eingekreisten Lampen treffen</translation>
    </message>
</context>
<context>
    <name>NodesRules</name>
    <message>
        <source>A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.</source>
        <translation>Ein Strahl verbindet die roten Knoten zu einer Schleife. Ziehe einen Knoten, oder tippe auf ihn und dann auf einen Ort. Zwei Finger ziehen zwei Knoten.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Eine Lampe leuchtet, solange der Strahl sie berührt. Entzünde alle zugleich.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>A node&apos;s number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Die Nummer eines Knotens oder die Leertaste hebt ihn auf. Die Pfeiltasten bewegen ihn, mit Umschalt fein. Die Eingabetaste setzt ihn ab oder folgt dem Tipp. U nimmt zurück, Y wiederholt und H gibt einen Tipp.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Ein grauer Knoten sitzt fest. Bau die Schleife um ihn herum.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Eine Lampe mit Kreuz muss dunkel bleiben. Halte den Strahl von ihr fern.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Jeder Knoten strahlt zum nächsten. Eine Blende hält den Strahl unterwegs auf.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.</source>
        <translation>Knoten stehen nur auf Pfosten. Par ist die bewiesene Mindestzahl versetzter Knoten und bringt drei Sterne. Einer mehr bringt zwei.</translation>
    </message>
    <message>
        <source>One move for each node earns three stars, and twice as many earn two.</source>
        <translation>Ein Zug je Knoten bringt drei Sterne, doppelt so viele bringen zwei.</translation>
    </message>
    <message>
        <source>A small number marks each node&apos;s home post, and shines while the node is away. Drop a node on another to swap them.</source>
        <translation>Eine kleine Zahl markiert den Startpfosten jedes Knotens und leuchtet, solange er fort ist. Leg einen Knoten auf einen anderen, um sie zu tauschen.</translation>
    </message>
</context>
<context>
    <name>NodesSheets</name>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Up to 7 nodes and 15 lamps</source>
        <translation>Bis zu 7 Knoten und 15 Lampen</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Neuer Plan</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The save &quot;%1&quot; was damaged. It was set aside, and its last good copy is in use.</source>
        <extracomment>%1 is the name of a save, such as &quot;Daily yard&quot;.</extracomment>
        <translation>Der Spielstand „%1“ war beschädigt. Er wurde beiseitegelegt, und die letzte intakte Kopie wird verwendet.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; was damaged and had no good copy. It was set aside, not deleted.</source>
        <translation>Der Spielstand „%1“ war beschädigt und hatte keine intakte Kopie. Er wurde beiseitegelegt, nicht gelöscht.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; is from a newer version. It is left as it is, so this version will not save there.</source>
        <translation>Der Spielstand „%1“ stammt aus einer neueren Version. Er bleibt unverändert, daher speichert diese Version dort nicht.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full or read-only. You can play on.</source>
        <translation>Speichern ist nicht möglich: Der Datenträger ist voll oder schreibgeschützt. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; cannot be opened just now. It is left as it is, so what you play there may not be saved.</source>
        <translation>Der Spielstand „%1“ lässt sich gerade nicht öffnen. Er bleibt unberührt; was du dort spielst, wird vielleicht nicht gespeichert.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; had been set aside by mistake. It is back.</source>
        <translation>Der Spielstand „%1“ war irrtümlich beiseitegelegt. Er ist wieder da.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; would pass the limit of 4 MiB, so it stays as it was.</source>
        <translation>Der Spielstand „%1“ würde größer als 4 MiB und bleibt daher, wie er war.</translation>
    </message>
</context>
<context>
    <name>OwnBests</name>
    <message>
        <source>Your best solutions</source>
        <translation>Deine besten Lösungen</translation>
    </message>
</context>
<context>
    <name>PadLegend</name>
    <message>
        <source>Choose</source>
        <extracomment>What a gamepad&apos;s buttons do: pick a thing, confirm or start, and go back.</extracomment>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>up one step</comment>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Show a move?</source>
        <translation>Einen Zug zeigen?</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Zug zeigen</translation>
    </message>
</context>
<context>
    <name>PastedCodes</name>
    <message>
        <source>There is no code in it</source>
        <translation>Darin steht kein Code</translation>
    </message>
    <message>
        <source>The solution after the puzzle&apos;s code is mistyped or cut short</source>
        <translation>Die Lösung hinter dem Code ist vertippt oder abgeschnitten</translation>
    </message>
</context>
<context>
    <name>Photographs</name>
    <message>
        <source>The limit is %1 photographs. Remove one first.</source>
        <translation>Höchstens %1 Fotos sind möglich. Entferne zuerst eines.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>The picture is too large. The limits are %1 MiB and %2 megapixels</source>
        <translation>Das Bild ist zu groß. Die Grenzen sind %1 MiB und %2 Megapixel</translation>
    </message>
    <message>
        <source>The file is no picture that can be read. Try a JPEG or a PNG</source>
        <translation>Die Datei ist kein lesbares Bild. Versuch es mit JPEG oder PNG</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Noch %n lösen</numerusform>
            <numerusform>Noch %n lösen</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>Rekord %1, Par %2</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>Par %1</translation>
    </message>
</context>
<context>
    <name>Pit</name>
    <message>
        <source>Wave %1</source>
        <extracomment>The number of a wave in a chain. Keep it short.</extracomment>
        <translation>Welle %1</translation>
    </message>
</context>
<context>
    <name>ProgressKeeper</name>
    <message>
        <source>Your progress has been exported to %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Dein Fortschritt wurde nach %1 exportiert</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Die Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Die Datei ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>Die Datei ist leer</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>Die Datei ist größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>This file was not exported by Shunting Yard</source>
        <translation>Diese Datei wurde nicht von Shunting Yard exportiert</translation>
    </message>
    <message>
        <source>The file is cut short or damaged</source>
        <translation>Die Datei ist unvollständig oder beschädigt</translation>
    </message>
    <message>
        <source>The file is from a newer version. Update the game first.</source>
        <translation>Die Datei stammt aus einer neueren Version. Aktualisiere zuerst das Spiel.</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; is from a newer version</source>
        <translation>Nichts wurde geändert: Der Spielstand „%1“ stammt aus einer neueren Version</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; cannot be opened just now</source>
        <translation>Nichts wurde geändert: Der Spielstand „%1“ lässt sich gerade nicht öffnen</translation>
    </message>
    <message>
        <source>The file&apos;s progress has been added to yours</source>
        <translation>Der Fortschritt aus der Datei wurde zu deinem hinzugefügt</translation>
    </message>
    <message>
        <source>Nothing was done: the disk is full or read-only</source>
        <translation>Nichts wurde geändert: Der Speicher ist voll oder schreibgeschützt</translation>
    </message>
    <message>
        <source>A fresh start. You can bring your progress back in Settings.</source>
        <translation>Ein Neuanfang. In den Einstellungen holst du deinen Fortschritt zurück.</translation>
    </message>
    <message>
        <source>Your earlier progress is back</source>
        <translation>Dein früherer Stand ist wieder da</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; would pass the limit of 4 MiB</source>
        <translation>Nichts wurde geändert: Der Spielstand „%1“ würde größer als 4 MiB</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Your progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>All games, records, boards and settings in one file</source>
        <translation>Alle Spiele, Rekorde, Pläne und Einstellungen in einer Datei</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Keeps your best records and all your boards</source>
        <translation>Der bessere Rekord bleibt, und kein Plan geht verloren</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Bring back earlier progress</source>
        <translation>Früheren Stand zurückholen</translation>
    </message>
    <message>
        <source>You also keep what you have earned since</source>
        <translation>Was du seither erreicht hast, bleibt auch</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and one of its saves, such as &quot;Nodes: Classic&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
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
        <translation>Lösung</translation>
    </message>
</context>
<context>
    <name>ReportCard</name>
    <message numerus="yes">
        <source>%n level(s) cleared</source>
        <translation>
            <numerusform>%n Level geschafft</numerusform>
            <numerusform>%n Level geschafft</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Fahrten</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>★ helped</source>
        <extracomment>Marks a level that was played with hints. Keep it short.</extracomment>
        <translation>★ Hilfe</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neue Schicht</translation>
    </message>
    <message numerus="yes">
        <source>Your best run so far: %n star(s)</source>
        <translation>
            <numerusform>Deine beste Schicht bisher: %n Stern</numerusform>
            <numerusform>Deine beste Schicht bisher: %n Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n star(s), %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Beste Schicht: %n Stern, %1</numerusform>
            <numerusform>Beste Schicht: %n Sterne, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise level %1</source>
        <translation>Level %1 üben</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>You win! Every train left on time.</source>
        <translation>Gewonnen! Alle Züge sind pünktlich abgefahren.</translation>
    </message>
    <message numerus="yes">
        <source>Run lost: %n move(s) over the targets.</source>
        <translation>
            <numerusform>Schicht verloren: %n Fahrt über den Zielen.</numerusform>
            <numerusform>Schicht verloren: %n Fahrten über den Zielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run lost: it ended before the last train left.</source>
        <translation>Schicht verloren: Sie endete vor der Abfahrt des letzten Zuges.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>Ranks on the railway, from the lowest. A shunter couples wagons; a driver drives the engine.</extracomment>
        <translation>Lehrling</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>Gepäckträger</translation>
    </message>
    <message>
        <source>Shunter</source>
        <translation>Rangierer</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Lokführer</translation>
    </message>
    <message>
        <source>Yardmaster</source>
        <translation>Rangiermeister</translation>
    </message>
    <message>
        <source>Railway legend</source>
        <translation>Bahnlegende</translation>
    </message>
    <message numerus="yes">
        <source>Next rank at %n star(s): %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Nächster Rang ab %n Stern: %1</numerusform>
            <numerusform>Nächster Rang ab %n Sternen: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard: %1. Levels %2 to %3 in %n move(s), target %4</source>
        <extracomment>A result to share. %1 is a rank, %2 and %3 are levels, and %4 is the sum of their targets.</extracomment>
        <translation>
            <numerusform>Shunting Yard: %1. Level %2 bis %3 in %n Fahrt, Ziel %4</numerusform>
            <numerusform>Shunting Yard: %1. Level %2 bis %3 in %n Fahrten, Ziel %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
</context>
<context>
    <name>RewardNews</name>
    <message>
        <source>New at the station</source>
        <translation>Neu am Bahnhof</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.</source>
        <translation>Bringe alle Wagen der Reihe nach auf das Ausfahrgleis, die 1 zuerst, mit so wenigen Fahrten wie möglich.</translation>
    </message>
    <message>
        <source>Only the wagon at a track&apos;s open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.</source>
        <translation>Nur der Wagen am offenen Ende eines Gleises kann fahren. Ein Abstellgleis fasst einen Wagen je markiertem Platz. Auf dem Einfahrgleis ist immer Platz, und Wagen dürfen dorthin zurück.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Rangieren</translation>
    </message>
    <message>
        <source>Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.</source>
        <translation>Tippe auf ein Gleis und dann auf ein anderes, oder ziehe vom einen zum anderen. Der Wagen, der dran ist, trägt ein eckiges goldenes Schild: Tippe zweimal auf sein Gleis, um ihn loszuschicken.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.</source>
        <translation>Par ist die bewiesene Mindestzahl an Fahrten und bringt drei Sterne. Das Ziel liegt zwei Fahrten darüber und bringt zwei. Du gewinnst eine Schicht, wenn du alle Level innerhalb der Summe ihrer Ziele schaffst. Zurücknehmen kostet nie etwas.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Tippe zwei Gleisnamen, etwa A und 1, oder nutze die Pfeile und die Leertaste. Esc stellt den Wagen wieder ab. U nimmt zurück, Y wiederholt, R startet neu, H gibt einen Tipp und M öffnet das Menü. Die Eingabetaste schickt den Rest los, wenn nichts im Weg steht, und startet das nächste Level.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>After a level, Review marks each move that could have been better, says why, and offers a lesson.</source>
        <translation>Nach einem Level markiert die Analyse jede Fahrt, die besser ging, nennt den Grund und bietet eine Lektion an.</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
</context>
<context>
    <name>SetEnding</name>
    <message>
        <source>At par: %1</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>In Par: %1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Sterne: %1 von %2</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>SetMap</name>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>Angefangenes Spiel fortsetzen</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>System</translation>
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
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Open every level</source>
        <translation>Alle Level öffnen</translation>
    </message>
    <message>
        <source>In all games. You still earn stars.</source>
        <translation>In allen Spielen. Sterne gibt es trotzdem.</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>A code or a list of numbers</source>
        <translation>Ein Code oder eine Zahlenliste</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Copy as a list</source>
        <translation>Als Liste kopieren</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Datei sichern</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>The pasted text cannot be played: %1</source>
        <extracomment>%1 says why.</extracomment>
        <translation>Der eingefügte Text ist nicht spielbar: %1</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>A name must have 1 to %1 characters</source>
        <translation>Ein Name muss 1 bis %1 Zeichen haben</translation>
    </message>
</context>
<context>
    <name>ShelfSheet</name>
    <message>
        <source>Shelf</source>
        <translation>Regal</translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation>Grabung %1</translation>
    </message>
    <message>
        <source>Best score on a board without a limit: %1</source>
        <translation>Bestwert auf einem Brett ohne Limit: %1</translation>
    </message>
</context>
<context>
    <name>SizeSheet</name>
    <message>
        <source>Size and arrows</source>
        <translation>Größe und Pfeile</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Loose arrows</source>
        <translation>Lose Pfeile</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Die kleinste Zahl an Pfeilen wird gesucht&#xa0;…</translation>
    </message>
</context>
<context>
    <name>SolutionsSheet</name>
    <message>
        <source>This play then earns one star.</source>
        <translation>Dieser Versuch bringt dann einen Stern.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Watch your best</source>
        <translation>Deine beste ansehen</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>Rekord %1, Par %2</translation>
    </message>
    <message>
        <source>Its moves were not kept.</source>
        <translation>Ihre Züge wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Watch the pasted solution</source>
        <translation>Eingefügte Lösung ansehen</translation>
    </message>
    <message>
        <source>The pasted moves do not solve this puzzle</source>
        <translation>Die eingefügten Züge lösen dieses Rätsel nicht</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Lösung ansehen</translation>
    </message>
</context>
<context>
    <name>SquareModel</name>
    <message>
        <source>Yours</source>
        <extracomment>For a screen reader: whether the player placed an arrow, or it belongs to the board.</extracomment>
        <translation>Von dir</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>The open edge leads to row %1, column %2</source>
        <translation>Der offene Rand führt zu Zeile %1, Spalte %2</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The target is par plus two moves. It earns two stars.</source>
        <translation>Das Ziel ist Par plus zwei Fahrten. Es bringt zwei Sterne.</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The most moves that earn three stars, as in golf.</extracomment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Par is the best that can be done, and that is proved. It earns three stars.</source>
        <translation>Besser als Par geht es nicht, das ist bewiesen. Es bringt drei Sterne.</translation>
    </message>
    <message>
        <source>Par is the mark to aim for. It may be possible to beat it.</source>
        <translation>Par ist die Messlatte. Vielleicht geht es noch besser.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>Bestwert, unbewiesen</translation>
    </message>
    <message>
        <source>Undo is always free.</source>
        <translation>Zurücknehmen kostet nichts.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The shortest way is not known.</source>
        <translation>
            <numerusform>%n Fahrt. Der kürzeste Weg ist nicht bekannt.</numerusform>
            <numerusform>%n Fahrten. Der kürzeste Weg ist nicht bekannt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n Fahrt. Der beste gefundene Wert ist %1; bewiesen ist er nicht.</numerusform>
            <numerusform>%n Fahrten. Der beste gefundene Wert ist %1; bewiesen ist er nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n Zug: Kürzer geht es nicht.</numerusform>
            <numerusform>%n Züge: Kürzer geht es nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Fertig in %n Zug</numerusform>
            <numerusform>Fertig in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>You keep the stars from your better try.</source>
        <translation>Die Sterne deines besseren Versuchs bleiben.</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>of an engine</comment>
        <translation>Fahrten</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <comment>of an engine</comment>
        <translation>
            <numerusform>%n Fahrt: Kürzer geht es nicht.</numerusform>
            <numerusform>%n Fahrten: Kürzer geht es nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move costs one star: this play then earns two at most.</source>
        <translation>Ein Zug kostet einen Stern: Dieser Versuch bringt dann höchstens zwei.</translation>
    </message>
    <message>
        <source>Another move costs one more star: this play then earns one. Further moves are free.</source>
        <translation>Ein weiterer Zug kostet noch einen Stern: Dieser Versuch bringt dann einen. Danach sind Züge gratis.</translation>
    </message>
    <message>
        <source>A later play without help can earn all three.</source>
        <translation>Ein späterer Versuch ohne Hilfe kann alle drei bringen.</translation>
    </message>
    <message>
        <source>Par is within reach</source>
        <translation>Par ist erreichbar</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Par ist nicht mehr erreichbar</translation>
    </message>
    <message>
        <source>For the next star, play it again without help.</source>
        <translation>Für den nächsten Stern: noch einmal ohne Hilfe.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer.</source>
        <extracomment>%1 is a number of moves or arrows.</extracomment>
        <translation>Für den nächsten Stern: höchstens %1.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer, without help.</source>
        <translation>Für den nächsten Stern: höchstens %1, ohne Hilfe.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n Zug, mit Hilfe. Par ist %1.</numerusform>
            <numerusform>%n Züge, mit Hilfe. Par ist %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1.</source>
        <translation>
            <numerusform>%n Zug. Par ist %1.</numerusform>
            <numerusform>%n Züge. Par ist %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest</source>
        <extracomment>Stands above the fewest moves, where those are not known exactly. Keep it short.</extracomment>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>The shortest way is not proved, so there is no par. The last number is the best that was found.</source>
        <translation>Der kürzeste Weg ist nicht bewiesen, darum gibt es kein Par. Die letzte Zahl ist das beste gefundene Ergebnis.</translation>
    </message>
</context>
<context>
    <name>StarButton</name>
    <message>
        <source>Not reached yet</source>
        <translation>Noch nicht erreicht</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n von 3 Sternen</numerusform>
            <numerusform>%n von 3 Sternen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StationHelp</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Bahnhof</translation>
    </message>
    <message>
        <source>Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.</source>
        <translation>Jeder Stern aus jedem Spiel zählt. Sterne zünden die Laternen an, füllen die Blumenkübel und bringen einen Zug und Gäste.</translation>
    </message>
    <message>
        <source>On a narrow screen, swipe to look along the platform, or tap a signpost.</source>
        <translation>Auf einem schmalen Bildschirm kannst du den Bahnsteig entlang wischen oder einen Wegweiser antippen.</translation>
    </message>
    <message>
        <source>Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.</source>
        <translation>Tippe auf eine Tür, um hinzugehen und zu spielen, oder zweimal, um sofort einzutreten. Jedes Spiel geht weiter, wo du es verlassen hast.</translation>
    </message>
    <message>
        <source>The arrow keys walk, Tab goes from door to door, and Return goes in.</source>
        <translation>Die Pfeiltasten gehen, Tab führt von Tür zu Tür, die Eingabetaste tritt ein.</translation>
    </message>
</context>
<context>
    <name>StationModel</name>
    <message>
        <source>Flowers</source>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>An engine</source>
        <translation>Eine Lok</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>Helle Fenster</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Wimpel</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>Eine Katze</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>Tauben</translation>
    </message>
    <message>
        <source>Flower baskets</source>
        <translation>Blumenampeln</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>Ein Hund</translation>
    </message>
    <message>
        <source>A weathervane</source>
        <translation>Eine Wetterfahne</translation>
    </message>
    <message>
        <source>A traveller</source>
        <translation>Eine Reisende</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>Ein Drachen</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>Schwalben</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>Ein Ballon</translation>
    </message>
    <message>
        <source>A musician</source>
        <translation>Ein Musikant</translation>
    </message>
    <message>
        <source>A biplane</source>
        <translation>Ein Doppeldecker</translation>
    </message>
    <message>
        <source>A rainbow</source>
        <translation>Ein Regenbogen</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <extracomment>What the stars bring to the station. Keep them short.</extracomment>
        <translation>Lampenlicht</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schafe</translation>
    </message>
    <message>
        <source>A post box</source>
        <translation>Ein Briefkasten</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>Fahrgäste</translation>
    </message>
    <message>
        <source>A signal</source>
        <translation>Ein Signal</translation>
    </message>
    <message>
        <source>A stall</source>
        <translation>Ein Stand</translation>
    </message>
    <message>
        <source>A windmill</source>
        <translation>Eine Windmühle</translation>
    </message>
    <message>
        <source>A flag</source>
        <translation>Eine Fahne</translation>
    </message>
    <message>
        <source>A bicycle</source>
        <translation>Ein Fahrrad</translation>
    </message>
    <message>
        <source>Hens</source>
        <translation>Hühner</translation>
    </message>
    <message>
        <source>Carriages</source>
        <translation>Personenwagen</translation>
    </message>
</context>
<context>
    <name>StationScreen</name>
    <message>
        <source>Shunting Yard - Station</source>
        <translation>Shunting Yard - Bahnhof</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Tap again to go in at once</source>
        <translation>Tippe erneut, um sofort einzutreten</translation>
    </message>
    <message>
        <source>Return opens %1</source>
        <translation>Die Eingabetaste öffnet: %1</translation>
    </message>
    <message>
        <source>Tap a door, or a place to walk to</source>
        <translation>Tippe auf eine Tür oder ein Ziel</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Bahnhof</translation>
    </message>
    <message numerus="yes">
        <source>Next, at %n star(s)</source>
        <extracomment>Above the name of what the stars next bring to the station. Keep it short.</extracomment>
        <translation>
            <numerusform>Ab %n Stern</numerusform>
            <numerusform>Ab %n Sternen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Fewer</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>StopSheet</name>
    <message>
        <source>To open it, finish six jobs at the previous stop: %1.</source>
        <extracomment>%1 is the name of a stop, and then of an engine.</extracomment>
        <translation>Öffnet nach sechs Aufgaben am Halt davor: %1.</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Geschafft. Die Lok %1 gehört dir.</translation>
    </message>
    <message>
        <source>Finish these nine jobs to earn the engine %1.</source>
        <translation>Diese neun Aufgaben bringen die Lok %1.</translation>
    </message>
    <message>
        <source>Hard, and optional</source>
        <translation>Schwer und freiwillig</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Loks</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Endstation</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>It is a folder</source>
        <translation>Es ist ein Ordner</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>Der Text überschreitet die Grenze von 1 MiB</translation>
    </message>
</context>
<context>
    <name>ToolTray</name>
    <message>
        <source>Size and arrows</source>
        <translation>Größe und Pfeile</translation>
    </message>
</context>
<context>
    <name>TrackControl</name>
    <message>
        <source>Wagon %1, due</source>
        <translation>Wagen %1, ist dran</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Wagen %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Ausgewählt</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s) in its way</source>
        <translation>
            <numerusform>%n Wagen im Weg</numerusform>
            <numerusform>%n Wagen im Weg</numerusform>
        </translation>
    </message>
    <message>
        <source>Free to move</source>
        <translation>Kann fahren</translation>
    </message>
</context>
<context>
    <name>TrackModel</name>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is a list of wagon numbers.</extracomment>
        <translation>Leer</translation>
    </message>
    <message>
        <source>From the open end: %1</source>
        <translation>Vom offenen Ende: %1</translation>
    </message>
    <message numerus="yes">
        <source>Empty, with room for %n wagon(s)</source>
        <translation>
            <numerusform>Leer, mit Platz für %n Wagen</numerusform>
            <numerusform>Leer, mit Platz für %n Wagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Full. From the open end: %1</source>
        <translation>Voll. Vom offenen Ende: %1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n more wagon(s). From the open end: %1</source>
        <translation>
            <numerusform>Noch Platz für %n Wagen. Vom offenen Ende: %1</numerusform>
            <numerusform>Noch Platz für %n Wagen. Vom offenen Ende: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolumeSlider</name>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
</context>
<context>
    <name>WagonForm</name>
    <message>
        <source>Wagon %1</source>
        <translation>Wagen %1</translation>
    </message>
    <message>
        <source>Its name or number</source>
        <translation>Name oder Nummer</translation>
    </message>
    <message>
        <source>Body %1</source>
        <extracomment>For a screen reader: one of the shapes that a wagon may have.</extracomment>
        <translation>Aufbau %1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Ein langer Wagen braucht zwei Plätze.</translation>
    </message>
    <message>
        <source>Tanker</source>
        <translation>Kesselwagen</translation>
    </message>
    <message>
        <source>It is never next to the engine.</source>
        <translation>Er steht nie an der Lok.</translation>
    </message>
    <message>
        <source>It is ordered for</source>
        <extracomment>Which track&apos;s order names this wagon.</extracomment>
        <translation>Bestellt für</translation>
    </message>
    <message>
        <source>No track</source>
        <translation>Kein Gleis</translation>
    </message>
    <message>
        <source>The train</source>
        <translation>Den Zug</translation>
    </message>
    <message>
        <source>Its place in that order</source>
        <translation>Platz im Auftrag</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>Foto anfügen</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>Foto entfernen</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Zwilling anfügen</translation>
    </message>
    <message>
        <source>Either will do for an order</source>
        <translation>Jeder erfüllt den Auftrag</translation>
    </message>
    <message>
        <source>Remove the wagon</source>
        <translation>Wagen entfernen</translation>
    </message>
</context>
<context>
    <name>Wakefulness</name>
    <message>
        <source>Following a job</source>
        <translation>Eine Aufgabe läuft</translation>
    </message>
</context>
<context>
    <name>YardCoach</name>
    <message>
        <source>Now tap the departure track to send it off.</source>
        <translation>Tippe jetzt auf das Ausfahrgleis, um ihn loszuschicken.</translation>
    </message>
    <message>
        <source>Tap a marked track to park it. The last wagon in is the first out.</source>
        <translation>Stelle ihn auf ein markiertes Gleis. Was zuletzt einfährt, fährt zuerst aus.</translation>
    </message>
    <message>
        <source>Wagon 1 is free to leave. Tap its track.</source>
        <translation>Wagen 1 kann losfahren. Tippe auf sein Gleis.</translation>
    </message>
    <message>
        <source>Wagon %1 is free. Tap its track twice to send it off.</source>
        <translation>Wagen %1 ist frei. Tippe zweimal auf sein Gleis.</translation>
    </message>
    <message>
        <source>Wagon 1 must leave first. Tap the train to pick up its end wagon.</source>
        <translation>Wagen 1 muss zuerst hinaus. Tippe auf den Zug, um anzukuppeln.</translation>
    </message>
    <message>
        <source>Good. Clear the way to wagon 1. Undo is always free.</source>
        <translation>Gut. Räume den Weg zu Wagen 1 frei. Zurücknehmen kostet nichts.</translation>
    </message>
    <message>
        <source>Now free wagon %1. Fewer moves earn more stars.</source>
        <translation>Befreie jetzt Wagen %1. Weniger Fahrten bringen mehr Sterne.</translation>
    </message>
</context>
<context>
    <name>YardForm</name>
    <message>
        <source>Track %1</source>
        <translation>Gleis %1</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Its order</source>
        <extracomment>What a track must hold in the end.</extracomment>
        <translation>Sein Auftrag</translation>
    </message>
    <message>
        <source>No order</source>
        <extracomment>The last is an order that counts the wagons behind the engine too.</extracomment>
        <translation>Kein Auftrag</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Beliebige Folge</translation>
    </message>
    <message>
        <source>With the engine</source>
        <translation>Mit der Lok</translation>
    </message>
    <message>
        <source>The train may be made up on any track</source>
        <translation>Der Zug darf auf jedem Gleis gebildet werden</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>Seine Art</translation>
    </message>
    <message>
        <source>Near siding</source>
        <extracomment>Kinds of track. A loop opens to both ends of the yard.</extracomment>
        <translation>Vorn offen</translation>
    </message>
    <message>
        <source>Far siding</source>
        <translation>Hinten offen</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Beidseitig</translation>
    </message>
    <message>
        <source>Places under a shed</source>
        <translation>Plätze im Schuppen</translation>
    </message>
    <message>
        <source>Remove the track</source>
        <translation>Gleis entfernen</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>Der Bahnhof</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <translation>Ziehgleis</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Hinteres Ziehgleis</translation>
    </message>
    <message>
        <source>The engine starts at the far end</source>
        <translation>Die Lok beginnt am hinteren Ende</translation>
    </message>
</context>
<context>
    <name>YardGame</name>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Daily yard</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Eigenbau</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Put a jumbled train into number order</source>
        <translation>Bringe einen Zug in die richtige Reihenfolge</translation>
    </message>
    <message>
        <source>Due wagons leave by themselves</source>
        <translation>Fällige Wagen fahren von selbst</translation>
    </message>
    <message>
        <source>Each still counts one move.</source>
        <translation>Jeder zählt trotzdem als Fahrt.</translation>
    </message>
    <message>
        <source>Show whether par is within reach</source>
        <translation>Zeigen, ob Par erreichbar ist</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Par ist nicht mehr erreichbar</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>They stand above a number. Keep these short.</extracomment>
        <translation>Level</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>Im Plan</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets, or moves over them. Keep them short.</extracomment>
        <translation>
            <numerusform>%n übrig</numerusform>
            <numerusform>%n übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <translation>
            <numerusform>%n zu viel</numerusform>
            <numerusform>%n zu viel</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>Noch einmal tippen schickt Wagen %1 los</translation>
    </message>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>Wähle ein markiertes Gleis für Wagen %1</translation>
    </message>
    <message>
        <source>Tap a track to pick up its end wagon</source>
        <translation>Tippe auf ein Gleis, um anzukuppeln</translation>
    </message>
    <message>
        <source>Wagon %1 leaves next</source>
        <translation>Wagen %1 ist als Nächster dran</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>Level %1 geschafft</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>Zug fertig</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>Neuer Zug</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>Zum Bericht</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s)</source>
        <translation>
            <numerusform>%n Wagen</numerusform>
            <numerusform>%n Wagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Send off the rest</source>
        <translation>Rest losschicken</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Your moves against the targets, over the whole run. Finish level 12 even or better to win.</source>
        <translation>Deine Fahrten im Vergleich zu den Zielen, über die ganze Schicht. Bist du nach Level 12 im Plan, gewinnst du.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Back to your yard</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>Fahrt %1: Wagen %2 von %3 nach %4</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4</source>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n Fahrt mit Hilfe, Par %3, Serie %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n Fahrten mit Hilfe, Par %3, Serie %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n Fahrt, Par %3, Serie %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n Fahrten, Par %3, Serie %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Rangierbahnhof</translation>
    </message>
    <message>
        <source>A tick or a cross beside par. It costs nothing.</source>
        <translation>Ein Haken oder Kreuz neben Par. Das kostet nichts.</translation>
    </message>
    <message>
        <source>The best way parks wagon %1 more than once</source>
        <translation>Der beste Weg stellt Wagen %1 mehrmals ab</translation>
    </message>
    <message>
        <source>The best way parks on the arrival track too</source>
        <translation>Der beste Weg stellt auch auf dem Einfahrgleis ab</translation>
    </message>
    <message>
        <source>Every wagon can now leave in its turn</source>
        <translation>Jetzt kann jeder Wagen der Reihe nach abfahren</translation>
    </message>
    <message>
        <source>No wagon has to be parked twice</source>
        <translation>Kein Wagen muss zweimal abgestellt werden</translation>
    </message>
</context>
<context>
    <name>YardModel</name>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>Wagen %1 angekuppelt</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>Wagen %1 abgekuppelt</translation>
    </message>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>Ein Bahnhof mit %n Wagen. Wagen %1 ist als Nächster dran</numerusform>
            <numerusform>Ein Bahnhof mit %n Wagen. Wagen %1 ist als Nächster dran</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Your engine is waiting on the map, in the top corner, to take you along the Branch Line.</source>
        <translation>Auf der Karte, oben in der Ecke, wartet deine Lok für die Fahrt über die Nebenbahn.</translation>
    </message>
</context>
<context>
    <name>YardWords</name>
    <message>
        <source>Arrival</source>
        <extracomment>The name of the track on which the jumbled train starts.</extracomment>
        <translation>Einfahrgleis</translation>
    </message>
    <message>
        <source>Departure</source>
        <extracomment>The name of the track on which the train is put in order.</extracomment>
        <translation>Ausfahrgleis</translation>
    </message>
    <message>
        <source>Siding %1</source>
        <translation>Abstellgleis %1</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>Dieser Bahnhof hat kein Gleis %1</translation>
    </message>
    <message>
        <source>The wagon must go to another track</source>
        <translation>Der Wagen muss auf ein anderes Gleis</translation>
    </message>
    <message>
        <source>The arrival track is empty</source>
        <translation>Das Einfahrgleis ist leer</translation>
    </message>
    <message>
        <source>The departure track is empty</source>
        <translation>Das Ausfahrgleis ist leer</translation>
    </message>
    <message>
        <source>Siding %1 is empty</source>
        <translation>Abstellgleis %1 ist leer</translation>
    </message>
    <message>
        <source>Siding %1 is full</source>
        <translation>Abstellgleis %1 ist voll</translation>
    </message>
    <message>
        <source>Wagon %1 must leave before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Wagen %1 muss vor Wagen %2 hinaus</translation>
    </message>
    <message>
        <source>Take wagon %1 to the arrival track</source>
        <translation>Bringe Wagen %1 auf das Einfahrgleis</translation>
    </message>
    <message>
        <source>Take wagon %1 to the departure track</source>
        <translation>Bringe Wagen %1 auf das Ausfahrgleis</translation>
    </message>
    <message>
        <source>Take wagon %1 to siding %2</source>
        <translation>Bringe Wagen %1 auf Abstellgleis %2</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the arrival track</source>
        <translation>Besser: Wagen %1 auf das Einfahrgleis</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the departure track</source>
        <translation>Besser: Wagen %1 auf das Ausfahrgleis</translation>
    </message>
    <message>
        <source>Better: wagon %1 to siding %2</source>
        <translation>Besser: Wagen %1 auf Abstellgleis %2</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>Der Code fehlt; so sieht einer aus: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Das sind mehrere Zeilen, ein Code hat aber nur eine</translation>
    </message>
    <message>
        <source>The colon between the sidings and the wagons is missing, as in %1</source>
        <translation>Zwischen Gleisen und Wagen fehlt der Doppelpunkt, wie in %1</translation>
    </message>
    <message>
        <source>A code has only one colon, as in %1</source>
        <translation>Ein Code hat nur einen Doppelpunkt, wie in %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 up</source>
        <translation>„%1“ ist keine ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>There are no sidings before the colon</source>
        <translation>Vor dem Doppelpunkt stehen keine Abstellgleise</translation>
    </message>
    <message numerus="yes">
        <source>There are %n siding(s), and the limit is %1</source>
        <translation>
            <numerusform>Es ist %n Abstellgleis, erlaubt sind %1</numerusform>
            <numerusform>Es sind %n Abstellgleise, erlaubt sind %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Siding %1 must have 1 to %2 places, not %3</source>
        <translation>Abstellgleis %1 muss 1 bis %2 Plätze haben, nicht %3</translation>
    </message>
    <message>
        <source>There are no wagons after the colon</source>
        <translation>Nach dem Doppelpunkt stehen keine Wagen</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Es ist %n Wagen, erlaubt sind %1</numerusform>
            <numerusform>Es sind %n Wagen, erlaubt sind %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A train of %n wagon(s) has no wagon %1, and %2 is missing</source>
        <translation>
            <numerusform>Ein Zug aus %n Wagen hat keinen Wagen %1, und %2 fehlt</numerusform>
            <numerusform>Ein Zug aus %n Wagen hat keinen Wagen %1, und %2 fehlt</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 appears twice, and %2 is missing</source>
        <translation>Wagen %1 kommt zweimal vor, und %2 fehlt</translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 appears %n time(s), and %2 is missing</source>
        <translation>
            <numerusform>Wagen %1 kommt %n-mal vor, und %2 fehlt</numerusform>
            <numerusform>Wagen %1 kommt %n-mal vor, und %2 fehlt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 has %n wagon(s) in its way, and the sidings hold %2</source>
        <extracomment>Why a yard cannot be solved. %2 is the number of places in all sidings together.</extracomment>
        <translation>
            <numerusform>Vor Wagen %1 steht %n Wagen, und die Abstellgleise fassen %2</numerusform>
            <numerusform>Vor Wagen %1 stehen %n Wagen, und die Abstellgleise fassen %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 was already where it belongs</source>
        <translation>Wagen %1 stand schon am richtigen Platz</translation>
    </message>
    <message>
        <source>Wagon %1 was free to leave</source>
        <translation>Wagen %1 hätte abfahren können</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are wagon numbers. To bury a wagon is to park a higher one in front of it.</extracomment>
        <translation>Deine Fahrt blockiert %1, also muss %2 noch einmal weg</translation>
    </message>
    <message>
        <source>Your move buries %1, which is needed before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Deine Fahrt blockiert die %1, und die wird vor der %2 gebraucht</translation>
    </message>
    <message>
        <source>Wagon %1 is not in the way now, so it can wait</source>
        <translation>Wagen %1 steht gerade nicht im Weg und kann warten</translation>
    </message>
    <message>
        <source>The best way keeps the arrival track for wagon %1</source>
        <translation>Der beste Weg hält das Einfahrgleis für Wagen %1 frei</translation>
    </message>
    <message>
        <source>The best way keeps siding %1 for wagon %2</source>
        <translation>Der beste Weg hält Abstellgleis %1 für Wagen %2 frei</translation>
    </message>
    <message>
        <source>The best way keeps the last bay of siding %1 for wagon %2</source>
        <translation>Der beste Weg hält den letzten Platz auf Gleis %1 für Wagen %2 frei</translation>
    </message>
    <message>
        <source>Moving %1 now makes room for %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Fährt die %1 jetzt, ist Platz für die %2</translation>
    </message>
    <message>
        <source>Wagon %1 goes first, so that %2 can stand in front of it</source>
        <translation>Wagen %1 fährt zuerst, damit die %2 davor stehen kann</translation>
    </message>
    <message>
        <source>There it buries nothing, and can wait for its turn</source>
        <translation>Dort blockiert er nichts und kann warten, bis er dran ist</translation>
    </message>
    <message>
        <source>It stands in the way of wagon %1</source>
        <translation>Er steht Wagen %1 im Weg</translation>
    </message>
    <message>
        <source>Low before high</source>
        <extracomment>The titles of the lessons.</extracomment>
        <translation>Klein vor groß</translation>
    </message>
    <message>
        <source>The nearest number</source>
        <translation>Die nächste Zahl</translation>
    </message>
    <message>
        <source>Keep a siding free</source>
        <translation>Ein Gleis frei halten</translation>
    </message>
    <message>
        <source>The last bay</source>
        <translation>Der letzte Platz</translation>
    </message>
    <message>
        <source>The arrival track</source>
        <translation>Das Einfahrgleis</translation>
    </message>
    <message>
        <source>Move it early</source>
        <translation>Früh umstellen</translation>
    </message>
    <message>
        <source>Park a wagon in front of a higher one. In front of a lower one, it must move again.</source>
        <translation>Stell einen Wagen vor einen höheren. Vor einem niedrigeren muss er noch einmal weg.</translation>
    </message>
    <message>
        <source>With two higher wagons to choose from, take the nearer number. Save the other.</source>
        <translation>Stehen zwei höhere Wagen zur Wahl, nimm die nähere Zahl. Spar dir den anderen auf.</translation>
    </message>
    <message>
        <source>Any wagon can park in an empty siding, so keep one for a high wagon still to come.</source>
        <translation>Auf ein leeres Gleis passt jeder Wagen. Halte also eins für einen hohen frei, der noch kommt.</translation>
    </message>
    <message>
        <source>Count the bays. Before you fill a siding, see which wagon needs it more.</source>
        <translation>Zähl die Plätze. Bevor du ein Gleis füllst, sieh nach, welcher Wagen es dringender braucht.</translation>
    </message>
    <message>
        <source>The arrival track never fills up. Once it is clear, park wagons there too.</source>
        <translation>Das Einfahrgleis wird nie voll. Sobald es frei ist, stell auch dort Wagen ab.</translation>
    </message>
    <message>
        <source>Move a parked wagon before it is in the way, to make room for a higher one.</source>
        <translation>Stell einen Wagen um, bevor er im Weg steht, und mach so Platz für einen höheren.</translation>
    </message>
    <message>
        <source>Wagon %1 is on the arrival track</source>
        <translation>Wagen %1 steht auf dem Einfahrgleis</translation>
    </message>
    <message>
        <source>Wagon %1 is on the departure track</source>
        <translation>Wagen %1 steht auf dem Ausfahrgleis</translation>
    </message>
    <message>
        <source>Wagon %1 is in siding %2</source>
        <translation>Wagen %1 steht auf Abstellgleis %2</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
</context>
</TS>
