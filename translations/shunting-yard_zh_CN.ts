<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>The code, art and sound are our own, under the MIT licence.</source>
        <translation>代码、美术和声音均为原创，采用MIT许可证。</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>致谢</translation>
    </message>
    <message>
        <source>The yard follows an idea in issue 162 of %1.</source>
        <extracomment>%1 is the name of a project.</extracomment>
        <translation>调车场源自%1第162号议题中的想法。</translation>
    </message>
    <message>
        <source>Arrow Maze is MoonShadow&apos;s game. Its classic boards are by the authors of its page on ToothyWiki.</source>
        <translation>箭头迷宫是MoonShadow的游戏，经典棋盘出自ToothyWiki上该页面的各位作者。</translation>
    </message>
    <message>
        <source>Nodes follows Emanuele Feronato&apos;s prototype, and Dig Site follows Carl Foxmarten&apos;s notes on his game.</source>
        <translation>节点源自Emanuele Feronato的原型，考古现场源自Carl Foxmarten关于其游戏的笔记。</translation>
    </message>
    <message>
        <source>The stationmaster walks by the method of DaFedz&apos;s engine of 1997.</source>
        <translation>站长的行走方法来自DaFedz于1997年编写的引擎。</translation>
    </message>
    <message>
        <source>Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io</source>
        <translation>使用The Qt Company等开发的Qt，遵循LGPL第3版：www.qt.io</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>译文由语言模型生成。</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>隐私</translation>
    </message>
    <message>
        <source>The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.</source>
        <translation>本游戏不收集也不发送任何信息。除非你导出，否则进度只保存在本设备及其备份中。</translation>
    </message>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Qt 的许可证</translation>
    </message>
    <message>
        <source>Inglenook Sidings is Alan Wright&apos;s puzzle. Running round follows the spirit of John Allen&apos;s Timesaver.</source>
        <translation>Inglenook Sidings 是 Alan Wright 设计的谜题。换端的灵感来自 John Allen 的 Timesaver。</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; goes one move back in a replay.</extracomment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>&quot;Play&quot; starts a replay.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>replay</comment>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>AfreshSheet</name>
    <message>
        <source>Start afresh?</source>
        <translation>从头开始？</translation>
    </message>
    <message>
        <source>All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.</source>
        <translation>所有游戏、星星、纪录和棋盘都会被收起，设置保持不变。可在“设置”的“我的进度”中全部找回。</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>从头开始</translation>
    </message>
</context>
<context>
    <name>ArrowTray</name>
    <message>
        <source>In hand: %1</source>
        <extracomment>For a screen reader: how many arrows of one kind are still to place.</extracomment>
        <translation>剩余：%1</translation>
    </message>
</context>
<context>
    <name>BarScreen</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>%1, bay %2</source>
        <extracomment>For a screen reader: a track, one of its places, and the wagon there, if there is one.</extracomment>
        <translation>%1，车位%2</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>货场</translation>
    </message>
</context>
<context>
    <name>BoardButtons</name>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
</context>
<context>
    <name>BranchLine</name>
    <message>
        <source>Village halt</source>
        <extracomment>The stops of a country railway. Keep them short.</extracomment>
        <translation>乡村小站</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>集镇</translation>
    </message>
    <message>
        <source>Colliery</source>
        <translation>煤矿</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>锯木厂</translation>
    </message>
    <message>
        <source>Gasworks</source>
        <translation>煤气厂</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>乳品厂</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港口</translation>
    </message>
    <message>
        <source>Summit junction</source>
        <translation>山顶枢纽</translation>
    </message>
    <message>
        <source>Several wagons at once</source>
        <translation>一次多节车厢</translation>
    </message>
    <message>
        <source>Spare wagons in the way</source>
        <translation>多余车厢挡路</translation>
    </message>
    <message>
        <source>Deliveries to several sidings</source>
        <translation>送往多条侧线</translation>
    </message>
    <message>
        <source>Long wagons</source>
        <translation>长车厢</translation>
    </message>
    <message>
        <source>Tankers</source>
        <translation>罐车</translation>
    </message>
    <message>
        <source>Sheds</source>
        <translation>货棚</translation>
    </message>
    <message>
        <source>Running round</source>
        <translation>换端</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>全部一起来</translation>
    </message>
    <message>
        <source>Ivy</source>
        <extracomment>The names of engines, each after its colour.</extracomment>
        <translation>常春藤</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>虞美人</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>紫李</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>小煤球</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>栗子</translation>
    </message>
    <message>
        <source>Marigold</source>
        <translation>金盏花</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>奶油</translation>
    </message>
    <message>
        <source>Kingfisher</source>
        <translation>翠鸟</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>雪滴花</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>CalendarSheet</name>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Streak %1 · Best streak %2 · At par %3%</source>
        <extracomment>Days in a row, now and at best; and the share of solved days that were at par.</extracomment>
        <translation>连续%1天 · 最长%2天 · 最少步达成%3%</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>补玩往日可以得星，但不能补回连续天数。</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Job cards</source>
        <translation>任务卡</translation>
    </message>
    <message>
        <source>The cards are saved.</source>
        <translation>任务卡已保存。</translation>
    </message>
    <message>
        <source>The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.</source>
        <translation>第一张卡是当前任务。之后每个任务都从上一个解法结束的位置开始。解法印在单独的页面上。</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务数</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>保存为PDF</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Codes</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>The text has more than one code. Which do you want to play?</source>
        <translation>文本中有多个代码。要玩哪一个？</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>There is no code; this game&apos;s codes begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>没有代码；本游戏的代码以%1开头</translation>
    </message>
    <message>
        <source>This is not one of this game&apos;s codes, which begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>这不是本游戏的代码，它们以%1开头</translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>此代码有误或不完整</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on a code.</extracomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>要玩的代码</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>本题的代码</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Copy with your best solution</source>
        <translation>连同我的最佳解法一起复制</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>d MMM</source>
        <extracomment>A short date in Qt&apos;s letters: d is the day, M the month&apos;s number, MMM its short name.</extracomment>
        <translation>M/d</translation>
    </message>
    <message>
        <source>Solved, streak %1</source>
        <translation>已完成，连续%1天</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>连续%1天</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month</comment>
        <extracomment>A month&apos;s name and its year.</extracomment>
        <translation>%2年 %1</translation>
    </message>
    <message>
        <source>Tomorrow: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>明天：%1</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>补玩往日可以得星，但不能补回连续天数。</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>今天：%1</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今天的谜题</translation>
    </message>
    <message>
        <source>It opens in %1 h %2 min</source>
        <extracomment>The time until tomorrow&apos;s puzzle, in hours and minutes.</extracomment>
        <translation>%1小时%2分钟后开放</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>It stands above the date of a daily puzzle. Keep it short.</extracomment>
        <translation>日期</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily puzzle solved. Keep it short.</extracomment>
        <translation>连续</translation>
    </message>
    <message>
        <source>The days in a row on which you solved that day&apos;s puzzle.</source>
        <translation>你连续解开当日谜题的天数。</translation>
    </message>
</context>
<context>
    <name>DigLevels</name>
    <message>
        <source>Queues</source>
        <extracomment>A queue is the row of blocks that waits above a column.</extracomment>
        <translation>队列</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>四连</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>全部一起来</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>岩石会锁住所在的行和列。紧挨着消除一组即可击碎它。</translation>
    </message>
    <message>
        <source>Here, four alike in a straight line clear that whole row or column.</source>
        <translation>在这里，四个相同的连成直线会清除整行或整列。</translation>
    </message>
    <message>
        <source>A line of four breaks any rock in its row or column too.</source>
        <translation>四连也会击碎同一行或同一列的岩石。</translation>
    </message>
    <message>
        <source>The last trench is dug and every find is labelled. The museum is sending a wagon.</source>
        <translation>最后一条探沟已挖完，每件文物都贴好了标签。博物馆正派车厢来接。</translation>
    </message>
    <message>
        <source>Blocks that fall into a set vanish too: that is a chain. Hold a line still to see all that will follow.</source>
        <translation>落下后成组的方块也会消失，这就是连锁。按住一行不动，即可看到接下来的全部结果。</translation>
    </message>
    <message>
        <source>The blocks above each column fall in next. After them comes brown rubble, which never makes a set.</source>
        <translation>每列上方的方块会接着落下。之后是棕色的碎石，碎石永远不能成组。</translation>
    </message>
</context>
<context>
    <name>DigModel</name>
    <message>
        <source>Looking for a good slide…</source>
        <translation>正在寻找好的一步…</translation>
    </message>
    <message>
        <source>No slide would have made a set, so the blocks were shuffled</source>
        <translation>没有能凑成一组的走法，方块已重新打乱</translation>
    </message>
    <message>
        <source>Drag the marked block along the arrow. Three alike that touch vanish.</source>
        <translation>沿箭头拖动标出的方块。三个相同的方块相连就会消失。</translation>
    </message>
    <message>
        <source>Make sets on the numbered square. Each takes a layer of earth off the relic.</source>
        <translation>在带数字的格子上凑成一组，每次为文物去掉一层土。</translation>
    </message>
    <message>
        <source>Tap a square in this block&apos;s row or column</source>
        <translation>点按与这个方块同行或同列的格子</translation>
    </message>
    <message>
        <source>Make sets of three on the numbered squares</source>
        <translation>在带数字的格子上凑成三个一组</translation>
    </message>
    <message>
        <source>Slide a row or column to make a set of three</source>
        <translation>滑动一行或一列，凑成三个一组</translation>
    </message>
    <message>
        <source>That slide makes no set of three</source>
        <translation>这一步凑不成三个一组</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>Dig Site</source>
        <translation>考古现场</translation>
    </message>
    <message>
        <source>Slide blocks and uncover relics</source>
        <translation>滑动方块，挖出文物</translation>
    </message>
    <message>
        <source>All relics found</source>
        <translation>文物全部出土</translation>
    </message>
    <message>
        <source>No slides are left</source>
        <translation>步数用完了</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>moves</comment>
        <extracomment>How many moves are left. Keep it short.</extracomment>
        <translation>剩余</translation>
    </message>
    <message>
        <source>With a hint, this game sets no best score.</source>
        <translation>使用提示后，本局不计入最高分。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best score. Keep it short.</extracomment>
        <translation>最高</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>陈列架</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>加班</translation>
    </message>
    <message>
        <source>Lucky digs</source>
        <translation>随机发掘</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>步数会用完。五个一组加一步，六个一组加两步，依此类推。</translation>
    </message>
    <message>
        <source>Rock locks that line. Break it with a set beside it</source>
        <translation>岩石锁住了这一排。在它旁边消除一组来击碎它</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>最高分：%1</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新棋盘</translation>
    </message>
    <message>
        <source>This dig is lost: no slide makes a set.</source>
        <translation>这次发掘已失败：没有一步能凑成组。</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before the relic on row %1, column %2 is free.</source>
        <translation>这次发掘已失败：挖出第%1行第%2列的文物之前，方块就会用完。</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before all the relics are free.</source>
        <translation>这次发掘已失败：挖出全部文物之前，方块就会用完。</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n slide(s) to save it.</source>
        <translation>
            <numerusform>退回%n步即可挽回。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two stars are out of reach. Play on for one, or undo.</source>
        <translation>已拿不到两颗星。可以继续争取一颗，或者撤销。</translation>
    </message>
    <message>
        <source>Layers left: %1</source>
        <translation>剩余土层：%1</translation>
    </message>
</context>
<context>
    <name>DigRules</name>
    <message>
        <source>Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.</source>
        <translation>拖动一行或一列，或先点按方块，再点按同一条线上的格子。从一端移出的方块会从另一端进来。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>方向键选择方块。按住Shift或先按空格，再按方向键滑动整条线。回车放下或执行提示，U撤销，Y重做，H提示。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>岩石会锁住所在的行和列。紧挨着消除一组即可击碎它。</translation>
    </message>
    <message>
        <source>From level 13, four alike in a straight line clear that whole row or column.</source>
        <translation>从第13关起，四个相同的连成直线会清除整行或整列。</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>加班</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>步数会用完。五个一组加一步，六个一组加两步，依此类推。</translation>
    </message>
    <message>
        <source>Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.</source>
        <translation>三个或更多相同的方块相连即消失，形状不限。新方块落下，可能引发一波接一波的连锁。按住一行不动，松手前就能看到全部结果。凑不成组的一步不计数。</translation>
    </message>
    <message>
        <source>A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.</source>
        <translation>方块在有数字的格子上消失，就会去掉文物上的一层土。全部挖出即获胜。</translation>
    </message>
    <message>
        <source>New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.</source>
        <translation>新方块来自每列上方的队列。队列空了就会落下不能成组的碎石。标准步数是已证明的最少步数，可得三颗星。多一步得两颗，再多则得一颗。</translation>
    </message>
</context>
<context>
    <name>DigSheets</name>
    <message>
        <source>Dig Site</source>
        <translation>考古现场</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>最高分：%1</translation>
    </message>
    <message>
        <source>Overtime</source>
        <extracomment>An endless game in which slides run out, and large sets earn more.</extracomment>
        <translation>加班</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>陈列架</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新棋盘</translation>
    </message>
</context>
<context>
    <name>DigWords</name>
    <message>
        <source>Brick</source>
        <extracomment>For a screen reader: the kinds of block, named for their patterns.</extracomment>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>树叶</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>卵石</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>叉号</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>The relics that are dug up.</extracomment>
        <translation>钱币</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>马蹄铁</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨头</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>箭镞</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>陶罐</translation>
    </message>
    <message>
        <source>Fossil</source>
        <translation>化石</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>铜钟</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>戒指</translation>
    </message>
    <message>
        <source>Pocket watch</source>
        <translation>怀表</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>头盔</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <extracomment>%1 is a relic, such as &quot;Coin&quot;.</extracomment>
        <translation>已出土：%1</translation>
    </message>
    <message numerus="yes">
        <source>A relic under %n layer(s)</source>
        <translation>
            <numerusform>埋在%n层土下的文物</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to column %3</source>
        <translation>把第%1行第%2列的方块滑到第%3列</translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to row %3</source>
        <translation>把第%1行第%2列的方块滑到第%3行</translation>
    </message>
    <message>
        <source>No way to win from here was found. %1</source>
        <extracomment>%1 is a sentence that names a slide.</extracomment>
        <translation>没有找到从这里获胜的走法。%1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>Chain of %1: %2</source>
        <extracomment>%1 is the number of waves, and %2 their points, such as &quot;30 + 60&quot;.</extracomment>
        <translation>%1连锁：%2</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Next to fall: %1</source>
        <extracomment>For a screen reader. %1 is a list of blocks.</extracomment>
        <translation>即将落下：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) earned</source>
        <translation>
            <numerusform>获得%n步</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by someone running for the very first train.</source>
        <extracomment>A line about each relic on the shelf.</extracomment>
        <translation>某个追赶第一班火车的人掉的。</translation>
    </message>
    <message>
        <source>From the horse that shunted here before any engine.</source>
        <translation>来自机车出现之前在这里调车的那匹马。</translation>
    </message>
    <message>
        <source>It fits no door in the station. We have tried them all.</source>
        <translation>车站里哪扇门都打不开。我们全试过了。</translation>
    </message>
    <message>
        <source>The stationmaster&apos;s dog denies everything.</source>
        <translation>站长的狗矢口否认。</translation>
    </message>
    <message>
        <source>Chipped from flint, long before there was iron for rails.</source>
        <translation>用燧石打制，那时还远没有造铁轨的铁。</translation>
    </message>
    <message>
        <source>Mended twice, so somebody loved it.</source>
        <translation>修补过两次，可见有人很爱惜它。</translation>
    </message>
    <message>
        <source>This hill was once the bottom of a warm sea.</source>
        <translation>这座山丘曾是温暖的海底。</translation>
    </message>
    <message>
        <source>It rang for departures until the day it left too.</source>
        <translation>它一直为发车而鸣，直到自己也不辞而别。</translation>
    </message>
    <message>
        <source>The words inside say only: wait for me.</source>
        <translation>内圈只刻着：等我。</translation>
    </message>
    <message>
        <source>Stopped at ten past four. Right twice a day, like the timetable.</source>
        <translation>停在四点十分。一天准两次，和时刻表一样。</translation>
    </message>
    <message>
        <source>One dent, and we hope that it did its job.</source>
        <translation>有一处凹痕，但愿它尽到了职责。</translation>
    </message>
    <message>
        <source>No king is known to have changed trains here.</source>
        <translation>没听说哪位国王在这里转过车。</translation>
    </message>
    <message>
        <source>The next slide should break rock</source>
        <translation>下一步应当击碎岩石</translation>
    </message>
    <message>
        <source>The next slide should line up four alike</source>
        <translation>下一步应当把四个相同的连成一线</translation>
    </message>
    <message>
        <source>The next slide should start a chain</source>
        <translation>下一步应当引发连锁</translation>
    </message>
    <message>
        <source>The next slide should dig</source>
        <translation>下一步应当挖土</translation>
    </message>
    <message>
        <source>The next slide digs nothing, but prepares one that does</source>
        <translation>下一步不挖土，而是为之后做准备</translation>
    </message>
    <message>
        <source>The last layer comes off</source>
        <translation>最后一层土将被去掉</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) will come off</source>
        <translation>
            <numerusform>将去掉%n层土</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer comes off</source>
        <translation>不会去掉土层</translation>
    </message>
    <message numerus="yes">
        <source>Let go for %n wave(s)</source>
        <extracomment>Said while a line is held. A wave is one round of sets that vanish.</extracomment>
        <translation>
            <numerusform>松手后消除%n波</numerusform>
        </translation>
    </message>
    <message>
        <source>One blast for the guard, two for lunch.</source>
        <translation>一声叫车长，两声叫开饭。</translation>
    </message>
    <message>
        <source>It showed green to the last, being full of moss.</source>
        <translation>它到最后都亮着绿色，因为长满了青苔。</translation>
    </message>
    <message>
        <source>Valid for one journey. Not this one.</source>
        <translation>限乘一次。但不是这一次。</translation>
    </message>
    <message>
        <source>The tea in it has gone cold.</source>
        <translation>里面的茶已经凉了。</translation>
    </message>
    <message>
        <source>It held the first rail. It is off duty now.</source>
        <translation>它固定过第一根铁轨，现在下班了。</translation>
    </message>
    <message>
        <source>Somebody has been looking for these ever since.</source>
        <translation>有人一直在找它。</translation>
    </message>
    <message>
        <source>Most of its teeth are still its own.</source>
        <translation>它的牙大多还是原装的。</translation>
    </message>
    <message>
        <source>It points north, or at the nearest rail.</source>
        <translation>它指向北方，或者最近的铁轨。</translation>
    </message>
    <message>
        <source>A long way from any harbour.</source>
        <translation>离任何港口都很远。</translation>
    </message>
    <message>
        <source>The note inside asks for the bottle back.</source>
        <translation>里面的纸条请人归还瓶子。</translation>
    </message>
    <message>
        <source>The fly in it has missed every train so far.</source>
        <translation>里面的苍蝇至今错过了每一班火车。</translation>
    </message>
    <message>
        <source>Made by a child who wanted to be a shunter.</source>
        <translation>出自一个想当调车员的孩子之手。</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>哨子</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>提灯</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>车票</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>茶壶</translation>
    </message>
    <message>
        <source>Rail spike</source>
        <translation>道钉</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>眼镜</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>指南针</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>瓶子</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀</translation>
    </message>
    <message>
        <source>Toy engine</source>
        <translation>玩具机车</translation>
    </message>
</context>
<context>
    <name>Doorway</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>自建调车场</translation>
    </message>
    <message>
        <source>Continue your last yard</source>
        <translation>继续上次的调车场</translation>
    </message>
    <message>
        <source>The train, from the far end to the end wagon. Tap two wagons to swap them.</source>
        <translation>从车挡到最外端的车列。点按两节车厢即可互换。</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>%1号车</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>车厢</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>侧线</translation>
    </message>
    <message>
        <source>Places in siding %1</source>
        <translation>侧线%1的车位</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>EditorStage</name>
    <message>
        <source>Add a siding</source>
        <translation>添加侧线</translation>
    </message>
    <message>
        <source>Add a bay to track %1</source>
        <translation>给股道%1添加车位</translation>
    </message>
    <message>
        <source>Every wagon is ordered</source>
        <translation>所有车厢都已列入订单</translation>
    </message>
    <message>
        <source>Drag a label to a track</source>
        <translation>把标牌拖到股道</translation>
    </message>
</context>
<context>
    <name>EndingSheet</name>
    <message>
        <source>Jobs done: %1 of %2</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>任务：%1/%2</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>达到最少步数：%1</translation>
    </message>
    <message>
        <source>Hard jobs: %1 of %2</source>
        <translation>高难度：%1/%2</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星星：%1/%2</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>终点站</translation>
    </message>
    <message>
        <source>From the village to the snow, every wagon is where it should be. The line is yours, driver.</source>
        <translation>从村庄到雪山，每节车厢都各就各位。司机，这条线路是你的了。</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>乡间支线</translation>
    </message>
</context>
<context>
    <name>EndlessSheet</name>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>达到最少步数：%1</translation>
    </message>
</context>
<context>
    <name>EnginesSheet</name>
    <message>
        <source>Engines</source>
        <translation>机车</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>For a screen reader: a figure&apos;s name and its value, such as &quot;Moves: 12&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>Save a file</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
</context>
<context>
    <name>FollowAlong</name>
    <message>
        <source>Drawing the next job…</source>
        <translation>正在抽取下一个任务…</translation>
    </message>
    <message>
        <source>The job is done. Leave the wagons where they stand.</source>
        <translation>任务完成。车厢留在原处即可。</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>没有找到从这里继续的解法</translation>
    </message>
    <message>
        <source>If the wagons stand elsewhere, drag them to match.</source>
        <translation>如果车厢位置不同，请拖动使之一致。</translation>
    </message>
</context>
<context>
    <name>FollowSheet</name>
    <message>
        <source>Own job</source>
        <translation>自建任务</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>最后必须清空</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>顺序不限</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>显示计时</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>任务卡</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>最少%1步</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>我卡住了</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The first goes on to the solution&apos;s next move. The second counts a move that was made on real track.</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计一步</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>下一个任务</translation>
    </message>
</context>
<context>
    <name>FreePlaySheet</name>
    <message>
        <source>Free play</source>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第%1关</translation>
    </message>
    <message>
        <source>Each level opens when the one before it is solved.</source>
        <translation>解开前一关，下一关就会开放。</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A page of levels.</extracomment>
        <translation>页</translation>
    </message>
</context>
<context>
    <name>GameKeys</name>
    <message>
        <source>Code copied</source>
        <translation>代码已复制</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the game.</extracomment>
        <translation>退出</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>粘贴代码</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>GameModel</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>正在寻找最短解法…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Shunting Yard - %1</source>
        <translation>Shunting Yard - %1</translation>
    </message>
    <message numerus="yes">
        <source>Par was lost %n move(s) ago</source>
        <translation>
            <numerusform>%n步之前已错过最少步数</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask again to see a move</source>
        <translation>再点一次查看走法</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Undo brings back the game you were playing</source>
        <translation>点“撤销”可回到刚才的游戏</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>GoodsCoach</name>
    <message>
        <source>Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C</source>
        <translation>点按车厢取出，点按车位留下。股道1需要A B C</translation>
    </message>
    <message>
        <source>You can uncouple. Tap a wagon behind the engine to part the train there</source>
        <translation>可以摘钩。点按机车后面的车厢，就在那里分开</translation>
    </message>
    <message>
        <source>X is a spare. It may end up anywhere else, even on the engine</source>
        <translation>X是多余的，可以停在别处，挂在机车上也行</translation>
    </message>
    <message>
        <source>Each track wants its own wagons. Two of one letter may change places</source>
        <translation>每条股道各要各的车厢。字母相同的可以互换</translation>
    </message>
    <message>
        <source>A long wagon takes two bays, in the headshunt too</source>
        <translation>长车厢占两个车位，在牵出线上也一样</translation>
    </message>
    <message>
        <source>A tanker needs another wagon between it and the engine</source>
        <translation>罐车和机车之间必须隔一节车厢</translation>
    </message>
    <message>
        <source>The engine stays out of the shed. Reach in with a wagon</source>
        <translation>机车不能进货棚。挂上车厢伸进去</translation>
    </message>
    <message>
        <source>Tap the arrows to run round to the other end</source>
        <translation>点按箭头，绕到另一端</translation>
    </message>
    <message>
        <source>Only a loop takes wagons from one end to the other</source>
        <translation>只有贯通线能把车厢送到另一端</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence</source>
        <translation>同一块深色标牌上的车厢可以任意排列</translation>
    </message>
    <message>
        <source>A bay with a red ring must end up free. You may use it until then</source>
        <translation>带红圈的车位最后必须空着，在那之前可以使用</translation>
    </message>
</context>
<context>
    <name>GoodsEditor</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>正在寻找最短解法…</translation>
    </message>
    <message>
        <source>The job is too large to tell whether it can be done</source>
        <translation>任务太大，无法判断是否有解</translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and no fewer</source>
        <translation>
            <numerusform>最少%n步可以完成</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and takes at least %1</source>
        <translation>
            <numerusform>%n步可以完成，至少需要%1步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoodsGame</name>
    <message>
        <source>Goods yard</source>
        <translation>货场</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A stop of the Branch Line, and the name of a job there.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Inglenook</translation>
    </message>
    <message>
        <source>Own job</source>
        <translation>自建任务</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>我的任务</translation>
    </message>
    <message>
        <source>Tap an empty bay to leave wagons, or a wagon to fetch more</source>
        <translation>点按空车位留下车厢，或点按车厢再取一些</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>车厢</translation>
    </message>
    <message>
        <source>Job done</source>
        <translation>任务完成</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>下一个任务</translation>
    </message>
    <message>
        <source>Tap a wagon to fetch it and those in front of it</source>
        <translation>点按车厢，连同它前面的一起取出</translation>
    </message>
    <message>
        <source>Shunt your way along the Branch Line</source>
        <translation>沿着乡间支线一路调车</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>乡间支线</translation>
    </message>
    <message>
        <source>Set off</source>
        <extracomment>The train leaves a stop where all is done.</extracomment>
        <translation>出发</translation>
    </message>
    <message>
        <source>Daily goods job</source>
        <translation>每日货运</translation>
    </message>
    <message>
        <source>Bring each wagon to the bay with its letter. Tap a wagon to fetch it</source>
        <translation>把每节车厢送到标有其字母的车位。点按车厢即可取出</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>已完成。机车“%1”归你了。</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>最少%1步</translation>
    </message>
    <message>
        <source>The limit is %1 jobs. Delete one first.</source>
        <translation>最多保存%1个任务。请先删除一个。</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>没有找到从这里继续的解法</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>For a screen reader. %2 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>第%1步：%2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <extracomment>%1 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>更好的走法：%1</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard 货运任务 %1 %2 %n步，最少%3步，连续%4天</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap a marked track to leave %1 there</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>点按标出的股道，把%1留在那里</translation>
    </message>
    <message>
        <source>You can also drag a wagon to another track, which makes both moves</source>
        <translation>也可以把车厢拖到另一条股道，一次走完两步</translation>
    </message>
    <message>
        <source>A new stop is open: %1.</source>
        <extracomment>%1 is the name of a stop.</extracomment>
        <translation>新的一站已开放：%1。</translation>
    </message>
    <message>
        <source>The limit is %1 layouts. Delete one first.</source>
        <translation>最多保存%1个沙盘。请先删除一个。</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>我的沙盘</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>照片</translation>
    </message>
</context>
<context>
    <name>GoodsLane</name>
    <message>
        <source>Run round</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>换端</translation>
    </message>
    <message>
        <source>The engine is here</source>
        <translation>机车在这里</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is the letters of wagons.</extracomment>
        <translation>空</translation>
    </message>
    <message>
        <source>It holds %1</source>
        <translation>停有%1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) free</source>
        <translation>
            <numerusform>空余%n个车位</numerusform>
        </translation>
    </message>
    <message>
        <source>The order is met</source>
        <translation>订单已完成</translation>
    </message>
</context>
<context>
    <name>GoodsLibrary</name>
    <message>
        <source>Easy</source>
        <extracomment>How hard a job is.</extracomment>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Par %1 to %2</source>
        <translation>最少%1至%2步</translation>
    </message>
</context>
<context>
    <name>GoodsRails</name>
    <message>
        <source>That does not fit there. A tanker cannot stand next to the engine either</source>
        <translation>那里放不下。罐车也不能紧挨机车</translation>
    </message>
</context>
<context>
    <name>GoodsRules</name>
    <message>
        <source>Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.</source>
        <translation>用尽量少的步数，把标牌上的车厢送到各条股道。位置正确的车厢会打上勾。其余车厢可以停在其他任何地方。</translation>
    </message>
    <message>
        <source>One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine&apos;s own track, the headshunt, takes only as many as it has bays.</source>
        <translation>进入一条股道再返回算一步。点按车厢，会连同它前面的一起取出；点按空车位，会把车厢一直留到那里。把车厢拖到另一条股道，就连走这两步。机车所在的牵出线有几个车位，就只能容纳几节。</translation>
    </message>
    <message>
        <source>In some jobs</source>
        <translation>部分任务中</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.</source>
        <translation>同一块深色标牌上的车厢可以任意排列。红圈表示该车位最后必须空着。</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>长车厢占两个车位。</translation>
    </message>
    <message>
        <source>A tanker is never next to the engine. Another wagon must go between, also to couple up.</source>
        <translation>罐车不能紧挨机车。中间必须隔一节别的车厢，连挂时也一样。</translation>
    </message>
    <message>
        <source>The engine stays out of a shed. To work there, the track&apos;s wagons and the engine&apos;s must together be as long as the shed.</source>
        <translation>机车不能进入货棚。要在那里作业，股道上的车厢与机车所带的车厢加起来必须够货棚的长度。</translation>
    </message>
    <message>
        <source>Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.</source>
        <translation>机车不带车厢时，可以用一步绕到另一端。车厢只能通过两端开通的贯通线换端。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Type a track&apos;s number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>输入股道编号，再按一次换下一种摘法，或使用方向键。空格键走棋，0选择换端，U撤销，Y重做，R重来，H提示，M打开菜单。</translation>
    </message>
    <message>
        <source>To leave only some of the engine&apos;s wagons, you can also tap the first of them and then a track.</source>
        <translation>若只想留下部分车厢，也可以先点按其中第一节，再点按股道。</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.</source>
        <translation>“最少”是经过证明的最少步数，可得三颗星。“目标”比它多两步，可得两颗星。撤销不计步数。</translation>
    </message>
    <message>
        <source>A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.</source>
        <translation>连同机车的列车订单也计入机车所挂的车厢，因此可以比股道更长。</translation>
    </message>
</context>
<context>
    <name>GoodsScreen</name>
    <message>
        <source>Drive it</source>
        <translation>驾驶它</translation>
    </message>
</context>
<context>
    <name>GoodsSheets</name>
    <message>
        <source>The job&apos;s name</source>
        <translation>任务名称</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>复制解法</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>本次将只得一颗星。</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>沙盘名称</translation>
    </message>
</context>
<context>
    <name>GoodsWords</name>
    <message>
        <source>Run round to the other end</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>绕到另一端</translation>
    </message>
    <message>
        <source>Fetch %1 from track %2</source>
        <extracomment>%1 is the letters of one or more wagons, and %2 a number.</extracomment>
        <translation>从股道%2取出%1</translation>
    </message>
    <message>
        <source>Leave %1 on track %2</source>
        <translation>把%1留在股道%2</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>本调车场没有股道%1</translation>
    </message>
    <message>
        <source>Track %1 opens to the other end. Run round first</source>
        <translation>股道%1要从另一端进入。请先换端</translation>
    </message>
    <message>
        <source>Track %1 has too few wagons</source>
        <translation>股道%1的车厢不够</translation>
    </message>
    <message>
        <source>The engine has no wagons to leave</source>
        <translation>机车没有可留下的车厢</translation>
    </message>
    <message>
        <source>The engine has too few wagons</source>
        <translation>机车所带的车厢不够</translation>
    </message>
    <message>
        <source>A tanker must not be next to the engine. Bring another wagon to go between</source>
        <translation>罐车不能紧挨机车。请先挂一节别的车厢隔开</translation>
    </message>
    <message numerus="yes">
        <source>The engine stays out of the shed, so wagons must fill its %n place(s)</source>
        <translation>
            <numerusform>机车不能进入货棚，车厢必须填满它的%n个车位</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Track %1 has only %n place(s)</source>
        <translation>
            <numerusform>股道%1只有%n个车位</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The headshunt has only %n place(s)</source>
        <extracomment>The headshunt is the short track into which the engine draws wagons.</extracomment>
        <translation>
            <numerusform>牵出线只有%n个车位</numerusform>
        </translation>
    </message>
    <message>
        <source>This yard has no far end</source>
        <translation>本货场没有远端</translation>
    </message>
    <message>
        <source>The engine runs round alone. Leave its wagons first</source>
        <translation>机车只能单独换端。请先留下车厢</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>最后必须清空</translation>
    </message>
    <message>
        <source>It needs %1, in this sequence</source>
        <extracomment>What a track must hold in the end. %1 is the letters of wagons.</extracomment>
        <translation>订单为%1，按此顺序</translation>
    </message>
    <message>
        <source>It needs %1, in any sequence</source>
        <translation>订单为%1，顺序不限</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 2 MiB</source>
        <translation>文本超过2 MiB的上限</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>没有代码；代码形如%1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>这里有多行，而代码只有一行</translation>
    </message>
    <message>
        <source>A job&apos;s code begins with G, as in %1</source>
        <translation>任务代码以G开头，例如%1</translation>
    </message>
    <message>
        <source>A headshunt must have 1 to %1 places, not &quot;%2&quot;</source>
        <translation>牵出线须有1至%1个车位，不能是“%2”</translation>
    </message>
    <message>
        <source>There are no tracks; each begins with a slash, as in %1</source>
        <translation>没有股道；每条股道以斜杠开头，例如%1</translation>
    </message>
    <message>
        <source>There are too many tracks: %1, and the limit is %2</source>
        <translation>股道太多：有%1条，上限为%2条</translation>
    </message>
    <message>
        <source>Track %1 lacks the colon before its wagons</source>
        <translation>股道%1的车厢前缺少冒号</translation>
    </message>
    <message>
        <source>Track %1 must have 1 to %2 places, not &quot;%3&quot;</source>
        <translation>股道%1须有1至%2个车位，不能是“%3”</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot; where only f, o or a shed such as s2 may stand</source>
        <extracomment>Keep f, o and s2: they are part of a code.</extracomment>
        <translation>股道%1中的“%2”处只能是f、o或s2这样的货棚</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot;, but wagons are the letters A to Z</source>
        <translation>股道%1中有“%2”，但车厢只能是字母A到Z</translation>
    </message>
    <message>
        <source>Track %1 opens to the far end, but there is no far headshunt</source>
        <translation>股道%1通向远端，但没有远端牵出线</translation>
    </message>
    <message>
        <source>Track %1 has a shed, which only a near siding may have</source>
        <translation>股道%1有货棚，但只有近端侧线才能设货棚</translation>
    </message>
    <message>
        <source>The shed of track %1 is too deep: it covers %2, and the track has %3</source>
        <translation>股道%1的货棚太长：它占%2个车位，股道只有%3个</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its wagons: they need %2, and it has %3</source>
        <translation>股道%1放不下这些车厢：需要%2个车位，只有%3个</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its order: that needs %2, and it has %3</source>
        <translation>股道%1放不下它的订单：需要%2个车位，只有%3个</translation>
    </message>
    <message>
        <source>There are no wagons</source>
        <translation>没有车厢</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>有%n节车厢，而上限是%1节</numerusform>
        </translation>
    </message>
    <message>
        <source>The orders want %1 of wagon %2, and the yard has %3</source>
        <translation>订单需要%1节%2，货场里有%3节</translation>
    </message>
    <message>
        <source>No way of shunting meets these orders</source>
        <translation>无论怎样调车都无法完成这些订单</translation>
    </message>
    <message>
        <source>Every order is met already, so there is nothing to do</source>
        <translation>所有订单都已完成，无事可做</translation>
    </message>
    <message>
        <source>Your move takes %1 out of the right place</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>你这一步把%1从正确的位置上取走了</translation>
    </message>
    <message>
        <source>Your move leaves %1 behind, and the engine has to come back</source>
        <translation>你这一步落下了%1，机车还得再回来</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are the letters of wagons.</extracomment>
        <translation>你这一步挡住了%1，%2还得再挪一次</translation>
    </message>
    <message>
        <source>After your move, %1 must come out of track %2 again</source>
        <translation>走了这一步，%1还得再从股道%2取出</translation>
    </message>
    <message numerus="yes">
        <source>The best way has %1 in place on track %2 in %n move(s)</source>
        <translation>
            <numerusform>最佳走法用%n步就让%1在股道%2就位</numerusform>
        </translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>此代码有误或不完整</translation>
    </message>
    <message>
        <source>A chat has put %1 into the code. Ask for the code as the game copies it</source>
        <extracomment>%1 is an emoji.</extracomment>
        <translation>聊天软件在代码里插入了%1。请对方发来从游戏中复制的代码</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands apart after the code. Join it on if it is wagons, or else delete it</source>
        <translation>代码后面有分开的“%1”。如果是车厢，请连在一起；否则请删除</translation>
    </message>
    <message>
        <source>Your move leads nowhere: the shortest way on is to take it back</source>
        <translation>这一步走不通：最短的办法是退回去</translation>
    </message>
    <message>
        <source>Your move fetches %1 too, which the best way lets stand for now</source>
        <translation>你还取出了%1，最佳走法暂时不动它</translation>
    </message>
    <message>
        <source>Your move leaves %1 too, which the best way keeps on the engine</source>
        <translation>你还留下了%1，最佳走法让它继续挂在机车上</translation>
    </message>
    <message numerus="yes">
        <source>After your move, %1 is fetched %n time(s), and fewer would do</source>
        <translation>
            <numerusform>这样%1要取%n次，其实不必这么多</numerusform>
        </translation>
    </message>
    <message>
        <source>After your move, the engine has to run round more often</source>
        <translation>这样机车得多换几次端</translation>
    </message>
    <message>
        <source>After your move, the engine needs an extra trip to track %1</source>
        <translation>这样得多跑一趟股道%1</translation>
    </message>
    <message>
        <source>The best way takes %1 out again, though that place is right</source>
        <translation>%1虽已到位，最佳走法仍要把它取出</translation>
    </message>
    <message numerus="yes">
        <source>The best way finishes in %n move(s) from here</source>
        <translation>
            <numerusform>最佳走法还需%n步</numerusform>
        </translation>
    </message>
    <message>
        <source>Track %1</source>
        <extracomment>A far siding opens only to the far end of the yard, and a loop to both ends.</extracomment>
        <translation>股道%1</translation>
    </message>
    <message>
        <source>Track %1, a far siding</source>
        <translation>股道%1，远端侧线</translation>
    </message>
    <message>
        <source>Track %1, a loop</source>
        <translation>股道%1，贯通线</translation>
    </message>
    <message>
        <source>Track %1, with a shed</source>
        <translation>股道%1，带货棚</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <extracomment>The short track into which the engine draws wagons.</extracomment>
        <translation>牵出线</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>远端牵出线</translation>
    </message>
    <message>
        <source>With the engine, at track %1</source>
        <extracomment>Where a finished train stands.</extracomment>
        <translation>连同机车，在股道%1</translation>
    </message>
    <message>
        <source>With the engine, on any track</source>
        <translation>连同机车，任意股道</translation>
    </message>
    <message>
        <source>The train is %1, with the last next to the engine. %2</source>
        <extracomment>%1 is the letters of wagons, and %2 says where, such as &quot;With the engine, at track 1&quot;.</extracomment>
        <translation>列车为%1，最后一节紧挨机车。%2</translation>
    </message>
    <message>
        <source>The train has &quot;%1&quot;, but wagons are the letters A to Z</source>
        <translation>列车中有“%1”，但车厢只能是字母A到Z</translation>
    </message>
    <message>
        <source>The headshunt has too few places for the engine&apos;s wagons: they need %1, and it has %2</source>
        <translation>牵出线容不下机车所挂的车厢：需要%1个车位，只有%2个</translation>
    </message>
    <message>
        <source>A tanker must not start next to the engine</source>
        <translation>开局时罐车不能紧挨机车</translation>
    </message>
    <message>
        <source>Both headshunts have a colon, but the engine starts in only one</source>
        <translation>两条牵出线都有冒号，但机车只能从其中一条出发</translation>
    </message>
    <message>
        <source>A job has one + order at most, and its track has no other</source>
        <translation>一个任务最多有一个+订单，该股道不能再有别的订单</translation>
    </message>
    <message>
        <source>The + order names no wagons</source>
        <translation>+订单里没有车厢</translation>
    </message>
    <message>
        <source>No other orders of this shape were found that can be met from here</source>
        <translation>没有找到能从这里完成的其他同类订单</translation>
    </message>
</context>
<context>
    <name>GradeChoice</name>
    <message>
        <source>How hard the jobs are</source>
        <translation>任务难度</translation>
    </message>
</context>
<context>
    <name>GridWords</name>
    <message>
        <source>%1: row %2, column %3</source>
        <extracomment>For a screen reader. %1 is what is on the square, such as &quot;Left arrow&quot;.</extracomment>
        <translation>%1：第%2行第%3列</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The first hint is free. It gives the puzzle&apos;s idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.</source>
        <translation>第一次提示免费。它会说出思路，或告诉你已错过最少步数并可退回。之后每看一步扣一颗星，至少保留一颗。以后不靠帮助再玩，仍可得三颗星。</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>切换画面</translation>
    </message>
    <message>
        <source>Escape or Back goes up one step. G opens the map, and M the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>按Esc或返回键回到上一层。G打开地图，M打开菜单。</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.</source>
        <translation>左摇杆和十字键相当于方向键。右扳机是Tab，左扳机是Shift。其余按键显示在屏幕上。</translation>
    </message>
</context>
<context>
    <name>JobCards</name>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>任务%1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>最少%1步</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>没有找到解法</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>顺序不限</translation>
    </message>
    <message>
        <source>The order</source>
        <extracomment>On a card: where the wagons stand, and where they must go.</extracomment>
        <translation>订单</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起始位置</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>任务卡</translation>
    </message>
    <message>
        <source>Best found %1, at least %2</source>
        <translation>已找到的最好为%1，至少%2</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Own job</source>
        <translation>自建任务</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>载入当前任务</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Add a wagon</source>
        <translation>添加车厢</translation>
    </message>
    <message>
        <source>Add a siding</source>
        <translation>添加侧线</translation>
    </message>
    <message>
        <source>Tap a wagon or a track to change it. Drag wagons to where they stand.</source>
        <translation>点按车厢或股道即可修改。把车厢拖到所在位置。</translation>
    </message>
    <message>
        <source>Rename or delete the layout</source>
        <translation>重命名或删除沙盘</translation>
    </message>
    <message>
        <source>Make it a layout</source>
        <translation>设为沙盘</translation>
    </message>
    <message>
        <source>My layout</source>
        <translation>我的沙盘</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>存任务</translation>
    </message>
    <message>
        <source>Follow</source>
        <extracomment>Opens the view for a tablet beside a real model railway.</extracomment>
        <translation>跟随</translation>
    </message>
</context>
<context>
    <name>JobShareSheet</name>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>本题的代码</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>复制解法</translation>
    </message>
    <message>
        <source>Copy it written out</source>
        <extracomment>The job&apos;s code in the form that a person can read and type.</extracomment>
        <translation>复制可读形式</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>本次将只得一颗星。</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>任务卡</translation>
    </message>
</context>
<context>
    <name>JobTools</name>
    <message>
        <source>The track has too few places for so long an order</source>
        <translation>股道容不下这么长的订单</translation>
    </message>
    <message>
        <source>The other tracks have no room for its wagons</source>
        <translation>其他股道放不下它的车厢</translation>
    </message>
    <message>
        <source>There is no room for another wagon. The limit is %1</source>
        <translation>放不下更多车厢。上限为%1节</translation>
    </message>
    <message>
        <source>Two long wagons and two tankers can be told apart. For more, add a twin of one</source>
        <translation>可区分两节长车厢和两节罐车。若需更多，请添加同款车厢</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>First train</source>
        <translation>头班车</translation>
    </message>
    <message>
        <source>Morning post</source>
        <translation>早班邮件</translation>
    </message>
    <message>
        <source>Hay for the farm</source>
        <translation>农场干草</translation>
    </message>
    <message>
        <source>One at the back</source>
        <translation>最里面那节</translation>
    </message>
    <message>
        <source>The village shop</source>
        <translation>村里的小店</translation>
    </message>
    <message>
        <source>Two steps back</source>
        <translation>后退两步</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>丰收</translation>
    </message>
    <message>
        <source>A tight squeeze</source>
        <translation>挤一挤</translation>
    </message>
    <message>
        <source>The summer fair</source>
        <translation>夏日庙会</translation>
    </message>
    <message>
        <source>Porter&apos;s puzzle</source>
        <translation>搬运工的难题</translation>
    </message>
    <message>
        <source>Round the houses</source>
        <translation>绕远路</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>日落时分</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>挡路</translation>
    </message>
    <message>
        <source>Early stalls</source>
        <translation>早市</translation>
    </message>
    <message>
        <source>Three empties</source>
        <translation>三节空车</translation>
    </message>
    <message>
        <source>Little Inglenook</source>
        <translation>小Inglenook</translation>
    </message>
    <message>
        <source>Cattle sale</source>
        <translation>牲口集市</translation>
    </message>
    <message>
        <source>The brewer&apos;s cart</source>
        <translation>酒坊的货</translation>
    </message>
    <message>
        <source>Corn exchange</source>
        <translation>粮行</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>赶集日</translation>
    </message>
    <message>
        <source>Closing bell</source>
        <translation>收市钟</translation>
    </message>
    <message>
        <source>Hard bargain</source>
        <translation>讨价还价</translation>
    </message>
    <message>
        <source>Odd lots</source>
        <translation>零散货</translation>
    </message>
    <message>
        <source>The town clock</source>
        <translation>钟楼</translation>
    </message>
    <message>
        <source>Coal and props</source>
        <translation>煤和坑木</translation>
    </message>
    <message>
        <source>Early shift</source>
        <translation>早班</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>一模一样</translation>
    </message>
    <message>
        <source>The weighbridge</source>
        <translation>轨道衡</translation>
    </message>
    <message>
        <source>Lamp room</source>
        <translation>矿灯房</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>煤尘</translation>
    </message>
    <message>
        <source>Pit pony</source>
        <translation>矿马</translation>
    </message>
    <message>
        <source>Full tubs</source>
        <translation>满载的矿车</translation>
    </message>
    <message>
        <source>Deep seam</source>
        <translation>深层煤</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>夜班</translation>
    </message>
    <message>
        <source>The spoil heap</source>
        <translation>矸石山</translation>
    </message>
    <message>
        <source>Black diamonds</source>
        <translation>乌金</translation>
    </message>
    <message>
        <source>Long load</source>
        <translation>长货</translation>
    </message>
    <message>
        <source>Fresh planks</source>
        <translation>新木板</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>锯末</translation>
    </message>
    <message>
        <source>Log jam</source>
        <translation>木头堵了</translation>
    </message>
    <message>
        <source>Roof beams</source>
        <translation>房梁</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>逆着木纹</translation>
    </message>
    <message>
        <source>Measure twice</source>
        <translation>量两遍</translation>
    </message>
    <message>
        <source>Tall pines</source>
        <translation>高高的松树</translation>
    </message>
    <message>
        <source>The big saw</source>
        <translation>大锯</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>木节</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>燕尾榫</translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation>心材</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>保持距离</translation>
    </message>
    <message>
        <source>Pilot light</source>
        <translation>长明火</translation>
    </message>
    <message>
        <source>Tar and coke</source>
        <translation>焦油和焦炭</translation>
    </message>
    <message>
        <source>No sparks</source>
        <translation>严禁火星</translation>
    </message>
    <message>
        <source>The lamplighter</source>
        <translation>点灯人</translation>
    </message>
    <message>
        <source>New mains</source>
        <translation>新管道</translation>
    </message>
    <message>
        <source>Retort house</source>
        <translation>干馏车间</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>压力之下</translation>
    </message>
    <message>
        <source>Full holder</source>
        <translation>气柜满了</translation>
    </message>
    <message>
        <source>Slow leak</source>
        <translation>慢漏</translation>
    </message>
    <message>
        <source>Safety valve</source>
        <translation>安全阀</translation>
    </message>
    <message>
        <source>Pea soup</source>
        <translation>浓雾</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>够不着</translation>
    </message>
    <message>
        <source>First milking</source>
        <translation>头道奶</translation>
    </message>
    <message>
        <source>Churns</source>
        <translation>奶桶</translation>
    </message>
    <message>
        <source>Top of the milk</source>
        <translation>奶皮</translation>
    </message>
    <message>
        <source>Butter boxes</source>
        <translation>黄油箱</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>冷库</translation>
    </message>
    <message>
        <source>Winter feed</source>
        <translation>过冬饲料</translation>
    </message>
    <message>
        <source>Curds and whey</source>
        <translation>凝乳</translation>
    </message>
    <message>
        <source>The milk train</source>
        <translation>牛奶列车</translation>
    </message>
    <message>
        <source>Hard cheese</source>
        <translation>硬奶酪</translation>
    </message>
    <message>
        <source>Spilt milk</source>
        <translation>打翻的牛奶</translation>
    </message>
    <message>
        <source>Cows come home</source>
        <translation>牛群归来</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>另一端</translation>
    </message>
    <message>
        <source>Morning catch</source>
        <translation>早市渔获</translation>
    </message>
    <message>
        <source>Quayside</source>
        <translation>码头边</translation>
    </message>
    <message>
        <source>Salt and barrels</source>
        <translation>盐和木桶</translation>
    </message>
    <message>
        <source>High tide</source>
        <translation>涨潮</translation>
    </message>
    <message>
        <source>Under the crane</source>
        <translation>吊车下</translation>
    </message>
    <message>
        <source>Customs</source>
        <translation>海关</translation>
    </message>
    <message>
        <source>Deck cargo</source>
        <translation>甲板货</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>启航</translation>
    </message>
    <message>
        <source>Foghorn</source>
        <translation>雾笛</translation>
    </message>
    <message>
        <source>Reef knot</source>
        <translation>平结</translation>
    </message>
    <message>
        <source>Spring tide</source>
        <translation>大潮</translation>
    </message>
    <message>
        <source>First snow</source>
        <translation>初雪</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>柴火</translation>
    </message>
    <message>
        <source>Frozen points</source>
        <translation>冻住的道岔</translation>
    </message>
    <message>
        <source>Lamp oil</source>
        <translation>灯油</translation>
    </message>
    <message>
        <source>Snow fence</source>
        <translation>防雪栏</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>空气稀薄</translation>
    </message>
    <message>
        <source>Winter stores</source>
        <translation>冬储</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>翻过山口</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>暴风雪</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>白茫茫</translation>
    </message>
    <message>
        <source>The great Inglenook</source>
        <translation>大Inglenook</translation>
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
        <translation>我的任务</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <extracomment>How many jobs of a grade the player has done, and how many of those at par.</extracomment>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>达到最少步数：%1</translation>
    </message>
    <message>
        <source>Continue Inglenook</source>
        <translation>继续Inglenook</translation>
    </message>
    <message>
        <source>Continue your own job</source>
        <translation>继续自建任务</translation>
    </message>
    <message>
        <source>Saved jobs</source>
        <translation>已保存的任务</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>新建沙盘</translation>
    </message>
    <message>
        <source>For a real model railway</source>
        <translation>用于实体铁道模型</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>我的沙盘</translation>
    </message>
</context>
<context>
    <name>LampField</name>
    <message>
        <source>%1 across, %2 down</source>
        <extracomment>For a screen reader: a place on the field, from its top left corner.</extracomment>
        <translation>向右%1，向下%2</translation>
    </message>
    <message>
        <source>Lamp %1, lit</source>
        <translation>%1号灯，亮</translation>
    </message>
    <message>
        <source>Lamp %1, dark</source>
        <translation>%1号灯，灭</translation>
    </message>
    <message>
        <source>The ring for node %1</source>
        <translation>节点%1的圆环</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>节点%1</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>立柱%1</translation>
    </message>
    <message>
        <source>It must stay dark</source>
        <translation>必须保持熄灭</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>已圈出</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>挡板</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>节点%1固定在立柱上</translation>
    </message>
    <message>
        <source>Moved from its home post</source>
        <extracomment>For a screen reader: a node that is not on the post where it started.</extracomment>
        <translation>已离开起始立柱</translation>
    </message>
</context>
<context>
    <name>LaneControl</name>
    <message>
        <source>Track %1, bay %2</source>
        <extracomment>For a screen reader: one place in a track, counted from its buffer.</extracomment>
        <translation>股道%1，车位%2</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>Put the name of your own language here</comment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>译文由语言模型生成。</translation>
    </message>
</context>
<context>
    <name>LevelSet</name>
    <message>
        <source>Next level</source>
        <extracomment>Leads to the ending, once every level is solved.</extracomment>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>用新的车列练习已到达的关卡。你的班次进度会保留。</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新班次</translation>
    </message>
    <message>
        <source>Start at any level you have reached. More levels bring more stars, and a higher rank.</source>
        <translation>可从任何已到达的关卡开始。关卡越多，星越多，等级也越高。</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>调车场</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>班次</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第%1关</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>结束班次</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>自建调车场</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Each small yard has one idea that its par needs. Hints are free here.</source>
        <translation>每个小调车场教一个达成最少步数必需的诀窍。这里的提示不扣星。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Reach it in a run</source>
        <translation>在班次中到达后开放</translation>
    </message>
</context>
<context>
    <name>LicenceSheet</name>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Qt 的许可证</translation>
    </message>
    <message>
        <source>Qt&apos;s source code, and the notices of the libraries within it, are at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qt 的源代码及其所含库的声明见 %1。</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Next stop: %1. %2</source>
        <extracomment>A stop, and the new idea that it brings.</extracomment>
        <translation>下一站：%1。%2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>下一个任务</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>终点站</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.</source>
        <translation>“下一个任务”会把机车带到乡间支线的下一个任务。完成一站的六个任务可开放下一站，完成九个可获得该站的机车。点按任一地点可查看那里的谜题。</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Station</source>
        <translation>车站</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>我的任务</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>调车场</translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>再解%n个开放</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>尚未到达</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>箭头迷宫</translation>
    </message>
    <message>
        <source>Guide a trolley with arrows that turn</source>
        <translation>用会转动的箭头引导轨道车</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Arrow Maze stars</source>
        <translation>箭头迷宫的星星</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>我的棋盘</translation>
    </message>
    <message>
        <source>Drag the slider to see any step again</source>
        <translation>拖动滑块可回看任意一步</translation>
    </message>
    <message>
        <source>Tap one of your arrows to take it back</source>
        <translation>点按自己的箭头可将其收回</translation>
    </message>
    <message>
        <source>Choose an arrow, then tap an empty square</source>
        <translation>选择一个箭头，再点按空格子</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>正在寻找最少的箭头…</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>How many squares the trolley has rolled. Keep it short.</extracomment>
        <translation>步数</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Above a board&apos;s size. Keep it short.</extracomment>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Board solved</source>
        <translation>棋盘已解开</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). The fewest is not proved.</source>
        <translation>
            <numerusform>用了%n个箭头。最少数量尚未证明。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s): there is no way with fewer.</source>
        <translation>
            <numerusform>用了%n个箭头：不可能更少了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). It can be done with %1.</source>
        <translation>
            <numerusform>用了%n个箭头。用%1个就能完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新棋盘</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>合集</translation>
    </message>
    <message>
        <source>The limit is %1 boards. Delete one first.</source>
        <translation>最多保存%1个棋盘。请先删除一个。</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s), with help. Par is %1.</source>
        <translation>
            <numerusform>借助帮助用了%n个箭头。最少%1个。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeLevels</name>
    <message>
        <source>All of it together</source>
        <translation>全部一起来</translation>
    </message>
    <message>
        <source>Your own arrows turn too. Work out where each one points when the trolley comes back.</source>
        <translation>你放的箭头也会转动。想想轨道车回来时每个箭头指向哪里。</translation>
    </message>
    <message>
        <source>Every trolley is home, and every arrow is in its place. The signal box is yours.</source>
        <translation>每辆轨道车都已到站，每个箭头各就各位。信号楼归你了。</translation>
    </message>
</context>
<context>
    <name>MazeLevelsSheet</name>
    <message>
        <source>Arrow Maze</source>
        <translation>箭头迷宫</translation>
    </message>
    <message>
        <source>The classic boards</source>
        <translation>经典棋盘</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新棋盘</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>我的棋盘</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>合集</translation>
    </message>
    <message>
        <source>By the authors of MoonShadow&apos;s Arrow Maze page on ToothyWiki.</source>
        <translation>由ToothyWiki上MoonShadow的Arrow Maze页面的作者们创作。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
</context>
<context>
    <name>MazePack</name>
    <message>
        <source>Board %1</source>
        <translation>棋盘%1</translation>
    </message>
    <message>
        <source>Your packs would pass the limit of %1 boards</source>
        <translation>合集将超过%1个棋盘的上限</translation>
    </message>
</context>
<context>
    <name>MazeRules</name>
    <message>
        <source>Your arrows go on empty squares. The start square needs one, unless it has its own.</source>
        <translation>你的箭头可放在空格子上。起点若没有自带箭头，就需要放一个。</translation>
    </message>
    <message>
        <source>Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.</source>
        <translation>深色箭头属于棋盘。每个箭头先指引轨道车的方向，然后顺时针转90度。</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>锁着的门在轨道车经过后打开。让轨道车再回到那里即可获胜。</translation>
    </message>
    <message>
        <source>A wall or the board&apos;s rim stops the trolley. A gap with a letter leads to the gap with the same letter.</source>
        <translation>墙和棋盘边缘会挡住轨道车。标有字母的缺口通向字母相同的缺口。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>方向键选择格子。按住Shift再按方向键放置箭头，Delete收回。回车发车，S走一步，P暂停，U撤销，Y重做，H提示。在编辑器中用0到8绘制。</translation>
    </message>
    <message>
        <source>Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.</source>
        <translation>摆放箭头，让轨道车到达打开的门。箭头最少得三颗星，多用一个得两颗。</translation>
    </message>
</context>
<context>
    <name>MazeScreen</name>
    <message>
        <source>Test</source>
        <extracomment>Plays the board that is being designed. Keep it short.</extracomment>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>MazeSheets</name>
    <message>
        <source>Saved as %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>已保存为%1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>箭头迷宫</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>Several boards that came in one list.</extracomment>
        <translation>合集</translation>
    </message>
    <message>
        <source>The board&apos;s name</source>
        <translation>棋盘名称</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>我的棋盘</translation>
    </message>
</context>
<context>
    <name>MazeTally</name>
    <message>
        <source>Ways with the fewest arrows: you have found %1 of %2.</source>
        <translation>最少箭头的解法：共%2种，你已找到%1种。</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Back to the arrows</source>
        <extracomment>&quot;Start&quot; sends the trolley off.</extracomment>
        <translation>返回摆放箭头</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>发车</translation>
    </message>
</context>
<context>
    <name>MazeWords</name>
    <message>
        <source>Left arrow</source>
        <translation>左箭头</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>右箭头</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>上箭头</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>下箭头</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>打开的门</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>锁着的门</translation>
    </message>
    <message>
        <source>Start square</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第%1行第%2列</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a board is.</extracomment>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Turning arrows</source>
        <translation>转动的箭头</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>锁着的门</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>相通的边缘</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>自制棋盘</translation>
    </message>
    <message>
        <source>An arrow turns clockwise when the trolley leaves it. Send the trolley over the dark arrow, and then back.</source>
        <translation>轨道车离开后，箭头会顺时针转动。让轨道车驶过深色箭头，再折返回来。</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>锁着的门在轨道车经过后打开。让轨道车再回到那里即可获胜。</translation>
    </message>
    <message>
        <source>A gap in the side leads to the gap with the same letter.</source>
        <translation>侧边的缺口通向字母相同的缺口。</translation>
    </message>
    <message>
        <source>A joke: all 24 ways to put the arrows on the four inner crossings win. Its authors dare you to find one that fails.</source>
        <translation>这是个玩笑：把箭头放在内部四个路口的24种摆法全都能赢。作者们请你试着找出一种会失败的。</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>棋盘上没有这个格子</translation>
    </message>
    <message>
        <source>An arrow needs an empty square</source>
        <translation>箭头只能放在空格子上</translation>
    </message>
    <message>
        <source>No such arrow is left</source>
        <translation>这种箭头已经用完</translation>
    </message>
    <message>
        <source>Put an arrow on the start square</source>
        <translation>请在起点放一个箭头</translation>
    </message>
    <message>
        <source>These arrows win. Start the trolley.</source>
        <translation>这样摆能赢。发车吧。</translation>
    </message>
    <message>
        <source>Put a left arrow on row %1, column %2</source>
        <translation>在第%1行第%2列放一个左箭头</translation>
    </message>
    <message>
        <source>Put a right arrow on row %1, column %2</source>
        <translation>在第%1行第%2列放一个右箭头</translation>
    </message>
    <message>
        <source>Put an up arrow on row %1, column %2</source>
        <translation>在第%1行第%2列放一个上箭头</translation>
    </message>
    <message>
        <source>Put a down arrow on row %1, column %2</source>
        <translation>在第%1行第%2列放一个下箭头</translation>
    </message>
    <message>
        <source>Take back the arrow on row %1, column %2</source>
        <translation>收回第%1行第%2列的箭头</translation>
    </message>
    <message>
        <source>The trolley hit a wall</source>
        <translation>轨道车撞墙了</translation>
    </message>
    <message>
        <source>The trolley ran off the board</source>
        <translation>轨道车驶出了棋盘</translation>
    </message>
    <message>
        <source>This board cannot be solved</source>
        <translation>这个棋盘无解</translation>
    </message>
    <message>
        <source>No solution was found, but there may be one</source>
        <translation>没有找到解，但可能有解</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and perhaps with fewer</source>
        <translation>
            <numerusform>用%n个箭头可解，也许还能更少</numerusform>
        </translation>
    </message>
    <message>
        <source>This board wins with no arrows at all</source>
        <translation>这个棋盘不放箭头就能赢</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and no fewer</source>
        <translation>
            <numerusform>用%n个箭头可解，不能再少</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no code and no list of numbers</source>
        <translation>没有代码，也没有数字列表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 up</source>
        <translation>“%1”不是从0起的整数</translation>
    </message>
    <message>
        <source>The list is too short: it needs the size, the width, the number of loose arrows, those arrows and the squares</source>
        <translation>列表太短：需要大小、宽度、备用箭头数、这些箭头以及各个格子</translation>
    </message>
    <message>
        <source>The width must be 1 to %1, not %2</source>
        <translation>宽度须为1到%1，而不是%2</translation>
    </message>
    <message>
        <source>Size %1 at width %2 is past the limit of %3 rows</source>
        <translation>大小%1在宽度为%2时超过了%3行的上限</translation>
    </message>
    <message>
        <source>Size %1 does not make whole rows of width %2</source>
        <translation>大小%1不能按宽度%2分成整行</translation>
    </message>
    <message>
        <source>The limit is %1 loose arrows, not %2</source>
        <translation>备用箭头最多%1个，而不是%2个</translation>
    </message>
    <message>
        <source>A loose arrow must be 1 to 4, not %1</source>
        <translation>备用箭头须为1到4，而不是%1</translation>
    </message>
    <message>
        <source>The size is %1, but the number of squares is %2</source>
        <translation>大小为%1，但格子数为%2</translation>
    </message>
    <message>
        <source>%1 is an unknown square: they are 0 to 7, with 8 added at the start</source>
        <translation>%1是未知的格子：格子为0到7，起点另加8</translation>
    </message>
    <message>
        <source>The start cannot be on a wall or a door</source>
        <translation>起点不能在墙或门上</translation>
    </message>
    <message>
        <source>There is no start: add 8 to one square</source>
        <translation>没有起点：请给一个格子加8</translation>
    </message>
    <message>
        <source>There are two starts: only one square may have 8 added</source>
        <translation>有两个起点：只能给一个格子加8</translation>
    </message>
    <message>
        <source>Empty square</source>
        <extracomment>The kinds of square. An arrow is named for the way it points.</extracomment>
        <translation>空格子</translation>
    </message>
    <message numerus="yes">
        <source>The trolley meets an arrow on row %1, column %2, %n time(s), and leaves by a new way as it turns.</source>
        <translation>
            <numerusform>车会%n次经过%1行%2列的转动箭头。</numerusform>
        </translation>
    </message>
    <message>
        <source>The trolley enters the door from row %1, column %2.</source>
        <translation>轨道车从第%1行第%2列进门。</translation>
    </message>
    <message>
        <source>The list holds %1 boards, and only one can be used here</source>
        <translation>列表中有%1个棋盘，这里只能用一个</translation>
    </message>
    <message>
        <source>The limit is %1 boards in one list</source>
        <translation>一个列表最多%1个棋盘</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <extracomment>%2 says what is wrong with that board of a list.</extracomment>
        <translation>棋盘%1：%2</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Undoes the moves that were made since par was lost.</extracomment>
        <translation>退回</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>多走%n步</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard to judge</source>
        <translation>难以判断</translation>
    </message>
</context>
<context>
    <name>MoveReview</name>
    <message>
        <source>Going through your moves…</source>
        <translation>正在分析你的走法…</translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>用%n步完成</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice: it changes no result</source>
        <translation>这是练习，不影响成绩</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 made the way %n move(s) longer</source>
        <translation>
            <numerusform>第%1步多绕了%n步</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 was as good as any</source>
        <translation>第%1步是最优的</translation>
    </message>
    <message>
        <source>Move %1 was too hard to judge</source>
        <translation>第%1步难以判断</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged (?)</source>
        <translation>
            <numerusform>有%n步难以判断（?）</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>每一步都是最优的</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could have been better. Tap a red one to see why</source>
        <translation>
            <numerusform>有%n步可以走得更好。点按红色的一步查看原因</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest solution: %1 of %2 played</source>
        <translation>最短解法：已走%1步，共%2步</translation>
    </message>
    <message>
        <source>The best solution found: %1 of %2 played</source>
        <translation>已找到的最佳解法：已走%1步，共%2步</translation>
    </message>
    <message>
        <source>Your best solution: %1 of %2 played</source>
        <translation>我的最佳解法：已走%1步，共%2步</translation>
    </message>
    <message>
        <source>The pasted solution: %1 of %2 played</source>
        <translation>粘贴的解法：已走%1步，共%2步</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>NamingSheet</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>NewLayoutSheet</name>
    <message>
        <source>My layout</source>
        <translation>我的沙盘</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>新建沙盘</translation>
    </message>
    <message>
        <source>Start from the one that is most like yours. You can then change its tracks, and name its wagons.</source>
        <translation>从最接近的一个开始。之后可以修改股道，并给车厢命名。</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Inglenook</translation>
    </message>
    <message>
        <source>A loop with two sidings</source>
        <translation>一条贯通线和两条侧线</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>载入当前任务</translation>
    </message>
</context>
<context>
    <name>NodesLevels</name>
    <message>
        <source>Posts</source>
        <extracomment>Posts are the places on which nodes stand. A screen is a small wall that stops the beam.</extracomment>
        <translation>立柱</translation>
    </message>
    <message>
        <source>Fixed nodes</source>
        <translation>固定节点</translation>
    </message>
    <message>
        <source>Dark lamps</source>
        <translation>禁亮灯</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>挡板</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Light every lamp, and move as few nodes as you can.</source>
        <translation>节点只能放在立柱上。点亮所有灯，移动的节点越少越好。</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>灰色节点固定不动。围绕它来连成环。</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>带叉的灯必须保持熄灭。别让光束碰到它。</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>每个节点朝下一个节点发光。挡板会在半路挡住光束。</translation>
    </message>
    <message>
        <source>Every lamp in the lamp room is burning. The night trains will find their way.</source>
        <translation>灯房里的每盏灯都亮了。夜班列车不会迷路了。</translation>
    </message>
</context>
<context>
    <name>NodesModel</name>
    <message>
        <source>All are lit. Put the node down to finish.</source>
        <translation>全部点亮了。放下节点即可完成。</translation>
    </message>
    <message>
        <source>Node %1 could go on the ring</source>
        <translation>节点%1可以放到圆环上</translation>
    </message>
    <message>
        <source>Drag node %1 on to the ring. The beam follows it.</source>
        <translation>把节点%1拖到圆环上，光束会跟着它。</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>光束碰到灯，灯就会亮。同时点亮所有的灯。</translation>
    </message>
    <message>
        <source>Tap where node %1 should go</source>
        <translation>点按节点%1要去的位置</translation>
    </message>
    <message>
        <source>Look for three lamps in a line</source>
        <translation>找一找排成直线的三盏灯</translation>
    </message>
    <message>
        <source>Move the nodes until the beam touches every lamp</source>
        <translation>移动节点，让光束碰到每一盏灯</translation>
    </message>
    <message>
        <source>Choose a node first</source>
        <translation>请先选择一个节点</translation>
    </message>
    <message>
        <source>Lamps lit: %1 of %2</source>
        <translation>已点亮%1盏，共%2盏</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Light every lamp with one beam</source>
        <translation>用一道光束点亮所有信号灯</translation>
    </message>
    <message>
        <source>All lamps lit</source>
        <translation>全部点亮</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>How many lamps are lit. Keep it short.</extracomment>
        <translation>点亮</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>The beam touches a lamp that must stay dark</source>
        <translation>光束碰到了必须保持熄灭的灯</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>节点%1固定在立柱上</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>How many nodes are off their starting posts. Keep it short.</extracomment>
        <translation>已移动</translation>
    </message>
    <message>
        <source>Only the nodes that are off their starting posts count. Trying things out is free.</source>
        <translation>只计算不在起始立柱上的节点，尽管放心尝试。</translation>
    </message>
    <message>
        <source>Look for lamps that one straight stretch of the beam could light together</source>
        <translation>找找能被同一段光束一起点亮的灯</translation>
    </message>
    <message>
        <source>One stretch of the beam can light all the ringed lamps</source>
        <translation>一段光束就能点亮所有圈出的灯</translation>
    </message>
</context>
<context>
    <name>NodesRules</name>
    <message>
        <source>A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.</source>
        <translation>光束把红色节点连成一圈。拖动节点，或先点按节点再点按位置。两根手指可以拖动两个节点。</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>光束碰到灯，灯就会亮。同时点亮所有的灯。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>A node&apos;s number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>按节点的编号或空格拿起节点，方向键移动，按住Shift微调。回车放下或执行提示，U撤销，Y重做，H提示。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>灰色节点固定不动。围绕它来连成环。</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>带叉的灯必须保持熄灭。别让光束碰到它。</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>每个节点朝下一个节点发光。挡板会在半路挡住光束。</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.</source>
        <translation>节点只能放在立柱上。“最少”是经过证明的最少移动节点数，可得三颗星；多一个得两颗。</translation>
    </message>
    <message>
        <source>One move for each node earns three stars, and twice as many earn two.</source>
        <translation>步数不超过节点数得三颗星，不超过两倍得两颗。</translation>
    </message>
    <message>
        <source>A small number marks each node&apos;s home post, and shines while the node is away. Drop a node on another to swap them.</source>
        <translation>小数字标出每个节点的起始立柱，节点离开时会亮起。把一个节点放到另一个上即可互换。</translation>
    </message>
</context>
<context>
    <name>NodesSheets</name>
    <message>
        <source>Free play</source>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Up to 7 nodes and 15 lamps</source>
        <translation>最多7个节点、15盏灯</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新棋盘</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The save &quot;%1&quot; was damaged. It was set aside, and its last good copy is in use.</source>
        <extracomment>%1 is the name of a save, such as &quot;Daily yard&quot;.</extracomment>
        <translation>存档“%1”已损坏，已另行保留，现使用最近的完好副本。</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; was damaged and had no good copy. It was set aside, not deleted.</source>
        <translation>存档“%1”已损坏且没有完好副本，已另行保留，并未删除。</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; is from a newer version. It is left as it is, so this version will not save there.</source>
        <translation>存档“%1”来自更新的版本，将保持原样，本版本不会写入。</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full or read-only. You can play on.</source>
        <translation>无法保存游戏：磁盘已满或为只读。你可以继续玩。</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; cannot be opened just now. It is left as it is, so what you play there may not be saved.</source>
        <translation>存档“%1”暂时无法打开。它将保持原样，因此在其中的进度可能不会保存。</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; had been set aside by mistake. It is back.</source>
        <translation>存档“%1”曾被误判为损坏，现已恢复。</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; would pass the limit of 4 MiB, so it stays as it was.</source>
        <translation>存档“%1”将超过4 MiB的上限，因此保持不变。</translation>
    </message>
</context>
<context>
    <name>OwnBests</name>
    <message>
        <source>Your best solutions</source>
        <translation>我的最佳解法</translation>
    </message>
</context>
<context>
    <name>PadLegend</name>
    <message>
        <source>Choose</source>
        <extracomment>What a gamepad&apos;s buttons do: pick a thing, confirm or start, and go back.</extracomment>
        <translation>选择</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>up one step</comment>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Show a move?</source>
        <translation>要看一步吗？</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>显示走法</translation>
    </message>
</context>
<context>
    <name>PastedCodes</name>
    <message>
        <source>There is no code in it</source>
        <translation>其中没有代码</translation>
    </message>
    <message>
        <source>The solution after the puzzle&apos;s code is mistyped or cut short</source>
        <translation>代码后面的解法有误或不完整</translation>
    </message>
</context>
<context>
    <name>Photographs</name>
    <message>
        <source>The limit is %1 photographs. Remove one first.</source>
        <translation>最多保存%1张照片。请先移除一张。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The picture is too large. The limits are %1 MiB and %2 megapixels</source>
        <translation>图片太大。上限为%1 MiB、%2百万像素</translation>
    </message>
    <message>
        <source>The file is no picture that can be read. Try a JPEG or a PNG</source>
        <translation>该文件不是可读取的图片。请试试JPEG或PNG</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>再解%n个开放</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>纪录%1，最少%2</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>最少%1步</translation>
    </message>
</context>
<context>
    <name>Pit</name>
    <message>
        <source>Wave %1</source>
        <extracomment>The number of a wave in a chain. Keep it short.</extracomment>
        <translation>第%1波</translation>
    </message>
</context>
<context>
    <name>ProgressKeeper</name>
    <message>
        <source>Your progress has been exported to %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>进度已导出到%1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>文件超过%1 MiB的上限</translation>
    </message>
    <message>
        <source>This file was not exported by Shunting Yard</source>
        <translation>此文件不是由Shunting Yard导出的</translation>
    </message>
    <message>
        <source>The file is cut short or damaged</source>
        <translation>文件不完整或已损坏</translation>
    </message>
    <message>
        <source>The file is from a newer version. Update the game first.</source>
        <translation>文件来自更新的版本，请先更新游戏。</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; is from a newer version</source>
        <translation>未做任何更改：存档“%1”来自更新的版本</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; cannot be opened just now</source>
        <translation>未做任何更改：存档“%1”暂时无法打开</translation>
    </message>
    <message>
        <source>The file&apos;s progress has been added to yours</source>
        <translation>已合并文件中的进度</translation>
    </message>
    <message>
        <source>Nothing was done: the disk is full or read-only</source>
        <translation>未做任何更改：磁盘已满或只读</translation>
    </message>
    <message>
        <source>A fresh start. You can bring your progress back in Settings.</source>
        <translation>已重新开始。可在设置中找回进度。</translation>
    </message>
    <message>
        <source>Your earlier progress is back</source>
        <translation>之前的进度已找回</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; would pass the limit of 4 MiB</source>
        <translation>未做任何更改：存档“%1”将超过4 MiB的上限</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Your progress</source>
        <translation>我的进度</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>All games, records, boards and settings in one file</source>
        <translation>将所有游戏、纪录、棋盘和设置存入一个文件</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Keeps your best records and all your boards</source>
        <translation>保留更好的纪录，不会丢失任何棋盘</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Bring back earlier progress</source>
        <translation>找回之前的进度</translation>
    </message>
    <message>
        <source>You also keep what you have earned since</source>
        <translation>之后取得的成绩也会保留</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and one of its saves, such as &quot;Nodes: Classic&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>RailScreen</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
</context>
<context>
    <name>ReportCard</name>
    <message numerus="yes">
        <source>%n level(s) cleared</source>
        <translation>
            <numerusform>已通过%n关</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>★ helped</source>
        <extracomment>Marks a level that was played with hints. Keep it short.</extracomment>
        <translation>★ 帮助</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新班次</translation>
    </message>
    <message numerus="yes">
        <source>Your best run so far: %n star(s)</source>
        <translation>
            <numerusform>这是你迄今最好的班次：%n颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n star(s), %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>最佳班次：%n颗星，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise level %1</source>
        <translation>练习第%1关</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>You win! Every train left on time.</source>
        <translation>胜利！所有列车都正点发车。</translation>
    </message>
    <message numerus="yes">
        <source>Run lost: %n move(s) over the targets.</source>
        <translation>
            <numerusform>班次失败：比目标多%n步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run lost: it ended before the last train left.</source>
        <translation>班次失败：末班车发车前就结束了。</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>Ranks on the railway, from the lowest. A shunter couples wagons; a driver drives the engine.</extracomment>
        <translation>学徒</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>站务员</translation>
    </message>
    <message>
        <source>Shunter</source>
        <translation>调车员</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>司机</translation>
    </message>
    <message>
        <source>Yardmaster</source>
        <translation>场长</translation>
    </message>
    <message>
        <source>Railway legend</source>
        <translation>铁路传奇</translation>
    </message>
    <message numerus="yes">
        <source>Next rank at %n star(s): %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>%n颗星可升为：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard: %1. Levels %2 to %3 in %n move(s), target %4</source>
        <extracomment>A result to share. %1 is a rank, %2 and %3 are levels, and %4 is the sum of their targets.</extracomment>
        <translation>
            <numerusform>Shunting Yard：%1。第%2至%3关共%n步，目标%4步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
</context>
<context>
    <name>RewardNews</name>
    <message>
        <source>New at the station</source>
        <translation>车站新添</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.</source>
        <translation>用尽量少的步数，把所有车厢从1号起按顺序送到出发线。</translation>
    </message>
    <message>
        <source>Only the wagon at a track&apos;s open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.</source>
        <translation>只有股道开口端的车厢可以移动。侧线上每个画出的车位可停一节车厢。到达线总有空位，车厢也可以退回那里。</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>调车</translation>
    </message>
    <message>
        <source>Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.</source>
        <translation>先点按一条股道，再点按另一条，或从一条拖到另一条。轮到发出的车厢挂着方形金色号牌：点按它所在的股道两次即可发出。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.</source>
        <translation>“最少”是经过证明的最少步数，可得三颗星。“目标”比它多两步，可得两颗星。在目标总和之内通过所有关卡即赢得班次。撤销不计步数。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>依次输入两条股道的名称，如A和1，或使用方向键和空格。Esc放下车厢。U撤销，Y重做，R重来，H提示，M打开菜单。没有阻挡时按回车可送走其余车厢，过关后则进入下一关。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>After a level, Review marks each move that could have been better, says why, and offers a lesson.</source>
        <translation>过关后，复盘会标出每一步可以改进的走法，说明原因并推荐课程。</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
</context>
<context>
    <name>SetEnding</name>
    <message>
        <source>At par: %1</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>达到最少步数：%1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星星：%1/%2</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>SetMap</name>
    <message>
        <source>Level %1</source>
        <translation>第%1关</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>继续未完成的游戏</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A size in per cent.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>Speeds of animation.</extracomment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>我的进度</translation>
    </message>
    <message>
        <source>Open every level</source>
        <translation>解锁所有关卡</translation>
    </message>
    <message>
        <source>In all games. You still earn stars.</source>
        <translation>适用于所有游戏。仍可获得星星。</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>A code or a list of numbers</source>
        <translation>代码或数字列表</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Copy as a list</source>
        <translation>复制为列表</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>The pasted text cannot be played: %1</source>
        <extracomment>%1 says why.</extracomment>
        <translation>无法使用粘贴的文本：%1</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>A name must have 1 to %1 characters</source>
        <translation>名称须为1到%1个字符</translation>
    </message>
</context>
<context>
    <name>ShelfSheet</name>
    <message>
        <source>Shelf</source>
        <translation>陈列架</translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation>发掘%1</translation>
    </message>
    <message>
        <source>Best score on a board without a limit: %1</source>
        <translation>不限步数棋盘的最高分：%1</translation>
    </message>
</context>
<context>
    <name>SizeSheet</name>
    <message>
        <source>Size and arrows</source>
        <translation>大小和箭头</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Loose arrows</source>
        <translation>备用箭头</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>正在寻找最少的箭头…</translation>
    </message>
</context>
<context>
    <name>SolutionsSheet</name>
    <message>
        <source>This play then earns one star.</source>
        <translation>本次将只得一颗星。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Watch your best</source>
        <translation>观看我的最佳解法</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>纪录%1，最少%2</translation>
    </message>
    <message>
        <source>Its moves were not kept.</source>
        <translation>其步骤没有保存。</translation>
    </message>
    <message>
        <source>Watch the pasted solution</source>
        <translation>观看粘贴的解法</translation>
    </message>
    <message>
        <source>The pasted moves do not solve this puzzle</source>
        <translation>粘贴的步骤解不开这道题</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>观看解法</translation>
    </message>
</context>
<context>
    <name>SquareModel</name>
    <message>
        <source>Yours</source>
        <extracomment>For a screen reader: whether the player placed an arrow, or it belongs to the board.</extracomment>
        <translation>你放的</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>The open edge leads to row %1, column %2</source>
        <translation>此缺口通向第%1行第%2列</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>使用了帮助</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>目标</translation>
    </message>
    <message>
        <source>The target is par plus two moves. It earns two stars.</source>
        <translation>“目标”是最少步数加两步，可得两颗星。</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The most moves that earn three stars, as in golf.</extracomment>
        <translation>最少</translation>
    </message>
    <message>
        <source>Par is the best that can be done, and that is proved. It earns three stars.</source>
        <translation>“最少”是经过证明的最佳成绩，可得三颗星。</translation>
    </message>
    <message>
        <source>Par is the mark to aim for. It may be possible to beat it.</source>
        <translation>这是要争取的成绩，也许还能更好。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>最佳（未证明）</translation>
    </message>
    <message>
        <source>Undo is always free.</source>
        <translation>撤销不计步数。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The shortest way is not known.</source>
        <translation>
            <numerusform>%n步。最短解法未知。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n步。已找到的最佳为%1步，尚未证明。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n步：没有更短的解法了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>用%n步完成</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>You keep the stars from your better try.</source>
        <translation>较好那次获得的星星会保留。</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>of an engine</comment>
        <translation>步数</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <comment>of an engine</comment>
        <translation>
            <numerusform>%n步：没有更短的解法了。</numerusform>
        </translation>
    </message>
    <message>
        <source>A move costs one star: this play then earns two at most.</source>
        <translation>看一步扣一颗星：本次最多得两颗。</translation>
    </message>
    <message>
        <source>Another move costs one more star: this play then earns one. Further moves are free.</source>
        <translation>再看一步再扣一颗星：本次只得一颗。之后的提示不再扣星。</translation>
    </message>
    <message>
        <source>A later play without help can earn all three.</source>
        <translation>以后不靠帮助再玩，仍可得三颗星。</translation>
    </message>
    <message>
        <source>Par is within reach</source>
        <translation>仍可达到最少步数</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>已无法达到最少步数</translation>
    </message>
    <message>
        <source>For the next star, play it again without help.</source>
        <translation>不靠帮助再玩一次，可多得一颗星。</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer.</source>
        <extracomment>%1 is a number of moves or arrows.</extracomment>
        <translation>不超过%1，可多得一颗星。</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer, without help.</source>
        <translation>不靠帮助且不超过%1，可多得一颗星。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), with help. Par is %1.</source>
        <translation>
            <numerusform>借助帮助走了%n步。最少%1步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1.</source>
        <translation>
            <numerusform>%n步。最少%1步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest</source>
        <extracomment>Stands above the fewest moves, where those are not known exactly. Keep it short.</extracomment>
        <translation>最少</translation>
    </message>
    <message>
        <source>The shortest way is not proved, so there is no par. The last number is the best that was found.</source>
        <translation>最短解法尚未证明，因此没有标准步数。最后一个数是目前找到的最好结果。</translation>
    </message>
</context>
<context>
    <name>StarButton</name>
    <message>
        <source>Not reached yet</source>
        <translation>尚未到达</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>3颗星中的%n颗</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StationHelp</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>车站</translation>
    </message>
    <message>
        <source>Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.</source>
        <translation>每个游戏的每颗星都算数。星星会点亮路灯、让花盆开花，还会引来列车和访客。</translation>
    </message>
    <message>
        <source>On a narrow screen, swipe to look along the platform, or tap a signpost.</source>
        <translation>屏幕较窄时，可滑动查看站台，或点按指路牌。</translation>
    </message>
    <message>
        <source>Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.</source>
        <translation>点按一扇门即可走过去开始游戏，点按两次则立即进入。每个游戏都会从上次离开的地方继续。</translation>
    </message>
    <message>
        <source>The arrow keys walk, Tab goes from door to door, and Return goes in.</source>
        <translation>方向键行走，Tab逐个走到门前，回车进入。</translation>
    </message>
</context>
<context>
    <name>StationModel</name>
    <message>
        <source>Flowers</source>
        <translation>鲜花</translation>
    </message>
    <message>
        <source>An engine</source>
        <translation>机车</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>窗里的灯光</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>彩旗</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>鸽子</translation>
    </message>
    <message>
        <source>Flower baskets</source>
        <translation>花篮</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>小狗</translation>
    </message>
    <message>
        <source>A weathervane</source>
        <translation>风向标</translation>
    </message>
    <message>
        <source>A traveller</source>
        <translation>旅客</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>风筝</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>燕子</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>热气球</translation>
    </message>
    <message>
        <source>A musician</source>
        <translation>乐手</translation>
    </message>
    <message>
        <source>A biplane</source>
        <translation>双翼飞机</translation>
    </message>
    <message>
        <source>A rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <extracomment>What the stars bring to the station. Keep them short.</extracomment>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>绵羊</translation>
    </message>
    <message>
        <source>A post box</source>
        <translation>邮筒</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>乘客</translation>
    </message>
    <message>
        <source>A signal</source>
        <translation>信号机</translation>
    </message>
    <message>
        <source>A stall</source>
        <translation>小摊</translation>
    </message>
    <message>
        <source>A windmill</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>A flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>A bicycle</source>
        <translation>自行车</translation>
    </message>
    <message>
        <source>Hens</source>
        <translation>母鸡</translation>
    </message>
    <message>
        <source>Carriages</source>
        <translation>客车</translation>
    </message>
</context>
<context>
    <name>StationScreen</name>
    <message>
        <source>Shunting Yard - Station</source>
        <translation>Shunting Yard - 车站</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Tap again to go in at once</source>
        <translation>再点按一次立即进入</translation>
    </message>
    <message>
        <source>Return opens %1</source>
        <translation>按回车打开%1</translation>
    </message>
    <message>
        <source>Tap a door, or a place to walk to</source>
        <translation>点按一扇门或要去的位置</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>车站</translation>
    </message>
    <message numerus="yes">
        <source>Next, at %n star(s)</source>
        <extracomment>Above the name of what the stars next bring to the station. Keep it short.</extracomment>
        <translation>
            <numerusform>%n颗星可得</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Fewer</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>减少</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>增加</translation>
    </message>
</context>
<context>
    <name>StopSheet</name>
    <message>
        <source>To open it, finish six jobs at the previous stop: %1.</source>
        <extracomment>%1 is the name of a stop, and then of an engine.</extracomment>
        <translation>在上一站（%1）完成六个任务后开放。</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>已完成。机车“%1”归你了。</translation>
    </message>
    <message>
        <source>Finish these nine jobs to earn the engine %1.</source>
        <translation>完成这九个任务可获得机车“%1”。</translation>
    </message>
    <message>
        <source>Hard, and optional</source>
        <translation>高难度，可选</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>机车</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>终点站</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>It is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>文本超过1 MiB的上限</translation>
    </message>
</context>
<context>
    <name>ToolTray</name>
    <message>
        <source>Size and arrows</source>
        <translation>大小和箭头</translation>
    </message>
</context>
<context>
    <name>TrackControl</name>
    <message>
        <source>Wagon %1, due</source>
        <translation>%1号车，轮到发出</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>%1号车</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>已选中</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s) in its way</source>
        <translation>
            <numerusform>前面挡着%n节车厢</numerusform>
        </translation>
    </message>
    <message>
        <source>Free to move</source>
        <translation>可以移动</translation>
    </message>
</context>
<context>
    <name>TrackModel</name>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is a list of wagon numbers.</extracomment>
        <translation>空</translation>
    </message>
    <message>
        <source>From the open end: %1</source>
        <translation>从开口端起：%1</translation>
    </message>
    <message numerus="yes">
        <source>Empty, with room for %n wagon(s)</source>
        <translation>
            <numerusform>空，可停%n节车厢</numerusform>
        </translation>
    </message>
    <message>
        <source>Full. From the open end: %1</source>
        <translation>已满。从开口端起：%1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n more wagon(s). From the open end: %1</source>
        <translation>
            <numerusform>还可停%n节车厢。从开口端起：%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolumeSlider</name>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
</context>
<context>
    <name>WagonForm</name>
    <message>
        <source>Wagon %1</source>
        <translation>%1号车</translation>
    </message>
    <message>
        <source>Its name or number</source>
        <translation>名称或编号</translation>
    </message>
    <message>
        <source>Body %1</source>
        <extracomment>For a screen reader: one of the shapes that a wagon may have.</extracomment>
        <translation>车体%1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>颜色%1</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长车厢</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>长车厢占两个车位。</translation>
    </message>
    <message>
        <source>Tanker</source>
        <translation>罐车</translation>
    </message>
    <message>
        <source>It is never next to the engine.</source>
        <translation>不能紧挨机车。</translation>
    </message>
    <message>
        <source>It is ordered for</source>
        <extracomment>Which track&apos;s order names this wagon.</extracomment>
        <translation>订单去向</translation>
    </message>
    <message>
        <source>No track</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The train</source>
        <translation>列车</translation>
    </message>
    <message>
        <source>Its place in that order</source>
        <translation>在订单中的位置</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>添加照片</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>移除照片</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>添加同款车厢</translation>
    </message>
    <message>
        <source>Either will do for an order</source>
        <translation>任一节都能满足订单</translation>
    </message>
    <message>
        <source>Remove the wagon</source>
        <translation>移除车厢</translation>
    </message>
</context>
<context>
    <name>Wakefulness</name>
    <message>
        <source>Following a job</source>
        <translation>正在跟随任务</translation>
    </message>
</context>
<context>
    <name>YardCoach</name>
    <message>
        <source>Now tap the departure track to send it off.</source>
        <translation>现在点按出发线，把它发出。</translation>
    </message>
    <message>
        <source>Tap a marked track to park it. The last wagon in is the first out.</source>
        <translation>点按有标记的股道来停放。后进的车厢先出。</translation>
    </message>
    <message>
        <source>Wagon 1 is free to leave. Tap its track.</source>
        <translation>1号车可以发出了。点按它所在的股道。</translation>
    </message>
    <message>
        <source>Wagon %1 is free. Tap its track twice to send it off.</source>
        <translation>%1号车可以发出了。点按它所在的股道两次。</translation>
    </message>
    <message>
        <source>Wagon 1 must leave first. Tap the train to pick up its end wagon.</source>
        <translation>1号车必须先走。点按车列，连挂最外端的车厢。</translation>
    </message>
    <message>
        <source>Good. Clear the way to wagon 1. Undo is always free.</source>
        <translation>很好。给1号车腾出路来。撤销不计步数。</translation>
    </message>
    <message>
        <source>Now free wagon %1. Fewer moves earn more stars.</source>
        <translation>现在调出%1号车。步数越少，星星越多。</translation>
    </message>
</context>
<context>
    <name>YardForm</name>
    <message>
        <source>Track %1</source>
        <translation>股道%1</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>车位</translation>
    </message>
    <message>
        <source>Its order</source>
        <extracomment>What a track must hold in the end.</extracomment>
        <translation>订单</translation>
    </message>
    <message>
        <source>No order</source>
        <extracomment>The last is an order that counts the wagons behind the engine too.</extracomment>
        <translation>无订单</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>按顺序</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>顺序不限</translation>
    </message>
    <message>
        <source>With the engine</source>
        <translation>连同机车</translation>
    </message>
    <message>
        <source>The train may be made up on any track</source>
        <translation>列车可在任意股道编组</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Near siding</source>
        <extracomment>Kinds of track. A loop opens to both ends of the yard.</extracomment>
        <translation>近端侧线</translation>
    </message>
    <message>
        <source>Far siding</source>
        <translation>远端侧线</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>贯通线</translation>
    </message>
    <message>
        <source>Places under a shed</source>
        <translation>货棚车位</translation>
    </message>
    <message>
        <source>Remove the track</source>
        <translation>移除股道</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>货场</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <translation>牵出线</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>远端牵出线</translation>
    </message>
    <message>
        <source>The engine starts at the far end</source>
        <translation>机车从远端出发</translation>
    </message>
</context>
<context>
    <name>YardGame</name>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
        <translation>班次</translation>
    </message>
    <message>
        <source>Daily yard</source>
        <translation>每日调车场</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>自建调车场</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Put a jumbled train into number order</source>
        <translation>把打乱的车厢按编号排好</translation>
    </message>
    <message>
        <source>Due wagons leave by themselves</source>
        <translation>轮到的车厢自动发出</translation>
    </message>
    <message>
        <source>Each still counts one move.</source>
        <translation>每节仍计一步。</translation>
    </message>
    <message>
        <source>Show whether par is within reach</source>
        <translation>显示能否达到最少步数</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>已无法达到最少步数</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>They stand above a number. Keep these short.</extracomment>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>车厢</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>正点</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets, or moves over them. Keep them short.</extracomment>
        <translation>
            <numerusform>余%n步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <translation>
            <numerusform>超%n步</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>再点一次即可发出%1号车</translation>
    </message>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>为%1号车选择一条有标记的股道</translation>
    </message>
    <message>
        <source>Tap a track to pick up its end wagon</source>
        <translation>点按股道，连挂最外端的车厢</translation>
    </message>
    <message>
        <source>Wagon %1 leaves next</source>
        <translation>下一个发出%1号车</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>第%1关通过</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>编组完成</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>新调车场</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>查看报告</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s)</source>
        <translation>
            <numerusform>%n节车厢</numerusform>
        </translation>
    </message>
    <message>
        <source>Send off the rest</source>
        <translation>送走其余车厢</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Your moves against the targets, over the whole run. Finish level 12 even or better to win.</source>
        <translation>整个班次中你的步数与目标之差。不超步数通过第12关即获胜。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Back to your yard</source>
        <translation>回到调车场</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第%1关</translation>
    </message>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>第%1步：%2号车从%3到%4</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4</source>
        <translation>
            <numerusform>Shunting Yard %1 %2 借助帮助%n步，最少%3步，连续%4天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n步，最少%3步，连续%4天</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>调车场</translation>
    </message>
    <message>
        <source>A tick or a cross beside par. It costs nothing.</source>
        <translation>在最少步数旁显示勾或叉，不扣星。</translation>
    </message>
    <message>
        <source>The best way parks wagon %1 more than once</source>
        <translation>最佳走法要不止一次停放%1号车</translation>
    </message>
    <message>
        <source>The best way parks on the arrival track too</source>
        <translation>最佳走法也会把车停到到达线</translation>
    </message>
    <message>
        <source>Every wagon can now leave in its turn</source>
        <translation>现在每节车都可以依次发出</translation>
    </message>
    <message>
        <source>No wagon has to be parked twice</source>
        <translation>没有哪节车需要停放两次</translation>
    </message>
</context>
<context>
    <name>YardModel</name>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>已连挂%1号车</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>已摘下%1号车</translation>
    </message>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>调车场里有%n节车厢。下一个发出%1号车</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Your engine is waiting on the map, in the top corner, to take you along the Branch Line.</source>
        <translation>你的机车正在上方角落的地图里等你，一起驶上乡间支线。</translation>
    </message>
</context>
<context>
    <name>YardWords</name>
    <message>
        <source>Arrival</source>
        <extracomment>The name of the track on which the jumbled train starts.</extracomment>
        <translation>到达线</translation>
    </message>
    <message>
        <source>Departure</source>
        <extracomment>The name of the track on which the train is put in order.</extracomment>
        <translation>出发线</translation>
    </message>
    <message>
        <source>Siding %1</source>
        <translation>侧线%1</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>本调车场没有股道%1</translation>
    </message>
    <message>
        <source>The wagon must go to another track</source>
        <translation>车厢必须移到另一条股道</translation>
    </message>
    <message>
        <source>The arrival track is empty</source>
        <translation>到达线是空的</translation>
    </message>
    <message>
        <source>The departure track is empty</source>
        <translation>出发线是空的</translation>
    </message>
    <message>
        <source>Siding %1 is empty</source>
        <translation>侧线%1是空的</translation>
    </message>
    <message>
        <source>Siding %1 is full</source>
        <translation>侧线%1已满</translation>
    </message>
    <message>
        <source>Wagon %1 must leave before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>%1号车必须先于%2号车发出</translation>
    </message>
    <message>
        <source>Take wagon %1 to the arrival track</source>
        <translation>把%1号车调到到达线</translation>
    </message>
    <message>
        <source>Take wagon %1 to the departure track</source>
        <translation>把%1号车调到出发线</translation>
    </message>
    <message>
        <source>Take wagon %1 to siding %2</source>
        <translation>把%1号车调到侧线%2</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the arrival track</source>
        <translation>更好的走法：%1号车去到达线</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the departure track</source>
        <translation>更好的走法：%1号车去出发线</translation>
    </message>
    <message>
        <source>Better: wagon %1 to siding %2</source>
        <translation>更好的走法：%1号车去侧线%2</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>没有代码；代码形如%1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>这里有多行，而代码只有一行</translation>
    </message>
    <message>
        <source>The colon between the sidings and the wagons is missing, as in %1</source>
        <translation>侧线和车厢之间缺少冒号，应形如%1</translation>
    </message>
    <message>
        <source>A code has only one colon, as in %1</source>
        <translation>代码只有一个冒号，形如%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 up</source>
        <translation>“%1”不是从1起的整数</translation>
    </message>
    <message>
        <source>There are no sidings before the colon</source>
        <translation>冒号前没有侧线</translation>
    </message>
    <message numerus="yes">
        <source>There are %n siding(s), and the limit is %1</source>
        <translation>
            <numerusform>有%n条侧线，而上限是%1条</numerusform>
        </translation>
    </message>
    <message>
        <source>Siding %1 must have 1 to %2 places, not %3</source>
        <translation>侧线%1的车位应为1到%2个，而不是%3</translation>
    </message>
    <message>
        <source>There are no wagons after the colon</source>
        <translation>冒号后没有车厢</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>有%n节车厢，而上限是%1节</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A train of %n wagon(s) has no wagon %1, and %2 is missing</source>
        <translation>
            <numerusform>%n节车厢的车列没有%1号车，且缺少%2号车</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 appears twice, and %2 is missing</source>
        <translation>%1号车出现了两次，且缺少%2号车</translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 appears %n time(s), and %2 is missing</source>
        <translation>
            <numerusform>%1号车出现了%n次，且缺少%2号车</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 has %n wagon(s) in its way, and the sidings hold %2</source>
        <extracomment>Why a yard cannot be solved. %2 is the number of places in all sidings together.</extracomment>
        <translation>
            <numerusform>%1号车前面挡着%n节车厢，而侧线只能停%2节</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 was already where it belongs</source>
        <translation>%1号车本来已经就位</translation>
    </message>
    <message>
        <source>Wagon %1 was free to leave</source>
        <translation>%1号车本来可以送走</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are wagon numbers. To bury a wagon is to park a higher one in front of it.</extracomment>
        <translation>你这一步挡住了%1，%2还得再挪一次</translation>
    </message>
    <message>
        <source>Your move buries %1, which is needed before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>你这一步挡住了%1，而它比%2更早要用</translation>
    </message>
    <message>
        <source>Wagon %1 is not in the way now, so it can wait</source>
        <translation>%1号车现在不挡路，可以先不动</translation>
    </message>
    <message>
        <source>The best way keeps the arrival track for wagon %1</source>
        <translation>最佳走法把到达线留给%1号车</translation>
    </message>
    <message>
        <source>The best way keeps siding %1 for wagon %2</source>
        <translation>最佳走法把侧线%1留给%2号车</translation>
    </message>
    <message>
        <source>The best way keeps the last bay of siding %1 for wagon %2</source>
        <translation>最佳走法把侧线%1的最后一个车位留给%2号车</translation>
    </message>
    <message>
        <source>Moving %1 now makes room for %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>现在挪走%1，就给%2腾出了位置</translation>
    </message>
    <message>
        <source>Wagon %1 goes first, so that %2 can stand in front of it</source>
        <translation>先挪%1号车，%2就能停在它前面</translation>
    </message>
    <message>
        <source>There it buries nothing, and can wait for its turn</source>
        <translation>停在那里不挡任何车，可以等到轮到它</translation>
    </message>
    <message>
        <source>It stands in the way of wagon %1</source>
        <translation>它挡住了%1号车</translation>
    </message>
    <message>
        <source>Low before high</source>
        <extracomment>The titles of the lessons.</extracomment>
        <translation>小号在前</translation>
    </message>
    <message>
        <source>The nearest number</source>
        <translation>最接近的号码</translation>
    </message>
    <message>
        <source>Keep a siding free</source>
        <translation>留一条空侧线</translation>
    </message>
    <message>
        <source>The last bay</source>
        <translation>最后一个车位</translation>
    </message>
    <message>
        <source>The arrival track</source>
        <translation>利用到达线</translation>
    </message>
    <message>
        <source>Move it early</source>
        <translation>提前挪开</translation>
    </message>
    <message>
        <source>Park a wagon in front of a higher one. In front of a lower one, it must move again.</source>
        <translation>把车厢停在号码更大的车前面。停在更小的车前面，就还得再挪。</translation>
    </message>
    <message>
        <source>With two higher wagons to choose from, take the nearer number. Save the other.</source>
        <translation>有两节更大的车可选时，选号码更接近的，另一节留着备用。</translation>
    </message>
    <message>
        <source>Any wagon can park in an empty siding, so keep one for a high wagon still to come.</source>
        <translation>空侧线能停任何车厢，所以给后面的大号车留一条。</translation>
    </message>
    <message>
        <source>Count the bays. Before you fill a siding, see which wagon needs it more.</source>
        <translation>数一数车位。填满侧线之前，看看哪节车更需要它。</translation>
    </message>
    <message>
        <source>The arrival track never fills up. Once it is clear, park wagons there too.</source>
        <translation>到达线永远不会满。腾空之后，也可以把车厢停在那里。</translation>
    </message>
    <message>
        <source>Move a parked wagon before it is in the way, to make room for a higher one.</source>
        <translation>在停好的车挡路之前先挪开它，给更大的号码腾位置。</translation>
    </message>
    <message>
        <source>Wagon %1 is on the arrival track</source>
        <translation>%1号车在到达线上</translation>
    </message>
    <message>
        <source>Wagon %1 is on the departure track</source>
        <translation>%1号车在出发线上</translation>
    </message>
    <message>
        <source>Wagon %1 is in siding %2</source>
        <translation>%1号车在侧线%2上</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
</context>
</TS>
