<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>The code, art and sound are our own, under the MIT licence.</source>
        <translation>コード、絵、音は自作で、MITライセンスです。</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>謝辞</translation>
    </message>
    <message>
        <source>The yard follows an idea in issue 162 of %1.</source>
        <extracomment>%1 is the name of a project.</extracomment>
        <translation>操車場は%1のissue 162のアイデアに基づいています。</translation>
    </message>
    <message>
        <source>Arrow Maze is MoonShadow&apos;s game. Its classic boards are by the authors of its page on ToothyWiki.</source>
        <translation>矢印迷路はMoonShadowのゲームです。クラシック盤面はToothyWikiのそのページの著者たちによるものです。</translation>
    </message>
    <message>
        <source>Nodes follows Emanuele Feronato&apos;s prototype, and Dig Site follows Carl Foxmarten&apos;s notes on his game.</source>
        <translation>ノードはEmanuele Feronatoの試作に、発掘現場はCarl Foxmartenの自作ゲームについての覚え書きに基づいています。</translation>
    </message>
    <message>
        <source>The stationmaster walks by the method of DaFedz&apos;s engine of 1997.</source>
        <translation>駅長はDaFedzの1997年のエンジンの方式で歩きます。</translation>
    </message>
    <message>
        <source>Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io</source>
        <translation>The Qt CompanyほかによるQtをLGPLバージョン3で使用しています：www.qt.io</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>プライバシー</translation>
    </message>
    <message>
        <source>The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.</source>
        <translation>このゲームは何も収集せず、何も送信しません。進行状況は、書き出さないかぎり、この端末とそのバックアップにだけ残ります。</translation>
    </message>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Qtのライセンス</translation>
    </message>
    <message>
        <source>Inglenook Sidings is Alan Wright&apos;s puzzle. Running round follows the spirit of John Allen&apos;s Timesaver.</source>
        <translation>Inglenook SidingsはAlan Wrightのパズルです。機回しはJohn AllenのTimesaverに着想を得ています。</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; goes one move back in a replay.</extracomment>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>&quot;Play&quot; starts a replay.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>replay</comment>
        <translation>再生</translation>
    </message>
</context>
<context>
    <name>AfreshSheet</name>
    <message>
        <source>Start afresh?</source>
        <translation>最初から始めますか？</translation>
    </message>
    <message>
        <source>All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.</source>
        <translation>ゲーム、星、記録、盤面をすべてしまいます。設定は残ります。「設定」の「進行状況」からすべて戻せます。</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>最初から始める</translation>
    </message>
</context>
<context>
    <name>ArrowTray</name>
    <message>
        <source>In hand: %1</source>
        <extracomment>For a screen reader: how many arrows of one kind are still to place.</extracomment>
        <translation>残り：%1</translation>
    </message>
</context>
<context>
    <name>BarScreen</name>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地図</translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>%1, bay %2</source>
        <extracomment>For a screen reader: a track, one of its places, and the wagon there, if there is one.</extracomment>
        <translation>%1、区画%2</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>ヤード</translation>
    </message>
</context>
<context>
    <name>BoardButtons</name>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
</context>
<context>
    <name>BranchLine</name>
    <message>
        <source>Village halt</source>
        <extracomment>The stops of a country railway. Keep them short.</extracomment>
        <translation>村の停留所</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>市場町</translation>
    </message>
    <message>
        <source>Colliery</source>
        <translation>炭鉱</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>製材所</translation>
    </message>
    <message>
        <source>Gasworks</source>
        <translation>ガス工場</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>酪農場</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港</translation>
    </message>
    <message>
        <source>Summit junction</source>
        <translation>峠の分岐駅</translation>
    </message>
    <message>
        <source>Several wagons at once</source>
        <translation>何両もまとめて</translation>
    </message>
    <message>
        <source>Spare wagons in the way</source>
        <translation>じゃまな予備の貨車</translation>
    </message>
    <message>
        <source>Deliveries to several sidings</source>
        <translation>複数の側線へ配達</translation>
    </message>
    <message>
        <source>Long wagons</source>
        <translation>長い貨車</translation>
    </message>
    <message>
        <source>Tankers</source>
        <translation>タンク車</translation>
    </message>
    <message>
        <source>Sheds</source>
        <translation>上屋</translation>
    </message>
    <message>
        <source>Running round</source>
        <translation>機回し</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>すべて一緒に</translation>
    </message>
    <message>
        <source>Ivy</source>
        <extracomment>The names of engines, each after its colour.</extracomment>
        <translation>アイビー</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>ポピー</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>プラム</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>スス</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>マロン</translation>
    </message>
    <message>
        <source>Marigold</source>
        <translation>マリーゴールド</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>クリーム</translation>
    </message>
    <message>
        <source>Kingfisher</source>
        <translation>カワセミ</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>スノードロップ</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>CalendarSheet</name>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Streak %1 · Best streak %2 · At par %3%</source>
        <extracomment>Days in a row, now and at best; and the share of solved days that were at par.</extracomment>
        <translation>連続%1日 · 最高%2日 · 最短達成%3%</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>過去の日でも星はもらえますが、連続記録は戻りません。</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Job cards</source>
        <translation>作業カード</translation>
    </message>
    <message>
        <source>The cards are saved.</source>
        <translation>カードを保存しました。</translation>
    </message>
    <message>
        <source>The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.</source>
        <translation>最初のカードはこの作業です。次からは、前の作業の解答が終わった位置から始まります。解答は別のページに載ります。</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作業の数</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDFで保存</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Codes</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>The text has more than one code. Which do you want to play?</source>
        <translation>コードが複数あります。どれで遊びますか？</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>There is no code; this game&apos;s codes begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>コードがありません。このゲームのコードは%1で始まります</translation>
    </message>
    <message>
        <source>This is not one of this game&apos;s codes, which begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>このゲームのコードではありません。コードは%1で始まります</translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>このコードは誤りがあるか、途中で切れています</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on a code.</extracomment>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>遊ぶコード</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>このパズルのコード</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Copy with your best solution</source>
        <translation>自己ベストの手順付きでコピー</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>コピー済み</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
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
        <translation>クリア済み・連続%1日</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>連続%1日</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month</comment>
        <extracomment>A month&apos;s name and its year.</extracomment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>Tomorrow: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>明日：%1</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>過去の日でも星はもらえますが、連続記録は戻りません。</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>今日：%1</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今日のパズル</translation>
    </message>
    <message>
        <source>It opens in %1 h %2 min</source>
        <extracomment>The time until tomorrow&apos;s puzzle, in hours and minutes.</extracomment>
        <translation>あと%1時間%2分で開きます</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>It stands above the date of a daily puzzle. Keep it short.</extracomment>
        <translation>日付</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily puzzle solved. Keep it short.</extracomment>
        <translation>連続</translation>
    </message>
    <message>
        <source>The days in a row on which you solved that day&apos;s puzzle.</source>
        <translation>その日のパズルを続けて解いた日数です。</translation>
    </message>
</context>
<context>
    <name>DigLevels</name>
    <message>
        <source>Queues</source>
        <extracomment>A queue is the row of blocks that waits above a column.</extracomment>
        <translation>待ち列</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>四つ並び</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>すべて一緒に</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>岩はその行と列を固定します。隣で組を消すと砕けます。</translation>
    </message>
    <message>
        <source>Here, four alike in a straight line clear that whole row or column.</source>
        <translation>ここでは、同じものが一直線に四つ並ぶと、その行か列が全部消えます。</translation>
    </message>
    <message>
        <source>A line of four breaks any rock in its row or column too.</source>
        <translation>四つ並びは、その行や列にある岩も砕きます。</translation>
    </message>
    <message>
        <source>The last trench is dug and every find is labelled. The museum is sending a wagon.</source>
        <translation>最後の溝を掘り終え、すべての出土品に札が付きました。博物館が貨車をよこすそうです。</translation>
    </message>
    <message>
        <source>Blocks that fall into a set vanish too: that is a chain. Hold a line still to see all that will follow.</source>
        <translation>落ちてそろったブロックも消えます。これが連鎖です。列を持ったまま止めると、その先がすべて見えます。</translation>
    </message>
    <message>
        <source>The blocks above each column fall in next. After them comes brown rubble, which never makes a set.</source>
        <translation>各列の上のブロックが次に落ちます。その後は茶色のがれきで、がれきはそろいません。</translation>
    </message>
</context>
<context>
    <name>DigModel</name>
    <message>
        <source>Looking for a good slide…</source>
        <translation>良い手を探しています…</translation>
    </message>
    <message>
        <source>No slide would have made a set, so the blocks were shuffled</source>
        <translation>そろう手がなくなったので、ブロックを混ぜました</translation>
    </message>
    <message>
        <source>Drag the marked block along the arrow. Three alike that touch vanish.</source>
        <translation>印のブロックを矢印に沿ってドラッグ。同じものが3個つながると消えます。</translation>
    </message>
    <message>
        <source>Make sets on the numbered square. Each takes a layer of earth off the relic.</source>
        <translation>数字のマスでそろえましょう。そのたびに遺物の土が1層はがれます。</translation>
    </message>
    <message>
        <source>Tap a square in this block&apos;s row or column</source>
        <translation>このブロックと同じ行か列のマスをタップ</translation>
    </message>
    <message>
        <source>Make sets of three on the numbered squares</source>
        <translation>数字のマスで3個そろえましょう</translation>
    </message>
    <message>
        <source>Slide a row or column to make a set of three</source>
        <translation>行か列をずらして3個そろえましょう</translation>
    </message>
    <message>
        <source>That slide makes no set of three</source>
        <translation>その手では3個そろいません</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得点：%1</translation>
    </message>
    <message>
        <source>Dig Site</source>
        <translation>発掘現場</translation>
    </message>
    <message>
        <source>Slide blocks and uncover relics</source>
        <translation>ブロックをずらして遺物を発掘</translation>
    </message>
    <message>
        <source>All relics found</source>
        <translation>遺物をすべて発見</translation>
    </message>
    <message>
        <source>No slides are left</source>
        <translation>手数がなくなりました</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>moves</comment>
        <extracomment>How many moves are left. Keep it short.</extracomment>
        <translation>残り</translation>
    </message>
    <message>
        <source>With a hint, this game sets no best score.</source>
        <translation>ヒントを見ると、このゲームは最高得点に記録されません。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best score. Keep it short.</extracomment>
        <translation>最高</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>展示棚</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>残業</translation>
    </message>
    <message>
        <source>Lucky digs</source>
        <translation>運まかせの発掘</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>手数には限りがあります。5個の組で1手、6個で2手と増えていきます。</translation>
    </message>
    <message>
        <source>Rock locks that line. Break it with a set beside it</source>
        <translation>岩がその列を固定しています。隣で組を消して砕きます</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>最高得点：%1</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新しい盤面</translation>
    </message>
    <message>
        <source>This dig is lost: no slide makes a set.</source>
        <translation>この発掘は失敗です。そろう手がありません。</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before the relic on row %1, column %2 is free.</source>
        <translation>この発掘は失敗です。%1行%2列の遺物を掘り出す前にブロックが尽きます。</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before all the relics are free.</source>
        <translation>この発掘は失敗です。遺物をすべて掘り出す前にブロックが尽きます。</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n slide(s) to save it.</source>
        <translation>
            <numerusform>%n手戻れば、まだクリアできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two stars are out of reach. Play on for one, or undo.</source>
        <translation>星2つには届きません。続けて星1つを狙うか、手を戻しましょう。</translation>
    </message>
    <message>
        <source>Layers left: %1</source>
        <translation>残りの層：%1</translation>
    </message>
</context>
<context>
    <name>DigRules</name>
    <message>
        <source>Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.</source>
        <translation>行か列をドラッグするか、ブロックをタップしてから同じ並びのマスをタップします。端から出たものは反対側から入ります。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>矢印キーでブロックを選びます。Shiftと一緒に、またはスペースの後に押すと並びをずらします。Enterで確定またはヒントの実行、Uで戻す、Yで進む、Hでヒントです。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>岩はその行と列を固定します。隣で組を消すと砕けます。</translation>
    </message>
    <message>
        <source>From level 13, four alike in a straight line clear that whole row or column.</source>
        <translation>レベル13からは、同じものが一直線に四つ並ぶと、その行か列が全部消えます。</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>残業</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>手数には限りがあります。5個の組で1手、6個で2手と増えていきます。</translation>
    </message>
    <message>
        <source>Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.</source>
        <translation>同じブロックが3個以上つながると、形に関係なく消えます。新しいブロックが落ちて連鎖することもあります。列を持ったまま止めると、離す前にすべて確認できます。そろわない手は数えません。</translation>
    </message>
    <message>
        <source>A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.</source>
        <translation>数字のマスでブロックが消えると、遺物の土が1層はがれます。すべて掘り出せばクリアです。</translation>
    </message>
    <message>
        <source>New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.</source>
        <translation>新しいブロックは各列の上の待機列から来ます。空になると、そろわないがれきが落ちます。パーは証明済みの最少手数で、星3つです。1手多いと星2つ、それより多いと星1つです。</translation>
    </message>
</context>
<context>
    <name>DigSheets</name>
    <message>
        <source>Dig Site</source>
        <translation>発掘現場</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>最高得点：%1</translation>
    </message>
    <message>
        <source>Overtime</source>
        <extracomment>An endless game in which slides run out, and large sets earn more.</extracomment>
        <translation>残業</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>展示棚</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新しい盤面</translation>
    </message>
</context>
<context>
    <name>DigWords</name>
    <message>
        <source>Brick</source>
        <extracomment>For a screen reader: the kinds of block, named for their patterns.</extracomment>
        <translation>れんが</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>葉</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>小石</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>ばつ印</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>The relics that are dug up.</extracomment>
        <translation>硬貨</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>蹄鉄</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>矢じり</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>水差し</translation>
    </message>
    <message>
        <source>Fossil</source>
        <translation>化石</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>鐘</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>指輪</translation>
    </message>
    <message>
        <source>Pocket watch</source>
        <translation>懐中時計</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>兜</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <extracomment>%1 is a relic, such as &quot;Coin&quot;.</extracomment>
        <translation>発見：%1</translation>
    </message>
    <message numerus="yes">
        <source>A relic under %n layer(s)</source>
        <translation>
            <numerusform>%n層の下の遺物</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to column %3</source>
        <translation>%1行%2列のブロックを%3列へずらします</translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to row %3</source>
        <translation>%1行%2列のブロックを%3行へずらします</translation>
    </message>
    <message>
        <source>No way to win from here was found. %1</source>
        <extracomment>%1 is a sentence that names a slide.</extracomment>
        <translation>ここから勝つ手順は見つかりませんでした。%1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>%1点</translation>
    </message>
    <message>
        <source>Chain of %1: %2</source>
        <extracomment>%1 is the number of waves, and %2 their points, such as &quot;30 + 60&quot;.</extracomment>
        <translation>%1連鎖：%2</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>がれき</translation>
    </message>
    <message>
        <source>Next to fall: %1</source>
        <extracomment>For a screen reader. %1 is a list of blocks.</extracomment>
        <translation>次に落ちるもの：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) earned</source>
        <translation>
            <numerusform>%n手増えました</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by someone running for the very first train.</source>
        <extracomment>A line about each relic on the shelf.</extracomment>
        <translation>開業一番列車に駆け込んだ誰かの落とし物。</translation>
    </message>
    <message>
        <source>From the horse that shunted here before any engine.</source>
        <translation>機関車より前に、ここで入換をしていた馬のもの。</translation>
    </message>
    <message>
        <source>It fits no door in the station. We have tried them all.</source>
        <translation>駅のどの扉にも合いません。全部試しました。</translation>
    </message>
    <message>
        <source>The stationmaster&apos;s dog denies everything.</source>
        <translation>駅長の犬は何も知らないと言っています。</translation>
    </message>
    <message>
        <source>Chipped from flint, long before there was iron for rails.</source>
        <translation>レールの鉄ができるずっと前に、石を打ち欠いて作られたもの。</translation>
    </message>
    <message>
        <source>Mended twice, so somebody loved it.</source>
        <translation>二度も直した跡。誰かのお気に入りだったのでしょう。</translation>
    </message>
    <message>
        <source>This hill was once the bottom of a warm sea.</source>
        <translation>この丘は昔、暖かい海の底でした。</translation>
    </message>
    <message>
        <source>It rang for departures until the day it left too.</source>
        <translation>発車を告げ続け、ある日自分も姿を消しました。</translation>
    </message>
    <message>
        <source>The words inside say only: wait for me.</source>
        <translation>内側にはただ「待っていて」と。</translation>
    </message>
    <message>
        <source>Stopped at ten past four. Right twice a day, like the timetable.</source>
        <translation>4時10分で止まったまま。時刻表と同じで、日に二度は正確です。</translation>
    </message>
    <message>
        <source>One dent, and we hope that it did its job.</source>
        <translation>へこみが一つ。役目を果たしたことを祈ります。</translation>
    </message>
    <message>
        <source>No king is known to have changed trains here.</source>
        <translation>ここで乗り換えた王様の記録はありません。</translation>
    </message>
    <message>
        <source>The next slide should break rock</source>
        <translation>次の手では岩を砕きます</translation>
    </message>
    <message>
        <source>The next slide should line up four alike</source>
        <translation>次の手では同じものを4つ並べます</translation>
    </message>
    <message>
        <source>The next slide should start a chain</source>
        <translation>次の手では連鎖を起こします</translation>
    </message>
    <message>
        <source>The next slide should dig</source>
        <translation>次の手では土を掘ります</translation>
    </message>
    <message>
        <source>The next slide digs nothing, but prepares one that does</source>
        <translation>次の手は掘らずに、その先の準備をします</translation>
    </message>
    <message>
        <source>The last layer comes off</source>
        <translation>最後の層がはがれます</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) will come off</source>
        <translation>
            <numerusform>%n層はがれます</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer comes off</source>
        <translation>層ははがれません</translation>
    </message>
    <message numerus="yes">
        <source>Let go for %n wave(s)</source>
        <extracomment>Said while a line is held. A wave is one round of sets that vanish.</extracomment>
        <translation>
            <numerusform>離すと%n回消えます</numerusform>
        </translation>
    </message>
    <message>
        <source>One blast for the guard, two for lunch.</source>
        <translation>1回吹けば車掌へ、2回吹けばお昼です。</translation>
    </message>
    <message>
        <source>It showed green to the last, being full of moss.</source>
        <translation>最後まで青信号でした。苔だらけだったので。</translation>
    </message>
    <message>
        <source>Valid for one journey. Not this one.</source>
        <translation>1回限り有効。ただし今回は無効です。</translation>
    </message>
    <message>
        <source>The tea in it has gone cold.</source>
        <translation>中のお茶は冷めています。</translation>
    </message>
    <message>
        <source>It held the first rail. It is off duty now.</source>
        <translation>最初のレールを留めていました。今は非番です。</translation>
    </message>
    <message>
        <source>Somebody has been looking for these ever since.</source>
        <translation>誰かがずっと探しています。</translation>
    </message>
    <message>
        <source>Most of its teeth are still its own.</source>
        <translation>歯はほとんど自前です。</translation>
    </message>
    <message>
        <source>It points north, or at the nearest rail.</source>
        <translation>北か、いちばん近いレールを指します。</translation>
    </message>
    <message>
        <source>A long way from any harbour.</source>
        <translation>どの港からも遠い場所で。</translation>
    </message>
    <message>
        <source>The note inside asks for the bottle back.</source>
        <translation>中の手紙には「瓶を返して」とあります。</translation>
    </message>
    <message>
        <source>The fly in it has missed every train so far.</source>
        <translation>中のハエは、今までの列車すべてに乗り遅れました。</translation>
    </message>
    <message>
        <source>Made by a child who wanted to be a shunter.</source>
        <translation>入換係になりたかった子どもの作品です。</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>笛</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>ランタン</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>切符</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>ティーポット</translation>
    </message>
    <message>
        <source>Rail spike</source>
        <translation>犬釘</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>眼鏡</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>歯車</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>方位磁針</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>いかり</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>瓶</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀</translation>
    </message>
    <message>
        <source>Toy engine</source>
        <translation>おもちゃの機関車</translation>
    </message>
</context>
<context>
    <name>Doorway</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>自作の操車場</translation>
    </message>
    <message>
        <source>Continue your last yard</source>
        <translation>前回の操車場を続ける</translation>
    </message>
    <message>
        <source>The train, from the far end to the end wagon. Tap two wagons to swap them.</source>
        <translation>車止め側から先頭までの編成です。貨車を2両タップすると入れ替わります。</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>貨車%1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>貨車</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>側線</translation>
    </message>
    <message>
        <source>Places in siding %1</source>
        <translation>側線%1の両数</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
</context>
<context>
    <name>EditorStage</name>
    <message>
        <source>Add a siding</source>
        <translation>側線を追加</translation>
    </message>
    <message>
        <source>Add a bay to track %1</source>
        <translation>線路%1に区画を追加</translation>
    </message>
    <message>
        <source>Every wagon is ordered</source>
        <translation>全車が指定済み</translation>
    </message>
    <message>
        <source>Drag a label to a track</source>
        <translation>札を線路へドラッグ</translation>
    </message>
</context>
<context>
    <name>EndingSheet</name>
    <message>
        <source>Jobs done: %1 of %2</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>作業：%1/%2</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>最短でクリア：%1</translation>
    </message>
    <message>
        <source>Hard jobs: %1 of %2</source>
        <translation>難問：%1/%2</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星：%1/%2</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>From the village to the snow, every wagon is where it should be. The line is yours, driver.</source>
        <translation>村から雪の峠まで、すべての貨車があるべき場所に収まりました。この線はあなたのものです。</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>ローカル線</translation>
    </message>
</context>
<context>
    <name>EndlessSheet</name>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>完了：%1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>最短でクリア：%1</translation>
    </message>
</context>
<context>
    <name>EnginesSheet</name>
    <message>
        <source>Engines</source>
        <translation>機関車</translation>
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
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
</context>
<context>
    <name>FollowAlong</name>
    <message>
        <source>Drawing the next job…</source>
        <translation>次の作業を選んでいます…</translation>
    </message>
    <message>
        <source>The job is done. Leave the wagons where they stand.</source>
        <translation>作業完了です。貨車はそのままにしてください。</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>ここからの手順は見つかりませんでした</translation>
    </message>
    <message>
        <source>If the wagons stand elsewhere, drag them to match.</source>
        <translation>貨車の位置が違うときは、ドラッグして合わせます。</translation>
    </message>
</context>
<context>
    <name>FollowSheet</name>
    <message>
        <source>Own job</source>
        <translation>自作の作業</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>最後は空にします</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>順不同</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>時計を表示</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>作業カード</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>手数：%1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>最短%1手</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>困った</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The first goes on to the solution&apos;s next move. The second counts a move that was made on real track.</extracomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数える</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>次の作業</translation>
    </message>
</context>
<context>
    <name>FreePlaySheet</name>
    <message>
        <source>Free play</source>
        <translation>フリープレイ</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Each level opens when the one before it is solved.</source>
        <translation>前のレベルを解くと次が開きます。</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A page of levels.</extracomment>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>GameKeys</name>
    <message>
        <source>Code copied</source>
        <translation>コードをコピーしました</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the game.</extracomment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>コードを貼り付け</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
</context>
<context>
    <name>GameModel</name>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>最短手順を探しています…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Shunting Yard - %1</source>
        <translation>Shunting Yard - %1</translation>
    </message>
    <message numerus="yes">
        <source>Par was lost %n move(s) ago</source>
        <translation>
            <numerusform>%n手前に最短手数を逃しました</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask again to see a move</source>
        <translation>もう一度で手を示します</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Undo brings back the game you were playing</source>
        <translation>「戻す」で前のゲームに戻れます</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>GoodsCoach</name>
    <message>
        <source>Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C</source>
        <translation>貨車をタップで引き出し、区画をタップで置きます。線路1にA B Cを</translation>
    </message>
    <message>
        <source>You can uncouple. Tap a wagon behind the engine to part the train there</source>
        <translation>切り離せます。機関車の後ろの貨車をタップすると、そこで分かれます</translation>
    </message>
    <message>
        <source>X is a spare. It may end up anywhere else, even on the engine</source>
        <translation>Xは予備です。機関車につないだままでもかまいません</translation>
    </message>
    <message>
        <source>Each track wants its own wagons. Two of one letter may change places</source>
        <translation>線路ごとに必要な貨車があります。同じ文字ならどちらでも構いません</translation>
    </message>
    <message>
        <source>A long wagon takes two bays, in the headshunt too</source>
        <translation>長い貨車は、引上線でも2区画を使います</translation>
    </message>
    <message>
        <source>A tanker needs another wagon between it and the engine</source>
        <translation>タンク車と機関車の間には別の貨車が必要です</translation>
    </message>
    <message>
        <source>The engine stays out of the shed. Reach in with a wagon</source>
        <translation>機関車は上屋に入れません。貨車をつないで届かせます</translation>
    </message>
    <message>
        <source>Tap the arrows to run round to the other end</source>
        <translation>矢印をタップして反対側へ機回しします</translation>
    </message>
    <message>
        <source>Only a loop takes wagons from one end to the other</source>
        <translation>貨車を反対側へ渡せるのは両開きの線路だけです</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence</source>
        <translation>1枚の黒い札にある貨車は、どの順でもかまいません</translation>
    </message>
    <message>
        <source>A bay with a red ring must end up free. You may use it until then</source>
        <translation>赤い輪の区画は最後に空けます。途中は使えます</translation>
    </message>
</context>
<context>
    <name>GoodsEditor</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>最短手順を探しています…</translation>
    </message>
    <message>
        <source>The job is too large to tell whether it can be done</source>
        <translation>大きすぎて、解けるかどうか判定できません</translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and no fewer</source>
        <translation>
            <numerusform>最短%n手で解けます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and takes at least %1</source>
        <translation>
            <numerusform>%n手でできます。最低でも%1手かかります</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoodsGame</name>
    <message>
        <source>Goods yard</source>
        <translation>貨物ヤード</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A stop of the Branch Line, and the name of a job there.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>イングルヌック</translation>
    </message>
    <message>
        <source>Own job</source>
        <translation>自作の作業</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>補助</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>保存した作業</translation>
    </message>
    <message>
        <source>Tap an empty bay to leave wagons, or a wagon to fetch more</source>
        <translation>空き区画をタップして置くか、貨車をタップしてさらに引き出します</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>貨車</translation>
    </message>
    <message>
        <source>Job done</source>
        <translation>作業完了</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>次の作業</translation>
    </message>
    <message>
        <source>Tap a wagon to fetch it and those in front of it</source>
        <translation>貨車をタップすると、手前の貨車ごと引き出します</translation>
    </message>
    <message>
        <source>Shunt your way along the Branch Line</source>
        <translation>入換をしながらローカル線を進む</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>ローカル線</translation>
    </message>
    <message>
        <source>Set off</source>
        <extracomment>The train leaves a stop where all is done.</extracomment>
        <translation>出発</translation>
    </message>
    <message>
        <source>Daily goods job</source>
        <translation>今日の貨物作業</translation>
    </message>
    <message>
        <source>Bring each wagon to the bay with its letter. Tap a wagon to fetch it</source>
        <translation>貨車を同じ文字の区画へ運びます。貨車をタップして引き出します</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>完了。機関車「%1」を手に入れました。</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>最短%1手</translation>
    </message>
    <message>
        <source>The limit is %1 jobs. Delete one first.</source>
        <translation>保存できる作業は%1個までです。先に1個削除してください。</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>ここからの手順は見つかりませんでした</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>For a screen reader. %2 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>%1手目：%2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <extracomment>%1 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>より良い手：%1</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard 貨物作業 %1 %2 %n手、最短%3手、連続%4日</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap a marked track to leave %1 there</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>印の線路をタップすると%1を置きます</translation>
    </message>
    <message>
        <source>You can also drag a wagon to another track, which makes both moves</source>
        <translation>貨車を別の線路へドラッグすると、2手をまとめて行えます</translation>
    </message>
    <message>
        <source>A new stop is open: %1.</source>
        <extracomment>%1 is the name of a stop.</extracomment>
        <translation>新しい駅が開きました：%1。</translation>
    </message>
    <message>
        <source>The limit is %1 layouts. Delete one first.</source>
        <translation>保存できるレイアウトは%1個までです。先に1個削除してください。</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>自分のレイアウト</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>写真</translation>
    </message>
</context>
<context>
    <name>GoodsLane</name>
    <message>
        <source>Run round</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>機回し</translation>
    </message>
    <message>
        <source>The engine is here</source>
        <translation>機関車はここです</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is the letters of wagons.</extracomment>
        <translation>空です</translation>
    </message>
    <message>
        <source>It holds %1</source>
        <translation>貨車は%1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) free</source>
        <translation>
            <numerusform>空きは%n区画</numerusform>
        </translation>
    </message>
    <message>
        <source>The order is met</source>
        <translation>指定どおりです</translation>
    </message>
</context>
<context>
    <name>GoodsLibrary</name>
    <message>
        <source>Easy</source>
        <extracomment>How hard a job is.</extracomment>
        <translation>初級</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Par %1 to %2</source>
        <translation>最短%1〜%2手</translation>
    </message>
</context>
<context>
    <name>GoodsRails</name>
    <message>
        <source>That does not fit there. A tanker cannot stand next to the engine either</source>
        <translation>そこには入りません。タンク車は機関車の隣にも置けません</translation>
    </message>
</context>
<context>
    <name>GoodsRules</name>
    <message>
        <source>Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.</source>
        <translation>できるだけ少ない手数で、各線路に札どおりの貨車を入れます。正しい位置の貨車にはチェックが付きます。残りの貨車は、ほかのどこにあってもかまいません。</translation>
    </message>
    <message>
        <source>One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine&apos;s own track, the headshunt, takes only as many as it has bays.</source>
        <translation>線路に入って戻るまでが1手です。貨車をタップすると手前の貨車ごと引き出し、空き区画をタップするとそこまで貨車を置きます。別の線路へドラッグすると、その2手を続けて行います。機関車のいる引上線には、区画の数までしか入りません。</translation>
    </message>
    <message>
        <source>In some jobs</source>
        <translation>作業によっては</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.</source>
        <translation>1枚の黒い札にある貨車は、どの順でもかまいません。赤い輪は、空けておく区画です。</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>長い貨車は2区画を使います。</translation>
    </message>
    <message>
        <source>A tanker is never next to the engine. Another wagon must go between, also to couple up.</source>
        <translation>タンク車は機関車の隣に置けません。連結するときも、間に別の貨車が必要です。</translation>
    </message>
    <message>
        <source>The engine stays out of a shed. To work there, the track&apos;s wagons and the engine&apos;s must together be as long as the shed.</source>
        <translation>機関車は上屋に入れません。そこで作業するには、線路の貨車と機関車の貨車を合わせて、上屋の長さが必要です。</translation>
    </message>
    <message>
        <source>Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.</source>
        <translation>機関車だけなら、1手で反対側へ機回しできます。貨車は、両開きの線路を通してだけ反対側へ渡せます。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Type a track&apos;s number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>線路の番号を入力し、もう一度で次の切り方を選ぶか、矢印キーを使います。スペースで実行、0で機回しを選択、Uで戻す、Yで進む、Rで最初から、Hでヒント、Mでメニューです。</translation>
    </message>
    <message>
        <source>To leave only some of the engine&apos;s wagons, you can also tap the first of them and then a track.</source>
        <translation>一部の貨車だけを置くには、その先頭の貨車をタップしてから線路をタップしても構いません。</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.</source>
        <translation>「最短」は証明済みの最少手数で、星3個です。「目標」はそれより2手多く、星2個です。手は何度でも戻せます。</translation>
    </message>
    <message>
        <source>A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.</source>
        <translation>機関車つきで指定された列車は、機関車につないだ貨車も数えます。線路より長くてもかまいません。</translation>
    </message>
</context>
<context>
    <name>GoodsScreen</name>
    <message>
        <source>Drive it</source>
        <translation>運転する</translation>
    </message>
</context>
<context>
    <name>GoodsSheets</name>
    <message>
        <source>The job&apos;s name</source>
        <translation>作業の名前</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピー済み</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>解答をコピー</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>今回の星は1個になります。</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>レイアウトの名前</translation>
    </message>
</context>
<context>
    <name>GoodsWords</name>
    <message>
        <source>Run round to the other end</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>反対側へ機回しする</translation>
    </message>
    <message>
        <source>Fetch %1 from track %2</source>
        <extracomment>%1 is the letters of one or more wagons, and %2 a number.</extracomment>
        <translation>線路%2から%1を引き出す</translation>
    </message>
    <message>
        <source>Leave %1 on track %2</source>
        <translation>線路%2に%1を置く</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>この操車場に線路%1はありません</translation>
    </message>
    <message>
        <source>Track %1 opens to the other end. Run round first</source>
        <translation>線路%1は反対側から入ります。先に機回ししてください</translation>
    </message>
    <message>
        <source>Track %1 has too few wagons</source>
        <translation>線路%1の貨車が足りません</translation>
    </message>
    <message>
        <source>The engine has no wagons to leave</source>
        <translation>機関車に置ける貨車がありません</translation>
    </message>
    <message>
        <source>The engine has too few wagons</source>
        <translation>機関車の貨車が足りません</translation>
    </message>
    <message>
        <source>A tanker must not be next to the engine. Bring another wagon to go between</source>
        <translation>タンク車は機関車の隣に置けません。間に別の貨車を入れてください</translation>
    </message>
    <message numerus="yes">
        <source>The engine stays out of the shed, so wagons must fill its %n place(s)</source>
        <translation>
            <numerusform>機関車は上屋に入れないので、%n区画分の貨車が必要です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Track %1 has only %n place(s)</source>
        <translation>
            <numerusform>線路%1は%n区画しかありません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The headshunt has only %n place(s)</source>
        <extracomment>The headshunt is the short track into which the engine draws wagons.</extracomment>
        <translation>
            <numerusform>引上線は%n区画しかありません</numerusform>
        </translation>
    </message>
    <message>
        <source>This yard has no far end</source>
        <translation>このヤードに反対側はありません</translation>
    </message>
    <message>
        <source>The engine runs round alone. Leave its wagons first</source>
        <translation>機回しは機関車だけで行います。先に貨車を置いてください</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>最後は空にします</translation>
    </message>
    <message>
        <source>It needs %1, in this sequence</source>
        <extracomment>What a track must hold in the end. %1 is the letters of wagons.</extracomment>
        <translation>指定は%1、この順で</translation>
    </message>
    <message>
        <source>It needs %1, in any sequence</source>
        <translation>指定は%1、順不同</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 2 MiB</source>
        <translation>テキストが上限の2 MiBを超えています</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>コードがありません。例：%1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>複数の行がありますが、コードは1行です</translation>
    </message>
    <message>
        <source>A job&apos;s code begins with G, as in %1</source>
        <translation>作業のコードは%1のようにGで始まります</translation>
    </message>
    <message>
        <source>A headshunt must have 1 to %1 places, not &quot;%2&quot;</source>
        <translation>引上線は1〜%1区画です。「%2」は使えません</translation>
    </message>
    <message>
        <source>There are no tracks; each begins with a slash, as in %1</source>
        <translation>線路がありません。%1のように、各線路はスラッシュで始めます</translation>
    </message>
    <message>
        <source>There are too many tracks: %1, and the limit is %2</source>
        <translation>線路が%1本あります。上限は%2本です</translation>
    </message>
    <message>
        <source>Track %1 lacks the colon before its wagons</source>
        <translation>線路%1の貨車の前にコロンがありません</translation>
    </message>
    <message>
        <source>Track %1 must have 1 to %2 places, not &quot;%3&quot;</source>
        <translation>線路%1は1〜%2区画です。「%3」は使えません</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot; where only f, o or a shed such as s2 may stand</source>
        <extracomment>Keep f, o and s2: they are part of a code.</extracomment>
        <translation>線路%1の「%2」の位置には、f、o、またはs2のような上屋しか書けません</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot;, but wagons are the letters A to Z</source>
        <translation>線路%1に「%2」があります。貨車はAからZの文字です</translation>
    </message>
    <message>
        <source>Track %1 opens to the far end, but there is no far headshunt</source>
        <translation>線路%1は奥側に開いていますが、奥の引上線がありません</translation>
    </message>
    <message>
        <source>Track %1 has a shed, which only a near siding may have</source>
        <translation>線路%1に上屋がありますが、上屋は手前の側線にしか置けません</translation>
    </message>
    <message>
        <source>The shed of track %1 is too deep: it covers %2, and the track has %3</source>
        <translation>線路%1の上屋が長すぎます。上屋は%2区画、線路は%3区画です</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its wagons: they need %2, and it has %3</source>
        <translation>線路%1に貨車が入りません。%2区画必要ですが、%3区画です</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its order: that needs %2, and it has %3</source>
        <translation>線路%1に指定の貨車が入りません。%2区画必要ですが、%3区画です</translation>
    </message>
    <message>
        <source>There are no wagons</source>
        <translation>貨車がありません</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>貨車が%n両ありますが、上限は%1両です</numerusform>
        </translation>
    </message>
    <message>
        <source>The orders want %1 of wagon %2, and the yard has %3</source>
        <translation>貨車%2の指定は%1両ですが、ヤードには%3両です</translation>
    </message>
    <message>
        <source>No way of shunting meets these orders</source>
        <translation>どう入換しても、この指定は満たせません</translation>
    </message>
    <message>
        <source>Every order is met already, so there is nothing to do</source>
        <translation>すでに指定どおりなので、することがありません</translation>
    </message>
    <message>
        <source>Your move takes %1 out of the right place</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>この手は%1を正しい位置から動かしてしまいます</translation>
    </message>
    <message>
        <source>Your move leaves %1 behind, and the engine has to come back</source>
        <translation>この手は%1を残すので、機関車がもう一度来ることになります</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are the letters of wagons.</extracomment>
        <translation>この手は%1をふさぐので、%2をもう一度動かすことになります</translation>
    </message>
    <message>
        <source>After your move, %1 must come out of track %2 again</source>
        <translation>この手のあと、%1を線路%2からまた出すことになります</translation>
    </message>
    <message numerus="yes">
        <source>The best way has %1 in place on track %2 in %n move(s)</source>
        <translation>
            <numerusform>最善手順なら%n手で%1が線路%2の正しい位置に入ります</numerusform>
        </translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>このコードは誤りがあるか、途中で切れています</translation>
    </message>
    <message>
        <source>A chat has put %1 into the code. Ask for the code as the game copies it</source>
        <extracomment>%1 is an emoji.</extracomment>
        <translation>チャットがコードに%1を入れました。ゲームでコピーしたコードを送ってもらってください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands apart after the code. Join it on if it is wagons, or else delete it</source>
        <translation>コードの後ろに「%1」が離れています。貨車ならつなげ、違うなら消してください</translation>
    </message>
    <message>
        <source>Your move leads nowhere: the shortest way on is to take it back</source>
        <translation>この手は行き止まりです。戻すのが最短です</translation>
    </message>
    <message>
        <source>Your move fetches %1 too, which the best way lets stand for now</source>
        <translation>%1も引き出していますが、最善手順ではまだ残します</translation>
    </message>
    <message>
        <source>Your move leaves %1 too, which the best way keeps on the engine</source>
        <translation>%1も置いていますが、最善手順ではつないだままにします</translation>
    </message>
    <message numerus="yes">
        <source>After your move, %1 is fetched %n time(s), and fewer would do</source>
        <translation>
            <numerusform>この後%1を%n回引き出すことになり、余分です</numerusform>
        </translation>
    </message>
    <message>
        <source>After your move, the engine has to run round more often</source>
        <translation>この後、機回しが余分に必要になります</translation>
    </message>
    <message>
        <source>After your move, the engine needs an extra trip to track %1</source>
        <translation>この後、線路%1へ余分に行くことになります</translation>
    </message>
    <message>
        <source>The best way takes %1 out again, though that place is right</source>
        <translation>最善手順では、正しい位置の%1もいったん出します</translation>
    </message>
    <message numerus="yes">
        <source>The best way finishes in %n move(s) from here</source>
        <translation>
            <numerusform>最善手順ではあと%n手です</numerusform>
        </translation>
    </message>
    <message>
        <source>Track %1</source>
        <extracomment>A far siding opens only to the far end of the yard, and a loop to both ends.</extracomment>
        <translation>線路%1</translation>
    </message>
    <message>
        <source>Track %1, a far siding</source>
        <translation>線路%1、奥の側線</translation>
    </message>
    <message>
        <source>Track %1, a loop</source>
        <translation>線路%1、両開き</translation>
    </message>
    <message>
        <source>Track %1, with a shed</source>
        <translation>線路%1、上屋つき</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <extracomment>The short track into which the engine draws wagons.</extracomment>
        <translation>引上線</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>奥の引上線</translation>
    </message>
    <message>
        <source>With the engine, at track %1</source>
        <extracomment>Where a finished train stands.</extracomment>
        <translation>機関車つき、線路%1で</translation>
    </message>
    <message>
        <source>With the engine, on any track</source>
        <translation>機関車つき、どの線路でも可</translation>
    </message>
    <message>
        <source>The train is %1, with the last next to the engine. %2</source>
        <extracomment>%1 is the letters of wagons, and %2 says where, such as &quot;With the engine, at track 1&quot;.</extracomment>
        <translation>列車は%1で、最後が機関車の隣です。%2</translation>
    </message>
    <message>
        <source>The train has &quot;%1&quot;, but wagons are the letters A to Z</source>
        <translation>列車に「%1」がありますが、貨車はAからZの文字です</translation>
    </message>
    <message>
        <source>The headshunt has too few places for the engine&apos;s wagons: they need %1, and it has %2</source>
        <translation>機関車の貨車が引上線に入りません。必要な区画は%1、あるのは%2です</translation>
    </message>
    <message>
        <source>A tanker must not start next to the engine</source>
        <translation>タンク車は機関車の隣から始められません</translation>
    </message>
    <message>
        <source>Both headshunts have a colon, but the engine starts in only one</source>
        <translation>両方の引上線にコロンがありますが、機関車は片方からしか始められません</translation>
    </message>
    <message>
        <source>A job has one + order at most, and its track has no other</source>
        <translation>+の指定は一つの作業に一つまでで、その線路にほかの指定は付けられません</translation>
    </message>
    <message>
        <source>The + order names no wagons</source>
        <translation>+の指定に貨車がありません</translation>
    </message>
    <message>
        <source>No other orders of this shape were found that can be met from here</source>
        <translation>ここから達成できる、同じ形の別の指定は見つかりませんでした</translation>
    </message>
</context>
<context>
    <name>GradeChoice</name>
    <message>
        <source>How hard the jobs are</source>
        <translation>作業の難しさ</translation>
    </message>
</context>
<context>
    <name>GridWords</name>
    <message>
        <source>%1: row %2, column %3</source>
        <extracomment>For a screen reader. %1 is what is on the square, such as &quot;Left arrow&quot;.</extracomment>
        <translation>%1：%2行%3列</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>The first hint is free. It gives the puzzle&apos;s idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.</source>
        <translation>最初のヒントは無料です。考え方を示すか、最短手数を逃したことを伝えて戻れるようにします。その後は1手見るごとに星が1個減り、最低1個は残ります。あとで補助なしで解けば3個取れます。</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>画面の移動</translation>
    </message>
    <message>
        <source>Escape or Back goes up one step. G opens the map, and M the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Escまたは戻るで一つ上の画面へ移ります。Gで地図、Mでメニューを開きます。</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>ゲームパッド</translation>
    </message>
    <message>
        <source>The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.</source>
        <translation>左スティックと方向パッドは矢印キー、右トリガーはTab、左トリガーはShiftです。ほかのボタンは画面に表示されます。</translation>
    </message>
</context>
<context>
    <name>JobCards</name>
    <message>
        <source>Solutions</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作業%1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>最短%1手</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>解答は見つかりませんでした</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>順不同</translation>
    </message>
    <message>
        <source>The order</source>
        <extracomment>On a card: where the wagons stand, and where they must go.</extracomment>
        <translation>指定</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>作業カード</translation>
    </message>
    <message>
        <source>Best found %1, at least %2</source>
        <translation>発見した最良は%1、最低%2</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Own job</source>
        <translation>自作の作業</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>プレイ中の作業を読み込む</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Add a wagon</source>
        <translation>貨車を追加</translation>
    </message>
    <message>
        <source>Add a siding</source>
        <translation>側線を追加</translation>
    </message>
    <message>
        <source>Tap a wagon or a track to change it. Drag wagons to where they stand.</source>
        <translation>貨車や線路をタップすると変更できます。貨車はドラッグで動かします。</translation>
    </message>
    <message>
        <source>Rename or delete the layout</source>
        <translation>レイアウトの名前変更・削除</translation>
    </message>
    <message>
        <source>Make it a layout</source>
        <translation>レイアウトにする</translation>
    </message>
    <message>
        <source>My layout</source>
        <translation>マイレイアウト</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>作業保存</translation>
    </message>
    <message>
        <source>Follow</source>
        <extracomment>Opens the view for a tablet beside a real model railway.</extracomment>
        <translation>運転</translation>
    </message>
</context>
<context>
    <name>JobShareSheet</name>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>このパズルのコード</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>コードをコピー</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>解答をコピー</translation>
    </message>
    <message>
        <source>Copy it written out</source>
        <extracomment>The job&apos;s code in the form that a person can read and type.</extracomment>
        <translation>読める形でコピー</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>今回の星は1個になります。</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>作業カード</translation>
    </message>
</context>
<context>
    <name>JobTools</name>
    <message>
        <source>The track has too few places for so long an order</source>
        <translation>この線路には、そこまで長い指定は入りません</translation>
    </message>
    <message>
        <source>The other tracks have no room for its wagons</source>
        <translation>ほかの線路に、この貨車を置く空きがありません</translation>
    </message>
    <message>
        <source>There is no room for another wagon. The limit is %1</source>
        <translation>これ以上貨車は入りません。上限は%1両です</translation>
    </message>
    <message>
        <source>Two long wagons and two tankers can be told apart. For more, add a twin of one</source>
        <translation>区別できるのは長い貨車2両とタンク車2両までです。それ以上は同じ貨車を追加します</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>First train</source>
        <translation>始発</translation>
    </message>
    <message>
        <source>Morning post</source>
        <translation>朝の郵便</translation>
    </message>
    <message>
        <source>Hay for the farm</source>
        <translation>農場の干し草</translation>
    </message>
    <message>
        <source>One at the back</source>
        <translation>いちばん奥</translation>
    </message>
    <message>
        <source>The village shop</source>
        <translation>村の店</translation>
    </message>
    <message>
        <source>Two steps back</source>
        <translation>二歩下がる</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>収穫祭</translation>
    </message>
    <message>
        <source>A tight squeeze</source>
        <translation>ぎりぎり</translation>
    </message>
    <message>
        <source>The summer fair</source>
        <translation>夏祭り</translation>
    </message>
    <message>
        <source>Porter&apos;s puzzle</source>
        <translation>赤帽の難題</translation>
    </message>
    <message>
        <source>Round the houses</source>
        <translation>回り道</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>日暮れ</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>じゃまもの</translation>
    </message>
    <message>
        <source>Early stalls</source>
        <translation>朝市</translation>
    </message>
    <message>
        <source>Three empties</source>
        <translation>空車三両</translation>
    </message>
    <message>
        <source>Little Inglenook</source>
        <translation>小イングルヌック</translation>
    </message>
    <message>
        <source>Cattle sale</source>
        <translation>牛の競り</translation>
    </message>
    <message>
        <source>The brewer&apos;s cart</source>
        <translation>酒屋の荷</translation>
    </message>
    <message>
        <source>Corn exchange</source>
        <translation>穀物取引所</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>市の立つ日</translation>
    </message>
    <message>
        <source>Closing bell</source>
        <translation>終わりの鐘</translation>
    </message>
    <message>
        <source>Hard bargain</source>
        <translation>値切り合い</translation>
    </message>
    <message>
        <source>Odd lots</source>
        <translation>半端もの</translation>
    </message>
    <message>
        <source>The town clock</source>
        <translation>町の時計</translation>
    </message>
    <message>
        <source>Coal and props</source>
        <translation>石炭と坑木</translation>
    </message>
    <message>
        <source>Early shift</source>
        <translation>一番方</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>同じ二両</translation>
    </message>
    <message>
        <source>The weighbridge</source>
        <translation>計量台</translation>
    </message>
    <message>
        <source>Lamp room</source>
        <translation>灯具室</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>炭じん</translation>
    </message>
    <message>
        <source>Pit pony</source>
        <translation>坑内の馬</translation>
    </message>
    <message>
        <source>Full tubs</source>
        <translation>満載の炭車</translation>
    </message>
    <message>
        <source>Deep seam</source>
        <translation>深い炭層</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>夜勤</translation>
    </message>
    <message>
        <source>The spoil heap</source>
        <translation>ぼた山</translation>
    </message>
    <message>
        <source>Black diamonds</source>
        <translation>黒いダイヤ</translation>
    </message>
    <message>
        <source>Long load</source>
        <translation>長い荷</translation>
    </message>
    <message>
        <source>Fresh planks</source>
        <translation>挽きたての板</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>おがくず</translation>
    </message>
    <message>
        <source>Log jam</source>
        <translation>丸太の渋滞</translation>
    </message>
    <message>
        <source>Roof beams</source>
        <translation>屋根の梁</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>逆目</translation>
    </message>
    <message>
        <source>Measure twice</source>
        <translation>二度測れ</translation>
    </message>
    <message>
        <source>Tall pines</source>
        <translation>高い松</translation>
    </message>
    <message>
        <source>The big saw</source>
        <translation>大のこぎり</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>節だらけ</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>蟻継ぎ</translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation>心材</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>離れて</translation>
    </message>
    <message>
        <source>Pilot light</source>
        <translation>種火</translation>
    </message>
    <message>
        <source>Tar and coke</source>
        <translation>タールと骸炭</translation>
    </message>
    <message>
        <source>No sparks</source>
        <translation>火気厳禁</translation>
    </message>
    <message>
        <source>The lamplighter</source>
        <translation>点灯夫</translation>
    </message>
    <message>
        <source>New mains</source>
        <translation>新しい本管</translation>
    </message>
    <message>
        <source>Retort house</source>
        <translation>乾留室</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>高圧</translation>
    </message>
    <message>
        <source>Full holder</source>
        <translation>満タン</translation>
    </message>
    <message>
        <source>Slow leak</source>
        <translation>かすかな漏れ</translation>
    </message>
    <message>
        <source>Safety valve</source>
        <translation>安全弁</translation>
    </message>
    <message>
        <source>Pea soup</source>
        <translation>濃霧</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>届かない</translation>
    </message>
    <message>
        <source>First milking</source>
        <translation>朝の搾乳</translation>
    </message>
    <message>
        <source>Churns</source>
        <translation>牛乳缶</translation>
    </message>
    <message>
        <source>Top of the milk</source>
        <translation>クリーム</translation>
    </message>
    <message>
        <source>Butter boxes</source>
        <translation>バターの箱</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>冷蔵庫</translation>
    </message>
    <message>
        <source>Winter feed</source>
        <translation>冬の飼料</translation>
    </message>
    <message>
        <source>Curds and whey</source>
        <translation>凝乳と乳清</translation>
    </message>
    <message>
        <source>The milk train</source>
        <translation>ミルク列車</translation>
    </message>
    <message>
        <source>Hard cheese</source>
        <translation>硬いチーズ</translation>
    </message>
    <message>
        <source>Spilt milk</source>
        <translation>こぼれた牛乳</translation>
    </message>
    <message>
        <source>Cows come home</source>
        <translation>牛の帰り道</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>反対側</translation>
    </message>
    <message>
        <source>Morning catch</source>
        <translation>朝の水揚げ</translation>
    </message>
    <message>
        <source>Quayside</source>
        <translation>岸壁</translation>
    </message>
    <message>
        <source>Salt and barrels</source>
        <translation>塩と樽</translation>
    </message>
    <message>
        <source>High tide</source>
        <translation>満ち潮</translation>
    </message>
    <message>
        <source>Under the crane</source>
        <translation>起重機の下</translation>
    </message>
    <message>
        <source>Customs</source>
        <translation>税関</translation>
    </message>
    <message>
        <source>Deck cargo</source>
        <translation>甲板の荷</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>出航</translation>
    </message>
    <message>
        <source>Foghorn</source>
        <translation>霧笛</translation>
    </message>
    <message>
        <source>Reef knot</source>
        <translation>本結び</translation>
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
        <translation>薪</translation>
    </message>
    <message>
        <source>Frozen points</source>
        <translation>凍るポイント</translation>
    </message>
    <message>
        <source>Lamp oil</source>
        <translation>ランプの油</translation>
    </message>
    <message>
        <source>Snow fence</source>
        <translation>防雪柵</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>薄い空気</translation>
    </message>
    <message>
        <source>Winter stores</source>
        <translation>冬の蓄え</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>峠越え</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>吹雪</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>一面の白</translation>
    </message>
    <message>
        <source>The great Inglenook</source>
        <translation>大イングルヌック</translation>
    </message>
</context>
<context>
    <name>JobsSheet</name>
    <message>
        <source>Inglenook</source>
        <translation>イングルヌック</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>保存した作業</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <extracomment>How many jobs of a grade the player has done, and how many of those at par.</extracomment>
        <translation>完了：%1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>最短でクリア：%1</translation>
    </message>
    <message>
        <source>Continue Inglenook</source>
        <translation>イングルヌックの続き</translation>
    </message>
    <message>
        <source>Continue your own job</source>
        <translation>自作の作業の続き</translation>
    </message>
    <message>
        <source>Saved jobs</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>新しいレイアウト</translation>
    </message>
    <message>
        <source>For a real model railway</source>
        <translation>本物の鉄道模型用</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>自分のレイアウト</translation>
    </message>
</context>
<context>
    <name>LampField</name>
    <message>
        <source>%1 across, %2 down</source>
        <extracomment>For a screen reader: a place on the field, from its top left corner.</extracomment>
        <translation>右へ%1、下へ%2</translation>
    </message>
    <message>
        <source>Lamp %1, lit</source>
        <translation>ランプ%1、点灯</translation>
    </message>
    <message>
        <source>Lamp %1, dark</source>
        <translation>ランプ%1、消灯</translation>
    </message>
    <message>
        <source>The ring for node %1</source>
        <translation>ノード%1の輪</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>ノード%1</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>杭%1</translation>
    </message>
    <message>
        <source>It must stay dark</source>
        <translation>点けてはいけません</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>輪の印付き</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>ついたて</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>ノード%1は杭に固定されています</translation>
    </message>
    <message>
        <source>Moved from its home post</source>
        <extracomment>For a screen reader: a node that is not on the post where it started.</extracomment>
        <translation>最初の杭から移動済み</translation>
    </message>
</context>
<context>
    <name>LaneControl</name>
    <message>
        <source>Track %1, bay %2</source>
        <extracomment>For a screen reader: one place in a track, counted from its buffer.</extracomment>
        <translation>線路%1、区画%2</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>Put the name of your own language here</comment>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>システム</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>翻訳は言語モデルによるものです。</translation>
    </message>
</context>
<context>
    <name>LevelSet</name>
    <message>
        <source>Next level</source>
        <extracomment>Leads to the ending, once every level is solved.</extracomment>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>エンディングへ</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>到達したレベルを新しい編成で練習できます。乗務の進み具合はそのまま残ります。</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新しい乗務</translation>
    </message>
    <message>
        <source>Start at any level you have reached. More levels bring more stars, and a higher rank.</source>
        <translation>到達済みのレベルから始められます。レベルが多いほど星が増え、階級も上がります。</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>操車場</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>乗務</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>乗務を終える</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>自作の操車場</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Each small yard has one idea that its par needs. Hints are free here.</source>
        <translation>小さな操車場ごとに、最短に欠かせないコツを一つ学びます。ここではヒントは自由に使えます。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Reach it in a run</source>
        <translation>乗務で到達すると開放</translation>
    </message>
</context>
<context>
    <name>LicenceSheet</name>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Qtのライセンス</translation>
    </message>
    <message>
        <source>Qt&apos;s source code, and the notices of the libraries within it, are at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Qtのソースコードと、含まれるライブラリの告知は %1 にあります。</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Next stop: %1. %2</source>
        <extracomment>A stop, and the new idea that it brings.</extracomment>
        <translation>次は%1。%2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地図</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>次の作業</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.</source>
        <translation>「次の作業」でローカル線の次の作業へ向かいます。一つの駅で6つ解くと次の駅が開き、9つ解くと機関車がもらえます。場所をタップすると問題の一覧が出ます。</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Station</source>
        <translation>駅</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>保存した作業</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>操車場</translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>あと%n問で開放</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>未到達</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>ファイルを読み込めません：%1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>ファイルに書き込めません：%1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>矢印迷路</translation>
    </message>
    <message>
        <source>Guide a trolley with arrows that turn</source>
        <translation>回る矢印でトロッコを導く</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>Arrow Maze stars</source>
        <translation>矢印迷路の星</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>補助</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>自作の盤面</translation>
    </message>
    <message>
        <source>Drag the slider to see any step again</source>
        <translation>スライダーを動かすと各ステップを見直せます</translation>
    </message>
    <message>
        <source>Tap one of your arrows to take it back</source>
        <translation>置いた矢印をタップすると手元に戻ります</translation>
    </message>
    <message>
        <source>Choose an arrow, then tap an empty square</source>
        <translation>矢印を選び、空きマスをタップ</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>最少の矢印を探しています…</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>How many squares the trolley has rolled. Keep it short.</extracomment>
        <translation>歩数</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Above a board&apos;s size. Keep it short.</extracomment>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Board solved</source>
        <translation>盤面クリア</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). The fewest is not proved.</source>
        <translation>
            <numerusform>矢印%n個。最少かどうかは未証明です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s): there is no way with fewer.</source>
        <translation>
            <numerusform>矢印%n個。これより少なくはできません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). It can be done with %1.</source>
        <translation>
            <numerusform>矢印%n個。%1個でも解けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新しい盤面</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>The limit is %1 boards. Delete one first.</source>
        <translation>保存できる盤面は%1個までです。先に1個削除してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s), with help. Par is %1.</source>
        <translation>
            <numerusform>補助ありで矢印%n個。最少は%1個です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeLevels</name>
    <message>
        <source>All of it together</source>
        <translation>すべて一緒に</translation>
    </message>
    <message>
        <source>Your own arrows turn too. Work out where each one points when the trolley comes back.</source>
        <translation>自分の矢印も回ります。トロッコが戻るとき、どちらを向いているか考えましょう。</translation>
    </message>
    <message>
        <source>Every trolley is home, and every arrow is in its place. The signal box is yours.</source>
        <translation>すべてのトロッコが着き、矢印も片付きました。信号所はあなたのものです。</translation>
    </message>
</context>
<context>
    <name>MazeLevelsSheet</name>
    <message>
        <source>Arrow Maze</source>
        <translation>矢印迷路</translation>
    </message>
    <message>
        <source>The classic boards</source>
        <translation>定番の盤面</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新しい盤面</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>コピーを編集</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>自作の盤面</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>By the authors of MoonShadow&apos;s Arrow Maze page on ToothyWiki.</source>
        <translation>ToothyWikiにあるMoonShadowのArrow Mazeページの作者たちによる盤面です。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
</context>
<context>
    <name>MazePack</name>
    <message>
        <source>Board %1</source>
        <translation>盤面%1</translation>
    </message>
    <message>
        <source>Your packs would pass the limit of %1 boards</source>
        <translation>パックの盤面が上限の%1面を超えます</translation>
    </message>
</context>
<context>
    <name>MazeRules</name>
    <message>
        <source>Your arrows go on empty squares. The start square needs one, unless it has its own.</source>
        <translation>手持ちの矢印は空きマスに置けます。スタートのマスに矢印がなければ、1個置く必要があります。</translation>
    </message>
    <message>
        <source>Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.</source>
        <translation>黒い矢印は盤面に固定されています。どの矢印もトロッコの向きを変えたあと、時計回りに90度回ります。</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>閉じた扉は、トロッコが通り過ぎると開きます。もう一度そこへ戻せばクリアです。</translation>
    </message>
    <message>
        <source>A wall or the board&apos;s rim stops the trolley. A gap with a letter leads to the gap with the same letter.</source>
        <translation>壁や盤面の縁に当たるとトロッコは止まります。文字のある出入口は、同じ文字の出入口につながっています。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>矢印キーでマスを選びます。Shiftと一緒に押すと矢印を置き、Deleteで戻します。Enterで発車、Sで1歩、Pで一時停止、Uで戻す、Yで進む、Hでヒントです。エディターでは0から8で描きます。</translation>
    </message>
    <message>
        <source>Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.</source>
        <translation>矢印を置いて、トロッコを開いた扉まで導きましょう。最少の矢印なら星3個、1個多いと星2個です。</translation>
    </message>
</context>
<context>
    <name>MazeScreen</name>
    <message>
        <source>Test</source>
        <extracomment>Plays the board that is being designed. Keep it short.</extracomment>
        <translation>試走</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
</context>
<context>
    <name>MazeSheets</name>
    <message>
        <source>Saved as %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>%1として保存しました</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>矢印迷路</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>Several boards that came in one list.</extracomment>
        <translation>パック</translation>
    </message>
    <message>
        <source>The board&apos;s name</source>
        <translation>盤面の名前</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>自作の盤面</translation>
    </message>
</context>
<context>
    <name>MazeTally</name>
    <message>
        <source>Ways with the fewest arrows: you have found %1 of %2.</source>
        <translation>最少の矢印での解：%2通り中%1通りを発見。</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Back to the arrows</source>
        <extracomment>&quot;Start&quot; sends the trolley off.</extracomment>
        <translation>矢印の配置に戻る</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>発車</translation>
    </message>
</context>
<context>
    <name>MazeWords</name>
    <message>
        <source>Left arrow</source>
        <translation>左矢印</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>右矢印</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>上矢印</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>下矢印</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>開いた扉</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>閉じた扉</translation>
    </message>
    <message>
        <source>Start square</source>
        <translation>スタートのマス</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a board is.</extracomment>
        <translation>初級</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Turning arrows</source>
        <translation>回る矢印</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>閉じた扉</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>つながる縁</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>自作の盤面</translation>
    </message>
    <message>
        <source>An arrow turns clockwise when the trolley leaves it. Send the trolley over the dark arrow, and then back.</source>
        <translation>矢印は通過後に右へ回ります。黒い矢印を通ってから、折り返しましょう。</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>閉じた扉は、トロッコが通り過ぎると開きます。もう一度そこへ戻せばクリアです。</translation>
    </message>
    <message>
        <source>A gap in the side leads to the gap with the same letter.</source>
        <translation>横の出入口は、同じ文字の出入口につながっています。</translation>
    </message>
    <message>
        <source>A joke: all 24 ways to put the arrows on the four inner crossings win. Its authors dare you to find one that fails.</source>
        <translation>冗談の盤面。内側の4交差点への24通りは全部成功。失敗を探せと作者は言います。</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>そのマスは盤面にありません</translation>
    </message>
    <message>
        <source>An arrow needs an empty square</source>
        <translation>矢印は空きマスにしか置けません</translation>
    </message>
    <message>
        <source>No such arrow is left</source>
        <translation>その矢印は残っていません</translation>
    </message>
    <message>
        <source>Put an arrow on the start square</source>
        <translation>スタートに矢印を置いてください</translation>
    </message>
    <message>
        <source>These arrows win. Start the trolley.</source>
        <translation>この配置で成功します。発車しましょう。</translation>
    </message>
    <message>
        <source>Put a left arrow on row %1, column %2</source>
        <translation>%1行%2列に左矢印を置きます</translation>
    </message>
    <message>
        <source>Put a right arrow on row %1, column %2</source>
        <translation>%1行%2列に右矢印を置きます</translation>
    </message>
    <message>
        <source>Put an up arrow on row %1, column %2</source>
        <translation>%1行%2列に上矢印を置きます</translation>
    </message>
    <message>
        <source>Put a down arrow on row %1, column %2</source>
        <translation>%1行%2列に下矢印を置きます</translation>
    </message>
    <message>
        <source>Take back the arrow on row %1, column %2</source>
        <translation>%1行%2列の矢印を戻します</translation>
    </message>
    <message>
        <source>The trolley hit a wall</source>
        <translation>トロッコが壁に衝突しました</translation>
    </message>
    <message>
        <source>The trolley ran off the board</source>
        <translation>トロッコが盤面から落ちました</translation>
    </message>
    <message>
        <source>This board cannot be solved</source>
        <translation>この盤面は解けません</translation>
    </message>
    <message>
        <source>No solution was found, but there may be one</source>
        <translation>解は見つかりませんでしたが、あるかもしれません</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and perhaps with fewer</source>
        <translation>
            <numerusform>矢印%n個で解けます。もっと少なくできるかもしれません</numerusform>
        </translation>
    </message>
    <message>
        <source>This board wins with no arrows at all</source>
        <translation>この盤面は矢印なしで解けます</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and no fewer</source>
        <translation>
            <numerusform>矢印%n個で解けます。これが最少です</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no code and no list of numbers</source>
        <translation>コードも数字のリストもありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 up</source>
        <translation>「%1」は0以上の整数ではありません</translation>
    </message>
    <message>
        <source>The list is too short: it needs the size, the width, the number of loose arrows, those arrows and the squares</source>
        <translation>リストが短すぎます。サイズ、幅、手持ちの矢印の数、その矢印、マスが必要です</translation>
    </message>
    <message>
        <source>The width must be 1 to %1, not %2</source>
        <translation>幅は1から%1までです（%2は使えません）</translation>
    </message>
    <message>
        <source>Size %1 at width %2 is past the limit of %3 rows</source>
        <translation>サイズ%1で幅%2だと、上限の%3行を超えます</translation>
    </message>
    <message>
        <source>Size %1 does not make whole rows of width %2</source>
        <translation>サイズ%1は幅%2で割り切れません</translation>
    </message>
    <message>
        <source>The limit is %1 loose arrows, not %2</source>
        <translation>手持ちの矢印は%1個までです（%2個は多すぎます）</translation>
    </message>
    <message>
        <source>A loose arrow must be 1 to 4, not %1</source>
        <translation>手持ちの矢印は1から4までです（%1は使えません）</translation>
    </message>
    <message>
        <source>The size is %1, but the number of squares is %2</source>
        <translation>サイズは%1ですが、マスの数は%2です</translation>
    </message>
    <message>
        <source>%1 is an unknown square: they are 0 to 7, with 8 added at the start</source>
        <translation>%1は不明なマスです。マスは0から7で、スタートには8を足します</translation>
    </message>
    <message>
        <source>The start cannot be on a wall or a door</source>
        <translation>スタートは壁や扉には置けません</translation>
    </message>
    <message>
        <source>There is no start: add 8 to one square</source>
        <translation>スタートがありません。1つのマスに8を足してください</translation>
    </message>
    <message>
        <source>There are two starts: only one square may have 8 added</source>
        <translation>スタートが2つあります。8を足せるのは1マスだけです</translation>
    </message>
    <message>
        <source>Empty square</source>
        <extracomment>The kinds of square. An arrow is named for the way it points.</extracomment>
        <translation>空きマス</translation>
    </message>
    <message numerus="yes">
        <source>The trolley meets an arrow on row %1, column %2, %n time(s), and leaves by a new way as it turns.</source>
        <translation>
            <numerusform>%1行%2列の回る矢印を%n回通ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The trolley enters the door from row %1, column %2.</source>
        <translation>トロッコは%1行%2列から扉に入ります。</translation>
    </message>
    <message>
        <source>The list holds %1 boards, and only one can be used here</source>
        <translation>リストには盤面が%1個ありますが、ここで使えるのは一つだけです</translation>
    </message>
    <message>
        <source>The limit is %1 boards in one list</source>
        <translation>一つのリストの盤面は%1個までです</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <extracomment>%2 says what is wrong with that board of a list.</extracomment>
        <translation>盤面%1：%2</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Undoes the moves that were made since par was lost.</extracomment>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>%n手の損</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard to judge</source>
        <translation>判定できません</translation>
    </message>
</context>
<context>
    <name>MoveReview</name>
    <message>
        <source>Going through your moves…</source>
        <translation>手順を調べています…</translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>%n手で完了</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice: it changes no result</source>
        <translation>練習中です。結果は変わりません</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 made the way %n move(s) longer</source>
        <translation>
            <numerusform>%1手目で%n手の遠回りになりました</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 was as good as any</source>
        <translation>%1手目は最善でした</translation>
    </message>
    <message>
        <source>Move %1 was too hard to judge</source>
        <translation>%1手目は判定できませんでした</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged (?)</source>
        <translation>
            <numerusform>%n手は判定できませんでした（?）</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>すべての手が最善でした</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could have been better. Tap a red one to see why</source>
        <translation>
            <numerusform>改善できる手が%n手あります。赤い手をタップすると理由がわかります</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest solution: %1 of %2 played</source>
        <translation>最短の解答：%2手中%1手まで</translation>
    </message>
    <message>
        <source>The best solution found: %1 of %2 played</source>
        <translation>見つかった最良の解答：%2手中%1手まで</translation>
    </message>
    <message>
        <source>Your best solution: %1 of %2 played</source>
        <translation>自己ベスト：%2手中%1手</translation>
    </message>
    <message>
        <source>The pasted solution: %1 of %2 played</source>
        <translation>貼り付けた手順：%2手中%1手</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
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
        <translation>削除</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>上書き</translation>
    </message>
</context>
<context>
    <name>NewLayoutSheet</name>
    <message>
        <source>My layout</source>
        <translation>マイレイアウト</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>新しいレイアウト</translation>
    </message>
    <message>
        <source>Start from the one that is most like yours. You can then change its tracks, and name its wagons.</source>
        <translation>いちばん近いものから始めてください。あとで線路を変え、貨車に名前を付けられます。</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>イングルヌック</translation>
    </message>
    <message>
        <source>A loop with two sidings</source>
        <translation>機回し線と側線2本</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>プレイ中の作業を読み込む</translation>
    </message>
</context>
<context>
    <name>NodesLevels</name>
    <message>
        <source>Posts</source>
        <extracomment>Posts are the places on which nodes stand. A screen is a small wall that stops the beam.</extracomment>
        <translation>杭</translation>
    </message>
    <message>
        <source>Fixed nodes</source>
        <translation>固定ノード</translation>
    </message>
    <message>
        <source>Dark lamps</source>
        <translation>点けないランプ</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>ついたて</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Light every lamp, and move as few nodes as you can.</source>
        <translation>ノードは杭の上にだけ置けます。動かすノードをできるだけ少なくして、全ランプを点けます。</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>灰色のノードは動かせません。それを生かして輪を作ります。</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>×印のランプは点けてはいけません。光線を当てないようにします。</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>各ノードは次のノードへ光を放ちます。ついたては光線を途中で止めます。</translation>
    </message>
    <message>
        <source>Every lamp in the lamp room is burning. The night trains will find their way.</source>
        <translation>ランプ小屋の明かりがすべてともりました。夜行列車も道に迷いません。</translation>
    </message>
</context>
<context>
    <name>NodesModel</name>
    <message>
        <source>All are lit. Put the node down to finish.</source>
        <translation>すべて点灯しました。ノードを置けば完成です。</translation>
    </message>
    <message>
        <source>Node %1 could go on the ring</source>
        <translation>ノード%1は輪の位置に置けます</translation>
    </message>
    <message>
        <source>Drag node %1 on to the ring. The beam follows it.</source>
        <translation>ノード%1を輪までドラッグ。光線がついてきます。</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>光線が触れている間ランプは点灯します。すべて同時に点けましょう。</translation>
    </message>
    <message>
        <source>Tap where node %1 should go</source>
        <translation>ノード%1を置く場所をタップ</translation>
    </message>
    <message>
        <source>Look for three lamps in a line</source>
        <translation>一直線に並ぶ3個のランプを探しましょう</translation>
    </message>
    <message>
        <source>Move the nodes until the beam touches every lamp</source>
        <translation>光線がすべてのランプに触れるようにノードを動かしましょう</translation>
    </message>
    <message>
        <source>Choose a node first</source>
        <translation>先にノードを選んでください</translation>
    </message>
    <message>
        <source>Lamps lit: %1 of %2</source>
        <translation>点灯：%2個中%1個</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Light every lamp with one beam</source>
        <translation>1本の光線ですべてのランプを点灯</translation>
    </message>
    <message>
        <source>All lamps lit</source>
        <translation>すべて点灯</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>How many lamps are lit. Keep it short.</extracomment>
        <translation>点灯</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>フリープレイ</translation>
    </message>
    <message>
        <source>The beam touches a lamp that must stay dark</source>
        <translation>点けてはいけないランプに光線が当たっています</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>ノード%1は杭に固定されています</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>How many nodes are off their starting posts. Keep it short.</extracomment>
        <translation>移動数</translation>
    </message>
    <message>
        <source>Only the nodes that are off their starting posts count. Trying things out is free.</source>
        <translation>最初の杭から離れているノードだけを数えます。試すのは自由です。</translation>
    </message>
    <message>
        <source>Look for lamps that one straight stretch of the beam could light together</source>
        <translation>一本の光線でまとめて点けられるランプを探しましょう</translation>
    </message>
    <message>
        <source>One stretch of the beam can light all the ringed lamps</source>
        <translation>輪の付いたランプは一本の光線でまとめて点けられます</translation>
    </message>
</context>
<context>
    <name>NodesRules</name>
    <message>
        <source>A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.</source>
        <translation>光線は赤いノードを輪のようにつなぎます。ノードをドラッグするか、タップしてから場所をタップします。2本の指で2個動かせます。</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>光線が触れている間ランプは点灯します。すべて同時に点けましょう。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>A node&apos;s number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>ノードの番号かスペースで持ち上げ、矢印キーで動かします。Shiftと一緒なら細かく動きます。Enterで確定またはヒントの実行、Uで戻す、Yで進む、Hでヒントです。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>灰色のノードは動かせません。それを生かして輪を作ります。</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>×印のランプは点けてはいけません。光線を当てないようにします。</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>各ノードは次のノードへ光を放ちます。ついたては光線を途中で止めます。</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>フリープレイ</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.</source>
        <translation>ノードは杭の上にだけ置けます。「最短」は証明済みの最少移動数で星3個、1個多いと星2個です。</translation>
    </message>
    <message>
        <source>One move for each node earns three stars, and twice as many earn two.</source>
        <translation>ノードの数以内の手数なら星3個、その2倍以内なら星2個です。</translation>
    </message>
    <message>
        <source>A small number marks each node&apos;s home post, and shines while the node is away. Drop a node on another to swap them.</source>
        <translation>小さな数字は各ノードの最初の杭を示し、ノードが離れている間は光ります。ノードを別のノードに重ねると入れ替わります。</translation>
    </message>
</context>
<context>
    <name>NodesSheets</name>
    <message>
        <source>Free play</source>
        <translation>フリープレイ</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Up to 7 nodes and 15 lamps</source>
        <translation>最大でノード7個、ランプ15個</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新しい盤面</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The save &quot;%1&quot; was damaged. It was set aside, and its last good copy is in use.</source>
        <extracomment>%1 is the name of a save, such as &quot;Daily yard&quot;.</extracomment>
        <translation>セーブ「%1」が壊れていました。別名で保管し、最後の正常なコピーを使っています。</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; was damaged and had no good copy. It was set aside, not deleted.</source>
        <translation>セーブ「%1」が壊れていて、正常なコピーもありません。削除せず別名で保管しました。</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; is from a newer version. It is left as it is, so this version will not save there.</source>
        <translation>セーブ「%1」は新しいバージョンのものです。そのまま残すため、このバージョンでは上書きしません。</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full or read-only. You can play on.</source>
        <translation>保存できません。ディスクが満杯か読み取り専用です。プレイは続けられます。</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; cannot be opened just now. It is left as it is, so what you play there may not be saved.</source>
        <translation>セーブ「%1」を今は開けません。そのまま残すため、ここでのプレイは保存されないことがあります。</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; had been set aside by mistake. It is back.</source>
        <translation>誤って別名で保管されていたセーブ「%1」を元に戻しました。</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; would pass the limit of 4 MiB, so it stays as it was.</source>
        <translation>セーブ「%1」は上限の4 MiBを超えるため、更新しませんでした。</translation>
    </message>
</context>
<context>
    <name>OwnBests</name>
    <message>
        <source>Your best solutions</source>
        <translation>自己ベストの手順</translation>
    </message>
</context>
<context>
    <name>PadLegend</name>
    <message>
        <source>Choose</source>
        <extracomment>What a gamepad&apos;s buttons do: pick a thing, confirm or start, and go back.</extracomment>
        <translation>選ぶ</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>up one step</comment>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Show a move?</source>
        <translation>1手を見ますか？</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>手を見る</translation>
    </message>
</context>
<context>
    <name>PastedCodes</name>
    <message>
        <source>There is no code in it</source>
        <translation>コードが含まれていません</translation>
    </message>
    <message>
        <source>The solution after the puzzle&apos;s code is mistyped or cut short</source>
        <translation>コードの後の手順に誤りがあるか、途中で切れています</translation>
    </message>
</context>
<context>
    <name>Photographs</name>
    <message>
        <source>The limit is %1 photographs. Remove one first.</source>
        <translation>写真は%1枚までです。先に1枚外してください。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>ファイルを読み込めません：%1</translation>
    </message>
    <message>
        <source>The picture is too large. The limits are %1 MiB and %2 megapixels</source>
        <translation>画像が大きすぎます。上限は%1 MiB、%2メガピクセルです</translation>
    </message>
    <message>
        <source>The file is no picture that can be read. Try a JPEG or a PNG</source>
        <translation>このファイルは画像として読めません。JPEGかPNGをお試しください</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>あと%n問で開放</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>記録%1・最短%2</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>最短%1手</translation>
    </message>
</context>
<context>
    <name>Pit</name>
    <message>
        <source>Wave %1</source>
        <extracomment>The number of a wave in a chain. Keep it short.</extracomment>
        <translation>%1回目</translation>
    </message>
</context>
<context>
    <name>ProgressKeeper</name>
    <message>
        <source>Your progress has been exported to %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>進行状況を%1に書き出しました</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>ファイルに書き込めません：%1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>ファイルを読み込めません：%1</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>ファイルが上限の%1 MiBを超えています</translation>
    </message>
    <message>
        <source>This file was not exported by Shunting Yard</source>
        <translation>Shunting Yardが書き出したファイルではありません</translation>
    </message>
    <message>
        <source>The file is cut short or damaged</source>
        <translation>ファイルが途中で切れているか壊れています</translation>
    </message>
    <message>
        <source>The file is from a newer version. Update the game first.</source>
        <translation>新しいバージョンのファイルです。先にゲームを更新してください。</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; is from a newer version</source>
        <translation>中止しました。セーブ「%1」は新しいバージョンのものです</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; cannot be opened just now</source>
        <translation>中止しました。セーブ「%1」を今は開けません</translation>
    </message>
    <message>
        <source>The file&apos;s progress has been added to yours</source>
        <translation>ファイルの進行状況を追加しました</translation>
    </message>
    <message>
        <source>Nothing was done: the disk is full or read-only</source>
        <translation>中止しました。ディスクが満杯か読み取り専用です</translation>
    </message>
    <message>
        <source>A fresh start. You can bring your progress back in Settings.</source>
        <translation>最初から始めます。進行状況は設定から戻せます。</translation>
    </message>
    <message>
        <source>Your earlier progress is back</source>
        <translation>以前の進行状況を戻しました</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; would pass the limit of 4 MiB</source>
        <translation>中止しました。セーブ「%1」が上限の4 MiBを超えます</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Your progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>All games, records, boards and settings in one file</source>
        <translation>ゲーム、記録、盤面、設定を1つのファイルに</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>読み込む</translation>
    </message>
    <message>
        <source>Keeps your best records and all your boards</source>
        <translation>良いほうの記録が残り、盤面は失われません</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>最初から始める</translation>
    </message>
    <message>
        <source>Bring back earlier progress</source>
        <translation>以前の進行状況を戻す</translation>
    </message>
    <message>
        <source>You also keep what you have earned since</source>
        <translation>その後の成果も残ります</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and one of its saves, such as &quot;Nodes: Classic&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>補助</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>RailScreen</name>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
</context>
<context>
    <name>ReportCard</name>
    <message numerus="yes">
        <source>%n level(s) cleared</source>
        <translation>
            <numerusform>%nレベルをクリア</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>★ helped</source>
        <extracomment>Marks a level that was played with hints. Keep it short.</extracomment>
        <translation>★ 補助</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新しい乗務</translation>
    </message>
    <message numerus="yes">
        <source>Your best run so far: %n star(s)</source>
        <translation>
            <numerusform>自己最高の乗務です：星%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n star(s), %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>最高の乗務：星%n個、%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise level %1</source>
        <translation>レベル%1を練習</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>You win! Every train left on time.</source>
        <translation>勝利！全列車が定刻に発車しました。</translation>
    </message>
    <message numerus="yes">
        <source>Run lost: %n move(s) over the targets.</source>
        <translation>
            <numerusform>乗務失敗：目標を%n手超えました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run lost: it ended before the last train left.</source>
        <translation>乗務失敗：最終列車の発車前に終了しました。</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>Ranks on the railway, from the lowest. A shunter couples wagons; a driver drives the engine.</extracomment>
        <translation>見習い</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>駅員</translation>
    </message>
    <message>
        <source>Shunter</source>
        <translation>操車係</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>機関士</translation>
    </message>
    <message>
        <source>Yardmaster</source>
        <translation>操車場長</translation>
    </message>
    <message>
        <source>Railway legend</source>
        <translation>鉄道の伝説</translation>
    </message>
    <message numerus="yes">
        <source>Next rank at %n star(s): %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>星%n個で次の階級：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard: %1. Levels %2 to %3 in %n move(s), target %4</source>
        <extracomment>A result to share. %1 is a rank, %2 and %3 are levels, and %4 is the sum of their targets.</extracomment>
        <translation>
            <numerusform>Shunting Yard：%1。レベル%2～%3を%n手、目標%4手</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
</context>
<context>
    <name>RewardNews</name>
    <message>
        <source>New at the station</source>
        <translation>駅に新登場</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.</source>
        <translation>すべての貨車を1から番号順に、できるだけ少ない手数で出発線へ運びましょう。</translation>
    </message>
    <message>
        <source>Only the wagon at a track&apos;s open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.</source>
        <translation>動かせるのは線路の入口側の端にある貨車だけです。側線には枠1つにつき1両入ります。到着線には必ず空きがあり、貨車を戻すこともできます。</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>入換</translation>
    </message>
    <message>
        <source>Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.</source>
        <translation>線路を順に2本タップするか、線路から線路へドラッグします。次に出す貨車には四角い金色の札が付いています。その線路を2回タップすると送り出せます。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.</source>
        <translation>「最短」は証明済みの最少手数で、星3個です。「目標」はそれより2手多く、星2個です。全レベルを目標の合計以内でクリアすると乗務は勝利です。手は何度でも戻せます。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>A、1のように線路名を続けて入力するか、矢印キーとスペースを使います。Escで貨車を放します。Uで戻す、Yで進む、Rで最初から、Hでヒント、Mでメニューです。Enterは、邪魔がなければ残りを送り出し、クリア後は次のレベルを始めます。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>After a level, Review marks each move that could have been better, says why, and offers a lesson.</source>
        <translation>クリア後の振り返りでは、改善できる手とその理由を示し、レッスンを案内します。</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Steps</source>
        <translation>歩数</translation>
    </message>
</context>
<context>
    <name>SetEnding</name>
    <message>
        <source>At par: %1</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>最短でクリア：%1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星：%1/%2</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
</context>
<context>
    <name>SetMap</name>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>途中のゲームを続ける</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>システム</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A size in per cent.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>Speeds of animation.</extracomment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>About</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Open every level</source>
        <translation>すべてのレベルを開放</translation>
    </message>
    <message>
        <source>In all games. You still earn stars.</source>
        <translation>すべてのゲームが対象です。星も獲得できます。</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>A code or a list of numbers</source>
        <translation>コードまたは数字のリスト</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>遊ぶ</translation>
    </message>
    <message>
        <source>Copy as a list</source>
        <translation>リストでコピー</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>The pasted text cannot be played: %1</source>
        <extracomment>%1 says why.</extracomment>
        <translation>貼り付けたテキストでは遊べません：%1</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>A name must have 1 to %1 characters</source>
        <translation>名前は1文字から%1文字までです</translation>
    </message>
</context>
<context>
    <name>ShelfSheet</name>
    <message>
        <source>Shelf</source>
        <translation>展示棚</translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation>発掘%1</translation>
    </message>
    <message>
        <source>Best score on a board without a limit: %1</source>
        <translation>手数無制限の盤のベストスコア：%1</translation>
    </message>
</context>
<context>
    <name>SizeSheet</name>
    <message>
        <source>Size and arrows</source>
        <translation>サイズと矢印</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Loose arrows</source>
        <translation>手持ちの矢印</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>最少の矢印を探しています…</translation>
    </message>
</context>
<context>
    <name>SolutionsSheet</name>
    <message>
        <source>This play then earns one star.</source>
        <translation>今回の星は1個になります。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Watch your best</source>
        <translation>自己ベストを見る</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>記録%1・最短%2</translation>
    </message>
    <message>
        <source>Its moves were not kept.</source>
        <translation>手順は保存されていません。</translation>
    </message>
    <message>
        <source>Watch the pasted solution</source>
        <translation>貼り付けた手順を見る</translation>
    </message>
    <message>
        <source>The pasted moves do not solve this puzzle</source>
        <translation>貼り付けた手順ではこの問題は解けません</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>解答を見る</translation>
    </message>
</context>
<context>
    <name>SquareModel</name>
    <message>
        <source>Yours</source>
        <extracomment>For a screen reader: whether the player placed an arrow, or it belongs to the board.</extracomment>
        <translation>自分で配置</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>The open edge leads to row %1, column %2</source>
        <translation>この縁は%1行%2列につながっています</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>補助あり</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>The target is par plus two moves. It earns two stars.</source>
        <translation>「目標」は最短に2手を足した手数です。星2個になります。</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The most moves that earn three stars, as in golf.</extracomment>
        <translation>最短</translation>
    </message>
    <message>
        <source>Par is the best that can be done, and that is proved. It earns three stars.</source>
        <translation>「最短」はこれ以上縮められないと証明された記録です。星3個になります。</translation>
    </message>
    <message>
        <source>Par is the mark to aim for. It may be possible to beat it.</source>
        <translation>目安となる記録です。これより良い解があるかもしれません。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>最良（未証明）</translation>
    </message>
    <message>
        <source>Undo is always free.</source>
        <translation>手は何度でも戻せます。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The shortest way is not known.</source>
        <translation>
            <numerusform>%n手。最短手順は不明です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n手。見つかった最良は%1手ですが、未証明です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n手。これが最短です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>%n手で完了</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>You keep the stars from your better try.</source>
        <translation>良かったほうの挑戦の星はそのまま残ります。</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>of an engine</comment>
        <translation>手数</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <comment>of an engine</comment>
        <translation>
            <numerusform>%n手。これが最短です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A move costs one star: this play then earns two at most.</source>
        <translation>1手見ると星が1個減り、今回は最大2個になります。</translation>
    </message>
    <message>
        <source>Another move costs one more star: this play then earns one. Further moves are free.</source>
        <translation>もう1手見るとさらに1個減り、今回の星は1個になります。それ以降は無料です。</translation>
    </message>
    <message>
        <source>A later play without help can earn all three.</source>
        <translation>あとで補助なしで解けば3個取れます。</translation>
    </message>
    <message>
        <source>Par is within reach</source>
        <translation>最短手数にまだ届きます</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>最短手数にはもう届きません</translation>
    </message>
    <message>
        <source>For the next star, play it again without help.</source>
        <translation>補助なしで解き直すと星が増えます。</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer.</source>
        <extracomment>%1 is a number of moves or arrows.</extracomment>
        <translation>%1以下で解くと星が増えます。</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer, without help.</source>
        <translation>補助なしで%1以下で解くと星が増えます。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), with help. Par is %1.</source>
        <translation>
            <numerusform>補助ありで%n手。最短は%1手です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1.</source>
        <translation>
            <numerusform>%n手。最短は%1手です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest</source>
        <extracomment>Stands above the fewest moves, where those are not known exactly. Keep it short.</extracomment>
        <translation>最少</translation>
    </message>
    <message>
        <source>The shortest way is not proved, so there is no par. The last number is the best that was found.</source>
        <translation>最短手順が証明されていないため、パーはありません。最後の数は見つかった中で最良の手数です。</translation>
    </message>
</context>
<context>
    <name>StarButton</name>
    <message>
        <source>Not reached yet</source>
        <translation>未到達</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>星3個中%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StationHelp</name>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>駅</translation>
    </message>
    <message>
        <source>Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.</source>
        <translation>どのゲームの星もすべて数えます。星が増えると明かりがともり、花が咲き、列車やお客さんがやって来ます。</translation>
    </message>
    <message>
        <source>On a narrow screen, swipe to look along the platform, or tap a signpost.</source>
        <translation>狭い画面では、スワイプでホームを見渡すか、案内板をタップします。</translation>
    </message>
    <message>
        <source>Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.</source>
        <translation>扉をタップすると歩いて行って遊べます。2回タップするとすぐに入ります。どのゲームも続きから始まります。</translation>
    </message>
    <message>
        <source>The arrow keys walk, Tab goes from door to door, and Return goes in.</source>
        <translation>矢印キーで歩き、Tabで次の扉へ、Enterで入ります。</translation>
    </message>
</context>
<context>
    <name>StationModel</name>
    <message>
        <source>Flowers</source>
        <translation>花</translation>
    </message>
    <message>
        <source>An engine</source>
        <translation>機関車</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>窓の明かり</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>飾り旗</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>ハト</translation>
    </message>
    <message>
        <source>Flower baskets</source>
        <translation>花かご</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>イヌ</translation>
    </message>
    <message>
        <source>A weathervane</source>
        <translation>風見</translation>
    </message>
    <message>
        <source>A traveller</source>
        <translation>旅人</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>凧</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>ツバメ</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>気球</translation>
    </message>
    <message>
        <source>A musician</source>
        <translation>音楽家</translation>
    </message>
    <message>
        <source>A biplane</source>
        <translation>複葉機</translation>
    </message>
    <message>
        <source>A rainbow</source>
        <translation>虹</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <extracomment>What the stars bring to the station. Keep them short.</extracomment>
        <translation>ランプの灯</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>A post box</source>
        <translation>郵便ポスト</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>乗客</translation>
    </message>
    <message>
        <source>A signal</source>
        <translation>信号機</translation>
    </message>
    <message>
        <source>A stall</source>
        <translation>売店</translation>
    </message>
    <message>
        <source>A windmill</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>A flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>A bicycle</source>
        <translation>自転車</translation>
    </message>
    <message>
        <source>Hens</source>
        <translation>にわとり</translation>
    </message>
    <message>
        <source>Carriages</source>
        <translation>客車</translation>
    </message>
</context>
<context>
    <name>StationScreen</name>
    <message>
        <source>Shunting Yard - Station</source>
        <translation>Shunting Yard - 駅</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Tap again to go in at once</source>
        <translation>もう一度タップですぐに入ります</translation>
    </message>
    <message>
        <source>Return opens %1</source>
        <translation>Enterで%1を開きます</translation>
    </message>
    <message>
        <source>Tap a door, or a place to walk to</source>
        <translation>扉か行き先をタップ</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>駅</translation>
    </message>
    <message numerus="yes">
        <source>Next, at %n star(s)</source>
        <extracomment>Above the name of what the stars next bring to the station. Keep it short.</extracomment>
        <translation>
            <numerusform>星%n個で</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Fewer</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>減らす</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>増やす</translation>
    </message>
</context>
<context>
    <name>StopSheet</name>
    <message>
        <source>To open it, finish six jobs at the previous stop: %1.</source>
        <extracomment>%1 is the name of a stop, and then of an engine.</extracomment>
        <translation>ひとつ前の駅（%1）で6つの作業を終えると開きます。</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>完了。機関車「%1」を手に入れました。</translation>
    </message>
    <message>
        <source>Finish these nine jobs to earn the engine %1.</source>
        <translation>この9つを終えると機関車「%1」がもらえます。</translation>
    </message>
    <message>
        <source>Hard, and optional</source>
        <translation>難問（任意）</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>機関車</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>終点</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>It is a folder</source>
        <translation>これはフォルダーです</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>テキストが上限の1 MiBを超えています</translation>
    </message>
</context>
<context>
    <name>ToolTray</name>
    <message>
        <source>Size and arrows</source>
        <translation>サイズと矢印</translation>
    </message>
</context>
<context>
    <name>TrackControl</name>
    <message>
        <source>Wagon %1, due</source>
        <translation>貨車%1、次に出す貨車</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>貨車%1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>選択中</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s) in its way</source>
        <translation>
            <numerusform>手前に%n両あります</numerusform>
        </translation>
    </message>
    <message>
        <source>Free to move</source>
        <translation>動かせます</translation>
    </message>
</context>
<context>
    <name>TrackModel</name>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is a list of wagon numbers.</extracomment>
        <translation>空です</translation>
    </message>
    <message>
        <source>From the open end: %1</source>
        <translation>入口側から：%1</translation>
    </message>
    <message numerus="yes">
        <source>Empty, with room for %n wagon(s)</source>
        <translation>
            <numerusform>空です。%n両入ります</numerusform>
        </translation>
    </message>
    <message>
        <source>Full. From the open end: %1</source>
        <translation>満線です。入口側から：%1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n more wagon(s). From the open end: %1</source>
        <translation>
            <numerusform>あと%n両入ります。入口側から：%1</numerusform>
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
        <translation>貨車%1</translation>
    </message>
    <message>
        <source>Its name or number</source>
        <translation>名前または番号</translation>
    </message>
    <message>
        <source>Body %1</source>
        <extracomment>For a screen reader: one of the shapes that a wagon may have.</extracomment>
        <translation>車体%1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>色%1</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>長い貨車</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>長い貨車は2区画を使います。</translation>
    </message>
    <message>
        <source>Tanker</source>
        <translation>タンク車</translation>
    </message>
    <message>
        <source>It is never next to the engine.</source>
        <translation>機関車の隣には置けません。</translation>
    </message>
    <message>
        <source>It is ordered for</source>
        <extracomment>Which track&apos;s order names this wagon.</extracomment>
        <translation>指定先</translation>
    </message>
    <message>
        <source>No track</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The train</source>
        <translation>列車</translation>
    </message>
    <message>
        <source>Its place in that order</source>
        <translation>指定の中の順番</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>写真を追加</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>写真を外す</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>同じ貨車を追加</translation>
    </message>
    <message>
        <source>Either will do for an order</source>
        <translation>どちらでも指定を満たします</translation>
    </message>
    <message>
        <source>Remove the wagon</source>
        <translation>貨車を削除</translation>
    </message>
</context>
<context>
    <name>Wakefulness</name>
    <message>
        <source>Following a job</source>
        <translation>作業を進行中</translation>
    </message>
</context>
<context>
    <name>YardCoach</name>
    <message>
        <source>Now tap the departure track to send it off.</source>
        <translation>出発線をタップして送り出しましょう。</translation>
    </message>
    <message>
        <source>Tap a marked track to park it. The last wagon in is the first out.</source>
        <translation>印のある線路に留置しましょう。最後に入れた貨車が最初に出ます。</translation>
    </message>
    <message>
        <source>Wagon 1 is free to leave. Tap its track.</source>
        <translation>貨車1を出せます。その線路をタップしましょう。</translation>
    </message>
    <message>
        <source>Wagon %1 is free. Tap its track twice to send it off.</source>
        <translation>貨車%1を出せます。その線路を2回タップしましょう。</translation>
    </message>
    <message>
        <source>Wagon 1 must leave first. Tap the train to pick up its end wagon.</source>
        <translation>最初に出すのは貨車1です。列車をタップして先頭を連結しましょう。</translation>
    </message>
    <message>
        <source>Good. Clear the way to wagon 1. Undo is always free.</source>
        <translation>その調子。貨車1までの道を空けましょう。手は何度でも戻せます。</translation>
    </message>
    <message>
        <source>Now free wagon %1. Fewer moves earn more stars.</source>
        <translation>次は貨車%1です。手数が少ないほど星が増えます。</translation>
    </message>
</context>
<context>
    <name>YardForm</name>
    <message>
        <source>Track %1</source>
        <translation>線路%1</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>区画</translation>
    </message>
    <message>
        <source>Its order</source>
        <extracomment>What a track must hold in the end.</extracomment>
        <translation>指定</translation>
    </message>
    <message>
        <source>No order</source>
        <extracomment>The last is an order that counts the wagons behind the engine too.</extracomment>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>この順で</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>順不同</translation>
    </message>
    <message>
        <source>With the engine</source>
        <translation>機関車つき</translation>
    </message>
    <message>
        <source>The train may be made up on any track</source>
        <translation>列車はどの線路で組成してもよい</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Near siding</source>
        <extracomment>Kinds of track. A loop opens to both ends of the yard.</extracomment>
        <translation>手前の側線</translation>
    </message>
    <message>
        <source>Far siding</source>
        <translation>奥の側線</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>両開き</translation>
    </message>
    <message>
        <source>Places under a shed</source>
        <translation>上屋の区画</translation>
    </message>
    <message>
        <source>Remove the track</source>
        <translation>線路を削除</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>ヤード</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <translation>引上線</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>奥の引上線</translation>
    </message>
    <message>
        <source>The engine starts at the far end</source>
        <translation>機関車は奥から始める</translation>
    </message>
</context>
<context>
    <name>YardGame</name>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
        <translation>乗務</translation>
    </message>
    <message>
        <source>Daily yard</source>
        <translation>今日の操車場</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>自作の操車場</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>補助</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Put a jumbled train into number order</source>
        <translation>ばらばらの貨車を番号順に並べる</translation>
    </message>
    <message>
        <source>Due wagons leave by themselves</source>
        <translation>順番が来た貨車を自動で送る</translation>
    </message>
    <message>
        <source>Each still counts one move.</source>
        <translation>1両につき1手と数えます。</translation>
    </message>
    <message>
        <source>Show whether par is within reach</source>
        <translation>最短に届くかを表示</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>最短手数にはもう届きません</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>They stand above a number. Keep these short.</extracomment>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>貨車</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>定刻</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets, or moves over them. Keep them short.</extracomment>
        <translation>
            <numerusform>余裕%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <translation>
            <numerusform>超過%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>もう一度タップで貨車%1を送り出します</translation>
    </message>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>印のある線路から貨車%1の行き先を選択</translation>
    </message>
    <message>
        <source>Tap a track to pick up its end wagon</source>
        <translation>線路をタップして先頭の貨車を連結</translation>
    </message>
    <message>
        <source>Wagon %1 leaves next</source>
        <translation>次に出すのは貨車%1</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>レベル%1 クリア</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>組成完了</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>新しい操車場</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s)</source>
        <translation>
            <numerusform>貨車%n両</numerusform>
        </translation>
    </message>
    <message>
        <source>Send off the rest</source>
        <translation>残りを送り出す</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Your moves against the targets, over the whole run. Finish level 12 even or better to win.</source>
        <translation>乗務全体での、目標に対する手数です。超過なしでレベル12を終えると勝利です。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Back to your yard</source>
        <translation>元の操車場へ</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>%1手目：貨車%2を%3から%4へ</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4</source>
        <translation>
            <numerusform>Shunting Yard %1 %2 補助ありで%n手、最短%3手、連続%4日</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n手、最短%3手、連続%4日</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>操車場</translation>
    </message>
    <message>
        <source>A tick or a cross beside par. It costs nothing.</source>
        <translation>最短手数の横に印を出します。星は減りません。</translation>
    </message>
    <message>
        <source>The best way parks wagon %1 more than once</source>
        <translation>最善手順では貨車%1を2回以上留め置きます</translation>
    </message>
    <message>
        <source>The best way parks on the arrival track too</source>
        <translation>最善手順では到着線にも留め置きます</translation>
    </message>
    <message>
        <source>Every wagon can now leave in its turn</source>
        <translation>あとは順番に送り出すだけです</translation>
    </message>
    <message>
        <source>No wagon has to be parked twice</source>
        <translation>2回留め置く必要のある貨車はありません</translation>
    </message>
</context>
<context>
    <name>YardModel</name>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>貨車%1を連結しました</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>貨車%1を解放しました</translation>
    </message>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>貨車%n両の操車場です。次に出すのは貨車%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Your engine is waiting on the map, in the top corner, to take you along the Branch Line.</source>
        <translation>上の隅の地図で、機関車がローカル線への出発を待っています。</translation>
    </message>
</context>
<context>
    <name>YardWords</name>
    <message>
        <source>Arrival</source>
        <extracomment>The name of the track on which the jumbled train starts.</extracomment>
        <translation>到着線</translation>
    </message>
    <message>
        <source>Departure</source>
        <extracomment>The name of the track on which the train is put in order.</extracomment>
        <translation>出発線</translation>
    </message>
    <message>
        <source>Siding %1</source>
        <translation>側線%1</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>この操車場に線路%1はありません</translation>
    </message>
    <message>
        <source>The wagon must go to another track</source>
        <translation>貨車は別の線路へ動かしてください</translation>
    </message>
    <message>
        <source>The arrival track is empty</source>
        <translation>到着線は空です</translation>
    </message>
    <message>
        <source>The departure track is empty</source>
        <translation>出発線は空です</translation>
    </message>
    <message>
        <source>Siding %1 is empty</source>
        <translation>側線%1は空です</translation>
    </message>
    <message>
        <source>Siding %1 is full</source>
        <translation>側線%1は満線です</translation>
    </message>
    <message>
        <source>Wagon %1 must leave before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>貨車%2より先に貨車%1を出してください</translation>
    </message>
    <message>
        <source>Take wagon %1 to the arrival track</source>
        <translation>貨車%1を到着線へ運びましょう</translation>
    </message>
    <message>
        <source>Take wagon %1 to the departure track</source>
        <translation>貨車%1を出発線へ運びましょう</translation>
    </message>
    <message>
        <source>Take wagon %1 to siding %2</source>
        <translation>貨車%1を側線%2へ運びましょう</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the arrival track</source>
        <translation>より良い手：貨車%1を到着線へ</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the departure track</source>
        <translation>より良い手：貨車%1を出発線へ</translation>
    </message>
    <message>
        <source>Better: wagon %1 to siding %2</source>
        <translation>より良い手：貨車%1を側線%2へ</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>コードがありません。例：%1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>複数の行がありますが、コードは1行です</translation>
    </message>
    <message>
        <source>The colon between the sidings and the wagons is missing, as in %1</source>
        <translation>側線と貨車の間にコロンがありません。例：%1</translation>
    </message>
    <message>
        <source>A code has only one colon, as in %1</source>
        <translation>コードのコロンは1つだけです。例：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 up</source>
        <translation>「%1」は1以上の整数ではありません</translation>
    </message>
    <message>
        <source>There are no sidings before the colon</source>
        <translation>コロンの前に側線がありません</translation>
    </message>
    <message numerus="yes">
        <source>There are %n siding(s), and the limit is %1</source>
        <translation>
            <numerusform>側線が%n本ありますが、上限は%1本です</numerusform>
        </translation>
    </message>
    <message>
        <source>Siding %1 must have 1 to %2 places, not %3</source>
        <translation>側線%1の両数は%3ではなく1～%2にしてください</translation>
    </message>
    <message>
        <source>There are no wagons after the colon</source>
        <translation>コロンの後に貨車がありません</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>貨車が%n両ありますが、上限は%1両です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A train of %n wagon(s) has no wagon %1, and %2 is missing</source>
        <translation>
            <numerusform>%n両編成に貨車%1はなく、貨車%2が足りません</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 appears twice, and %2 is missing</source>
        <translation>貨車%1が2回あり、貨車%2が足りません</translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 appears %n time(s), and %2 is missing</source>
        <translation>
            <numerusform>貨車%1が%n回あり、貨車%2が足りません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 has %n wagon(s) in its way, and the sidings hold %2</source>
        <extracomment>Why a yard cannot be solved. %2 is the number of places in all sidings together.</extracomment>
        <translation>
            <numerusform>貨車%1の手前に%n両ありますが、側線には%2両しか入りません</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 was already where it belongs</source>
        <translation>貨車%1はすでに正しい位置にありました</translation>
    </message>
    <message>
        <source>Wagon %1 was free to leave</source>
        <translation>貨車%1はもう送り出せました</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are wagon numbers. To bury a wagon is to park a higher one in front of it.</extracomment>
        <translation>この手は%1をふさぐので、%2をもう一度動かすことになります</translation>
    </message>
    <message>
        <source>Your move buries %1, which is needed before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>この手は、%2より先に必要な%1をふさぎます</translation>
    </message>
    <message>
        <source>Wagon %1 is not in the way now, so it can wait</source>
        <translation>貨車%1は今は邪魔ではないので、後回しにできます</translation>
    </message>
    <message>
        <source>The best way keeps the arrival track for wagon %1</source>
        <translation>最善手順では到着線を貨車%1のために残します</translation>
    </message>
    <message>
        <source>The best way keeps siding %1 for wagon %2</source>
        <translation>最善手順では側線%1を貨車%2のために残します</translation>
    </message>
    <message>
        <source>The best way keeps the last bay of siding %1 for wagon %2</source>
        <translation>最善手順では側線%1の最後の区画を貨車%2のために残します</translation>
    </message>
    <message>
        <source>Moving %1 now makes room for %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>今%1を動かすと、%2の場所ができます</translation>
    </message>
    <message>
        <source>Wagon %1 goes first, so that %2 can stand in front of it</source>
        <translation>貨車%1を先に入れると、その手前に%2を置けます</translation>
    </message>
    <message>
        <source>There it buries nothing, and can wait for its turn</source>
        <translation>そこなら何もふさがず、順番を待てます</translation>
    </message>
    <message>
        <source>It stands in the way of wagon %1</source>
        <translation>貨車%1の邪魔になっています</translation>
    </message>
    <message>
        <source>Low before high</source>
        <extracomment>The titles of the lessons.</extracomment>
        <translation>小さい番号を手前に</translation>
    </message>
    <message>
        <source>The nearest number</source>
        <translation>いちばん近い番号</translation>
    </message>
    <message>
        <source>Keep a siding free</source>
        <translation>側線を空けておく</translation>
    </message>
    <message>
        <source>The last bay</source>
        <translation>最後の区画</translation>
    </message>
    <message>
        <source>The arrival track</source>
        <translation>到着線を使う</translation>
    </message>
    <message>
        <source>Move it early</source>
        <translation>先に動かす</translation>
    </message>
    <message>
        <source>Park a wagon in front of a higher one. In front of a lower one, it must move again.</source>
        <translation>貨車は大きい番号の手前に置きます。小さい番号の手前だと、また動かすことになります。</translation>
    </message>
    <message>
        <source>With two higher wagons to choose from, take the nearer number. Save the other.</source>
        <translation>大きい番号が二つあるなら、近いほうを選びます。もう一方は残しておきます。</translation>
    </message>
    <message>
        <source>Any wagon can park in an empty siding, so keep one for a high wagon still to come.</source>
        <translation>空の側線にはどの貨車も置けます。後から来る大きい番号のために一本残します。</translation>
    </message>
    <message>
        <source>Count the bays. Before you fill a siding, see which wagon needs it more.</source>
        <translation>区画を数えましょう。側線を埋める前に、もっと必要とする貨車がないか確かめます。</translation>
    </message>
    <message>
        <source>The arrival track never fills up. Once it is clear, park wagons there too.</source>
        <translation>到着線は満杯になりません。空いたら、そこにも貨車を置けます。</translation>
    </message>
    <message>
        <source>Move a parked wagon before it is in the way, to make room for a higher one.</source>
        <translation>邪魔になる前に貨車を動かして、大きい番号の場所を作ります。</translation>
    </message>
    <message>
        <source>Wagon %1 is on the arrival track</source>
        <translation>貨車%1は到着線にあります</translation>
    </message>
    <message>
        <source>Wagon %1 is on the departure track</source>
        <translation>貨車%1は出発線にあります</translation>
    </message>
    <message>
        <source>Wagon %1 is in siding %2</source>
        <translation>貨車%1は側線%2にあります</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
</context>
</TS>
