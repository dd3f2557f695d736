<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About</source>
        <translation>Об игре</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>The code, art and sound are our own, under the MIT licence.</source>
        <translation>Код, графика и звук наши собственные, под лицензией MIT.</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>Спасибо</translation>
    </message>
    <message>
        <source>The yard follows an idea in issue 162 of %1.</source>
        <extracomment>%1 is the name of a project.</extracomment>
        <translation>Манёвры основаны на идее из задачи 162 в %1.</translation>
    </message>
    <message>
        <source>Arrow Maze is MoonShadow&apos;s game. Its classic boards are by the authors of its page on ToothyWiki.</source>
        <translation>Лабиринт — игра MoonShadow. Классические поля создали авторы её страницы на ToothyWiki.</translation>
    </message>
    <message>
        <source>Nodes follows Emanuele Feronato&apos;s prototype, and Dig Site follows Carl Foxmarten&apos;s notes on his game.</source>
        <translation>Узлы основаны на прототипе Emanuele Feronato, а Раскопки — на заметках Carl Foxmarten о его игре.</translation>
    </message>
    <message>
        <source>The stationmaster walks by the method of DaFedz&apos;s engine of 1997.</source>
        <translation>Начальник вокзала ходит по методу из движка DaFedz 1997 года.</translation>
    </message>
    <message>
        <source>Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io</source>
        <translation>Сделано на Qt от The Qt Company и других авторов, под LGPL версии 3: www.qt.io</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Переводы выполнены языковой моделью.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Приватность</translation>
    </message>
    <message>
        <source>The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.</source>
        <translation>Игра ничего не собирает и не отправляет. Прогресс остаётся на этом устройстве и в его резервных копиях, пока вы его не экспортируете.</translation>
    </message>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Лицензия Qt</translation>
    </message>
    <message>
        <source>Inglenook Sidings is Alan Wright&apos;s puzzle. Running round follows the spirit of John Allen&apos;s Timesaver.</source>
        <translation>Inglenook Sidings — головоломка Алана Райта. Обгон сделан в духе Timesaver Джона Аллена.</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; goes one move back in a replay.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>&quot;Play&quot; starts a replay.</extracomment>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>replay</comment>
        <translation>Пуск</translation>
    </message>
</context>
<context>
    <name>AfreshSheet</name>
    <message>
        <source>Start afresh?</source>
        <translation>Начать с нуля?</translation>
    </message>
    <message>
        <source>All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.</source>
        <translation>Все игры, звёзды, рекорды и схемы будут убраны, а настройки останутся. Вернуть всё можно здесь: Настройки, Ваш прогресс.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Начать с нуля</translation>
    </message>
</context>
<context>
    <name>ArrowTray</name>
    <message>
        <source>In hand: %1</source>
        <extracomment>For a screen reader: how many arrows of one kind are still to place.</extracomment>
        <translation>В запасе: %1</translation>
    </message>
</context>
<context>
    <name>BarScreen</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>%1, bay %2</source>
        <extracomment>For a screen reader: a track, one of its places, and the wagon there, if there is one.</extracomment>
        <translation>%1, место %2</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>Станция</translation>
    </message>
</context>
<context>
    <name>BoardButtons</name>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
</context>
<context>
    <name>BranchLine</name>
    <message>
        <source>Village halt</source>
        <extracomment>The stops of a country railway. Keep them short.</extracomment>
        <translation>Полустанок</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>Городок</translation>
    </message>
    <message>
        <source>Colliery</source>
        <translation>Шахта</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Лесопилка</translation>
    </message>
    <message>
        <source>Gasworks</source>
        <translation>Газовый завод</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>Молочная ферма</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Гавань</translation>
    </message>
    <message>
        <source>Summit junction</source>
        <translation>Перевал</translation>
    </message>
    <message>
        <source>Several wagons at once</source>
        <translation>Несколько вагонов сразу</translation>
    </message>
    <message>
        <source>Spare wagons in the way</source>
        <translation>Лишние вагоны на пути</translation>
    </message>
    <message>
        <source>Deliveries to several sidings</source>
        <translation>Подача на несколько путей</translation>
    </message>
    <message>
        <source>Long wagons</source>
        <translation>Длинные вагоны</translation>
    </message>
    <message>
        <source>Tankers</source>
        <translation>Цистерны</translation>
    </message>
    <message>
        <source>Sheds</source>
        <translation>Склады</translation>
    </message>
    <message>
        <source>Running round</source>
        <translation>Обгон</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Всё вместе</translation>
    </message>
    <message>
        <source>Ivy</source>
        <extracomment>The names of engines, each after its colour.</extracomment>
        <translation>Плющ</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>Мак</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Слива</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Уголёк</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>Каштан</translation>
    </message>
    <message>
        <source>Marigold</source>
        <translation>Ноготок</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Сливки</translation>
    </message>
    <message>
        <source>Kingfisher</source>
        <translation>Зимородок</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>Подснежник</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>CalendarSheet</name>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>Streak %1 · Best streak %2 · At par %3%</source>
        <extracomment>Days in a row, now and at best; and the share of solved days that were at par.</extracomment>
        <translation>Серия %1 · Лучшая %2 · Идеально %3 %</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Прошедший день приносит звёзды, но не восстанавливает серию.</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Job cards</source>
        <translation>Карточки задач</translation>
    </message>
    <message>
        <source>The cards are saved.</source>
        <translation>Карточки сохранены.</translation>
    </message>
    <message>
        <source>The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.</source>
        <translation>Первая карточка — эта задача. Каждая следующая начинается там, где кончается решение предыдущей. Решения печатаются на отдельных страницах.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Сохранить в PDF</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Codes</source>
        <translation>Коды</translation>
    </message>
    <message>
        <source>The text has more than one code. Which do you want to play?</source>
        <translation>В тексте несколько кодов. Какой сыграть?</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>There is no code; this game&apos;s codes begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>Кода нет; коды этой игры начинаются с %1</translation>
    </message>
    <message>
        <source>This is not one of this game&apos;s codes, which begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>Это не код этой игры: они начинаются с %1</translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>В коде опечатка, или он неполный</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on a code.</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>Код для игры</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Код этой задачи</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Copy with your best solution</source>
        <translation>Копировать с вашим лучшим решением</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>d MMM</source>
        <extracomment>A short date in Qt&apos;s letters: d is the day, M the month&apos;s number, MMM its short name.</extracomment>
        <translation>dd.MM</translation>
    </message>
    <message>
        <source>Solved, streak %1</source>
        <translation>Решено, серия %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Серия %1</translation>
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
        <translation>Завтра: %1</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Прошедший день приносит звёзды, но не восстанавливает серию.</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>Сегодня: %1</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>It opens in %1 h %2 min</source>
        <extracomment>The time until tomorrow&apos;s puzzle, in hours and minutes.</extracomment>
        <translation>Откроется через %1 ч %2 мин</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>It stands above the date of a daily puzzle. Keep it short.</extracomment>
        <translation>День</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily puzzle solved. Keep it short.</extracomment>
        <translation>Серия</translation>
    </message>
    <message>
        <source>The days in a row on which you solved that day&apos;s puzzle.</source>
        <translation>Сколько дней подряд вы решали задачу дня.</translation>
    </message>
</context>
<context>
    <name>DigLevels</name>
    <message>
        <source>Queues</source>
        <extracomment>A queue is the row of blocks that waits above a column.</extracomment>
        <translation>Очереди</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Скала</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>Четыре в ряд</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Всё вместе</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>Скала запирает свою строку и столбец. Группа рядом с ней её разбивает.</translation>
    </message>
    <message>
        <source>Here, four alike in a straight line clear that whole row or column.</source>
        <translation>Здесь четыре одинаковых подряд убирают всю строку или столбец.</translation>
    </message>
    <message>
        <source>A line of four breaks any rock in its row or column too.</source>
        <translation>Четыре в ряд разбивают и скалы в своей строке или столбце.</translation>
    </message>
    <message>
        <source>The last trench is dug and every find is labelled. The museum is sending a wagon.</source>
        <translation>Последний раскоп пройден, все находки подписаны. Музей высылает вагон.</translation>
    </message>
    <message>
        <source>Blocks that fall into a set vanish too: that is a chain. Hold a line still to see all that will follow.</source>
        <translation>Блоки, которые при падении собирают группу, тоже исчезают: это цепочка. Задержите ряд, чтобы увидеть, что будет дальше.</translation>
    </message>
    <message>
        <source>The blocks above each column fall in next. After them comes brown rubble, which never makes a set.</source>
        <translation>Блоки над каждым столбцом упадут следующими. За ними идёт бурый щебень, который не собирается в группы.</translation>
    </message>
</context>
<context>
    <name>DigModel</name>
    <message>
        <source>Looking for a good slide…</source>
        <translation>Ищем хороший ход…</translation>
    </message>
    <message>
        <source>No slide would have made a set, so the blocks were shuffled</source>
        <translation>Ни один ход не давал группы, поэтому блоки перемешаны</translation>
    </message>
    <message>
        <source>Drag the marked block along the arrow. Three alike that touch vanish.</source>
        <translation>Тяните блок по стрелке. Три одинаковых рядом исчезают.</translation>
    </message>
    <message>
        <source>Make sets on the numbered square. Each takes a layer of earth off the relic.</source>
        <translation>Собирайте группы на клетке с числом. Каждая снимает с находки слой земли.</translation>
    </message>
    <message>
        <source>Tap a square in this block&apos;s row or column</source>
        <translation>Коснитесь клетки в ряду или столбце этого блока</translation>
    </message>
    <message>
        <source>Make sets of three on the numbered squares</source>
        <translation>Собирайте тройки на клетках с числами</translation>
    </message>
    <message>
        <source>Slide a row or column to make a set of three</source>
        <translation>Сдвиньте ряд или столбец, чтобы собрать тройку</translation>
    </message>
    <message>
        <source>That slide makes no set of three</source>
        <translation>Этот ход не собирает тройку</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Счёт: %1</translation>
    </message>
    <message>
        <source>Dig Site</source>
        <translation>Раскопки</translation>
    </message>
    <message>
        <source>Slide blocks and uncover relics</source>
        <translation>Сдвигайте блоки и откапывайте находки</translation>
    </message>
    <message>
        <source>All relics found</source>
        <translation>Всё найдено</translation>
    </message>
    <message>
        <source>No slides are left</source>
        <translation>Ходов не осталось</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>moves</comment>
        <extracomment>How many moves are left. Keep it short.</extracomment>
        <translation>Запас</translation>
    </message>
    <message>
        <source>With a hint, this game sets no best score.</source>
        <translation>С советом эта игра не поставит рекорд.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best score. Keep it short.</extracomment>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Полка</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Сверхурочные</translation>
    </message>
    <message>
        <source>Lucky digs</source>
        <translation>Раскопы на удачу</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Ходы кончаются. Группа из пяти даёт ещё один, из шести — два, и так далее.</translation>
    </message>
    <message>
        <source>Rock locks that line. Break it with a set beside it</source>
        <translation>Скала запирает этот ряд. Разбейте её группой рядом</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Рекорд: %1</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Новая схема</translation>
    </message>
    <message>
        <source>This dig is lost: no slide makes a set.</source>
        <translation>Раскоп проигран: ни один ход не собирает группу.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before the relic on row %1, column %2 is free.</source>
        <translation>Раскоп проигран: блоки кончатся раньше, чем откроется находка в ряду %1, столбце %2.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before all the relics are free.</source>
        <translation>Раскоп проигран: блоки кончатся раньше, чем откроются все находки.</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n slide(s) to save it.</source>
        <translation>
            <numerusform>Вернитесь на %n ход, чтобы спасти его.</numerusform>
            <numerusform>Вернитесь на %n хода, чтобы спасти его.</numerusform>
            <numerusform>Вернитесь на %n ходов, чтобы спасти его.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two stars are out of reach. Play on for one, or undo.</source>
        <translation>Две звезды уже не получить. Играйте дальше на одну или отмените ходы.</translation>
    </message>
    <message>
        <source>Layers left: %1</source>
        <translation>Осталось слоёв: %1</translation>
    </message>
</context>
<context>
    <name>DigRules</name>
    <message>
        <source>Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.</source>
        <translation>Тяните ряд или столбец либо коснитесь блока, а затем клетки на той же линии. Что уходит с одного края, появляется с другого.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Клавиши со стрелками выбирают блок. С Shift или после пробела они сдвигают его линию. Enter отпускает блок или выполняет совет. U отменяет ход, Y повторяет, H даёт совет.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>Скала запирает свою строку и столбец. Группа рядом с ней её разбивает.</translation>
    </message>
    <message>
        <source>From level 13, four alike in a straight line clear that whole row or column.</source>
        <translation>С уровня 13 четыре одинаковых подряд убирают всю строку или столбец.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Сверхурочные</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Ходы кончаются. Группа из пяти даёт ещё один, из шести — два, и так далее.</translation>
    </message>
    <message>
        <source>Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.</source>
        <translation>Три и более одинаковых соседних блока исчезают, в любой форме. Падают новые и могут начать цепочку таких волн. Задержите ряд, чтобы увидеть их все до хода. Ход без группы ничего не стоит.</translation>
    </message>
    <message>
        <source>A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.</source>
        <translation>Блок, исчезнувший на клетке с числом, снимает с находки слой земли. Откройте все, чтобы победить.</translation>
    </message>
    <message>
        <source>New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.</source>
        <translation>Новые блоки берутся из очереди над каждым столбцом. Когда она пуста, падает щебень, который не собирается в группы. Пар — доказанный минимум ходов, он даёт три звезды. На ход больше — две, любой более долгий путь — одну.</translation>
    </message>
</context>
<context>
    <name>DigSheets</name>
    <message>
        <source>Dig Site</source>
        <translation>Раскопки</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Рекорд: %1</translation>
    </message>
    <message>
        <source>Overtime</source>
        <extracomment>An endless game in which slides run out, and large sets earn more.</extracomment>
        <translation>Сверхурочные</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Полка</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Новая схема</translation>
    </message>
</context>
<context>
    <name>DigWords</name>
    <message>
        <source>Brick</source>
        <extracomment>For a screen reader: the kinds of block, named for their patterns.</extracomment>
        <translation>Кирпич</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Волна</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Кристалл</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Галька</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Крестик</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>The relics that are dug up.</extracomment>
        <translation>Монета</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Подкова</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Кость</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>Наконечник</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>Кувшин</translation>
    </message>
    <message>
        <source>Fossil</source>
        <translation>Аммонит</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Колокол</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>Pocket watch</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Шлем</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Корона</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <extracomment>%1 is a relic, such as &quot;Coin&quot;.</extracomment>
        <translation>Найдено: %1</translation>
    </message>
    <message numerus="yes">
        <source>A relic under %n layer(s)</source>
        <translation>
            <numerusform>Находка под %n слоем</numerusform>
            <numerusform>Находка под %n слоями</numerusform>
            <numerusform>Находка под %n слоями</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to column %3</source>
        <translation>Сдвиньте блок из ряда %1, столбца %2 в столбец %3</translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to row %3</source>
        <translation>Сдвиньте блок из ряда %1, столбца %2 в ряд %3</translation>
    </message>
    <message>
        <source>No way to win from here was found. %1</source>
        <extracomment>%1 is a sentence that names a slide.</extracomment>
        <translation>Решение не найдено. %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Очки: %1</translation>
    </message>
    <message>
        <source>Chain of %1: %2</source>
        <extracomment>%1 is the number of waves, and %2 their points, such as &quot;30 + 60&quot;.</extracomment>
        <translation>Цепочка из %1: %2</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Скала</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Щебень</translation>
    </message>
    <message>
        <source>Next to fall: %1</source>
        <extracomment>For a screen reader. %1 is a list of blocks.</extracomment>
        <translation>Упадут: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) earned</source>
        <translation>
            <numerusform>Получен %n ход</numerusform>
            <numerusform>Получено %n хода</numerusform>
            <numerusform>Получено %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by someone running for the very first train.</source>
        <extracomment>A line about each relic on the shelf.</extracomment>
        <translation>Её обронил тот, кто бежал на самый первый поезд.</translation>
    </message>
    <message>
        <source>From the horse that shunted here before any engine.</source>
        <translation>От лошади, что таскала здесь вагоны до паровозов.</translation>
    </message>
    <message>
        <source>It fits no door in the station. We have tried them all.</source>
        <translation>Не подходит ни к одной двери вокзала. Мы проверили все.</translation>
    </message>
    <message>
        <source>The stationmaster&apos;s dog denies everything.</source>
        <translation>Пёс начальника станции всё отрицает.</translation>
    </message>
    <message>
        <source>Chipped from flint, long before there was iron for rails.</source>
        <translation>Высечен из кремня задолго до железа для рельсов.</translation>
    </message>
    <message>
        <source>Mended twice, so somebody loved it.</source>
        <translation>Чинён дважды: кто-то им дорожил.</translation>
    </message>
    <message>
        <source>This hill was once the bottom of a warm sea.</source>
        <translation>Этот холм был когда-то дном тёплого моря.</translation>
    </message>
    <message>
        <source>It rang for departures until the day it left too.</source>
        <translation>Звонил к отправлению, пока сам не пропал.</translation>
    </message>
    <message>
        <source>The words inside say only: wait for me.</source>
        <translation>Внутри всего два слова: жди меня.</translation>
    </message>
    <message>
        <source>Stopped at ten past four. Right twice a day, like the timetable.</source>
        <translation>Стоят на десяти минутах пятого. Точны дважды в день, как расписание.</translation>
    </message>
    <message>
        <source>One dent, and we hope that it did its job.</source>
        <translation>Одна вмятина. Надеемся, он не подвёл.</translation>
    </message>
    <message>
        <source>No king is known to have changed trains here.</source>
        <translation>Неизвестно, чтобы какой-то король делал здесь пересадку.</translation>
    </message>
    <message>
        <source>The next slide should break rock</source>
        <translation>Следующий ход должен разбить скалу</translation>
    </message>
    <message>
        <source>The next slide should line up four alike</source>
        <translation>Следующий ход должен выстроить четыре в ряд</translation>
    </message>
    <message>
        <source>The next slide should start a chain</source>
        <translation>Следующий ход должен начать цепочку</translation>
    </message>
    <message>
        <source>The next slide should dig</source>
        <translation>Следующий ход должен копать</translation>
    </message>
    <message>
        <source>The next slide digs nothing, but prepares one that does</source>
        <translation>Следующий ход не копает, а готовит другой</translation>
    </message>
    <message>
        <source>The last layer comes off</source>
        <translation>Снимется последний слой</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) will come off</source>
        <translation>
            <numerusform>Снимется %n слой</numerusform>
            <numerusform>Снимутся %n слоя</numerusform>
            <numerusform>Снимется %n слоёв</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer comes off</source>
        <translation>Ни один слой не снимется</translation>
    </message>
    <message numerus="yes">
        <source>Let go for %n wave(s)</source>
        <extracomment>Said while a line is held. A wave is one round of sets that vanish.</extracomment>
        <translation>
            <numerusform>Если отпустить: %n волна</numerusform>
            <numerusform>Если отпустить: %n волны</numerusform>
            <numerusform>Если отпустить: %n волн</numerusform>
        </translation>
    </message>
    <message>
        <source>One blast for the guard, two for lunch.</source>
        <translation>Один свисток — кондуктору, два — на обед.</translation>
    </message>
    <message>
        <source>It showed green to the last, being full of moss.</source>
        <translation>До конца показывал зелёный: он весь во мху.</translation>
    </message>
    <message>
        <source>Valid for one journey. Not this one.</source>
        <translation>Годен на одну поездку. Не на эту.</translation>
    </message>
    <message>
        <source>The tea in it has gone cold.</source>
        <translation>Чай в нём остыл.</translation>
    </message>
    <message>
        <source>It held the first rail. It is off duty now.</source>
        <translation>Он держал первый рельс. Теперь он на отдыхе.</translation>
    </message>
    <message>
        <source>Somebody has been looking for these ever since.</source>
        <translation>Кто-то ищет их до сих пор.</translation>
    </message>
    <message>
        <source>Most of its teeth are still its own.</source>
        <translation>Почти все зубы ещё свои.</translation>
    </message>
    <message>
        <source>It points north, or at the nearest rail.</source>
        <translation>Указывает на север или на ближайший рельс.</translation>
    </message>
    <message>
        <source>A long way from any harbour.</source>
        <translation>Далеко от любой гавани.</translation>
    </message>
    <message>
        <source>The note inside asks for the bottle back.</source>
        <translation>В записке просят вернуть бутылку.</translation>
    </message>
    <message>
        <source>The fly in it has missed every train so far.</source>
        <translation>Муха внутри пока что опоздала на все поезда.</translation>
    </message>
    <message>
        <source>Made by a child who wanted to be a shunter.</source>
        <translation>Его сделал ребёнок, мечтавший стать составителем.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Свисток</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Фонарь</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Билет</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Чайник</translation>
    </message>
    <message>
        <source>Rail spike</source>
        <translation>Костыль</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>Шестерня</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Компас</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Якорь</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Бутылка</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Янтарь</translation>
    </message>
    <message>
        <source>Toy engine</source>
        <translation>Паровозик</translation>
    </message>
</context>
<context>
    <name>Doorway</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>Своя станция</translation>
    </message>
    <message>
        <source>Continue your last yard</source>
        <translation>Вернуться к прошлой станции</translation>
    </message>
    <message>
        <source>The train, from the far end to the end wagon. Tap two wagons to swap them.</source>
        <translation>Состав от упора до крайнего вагона. Коснитесь двух вагонов, чтобы поменять их местами.</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Вагон %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Выбран</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Вагоны</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>Тупики</translation>
    </message>
    <message>
        <source>Places in siding %1</source>
        <translation>Мест в тупике %1</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Перемешать</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
</context>
<context>
    <name>EditorStage</name>
    <message>
        <source>Add a siding</source>
        <translation>Добавить путь</translation>
    </message>
    <message>
        <source>Add a bay to track %1</source>
        <translation>Добавить место на путь %1</translation>
    </message>
    <message>
        <source>Every wagon is ordered</source>
        <translation>Все вагоны заказаны</translation>
    </message>
    <message>
        <source>Drag a label to a track</source>
        <translation>Тяните метку на путь</translation>
    </message>
</context>
<context>
    <name>EndingSheet</name>
    <message>
        <source>Jobs done: %1 of %2</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>Задач: %1 из %2</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>Идеально: %1</translation>
    </message>
    <message>
        <source>Hard jobs: %1 of %2</source>
        <translation>Трудных: %1 из %2</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Звёзд: %1 из %2</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Конечная</translation>
    </message>
    <message>
        <source>From the village to the snow, every wagon is where it should be. The line is yours, driver.</source>
        <translation>От деревни до снегов каждый вагон стоит на своём месте. Эта ветка ваша, машинист.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>Ветка</translation>
    </message>
</context>
<context>
    <name>EndlessSheet</name>
    <message>
        <source>Endless</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Решено: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>Идеально: %1</translation>
    </message>
</context>
<context>
    <name>EnginesSheet</name>
    <message>
        <source>Engines</source>
        <translation>Локомотивы</translation>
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
        <translation>Сохранить файл</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Открыть файл</translation>
    </message>
</context>
<context>
    <name>FollowAlong</name>
    <message>
        <source>Drawing the next job…</source>
        <translation>Выбираем следующую задачу…</translation>
    </message>
    <message>
        <source>The job is done. Leave the wagons where they stand.</source>
        <translation>Задача решена. Оставьте вагоны на местах.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>Решение отсюда не найдено</translation>
    </message>
    <message>
        <source>If the wagons stand elsewhere, drag them to match.</source>
        <translation>Если вагоны стоят иначе, перетащите их.</translation>
    </message>
</context>
<context>
    <name>FollowSheet</name>
    <message>
        <source>Own job</source>
        <translation>Своя задача</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Должен остаться пустым</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>В любом порядке</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Показывать часы</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Карточки задач</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Ходы: %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Идеал %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>Я застрял</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The first goes on to the solution&apos;s next move. The second counts a move that was made on real track.</extracomment>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Следующая задача</translation>
    </message>
</context>
<context>
    <name>FreePlaySheet</name>
    <message>
        <source>Free play</source>
        <translation>Свободная игра</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Each level opens when the one before it is solved.</source>
        <translation>Уровень открывается, когда решён предыдущий.</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A page of levels.</extracomment>
        <translation>Страница</translation>
    </message>
</context>
<context>
    <name>GameKeys</name>
    <message>
        <source>Code copied</source>
        <translation>Код скопирован</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the game.</extracomment>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>Вставить код</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
</context>
<context>
    <name>GameModel</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Ищем кратчайший путь…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Shunting Yard - %1</source>
        <translation>Shunting Yard - %1</translation>
    </message>
    <message numerus="yes">
        <source>Par was lost %n move(s) ago</source>
        <translation>
            <numerusform>Идеал упущен %n ход назад</numerusform>
            <numerusform>Идеал упущен %n хода назад</numerusform>
            <numerusform>Идеал упущен %n ходов назад</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask again to see a move</source>
        <translation>Спросите ещё раз — будет ход</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Undo brings back the game you were playing</source>
        <translation>«Отмена» вернёт прежнюю игру</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>GoodsCoach</name>
    <message>
        <source>Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C</source>
        <translation>Коснитесь вагона, чтобы забрать, и места, чтобы оставить. На путь 1 нужны A B C</translation>
    </message>
    <message>
        <source>You can uncouple. Tap a wagon behind the engine to part the train there</source>
        <translation>Можно расцеплять. Коснитесь вагона за паровозом, чтобы разделить состав</translation>
    </message>
    <message>
        <source>X is a spare. It may end up anywhere else, even on the engine</source>
        <translation>X лишний. Он может остаться где угодно, даже у паровоза</translation>
    </message>
    <message>
        <source>Each track wants its own wagons. Two of one letter may change places</source>
        <translation>Каждому пути нужны свои вагоны. Вагоны с одной буквой равноценны</translation>
    </message>
    <message>
        <source>A long wagon takes two bays, in the headshunt too</source>
        <translation>Длинный вагон занимает два места, и на вытяжке тоже</translation>
    </message>
    <message>
        <source>A tanker needs another wagon between it and the engine</source>
        <translation>Между цистерной и паровозом нужен другой вагон</translation>
    </message>
    <message>
        <source>The engine stays out of the shed. Reach in with a wagon</source>
        <translation>Паровоз не заезжает на склад. Дотянитесь вагоном</translation>
    </message>
    <message>
        <source>Tap the arrows to run round to the other end</source>
        <translation>Коснитесь стрелок, чтобы уйти на другой конец</translation>
    </message>
    <message>
        <source>Only a loop takes wagons from one end to the other</source>
        <translation>Только сквозной путь передаёт вагоны на другой конец</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence</source>
        <translation>Вагоны с одной тёмной таблички могут стоять в любом порядке</translation>
    </message>
    <message>
        <source>A bay with a red ring must end up free. You may use it until then</source>
        <translation>Место с красным кольцом в конце должно быть свободно. До тех пор его можно занимать</translation>
    </message>
</context>
<context>
    <name>GoodsEditor</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Ищем кратчайший путь…</translation>
    </message>
    <message>
        <source>The job is too large to tell whether it can be done</source>
        <translation>Задача слишком велика, чтобы узнать, решается ли она</translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and no fewer</source>
        <translation>
            <numerusform>Решается за %n ход, не меньше</numerusform>
            <numerusform>Решается за %n хода, не меньше</numerusform>
            <numerusform>Решается за %n ходов, не меньше</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and takes at least %1</source>
        <translation>
            <numerusform>Можно за %n ход, но не меньше чем за %1</numerusform>
            <numerusform>Можно за %n хода, но не меньше чем за %1</numerusform>
            <numerusform>Можно за %n ходов, но не меньше чем за %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoodsGame</name>
    <message>
        <source>Goods yard</source>
        <translation>Грузовой двор</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A stop of the Branch Line, and the name of a job there.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Инглнук</translation>
    </message>
    <message>
        <source>Own job</source>
        <translation>Своя задача</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Ваши задачи</translation>
    </message>
    <message>
        <source>Tap an empty bay to leave wagons, or a wagon to fetch more</source>
        <translation>Коснитесь свободного места, чтобы оставить вагоны, или вагона, чтобы взять ещё</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Вагоны</translation>
    </message>
    <message>
        <source>Job done</source>
        <translation>Задача решена</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Tap a wagon to fetch it and those in front of it</source>
        <translation>Коснитесь вагона, чтобы забрать его и те, что перед ним</translation>
    </message>
    <message>
        <source>Shunt your way along the Branch Line</source>
        <translation>Пройдите всю ветку с манёврами</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>Ветка</translation>
    </message>
    <message>
        <source>Set off</source>
        <extracomment>The train leaves a stop where all is done.</extracomment>
        <translation>В путь</translation>
    </message>
    <message>
        <source>Daily goods job</source>
        <translation>Груз дня</translation>
    </message>
    <message>
        <source>Bring each wagon to the bay with its letter. Tap a wagon to fetch it</source>
        <translation>Поставьте каждый вагон на место с его буквой. Коснитесь вагона, чтобы забрать его</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Готово. Локомотив «%1» теперь ваш.</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>идеал %1</translation>
    </message>
    <message>
        <source>The limit is %1 jobs. Delete one first.</source>
        <translation>Предел — %1 задач. Сначала удалите одну.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>Решение отсюда не найдено</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>For a screen reader. %2 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Ход %1: %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <extracomment>%1 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Лучше: %1</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard, груз дня %1 %2 %n ход, идеал %3, серия %4</numerusform>
            <numerusform>Shunting Yard, груз дня %1 %2 %n хода, идеал %3, серия %4</numerusform>
            <numerusform>Shunting Yard, груз дня %1 %2 %n ходов, идеал %3, серия %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap a marked track to leave %1 there</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Коснитесь отмеченного пути, чтобы оставить там %1</translation>
    </message>
    <message>
        <source>You can also drag a wagon to another track, which makes both moves</source>
        <translation>Вагон можно и перетащить на другой путь: это сразу оба хода</translation>
    </message>
    <message>
        <source>A new stop is open: %1.</source>
        <extracomment>%1 is the name of a stop.</extracomment>
        <translation>Открыта новая станция: %1.</translation>
    </message>
    <message>
        <source>The limit is %1 layouts. Delete one first.</source>
        <translation>Предел — %1 макетов. Сначала удалите один.</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Ваши макеты</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Фотографии</translation>
    </message>
</context>
<context>
    <name>GoodsLane</name>
    <message>
        <source>Run round</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Обгон</translation>
    </message>
    <message>
        <source>The engine is here</source>
        <translation>Паровоз здесь</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is the letters of wagons.</extracomment>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>It holds %1</source>
        <translation>Здесь стоят: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) free</source>
        <translation>
            <numerusform>Свободно %n место</numerusform>
            <numerusform>Свободно %n места</numerusform>
            <numerusform>Свободно %n мест</numerusform>
        </translation>
    </message>
    <message>
        <source>The order is met</source>
        <translation>Заказ выполнен</translation>
    </message>
</context>
<context>
    <name>GoodsLibrary</name>
    <message>
        <source>Easy</source>
        <extracomment>How hard a job is.</extracomment>
        <translation>Лёгкая</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудная</translation>
    </message>
    <message>
        <source>Par %1 to %2</source>
        <translation>Идеал %1–%2</translation>
    </message>
</context>
<context>
    <name>GoodsRails</name>
    <message>
        <source>That does not fit there. A tanker cannot stand next to the engine either</source>
        <translation>Туда не помещается. И цистерне нельзя стоять у паровоза</translation>
    </message>
</context>
<context>
    <name>GoodsRules</name>
    <message>
        <source>Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.</source>
        <translation>Подайте на каждый путь вагоны с его табличек за наименьшее число ходов. Вагон, стоящий верно, получает галочку. Остальные могут остаться в любом другом месте.</translation>
    </message>
    <message>
        <source>One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine&apos;s own track, the headshunt, takes only as many as it has bays.</source>
        <translation>Ход — это заезд на путь и обратно. Коснитесь вагона, чтобы забрать его со всеми, что перед ним, или свободного места, чтобы оставить вагоны до этого места. Перетаскивание вагона на другой путь делает оба хода. Вытяжка, путь паровоза, вмещает столько вагонов, сколько на ней мест.</translation>
    </message>
    <message>
        <source>In some jobs</source>
        <translation>В некоторых задачах</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.</source>
        <translation>Вагоны с одной тёмной таблички могут стоять в любом порядке. Красное кольцо отмечает место, которое должно остаться свободным.</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Длинный вагон занимает два места.</translation>
    </message>
    <message>
        <source>A tanker is never next to the engine. Another wagon must go between, also to couple up.</source>
        <translation>Цистерна не должна стоять рядом с паровозом. Между ними нужен другой вагон, даже при сцепке.</translation>
    </message>
    <message>
        <source>The engine stays out of a shed. To work there, the track&apos;s wagons and the engine&apos;s must together be as long as the shed.</source>
        <translation>Паровоз не заезжает на склад. Чтобы работать там, его вагоны и вагоны на пути должны вместе быть не короче склада.</translation>
    </message>
    <message>
        <source>Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.</source>
        <translation>Без вагонов паровоз может за один ход уйти на другой конец. Вагоны попадают туда только через сквозной путь.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Type a track&apos;s number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Нажмите номер пути, ещё раз — для следующей группы вагонов, или используйте стрелки. Пробел делает ход. 0 выбирает обгон. U отменяет ход, Y повторяет, R начинает заново, H даёт совет, M открывает меню.</translation>
    </message>
    <message>
        <source>To leave only some of the engine&apos;s wagons, you can also tap the first of them and then a track.</source>
        <translation>Чтобы оставить только часть вагонов, можно коснуться первого из них, а затем пути.</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.</source>
        <translation>Идеал — доказанное наименьшее число ходов, он даёт три звезды. Цель на два хода больше и даёт две. Отмена хода всегда бесплатна.</translation>
    </message>
    <message>
        <source>A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.</source>
        <translation>В состав, заказанный с паровозом, входят и вагоны при паровозе, так что он может быть длиннее пути.</translation>
    </message>
</context>
<context>
    <name>GoodsScreen</name>
    <message>
        <source>Drive it</source>
        <translation>Выбрать</translation>
    </message>
</context>
<context>
    <name>GoodsSheets</name>
    <message>
        <source>The job&apos;s name</source>
        <translation>Название задачи</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Копировать решение</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Эта попытка тогда даст одну звезду.</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>Название макета</translation>
    </message>
</context>
<context>
    <name>GoodsWords</name>
    <message>
        <source>Run round to the other end</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Уйти на другой конец</translation>
    </message>
    <message>
        <source>Fetch %1 from track %2</source>
        <extracomment>%1 is the letters of one or more wagons, and %2 a number.</extracomment>
        <translation>Забрать %1 с пути %2</translation>
    </message>
    <message>
        <source>Leave %1 on track %2</source>
        <translation>Оставить %1 на пути %2</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>На этой станции нет пути %1</translation>
    </message>
    <message>
        <source>Track %1 opens to the other end. Run round first</source>
        <translation>Путь %1 открыт с другого конца. Сначала нужен обгон</translation>
    </message>
    <message>
        <source>Track %1 has too few wagons</source>
        <translation>На пути %1 слишком мало вагонов</translation>
    </message>
    <message>
        <source>The engine has no wagons to leave</source>
        <translation>У паровоза нет вагонов</translation>
    </message>
    <message>
        <source>The engine has too few wagons</source>
        <translation>У паровоза слишком мало вагонов</translation>
    </message>
    <message>
        <source>A tanker must not be next to the engine. Bring another wagon to go between</source>
        <translation>Цистерне нельзя стоять у паровоза. Возьмите вагон прикрытия</translation>
    </message>
    <message numerus="yes">
        <source>The engine stays out of the shed, so wagons must fill its %n place(s)</source>
        <translation>
            <numerusform>Паровоз не заезжает на склад: вагоны должны занять %n место</numerusform>
            <numerusform>Паровоз не заезжает на склад: вагоны должны занять %n места</numerusform>
            <numerusform>Паровоз не заезжает на склад: вагоны должны занять %n мест</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Track %1 has only %n place(s)</source>
        <translation>
            <numerusform>На пути %1 только %n место</numerusform>
            <numerusform>На пути %1 только %n места</numerusform>
            <numerusform>На пути %1 только %n мест</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The headshunt has only %n place(s)</source>
        <extracomment>The headshunt is the short track into which the engine draws wagons.</extracomment>
        <translation>
            <numerusform>На вытяжке только %n место</numerusform>
            <numerusform>На вытяжке только %n места</numerusform>
            <numerusform>На вытяжке только %n мест</numerusform>
        </translation>
    </message>
    <message>
        <source>This yard has no far end</source>
        <translation>У этой станции нет дальнего конца</translation>
    </message>
    <message>
        <source>The engine runs round alone. Leave its wagons first</source>
        <translation>Паровоз идёт в обгон один. Сначала оставьте вагоны</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Должен остаться пустым</translation>
    </message>
    <message>
        <source>It needs %1, in this sequence</source>
        <extracomment>What a track must hold in the end. %1 is the letters of wagons.</extracomment>
        <translation>Заказ: %1, в этом порядке</translation>
    </message>
    <message>
        <source>It needs %1, in any sequence</source>
        <translation>Заказ: %1, в любом порядке</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 2 MiB</source>
        <translation>Текст длиннее предела в 2 МиБ</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>Кода нет; он выглядит так: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Здесь несколько строк, а код занимает одну</translation>
    </message>
    <message>
        <source>A job&apos;s code begins with G, as in %1</source>
        <translation>Код задачи начинается с G, например %1</translation>
    </message>
    <message>
        <source>A headshunt must have 1 to %1 places, not &quot;%2&quot;</source>
        <translation>На вытяжке должно быть от 1 до %1 мест, а не «%2»</translation>
    </message>
    <message>
        <source>There are no tracks; each begins with a slash, as in %1</source>
        <translation>Нет путей; каждый начинается с косой черты, как в %1</translation>
    </message>
    <message>
        <source>There are too many tracks: %1, and the limit is %2</source>
        <translation>Слишком много путей: %1, а предел — %2</translation>
    </message>
    <message>
        <source>Track %1 lacks the colon before its wagons</source>
        <translation>У пути %1 нет двоеточия перед вагонами</translation>
    </message>
    <message>
        <source>Track %1 must have 1 to %2 places, not &quot;%3&quot;</source>
        <translation>На пути %1 должно быть от 1 до %2 мест, а не «%3»</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot; where only f, o or a shed such as s2 may stand</source>
        <extracomment>Keep f, o and s2: they are part of a code.</extracomment>
        <translation>У пути %1 стоит «%2», а можно только f, o или склад, например s2</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot;, but wagons are the letters A to Z</source>
        <translation>На пути %1 стоит «%2», а вагоны — это латинские буквы от A до Z</translation>
    </message>
    <message>
        <source>Track %1 opens to the far end, but there is no far headshunt</source>
        <translation>Путь %1 открыт с дальнего конца, но дальней вытяжки нет</translation>
    </message>
    <message>
        <source>Track %1 has a shed, which only a near siding may have</source>
        <translation>На пути %1 есть склад, а он бывает только в ближнем тупике</translation>
    </message>
    <message>
        <source>The shed of track %1 is too deep: it covers %2, and the track has %3</source>
        <translation>Склад на пути %1 слишком длинный: он занимает %2, а на пути %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its wagons: they need %2, and it has %3</source>
        <translation>На пути %1 мало мест для его вагонов: нужно %2, а есть %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its order: that needs %2, and it has %3</source>
        <translation>На пути %1 мало мест для его заказа: нужно %2, а есть %3</translation>
    </message>
    <message>
        <source>There are no wagons</source>
        <translation>Нет вагонов</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Здесь %n вагон, а предел — %1</numerusform>
            <numerusform>Здесь %n вагона, а предел — %1</numerusform>
            <numerusform>Здесь %n вагонов, а предел — %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The orders want %1 of wagon %2, and the yard has %3</source>
        <translation>Вагонов %2 в заказах: %1, а на станции: %3</translation>
    </message>
    <message>
        <source>No way of shunting meets these orders</source>
        <translation>Никакими манёврами эти заказы не выполнить</translation>
    </message>
    <message>
        <source>Every order is met already, so there is nothing to do</source>
        <translation>Все заказы уже выполнены, делать нечего</translation>
    </message>
    <message>
        <source>Your move takes %1 out of the right place</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Ваш ход убирает %1 с нужного места</translation>
    </message>
    <message>
        <source>Your move leaves %1 behind, and the engine has to come back</source>
        <translation>Ваш ход оставляет %1, и локомотиву придётся вернуться</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are the letters of wagons.</extracomment>
        <translation>Ваш ход запирает %1, и %2 придётся двигать снова</translation>
    </message>
    <message>
        <source>After your move, %1 must come out of track %2 again</source>
        <translation>После вашего хода %1 придётся снова забрать с пути %2</translation>
    </message>
    <message numerus="yes">
        <source>The best way has %1 in place on track %2 in %n move(s)</source>
        <translation>
            <numerusform>Лучшее решение ставит %1 на место на пути %2 за %n ход</numerusform>
            <numerusform>Лучшее решение ставит %1 на место на пути %2 за %n хода</numerusform>
            <numerusform>Лучшее решение ставит %1 на место на пути %2 за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>В коде опечатка, или он неполный</translation>
    </message>
    <message>
        <source>A chat has put %1 into the code. Ask for the code as the game copies it</source>
        <extracomment>%1 is an emoji.</extracomment>
        <translation>Чат вставил в код %1. Попросите код в том виде, в каком его копирует игра</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands apart after the code. Join it on if it is wagons, or else delete it</source>
        <translation>«%1» стоит отдельно после кода. Если это вагоны, уберите пробел, а если нет — удалите</translation>
    </message>
    <message>
        <source>Your move leads nowhere: the shortest way on is to take it back</source>
        <translation>Ваш ход ничего не даёт: короче всего его вернуть</translation>
    </message>
    <message>
        <source>Your move fetches %1 too, which the best way lets stand for now</source>
        <translation>Вы забираете и %1, а лучше пока оставить</translation>
    </message>
    <message>
        <source>Your move leaves %1 too, which the best way keeps on the engine</source>
        <translation>Вы оставляете и %1, а лучше держать при паровозе</translation>
    </message>
    <message numerus="yes">
        <source>After your move, %1 is fetched %n time(s), and fewer would do</source>
        <translation>
            <numerusform>Тогда %1 забирают %n раз — чаще, чем нужно</numerusform>
            <numerusform>Тогда %1 забирают %n раза — чаще, чем нужно</numerusform>
            <numerusform>Тогда %1 забирают %n раз — чаще, чем нужно</numerusform>
        </translation>
    </message>
    <message>
        <source>After your move, the engine has to run round more often</source>
        <translation>Тогда паровозу нужен лишний обгон</translation>
    </message>
    <message>
        <source>After your move, the engine needs an extra trip to track %1</source>
        <translation>Тогда нужен лишний заезд на путь %1</translation>
    </message>
    <message>
        <source>The best way takes %1 out again, though that place is right</source>
        <translation>Лучшее решение снова выводит %1, хотя место верное</translation>
    </message>
    <message numerus="yes">
        <source>The best way finishes in %n move(s) from here</source>
        <translation>
            <numerusform>В лучшем решении ещё %n ход</numerusform>
            <numerusform>В лучшем решении ещё %n хода</numerusform>
            <numerusform>В лучшем решении ещё %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Track %1</source>
        <extracomment>A far siding opens only to the far end of the yard, and a loop to both ends.</extracomment>
        <translation>Путь %1</translation>
    </message>
    <message>
        <source>Track %1, a far siding</source>
        <translation>Путь %1, дальний тупик</translation>
    </message>
    <message>
        <source>Track %1, a loop</source>
        <translation>Путь %1, сквозной</translation>
    </message>
    <message>
        <source>Track %1, with a shed</source>
        <translation>Путь %1, со складом</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <extracomment>The short track into which the engine draws wagons.</extracomment>
        <translation>Вытяжка</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Дальняя вытяжка</translation>
    </message>
    <message>
        <source>With the engine, at track %1</source>
        <extracomment>Where a finished train stands.</extracomment>
        <translation>С паровозом, на пути %1</translation>
    </message>
    <message>
        <source>With the engine, on any track</source>
        <translation>С паровозом, на любом пути</translation>
    </message>
    <message>
        <source>The train is %1, with the last next to the engine. %2</source>
        <extracomment>%1 is the letters of wagons, and %2 says where, such as &quot;With the engine, at track 1&quot;.</extracomment>
        <translation>Состав: %1, последний — у паровоза. %2</translation>
    </message>
    <message>
        <source>The train has &quot;%1&quot;, but wagons are the letters A to Z</source>
        <translation>В составе стоит «%1», а вагоны — это буквы от A до Z</translation>
    </message>
    <message>
        <source>The headshunt has too few places for the engine&apos;s wagons: they need %1, and it has %2</source>
        <translation>На вытяжке мало мест для вагонов паровоза: нужно %1, а есть %2</translation>
    </message>
    <message>
        <source>A tanker must not start next to the engine</source>
        <translation>Цистерна не может стоять у паровоза в начале</translation>
    </message>
    <message>
        <source>Both headshunts have a colon, but the engine starts in only one</source>
        <translation>Двоеточие стоит у обеих вытяжек, а паровоз начинает лишь на одной</translation>
    </message>
    <message>
        <source>A job has one + order at most, and its track has no other</source>
        <translation>В задаче не больше одного заказа с +, и у его пути нет другого</translation>
    </message>
    <message>
        <source>The + order names no wagons</source>
        <translation>В заказе с + нет вагонов</translation>
    </message>
    <message>
        <source>No other orders of this shape were found that can be met from here</source>
        <translation>Других заказов такого вида, выполнимых отсюда, не нашлось</translation>
    </message>
</context>
<context>
    <name>GradeChoice</name>
    <message>
        <source>How hard the jobs are</source>
        <translation>Сложность задач</translation>
    </message>
</context>
<context>
    <name>GridWords</name>
    <message>
        <source>%1: row %2, column %3</source>
        <extracomment>For a screen reader. %1 is what is on the square, such as &quot;Left arrow&quot;.</extracomment>
        <translation>%1: ряд %2, столбец %3</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Советы</translation>
    </message>
    <message>
        <source>The first hint is free. It gives the puzzle&apos;s idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.</source>
        <translation>Первый совет бесплатен. Он даёт идею задачи или говорит, что идеал упущен, и предлагает вернуться. Каждый показанный затем ход стоит звезду, пока не останется одна. Новая попытка без помощи может дать все три.</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Переходы</translation>
    </message>
    <message>
        <source>Escape or Back goes up one step. G opens the map, and M the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Escape или «Назад» ведёт на шаг выше. G открывает карту, M — меню.</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.</source>
        <translation>Левый стик и крестовина — это стрелки. Правый курок — Tab, левый — Shift. Остальные кнопки показаны на экране.</translation>
    </message>
</context>
<context>
    <name>JobCards</name>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Идеал %1</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>Решение не найдено</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>В любом порядке</translation>
    </message>
    <message>
        <source>The order</source>
        <extracomment>On a card: where the wagons stand, and where they must go.</extracomment>
        <translation>Заказ</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Карточки задач</translation>
    </message>
    <message>
        <source>Best found %1, at least %2</source>
        <translation>Лучшее найденное %1, не меньше %2</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Own job</source>
        <translation>Своя задача</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Взять текущую задачу</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Перемешать</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Add a wagon</source>
        <translation>Добавить вагон</translation>
    </message>
    <message>
        <source>Add a siding</source>
        <translation>Добавить путь</translation>
    </message>
    <message>
        <source>Tap a wagon or a track to change it. Drag wagons to where they stand.</source>
        <translation>Коснитесь вагона или пути, чтобы изменить его. Вагоны можно перетаскивать.</translation>
    </message>
    <message>
        <source>Rename or delete the layout</source>
        <translation>Назвать или удалить макет</translation>
    </message>
    <message>
        <source>Make it a layout</source>
        <translation>Сделать макетом</translation>
    </message>
    <message>
        <source>My layout</source>
        <translation>Мой макет</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>В задачи</translation>
    </message>
    <message>
        <source>Follow</source>
        <extracomment>Opens the view for a tablet beside a real model railway.</extracomment>
        <translation>Вести</translation>
    </message>
</context>
<context>
    <name>JobShareSheet</name>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Код этой задачи</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Копировать код</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Копировать решение</translation>
    </message>
    <message>
        <source>Copy it written out</source>
        <extracomment>The job&apos;s code in the form that a person can read and type.</extracomment>
        <translation>Копировать в читаемом виде</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Эта попытка тогда даст одну звезду.</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Карточки задач</translation>
    </message>
</context>
<context>
    <name>JobTools</name>
    <message>
        <source>The track has too few places for so long an order</source>
        <translation>На пути мало мест для такого заказа</translation>
    </message>
    <message>
        <source>The other tracks have no room for its wagons</source>
        <translation>На других путях нет места для его вагонов</translation>
    </message>
    <message>
        <source>There is no room for another wagon. The limit is %1</source>
        <translation>Для ещё одного вагона нет места. Предел — %1</translation>
    </message>
    <message>
        <source>Two long wagons and two tankers can be told apart. For more, add a twin of one</source>
        <translation>Различаются два длинных вагона и две цистерны. Остальные добавьте как двойников</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>First train</source>
        <translation>Первый поезд</translation>
    </message>
    <message>
        <source>Morning post</source>
        <translation>Утренняя почта</translation>
    </message>
    <message>
        <source>Hay for the farm</source>
        <translation>Сено для фермы</translation>
    </message>
    <message>
        <source>One at the back</source>
        <translation>Один в конце</translation>
    </message>
    <message>
        <source>The village shop</source>
        <translation>Сельская лавка</translation>
    </message>
    <message>
        <source>Two steps back</source>
        <translation>Два шага назад</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>Урожай</translation>
    </message>
    <message>
        <source>A tight squeeze</source>
        <translation>В тесноте</translation>
    </message>
    <message>
        <source>The summer fair</source>
        <translation>Летний праздник</translation>
    </message>
    <message>
        <source>Porter&apos;s puzzle</source>
        <translation>Загадка грузчика</translation>
    </message>
    <message>
        <source>Round the houses</source>
        <translation>Окольный путь</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>В сумерках</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>На дороге</translation>
    </message>
    <message>
        <source>Early stalls</source>
        <translation>Первые лотки</translation>
    </message>
    <message>
        <source>Three empties</source>
        <translation>Три порожних</translation>
    </message>
    <message>
        <source>Little Inglenook</source>
        <translation>Малый Инглнук</translation>
    </message>
    <message>
        <source>Cattle sale</source>
        <translation>Торги скотом</translation>
    </message>
    <message>
        <source>The brewer&apos;s cart</source>
        <translation>Телега пивовара</translation>
    </message>
    <message>
        <source>Corn exchange</source>
        <translation>Хлебная биржа</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>Базарный день</translation>
    </message>
    <message>
        <source>Closing bell</source>
        <translation>Последний звон</translation>
    </message>
    <message>
        <source>Hard bargain</source>
        <translation>Упорный торг</translation>
    </message>
    <message>
        <source>Odd lots</source>
        <translation>Остатки</translation>
    </message>
    <message>
        <source>The town clock</source>
        <translation>Часы на башне</translation>
    </message>
    <message>
        <source>Coal and props</source>
        <translation>Уголь и крепь</translation>
    </message>
    <message>
        <source>Early shift</source>
        <translation>Первая смена</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>Два одинаковых</translation>
    </message>
    <message>
        <source>The weighbridge</source>
        <translation>Вагонные весы</translation>
    </message>
    <message>
        <source>Lamp room</source>
        <translation>Ламповая</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>Угольная пыль</translation>
    </message>
    <message>
        <source>Pit pony</source>
        <translation>Шахтная лошадь</translation>
    </message>
    <message>
        <source>Full tubs</source>
        <translation>Полные вагонетки</translation>
    </message>
    <message>
        <source>Deep seam</source>
        <translation>Глубокий пласт</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Ночная смена</translation>
    </message>
    <message>
        <source>The spoil heap</source>
        <translation>Террикон</translation>
    </message>
    <message>
        <source>Black diamonds</source>
        <translation>Чёрное золото</translation>
    </message>
    <message>
        <source>Long load</source>
        <translation>Длинный груз</translation>
    </message>
    <message>
        <source>Fresh planks</source>
        <translation>Свежие доски</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>Опилки</translation>
    </message>
    <message>
        <source>Log jam</source>
        <translation>Затор</translation>
    </message>
    <message>
        <source>Roof beams</source>
        <translation>Стропила</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>Против волокна</translation>
    </message>
    <message>
        <source>Measure twice</source>
        <translation>Семь раз отмерь</translation>
    </message>
    <message>
        <source>Tall pines</source>
        <translation>Высокие сосны</translation>
    </message>
    <message>
        <source>The big saw</source>
        <translation>Большая пила</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Сучки</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>Ласточкин хвост</translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation>Сердцевина</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>Держи дистанцию</translation>
    </message>
    <message>
        <source>Pilot light</source>
        <translation>Запальник</translation>
    </message>
    <message>
        <source>Tar and coke</source>
        <translation>Смола и кокс</translation>
    </message>
    <message>
        <source>No sparks</source>
        <translation>Без искр</translation>
    </message>
    <message>
        <source>The lamplighter</source>
        <translation>Фонарщик</translation>
    </message>
    <message>
        <source>New mains</source>
        <translation>Новые трубы</translation>
    </message>
    <message>
        <source>Retort house</source>
        <translation>Ретортный цех</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>Под давлением</translation>
    </message>
    <message>
        <source>Full holder</source>
        <translation>Полный газгольдер</translation>
    </message>
    <message>
        <source>Slow leak</source>
        <translation>Утечка</translation>
    </message>
    <message>
        <source>Safety valve</source>
        <translation>Клапан</translation>
    </message>
    <message>
        <source>Pea soup</source>
        <translation>Густой туман</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Не достать</translation>
    </message>
    <message>
        <source>First milking</source>
        <translation>Первая дойка</translation>
    </message>
    <message>
        <source>Churns</source>
        <translation>Бидоны</translation>
    </message>
    <message>
        <source>Top of the milk</source>
        <translation>Сливки</translation>
    </message>
    <message>
        <source>Butter boxes</source>
        <translation>Ящики масла</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>Ледник</translation>
    </message>
    <message>
        <source>Winter feed</source>
        <translation>Корм на зиму</translation>
    </message>
    <message>
        <source>Curds and whey</source>
        <translation>Творог</translation>
    </message>
    <message>
        <source>The milk train</source>
        <translation>Молочный поезд</translation>
    </message>
    <message>
        <source>Hard cheese</source>
        <translation>Твёрдый сыр</translation>
    </message>
    <message>
        <source>Spilt milk</source>
        <translation>Пролитое молоко</translation>
    </message>
    <message>
        <source>Cows come home</source>
        <translation>Стадо идёт домой</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>Другой конец</translation>
    </message>
    <message>
        <source>Morning catch</source>
        <translation>Утренний улов</translation>
    </message>
    <message>
        <source>Quayside</source>
        <translation>У причала</translation>
    </message>
    <message>
        <source>Salt and barrels</source>
        <translation>Соль и бочки</translation>
    </message>
    <message>
        <source>High tide</source>
        <translation>Прилив</translation>
    </message>
    <message>
        <source>Under the crane</source>
        <translation>Под краном</translation>
    </message>
    <message>
        <source>Customs</source>
        <translation>Таможня</translation>
    </message>
    <message>
        <source>Deck cargo</source>
        <translation>Палубный груз</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>Все на борт</translation>
    </message>
    <message>
        <source>Foghorn</source>
        <translation>Туманный горн</translation>
    </message>
    <message>
        <source>Reef knot</source>
        <translation>Морской узел</translation>
    </message>
    <message>
        <source>Spring tide</source>
        <translation>Большая вода</translation>
    </message>
    <message>
        <source>First snow</source>
        <translation>Первый снег</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Дрова</translation>
    </message>
    <message>
        <source>Frozen points</source>
        <translation>Лёд на стрелках</translation>
    </message>
    <message>
        <source>Lamp oil</source>
        <translation>Керосин</translation>
    </message>
    <message>
        <source>Snow fence</source>
        <translation>Снежные щиты</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Горный воздух</translation>
    </message>
    <message>
        <source>Winter stores</source>
        <translation>Припасы</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Через перевал</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Метель</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Лавина</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Белая мгла</translation>
    </message>
    <message>
        <source>The great Inglenook</source>
        <translation>Большой Инглнук</translation>
    </message>
</context>
<context>
    <name>JobsSheet</name>
    <message>
        <source>Inglenook</source>
        <translation>Инглнук</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Ваши задачи</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <extracomment>How many jobs of a grade the player has done, and how many of those at par.</extracomment>
        <translation>Решено: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>Идеально: %1</translation>
    </message>
    <message>
        <source>Continue Inglenook</source>
        <translation>Продолжить Инглнук</translation>
    </message>
    <message>
        <source>Continue your own job</source>
        <translation>Продолжить свою задачу</translation>
    </message>
    <message>
        <source>Saved jobs</source>
        <translation>Сохранённые задачи</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Новый макет</translation>
    </message>
    <message>
        <source>For a real model railway</source>
        <translation>Для настоящей модели</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Ваши макеты</translation>
    </message>
</context>
<context>
    <name>LampField</name>
    <message>
        <source>%1 across, %2 down</source>
        <extracomment>For a screen reader: a place on the field, from its top left corner.</extracomment>
        <translation>%1 вправо, %2 вниз</translation>
    </message>
    <message>
        <source>Lamp %1, lit</source>
        <translation>Фонарь %1, горит</translation>
    </message>
    <message>
        <source>Lamp %1, dark</source>
        <translation>Фонарь %1, не горит</translation>
    </message>
    <message>
        <source>The ring for node %1</source>
        <translation>Кольцо для узла %1</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Узел %1</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>Столбик %1</translation>
    </message>
    <message>
        <source>It must stay dark</source>
        <translation>Должна остаться тёмной</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>Обведена</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Заслонка</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>Узел %1 закреплён на столбике</translation>
    </message>
    <message>
        <source>Moved from its home post</source>
        <extracomment>For a screen reader: a node that is not on the post where it started.</extracomment>
        <translation>Не на своём столбике</translation>
    </message>
</context>
<context>
    <name>LaneControl</name>
    <message>
        <source>Track %1, bay %2</source>
        <extracomment>For a screen reader: one place in a track, counted from its buffer.</extracomment>
        <translation>Путь %1, место %2</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>Put the name of your own language here</comment>
        <translation>Русский</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>Система</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Переводы выполнены языковой моделью.</translation>
    </message>
</context>
<context>
    <name>LevelSet</name>
    <message>
        <source>Next level</source>
        <extracomment>Leads to the ending, once every level is solved.</extracomment>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Финал</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>Тренируйтесь на открытых уровнях с новыми составами. Ваша смена подождёт.</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Новая смена</translation>
    </message>
    <message>
        <source>Start at any level you have reached. More levels bring more stars, and a higher rank.</source>
        <translation>Начните с любого открытого уровня. Больше уровней — больше звёзд и выше звание.</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Сортировочная</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Смена</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>Сдать смену</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Своя станция</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Each small yard has one idea that its par needs. Hints are free here.</source>
        <translation>Каждая маленькая станция учит одному приёму, без которого не достичь идеала. Советы здесь бесплатны.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>Reach it in a run</source>
        <translation>Дойдите в смене</translation>
    </message>
</context>
<context>
    <name>LicenceSheet</name>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Лицензия Qt</translation>
    </message>
    <message>
        <source>Qt&apos;s source code, and the notices of the libraries within it, are at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Исходный код Qt и уведомления о входящих в него библиотеках: %1.</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Next stop: %1. %2</source>
        <extracomment>A stop, and the new idea that it brings.</extracomment>
        <translation>Следующая станция: %1. %2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Конечная</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.</source>
        <translation>«Следующая задача» ведёт ваш паровоз к следующей задаче ветки. Шесть задач на станции открывают следующую, а девять дают её паровоз. Коснитесь любого места, чтобы увидеть его задачи.</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Вокзал</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Ваши задачи</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Сортировочная</translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Решите ещё %n</numerusform>
            <numerusform>Решите ещё %n</numerusform>
            <numerusform>Решите ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ещё не открыт</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Не удаётся записать файл: %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Guide a trolley with arrows that turn</source>
        <translation>Ведите дрезину стрелками, которые вращаются</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Arrow Maze stars</source>
        <translation>Звёзды Лабиринта</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Ваши схемы</translation>
    </message>
    <message>
        <source>Drag the slider to see any step again</source>
        <translation>Двигайте ползунок, чтобы увидеть любой шаг</translation>
    </message>
    <message>
        <source>Tap one of your arrows to take it back</source>
        <translation>Коснитесь своей стрелки, чтобы убрать её</translation>
    </message>
    <message>
        <source>Choose an arrow, then tap an empty square</source>
        <translation>Выберите стрелку и коснитесь пустой клетки</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Поиск наименьшего числа стрелок…</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>How many squares the trolley has rolled. Keep it short.</extracomment>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Above a board&apos;s size. Keep it short.</extracomment>
        <translation>Схема</translation>
    </message>
    <message>
        <source>Board solved</source>
        <translation>Схема решена</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). The fewest is not proved.</source>
        <translation>
            <numerusform>%n стрелка. Минимум не доказан.</numerusform>
            <numerusform>%n стрелки. Минимум не доказан.</numerusform>
            <numerusform>%n стрелок. Минимум не доказан.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s): there is no way with fewer.</source>
        <translation>
            <numerusform>%n стрелка: меньше нельзя.</numerusform>
            <numerusform>%n стрелки: меньше нельзя.</numerusform>
            <numerusform>%n стрелок: меньше нельзя.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). It can be done with %1.</source>
        <translation>
            <numerusform>%n стрелка. Минимум — %1.</numerusform>
            <numerusform>%n стрелки. Минимум — %1.</numerusform>
            <numerusform>%n стрелок. Минимум — %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Новая схема</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>The limit is %1 boards. Delete one first.</source>
        <translation>Предел — %1 схем. Сначала удалите одну.</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n стрелка, с помощью. Идеал — %1.</numerusform>
            <numerusform>%n стрелки, с помощью. Идеал — %1.</numerusform>
            <numerusform>%n стрелок, с помощью. Идеал — %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeLevels</name>
    <message>
        <source>All of it together</source>
        <translation>Всё вместе</translation>
    </message>
    <message>
        <source>Your own arrows turn too. Work out where each one points when the trolley comes back.</source>
        <translation>Ваши стрелки тоже поворачиваются. Подумайте, куда укажет каждая, когда дрезина вернётся.</translation>
    </message>
    <message>
        <source>Every trolley is home, and every arrow is in its place. The signal box is yours.</source>
        <translation>Все дрезины дома, все стрелки на местах. Пост теперь ваш.</translation>
    </message>
</context>
<context>
    <name>MazeLevelsSheet</name>
    <message>
        <source>Arrow Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>The classic boards</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Новая схема</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Править копию</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Ваши схемы</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>By the authors of MoonShadow&apos;s Arrow Maze page on ToothyWiki.</source>
        <translation>От авторов страницы Arrow Maze участника MoonShadow на ToothyWiki.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
</context>
<context>
    <name>MazePack</name>
    <message>
        <source>Board %1</source>
        <translation>Схема %1</translation>
    </message>
    <message>
        <source>Your packs would pass the limit of %1 boards</source>
        <translation>В ваших наборах стало бы больше %1 схем</translation>
    </message>
</context>
<context>
    <name>MazeRules</name>
    <message>
        <source>Your arrows go on empty squares. The start square needs one, unless it has its own.</source>
        <translation>Ваши стрелки ставятся на пустые клетки. На старте нужна стрелка, если там нет своей.</translation>
    </message>
    <message>
        <source>Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.</source>
        <translation>Тёмные стрелки — часть схемы. Каждая стрелка направляет дрезину, а затем делает четверть оборота вправо.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Закрытые ворота открываются, когда дрезина их проедет. Верните её туда, чтобы победить.</translation>
    </message>
    <message>
        <source>A wall or the board&apos;s rim stops the trolley. A gap with a letter leads to the gap with the same letter.</source>
        <translation>Стена или край схемы останавливает дрезину. Проём с буквой ведёт к проёму с той же буквой.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Клавиши со стрелками выбирают клетку. С Shift они ставят стрелку, а Delete убирает её. Enter запускает дрезину, S делает шаг, P ставит на паузу. U отменяет ход, Y повторяет, H даёт совет. В редакторе рисуют клавиши от 0 до 8.</translation>
    </message>
    <message>
        <source>Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.</source>
        <translation>Расставьте стрелки так, чтобы дрезина доехала до открытых ворот. Минимум стрелок даёт три звезды, на одну больше — две.</translation>
    </message>
</context>
<context>
    <name>MazeScreen</name>
    <message>
        <source>Test</source>
        <extracomment>Plays the board that is being designed. Keep it short.</extracomment>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Темп</translation>
    </message>
</context>
<context>
    <name>MazeSheets</name>
    <message>
        <source>Saved as %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Сохранено как %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>Several boards that came in one list.</extracomment>
        <translation>Набор</translation>
    </message>
    <message>
        <source>The board&apos;s name</source>
        <translation>Название схемы</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Ваши схемы</translation>
    </message>
</context>
<context>
    <name>MazeTally</name>
    <message>
        <source>Ways with the fewest arrows: you have found %1 of %2.</source>
        <translation>Решений с наименьшим числом стрелок найдено: %1 из %2.</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Back to the arrows</source>
        <extracomment>&quot;Start&quot; sends the trolley off.</extracomment>
        <translation>К стрелкам</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Пуск</translation>
    </message>
</context>
<context>
    <name>MazeWords</name>
    <message>
        <source>Left arrow</source>
        <translation>Стрелка влево</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Стрелка вправо</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Стрелка вверх</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Стрелка вниз</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Открытые ворота</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Закрытые ворота</translation>
    </message>
    <message>
        <source>Start square</source>
        <translation>Стартовая клетка</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ряд %1, столбец %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a board is.</extracomment>
        <translation>Лёгкая</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудная</translation>
    </message>
    <message>
        <source>Turning arrows</source>
        <translation>Поворот стрелок</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>Закрытые ворота</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Открытые края</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Своя схема</translation>
    </message>
    <message>
        <source>An arrow turns clockwise when the trolley leaves it. Send the trolley over the dark arrow, and then back.</source>
        <translation>Когда дрезина съезжает со стрелки, та делает поворот вправо. Проведите дрезину по тёмной стрелке и обратно.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Закрытые ворота открываются, когда дрезина их проедет. Верните её туда, чтобы победить.</translation>
    </message>
    <message>
        <source>A gap in the side leads to the gap with the same letter.</source>
        <translation>Проём сбоку ведёт к проёму с той же буквой.</translation>
    </message>
    <message>
        <source>A joke: all 24 ways to put the arrows on the four inner crossings win. Its authors dare you to find one that fails.</source>
        <translation>Шутка: все 24 расстановки на четырёх внутренних перекрёстках выигрывают. Найдите проигрышную!</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>Такой клетки на схеме нет</translation>
    </message>
    <message>
        <source>An arrow needs an empty square</source>
        <translation>Стрелке нужна пустая клетка</translation>
    </message>
    <message>
        <source>No such arrow is left</source>
        <translation>Таких стрелок не осталось</translation>
    </message>
    <message>
        <source>Put an arrow on the start square</source>
        <translation>Поставьте стрелку на старт</translation>
    </message>
    <message>
        <source>These arrows win. Start the trolley.</source>
        <translation>Эти стрелки выигрывают. Запустите дрезину.</translation>
    </message>
    <message>
        <source>Put a left arrow on row %1, column %2</source>
        <translation>Поставьте стрелку влево: ряд %1, столбец %2</translation>
    </message>
    <message>
        <source>Put a right arrow on row %1, column %2</source>
        <translation>Поставьте стрелку вправо: ряд %1, столбец %2</translation>
    </message>
    <message>
        <source>Put an up arrow on row %1, column %2</source>
        <translation>Поставьте стрелку вверх: ряд %1, столбец %2</translation>
    </message>
    <message>
        <source>Put a down arrow on row %1, column %2</source>
        <translation>Поставьте стрелку вниз: ряд %1, столбец %2</translation>
    </message>
    <message>
        <source>Take back the arrow on row %1, column %2</source>
        <translation>Уберите стрелку: ряд %1, столбец %2</translation>
    </message>
    <message>
        <source>The trolley hit a wall</source>
        <translation>Дрезина врезалась в стену</translation>
    </message>
    <message>
        <source>The trolley ran off the board</source>
        <translation>Дрезина съехала со схемы</translation>
    </message>
    <message>
        <source>This board cannot be solved</source>
        <translation>У этой схемы нет решения</translation>
    </message>
    <message>
        <source>No solution was found, but there may be one</source>
        <translation>Решение не найдено, но оно может быть</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and perhaps with fewer</source>
        <translation>
            <numerusform>Хватит %n стрелки, а может, и меньше</numerusform>
            <numerusform>Хватит %n стрелок, а может, и меньше</numerusform>
            <numerusform>Хватит %n стрелок, а может, и меньше</numerusform>
        </translation>
    </message>
    <message>
        <source>This board wins with no arrows at all</source>
        <translation>Эта схема решается вовсе без стрелок</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and no fewer</source>
        <translation>
            <numerusform>Хватит %n стрелки, но не меньше</numerusform>
            <numerusform>Хватит %n стрелок, но не меньше</numerusform>
            <numerusform>Хватит %n стрелок, но не меньше</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no code and no list of numbers</source>
        <translation>Нет ни кода, ни списка чисел</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 up</source>
        <translation>«%1» — не целое число от 0</translation>
    </message>
    <message>
        <source>The list is too short: it needs the size, the width, the number of loose arrows, those arrows and the squares</source>
        <translation>Список слишком короткий: нужны размер, ширина, число свободных стрелок, сами стрелки и клетки</translation>
    </message>
    <message>
        <source>The width must be 1 to %1, not %2</source>
        <translation>Ширина должна быть от 1 до %1, а не %2</translation>
    </message>
    <message>
        <source>Size %1 at width %2 is past the limit of %3 rows</source>
        <translation>Размер %1 при ширине %2 выходит за предел в %3 рядов</translation>
    </message>
    <message>
        <source>Size %1 does not make whole rows of width %2</source>
        <translation>Размер %1 не делится на целые ряды шириной %2</translation>
    </message>
    <message>
        <source>The limit is %1 loose arrows, not %2</source>
        <translation>Предел — %1 свободных стрелок, а не %2</translation>
    </message>
    <message>
        <source>A loose arrow must be 1 to 4, not %1</source>
        <translation>Свободная стрелка должна быть от 1 до 4, а не %1</translation>
    </message>
    <message>
        <source>The size is %1, but the number of squares is %2</source>
        <translation>Размер — %1, а число клеток — %2</translation>
    </message>
    <message>
        <source>%1 is an unknown square: they are 0 to 7, with 8 added at the start</source>
        <translation>%1 — неизвестная клетка: допустимы от 0 до 7, на старте плюс 8</translation>
    </message>
    <message>
        <source>The start cannot be on a wall or a door</source>
        <translation>Старт не может быть на стене или в воротах</translation>
    </message>
    <message>
        <source>There is no start: add 8 to one square</source>
        <translation>Нет старта: прибавьте 8 к одной клетке</translation>
    </message>
    <message>
        <source>There are two starts: only one square may have 8 added</source>
        <translation>Стартов два: 8 можно прибавить только к одной клетке</translation>
    </message>
    <message>
        <source>Empty square</source>
        <extracomment>The kinds of square. An arrow is named for the way it points.</extracomment>
        <translation>Пустая клетка</translation>
    </message>
    <message numerus="yes">
        <source>The trolley meets an arrow on row %1, column %2, %n time(s), and leaves by a new way as it turns.</source>
        <translation>
            <numerusform>В строке %1, столбце %2 дрезина %n раз проходит стрелку, и та поворачивается.</numerusform>
            <numerusform>В строке %1, столбце %2 дрезина %n раза проходит стрелку, и та поворачивается.</numerusform>
            <numerusform>В строке %1, столбце %2 дрезина %n раз проходит стрелку, и та поворачивается.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trolley enters the door from row %1, column %2.</source>
        <translation>Дрезина въезжает в ворота со строки %1, столбца %2.</translation>
    </message>
    <message>
        <source>The list holds %1 boards, and only one can be used here</source>
        <translation>Схем в списке: %1, а здесь нужна только одна</translation>
    </message>
    <message>
        <source>The limit is %1 boards in one list</source>
        <translation>В одном списке может быть не больше %1 схем</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <extracomment>%2 says what is wrong with that board of a list.</extracomment>
        <translation>Схема %1: %2</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Undoes the moves that were made since par was lost.</extracomment>
        <translation>Вернуться</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>Потерян %n ход</numerusform>
            <numerusform>Потеряно %n хода</numerusform>
            <numerusform>Потеряно %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard to judge</source>
        <translation>Оценить не удалось</translation>
    </message>
</context>
<context>
    <name>MoveReview</name>
    <message>
        <source>Going through your moves…</source>
        <translation>Разбираем ваши ходы…</translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Готово за %n ход</numerusform>
            <numerusform>Готово за %n хода</numerusform>
            <numerusform>Готово за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice: it changes no result</source>
        <translation>Это практика: результат не изменится</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 made the way %n move(s) longer</source>
        <translation>
            <numerusform>Ход %1 удлинил решение на %n ход</numerusform>
            <numerusform>Ход %1 удлинил решение на %n хода</numerusform>
            <numerusform>Ход %1 удлинил решение на %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 was as good as any</source>
        <translation>Ход %1 был оптимальным</translation>
    </message>
    <message>
        <source>Move %1 was too hard to judge</source>
        <translation>Ход %1 оценить не удалось</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged (?)</source>
        <translation>
            <numerusform>%n ход оценить не удалось (?)</numerusform>
            <numerusform>%n хода оценить не удалось (?)</numerusform>
            <numerusform>%n ходов оценить не удалось (?)</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>Все ходы были оптимальными</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could have been better. Tap a red one to see why</source>
        <translation>
            <numerusform>%n ход мог быть лучше. Коснитесь красного, чтобы узнать почему</numerusform>
            <numerusform>%n хода могли быть лучше. Коснитесь красного, чтобы узнать почему</numerusform>
            <numerusform>%n ходов могли быть лучше. Коснитесь красного, чтобы узнать почему</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest solution: %1 of %2 played</source>
        <translation>Кратчайшее решение: сделано %1 из %2</translation>
    </message>
    <message>
        <source>The best solution found: %1 of %2 played</source>
        <translation>Лучшее найденное решение: сделано %1 из %2</translation>
    </message>
    <message>
        <source>Your best solution: %1 of %2 played</source>
        <translation>Ваше лучшее решение: %1 из %2</translation>
    </message>
    <message>
        <source>The pasted solution: %1 of %2 played</source>
        <translation>Вставленное решение: %1 из %2</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
</context>
<context>
    <name>NamingSheet</name>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
</context>
<context>
    <name>NewLayoutSheet</name>
    <message>
        <source>My layout</source>
        <translation>Мой макет</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Новый макет</translation>
    </message>
    <message>
        <source>Start from the one that is most like yours. You can then change its tracks, and name its wagons.</source>
        <translation>Начните с самого похожего на ваш. Потом можно изменить пути и назвать вагоны.</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Инглнук</translation>
    </message>
    <message>
        <source>A loop with two sidings</source>
        <translation>Сквозной путь и два тупика</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Взять текущую задачу</translation>
    </message>
</context>
<context>
    <name>NodesLevels</name>
    <message>
        <source>Posts</source>
        <extracomment>Posts are the places on which nodes stand. A screen is a small wall that stops the beam.</extracomment>
        <translation>Столбики</translation>
    </message>
    <message>
        <source>Fixed nodes</source>
        <translation>Закреплённые узлы</translation>
    </message>
    <message>
        <source>Dark lamps</source>
        <translation>Тёмные лампы</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Заслонки</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Light every lamp, and move as few nodes as you can.</source>
        <translation>Узлы стоят только на столбиках. Зажгите все лампы, сдвинув как можно меньше узлов.</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Серый узел закреплён. Стройте петлю, опираясь на него.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Лампа с крестом должна остаться тёмной. Не задевайте её лучом.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Каждый узел светит на следующий. Заслонка останавливает луч по пути.</translation>
    </message>
    <message>
        <source>Every lamp in the lamp room is burning. The night trains will find their way.</source>
        <translation>В ламповой горят все лампы. Ночные поезда найдут дорогу.</translation>
    </message>
</context>
<context>
    <name>NodesModel</name>
    <message>
        <source>All are lit. Put the node down to finish.</source>
        <translation>Горят все. Отпустите узел, чтобы закончить.</translation>
    </message>
    <message>
        <source>Node %1 could go on the ring</source>
        <translation>Узел %1 можно поставить в кольцо</translation>
    </message>
    <message>
        <source>Drag node %1 on to the ring. The beam follows it.</source>
        <translation>Перетащите узел %1 в кольцо. Луч идёт за ним.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Фонарь горит, пока его касается луч. Зажгите все сразу.</translation>
    </message>
    <message>
        <source>Tap where node %1 should go</source>
        <translation>Коснитесь места для узла %1</translation>
    </message>
    <message>
        <source>Look for three lamps in a line</source>
        <translation>Ищите три фонаря на одной прямой</translation>
    </message>
    <message>
        <source>Move the nodes until the beam touches every lamp</source>
        <translation>Двигайте узлы, пока луч не коснётся всех фонарей</translation>
    </message>
    <message>
        <source>Choose a node first</source>
        <translation>Сначала выберите узел</translation>
    </message>
    <message>
        <source>Lamps lit: %1 of %2</source>
        <translation>Горит фонарей: %1 из %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>Light every lamp with one beam</source>
        <translation>Зажгите все фонари одним лучом</translation>
    </message>
    <message>
        <source>All lamps lit</source>
        <translation>Все фонари горят</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>How many lamps are lit. Keep it short.</extracomment>
        <translation>Горит</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Свободная игра</translation>
    </message>
    <message>
        <source>The beam touches a lamp that must stay dark</source>
        <translation>Луч задевает лампу, которая должна остаться тёмной</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>Узел %1 закреплён на столбике</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>How many nodes are off their starting posts. Keep it short.</extracomment>
        <translation>Сдвинуто</translation>
    </message>
    <message>
        <source>Only the nodes that are off their starting posts count. Trying things out is free.</source>
        <translation>Считаются только узлы не на своих исходных столбиках. Пробовать можно бесплатно.</translation>
    </message>
    <message>
        <source>Look for lamps that one straight stretch of the beam could light together</source>
        <translation>Ищите лампы, которые зажжёт один отрезок луча</translation>
    </message>
    <message>
        <source>One stretch of the beam can light all the ringed lamps</source>
        <translation>Обведённые лампы зажжёт один отрезок луча</translation>
    </message>
</context>
<context>
    <name>NodesRules</name>
    <message>
        <source>A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.</source>
        <translation>Луч соединяет красные узлы в петлю. Тяните узел либо коснитесь его, а затем места. Два пальца тянут два узла.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Фонарь горит, пока его касается луч. Зажгите все сразу.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>A node&apos;s number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Номер узла или пробел берёт его. Клавиши со стрелками двигают его, с Shift — точнее. Enter ставит узел или выполняет совет. U отменяет ход, Y повторяет, H даёт совет.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Серый узел закреплён. Стройте петлю, опираясь на него.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Лампа с крестом должна остаться тёмной. Не задевайте её лучом.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Каждый узел светит на следующий. Заслонка останавливает луч по пути.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Свободная игра</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.</source>
        <translation>Узлы стоят только на столбиках. Идеал — доказанное наименьшее число сдвинутых узлов, он даёт три звезды. На один больше — две.</translation>
    </message>
    <message>
        <source>One move for each node earns three stars, and twice as many earn two.</source>
        <translation>Один ход на узел даёт три звезды, вдвое больше — две.</translation>
    </message>
    <message>
        <source>A small number marks each node&apos;s home post, and shines while the node is away. Drop a node on another to swap them.</source>
        <translation>Маленькая цифра отмечает исходный столбик узла и светится, пока узла там нет. Опустите узел на другой, чтобы поменять их местами.</translation>
    </message>
</context>
<context>
    <name>NodesSheets</name>
    <message>
        <source>Free play</source>
        <translation>Свободная игра</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>Up to 7 nodes and 15 lamps</source>
        <translation>До 7 узлов и 15 фонарей</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Новая схема</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The save &quot;%1&quot; was damaged. It was set aside, and its last good copy is in use.</source>
        <extracomment>%1 is the name of a save, such as &quot;Daily yard&quot;.</extracomment>
        <translation>Сохранение «%1» было повреждено. Оно отложено, используется последняя целая копия.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; was damaged and had no good copy. It was set aside, not deleted.</source>
        <translation>Сохранение «%1» было повреждено, а целой копии нет. Оно отложено, но не удалено.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; is from a newer version. It is left as it is, so this version will not save there.</source>
        <translation>Сохранение «%1» создано более новой версией. Оно останется как есть, и эта версия не будет в него записывать.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full or read-only. You can play on.</source>
        <translation>Не удаётся сохранить игру: диск заполнен или доступен только для чтения. Играть можно дальше.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; cannot be opened just now. It is left as it is, so what you play there may not be saved.</source>
        <translation>Сохранение «%1» сейчас не открывается. Оно оставлено как есть, поэтому новые ходы могут в него не записаться.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; had been set aside by mistake. It is back.</source>
        <translation>Сохранение «%1» было отложено по ошибке. Оно возвращено.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; would pass the limit of 4 MiB, so it stays as it was.</source>
        <translation>Сохранение «%1» превысило бы предел в 4 МиБ и осталось прежним.</translation>
    </message>
</context>
<context>
    <name>OwnBests</name>
    <message>
        <source>Your best solutions</source>
        <translation>Ваши лучшие решения</translation>
    </message>
</context>
<context>
    <name>PadLegend</name>
    <message>
        <source>Choose</source>
        <extracomment>What a gamepad&apos;s buttons do: pick a thing, confirm or start, and go back.</extracomment>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Подтвердить</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>up one step</comment>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Show a move?</source>
        <translation>Показать ход?</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Показать ход</translation>
    </message>
</context>
<context>
    <name>PastedCodes</name>
    <message>
        <source>There is no code in it</source>
        <translation>В нём нет кода</translation>
    </message>
    <message>
        <source>The solution after the puzzle&apos;s code is mistyped or cut short</source>
        <translation>Решение после кода набрано с ошибкой или обрезано</translation>
    </message>
</context>
<context>
    <name>Photographs</name>
    <message>
        <source>The limit is %1 photographs. Remove one first.</source>
        <translation>Предел — %1 фотографий. Сначала уберите одну.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>The picture is too large. The limits are %1 MiB and %2 megapixels</source>
        <translation>Изображение слишком велико. Пределы — %1 МиБ и %2 Мп</translation>
    </message>
    <message>
        <source>The file is no picture that can be read. Try a JPEG or a PNG</source>
        <translation>Файл не читается как изображение. Попробуйте JPEG или PNG</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Решите ещё %n</numerusform>
            <numerusform>Решите ещё %n</numerusform>
            <numerusform>Решите ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>Рекорд %1, идеал %2</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>идеал %1</translation>
    </message>
</context>
<context>
    <name>Pit</name>
    <message>
        <source>Wave %1</source>
        <extracomment>The number of a wave in a chain. Keep it short.</extracomment>
        <translation>Волна %1</translation>
    </message>
</context>
<context>
    <name>ProgressKeeper</name>
    <message>
        <source>Your progress has been exported to %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Прогресс экспортирован в %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Не удаётся записать файл: %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>Файл пуст</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>Файл больше предела в %1 МиБ</translation>
    </message>
    <message>
        <source>This file was not exported by Shunting Yard</source>
        <translation>Этот файл не был экспортирован из Shunting Yard</translation>
    </message>
    <message>
        <source>The file is cut short or damaged</source>
        <translation>Файл обрезан или повреждён</translation>
    </message>
    <message>
        <source>The file is from a newer version. Update the game first.</source>
        <translation>Файл из более новой версии. Сначала обновите игру.</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; is from a newer version</source>
        <translation>Ничего не сделано: сохранение «%1» из более новой версии</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; cannot be opened just now</source>
        <translation>Ничего не сделано: сохранение «%1» сейчас не открывается</translation>
    </message>
    <message>
        <source>The file&apos;s progress has been added to yours</source>
        <translation>Прогресс из файла добавлен к вашему</translation>
    </message>
    <message>
        <source>Nothing was done: the disk is full or read-only</source>
        <translation>Ничего не сделано: диск заполнен или защищён от записи</translation>
    </message>
    <message>
        <source>A fresh start. You can bring your progress back in Settings.</source>
        <translation>Всё с начала. Вернуть прогресс можно в настройках.</translation>
    </message>
    <message>
        <source>Your earlier progress is back</source>
        <translation>Прежний прогресс возвращён</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; would pass the limit of 4 MiB</source>
        <translation>Ничего не сделано: сохранение «%1» превысило бы предел в 4 МиБ</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Your progress</source>
        <translation>Ваш прогресс</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>All games, records, boards and settings in one file</source>
        <translation>Все игры, рекорды, схемы и настройки в одном файле</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Keeps your best records and all your boards</source>
        <translation>Остаётся лучший рекорд, и ни одна схема не пропадёт</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Начать с нуля</translation>
    </message>
    <message>
        <source>Bring back earlier progress</source>
        <translation>Вернуть прежний прогресс</translation>
    </message>
    <message>
        <source>You also keep what you have earned since</source>
        <translation>Достигнутое с тех пор тоже останется</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and one of its saves, such as &quot;Nodes: Classic&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Коды</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помощь</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>RailScreen</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
</context>
<context>
    <name>ReportCard</name>
    <message numerus="yes">
        <source>%n level(s) cleared</source>
        <translation>
            <numerusform>Пройден %n уровень</numerusform>
            <numerusform>Пройдено %n уровня</numerusform>
            <numerusform>Пройдено %n уровней</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>★ helped</source>
        <extracomment>Marks a level that was played with hints. Keep it short.</extracomment>
        <translation>★ помощь</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Итого</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Новая смена</translation>
    </message>
    <message numerus="yes">
        <source>Your best run so far: %n star(s)</source>
        <translation>
            <numerusform>Ваша лучшая смена: %n звезда</numerusform>
            <numerusform>Ваша лучшая смена: %n звезды</numerusform>
            <numerusform>Ваша лучшая смена: %n звёзд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n star(s), %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Лучшая смена: %n звезда, %1</numerusform>
            <numerusform>Лучшая смена: %n звезды, %1</numerusform>
            <numerusform>Лучшая смена: %n звёзд, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise level %1</source>
        <translation>Повторить уровень %1</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать итог</translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>You win! Every train left on time.</source>
        <translation>Победа! Все поезда ушли по расписанию.</translation>
    </message>
    <message numerus="yes">
        <source>Run lost: %n move(s) over the targets.</source>
        <translation>
            <numerusform>Смена проиграна: на %n ход больше целей.</numerusform>
            <numerusform>Смена проиграна: на %n хода больше целей.</numerusform>
            <numerusform>Смена проиграна: на %n ходов больше целей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run lost: it ended before the last train left.</source>
        <translation>Смена проиграна: она закончилась до отправления последнего поезда.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>Ranks on the railway, from the lowest. A shunter couples wagons; a driver drives the engine.</extracomment>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>Носильщик</translation>
    </message>
    <message>
        <source>Shunter</source>
        <translation>Сцепщик</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Машинист</translation>
    </message>
    <message>
        <source>Yardmaster</source>
        <translation>Начальник станции</translation>
    </message>
    <message>
        <source>Railway legend</source>
        <translation>Легенда дороги</translation>
    </message>
    <message numerus="yes">
        <source>Next rank at %n star(s): %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Следующее звание за %n звезду: %1</numerusform>
            <numerusform>Следующее звание за %n звезды: %1</numerusform>
            <numerusform>Следующее звание за %n звёзд: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard: %1. Levels %2 to %3 in %n move(s), target %4</source>
        <extracomment>A result to share. %1 is a rank, %2 and %3 are levels, and %4 is the sum of their targets.</extracomment>
        <translation>
            <numerusform>Shunting Yard: %1. Уровни %2–%3 за %n ход, цель %4</numerusform>
            <numerusform>Shunting Yard: %1. Уровни %2–%3 за %n хода, цель %4</numerusform>
            <numerusform>Shunting Yard: %1. Уровни %2–%3 за %n ходов, цель %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Copy result</source>
        <translation>Копировать итог</translation>
    </message>
</context>
<context>
    <name>RewardNews</name>
    <message>
        <source>New at the station</source>
        <translation>Новое на вокзале</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.</source>
        <translation>Переставьте все вагоны на путь отправления по порядку, начиная с 1, за наименьшее число ходов.</translation>
    </message>
    <message>
        <source>Only the wagon at a track&apos;s open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.</source>
        <translation>Двигать можно только вагон у открытого конца пути. Тупик вмещает по вагону на каждое размеченное место. На пути прибытия место есть всегда, и вагон можно туда вернуть.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Манёвры</translation>
    </message>
    <message>
        <source>Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.</source>
        <translation>Коснитесь одного пути, затем другого или перетащите вагон. У вагона, чья очередь подошла, квадратная золотая табличка: дважды коснитесь его пути, чтобы отправить его.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.</source>
        <translation>Идеал — доказанное наименьшее число ходов, он даёт три звезды. Цель на два хода больше и даёт две. Чтобы выиграть смену, пройдите все уровни, уложившись в сумму целей. Отмена хода всегда бесплатна.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Введите имя одного пути, затем другого, например A и 1, или используйте стрелки и пробел. Esc отпускает вагон. U отменяет, Y повторяет, R начинает заново, H даёт совет, M открывает меню. Enter отправляет остальные вагоны, когда ничто не мешает, и начинает следующий уровень.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>After a level, Review marks each move that could have been better, says why, and offers a lesson.</source>
        <translation>После уровня разбор отмечает каждый ход, который мог быть лучше, объясняет почему и предлагает урок.</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
</context>
<context>
    <name>SetEnding</name>
    <message>
        <source>At par: %1</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>Идеально: %1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Звёзд: %1 из %2</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
</context>
<context>
    <name>SetMap</name>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>Продолжить начатую игру</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>Система</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A size in per cent.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>Speeds of animation.</extracomment>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстрая</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Об игре</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Ваш прогресс</translation>
    </message>
    <message>
        <source>Open every level</source>
        <translation>Открыть все уровни</translation>
    </message>
    <message>
        <source>In all games. You still earn stars.</source>
        <translation>Во всех играх. Звёзды по-прежнему начисляются.</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>A code or a list of numbers</source>
        <translation>Код или список чисел</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Copy as a list</source>
        <translation>Копировать списком</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Сохранить файл</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Открыть файл</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>The pasted text cannot be played: %1</source>
        <extracomment>%1 says why.</extracomment>
        <translation>Вставленный текст нельзя сыграть: %1</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>A name must have 1 to %1 characters</source>
        <translation>В названии должно быть от 1 до %1 знаков</translation>
    </message>
</context>
<context>
    <name>ShelfSheet</name>
    <message>
        <source>Shelf</source>
        <translation>Полка</translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation>Раскоп %1</translation>
    </message>
    <message>
        <source>Best score on a board without a limit: %1</source>
        <translation>Лучший счёт на поле без лимита: %1</translation>
    </message>
</context>
<context>
    <name>SizeSheet</name>
    <message>
        <source>Size and arrows</source>
        <translation>Размер и стрелки</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Loose arrows</source>
        <translation>Свободные стрелки</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Поиск наименьшего числа стрелок…</translation>
    </message>
</context>
<context>
    <name>SolutionsSheet</name>
    <message>
        <source>This play then earns one star.</source>
        <translation>Эта попытка тогда даст одну звезду.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Watch your best</source>
        <translation>Смотреть ваше лучшее</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>Рекорд %1, идеал %2</translation>
    </message>
    <message>
        <source>Its moves were not kept.</source>
        <translation>Его ходы не сохранились.</translation>
    </message>
    <message>
        <source>Watch the pasted solution</source>
        <translation>Смотреть вставленное решение</translation>
    </message>
    <message>
        <source>The pasted moves do not solve this puzzle</source>
        <translation>Вставленные ходы не решают эту задачу</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Смотреть решение</translation>
    </message>
</context>
<context>
    <name>SquareModel</name>
    <message>
        <source>Yours</source>
        <extracomment>For a screen reader: whether the player placed an arrow, or it belongs to the board.</extracomment>
        <translation>Ваша</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Несъёмная</translation>
    </message>
    <message>
        <source>The open edge leads to row %1, column %2</source>
        <translation>Открытый край ведёт в ряд %1, столбец %2</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>Цель</translation>
    </message>
    <message>
        <source>The target is par plus two moves. It earns two stars.</source>
        <translation>Цель — это идеал плюс два хода. Она даёт две звезды.</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The most moves that earn three stars, as in golf.</extracomment>
        <translation>Идеал</translation>
    </message>
    <message>
        <source>Par is the best that can be done, and that is proved. It earns three stars.</source>
        <translation>Идеал — лучший возможный результат, и это доказано. Он даёт три звезды.</translation>
    </message>
    <message>
        <source>Par is the mark to aim for. It may be possible to beat it.</source>
        <translation>Это результат, к которому стоит стремиться. Возможно, его удастся улучшить.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>Лучшее, не доказано</translation>
    </message>
    <message>
        <source>Undo is always free.</source>
        <translation>Отмена хода бесплатна.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The shortest way is not known.</source>
        <translation>
            <numerusform>%n ход. Кратчайшее решение неизвестно.</numerusform>
            <numerusform>%n хода. Кратчайшее решение неизвестно.</numerusform>
            <numerusform>%n ходов. Кратчайшее решение неизвестно.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n ход. Лучшее из найденного — %1, без доказательства.</numerusform>
            <numerusform>%n хода. Лучшее из найденного — %1, без доказательства.</numerusform>
            <numerusform>%n ходов. Лучшее из найденного — %1, без доказательства.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n ход: короче не бывает.</numerusform>
            <numerusform>%n хода: короче не бывает.</numerusform>
            <numerusform>%n ходов: короче не бывает.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Готово за %n ход</numerusform>
            <numerusform>Готово за %n хода</numerusform>
            <numerusform>Готово за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>You keep the stars from your better try.</source>
        <translation>Звёзды за лучшую попытку остаются.</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>of an engine</comment>
        <translation>Ходы</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <comment>of an engine</comment>
        <translation>
            <numerusform>%n ход: короче не бывает.</numerusform>
            <numerusform>%n хода: короче не бывает.</numerusform>
            <numerusform>%n ходов: короче не бывает.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move costs one star: this play then earns two at most.</source>
        <translation>Ход стоит одну звезду: эта попытка даст не больше двух.</translation>
    </message>
    <message>
        <source>Another move costs one more star: this play then earns one. Further moves are free.</source>
        <translation>Ещё ход стоит ещё звезду: эта попытка даст одну. Дальнейшие ходы бесплатны.</translation>
    </message>
    <message>
        <source>A later play without help can earn all three.</source>
        <translation>Новая попытка без помощи может дать все три.</translation>
    </message>
    <message>
        <source>Par is within reach</source>
        <translation>Идеал достижим</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Идеал уже недостижим</translation>
    </message>
    <message>
        <source>For the next star, play it again without help.</source>
        <translation>Для следующей звезды сыграйте без помощи.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer.</source>
        <extracomment>%1 is a number of moves or arrows.</extracomment>
        <translation>Для следующей звезды уложитесь в %1.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer, without help.</source>
        <translation>Для следующей звезды уложитесь в %1 без помощи.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n ход, с помощью. Идеал — %1.</numerusform>
            <numerusform>%n хода, с помощью. Идеал — %1.</numerusform>
            <numerusform>%n ходов, с помощью. Идеал — %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1.</source>
        <translation>
            <numerusform>%n ход. Идеал — %1.</numerusform>
            <numerusform>%n хода. Идеал — %1.</numerusform>
            <numerusform>%n ходов. Идеал — %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest</source>
        <extracomment>Stands above the fewest moves, where those are not known exactly. Keep it short.</extracomment>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>The shortest way is not proved, so there is no par. The last number is the best that was found.</source>
        <translation>Кратчайший путь не доказан, поэтому пара нет. Последнее число — лучший найденный результат.</translation>
    </message>
</context>
<context>
    <name>StarButton</name>
    <message>
        <source>Not reached yet</source>
        <translation>Ещё не открыт</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n звезда из 3</numerusform>
            <numerusform>%n звезды из 3</numerusform>
            <numerusform>%n звёзд из 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StationHelp</name>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Вокзал</translation>
    </message>
    <message>
        <source>Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.</source>
        <translation>В счёт идёт каждая звезда из каждой игры. Звёзды зажигают фонари, наполняют клумбы, приводят поезд и гостей.</translation>
    </message>
    <message>
        <source>On a narrow screen, swipe to look along the platform, or tap a signpost.</source>
        <translation>На узком экране проведите пальцем, чтобы осмотреть платформу, или коснитесь указателя.</translation>
    </message>
    <message>
        <source>Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.</source>
        <translation>Коснитесь двери, чтобы подойти и сыграть, или дважды, чтобы войти сразу. Каждая игра продолжается с того же места.</translation>
    </message>
    <message>
        <source>The arrow keys walk, Tab goes from door to door, and Return goes in.</source>
        <translation>Клавиши со стрелками ведут фигурку, Tab — от двери к двери, Enter входит.</translation>
    </message>
</context>
<context>
    <name>StationModel</name>
    <message>
        <source>Flowers</source>
        <translation>Цветы</translation>
    </message>
    <message>
        <source>An engine</source>
        <translation>Паровоз</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>Свет в окнах</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Флажки</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>Кошка</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>Голуби</translation>
    </message>
    <message>
        <source>Flower baskets</source>
        <translation>Корзины цветов</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>Собака</translation>
    </message>
    <message>
        <source>A weathervane</source>
        <translation>Флюгер</translation>
    </message>
    <message>
        <source>A traveller</source>
        <translation>Пассажирка</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>Воздушный змей</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>Ласточки</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>Воздушный шар</translation>
    </message>
    <message>
        <source>A musician</source>
        <translation>Музыкант</translation>
    </message>
    <message>
        <source>A biplane</source>
        <translation>Биплан</translation>
    </message>
    <message>
        <source>A rainbow</source>
        <translation>Радуга</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <extracomment>What the stars bring to the station. Keep them short.</extracomment>
        <translation>Фонари</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Овцы</translation>
    </message>
    <message>
        <source>A post box</source>
        <translation>Почтовый ящик</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>Пассажиры</translation>
    </message>
    <message>
        <source>A signal</source>
        <translation>Семафор</translation>
    </message>
    <message>
        <source>A stall</source>
        <translation>Ларёк</translation>
    </message>
    <message>
        <source>A windmill</source>
        <translation>Мельница</translation>
    </message>
    <message>
        <source>A flag</source>
        <translation>Флаг</translation>
    </message>
    <message>
        <source>A bicycle</source>
        <translation>Велосипед</translation>
    </message>
    <message>
        <source>Hens</source>
        <translation>Куры</translation>
    </message>
    <message>
        <source>Carriages</source>
        <translation>Вагоны</translation>
    </message>
</context>
<context>
    <name>StationScreen</name>
    <message>
        <source>Shunting Yard - Station</source>
        <translation>Shunting Yard - Вокзал</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Tap again to go in at once</source>
        <translation>Коснитесь ещё раз, чтобы войти сразу</translation>
    </message>
    <message>
        <source>Return opens %1</source>
        <translation>Enter открывает: %1</translation>
    </message>
    <message>
        <source>Tap a door, or a place to walk to</source>
        <translation>Коснитесь двери или места</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Вокзал</translation>
    </message>
    <message numerus="yes">
        <source>Next, at %n star(s)</source>
        <extracomment>Above the name of what the stars next bring to the station. Keep it short.</extracomment>
        <translation>
            <numerusform>За %n звезду</numerusform>
            <numerusform>За %n звезды</numerusform>
            <numerusform>За %n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Fewer</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>Меньше</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>Больше</translation>
    </message>
</context>
<context>
    <name>StopSheet</name>
    <message>
        <source>To open it, finish six jobs at the previous stop: %1.</source>
        <extracomment>%1 is the name of a stop, and then of an engine.</extracomment>
        <translation>Откроется после шести задач на предыдущей станции: %1.</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Готово. Локомотив «%1» теперь ваш.</translation>
    </message>
    <message>
        <source>Finish these nine jobs to earn the engine %1.</source>
        <translation>За эти девять задач вы получите локомотив «%1».</translation>
    </message>
    <message>
        <source>Hard, and optional</source>
        <translation>Трудные, по желанию</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Локомотивы</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Конечная</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>It is a folder</source>
        <translation>Это папка</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>Текст длиннее предела в 1 МиБ</translation>
    </message>
</context>
<context>
    <name>ToolTray</name>
    <message>
        <source>Size and arrows</source>
        <translation>Размер и стрелки</translation>
    </message>
</context>
<context>
    <name>TrackControl</name>
    <message>
        <source>Wagon %1, due</source>
        <translation>Вагон %1, на очереди</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Вагон %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Выбран</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s) in its way</source>
        <translation>
            <numerusform>Мешает %n вагон</numerusform>
            <numerusform>Мешают %n вагона</numerusform>
            <numerusform>Мешают %n вагонов</numerusform>
        </translation>
    </message>
    <message>
        <source>Free to move</source>
        <translation>Можно двигать</translation>
    </message>
</context>
<context>
    <name>TrackModel</name>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is a list of wagon numbers.</extracomment>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>From the open end: %1</source>
        <translation>От открытого конца: %1</translation>
    </message>
    <message numerus="yes">
        <source>Empty, with room for %n wagon(s)</source>
        <translation>
            <numerusform>Пусто, вмещает %n вагон</numerusform>
            <numerusform>Пусто, вмещает %n вагона</numerusform>
            <numerusform>Пусто, вмещает %n вагонов</numerusform>
        </translation>
    </message>
    <message>
        <source>Full. From the open end: %1</source>
        <translation>Мест нет. От открытого конца: %1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n more wagon(s). From the open end: %1</source>
        <translation>
            <numerusform>Вместит ещё %n вагон. От открытого конца: %1</numerusform>
            <numerusform>Вместит ещё %n вагона. От открытого конца: %1</numerusform>
            <numerusform>Вместит ещё %n вагонов. От открытого конца: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolumeSlider</name>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
</context>
<context>
    <name>WagonForm</name>
    <message>
        <source>Wagon %1</source>
        <translation>Вагон %1</translation>
    </message>
    <message>
        <source>Its name or number</source>
        <translation>Название или номер</translation>
    </message>
    <message>
        <source>Body %1</source>
        <extracomment>For a screen reader: one of the shapes that a wagon may have.</extracomment>
        <translation>Кузов %1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Цвет %1</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Длинный</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Длинный вагон занимает два места.</translation>
    </message>
    <message>
        <source>Tanker</source>
        <translation>Цистерна</translation>
    </message>
    <message>
        <source>It is never next to the engine.</source>
        <translation>Никогда не стоит у паровоза.</translation>
    </message>
    <message>
        <source>It is ordered for</source>
        <extracomment>Which track&apos;s order names this wagon.</extracomment>
        <translation>Заказан на</translation>
    </message>
    <message>
        <source>No track</source>
        <translation>Никуда</translation>
    </message>
    <message>
        <source>The train</source>
        <translation>Состав</translation>
    </message>
    <message>
        <source>Its place in that order</source>
        <translation>Место в заказе</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>Добавить фото</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>Убрать фото</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Добавить двойника</translation>
    </message>
    <message>
        <source>Either will do for an order</source>
        <translation>Для заказа годится любой</translation>
    </message>
    <message>
        <source>Remove the wagon</source>
        <translation>Убрать вагон</translation>
    </message>
</context>
<context>
    <name>Wakefulness</name>
    <message>
        <source>Following a job</source>
        <translation>Идёт задача</translation>
    </message>
</context>
<context>
    <name>YardCoach</name>
    <message>
        <source>Now tap the departure track to send it off.</source>
        <translation>Теперь коснитесь пути отправления, чтобы отправить его.</translation>
    </message>
    <message>
        <source>Tap a marked track to park it. The last wagon in is the first out.</source>
        <translation>Поставьте его на отмеченный путь. Последним зашёл — первым выйдет.</translation>
    </message>
    <message>
        <source>Wagon 1 is free to leave. Tap its track.</source>
        <translation>Вагон 1 можно отправлять. Коснитесь его пути.</translation>
    </message>
    <message>
        <source>Wagon %1 is free. Tap its track twice to send it off.</source>
        <translation>Вагон %1 свободен. Дважды коснитесь его пути.</translation>
    </message>
    <message>
        <source>Wagon 1 must leave first. Tap the train to pick up its end wagon.</source>
        <translation>Первым должен уйти вагон 1. Коснитесь состава, чтобы прицепиться.</translation>
    </message>
    <message>
        <source>Good. Clear the way to wagon 1. Undo is always free.</source>
        <translation>Хорошо. Освободите дорогу вагону 1. Отмена хода бесплатна.</translation>
    </message>
    <message>
        <source>Now free wagon %1. Fewer moves earn more stars.</source>
        <translation>Теперь освободите вагон %1. Меньше ходов — больше звёзд.</translation>
    </message>
</context>
<context>
    <name>YardForm</name>
    <message>
        <source>Track %1</source>
        <translation>Путь %1</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Мест</translation>
    </message>
    <message>
        <source>Its order</source>
        <extracomment>What a track must hold in the end.</extracomment>
        <translation>Заказ</translation>
    </message>
    <message>
        <source>No order</source>
        <extracomment>The last is an order that counts the wagons behind the engine too.</extracomment>
        <translation>Без заказа</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>По порядку</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>В любом порядке</translation>
    </message>
    <message>
        <source>With the engine</source>
        <translation>С паровозом</translation>
    </message>
    <message>
        <source>The train may be made up on any track</source>
        <translation>Состав можно собрать на любом пути</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Near siding</source>
        <extracomment>Kinds of track. A loop opens to both ends of the yard.</extracomment>
        <translation>Ближний тупик</translation>
    </message>
    <message>
        <source>Far siding</source>
        <translation>Дальний тупик</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Сквозной</translation>
    </message>
    <message>
        <source>Places under a shed</source>
        <translation>Мест на складе</translation>
    </message>
    <message>
        <source>Remove the track</source>
        <translation>Убрать путь</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>Станция</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <translation>Вытяжка</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Дальняя вытяжка</translation>
    </message>
    <message>
        <source>The engine starts at the far end</source>
        <translation>Паровоз начинает с дальнего конца</translation>
    </message>
</context>
<context>
    <name>YardGame</name>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
        <translation>Смена</translation>
    </message>
    <message>
        <source>Daily yard</source>
        <translation>Станция дня</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Своя станция</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Put a jumbled train into number order</source>
        <translation>Расставьте вагоны по порядку</translation>
    </message>
    <message>
        <source>Due wagons leave by themselves</source>
        <translation>Очередные вагоны уходят сами</translation>
    </message>
    <message>
        <source>Each still counts one move.</source>
        <translation>Каждый всё равно считается ходом.</translation>
    </message>
    <message>
        <source>Show whether par is within reach</source>
        <translation>Показывать, достижим ли идеал</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Идеал уже недостижим</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>They stand above a number. Keep these short.</extracomment>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Вагоны</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>Ровно</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets, or moves over them. Keep them short.</extracomment>
        <translation>
            <numerusform>Запас %n</numerusform>
            <numerusform>Запас %n</numerusform>
            <numerusform>Запас %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <translation>
            <numerusform>Долг %n</numerusform>
            <numerusform>Долг %n</numerusform>
            <numerusform>Долг %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>Коснитесь ещё раз, чтобы отправить вагон %1</translation>
    </message>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>Выберите отмеченный путь для вагона %1</translation>
    </message>
    <message>
        <source>Tap a track to pick up its end wagon</source>
        <translation>Коснитесь пути, чтобы прицепить вагон</translation>
    </message>
    <message>
        <source>Wagon %1 leaves next</source>
        <translation>На очереди вагон %1</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>Уровень %1 пройден</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>Состав готов</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>Новая станция</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>К отчёту</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s)</source>
        <translation>
            <numerusform>%n вагон</numerusform>
            <numerusform>%n вагона</numerusform>
            <numerusform>%n вагонов</numerusform>
        </translation>
    </message>
    <message>
        <source>Send off the rest</source>
        <translation>Отправить всё</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Your moves against the targets, over the whole run. Finish level 12 even or better to win.</source>
        <translation>Ваши ходы по сравнению с целями за всю смену. Закончите уровень 12 без долга, чтобы выиграть.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Back to your yard</source>
        <translation>Вернуться к игре</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>Ход %1: вагон %2 с пути %3 на путь %4</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4</source>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n ход с помощью, идеал %3, серия %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n хода с помощью, идеал %3, серия %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n ходов с помощью, идеал %3, серия %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n ход, идеал %3, серия %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n хода, идеал %3, серия %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n ходов, идеал %3, серия %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Сортировочная</translation>
    </message>
    <message>
        <source>A tick or a cross beside par. It costs nothing.</source>
        <translation>Галочка или крестик рядом с идеалом. Это бесплатно.</translation>
    </message>
    <message>
        <source>The best way parks wagon %1 more than once</source>
        <translation>Лучшее решение отставляет вагон %1 не один раз</translation>
    </message>
    <message>
        <source>The best way parks on the arrival track too</source>
        <translation>Лучшее решение занимает и путь прибытия</translation>
    </message>
    <message>
        <source>Every wagon can now leave in its turn</source>
        <translation>Теперь все вагоны могут уйти по порядку</translation>
    </message>
    <message>
        <source>No wagon has to be parked twice</source>
        <translation>Ни один вагон не нужно отставлять дважды</translation>
    </message>
</context>
<context>
    <name>YardModel</name>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>Вагон %1 прицеплен</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>Вагон %1 отцеплен</translation>
    </message>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>На станции %n вагон. На очереди вагон %1</numerusform>
            <numerusform>На станции %n вагона. На очереди вагон %1</numerusform>
            <numerusform>На станции %n вагонов. На очереди вагон %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Your engine is waiting on the map, in the top corner, to take you along the Branch Line.</source>
        <translation>На карте, в верхнем углу, ждёт ваш паровоз, чтобы повезти вас по ветке.</translation>
    </message>
</context>
<context>
    <name>YardWords</name>
    <message>
        <source>Arrival</source>
        <extracomment>The name of the track on which the jumbled train starts.</extracomment>
        <translation>Прибытие</translation>
    </message>
    <message>
        <source>Departure</source>
        <extracomment>The name of the track on which the train is put in order.</extracomment>
        <translation>Отправление</translation>
    </message>
    <message>
        <source>Siding %1</source>
        <translation>Тупик %1</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>На этой станции нет пути %1</translation>
    </message>
    <message>
        <source>The wagon must go to another track</source>
        <translation>Вагон нужно переставить на другой путь</translation>
    </message>
    <message>
        <source>The arrival track is empty</source>
        <translation>Путь прибытия пуст</translation>
    </message>
    <message>
        <source>The departure track is empty</source>
        <translation>Путь отправления пуст</translation>
    </message>
    <message>
        <source>Siding %1 is empty</source>
        <translation>Тупик %1 пуст</translation>
    </message>
    <message>
        <source>Siding %1 is full</source>
        <translation>Тупик %1 заполнен</translation>
    </message>
    <message>
        <source>Wagon %1 must leave before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Вагон %1 должен уйти раньше вагона %2</translation>
    </message>
    <message>
        <source>Take wagon %1 to the arrival track</source>
        <translation>Переставьте вагон %1 на путь прибытия</translation>
    </message>
    <message>
        <source>Take wagon %1 to the departure track</source>
        <translation>Переставьте вагон %1 на путь отправления</translation>
    </message>
    <message>
        <source>Take wagon %1 to siding %2</source>
        <translation>Переставьте вагон %1 в тупик %2</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the arrival track</source>
        <translation>Лучше: вагон %1 на путь прибытия</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the departure track</source>
        <translation>Лучше: вагон %1 на путь отправления</translation>
    </message>
    <message>
        <source>Better: wagon %1 to siding %2</source>
        <translation>Лучше: вагон %1 в тупик %2</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>Кода нет; он выглядит так: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Здесь несколько строк, а код занимает одну</translation>
    </message>
    <message>
        <source>The colon between the sidings and the wagons is missing, as in %1</source>
        <translation>Между тупиками и вагонами нужно двоеточие, как в %1</translation>
    </message>
    <message>
        <source>A code has only one colon, as in %1</source>
        <translation>В коде только одно двоеточие, как в %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 up</source>
        <translation>«%1» — не целое число от 1</translation>
    </message>
    <message>
        <source>There are no sidings before the colon</source>
        <translation>Перед двоеточием нет тупиков</translation>
    </message>
    <message numerus="yes">
        <source>There are %n siding(s), and the limit is %1</source>
        <translation>
            <numerusform>Здесь %n тупик, а предел — %1</numerusform>
            <numerusform>Здесь %n тупика, а предел — %1</numerusform>
            <numerusform>Здесь %n тупиков, а предел — %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Siding %1 must have 1 to %2 places, not %3</source>
        <translation>В тупике %1 должно быть от 1 до %2 мест, а не %3</translation>
    </message>
    <message>
        <source>There are no wagons after the colon</source>
        <translation>После двоеточия нет вагонов</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Здесь %n вагон, а предел — %1</numerusform>
            <numerusform>Здесь %n вагона, а предел — %1</numerusform>
            <numerusform>Здесь %n вагонов, а предел — %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A train of %n wagon(s) has no wagon %1, and %2 is missing</source>
        <translation>
            <numerusform>В составе из %n вагона нет вагона %1, а вагон %2 пропущен</numerusform>
            <numerusform>В составе из %n вагонов нет вагона %1, а вагон %2 пропущен</numerusform>
            <numerusform>В составе из %n вагонов нет вагона %1, а вагон %2 пропущен</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 appears twice, and %2 is missing</source>
        <translation>Вагон %1 встречается дважды, а вагон %2 пропущен</translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 appears %n time(s), and %2 is missing</source>
        <translation>
            <numerusform>Вагон %1 встречается %n раз, а вагон %2 пропущен</numerusform>
            <numerusform>Вагон %1 встречается %n раза, а вагон %2 пропущен</numerusform>
            <numerusform>Вагон %1 встречается %n раз, а вагон %2 пропущен</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 has %n wagon(s) in its way, and the sidings hold %2</source>
        <extracomment>Why a yard cannot be solved. %2 is the number of places in all sidings together.</extracomment>
        <translation>
            <numerusform>Вагону %1 мешает %n вагон, а тупики вмещают %2</numerusform>
            <numerusform>Вагону %1 мешают %n вагона, а тупики вмещают %2</numerusform>
            <numerusform>Вагону %1 мешают %n вагонов, а тупики вмещают %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 was already where it belongs</source>
        <translation>Вагон %1 уже стоял на своём месте</translation>
    </message>
    <message>
        <source>Wagon %1 was free to leave</source>
        <translation>Вагон %1 уже можно было отправить</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are wagon numbers. To bury a wagon is to park a higher one in front of it.</extracomment>
        <translation>Ваш ход запирает %1, и %2 придётся двигать снова</translation>
    </message>
    <message>
        <source>Your move buries %1, which is needed before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Ваш ход запирает вагон %1, а он нужен раньше, чем %2</translation>
    </message>
    <message>
        <source>Wagon %1 is not in the way now, so it can wait</source>
        <translation>Вагон %1 сейчас не мешает и может подождать</translation>
    </message>
    <message>
        <source>The best way keeps the arrival track for wagon %1</source>
        <translation>Лучшее решение бережёт путь прибытия для вагона %1</translation>
    </message>
    <message>
        <source>The best way keeps siding %1 for wagon %2</source>
        <translation>Лучшее решение бережёт тупик %1 для вагона %2</translation>
    </message>
    <message>
        <source>The best way keeps the last bay of siding %1 for wagon %2</source>
        <translation>Лучшее решение бережёт последнее место тупика %1 для вагона %2</translation>
    </message>
    <message>
        <source>Moving %1 now makes room for %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Если сейчас убрать %1, найдётся место для %2</translation>
    </message>
    <message>
        <source>Wagon %1 goes first, so that %2 can stand in front of it</source>
        <translation>Вагон %1 идёт первым, чтобы %2 встал перед ним</translation>
    </message>
    <message>
        <source>There it buries nothing, and can wait for its turn</source>
        <translation>Там он никому не мешает и может ждать своей очереди</translation>
    </message>
    <message>
        <source>It stands in the way of wagon %1</source>
        <translation>Он мешает вагону %1</translation>
    </message>
    <message>
        <source>Low before high</source>
        <extracomment>The titles of the lessons.</extracomment>
        <translation>Меньший впереди</translation>
    </message>
    <message>
        <source>The nearest number</source>
        <translation>Ближайший номер</translation>
    </message>
    <message>
        <source>Keep a siding free</source>
        <translation>Свободный тупик</translation>
    </message>
    <message>
        <source>The last bay</source>
        <translation>Последнее место</translation>
    </message>
    <message>
        <source>The arrival track</source>
        <translation>Путь прибытия</translation>
    </message>
    <message>
        <source>Move it early</source>
        <translation>Убрать заранее</translation>
    </message>
    <message>
        <source>Park a wagon in front of a higher one. In front of a lower one, it must move again.</source>
        <translation>Ставьте вагон перед бо́льшим номером. Перед меньшим его придётся двигать снова.</translation>
    </message>
    <message>
        <source>With two higher wagons to choose from, take the nearer number. Save the other.</source>
        <translation>Из двух бо́льших номеров выбирайте ближайший. Другой приберегите.</translation>
    </message>
    <message>
        <source>Any wagon can park in an empty siding, so keep one for a high wagon still to come.</source>
        <translation>В пустой тупик можно поставить любой вагон: оставьте один для большого номера.</translation>
    </message>
    <message>
        <source>Count the bays. Before you fill a siding, see which wagon needs it more.</source>
        <translation>Считайте места. Прежде чем заполнить тупик, посмотрите, какому вагону он нужнее.</translation>
    </message>
    <message>
        <source>The arrival track never fills up. Once it is clear, park wagons there too.</source>
        <translation>Путь прибытия не переполняется. Когда он освободится, ставьте вагоны и туда.</translation>
    </message>
    <message>
        <source>Move a parked wagon before it is in the way, to make room for a higher one.</source>
        <translation>Переставьте вагон до того, как он помешает, чтобы освободить место для большего.</translation>
    </message>
    <message>
        <source>Wagon %1 is on the arrival track</source>
        <translation>Вагон %1 на пути прибытия</translation>
    </message>
    <message>
        <source>Wagon %1 is on the departure track</source>
        <translation>Вагон %1 на пути отправления</translation>
    </message>
    <message>
        <source>Wagon %1 is in siding %2</source>
        <translation>Вагон %1 в тупике %2</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
</context>
</TS>
