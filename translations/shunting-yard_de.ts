<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ActionBar</name>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; steps one move back in a replay.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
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
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Der kürzeste Weg wird gesucht …</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>This yard&apos;s code</source>
        <translation>Code dieses Bahnhofs</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>Code zum Spielen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on this yard.</extracomment>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>Eigenbau</translation>
    </message>
    <message>
        <source>Go on with your last yard</source>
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
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>For a screen reader: a figure&apos;s name and its value, such as &quot;Moves: 12&quot;.</extracomment>
        <translation>%1: %2</translation>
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
    <name>LevelStop</name>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>Rekord %1, Par %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Noch nicht erreicht</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Level map</source>
        <translation>Streckenplan</translation>
    </message>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>Übe ein erreichtes Level mit neuen Zügen. Deine Schicht wartet so lange.</translation>
    </message>
</context>
<context>
    <name>MenuSheet</name>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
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
        <source>Daily yard</source>
        <translation>Tagesrätsel</translation>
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
        <source>Level map</source>
        <translation>Streckenplan</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Eigenbau</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neue Schicht</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>Schicht beenden</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Show the shortest solution</source>
        <translation>Kürzeste Lösung zeigen</translation>
    </message>
    <message>
        <source>Show the best solution found</source>
        <translation>Beste gefundene Lösung zeigen</translation>
    </message>
    <message>
        <source>Counts as help</source>
        <translation>Zählt als Hilfe</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>Noch einmal tippen schickt Wagen %1 los</translation>
    </message>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>Wähle ein markiertes Gleis für Wagen %1</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Par ist nicht mehr erreichbar</translation>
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
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>Fahrt %1: Wagen %2 von %3 nach %4</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>%n Fahrt verloren</numerusform>
            <numerusform>%n Fahrten verloren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>Fahrten</translation>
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
        <source>Run</source>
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
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Level %1 cleared</source>
        <translation>Level %1 geschafft</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>Zug fertig</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n Fahrt. Der beste gefundene Wert ist %1; bewiesen ist er nicht.</numerusform>
            <numerusform>%n Fahrten. Der beste gefundene Wert ist %1; bewiesen ist er nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) with help: one star, and no record.</source>
        <translation>
            <numerusform>%n Fahrt mit Hilfe: ein Stern und kein Rekord.</numerusform>
            <numerusform>%n Fahrten mit Hilfe: ein Stern und kein Rekord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n Fahrt: Kürzer geht es nicht.</numerusform>
            <numerusform>%n Fahrten: Kürzer geht es nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1, and the target is %2.</source>
        <translation>
            <numerusform>%n Fahrt. Par ist %1, das Ziel %2.</numerusform>
            <numerusform>%n Fahrten. Par ist %1, das Ziel %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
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
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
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
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>A hint shows which wagon to move, and a second hint shows where. A yard played with help earns one star and sets no record. After a level, Review marks the moves that made the way longer.</source>
        <translation>Ein Tipp zeigt, welcher Wagen fahren soll, ein zweiter zeigt, wohin. Mit Hilfe gibt es einen Stern und keinen Rekord. Nach einem Level markiert die Analyse die Fahrten, die den Weg verlängert haben.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Gib den Namen eines Gleises und dann einen zweiten ein, etwa A und 1, oder nutze Pfeiltasten und Leertaste. Esc kuppelt den Wagen ab. U nimmt zurück, Y wiederholt, R startet neu, H gibt einen Tipp und M öffnet das Menü. Die Eingabetaste startet das nächste Level.</translation>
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
        <extracomment>A size in per cent.
----------
&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>System</translation>
    </message>
    <message>
        <source>%1%</source>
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
        <source>Counts as help</source>
        <translation>Zählt als Hilfe</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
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
    <name>StatusBar</name>
    <message>
        <source>Level</source>
        <extracomment>&quot;Daily&quot; stands above the date of the daily yard. Keep these short.</extracomment>
        <translation>Level</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Fahrten</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The fewest moves in which the yard can be solved, as in golf.</extracomment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>Bestwert, unbewiesen</translation>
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
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily yard solved. Keep it short.</extracomment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>Im Plan</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets. Keep it short.</extracomment>
        <translation>
            <numerusform>%n übrig</numerusform>
            <numerusform>%n übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <extracomment>Moves over the run&apos;s targets. Keep it short.</extracomment>
        <translation>
            <numerusform>%n zu viel</numerusform>
            <numerusform>%n zu viel</numerusform>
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
    <name>YardHints</name>
    <message>
        <source>Move wagon %1. Ask again to see where</source>
        <translation>Bewege Wagen %1. Ein zweiter Tipp zeigt, wohin</translation>
    </message>
    <message>
        <source>The best way found moves wagon %1. Ask again to see where</source>
        <translation>Der beste gefundene Weg bewegt Wagen %1. Ein zweiter Tipp zeigt, wohin</translation>
    </message>
</context>
<context>
    <name>YardKeys</name>
    <message>
        <source>The code is copied</source>
        <translation>Der Code ist kopiert</translation>
    </message>
</context>
<context>
    <name>YardNarrator</name>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>Ein Bahnhof mit %n Wagen. Wagen %1 ist als Nächster dran</numerusform>
            <numerusform>Ein Bahnhof mit %n Wagen. Wagen %1 ist als Nächster dran</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>Wagen %1 angekuppelt</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>Wagen %1 abgekuppelt</translation>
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
    <name>YardRecords</name>
    <message>
        <source>d MMM</source>
        <extracomment>A short date in Qt&apos;s letters: d is the day, M the month&apos;s number, MMM its short name.</extracomment>
        <translation>d.M.</translation>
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
</context>
<context>
    <name>YardReview</name>
    <message>
        <source>Going through your moves…</source>
        <translation>Deine Fahrten werden geprüft …</translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Fertig in %n Fahrt</numerusform>
            <numerusform>Fertig in %n Fahrten</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice: it changes no result</source>
        <translation>Das ist eine Übung: Kein Ergebnis ändert sich</translation>
    </message>
    <message>
        <source>The shortest solution: move %1 of %2</source>
        <translation>Die kürzeste Lösung: Fahrt %1 von %2</translation>
    </message>
    <message>
        <source>The best solution found: move %1 of %2</source>
        <translation>Die beste gefundene Lösung: Fahrt %1 von %2</translation>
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
        <source>%n move(s) lengthened the way. Tap a marked one</source>
        <translation>
            <numerusform>%n Fahrt war ein Umweg. Tippe auf die Markierung</numerusform>
            <numerusform>%n Fahrten waren Umwege. Tippe auf eine Markierung</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>Jede Fahrt war optimal</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge</source>
        <translation>Einige Fahrten ließen sich nicht bewerten</translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Shunting Yard - Level %1</source>
        <translation>Shunting Yard - Level %1</translation>
    </message>
    <message>
        <source>Shunting Yard - Daily yard</source>
        <translation>Shunting Yard - Tagesrätsel</translation>
    </message>
    <message>
        <source>Shunting Yard - Practice</source>
        <translation>Shunting Yard - Übung</translation>
    </message>
    <message>
        <source>Shunting Yard - Own yard</source>
        <translation>Shunting Yard - Eigenbau</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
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
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>Der Text überschreitet die Grenze von 1 MiB</translation>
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
