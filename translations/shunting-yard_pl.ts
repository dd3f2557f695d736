<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About</source>
        <translation>O grze</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>The code, art and sound are our own, under the MIT licence.</source>
        <translation>Kod, grafika i dźwięk są nasze, na licencji MIT.</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>Autorzy pomysłów</translation>
    </message>
    <message>
        <source>The yard follows an idea in issue 162 of %1.</source>
        <extracomment>%1 is the name of a project.</extracomment>
        <translation>Manewry opierają się na pomyśle ze zgłoszenia 162 w %1.</translation>
    </message>
    <message>
        <source>Arrow Maze is MoonShadow&apos;s game. Its classic boards are by the authors of its page on ToothyWiki.</source>
        <translation>Labirynt to gra MoonShadowa. Klasyczne plansze stworzyli autorzy jej strony na ToothyWiki.</translation>
    </message>
    <message>
        <source>Nodes follows Emanuele Feronato&apos;s prototype, and Dig Site follows Carl Foxmarten&apos;s notes on his game.</source>
        <translation>Węzły opierają się na prototypie Emanuele Feronato, a Wykopaliska na notatkach Carla Foxmartena o jego grze.</translation>
    </message>
    <message>
        <source>The stationmaster walks by the method of DaFedz&apos;s engine of 1997.</source>
        <translation>Zawiadowca chodzi według metody z silnika DaFedza z 1997 roku.</translation>
    </message>
    <message>
        <source>Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io</source>
        <translation>Stworzono w Qt, autorstwa The Qt Company i innych, na licencji LGPL w wersji 3: www.qt.io</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Tłumaczenia wykonał model językowy.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Prywatność</translation>
    </message>
    <message>
        <source>The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.</source>
        <translation>Gra niczego nie zbiera ani nie wysyła. Postępy zostają na tym urządzeniu i w jego kopiach zapasowych, chyba że je wyeksportujesz.</translation>
    </message>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Licencja Qt</translation>
    </message>
    <message>
        <source>Inglenook Sidings is Alan Wright&apos;s puzzle. Running round follows the spirit of John Allen&apos;s Timesaver.</source>
        <translation>Inglenook Sidings to łamigłówka Alana Wrighta. Objazd nawiązuje do układu Timesaver Johna Allena.</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Restart</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; goes one move back in a replay.</extracomment>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>&quot;Play&quot; starts a replay.</extracomment>
        <translation>Porada</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>replay</comment>
        <translation>Odtwórz</translation>
    </message>
</context>
<context>
    <name>AfreshSheet</name>
    <message>
        <source>Start afresh?</source>
        <translation>Zacząć od nowa?</translation>
    </message>
    <message>
        <source>All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.</source>
        <translation>Wszystkie gry, gwiazdki, rekordy i plansze zostaną odłożone, a ustawienia pozostaną. Wszystko przywrócisz tu: Ustawienia, Twoje postępy.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Zacznij od nowa</translation>
    </message>
</context>
<context>
    <name>ArrowTray</name>
    <message>
        <source>In hand: %1</source>
        <extracomment>For a screen reader: how many arrows of one kind are still to place.</extracomment>
        <translation>W zapasie: %1</translation>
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
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>%1, bay %2</source>
        <extracomment>For a screen reader: a track, one of its places, and the wagon there, if there is one.</extracomment>
        <translation>%1, miejsce %2</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>Stacja</translation>
    </message>
</context>
<context>
    <name>BoardButtons</name>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
</context>
<context>
    <name>BoardList</name>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
</context>
<context>
    <name>BranchLine</name>
    <message>
        <source>Village halt</source>
        <extracomment>The stops of a country railway. Keep them short.</extracomment>
        <translation>Przystanek</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>Miasteczko</translation>
    </message>
    <message>
        <source>Colliery</source>
        <translation>Kopalnia</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Tartak</translation>
    </message>
    <message>
        <source>Gasworks</source>
        <translation>Gazownia</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>Mleczarnia</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Summit junction</source>
        <translation>Przełęcz</translation>
    </message>
    <message>
        <source>Several wagons at once</source>
        <translation>Kilka wagonów naraz</translation>
    </message>
    <message>
        <source>Spare wagons in the way</source>
        <translation>Zbędne wagony na drodze</translation>
    </message>
    <message>
        <source>Deliveries to several sidings</source>
        <translation>Dostawy na kilka torów</translation>
    </message>
    <message>
        <source>Long wagons</source>
        <translation>Długie wagony</translation>
    </message>
    <message>
        <source>Tankers</source>
        <translation>Cysterny</translation>
    </message>
    <message>
        <source>Sheds</source>
        <translation>Hale</translation>
    </message>
    <message>
        <source>Running round</source>
        <translation>Objazd</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Wszystko naraz</translation>
    </message>
    <message>
        <source>Ivy</source>
        <extracomment>The names of engines, each after its colour.</extracomment>
        <translation>Bluszcz</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>Mak</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Śliwka</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Sadza</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>Kasztan</translation>
    </message>
    <message>
        <source>Marigold</source>
        <translation>Nagietek</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Śmietanka</translation>
    </message>
    <message>
        <source>Kingfisher</source>
        <translation>Zimorodek</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>Przebiśnieg</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>CalendarSheet</name>
    <message>
        <source>Calendar</source>
        <translation>Kalendarz</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Następny miesiąc</translation>
    </message>
    <message>
        <source>Streak %1 · Best streak %2 · At par %3%</source>
        <extracomment>Days in a row, now and at best; and the share of solved days that were at par.</extracomment>
        <translation>Seria %1 · Najlepsza %2 · Idealnie %3%</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Miniony dzień daje gwiazdki, ale nie naprawia serii.</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Job cards</source>
        <translation>Karty zadań</translation>
    </message>
    <message>
        <source>The cards are saved.</source>
        <translation>Karty zostały zapisane.</translation>
    </message>
    <message>
        <source>The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.</source>
        <translation>Pierwsza karta to obecne zadanie. Każde kolejne zaczyna się tam, gdzie kończy się rozwiązanie poprzedniego. Rozwiązania są na osobnych stronach.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Zapisz jako PDF</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Codes</source>
        <translation>Kody</translation>
    </message>
    <message>
        <source>The text has more than one code. Which do you want to play?</source>
        <translation>W tekście jest kilka kodów. Który chcesz zagrać?</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>There is no code; this game&apos;s codes begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>Brak kodu; kody tej gry zaczynają się od %1</translation>
    </message>
    <message>
        <source>This is not one of this game&apos;s codes, which begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>To nie jest kod tej gry: zaczynają się one od %1</translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>Ten kod jest błędny lub niepełny</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on a code.</extracomment>
        <translation>Graj</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>Kod do rozegrania</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Kod tej łamigłówki</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Copy with your best solution</source>
        <translation>Kopiuj z twoim najlepszym rozwiązaniem</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Skopiowano</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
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
        <translation>Gotowe, seria %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Seria %1</translation>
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
        <translation>Jutro: %1</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Miniony dzień daje gwiazdki, ale nie naprawia serii.</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>Dzisiaj: %1</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Dzisiejsze zadanie</translation>
    </message>
    <message>
        <source>It opens in %1 h %2 min</source>
        <extracomment>The time until tomorrow&apos;s puzzle, in hours and minutes.</extracomment>
        <translation>Otworzy się za %1 godz. %2 min</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalendarz</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>It stands above the date of a daily puzzle. Keep it short.</extracomment>
        <translation>Dzień</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily puzzle solved. Keep it short.</extracomment>
        <translation>Seria</translation>
    </message>
    <message>
        <source>The days in a row on which you solved that day&apos;s puzzle.</source>
        <translation>Liczba kolejnych dni z rozwiązaną zagadką dnia.</translation>
    </message>
</context>
<context>
    <name>DigLevels</name>
    <message>
        <source>Queues</source>
        <extracomment>A queue is the row of blocks that waits above a column.</extracomment>
        <translation>Kolejki</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Skała</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>Cztery w linii</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Wszystko naraz</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>Skała blokuje swój wiersz i kolumnę. Grupa, która jej dotyka, rozbija ją.</translation>
    </message>
    <message>
        <source>Here, four alike in a straight line clear that whole row or column.</source>
        <translation>Tutaj cztery jednakowe w prostej linii czyszczą cały wiersz lub kolumnę.</translation>
    </message>
    <message>
        <source>A line of four breaks any rock in its row or column too.</source>
        <translation>Czwórka w linii rozbija też każdą skałę w swoim wierszu lub kolumnie.</translation>
    </message>
    <message>
        <source>The last trench is dug and every find is labelled. The museum is sending a wagon.</source>
        <translation>Ostatni wykop gotowy, każde znalezisko opisane. Muzeum przysyła wagon.</translation>
    </message>
    <message>
        <source>Blocks that fall into a set vanish too: that is a chain. Hold a line still to see all that will follow.</source>
        <translation>Klocki, które spadając tworzą grupę, też znikają: to łańcuch. Przytrzymaj linię, aby zobaczyć, co się stanie.</translation>
    </message>
    <message>
        <source>The blocks above each column fall in next. After them comes brown rubble, which never makes a set.</source>
        <translation>Klocki nad każdą kolumną spadną jako następne. Po nich leci brązowy gruz, który nigdy nie tworzy grupy.</translation>
    </message>
</context>
<context>
    <name>DigModel</name>
    <message>
        <source>Looking for a good slide…</source>
        <translation>Szukam dobrego ruchu…</translation>
    </message>
    <message>
        <source>No slide would have made a set, so the blocks were shuffled</source>
        <translation>Żaden ruch nie tworzył grupy, więc klocki przetasowano</translation>
    </message>
    <message>
        <source>Drag the marked block along the arrow. Three alike that touch vanish.</source>
        <translation>Przeciągnij zaznaczony klocek wzdłuż strzałki. Trzy takie same, które się stykają, znikają.</translation>
    </message>
    <message>
        <source>Make sets on the numbered square. Each takes a layer of earth off the relic.</source>
        <translation>Twórz grupy na polu z liczbą. Każda zdejmuje z zabytku warstwę ziemi.</translation>
    </message>
    <message>
        <source>Tap a square in this block&apos;s row or column</source>
        <translation>Dotknij pola w wierszu lub kolumnie tego klocka</translation>
    </message>
    <message>
        <source>Make sets of three on the numbered squares</source>
        <translation>Twórz trójki na polach z liczbami</translation>
    </message>
    <message>
        <source>Slide a row or column to make a set of three</source>
        <translation>Przesuń wiersz lub kolumnę, aby utworzyć trójkę</translation>
    </message>
    <message>
        <source>That slide makes no set of three</source>
        <translation>Ten ruch nie tworzy trójki</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Wynik: %1</translation>
    </message>
    <message>
        <source>Dig Site</source>
        <translation>Wykopaliska</translation>
    </message>
    <message>
        <source>Slide blocks and uncover relics</source>
        <translation>Przesuwaj klocki i odkopuj zabytki</translation>
    </message>
    <message>
        <source>All relics found</source>
        <translation>Wszystko odkopane</translation>
    </message>
    <message>
        <source>No slides are left</source>
        <translation>Brak ruchów</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Bez końca</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>moves</comment>
        <extracomment>How many moves are left. Keep it short.</extracomment>
        <translation>Zostało</translation>
    </message>
    <message>
        <source>With a hint, this game sets no best score.</source>
        <translation>Z poradą ta gra nie ustanowi rekordu.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best score. Keep it short.</extracomment>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Półka</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Nadgodziny</translation>
    </message>
    <message>
        <source>Lucky digs</source>
        <translation>Wykopy losowe</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Ruchy się kończą. Grupa pięciu daje jeden więcej, grupa sześciu dwa i tak dalej.</translation>
    </message>
    <message>
        <source>Rock locks that line. Break it with a set beside it</source>
        <translation>Skała blokuje tę linię. Rozbij ją grupą obok</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nowa plansza</translation>
    </message>
    <message>
        <source>This dig is lost: no slide makes a set.</source>
        <translation>Ten wykop jest przegrany: żaden ruch nie tworzy grupy.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before the relic on row %1, column %2 is free.</source>
        <translation>Ten wykop jest przegrany: klocki skończą się przed odkryciem zabytku w wierszu %1, kolumnie %2.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before all the relics are free.</source>
        <translation>Ten wykop jest przegrany: klocki skończą się przed odkryciem wszystkich zabytków.</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n slide(s) to save it.</source>
        <translation>
            <numerusform>Cofnij %n ruch, aby go uratować.</numerusform>
            <numerusform>Cofnij %n ruchy, aby go uratować.</numerusform>
            <numerusform>Cofnij %n ruchów, aby go uratować.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two stars are out of reach. Play on for one, or undo.</source>
        <translation>Dwie gwiazdki są poza zasięgiem. Graj dalej o jedną albo cofnij.</translation>
    </message>
    <message>
        <source>Layers left: %1</source>
        <translation>Pozostałe warstwy: %1</translation>
    </message>
</context>
<context>
    <name>DigRules</name>
    <message>
        <source>Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.</source>
        <translation>Przeciągnij wiersz lub kolumnę albo dotknij klocka, a potem pola w tej samej linii. Co wyjdzie z jednej strony, wraca z drugiej.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Klawisze strzałek wybierają klocek. Z klawiszem Shift lub po spacji przesuwają jego linię. Enter puszcza go lub wykonuje poradę. U cofa, Y ponawia, a H daje poradę.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Zagadki</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>Skała blokuje swój wiersz i kolumnę. Grupa, która jej dotyka, rozbija ją.</translation>
    </message>
    <message>
        <source>From level 13, four alike in a straight line clear that whole row or column.</source>
        <translation>Od poziomu 13 cztery jednakowe w prostej linii czyszczą cały wiersz lub kolumnę.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Nadgodziny</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Ruchy się kończą. Grupa pięciu daje jeden więcej, grupa sześciu dwa i tak dalej.</translation>
    </message>
    <message>
        <source>Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.</source>
        <translation>Trzy lub więcej takich samych stykających się klocków znika, w dowolnym kształcie. Spadają nowe i mogą zacząć łańcuch takich fal. Przytrzymaj linię, aby zobaczyć je przed puszczeniem. Ruch bez grupy nic nie kosztuje.</translation>
    </message>
    <message>
        <source>A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.</source>
        <translation>Klocek znikający na polu z liczbą zdejmuje z zabytku warstwę ziemi. Odkryj wszystkie, aby wygrać.</translation>
    </message>
    <message>
        <source>New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.</source>
        <translation>Nowe klocki pochodzą z kolejki nad każdą kolumną. Gdy się opróżni, spada gruz, który nie tworzy grup. Par to dowiedziona najmniejsza liczba ruchów i daje trzy gwiazdki. Ruch więcej daje dwie, a każda dłuższa droga jedną.</translation>
    </message>
</context>
<context>
    <name>DigSheets</name>
    <message>
        <source>Dig Site</source>
        <translation>Wykopaliska</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>Overtime</source>
        <extracomment>An endless game in which slides run out, and large sets earn more.</extracomment>
        <translation>Nadgodziny</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Półka</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nowa plansza</translation>
    </message>
</context>
<context>
    <name>DigWords</name>
    <message>
        <source>Brick</source>
        <extracomment>For a screen reader: the kinds of block, named for their patterns.</extracomment>
        <translation>Cegła</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Fala</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Słońce</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Liść</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kryształ</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Kamyki</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Krzyżyk</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>The relics that are dug up.</extracomment>
        <translation>Moneta</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Podkowa</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Klucz</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Kość</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>Grot</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>Dzban</translation>
    </message>
    <message>
        <source>Fossil</source>
        <translation>Amonit</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Dzwon</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Pierścień</translation>
    </message>
    <message>
        <source>Pocket watch</source>
        <translation>Zegarek</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Hełm</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Korona</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <extracomment>%1 is a relic, such as &quot;Coin&quot;.</extracomment>
        <translation>Znaleziono: %1</translation>
    </message>
    <message numerus="yes">
        <source>A relic under %n layer(s)</source>
        <translation>
            <numerusform>Zabytek pod %n warstwą</numerusform>
            <numerusform>Zabytek pod %n warstwami</numerusform>
            <numerusform>Zabytek pod %n warstwami</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to column %3</source>
        <translation>Przesuń klocek z wiersza %1, kolumny %2 do kolumny %3</translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to row %3</source>
        <translation>Przesuń klocek z wiersza %1, kolumny %2 do wiersza %3</translation>
    </message>
    <message>
        <source>No way to win from here was found. %1</source>
        <extracomment>%1 is a sentence that names a slide.</extracomment>
        <translation>Nie znaleziono stąd drogi do wygranej. %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkty: %1</translation>
    </message>
    <message>
        <source>Chain of %1: %2</source>
        <extracomment>%1 is the number of waves, and %2 their points, such as &quot;30 + 60&quot;.</extracomment>
        <translation>Łańcuch ×%1: %2</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Skała</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Gruz</translation>
    </message>
    <message>
        <source>Next to fall: %1</source>
        <extracomment>For a screen reader. %1 is a list of blocks.</extracomment>
        <translation>Spadną: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) earned</source>
        <translation>
            <numerusform>Zyskujesz %n ruch</numerusform>
            <numerusform>Zyskujesz %n ruchy</numerusform>
            <numerusform>Zyskujesz %n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by someone running for the very first train.</source>
        <extracomment>A line about each relic on the shelf.</extracomment>
        <translation>Zgubił ją ktoś, kto biegł na pierwszy w dziejach pociąg.</translation>
    </message>
    <message>
        <source>From the horse that shunted here before any engine.</source>
        <translation>Od konia, który przetaczał tu wagony przed parowozami.</translation>
    </message>
    <message>
        <source>It fits no door in the station. We have tried them all.</source>
        <translation>Nie pasuje do żadnych drzwi na dworcu. Sprawdziliśmy wszystkie.</translation>
    </message>
    <message>
        <source>The stationmaster&apos;s dog denies everything.</source>
        <translation>Pies zawiadowcy wszystkiemu zaprzecza.</translation>
    </message>
    <message>
        <source>Chipped from flint, long before there was iron for rails.</source>
        <translation>Z krzemienia, na długo przed żelazem na szyny.</translation>
    </message>
    <message>
        <source>Mended twice, so somebody loved it.</source>
        <translation>Dwa razy klejony, więc ktoś go lubił.</translation>
    </message>
    <message>
        <source>This hill was once the bottom of a warm sea.</source>
        <translation>To wzgórze było kiedyś dnem ciepłego morza.</translation>
    </message>
    <message>
        <source>It rang for departures until the day it left too.</source>
        <translation>Dzwonił na odjazd, aż sam zniknął.</translation>
    </message>
    <message>
        <source>The words inside say only: wait for me.</source>
        <translation>W środku tylko napis: czekaj na mnie.</translation>
    </message>
    <message>
        <source>Stopped at ten past four. Right twice a day, like the timetable.</source>
        <translation>Stanął dziesięć po czwartej. Zgadza się dwa razy dziennie, jak rozkład.</translation>
    </message>
    <message>
        <source>One dent, and we hope that it did its job.</source>
        <translation>Jedno wgniecenie. Oby spełnił swoje zadanie.</translation>
    </message>
    <message>
        <source>No king is known to have changed trains here.</source>
        <translation>Nie wiadomo, by jakiś król się tu przesiadał.</translation>
    </message>
    <message>
        <source>The next slide should break rock</source>
        <translation>Następny ruch powinien rozbić skałę</translation>
    </message>
    <message>
        <source>The next slide should line up four alike</source>
        <translation>Następny ruch powinien ustawić cztery w linii</translation>
    </message>
    <message>
        <source>The next slide should start a chain</source>
        <translation>Następny ruch powinien wywołać łańcuch</translation>
    </message>
    <message>
        <source>The next slide should dig</source>
        <translation>Następny ruch powinien kopać</translation>
    </message>
    <message>
        <source>The next slide digs nothing, but prepares one that does</source>
        <translation>Następny ruch nie kopie, lecz szykuje kolejny</translation>
    </message>
    <message>
        <source>The last layer comes off</source>
        <translation>Zejdzie ostatnia warstwa</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) will come off</source>
        <translation>
            <numerusform>Zejdzie %n warstwa</numerusform>
            <numerusform>Zejdą %n warstwy</numerusform>
            <numerusform>Zejdzie %n warstw</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer comes off</source>
        <translation>Nie zejdzie żadna warstwa</translation>
    </message>
    <message numerus="yes">
        <source>Let go for %n wave(s)</source>
        <extracomment>Said while a line is held. A wave is one round of sets that vanish.</extracomment>
        <translation>
            <numerusform>Po puszczeniu: %n fala</numerusform>
            <numerusform>Po puszczeniu: %n fale</numerusform>
            <numerusform>Po puszczeniu: %n fal</numerusform>
        </translation>
    </message>
    <message>
        <source>One blast for the guard, two for lunch.</source>
        <translation>Jeden gwizd dla konduktora, dwa na obiad.</translation>
    </message>
    <message>
        <source>It showed green to the last, being full of moss.</source>
        <translation>Do końca świeciła na zielono, bo zarosła mchem.</translation>
    </message>
    <message>
        <source>Valid for one journey. Not this one.</source>
        <translation>Ważny na jeden przejazd. Nie na ten.</translation>
    </message>
    <message>
        <source>The tea in it has gone cold.</source>
        <translation>Herbata w środku już wystygła.</translation>
    </message>
    <message>
        <source>It held the first rail. It is off duty now.</source>
        <translation>Trzymał pierwszą szynę. Teraz ma wolne.</translation>
    </message>
    <message>
        <source>Somebody has been looking for these ever since.</source>
        <translation>Ktoś szuka ich do dziś.</translation>
    </message>
    <message>
        <source>Most of its teeth are still its own.</source>
        <translation>Większość zębów ma jeszcze własnych.</translation>
    </message>
    <message>
        <source>It points north, or at the nearest rail.</source>
        <translation>Wskazuje północ albo najbliższą szynę.</translation>
    </message>
    <message>
        <source>A long way from any harbour.</source>
        <translation>Daleko od jakiegokolwiek portu.</translation>
    </message>
    <message>
        <source>The note inside asks for the bottle back.</source>
        <translation>Liścik w środku prosi o zwrot butelki.</translation>
    </message>
    <message>
        <source>The fly in it has missed every train so far.</source>
        <translation>Mucha w środku spóźniła się na wszystkie pociągi.</translation>
    </message>
    <message>
        <source>Made by a child who wanted to be a shunter.</source>
        <translation>Zrobiło ją dziecko, które chciało być manewrowym.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Gwizdek</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Latarnia</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Bilet</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Imbryk</translation>
    </message>
    <message>
        <source>Rail spike</source>
        <translation>Hak szynowy</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Okulary</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>Zębatka</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompas</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Kotwica</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Butelka</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Bursztyn</translation>
    </message>
    <message>
        <source>Toy engine</source>
        <translation>Lokomotywka</translation>
    </message>
</context>
<context>
    <name>Doorway</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>Własna stacja</translation>
    </message>
    <message>
        <source>Continue your last yard</source>
        <translation>Wróć do ostatniej stacji</translation>
    </message>
    <message>
        <source>The train, from the far end to the end wagon. Tap two wagons to swap them.</source>
        <translation>Skład, od kozła oporowego do skrajnego wagonu. Dotknij dwóch wagonów, aby je zamienić.</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Wagon %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Wybrany</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagony</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>Bocznice</translation>
    </message>
    <message>
        <source>Places in siding %1</source>
        <translation>Miejsca na bocznicy %1</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Przetasuj</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
</context>
<context>
    <name>EditorStage</name>
    <message>
        <source>Add a siding</source>
        <translation>Dodaj tor</translation>
    </message>
    <message>
        <source>Add a bay to track %1</source>
        <translation>Dodaj miejsce na torze %1</translation>
    </message>
    <message>
        <source>Every wagon is ordered</source>
        <translation>Wszystkie zamówione</translation>
    </message>
    <message>
        <source>Drag a label to a track</source>
        <translation>Przeciągnij na tor</translation>
    </message>
</context>
<context>
    <name>EndingSheet</name>
    <message>
        <source>Jobs done: %1 of %2</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>Zadania: %1 z %2</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>Idealnie: %1</translation>
    </message>
    <message>
        <source>Hard jobs: %1 of %2</source>
        <translation>Trudne: %1 z %2</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Gwiazdki: %1 z %2</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Koniec trasy</translation>
    </message>
    <message>
        <source>From the village to the snow, every wagon is where it should be. The line is yours, driver.</source>
        <translation>Od wioski po śniegi każdy wagon stoi, gdzie trzeba. Ta linia jest twoja.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>Linia lokalna</translation>
    </message>
</context>
<context>
    <name>EndlessSheet</name>
    <message>
        <source>Endless</source>
        <translation>Bez końca</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Wykonane: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>Idealnie: %1</translation>
    </message>
</context>
<context>
    <name>EnginesSheet</name>
    <message>
        <source>Engines</source>
        <translation>Lokomotywy</translation>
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
        <translation>Zapisz plik</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Otwórz plik</translation>
    </message>
</context>
<context>
    <name>FollowAlong</name>
    <message>
        <source>Drawing the next job…</source>
        <translation>Losowanie następnego zadania…</translation>
    </message>
    <message>
        <source>The job is done. Leave the wagons where they stand.</source>
        <translation>Zadanie wykonane. Zostaw wagony na miejscu.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>Nie znaleziono stąd dalszej drogi</translation>
    </message>
    <message>
        <source>If the wagons stand elsewhere, drag them to match.</source>
        <translation>Jeśli wagony stoją inaczej, przeciągnij je.</translation>
    </message>
</context>
<context>
    <name>FollowSheet</name>
    <message>
        <source>Own job</source>
        <translation>Własne zadanie</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Ma zostać pusty</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Dowolnie</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Pokaż zegar</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Rozwiązanie</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Karty zadań</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Ruchy: %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Ideał %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>Pomocy</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The first goes on to the solution&apos;s next move. The second counts a move that was made on real track.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Policz</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Następne zadanie</translation>
    </message>
</context>
<context>
    <name>FreePlaySheet</name>
    <message>
        <source>Free play</source>
        <translation>Gra swobodna</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>Each level opens when the one before it is solved.</source>
        <translation>Każdy poziom otwiera się po rozwiązaniu poprzedniego.</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A page of levels.</extracomment>
        <translation>Strona</translation>
    </message>
</context>
<context>
    <name>GameKeys</name>
    <message>
        <source>Code copied</source>
        <translation>Skopiowano kod</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the game.</extracomment>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Rozwiązania</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>Wklej kod</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
</context>
<context>
    <name>GameModel</name>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Szukam najkrótszej drogi…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Shunting Yard - %1</source>
        <translation>Shunting Yard - %1</translation>
    </message>
    <message numerus="yes">
        <source>Par was lost %n move(s) ago</source>
        <translation>
            <numerusform>Ideał przepadł %n ruch temu</numerusform>
            <numerusform>Ideał przepadł %n ruchy temu</numerusform>
            <numerusform>Ideał przepadł %n ruchów temu</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask again to see a move</source>
        <translation>Poproś ponownie o ruch</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Undo brings back the game you were playing</source>
        <translation>„Cofnij” przywraca poprzednią grę</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>GoodsCoach</name>
    <message>
        <source>Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C</source>
        <translation>Dotknij wagonu, by go zabrać, i miejsca, by zostawić. Tor 1 czeka na A B C</translation>
    </message>
    <message>
        <source>You can uncouple. Tap a wagon behind the engine to part the train there</source>
        <translation>Możesz odczepiać. Dotknij wagonu za lokomotywą, by tam rozłączyć skład</translation>
    </message>
    <message>
        <source>X is a spare. It may end up anywhere else, even on the engine</source>
        <translation>X jest zbędny. Może zostać gdzie indziej, nawet przy lokomotywie</translation>
    </message>
    <message>
        <source>Each track wants its own wagons. Two of one letter may change places</source>
        <translation>Każdy tor chce swoich wagonów. Te z tą samą literą są wymienne</translation>
    </message>
    <message>
        <source>A long wagon takes two bays, in the headshunt too</source>
        <translation>Długi wagon zajmuje dwa miejsca, także na torze wyciągowym</translation>
    </message>
    <message>
        <source>A tanker needs another wagon between it and the engine</source>
        <translation>Między cysterną a lokomotywą musi być inny wagon</translation>
    </message>
    <message>
        <source>The engine stays out of the shed. Reach in with a wagon</source>
        <translation>Lokomotywa nie wjeżdża do hali. Sięgnij wagonem</translation>
    </message>
    <message>
        <source>Tap the arrows to run round to the other end</source>
        <translation>Dotknij strzałek, aby objechać na drugi koniec</translation>
    </message>
    <message>
        <source>Only a loop takes wagons from one end to the other</source>
        <translation>Tylko tor przelotowy przenosi wagony na drugi koniec</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence</source>
        <translation>Wagony z jednej ciemnej tabliczki mogą stać w dowolnej kolejności</translation>
    </message>
    <message>
        <source>A bay with a red ring must end up free. You may use it until then</source>
        <translation>Miejsce z czerwonym kółkiem ma zostać wolne. Do tego czasu możesz go używać</translation>
    </message>
</context>
<context>
    <name>GoodsEditor</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Szukam najkrótszej drogi…</translation>
    </message>
    <message>
        <source>The job is too large to tell whether it can be done</source>
        <translation>Zadanie jest za duże, by orzec, czy da się je wykonać</translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and no fewer</source>
        <translation>
            <numerusform>Da się w %n ruchu, nie mniej</numerusform>
            <numerusform>Da się w %n ruchach, nie mniej</numerusform>
            <numerusform>Da się w %n ruchach, nie mniej</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and takes at least %1</source>
        <translation>
            <numerusform>Da się w %n ruchu, a potrzeba co najmniej %1</numerusform>
            <numerusform>Da się w %n ruchach, a potrzeba co najmniej %1</numerusform>
            <numerusform>Da się w %n ruchach, a potrzeba co najmniej %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoodsGame</name>
    <message>
        <source>Goods yard</source>
        <translation>Stacja towarowa</translation>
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
        <translation>Własne zadanie</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Gwiazdki</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Twoje zadania</translation>
    </message>
    <message>
        <source>Tap an empty bay to leave wagons, or a wagon to fetch more</source>
        <translation>Dotknij wolnego miejsca, aby zostawić wagony, lub wagonu, aby dobrać</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagony</translation>
    </message>
    <message>
        <source>Job done</source>
        <translation>Zadanie wykonane</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Następne zadanie</translation>
    </message>
    <message>
        <source>Tap a wagon to fetch it and those in front of it</source>
        <translation>Dotknij wagonu, aby zabrać go z tymi przed nim</translation>
    </message>
    <message>
        <source>Shunt your way along the Branch Line</source>
        <translation>Manewruj wzdłuż linii lokalnej</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>Linia lokalna</translation>
    </message>
    <message>
        <source>Set off</source>
        <extracomment>The train leaves a stop where all is done.</extracomment>
        <translation>W drogę</translation>
    </message>
    <message>
        <source>Daily goods job</source>
        <translation>Ładunek dnia</translation>
    </message>
    <message>
        <source>Bring each wagon to the bay with its letter. Tap a wagon to fetch it</source>
        <translation>Postaw każdy wagon na miejscu z jego literą. Dotknij wagonu, aby go zabrać</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Ukończono. Lokomotywa %1 jest twoja.</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>ideał %1</translation>
    </message>
    <message>
        <source>The limit is %1 jobs. Delete one first.</source>
        <translation>Limit to %1 zadań. Najpierw usuń jedno.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>Nie znaleziono stąd dalszej drogi</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>For a screen reader. %2 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Ruch %1: %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <extracomment>%1 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Lepiej: %1</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard, zadanie dnia %1 %2 %n ruch, ideał %3, seria %4</numerusform>
            <numerusform>Shunting Yard, zadanie dnia %1 %2 %n ruchy, ideał %3, seria %4</numerusform>
            <numerusform>Shunting Yard, zadanie dnia %1 %2 %n ruchów, ideał %3, seria %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap a marked track to leave %1 there</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Dotknij zaznaczonego toru, aby zostawić tam %1</translation>
    </message>
    <message>
        <source>You can also drag a wagon to another track, which makes both moves</source>
        <translation>Możesz też przeciągnąć wagon na inny tor: to oba ruchy naraz</translation>
    </message>
    <message>
        <source>A new stop is open: %1.</source>
        <extracomment>%1 is the name of a stop.</extracomment>
        <translation>Otwarto nową stację: %1.</translation>
    </message>
    <message>
        <source>The limit is %1 layouts. Delete one first.</source>
        <translation>Limit to %1 makiet. Najpierw usuń jedną.</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Twoje makiety</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Zdjęcia</translation>
    </message>
</context>
<context>
    <name>GoodsLane</name>
    <message>
        <source>Run round</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Objazd</translation>
    </message>
    <message>
        <source>The engine is here</source>
        <translation>Tu jest lokomotywa</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is the letters of wagons.</extracomment>
        <translation>Brak wagonów</translation>
    </message>
    <message>
        <source>It holds %1</source>
        <translation>Stoją tu: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) free</source>
        <translation>
            <numerusform>%n wolne miejsce</numerusform>
            <numerusform>%n wolne miejsca</numerusform>
            <numerusform>%n wolnych miejsc</numerusform>
        </translation>
    </message>
    <message>
        <source>The order is met</source>
        <translation>Zamówienie wykonane</translation>
    </message>
</context>
<context>
    <name>GoodsLibrary</name>
    <message>
        <source>Easy</source>
        <extracomment>How hard a job is.</extracomment>
        <translation>Łatwa</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudna</translation>
    </message>
    <message>
        <source>Par %1 to %2</source>
        <translation>Ideał %1–%2</translation>
    </message>
</context>
<context>
    <name>GoodsRails</name>
    <message>
        <source>That does not fit there. A tanker cannot stand next to the engine either</source>
        <translation>To się tam nie zmieści. Cysterna nie może też stać przy lokomotywie</translation>
    </message>
</context>
<context>
    <name>GoodsRules</name>
    <message>
        <source>Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.</source>
        <translation>Podstaw na każdy tor wagony z jego tabliczek, w jak najmniejszej liczbie ruchów. Dobrze stojący wagon dostaje haczyk. Pozostałe mogą zostać gdziekolwiek indziej.</translation>
    </message>
    <message>
        <source>One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine&apos;s own track, the headshunt, takes only as many as it has bays.</source>
        <translation>Ruch to wjazd na tor i powrót. Dotknij wagonu, aby zabrać go ze wszystkimi przed nim, albo wolnego miejsca, aby zostawić wagony aż do niego. Przeciągnięcie wagonu na inny tor to oba ruchy. Tor wyciągowy lokomotywy mieści tylko tyle wagonów, ile ma miejsc.</translation>
    </message>
    <message>
        <source>In some jobs</source>
        <translation>W niektórych zadaniach</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.</source>
        <translation>Wagony z jednej ciemnej tabliczki mogą stać w dowolnej kolejności. Czerwone kółko oznacza miejsce, które ma zostać wolne.</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Długi wagon zajmuje dwa miejsca.</translation>
    </message>
    <message>
        <source>A tanker is never next to the engine. Another wagon must go between, also to couple up.</source>
        <translation>Cysterna nigdy nie stoi przy lokomotywie. Musi je dzielić inny wagon, także przy sprzęganiu.</translation>
    </message>
    <message>
        <source>The engine stays out of a shed. To work there, the track&apos;s wagons and the engine&apos;s must together be as long as the shed.</source>
        <translation>Lokomotywa nie wjeżdża do hali. Aby tam manewrować, jej wagony i te z toru muszą razem mieć długość hali.</translation>
    </message>
    <message>
        <source>Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.</source>
        <translation>Sama lokomotywa może w jednym ruchu objechać na drugi koniec. Wagony zmieniają stronę tylko przez tor przelotowy.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Gwiazdki</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Type a track&apos;s number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Wpisz numer toru, ponownie dla następnej grupy wagonów, albo użyj strzałek. Spacja wykonuje ruch. 0 wybiera objazd. U cofa, Y ponawia, R zaczyna od nowa, H daje poradę, a M otwiera menu.</translation>
    </message>
    <message>
        <source>To leave only some of the engine&apos;s wagons, you can also tap the first of them and then a track.</source>
        <translation>Aby zostawić tylko część wagonów, możesz też dotknąć pierwszego z nich, a potem toru.</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.</source>
        <translation>Ideał to udowodniona najmniejsza liczba ruchów i daje trzy gwiazdki. Cel to dwa ruchy więcej i daje dwie. Cofanie nic nie kosztuje.</translation>
    </message>
    <message>
        <source>A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.</source>
        <translation>Skład zamówiony z lokomotywą obejmuje też wagony przy niej, więc może być dłuższy od toru.</translation>
    </message>
</context>
<context>
    <name>GoodsScreen</name>
    <message>
        <source>Drive it</source>
        <translation>Wsiadam</translation>
    </message>
</context>
<context>
    <name>GoodsSheets</name>
    <message>
        <source>The job&apos;s name</source>
        <translation>Nazwa zadania</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Skopiowano</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Kopiuj rozwiązanie</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Ta próba da wtedy jedną gwiazdkę.</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>Nazwa makiety</translation>
    </message>
</context>
<context>
    <name>GoodsWords</name>
    <message>
        <source>Run round to the other end</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Objedź na drugi koniec</translation>
    </message>
    <message>
        <source>Fetch %1 from track %2</source>
        <extracomment>%1 is the letters of one or more wagons, and %2 a number.</extracomment>
        <translation>Zabierz %1 z toru %2</translation>
    </message>
    <message>
        <source>Leave %1 on track %2</source>
        <translation>Zostaw %1 na torze %2</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>Ta stacja nie ma toru %1</translation>
    </message>
    <message>
        <source>Track %1 opens to the other end. Run round first</source>
        <translation>Na tor %1 wjeżdża się z drugiego końca. Najpierw objazd</translation>
    </message>
    <message>
        <source>Track %1 has too few wagons</source>
        <translation>Na torze %1 jest za mało wagonów</translation>
    </message>
    <message>
        <source>The engine has no wagons to leave</source>
        <translation>Lokomotywa nie ma wagonów do zostawienia</translation>
    </message>
    <message>
        <source>The engine has too few wagons</source>
        <translation>Lokomotywa ma za mało wagonów</translation>
    </message>
    <message>
        <source>A tanker must not be next to the engine. Bring another wagon to go between</source>
        <translation>Cysterna nie może stać przy lokomotywie. Wstaw między nie inny wagon</translation>
    </message>
    <message numerus="yes">
        <source>The engine stays out of the shed, so wagons must fill its %n place(s)</source>
        <translation>
            <numerusform>Lokomotywa nie wjeżdża do hali, więc wagony muszą zająć %n miejsce</numerusform>
            <numerusform>Lokomotywa nie wjeżdża do hali, więc wagony muszą zająć %n miejsca</numerusform>
            <numerusform>Lokomotywa nie wjeżdża do hali, więc wagony muszą zająć %n miejsc</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Track %1 has only %n place(s)</source>
        <translation>
            <numerusform>Tor %1 ma tylko %n miejsce</numerusform>
            <numerusform>Tor %1 ma tylko %n miejsca</numerusform>
            <numerusform>Tor %1 ma tylko %n miejsc</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The headshunt has only %n place(s)</source>
        <extracomment>The headshunt is the short track into which the engine draws wagons.</extracomment>
        <translation>
            <numerusform>Tor wyciągowy ma tylko %n miejsce</numerusform>
            <numerusform>Tor wyciągowy ma tylko %n miejsca</numerusform>
            <numerusform>Tor wyciągowy ma tylko %n miejsc</numerusform>
        </translation>
    </message>
    <message>
        <source>This yard has no far end</source>
        <translation>Ta stacja nie ma drugiego końca</translation>
    </message>
    <message>
        <source>The engine runs round alone. Leave its wagons first</source>
        <translation>Lokomotywa objeżdża sama. Najpierw zostaw wagony</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Ma zostać pusty</translation>
    </message>
    <message>
        <source>It needs %1, in this sequence</source>
        <extracomment>What a track must hold in the end. %1 is the letters of wagons.</extracomment>
        <translation>Zamówienie: %1, w tej kolejności</translation>
    </message>
    <message>
        <source>It needs %1, in any sequence</source>
        <translation>Zamówienie: %1, w dowolnej kolejności</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 2 MiB</source>
        <translation>Tekst przekracza limit 2 MiB</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>Brak kodu; kod wygląda tak: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Jest kilka wierszy, a kod ma tylko jeden</translation>
    </message>
    <message>
        <source>A job&apos;s code begins with G, as in %1</source>
        <translation>Kod zadania zaczyna się od G, jak %1</translation>
    </message>
    <message>
        <source>A headshunt must have 1 to %1 places, not &quot;%2&quot;</source>
        <translation>Tor wyciągowy musi mieć od 1 do %1 miejsc, a nie „%2”</translation>
    </message>
    <message>
        <source>There are no tracks; each begins with a slash, as in %1</source>
        <translation>Brak torów; każdy zaczyna się ukośnikiem, jak w %1</translation>
    </message>
    <message>
        <source>There are too many tracks: %1, and the limit is %2</source>
        <translation>Za dużo torów: %1, a limit to %2</translation>
    </message>
    <message>
        <source>Track %1 lacks the colon before its wagons</source>
        <translation>Torowi %1 brakuje dwukropka przed wagonami</translation>
    </message>
    <message>
        <source>Track %1 must have 1 to %2 places, not &quot;%3&quot;</source>
        <translation>Tor %1 musi mieć od 1 do %2 miejsc, a nie „%3”</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot; where only f, o or a shed such as s2 may stand</source>
        <extracomment>Keep f, o and s2: they are part of a code.</extracomment>
        <translation>Tor %1 ma „%2” tam, gdzie może być tylko f, o albo hala, np. s2</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot;, but wagons are the letters A to Z</source>
        <translation>Tor %1 ma „%2”, a wagony to litery od A do Z</translation>
    </message>
    <message>
        <source>Track %1 opens to the far end, but there is no far headshunt</source>
        <translation>Tor %1 otwiera się na drugi koniec, ale nie ma tam toru wyciągowego</translation>
    </message>
    <message>
        <source>Track %1 has a shed, which only a near siding may have</source>
        <translation>Tor %1 ma halę, a może ją mieć tylko bliższa bocznica</translation>
    </message>
    <message>
        <source>The shed of track %1 is too deep: it covers %2, and the track has %3</source>
        <translation>Hala na torze %1 jest za długa: zajmuje %2, a tor ma %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its wagons: they need %2, and it has %3</source>
        <translation>Tor %1 ma za mało miejsc na wagony: trzeba %2, a ma %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its order: that needs %2, and it has %3</source>
        <translation>Tor %1 ma za mało miejsc na zamówienie: trzeba %2, a ma %3</translation>
    </message>
    <message>
        <source>There are no wagons</source>
        <translation>Brak wagonów</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Jest %n wagon, a limit to %1</numerusform>
            <numerusform>Są %n wagony, a limit to %1</numerusform>
            <numerusform>Jest %n wagonów, a limit to %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The orders want %1 of wagon %2, and the yard has %3</source>
        <translation>Wagonów %2 w zamówieniach: %1, a na stacji: %3</translation>
    </message>
    <message>
        <source>No way of shunting meets these orders</source>
        <translation>Żadne manewry nie wykonają tych zamówień</translation>
    </message>
    <message>
        <source>Every order is met already, so there is nothing to do</source>
        <translation>Wszystkie zamówienia są już wykonane, nie ma nic do zrobienia</translation>
    </message>
    <message>
        <source>Your move takes %1 out of the right place</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Twój ruch zabiera %1 z właściwego miejsca</translation>
    </message>
    <message>
        <source>Your move leaves %1 behind, and the engine has to come back</source>
        <translation>Twój ruch zostawia %1, więc lokomotywa musi wrócić</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are the letters of wagons.</extracomment>
        <translation>Twój ruch blokuje %1, więc %2 trzeba będzie znów przestawić</translation>
    </message>
    <message>
        <source>After your move, %1 must come out of track %2 again</source>
        <translation>Po twoim ruchu %1 trzeba będzie znów zabrać z toru %2</translation>
    </message>
    <message numerus="yes">
        <source>The best way has %1 in place on track %2 in %n move(s)</source>
        <translation>
            <numerusform>Najlepsza droga ustawia %1 na torze %2 w %n ruchu</numerusform>
            <numerusform>Najlepsza droga ustawia %1 na torze %2 w %n ruchach</numerusform>
            <numerusform>Najlepsza droga ustawia %1 na torze %2 w %n ruchach</numerusform>
        </translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>Ten kod jest błędny lub niepełny</translation>
    </message>
    <message>
        <source>A chat has put %1 into the code. Ask for the code as the game copies it</source>
        <extracomment>%1 is an emoji.</extracomment>
        <translation>Czat wstawił do kodu %1. Poproś o kod skopiowany z gry</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands apart after the code. Join it on if it is wagons, or else delete it</source>
        <translation>„%1” stoi osobno za kodem. Dołącz to, jeśli to wagony, a jeśli nie, usuń</translation>
    </message>
    <message>
        <source>Your move leads nowhere: the shortest way on is to take it back</source>
        <translation>Twój ruch nic nie daje: najkrócej jest go cofnąć</translation>
    </message>
    <message>
        <source>Your move fetches %1 too, which the best way lets stand for now</source>
        <translation>Zabierasz też %1, co najlepsza droga na razie zostawia</translation>
    </message>
    <message>
        <source>Your move leaves %1 too, which the best way keeps on the engine</source>
        <translation>Zostawiasz też %1, co najlepsza droga trzyma przy lokomotywie</translation>
    </message>
    <message numerus="yes">
        <source>After your move, %1 is fetched %n time(s), and fewer would do</source>
        <translation>
            <numerusform>Potem %1 zabiera się %n raz, częściej niż trzeba</numerusform>
            <numerusform>Potem %1 zabiera się %n razy, częściej niż trzeba</numerusform>
            <numerusform>Potem %1 zabiera się %n razy, częściej niż trzeba</numerusform>
        </translation>
    </message>
    <message>
        <source>After your move, the engine has to run round more often</source>
        <translation>Potem lokomotywa musi częściej objeżdżać</translation>
    </message>
    <message>
        <source>After your move, the engine needs an extra trip to track %1</source>
        <translation>Potem trzeba dodatkowo wjechać na tor %1</translation>
    </message>
    <message>
        <source>The best way takes %1 out again, though that place is right</source>
        <translation>Najlepsza droga wyciąga %1, choć to dobre miejsce</translation>
    </message>
    <message numerus="yes">
        <source>The best way finishes in %n move(s) from here</source>
        <translation>
            <numerusform>Najlepsza droga to jeszcze %n ruch</numerusform>
            <numerusform>Najlepsza droga to jeszcze %n ruchy</numerusform>
            <numerusform>Najlepsza droga to jeszcze %n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Track %1</source>
        <extracomment>A far siding opens only to the far end of the yard, and a loop to both ends.</extracomment>
        <translation>Tor %1</translation>
    </message>
    <message>
        <source>Track %1, a far siding</source>
        <translation>Tor %1, dalsza bocznica</translation>
    </message>
    <message>
        <source>Track %1, a loop</source>
        <translation>Tor %1, przelotowy</translation>
    </message>
    <message>
        <source>Track %1, with a shed</source>
        <translation>Tor %1, z halą</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <extracomment>The short track into which the engine draws wagons.</extracomment>
        <translation>Tor wyciągowy</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Dalszy tor wyciągowy</translation>
    </message>
    <message>
        <source>With the engine, at track %1</source>
        <extracomment>Where a finished train stands.</extracomment>
        <translation>Z lokomotywą, na torze %1</translation>
    </message>
    <message>
        <source>With the engine, on any track</source>
        <translation>Z lokomotywą, na dowolnym torze</translation>
    </message>
    <message>
        <source>The train is %1, with the last next to the engine. %2</source>
        <extracomment>%1 is the letters of wagons, and %2 says where, such as &quot;With the engine, at track 1&quot;.</extracomment>
        <translation>Skład to %1, ostatni przy lokomotywie. %2</translation>
    </message>
    <message>
        <source>The train has &quot;%1&quot;, but wagons are the letters A to Z</source>
        <translation>W składzie jest „%1”, a wagony to litery od A do Z</translation>
    </message>
    <message>
        <source>The headshunt has too few places for the engine&apos;s wagons: they need %1, and it has %2</source>
        <translation>Na torze wyciągowym brak miejsc dla wagonów lokomotywy: trzeba %1, a jest %2</translation>
    </message>
    <message>
        <source>A tanker must not start next to the engine</source>
        <translation>Cysterna nie może zaczynać przy lokomotywie</translation>
    </message>
    <message>
        <source>Both headshunts have a colon, but the engine starts in only one</source>
        <translation>Oba tory wyciągowe mają dwukropek, a lokomotywa zaczyna tylko na jednym</translation>
    </message>
    <message>
        <source>A job has one + order at most, and its track has no other</source>
        <translation>Zadanie ma najwyżej jedno zamówienie z +, a jego tor nie ma innego</translation>
    </message>
    <message>
        <source>The + order names no wagons</source>
        <translation>Zamówienie z + nie wymienia wagonów</translation>
    </message>
    <message>
        <source>No other orders of this shape were found that can be met from here</source>
        <translation>Nie znaleziono innych zamówień tego kształtu, które da się stąd wykonać</translation>
    </message>
</context>
<context>
    <name>GradeChoice</name>
    <message>
        <source>How hard the jobs are</source>
        <translation>Trudność zadań</translation>
    </message>
</context>
<context>
    <name>GridWords</name>
    <message>
        <source>%1: row %2, column %3</source>
        <extracomment>For a screen reader. %1 is what is on the square, such as &quot;Left arrow&quot;.</extracomment>
        <translation>%1: wiersz %2, kolumna %3</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Porady</translation>
    </message>
    <message>
        <source>The first hint is free. It gives the puzzle&apos;s idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.</source>
        <translation>Pierwsza porada jest darmowa. Podaje pomysł na zagadkę albo mówi, że ideał przepadł, i proponuje powrót. Każdy pokazany potem ruch kosztuje gwiazdkę, aż zostanie jedna. Późniejsza próba bez pomocy może dać wszystkie trzy.</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Poruszanie się</translation>
    </message>
    <message>
        <source>Escape or Back goes up one step. G opens the map, and M the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Escape lub Wstecz cofa o jeden poziom. G otwiera mapę, a M menu.</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Pad</translation>
    </message>
    <message>
        <source>The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.</source>
        <translation>Lewa gałka i krzyżak to strzałki. Prawy spust to Tab, a lewy to Shift. Pozostałe przyciski widać na ekranie.</translation>
    </message>
</context>
<context>
    <name>JobCards</name>
    <message>
        <source>Solutions</source>
        <translation>Rozwiązania</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Zadanie %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Ideał %1</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>Nie znaleziono rozwiązania</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Dowolnie</translation>
    </message>
    <message>
        <source>The order</source>
        <extracomment>On a card: where the wagons stand, and where they must go.</extracomment>
        <translation>Zamówienie</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Karty zadań</translation>
    </message>
    <message>
        <source>Best found %1, at least %2</source>
        <translation>Najlepszy znaleziony %1, co najmniej %2</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Own job</source>
        <translation>Własne zadanie</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Weź bieżące zadanie</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Przetasuj</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Add a wagon</source>
        <translation>Dodaj wagon</translation>
    </message>
    <message>
        <source>Add a siding</source>
        <translation>Dodaj tor</translation>
    </message>
    <message>
        <source>Tap a wagon or a track to change it. Drag wagons to where they stand.</source>
        <translation>Dotknij wagonu lub toru, aby go zmienić. Przeciągaj wagony na ich miejsca.</translation>
    </message>
    <message>
        <source>Rename or delete the layout</source>
        <translation>Zmień nazwę lub usuń makietę</translation>
    </message>
    <message>
        <source>Make it a layout</source>
        <translation>Zrób z tego makietę</translation>
    </message>
    <message>
        <source>My layout</source>
        <translation>Moja makieta</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Follow</source>
        <extracomment>Opens the view for a tablet beside a real model railway.</extracomment>
        <translation>Prowadź</translation>
    </message>
</context>
<context>
    <name>JobShareSheet</name>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Kod tej łamigłówki</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kopiuj kod</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Kopiuj rozwiązanie</translation>
    </message>
    <message>
        <source>Copy it written out</source>
        <extracomment>The job&apos;s code in the form that a person can read and type.</extracomment>
        <translation>Kopiuj w czytelnej postaci</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Ta próba da wtedy jedną gwiazdkę.</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Karty zadań</translation>
    </message>
</context>
<context>
    <name>JobTools</name>
    <message>
        <source>The track has too few places for so long an order</source>
        <translation>Tor jest za krótki na tak długie zamówienie</translation>
    </message>
    <message>
        <source>The other tracks have no room for its wagons</source>
        <translation>Na innych torach nie ma miejsca na jego wagony</translation>
    </message>
    <message>
        <source>There is no room for another wagon. The limit is %1</source>
        <translation>Nie ma miejsca na kolejny wagon. Limit to %1</translation>
    </message>
    <message>
        <source>Two long wagons and two tankers can be told apart. For more, add a twin of one</source>
        <translation>Rozróżnić można dwa długie wagony i dwie cysterny. Kolejne dodaj jako bliźniaki</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>First train</source>
        <translation>Pierwszy pociąg</translation>
    </message>
    <message>
        <source>Morning post</source>
        <translation>Poranna poczta</translation>
    </message>
    <message>
        <source>Hay for the farm</source>
        <translation>Siano dla wsi</translation>
    </message>
    <message>
        <source>One at the back</source>
        <translation>Jeden z tyłu</translation>
    </message>
    <message>
        <source>The village shop</source>
        <translation>Wiejski sklep</translation>
    </message>
    <message>
        <source>Two steps back</source>
        <translation>Dwa kroki w tył</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>Dożynki</translation>
    </message>
    <message>
        <source>A tight squeeze</source>
        <translation>Na styk</translation>
    </message>
    <message>
        <source>The summer fair</source>
        <translation>Letni festyn</translation>
    </message>
    <message>
        <source>Porter&apos;s puzzle</source>
        <translation>Zagadka tragarza</translation>
    </message>
    <message>
        <source>Round the houses</source>
        <translation>Okrężną drogą</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>O zmierzchu</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>Na drodze</translation>
    </message>
    <message>
        <source>Early stalls</source>
        <translation>Pierwsze stragany</translation>
    </message>
    <message>
        <source>Three empties</source>
        <translation>Trzy puste</translation>
    </message>
    <message>
        <source>Little Inglenook</source>
        <translation>Mały Inglenook</translation>
    </message>
    <message>
        <source>Cattle sale</source>
        <translation>Targ bydła</translation>
    </message>
    <message>
        <source>The brewer&apos;s cart</source>
        <translation>Wóz piwowara</translation>
    </message>
    <message>
        <source>Corn exchange</source>
        <translation>Giełda zbóż</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>Dzień targowy</translation>
    </message>
    <message>
        <source>Closing bell</source>
        <translation>Ostatni dzwon</translation>
    </message>
    <message>
        <source>Hard bargain</source>
        <translation>Twardy targ</translation>
    </message>
    <message>
        <source>Odd lots</source>
        <translation>Resztki</translation>
    </message>
    <message>
        <source>The town clock</source>
        <translation>Zegar na wieży</translation>
    </message>
    <message>
        <source>Coal and props</source>
        <translation>Węgiel i stemple</translation>
    </message>
    <message>
        <source>Early shift</source>
        <translation>Pierwsza zmiana</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>Dwa takie same</translation>
    </message>
    <message>
        <source>The weighbridge</source>
        <translation>Waga wagonowa</translation>
    </message>
    <message>
        <source>Lamp room</source>
        <translation>Lampownia</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>Pył węglowy</translation>
    </message>
    <message>
        <source>Pit pony</source>
        <translation>Koń z kopalni</translation>
    </message>
    <message>
        <source>Full tubs</source>
        <translation>Pełne wózki</translation>
    </message>
    <message>
        <source>Deep seam</source>
        <translation>Głęboki pokład</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Nocna zmiana</translation>
    </message>
    <message>
        <source>The spoil heap</source>
        <translation>Hałda</translation>
    </message>
    <message>
        <source>Black diamonds</source>
        <translation>Czarne złoto</translation>
    </message>
    <message>
        <source>Long load</source>
        <translation>Długi ładunek</translation>
    </message>
    <message>
        <source>Fresh planks</source>
        <translation>Świeże deski</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>Trociny</translation>
    </message>
    <message>
        <source>Log jam</source>
        <translation>Zator z kłód</translation>
    </message>
    <message>
        <source>Roof beams</source>
        <translation>Belki dachowe</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>Pod włos</translation>
    </message>
    <message>
        <source>Measure twice</source>
        <translation>Mierz dwa razy</translation>
    </message>
    <message>
        <source>Tall pines</source>
        <translation>Wysokie sosny</translation>
    </message>
    <message>
        <source>The big saw</source>
        <translation>Wielka piła</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Sęki</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>Jaskółczy ogon</translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation>Twardziel</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>Zachowaj odstęp</translation>
    </message>
    <message>
        <source>Pilot light</source>
        <translation>Płomyk</translation>
    </message>
    <message>
        <source>Tar and coke</source>
        <translation>Smoła i koks</translation>
    </message>
    <message>
        <source>No sparks</source>
        <translation>Bez iskier</translation>
    </message>
    <message>
        <source>The lamplighter</source>
        <translation>Latarnik</translation>
    </message>
    <message>
        <source>New mains</source>
        <translation>Nowe rury</translation>
    </message>
    <message>
        <source>Retort house</source>
        <translation>Piecownia</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>Pod ciśnieniem</translation>
    </message>
    <message>
        <source>Full holder</source>
        <translation>Pełny zbiornik</translation>
    </message>
    <message>
        <source>Slow leak</source>
        <translation>Mały wyciek</translation>
    </message>
    <message>
        <source>Safety valve</source>
        <translation>Zawór</translation>
    </message>
    <message>
        <source>Pea soup</source>
        <translation>Gęsta mgła</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Poza zasięgiem</translation>
    </message>
    <message>
        <source>First milking</source>
        <translation>Poranny udój</translation>
    </message>
    <message>
        <source>Churns</source>
        <translation>Bańki</translation>
    </message>
    <message>
        <source>Top of the milk</source>
        <translation>Śmietanka</translation>
    </message>
    <message>
        <source>Butter boxes</source>
        <translation>Skrzynki masła</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>Chłodnia</translation>
    </message>
    <message>
        <source>Winter feed</source>
        <translation>Pasza na zimę</translation>
    </message>
    <message>
        <source>Curds and whey</source>
        <translation>Twaróg</translation>
    </message>
    <message>
        <source>The milk train</source>
        <translation>Pociąg mleczny</translation>
    </message>
    <message>
        <source>Hard cheese</source>
        <translation>Twardy ser</translation>
    </message>
    <message>
        <source>Spilt milk</source>
        <translation>Rozlane mleko</translation>
    </message>
    <message>
        <source>Cows come home</source>
        <translation>Powrót stada</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>Drugi koniec</translation>
    </message>
    <message>
        <source>Morning catch</source>
        <translation>Poranny połów</translation>
    </message>
    <message>
        <source>Quayside</source>
        <translation>Na nabrzeżu</translation>
    </message>
    <message>
        <source>Salt and barrels</source>
        <translation>Sól i beczki</translation>
    </message>
    <message>
        <source>High tide</source>
        <translation>Przypływ</translation>
    </message>
    <message>
        <source>Under the crane</source>
        <translation>Pod dźwigiem</translation>
    </message>
    <message>
        <source>Customs</source>
        <translation>Cło</translation>
    </message>
    <message>
        <source>Deck cargo</source>
        <translation>Na pokład</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>Odbijamy</translation>
    </message>
    <message>
        <source>Foghorn</source>
        <translation>Róg mgłowy</translation>
    </message>
    <message>
        <source>Reef knot</source>
        <translation>Węzeł płaski</translation>
    </message>
    <message>
        <source>Spring tide</source>
        <translation>Wielka woda</translation>
    </message>
    <message>
        <source>First snow</source>
        <translation>Pierwszy śnieg</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Drewno na opał</translation>
    </message>
    <message>
        <source>Frozen points</source>
        <translation>Zamarznięte tory</translation>
    </message>
    <message>
        <source>Lamp oil</source>
        <translation>Nafta</translation>
    </message>
    <message>
        <source>Snow fence</source>
        <translation>Płot śnieżny</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Rzadkie powietrze</translation>
    </message>
    <message>
        <source>Winter stores</source>
        <translation>Zapasy</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Przez przełęcz</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Zamieć</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawina</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Biała ciemność</translation>
    </message>
    <message>
        <source>The great Inglenook</source>
        <translation>Wielki Inglenook</translation>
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
        <translation>Twoje zadania</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <extracomment>How many jobs of a grade the player has done, and how many of those at par.</extracomment>
        <translation>Wykonane: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>Idealnie: %1</translation>
    </message>
    <message>
        <source>Continue Inglenook</source>
        <translation>Wróć do Inglenooka</translation>
    </message>
    <message>
        <source>Continue your own job</source>
        <translation>Wróć do swojego zadania</translation>
    </message>
    <message>
        <source>Saved jobs</source>
        <translation>Zapisane zadania</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Nowa makieta</translation>
    </message>
    <message>
        <source>For a real model railway</source>
        <translation>Do prawdziwej kolejki</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Twoje makiety</translation>
    </message>
</context>
<context>
    <name>LampField</name>
    <message>
        <source>%1 across, %2 down</source>
        <extracomment>For a screen reader: a place on the field, from its top left corner.</extracomment>
        <translation>%1 w prawo, %2 w dół</translation>
    </message>
    <message>
        <source>Lamp %1, lit</source>
        <translation>Lampa %1, zapalona</translation>
    </message>
    <message>
        <source>Lamp %1, dark</source>
        <translation>Lampa %1, zgaszona</translation>
    </message>
    <message>
        <source>The ring for node %1</source>
        <translation>Okrąg dla węzła %1</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Węzeł %1</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>Słupek %1</translation>
    </message>
    <message>
        <source>It must stay dark</source>
        <translation>Musi pozostać ciemna</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>Zakreślona</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Przesłona</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>Węzeł %1 jest przymocowany do słupka</translation>
    </message>
    <message>
        <source>Moved from its home post</source>
        <extracomment>For a screen reader: a node that is not on the post where it started.</extracomment>
        <translation>Poza słupkiem startowym</translation>
    </message>
</context>
<context>
    <name>LaneControl</name>
    <message>
        <source>Track %1, bay %2</source>
        <extracomment>For a screen reader: one place in a track, counted from its buffer.</extracomment>
        <translation>Tor %1, miejsce %2</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>Put the name of your own language here</comment>
        <translation>Polski</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>System</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Tłumaczenia wykonał model językowy.</translation>
    </message>
</context>
<context>
    <name>LevelSet</name>
    <message>
        <source>Next level</source>
        <extracomment>Leads to the ending, once every level is solved.</extracomment>
        <translation>Następny poziom</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Zakończ</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>Ćwicz osiągnięty poziom na nowych składach. Twoja zmiana poczeka.</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nowa zmiana</translation>
    </message>
    <message>
        <source>Start at any level you have reached. More levels bring more stars, and a higher rank.</source>
        <translation>Zacznij od dowolnego osiągniętego poziomu. Więcej poziomów to więcej gwiazdek i wyższa ranga.</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Stacja rozrządowa</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Zmiana</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>Zakończ zmianę</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Własna stacja</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Each small yard has one idea that its par needs. Hints are free here.</source>
        <translation>Każda mała stacja uczy jednego pomysłu, bez którego nie ma ideału. Porady są tu darmowe.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Reach it in a run</source>
        <translation>Dotrzyj tu w zmianie</translation>
    </message>
</context>
<context>
    <name>LicenceSheet</name>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Licencja Qt</translation>
    </message>
    <message>
        <source>Qt&apos;s source code, and the notices of the libraries within it, are at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>Kod źródłowy Qt i noty zawartych w nim bibliotek są pod adresem %1.</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Next stop: %1. %2</source>
        <extracomment>A stop, and the new idea that it brings.</extracomment>
        <translation>Następna stacja: %1. %2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Gwiazdki</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Następne zadanie</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Koniec trasy</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalendarz</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.</source>
        <translation>„Następne zadanie” prowadzi lokomotywę do następnego zadania na linii lokalnej. Sześć zadań na stacji otwiera następną, a dziewięć daje jej lokomotywę. Dotknij miejsca, aby zobaczyć jego zagadki.</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Dworzec</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Twoje zadania</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Stacja rozrządowa</translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Rozwiąż jeszcze %n</numerusform>
            <numerusform>Rozwiąż jeszcze %n</numerusform>
            <numerusform>Rozwiąż jeszcze %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Jeszcze nieosiągnięty</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Nie można odczytać pliku: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Nie można zapisać pliku: %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>Guide a trolley with arrows that turn</source>
        <translation>Prowadź drezynę strzałkami, które się obracają</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
    <message>
        <source>Arrow Maze stars</source>
        <translation>Gwiazdki w Labiryncie</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Twoje plansze</translation>
    </message>
    <message>
        <source>Drag the slider to see any step again</source>
        <translation>Przesuń suwak, aby zobaczyć dowolny krok</translation>
    </message>
    <message>
        <source>Tap one of your arrows to take it back</source>
        <translation>Dotknij swojej strzałki, aby ją zabrać</translation>
    </message>
    <message>
        <source>Choose an arrow, then tap an empty square</source>
        <translation>Wybierz strzałkę i dotknij pustego pola</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Szukanie najmniejszej liczby strzałek…</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>How many squares the trolley has rolled. Keep it short.</extracomment>
        <translation>Kroki</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Above a board&apos;s size. Keep it short.</extracomment>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Board solved</source>
        <translation>Rozwiązane</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). The fewest is not proved.</source>
        <translation>
            <numerusform>%n strzałka. Minimum nie jest dowiedzione.</numerusform>
            <numerusform>%n strzałki. Minimum nie jest dowiedzione.</numerusform>
            <numerusform>%n strzałek. Minimum nie jest dowiedzione.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s): there is no way with fewer.</source>
        <translation>
            <numerusform>%n strzałka: mniej się nie da.</numerusform>
            <numerusform>%n strzałki: mniej się nie da.</numerusform>
            <numerusform>%n strzałek: mniej się nie da.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). It can be done with %1.</source>
        <translation>
            <numerusform>%n strzałka. Minimum to %1.</numerusform>
            <numerusform>%n strzałki. Minimum to %1.</numerusform>
            <numerusform>%n strzałek. Minimum to %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nowa plansza</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>The limit is %1 boards. Delete one first.</source>
        <translation>Limit to %1 plansz. Najpierw usuń jedną.</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n strzałka, z pomocą. Ideał to %1.</numerusform>
            <numerusform>%n strzałki, z pomocą. Ideał to %1.</numerusform>
            <numerusform>%n strzałek, z pomocą. Ideał to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeLevels</name>
    <message>
        <source>All of it together</source>
        <translation>Wszystko naraz</translation>
    </message>
    <message>
        <source>Your own arrows turn too. Work out where each one points when the trolley comes back.</source>
        <translation>Twoje strzałki też się obracają. Pomyśl, dokąd każda wskaże, gdy drezyna wróci.</translation>
    </message>
    <message>
        <source>Every trolley is home, and every arrow is in its place. The signal box is yours.</source>
        <translation>Każda drezyna dojechała, każda strzałka jest na miejscu. Nastawnia jest twoja.</translation>
    </message>
</context>
<context>
    <name>MazeLevelsSheet</name>
    <message>
        <source>Arrow Maze</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>The classic boards</source>
        <translation>Klasyczne plansze</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Bez końca</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nowa plansza</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Edytuj kopię</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Twoje plansze</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>By the authors of MoonShadow&apos;s Arrow Maze page on ToothyWiki.</source>
        <translation>Od autorów strony Arrow Maze użytkownika MoonShadow w ToothyWiki.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyka</translation>
    </message>
</context>
<context>
    <name>MazePack</name>
    <message>
        <source>Board %1</source>
        <translation>Plansza %1</translation>
    </message>
    <message>
        <source>Your packs would pass the limit of %1 boards</source>
        <translation>Twoje zestawy przekroczyłyby limit %1 plansz</translation>
    </message>
</context>
<context>
    <name>MazeRules</name>
    <message>
        <source>Your arrows go on empty squares. The start square needs one, unless it has its own.</source>
        <translation>Swoje strzałki kładziesz na pustych polach. Pole startowe potrzebuje strzałki, jeśli nie ma własnej.</translation>
    </message>
    <message>
        <source>Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.</source>
        <translation>Ciemne strzałki należą do planszy. Każda strzałka kieruje drezynę, a potem obraca się o ćwierć obrotu w prawo.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Zamknięta brama otwiera się po przejeździe drezyny. Sprowadź drezynę z powrotem, aby wygrać.</translation>
    </message>
    <message>
        <source>A wall or the board&apos;s rim stops the trolley. A gap with a letter leads to the gap with the same letter.</source>
        <translation>Mur lub brzeg planszy zatrzymuje drezynę. Przejazd z literą prowadzi do przejazdu z tą samą literą.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Klawisze strzałek wybierają pole. Z klawiszem Shift kładą strzałkę, a Delete ją zabiera. Enter uruchamia drezynę, S robi krok, a P wstrzymuje. U cofa, Y ponawia, a H daje poradę. W edytorze malują klawisze od 0 do 8.</translation>
    </message>
    <message>
        <source>Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.</source>
        <translation>Ustaw strzałki tak, aby drezyna dotarła do otwartej bramy. Najmniejsza liczba strzałek daje trzy gwiazdki, o jedną więcej – dwie.</translation>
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
        <translation>Zapisz</translation>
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
        <translation>Zapisano jako %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Labirynt</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>Several boards that came in one list.</extracomment>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>The board&apos;s name</source>
        <translation>Nazwa planszy</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Twoje plansze</translation>
    </message>
</context>
<context>
    <name>MazeTally</name>
    <message>
        <source>Ways with the fewest arrows: you have found %1 of %2.</source>
        <translation>Sposoby z najmniejszą liczbą strzałek: znaleziono %1 z %2.</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Back to the arrows</source>
        <extracomment>&quot;Start&quot; sends the trolley off.</extracomment>
        <translation>Wróć do strzałek</translation>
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
        <translation>Strzałka w lewo</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Strzałka w prawo</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Strzałka w górę</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Strzałka w dół</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Otwarta brama</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Zamknięta brama</translation>
    </message>
    <message>
        <source>Start square</source>
        <translation>Pole startowe</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a board is.</extracomment>
        <translation>Łatwa</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudna</translation>
    </message>
    <message>
        <source>Turning arrows</source>
        <translation>Obroty strzałek</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>Zamknięte bramy</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Otwarte brzegi</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Własna plansza</translation>
    </message>
    <message>
        <source>An arrow turns clockwise when the trolley leaves it. Send the trolley over the dark arrow, and then back.</source>
        <translation>Strzałka obraca się w prawo, gdy drezyna z niej zjeżdża. Poślij drezynę przez ciemną strzałkę i z powrotem.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Zamknięta brama otwiera się po przejeździe drezyny. Sprowadź drezynę z powrotem, aby wygrać.</translation>
    </message>
    <message>
        <source>A gap in the side leads to the gap with the same letter.</source>
        <translation>Przejazd z boku prowadzi do przejazdu z tą samą literą.</translation>
    </message>
    <message>
        <source>A joke: all 24 ways to put the arrows on the four inner crossings win. Its authors dare you to find one that fails.</source>
        <translation>Żart: wszystkie 24 układy strzałek na czterech środkowych skrzyżowaniach wygrywają. Znajdź zły!</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>Tego pola nie ma na planszy</translation>
    </message>
    <message>
        <source>An arrow needs an empty square</source>
        <translation>Strzałka potrzebuje pustego pola</translation>
    </message>
    <message>
        <source>No such arrow is left</source>
        <translation>Nie ma już takiej strzałki</translation>
    </message>
    <message>
        <source>Put an arrow on the start square</source>
        <translation>Połóż strzałkę na starcie</translation>
    </message>
    <message>
        <source>These arrows win. Start the trolley.</source>
        <translation>Te strzałki wygrywają. Uruchom drezynę.</translation>
    </message>
    <message>
        <source>Put a left arrow on row %1, column %2</source>
        <translation>Połóż strzałkę w lewo: wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>Put a right arrow on row %1, column %2</source>
        <translation>Połóż strzałkę w prawo: wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>Put an up arrow on row %1, column %2</source>
        <translation>Połóż strzałkę w górę: wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>Put a down arrow on row %1, column %2</source>
        <translation>Połóż strzałkę w dół: wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>Take back the arrow on row %1, column %2</source>
        <translation>Zabierz strzałkę: wiersz %1, kolumna %2</translation>
    </message>
    <message>
        <source>The trolley hit a wall</source>
        <translation>Drezyna uderzyła w mur</translation>
    </message>
    <message>
        <source>The trolley ran off the board</source>
        <translation>Drezyna wypadła z planszy</translation>
    </message>
    <message>
        <source>This board cannot be solved</source>
        <translation>Tej planszy nie da się rozwiązać</translation>
    </message>
    <message>
        <source>No solution was found, but there may be one</source>
        <translation>Nie znaleziono rozwiązania, ale może ono istnieć</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and perhaps with fewer</source>
        <translation>
            <numerusform>Wystarczy %n strzałka, a może mniej</numerusform>
            <numerusform>Wystarczą %n strzałki, a może mniej</numerusform>
            <numerusform>Wystarczy %n strzałek, a może mniej</numerusform>
        </translation>
    </message>
    <message>
        <source>This board wins with no arrows at all</source>
        <translation>Tę planszę wygrywa się bez strzałek</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and no fewer</source>
        <translation>
            <numerusform>Wystarczy %n strzałka i nie mniej</numerusform>
            <numerusform>Wystarczą %n strzałki i nie mniej</numerusform>
            <numerusform>Wystarczy %n strzałek i nie mniej</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no code and no list of numbers</source>
        <translation>Brak kodu lub listy liczb</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 up</source>
        <translation>„%1” nie jest liczbą całkowitą od 0 wzwyż</translation>
    </message>
    <message>
        <source>The list is too short: it needs the size, the width, the number of loose arrows, those arrows and the squares</source>
        <translation>Lista jest za krótka: potrzebne są rozmiar, szerokość, liczba luźnych strzałek, te strzałki i pola</translation>
    </message>
    <message>
        <source>The width must be 1 to %1, not %2</source>
        <translation>Szerokość musi wynosić od 1 do %1, a nie %2</translation>
    </message>
    <message>
        <source>Size %1 at width %2 is past the limit of %3 rows</source>
        <translation>Rozmiar %1 przy szerokości %2 przekracza limit %3 wierszy</translation>
    </message>
    <message>
        <source>Size %1 does not make whole rows of width %2</source>
        <translation>Rozmiar %1 nie daje pełnych wierszy o szerokości %2</translation>
    </message>
    <message>
        <source>The limit is %1 loose arrows, not %2</source>
        <translation>Limit to %1 luźnych strzałek, a nie %2</translation>
    </message>
    <message>
        <source>A loose arrow must be 1 to 4, not %1</source>
        <translation>Luźna strzałka musi mieć wartość od 1 do 4, a nie %1</translation>
    </message>
    <message>
        <source>The size is %1, but the number of squares is %2</source>
        <translation>Rozmiar to %1, ale liczba pól to %2</translation>
    </message>
    <message>
        <source>%1 is an unknown square: they are 0 to 7, with 8 added at the start</source>
        <translation>%1 to nieznane pole: pola mają od 0 do 7, a start o 8 więcej</translation>
    </message>
    <message>
        <source>The start cannot be on a wall or a door</source>
        <translation>Start nie może być na murze ani w bramie</translation>
    </message>
    <message>
        <source>There is no start: add 8 to one square</source>
        <translation>Brak startu: dodaj 8 do jednego pola</translation>
    </message>
    <message>
        <source>There are two starts: only one square may have 8 added</source>
        <translation>Są dwa starty: 8 można dodać tylko do jednego pola</translation>
    </message>
    <message>
        <source>Empty square</source>
        <extracomment>The kinds of square. An arrow is named for the way it points.</extracomment>
        <translation>Puste pole</translation>
    </message>
    <message numerus="yes">
        <source>The trolley meets an arrow on row %1, column %2, %n time(s), and leaves by a new way as it turns.</source>
        <translation>
            <numerusform>W wierszu %1, kolumnie %2 drezyna %n raz trafia na strzałkę, która się obraca.</numerusform>
            <numerusform>W wierszu %1, kolumnie %2 drezyna %n razy trafia na strzałkę, która się obraca.</numerusform>
            <numerusform>W wierszu %1, kolumnie %2 drezyna %n razy trafia na strzałkę, która się obraca.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trolley enters the door from row %1, column %2.</source>
        <translation>Drezyna wjeżdża do bramy z wiersza %1, kolumny %2.</translation>
    </message>
    <message>
        <source>The list holds %1 boards, and only one can be used here</source>
        <translation>Liczba plansz na liście: %1, a tutaj można użyć tylko jednej</translation>
    </message>
    <message>
        <source>The limit is %1 boards in one list</source>
        <translation>Limit to %1 plansz na jednej liście</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <extracomment>%2 says what is wrong with that board of a list.</extracomment>
        <translation>Plansza %1: %2</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Undoes the moves that were made since par was lost.</extracomment>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>%n stracony ruch</numerusform>
            <numerusform>%n stracone ruchy</numerusform>
            <numerusform>%n straconych ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard to judge</source>
        <translation>Nie udało się ocenić</translation>
    </message>
</context>
<context>
    <name>MoveReview</name>
    <message>
        <source>Going through your moves…</source>
        <translation>Przeglądam twoje ruchy…</translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Gotowe w %n ruchu</numerusform>
            <numerusform>Gotowe w %n ruchach</numerusform>
            <numerusform>Gotowe w %n ruchach</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice: it changes no result</source>
        <translation>To trening: nie zmienia żadnego wyniku</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 made the way %n move(s) longer</source>
        <translation>
            <numerusform>Ruch %1 wydłużył drogę o %n ruch</numerusform>
            <numerusform>Ruch %1 wydłużył drogę o %n ruchy</numerusform>
            <numerusform>Ruch %1 wydłużył drogę o %n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 was as good as any</source>
        <translation>Ruch %1 był optymalny</translation>
    </message>
    <message>
        <source>Move %1 was too hard to judge</source>
        <translation>Ruchu %1 nie udało się ocenić</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged (?)</source>
        <translation>
            <numerusform>%n ruchu nie udało się ocenić (?)</numerusform>
            <numerusform>%n ruchów nie udało się ocenić (?)</numerusform>
            <numerusform>%n ruchów nie udało się ocenić (?)</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>Każdy ruch był optymalny</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could have been better. Tap a red one to see why</source>
        <translation>
            <numerusform>%n ruch mógł być lepszy. Dotknij czerwonego, aby zobaczyć dlaczego</numerusform>
            <numerusform>%n ruchy mogły być lepsze. Dotknij czerwonego, aby zobaczyć dlaczego</numerusform>
            <numerusform>%n ruchów mogło być lepszych. Dotknij czerwonego, aby zobaczyć dlaczego</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest solution: %1 of %2 played</source>
        <translation>Najkrótsze rozwiązanie: wykonano %1 z %2</translation>
    </message>
    <message>
        <source>The best solution found: %1 of %2 played</source>
        <translation>Najlepsze znane rozwiązanie: wykonano %1 z %2</translation>
    </message>
    <message>
        <source>Your best solution: %1 of %2 played</source>
        <translation>Twoje najlepsze rozwiązanie: %1 z %2</translation>
    </message>
    <message>
        <source>The pasted solution: %1 of %2 played</source>
        <translation>Wklejone rozwiązanie: %1 z %2</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
</context>
<context>
    <name>NamingSheet</name>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
</context>
<context>
    <name>NewLayoutSheet</name>
    <message>
        <source>My layout</source>
        <translation>Moja makieta</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Nowa makieta</translation>
    </message>
    <message>
        <source>Start from the one that is most like yours. You can then change its tracks, and name its wagons.</source>
        <translation>Zacznij od najbardziej podobnej do twojej. Potem zmienisz tory i nazwiesz wagony.</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Inglenook</translation>
    </message>
    <message>
        <source>A loop with two sidings</source>
        <translation>Mijanka i dwie bocznice</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Weź bieżące zadanie</translation>
    </message>
</context>
<context>
    <name>NodesLevels</name>
    <message>
        <source>Posts</source>
        <extracomment>Posts are the places on which nodes stand. A screen is a small wall that stops the beam.</extracomment>
        <translation>Słupki</translation>
    </message>
    <message>
        <source>Fixed nodes</source>
        <translation>Stałe węzły</translation>
    </message>
    <message>
        <source>Dark lamps</source>
        <translation>Ciemne lampy</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Przesłony</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Light every lamp, and move as few nodes as you can.</source>
        <translation>Węzły stoją tylko na słupkach. Zapal wszystkie lampy, ruszając jak najmniej węzłów.</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Szary węzeł jest przymocowany. Zbuduj pętlę wokół niego.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Lampa z krzyżykiem musi pozostać ciemna. Omijaj ją wiązką.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Każdy węzeł świeci ku następnemu. Przesłona zatrzymuje wiązkę po drodze.</translation>
    </message>
    <message>
        <source>Every lamp in the lamp room is burning. The night trains will find their way.</source>
        <translation>Wszystkie lampy w lampiarni płoną. Nocne pociągi znajdą drogę.</translation>
    </message>
</context>
<context>
    <name>NodesModel</name>
    <message>
        <source>All are lit. Put the node down to finish.</source>
        <translation>Wszystkie świecą. Odłóż węzeł, aby skończyć.</translation>
    </message>
    <message>
        <source>Node %1 could go on the ring</source>
        <translation>Węzeł %1 może stanąć w okręgu</translation>
    </message>
    <message>
        <source>Drag node %1 on to the ring. The beam follows it.</source>
        <translation>Przeciągnij węzeł %1 do okręgu. Promień podąża za nim.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Lampa świeci, gdy dotyka jej promień. Zapal wszystkie naraz.</translation>
    </message>
    <message>
        <source>Tap where node %1 should go</source>
        <translation>Dotknij miejsca dla węzła %1</translation>
    </message>
    <message>
        <source>Look for three lamps in a line</source>
        <translation>Szukaj trzech lamp w jednej linii</translation>
    </message>
    <message>
        <source>Move the nodes until the beam touches every lamp</source>
        <translation>Przesuwaj węzły, aż promień dotknie każdej lampy</translation>
    </message>
    <message>
        <source>Choose a node first</source>
        <translation>Najpierw wybierz węzeł</translation>
    </message>
    <message>
        <source>Lamps lit: %1 of %2</source>
        <translation>Zapalone lampy: %1 z %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Węzły</translation>
    </message>
    <message>
        <source>Light every lamp with one beam</source>
        <translation>Zapal wszystkie lampy jednym promieniem</translation>
    </message>
    <message>
        <source>All lamps lit</source>
        <translation>Wszystkie lampy świecą</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>How many lamps are lit. Keep it short.</extracomment>
        <translation>Świeci</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyka</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Gra swobodna</translation>
    </message>
    <message>
        <source>The beam touches a lamp that must stay dark</source>
        <translation>Wiązka dotyka lampy, która musi pozostać ciemna</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>Węzeł %1 jest przymocowany do słupka</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>How many nodes are off their starting posts. Keep it short.</extracomment>
        <translation>Ruszone</translation>
    </message>
    <message>
        <source>Only the nodes that are off their starting posts count. Trying things out is free.</source>
        <translation>Liczą się tylko węzły poza słupkiem startowym. Próbowanie nic nie kosztuje.</translation>
    </message>
    <message>
        <source>Look for lamps that one straight stretch of the beam could light together</source>
        <translation>Szukaj lamp, które zapali jeden prosty odcinek wiązki</translation>
    </message>
    <message>
        <source>One stretch of the beam can light all the ringed lamps</source>
        <translation>Jeden odcinek wiązki może zapalić wszystkie zakreślone lampy</translation>
    </message>
</context>
<context>
    <name>NodesRules</name>
    <message>
        <source>A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.</source>
        <translation>Promień łączy czerwone węzły w pętlę. Przeciągnij węzeł albo dotknij go, a potem miejsca. Dwa palce ciągną dwa węzły.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Lampa świeci, gdy dotyka jej promień. Zapal wszystkie naraz.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>A node&apos;s number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Numer węzła lub spacja podnosi go. Klawisze strzałek go przesuwają, z klawiszem Shift dokładniej. Enter odkłada go lub wykonuje poradę. U cofa, Y ponawia, a H daje poradę.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Zagadki</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Szary węzeł jest przymocowany. Zbuduj pętlę wokół niego.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Lampa z krzyżykiem musi pozostać ciemna. Omijaj ją wiązką.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Każdy węzeł świeci ku następnemu. Przesłona zatrzymuje wiązkę po drodze.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Gra swobodna</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.</source>
        <translation>Węzły stoją tylko na słupkach. Ideał to udowodniona najmniejsza liczba ruszonych węzłów i daje trzy gwiazdki. Jeden więcej daje dwie.</translation>
    </message>
    <message>
        <source>One move for each node earns three stars, and twice as many earn two.</source>
        <translation>Jeden ruch na węzeł daje trzy gwiazdki, a dwa razy tyle – dwie.</translation>
    </message>
    <message>
        <source>A small number marks each node&apos;s home post, and shines while the node is away. Drop a node on another to swap them.</source>
        <translation>Mała liczba oznacza słupek startowy węzła i świeci, gdy węzeł jest gdzie indziej. Upuść węzeł na inny, aby je zamienić.</translation>
    </message>
</context>
<context>
    <name>NodesSheets</name>
    <message>
        <source>Free play</source>
        <translation>Gra swobodna</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Węzły</translation>
    </message>
    <message>
        <source>Up to 7 nodes and 15 lamps</source>
        <translation>Do 7 węzłów i 15 lamp</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nowa plansza</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The save &quot;%1&quot; was damaged. It was set aside, and its last good copy is in use.</source>
        <extracomment>%1 is the name of a save, such as &quot;Daily yard&quot;.</extracomment>
        <translation>Zapis „%1” był uszkodzony. Odłożono go na bok i użyto ostatniej dobrej kopii.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; was damaged and had no good copy. It was set aside, not deleted.</source>
        <translation>Zapis „%1” był uszkodzony i nie miał dobrej kopii. Odłożono go na bok, nie usunięto.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; is from a newer version. It is left as it is, so this version will not save there.</source>
        <translation>Zapis „%1” pochodzi z nowszej wersji. Pozostaje bez zmian, więc ta wersja nic w nim nie zapisze.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full or read-only. You can play on.</source>
        <translation>Nie można zapisać gry: dysk jest pełny lub tylko do odczytu. Możesz grać dalej.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; cannot be opened just now. It is left as it is, so what you play there may not be saved.</source>
        <translation>Zapisu „%1” nie da się teraz otworzyć. Pozostaje nietknięty, więc dalsza gra może się w nim nie zapisać.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; had been set aside by mistake. It is back.</source>
        <translation>Zapis „%1” odłożono przez pomyłkę. Już wrócił.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; would pass the limit of 4 MiB, so it stays as it was.</source>
        <translation>Zapis „%1” przekroczyłby limit 4 MiB, więc zostaje bez zmian.</translation>
    </message>
</context>
<context>
    <name>OwnBests</name>
    <message>
        <source>Your best solutions</source>
        <translation>Twoje najlepsze rozwiązania</translation>
    </message>
</context>
<context>
    <name>PadLegend</name>
    <message>
        <source>Choose</source>
        <extracomment>What a gamepad&apos;s buttons do: pick a thing, confirm or start, and go back.</extracomment>
        <translation>Wybierz</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Zatwierdź</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>up one step</comment>
        <translation>Wstecz</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Show a move?</source>
        <translation>Pokazać ruch?</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Pokaż ruch</translation>
    </message>
</context>
<context>
    <name>PastedCodes</name>
    <message>
        <source>There is no code in it</source>
        <translation>Nie ma w nim kodu</translation>
    </message>
    <message>
        <source>The solution after the puzzle&apos;s code is mistyped or cut short</source>
        <translation>Rozwiązanie po kodzie ma literówkę lub jest ucięte</translation>
    </message>
</context>
<context>
    <name>Photographs</name>
    <message>
        <source>The limit is %1 photographs. Remove one first.</source>
        <translation>Limit to %1 zdjęć. Najpierw usuń jedno.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Nie można odczytać pliku: %1</translation>
    </message>
    <message>
        <source>The picture is too large. The limits are %1 MiB and %2 megapixels</source>
        <translation>Obraz jest za duży. Limity to %1 MiB i %2 Mpx</translation>
    </message>
    <message>
        <source>The file is no picture that can be read. Try a JPEG or a PNG</source>
        <translation>Ten plik nie jest czytelnym obrazem. Spróbuj JPEG lub PNG</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Rozwiąż jeszcze %n</numerusform>
            <numerusform>Rozwiąż jeszcze %n</numerusform>
            <numerusform>Rozwiąż jeszcze %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>Rekord %1, ideał %2</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>ideał %1</translation>
    </message>
</context>
<context>
    <name>Pit</name>
    <message>
        <source>Wave %1</source>
        <extracomment>The number of a wave in a chain. Keep it short.</extracomment>
        <translation>Fala %1</translation>
    </message>
</context>
<context>
    <name>ProgressKeeper</name>
    <message>
        <source>Your progress has been exported to %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Postępy wyeksportowano do %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Nie można zapisać pliku: %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Nie można odczytać pliku: %1</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>Plik jest pusty</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>Plik przekracza limit %1 MiB</translation>
    </message>
    <message>
        <source>This file was not exported by Shunting Yard</source>
        <translation>Tego pliku nie wyeksportowano z Shunting Yard</translation>
    </message>
    <message>
        <source>The file is cut short or damaged</source>
        <translation>Plik jest ucięty lub uszkodzony</translation>
    </message>
    <message>
        <source>The file is from a newer version. Update the game first.</source>
        <translation>Plik pochodzi z nowszej wersji. Najpierw zaktualizuj grę.</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; is from a newer version</source>
        <translation>Nic nie zmieniono: zapis „%1” pochodzi z nowszej wersji</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; cannot be opened just now</source>
        <translation>Nic nie zmieniono: zapisu „%1” nie da się teraz otworzyć</translation>
    </message>
    <message>
        <source>The file&apos;s progress has been added to yours</source>
        <translation>Postępy z pliku dodano do twoich</translation>
    </message>
    <message>
        <source>Nothing was done: the disk is full or read-only</source>
        <translation>Nic nie zmieniono: dysk jest pełny lub tylko do odczytu</translation>
    </message>
    <message>
        <source>A fresh start. You can bring your progress back in Settings.</source>
        <translation>Nowy początek. Postępy przywrócisz w ustawieniach.</translation>
    </message>
    <message>
        <source>Your earlier progress is back</source>
        <translation>Dawne postępy wróciły</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; would pass the limit of 4 MiB</source>
        <translation>Nic nie zmieniono: zapis „%1” przekroczyłby limit 4 MiB</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Your progress</source>
        <translation>Twoje postępy</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>All games, records, boards and settings in one file</source>
        <translation>Gry, rekordy, plansze i ustawienia w jednym pliku</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>Keeps your best records and all your boards</source>
        <translation>Lepszy rekord zostaje i żadna plansza nie ginie</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Zacznij od nowa</translation>
    </message>
    <message>
        <source>Bring back earlier progress</source>
        <translation>Przywróć dawne postępy</translation>
    </message>
    <message>
        <source>You also keep what you have earned since</source>
        <translation>Nowsze osiągnięcia też zostaną</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and one of its saves, such as &quot;Nodes: Classic&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Gwiazdki</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Zagadki</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Kody</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Pomoc</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>RailScreen</name>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Rozwiązanie</translation>
    </message>
</context>
<context>
    <name>ReportCard</name>
    <message numerus="yes">
        <source>%n level(s) cleared</source>
        <translation>
            <numerusform>Ukończono %n poziom</numerusform>
            <numerusform>Ukończono %n poziomy</numerusform>
            <numerusform>Ukończono %n poziomów</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Gwiazdki</translation>
    </message>
    <message>
        <source>★ helped</source>
        <extracomment>Marks a level that was played with hints. Keep it short.</extracomment>
        <translation>★ pomoc</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nowa zmiana</translation>
    </message>
    <message numerus="yes">
        <source>Your best run so far: %n star(s)</source>
        <translation>
            <numerusform>Twoja najlepsza zmiana: %n gwiazdka</numerusform>
            <numerusform>Twoja najlepsza zmiana: %n gwiazdki</numerusform>
            <numerusform>Twoja najlepsza zmiana: %n gwiazdek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n star(s), %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Najlepsza zmiana: %n gwiazdka, %1</numerusform>
            <numerusform>Najlepsza zmiana: %n gwiazdki, %1</numerusform>
            <numerusform>Najlepsza zmiana: %n gwiazdek, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise level %1</source>
        <translation>Trenuj poziom %1</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopiuj wynik</translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>You win! Every train left on time.</source>
        <translation>Wygrana! Wszystkie pociągi odjechały planowo.</translation>
    </message>
    <message numerus="yes">
        <source>Run lost: %n move(s) over the targets.</source>
        <translation>
            <numerusform>Zmiana przegrana: %n ruch ponad cele.</numerusform>
            <numerusform>Zmiana przegrana: %n ruchy ponad cele.</numerusform>
            <numerusform>Zmiana przegrana: %n ruchów ponad cele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run lost: it ended before the last train left.</source>
        <translation>Zmiana przegrana: skończyła się przed odjazdem ostatniego pociągu.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>Ranks on the railway, from the lowest. A shunter couples wagons; a driver drives the engine.</extracomment>
        <translation>Praktykant</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>Bagażowy</translation>
    </message>
    <message>
        <source>Shunter</source>
        <translation>Manewrowy</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Maszynista</translation>
    </message>
    <message>
        <source>Yardmaster</source>
        <translation>Zawiadowca</translation>
    </message>
    <message>
        <source>Railway legend</source>
        <translation>Legenda kolei</translation>
    </message>
    <message numerus="yes">
        <source>Next rank at %n star(s): %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Następna ranga za %n gwiazdkę: %1</numerusform>
            <numerusform>Następna ranga za %n gwiazdki: %1</numerusform>
            <numerusform>Następna ranga za %n gwiazdek: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard: %1. Levels %2 to %3 in %n move(s), target %4</source>
        <extracomment>A result to share. %1 is a rank, %2 and %3 are levels, and %4 is the sum of their targets.</extracomment>
        <translation>
            <numerusform>Shunting Yard: %1. Poziomy %2–%3, %n ruch, cel %4</numerusform>
            <numerusform>Shunting Yard: %1. Poziomy %2–%3, %n ruchy, cel %4</numerusform>
            <numerusform>Shunting Yard: %1. Poziomy %2–%3, %n ruchów, cel %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Copy result</source>
        <translation>Kopiuj wynik</translation>
    </message>
</context>
<context>
    <name>RewardNews</name>
    <message>
        <source>New at the station</source>
        <translation>Nowość na dworcu</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.</source>
        <translation>Przestaw wszystkie wagony na tor odjazdowy po kolei, zaczynając od 1, w jak najmniejszej liczbie ruchów.</translation>
    </message>
    <message>
        <source>Only the wagon at a track&apos;s open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.</source>
        <translation>Ruszyć można tylko wagon na otwartym końcu toru. Bocznica mieści po jednym wagonie na każdym wymalowanym miejscu. Na torze przyjazdowym zawsze jest miejsce i wagon może na niego wrócić.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Manewry</translation>
    </message>
    <message>
        <source>Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.</source>
        <translation>Dotknij jednego toru, a potem drugiego, albo przeciągnij z jednego na drugi. Wagon, na który przyszła kolej, ma kwadratową złotą tabliczkę: dotknij jego toru dwa razy, aby go odprawić.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Gwiazdki</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.</source>
        <translation>Ideał to udowodniona najmniejsza liczba ruchów i daje trzy gwiazdki. Cel to dwa ruchy więcej i daje dwie. Aby wygrać zmianę, ukończ wszystkie poziomy, mieszcząc się w sumie celów. Cofanie nic nie kosztuje.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Wpisz nazwę toru, a potem drugiego, np. A i 1, albo użyj strzałek i spacji. Esc odstawia wagon. U cofa, Y ponawia, R zaczyna od nowa, H daje poradę, a M otwiera menu. Enter wysyła resztę, gdy nic nie stoi na drodze, i zaczyna następny poziom.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>After a level, Review marks each move that could have been better, says why, and offers a lesson.</source>
        <translation>Po poziomie analiza zaznacza każdy ruch, który mógł być lepszy, podaje powód i proponuje lekcję.</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Steps</source>
        <translation>Kroki</translation>
    </message>
</context>
<context>
    <name>SetEnding</name>
    <message>
        <source>At par: %1</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>Idealnie: %1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Gwiazdki: %1 z %2</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
</context>
<context>
    <name>SetMap</name>
    <message>
        <source>Level %1</source>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>Dokończ rozpoczętą grę</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Rozmiar tekstu</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>System</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A size in per cent.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animacja</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>Speeds of animation.</extracomment>
        <translation>Zwykła</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybka</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Kolory</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasne</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemne</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>About</source>
        <translation>O grze</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Twoje postępy</translation>
    </message>
    <message>
        <source>Open every level</source>
        <translation>Otwórz wszystkie poziomy</translation>
    </message>
    <message>
        <source>In all games. You still earn stars.</source>
        <translation>We wszystkich grach. Nadal zdobywasz gwiazdki.</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>A code or a list of numbers</source>
        <translation>Kod lub lista liczb</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Copy as a list</source>
        <translation>Kopiuj jako listę</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Zapisz plik</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Otwórz plik</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>The pasted text cannot be played: %1</source>
        <extracomment>%1 says why.</extracomment>
        <translation>Wklejonego tekstu nie da się zagrać: %1</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>A name must have 1 to %1 characters</source>
        <translation>Nazwa musi mieć od 1 do %1 znaków</translation>
    </message>
</context>
<context>
    <name>ShelfSheet</name>
    <message>
        <source>Shelf</source>
        <translation>Półka</translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation>Wykop %1</translation>
    </message>
    <message>
        <source>Best score on a board without a limit: %1</source>
        <translation>Najlepszy wynik na planszy bez limitu: %1</translation>
    </message>
</context>
<context>
    <name>SizeSheet</name>
    <message>
        <source>Size and arrows</source>
        <translation>Rozmiar i strzałki</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>Loose arrows</source>
        <translation>Luźne strzałki</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Szukanie najmniejszej liczby strzałek…</translation>
    </message>
</context>
<context>
    <name>SolutionsSheet</name>
    <message>
        <source>This play then earns one star.</source>
        <translation>Ta próba da wtedy jedną gwiazdkę.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Rozwiązania</translation>
    </message>
    <message>
        <source>Watch your best</source>
        <translation>Obejrzyj swoje najlepsze</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>Rekord %1, ideał %2</translation>
    </message>
    <message>
        <source>Its moves were not kept.</source>
        <translation>Jego ruchów nie zapisano.</translation>
    </message>
    <message>
        <source>Watch the pasted solution</source>
        <translation>Obejrzyj wklejone rozwiązanie</translation>
    </message>
    <message>
        <source>The pasted moves do not solve this puzzle</source>
        <translation>Wklejone ruchy nie rozwiązują tej zagadki</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Obejrzyj rozwiązanie</translation>
    </message>
</context>
<context>
    <name>SquareModel</name>
    <message>
        <source>Yours</source>
        <extracomment>For a screen reader: whether the player placed an arrow, or it belongs to the board.</extracomment>
        <translation>Twoja</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Stała</translation>
    </message>
    <message>
        <source>The open edge leads to row %1, column %2</source>
        <translation>Otwarty brzeg prowadzi do wiersza %1, kolumny %2</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>Cel</translation>
    </message>
    <message>
        <source>The target is par plus two moves. It earns two stars.</source>
        <translation>Cel to ideał plus dwa ruchy. Daje dwie gwiazdki.</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The most moves that earn three stars, as in golf.</extracomment>
        <translation>Ideał</translation>
    </message>
    <message>
        <source>Par is the best that can be done, and that is proved. It earns three stars.</source>
        <translation>Ideał to najlepszy możliwy wynik, co udowodniono. Daje trzy gwiazdki.</translation>
    </message>
    <message>
        <source>Par is the mark to aim for. It may be possible to beat it.</source>
        <translation>To wynik, w który warto celować. Być może da się go pobić.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nieznane</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>Najlepszy, bez dowodu</translation>
    </message>
    <message>
        <source>Undo is always free.</source>
        <translation>Cofanie nic nie kosztuje.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The shortest way is not known.</source>
        <translation>
            <numerusform>%n ruch. Najkrótsza droga nie jest znana.</numerusform>
            <numerusform>%n ruchy. Najkrótsza droga nie jest znana.</numerusform>
            <numerusform>%n ruchów. Najkrótsza droga nie jest znana.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n ruch. Najlepszy znany wynik to %1, bez dowodu.</numerusform>
            <numerusform>%n ruchy. Najlepszy znany wynik to %1, bez dowodu.</numerusform>
            <numerusform>%n ruchów. Najlepszy znany wynik to %1, bez dowodu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n ruch: krócej się nie da.</numerusform>
            <numerusform>%n ruchy: krócej się nie da.</numerusform>
            <numerusform>%n ruchów: krócej się nie da.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Gotowe w %n ruchu</numerusform>
            <numerusform>Gotowe w %n ruchach</numerusform>
            <numerusform>Gotowe w %n ruchach</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Następny poziom</translation>
    </message>
    <message>
        <source>You keep the stars from your better try.</source>
        <translation>Gwiazdki z lepszej próby zostają.</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>of an engine</comment>
        <translation>Ruchy</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <comment>of an engine</comment>
        <translation>
            <numerusform>%n ruch: krócej się nie da.</numerusform>
            <numerusform>%n ruchy: krócej się nie da.</numerusform>
            <numerusform>%n ruchów: krócej się nie da.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move costs one star: this play then earns two at most.</source>
        <translation>Ruch kosztuje gwiazdkę: ta próba da najwyżej dwie.</translation>
    </message>
    <message>
        <source>Another move costs one more star: this play then earns one. Further moves are free.</source>
        <translation>Kolejny ruch kosztuje następną gwiazdkę: ta próba da jedną. Dalsze ruchy są darmowe.</translation>
    </message>
    <message>
        <source>A later play without help can earn all three.</source>
        <translation>Późniejsza próba bez pomocy może dać wszystkie trzy.</translation>
    </message>
    <message>
        <source>Par is within reach</source>
        <translation>Ideał jest w zasięgu</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Ideał jest poza zasięgiem</translation>
    </message>
    <message>
        <source>For the next star, play it again without help.</source>
        <translation>Po kolejną gwiazdkę zagraj bez pomocy.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer.</source>
        <extracomment>%1 is a number of moves or arrows.</extracomment>
        <translation>Po kolejną gwiazdkę zmieść się w %1.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer, without help.</source>
        <translation>Po kolejną gwiazdkę zmieść się w %1 bez pomocy.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n ruch, z pomocą. Ideał to %1.</numerusform>
            <numerusform>%n ruchy, z pomocą. Ideał to %1.</numerusform>
            <numerusform>%n ruchów, z pomocą. Ideał to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1.</source>
        <translation>
            <numerusform>%n ruch. Ideał to %1.</numerusform>
            <numerusform>%n ruchy. Ideał to %1.</numerusform>
            <numerusform>%n ruchów. Ideał to %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest</source>
        <extracomment>Stands above the fewest moves, where those are not known exactly. Keep it short.</extracomment>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>The shortest way is not proved, so there is no par. The last number is the best that was found.</source>
        <translation>Najkrótsza droga nie jest dowiedziona, więc nie ma par. Ostatnia liczba to najlepszy znaleziony wynik.</translation>
    </message>
</context>
<context>
    <name>StarButton</name>
    <message>
        <source>Not reached yet</source>
        <translation>Jeszcze nieosiągnięty</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n gwiazdka z 3</numerusform>
            <numerusform>%n gwiazdki z 3</numerusform>
            <numerusform>%n gwiazdek z 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StationHelp</name>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Dworzec</translation>
    </message>
    <message>
        <source>Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.</source>
        <translation>Liczy się każda gwiazdka z każdej gry. Gwiazdki zapalają latarnie, wypełniają donice i sprowadzają pociąg oraz gości.</translation>
    </message>
    <message>
        <source>On a narrow screen, swipe to look along the platform, or tap a signpost.</source>
        <translation>Na wąskim ekranie przesuń palcem, aby obejrzeć peron, lub dotknij drogowskazu.</translation>
    </message>
    <message>
        <source>Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.</source>
        <translation>Dotknij drzwi, aby podejść i zagrać, albo dwa razy, aby wejść od razu. Każda gra toczy się dalej od miejsca przerwania.</translation>
    </message>
    <message>
        <source>The arrow keys walk, Tab goes from door to door, and Return goes in.</source>
        <translation>Klawisze strzałek prowadzą postać, Tab idzie od drzwi do drzwi, a Enter wchodzi.</translation>
    </message>
</context>
<context>
    <name>StationModel</name>
    <message>
        <source>Flowers</source>
        <translation>Kwiaty</translation>
    </message>
    <message>
        <source>An engine</source>
        <translation>Parowóz</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>Światło w oknach</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Chorągiewki</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>Kot</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>Gołębie</translation>
    </message>
    <message>
        <source>Flower baskets</source>
        <translation>Kosze kwiatów</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>A weathervane</source>
        <translation>Wiatrowskaz</translation>
    </message>
    <message>
        <source>A traveller</source>
        <translation>Podróżna</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>Latawiec</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>Jaskółki</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>Balon</translation>
    </message>
    <message>
        <source>A musician</source>
        <translation>Muzyk</translation>
    </message>
    <message>
        <source>A biplane</source>
        <translation>Dwupłatowiec</translation>
    </message>
    <message>
        <source>A rainbow</source>
        <translation>Tęcza</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <extracomment>What the stars bring to the station. Keep them short.</extracomment>
        <translation>Latarnie</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Owce</translation>
    </message>
    <message>
        <source>A post box</source>
        <translation>Skrzynka pocztowa</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>Pasażerowie</translation>
    </message>
    <message>
        <source>A signal</source>
        <translation>Semafor</translation>
    </message>
    <message>
        <source>A stall</source>
        <translation>Stragan</translation>
    </message>
    <message>
        <source>A windmill</source>
        <translation>Wiatrak</translation>
    </message>
    <message>
        <source>A flag</source>
        <translation>Flaga</translation>
    </message>
    <message>
        <source>A bicycle</source>
        <translation>Rower</translation>
    </message>
    <message>
        <source>Hens</source>
        <translation>Kury</translation>
    </message>
    <message>
        <source>Carriages</source>
        <translation>Wagony osobowe</translation>
    </message>
</context>
<context>
    <name>StationScreen</name>
    <message>
        <source>Shunting Yard - Station</source>
        <translation>Shunting Yard - Dworzec</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Gwiazdki</translation>
    </message>
    <message>
        <source>Tap again to go in at once</source>
        <translation>Dotknij znów, aby wejść od razu</translation>
    </message>
    <message>
        <source>Return opens %1</source>
        <translation>Enter otwiera: %1</translation>
    </message>
    <message>
        <source>Tap a door, or a place to walk to</source>
        <translation>Dotknij drzwi lub miejsca</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Dworzec</translation>
    </message>
    <message numerus="yes">
        <source>Next, at %n star(s)</source>
        <extracomment>Above the name of what the stars next bring to the station. Keep it short.</extracomment>
        <translation>
            <numerusform>Za %n gwiazdkę</numerusform>
            <numerusform>Za %n gwiazdki</numerusform>
            <numerusform>Za %n gwiazdek</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Fewer</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>Mniej</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>Więcej</translation>
    </message>
</context>
<context>
    <name>StopSheet</name>
    <message>
        <source>To open it, finish six jobs at the previous stop: %1.</source>
        <extracomment>%1 is the name of a stop, and then of an engine.</extracomment>
        <translation>Otwiera się po sześciu zadaniach na poprzedniej stacji: %1.</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Ukończono. Lokomotywa %1 jest twoja.</translation>
    </message>
    <message>
        <source>Finish these nine jobs to earn the engine %1.</source>
        <translation>Za te dziewięć zadań dostaniesz lokomotywę %1.</translation>
    </message>
    <message>
        <source>Hard, and optional</source>
        <translation>Trudne, dla chętnych</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Lokomotywy</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Koniec trasy</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>It is a folder</source>
        <translation>To jest folder</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>Tekst przekracza limit 1 MiB</translation>
    </message>
</context>
<context>
    <name>ToolTray</name>
    <message>
        <source>Size and arrows</source>
        <translation>Rozmiar i strzałki</translation>
    </message>
</context>
<context>
    <name>TrackControl</name>
    <message>
        <source>Wagon %1, due</source>
        <translation>Wagon %1, jego kolej</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Wagon %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Wybrany</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s) in its way</source>
        <translation>
            <numerusform>%n wagon na drodze</numerusform>
            <numerusform>%n wagony na drodze</numerusform>
            <numerusform>%n wagonów na drodze</numerusform>
        </translation>
    </message>
    <message>
        <source>Free to move</source>
        <translation>Może jechać</translation>
    </message>
</context>
<context>
    <name>TrackModel</name>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is a list of wagon numbers.</extracomment>
        <translation>Brak wagonów</translation>
    </message>
    <message>
        <source>From the open end: %1</source>
        <translation>Od otwartego końca: %1</translation>
    </message>
    <message numerus="yes">
        <source>Empty, with room for %n wagon(s)</source>
        <translation>
            <numerusform>Pusta, mieści %n wagon</numerusform>
            <numerusform>Pusta, mieści %n wagony</numerusform>
            <numerusform>Pusta, mieści %n wagonów</numerusform>
        </translation>
    </message>
    <message>
        <source>Full. From the open end: %1</source>
        <translation>Pełna. Od otwartego końca: %1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n more wagon(s). From the open end: %1</source>
        <translation>
            <numerusform>Zmieści jeszcze %n wagon. Od otwartego końca: %1</numerusform>
            <numerusform>Zmieści jeszcze %n wagony. Od otwartego końca: %1</numerusform>
            <numerusform>Zmieści jeszcze %n wagonów. Od otwartego końca: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolumeSlider</name>
    <message>
        <source>Volume</source>
        <translation>Głośność</translation>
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
        <translation>Nazwa lub numer</translation>
    </message>
    <message>
        <source>Body %1</source>
        <extracomment>For a screen reader: one of the shapes that a wagon may have.</extracomment>
        <translation>Nadwozie %1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Kolor %1</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Długi</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Długi wagon zajmuje dwa miejsca.</translation>
    </message>
    <message>
        <source>Tanker</source>
        <translation>Cysterna</translation>
    </message>
    <message>
        <source>It is never next to the engine.</source>
        <translation>Nigdy nie stoi przy lokomotywie.</translation>
    </message>
    <message>
        <source>It is ordered for</source>
        <extracomment>Which track&apos;s order names this wagon.</extracomment>
        <translation>Zamówiony na</translation>
    </message>
    <message>
        <source>No track</source>
        <translation>Żaden</translation>
    </message>
    <message>
        <source>The train</source>
        <translation>Skład</translation>
    </message>
    <message>
        <source>Its place in that order</source>
        <translation>Miejsce w zamówieniu</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>Dodaj zdjęcie</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>Usuń zdjęcie</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Dodaj bliźniaka</translation>
    </message>
    <message>
        <source>Either will do for an order</source>
        <translation>Każdy spełni zamówienie</translation>
    </message>
    <message>
        <source>Remove the wagon</source>
        <translation>Usuń wagon</translation>
    </message>
</context>
<context>
    <name>Wakefulness</name>
    <message>
        <source>Following a job</source>
        <translation>Trwa zadanie</translation>
    </message>
</context>
<context>
    <name>YardCoach</name>
    <message>
        <source>Now tap the departure track to send it off.</source>
        <translation>Teraz dotknij toru odjazdowego, aby go odprawić.</translation>
    </message>
    <message>
        <source>Tap a marked track to park it. The last wagon in is the first out.</source>
        <translation>Odstaw go na oznaczony tor. Ostatni wjeżdża, pierwszy wyjeżdża.</translation>
    </message>
    <message>
        <source>Wagon 1 is free to leave. Tap its track.</source>
        <translation>Wagon 1 może odjechać. Dotknij jego toru.</translation>
    </message>
    <message>
        <source>Wagon %1 is free. Tap its track twice to send it off.</source>
        <translation>Wagon %1 jest wolny. Dotknij jego toru dwa razy.</translation>
    </message>
    <message>
        <source>Wagon 1 must leave first. Tap the train to pick up its end wagon.</source>
        <translation>Wagon 1 musi odjechać pierwszy. Dotknij składu, aby go doczepić.</translation>
    </message>
    <message>
        <source>Good. Clear the way to wagon 1. Undo is always free.</source>
        <translation>Dobrze. Zrób drogę wagonowi 1. Cofanie nic nie kosztuje.</translation>
    </message>
    <message>
        <source>Now free wagon %1. Fewer moves earn more stars.</source>
        <translation>Teraz uwolnij wagon %1. Mniej ruchów to więcej gwiazdek.</translation>
    </message>
</context>
<context>
    <name>YardForm</name>
    <message>
        <source>Track %1</source>
        <translation>Tor %1</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Miejsca</translation>
    </message>
    <message>
        <source>Its order</source>
        <extracomment>What a track must hold in the end.</extracomment>
        <translation>Zamówienie</translation>
    </message>
    <message>
        <source>No order</source>
        <extracomment>The last is an order that counts the wagons behind the engine too.</extracomment>
        <translation>Bez zamówienia</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>Po kolei</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Dowolnie</translation>
    </message>
    <message>
        <source>With the engine</source>
        <translation>Z lokomotywą</translation>
    </message>
    <message>
        <source>The train may be made up on any track</source>
        <translation>Skład można zestawić na dowolnym torze</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>Near siding</source>
        <extracomment>Kinds of track. A loop opens to both ends of the yard.</extracomment>
        <translation>Bliższa bocznica</translation>
    </message>
    <message>
        <source>Far siding</source>
        <translation>Dalsza bocznica</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Przelotowy</translation>
    </message>
    <message>
        <source>Places under a shed</source>
        <translation>Miejsca w hali</translation>
    </message>
    <message>
        <source>Remove the track</source>
        <translation>Usuń tor</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>Stacja</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <translation>Tor wyciągowy</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Dalszy tor wyciągowy</translation>
    </message>
    <message>
        <source>The engine starts at the far end</source>
        <translation>Lokomotywa zaczyna na dalszym końcu</translation>
    </message>
</context>
<context>
    <name>YardGame</name>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
        <translation>Zmiana</translation>
    </message>
    <message>
        <source>Daily yard</source>
        <translation>Stacja dnia</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Własna stacja</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Put a jumbled train into number order</source>
        <translation>Ustaw wagony pociągu po kolei</translation>
    </message>
    <message>
        <source>Due wagons leave by themselves</source>
        <translation>Wagony same odjeżdżają w swojej kolejności</translation>
    </message>
    <message>
        <source>Each still counts one move.</source>
        <translation>Każdy nadal liczy się jako ruch.</translation>
    </message>
    <message>
        <source>Show whether par is within reach</source>
        <translation>Pokazuj, czy ideał jest w zasięgu</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Ideał jest poza zasięgiem</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>They stand above a number. Keep these short.</extracomment>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Wagony</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>Planowo</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets, or moves over them. Keep them short.</extracomment>
        <translation>
            <numerusform>Zapas %n</numerusform>
            <numerusform>Zapas %n</numerusform>
            <numerusform>Zapas %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <translation>
            <numerusform>Strata %n</numerusform>
            <numerusform>Strata %n</numerusform>
            <numerusform>Strata %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>Dotknij ponownie, aby odprawić wagon %1</translation>
    </message>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>Wybierz oznaczony tor dla wagonu %1</translation>
    </message>
    <message>
        <source>Tap a track to pick up its end wagon</source>
        <translation>Dotknij toru, aby doczepić skrajny wagon</translation>
    </message>
    <message>
        <source>Wagon %1 leaves next</source>
        <translation>Teraz kolej na wagon %1</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>Poziom %1 ukończony</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>Skład gotowy</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>Nowa stacja</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>Zobacz raport</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s)</source>
        <translation>
            <numerusform>%n wagon</numerusform>
            <numerusform>%n wagony</numerusform>
            <numerusform>%n wagonów</numerusform>
        </translation>
    </message>
    <message>
        <source>Send off the rest</source>
        <translation>Wyślij resztę</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>Your moves against the targets, over the whole run. Finish level 12 even or better to win.</source>
        <translation>Twoje ruchy wobec celów w całej zmianie. Ukończ poziom 12 bez straty, aby wygrać.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Następna lekcja</translation>
    </message>
    <message>
        <source>Back to your yard</source>
        <translation>Wróć do gry</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>Ruch %1: wagon %2 z %3 na %4</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4</source>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n ruch z pomocą, ideał %3, seria %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n ruchy z pomocą, ideał %3, seria %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n ruchów z pomocą, ideał %3, seria %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n ruch, ideał %3, seria %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n ruchy, ideał %3, seria %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n ruchów, ideał %3, seria %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Stacja rozrządowa</translation>
    </message>
    <message>
        <source>A tick or a cross beside par. It costs nothing.</source>
        <translation>Znaczek lub krzyżyk obok ideału. Nic nie kosztuje.</translation>
    </message>
    <message>
        <source>The best way parks wagon %1 more than once</source>
        <translation>Najlepsza droga odstawia wagon %1 więcej niż raz</translation>
    </message>
    <message>
        <source>The best way parks on the arrival track too</source>
        <translation>Najlepsza droga odstawia też na tor przyjazdowy</translation>
    </message>
    <message>
        <source>Every wagon can now leave in its turn</source>
        <translation>Każdy wagon może już odjechać po kolei</translation>
    </message>
    <message>
        <source>No wagon has to be parked twice</source>
        <translation>Żadnego wagonu nie trzeba odstawiać dwa razy</translation>
    </message>
</context>
<context>
    <name>YardModel</name>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>Wagon %1 doczepiony</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>Wagon %1 odczepiony</translation>
    </message>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>Na stacji jest %n wagon. Teraz kolej na wagon %1</numerusform>
            <numerusform>Na stacji są %n wagony. Teraz kolej na wagon %1</numerusform>
            <numerusform>Na stacji jest %n wagonów. Teraz kolej na wagon %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Your engine is waiting on the map, in the top corner, to take you along the Branch Line.</source>
        <translation>Na mapie, w górnym rogu, czeka lokomotywa, która zabierze cię na linię lokalną.</translation>
    </message>
</context>
<context>
    <name>YardWords</name>
    <message>
        <source>Arrival</source>
        <extracomment>The name of the track on which the jumbled train starts.</extracomment>
        <translation>Tor przyjazdowy</translation>
    </message>
    <message>
        <source>Departure</source>
        <extracomment>The name of the track on which the train is put in order.</extracomment>
        <translation>Tor odjazdowy</translation>
    </message>
    <message>
        <source>Siding %1</source>
        <translation>Bocznica %1</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>Ta stacja nie ma toru %1</translation>
    </message>
    <message>
        <source>The wagon must go to another track</source>
        <translation>Wagon musi trafić na inny tor</translation>
    </message>
    <message>
        <source>The arrival track is empty</source>
        <translation>Tor przyjazdowy jest pusty</translation>
    </message>
    <message>
        <source>The departure track is empty</source>
        <translation>Tor odjazdowy jest pusty</translation>
    </message>
    <message>
        <source>Siding %1 is empty</source>
        <translation>Bocznica %1 jest pusta</translation>
    </message>
    <message>
        <source>Siding %1 is full</source>
        <translation>Bocznica %1 jest pełna</translation>
    </message>
    <message>
        <source>Wagon %1 must leave before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Wagon %1 musi odjechać przed wagonem %2</translation>
    </message>
    <message>
        <source>Take wagon %1 to the arrival track</source>
        <translation>Przestaw wagon %1 na tor przyjazdowy</translation>
    </message>
    <message>
        <source>Take wagon %1 to the departure track</source>
        <translation>Przestaw wagon %1 na tor odjazdowy</translation>
    </message>
    <message>
        <source>Take wagon %1 to siding %2</source>
        <translation>Przestaw wagon %1 na bocznicę %2</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the arrival track</source>
        <translation>Lepiej: wagon %1 na tor przyjazdowy</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the departure track</source>
        <translation>Lepiej: wagon %1 na tor odjazdowy</translation>
    </message>
    <message>
        <source>Better: wagon %1 to siding %2</source>
        <translation>Lepiej: wagon %1 na bocznicę %2</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>Brak kodu; kod wygląda tak: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Jest kilka wierszy, a kod ma tylko jeden</translation>
    </message>
    <message>
        <source>The colon between the sidings and the wagons is missing, as in %1</source>
        <translation>Brakuje dwukropka między bocznicami a wagonami, jak w %1</translation>
    </message>
    <message>
        <source>A code has only one colon, as in %1</source>
        <translation>Kod ma tylko jeden dwukropek, jak w %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 up</source>
        <translation>„%1” nie jest liczbą całkowitą od 1 wzwyż</translation>
    </message>
    <message>
        <source>There are no sidings before the colon</source>
        <translation>Przed dwukropkiem nie ma bocznic</translation>
    </message>
    <message numerus="yes">
        <source>There are %n siding(s), and the limit is %1</source>
        <translation>
            <numerusform>Jest %n bocznica, a limit to %1</numerusform>
            <numerusform>Są %n bocznice, a limit to %1</numerusform>
            <numerusform>Jest %n bocznic, a limit to %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Siding %1 must have 1 to %2 places, not %3</source>
        <translation>Bocznica %1 musi mieć od 1 do %2 miejsc, a nie %3</translation>
    </message>
    <message>
        <source>There are no wagons after the colon</source>
        <translation>Po dwukropku nie ma wagonów</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Jest %n wagon, a limit to %1</numerusform>
            <numerusform>Są %n wagony, a limit to %1</numerusform>
            <numerusform>Jest %n wagonów, a limit to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A train of %n wagon(s) has no wagon %1, and %2 is missing</source>
        <translation>
            <numerusform>Skład z %n wagonu nie ma wagonu %1, a brakuje wagonu %2</numerusform>
            <numerusform>Skład z %n wagonów nie ma wagonu %1, a brakuje wagonu %2</numerusform>
            <numerusform>Skład z %n wagonów nie ma wagonu %1, a brakuje wagonu %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 appears twice, and %2 is missing</source>
        <translation>Wagon %1 występuje dwa razy, a brakuje wagonu %2</translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 appears %n time(s), and %2 is missing</source>
        <translation>
            <numerusform>Wagon %1 występuje %n raz, a brakuje wagonu %2</numerusform>
            <numerusform>Wagon %1 występuje %n razy, a brakuje wagonu %2</numerusform>
            <numerusform>Wagon %1 występuje %n razy, a brakuje wagonu %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 has %n wagon(s) in its way, and the sidings hold %2</source>
        <extracomment>Why a yard cannot be solved. %2 is the number of places in all sidings together.</extracomment>
        <translation>
            <numerusform>Wagon %1 ma na drodze %n wagon, a bocznice mieszczą %2</numerusform>
            <numerusform>Wagon %1 ma na drodze %n wagony, a bocznice mieszczą %2</numerusform>
            <numerusform>Wagon %1 ma na drodze %n wagonów, a bocznice mieszczą %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 was already where it belongs</source>
        <translation>Wagon %1 był już na swoim miejscu</translation>
    </message>
    <message>
        <source>Wagon %1 was free to leave</source>
        <translation>Wagon %1 mógł już odjechać</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are wagon numbers. To bury a wagon is to park a higher one in front of it.</extracomment>
        <translation>Twój ruch blokuje %1, więc %2 trzeba będzie znów przestawić</translation>
    </message>
    <message>
        <source>Your move buries %1, which is needed before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Twój ruch blokuje wagon %1, potrzebny wcześniej niż %2</translation>
    </message>
    <message>
        <source>Wagon %1 is not in the way now, so it can wait</source>
        <translation>Wagon %1 teraz nie przeszkadza, więc może poczekać</translation>
    </message>
    <message>
        <source>The best way keeps the arrival track for wagon %1</source>
        <translation>Najlepsza droga zostawia tor przyjazdowy dla wagonu %1</translation>
    </message>
    <message>
        <source>The best way keeps siding %1 for wagon %2</source>
        <translation>Najlepsza droga zostawia bocznicę %1 dla wagonu %2</translation>
    </message>
    <message>
        <source>The best way keeps the last bay of siding %1 for wagon %2</source>
        <translation>Najlepsza droga zostawia ostatnie miejsce bocznicy %1 dla wagonu %2</translation>
    </message>
    <message>
        <source>Moving %1 now makes room for %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Przestawienie wagonu %1 teraz robi miejsce dla %2</translation>
    </message>
    <message>
        <source>Wagon %1 goes first, so that %2 can stand in front of it</source>
        <translation>Wagon %1 jedzie pierwszy, aby %2 mógł stanąć przed nim</translation>
    </message>
    <message>
        <source>There it buries nothing, and can wait for its turn</source>
        <translation>Tam niczego nie blokuje i może czekać na swoją kolej</translation>
    </message>
    <message>
        <source>It stands in the way of wagon %1</source>
        <translation>Stoi na drodze wagonu %1</translation>
    </message>
    <message>
        <source>Low before high</source>
        <extracomment>The titles of the lessons.</extracomment>
        <translation>Niższy z przodu</translation>
    </message>
    <message>
        <source>The nearest number</source>
        <translation>Najbliższy numer</translation>
    </message>
    <message>
        <source>Keep a siding free</source>
        <translation>Wolna bocznica</translation>
    </message>
    <message>
        <source>The last bay</source>
        <translation>Ostatnie miejsce</translation>
    </message>
    <message>
        <source>The arrival track</source>
        <translation>Tor przyjazdowy</translation>
    </message>
    <message>
        <source>Move it early</source>
        <translation>Przestaw zawczasu</translation>
    </message>
    <message>
        <source>Park a wagon in front of a higher one. In front of a lower one, it must move again.</source>
        <translation>Stawiaj wagon przed wyższym numerem. Przed niższym trzeba go będzie znów ruszyć.</translation>
    </message>
    <message>
        <source>With two higher wagons to choose from, take the nearer number. Save the other.</source>
        <translation>Z dwóch wyższych wagonów wybierz bliższy numer. Drugi zachowaj na później.</translation>
    </message>
    <message>
        <source>Any wagon can park in an empty siding, so keep one for a high wagon still to come.</source>
        <translation>Na pustą bocznicę pasuje każdy wagon, więc zostaw jedną dla wysokiego numeru.</translation>
    </message>
    <message>
        <source>Count the bays. Before you fill a siding, see which wagon needs it more.</source>
        <translation>Licz miejsca. Zanim zapełnisz bocznicę, sprawdź, któremu wagonowi jest bardziej potrzebna.</translation>
    </message>
    <message>
        <source>The arrival track never fills up. Once it is clear, park wagons there too.</source>
        <translation>Tor przyjazdowy nigdy się nie zapełnia. Gdy się zwolni, odstawiaj wagony także tam.</translation>
    </message>
    <message>
        <source>Move a parked wagon before it is in the way, to make room for a higher one.</source>
        <translation>Przestaw wagon, zanim zacznie przeszkadzać, aby zrobić miejsce dla wyższego.</translation>
    </message>
    <message>
        <source>Wagon %1 is on the arrival track</source>
        <translation>Wagon %1 stoi na torze przyjazdowym</translation>
    </message>
    <message>
        <source>Wagon %1 is on the departure track</source>
        <translation>Wagon %1 stoi na torze odjazdowym</translation>
    </message>
    <message>
        <source>Wagon %1 is in siding %2</source>
        <translation>Wagon %1 stoi na bocznicy %2</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Pomniejsz</translation>
    </message>
</context>
</TS>
