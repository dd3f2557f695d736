<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About</source>
        <translation>حول</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>The code, art and sound are our own, under the MIT licence.</source>
        <translation>الشيفرة والرسوم والأصوات من صنعنا، برخصة MIT.</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>شكر</translation>
    </message>
    <message>
        <source>The yard follows an idea in issue 162 of %1.</source>
        <extracomment>%1 is the name of a project.</extracomment>
        <translation>الساحة مبنية على فكرة في المسألة 162 من %1.</translation>
    </message>
    <message>
        <source>Arrow Maze is MoonShadow&apos;s game. Its classic boards are by the authors of its page on ToothyWiki.</source>
        <translation>متاهة الأسهم لعبة MoonShadow، ولوحاتها التقليدية من وضع مؤلفي صفحتها في ToothyWiki.</translation>
    </message>
    <message>
        <source>Nodes follows Emanuele Feronato&apos;s prototype, and Dig Site follows Carl Foxmarten&apos;s notes on his game.</source>
        <translation>العُقد مبنية على نموذج Emanuele Feronato، وموقع التنقيب على ملاحظات Carl Foxmarten عن لعبته.</translation>
    </message>
    <message>
        <source>The stationmaster walks by the method of DaFedz&apos;s engine of 1997.</source>
        <translation>يمشي ناظر المحطة بطريقة محرك DaFedz لعام 1997.</translation>
    </message>
    <message>
        <source>Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io</source>
        <translation>صُنعت باستخدام Qt، من The Qt Company وآخرين، برخصة LGPL الإصدار 3: www.qt.io</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>الترجمات من إعداد نموذج لغوي.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>الخصوصية</translation>
    </message>
    <message>
        <source>The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.</source>
        <translation>لا تجمع اللعبة شيئًا ولا ترسل شيئًا. يبقى تقدمك على هذا الجهاز وفي نسخه الاحتياطية ما لم تصدّره.</translation>
    </message>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>رخصة Qt</translation>
    </message>
    <message>
        <source>Inglenook Sidings is Alan Wright&apos;s puzzle. Running round follows the spirit of John Allen&apos;s Timesaver.</source>
        <translation>لغز Inglenook Sidings من ابتكار Alan Wright. والالتفاف مستوحى من Timesaver الذي ابتكره John Allen.</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Restart</source>
        <translation>من جديد</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; goes one move back in a replay.</extracomment>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>&quot;Play&quot; starts a replay.</extracomment>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>replay</comment>
        <translation>تشغيل</translation>
    </message>
</context>
<context>
    <name>AfreshSheet</name>
    <message>
        <source>Start afresh?</source>
        <translation>البدء من جديد؟</translation>
    </message>
    <message>
        <source>All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.</source>
        <translation>ستُنحّى كل الألعاب والنجوم والأرقام واللوحات وتبقى إعداداتك. يمكنك استعادة كل شيء من الإعدادات، تقدّمك.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>البدء من جديد</translation>
    </message>
</context>
<context>
    <name>ArrowTray</name>
    <message>
        <source>In hand: %1</source>
        <extracomment>For a screen reader: how many arrows of one kind are still to place.</extracomment>
        <translation>المتبقي: %1</translation>
    </message>
</context>
<context>
    <name>BarScreen</name>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>%1, bay %2</source>
        <extracomment>For a screen reader: a track, one of its places, and the wagon there, if there is one.</extracomment>
        <translation>%1، المكان %2</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>الساحة</translation>
    </message>
</context>
<context>
    <name>BoardButtons</name>
    <message>
        <source>Editor</source>
        <translation>المحرر</translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message>
        <source>Editor</source>
        <translation>المحرر</translation>
    </message>
</context>
<context>
    <name>BranchLine</name>
    <message>
        <source>Village halt</source>
        <extracomment>The stops of a country railway. Keep them short.</extracomment>
        <translation>موقف القرية</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>بلدة السوق</translation>
    </message>
    <message>
        <source>Colliery</source>
        <translation>منجم الفحم</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>المنشرة</translation>
    </message>
    <message>
        <source>Gasworks</source>
        <translation>مصنع الغاز</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>معمل الألبان</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>الميناء</translation>
    </message>
    <message>
        <source>Summit junction</source>
        <translation>ملتقى القمة</translation>
    </message>
    <message>
        <source>Several wagons at once</source>
        <translation>عدة عربات معًا</translation>
    </message>
    <message>
        <source>Spare wagons in the way</source>
        <translation>عربات زائدة في الطريق</translation>
    </message>
    <message>
        <source>Deliveries to several sidings</source>
        <translation>التوصيل إلى عدة خطوط</translation>
    </message>
    <message>
        <source>Long wagons</source>
        <translation>العربات الطويلة</translation>
    </message>
    <message>
        <source>Tankers</source>
        <translation>الصهاريج</translation>
    </message>
    <message>
        <source>Sheds</source>
        <translation>العنابر</translation>
    </message>
    <message>
        <source>Running round</source>
        <translation>الالتفاف</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>كل ذلك معًا</translation>
    </message>
    <message>
        <source>Ivy</source>
        <extracomment>The names of engines, each after its colour.</extracomment>
        <translation>لبلاب</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>شقائق</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>برقوق</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>سخام</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>كستناء</translation>
    </message>
    <message>
        <source>Marigold</source>
        <translation>آذريون</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>قشدة</translation>
    </message>
    <message>
        <source>Kingfisher</source>
        <translation>رفراف</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>زهرة الثلج</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>CalendarSheet</name>
    <message>
        <source>Calendar</source>
        <translation>التقويم</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>الشهر السابق</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>الشهر التالي</translation>
    </message>
    <message>
        <source>Streak %1 · Best streak %2 · At par %3%</source>
        <extracomment>Days in a row, now and at best; and the share of solved days that were at par.</extracomment>
        <translation>السلسلة %1 · أفضل سلسلة %2 · بالأمثل %3٪</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>اليوم الماضي يمنح نجومه، لكنه لا يرمّم السلسلة.</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Job cards</source>
        <translation>بطاقات المهام</translation>
    </message>
    <message>
        <source>The cards are saved.</source>
        <translation>حُفظت البطاقات.</translation>
    </message>
    <message>
        <source>The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.</source>
        <translation>البطاقة الأولى لهذه المهمة. تبدأ كل مهمة بعدها حيث ينتهي حل سابقتها. للحلول صفحات خاصة بها.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>المهام</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>الورق</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Codes</source>
        <translation>الرموز</translation>
    </message>
    <message>
        <source>The text has more than one code. Which do you want to play?</source>
        <translation>في النص أكثر من رمز. أيّها تريد أن تلعب؟</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>There is no code; this game&apos;s codes begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>لا يوجد رمز؛ رموز هذه اللعبة تبدأ بـ %1</translation>
    </message>
    <message>
        <source>This is not one of this game&apos;s codes, which begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>هذا ليس من رموز هذه اللعبة، فهي تبدأ بـ %1</translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>هذا الرمز خاطئ أو ناقص</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on a code.</extracomment>
        <translation>العب</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>رمز للعب</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>رمز هذا اللغز</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Copy with your best solution</source>
        <translation>نسخ مع أفضل حل لك</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>تم النسخ</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>d MMM</source>
        <extracomment>A short date in Qt&apos;s letters: d is the day, M the month&apos;s number, MMM its short name.</extracomment>
        <translation>d/M</translation>
    </message>
    <message>
        <source>Solved, streak %1</source>
        <translation>محلولة، السلسلة %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>السلسلة %1</translation>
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
        <translation>غدًا: %1</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>اليوم الماضي يمنح نجومه، لكنه لا يرمّم السلسلة.</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>اليوم: %1</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>لغز اليوم</translation>
    </message>
    <message>
        <source>It opens in %1 h %2 min</source>
        <extracomment>The time until tomorrow&apos;s puzzle, in hours and minutes.</extracomment>
        <translation>يُفتح بعد %1 س و%2 د</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>التقويم</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>It stands above the date of a daily puzzle. Keep it short.</extracomment>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily puzzle solved. Keep it short.</extracomment>
        <translation>السلسلة</translation>
    </message>
    <message>
        <source>The days in a row on which you solved that day&apos;s puzzle.</source>
        <translation>عدد الأيام المتتالية التي حللت فيها لغز اليوم.</translation>
    </message>
</context>
<context>
    <name>DigLevels</name>
    <message>
        <source>Queues</source>
        <extracomment>A queue is the row of blocks that waits above a column.</extracomment>
        <translation>الطوابير</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>صخر</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>أربعة على خط</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>كل ذلك معًا</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>الصخر يقفل صفه وعموده. المجموعة التي تلامسه تكسره.</translation>
    </message>
    <message>
        <source>Here, four alike in a straight line clear that whole row or column.</source>
        <translation>هنا، أربع قطع متماثلة على خط مستقيم تمسح الصف أو العمود كله.</translation>
    </message>
    <message>
        <source>A line of four breaks any rock in its row or column too.</source>
        <translation>خط الأربعة يكسر أيضًا أي صخر في صفه أو عموده.</translation>
    </message>
    <message>
        <source>The last trench is dug and every find is labelled. The museum is sending a wagon.</source>
        <translation>حُفر آخر خندق ووُسمت كل اللقى. المتحف يرسل عربة.</translation>
    </message>
    <message>
        <source>Blocks that fall into a set vanish too: that is a chain. Hold a line still to see all that will follow.</source>
        <translation>المكعبات التي تسقط فتكوّن مجموعة تختفي أيضًا: هذه سلسلة. ثبّت الصف بيدك لترى كل ما سيحدث.</translation>
    </message>
    <message>
        <source>The blocks above each column fall in next. After them comes brown rubble, which never makes a set.</source>
        <translation>المكعبات التي فوق كل عمود تسقط تاليًا. وبعدها يأتي ركام بنّي لا يكوّن مجموعة أبدًا.</translation>
    </message>
</context>
<context>
    <name>DigModel</name>
    <message>
        <source>Looking for a good slide…</source>
        <translation>جارٍ البحث عن نقلة جيدة…</translation>
    </message>
    <message>
        <source>No slide would have made a set, so the blocks were shuffled</source>
        <translation>لم تبقَ نقلة تكوّن مجموعة، فخُلطت القطع</translation>
    </message>
    <message>
        <source>Drag the marked block along the arrow. Three alike that touch vanish.</source>
        <translation>اسحب القطعة المحددة مع السهم. تختفي كل ثلاث قطع متماثلة متلامسة.</translation>
    </message>
    <message>
        <source>Make sets on the numbered square. Each takes a layer of earth off the relic.</source>
        <translation>كوّن مجموعات على الخانة المرقّمة. كل مجموعة تزيل طبقة تراب عن الأثر.</translation>
    </message>
    <message>
        <source>Tap a square in this block&apos;s row or column</source>
        <translation>المس خانة في صف هذه القطعة أو عمودها</translation>
    </message>
    <message>
        <source>Make sets of three on the numbered squares</source>
        <translation>كوّن مجموعات من ثلاث على الخانات المرقّمة</translation>
    </message>
    <message>
        <source>Slide a row or column to make a set of three</source>
        <translation>حرّك صفًا أو عمودًا لتكوين مجموعة من ثلاث</translation>
    </message>
    <message>
        <source>That slide makes no set of three</source>
        <translation>هذه النقلة لا تكوّن مجموعة من ثلاث</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>النتيجة: %1</translation>
    </message>
    <message>
        <source>Dig Site</source>
        <translation>موقع التنقيب</translation>
    </message>
    <message>
        <source>Slide blocks and uncover relics</source>
        <translation>حرّك القطع واكشف الآثار</translation>
    </message>
    <message>
        <source>All relics found</source>
        <translation>اكتُشفت كل الآثار</translation>
    </message>
    <message>
        <source>No slides are left</source>
        <translation>لم تبقَ نقلات</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>بلا نهاية</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>moves</comment>
        <extracomment>How many moves are left. Keep it short.</extracomment>
        <translation>المتبقي</translation>
    </message>
    <message>
        <source>With a hint, this game sets no best score.</source>
        <translation>مع التلميح لا تسجّل هذه اللعبة رقمًا قياسيًا.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best score. Keep it short.</extracomment>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>الرف</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>الأرقام القياسية</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>وقت إضافي</translation>
    </message>
    <message>
        <source>Lucky digs</source>
        <translation>حفريات الحظ</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>النقلات تنفد. مجموعة من خمس تمنح نقلة، ومن ست نقلتين، وهكذا.</translation>
    </message>
    <message>
        <source>Rock locks that line. Break it with a set beside it</source>
        <translation>الصخر يقفل هذا الخط. اكسره بمجموعة بجانبه</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>أفضل نتيجة: %1</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>لوحة جديدة</translation>
    </message>
    <message>
        <source>This dig is lost: no slide makes a set.</source>
        <translation>خسرت هذه الحفرية: لا نقلة تكوّن مجموعة.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before the relic on row %1, column %2 is free.</source>
        <translation>خسرت هذه الحفرية: تنفد المكعبات قبل كشف الأثر في الصف %1، العمود %2.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before all the relics are free.</source>
        <translation>خسرت هذه الحفرية: تنفد المكعبات قبل كشف كل الآثار.</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n slide(s) to save it.</source>
        <translation>
            <numerusform>لإنقاذها ارجع نقلات عددها %n.</numerusform>
            <numerusform>لإنقاذها ارجع نقلات عددها %n.</numerusform>
            <numerusform>لإنقاذها ارجع نقلات عددها %n.</numerusform>
            <numerusform>لإنقاذها ارجع نقلات عددها %n.</numerusform>
            <numerusform>لإنقاذها ارجع نقلات عددها %n.</numerusform>
            <numerusform>لإنقاذها ارجع نقلات عددها %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two stars are out of reach. Play on for one, or undo.</source>
        <translation>لم تعد النجمتان ممكنتين. تابع لنيل نجمة، أو تراجع.</translation>
    </message>
    <message>
        <source>Layers left: %1</source>
        <translation>الطبقات المتبقية: %1</translation>
    </message>
</context>
<context>
    <name>DigRules</name>
    <message>
        <source>Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.</source>
        <translation>اسحب صفًا أو عمودًا، أو المس قطعة ثم خانة على خطها. ما يخرج من طرف يدخل من الآخر.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>مفاتيح الأسهم تختار قطعة، ومع Shift أو بعد المسافة تحرّك خطها. مفتاح الإدخال يفلتها أو ينفّذ التلميح، وU للتراجع، وY للإعادة، وH للتلميح.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>الصخر يقفل صفه وعموده. المجموعة التي تلامسه تكسره.</translation>
    </message>
    <message>
        <source>From level 13, four alike in a straight line clear that whole row or column.</source>
        <translation>من المستوى 13، أربع قطع متماثلة على خط مستقيم تمسح الصف أو العمود كله.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>وقت إضافي</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>النقلات تنفد. مجموعة من خمس تمنح نقلة، ومن ست نقلتين، وهكذا.</translation>
    </message>
    <message>
        <source>Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.</source>
        <translation>تختفي ثلاثة مكعبات متشابهة متلامسة أو أكثر، بأي شكل. تسقط مكعبات جديدة وقد تبدأ سلسلة من هذه الموجات. ثبّت الصف لتراها كلها قبل أن تتركه. النقلة التي لا تكوّن مجموعة لا تكلّف شيئًا.</translation>
    </message>
    <message>
        <source>A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.</source>
        <translation>المكعب الذي يختفي على مربع مرقّم يزيل طبقة تراب عن أثره. اكشفها كلها لتفوز.</translation>
    </message>
    <message>
        <source>New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.</source>
        <translation>تأتي المكعبات الجديدة من الطابور فوق كل عمود. وحين يفرغ يسقط ركام لا يكوّن مجموعات. أقل عدد مثبت من النقلات يمنح ثلاث نجوم، ونقلة زائدة تمنح نجمتين، وأي طريق أطول يمنح نجمة.</translation>
    </message>
</context>
<context>
    <name>DigSheets</name>
    <message>
        <source>Dig Site</source>
        <translation>موقع التنقيب</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>أفضل نتيجة: %1</translation>
    </message>
    <message>
        <source>Overtime</source>
        <extracomment>An endless game in which slides run out, and large sets earn more.</extracomment>
        <translation>وقت إضافي</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>الرف</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>لوحة جديدة</translation>
    </message>
</context>
<context>
    <name>DigWords</name>
    <message>
        <source>Brick</source>
        <extracomment>For a screen reader: the kinds of block, named for their patterns.</extracomment>
        <translation>طوب</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>موجة</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>شمس</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>ورقة</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>بلورة</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>حصى</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>علامة ضرب</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>The relics that are dug up.</extracomment>
        <translation>عملة</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>حدوة</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>مفتاح</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>عظمة</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>رأس سهم</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>جرة</translation>
    </message>
    <message>
        <source>Fossil</source>
        <translation>أحفورة</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>جرس</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>خاتم</translation>
    </message>
    <message>
        <source>Pocket watch</source>
        <translation>ساعة جيب</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>خوذة</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>تاج</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <extracomment>%1 is a relic, such as &quot;Coin&quot;.</extracomment>
        <translation>اكتُشف: %1</translation>
    </message>
    <message numerus="yes">
        <source>A relic under %n layer(s)</source>
        <translation>
            <numerusform>أثر تحت طبقات عددها %n</numerusform>
            <numerusform>أثر تحت طبقات عددها %n</numerusform>
            <numerusform>أثر تحت طبقات عددها %n</numerusform>
            <numerusform>أثر تحت طبقات عددها %n</numerusform>
            <numerusform>أثر تحت طبقات عددها %n</numerusform>
            <numerusform>أثر تحت طبقات عددها %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to column %3</source>
        <translation>حرّك القطعة في الصف %1، العمود %2 إلى العمود %3</translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to row %3</source>
        <translation>حرّك القطعة في الصف %1، العمود %2 إلى الصف %3</translation>
    </message>
    <message>
        <source>No way to win from here was found. %1</source>
        <extracomment>%1 is a sentence that names a slide.</extracomment>
        <translation>لم يُعثر على طريق للفوز من هنا. %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>النقاط: %1</translation>
    </message>
    <message>
        <source>Chain of %1: %2</source>
        <extracomment>%1 is the number of waves, and %2 their points, such as &quot;30 + 60&quot;.</extracomment>
        <translation>سلسلة من %1: %2</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>صخر</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>ركام</translation>
    </message>
    <message>
        <source>Next to fall: %1</source>
        <extracomment>For a screen reader. %1 is a list of blocks.</extracomment>
        <translation>التالي في السقوط: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) earned</source>
        <translation>
            <numerusform>نقلات مكتسبة: %n</numerusform>
            <numerusform>نقلات مكتسبة: %n</numerusform>
            <numerusform>نقلات مكتسبة: %n</numerusform>
            <numerusform>نقلات مكتسبة: %n</numerusform>
            <numerusform>نقلات مكتسبة: %n</numerusform>
            <numerusform>نقلات مكتسبة: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by someone running for the very first train.</source>
        <extracomment>A line about each relic on the shelf.</extracomment>
        <translation>سقطت ممن كان يجري ليلحق بأول قطار.</translation>
    </message>
    <message>
        <source>From the horse that shunted here before any engine.</source>
        <translation>من الحصان الذي جرّ العربات هنا قبل أي قاطرة.</translation>
    </message>
    <message>
        <source>It fits no door in the station. We have tried them all.</source>
        <translation>لا يفتح أي باب في المحطة. جرّبناها كلها.</translation>
    </message>
    <message>
        <source>The stationmaster&apos;s dog denies everything.</source>
        <translation>كلب ناظر المحطة ينكر كل شيء.</translation>
    </message>
    <message>
        <source>Chipped from flint, long before there was iron for rails.</source>
        <translation>نُحت من الصوان قبل حديد القضبان بزمن طويل.</translation>
    </message>
    <message>
        <source>Mended twice, so somebody loved it.</source>
        <translation>رُمّمت مرتين، فلا بد أن أحدًا أحبها.</translation>
    </message>
    <message>
        <source>This hill was once the bottom of a warm sea.</source>
        <translation>كان هذا التل يومًا قاع بحر دافئ.</translation>
    </message>
    <message>
        <source>It rang for departures until the day it left too.</source>
        <translation>ظل يعلن المغادرات حتى غادر هو أيضًا.</translation>
    </message>
    <message>
        <source>The words inside say only: wait for me.</source>
        <translation>نُقش داخله فقط: انتظريني.</translation>
    </message>
    <message>
        <source>Stopped at ten past four. Right twice a day, like the timetable.</source>
        <translation>توقفت عند الرابعة وعشر دقائق. تصدق مرتين في اليوم، كجدول المواعيد.</translation>
    </message>
    <message>
        <source>One dent, and we hope that it did its job.</source>
        <translation>انبعاج واحد، ونرجو أنها أدّت مهمتها.</translation>
    </message>
    <message>
        <source>No king is known to have changed trains here.</source>
        <translation>لا يُعرف أن ملكًا بدّل قطاره هنا.</translation>
    </message>
    <message>
        <source>The next slide should break rock</source>
        <translation>ينبغي أن تكسر النقلة التالية صخرًا</translation>
    </message>
    <message>
        <source>The next slide should line up four alike</source>
        <translation>ينبغي أن تصفّ النقلة التالية أربعًا متشابهة</translation>
    </message>
    <message>
        <source>The next slide should start a chain</source>
        <translation>ينبغي أن تبدأ النقلة التالية سلسلة</translation>
    </message>
    <message>
        <source>The next slide should dig</source>
        <translation>ينبغي أن تحفر النقلة التالية</translation>
    </message>
    <message>
        <source>The next slide digs nothing, but prepares one that does</source>
        <translation>النقلة التالية لا تحفر، لكنها تمهّد للحفر</translation>
    </message>
    <message>
        <source>The last layer comes off</source>
        <translation>تُزال الطبقة الأخيرة</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) will come off</source>
        <translation>
            <numerusform>ستُزال طبقات عددها %n</numerusform>
            <numerusform>ستُزال طبقات عددها %n</numerusform>
            <numerusform>ستُزال طبقات عددها %n</numerusform>
            <numerusform>ستُزال طبقات عددها %n</numerusform>
            <numerusform>ستُزال طبقات عددها %n</numerusform>
            <numerusform>ستُزال طبقات عددها %n</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer comes off</source>
        <translation>لن تُزال أي طبقة</translation>
    </message>
    <message numerus="yes">
        <source>Let go for %n wave(s)</source>
        <extracomment>Said while a line is held. A wave is one round of sets that vanish.</extracomment>
        <translation>
            <numerusform>اترك لتحدث موجات عددها %n</numerusform>
            <numerusform>اترك لتحدث موجات عددها %n</numerusform>
            <numerusform>اترك لتحدث موجات عددها %n</numerusform>
            <numerusform>اترك لتحدث موجات عددها %n</numerusform>
            <numerusform>اترك لتحدث موجات عددها %n</numerusform>
            <numerusform>اترك لتحدث موجات عددها %n</numerusform>
        </translation>
    </message>
    <message>
        <source>One blast for the guard, two for lunch.</source>
        <translation>صفرة للحارس، وصفرتان للغداء.</translation>
    </message>
    <message>
        <source>It showed green to the last, being full of moss.</source>
        <translation>ظل أخضر حتى النهاية، فهو مليء بالطحالب.</translation>
    </message>
    <message>
        <source>Valid for one journey. Not this one.</source>
        <translation>صالحة لرحلة واحدة. ليست هذه.</translation>
    </message>
    <message>
        <source>The tea in it has gone cold.</source>
        <translation>برد الشاي الذي فيه.</translation>
    </message>
    <message>
        <source>It held the first rail. It is off duty now.</source>
        <translation>ثبّت أول قضيب. وهو الآن خارج الخدمة.</translation>
    </message>
    <message>
        <source>Somebody has been looking for these ever since.</source>
        <translation>ما زال أحدهم يبحث عنها.</translation>
    </message>
    <message>
        <source>Most of its teeth are still its own.</source>
        <translation>معظم أسنانه ما زالت أصلية.</translation>
    </message>
    <message>
        <source>It points north, or at the nearest rail.</source>
        <translation>تشير إلى الشمال، أو إلى أقرب قضيب.</translation>
    </message>
    <message>
        <source>A long way from any harbour.</source>
        <translation>بعيدة عن أي ميناء.</translation>
    </message>
    <message>
        <source>The note inside asks for the bottle back.</source>
        <translation>الرسالة التي فيها تطلب إعادة الزجاجة.</translation>
    </message>
    <message>
        <source>The fly in it has missed every train so far.</source>
        <translation>الذبابة التي فيه فاتتها كل القطارات حتى الآن.</translation>
    </message>
    <message>
        <source>Made by a child who wanted to be a shunter.</source>
        <translation>صنعها طفل أراد أن يصير عامل مناورة.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>صافرة</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>فانوس</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>تذكرة</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>إبريق شاي</translation>
    </message>
    <message>
        <source>Rail spike</source>
        <translation>مسمار سكة</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>نظارة</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>ترس</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>بوصلة</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>مرساة</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>زجاجة</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>كهرمان</translation>
    </message>
    <message>
        <source>Toy engine</source>
        <translation>قاطرة لعبة</translation>
    </message>
</context>
<context>
    <name>Doorway</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>النجوم: %n</numerusform>
            <numerusform>النجوم: %n</numerusform>
            <numerusform>النجوم: %n</numerusform>
            <numerusform>النجوم: %n</numerusform>
            <numerusform>النجوم: %n</numerusform>
            <numerusform>النجوم: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>ساحتي</translation>
    </message>
    <message>
        <source>Continue your last yard</source>
        <translation>تابع ساحتك الأخيرة</translation>
    </message>
    <message>
        <source>The train, from the far end to the end wagon. Tap two wagons to swap them.</source>
        <translation>القطار من المصدّ إلى العربة الطرفية. المس عربتين لتبديلهما.</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>العربة %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>محددة</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>العربات</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>خطوط التخزين</translation>
    </message>
    <message>
        <source>Places in siding %1</source>
        <translation>أماكن خط التخزين %1</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>خلط</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
</context>
<context>
    <name>EditorStage</name>
    <message>
        <source>Add a siding</source>
        <translation>إضافة خط</translation>
    </message>
    <message>
        <source>Add a bay to track %1</source>
        <translation>إضافة مكان إلى الخط %1</translation>
    </message>
    <message>
        <source>Every wagon is ordered</source>
        <translation>كل العربات مطلوبة</translation>
    </message>
    <message>
        <source>Drag a label to a track</source>
        <translation>اسحب لافتة إلى خط</translation>
    </message>
</context>
<context>
    <name>EndingSheet</name>
    <message>
        <source>Jobs done: %1 of %2</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>المهام: %1 من %2</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>بالأمثل: %1</translation>
    </message>
    <message>
        <source>Hard jobs: %1 of %2</source>
        <translation>الصعبة: %1 من %2</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>النجوم: %1 من %2</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>نهاية الخط</translation>
    </message>
    <message>
        <source>From the village to the snow, every wagon is where it should be. The line is yours, driver.</source>
        <translation>من القرية إلى الثلوج، كل عربة في مكانها. الخط لك أيها السائق.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>انسخ النتيجة</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>الخط الفرعي</translation>
    </message>
</context>
<context>
    <name>EndlessSheet</name>
    <message>
        <source>Endless</source>
        <translation>بلا نهاية</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>المنجز: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>بالأمثل: %1</translation>
    </message>
</context>
<context>
    <name>EnginesSheet</name>
    <message>
        <source>Engines</source>
        <translation>القاطرات</translation>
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
        <translation>حفظ ملف</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>فتح ملف</translation>
    </message>
</context>
<context>
    <name>FollowAlong</name>
    <message>
        <source>Drawing the next job…</source>
        <translation>جارٍ سحب المهمة التالية…</translation>
    </message>
    <message>
        <source>The job is done. Leave the wagons where they stand.</source>
        <translation>انتهت المهمة. اترك العربات في أماكنها.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>لم يُعثر على حل من هنا</translation>
    </message>
    <message>
        <source>If the wagons stand elsewhere, drag them to match.</source>
        <translation>إن كانت العربات في مكان آخر فاسحبها إليه.</translation>
    </message>
</context>
<context>
    <name>FollowSheet</name>
    <message>
        <source>Own job</source>
        <translation>مهمتي</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>يجب أن يبقى فارغًا</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>بأي ترتيب</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>إظهار الساعة</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>الحل</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>بطاقات المهام</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>النقلات: %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>الأمثل %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>تعثّرت</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The first goes on to the solution&apos;s next move. The second counts a move that was made on real track.</extracomment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>عُدّ</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>المهمة التالية</translation>
    </message>
</context>
<context>
    <name>FreePlaySheet</name>
    <message>
        <source>Free play</source>
        <translation>لعب حر</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>المستوى %1</translation>
    </message>
    <message>
        <source>Each level opens when the one before it is solved.</source>
        <translation>يُفتح كل مستوى عند حل الذي قبله.</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A page of levels.</extracomment>
        <translation>الصفحة</translation>
    </message>
</context>
<context>
    <name>GameKeys</name>
    <message>
        <source>Code copied</source>
        <translation>نُسخ الرمز</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the game.</extracomment>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المستويات</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>الحلول</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>لصق رمز</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
</context>
<context>
    <name>GameModel</name>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>جارٍ البحث عن أقصر طريق…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Shunting Yard - %1</source>
        <translation>Shunting Yard - %1</translation>
    </message>
    <message numerus="yes">
        <source>Par was lost %n move(s) ago</source>
        <translation>
            <numerusform>ضاع العدد الأمثل. النقلات منذئذ: %n</numerusform>
            <numerusform>ضاع العدد الأمثل. النقلات منذئذ: %n</numerusform>
            <numerusform>ضاع العدد الأمثل. النقلات منذئذ: %n</numerusform>
            <numerusform>ضاع العدد الأمثل. النقلات منذئذ: %n</numerusform>
            <numerusform>ضاع العدد الأمثل. النقلات منذئذ: %n</numerusform>
            <numerusform>ضاع العدد الأمثل. النقلات منذئذ: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask again to see a move</source>
        <translation>اطلب مجددًا لترى نقلة</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Undo brings back the game you were playing</source>
        <translation>«تراجع» يعيد اللعبة التي كنت تلعبها</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>GoodsCoach</name>
    <message>
        <source>Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C</source>
        <translation>المس عربة لسحبها ومكانًا لتركها. يحتاج الخط 1 إلى A B C</translation>
    </message>
    <message>
        <source>You can uncouple. Tap a wagon behind the engine to part the train there</source>
        <translation>يمكنك الفصل. المس عربة خلف القاطرة لتفصل القطار عندها</translation>
    </message>
    <message>
        <source>X is a spare. It may end up anywhere else, even on the engine</source>
        <translation>العربة X زائدة، ويجوز أن تبقى في أي مكان آخر ولو مع القاطرة</translation>
    </message>
    <message>
        <source>Each track wants its own wagons. Two of one letter may change places</source>
        <translation>لكل خط عرباته. ويجوز أن تتبادل عربتان بالحرف نفسه</translation>
    </message>
    <message>
        <source>A long wagon takes two bays, in the headshunt too</source>
        <translation>تشغل العربة الطويلة مكانين، حتى في خط السحب</translation>
    </message>
    <message>
        <source>A tanker needs another wagon between it and the engine</source>
        <translation>يحتاج الصهريج إلى عربة أخرى بينه وبين القاطرة</translation>
    </message>
    <message>
        <source>The engine stays out of the shed. Reach in with a wagon</source>
        <translation>لا تدخل القاطرة العنبر. استعن بعربة لتصل</translation>
    </message>
    <message>
        <source>Tap the arrows to run round to the other end</source>
        <translation>المس السهمين للالتفاف إلى الطرف الآخر</translation>
    </message>
    <message>
        <source>Only a loop takes wagons from one end to the other</source>
        <translation>لا ينقل العربات بين الطرفين إلا خط مفتوح منهما</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence</source>
        <translation>يجوز أن تقف عربات اللافتة الداكنة الواحدة بأي ترتيب</translation>
    </message>
    <message>
        <source>A bay with a red ring must end up free. You may use it until then</source>
        <translation>المكان ذو الحلقة الحمراء يجب أن يفرغ في النهاية. يمكنك استعماله قبل ذلك</translation>
    </message>
</context>
<context>
    <name>GoodsEditor</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>جارٍ البحث عن أقصر طريق…</translation>
    </message>
    <message>
        <source>The job is too large to tell whether it can be done</source>
        <translation>المهمة أكبر من أن يُعرف هل لها حل</translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and no fewer</source>
        <translation>
            <numerusform>لها حل، وأقل عدد من النقلات %n</numerusform>
            <numerusform>لها حل، وأقل عدد من النقلات %n</numerusform>
            <numerusform>لها حل، وأقل عدد من النقلات %n</numerusform>
            <numerusform>لها حل، وأقل عدد من النقلات %n</numerusform>
            <numerusform>لها حل، وأقل عدد من النقلات %n</numerusform>
            <numerusform>لها حل، وأقل عدد من النقلات %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and takes at least %1</source>
        <translation>
            <numerusform>يمكن إنجازها بحركات عددها %n، ولا تقل عن %1</numerusform>
            <numerusform>يمكن إنجازها بحركات عددها %n، ولا تقل عن %1</numerusform>
            <numerusform>يمكن إنجازها بحركات عددها %n، ولا تقل عن %1</numerusform>
            <numerusform>يمكن إنجازها بحركات عددها %n، ولا تقل عن %1</numerusform>
            <numerusform>يمكن إنجازها بحركات عددها %n، ولا تقل عن %1</numerusform>
            <numerusform>يمكن إنجازها بحركات عددها %n، ولا تقل عن %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoodsGame</name>
    <message>
        <source>Goods yard</source>
        <translation>ساحة البضائع</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A stop of the Branch Line, and the name of a job there.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>إنغلنوك</translation>
    </message>
    <message>
        <source>Own job</source>
        <translation>مهمتي</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>النجوم</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>المساعدة</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>المحرر</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>مهامك</translation>
    </message>
    <message>
        <source>Tap an empty bay to leave wagons, or a wagon to fetch more</source>
        <translation>المس مكانًا فارغًا لترك العربات، أو عربة لسحب المزيد</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>العربات</translation>
    </message>
    <message>
        <source>Job done</source>
        <translation>أُنجزت المهمة</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>المهمة التالية</translation>
    </message>
    <message>
        <source>Tap a wagon to fetch it and those in front of it</source>
        <translation>المس عربة لسحبها مع ما أمامها</translation>
    </message>
    <message>
        <source>Shunt your way along the Branch Line</source>
        <translation>ناوِر على طول الخط الفرعي</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>الخط الفرعي</translation>
    </message>
    <message>
        <source>Set off</source>
        <extracomment>The train leaves a stop where all is done.</extracomment>
        <translation>انطلق</translation>
    </message>
    <message>
        <source>Daily goods job</source>
        <translation>بضائع اليوم</translation>
    </message>
    <message>
        <source>Bring each wagon to the bay with its letter. Tap a wagon to fetch it</source>
        <translation>أوصل كل عربة إلى المكان الذي يحمل حرفها. المس عربة لسحبها</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>اكتملت. القاطرة «%1» لك.</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>الأمثل %1</translation>
    </message>
    <message>
        <source>The limit is %1 jobs. Delete one first.</source>
        <translation>الحد الأقصى %1 مهمة. احذف واحدة أولًا.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>لم يُعثر على حل من هنا</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>For a screen reader. %2 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>النقلة %1: %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <extracomment>%1 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>الأفضل: %1</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>مهمة بضائع Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>مهمة بضائع Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>مهمة بضائع Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>مهمة بضائع Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>مهمة بضائع Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>مهمة بضائع Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap a marked track to leave %1 there</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>المس خطًا معلَّمًا لتترك %1 فيه</translation>
    </message>
    <message>
        <source>You can also drag a wagon to another track, which makes both moves</source>
        <translation>يمكنك أيضًا جرّ عربة إلى خط آخر، فتُنفَّذ النقلتان</translation>
    </message>
    <message>
        <source>A new stop is open: %1.</source>
        <extracomment>%1 is the name of a stop.</extracomment>
        <translation>فُتحت محطة جديدة: %1.</translation>
    </message>
    <message>
        <source>The limit is %1 layouts. Delete one first.</source>
        <translation>الحد الأقصى %1 مجسّم. احذف واحدًا أولًا.</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>مجسّماتك</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>الصور</translation>
    </message>
</context>
<context>
    <name>GoodsLane</name>
    <message>
        <source>Run round</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>التفاف</translation>
    </message>
    <message>
        <source>The engine is here</source>
        <translation>القاطرة هنا</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is the letters of wagons.</extracomment>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>It holds %1</source>
        <translation>فيه %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) free</source>
        <translation>
            <numerusform>الأماكن الفارغة: %n</numerusform>
            <numerusform>الأماكن الفارغة: %n</numerusform>
            <numerusform>الأماكن الفارغة: %n</numerusform>
            <numerusform>الأماكن الفارغة: %n</numerusform>
            <numerusform>الأماكن الفارغة: %n</numerusform>
            <numerusform>الأماكن الفارغة: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>The order is met</source>
        <translation>الطلب مكتمل</translation>
    </message>
</context>
<context>
    <name>GoodsLibrary</name>
    <message>
        <source>Easy</source>
        <extracomment>How hard a job is.</extracomment>
        <translation>سهلة</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسطة</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعبة</translation>
    </message>
    <message>
        <source>Par %1 to %2</source>
        <translation>الأمثل %1 إلى %2</translation>
    </message>
</context>
<context>
    <name>GoodsRails</name>
    <message>
        <source>That does not fit there. A tanker cannot stand next to the engine either</source>
        <translation>لا متسع لها هناك. ولا يجاور الصهريج القاطرة</translation>
    </message>
</context>
<context>
    <name>GoodsRules</name>
    <message>
        <source>Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.</source>
        <translation>ضع في كل خط العربات المكتوبة على لافتاته بأقل عدد من النقلات. تنال العربة الصحيحة علامة صح. ويجوز أن تبقى البقية في أي مكان آخر.</translation>
    </message>
    <message>
        <source>One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine&apos;s own track, the headshunt, takes only as many as it has bays.</source>
        <translation>النقلة دخول خط والعودة منه. المس عربة لسحبها مع كل ما أمامها، أو مكانًا فارغًا لترك العربات حتى ذلك المكان. جرّ عربة إلى خط آخر ينفّذ النقلتين. لا يتسع خط السحب، وهو خط القاطرة، إلا بقدر أماكنه.</translation>
    </message>
    <message>
        <source>In some jobs</source>
        <translation>في بعض المهام</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.</source>
        <translation>يجوز أن تقف عربات اللافتة الداكنة الواحدة بأي ترتيب. وتدل الحلقة الحمراء على مكان يجب أن يبقى فارغًا.</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>تشغل العربة الطويلة مكانين.</translation>
    </message>
    <message>
        <source>A tanker is never next to the engine. Another wagon must go between, also to couple up.</source>
        <translation>لا يجاور الصهريج القاطرة أبدًا. يجب أن تفصل بينهما عربة أخرى، حتى عند الربط.</translation>
    </message>
    <message>
        <source>The engine stays out of a shed. To work there, the track&apos;s wagons and the engine&apos;s must together be as long as the shed.</source>
        <translation>لا تدخل القاطرة العنبر. وللعمل فيه يجب أن تبلغ عربات الخط وعربات القاطرة معًا طول العنبر.</translation>
    </message>
    <message>
        <source>Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.</source>
        <translation>يجوز للقاطرة وحدها أن تلتف إلى الطرف الآخر بنقلة واحدة. ولا تعبر العربات إلا من خط مفتوح من الطرفين.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>النجوم</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Type a track&apos;s number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>اكتب رقم الخط، وكرّره لاختيار المجموعة التالية، أو استخدم الأسهم. المسافة تنفّذ النقلة، و0 يختار الالتفاف، وU للتراجع، وY للإعادة، وR للبدء من جديد، وH للتلميح، وM للقائمة.</translation>
    </message>
    <message>
        <source>To leave only some of the engine&apos;s wagons, you can also tap the first of them and then a track.</source>
        <translation>لتترك بعض عربات القاطرة فقط، يمكنك أيضًا لمس أولاها ثم لمس خط.</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.</source>
        <translation>الأمثل هو أقل عدد مُثبَت من النقلات، ويمنح ثلاث نجوم. يزيد الهدف عليه نقلتين، ويمنح نجمتين. التراجع بلا كلفة دائمًا.</translation>
    </message>
    <message>
        <source>A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.</source>
        <translation>القطار المطلوب مع القاطرة يشمل العربات المقطورة بها أيضًا، فقد يكون أطول من خطه.</translation>
    </message>
</context>
<context>
    <name>GoodsScreen</name>
    <message>
        <source>Drive it</source>
        <translation>قُدها</translation>
    </message>
</context>
<context>
    <name>GoodsSheets</name>
    <message>
        <source>The job&apos;s name</source>
        <translation>اسم المهمة</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>تم النسخ</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>نسخ الحل</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>تنال هذه المحاولة عندئذ نجمة واحدة.</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>اسم المجسّم</translation>
    </message>
</context>
<context>
    <name>GoodsWords</name>
    <message>
        <source>Run round to the other end</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>التف إلى الطرف الآخر</translation>
    </message>
    <message>
        <source>Fetch %1 from track %2</source>
        <extracomment>%1 is the letters of one or more wagons, and %2 a number.</extracomment>
        <translation>اسحب %1 من الخط %2</translation>
    </message>
    <message>
        <source>Leave %1 on track %2</source>
        <translation>اترك %1 في الخط %2</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>ليس في هذه الساحة خط %1</translation>
    </message>
    <message>
        <source>Track %1 opens to the other end. Run round first</source>
        <translation>الخط %1 مفتوح للطرف الآخر. التف أولًا</translation>
    </message>
    <message>
        <source>Track %1 has too few wagons</source>
        <translation>عربات الخط %1 لا تكفي</translation>
    </message>
    <message>
        <source>The engine has no wagons to leave</source>
        <translation>ليس مع القاطرة عربات لتتركها</translation>
    </message>
    <message>
        <source>The engine has too few wagons</source>
        <translation>عربات القاطرة لا تكفي</translation>
    </message>
    <message>
        <source>A tanker must not be next to the engine. Bring another wagon to go between</source>
        <translation>لا يجوز أن يجاور الصهريج القاطرة. أحضر عربة تفصل بينهما</translation>
    </message>
    <message numerus="yes">
        <source>The engine stays out of the shed, so wagons must fill its %n place(s)</source>
        <translation>
            <numerusform>لا تدخل القاطرة العنبر، فيجب أن تملأ العربات أماكنه وعددها %n</numerusform>
            <numerusform>لا تدخل القاطرة العنبر، فيجب أن تملأ العربات أماكنه وعددها %n</numerusform>
            <numerusform>لا تدخل القاطرة العنبر، فيجب أن تملأ العربات أماكنه وعددها %n</numerusform>
            <numerusform>لا تدخل القاطرة العنبر، فيجب أن تملأ العربات أماكنه وعددها %n</numerusform>
            <numerusform>لا تدخل القاطرة العنبر، فيجب أن تملأ العربات أماكنه وعددها %n</numerusform>
            <numerusform>لا تدخل القاطرة العنبر، فيجب أن تملأ العربات أماكنه وعددها %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Track %1 has only %n place(s)</source>
        <translation>
            <numerusform>أماكن الخط %1 عددها %n فقط</numerusform>
            <numerusform>أماكن الخط %1 عددها %n فقط</numerusform>
            <numerusform>أماكن الخط %1 عددها %n فقط</numerusform>
            <numerusform>أماكن الخط %1 عددها %n فقط</numerusform>
            <numerusform>أماكن الخط %1 عددها %n فقط</numerusform>
            <numerusform>أماكن الخط %1 عددها %n فقط</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The headshunt has only %n place(s)</source>
        <extracomment>The headshunt is the short track into which the engine draws wagons.</extracomment>
        <translation>
            <numerusform>أماكن خط السحب عددها %n فقط</numerusform>
            <numerusform>أماكن خط السحب عددها %n فقط</numerusform>
            <numerusform>أماكن خط السحب عددها %n فقط</numerusform>
            <numerusform>أماكن خط السحب عددها %n فقط</numerusform>
            <numerusform>أماكن خط السحب عددها %n فقط</numerusform>
            <numerusform>أماكن خط السحب عددها %n فقط</numerusform>
        </translation>
    </message>
    <message>
        <source>This yard has no far end</source>
        <translation>ليس لهذه الساحة طرف بعيد</translation>
    </message>
    <message>
        <source>The engine runs round alone. Leave its wagons first</source>
        <translation>تلتف القاطرة وحدها. اترك عرباتها أولًا</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>يجب أن يبقى فارغًا</translation>
    </message>
    <message>
        <source>It needs %1, in this sequence</source>
        <extracomment>What a track must hold in the end. %1 is the letters of wagons.</extracomment>
        <translation>طلبه %1، بهذا الترتيب</translation>
    </message>
    <message>
        <source>It needs %1, in any sequence</source>
        <translation>طلبه %1، بأي ترتيب</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 2 MiB</source>
        <translation>النص أطول من الحد البالغ 2 ميبيبايت</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>لا يوجد رمز؛ مثال: ‎%1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>هناك عدة أسطر، والرمز سطر واحد</translation>
    </message>
    <message>
        <source>A job&apos;s code begins with G, as in %1</source>
        <translation>يبدأ رمز المهمة بالحرف G، مثل %1</translation>
    </message>
    <message>
        <source>A headshunt must have 1 to %1 places, not &quot;%2&quot;</source>
        <translation>يجب أن تكون أماكن خط السحب من 1 إلى %1، لا «%2»</translation>
    </message>
    <message>
        <source>There are no tracks; each begins with a slash, as in %1</source>
        <translation>لا توجد خطوط؛ يبدأ كل خط بشرطة مائلة، كما في %1</translation>
    </message>
    <message>
        <source>There are too many tracks: %1, and the limit is %2</source>
        <translation>الخطوط كثيرة: عددها %1، والحد %2</translation>
    </message>
    <message>
        <source>Track %1 lacks the colon before its wagons</source>
        <translation>تنقص الخط %1 النقطتان قبل عرباته</translation>
    </message>
    <message>
        <source>Track %1 must have 1 to %2 places, not &quot;%3&quot;</source>
        <translation>يجب أن تكون أماكن الخط %1 من 1 إلى %2، لا «%3»</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot; where only f, o or a shed such as s2 may stand</source>
        <extracomment>Keep f, o and s2: they are part of a code.</extracomment>
        <translation>في الخط %1 «%2» حيث لا يجوز إلا f أو o أو عنبر مثل s2</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot;, but wagons are the letters A to Z</source>
        <translation>في الخط %1 «%2»، لكن العربات هي الحروف من A إلى Z</translation>
    </message>
    <message>
        <source>Track %1 opens to the far end, but there is no far headshunt</source>
        <translation>الخط %1 مفتوح للطرف البعيد، ولا يوجد خط سحب بعيد</translation>
    </message>
    <message>
        <source>Track %1 has a shed, which only a near siding may have</source>
        <translation>في الخط %1 عنبر، ولا يجوز ذلك إلا في خط قريب</translation>
    </message>
    <message>
        <source>The shed of track %1 is too deep: it covers %2, and the track has %3</source>
        <translation>عنبر الخط %1 أطول من اللازم: يغطي %2، وللخط %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its wagons: they need %2, and it has %3</source>
        <translation>أماكن الخط %1 لا تكفي عرباته: يلزمها %2، وفيه %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its order: that needs %2, and it has %3</source>
        <translation>أماكن الخط %1 لا تكفي طلبه: يلزمه %2، وفيه %3</translation>
    </message>
    <message>
        <source>There are no wagons</source>
        <translation>لا توجد عربات</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The orders want %1 of wagon %2, and the yard has %3</source>
        <translation>تحتاج الطلبات إلى %1 من العربة %2، وفي الساحة %3</translation>
    </message>
    <message>
        <source>No way of shunting meets these orders</source>
        <translation>لا توجد مناورة تلبي هذه الطلبات</translation>
    </message>
    <message>
        <source>Every order is met already, so there is nothing to do</source>
        <translation>كل الطلبات مكتملة، فلا شيء لتفعله</translation>
    </message>
    <message>
        <source>Your move takes %1 out of the right place</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>نقلتك تُخرج %1 من المكان الصحيح</translation>
    </message>
    <message>
        <source>Your move leaves %1 behind, and the engine has to come back</source>
        <translation>نقلتك تترك %1، فتضطر القاطرة إلى العودة</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are the letters of wagons.</extracomment>
        <translation>نقلتك تحجز %1، فيلزم نقل %2 مرة أخرى</translation>
    </message>
    <message>
        <source>After your move, %1 must come out of track %2 again</source>
        <translation>بعد نقلتك يلزم إخراج %1 من الخط %2 مجددًا</translation>
    </message>
    <message numerus="yes">
        <source>The best way has %1 in place on track %2 in %n move(s)</source>
        <translation>
            <numerusform>أفضل حل يضع %1 في المكان الصحيح على الخط %2. النقلات: %n</numerusform>
            <numerusform>أفضل حل يضع %1 في المكان الصحيح على الخط %2. النقلات: %n</numerusform>
            <numerusform>أفضل حل يضع %1 في المكان الصحيح على الخط %2. النقلات: %n</numerusform>
            <numerusform>أفضل حل يضع %1 في المكان الصحيح على الخط %2. النقلات: %n</numerusform>
            <numerusform>أفضل حل يضع %1 في المكان الصحيح على الخط %2. النقلات: %n</numerusform>
            <numerusform>أفضل حل يضع %1 في المكان الصحيح على الخط %2. النقلات: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>هذا الرمز خاطئ أو ناقص</translation>
    </message>
    <message>
        <source>A chat has put %1 into the code. Ask for the code as the game copies it</source>
        <extracomment>%1 is an emoji.</extracomment>
        <translation>وضع تطبيق المحادثة %1 في الرمز. اطلب الرمز كما تنسخه اللعبة</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands apart after the code. Join it on if it is wagons, or else delete it</source>
        <translation>«%1» منفصل بعد الرمز. صِله به إن كان عربات، وإلا فاحذفه</translation>
    </message>
    <message>
        <source>Your move leads nowhere: the shortest way on is to take it back</source>
        <translation>نقلتك لا تفيد: الأقصر أن تتراجع عنها</translation>
    </message>
    <message>
        <source>Your move fetches %1 too, which the best way lets stand for now</source>
        <translation>نقلتك تسحب %1 أيضًا، وأفضل حل يتركها الآن</translation>
    </message>
    <message>
        <source>Your move leaves %1 too, which the best way keeps on the engine</source>
        <translation>نقلتك تترك %1 أيضًا، وأفضل حل يبقيها مع القاطرة</translation>
    </message>
    <message numerus="yes">
        <source>After your move, %1 is fetched %n time(s), and fewer would do</source>
        <translation>
            <numerusform>بعد نقلتك تُسحب %1 أكثر من اللازم. عدد المرات: %n</numerusform>
            <numerusform>بعد نقلتك تُسحب %1 أكثر من اللازم. عدد المرات: %n</numerusform>
            <numerusform>بعد نقلتك تُسحب %1 أكثر من اللازم. عدد المرات: %n</numerusform>
            <numerusform>بعد نقلتك تُسحب %1 أكثر من اللازم. عدد المرات: %n</numerusform>
            <numerusform>بعد نقلتك تُسحب %1 أكثر من اللازم. عدد المرات: %n</numerusform>
            <numerusform>بعد نقلتك تُسحب %1 أكثر من اللازم. عدد المرات: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>After your move, the engine has to run round more often</source>
        <translation>بعد نقلتك تحتاج القاطرة إلى التفاف أكثر</translation>
    </message>
    <message>
        <source>After your move, the engine needs an extra trip to track %1</source>
        <translation>بعد نقلتك تحتاج القاطرة إلى رحلة زائدة إلى الخط %1</translation>
    </message>
    <message>
        <source>The best way takes %1 out again, though that place is right</source>
        <translation>أفضل حل يُخرج %1 مع أن مكانها صحيح</translation>
    </message>
    <message numerus="yes">
        <source>The best way finishes in %n move(s) from here</source>
        <translation>
            <numerusform>النقلات الباقية في أفضل حل: %n</numerusform>
            <numerusform>النقلات الباقية في أفضل حل: %n</numerusform>
            <numerusform>النقلات الباقية في أفضل حل: %n</numerusform>
            <numerusform>النقلات الباقية في أفضل حل: %n</numerusform>
            <numerusform>النقلات الباقية في أفضل حل: %n</numerusform>
            <numerusform>النقلات الباقية في أفضل حل: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Track %1</source>
        <extracomment>A far siding opens only to the far end of the yard, and a loop to both ends.</extracomment>
        <translation>الخط %1</translation>
    </message>
    <message>
        <source>Track %1, a far siding</source>
        <translation>الخط %1، مفتوح للطرف البعيد</translation>
    </message>
    <message>
        <source>Track %1, a loop</source>
        <translation>الخط %1، مفتوح من الطرفين</translation>
    </message>
    <message>
        <source>Track %1, with a shed</source>
        <translation>الخط %1، وفيه عنبر</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <extracomment>The short track into which the engine draws wagons.</extracomment>
        <translation>خط السحب</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>خط السحب البعيد</translation>
    </message>
    <message>
        <source>With the engine, at track %1</source>
        <extracomment>Where a finished train stands.</extracomment>
        <translation>مع القاطرة، عند الخط %1</translation>
    </message>
    <message>
        <source>With the engine, on any track</source>
        <translation>مع القاطرة، على أي خط</translation>
    </message>
    <message>
        <source>The train is %1, with the last next to the engine. %2</source>
        <extracomment>%1 is the letters of wagons, and %2 says where, such as &quot;With the engine, at track 1&quot;.</extracomment>
        <translation>القطار هو %1، وآخرها بجوار القاطرة. %2</translation>
    </message>
    <message>
        <source>The train has &quot;%1&quot;, but wagons are the letters A to Z</source>
        <translation>في القطار «%1»، والعربات هي الحروف من A إلى Z</translation>
    </message>
    <message>
        <source>The headshunt has too few places for the engine&apos;s wagons: they need %1, and it has %2</source>
        <translation>أماكن خط السحب لا تكفي عربات القاطرة: تحتاج %1، وفيه %2</translation>
    </message>
    <message>
        <source>A tanker must not start next to the engine</source>
        <translation>لا يجوز أن يبدأ الصهريج بجوار القاطرة</translation>
    </message>
    <message>
        <source>Both headshunts have a colon, but the engine starts in only one</source>
        <translation>لخطّي السحب كليهما نقطتان، والقاطرة تبدأ في واحد فقط</translation>
    </message>
    <message>
        <source>A job has one + order at most, and its track has no other</source>
        <translation>للمهمة طلب + واحد على الأكثر، ولا طلب آخر لخطه</translation>
    </message>
    <message>
        <source>The + order names no wagons</source>
        <translation>طلب + لا يذكر أي عربة</translation>
    </message>
    <message>
        <source>No other orders of this shape were found that can be met from here</source>
        <translation>لم يُعثر على طلبات أخرى بهذا الشكل يمكن تنفيذها من هنا</translation>
    </message>
</context>
<context>
    <name>GradeChoice</name>
    <message>
        <source>How hard the jobs are</source>
        <translation>صعوبة المهام</translation>
    </message>
</context>
<context>
    <name>GridWords</name>
    <message>
        <source>%1: row %2, column %3</source>
        <extracomment>For a screen reader. %1 is what is on the square, such as &quot;Left arrow&quot;.</extracomment>
        <translation>%1: الصف %2، العمود %3</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>التلميحات</translation>
    </message>
    <message>
        <source>The first hint is free. It gives the puzzle&apos;s idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.</source>
        <translation>التلميح الأول مجاني. يذكر فكرة اللغز، أو يخبرك أن العدد الأمثل ضاع ويعرض الرجوع. وكل نقلة يعرضها بعد ذلك تكلّف نجمة، حتى تبقى واحدة. ويمكن لمحاولة لاحقة بلا مساعدة أن تنال الثلاث.</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>التنقّل</translation>
    </message>
    <message>
        <source>Escape or Back goes up one step. G opens the map, and M the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>يصعد Escape أو زر الرجوع خطوة واحدة. يفتح G الخريطة، ويفتح M القائمة.</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>ذراع التحكم</translation>
    </message>
    <message>
        <source>The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.</source>
        <translation>العصا اليسرى ولوحة الاتجاهات هما مفاتيح الأسهم. الزناد الأيمن هو Tab والأيسر هو Shift. وتظهر بقية الأزرار على الشاشة.</translation>
    </message>
</context>
<context>
    <name>JobCards</name>
    <message>
        <source>Solutions</source>
        <translation>الحلول</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>المهمة %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>الأمثل %1</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>لم يُعثر على حل</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>بأي ترتيب</translation>
    </message>
    <message>
        <source>The order</source>
        <extracomment>On a card: where the wagons stand, and where they must go.</extracomment>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>بطاقات المهام</translation>
    </message>
    <message>
        <source>Best found %1, at least %2</source>
        <translation>أفضل ما وُجد %1، ولا أقل من %2</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Own job</source>
        <translation>مهمتي</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>خذ المهمة الجارية</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>خلط</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Add a wagon</source>
        <translation>إضافة عربة</translation>
    </message>
    <message>
        <source>Add a siding</source>
        <translation>إضافة خط</translation>
    </message>
    <message>
        <source>Tap a wagon or a track to change it. Drag wagons to where they stand.</source>
        <translation>انقر عربة أو خطًا لتغييره. اسحب العربات إلى أماكنها.</translation>
    </message>
    <message>
        <source>Rename or delete the layout</source>
        <translation>إعادة تسمية المجسّم أو حذفه</translation>
    </message>
    <message>
        <source>Make it a layout</source>
        <translation>اجعلها مجسّمًا</translation>
    </message>
    <message>
        <source>My layout</source>
        <translation>مجسّمي</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>حفظ المهمة</translation>
    </message>
    <message>
        <source>Follow</source>
        <extracomment>Opens the view for a tablet beside a real model railway.</extracomment>
        <translation>تابِع</translation>
    </message>
</context>
<context>
    <name>JobShareSheet</name>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>رمز هذا اللغز</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>نسخ الرمز</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>نسخ الحل</translation>
    </message>
    <message>
        <source>Copy it written out</source>
        <extracomment>The job&apos;s code in the form that a person can read and type.</extracomment>
        <translation>نسخه بصيغة مقروءة</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>تنال هذه المحاولة عندئذ نجمة واحدة.</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>بطاقات المهام</translation>
    </message>
</context>
<context>
    <name>JobTools</name>
    <message>
        <source>The track has too few places for so long an order</source>
        <translation>أماكن الخط لا تكفي طلبًا بهذا الطول</translation>
    </message>
    <message>
        <source>The other tracks have no room for its wagons</source>
        <translation>لا متسع لعرباته على الخطوط الأخرى</translation>
    </message>
    <message>
        <source>There is no room for another wagon. The limit is %1</source>
        <translation>لا متسع لعربة أخرى. الحد الأقصى %1</translation>
    </message>
    <message>
        <source>Two long wagons and two tankers can be told apart. For more, add a twin of one</source>
        <translation>يمكن تمييز عربتين طويلتين وصهريجين. للمزيد أضف توأمًا لأحدها</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>First train</source>
        <translation>أول قطار</translation>
    </message>
    <message>
        <source>Morning post</source>
        <translation>بريد الصباح</translation>
    </message>
    <message>
        <source>Hay for the farm</source>
        <translation>قش للمزرعة</translation>
    </message>
    <message>
        <source>One at the back</source>
        <translation>واحدة في الآخر</translation>
    </message>
    <message>
        <source>The village shop</source>
        <translation>دكان القرية</translation>
    </message>
    <message>
        <source>Two steps back</source>
        <translation>خطوتان للوراء</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>الحصاد</translation>
    </message>
    <message>
        <source>A tight squeeze</source>
        <translation>مكان ضيق</translation>
    </message>
    <message>
        <source>The summer fair</source>
        <translation>مهرجان الصيف</translation>
    </message>
    <message>
        <source>Porter&apos;s puzzle</source>
        <translation>لغز الحمّال</translation>
    </message>
    <message>
        <source>Round the houses</source>
        <translation>طريق طويل</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>آخر الضوء</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>في الطريق</translation>
    </message>
    <message>
        <source>Early stalls</source>
        <translation>أول الأكشاك</translation>
    </message>
    <message>
        <source>Three empties</source>
        <translation>ثلاث فارغة</translation>
    </message>
    <message>
        <source>Little Inglenook</source>
        <translation>إنغلنوك الصغير</translation>
    </message>
    <message>
        <source>Cattle sale</source>
        <translation>سوق الماشية</translation>
    </message>
    <message>
        <source>The brewer&apos;s cart</source>
        <translation>عربة البراميل</translation>
    </message>
    <message>
        <source>Corn exchange</source>
        <translation>سوق الحبوب</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>يوم السوق</translation>
    </message>
    <message>
        <source>Closing bell</source>
        <translation>جرس الختام</translation>
    </message>
    <message>
        <source>Hard bargain</source>
        <translation>مساومة صعبة</translation>
    </message>
    <message>
        <source>Odd lots</source>
        <translation>بقايا</translation>
    </message>
    <message>
        <source>The town clock</source>
        <translation>ساعة البلدة</translation>
    </message>
    <message>
        <source>Coal and props</source>
        <translation>فحم ودعامات</translation>
    </message>
    <message>
        <source>Early shift</source>
        <translation>وردية الصباح</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>اثنتان متشابهتان</translation>
    </message>
    <message>
        <source>The weighbridge</source>
        <translation>الميزان</translation>
    </message>
    <message>
        <source>Lamp room</source>
        <translation>غرفة المصابيح</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>غبار الفحم</translation>
    </message>
    <message>
        <source>Pit pony</source>
        <translation>مهر المنجم</translation>
    </message>
    <message>
        <source>Full tubs</source>
        <translation>عربات ملأى</translation>
    </message>
    <message>
        <source>Deep seam</source>
        <translation>عرق عميق</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>وردية الليل</translation>
    </message>
    <message>
        <source>The spoil heap</source>
        <translation>كومة الركام</translation>
    </message>
    <message>
        <source>Black diamonds</source>
        <translation>الذهب الأسود</translation>
    </message>
    <message>
        <source>Long load</source>
        <translation>حمولة طويلة</translation>
    </message>
    <message>
        <source>Fresh planks</source>
        <translation>ألواح جديدة</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>نشارة</translation>
    </message>
    <message>
        <source>Log jam</source>
        <translation>زحمة جذوع</translation>
    </message>
    <message>
        <source>Roof beams</source>
        <translation>عوارض السقف</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>عكس الألياف</translation>
    </message>
    <message>
        <source>Measure twice</source>
        <translation>قس مرتين</translation>
    </message>
    <message>
        <source>Tall pines</source>
        <translation>صنوبر شاهق</translation>
    </message>
    <message>
        <source>The big saw</source>
        <translation>المنشار الكبير</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>عُقد</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>تعشيق</translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation>قلب الخشب</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>ابق بعيدًا</translation>
    </message>
    <message>
        <source>Pilot light</source>
        <translation>شعلة صغيرة</translation>
    </message>
    <message>
        <source>Tar and coke</source>
        <translation>قطران وكوك</translation>
    </message>
    <message>
        <source>No sparks</source>
        <translation>لا شرر</translation>
    </message>
    <message>
        <source>The lamplighter</source>
        <translation>مُشعل الفوانيس</translation>
    </message>
    <message>
        <source>New mains</source>
        <translation>أنابيب جديدة</translation>
    </message>
    <message>
        <source>Retort house</source>
        <translation>بيت الأفران</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>تحت الضغط</translation>
    </message>
    <message>
        <source>Full holder</source>
        <translation>خزان ممتلئ</translation>
    </message>
    <message>
        <source>Slow leak</source>
        <translation>تسرب بطيء</translation>
    </message>
    <message>
        <source>Safety valve</source>
        <translation>صمام الأمان</translation>
    </message>
    <message>
        <source>Pea soup</source>
        <translation>ضباب كثيف</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>بعيد المنال</translation>
    </message>
    <message>
        <source>First milking</source>
        <translation>أول حلبة</translation>
    </message>
    <message>
        <source>Churns</source>
        <translation>أواني الحليب</translation>
    </message>
    <message>
        <source>Top of the milk</source>
        <translation>القشدة</translation>
    </message>
    <message>
        <source>Butter boxes</source>
        <translation>صناديق الزبد</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>مخزن التبريد</translation>
    </message>
    <message>
        <source>Winter feed</source>
        <translation>علف الشتاء</translation>
    </message>
    <message>
        <source>Curds and whey</source>
        <translation>خثارة ومصل</translation>
    </message>
    <message>
        <source>The milk train</source>
        <translation>قطار الحليب</translation>
    </message>
    <message>
        <source>Hard cheese</source>
        <translation>جبن قاسٍ</translation>
    </message>
    <message>
        <source>Spilt milk</source>
        <translation>حليب مسكوب</translation>
    </message>
    <message>
        <source>Cows come home</source>
        <translation>عودة البقر</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>الطرف الآخر</translation>
    </message>
    <message>
        <source>Morning catch</source>
        <translation>صيد الصباح</translation>
    </message>
    <message>
        <source>Quayside</source>
        <translation>على الرصيف</translation>
    </message>
    <message>
        <source>Salt and barrels</source>
        <translation>ملح وبراميل</translation>
    </message>
    <message>
        <source>High tide</source>
        <translation>المد</translation>
    </message>
    <message>
        <source>Under the crane</source>
        <translation>تحت الرافعة</translation>
    </message>
    <message>
        <source>Customs</source>
        <translation>الجمارك</translation>
    </message>
    <message>
        <source>Deck cargo</source>
        <translation>حمولة السطح</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>إلى السفينة</translation>
    </message>
    <message>
        <source>Foghorn</source>
        <translation>بوق الضباب</translation>
    </message>
    <message>
        <source>Reef knot</source>
        <translation>عقدة بحّار</translation>
    </message>
    <message>
        <source>Spring tide</source>
        <translation>المد الأعلى</translation>
    </message>
    <message>
        <source>First snow</source>
        <translation>أول الثلج</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>حطب</translation>
    </message>
    <message>
        <source>Frozen points</source>
        <translation>تحويلات متجمدة</translation>
    </message>
    <message>
        <source>Lamp oil</source>
        <translation>زيت المصابيح</translation>
    </message>
    <message>
        <source>Snow fence</source>
        <translation>سياج الثلج</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>هواء رقيق</translation>
    </message>
    <message>
        <source>Winter stores</source>
        <translation>مؤونة الشتاء</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>عبر القمة</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>عاصفة ثلجية</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>انهيار ثلجي</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>بياض تام</translation>
    </message>
    <message>
        <source>The great Inglenook</source>
        <translation>إنغلنوك الكبير</translation>
    </message>
</context>
<context>
    <name>JobsSheet</name>
    <message>
        <source>Inglenook</source>
        <translation>إنغلنوك</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>مهامك</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>المحرر</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <extracomment>How many jobs of a grade the player has done, and how many of those at par.</extracomment>
        <translation>المنجز: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>بالأمثل: %1</translation>
    </message>
    <message>
        <source>Continue Inglenook</source>
        <translation>تابع إنغلنوك</translation>
    </message>
    <message>
        <source>Continue your own job</source>
        <translation>تابع مهمتك</translation>
    </message>
    <message>
        <source>Saved jobs</source>
        <translation>المهام المحفوظة</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>مجسّم جديد</translation>
    </message>
    <message>
        <source>For a real model railway</source>
        <translation>لمجسّم قطارات حقيقي</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>مجسّماتك</translation>
    </message>
</context>
<context>
    <name>LampField</name>
    <message>
        <source>%1 across, %2 down</source>
        <extracomment>For a screen reader: a place on the field, from its top left corner.</extracomment>
        <translation>%1 إلى اليمين، %2 إلى الأسفل</translation>
    </message>
    <message>
        <source>Lamp %1, lit</source>
        <translation>المصباح %1، مضاء</translation>
    </message>
    <message>
        <source>Lamp %1, dark</source>
        <translation>المصباح %1، مطفأ</translation>
    </message>
    <message>
        <source>The ring for node %1</source>
        <translation>حلقة العقدة %1</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>العقدة %1</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>الوتد %1</translation>
    </message>
    <message>
        <source>It must stay dark</source>
        <translation>يجب أن يبقى مطفأً</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>محاط بحلقة</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>حاجز</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>العقدة %1 مثبّتة على وتدها</translation>
    </message>
    <message>
        <source>Moved from its home post</source>
        <extracomment>For a screen reader: a node that is not on the post where it started.</extracomment>
        <translation>نُقلت عن وتدها الأصلي</translation>
    </message>
</context>
<context>
    <name>LaneControl</name>
    <message>
        <source>Track %1, bay %2</source>
        <extracomment>For a screen reader: one place in a track, counted from its buffer.</extracomment>
        <translation>الخط %1، المكان %2</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>Put the name of your own language here</comment>
        <translation>العربية</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>النظام</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>الترجمات من إعداد نموذج لغوي.</translation>
    </message>
</context>
<context>
    <name>LevelSet</name>
    <message>
        <source>Next level</source>
        <extracomment>Leads to the ending, once every level is solved.</extracomment>
        <translation>المستوى التالي</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>الختام</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>تدرّب على مستوى بلغته في ساحات جديدة. ستبقى جولتك في انتظارك.</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>جولة جديدة</translation>
    </message>
    <message>
        <source>Start at any level you have reached. More levels bring more stars, and a higher rank.</source>
        <translation>ابدأ من أي مستوى بلغته. المستويات الأكثر تمنح نجومًا أكثر ورتبة أعلى.</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>ساحة الفرز</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>المستوى %1</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>إنهاء الجولة</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>ساحتي</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Each small yard has one idea that its par needs. Hints are free here.</source>
        <translation>كل ساحة صغيرة تعلّم فكرة واحدة لا يُبلغ الأمثل بدونها. التلميحات هنا مجانية.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Reach it in a run</source>
        <translation>ابلغه في جولة</translation>
    </message>
</context>
<context>
    <name>LicenceSheet</name>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>رخصة Qt</translation>
    </message>
    <message>
        <source>Qt&apos;s source code, and the notices of the libraries within it, are at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>الشيفرة المصدرية لـ Qt وإشعارات المكتبات التي تتضمنها موجودة في %1.</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Next stop: %1. %2</source>
        <extracomment>A stop, and the new idea that it brings.</extracomment>
        <translation>المحطة التالية: %1. %2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>النجوم</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>المهمة التالية</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>نهاية الخط</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>التقويم</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.</source>
        <translation>يأخذ زر «المهمة التالية» قاطرتك إلى مهمتها التالية على الخط الفرعي. ست مهام في محطة تفتح المحطة التالية، وتسع تكسبك قاطرتها. المس أي مكان لترى ألغازه.</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>النجوم: %n</numerusform>
            <numerusform>النجوم: %n</numerusform>
            <numerusform>النجوم: %n</numerusform>
            <numerusform>النجوم: %n</numerusform>
            <numerusform>النجوم: %n</numerusform>
            <numerusform>النجوم: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Station</source>
        <translation>المحطة</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>مهامك</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>ساحة الفرز</translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>حُلّ %n بعد</numerusform>
            <numerusform>حُلّ %n بعد</numerusform>
            <numerusform>حُلّ %n بعد</numerusform>
            <numerusform>حُلّ %n بعد</numerusform>
            <numerusform>حُلّ %n بعد</numerusform>
            <numerusform>حُلّ %n بعد</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>لم تبلغه بعد</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>تعذّرت قراءة الملف: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>تعذّرت كتابة الملف: %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>متاهة الأسهم</translation>
    </message>
    <message>
        <source>Guide a trolley with arrows that turn</source>
        <translation>وجّه عربة صغيرة بأسهم تدور</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>المحرر</translation>
    </message>
    <message>
        <source>Arrow Maze stars</source>
        <translation>نجوم متاهة الأسهم</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>المساعدة</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>لوحاتك</translation>
    </message>
    <message>
        <source>Drag the slider to see any step again</source>
        <translation>اسحب المنزلق لترى أي خطوة من جديد</translation>
    </message>
    <message>
        <source>Tap one of your arrows to take it back</source>
        <translation>المس أحد أسهمك لاستعادته</translation>
    </message>
    <message>
        <source>Choose an arrow, then tap an empty square</source>
        <translation>اختر سهمًا ثم المس خانة فارغة</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>جارٍ البحث عن أقل عدد من الأسهم…</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>How many squares the trolley has rolled. Keep it short.</extracomment>
        <translation>الخطوات</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Above a board&apos;s size. Keep it short.</extracomment>
        <translation>اللوحة</translation>
    </message>
    <message>
        <source>Board solved</source>
        <translation>حُلّت اللوحة</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). The fewest is not proved.</source>
        <translation>
            <numerusform>عدد الأسهم %n. الحد الأدنى غير مُثبَت.</numerusform>
            <numerusform>عدد الأسهم %n. الحد الأدنى غير مُثبَت.</numerusform>
            <numerusform>عدد الأسهم %n. الحد الأدنى غير مُثبَت.</numerusform>
            <numerusform>عدد الأسهم %n. الحد الأدنى غير مُثبَت.</numerusform>
            <numerusform>عدد الأسهم %n. الحد الأدنى غير مُثبَت.</numerusform>
            <numerusform>عدد الأسهم %n. الحد الأدنى غير مُثبَت.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s): there is no way with fewer.</source>
        <translation>
            <numerusform>عدد الأسهم %n: لا حل بأقل من ذلك.</numerusform>
            <numerusform>عدد الأسهم %n: لا حل بأقل من ذلك.</numerusform>
            <numerusform>عدد الأسهم %n: لا حل بأقل من ذلك.</numerusform>
            <numerusform>عدد الأسهم %n: لا حل بأقل من ذلك.</numerusform>
            <numerusform>عدد الأسهم %n: لا حل بأقل من ذلك.</numerusform>
            <numerusform>عدد الأسهم %n: لا حل بأقل من ذلك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). It can be done with %1.</source>
        <translation>
            <numerusform>عدد الأسهم %n، والحد الأدنى %1.</numerusform>
            <numerusform>عدد الأسهم %n، والحد الأدنى %1.</numerusform>
            <numerusform>عدد الأسهم %n، والحد الأدنى %1.</numerusform>
            <numerusform>عدد الأسهم %n، والحد الأدنى %1.</numerusform>
            <numerusform>عدد الأسهم %n، والحد الأدنى %1.</numerusform>
            <numerusform>عدد الأسهم %n، والحد الأدنى %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>New board</source>
        <translation>لوحة جديدة</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المستويات</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>مجموعة</translation>
    </message>
    <message>
        <source>The limit is %1 boards. Delete one first.</source>
        <translation>الحد الأقصى %1 لوحة. احذف واحدة أولًا.</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s), with help. Par is %1.</source>
        <translation>
            <numerusform>عدد الأسهم %n بمساعدة. الأمثل %1.</numerusform>
            <numerusform>عدد الأسهم %n بمساعدة. الأمثل %1.</numerusform>
            <numerusform>عدد الأسهم %n بمساعدة. الأمثل %1.</numerusform>
            <numerusform>عدد الأسهم %n بمساعدة. الأمثل %1.</numerusform>
            <numerusform>عدد الأسهم %n بمساعدة. الأمثل %1.</numerusform>
            <numerusform>عدد الأسهم %n بمساعدة. الأمثل %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeLevels</name>
    <message>
        <source>All of it together</source>
        <translation>كل ذلك معًا</translation>
    </message>
    <message>
        <source>Your own arrows turn too. Work out where each one points when the trolley comes back.</source>
        <translation>أسهمك تدور أيضًا. احسب إلى أين يشير كل سهم حين تعود العربة.</translation>
    </message>
    <message>
        <source>Every trolley is home, and every arrow is in its place. The signal box is yours.</source>
        <translation>وصلت كل عربة، وكل سهم في مكانه. كشك الإشارات لك.</translation>
    </message>
</context>
<context>
    <name>MazeLevelsSheet</name>
    <message>
        <source>Arrow Maze</source>
        <translation>متاهة الأسهم</translation>
    </message>
    <message>
        <source>The classic boards</source>
        <translation>اللوحات الكلاسيكية</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>بلا نهاية</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>المحرر</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>لوحة جديدة</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>حرّر نسخة</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>لوحاتك</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>مجموعة</translation>
    </message>
    <message>
        <source>By the authors of MoonShadow&apos;s Arrow Maze page on ToothyWiki.</source>
        <translation>من تأليف كتّاب صفحة Arrow Maze التي أنشأها MoonShadow على ToothyWiki.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>تقليدي</translation>
    </message>
</context>
<context>
    <name>MazePack</name>
    <message>
        <source>Board %1</source>
        <translation>اللوحة %1</translation>
    </message>
    <message>
        <source>Your packs would pass the limit of %1 boards</source>
        <translation>ستتجاوز مجموعاتك حدّ %1 لوحة</translation>
    </message>
</context>
<context>
    <name>MazeRules</name>
    <message>
        <source>Your arrows go on empty squares. The start square needs one, unless it has its own.</source>
        <translation>توضع أسهمك على الخانات الفارغة. تحتاج خانة البداية إلى سهم إن لم يكن فيها واحد.</translation>
    </message>
    <message>
        <source>Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.</source>
        <translation>الأسهم الداكنة جزء من اللوحة. كل سهم يوجّه العربة ثم يدور ربع دورة مع عقارب الساعة.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>ينفتح الباب المقفل بعد مرور العربة به. أعد العربة إليه لتفوز.</translation>
    </message>
    <message>
        <source>A wall or the board&apos;s rim stops the trolley. A gap with a letter leads to the gap with the same letter.</source>
        <translation>الجدار أو حافة اللوحة يوقف العربة. الفتحة ذات الحرف تؤدي إلى الفتحة التي تحمل الحرف نفسه.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>مفاتيح الأسهم تختار خانة، ومع Shift تضع سهمًا، وDelete يستعيده. مفتاح الإدخال يطلق العربة، وS لخطوة واحدة، وP للإيقاف المؤقت، وU للتراجع، وY للإعادة، وH للتلميح. في المحرر ترسم المفاتيح من 0 إلى 8.</translation>
    </message>
    <message>
        <source>Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.</source>
        <translation>ضع الأسهم لتصل العربة إلى باب مفتوح. أقل عدد من الأسهم يمنح ثلاث نجوم، وسهم زائد يمنح نجمتين.</translation>
    </message>
</context>
<context>
    <name>MazeScreen</name>
    <message>
        <source>Test</source>
        <extracomment>Plays the board that is being designed. Keep it short.</extracomment>
        <translation>تجربة</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
</context>
<context>
    <name>MazeSheets</name>
    <message>
        <source>Saved as %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>حُفظ باسم %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>متاهة الأسهم</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>Several boards that came in one list.</extracomment>
        <translation>مجموعة</translation>
    </message>
    <message>
        <source>The board&apos;s name</source>
        <translation>اسم اللوحة</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>لوحاتك</translation>
    </message>
</context>
<context>
    <name>MazeTally</name>
    <message>
        <source>Ways with the fewest arrows: you have found %1 of %2.</source>
        <translation>الحلول بأقل عدد من الأسهم: وجدت %1 من %2.</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Back to the arrows</source>
        <extracomment>&quot;Start&quot; sends the trolley off.</extracomment>
        <translation>العودة إلى الأسهم</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>انطلق</translation>
    </message>
</context>
<context>
    <name>MazeWords</name>
    <message>
        <source>Left arrow</source>
        <translation>سهم لليسار</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>سهم لليمين</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>سهم للأعلى</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>سهم للأسفل</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>جدار</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>باب مفتوح</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>باب مقفل</translation>
    </message>
    <message>
        <source>Start square</source>
        <translation>خانة البداية</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>الصف %1، العمود %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a board is.</extracomment>
        <translation>سهلة</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسطة</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعبة</translation>
    </message>
    <message>
        <source>Turning arrows</source>
        <translation>أسهم تدور</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>أبواب مقفلة</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>حواف مفتوحة</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>لوحتي</translation>
    </message>
    <message>
        <source>An arrow turns clockwise when the trolley leaves it. Send the trolley over the dark arrow, and then back.</source>
        <translation>يدور السهم مع عقارب الساعة حين تغادره العربة. مرّر العربة فوق السهم الداكن ثم أعدها.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>ينفتح الباب المقفل بعد مرور العربة به. أعد العربة إليه لتفوز.</translation>
    </message>
    <message>
        <source>A gap in the side leads to the gap with the same letter.</source>
        <translation>الفتحة الجانبية تؤدي إلى الفتحة التي تحمل الحرف نفسه.</translation>
    </message>
    <message>
        <source>A joke: all 24 ways to put the arrows on the four inner crossings win. Its authors dare you to find one that fails.</source>
        <translation>مزحة: كل الطرق الأربع والعشرين لوضع الأسهم على التقاطعات الداخلية الأربعة تفوز. يتحداك مؤلفوها أن تجد طريقة تفشل.</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>هذه الخانة ليست على اللوحة</translation>
    </message>
    <message>
        <source>An arrow needs an empty square</source>
        <translation>يحتاج السهم إلى خانة فارغة</translation>
    </message>
    <message>
        <source>No such arrow is left</source>
        <translation>لم يبقَ سهم من هذا النوع</translation>
    </message>
    <message>
        <source>Put an arrow on the start square</source>
        <translation>ضع سهمًا على خانة البداية</translation>
    </message>
    <message>
        <source>These arrows win. Start the trolley.</source>
        <translation>هذه الأسهم تفوز. أطلق العربة.</translation>
    </message>
    <message>
        <source>Put a left arrow on row %1, column %2</source>
        <translation>ضع سهمًا لليسار في الصف %1، العمود %2</translation>
    </message>
    <message>
        <source>Put a right arrow on row %1, column %2</source>
        <translation>ضع سهمًا لليمين في الصف %1، العمود %2</translation>
    </message>
    <message>
        <source>Put an up arrow on row %1, column %2</source>
        <translation>ضع سهمًا للأعلى في الصف %1، العمود %2</translation>
    </message>
    <message>
        <source>Put a down arrow on row %1, column %2</source>
        <translation>ضع سهمًا للأسفل في الصف %1، العمود %2</translation>
    </message>
    <message>
        <source>Take back the arrow on row %1, column %2</source>
        <translation>استعد السهم من الصف %1، العمود %2</translation>
    </message>
    <message>
        <source>The trolley hit a wall</source>
        <translation>اصطدمت العربة بجدار</translation>
    </message>
    <message>
        <source>The trolley ran off the board</source>
        <translation>خرجت العربة من اللوحة</translation>
    </message>
    <message>
        <source>This board cannot be solved</source>
        <translation>لا حل لهذه اللوحة</translation>
    </message>
    <message>
        <source>No solution was found, but there may be one</source>
        <translation>لم يُعثر على حل، لكن قد يوجد</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and perhaps with fewer</source>
        <translation>
            <numerusform>قابلة للحل بأسهم عددها %n، وربما بأقل</numerusform>
            <numerusform>قابلة للحل بأسهم عددها %n، وربما بأقل</numerusform>
            <numerusform>قابلة للحل بأسهم عددها %n، وربما بأقل</numerusform>
            <numerusform>قابلة للحل بأسهم عددها %n، وربما بأقل</numerusform>
            <numerusform>قابلة للحل بأسهم عددها %n، وربما بأقل</numerusform>
            <numerusform>قابلة للحل بأسهم عددها %n، وربما بأقل</numerusform>
        </translation>
    </message>
    <message>
        <source>This board wins with no arrows at all</source>
        <translation>تُحل هذه اللوحة بلا أي سهم</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and no fewer</source>
        <translation>
            <numerusform>قابلة للحل بأسهم عددها %n، لا أقل</numerusform>
            <numerusform>قابلة للحل بأسهم عددها %n، لا أقل</numerusform>
            <numerusform>قابلة للحل بأسهم عددها %n، لا أقل</numerusform>
            <numerusform>قابلة للحل بأسهم عددها %n، لا أقل</numerusform>
            <numerusform>قابلة للحل بأسهم عددها %n، لا أقل</numerusform>
            <numerusform>قابلة للحل بأسهم عددها %n، لا أقل</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no code and no list of numbers</source>
        <translation>لا يوجد رمز ولا قائمة أعداد</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 up</source>
        <translation>النص «%1» ليس عددًا صحيحًا من 0 فصاعدًا</translation>
    </message>
    <message>
        <source>The list is too short: it needs the size, the width, the number of loose arrows, those arrows and the squares</source>
        <translation>القائمة قصيرة جدًا: يلزمها الحجم والعرض وعدد الأسهم الحرة وتلك الأسهم والخانات</translation>
    </message>
    <message>
        <source>The width must be 1 to %1, not %2</source>
        <translation>يجب أن يكون العرض من 1 إلى %1، لا %2</translation>
    </message>
    <message>
        <source>Size %1 at width %2 is past the limit of %3 rows</source>
        <translation>الحجم %1 بعرض %2 يتجاوز حد %3 صفًا</translation>
    </message>
    <message>
        <source>Size %1 does not make whole rows of width %2</source>
        <translation>الحجم %1 لا يكوّن صفوفًا كاملة بعرض %2</translation>
    </message>
    <message>
        <source>The limit is %1 loose arrows, not %2</source>
        <translation>الحد الأقصى للأسهم الحرة %1، لا %2</translation>
    </message>
    <message>
        <source>A loose arrow must be 1 to 4, not %1</source>
        <translation>يجب أن يكون السهم الحر من 1 إلى 4، لا %1</translation>
    </message>
    <message>
        <source>The size is %1, but the number of squares is %2</source>
        <translation>الحجم %1، لكن عدد الخانات %2</translation>
    </message>
    <message>
        <source>%1 is an unknown square: they are 0 to 7, with 8 added at the start</source>
        <translation>الخانة %1 غير معروفة: الخانات من 0 إلى 7، ويضاف 8 عند البداية</translation>
    </message>
    <message>
        <source>The start cannot be on a wall or a door</source>
        <translation>لا تكون البداية على جدار أو باب</translation>
    </message>
    <message>
        <source>There is no start: add 8 to one square</source>
        <translation>لا توجد بداية: أضف 8 إلى خانة واحدة</translation>
    </message>
    <message>
        <source>There are two starts: only one square may have 8 added</source>
        <translation>توجد بدايتان: يضاف 8 إلى خانة واحدة فقط</translation>
    </message>
    <message>
        <source>Empty square</source>
        <extracomment>The kinds of square. An arrow is named for the way it points.</extracomment>
        <translation>خانة فارغة</translation>
    </message>
    <message numerus="yes">
        <source>The trolley meets an arrow on row %1, column %2, %n time(s), and leaves by a new way as it turns.</source>
        <translation>
            <numerusform>تمر العربة على سهم في الصف %1، العمود %2، وهو يدور كل مرة. عدد المرات: %n.</numerusform>
            <numerusform>تمر العربة على سهم في الصف %1، العمود %2، وهو يدور كل مرة. عدد المرات: %n.</numerusform>
            <numerusform>تمر العربة على سهم في الصف %1، العمود %2، وهو يدور كل مرة. عدد المرات: %n.</numerusform>
            <numerusform>تمر العربة على سهم في الصف %1، العمود %2، وهو يدور كل مرة. عدد المرات: %n.</numerusform>
            <numerusform>تمر العربة على سهم في الصف %1، العمود %2، وهو يدور كل مرة. عدد المرات: %n.</numerusform>
            <numerusform>تمر العربة على سهم في الصف %1، العمود %2، وهو يدور كل مرة. عدد المرات: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trolley enters the door from row %1, column %2.</source>
        <translation>تدخل العربة الباب من الصف %1، العمود %2.</translation>
    </message>
    <message>
        <source>The list holds %1 boards, and only one can be used here</source>
        <translation>عدد اللوحات في القائمة %1، ولا يمكن استخدام إلا واحدة هنا</translation>
    </message>
    <message>
        <source>The limit is %1 boards in one list</source>
        <translation>الحد %1 لوحة في القائمة الواحدة</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <extracomment>%2 says what is wrong with that board of a list.</extracomment>
        <translation>اللوحة %1: %2</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Undoes the moves that were made since par was lost.</extracomment>
        <translation>ارجع</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>النقلات الضائعة: %n</numerusform>
            <numerusform>النقلات الضائعة: %n</numerusform>
            <numerusform>النقلات الضائعة: %n</numerusform>
            <numerusform>النقلات الضائعة: %n</numerusform>
            <numerusform>النقلات الضائعة: %n</numerusform>
            <numerusform>النقلات الضائعة: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard to judge</source>
        <translation>تعذّر التقييم</translation>
    </message>
</context>
<context>
    <name>MoveReview</name>
    <message>
        <source>Going through your moves…</source>
        <translation>جارٍ فحص نقلاتك…</translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice: it changes no result</source>
        <translation>هذا تدريب: لا يغيّر أي نتيجة</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 made the way %n move(s) longer</source>
        <translation>
            <numerusform>أطالت النقلة %1 الطريق بمقدار %n</numerusform>
            <numerusform>أطالت النقلة %1 الطريق بمقدار %n</numerusform>
            <numerusform>أطالت النقلة %1 الطريق بمقدار %n</numerusform>
            <numerusform>أطالت النقلة %1 الطريق بمقدار %n</numerusform>
            <numerusform>أطالت النقلة %1 الطريق بمقدار %n</numerusform>
            <numerusform>أطالت النقلة %1 الطريق بمقدار %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 was as good as any</source>
        <translation>كانت النقلة %1 مثلى</translation>
    </message>
    <message>
        <source>Move %1 was too hard to judge</source>
        <translation>تعذّر تقييم النقلة %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged (?)</source>
        <translation>
            <numerusform>نقلات تعذّر تقييمها: %n (?)</numerusform>
            <numerusform>نقلات تعذّر تقييمها: %n (?)</numerusform>
            <numerusform>نقلات تعذّر تقييمها: %n (?)</numerusform>
            <numerusform>تعذّر تقييم %n نقلات (?)</numerusform>
            <numerusform>تعذّر تقييم %n نقلة (?)</numerusform>
            <numerusform>تعذّر تقييم %n نقلة (?)</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>كانت كل النقلات مثلى</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could have been better. Tap a red one to see why</source>
        <translation>
            <numerusform>نقلات كان يمكن تحسينها: %n. المس نقلة حمراء لتعرف السبب</numerusform>
            <numerusform>نقلات كان يمكن تحسينها: %n. المس نقلة حمراء لتعرف السبب</numerusform>
            <numerusform>نقلات كان يمكن تحسينها: %n. المس نقلة حمراء لتعرف السبب</numerusform>
            <numerusform>نقلات كان يمكن تحسينها: %n. المس نقلة حمراء لتعرف السبب</numerusform>
            <numerusform>نقلات كان يمكن تحسينها: %n. المس نقلة حمراء لتعرف السبب</numerusform>
            <numerusform>نقلات كان يمكن تحسينها: %n. المس نقلة حمراء لتعرف السبب</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest solution: %1 of %2 played</source>
        <translation>أقصر حل: نُفّذ %1 من %2</translation>
    </message>
    <message>
        <source>The best solution found: %1 of %2 played</source>
        <translation>أفضل حل معروف: نُفّذ %1 من %2</translation>
    </message>
    <message>
        <source>Your best solution: %1 of %2 played</source>
        <translation>أفضل حل لك: لُعب %1 من %2</translation>
    </message>
    <message>
        <source>The pasted solution: %1 of %2 played</source>
        <translation>الحل الملصق: لُعب %1 من %2</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>درس</translation>
    </message>
</context>
<context>
    <name>NamingSheet</name>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
</context>
<context>
    <name>NewLayoutSheet</name>
    <message>
        <source>My layout</source>
        <translation>مجسّمي</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>مجسّم جديد</translation>
    </message>
    <message>
        <source>Start from the one that is most like yours. You can then change its tracks, and name its wagons.</source>
        <translation>ابدأ بأقربها إلى مجسّمك. يمكنك بعد ذلك تغيير خطوطه وتسمية عرباته.</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>إنغلنوك</translation>
    </message>
    <message>
        <source>A loop with two sidings</source>
        <translation>خط مفتوح الطرفين وخطان جانبيان</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>خذ المهمة الجارية</translation>
    </message>
</context>
<context>
    <name>NodesLevels</name>
    <message>
        <source>Posts</source>
        <extracomment>Posts are the places on which nodes stand. A screen is a small wall that stops the beam.</extracomment>
        <translation>الأوتاد</translation>
    </message>
    <message>
        <source>Fixed nodes</source>
        <translation>عُقد ثابتة</translation>
    </message>
    <message>
        <source>Dark lamps</source>
        <translation>مصابيح مطفأة</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>الحواجز</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Light every lamp, and move as few nodes as you can.</source>
        <translation>تقف العُقد على الأوتاد فقط. أضئ كل المصابيح بتحريك أقل عدد من العُقد.</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>العقدة الرمادية مثبّتة على وتدها. ابنِ الحلقة حولها.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>المصباح ذو العلامة يجب أن يبقى مطفأً. أبعد الشعاع عنه.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>كل عقدة تضيء نحو التالية. الحاجز يوقف الشعاع في طريقه.</translation>
    </message>
    <message>
        <source>Every lamp in the lamp room is burning. The night trains will find their way.</source>
        <translation>كل مصابيح الغرفة مضاءة. ستهتدي قطارات الليل إلى طريقها.</translation>
    </message>
</context>
<context>
    <name>NodesModel</name>
    <message>
        <source>All are lit. Put the node down to finish.</source>
        <translation>كلها مضاءة. ضع العقدة لتنتهي.</translation>
    </message>
    <message>
        <source>Node %1 could go on the ring</source>
        <translation>يمكن وضع العقدة %1 على الحلقة</translation>
    </message>
    <message>
        <source>Drag node %1 on to the ring. The beam follows it.</source>
        <translation>اسحب العقدة %1 إلى الحلقة. الشعاع يتبعها.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>يضيء المصباح ما دام الشعاع يلمسه. أضئها كلها معًا.</translation>
    </message>
    <message>
        <source>Tap where node %1 should go</source>
        <translation>المس المكان الذي تريده للعقدة %1</translation>
    </message>
    <message>
        <source>Look for three lamps in a line</source>
        <translation>ابحث عن ثلاثة مصابيح على خط واحد</translation>
    </message>
    <message>
        <source>Move the nodes until the beam touches every lamp</source>
        <translation>حرّك العقد حتى يلمس الشعاع كل مصباح</translation>
    </message>
    <message>
        <source>Choose a node first</source>
        <translation>اختر عقدة أولًا</translation>
    </message>
    <message>
        <source>Lamps lit: %1 of %2</source>
        <translation>المصابيح المضاءة: %1 من %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>العُقد</translation>
    </message>
    <message>
        <source>Light every lamp with one beam</source>
        <translation>أضئ كل المصابيح بشعاع واحد</translation>
    </message>
    <message>
        <source>All lamps lit</source>
        <translation>أضيئت كل المصابيح</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>How many lamps are lit. Keep it short.</extracomment>
        <translation>المضاء</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>تقليدي</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>لعب حر</translation>
    </message>
    <message>
        <source>The beam touches a lamp that must stay dark</source>
        <translation>الشعاع يلمس مصباحًا يجب أن يبقى مطفأً</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>العقدة %1 مثبّتة على وتدها</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>How many nodes are off their starting posts. Keep it short.</extracomment>
        <translation>المنقولة</translation>
    </message>
    <message>
        <source>Only the nodes that are off their starting posts count. Trying things out is free.</source>
        <translation>تُحتسب فقط العُقد التي غادرت أوتادها الأولى. التجربة بلا كلفة.</translation>
    </message>
    <message>
        <source>Look for lamps that one straight stretch of the beam could light together</source>
        <translation>ابحث عن مصابيح يضيئها جزء مستقيم واحد من الشعاع</translation>
    </message>
    <message>
        <source>One stretch of the beam can light all the ringed lamps</source>
        <translation>جزء واحد من الشعاع يضيء كل المصابيح المحاطة</translation>
    </message>
</context>
<context>
    <name>NodesRules</name>
    <message>
        <source>A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.</source>
        <translation>يصل شعاع بين العقد الحمراء في مسار مغلق. اسحب عقدة، أو المسها ثم المس مكانًا. إصبعان يسحبان عقدتين.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>يضيء المصباح ما دام الشعاع يلمسه. أضئها كلها معًا.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>A node&apos;s number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>رقم العقدة أو المسافة يرفعها، ومفاتيح الأسهم تحرّكها، وبدقة مع Shift. مفتاح الإدخال يضعها أو ينفّذ التلميح، وU للتراجع، وY للإعادة، وH للتلميح.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>العقدة الرمادية مثبّتة على وتدها. ابنِ الحلقة حولها.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>المصباح ذو العلامة يجب أن يبقى مطفأً. أبعد الشعاع عنه.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>كل عقدة تضيء نحو التالية. الحاجز يوقف الشعاع في طريقه.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>لعب حر</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.</source>
        <translation>تقف العُقد على الأوتاد فقط. الأمثل هو أقل عدد مُثبَت من العُقد المنقولة ويمنح ثلاث نجوم، وزيادة واحدة تمنح نجمتين.</translation>
    </message>
    <message>
        <source>One move for each node earns three stars, and twice as many earn two.</source>
        <translation>نقلة لكل عقدة تمنح ثلاث نجوم، وضعف ذلك يمنح نجمتين.</translation>
    </message>
    <message>
        <source>A small number marks each node&apos;s home post, and shines while the node is away. Drop a node on another to swap them.</source>
        <translation>يدل رقم صغير على الوتد الأصلي لكل عقدة، ويضيء ما دامت بعيدة عنه. أفلت عقدة فوق أخرى لتبادلهما.</translation>
    </message>
</context>
<context>
    <name>NodesSheets</name>
    <message>
        <source>Free play</source>
        <translation>لعب حر</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>العُقد</translation>
    </message>
    <message>
        <source>Up to 7 nodes and 15 lamps</source>
        <translation>حتى 7 عقد و15 مصباحًا</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>لوحة جديدة</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The save &quot;%1&quot; was damaged. It was set aside, and its last good copy is in use.</source>
        <extracomment>%1 is the name of a save, such as &quot;Daily yard&quot;.</extracomment>
        <translation>كان ملف الحفظ «%1» تالفًا. وُضع جانبًا، وتُستخدم آخر نسخة سليمة منه.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; was damaged and had no good copy. It was set aside, not deleted.</source>
        <translation>كان ملف الحفظ «%1» تالفًا وبلا نسخة سليمة. وُضع جانبًا ولم يُحذف.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; is from a newer version. It is left as it is, so this version will not save there.</source>
        <translation>ملف الحفظ «%1» من إصدار أحدث. سيبقى كما هو، ولن يحفظ فيه هذا الإصدار.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full or read-only. You can play on.</source>
        <translation>تعذّر حفظ اللعبة: القرص ممتلئ أو للقراءة فقط. يمكنك متابعة اللعب.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; cannot be opened just now. It is left as it is, so what you play there may not be saved.</source>
        <translation>يتعذّر فتح ملف الحفظ «%1» الآن. تُرك كما هو، فقد لا يُحفظ ما تلعبه فيه.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; had been set aside by mistake. It is back.</source>
        <translation>وُضع ملف الحفظ «%1» جانبًا بالخطأ، وقد عاد الآن.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; would pass the limit of 4 MiB, so it stays as it was.</source>
        <translation>سيتجاوز ملف الحفظ «%1» حدّ 4 MiB، لذا بقي كما كان.</translation>
    </message>
</context>
<context>
    <name>OwnBests</name>
    <message>
        <source>Your best solutions</source>
        <translation>أفضل حلولك</translation>
    </message>
</context>
<context>
    <name>PadLegend</name>
    <message>
        <source>Choose</source>
        <extracomment>What a gamepad&apos;s buttons do: pick a thing, confirm or start, and go back.</extracomment>
        <translation>اختر</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>أكّد</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>up one step</comment>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Show a move?</source>
        <translation>أتريد رؤية نقلة؟</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>اعرض النقلة</translation>
    </message>
</context>
<context>
    <name>PastedCodes</name>
    <message>
        <source>There is no code in it</source>
        <translation>ليس فيه رمز</translation>
    </message>
    <message>
        <source>The solution after the puzzle&apos;s code is mistyped or cut short</source>
        <translation>الحل الذي بعد رمز اللغز فيه خطأ أو ناقص</translation>
    </message>
</context>
<context>
    <name>Photographs</name>
    <message>
        <source>The limit is %1 photographs. Remove one first.</source>
        <translation>الحد الأقصى %1 صورة. أزل واحدة أولًا.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>تعذّرت قراءة الملف: %1</translation>
    </message>
    <message>
        <source>The picture is too large. The limits are %1 MiB and %2 megapixels</source>
        <translation>الصورة كبيرة جدًا. الحدّان %1 MiB و%2 ميغابكسل</translation>
    </message>
    <message>
        <source>The file is no picture that can be read. Try a JPEG or a PNG</source>
        <translation>الملف ليس صورة يمكن قراءتها. جرّب JPEG أو PNG</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>حُلّ %n بعد</numerusform>
            <numerusform>حُلّ %n بعد</numerusform>
            <numerusform>حُلّ %n بعد</numerusform>
            <numerusform>حُلّ %n بعد</numerusform>
            <numerusform>حُلّ %n بعد</numerusform>
            <numerusform>حُلّ %n بعد</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>أفضلك %1، الأمثل %2</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>الأمثل %1</translation>
    </message>
</context>
<context>
    <name>Pit</name>
    <message>
        <source>Wave %1</source>
        <extracomment>The number of a wave in a chain. Keep it short.</extracomment>
        <translation>الموجة %1</translation>
    </message>
</context>
<context>
    <name>ProgressKeeper</name>
    <message>
        <source>Your progress has been exported to %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>صُدّر تقدّمك إلى %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>تعذّرت كتابة الملف: %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>تعذّرت قراءة الملف: %1</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>الملف فارغ</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>الملف أكبر من حدّ %1 MiB</translation>
    </message>
    <message>
        <source>This file was not exported by Shunting Yard</source>
        <translation>هذا الملف لم يُصدَّر من Shunting Yard</translation>
    </message>
    <message>
        <source>The file is cut short or damaged</source>
        <translation>الملف ناقص أو تالف</translation>
    </message>
    <message>
        <source>The file is from a newer version. Update the game first.</source>
        <translation>الملف من إصدار أحدث. حدّث اللعبة أولًا.</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; is from a newer version</source>
        <translation>لم يتغيّر شيء: ملف الحفظ «%1» من إصدار أحدث</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; cannot be opened just now</source>
        <translation>لم يتغيّر شيء: يتعذّر فتح ملف الحفظ «%1» الآن</translation>
    </message>
    <message>
        <source>The file&apos;s progress has been added to yours</source>
        <translation>أُضيف تقدّم الملف إلى تقدّمك</translation>
    </message>
    <message>
        <source>Nothing was done: the disk is full or read-only</source>
        <translation>لم يتغيّر شيء: القرص ممتلئ أو للقراءة فقط</translation>
    </message>
    <message>
        <source>A fresh start. You can bring your progress back in Settings.</source>
        <translation>بداية جديدة. يمكنك استعادة تقدّمك من الإعدادات.</translation>
    </message>
    <message>
        <source>Your earlier progress is back</source>
        <translation>عاد تقدّمك السابق</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; would pass the limit of 4 MiB</source>
        <translation>لم يتغيّر شيء: سيتجاوز ملف الحفظ «%1» حدّ 4 MiB</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Your progress</source>
        <translation>تقدّمك</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>All games, records, boards and settings in one file</source>
        <translation>كل الألعاب والأرقام واللوحات والإعدادات في ملف واحد</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Keeps your best records and all your boards</source>
        <translation>يبقى الرقم الأفضل ولا تُفقد أي لوحة</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>Bring back earlier progress</source>
        <translation>استعادة التقدّم السابق</translation>
    </message>
    <message>
        <source>You also keep what you have earned since</source>
        <translation>ويبقى أيضًا ما كسبته بعدها</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>Levels</source>
        <translation>المستويات</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and one of its saves, such as &quot;Nodes: Classic&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>النجوم</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>الرموز</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>المساعدة</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>RailScreen</name>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>الحل</translation>
    </message>
</context>
<context>
    <name>ReportCard</name>
    <message numerus="yes">
        <source>%n level(s) cleared</source>
        <translation>
            <numerusform>المستويات المنجزة: %n</numerusform>
            <numerusform>المستويات المنجزة: %n</numerusform>
            <numerusform>المستويات المنجزة: %n</numerusform>
            <numerusform>المستويات المنجزة: %n</numerusform>
            <numerusform>المستويات المنجزة: %n</numerusform>
            <numerusform>المستويات المنجزة: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>النجوم</translation>
    </message>
    <message>
        <source>★ helped</source>
        <extracomment>Marks a level that was played with hints. Keep it short.</extracomment>
        <translation>★ بمساعدة</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>جولة جديدة</translation>
    </message>
    <message numerus="yes">
        <source>Your best run so far: %n star(s)</source>
        <translation>
            <numerusform>أفضل جولاتك حتى الآن. النجوم: %n</numerusform>
            <numerusform>أفضل جولاتك حتى الآن. النجوم: %n</numerusform>
            <numerusform>أفضل جولاتك حتى الآن. النجوم: %n</numerusform>
            <numerusform>أفضل جولاتك حتى الآن. النجوم: %n</numerusform>
            <numerusform>أفضل جولاتك حتى الآن. النجوم: %n</numerusform>
            <numerusform>أفضل جولاتك حتى الآن. النجوم: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n star(s), %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>أفضل جولة: %1، النجوم: %n</numerusform>
            <numerusform>أفضل جولة: %1، النجوم: %n</numerusform>
            <numerusform>أفضل جولة: %1، النجوم: %n</numerusform>
            <numerusform>أفضل جولة: %1، النجوم: %n</numerusform>
            <numerusform>أفضل جولة: %1، النجوم: %n</numerusform>
            <numerusform>أفضل جولة: %1، النجوم: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise level %1</source>
        <translation>تدرّب على المستوى %1</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>انسخ النتيجة</translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>You win! Every train left on time.</source>
        <translation>فزت! غادرت كل القطارات في موعدها.</translation>
    </message>
    <message numerus="yes">
        <source>Run lost: %n move(s) over the targets.</source>
        <translation>
            <numerusform>خسرت الجولة. النقلات الزائدة على الأهداف: %n.</numerusform>
            <numerusform>خسرت الجولة. النقلات الزائدة على الأهداف: %n.</numerusform>
            <numerusform>خسرت الجولة. النقلات الزائدة على الأهداف: %n.</numerusform>
            <numerusform>خسرت الجولة. النقلات الزائدة على الأهداف: %n.</numerusform>
            <numerusform>خسرت الجولة. النقلات الزائدة على الأهداف: %n.</numerusform>
            <numerusform>خسرت الجولة. النقلات الزائدة على الأهداف: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run lost: it ended before the last train left.</source>
        <translation>خسرت الجولة: انتهت قبل مغادرة آخر قطار.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>Ranks on the railway, from the lowest. A shunter couples wagons; a driver drives the engine.</extracomment>
        <translation>متدرّب</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>حمّال</translation>
    </message>
    <message>
        <source>Shunter</source>
        <translation>عامل مناورة</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>سائق</translation>
    </message>
    <message>
        <source>Yardmaster</source>
        <translation>رئيس الساحة</translation>
    </message>
    <message>
        <source>Railway legend</source>
        <translation>أسطورة السكك</translation>
    </message>
    <message numerus="yes">
        <source>Next rank at %n star(s): %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>الرتبة التالية: %1، النجوم: %n</numerusform>
            <numerusform>الرتبة التالية: %1، النجوم: %n</numerusform>
            <numerusform>الرتبة التالية: %1، النجوم: %n</numerusform>
            <numerusform>الرتبة التالية: %1، النجوم: %n</numerusform>
            <numerusform>الرتبة التالية: %1، النجوم: %n</numerusform>
            <numerusform>الرتبة التالية: %1، النجوم: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard: %1. Levels %2 to %3 in %n move(s), target %4</source>
        <extracomment>A result to share. %1 is a rank, %2 and %3 are levels, and %4 is the sum of their targets.</extracomment>
        <translation>
            <numerusform>لعبة Shunting Yard: %1. المستويات من %2 إلى %3، النقلات %n، الهدف %4</numerusform>
            <numerusform>لعبة Shunting Yard: %1. المستويات من %2 إلى %3، النقلات %n، الهدف %4</numerusform>
            <numerusform>لعبة Shunting Yard: %1. المستويات من %2 إلى %3، النقلات %n، الهدف %4</numerusform>
            <numerusform>لعبة Shunting Yard: %1. المستويات من %2 إلى %3، النقلات %n، الهدف %4</numerusform>
            <numerusform>لعبة Shunting Yard: %1. المستويات من %2 إلى %3، النقلات %n، الهدف %4</numerusform>
            <numerusform>لعبة Shunting Yard: %1. المستويات من %2 إلى %3، النقلات %n، الهدف %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Copy result</source>
        <translation>انسخ النتيجة</translation>
    </message>
</context>
<context>
    <name>RewardNews</name>
    <message>
        <source>New at the station</source>
        <translation>جديد في المحطة</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.</source>
        <translation>انقل كل العربات إلى خط المغادرة بترتيب أرقامها، بدءًا من 1، بأقل عدد من النقلات.</translation>
    </message>
    <message>
        <source>Only the wagon at a track&apos;s open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.</source>
        <translation>لا تتحرك إلا العربة التي عند الطرف المفتوح للخط. يتسع خط التخزين لعربة في كل مكان مرسوم. في خط الاستقبال متسع دائمًا، ويمكن أن تعود إليه العربة.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>المناورة</translation>
    </message>
    <message>
        <source>Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.</source>
        <translation>المس خطًا ثم آخر، أو اسحب من أحدهما إلى الآخر. للعربة التي حان دورها لوحة ذهبية مربعة: المس خطها مرتين لترحيلها.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>النجوم</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.</source>
        <translation>الأمثل هو أقل عدد مُثبَت من النقلات، ويمنح ثلاث نجوم. يزيد الهدف عليه نقلتين، ويمنح نجمتين. لتفوز بالجولة أنجز كل مستوياتها ضمن مجموع أهدافها. التراجع بلا كلفة دائمًا.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>اكتب اسم خط ثم آخر، مثل A ثم 1، أو استخدم الأسهم والمسافة. Esc يترك العربة. U للتراجع، وY للإعادة، وR للبدء من جديد، وH للتلميح، وM للقائمة. Enter يرسل البقية حين لا يعترضها شيء، ويبدأ المستوى التالي.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>After a level, Review marks each move that could have been better, says why, and offers a lesson.</source>
        <translation>بعد المستوى تعلّم المراجعة كل نقلة كان يمكن تحسينها، وتذكر السبب، وتقترح درسًا.</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Steps</source>
        <translation>الخطوات</translation>
    </message>
</context>
<context>
    <name>SetEnding</name>
    <message>
        <source>At par: %1</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>بالأمثل: %1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>النجوم: %1 من %2</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>انسخ النتيجة</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المستويات</translation>
    </message>
</context>
<context>
    <name>SetMap</name>
    <message>
        <source>Level %1</source>
        <translation>المستوى %1</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>تابع لعبة لم تكتمل</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>حجم النص</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>النظام</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A size in per cent.</extracomment>
        <translation>%1٪</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>الحركة</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>Speeds of animation.</extracomment>
        <translation>عادية</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريعة</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>متوقفة</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>الألوان</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتحة</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكنة</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>About</source>
        <translation>حول</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>تقدّمك</translation>
    </message>
    <message>
        <source>Open every level</source>
        <translation>افتح كل المستويات</translation>
    </message>
    <message>
        <source>In all games. You still earn stars.</source>
        <translation>في كل الألعاب. وتظل تكسب النجوم.</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>A code or a list of numbers</source>
        <translation>رمز أو قائمة أعداد</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Copy as a list</source>
        <translation>نسخ كقائمة</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>حفظ ملف</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>فتح ملف</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>The pasted text cannot be played: %1</source>
        <extracomment>%1 says why.</extracomment>
        <translation>لا يمكن لعب النص الملصق: %1</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>A name must have 1 to %1 characters</source>
        <translation>يجب أن يكون طول الاسم من 1 إلى %1 حرفًا</translation>
    </message>
</context>
<context>
    <name>ShelfSheet</name>
    <message>
        <source>Shelf</source>
        <translation>الرف</translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation>الحفرية %1</translation>
    </message>
    <message>
        <source>Best score on a board without a limit: %1</source>
        <translation>أفضل نتيجة على لوحة بلا حد: %1</translation>
    </message>
</context>
<context>
    <name>SizeSheet</name>
    <message>
        <source>Size and arrows</source>
        <translation>الحجم والأسهم</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>العرض</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>الارتفاع</translation>
    </message>
    <message>
        <source>Loose arrows</source>
        <translation>الأسهم الحرة</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>جارٍ البحث عن أقل عدد من الأسهم…</translation>
    </message>
</context>
<context>
    <name>SolutionsSheet</name>
    <message>
        <source>This play then earns one star.</source>
        <translation>تنال هذه المحاولة عندئذ نجمة واحدة.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>الحلول</translation>
    </message>
    <message>
        <source>Watch your best</source>
        <translation>شاهد أفضل حل لك</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>أفضلك %1، الأمثل %2</translation>
    </message>
    <message>
        <source>Its moves were not kept.</source>
        <translation>لم تُحفظ نقلاته.</translation>
    </message>
    <message>
        <source>Watch the pasted solution</source>
        <translation>شاهد الحل الملصق</translation>
    </message>
    <message>
        <source>The pasted moves do not solve this puzzle</source>
        <translation>النقلات الملصقة لا تحل هذا اللغز</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>شاهد الحل</translation>
    </message>
</context>
<context>
    <name>SquareModel</name>
    <message>
        <source>Yours</source>
        <extracomment>For a screen reader: whether the player placed an arrow, or it belongs to the board.</extracomment>
        <translation>من أسهمك</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>ثابت</translation>
    </message>
    <message>
        <source>The open edge leads to row %1, column %2</source>
        <translation>الحافة المفتوحة تؤدي إلى الصف %1، العمود %2</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>The target is par plus two moves. It earns two stars.</source>
        <translation>الهدف هو الأمثل زائد نقلتين، ويمنح نجمتين.</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The most moves that earn three stars, as in golf.</extracomment>
        <translation>الأمثل</translation>
    </message>
    <message>
        <source>Par is the best that can be done, and that is proved. It earns three stars.</source>
        <translation>الأمثل هو أفضل نتيجة ممكنة، وهذا مُثبَت. يمنح ثلاث نجوم.</translation>
    </message>
    <message>
        <source>Par is the mark to aim for. It may be possible to beat it.</source>
        <translation>هذه هي النتيجة المنشودة، وقد يمكن التفوق عليها.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>غير معروف</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>الأفضل، غير مُثبَت</translation>
    </message>
    <message>
        <source>Undo is always free.</source>
        <translation>التراجع بلا كلفة.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The shortest way is not known.</source>
        <translation>
            <numerusform>عدد النقلات %n. أقصر حل غير معروف.</numerusform>
            <numerusform>عدد النقلات %n. أقصر حل غير معروف.</numerusform>
            <numerusform>عدد النقلات %n. أقصر حل غير معروف.</numerusform>
            <numerusform>عدد النقلات %n. أقصر حل غير معروف.</numerusform>
            <numerusform>عدد النقلات %n. أقصر حل غير معروف.</numerusform>
            <numerusform>عدد النقلات %n. أقصر حل غير معروف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>عدد النقلات %n. أفضل عدد معروف %1، وهو غير مُثبَت.</numerusform>
            <numerusform>عدد النقلات %n. أفضل عدد معروف %1، وهو غير مُثبَت.</numerusform>
            <numerusform>عدد النقلات %n. أفضل عدد معروف %1، وهو غير مُثبَت.</numerusform>
            <numerusform>عدد النقلات %n. أفضل عدد معروف %1، وهو غير مُثبَت.</numerusform>
            <numerusform>عدد النقلات %n. أفضل عدد معروف %1، وهو غير مُثبَت.</numerusform>
            <numerusform>عدد النقلات %n. أفضل عدد معروف %1، وهو غير مُثبَت.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
            <numerusform>اكتمل الحل، وعدد النقلات %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>المستوى التالي</translation>
    </message>
    <message>
        <source>You keep the stars from your better try.</source>
        <translation>تبقى نجوم محاولتك الأفضل.</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>of an engine</comment>
        <translation>النقلات</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <comment>of an engine</comment>
        <translation>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
            <numerusform>عدد النقلات %n، ولا طريق أقصر.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move costs one star: this play then earns two at most.</source>
        <translation>تكلّف النقلة نجمة: فتنال هذه المحاولة نجمتين على الأكثر.</translation>
    </message>
    <message>
        <source>Another move costs one more star: this play then earns one. Further moves are free.</source>
        <translation>تكلّف نقلة أخرى نجمة ثانية: فتنال هذه المحاولة نجمة واحدة. وما بعدها مجاني.</translation>
    </message>
    <message>
        <source>A later play without help can earn all three.</source>
        <translation>يمكن لمحاولة لاحقة بلا مساعدة أن تنال الثلاث.</translation>
    </message>
    <message>
        <source>Par is within reach</source>
        <translation>ما زال العدد الأمثل ممكنًا</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>لم يعد العدد الأمثل ممكنًا</translation>
    </message>
    <message>
        <source>For the next star, play it again without help.</source>
        <translation>للنجمة التالية، أعد اللعب بلا مساعدة.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer.</source>
        <extracomment>%1 is a number of moves or arrows.</extracomment>
        <translation>للنجمة التالية، أنجزه في %1 أو أقل.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer, without help.</source>
        <translation>للنجمة التالية، أنجزه في %1 أو أقل بلا مساعدة.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), with help. Par is %1.</source>
        <translation>
            <numerusform>عدد النقلات %n بمساعدة. الأمثل %1.</numerusform>
            <numerusform>عدد النقلات %n بمساعدة. الأمثل %1.</numerusform>
            <numerusform>عدد النقلات %n بمساعدة. الأمثل %1.</numerusform>
            <numerusform>عدد النقلات %n بمساعدة. الأمثل %1.</numerusform>
            <numerusform>عدد النقلات %n بمساعدة. الأمثل %1.</numerusform>
            <numerusform>عدد النقلات %n بمساعدة. الأمثل %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1.</source>
        <translation>
            <numerusform>عدد النقلات %n. الأمثل %1.</numerusform>
            <numerusform>عدد النقلات %n. الأمثل %1.</numerusform>
            <numerusform>عدد النقلات %n. الأمثل %1.</numerusform>
            <numerusform>عدد النقلات %n. الأمثل %1.</numerusform>
            <numerusform>عدد النقلات %n. الأمثل %1.</numerusform>
            <numerusform>عدد النقلات %n. الأمثل %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest</source>
        <extracomment>Stands above the fewest moves, where those are not known exactly. Keep it short.</extracomment>
        <translation>الأقل</translation>
    </message>
    <message>
        <source>The shortest way is not proved, so there is no par. The last number is the best that was found.</source>
        <translation>لم يُثبت أقصر طريق، فلا يوجد عدد أمثل. الرقم الأخير هو أفضل ما وُجد.</translation>
    </message>
</context>
<context>
    <name>StarButton</name>
    <message>
        <source>Not reached yet</source>
        <translation>لم تبلغه بعد</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>النجوم: %n من 3</numerusform>
            <numerusform>النجوم: %n من 3</numerusform>
            <numerusform>النجوم: %n من 3</numerusform>
            <numerusform>النجوم: %n من 3</numerusform>
            <numerusform>النجوم: %n من 3</numerusform>
            <numerusform>النجوم: %n من 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StationHelp</name>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>المحطة</translation>
    </message>
    <message>
        <source>Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.</source>
        <translation>كل نجمة من كل لعبة تُحتسب. النجوم تضيء المصابيح وتملأ أحواض الزهور وتجلب قطارًا وزوارًا.</translation>
    </message>
    <message>
        <source>On a narrow screen, swipe to look along the platform, or tap a signpost.</source>
        <translation>على الشاشة الضيقة اسحب لتتصفح الرصيف، أو المس لافتة.</translation>
    </message>
    <message>
        <source>Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.</source>
        <translation>المس بابًا لتمشي إليه وتلعب، أو المسه مرتين لتدخل فورًا. كل لعبة تستمر من حيث تركتها.</translation>
    </message>
    <message>
        <source>The arrow keys walk, Tab goes from door to door, and Return goes in.</source>
        <translation>مفاتيح الأسهم للمشي، وTab من باب إلى باب، ومفتاح الإدخال للدخول.</translation>
    </message>
</context>
<context>
    <name>StationModel</name>
    <message>
        <source>Flowers</source>
        <translation>زهور</translation>
    </message>
    <message>
        <source>An engine</source>
        <translation>قاطرة</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>نوافذ مضاءة</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>رايات زينة</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>قطة</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>حمام</translation>
    </message>
    <message>
        <source>Flower baskets</source>
        <translation>سلال زهور</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>كلب</translation>
    </message>
    <message>
        <source>A weathervane</source>
        <translation>دوّارة رياح</translation>
    </message>
    <message>
        <source>A traveller</source>
        <translation>مسافرة</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>طائرة ورقية</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>سنونو</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>منطاد</translation>
    </message>
    <message>
        <source>A musician</source>
        <translation>عازف</translation>
    </message>
    <message>
        <source>A biplane</source>
        <translation>طائرة بجناحين</translation>
    </message>
    <message>
        <source>A rainbow</source>
        <translation>قوس قزح</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <extracomment>What the stars bring to the station. Keep them short.</extracomment>
        <translation>ضوء المصابيح</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>خراف</translation>
    </message>
    <message>
        <source>A post box</source>
        <translation>صندوق بريد</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>ركاب</translation>
    </message>
    <message>
        <source>A signal</source>
        <translation>إشارة</translation>
    </message>
    <message>
        <source>A stall</source>
        <translation>كشك</translation>
    </message>
    <message>
        <source>A windmill</source>
        <translation>طاحونة هواء</translation>
    </message>
    <message>
        <source>A flag</source>
        <translation>علم</translation>
    </message>
    <message>
        <source>A bicycle</source>
        <translation>دراجة</translation>
    </message>
    <message>
        <source>Hens</source>
        <translation>دجاج</translation>
    </message>
    <message>
        <source>Carriages</source>
        <translation>عربات ركاب</translation>
    </message>
</context>
<context>
    <name>StationScreen</name>
    <message>
        <source>Shunting Yard - Station</source>
        <translation>Shunting Yard - المحطة</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>النجوم</translation>
    </message>
    <message>
        <source>Tap again to go in at once</source>
        <translation>المس مرة أخرى لتدخل فورًا</translation>
    </message>
    <message>
        <source>Return opens %1</source>
        <translation>مفتاح الإدخال يفتح: %1</translation>
    </message>
    <message>
        <source>Tap a door, or a place to walk to</source>
        <translation>المس بابًا أو مكانًا تمشي إليه</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>المحطة</translation>
    </message>
    <message numerus="yes">
        <source>Next, at %n star(s)</source>
        <extracomment>Above the name of what the stars next bring to the station. Keep it short.</extracomment>
        <translation>
            <numerusform>عند النجمة %n</numerusform>
            <numerusform>عند النجمة %n</numerusform>
            <numerusform>عند النجمة %n</numerusform>
            <numerusform>عند النجمة %n</numerusform>
            <numerusform>عند النجمة %n</numerusform>
            <numerusform>عند النجمة %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Fewer</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>أقل</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>أكثر</translation>
    </message>
</context>
<context>
    <name>StopSheet</name>
    <message>
        <source>To open it, finish six jobs at the previous stop: %1.</source>
        <extracomment>%1 is the name of a stop, and then of an engine.</extracomment>
        <translation>تُفتح بعد ست مهام في المحطة السابقة: %1.</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>اكتملت. القاطرة «%1» لك.</translation>
    </message>
    <message>
        <source>Finish these nine jobs to earn the engine %1.</source>
        <translation>تمنحك هذه المهام التسع القاطرة «%1».</translation>
    </message>
    <message>
        <source>Hard, and optional</source>
        <translation>صعبة واختيارية</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>القاطرات</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>نهاية الخط</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>It is a folder</source>
        <translation>هذا مجلد</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>النص أطول من الحد البالغ 1 ميبيبايت</translation>
    </message>
</context>
<context>
    <name>ToolTray</name>
    <message>
        <source>Size and arrows</source>
        <translation>الحجم والأسهم</translation>
    </message>
</context>
<context>
    <name>TrackControl</name>
    <message>
        <source>Wagon %1, due</source>
        <translation>العربة %1، حان دورها</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>العربة %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>محددة</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s) in its way</source>
        <translation>
            <numerusform>العربات في طريقها: %n</numerusform>
            <numerusform>العربات في طريقها: %n</numerusform>
            <numerusform>العربات في طريقها: %n</numerusform>
            <numerusform>العربات في طريقها: %n</numerusform>
            <numerusform>العربات في طريقها: %n</numerusform>
            <numerusform>العربات في طريقها: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Free to move</source>
        <translation>يمكن نقلها</translation>
    </message>
</context>
<context>
    <name>TrackModel</name>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is a list of wagon numbers.</extracomment>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>From the open end: %1</source>
        <translation>من الطرف المفتوح: %1</translation>
    </message>
    <message numerus="yes">
        <source>Empty, with room for %n wagon(s)</source>
        <translation>
            <numerusform>فارغ، وعدد أماكنه %n</numerusform>
            <numerusform>فارغ، وعدد أماكنه %n</numerusform>
            <numerusform>فارغ، وعدد أماكنه %n</numerusform>
            <numerusform>فارغ، وعدد أماكنه %n</numerusform>
            <numerusform>فارغ، وعدد أماكنه %n</numerusform>
            <numerusform>فارغ، وعدد أماكنه %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Full. From the open end: %1</source>
        <translation>ممتلئ. من الطرف المفتوح: %1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n more wagon(s). From the open end: %1</source>
        <translation>
            <numerusform>الأماكن الشاغرة: %n. من الطرف المفتوح: %1</numerusform>
            <numerusform>الأماكن الشاغرة: %n. من الطرف المفتوح: %1</numerusform>
            <numerusform>الأماكن الشاغرة: %n. من الطرف المفتوح: %1</numerusform>
            <numerusform>الأماكن الشاغرة: %n. من الطرف المفتوح: %1</numerusform>
            <numerusform>الأماكن الشاغرة: %n. من الطرف المفتوح: %1</numerusform>
            <numerusform>الأماكن الشاغرة: %n. من الطرف المفتوح: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolumeSlider</name>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
</context>
<context>
    <name>WagonForm</name>
    <message>
        <source>Wagon %1</source>
        <translation>العربة %1</translation>
    </message>
    <message>
        <source>Its name or number</source>
        <translation>اسمها أو رقمها</translation>
    </message>
    <message>
        <source>Body %1</source>
        <extracomment>For a screen reader: one of the shapes that a wagon may have.</extracomment>
        <translation>الهيكل %1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>اللون %1</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>طويلة</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>تشغل العربة الطويلة مكانين.</translation>
    </message>
    <message>
        <source>Tanker</source>
        <translation>صهريج</translation>
    </message>
    <message>
        <source>It is never next to the engine.</source>
        <translation>لا يجاور القاطرة أبدًا.</translation>
    </message>
    <message>
        <source>It is ordered for</source>
        <extracomment>Which track&apos;s order names this wagon.</extracomment>
        <translation>مطلوبة على</translation>
    </message>
    <message>
        <source>No track</source>
        <translation>لا خط</translation>
    </message>
    <message>
        <source>The train</source>
        <translation>القطار</translation>
    </message>
    <message>
        <source>Its place in that order</source>
        <translation>مكانها في ذلك الطلب</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>إضافة صورة</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>إزالة الصورة</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>إضافة توأم</translation>
    </message>
    <message>
        <source>Either will do for an order</source>
        <translation>أيّهما يفي بالطلب</translation>
    </message>
    <message>
        <source>Remove the wagon</source>
        <translation>إزالة العربة</translation>
    </message>
</context>
<context>
    <name>Wakefulness</name>
    <message>
        <source>Following a job</source>
        <translation>متابعة مهمة</translation>
    </message>
</context>
<context>
    <name>YardCoach</name>
    <message>
        <source>Now tap the departure track to send it off.</source>
        <translation>المس الآن خط المغادرة لترحيلها.</translation>
    </message>
    <message>
        <source>Tap a marked track to park it. The last wagon in is the first out.</source>
        <translation>المس خطًا معلَّمًا لركنها. آخر عربة تدخل هي أول عربة تخرج.</translation>
    </message>
    <message>
        <source>Wagon 1 is free to leave. Tap its track.</source>
        <translation>يمكن للعربة 1 أن تغادر. المس خطها.</translation>
    </message>
    <message>
        <source>Wagon %1 is free. Tap its track twice to send it off.</source>
        <translation>طريق العربة %1 مفتوح. المس خطها مرتين لترحيلها.</translation>
    </message>
    <message>
        <source>Wagon 1 must leave first. Tap the train to pick up its end wagon.</source>
        <translation>يجب أن تغادر العربة 1 أولًا. المس القطار لربط عربته الطرفية.</translation>
    </message>
    <message>
        <source>Good. Clear the way to wagon 1. Undo is always free.</source>
        <translation>أحسنت. افتح الطريق للعربة 1. التراجع بلا كلفة.</translation>
    </message>
    <message>
        <source>Now free wagon %1. Fewer moves earn more stars.</source>
        <translation>افتح الآن طريق العربة %1. نقلات أقل تعني نجومًا أكثر.</translation>
    </message>
</context>
<context>
    <name>YardForm</name>
    <message>
        <source>Track %1</source>
        <translation>الخط %1</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>الأماكن</translation>
    </message>
    <message>
        <source>Its order</source>
        <extracomment>What a track must hold in the end.</extracomment>
        <translation>طلبه</translation>
    </message>
    <message>
        <source>No order</source>
        <extracomment>The last is an order that counts the wagons behind the engine too.</extracomment>
        <translation>بلا طلب</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>بالترتيب</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>بأي ترتيب</translation>
    </message>
    <message>
        <source>With the engine</source>
        <translation>مع القاطرة</translation>
    </message>
    <message>
        <source>The train may be made up on any track</source>
        <translation>يجوز تكوين القطار على أي خط</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>نوعه</translation>
    </message>
    <message>
        <source>Near siding</source>
        <extracomment>Kinds of track. A loop opens to both ends of the yard.</extracomment>
        <translation>خط قريب</translation>
    </message>
    <message>
        <source>Far siding</source>
        <translation>خط بعيد</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>من الطرفين</translation>
    </message>
    <message>
        <source>Places under a shed</source>
        <translation>أماكن العنبر</translation>
    </message>
    <message>
        <source>Remove the track</source>
        <translation>إزالة الخط</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>الساحة</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <translation>خط السحب</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>خط السحب البعيد</translation>
    </message>
    <message>
        <source>The engine starts at the far end</source>
        <translation>تبدأ القاطرة من الطرف البعيد</translation>
    </message>
</context>
<context>
    <name>YardGame</name>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Daily yard</source>
        <translation>ساحة اليوم</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>ساحتي</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>الأرقام القياسية</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>المساعدة</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Put a jumbled train into number order</source>
        <translation>رتّب عربات القطار بحسب أرقامها</translation>
    </message>
    <message>
        <source>Due wagons leave by themselves</source>
        <translation>تغادر العربات تلقائيًا في دورها</translation>
    </message>
    <message>
        <source>Each still counts one move.</source>
        <translation>تُحتسب كل واحدة نقلة.</translation>
    </message>
    <message>
        <source>Show whether par is within reach</source>
        <translation>أظهر إن كان الأمثل ممكنًا</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>لم يعد العدد الأمثل ممكنًا</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>They stand above a number. Keep these short.</extracomment>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>العربات</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>تعادل</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets, or moves over them. Keep them short.</extracomment>
        <translation>
            <numerusform>فائض %n</numerusform>
            <numerusform>فائض %n</numerusform>
            <numerusform>فائض %n</numerusform>
            <numerusform>فائض %n</numerusform>
            <numerusform>فائض %n</numerusform>
            <numerusform>فائض %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <translation>
            <numerusform>تجاوز %n</numerusform>
            <numerusform>تجاوز %n</numerusform>
            <numerusform>تجاوز %n</numerusform>
            <numerusform>تجاوز %n</numerusform>
            <numerusform>تجاوز %n</numerusform>
            <numerusform>تجاوز %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>المس مرة أخرى لترحيل العربة %1</translation>
    </message>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>اختر خطًا معلَّمًا للعربة %1</translation>
    </message>
    <message>
        <source>Tap a track to pick up its end wagon</source>
        <translation>المس خطًا لربط عربته الطرفية</translation>
    </message>
    <message>
        <source>Wagon %1 leaves next</source>
        <translation>الدور على العربة %1</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>أنجزت المستوى %1</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>اكتمل القطار</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>ساحة جديدة</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>اعرض التقرير</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s)</source>
        <translation>
            <numerusform>عدد العربات %n</numerusform>
            <numerusform>عدد العربات %n</numerusform>
            <numerusform>عدد العربات %n</numerusform>
            <numerusform>عدد العربات %n</numerusform>
            <numerusform>عدد العربات %n</numerusform>
            <numerusform>عدد العربات %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Send off the rest</source>
        <translation>أرسل البقية</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>درس</translation>
    </message>
    <message>
        <source>Your moves against the targets, over the whole run. Finish level 12 even or better to win.</source>
        <translation>نقلاتك مقابل الأهداف في الجولة كلها. أنهِ المستوى 12 بلا تجاوز لتفوز.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>الدرس التالي</translation>
    </message>
    <message>
        <source>Back to your yard</source>
        <translation>عُد إلى ساحتك</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>المستوى %1</translation>
    </message>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>النقلة %1: العربة %2 من %3 إلى %4</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4</source>
        <translation>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n بمساعدة، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n بمساعدة، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n بمساعدة، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n بمساعدة، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n بمساعدة، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n بمساعدة، الأمثل %3، السلسلة %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
            <numerusform>لعبة Shunting Yard بتاريخ ‎%1‏ %2 النقلات %n، الأمثل %3، السلسلة %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>ساحة الفرز</translation>
    </message>
    <message>
        <source>A tick or a cross beside par. It costs nothing.</source>
        <translation>علامة صح أو خطأ بجانب العدد الأمثل. لا تكلّف شيئًا.</translation>
    </message>
    <message>
        <source>The best way parks wagon %1 more than once</source>
        <translation>أفضل حل يركن العربة %1 أكثر من مرة</translation>
    </message>
    <message>
        <source>The best way parks on the arrival track too</source>
        <translation>أفضل حل يركن في خط الاستقبال أيضًا</translation>
    </message>
    <message>
        <source>Every wagon can now leave in its turn</source>
        <translation>يمكن الآن لكل عربة أن تغادر في دورها</translation>
    </message>
    <message>
        <source>No wagon has to be parked twice</source>
        <translation>لا يلزم ركن أي عربة مرتين</translation>
    </message>
</context>
<context>
    <name>YardModel</name>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>رُبطت العربة %1</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>فُصلت العربة %1</translation>
    </message>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>ساحة عدد عرباتها %n. الدور على العربة %1</numerusform>
            <numerusform>ساحة عدد عرباتها %n. الدور على العربة %1</numerusform>
            <numerusform>ساحة عدد عرباتها %n. الدور على العربة %1</numerusform>
            <numerusform>ساحة عدد عرباتها %n. الدور على العربة %1</numerusform>
            <numerusform>ساحة عدد عرباتها %n. الدور على العربة %1</numerusform>
            <numerusform>ساحة عدد عرباتها %n. الدور على العربة %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Your engine is waiting on the map, in the top corner, to take you along the Branch Line.</source>
        <translation>قاطرتك تنتظرك في الخريطة، في الزاوية العليا، لتأخذك على الخط الفرعي.</translation>
    </message>
</context>
<context>
    <name>YardWords</name>
    <message>
        <source>Arrival</source>
        <extracomment>The name of the track on which the jumbled train starts.</extracomment>
        <translation>الاستقبال</translation>
    </message>
    <message>
        <source>Departure</source>
        <extracomment>The name of the track on which the train is put in order.</extracomment>
        <translation>المغادرة</translation>
    </message>
    <message>
        <source>Siding %1</source>
        <translation>خط التخزين %1</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>ليس في هذه الساحة خط %1</translation>
    </message>
    <message>
        <source>The wagon must go to another track</source>
        <translation>يجب نقل العربة إلى خط آخر</translation>
    </message>
    <message>
        <source>The arrival track is empty</source>
        <translation>خط الاستقبال فارغ</translation>
    </message>
    <message>
        <source>The departure track is empty</source>
        <translation>خط المغادرة فارغ</translation>
    </message>
    <message>
        <source>Siding %1 is empty</source>
        <translation>خط التخزين %1 فارغ</translation>
    </message>
    <message>
        <source>Siding %1 is full</source>
        <translation>خط التخزين %1 ممتلئ</translation>
    </message>
    <message>
        <source>Wagon %1 must leave before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>يجب أن تغادر العربة %1 قبل العربة %2</translation>
    </message>
    <message>
        <source>Take wagon %1 to the arrival track</source>
        <translation>انقل العربة %1 إلى خط الاستقبال</translation>
    </message>
    <message>
        <source>Take wagon %1 to the departure track</source>
        <translation>انقل العربة %1 إلى خط المغادرة</translation>
    </message>
    <message>
        <source>Take wagon %1 to siding %2</source>
        <translation>انقل العربة %1 إلى خط التخزين %2</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the arrival track</source>
        <translation>الأفضل: العربة %1 إلى خط الاستقبال</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the departure track</source>
        <translation>الأفضل: العربة %1 إلى خط المغادرة</translation>
    </message>
    <message>
        <source>Better: wagon %1 to siding %2</source>
        <translation>الأفضل: العربة %1 إلى خط التخزين %2</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>لا يوجد رمز؛ مثال: ‎%1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>هناك عدة أسطر، والرمز سطر واحد</translation>
    </message>
    <message>
        <source>The colon between the sidings and the wagons is missing, as in %1</source>
        <translation>تنقص النقطتان بين خطوط التخزين والعربات، كما في ‎%1</translation>
    </message>
    <message>
        <source>A code has only one colon, as in %1</source>
        <translation>ترد النقطتان في الرمز مرة واحدة، كما في ‎%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 up</source>
        <translation>النص «%1» ليس عددًا صحيحًا من 1 فصاعدًا</translation>
    </message>
    <message>
        <source>There are no sidings before the colon</source>
        <translation>لا خطوط تخزين قبل النقطتين</translation>
    </message>
    <message numerus="yes">
        <source>There are %n siding(s), and the limit is %1</source>
        <translation>
            <numerusform>عدد خطوط التخزين %n، والحد %1</numerusform>
            <numerusform>عدد خطوط التخزين %n، والحد %1</numerusform>
            <numerusform>عدد خطوط التخزين %n، والحد %1</numerusform>
            <numerusform>عدد خطوط التخزين %n، والحد %1</numerusform>
            <numerusform>عدد خطوط التخزين %n، والحد %1</numerusform>
            <numerusform>عدد خطوط التخزين %n، والحد %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Siding %1 must have 1 to %2 places, not %3</source>
        <translation>يجب أن تكون أماكن خط التخزين %1 من 1 إلى %2، لا %3</translation>
    </message>
    <message>
        <source>There are no wagons after the colon</source>
        <translation>لا عربات بعد النقطتين</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
            <numerusform>عدد العربات %n، والحد %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A train of %n wagon(s) has no wagon %1, and %2 is missing</source>
        <translation>
            <numerusform>قطار عدد عرباته %n ليس فيه العربة %1، والعربة %2 ناقصة</numerusform>
            <numerusform>قطار عدد عرباته %n ليس فيه العربة %1، والعربة %2 ناقصة</numerusform>
            <numerusform>قطار عدد عرباته %n ليس فيه العربة %1، والعربة %2 ناقصة</numerusform>
            <numerusform>قطار عدد عرباته %n ليس فيه العربة %1، والعربة %2 ناقصة</numerusform>
            <numerusform>قطار عدد عرباته %n ليس فيه العربة %1، والعربة %2 ناقصة</numerusform>
            <numerusform>قطار عدد عرباته %n ليس فيه العربة %1، والعربة %2 ناقصة</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 appears twice, and %2 is missing</source>
        <translation>العربة %1 مذكورة مرتين، والعربة %2 ناقصة</translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 appears %n time(s), and %2 is missing</source>
        <translation>
            <numerusform>عدد مرات ذكر العربة %1 هو %n، والعربة %2 ناقصة</numerusform>
            <numerusform>عدد مرات ذكر العربة %1 هو %n، والعربة %2 ناقصة</numerusform>
            <numerusform>عدد مرات ذكر العربة %1 هو %n، والعربة %2 ناقصة</numerusform>
            <numerusform>عدد مرات ذكر العربة %1 هو %n، والعربة %2 ناقصة</numerusform>
            <numerusform>عدد مرات ذكر العربة %1 هو %n، والعربة %2 ناقصة</numerusform>
            <numerusform>عدد مرات ذكر العربة %1 هو %n، والعربة %2 ناقصة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 has %n wagon(s) in its way, and the sidings hold %2</source>
        <extracomment>Why a yard cannot be solved. %2 is the number of places in all sidings together.</extracomment>
        <translation>
            <numerusform>عدد العربات في طريق العربة %1 هو %n، وسعة خطوط التخزين %2</numerusform>
            <numerusform>عدد العربات في طريق العربة %1 هو %n، وسعة خطوط التخزين %2</numerusform>
            <numerusform>عدد العربات في طريق العربة %1 هو %n، وسعة خطوط التخزين %2</numerusform>
            <numerusform>عدد العربات في طريق العربة %1 هو %n، وسعة خطوط التخزين %2</numerusform>
            <numerusform>عدد العربات في طريق العربة %1 هو %n، وسعة خطوط التخزين %2</numerusform>
            <numerusform>عدد العربات في طريق العربة %1 هو %n، وسعة خطوط التخزين %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 was already where it belongs</source>
        <translation>العربة %1 كانت في مكانها بالفعل</translation>
    </message>
    <message>
        <source>Wagon %1 was free to leave</source>
        <translation>كان بوسع العربة %1 أن تغادر</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are wagon numbers. To bury a wagon is to park a higher one in front of it.</extracomment>
        <translation>نقلتك تحجز %1، فيلزم نقل %2 مرة أخرى</translation>
    </message>
    <message>
        <source>Your move buries %1, which is needed before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>نقلتك تحجز %1، وهي مطلوبة قبل %2</translation>
    </message>
    <message>
        <source>Wagon %1 is not in the way now, so it can wait</source>
        <translation>العربة %1 لا تعترض الطريق الآن، فيمكنها الانتظار</translation>
    </message>
    <message>
        <source>The best way keeps the arrival track for wagon %1</source>
        <translation>أفضل حل يترك خط الاستقبال للعربة %1</translation>
    </message>
    <message>
        <source>The best way keeps siding %1 for wagon %2</source>
        <translation>أفضل حل يترك خط التخزين %1 للعربة %2</translation>
    </message>
    <message>
        <source>The best way keeps the last bay of siding %1 for wagon %2</source>
        <translation>أفضل حل يترك آخر مكان في خط التخزين %1 للعربة %2</translation>
    </message>
    <message>
        <source>Moving %1 now makes room for %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>نقل %1 الآن يفسح مكانًا للعربة %2</translation>
    </message>
    <message>
        <source>Wagon %1 goes first, so that %2 can stand in front of it</source>
        <translation>العربة %1 أولًا، لتقف %2 أمامها</translation>
    </message>
    <message>
        <source>There it buries nothing, and can wait for its turn</source>
        <translation>هناك لا تحجز شيئًا، وتنتظر دورها</translation>
    </message>
    <message>
        <source>It stands in the way of wagon %1</source>
        <translation>إنها تعترض طريق العربة %1</translation>
    </message>
    <message>
        <source>Low before high</source>
        <extracomment>The titles of the lessons.</extracomment>
        <translation>الأصغر أمام الأكبر</translation>
    </message>
    <message>
        <source>The nearest number</source>
        <translation>أقرب رقم</translation>
    </message>
    <message>
        <source>Keep a siding free</source>
        <translation>اترك خطًا فارغًا</translation>
    </message>
    <message>
        <source>The last bay</source>
        <translation>المكان الأخير</translation>
    </message>
    <message>
        <source>The arrival track</source>
        <translation>خط الاستقبال</translation>
    </message>
    <message>
        <source>Move it early</source>
        <translation>انقلها مبكرًا</translation>
    </message>
    <message>
        <source>Park a wagon in front of a higher one. In front of a lower one, it must move again.</source>
        <translation>أوقف العربة أمام رقم أكبر. أمام رقم أصغر ستضطر إلى نقلها مجددًا.</translation>
    </message>
    <message>
        <source>With two higher wagons to choose from, take the nearer number. Save the other.</source>
        <translation>بين رقمين أكبر اختر الأقرب، وادّخر الآخر.</translation>
    </message>
    <message>
        <source>Any wagon can park in an empty siding, so keep one for a high wagon still to come.</source>
        <translation>الخط الفارغ يقبل أي عربة، فاترك واحدًا لرقم كبير سيأتي.</translation>
    </message>
    <message>
        <source>Count the bays. Before you fill a siding, see which wagon needs it more.</source>
        <translation>عُدّ الأماكن. قبل أن تملأ خطًا، انظر أي عربة أحوج إليه.</translation>
    </message>
    <message>
        <source>The arrival track never fills up. Once it is clear, park wagons there too.</source>
        <translation>خط الاستقبال لا يمتلئ أبدًا. حين يفرغ، أوقف العربات فيه أيضًا.</translation>
    </message>
    <message>
        <source>Move a parked wagon before it is in the way, to make room for a higher one.</source>
        <translation>انقل العربة المتوقفة قبل أن تعترض الطريق، لتفسح مكانًا لرقم أكبر.</translation>
    </message>
    <message>
        <source>Wagon %1 is on the arrival track</source>
        <translation>العربة %1 على خط الاستقبال</translation>
    </message>
    <message>
        <source>Wagon %1 is on the departure track</source>
        <translation>العربة %1 على خط المغادرة</translation>
    </message>
    <message>
        <source>Wagon %1 is in siding %2</source>
        <translation>العربة %1 على خط التخزين %2</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>تكبير</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>تصغير</translation>
    </message>
</context>
</TS>
