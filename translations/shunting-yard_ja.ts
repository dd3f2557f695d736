<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ActionBar</name>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; steps one move back in a replay.</extracomment>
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
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>最短手順を探しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Codes</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>This yard&apos;s code</source>
        <translation>この操車場のコード</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>遊ぶコード</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on this yard.</extracomment>
        <translation>遊ぶ</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>コピー済み</translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>自作の操車場</translation>
    </message>
    <message>
        <source>Go on with your last yard</source>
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
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <extracomment>For a screen reader: a figure&apos;s name and its value, such as &quot;Moves: 12&quot;.</extracomment>
        <translation>%1：%2</translation>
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
    <name>LevelStop</name>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>記録%1・最短%2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>未到達</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Level map</source>
        <translation>路線図</translation>
    </message>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>到達したレベルを新しい編成で練習できます。乗務の進み具合はそのまま残ります。</translation>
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
        <translation>乗務</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Daily yard</source>
        <translation>今日の操車場</translation>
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
        <source>Level map</source>
        <translation>路線図</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>自作の操車場</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新しい乗務</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>乗務を終える</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Show the shortest solution</source>
        <translation>最短の解答を見る</translation>
    </message>
    <message>
        <source>Show the best solution found</source>
        <translation>見つかった最良の解答を見る</translation>
    </message>
    <message>
        <source>Counts as help</source>
        <translation>補助として扱われます</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>もう一度タップで貨車%1を送り出します</translation>
    </message>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>印のある線路から貨車%1の行き先を選択</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>最短手数にはもう届きません</translation>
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
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>スキップ</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>%1手目：貨車%2を%3から%4へ</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>%n手の損</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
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
        <source>Run</source>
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
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Level %1 cleared</source>
        <translation>レベル%1 クリア</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>組成完了</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n手。見つかった最良は%1手ですが、未証明です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) with help: one star, and no record.</source>
        <translation>
            <numerusform>補助ありで%n手。星は1個で、記録には残りません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n手。これが最短です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1, and the target is %2.</source>
        <translation>
            <numerusform>%n手。最短は%1手、目標は%2手です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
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
        <source>Next level</source>
        <translation>次のレベル</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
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
        <source>Help</source>
        <translation>補助</translation>
    </message>
    <message>
        <source>A hint shows which wagon to move, and a second hint shows where. A yard played with help earns one star and sets no record. After a level, Review marks the moves that made the way longer.</source>
        <translation>ヒントは動かす貨車を示し、2回目で行き先を示します。補助を使うと星は1個で、記録には残りません。クリア後の「振り返り」では遠回りになった手に印が付きます。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Aと1のように線路名を続けて入力するか、矢印キーとスペースを使います。Escで貨車を解放、Uで戻す、Yで進む、Rで最初から、Hでヒント、Mでメニュー、Enterで次のレベルです。</translation>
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
        <extracomment>A size in per cent.
----------
&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>システム</translation>
    </message>
    <message>
        <source>%1%</source>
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
        <source>Counts as help</source>
        <translation>補助として扱われます</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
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
    <name>StatusBar</name>
    <message>
        <source>Level</source>
        <extracomment>&quot;Daily&quot; stands above the date of the daily yard. Keep these short.</extracomment>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>貨車</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>補助あり</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The fewest moves in which the yard can be solved, as in golf.</extracomment>
        <translation>最短</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>最良（未証明）</translation>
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
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily yard solved. Keep it short.</extracomment>
        <translation>連続</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
        <translation>乗務</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>定刻</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets. Keep it short.</extracomment>
        <translation>
            <numerusform>余裕%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <extracomment>Moves over the run&apos;s targets. Keep it short.</extracomment>
        <translation>
            <numerusform>超過%n</numerusform>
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
    <name>YardHints</name>
    <message>
        <source>Move wagon %1. Ask again to see where</source>
        <translation>貨車%1を動かします。もう一度で行き先を表示</translation>
    </message>
    <message>
        <source>The best way found moves wagon %1. Ask again to see where</source>
        <translation>見つかった最良の手順では貨車%1を動かします。もう一度で行き先を表示</translation>
    </message>
</context>
<context>
    <name>YardKeys</name>
    <message>
        <source>The code is copied</source>
        <translation>コードをコピーしました</translation>
    </message>
</context>
<context>
    <name>YardNarrator</name>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>貨車%n両の操車場です。次に出すのは貨車%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>貨車%1を連結しました</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>貨車%1を解放しました</translation>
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
    <name>YardRecords</name>
    <message>
        <source>d MMM</source>
        <extracomment>A short date in Qt&apos;s letters: d is the day, M the month&apos;s number, MMM its short name.</extracomment>
        <translation>M/d</translation>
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
</context>
<context>
    <name>YardReview</name>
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
    <message>
        <source>The shortest solution: move %1 of %2</source>
        <translation>最短の解答：%2手中%1手目</translation>
    </message>
    <message>
        <source>The best solution found: move %1 of %2</source>
        <translation>見つかった最良の解答：%2手中%1手目</translation>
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
        <source>%n move(s) lengthened the way. Tap a marked one</source>
        <translation>
            <numerusform>遠回りの手が%n手あります。印の手をタップ</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>すべての手が最善でした</translation>
    </message>
    <message>
        <source>Some moves were too hard to judge</source>
        <translation>判定できない手がありました</translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Shunting Yard - Level %1</source>
        <translation>Shunting Yard - レベル%1</translation>
    </message>
    <message>
        <source>Shunting Yard - Daily yard</source>
        <translation>Shunting Yard - 今日の操車場</translation>
    </message>
    <message>
        <source>Shunting Yard - Practice</source>
        <translation>Shunting Yard - 練習</translation>
    </message>
    <message>
        <source>Shunting Yard - Own yard</source>
        <translation>Shunting Yard - 自作の操車場</translation>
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
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>テキストが上限の1 MiBを超えています</translation>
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
