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
    <name>Main</name>
    <message>
        <source>Shunting Yard - Level %1</source>
        <translation>Shunting Yard - Level %1</translation>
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
        <source>Undo takes either of these back.</source>
        <translation>Undo takes either of these back.</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Wagon %1 is due: tap again to send it off</source>
        <translation>Wagon %1 is due: tap again to send it off</translation>
    </message>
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
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts and M opens the menu. Return starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts and M opens the menu. Return starts the next level.</translation>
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
</context>
<context>
    <name>TrackControl</name>
    <message>
        <source>Wagon %1</source>
        <translation>Wagon %1</translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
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
</context>
</TS>
