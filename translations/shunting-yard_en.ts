<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About</source>
        <translation>About</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>The code, art and sound are our own, under the MIT licence.</source>
        <translation>The code, art and sound are our own, under the MIT licence.</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>With thanks</translation>
    </message>
    <message>
        <source>The yard follows an idea in issue 162 of %1.</source>
        <extracomment>%1 is the name of a project.</extracomment>
        <translation>The yard follows an idea in issue 162 of %1.</translation>
    </message>
    <message>
        <source>Arrow Maze is MoonShadow&apos;s game. Its classic boards are by the authors of its page on ToothyWiki.</source>
        <translation>Arrow Maze is MoonShadow&apos;s game. Its classic boards are by the authors of its page on ToothyWiki.</translation>
    </message>
    <message>
        <source>Nodes follows Emanuele Feronato&apos;s prototype, and Dig Site follows Carl Foxmarten&apos;s notes on his game.</source>
        <translation>Nodes follows Emanuele Feronato&apos;s prototype, and Dig Site follows Carl Foxmarten&apos;s notes on his game.</translation>
    </message>
    <message>
        <source>The stationmaster walks by the method of DaFedz&apos;s engine of 1997.</source>
        <translation>The stationmaster walks by the method of DaFedz&apos;s engine of 1997.</translation>
    </message>
    <message>
        <source>Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io</source>
        <translation>Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>The translations were made by a language model.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privacy</translation>
    </message>
    <message>
        <source>The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.</source>
        <translation>The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.</translation>
    </message>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Qt&apos;s licence</translation>
    </message>
    <message>
        <source>Inglenook Sidings is Alan Wright&apos;s puzzle. Running round follows the spirit of John Allen&apos;s Timesaver.</source>
        <translation>Inglenook Sidings is Alan Wright&apos;s puzzle. Running round follows the spirit of John Allen&apos;s Timesaver.</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Restart</source>
        <translation>Restart</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; goes one move back in a replay.</extracomment>
        <translation>Back</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>Step</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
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
</context>
<context>
    <name>AfreshSheet</name>
    <message>
        <source>Start afresh?</source>
        <translation>Start afresh?</translation>
    </message>
    <message>
        <source>All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.</source>
        <translation>All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Start afresh</translation>
    </message>
</context>
<context>
    <name>ArrowTray</name>
    <message>
        <source>In hand: %1</source>
        <extracomment>For a screen reader: how many arrows of one kind are still to place.</extracomment>
        <translation>In hand: %1</translation>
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
        <translation>Map</translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>%1, bay %2</source>
        <extracomment>For a screen reader: a track, one of its places, and the wagon there, if there is one.</extracomment>
        <translation>%1, bay %2</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>The yard</translation>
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
        <translation>Village halt</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>Market town</translation>
    </message>
    <message>
        <source>Colliery</source>
        <translation>Colliery</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Sawmill</translation>
    </message>
    <message>
        <source>Gasworks</source>
        <translation>Gasworks</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>Dairy</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Harbour</translation>
    </message>
    <message>
        <source>Summit junction</source>
        <translation>Summit junction</translation>
    </message>
    <message>
        <source>Several wagons at once</source>
        <translation>Several wagons at once</translation>
    </message>
    <message>
        <source>Spare wagons in the way</source>
        <translation>Spare wagons in the way</translation>
    </message>
    <message>
        <source>Deliveries to several sidings</source>
        <translation>Deliveries to several sidings</translation>
    </message>
    <message>
        <source>Long wagons</source>
        <translation>Long wagons</translation>
    </message>
    <message>
        <source>Tankers</source>
        <translation>Tankers</translation>
    </message>
    <message>
        <source>Sheds</source>
        <translation>Sheds</translation>
    </message>
    <message>
        <source>Running round</source>
        <translation>Running round</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>All of it together</translation>
    </message>
    <message>
        <source>Ivy</source>
        <extracomment>The names of engines, each after its colour.</extracomment>
        <translation>Ivy</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>Poppy</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Plum</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Soot</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>Chestnut</translation>
    </message>
    <message>
        <source>Marigold</source>
        <translation>Marigold</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Cream</translation>
    </message>
    <message>
        <source>Kingfisher</source>
        <translation>Kingfisher</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>Snowdrop</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
</context>
<context>
    <name>CalendarSheet</name>
    <message>
        <source>Calendar</source>
        <translation>Calendar</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Earlier month</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Later month</translation>
    </message>
    <message>
        <source>Streak %1 · Best streak %2 · At par %3%</source>
        <extracomment>Days in a row, now and at best; and the share of solved days that were at par.</extracomment>
        <translation>Streak %1 · Best streak %2 · At par %3%</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>A past day earns its stars, but mends no streak.</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Job cards</source>
        <translation>Job cards</translation>
    </message>
    <message>
        <source>The cards are saved.</source>
        <translation>The cards are saved.</translation>
    </message>
    <message>
        <source>The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.</source>
        <translation>The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Paper</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Save as PDF</translation>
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
        <translation>The text has more than one code. Which do you want to play?</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>There is no code; this game&apos;s codes begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>There is no code; this game&apos;s codes begin with %1</translation>
    </message>
    <message>
        <source>This is not one of this game&apos;s codes, which begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>This is not one of this game&apos;s codes, which begin with %1</translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>This code is mistyped or cut short</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Copy</source>
        <translation>Copy</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on a code.</extracomment>
        <translation>Play</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>A code to play</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>This puzzle&apos;s code</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>Copy with your best solution</source>
        <translation>Copy with your best solution</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Copied</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Share</translation>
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
        <translation>Solved, streak %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Streak %1</translation>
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
        <translation>Tomorrow: %1</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>A past day earns its stars, but mends no streak.</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>Today: %1</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Today&apos;s puzzle</translation>
    </message>
    <message>
        <source>It opens in %1 h %2 min</source>
        <extracomment>The time until tomorrow&apos;s puzzle, in hours and minutes.</extracomment>
        <translation>It opens in %1 h %2 min</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendar</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>It stands above the date of a daily puzzle. Keep it short.</extracomment>
        <translation>Daily</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily puzzle solved. Keep it short.</extracomment>
        <translation>Streak</translation>
    </message>
    <message>
        <source>The days in a row on which you solved that day&apos;s puzzle.</source>
        <translation>The days in a row on which you solved that day&apos;s puzzle.</translation>
    </message>
</context>
<context>
    <name>DigLevels</name>
    <message>
        <source>Queues</source>
        <extracomment>A queue is the row of blocks that waits above a column.</extracomment>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rock</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>Four in a line</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>All of it together</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>Rock locks its row and column. A set that touches it breaks it.</translation>
    </message>
    <message>
        <source>Here, four alike in a straight line clear that whole row or column.</source>
        <translation>Here, four alike in a straight line clear that whole row or column.</translation>
    </message>
    <message>
        <source>A line of four breaks any rock in its row or column too.</source>
        <translation>A line of four breaks any rock in its row or column too.</translation>
    </message>
    <message>
        <source>The last trench is dug and every find is labelled. The museum is sending a wagon.</source>
        <translation>The last trench is dug and every find is labelled. The museum is sending a wagon.</translation>
    </message>
    <message>
        <source>Blocks that fall into a set vanish too: that is a chain. Hold a line still to see all that will follow.</source>
        <translation>Blocks that fall into a set vanish too: that is a chain. Hold a line still to see all that will follow.</translation>
    </message>
    <message>
        <source>The blocks above each column fall in next. After them comes brown rubble, which never makes a set.</source>
        <translation>The blocks above each column fall in next. After them comes brown rubble, which never makes a set.</translation>
    </message>
</context>
<context>
    <name>DigModel</name>
    <message>
        <source>Looking for a good slide…</source>
        <translation>Looking for a good slide…</translation>
    </message>
    <message>
        <source>No slide would have made a set, so the blocks were shuffled</source>
        <translation>No slide would have made a set, so the blocks were shuffled</translation>
    </message>
    <message>
        <source>Drag the marked block along the arrow. Three alike that touch vanish.</source>
        <translation>Drag the marked block along the arrow. Three alike that touch vanish.</translation>
    </message>
    <message>
        <source>Make sets on the numbered square. Each takes a layer of earth off the relic.</source>
        <translation>Make sets on the numbered square. Each takes a layer of earth off the relic.</translation>
    </message>
    <message>
        <source>Tap a square in this block&apos;s row or column</source>
        <translation>Tap a square in this block&apos;s row or column</translation>
    </message>
    <message>
        <source>Make sets of three on the numbered squares</source>
        <translation>Make sets of three on the numbered squares</translation>
    </message>
    <message>
        <source>Slide a row or column to make a set of three</source>
        <translation>Slide a row or column to make a set of three</translation>
    </message>
    <message>
        <source>That slide makes no set of three</source>
        <translation>That slide makes no set of three</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score: %1</translation>
    </message>
    <message>
        <source>Dig Site</source>
        <translation>Dig Site</translation>
    </message>
    <message>
        <source>Slide blocks and uncover relics</source>
        <translation>Slide blocks and uncover relics</translation>
    </message>
    <message>
        <source>All relics found</source>
        <translation>All relics found</translation>
    </message>
    <message>
        <source>No slides are left</source>
        <translation>No slides are left</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endless</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>moves</comment>
        <extracomment>How many moves are left. Keep it short.</extracomment>
        <translation>Left</translation>
    </message>
    <message>
        <source>With a hint, this game sets no best score.</source>
        <translation>With a hint, this game sets no best score.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best score. Keep it short.</extracomment>
        <translation>Best</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Shelf</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Overtime</translation>
    </message>
    <message>
        <source>Lucky digs</source>
        <translation>Lucky digs</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Slides run out. A set of five earns one more, a set of six two, and so on.</translation>
    </message>
    <message>
        <source>Rock locks that line. Break it with a set beside it</source>
        <translation>Rock locks that line. Break it with a set beside it</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Best score: %1</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>New board</translation>
    </message>
    <message>
        <source>This dig is lost: no slide makes a set.</source>
        <translation>This dig is lost: no slide makes a set.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before the relic on row %1, column %2 is free.</source>
        <translation>This dig is lost: the blocks run out before the relic on row %1, column %2 is free.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before all the relics are free.</source>
        <translation>This dig is lost: the blocks run out before all the relics are free.</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n slide(s) to save it.</source>
        <translation>
            <numerusform>Go back %n slide to save it.</numerusform>
            <numerusform>Go back %n slides to save it.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two stars are out of reach. Play on for one, or undo.</source>
        <translation>Two stars are out of reach. Play on for one, or undo.</translation>
    </message>
    <message>
        <source>Layers left: %1</source>
        <translation>Layers left: %1</translation>
    </message>
</context>
<context>
    <name>DigRules</name>
    <message>
        <source>Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.</source>
        <translation>Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>Rock locks its row and column. A set that touches it breaks it.</translation>
    </message>
    <message>
        <source>From level 13, four alike in a straight line clear that whole row or column.</source>
        <translation>From level 13, four alike in a straight line clear that whole row or column.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Overtime</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Slides run out. A set of five earns one more, a set of six two, and so on.</translation>
    </message>
    <message>
        <source>Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.</source>
        <translation>Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.</translation>
    </message>
    <message>
        <source>A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.</source>
        <translation>A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.</translation>
    </message>
    <message>
        <source>New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.</source>
        <translation>New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.</translation>
    </message>
</context>
<context>
    <name>DigSheets</name>
    <message>
        <source>Dig Site</source>
        <translation>Dig Site</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Best score: %1</translation>
    </message>
    <message>
        <source>Overtime</source>
        <extracomment>An endless game in which slides run out, and large sets earn more.</extracomment>
        <translation>Overtime</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Shelf</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>New board</translation>
    </message>
</context>
<context>
    <name>DigWords</name>
    <message>
        <source>Brick</source>
        <extracomment>For a screen reader: the kinds of block, named for their patterns.</extracomment>
        <translation>Brick</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Wave</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sun</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Crystal</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Pebbles</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cross</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>The relics that are dug up.</extracomment>
        <translation>Coin</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Horseshoe</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Bone</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>Arrowhead</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>Jug</translation>
    </message>
    <message>
        <source>Fossil</source>
        <translation>Fossil</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Bell</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Pocket watch</source>
        <translation>Pocket watch</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Helmet</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Crown</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <extracomment>%1 is a relic, such as &quot;Coin&quot;.</extracomment>
        <translation>Found: %1</translation>
    </message>
    <message numerus="yes">
        <source>A relic under %n layer(s)</source>
        <translation>
            <numerusform>A relic under %n layer</numerusform>
            <numerusform>A relic under %n layers</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to column %3</source>
        <translation>Slide the block on row %1, column %2 to column %3</translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to row %3</source>
        <translation>Slide the block on row %1, column %2 to row %3</translation>
    </message>
    <message>
        <source>No way to win from here was found. %1</source>
        <extracomment>%1 is a sentence that names a slide.</extracomment>
        <translation>No way to win from here was found. %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Points: %1</translation>
    </message>
    <message>
        <source>Chain of %1: %2</source>
        <extracomment>%1 is the number of waves, and %2 their points, such as &quot;30 + 60&quot;.</extracomment>
        <translation>Chain of %1: %2</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rock</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Rubble</translation>
    </message>
    <message>
        <source>Next to fall: %1</source>
        <extracomment>For a screen reader. %1 is a list of blocks.</extracomment>
        <translation>Next to fall: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) earned</source>
        <translation>
            <numerusform>%n slide earned</numerusform>
            <numerusform>%n slides earned</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by someone running for the very first train.</source>
        <extracomment>A line about each relic on the shelf.</extracomment>
        <translation>Dropped by someone running for the very first train.</translation>
    </message>
    <message>
        <source>From the horse that shunted here before any engine.</source>
        <translation>From the horse that shunted here before any engine.</translation>
    </message>
    <message>
        <source>It fits no door in the station. We have tried them all.</source>
        <translation>It fits no door in the station. We have tried them all.</translation>
    </message>
    <message>
        <source>The stationmaster&apos;s dog denies everything.</source>
        <translation>The stationmaster&apos;s dog denies everything.</translation>
    </message>
    <message>
        <source>Chipped from flint, long before there was iron for rails.</source>
        <translation>Chipped from flint, long before there was iron for rails.</translation>
    </message>
    <message>
        <source>Mended twice, so somebody loved it.</source>
        <translation>Mended twice, so somebody loved it.</translation>
    </message>
    <message>
        <source>This hill was once the bottom of a warm sea.</source>
        <translation>This hill was once the bottom of a warm sea.</translation>
    </message>
    <message>
        <source>It rang for departures until the day it left too.</source>
        <translation>It rang for departures until the day it left too.</translation>
    </message>
    <message>
        <source>The words inside say only: wait for me.</source>
        <translation>The words inside say only: wait for me.</translation>
    </message>
    <message>
        <source>Stopped at ten past four. Right twice a day, like the timetable.</source>
        <translation>Stopped at ten past four. Right twice a day, like the timetable.</translation>
    </message>
    <message>
        <source>One dent, and we hope that it did its job.</source>
        <translation>One dent, and we hope that it did its job.</translation>
    </message>
    <message>
        <source>No king is known to have changed trains here.</source>
        <translation>No king is known to have changed trains here.</translation>
    </message>
    <message>
        <source>The next slide should break rock</source>
        <translation>The next slide should break rock</translation>
    </message>
    <message>
        <source>The next slide should line up four alike</source>
        <translation>The next slide should line up four alike</translation>
    </message>
    <message>
        <source>The next slide should start a chain</source>
        <translation>The next slide should start a chain</translation>
    </message>
    <message>
        <source>The next slide should dig</source>
        <translation>The next slide should dig</translation>
    </message>
    <message>
        <source>The next slide digs nothing, but prepares one that does</source>
        <translation>The next slide digs nothing, but prepares one that does</translation>
    </message>
    <message>
        <source>The last layer comes off</source>
        <translation>The last layer comes off</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) will come off</source>
        <translation>
            <numerusform>%n layer will come off</numerusform>
            <numerusform>%n layers will come off</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer comes off</source>
        <translation>No layer comes off</translation>
    </message>
    <message numerus="yes">
        <source>Let go for %n wave(s)</source>
        <extracomment>Said while a line is held. A wave is one round of sets that vanish.</extracomment>
        <translation>
            <numerusform>Let go for %n wave</numerusform>
            <numerusform>Let go for %n waves</numerusform>
        </translation>
    </message>
    <message>
        <source>One blast for the guard, two for lunch.</source>
        <translation>One blast for the guard, two for lunch.</translation>
    </message>
    <message>
        <source>It showed green to the last, being full of moss.</source>
        <translation>It showed green to the last, being full of moss.</translation>
    </message>
    <message>
        <source>Valid for one journey. Not this one.</source>
        <translation>Valid for one journey. Not this one.</translation>
    </message>
    <message>
        <source>The tea in it has gone cold.</source>
        <translation>The tea in it has gone cold.</translation>
    </message>
    <message>
        <source>It held the first rail. It is off duty now.</source>
        <translation>It held the first rail. It is off duty now.</translation>
    </message>
    <message>
        <source>Somebody has been looking for these ever since.</source>
        <translation>Somebody has been looking for these ever since.</translation>
    </message>
    <message>
        <source>Most of its teeth are still its own.</source>
        <translation>Most of its teeth are still its own.</translation>
    </message>
    <message>
        <source>It points north, or at the nearest rail.</source>
        <translation>It points north, or at the nearest rail.</translation>
    </message>
    <message>
        <source>A long way from any harbour.</source>
        <translation>A long way from any harbour.</translation>
    </message>
    <message>
        <source>The note inside asks for the bottle back.</source>
        <translation>The note inside asks for the bottle back.</translation>
    </message>
    <message>
        <source>The fly in it has missed every train so far.</source>
        <translation>The fly in it has missed every train so far.</translation>
    </message>
    <message>
        <source>Made by a child who wanted to be a shunter.</source>
        <translation>Made by a child who wanted to be a shunter.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Whistle</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lantern</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Teapot</translation>
    </message>
    <message>
        <source>Rail spike</source>
        <translation>Rail spike</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Spectacles</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>Cog</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Compass</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anchor</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Bottle</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Amber</translation>
    </message>
    <message>
        <source>Toy engine</source>
        <translation>Toy engine</translation>
    </message>
</context>
<context>
    <name>Doorway</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>Own yard</translation>
    </message>
    <message>
        <source>Continue your last yard</source>
        <translation>Continue your last yard</translation>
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
    <name>EditorStage</name>
    <message>
        <source>Add a siding</source>
        <translation>Add a siding</translation>
    </message>
    <message>
        <source>Add a bay to track %1</source>
        <translation>Add a bay to track %1</translation>
    </message>
    <message>
        <source>Every wagon is ordered</source>
        <translation>Every wagon is ordered</translation>
    </message>
    <message>
        <source>Drag a label to a track</source>
        <translation>Drag a label to a track</translation>
    </message>
</context>
<context>
    <name>EndingSheet</name>
    <message>
        <source>Jobs done: %1 of %2</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>Jobs done: %1 of %2</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>At par: %1</translation>
    </message>
    <message>
        <source>Hard jobs: %1 of %2</source>
        <translation>Hard jobs: %1 of %2</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Stars: %1 of %2</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>End of the line</translation>
    </message>
    <message>
        <source>From the village to the snow, every wagon is where it should be. The line is yours, driver.</source>
        <translation>From the village to the snow, every wagon is where it should be. The line is yours, driver.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copy result</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>Branch Line</translation>
    </message>
</context>
<context>
    <name>EndlessSheet</name>
    <message>
        <source>Endless</source>
        <translation>Endless</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Done: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>At par: %1</translation>
    </message>
</context>
<context>
    <name>EnginesSheet</name>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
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
        <translation>Save a file</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Open a file</translation>
    </message>
</context>
<context>
    <name>FollowAlong</name>
    <message>
        <source>Drawing the next job…</source>
        <translation>Drawing the next job…</translation>
    </message>
    <message>
        <source>The job is done. Leave the wagons where they stand.</source>
        <translation>The job is done. Leave the wagons where they stand.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>No solution was found from here</translation>
    </message>
    <message>
        <source>If the wagons stand elsewhere, drag them to match.</source>
        <translation>If the wagons stand elsewhere, drag them to match.</translation>
    </message>
</context>
<context>
    <name>FollowSheet</name>
    <message>
        <source>Own job</source>
        <translation>Own job</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>It must end up empty</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>In any sequence</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Show the clock</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Job cards</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Moves: %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>I am stuck</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The first goes on to the solution&apos;s next move. The second counts a move that was made on real track.</extracomment>
        <translation>Step</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Count</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Next job</translation>
    </message>
</context>
<context>
    <name>FreePlaySheet</name>
    <message>
        <source>Free play</source>
        <translation>Free play</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Each level opens when the one before it is solved.</source>
        <translation>Each level opens when the one before it is solved.</translation>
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
        <translation>Code copied</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the game.</extracomment>
        <translation>Quit</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>Paste a code</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>How to play</translation>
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
        <translation>Looking for the shortest way…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Shunting Yard - %1</source>
        <translation>Shunting Yard - %1</translation>
    </message>
    <message numerus="yes">
        <source>Par was lost %n move(s) ago</source>
        <translation>
            <numerusform>Par was lost %n move ago</numerusform>
            <numerusform>Par was lost %n moves ago</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask again to see a move</source>
        <translation>Ask again to see a move</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Undo brings back the game you were playing</source>
        <translation>Undo brings back the game you were playing</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
</context>
<context>
    <name>GoodsCoach</name>
    <message>
        <source>Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C</source>
        <translation>Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C</translation>
    </message>
    <message>
        <source>You can uncouple. Tap a wagon behind the engine to part the train there</source>
        <translation>You can uncouple. Tap a wagon behind the engine to part the train there</translation>
    </message>
    <message>
        <source>X is a spare. It may end up anywhere else, even on the engine</source>
        <translation>X is a spare. It may end up anywhere else, even on the engine</translation>
    </message>
    <message>
        <source>Each track wants its own wagons. Two of one letter may change places</source>
        <translation>Each track wants its own wagons. Two of one letter may change places</translation>
    </message>
    <message>
        <source>A long wagon takes two bays, in the headshunt too</source>
        <translation>A long wagon takes two bays, in the headshunt too</translation>
    </message>
    <message>
        <source>A tanker needs another wagon between it and the engine</source>
        <translation>A tanker needs another wagon between it and the engine</translation>
    </message>
    <message>
        <source>The engine stays out of the shed. Reach in with a wagon</source>
        <translation>The engine stays out of the shed. Reach in with a wagon</translation>
    </message>
    <message>
        <source>Tap the arrows to run round to the other end</source>
        <translation>Tap the arrows to run round to the other end</translation>
    </message>
    <message>
        <source>Only a loop takes wagons from one end to the other</source>
        <translation>Only a loop takes wagons from one end to the other</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence</source>
        <translation>Wagons on one dark label may stand in any sequence</translation>
    </message>
    <message>
        <source>A bay with a red ring must end up free. You may use it until then</source>
        <translation>A bay with a red ring must end up free. You may use it until then</translation>
    </message>
</context>
<context>
    <name>GoodsEditor</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Looking for the shortest way…</translation>
    </message>
    <message>
        <source>The job is too large to tell whether it can be done</source>
        <translation>The job is too large to tell whether it can be done</translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and no fewer</source>
        <translation>
            <numerusform>It can be done in %n move, and no fewer</numerusform>
            <numerusform>It can be done in %n moves, and no fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and takes at least %1</source>
        <translation>
            <numerusform>It can be done in %n move, and takes at least %1</numerusform>
            <numerusform>It can be done in %n moves, and takes at least %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoodsGame</name>
    <message>
        <source>Goods yard</source>
        <translation>Goods yard</translation>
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
        <translation>Own job</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stars</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Help</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Your jobs</translation>
    </message>
    <message>
        <source>Tap an empty bay to leave wagons, or a wagon to fetch more</source>
        <translation>Tap an empty bay to leave wagons, or a wagon to fetch more</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagons</translation>
    </message>
    <message>
        <source>Job done</source>
        <translation>Job done</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Next job</translation>
    </message>
    <message>
        <source>Tap a wagon to fetch it and those in front of it</source>
        <translation>Tap a wagon to fetch it and those in front of it</translation>
    </message>
    <message>
        <source>Shunt your way along the Branch Line</source>
        <translation>Shunt your way along the Branch Line</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>Branch Line</translation>
    </message>
    <message>
        <source>Set off</source>
        <extracomment>The train leaves a stop where all is done.</extracomment>
        <translation>Set off</translation>
    </message>
    <message>
        <source>Daily goods job</source>
        <translation>Daily goods job</translation>
    </message>
    <message>
        <source>Bring each wagon to the bay with its letter. Tap a wagon to fetch it</source>
        <translation>Bring each wagon to the bay with its letter. Tap a wagon to fetch it</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Finished. The engine %1 is yours.</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>The limit is %1 jobs. Delete one first.</source>
        <translation>The limit is %1 jobs. Delete one first.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>No solution was found from here</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>For a screen reader. %2 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Move %1: %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <extracomment>%1 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Better: %1</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard goods job %1 %2 %n move, par %3, streak %4</numerusform>
            <numerusform>Shunting Yard goods job %1 %2 %n moves, par %3, streak %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap a marked track to leave %1 there</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Tap a marked track to leave %1 there</translation>
    </message>
    <message>
        <source>You can also drag a wagon to another track, which makes both moves</source>
        <translation>You can also drag a wagon to another track, which makes both moves</translation>
    </message>
    <message>
        <source>A new stop is open: %1.</source>
        <extracomment>%1 is the name of a stop.</extracomment>
        <translation>A new stop is open: %1.</translation>
    </message>
    <message>
        <source>The limit is %1 layouts. Delete one first.</source>
        <translation>The limit is %1 layouts. Delete one first.</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Your layouts</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Photographs</translation>
    </message>
</context>
<context>
    <name>GoodsLane</name>
    <message>
        <source>Run round</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Run round</translation>
    </message>
    <message>
        <source>The engine is here</source>
        <translation>The engine is here</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is the letters of wagons.</extracomment>
        <translation>Empty</translation>
    </message>
    <message>
        <source>It holds %1</source>
        <translation>It holds %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) free</source>
        <translation>
            <numerusform>%n place free</numerusform>
            <numerusform>%n places free</numerusform>
        </translation>
    </message>
    <message>
        <source>The order is met</source>
        <translation>The order is met</translation>
    </message>
</context>
<context>
    <name>GoodsLibrary</name>
    <message>
        <source>Easy</source>
        <extracomment>How hard a job is.</extracomment>
        <translation>Easy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Hard</translation>
    </message>
    <message>
        <source>Par %1 to %2</source>
        <translation>Par %1 to %2</translation>
    </message>
</context>
<context>
    <name>GoodsRails</name>
    <message>
        <source>That does not fit there. A tanker cannot stand next to the engine either</source>
        <translation>That does not fit there. A tanker cannot stand next to the engine either</translation>
    </message>
</context>
<context>
    <name>GoodsRules</name>
    <message>
        <source>Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.</source>
        <translation>Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.</translation>
    </message>
    <message>
        <source>One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine&apos;s own track, the headshunt, takes only as many as it has bays.</source>
        <translation>One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine&apos;s own track, the headshunt, takes only as many as it has bays.</translation>
    </message>
    <message>
        <source>In some jobs</source>
        <translation>In some jobs</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.</source>
        <translation>Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>A long wagon takes two bays.</translation>
    </message>
    <message>
        <source>A tanker is never next to the engine. Another wagon must go between, also to couple up.</source>
        <translation>A tanker is never next to the engine. Another wagon must go between, also to couple up.</translation>
    </message>
    <message>
        <source>The engine stays out of a shed. To work there, the track&apos;s wagons and the engine&apos;s must together be as long as the shed.</source>
        <translation>The engine stays out of a shed. To work there, the track&apos;s wagons and the engine&apos;s must together be as long as the shed.</translation>
    </message>
    <message>
        <source>Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.</source>
        <translation>Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stars</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Type a track&apos;s number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Type a track&apos;s number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.</translation>
    </message>
    <message>
        <source>To leave only some of the engine&apos;s wagons, you can also tap the first of them and then a track.</source>
        <translation>To leave only some of the engine&apos;s wagons, you can also tap the first of them and then a track.</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.</source>
        <translation>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.</translation>
    </message>
    <message>
        <source>A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.</source>
        <translation>A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.</translation>
    </message>
</context>
<context>
    <name>GoodsScreen</name>
    <message>
        <source>Drive it</source>
        <translation>Drive it</translation>
    </message>
</context>
<context>
    <name>GoodsSheets</name>
    <message>
        <source>The job&apos;s name</source>
        <translation>The job&apos;s name</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copied</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Copy the solution</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>This play then earns one star.</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>The layout&apos;s name</translation>
    </message>
</context>
<context>
    <name>GoodsWords</name>
    <message>
        <source>Run round to the other end</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Run round to the other end</translation>
    </message>
    <message>
        <source>Fetch %1 from track %2</source>
        <extracomment>%1 is the letters of one or more wagons, and %2 a number.</extracomment>
        <translation>Fetch %1 from track %2</translation>
    </message>
    <message>
        <source>Leave %1 on track %2</source>
        <translation>Leave %1 on track %2</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>This yard has no track %1</translation>
    </message>
    <message>
        <source>Track %1 opens to the other end. Run round first</source>
        <translation>Track %1 opens to the other end. Run round first</translation>
    </message>
    <message>
        <source>Track %1 has too few wagons</source>
        <translation>Track %1 has too few wagons</translation>
    </message>
    <message>
        <source>The engine has no wagons to leave</source>
        <translation>The engine has no wagons to leave</translation>
    </message>
    <message>
        <source>The engine has too few wagons</source>
        <translation>The engine has too few wagons</translation>
    </message>
    <message>
        <source>A tanker must not be next to the engine. Bring another wagon to go between</source>
        <translation>A tanker must not be next to the engine. Bring another wagon to go between</translation>
    </message>
    <message numerus="yes">
        <source>The engine stays out of the shed, so wagons must fill its %n place(s)</source>
        <translation>
            <numerusform>The engine stays out of the shed, so a wagon must fill its %n place</numerusform>
            <numerusform>The engine stays out of the shed, so wagons must fill its %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Track %1 has only %n place(s)</source>
        <translation>
            <numerusform>Track %1 has only %n place</numerusform>
            <numerusform>Track %1 has only %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The headshunt has only %n place(s)</source>
        <extracomment>The headshunt is the short track into which the engine draws wagons.</extracomment>
        <translation>
            <numerusform>The headshunt has only %n place</numerusform>
            <numerusform>The headshunt has only %n places</numerusform>
        </translation>
    </message>
    <message>
        <source>This yard has no far end</source>
        <translation>This yard has no far end</translation>
    </message>
    <message>
        <source>The engine runs round alone. Leave its wagons first</source>
        <translation>The engine runs round alone. Leave its wagons first</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>It must end up empty</translation>
    </message>
    <message>
        <source>It needs %1, in this sequence</source>
        <extracomment>What a track must hold in the end. %1 is the letters of wagons.</extracomment>
        <translation>It needs %1, in this sequence</translation>
    </message>
    <message>
        <source>It needs %1, in any sequence</source>
        <translation>It needs %1, in any sequence</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 2 MiB</source>
        <translation>The text is longer than the limit of 2 MiB</translation>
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
        <source>A job&apos;s code begins with G, as in %1</source>
        <translation>A job&apos;s code begins with G, as in %1</translation>
    </message>
    <message>
        <source>A headshunt must have 1 to %1 places, not &quot;%2&quot;</source>
        <translation>A headshunt must have 1 to %1 places, not &quot;%2&quot;</translation>
    </message>
    <message>
        <source>There are no tracks; each begins with a slash, as in %1</source>
        <translation>There are no tracks; each begins with a slash, as in %1</translation>
    </message>
    <message>
        <source>There are too many tracks: %1, and the limit is %2</source>
        <translation>There are too many tracks: %1, and the limit is %2</translation>
    </message>
    <message>
        <source>Track %1 lacks the colon before its wagons</source>
        <translation>Track %1 lacks the colon before its wagons</translation>
    </message>
    <message>
        <source>Track %1 must have 1 to %2 places, not &quot;%3&quot;</source>
        <translation>Track %1 must have 1 to %2 places, not &quot;%3&quot;</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot; where only f, o or a shed such as s2 may stand</source>
        <extracomment>Keep f, o and s2: they are part of a code.</extracomment>
        <translation>Track %1 has &quot;%2&quot; where only f, o or a shed such as s2 may stand</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot;, but wagons are the letters A to Z</source>
        <translation>Track %1 has &quot;%2&quot;, but wagons are the letters A to Z</translation>
    </message>
    <message>
        <source>Track %1 opens to the far end, but there is no far headshunt</source>
        <translation>Track %1 opens to the far end, but there is no far headshunt</translation>
    </message>
    <message>
        <source>Track %1 has a shed, which only a near siding may have</source>
        <translation>Track %1 has a shed, which only a near siding may have</translation>
    </message>
    <message>
        <source>The shed of track %1 is too deep: it covers %2, and the track has %3</source>
        <translation>The shed of track %1 is too deep: it covers %2, and the track has %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its wagons: they need %2, and it has %3</source>
        <translation>Track %1 has too few places for its wagons: they need %2, and it has %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its order: that needs %2, and it has %3</source>
        <translation>Track %1 has too few places for its order: that needs %2, and it has %3</translation>
    </message>
    <message>
        <source>There are no wagons</source>
        <translation>There are no wagons</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>There is %n wagon, and the limit is %1</numerusform>
            <numerusform>There are %n wagons, and the limit is %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The orders want %1 of wagon %2, and the yard has %3</source>
        <translation>The orders want %1 of wagon %2, and the yard has %3</translation>
    </message>
    <message>
        <source>No way of shunting meets these orders</source>
        <translation>No way of shunting meets these orders</translation>
    </message>
    <message>
        <source>Every order is met already, so there is nothing to do</source>
        <translation>Every order is met already, so there is nothing to do</translation>
    </message>
    <message>
        <source>Your move takes %1 out of the right place</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Your move takes %1 out of the right place</translation>
    </message>
    <message>
        <source>Your move leaves %1 behind, and the engine has to come back</source>
        <translation>Your move leaves %1 behind, and the engine has to come back</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are the letters of wagons.</extracomment>
        <translation>Your move buries %1, so %2 must move again</translation>
    </message>
    <message>
        <source>After your move, %1 must come out of track %2 again</source>
        <translation>After your move, %1 must come out of track %2 again</translation>
    </message>
    <message numerus="yes">
        <source>The best way has %1 in place on track %2 in %n move(s)</source>
        <translation>
            <numerusform>The best way has %1 in place on track %2 in %n move</numerusform>
            <numerusform>The best way has %1 in place on track %2 in %n moves</numerusform>
        </translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>This code is mistyped or cut short</translation>
    </message>
    <message>
        <source>A chat has put %1 into the code. Ask for the code as the game copies it</source>
        <extracomment>%1 is an emoji.</extracomment>
        <translation>A chat has put %1 into the code. Ask for the code as the game copies it</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands apart after the code. Join it on if it is wagons, or else delete it</source>
        <translation>&quot;%1&quot; stands apart after the code. Join it on if it is wagons, or else delete it</translation>
    </message>
    <message>
        <source>Your move leads nowhere: the shortest way on is to take it back</source>
        <translation>Your move leads nowhere: the shortest way on is to take it back</translation>
    </message>
    <message>
        <source>Your move fetches %1 too, which the best way lets stand for now</source>
        <translation>Your move fetches %1 too, which the best way lets stand for now</translation>
    </message>
    <message>
        <source>Your move leaves %1 too, which the best way keeps on the engine</source>
        <translation>Your move leaves %1 too, which the best way keeps on the engine</translation>
    </message>
    <message numerus="yes">
        <source>After your move, %1 is fetched %n time(s), and fewer would do</source>
        <translation>
            <numerusform>After your move, %1 is fetched %n time, and fewer would do</numerusform>
            <numerusform>After your move, %1 is fetched %n times, and fewer would do</numerusform>
        </translation>
    </message>
    <message>
        <source>After your move, the engine has to run round more often</source>
        <translation>After your move, the engine has to run round more often</translation>
    </message>
    <message>
        <source>After your move, the engine needs an extra trip to track %1</source>
        <translation>After your move, the engine needs an extra trip to track %1</translation>
    </message>
    <message>
        <source>The best way takes %1 out again, though that place is right</source>
        <translation>The best way takes %1 out again, though that place is right</translation>
    </message>
    <message numerus="yes">
        <source>The best way finishes in %n move(s) from here</source>
        <translation>
            <numerusform>The best way finishes in %n move from here</numerusform>
            <numerusform>The best way finishes in %n moves from here</numerusform>
        </translation>
    </message>
    <message>
        <source>Track %1</source>
        <extracomment>A far siding opens only to the far end of the yard, and a loop to both ends.</extracomment>
        <translation>Track %1</translation>
    </message>
    <message>
        <source>Track %1, a far siding</source>
        <translation>Track %1, a far siding</translation>
    </message>
    <message>
        <source>Track %1, a loop</source>
        <translation>Track %1, a loop</translation>
    </message>
    <message>
        <source>Track %1, with a shed</source>
        <translation>Track %1, with a shed</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <extracomment>The short track into which the engine draws wagons.</extracomment>
        <translation>Headshunt</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Far headshunt</translation>
    </message>
    <message>
        <source>With the engine, at track %1</source>
        <extracomment>Where a finished train stands.</extracomment>
        <translation>With the engine, at track %1</translation>
    </message>
    <message>
        <source>With the engine, on any track</source>
        <translation>With the engine, on any track</translation>
    </message>
    <message>
        <source>The train is %1, with the last next to the engine. %2</source>
        <extracomment>%1 is the letters of wagons, and %2 says where, such as &quot;With the engine, at track 1&quot;.</extracomment>
        <translation>The train is %1, with the last next to the engine. %2</translation>
    </message>
    <message>
        <source>The train has &quot;%1&quot;, but wagons are the letters A to Z</source>
        <translation>The train has &quot;%1&quot;, but wagons are the letters A to Z</translation>
    </message>
    <message>
        <source>The headshunt has too few places for the engine&apos;s wagons: they need %1, and it has %2</source>
        <translation>The headshunt has too few places for the engine&apos;s wagons: they need %1, and it has %2</translation>
    </message>
    <message>
        <source>A tanker must not start next to the engine</source>
        <translation>A tanker must not start next to the engine</translation>
    </message>
    <message>
        <source>Both headshunts have a colon, but the engine starts in only one</source>
        <translation>Both headshunts have a colon, but the engine starts in only one</translation>
    </message>
    <message>
        <source>A job has one + order at most, and its track has no other</source>
        <translation>A job has one + order at most, and its track has no other</translation>
    </message>
    <message>
        <source>The + order names no wagons</source>
        <translation>The + order names no wagons</translation>
    </message>
    <message>
        <source>No other orders of this shape were found that can be met from here</source>
        <translation>No other orders of this shape were found that can be met from here</translation>
    </message>
</context>
<context>
    <name>GradeChoice</name>
    <message>
        <source>How hard the jobs are</source>
        <translation>How hard the jobs are</translation>
    </message>
</context>
<context>
    <name>GridWords</name>
    <message>
        <source>%1: row %2, column %3</source>
        <extracomment>For a screen reader. %1 is what is on the square, such as &quot;Left arrow&quot;.</extracomment>
        <translation>%1: row %2, column %3</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hints</translation>
    </message>
    <message>
        <source>The first hint is free. It gives the puzzle&apos;s idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.</source>
        <translation>The first hint is free. It gives the puzzle&apos;s idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Getting about</translation>
    </message>
    <message>
        <source>Escape or Back goes up one step. G opens the map, and M the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Escape or Back goes up one step. G opens the map, and M the menu.</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.</source>
        <translation>The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.</translation>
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
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>No solution was found</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>In any sequence</translation>
    </message>
    <message>
        <source>The order</source>
        <extracomment>On a card: where the wagons stand, and where they must go.</extracomment>
        <translation>The order</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>The start</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Job cards</translation>
    </message>
    <message>
        <source>Best found %1, at least %2</source>
        <translation>Best found %1, at least %2</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Own job</source>
        <translation>Own job</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Use the current job</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Shuffle</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Add a wagon</source>
        <translation>Add a wagon</translation>
    </message>
    <message>
        <source>Add a siding</source>
        <translation>Add a siding</translation>
    </message>
    <message>
        <source>Tap a wagon or a track to change it. Drag wagons to where they stand.</source>
        <translation>Tap a wagon or a track to change it. Drag wagons to where they stand.</translation>
    </message>
    <message>
        <source>Rename or delete the layout</source>
        <translation>Rename or delete the layout</translation>
    </message>
    <message>
        <source>Make it a layout</source>
        <translation>Make it a layout</translation>
    </message>
    <message>
        <source>My layout</source>
        <translation>My layout</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>Save job</translation>
    </message>
    <message>
        <source>Follow</source>
        <extracomment>Opens the view for a tablet beside a real model railway.</extracomment>
        <translation>Follow</translation>
    </message>
</context>
<context>
    <name>JobShareSheet</name>
    <message>
        <source>Share</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>This puzzle&apos;s code</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copy the code</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Copy the solution</translation>
    </message>
    <message>
        <source>Copy it written out</source>
        <extracomment>The job&apos;s code in the form that a person can read and type.</extracomment>
        <translation>Copy it written out</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>This play then earns one star.</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Job cards</translation>
    </message>
</context>
<context>
    <name>JobTools</name>
    <message>
        <source>The track has too few places for so long an order</source>
        <translation>The track has too few places for so long an order</translation>
    </message>
    <message>
        <source>The other tracks have no room for its wagons</source>
        <translation>The other tracks have no room for its wagons</translation>
    </message>
    <message>
        <source>There is no room for another wagon. The limit is %1</source>
        <translation>There is no room for another wagon. The limit is %1</translation>
    </message>
    <message>
        <source>Two long wagons and two tankers can be told apart. For more, add a twin of one</source>
        <translation>Two long wagons and two tankers can be told apart. For more, add a twin of one</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>First train</source>
        <translation>First train</translation>
    </message>
    <message>
        <source>Morning post</source>
        <translation>Morning post</translation>
    </message>
    <message>
        <source>Hay for the farm</source>
        <translation>Hay for the farm</translation>
    </message>
    <message>
        <source>One at the back</source>
        <translation>One at the back</translation>
    </message>
    <message>
        <source>The village shop</source>
        <translation>The village shop</translation>
    </message>
    <message>
        <source>Two steps back</source>
        <translation>Two steps back</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>Harvest home</translation>
    </message>
    <message>
        <source>A tight squeeze</source>
        <translation>A tight squeeze</translation>
    </message>
    <message>
        <source>The summer fair</source>
        <translation>The summer fair</translation>
    </message>
    <message>
        <source>Porter&apos;s puzzle</source>
        <translation>Porter&apos;s puzzle</translation>
    </message>
    <message>
        <source>Round the houses</source>
        <translation>Round the houses</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>Last light</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>In the way</translation>
    </message>
    <message>
        <source>Early stalls</source>
        <translation>Early stalls</translation>
    </message>
    <message>
        <source>Three empties</source>
        <translation>Three empties</translation>
    </message>
    <message>
        <source>Little Inglenook</source>
        <translation>Little Inglenook</translation>
    </message>
    <message>
        <source>Cattle sale</source>
        <translation>Cattle sale</translation>
    </message>
    <message>
        <source>The brewer&apos;s cart</source>
        <translation>The brewer&apos;s cart</translation>
    </message>
    <message>
        <source>Corn exchange</source>
        <translation>Corn exchange</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>Market day</translation>
    </message>
    <message>
        <source>Closing bell</source>
        <translation>Closing bell</translation>
    </message>
    <message>
        <source>Hard bargain</source>
        <translation>Hard bargain</translation>
    </message>
    <message>
        <source>Odd lots</source>
        <translation>Odd lots</translation>
    </message>
    <message>
        <source>The town clock</source>
        <translation>The town clock</translation>
    </message>
    <message>
        <source>Coal and props</source>
        <translation>Coal and props</translation>
    </message>
    <message>
        <source>Early shift</source>
        <translation>Early shift</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>Two of a kind</translation>
    </message>
    <message>
        <source>The weighbridge</source>
        <translation>The weighbridge</translation>
    </message>
    <message>
        <source>Lamp room</source>
        <translation>Lamp room</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>Coal dust</translation>
    </message>
    <message>
        <source>Pit pony</source>
        <translation>Pit pony</translation>
    </message>
    <message>
        <source>Full tubs</source>
        <translation>Full tubs</translation>
    </message>
    <message>
        <source>Deep seam</source>
        <translation>Deep seam</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Night shift</translation>
    </message>
    <message>
        <source>The spoil heap</source>
        <translation>The spoil heap</translation>
    </message>
    <message>
        <source>Black diamonds</source>
        <translation>Black diamonds</translation>
    </message>
    <message>
        <source>Long load</source>
        <translation>Long load</translation>
    </message>
    <message>
        <source>Fresh planks</source>
        <translation>Fresh planks</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>Sawdust</translation>
    </message>
    <message>
        <source>Log jam</source>
        <translation>Log jam</translation>
    </message>
    <message>
        <source>Roof beams</source>
        <translation>Roof beams</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>Against the grain</translation>
    </message>
    <message>
        <source>Measure twice</source>
        <translation>Measure twice</translation>
    </message>
    <message>
        <source>Tall pines</source>
        <translation>Tall pines</translation>
    </message>
    <message>
        <source>The big saw</source>
        <translation>The big saw</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Knots</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>Dovetail</translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation>Heartwood</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>Keep your distance</translation>
    </message>
    <message>
        <source>Pilot light</source>
        <translation>Pilot light</translation>
    </message>
    <message>
        <source>Tar and coke</source>
        <translation>Tar and coke</translation>
    </message>
    <message>
        <source>No sparks</source>
        <translation>No sparks</translation>
    </message>
    <message>
        <source>The lamplighter</source>
        <translation>The lamplighter</translation>
    </message>
    <message>
        <source>New mains</source>
        <translation>New mains</translation>
    </message>
    <message>
        <source>Retort house</source>
        <translation>Retort house</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>Under pressure</translation>
    </message>
    <message>
        <source>Full holder</source>
        <translation>Full holder</translation>
    </message>
    <message>
        <source>Slow leak</source>
        <translation>Slow leak</translation>
    </message>
    <message>
        <source>Safety valve</source>
        <translation>Safety valve</translation>
    </message>
    <message>
        <source>Pea soup</source>
        <translation>Pea soup</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Out of reach</translation>
    </message>
    <message>
        <source>First milking</source>
        <translation>First milking</translation>
    </message>
    <message>
        <source>Churns</source>
        <translation>Churns</translation>
    </message>
    <message>
        <source>Top of the milk</source>
        <translation>Top of the milk</translation>
    </message>
    <message>
        <source>Butter boxes</source>
        <translation>Butter boxes</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>Cold store</translation>
    </message>
    <message>
        <source>Winter feed</source>
        <translation>Winter feed</translation>
    </message>
    <message>
        <source>Curds and whey</source>
        <translation>Curds and whey</translation>
    </message>
    <message>
        <source>The milk train</source>
        <translation>The milk train</translation>
    </message>
    <message>
        <source>Hard cheese</source>
        <translation>Hard cheese</translation>
    </message>
    <message>
        <source>Spilt milk</source>
        <translation>Spilt milk</translation>
    </message>
    <message>
        <source>Cows come home</source>
        <translation>Cows come home</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>The other end</translation>
    </message>
    <message>
        <source>Morning catch</source>
        <translation>Morning catch</translation>
    </message>
    <message>
        <source>Quayside</source>
        <translation>Quayside</translation>
    </message>
    <message>
        <source>Salt and barrels</source>
        <translation>Salt and barrels</translation>
    </message>
    <message>
        <source>High tide</source>
        <translation>High tide</translation>
    </message>
    <message>
        <source>Under the crane</source>
        <translation>Under the crane</translation>
    </message>
    <message>
        <source>Customs</source>
        <translation>Customs</translation>
    </message>
    <message>
        <source>Deck cargo</source>
        <translation>Deck cargo</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>All aboard</translation>
    </message>
    <message>
        <source>Foghorn</source>
        <translation>Foghorn</translation>
    </message>
    <message>
        <source>Reef knot</source>
        <translation>Reef knot</translation>
    </message>
    <message>
        <source>Spring tide</source>
        <translation>Spring tide</translation>
    </message>
    <message>
        <source>First snow</source>
        <translation>First snow</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Firewood</translation>
    </message>
    <message>
        <source>Frozen points</source>
        <translation>Frozen points</translation>
    </message>
    <message>
        <source>Lamp oil</source>
        <translation>Lamp oil</translation>
    </message>
    <message>
        <source>Snow fence</source>
        <translation>Snow fence</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Thin air</translation>
    </message>
    <message>
        <source>Winter stores</source>
        <translation>Winter stores</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Over the top</translation>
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
        <translation>Whiteout</translation>
    </message>
    <message>
        <source>The great Inglenook</source>
        <translation>The great Inglenook</translation>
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
        <translation>Your jobs</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <extracomment>How many jobs of a grade the player has done, and how many of those at par.</extracomment>
        <translation>Done: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>At par: %1</translation>
    </message>
    <message>
        <source>Continue Inglenook</source>
        <translation>Continue Inglenook</translation>
    </message>
    <message>
        <source>Continue your own job</source>
        <translation>Continue your own job</translation>
    </message>
    <message>
        <source>Saved jobs</source>
        <translation>Saved jobs</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>New layout</translation>
    </message>
    <message>
        <source>For a real model railway</source>
        <translation>For a real model railway</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Your layouts</translation>
    </message>
</context>
<context>
    <name>LampField</name>
    <message>
        <source>%1 across, %2 down</source>
        <extracomment>For a screen reader: a place on the field, from its top left corner.</extracomment>
        <translation>%1 across, %2 down</translation>
    </message>
    <message>
        <source>Lamp %1, lit</source>
        <translation>Lamp %1, lit</translation>
    </message>
    <message>
        <source>Lamp %1, dark</source>
        <translation>Lamp %1, dark</translation>
    </message>
    <message>
        <source>The ring for node %1</source>
        <translation>The ring for node %1</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Node %1</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>Post %1</translation>
    </message>
    <message>
        <source>It must stay dark</source>
        <translation>It must stay dark</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>Ringed</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Screen</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>Node %1 is fixed to its post</translation>
    </message>
    <message>
        <source>Moved from its home post</source>
        <extracomment>For a screen reader: a node that is not on the post where it started.</extracomment>
        <translation>Moved from its home post</translation>
    </message>
</context>
<context>
    <name>LaneControl</name>
    <message>
        <source>Track %1, bay %2</source>
        <extracomment>For a screen reader: one place in a track, counted from its buffer.</extracomment>
        <translation>Track %1, bay %2</translation>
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
    <name>LevelSet</name>
    <message>
        <source>Next level</source>
        <extracomment>Leads to the ending, once every level is solved.</extracomment>
        <translation>Next level</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finish</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>Practise a level you have reached, on new yards. Your run waits for you.</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>New run</translation>
    </message>
    <message>
        <source>Start at any level you have reached. More levels bring more stars, and a higher rank.</source>
        <translation>Start at any level you have reached. More levels bring more stars, and a higher rank.</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Sorting yard</translation>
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
        <source>End run</source>
        <translation>End run</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Own yard</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lessons</translation>
    </message>
    <message>
        <source>Each small yard has one idea that its par needs. Hints are free here.</source>
        <translation>Each small yard has one idea that its par needs. Hints are free here.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Practice</translation>
    </message>
    <message>
        <source>Reach it in a run</source>
        <translation>Reach it in a run</translation>
    </message>
</context>
<context>
    <name>LicenceSheet</name>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Qt&apos;s licence</translation>
    </message>
    <message>
        <source>Qt&apos;s source code, and the notices of the libraries within it, are at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qt&apos;s source code, and the notices of the libraries within it, are at %1.</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Next stop: %1. %2</source>
        <extracomment>A stop, and the new idea that it brings.</extracomment>
        <translation>Next stop: %1. %2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Play on</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stars</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Next job</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>End of the line</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendar</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.</source>
        <translation>Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Your jobs</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Sorting yard</translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Solve %n more</numerusform>
            <numerusform>Solve %n more</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Not reached yet</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>The file cannot be read: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>The file cannot be written: %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Arrow Maze</translation>
    </message>
    <message>
        <source>Guide a trolley with arrows that turn</source>
        <translation>Guide a trolley with arrows that turn</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Arrow Maze stars</source>
        <translation>Arrow Maze stars</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Help</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Your boards</translation>
    </message>
    <message>
        <source>Drag the slider to see any step again</source>
        <translation>Drag the slider to see any step again</translation>
    </message>
    <message>
        <source>Tap one of your arrows to take it back</source>
        <translation>Tap one of your arrows to take it back</translation>
    </message>
    <message>
        <source>Choose an arrow, then tap an empty square</source>
        <translation>Choose an arrow, then tap an empty square</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Looking for the fewest arrows…</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Arrows</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>How many squares the trolley has rolled. Keep it short.</extracomment>
        <translation>Steps</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Above a board&apos;s size. Keep it short.</extracomment>
        <translation>Board</translation>
    </message>
    <message>
        <source>Board solved</source>
        <translation>Board solved</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). The fewest is not proved.</source>
        <translation>
            <numerusform>%n arrow. The fewest is not proved.</numerusform>
            <numerusform>%n arrows. The fewest is not proved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s): there is no way with fewer.</source>
        <translation>
            <numerusform>%n arrow: there is no way with fewer.</numerusform>
            <numerusform>%n arrows: there is no way with fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). It can be done with %1.</source>
        <translation>
            <numerusform>%n arrow. It can be done with %1.</numerusform>
            <numerusform>%n arrows. It can be done with %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>New board</source>
        <translation>New board</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>The limit is %1 boards. Delete one first.</source>
        <translation>The limit is %1 boards. Delete one first.</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n arrow, with help. Par is %1.</numerusform>
            <numerusform>%n arrows, with help. Par is %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeLevels</name>
    <message>
        <source>All of it together</source>
        <translation>All of it together</translation>
    </message>
    <message>
        <source>Your own arrows turn too. Work out where each one points when the trolley comes back.</source>
        <translation>Your own arrows turn too. Work out where each one points when the trolley comes back.</translation>
    </message>
    <message>
        <source>Every trolley is home, and every arrow is in its place. The signal box is yours.</source>
        <translation>Every trolley is home, and every arrow is in its place. The signal box is yours.</translation>
    </message>
</context>
<context>
    <name>MazeLevelsSheet</name>
    <message>
        <source>Arrow Maze</source>
        <translation>Arrow Maze</translation>
    </message>
    <message>
        <source>The classic boards</source>
        <translation>The classic boards</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endless</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Play on</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>New board</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Edit a copy</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Your boards</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>By the authors of MoonShadow&apos;s Arrow Maze page on ToothyWiki.</source>
        <translation>By the authors of MoonShadow&apos;s Arrow Maze page on ToothyWiki.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classic</translation>
    </message>
</context>
<context>
    <name>MazePack</name>
    <message>
        <source>Board %1</source>
        <translation>Board %1</translation>
    </message>
    <message>
        <source>Your packs would pass the limit of %1 boards</source>
        <translation>Your packs would pass the limit of %1 boards</translation>
    </message>
</context>
<context>
    <name>MazeRules</name>
    <message>
        <source>Your arrows go on empty squares. The start square needs one, unless it has its own.</source>
        <translation>Your arrows go on empty squares. The start square needs one, unless it has its own.</translation>
    </message>
    <message>
        <source>Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.</source>
        <translation>Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>A locked door opens once the trolley has passed it. Bring the trolley back to win.</translation>
    </message>
    <message>
        <source>A wall or the board&apos;s rim stops the trolley. A gap with a letter leads to the gap with the same letter.</source>
        <translation>A wall or the board&apos;s rim stops the trolley. A gap with a letter leads to the gap with the same letter.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.</translation>
    </message>
    <message>
        <source>Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.</source>
        <translation>Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.</translation>
    </message>
</context>
<context>
    <name>MazeScreen</name>
    <message>
        <source>Test</source>
        <extracomment>Plays the board that is being designed. Keep it short.</extracomment>
        <translation>Test</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
</context>
<context>
    <name>MazeSheets</name>
    <message>
        <source>Saved as %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Saved as %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Arrow Maze</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>Several boards that came in one list.</extracomment>
        <translation>Pack</translation>
    </message>
    <message>
        <source>The board&apos;s name</source>
        <translation>The board&apos;s name</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Your boards</translation>
    </message>
</context>
<context>
    <name>MazeTally</name>
    <message>
        <source>Ways with the fewest arrows: you have found %1 of %2.</source>
        <translation>Ways with the fewest arrows: you have found %1 of %2.</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Back to the arrows</source>
        <extracomment>&quot;Start&quot; sends the trolley off.</extracomment>
        <translation>Back to the arrows</translation>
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
        <translation>Left arrow</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Right arrow</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Up arrow</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Down arrow</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wall</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Open door</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Locked door</translation>
    </message>
    <message>
        <source>Start square</source>
        <translation>Start square</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Row %1, column %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a board is.</extracomment>
        <translation>Easy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Hard</translation>
    </message>
    <message>
        <source>Turning arrows</source>
        <translation>Turning arrows</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>Locked doors</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Open edges</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Own board</translation>
    </message>
    <message>
        <source>An arrow turns clockwise when the trolley leaves it. Send the trolley over the dark arrow, and then back.</source>
        <translation>An arrow turns clockwise when the trolley leaves it. Send the trolley over the dark arrow, and then back.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>A locked door opens once the trolley has passed it. Bring the trolley back to win.</translation>
    </message>
    <message>
        <source>A gap in the side leads to the gap with the same letter.</source>
        <translation>A gap in the side leads to the gap with the same letter.</translation>
    </message>
    <message>
        <source>A joke: all 24 ways to put the arrows on the four inner crossings win. Its authors dare you to find one that fails.</source>
        <translation>A joke: all 24 ways to put the arrows on the four inner crossings win. Its authors dare you to find one that fails.</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>That square is not on the board</translation>
    </message>
    <message>
        <source>An arrow needs an empty square</source>
        <translation>An arrow needs an empty square</translation>
    </message>
    <message>
        <source>No such arrow is left</source>
        <translation>No such arrow is left</translation>
    </message>
    <message>
        <source>Put an arrow on the start square</source>
        <translation>Put an arrow on the start square</translation>
    </message>
    <message>
        <source>These arrows win. Start the trolley.</source>
        <translation>These arrows win. Start the trolley.</translation>
    </message>
    <message>
        <source>Put a left arrow on row %1, column %2</source>
        <translation>Put a left arrow on row %1, column %2</translation>
    </message>
    <message>
        <source>Put a right arrow on row %1, column %2</source>
        <translation>Put a right arrow on row %1, column %2</translation>
    </message>
    <message>
        <source>Put an up arrow on row %1, column %2</source>
        <translation>Put an up arrow on row %1, column %2</translation>
    </message>
    <message>
        <source>Put a down arrow on row %1, column %2</source>
        <translation>Put a down arrow on row %1, column %2</translation>
    </message>
    <message>
        <source>Take back the arrow on row %1, column %2</source>
        <translation>Take back the arrow on row %1, column %2</translation>
    </message>
    <message>
        <source>The trolley hit a wall</source>
        <translation>The trolley hit a wall</translation>
    </message>
    <message>
        <source>The trolley ran off the board</source>
        <translation>The trolley ran off the board</translation>
    </message>
    <message>
        <source>This board cannot be solved</source>
        <translation>This board cannot be solved</translation>
    </message>
    <message>
        <source>No solution was found, but there may be one</source>
        <translation>No solution was found, but there may be one</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and perhaps with fewer</source>
        <translation>
            <numerusform>Solvable with %n arrow, and perhaps with fewer</numerusform>
            <numerusform>Solvable with %n arrows, and perhaps with fewer</numerusform>
        </translation>
    </message>
    <message>
        <source>This board wins with no arrows at all</source>
        <translation>This board wins with no arrows at all</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and no fewer</source>
        <translation>
            <numerusform>Solvable with %n arrow, and no fewer</numerusform>
            <numerusform>Solvable with %n arrows, and no fewer</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no code and no list of numbers</source>
        <translation>There is no code and no list of numbers</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 up</source>
        <translation>&quot;%1&quot; is not a whole number from 0 up</translation>
    </message>
    <message>
        <source>The list is too short: it needs the size, the width, the number of loose arrows, those arrows and the squares</source>
        <translation>The list is too short: it needs the size, the width, the number of loose arrows, those arrows and the squares</translation>
    </message>
    <message>
        <source>The width must be 1 to %1, not %2</source>
        <translation>The width must be 1 to %1, not %2</translation>
    </message>
    <message>
        <source>Size %1 at width %2 is past the limit of %3 rows</source>
        <translation>Size %1 at width %2 is past the limit of %3 rows</translation>
    </message>
    <message>
        <source>Size %1 does not make whole rows of width %2</source>
        <translation>Size %1 does not make whole rows of width %2</translation>
    </message>
    <message>
        <source>The limit is %1 loose arrows, not %2</source>
        <translation>The limit is %1 loose arrows, not %2</translation>
    </message>
    <message>
        <source>A loose arrow must be 1 to 4, not %1</source>
        <translation>A loose arrow must be 1 to 4, not %1</translation>
    </message>
    <message>
        <source>The size is %1, but the number of squares is %2</source>
        <translation>The size is %1, but the number of squares is %2</translation>
    </message>
    <message>
        <source>%1 is an unknown square: they are 0 to 7, with 8 added at the start</source>
        <translation>%1 is an unknown square: they are 0 to 7, with 8 added at the start</translation>
    </message>
    <message>
        <source>The start cannot be on a wall or a door</source>
        <translation>The start cannot be on a wall or a door</translation>
    </message>
    <message>
        <source>There is no start: add 8 to one square</source>
        <translation>There is no start: add 8 to one square</translation>
    </message>
    <message>
        <source>There are two starts: only one square may have 8 added</source>
        <translation>There are two starts: only one square may have 8 added</translation>
    </message>
    <message>
        <source>Empty square</source>
        <extracomment>The kinds of square. An arrow is named for the way it points.</extracomment>
        <translation>Empty square</translation>
    </message>
    <message numerus="yes">
        <source>The trolley meets an arrow on row %1, column %2, %n time(s), and leaves by a new way as it turns.</source>
        <translation>
            <numerusform>The trolley passes an arrow on row %1, column %2 %n time, and the arrow turns.</numerusform>
            <numerusform>The trolley meets an arrow %n times on row %1, column %2. The arrow turns each time.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trolley enters the door from row %1, column %2.</source>
        <translation>The trolley enters the door from row %1, column %2.</translation>
    </message>
    <message>
        <source>The list holds %1 boards, and only one can be used here</source>
        <translation>The list holds %1 boards, and only one can be used here</translation>
    </message>
    <message>
        <source>The limit is %1 boards in one list</source>
        <translation>The limit is %1 boards in one list</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <extracomment>%2 says what is wrong with that board of a list.</extracomment>
        <translation>Board %1: %2</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>Skip</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Undoes the moves that were made since par was lost.</extracomment>
        <translation>Go back</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>%n move lost</numerusform>
            <numerusform>%n moves lost</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard to judge</source>
        <translation>Too hard to judge</translation>
    </message>
</context>
<context>
    <name>MoveReview</name>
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
        <source>%n move(s) could not be judged (?)</source>
        <translation>
            <numerusform>%n move could not be judged (?)</numerusform>
            <numerusform>%n moves could not be judged (?)</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>Every move was as good as any</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could have been better. Tap a red one to see why</source>
        <translation>
            <numerusform>%n move could have been better. Tap the red one to see why</numerusform>
            <numerusform>%n moves could have been better. Tap a red one to see why</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest solution: %1 of %2 played</source>
        <translation>The shortest solution: %1 of %2 played</translation>
    </message>
    <message>
        <source>The best solution found: %1 of %2 played</source>
        <translation>The best solution found: %1 of %2 played</translation>
    </message>
    <message>
        <source>Your best solution: %1 of %2 played</source>
        <translation>Your best solution: %1 of %2 played</translation>
    </message>
    <message>
        <source>The pasted solution: %1 of %2 played</source>
        <translation>The pasted solution: %1 of %2 played</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lesson</translation>
    </message>
</context>
<context>
    <name>NamingSheet</name>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Replace</translation>
    </message>
</context>
<context>
    <name>NewLayoutSheet</name>
    <message>
        <source>My layout</source>
        <translation>My layout</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>New layout</translation>
    </message>
    <message>
        <source>Start from the one that is most like yours. You can then change its tracks, and name its wagons.</source>
        <translation>Start from the one that is most like yours. You can then change its tracks, and name its wagons.</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Inglenook</translation>
    </message>
    <message>
        <source>A loop with two sidings</source>
        <translation>A loop with two sidings</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Use the current job</translation>
    </message>
</context>
<context>
    <name>NodesLevels</name>
    <message>
        <source>Posts</source>
        <extracomment>Posts are the places on which nodes stand. A screen is a small wall that stops the beam.</extracomment>
        <translation>Posts</translation>
    </message>
    <message>
        <source>Fixed nodes</source>
        <translation>Fixed nodes</translation>
    </message>
    <message>
        <source>Dark lamps</source>
        <translation>Dark lamps</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Screens</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Light every lamp, and move as few nodes as you can.</source>
        <translation>Nodes stand only on posts. Light every lamp, and move as few nodes as you can.</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>A grey node is fixed to its post. Build the loop round it.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>A lamp with a cross must stay dark. Keep the beam off it.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Each node shines towards the next. A screen stops the beam on its way.</translation>
    </message>
    <message>
        <source>Every lamp in the lamp room is burning. The night trains will find their way.</source>
        <translation>Every lamp in the lamp room is burning. The night trains will find their way.</translation>
    </message>
</context>
<context>
    <name>NodesModel</name>
    <message>
        <source>All are lit. Put the node down to finish.</source>
        <translation>All are lit. Put the node down to finish.</translation>
    </message>
    <message>
        <source>Node %1 could go on the ring</source>
        <translation>Node %1 could go on the ring</translation>
    </message>
    <message>
        <source>Drag node %1 on to the ring. The beam follows it.</source>
        <translation>Drag node %1 on to the ring. The beam follows it.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>A lamp is lit while the beam touches it. Light them all at once.</translation>
    </message>
    <message>
        <source>Tap where node %1 should go</source>
        <translation>Tap where node %1 should go</translation>
    </message>
    <message>
        <source>Look for three lamps in a line</source>
        <translation>Look for three lamps in a line</translation>
    </message>
    <message>
        <source>Move the nodes until the beam touches every lamp</source>
        <translation>Move the nodes until the beam touches every lamp</translation>
    </message>
    <message>
        <source>Choose a node first</source>
        <translation>Choose a node first</translation>
    </message>
    <message>
        <source>Lamps lit: %1 of %2</source>
        <translation>Lamps lit: %1 of %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Light every lamp with one beam</source>
        <translation>Light every lamp with one beam</translation>
    </message>
    <message>
        <source>All lamps lit</source>
        <translation>All lamps lit</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>How many lamps are lit. Keep it short.</extracomment>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classic</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Free play</translation>
    </message>
    <message>
        <source>The beam touches a lamp that must stay dark</source>
        <translation>The beam touches a lamp that must stay dark</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>Node %1 is fixed to its post</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>How many nodes are off their starting posts. Keep it short.</extracomment>
        <translation>Moved</translation>
    </message>
    <message>
        <source>Only the nodes that are off their starting posts count. Trying things out is free.</source>
        <translation>Only the nodes that are off their starting posts count. Trying things out is free.</translation>
    </message>
    <message>
        <source>Look for lamps that one straight stretch of the beam could light together</source>
        <translation>Look for lamps that one straight stretch of the beam could light together</translation>
    </message>
    <message>
        <source>One stretch of the beam can light all the ringed lamps</source>
        <translation>One stretch of the beam can light all the ringed lamps</translation>
    </message>
</context>
<context>
    <name>NodesRules</name>
    <message>
        <source>A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.</source>
        <translation>A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>A lamp is lit while the beam touches it. Light them all at once.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>A node&apos;s number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>A node&apos;s number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>A grey node is fixed to its post. Build the loop round it.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>A lamp with a cross must stay dark. Keep the beam off it.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Each node shines towards the next. A screen stops the beam on its way.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Free play</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.</source>
        <translation>Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.</translation>
    </message>
    <message>
        <source>One move for each node earns three stars, and twice as many earn two.</source>
        <translation>One move for each node earns three stars, and twice as many earn two.</translation>
    </message>
    <message>
        <source>A small number marks each node&apos;s home post, and shines while the node is away. Drop a node on another to swap them.</source>
        <translation>A small number marks each node&apos;s home post, and shines while the node is away. Drop a node on another to swap them.</translation>
    </message>
</context>
<context>
    <name>NodesSheets</name>
    <message>
        <source>Free play</source>
        <translation>Free play</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Up to 7 nodes and 15 lamps</source>
        <translation>Up to 7 nodes and 15 lamps</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>New board</translation>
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
        <source>The save &quot;%1&quot; cannot be opened just now. It is left as it is, so what you play there may not be saved.</source>
        <translation>The save &quot;%1&quot; cannot be opened just now. It is left as it is, so what you play there may not be saved.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; had been set aside by mistake. It is back.</source>
        <translation>The save &quot;%1&quot; had been set aside by mistake. It is back.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; would pass the limit of 4 MiB, so it stays as it was.</source>
        <translation>The save &quot;%1&quot; would pass the limit of 4 MiB, so it stays as it was.</translation>
    </message>
</context>
<context>
    <name>OwnBests</name>
    <message>
        <source>Your best solutions</source>
        <translation>Your best solutions</translation>
    </message>
</context>
<context>
    <name>PadLegend</name>
    <message>
        <source>Choose</source>
        <extracomment>What a gamepad&apos;s buttons do: pick a thing, confirm or start, and go back.</extracomment>
        <translation>Choose</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirm</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>up one step</comment>
        <translation>Back</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Show a move?</source>
        <translation>Show a move?</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Show the move</translation>
    </message>
</context>
<context>
    <name>PastedCodes</name>
    <message>
        <source>There is no code in it</source>
        <translation>There is no code in it</translation>
    </message>
    <message>
        <source>The solution after the puzzle&apos;s code is mistyped or cut short</source>
        <translation>The solution after the puzzle&apos;s code is mistyped or cut short</translation>
    </message>
</context>
<context>
    <name>Photographs</name>
    <message>
        <source>The limit is %1 photographs. Remove one first.</source>
        <translation>The limit is %1 photographs. Remove one first.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>The file cannot be read: %1</translation>
    </message>
    <message>
        <source>The picture is too large. The limits are %1 MiB and %2 megapixels</source>
        <translation>The picture is too large. The limits are %1 MiB and %2 megapixels</translation>
    </message>
    <message>
        <source>The file is no picture that can be read. Try a JPEG or a PNG</source>
        <translation>The file is no picture that can be read. Try a JPEG or a PNG</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Solve %n more</numerusform>
            <numerusform>Solve %n more</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>Best %1, par %2</translation>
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
        <translation>Wave %1</translation>
    </message>
</context>
<context>
    <name>ProgressKeeper</name>
    <message>
        <source>Your progress has been exported to %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Your progress has been exported to %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>The file cannot be written: %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>The file cannot be read: %1</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>The file is empty</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>The file is larger than the limit of %1 MiB</translation>
    </message>
    <message>
        <source>This file was not exported by Shunting Yard</source>
        <translation>This file was not exported by Shunting Yard</translation>
    </message>
    <message>
        <source>The file is cut short or damaged</source>
        <translation>The file is cut short or damaged</translation>
    </message>
    <message>
        <source>The file is from a newer version. Update the game first.</source>
        <translation>The file is from a newer version. Update the game first.</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; is from a newer version</source>
        <translation>Nothing was done: the save &quot;%1&quot; is from a newer version</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; cannot be opened just now</source>
        <translation>Nothing was done: the save &quot;%1&quot; cannot be opened just now</translation>
    </message>
    <message>
        <source>The file&apos;s progress has been added to yours</source>
        <translation>The file&apos;s progress has been added to yours</translation>
    </message>
    <message>
        <source>Nothing was done: the disk is full or read-only</source>
        <translation>Nothing was done: the disk is full or read-only</translation>
    </message>
    <message>
        <source>A fresh start. You can bring your progress back in Settings.</source>
        <translation>A fresh start. You can bring your progress back in Settings.</translation>
    </message>
    <message>
        <source>Your earlier progress is back</source>
        <translation>Your earlier progress is back</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; would pass the limit of 4 MiB</source>
        <translation>Nothing was done: the save &quot;%1&quot; would pass the limit of 4 MiB</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Your progress</source>
        <translation>Your progress</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>All games, records, boards and settings in one file</source>
        <translation>All games, records, boards and settings in one file</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Keeps your best records and all your boards</source>
        <translation>Keeps your best records and all your boards</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Start afresh</translation>
    </message>
    <message>
        <source>Bring back earlier progress</source>
        <translation>Bring back earlier progress</translation>
    </message>
    <message>
        <source>You also keep what you have earned since</source>
        <translation>You also keep what you have earned since</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and one of its saves, such as &quot;Nodes: Classic&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stars</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Help</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
</context>
<context>
    <name>RailScreen</name>
    <message>
        <source>Review</source>
        <translation>Review</translation>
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
    <message numerus="yes">
        <source>Your best run so far: %n star(s)</source>
        <translation>
            <numerusform>Your best run so far: %n star</numerusform>
            <numerusform>Your best run so far: %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n star(s), %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Best run: %n star, %1</numerusform>
            <numerusform>Best run: %n stars, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise level %1</source>
        <translation>Practise level %1</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copy result</translation>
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
    <message>
        <source>Apprentice</source>
        <extracomment>Ranks on the railway, from the lowest. A shunter couples wagons; a driver drives the engine.</extracomment>
        <translation>Apprentice</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>Porter</translation>
    </message>
    <message>
        <source>Shunter</source>
        <translation>Shunter</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Driver</translation>
    </message>
    <message>
        <source>Yardmaster</source>
        <translation>Yardmaster</translation>
    </message>
    <message>
        <source>Railway legend</source>
        <translation>Railway legend</translation>
    </message>
    <message numerus="yes">
        <source>Next rank at %n star(s): %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Next rank at %n star: %1</numerusform>
            <numerusform>Next rank at %n stars: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard: %1. Levels %2 to %3 in %n move(s), target %4</source>
        <extracomment>A result to share. %1 is a rank, %2 and %3 are levels, and %4 is the sum of their targets.</extracomment>
        <translation>
            <numerusform>Shunting Yard: %1. Levels %2 to %3 in %n move, target %4</numerusform>
            <numerusform>Shunting Yard: %1. Levels %2 to %3 in %n moves, target %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Copy result</source>
        <translation>Copy result</translation>
    </message>
</context>
<context>
    <name>RewardNews</name>
    <message>
        <source>New at the station</source>
        <translation>New at the station</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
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
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>After a level, Review marks each move that could have been better, says why, and offers a lesson.</source>
        <translation>After a level, Review marks each move that could have been better, says why, and offers a lesson.</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Steps</source>
        <translation>Steps</translation>
    </message>
</context>
<context>
    <name>SetEnding</name>
    <message>
        <source>At par: %1</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>At par: %1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Stars: %1 of %2</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copy result</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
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
        <translation>Go on with an unfinished game</translation>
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
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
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
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Text size</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A size in per cent.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>About</source>
        <translation>About</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Your progress</translation>
    </message>
    <message>
        <source>Open every level</source>
        <translation>Open every level</translation>
    </message>
    <message>
        <source>In all games. You still earn stars.</source>
        <translation>In all games. You still earn stars.</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>A code or a list of numbers</source>
        <translation>A code or a list of numbers</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Copy as a list</source>
        <translation>Copy as a list</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Save a file</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Open a file</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>The pasted text cannot be played: %1</source>
        <extracomment>%1 says why.</extracomment>
        <translation>The pasted text cannot be played: %1</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>A name must have 1 to %1 characters</source>
        <translation>A name must have 1 to %1 characters</translation>
    </message>
</context>
<context>
    <name>ShelfSheet</name>
    <message>
        <source>Shelf</source>
        <translation>Shelf</translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation>Dig %1</translation>
    </message>
    <message>
        <source>Best score on a board without a limit: %1</source>
        <translation>Best score on a board without a limit: %1</translation>
    </message>
</context>
<context>
    <name>SizeSheet</name>
    <message>
        <source>Size and arrows</source>
        <translation>Size and arrows</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Width</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Height</translation>
    </message>
    <message>
        <source>Loose arrows</source>
        <translation>Loose arrows</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Looking for the fewest arrows…</translation>
    </message>
</context>
<context>
    <name>SolutionsSheet</name>
    <message>
        <source>This play then earns one star.</source>
        <translation>This play then earns one star.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Watch your best</source>
        <translation>Watch your best</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>Best %1, par %2</translation>
    </message>
    <message>
        <source>Its moves were not kept.</source>
        <translation>Its moves were not kept.</translation>
    </message>
    <message>
        <source>Watch the pasted solution</source>
        <translation>Watch the pasted solution</translation>
    </message>
    <message>
        <source>The pasted moves do not solve this puzzle</source>
        <translation>The pasted moves do not solve this puzzle</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Watch the solution</translation>
    </message>
</context>
<context>
    <name>SquareModel</name>
    <message>
        <source>Yours</source>
        <extracomment>For a screen reader: whether the player placed an arrow, or it belongs to the board.</extracomment>
        <translation>Yours</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixed</translation>
    </message>
    <message>
        <source>The open edge leads to row %1, column %2</source>
        <translation>The open edge leads to row %1, column %2</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>Moves</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>With help</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>Target</translation>
    </message>
    <message>
        <source>The target is par plus two moves. It earns two stars.</source>
        <translation>The target is par plus two moves. It earns two stars.</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The most moves that earn three stars, as in golf.</extracomment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Par is the best that can be done, and that is proved. It earns three stars.</source>
        <translation>Par is the best that can be done, and that is proved. It earns three stars.</translation>
    </message>
    <message>
        <source>Par is the mark to aim for. It may be possible to beat it.</source>
        <translation>Par is the mark to aim for. It may be possible to beat it.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Not known</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>Best found, not proved</translation>
    </message>
    <message>
        <source>Undo is always free.</source>
        <translation>Undo is always free.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The shortest way is not known.</source>
        <translation>
            <numerusform>%n move. The shortest way is not known.</numerusform>
            <numerusform>%n moves. The shortest way is not known.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n move. The best found was %1, and it is not proved.</numerusform>
            <numerusform>%n moves. The best found was %1, and it is not proved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n move: there is no shorter way.</numerusform>
            <numerusform>%n moves: there is no shorter way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Done in %n move</numerusform>
            <numerusform>Done in %n moves</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Next level</translation>
    </message>
    <message>
        <source>You keep the stars from your better try.</source>
        <translation>You keep the stars from your better try.</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>of an engine</comment>
        <translation>Moves</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <comment>of an engine</comment>
        <translation>
            <numerusform>%n move: there is no shorter way.</numerusform>
            <numerusform>%n moves: there is no shorter way.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move costs one star: this play then earns two at most.</source>
        <translation>A move costs one star: this play then earns two at most.</translation>
    </message>
    <message>
        <source>Another move costs one more star: this play then earns one. Further moves are free.</source>
        <translation>Another move costs one more star: this play then earns one. Further moves are free.</translation>
    </message>
    <message>
        <source>A later play without help can earn all three.</source>
        <translation>A later play without help can earn all three.</translation>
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
        <source>For the next star, play it again without help.</source>
        <translation>For the next star, play it again without help.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer.</source>
        <extracomment>%1 is a number of moves or arrows.</extracomment>
        <translation>For the next star, do it in %1 or fewer.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer, without help.</source>
        <translation>For the next star, do it in %1 or fewer, without help.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n move, with help. Par is %1.</numerusform>
            <numerusform>%n moves, with help. Par is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1.</source>
        <translation>
            <numerusform>%n move. Par is %1.</numerusform>
            <numerusform>%n moves. Par is %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest</source>
        <extracomment>Stands above the fewest moves, where those are not known exactly. Keep it short.</extracomment>
        <translation>Fewest</translation>
    </message>
    <message>
        <source>The shortest way is not proved, so there is no par. The last number is the best that was found.</source>
        <translation>The shortest way is not proved, so there is no par. The last number is the best that was found.</translation>
    </message>
</context>
<context>
    <name>StarButton</name>
    <message>
        <source>Not reached yet</source>
        <translation>Not reached yet</translation>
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
    <name>StationHelp</name>
    <message>
        <source>Keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.</source>
        <translation>Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.</translation>
    </message>
    <message>
        <source>On a narrow screen, swipe to look along the platform, or tap a signpost.</source>
        <translation>On a narrow screen, swipe to look along the platform, or tap a signpost.</translation>
    </message>
    <message>
        <source>Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.</source>
        <translation>Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.</translation>
    </message>
    <message>
        <source>The arrow keys walk, Tab goes from door to door, and Return goes in.</source>
        <translation>The arrow keys walk, Tab goes from door to door, and Return goes in.</translation>
    </message>
</context>
<context>
    <name>StationModel</name>
    <message>
        <source>Flowers</source>
        <translation>Flowers</translation>
    </message>
    <message>
        <source>An engine</source>
        <translation>An engine</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>Lit windows</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Bunting</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>A cat</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>Pigeons</translation>
    </message>
    <message>
        <source>Flower baskets</source>
        <translation>Flower baskets</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>A dog</translation>
    </message>
    <message>
        <source>A weathervane</source>
        <translation>A weathervane</translation>
    </message>
    <message>
        <source>A traveller</source>
        <translation>A traveller</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>A kite</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>Swallows</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>A balloon</translation>
    </message>
    <message>
        <source>A musician</source>
        <translation>A musician</translation>
    </message>
    <message>
        <source>A biplane</source>
        <translation>A biplane</translation>
    </message>
    <message>
        <source>A rainbow</source>
        <translation>A rainbow</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <extracomment>What the stars bring to the station. Keep them short.</extracomment>
        <translation>Lamplight</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Sheep</translation>
    </message>
    <message>
        <source>A post box</source>
        <translation>A post box</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>Passengers</translation>
    </message>
    <message>
        <source>A signal</source>
        <translation>A signal</translation>
    </message>
    <message>
        <source>A stall</source>
        <translation>A stall</translation>
    </message>
    <message>
        <source>A windmill</source>
        <translation>A windmill</translation>
    </message>
    <message>
        <source>A flag</source>
        <translation>A flag</translation>
    </message>
    <message>
        <source>A bicycle</source>
        <translation>A bicycle</translation>
    </message>
    <message>
        <source>Hens</source>
        <translation>Hens</translation>
    </message>
    <message>
        <source>Carriages</source>
        <translation>Carriages</translation>
    </message>
</context>
<context>
    <name>StationScreen</name>
    <message>
        <source>Shunting Yard - Station</source>
        <translation>Shunting Yard - Station</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stars</translation>
    </message>
    <message>
        <source>Tap again to go in at once</source>
        <translation>Tap again to go in at once</translation>
    </message>
    <message>
        <source>Return opens %1</source>
        <translation>Return opens %1</translation>
    </message>
    <message>
        <source>Tap a door, or a place to walk to</source>
        <translation>Tap a door, or a place to walk to</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Station</translation>
    </message>
    <message numerus="yes">
        <source>Next, at %n star(s)</source>
        <extracomment>Above the name of what the stars next bring to the station. Keep it short.</extracomment>
        <translation>
            <numerusform>Next, at %n star</numerusform>
            <numerusform>Next, at %n stars</numerusform>
        </translation>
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
    <name>StopSheet</name>
    <message>
        <source>To open it, finish six jobs at the previous stop: %1.</source>
        <extracomment>%1 is the name of a stop, and then of an engine.</extracomment>
        <translation>To open it, finish six jobs at the previous stop: %1.</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Finished. The engine %1 is yours.</translation>
    </message>
    <message>
        <source>Finish these nine jobs to earn the engine %1.</source>
        <translation>Finish these nine jobs to earn the engine %1.</translation>
    </message>
    <message>
        <source>Hard, and optional</source>
        <translation>Hard, and optional</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>End of the line</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>It is a folder</source>
        <translation>It is a folder</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>The text is longer than the limit of 1 MiB</translation>
    </message>
</context>
<context>
    <name>ToolTray</name>
    <message>
        <source>Size and arrows</source>
        <translation>Size and arrows</translation>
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
        <translation>Its name or number</translation>
    </message>
    <message>
        <source>Body %1</source>
        <extracomment>For a screen reader: one of the shapes that a wagon may have.</extracomment>
        <translation>Body %1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Colour %1</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Long</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>A long wagon takes two bays.</translation>
    </message>
    <message>
        <source>Tanker</source>
        <translation>Tanker</translation>
    </message>
    <message>
        <source>It is never next to the engine.</source>
        <translation>It is never next to the engine.</translation>
    </message>
    <message>
        <source>It is ordered for</source>
        <extracomment>Which track&apos;s order names this wagon.</extracomment>
        <translation>It is ordered for</translation>
    </message>
    <message>
        <source>No track</source>
        <translation>No track</translation>
    </message>
    <message>
        <source>The train</source>
        <translation>The train</translation>
    </message>
    <message>
        <source>Its place in that order</source>
        <translation>Its place in that order</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>Add a photograph</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>Remove the photograph</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Add a twin</translation>
    </message>
    <message>
        <source>Either will do for an order</source>
        <translation>Either will do for an order</translation>
    </message>
    <message>
        <source>Remove the wagon</source>
        <translation>Remove the wagon</translation>
    </message>
</context>
<context>
    <name>Wakefulness</name>
    <message>
        <source>Following a job</source>
        <translation>Following a job</translation>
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
    <name>YardForm</name>
    <message>
        <source>Track %1</source>
        <translation>Track %1</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Its order</source>
        <extracomment>What a track must hold in the end.</extracomment>
        <translation>Its order</translation>
    </message>
    <message>
        <source>No order</source>
        <extracomment>The last is an order that counts the wagons behind the engine too.</extracomment>
        <translation>No order</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>In sequence</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>In any sequence</translation>
    </message>
    <message>
        <source>With the engine</source>
        <translation>With the engine</translation>
    </message>
    <message>
        <source>The train may be made up on any track</source>
        <translation>The train may be made up on any track</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>Its kind</translation>
    </message>
    <message>
        <source>Near siding</source>
        <extracomment>Kinds of track. A loop opens to both ends of the yard.</extracomment>
        <translation>Near siding</translation>
    </message>
    <message>
        <source>Far siding</source>
        <translation>Far siding</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Places under a shed</source>
        <translation>Places under a shed</translation>
    </message>
    <message>
        <source>Remove the track</source>
        <translation>Remove the track</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>The yard</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <translation>Headshunt</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Far headshunt</translation>
    </message>
    <message>
        <source>The engine starts at the far end</source>
        <translation>The engine starts at the far end</translation>
    </message>
</context>
<context>
    <name>YardGame</name>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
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
    <message>
        <source>Help</source>
        <translation>Help</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Put a jumbled train into number order</source>
        <translation>Put a jumbled train into number order</translation>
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
        <source>Par is out of reach</source>
        <translation>Par is out of reach</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>They stand above a number. Keep these short.</extracomment>
        <translation>Level</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagons</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>Even</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets, or moves over them. Keep them short.</extracomment>
        <translation>
            <numerusform>%n spare</numerusform>
            <numerusform>%n spare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <translation>
            <numerusform>%n over</numerusform>
            <numerusform>%n over</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>Tap again to send wagon %1 off</translation>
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
    <message>
        <source>Level %1 cleared</source>
        <translation>Level %1 cleared</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>Yard cleared</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>New yard</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>See the report</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lessons</translation>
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
        <translation>Send off the rest</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lesson</translation>
    </message>
    <message>
        <source>Your moves against the targets, over the whole run. Finish level 12 even or better to win.</source>
        <translation>Your moves against the targets, over the whole run. Finish level 12 even or better to win.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Next lesson</translation>
    </message>
    <message>
        <source>Back to your yard</source>
        <translation>Back to your yard</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>Move %1: wagon %2 from %3 to %4</translation>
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
    <message>
        <source>Sorting yard</source>
        <translation>Sorting yard</translation>
    </message>
    <message>
        <source>A tick or a cross beside par. It costs nothing.</source>
        <translation>A tick or a cross beside par. It costs nothing.</translation>
    </message>
    <message>
        <source>The best way parks wagon %1 more than once</source>
        <translation>The best way parks wagon %1 more than once</translation>
    </message>
    <message>
        <source>The best way parks on the arrival track too</source>
        <translation>The best way parks on the arrival track too</translation>
    </message>
    <message>
        <source>Every wagon can now leave in its turn</source>
        <translation>Every wagon can now leave in its turn</translation>
    </message>
    <message>
        <source>No wagon has to be parked twice</source>
        <translation>No wagon has to be parked twice</translation>
    </message>
</context>
<context>
    <name>YardModel</name>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>Wagon %1 picked up</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>Wagon %1 put down</translation>
    </message>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>A yard of %n wagon. Wagon %1 leaves next</numerusform>
            <numerusform>A yard of %n wagons. Wagon %1 leaves next</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Your engine is waiting on the map, in the top corner, to take you along the Branch Line.</source>
        <translation>Your engine is waiting on the map, in the top corner, to take you along the Branch Line.</translation>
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
    <message>
        <source>Wagon %1 was already where it belongs</source>
        <translation>Wagon %1 was already where it belongs</translation>
    </message>
    <message>
        <source>Wagon %1 was free to leave</source>
        <translation>Wagon %1 was free to leave</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are wagon numbers. To bury a wagon is to park a higher one in front of it.</extracomment>
        <translation>Your move buries %1, so %2 must move again</translation>
    </message>
    <message>
        <source>Your move buries %1, which is needed before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Your move buries %1, which is needed before %2</translation>
    </message>
    <message>
        <source>Wagon %1 is not in the way now, so it can wait</source>
        <translation>Wagon %1 is not in the way now, so it can wait</translation>
    </message>
    <message>
        <source>The best way keeps the arrival track for wagon %1</source>
        <translation>The best way keeps the arrival track for wagon %1</translation>
    </message>
    <message>
        <source>The best way keeps siding %1 for wagon %2</source>
        <translation>The best way keeps siding %1 for wagon %2</translation>
    </message>
    <message>
        <source>The best way keeps the last bay of siding %1 for wagon %2</source>
        <translation>The best way keeps the last bay of siding %1 for wagon %2</translation>
    </message>
    <message>
        <source>Moving %1 now makes room for %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Moving %1 now makes room for %2</translation>
    </message>
    <message>
        <source>Wagon %1 goes first, so that %2 can stand in front of it</source>
        <translation>Wagon %1 goes first, so that %2 can stand in front of it</translation>
    </message>
    <message>
        <source>There it buries nothing, and can wait for its turn</source>
        <translation>There it buries nothing, and can wait for its turn</translation>
    </message>
    <message>
        <source>It stands in the way of wagon %1</source>
        <translation>It stands in the way of wagon %1</translation>
    </message>
    <message>
        <source>Low before high</source>
        <extracomment>The titles of the lessons.</extracomment>
        <translation>Low before high</translation>
    </message>
    <message>
        <source>The nearest number</source>
        <translation>The nearest number</translation>
    </message>
    <message>
        <source>Keep a siding free</source>
        <translation>Keep a siding free</translation>
    </message>
    <message>
        <source>The last bay</source>
        <translation>The last bay</translation>
    </message>
    <message>
        <source>The arrival track</source>
        <translation>The arrival track</translation>
    </message>
    <message>
        <source>Move it early</source>
        <translation>Move it early</translation>
    </message>
    <message>
        <source>Park a wagon in front of a higher one. In front of a lower one, it must move again.</source>
        <translation>Park a wagon in front of a higher one. In front of a lower one, it must move again.</translation>
    </message>
    <message>
        <source>With two higher wagons to choose from, take the nearer number. Save the other.</source>
        <translation>With two higher wagons to choose from, take the nearer number. Save the other.</translation>
    </message>
    <message>
        <source>Any wagon can park in an empty siding, so keep one for a high wagon still to come.</source>
        <translation>Any wagon can park in an empty siding, so keep one for a high wagon still to come.</translation>
    </message>
    <message>
        <source>Count the bays. Before you fill a siding, see which wagon needs it more.</source>
        <translation>Count the bays. Before you fill a siding, see which wagon needs it more.</translation>
    </message>
    <message>
        <source>The arrival track never fills up. Once it is clear, park wagons there too.</source>
        <translation>The arrival track never fills up. Once it is clear, park wagons there too.</translation>
    </message>
    <message>
        <source>Move a parked wagon before it is in the way, to make room for a higher one.</source>
        <translation>Move a parked wagon before it is in the way, to make room for a higher one.</translation>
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
