<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ActionBar</name>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Restart</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Rules</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; steps one move back in a replay.</extracomment>
        <translation>Back</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>Step</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>&quot;Play&quot; starts a replay.</extracomment>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>replay</comment>
        <translation>Play</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Looking for the shortest way…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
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
        <translation>This yard&apos;s code</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copy</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>A code to play</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Paste</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on this yard.</extracomment>
        <translation>Play</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Copied</translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>Own yard</translation>
    </message>
    <message>
        <source>Go on with your last yard</source>
        <translation>Go on with your last yard</translation>
    </message>
    <message>
        <source>The train, from the far end to the end wagon. Tap two wagons to swap them.</source>
        <translation>The train, from the far end to the end wagon. Tap two wagons to swap them.</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Wagon %1</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagons</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>Sidings</translation>
    </message>
    <message>
        <source>Places in siding %1</source>
        <translation>Places in siding %1</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Picked up</translation>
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
        <translation>English</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>System</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>The translations were made by a language model.</translation>
    </message>
</context>
<context>
    <name>LevelStop</name>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>Best %1, par %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Not reached yet</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Level map</source>
        <translation>Level map</translation>
    </message>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>Practise a level you have reached, on new yards. Your run waits for you.</translation>
    </message>
</context>
<context>
    <name>MenuSheet</name>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>New run</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>End run</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Run</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Daily yard</source>
        <translation>Daily yard</translation>
    </message>
    <message>
        <source>Solved, streak %1</source>
        <translation>Solved, streak %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Streak %1</translation>
    </message>
    <message>
        <source>Level map</source>
        <translation>Level map</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Own yard</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>Show the shortest solution</source>
        <translation>Show the shortest solution</translation>
    </message>
    <message>
        <source>Show the best solution found</source>
        <translation>Show the best solution found</translation>
    </message>
    <message>
        <source>Counts as help</source>
        <translation>Counts as help</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>Choose a marked track for wagon %1</translation>
    </message>
    <message>
        <source>Tap a track to pick up its end wagon</source>
        <translation>Tap a track to pick up its end wagon</translation>
    </message>
    <message>
        <source>Wagon %1 leaves next</source>
        <translation>Wagon %1 leaves next</translation>
    </message>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>Tap again to send wagon %1 off</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Par is out of reach</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>Skip</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>Move %1: wagon %2 from %3 to %4</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>%n move lost</numerusform>
            <numerusform>%n moves lost</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The save &quot;%1&quot; was damaged. It was set aside, and its last good copy is in use.</source>
        <extracomment>%1 is the name of a save, such as &quot;Daily yard&quot;.</extracomment>
        <translation>The save &quot;%1&quot; was damaged. It was set aside, and its last good copy is in use.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; was damaged and had no good copy. It was set aside, not deleted.</source>
        <translation>The save &quot;%1&quot; was damaged and had no good copy. It was set aside, not deleted.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; is from a newer version. It is left as it is, so this version will not save there.</source>
        <translation>The save &quot;%1&quot; is from a newer version. It is left as it is, so this version will not save there.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full or read-only. You can play on.</source>
        <translation>The game cannot be saved: the disk is full or read-only. You can play on.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Run</translation>
    </message>
    <message>
        <source>Daily yard</source>
        <translation>Daily yard</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Practice</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Own yard</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
</context>
<context>
    <name>ReportCard</name>
    <message numerus="yes">
        <source>%n level(s) cleared</source>
        <translation>
            <numerusform>%n level cleared</numerusform>
            <numerusform>%n levels cleared</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Target</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stars</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Play on</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>New run</translation>
    </message>
    <message>
        <source>★ helped</source>
        <extracomment>Marks a level that was played with hints. Keep it short.</extracomment>
        <translation>★ helped</translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>You win! Every train left on time.</source>
        <translation>You win! Every train left on time.</translation>
    </message>
    <message numerus="yes">
        <source>Run lost: %n move(s) over the targets.</source>
        <translation>
            <numerusform>Run lost: %n move over the targets.</numerusform>
            <numerusform>Run lost: %n moves over the targets.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run lost: it ended before the last train left.</source>
        <translation>Run lost: it ended before the last train left.</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Level %1 cleared</source>
        <translation>Level %1 cleared</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n move: there is no shorter way.</numerusform>
            <numerusform>%n moves: there is no shorter way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1, and the target is %2.</source>
        <translation>
            <numerusform>%n move. Par is %1, and the target is %2.</numerusform>
            <numerusform>%n moves. Par is %1, and the target is %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>See the report</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Next level</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>Yard cleared</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n move. The best found was %1, and it is not proved.</numerusform>
            <numerusform>%n moves. The best found was %1, and it is not proved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) with help: one star, and no record.</source>
        <translation>
            <numerusform>%n move with help: one star, and no record.</numerusform>
            <numerusform>%n moves with help: one star, and no record.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copy result</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>New yard</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>How to play</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.</source>
        <translation>Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.</translation>
    </message>
    <message>
        <source>Only the wagon at a track&apos;s open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.</source>
        <translation>Only the wagon at a track&apos;s open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Moving</translation>
    </message>
    <message>
        <source>Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.</source>
        <translation>Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stars</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.</source>
        <translation>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Help</translation>
    </message>
    <message>
        <source>A hint shows which wagon to move, and a second hint shows where. A yard played with help earns one star and sets no record. After a level, Review marks the moves that made the way longer.</source>
        <translation>A hint shows which wagon to move, and a second hint shows where. A yard played with help earns one star and sets no record. After a level, Review marks the moves that made the way longer.</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return starts the next level.</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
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
        <translation>Fast</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Off</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colours</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>A size in per cent.
----------
&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Light</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dark</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sound</translation>
    </message>
    <message>
        <source>Due wagons leave by themselves</source>
        <translation>Due wagons leave by themselves</translation>
    </message>
    <message>
        <source>Each still counts one move.</source>
        <translation>Each still counts one move.</translation>
    </message>
    <message>
        <source>Show whether par is within reach</source>
        <translation>Show whether par is within reach</translation>
    </message>
    <message>
        <source>Counts as help</source>
        <translation>Counts as help</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Text size</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Rules</source>
        <translation>Rules</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n star of 3</numerusform>
            <numerusform>%n stars of 3</numerusform>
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
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The fewest moves in which the yard can be solved, as in golf.</extracomment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>Target</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
        <translation>Run</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>Even</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets. Keep it short.</extracomment>
        <translation>
            <numerusform>%n spare</numerusform>
            <numerusform>%n spare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <extracomment>Moves over the run&apos;s targets. Keep it short.</extracomment>
        <translation>
            <numerusform>%n over</numerusform>
            <numerusform>%n over</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Daily</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Practice</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagons</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>With help</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>Best found, not proved</translation>
    </message>
    <message>
        <source>Par is within reach</source>
        <translation>Par is within reach</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Par is out of reach</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily yard solved. Keep it short.</extracomment>
        <translation>Streak</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Fewer</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>Fewer</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>More</translation>
    </message>
</context>
<context>
    <name>TrackControl</name>
    <message>
        <source>Wagon %1</source>
        <translation>Wagon %1</translation>
    </message>
    <message>
        <source>Wagon %1, due</source>
        <translation>Wagon %1, due</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Picked up</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s) in its way</source>
        <translation>
            <numerusform>%n wagon in its way</numerusform>
            <numerusform>%n wagons in its way</numerusform>
        </translation>
    </message>
    <message>
        <source>Free to move</source>
        <translation>Free to move</translation>
    </message>
</context>
<context>
    <name>TrackModel</name>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is a list of wagon numbers.</extracomment>
        <translation>Empty</translation>
    </message>
    <message>
        <source>From the open end: %1</source>
        <translation>From the open end: %1</translation>
    </message>
    <message numerus="yes">
        <source>Empty, with room for %n wagon(s)</source>
        <translation>
            <numerusform>Empty, with room for %n wagon</numerusform>
            <numerusform>Empty, with room for %n wagons</numerusform>
        </translation>
    </message>
    <message>
        <source>Full. From the open end: %1</source>
        <translation>Full. From the open end: %1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n more wagon(s). From the open end: %1</source>
        <translation>
            <numerusform>Room for %n more wagon. From the open end: %1</numerusform>
            <numerusform>Room for %n more wagons. From the open end: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardCoach</name>
    <message>
        <source>Now tap the departure track to send it off.</source>
        <translation>Now tap the departure track to send it off.</translation>
    </message>
    <message>
        <source>Tap a marked track to park it. The last wagon in is the first out.</source>
        <translation>Tap a marked track to park it. The last wagon in is the first out.</translation>
    </message>
    <message>
        <source>Wagon 1 is free to leave. Tap its track.</source>
        <translation>Wagon 1 is free to leave. Tap its track.</translation>
    </message>
    <message>
        <source>Wagon %1 is free. Tap its track twice to send it off.</source>
        <translation>Wagon %1 is free. Tap its track twice to send it off.</translation>
    </message>
    <message>
        <source>Wagon 1 must leave first. Tap the train to pick up its end wagon.</source>
        <translation>Wagon 1 must leave first. Tap the train to pick up its end wagon.</translation>
    </message>
    <message>
        <source>Good. Clear the way to wagon 1. Undo is always free.</source>
        <translation>Good. Clear the way to wagon 1. Undo is always free.</translation>
    </message>
    <message>
        <source>Now free wagon %1. Fewer moves earn more stars.</source>
        <translation>Now free wagon %1. Fewer moves earn more stars.</translation>
    </message>
</context>
<context>
    <name>YardHints</name>
    <message>
        <source>Move wagon %1. Ask again to see where</source>
        <translation>Move wagon %1. Ask again to see where</translation>
    </message>
    <message>
        <source>The best way found moves wagon %1. Ask again to see where</source>
        <translation>The best way found moves wagon %1. Ask again to see where</translation>
    </message>
</context>
<context>
    <name>YardKeys</name>
    <message>
        <source>The code is copied</source>
        <translation>The code is copied</translation>
    </message>
</context>
<context>
    <name>YardNarrator</name>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>A yard of %n wagon. Wagon %1 leaves next</numerusform>
            <numerusform>A yard of %n wagons. Wagon %1 leaves next</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>Wagon %1 picked up</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>Wagon %1 put down</translation>
    </message>
    <message>
        <source>Wagon %1 is on the arrival track</source>
        <translation>Wagon %1 is on the arrival track</translation>
    </message>
    <message>
        <source>Wagon %1 is on the departure track</source>
        <translation>Wagon %1 is on the departure track</translation>
    </message>
    <message>
        <source>Wagon %1 is in siding %2</source>
        <translation>Wagon %1 is in siding %2</translation>
    </message>
</context>
<context>
    <name>YardRecords</name>
    <message>
        <source>d MMM</source>
        <extracomment>A short date in Qt&apos;s letters: d is the day, M the month&apos;s number, MMM its short name.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4</source>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n move with help, par %3, streak %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n moves with help, par %3, streak %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n move, par %3, streak %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n moves, par %3, streak %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardReview</name>
    <message>
        <source>Going through your moves…</source>
        <translation>Going through your moves…</translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Done in %n move</numerusform>
            <numerusform>Done in %n moves</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice: it changes no result</source>
        <translation>This is practice: it changes no result</translation>
    </message>
    <message>
        <source>The shortest solution: move %1 of %2</source>
        <translation>The shortest solution: move %1 of %2</translation>
    </message>
    <message>
        <source>The best solution found: move %1 of %2</source>
        <translation>The best solution found: move %1 of %2</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 made the way %n move(s) longer</source>
        <translation>
            <numerusform>Move %1 made the way %n move longer</numerusform>
            <numerusform>Move %1 made the way %n moves longer</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 was as good as any</source>
        <translation>Move %1 was as good as any</translation>
    </message>
    <message>
        <source>Move %1 was too hard to judge</source>
        <translation>Move %1 was too hard to judge</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) lengthened the way. Tap a marked one</source>
        <translation>
            <numerusform>%n move lengthened the way. Tap a marked one</numerusform>
            <numerusform>%n moves lengthened the way. Tap a marked one</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>Every move was as good as any</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge</source>
        <translation>Some moves were too hard to judge</translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Shunting Yard - Level %1</source>
        <translation>Shunting Yard - Level %1</translation>
    </message>
    <message>
        <source>Shunting Yard - Daily yard</source>
        <translation>Shunting Yard - Daily yard</translation>
    </message>
    <message>
        <source>Shunting Yard - Practice</source>
        <translation>Shunting Yard - Practice</translation>
    </message>
    <message>
        <source>Shunting Yard - Own yard</source>
        <translation>Shunting Yard - Own yard</translation>
    </message>
</context>
<context>
    <name>YardWords</name>
    <message>
        <source>Arrival</source>
        <extracomment>The name of the track on which the jumbled train starts.</extracomment>
        <translation>Arrival</translation>
    </message>
    <message>
        <source>Departure</source>
        <extracomment>The name of the track on which the train is put in order.</extracomment>
        <translation>Departure</translation>
    </message>
    <message>
        <source>Siding %1</source>
        <translation>Siding %1</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>This yard has no track %1</translation>
    </message>
    <message>
        <source>The wagon must go to another track</source>
        <translation>The wagon must go to another track</translation>
    </message>
    <message>
        <source>The arrival track is empty</source>
        <translation>The arrival track is empty</translation>
    </message>
    <message>
        <source>The departure track is empty</source>
        <translation>The departure track is empty</translation>
    </message>
    <message>
        <source>Siding %1 is empty</source>
        <translation>Siding %1 is empty</translation>
    </message>
    <message>
        <source>Siding %1 is full</source>
        <translation>Siding %1 is full</translation>
    </message>
    <message>
        <source>Wagon %1 must leave before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Wagon %1 must leave before %2</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>The text is longer than the limit of 1 MiB</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>There is no code; one looks like %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>There are several lines, and a code is only one</translation>
    </message>
    <message>
        <source>The colon between the sidings and the wagons is missing, as in %1</source>
        <translation>The colon between the sidings and the wagons is missing, as in %1</translation>
    </message>
    <message>
        <source>A code has only one colon, as in %1</source>
        <translation>A code has only one colon, as in %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 up</source>
        <translation>&quot;%1&quot; is not a whole number from 1 up</translation>
    </message>
    <message>
        <source>There are no sidings before the colon</source>
        <translation>There are no sidings before the colon</translation>
    </message>
    <message numerus="yes">
        <source>There are %n siding(s), and the limit is %1</source>
        <translation>
            <numerusform>There is %n siding, and the limit is %1</numerusform>
            <numerusform>There are %n sidings, and the limit is %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Siding %1 must have 1 to %2 places, not %3</source>
        <translation>Siding %1 must have 1 to %2 places, not %3</translation>
    </message>
    <message>
        <source>There are no wagons after the colon</source>
        <translation>There are no wagons after the colon</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>There is %n wagon, and the limit is %1</numerusform>
            <numerusform>There are %n wagons, and the limit is %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A train of %n wagon(s) has no wagon %1, and %2 is missing</source>
        <translation>
            <numerusform>A train of %n wagon has no wagon %1, and %2 is missing</numerusform>
            <numerusform>A train of %n wagons has no wagon %1, and %2 is missing</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 appears twice, and %2 is missing</source>
        <translation>Wagon %1 appears twice, and %2 is missing</translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 appears %n time(s), and %2 is missing</source>
        <translation>
            <numerusform>Wagon %1 appears %n time, and %2 is missing</numerusform>
            <numerusform>Wagon %1 appears %n times, and %2 is missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 has %n wagon(s) in its way, and the sidings hold %2</source>
        <extracomment>Why a yard cannot be solved. %2 is the number of places in all sidings together.</extracomment>
        <translation>
            <numerusform>Wagon %1 has %n wagon in its way, and the sidings hold %2</numerusform>
            <numerusform>Wagon %1 has %n wagons in its way, and the sidings hold %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Take wagon %1 to the arrival track</source>
        <translation>Take wagon %1 to the arrival track</translation>
    </message>
    <message>
        <source>Take wagon %1 to the departure track</source>
        <translation>Take wagon %1 to the departure track</translation>
    </message>
    <message>
        <source>Take wagon %1 to siding %2</source>
        <translation>Take wagon %1 to siding %2</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the arrival track</source>
        <translation>Better: wagon %1 to the arrival track</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the departure track</source>
        <translation>Better: wagon %1 to the departure track</translation>
    </message>
    <message>
        <source>Better: wagon %1 to siding %2</source>
        <translation>Better: wagon %1 to siding %2</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>Zoom in</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom out</translation>
    </message>
</context>
</TS>
