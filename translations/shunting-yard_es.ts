<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>The code, art and sound are our own, under the MIT licence.</source>
        <translation>El código, el arte y el sonido son nuestros, con licencia MIT.</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>Gracias a</translation>
    </message>
    <message>
        <source>The yard follows an idea in issue 162 of %1.</source>
        <extracomment>%1 is the name of a project.</extracomment>
        <translation>El patio sigue una idea de la incidencia 162 de %1.</translation>
    </message>
    <message>
        <source>Arrow Maze is MoonShadow&apos;s game. Its classic boards are by the authors of its page on ToothyWiki.</source>
        <translation>Laberinto es un juego de MoonShadow. Sus tableros clásicos son de los autores de su página en ToothyWiki.</translation>
    </message>
    <message>
        <source>Nodes follows Emanuele Feronato&apos;s prototype, and Dig Site follows Carl Foxmarten&apos;s notes on his game.</source>
        <translation>Nodos sigue el prototipo de Emanuele Feronato, y Yacimiento, las notas de Carl Foxmarten sobre su juego.</translation>
    </message>
    <message>
        <source>The stationmaster walks by the method of DaFedz&apos;s engine of 1997.</source>
        <translation>El jefe de estación camina con el método del motor de DaFedz, de 1997.</translation>
    </message>
    <message>
        <source>Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io</source>
        <translation>Hecho con Qt, de The Qt Company y otros, bajo la LGPL versión 3: www.qt.io</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Las traducciones las hizo un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privacidad</translation>
    </message>
    <message>
        <source>The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.</source>
        <translation>El juego no recoge ni envía nada. Tu progreso se queda en este dispositivo y en sus copias de seguridad, salvo que lo exportes.</translation>
    </message>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Licencia de Qt</translation>
    </message>
    <message>
        <source>Inglenook Sidings is Alan Wright&apos;s puzzle. Running round follows the spirit of John Allen&apos;s Timesaver.</source>
        <translation>Inglenook Sidings es un rompecabezas de Alan Wright. El rodeo se inspira en el Timesaver de John Allen.</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; goes one move back in a replay.</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>&quot;Play&quot; starts a replay.</extracomment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>replay</comment>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>AfreshSheet</name>
    <message>
        <source>Start afresh?</source>
        <translation>¿Empezar de cero?</translation>
    </message>
    <message>
        <source>All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.</source>
        <translation>Se apartan todas las partidas, estrellas, récords y tableros; los ajustes se quedan. Puedes recuperarlo todo en Ajustes, Tu progreso.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
</context>
<context>
    <name>ArrowTray</name>
    <message>
        <source>In hand: %1</source>
        <extracomment>For a screen reader: how many arrows of one kind are still to place.</extracomment>
        <translation>En reserva: %1</translation>
    </message>
</context>
<context>
    <name>BarScreen</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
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
        <translation>%1, plaza %2</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>El patio</translation>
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
        <translation>Apeadero</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>La villa</translation>
    </message>
    <message>
        <source>Colliery</source>
        <translation>La mina</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Aserradero</translation>
    </message>
    <message>
        <source>Gasworks</source>
        <translation>Fábrica de gas</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>Lechería</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>El puerto</translation>
    </message>
    <message>
        <source>Summit junction</source>
        <translation>La cumbre</translation>
    </message>
    <message>
        <source>Several wagons at once</source>
        <translation>Varios vagones a la vez</translation>
    </message>
    <message>
        <source>Spare wagons in the way</source>
        <translation>Vagones de sobra</translation>
    </message>
    <message>
        <source>Deliveries to several sidings</source>
        <translation>Entregas a varias vías</translation>
    </message>
    <message>
        <source>Long wagons</source>
        <translation>Vagones largos</translation>
    </message>
    <message>
        <source>Tankers</source>
        <translation>Cisternas</translation>
    </message>
    <message>
        <source>Sheds</source>
        <translation>Naves</translation>
    </message>
    <message>
        <source>Running round</source>
        <translation>Rodear</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Todo junto</translation>
    </message>
    <message>
        <source>Ivy</source>
        <extracomment>The names of engines, each after its colour.</extracomment>
        <translation>Hiedra</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>Amapola</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Ciruela</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Hollín</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>Castaña</translation>
    </message>
    <message>
        <source>Marigold</source>
        <translation>Caléndula</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Nata</translation>
    </message>
    <message>
        <source>Kingfisher</source>
        <translation>Alción</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>Copo de nieve</translation>
    </message>
</context>
<context>
    <name>BusyCard</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>CalendarSheet</name>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Streak %1 · Best streak %2 · At par %3%</source>
        <extracomment>Days in a row, now and at best; and the share of solved days that were at par.</extracomment>
        <translation>Racha %1 · Mejor racha %2 · Al par %3 %</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Un día pasado da sus estrellas, pero no repara la racha.</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Job cards</source>
        <translation>Fichas de tareas</translation>
    </message>
    <message>
        <source>The cards are saved.</source>
        <translation>Las fichas están guardadas.</translation>
    </message>
    <message>
        <source>The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.</source>
        <translation>La primera ficha es esta tarea. Cada una de las siguientes empieza donde acaba la solución de la anterior. Las soluciones van en páginas aparte.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Codes</source>
        <translation>Códigos</translation>
    </message>
    <message>
        <source>The text has more than one code. Which do you want to play?</source>
        <translation>El texto tiene más de un código. ¿Cuál quieres jugar?</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>There is no code; this game&apos;s codes begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>No hay código; los de este juego empiezan por %1</translation>
    </message>
    <message>
        <source>This is not one of this game&apos;s codes, which begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>No es un código de este juego: empiezan por %1</translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>Este código está mal escrito o incompleto</translation>
    </message>
</context>
<context>
    <name>CodesSheet</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a game on a code.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>Código para jugar</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Código de este puzle</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Copy with your best solution</source>
        <translation>Copiar con tu mejor solución</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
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
        <translation>Resuelto, racha %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Racha %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month</comment>
        <extracomment>A month&apos;s name and its year.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Tomorrow: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>Mañana: %1</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Un día pasado da sus estrellas, pero no repara la racha.</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>Hoy: %1</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>El reto de hoy</translation>
    </message>
    <message>
        <source>It opens in %1 h %2 min</source>
        <extracomment>The time until tomorrow&apos;s puzzle, in hours and minutes.</extracomment>
        <translation>Se abre en %1 h %2 min</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>It stands above the date of a daily puzzle. Keep it short.</extracomment>
        <translation>Día</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily puzzle solved. Keep it short.</extracomment>
        <translation>Racha</translation>
    </message>
    <message>
        <source>The days in a row on which you solved that day&apos;s puzzle.</source>
        <translation>Los días seguidos en que has resuelto el reto del día.</translation>
    </message>
</context>
<context>
    <name>DigLevels</name>
    <message>
        <source>Queues</source>
        <extracomment>A queue is the row of blocks that waits above a column.</extracomment>
        <translation>Colas</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>Cuatro en línea</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Todo junto</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>La roca bloquea su fila y su columna. Un grupo que la toque la rompe.</translation>
    </message>
    <message>
        <source>Here, four alike in a straight line clear that whole row or column.</source>
        <translation>Aquí, cuatro iguales en línea recta vacían toda la fila o columna.</translation>
    </message>
    <message>
        <source>A line of four breaks any rock in its row or column too.</source>
        <translation>Una línea de cuatro rompe también las rocas de su fila o columna.</translation>
    </message>
    <message>
        <source>The last trench is dug and every find is labelled. The museum is sending a wagon.</source>
        <translation>La última zanja está cavada y cada hallazgo, etiquetado. El museo envía un vagón.</translation>
    </message>
    <message>
        <source>Blocks that fall into a set vanish too: that is a chain. Hold a line still to see all that will follow.</source>
        <translation>Los bloques que al caer forman un grupo también desaparecen: es una cadena. Mantén quieta una línea para ver todo lo que seguirá.</translation>
    </message>
    <message>
        <source>The blocks above each column fall in next. After them comes brown rubble, which never makes a set.</source>
        <translation>Los bloques sobre cada columna caen a continuación. Después vienen escombros marrones, que nunca forman grupo.</translation>
    </message>
</context>
<context>
    <name>DigModel</name>
    <message>
        <source>Looking for a good slide…</source>
        <translation>Buscando una buena jugada…</translation>
    </message>
    <message>
        <source>No slide would have made a set, so the blocks were shuffled</source>
        <translation>Ninguna jugada formaba un grupo, así que se barajaron los bloques</translation>
    </message>
    <message>
        <source>Drag the marked block along the arrow. Three alike that touch vanish.</source>
        <translation>Arrastra el bloque marcado por la flecha. Tres iguales que se tocan desaparecen.</translation>
    </message>
    <message>
        <source>Make sets on the numbered square. Each takes a layer of earth off the relic.</source>
        <translation>Forma grupos en la casilla numerada. Cada uno quita una capa de tierra a la reliquia.</translation>
    </message>
    <message>
        <source>Tap a square in this block&apos;s row or column</source>
        <translation>Toca una casilla de la fila o la columna de este bloque</translation>
    </message>
    <message>
        <source>Make sets of three on the numbered squares</source>
        <translation>Forma grupos de tres en las casillas numeradas</translation>
    </message>
    <message>
        <source>Slide a row or column to make a set of three</source>
        <translation>Desliza una fila o columna para formar un grupo de tres</translation>
    </message>
    <message>
        <source>That slide makes no set of three</source>
        <translation>Esa jugada no forma un grupo de tres</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>Dig Site</source>
        <translation>Yacimiento</translation>
    </message>
    <message>
        <source>Slide blocks and uncover relics</source>
        <translation>Desliza bloques y descubre reliquias</translation>
    </message>
    <message>
        <source>All relics found</source>
        <translation>Todo desenterrado</translation>
    </message>
    <message>
        <source>No slides are left</source>
        <translation>No quedan jugadas</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>moves</comment>
        <extracomment>How many moves are left. Keep it short.</extracomment>
        <translation>Quedan</translation>
    </message>
    <message>
        <source>With a hint, this game sets no best score.</source>
        <translation>Con una pista, esta partida no marca récord.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best score. Keep it short.</extracomment>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Estante</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Horas extra</translation>
    </message>
    <message>
        <source>Lucky digs</source>
        <translation>Zanjas al azar</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Las jugadas se agotan. Un grupo de cinco da una más, uno de seis da dos, y así.</translation>
    </message>
    <message>
        <source>Rock locks that line. Break it with a set beside it</source>
        <translation>Una roca bloquea esa línea. Rómpela con un grupo a su lado</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nuevo tablero</translation>
    </message>
    <message>
        <source>This dig is lost: no slide makes a set.</source>
        <translation>Esta zanja está perdida: ninguna jugada forma un grupo.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before the relic on row %1, column %2 is free.</source>
        <translation>Esta zanja está perdida: los bloques se acaban antes de liberar la reliquia de la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before all the relics are free.</source>
        <translation>Esta zanja está perdida: los bloques se acaban antes de liberar todas las reliquias.</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n slide(s) to save it.</source>
        <translation>
            <numerusform>Vuelve %n jugada atrás para salvarla.</numerusform>
            <numerusform>Vuelve %n jugadas atrás para salvarla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two stars are out of reach. Play on for one, or undo.</source>
        <translation>Ya no llegas a dos estrellas. Sigue por una, o deshaz.</translation>
    </message>
    <message>
        <source>Layers left: %1</source>
        <translation>Capas restantes: %1</translation>
    </message>
</context>
<context>
    <name>DigRules</name>
    <message>
        <source>Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.</source>
        <translation>Arrastra una fila o columna, o toca un bloque y luego una casilla en línea con él. Lo que sale por un extremo entra por el otro.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Las teclas de flecha eligen un bloque. Con Mayús, o tras Espacio, deslizan su línea. Intro lo suelta o sigue la pista. U deshace, Y rehace y H da una pista.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>La roca bloquea su fila y su columna. Un grupo que la toque la rompe.</translation>
    </message>
    <message>
        <source>From level 13, four alike in a straight line clear that whole row or column.</source>
        <translation>Desde el nivel 13, cuatro iguales en línea recta vacían toda la fila o columna.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Horas extra</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>Las jugadas se agotan. Un grupo de cinco da una más, uno de seis da dos, y así.</translation>
    </message>
    <message>
        <source>Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.</source>
        <translation>Tres o más iguales que se tocan, en cualquier forma, desaparecen. Caen bloques nuevos, que pueden iniciar una cadena de oleadas. Mantén quieta una línea para verlas todas antes de soltar. Una jugada sin grupo no cuesta nada.</translation>
    </message>
    <message>
        <source>A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.</source>
        <translation>Un bloque que desaparece en una casilla numerada quita una capa de tierra de su reliquia. Descúbrelas todas para ganar.</translation>
    </message>
    <message>
        <source>New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.</source>
        <translation>Los bloques nuevos vienen de la cola sobre cada columna. Cuando se vacía, caen escombros, que no forman grupos. El par es el mínimo demostrado de jugadas y da tres estrellas. Una más da dos, y cualquier camino más largo da una.</translation>
    </message>
</context>
<context>
    <name>DigSheets</name>
    <message>
        <source>Dig Site</source>
        <translation>Yacimiento</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>Overtime</source>
        <extracomment>An endless game in which slides run out, and large sets earn more.</extracomment>
        <translation>Horas extra</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Estante</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nuevo tablero</translation>
    </message>
</context>
<context>
    <name>DigWords</name>
    <message>
        <source>Brick</source>
        <extracomment>For a screen reader: the kinds of block, named for their patterns.</extracomment>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Ola</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Guijarros</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>The relics that are dug up.</extracomment>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Herradura</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Hueso</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>Punta de flecha</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>Jarra</translation>
    </message>
    <message>
        <source>Fossil</source>
        <translation>Fósil</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Campana</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Pocket watch</source>
        <translation>Reloj de bolsillo</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <extracomment>%1 is a relic, such as &quot;Coin&quot;.</extracomment>
        <translation>Hallazgo: %1</translation>
    </message>
    <message numerus="yes">
        <source>A relic under %n layer(s)</source>
        <translation>
            <numerusform>Una reliquia bajo %n capa</numerusform>
            <numerusform>Una reliquia bajo %n capas</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to column %3</source>
        <translation>Desliza el bloque de la fila %1, columna %2 a la columna %3</translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to row %3</source>
        <translation>Desliza el bloque de la fila %1, columna %2 a la fila %3</translation>
    </message>
    <message>
        <source>No way to win from here was found. %1</source>
        <extracomment>%1 is a sentence that names a slide.</extracomment>
        <translation>No se halló cómo ganar desde aquí. %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Chain of %1: %2</source>
        <extracomment>%1 is the number of waves, and %2 their points, such as &quot;30 + 60&quot;.</extracomment>
        <translation>Cadena de %1: %2</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Escombros</translation>
    </message>
    <message>
        <source>Next to fall: %1</source>
        <extracomment>For a screen reader. %1 is a list of blocks.</extracomment>
        <translation>Caerán: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) earned</source>
        <translation>
            <numerusform>%n jugada ganada</numerusform>
            <numerusform>%n jugadas ganadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by someone running for the very first train.</source>
        <extracomment>A line about each relic on the shelf.</extracomment>
        <translation>Se le cayó a alguien que corría al primer tren de todos.</translation>
    </message>
    <message>
        <source>From the horse that shunted here before any engine.</source>
        <translation>Del caballo que maniobraba aquí antes que ninguna locomotora.</translation>
    </message>
    <message>
        <source>It fits no door in the station. We have tried them all.</source>
        <translation>No abre ninguna puerta de la estación. Las probamos todas.</translation>
    </message>
    <message>
        <source>The stationmaster&apos;s dog denies everything.</source>
        <translation>El perro del jefe de estación lo niega todo.</translation>
    </message>
    <message>
        <source>Chipped from flint, long before there was iron for rails.</source>
        <translation>Tallada en sílex, mucho antes de que hubiera hierro para raíles.</translation>
    </message>
    <message>
        <source>Mended twice, so somebody loved it.</source>
        <translation>Reparada dos veces: alguien la quería.</translation>
    </message>
    <message>
        <source>This hill was once the bottom of a warm sea.</source>
        <translation>Esta colina fue el fondo de un mar cálido.</translation>
    </message>
    <message>
        <source>It rang for departures until the day it left too.</source>
        <translation>Anunciaba las salidas, hasta el día de la suya.</translation>
    </message>
    <message>
        <source>The words inside say only: wait for me.</source>
        <translation>Por dentro solo dice: espérame.</translation>
    </message>
    <message>
        <source>Stopped at ten past four. Right twice a day, like the timetable.</source>
        <translation>Parado a las cuatro y diez. Acierta dos veces al día, como el horario.</translation>
    </message>
    <message>
        <source>One dent, and we hope that it did its job.</source>
        <translation>Una abolladura. Ojalá cumpliera su función.</translation>
    </message>
    <message>
        <source>No king is known to have changed trains here.</source>
        <translation>No consta que ningún rey hiciera transbordo aquí.</translation>
    </message>
    <message>
        <source>The next slide should break rock</source>
        <translation>La próxima jugada debe romper roca</translation>
    </message>
    <message>
        <source>The next slide should line up four alike</source>
        <translation>La próxima jugada debe alinear cuatro iguales</translation>
    </message>
    <message>
        <source>The next slide should start a chain</source>
        <translation>La próxima jugada debe iniciar una cadena</translation>
    </message>
    <message>
        <source>The next slide should dig</source>
        <translation>La próxima jugada debe cavar</translation>
    </message>
    <message>
        <source>The next slide digs nothing, but prepares one that does</source>
        <translation>La próxima jugada no cava, pero prepara otra</translation>
    </message>
    <message>
        <source>The last layer comes off</source>
        <translation>Sale la última capa</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) will come off</source>
        <translation>
            <numerusform>Saldrá %n capa</numerusform>
            <numerusform>Saldrán %n capas</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer comes off</source>
        <translation>No sale ninguna capa</translation>
    </message>
    <message numerus="yes">
        <source>Let go for %n wave(s)</source>
        <extracomment>Said while a line is held. A wave is one round of sets that vanish.</extracomment>
        <translation>
            <numerusform>Al soltar: %n oleada</numerusform>
            <numerusform>Al soltar: %n oleadas</numerusform>
        </translation>
    </message>
    <message>
        <source>One blast for the guard, two for lunch.</source>
        <translation>Un pitido para el jefe de tren, dos para comer.</translation>
    </message>
    <message>
        <source>It showed green to the last, being full of moss.</source>
        <translation>Dio verde hasta el final: estaba lleno de musgo.</translation>
    </message>
    <message>
        <source>Valid for one journey. Not this one.</source>
        <translation>Válido para un viaje. No para este.</translation>
    </message>
    <message>
        <source>The tea in it has gone cold.</source>
        <translation>El té se ha enfriado.</translation>
    </message>
    <message>
        <source>It held the first rail. It is off duty now.</source>
        <translation>Sujetó el primer raíl. Ya no está de servicio.</translation>
    </message>
    <message>
        <source>Somebody has been looking for these ever since.</source>
        <translation>Alguien las busca desde entonces.</translation>
    </message>
    <message>
        <source>Most of its teeth are still its own.</source>
        <translation>Aún conserva casi todos sus dientes.</translation>
    </message>
    <message>
        <source>It points north, or at the nearest rail.</source>
        <translation>Señala al norte, o al raíl más cercano.</translation>
    </message>
    <message>
        <source>A long way from any harbour.</source>
        <translation>Muy lejos de cualquier puerto.</translation>
    </message>
    <message>
        <source>The note inside asks for the bottle back.</source>
        <translation>La nota de dentro pide que devuelvan la botella.</translation>
    </message>
    <message>
        <source>The fly in it has missed every train so far.</source>
        <translation>La mosca de dentro ha perdido todos los trenes.</translation>
    </message>
    <message>
        <source>Made by a child who wanted to be a shunter.</source>
        <translation>La hizo un niño que quería trabajar en maniobras.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Silbato</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Billete</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Tetera</translation>
    </message>
    <message>
        <source>Rail spike</source>
        <translation>Clavo de vía</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Gafas</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>Engranaje</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Brújula</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Botella</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ámbar</translation>
    </message>
    <message>
        <source>Toy engine</source>
        <translation>Locomotora de juguete</translation>
    </message>
</context>
<context>
    <name>Doorway</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>Patio propio</translation>
    </message>
    <message>
        <source>Continue your last yard</source>
        <translation>Seguir con tu último patio</translation>
    </message>
    <message>
        <source>The train, from the far end to the end wagon. Tap two wagons to swap them.</source>
        <translation>El tren, desde la topera hasta el vagón del extremo. Toca dos vagones para intercambiarlos.</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Vagón %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Seleccionado</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Vagones</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>Apartaderos</translation>
    </message>
    <message>
        <source>Places in siding %1</source>
        <translation>Plazas del apartadero %1</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>EditorStage</name>
    <message>
        <source>Add a siding</source>
        <translation>Añadir vía</translation>
    </message>
    <message>
        <source>Add a bay to track %1</source>
        <translation>Añadir una plaza a la vía %1</translation>
    </message>
    <message>
        <source>Every wagon is ordered</source>
        <translation>Todos están pedidos</translation>
    </message>
    <message>
        <source>Drag a label to a track</source>
        <translation>Lleva un rótulo a una vía</translation>
    </message>
</context>
<context>
    <name>EndingSheet</name>
    <message>
        <source>Jobs done: %1 of %2</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>Tareas: %1 de %2</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>En el par: %1</translation>
    </message>
    <message>
        <source>Hard jobs: %1 of %2</source>
        <translation>Difíciles: %1 de %2</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Estrellas: %1 de %2</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Fin del trayecto</translation>
    </message>
    <message>
        <source>From the village to the snow, every wagon is where it should be. The line is yours, driver.</source>
        <translation>Del pueblo a la nieve, cada vagón está en su sitio. La línea es tuya, maquinista.</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>El ramal</translation>
    </message>
</context>
<context>
    <name>EndlessSheet</name>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Hechas: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>En el par: %1</translation>
    </message>
</context>
<context>
    <name>EnginesSheet</name>
    <message>
        <source>Engines</source>
        <translation>Locomotoras</translation>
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
        <translation>Guardar archivo</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir archivo</translation>
    </message>
</context>
<context>
    <name>FollowAlong</name>
    <message>
        <source>Drawing the next job…</source>
        <translation>Sorteando la próxima tarea…</translation>
    </message>
    <message>
        <source>The job is done. Leave the wagons where they stand.</source>
        <translation>Tarea hecha. Deja los vagones donde están.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>No se encontró cómo seguir desde aquí</translation>
    </message>
    <message>
        <source>If the wagons stand elsewhere, drag them to match.</source>
        <translation>Si los vagones están en otro sitio, arrástralos allí.</translation>
    </message>
</context>
<context>
    <name>FollowSheet</name>
    <message>
        <source>Own job</source>
        <translation>Tarea propia</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Debe quedar vacía</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Orden libre</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar el reloj</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Fichas de tareas</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Jugadas: %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>Me atasqué</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The first goes on to the solution&apos;s next move. The second counts a move that was made on real track.</extracomment>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Otra tarea</translation>
    </message>
</context>
<context>
    <name>FreePlaySheet</name>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Each level opens when the one before it is solved.</source>
        <translation>Cada nivel se abre al resolver el anterior.</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>A page of levels.</extracomment>
        <translation>Página</translation>
    </message>
</context>
<context>
    <name>GameKeys</name>
    <message>
        <source>Code copied</source>
        <translation>Código copiado</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Closes the game.</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>Pegar un código</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
</context>
<context>
    <name>GameModel</name>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Buscando el camino más corto…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Shunting Yard - %1</source>
        <translation>Shunting Yard - %1</translation>
    </message>
    <message numerus="yes">
        <source>Par was lost %n move(s) ago</source>
        <translation>
            <numerusform>El par se perdió hace %n jugada</numerusform>
            <numerusform>El par se perdió hace %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask again to see a move</source>
        <translation>Pide otra para ver una jugada</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Undo brings back the game you were playing</source>
        <translation>«Deshacer» recupera la partida que jugabas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>GoodsCoach</name>
    <message>
        <source>Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C</source>
        <translation>Toca un vagón para sacarlo y una plaza para dejarlo. La vía 1 pide A B C</translation>
    </message>
    <message>
        <source>You can uncouple. Tap a wagon behind the engine to part the train there</source>
        <translation>Puedes desenganchar. Toca un vagón tras la locomotora para cortar ahí</translation>
    </message>
    <message>
        <source>X is a spare. It may end up anywhere else, even on the engine</source>
        <translation>X sobra. Puede quedar en otro sitio, incluso con la locomotora</translation>
    </message>
    <message>
        <source>Each track wants its own wagons. Two of one letter may change places</source>
        <translation>Cada vía pide sus vagones. Los de igual letra son intercambiables</translation>
    </message>
    <message>
        <source>A long wagon takes two bays, in the headshunt too</source>
        <translation>Un vagón largo ocupa dos plazas, también en el mango</translation>
    </message>
    <message>
        <source>A tanker needs another wagon between it and the engine</source>
        <translation>Hace falta otro vagón entre la cisterna y la locomotora</translation>
    </message>
    <message>
        <source>The engine stays out of the shed. Reach in with a wagon</source>
        <translation>La locomotora no entra en la nave. Alcanza con un vagón</translation>
    </message>
    <message>
        <source>Tap the arrows to run round to the other end</source>
        <translation>Toca las flechas para rodear hasta el otro extremo</translation>
    </message>
    <message>
        <source>Only a loop takes wagons from one end to the other</source>
        <translation>Solo una vía abierta a ambos lados pasa vagones al otro</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence</source>
        <translation>Los vagones de un mismo rótulo oscuro van en cualquier orden</translation>
    </message>
    <message>
        <source>A bay with a red ring must end up free. You may use it until then</source>
        <translation>Una plaza con aro rojo debe acabar libre. Puedes usarla hasta entonces</translation>
    </message>
</context>
<context>
    <name>GoodsEditor</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Buscando el camino más corto…</translation>
    </message>
    <message>
        <source>The job is too large to tell whether it can be done</source>
        <translation>La tarea es demasiado grande para saber si tiene solución</translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and no fewer</source>
        <translation>
            <numerusform>Se puede hacer en %n jugada, y no menos</numerusform>
            <numerusform>Se puede hacer en %n jugadas, y no menos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and takes at least %1</source>
        <translation>
            <numerusform>Se puede hacer en %n movimiento, y requiere al menos %1</numerusform>
            <numerusform>Se puede hacer en %n movimientos, y requiere al menos %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoodsGame</name>
    <message>
        <source>Goods yard</source>
        <translation>Patio de carga</translation>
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
        <translation>Tarea propia</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Tus tareas</translation>
    </message>
    <message>
        <source>Tap an empty bay to leave wagons, or a wagon to fetch more</source>
        <translation>Toca una plaza libre para dejar vagones, o un vagón para sacar más</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Vagones</translation>
    </message>
    <message>
        <source>Job done</source>
        <translation>Tarea cumplida</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Otra tarea</translation>
    </message>
    <message>
        <source>Tap a wagon to fetch it and those in front of it</source>
        <translation>Toca un vagón para sacarlo con los de delante</translation>
    </message>
    <message>
        <source>Shunt your way along the Branch Line</source>
        <translation>Maniobra a lo largo del ramal</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>El ramal</translation>
    </message>
    <message>
        <source>Set off</source>
        <extracomment>The train leaves a stop where all is done.</extracomment>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>Daily goods job</source>
        <translation>Carga del día</translation>
    </message>
    <message>
        <source>Bring each wagon to the bay with its letter. Tap a wagon to fetch it</source>
        <translation>Lleva cada vagón a la plaza con su letra. Toca uno para sacarlo</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Terminado. La locomotora %1 es tuya.</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>The limit is %1 jobs. Delete one first.</source>
        <translation>El límite es de %1 tareas. Borra una primero.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>No se encontró cómo seguir desde aquí</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>For a screen reader. %2 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Jugada %1: %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <extracomment>%1 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Mejor: %1</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard, carga del %1 %2 %n jugada, par %3, racha %4</numerusform>
            <numerusform>Shunting Yard, carga del %1 %2 %n jugadas, par %3, racha %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap a marked track to leave %1 there</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Toca una vía marcada para dejar allí %1</translation>
    </message>
    <message>
        <source>You can also drag a wagon to another track, which makes both moves</source>
        <translation>También puedes arrastrar un vagón a otra vía: son las dos jugadas</translation>
    </message>
    <message>
        <source>A new stop is open: %1.</source>
        <extracomment>%1 is the name of a stop.</extracomment>
        <translation>Se abre una nueva parada: %1.</translation>
    </message>
    <message>
        <source>The limit is %1 layouts. Delete one first.</source>
        <translation>El límite es de %1 maquetas. Borra una primero.</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Tus maquetas</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Fotos</translation>
    </message>
</context>
<context>
    <name>GoodsLane</name>
    <message>
        <source>Run round</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Rodear</translation>
    </message>
    <message>
        <source>The engine is here</source>
        <translation>La locomotora está aquí</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is the letters of wagons.</extracomment>
        <translation>Sin vagones</translation>
    </message>
    <message>
        <source>It holds %1</source>
        <translation>Tiene %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) free</source>
        <translation>
            <numerusform>%n plaza libre</numerusform>
            <numerusform>%n plazas libres</numerusform>
        </translation>
    </message>
    <message>
        <source>The order is met</source>
        <translation>El pedido está cumplido</translation>
    </message>
</context>
<context>
    <name>GoodsLibrary</name>
    <message>
        <source>Easy</source>
        <extracomment>How hard a job is.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Par %1 to %2</source>
        <translation>Par %1 a %2</translation>
    </message>
</context>
<context>
    <name>GoodsRails</name>
    <message>
        <source>That does not fit there. A tanker cannot stand next to the engine either</source>
        <translation>Ahí no cabe. Tampoco puede ir una cisterna junto a la locomotora</translation>
    </message>
</context>
<context>
    <name>GoodsRules</name>
    <message>
        <source>Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.</source>
        <translation>Lleva a cada vía los vagones de sus rótulos, con el menor número de jugadas. Un vagón bien colocado recibe una marca. Los demás pueden quedar en cualquier otro sitio.</translation>
    </message>
    <message>
        <source>One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine&apos;s own track, the headshunt, takes only as many as it has bays.</source>
        <translation>Una jugada es entrar en una vía y volver. Toca un vagón para sacarlo con todos los de delante, o una plaza libre para dejar vagones hasta allí. Arrastrar un vagón a otra vía hace las dos jugadas. En el mango, la vía de la locomotora, solo caben tantos como plazas tiene.</translation>
    </message>
    <message>
        <source>In some jobs</source>
        <translation>En algunas tareas</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.</source>
        <translation>Los vagones de un mismo rótulo oscuro van en cualquier orden. Un aro rojo marca una plaza que debe quedar libre.</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Un vagón largo ocupa dos plazas.</translation>
    </message>
    <message>
        <source>A tanker is never next to the engine. Another wagon must go between, also to couple up.</source>
        <translation>Una cisterna nunca va junto a la locomotora. Debe haber otro vagón en medio, también al enganchar.</translation>
    </message>
    <message>
        <source>The engine stays out of a shed. To work there, the track&apos;s wagons and the engine&apos;s must together be as long as the shed.</source>
        <translation>La locomotora no entra en una nave. Para maniobrar allí, sus vagones y los de la vía deben sumar el largo de la nave.</translation>
    </message>
    <message>
        <source>Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.</source>
        <translation>Sola, la locomotora puede rodear hasta el otro extremo en una jugada. Los vagones solo cambian de lado por una vía abierta a ambos.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Type a track&apos;s number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Escribe el número de una vía, otra vez para el siguiente corte, o usa las flechas. Espacio hace la jugada. 0 elige rodear. U deshace, Y rehace, R reinicia, H da una pista y M abre el menú.</translation>
    </message>
    <message>
        <source>To leave only some of the engine&apos;s wagons, you can also tap the first of them and then a track.</source>
        <translation>Para dejar solo algunos vagones, también puedes tocar el primero de ellos y luego una vía.</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.</source>
        <translation>El par es el mínimo demostrado de jugadas y da tres estrellas. La meta son dos jugadas más y da dos. Deshacer nunca cuesta nada.</translation>
    </message>
    <message>
        <source>A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.</source>
        <translation>Un tren pedido con la locomotora cuenta también los vagones que ella lleva, así que puede ser más largo que su vía.</translation>
    </message>
</context>
<context>
    <name>GoodsScreen</name>
    <message>
        <source>Drive it</source>
        <translation>Conducirla</translation>
    </message>
</context>
<context>
    <name>GoodsSheets</name>
    <message>
        <source>The job&apos;s name</source>
        <translation>Nombre de la tarea</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Copiar la solución</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Este intento dará una estrella.</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>Nombre de la maqueta</translation>
    </message>
</context>
<context>
    <name>GoodsWords</name>
    <message>
        <source>Run round to the other end</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Rodear hasta el otro extremo</translation>
    </message>
    <message>
        <source>Fetch %1 from track %2</source>
        <extracomment>%1 is the letters of one or more wagons, and %2 a number.</extracomment>
        <translation>Sacar %1 de la vía %2</translation>
    </message>
    <message>
        <source>Leave %1 on track %2</source>
        <translation>Dejar %1 en la vía %2</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>Este patio no tiene vía %1</translation>
    </message>
    <message>
        <source>Track %1 opens to the other end. Run round first</source>
        <translation>La vía %1 se abre al otro extremo. Rodea primero</translation>
    </message>
    <message>
        <source>Track %1 has too few wagons</source>
        <translation>La vía %1 no tiene tantos vagones</translation>
    </message>
    <message>
        <source>The engine has no wagons to leave</source>
        <translation>La locomotora no lleva vagones que dejar</translation>
    </message>
    <message>
        <source>The engine has too few wagons</source>
        <translation>La locomotora no lleva tantos vagones</translation>
    </message>
    <message>
        <source>A tanker must not be next to the engine. Bring another wagon to go between</source>
        <translation>Una cisterna no puede ir junto a la locomotora. Pon otro vagón en medio</translation>
    </message>
    <message numerus="yes">
        <source>The engine stays out of the shed, so wagons must fill its %n place(s)</source>
        <translation>
            <numerusform>La locomotora no entra en la nave: los vagones deben llenar %n plaza</numerusform>
            <numerusform>La locomotora no entra en la nave: los vagones deben llenar sus %n plazas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Track %1 has only %n place(s)</source>
        <translation>
            <numerusform>La vía %1 solo tiene %n plaza</numerusform>
            <numerusform>La vía %1 solo tiene %n plazas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The headshunt has only %n place(s)</source>
        <extracomment>The headshunt is the short track into which the engine draws wagons.</extracomment>
        <translation>
            <numerusform>El mango solo tiene %n plaza</numerusform>
            <numerusform>El mango solo tiene %n plazas</numerusform>
        </translation>
    </message>
    <message>
        <source>This yard has no far end</source>
        <translation>Este patio no tiene otro extremo</translation>
    </message>
    <message>
        <source>The engine runs round alone. Leave its wagons first</source>
        <translation>La locomotora rodea sola. Deja antes sus vagones</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Debe quedar vacía</translation>
    </message>
    <message>
        <source>It needs %1, in this sequence</source>
        <extracomment>What a track must hold in the end. %1 is the letters of wagons.</extracomment>
        <translation>Pedido: %1, en este orden</translation>
    </message>
    <message>
        <source>It needs %1, in any sequence</source>
        <translation>Pedido: %1, en cualquier orden</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 2 MiB</source>
        <translation>El texto supera el límite de 2 MiB</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>No hay código; uno es así: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Hay varias líneas, y un código solo tiene una</translation>
    </message>
    <message>
        <source>A job&apos;s code begins with G, as in %1</source>
        <translation>El código de una tarea empieza por G, como %1</translation>
    </message>
    <message>
        <source>A headshunt must have 1 to %1 places, not &quot;%2&quot;</source>
        <translation>Un mango debe tener de 1 a %1 plazas, no «%2»</translation>
    </message>
    <message>
        <source>There are no tracks; each begins with a slash, as in %1</source>
        <translation>No hay vías; cada una empieza con una barra, como en %1</translation>
    </message>
    <message>
        <source>There are too many tracks: %1, and the limit is %2</source>
        <translation>Hay demasiadas vías: %1, y el límite es %2</translation>
    </message>
    <message>
        <source>Track %1 lacks the colon before its wagons</source>
        <translation>A la vía %1 le faltan los dos puntos antes de los vagones</translation>
    </message>
    <message>
        <source>Track %1 must have 1 to %2 places, not &quot;%3&quot;</source>
        <translation>La vía %1 debe tener de 1 a %2 plazas, no «%3»</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot; where only f, o or a shed such as s2 may stand</source>
        <extracomment>Keep f, o and s2: they are part of a code.</extracomment>
        <translation>La vía %1 tiene «%2» donde solo cabe f, o, o una nave como s2</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot;, but wagons are the letters A to Z</source>
        <translation>La vía %1 tiene «%2», pero los vagones son las letras de la A a la Z</translation>
    </message>
    <message>
        <source>Track %1 opens to the far end, but there is no far headshunt</source>
        <translation>La vía %1 se abre al fondo, pero no hay mango del fondo</translation>
    </message>
    <message>
        <source>Track %1 has a shed, which only a near siding may have</source>
        <translation>La vía %1 tiene una nave, y solo pueden tenerla las abiertas al frente</translation>
    </message>
    <message>
        <source>The shed of track %1 is too deep: it covers %2, and the track has %3</source>
        <translation>La nave de la vía %1 es demasiado larga: cubre %2, y la vía tiene %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its wagons: they need %2, and it has %3</source>
        <translation>A la vía %1 le faltan plazas para sus vagones: necesitan %2, y tiene %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its order: that needs %2, and it has %3</source>
        <translation>A la vía %1 le faltan plazas para su pedido: necesita %2, y tiene %3</translation>
    </message>
    <message>
        <source>There are no wagons</source>
        <translation>No hay vagones</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Hay %n vagón, y el límite es %1</numerusform>
            <numerusform>Hay %n vagones, y el límite es %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The orders want %1 of wagon %2, and the yard has %3</source>
        <translation>Los pedidos piden %1 del vagón %2, y el patio tiene %3</translation>
    </message>
    <message>
        <source>No way of shunting meets these orders</source>
        <translation>Ninguna maniobra cumple estos pedidos</translation>
    </message>
    <message>
        <source>Every order is met already, so there is nothing to do</source>
        <translation>Todos los pedidos ya están cumplidos: no hay nada que hacer</translation>
    </message>
    <message>
        <source>Your move takes %1 out of the right place</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Tu jugada saca %1 del sitio correcto</translation>
    </message>
    <message>
        <source>Your move leaves %1 behind, and the engine has to come back</source>
        <translation>Tu jugada deja atrás %1, y la locomotora tendrá que volver</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are the letters of wagons.</extracomment>
        <translation>Tu jugada bloquea %1, así que habrá que volver a mover %2</translation>
    </message>
    <message>
        <source>After your move, %1 must come out of track %2 again</source>
        <translation>Tras tu jugada, habrá que volver a sacar %1 de la vía %2</translation>
    </message>
    <message numerus="yes">
        <source>The best way has %1 in place on track %2 in %n move(s)</source>
        <translation>
            <numerusform>El mejor camino coloca %1 en la vía %2 en %n jugada</numerusform>
            <numerusform>El mejor camino coloca %1 en la vía %2 en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>Este código está mal escrito o incompleto</translation>
    </message>
    <message>
        <source>A chat has put %1 into the code. Ask for the code as the game copies it</source>
        <extracomment>%1 is an emoji.</extracomment>
        <translation>Un chat ha puesto %1 en el código. Pide el código tal como lo copia el juego</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands apart after the code. Join it on if it is wagons, or else delete it</source>
        <translation>«%1» va separado tras el código. Únelo si son vagones; si no, bórralo</translation>
    </message>
    <message>
        <source>Your move leads nowhere: the shortest way on is to take it back</source>
        <translation>Tu jugada no lleva a nada: lo más corto es deshacerla</translation>
    </message>
    <message>
        <source>Your move fetches %1 too, which the best way lets stand for now</source>
        <translation>Sacas también %1, que el mejor camino deja por ahora</translation>
    </message>
    <message>
        <source>Your move leaves %1 too, which the best way keeps on the engine</source>
        <translation>Dejas también %1, que el mejor camino lleva enganchado</translation>
    </message>
    <message numerus="yes">
        <source>After your move, %1 is fetched %n time(s), and fewer would do</source>
        <translation>
            <numerusform>Después, %1 se saca %n vez, más de lo necesario</numerusform>
            <numerusform>Después, %1 se saca %n veces, más de lo necesario</numerusform>
        </translation>
    </message>
    <message>
        <source>After your move, the engine has to run round more often</source>
        <translation>Después, la locomotora tiene que rodear más veces</translation>
    </message>
    <message>
        <source>After your move, the engine needs an extra trip to track %1</source>
        <translation>Después hace falta un viaje más a la vía %1</translation>
    </message>
    <message>
        <source>The best way takes %1 out again, though that place is right</source>
        <translation>El mejor camino vuelve a sacar %1, aunque está en su sitio</translation>
    </message>
    <message numerus="yes">
        <source>The best way finishes in %n move(s) from here</source>
        <translation>
            <numerusform>Al mejor camino le queda %n jugada</numerusform>
            <numerusform>Al mejor camino le quedan %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Track %1</source>
        <extracomment>A far siding opens only to the far end of the yard, and a loop to both ends.</extracomment>
        <translation>Vía %1</translation>
    </message>
    <message>
        <source>Track %1, a far siding</source>
        <translation>Vía %1, abierta al fondo</translation>
    </message>
    <message>
        <source>Track %1, a loop</source>
        <translation>Vía %1, abierta por ambos lados</translation>
    </message>
    <message>
        <source>Track %1, with a shed</source>
        <translation>Vía %1, con una nave</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <extracomment>The short track into which the engine draws wagons.</extracomment>
        <translation>Mango</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Mango del fondo</translation>
    </message>
    <message>
        <source>With the engine, at track %1</source>
        <extracomment>Where a finished train stands.</extracomment>
        <translation>Con la locomotora, en la vía %1</translation>
    </message>
    <message>
        <source>With the engine, on any track</source>
        <translation>Con la locomotora, en cualquier vía</translation>
    </message>
    <message>
        <source>The train is %1, with the last next to the engine. %2</source>
        <extracomment>%1 is the letters of wagons, and %2 says where, such as &quot;With the engine, at track 1&quot;.</extracomment>
        <translation>El tren es %1, con el último junto a la locomotora. %2</translation>
    </message>
    <message>
        <source>The train has &quot;%1&quot;, but wagons are the letters A to Z</source>
        <translation>El tren tiene «%1», pero los vagones son las letras de la A a la Z</translation>
    </message>
    <message>
        <source>The headshunt has too few places for the engine&apos;s wagons: they need %1, and it has %2</source>
        <translation>Al mango le faltan plazas para los vagones de la locomotora: necesitan %1 y tiene %2</translation>
    </message>
    <message>
        <source>A tanker must not start next to the engine</source>
        <translation>Una cisterna no puede empezar junto a la locomotora</translation>
    </message>
    <message>
        <source>Both headshunts have a colon, but the engine starts in only one</source>
        <translation>Los dos mangos llevan dos puntos, pero la locomotora solo empieza en uno</translation>
    </message>
    <message>
        <source>A job has one + order at most, and its track has no other</source>
        <translation>Una tarea tiene como mucho un pedido con +, y su vía no tiene otro</translation>
    </message>
    <message>
        <source>The + order names no wagons</source>
        <translation>El pedido con + no nombra ningún vagón</translation>
    </message>
    <message>
        <source>No other orders of this shape were found that can be met from here</source>
        <translation>No se hallaron otros pedidos de esta forma que se puedan cumplir desde aquí</translation>
    </message>
</context>
<context>
    <name>GradeChoice</name>
    <message>
        <source>How hard the jobs are</source>
        <translation>Dificultad de las tareas</translation>
    </message>
</context>
<context>
    <name>GridWords</name>
    <message>
        <source>%1: row %2, column %3</source>
        <extracomment>For a screen reader. %1 is what is on the square, such as &quot;Left arrow&quot;.</extracomment>
        <translation>%1: fila %2, columna %3</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>The first hint is free. It gives the puzzle&apos;s idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.</source>
        <translation>La primera pista es gratis. Da la idea del puzle, o dice que el par se perdió y ofrece volver. Cada jugada que muestre después cuesta una estrella, hasta quedar una. Otro intento sin ayuda puede ganar las tres.</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Cómo moverse</translation>
    </message>
    <message>
        <source>Escape or Back goes up one step. G opens the map, and M the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Escape o Atrás sube un nivel. G abre el mapa y M, el menú.</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.</source>
        <translation>La palanca izquierda y la cruceta son las flechas. El gatillo derecho es Tab y el izquierdo, Mayús. Los demás botones se ven en pantalla.</translation>
    </message>
</context>
<context>
    <name>JobCards</name>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Tarea %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>No se halló solución</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Orden libre</translation>
    </message>
    <message>
        <source>The order</source>
        <extracomment>On a card: where the wagons stand, and where they must go.</extracomment>
        <translation>El pedido</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Fichas de tareas</translation>
    </message>
    <message>
        <source>Best found %1, at least %2</source>
        <translation>Mejor encontrado %1, al menos %2</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Own job</source>
        <translation>Tarea propia</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Tomar la tarea en juego</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Add a wagon</source>
        <translation>Añadir vagón</translation>
    </message>
    <message>
        <source>Add a siding</source>
        <translation>Añadir vía</translation>
    </message>
    <message>
        <source>Tap a wagon or a track to change it. Drag wagons to where they stand.</source>
        <translation>Toca un vagón o una vía para cambiarlos. Arrastra los vagones a su sitio.</translation>
    </message>
    <message>
        <source>Rename or delete the layout</source>
        <translation>Renombrar o borrar la maqueta</translation>
    </message>
    <message>
        <source>Make it a layout</source>
        <translation>Hacerla maqueta</translation>
    </message>
    <message>
        <source>My layout</source>
        <translation>Mi maqueta</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Follow</source>
        <extracomment>Opens the view for a tablet beside a real model railway.</extracomment>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>JobShareSheet</name>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Código de este puzle</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copiar el código</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Copiar la solución</translation>
    </message>
    <message>
        <source>Copy it written out</source>
        <extracomment>The job&apos;s code in the form that a person can read and type.</extracomment>
        <translation>Copiarlo en forma legible</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Este intento dará una estrella.</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Fichas de tareas</translation>
    </message>
</context>
<context>
    <name>JobTools</name>
    <message>
        <source>The track has too few places for so long an order</source>
        <translation>La vía no tiene plazas para un pedido tan largo</translation>
    </message>
    <message>
        <source>The other tracks have no room for its wagons</source>
        <translation>En las demás vías no caben sus vagones</translation>
    </message>
    <message>
        <source>There is no room for another wagon. The limit is %1</source>
        <translation>No cabe otro vagón. El límite es %1</translation>
    </message>
    <message>
        <source>Two long wagons and two tankers can be told apart. For more, add a twin of one</source>
        <translation>Se distinguen dos vagones largos y dos cisternas. Para más, añade un gemelo</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>First train</source>
        <translation>Primer tren</translation>
    </message>
    <message>
        <source>Morning post</source>
        <translation>Correo matinal</translation>
    </message>
    <message>
        <source>Hay for the farm</source>
        <translation>Heno para la granja</translation>
    </message>
    <message>
        <source>One at the back</source>
        <translation>Uno al fondo</translation>
    </message>
    <message>
        <source>The village shop</source>
        <translation>La tienda</translation>
    </message>
    <message>
        <source>Two steps back</source>
        <translation>Dos pasos atrás</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>La cosecha</translation>
    </message>
    <message>
        <source>A tight squeeze</source>
        <translation>Muy justo</translation>
    </message>
    <message>
        <source>The summer fair</source>
        <translation>La verbena</translation>
    </message>
    <message>
        <source>Porter&apos;s puzzle</source>
        <translation>Reto del mozo</translation>
    </message>
    <message>
        <source>Round the houses</source>
        <translation>Dando vueltas</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>Última luz</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>En medio</translation>
    </message>
    <message>
        <source>Early stalls</source>
        <translation>Primeros puestos</translation>
    </message>
    <message>
        <source>Three empties</source>
        <translation>Tres vacíos</translation>
    </message>
    <message>
        <source>Little Inglenook</source>
        <translation>Inglenook chico</translation>
    </message>
    <message>
        <source>Cattle sale</source>
        <translation>Feria de ganado</translation>
    </message>
    <message>
        <source>The brewer&apos;s cart</source>
        <translation>El cervecero</translation>
    </message>
    <message>
        <source>Corn exchange</source>
        <translation>Lonja del grano</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>Día de mercado</translation>
    </message>
    <message>
        <source>Closing bell</source>
        <translation>Última campana</translation>
    </message>
    <message>
        <source>Hard bargain</source>
        <translation>Duro regateo</translation>
    </message>
    <message>
        <source>Odd lots</source>
        <translation>Saldos</translation>
    </message>
    <message>
        <source>The town clock</source>
        <translation>El reloj</translation>
    </message>
    <message>
        <source>Coal and props</source>
        <translation>Carbón y puntales</translation>
    </message>
    <message>
        <source>Early shift</source>
        <translation>Primer turno</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>Tal para cual</translation>
    </message>
    <message>
        <source>The weighbridge</source>
        <translation>La báscula</translation>
    </message>
    <message>
        <source>Lamp room</source>
        <translation>Lampistería</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>Carbonilla</translation>
    </message>
    <message>
        <source>Pit pony</source>
        <translation>Mula de mina</translation>
    </message>
    <message>
        <source>Full tubs</source>
        <translation>Vagonetas llenas</translation>
    </message>
    <message>
        <source>Deep seam</source>
        <translation>Veta honda</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Turno de noche</translation>
    </message>
    <message>
        <source>The spoil heap</source>
        <translation>La escombrera</translation>
    </message>
    <message>
        <source>Black diamonds</source>
        <translation>Oro negro</translation>
    </message>
    <message>
        <source>Long load</source>
        <translation>Carga larga</translation>
    </message>
    <message>
        <source>Fresh planks</source>
        <translation>Tablas nuevas</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>Serrín</translation>
    </message>
    <message>
        <source>Log jam</source>
        <translation>Atasco de troncos</translation>
    </message>
    <message>
        <source>Roof beams</source>
        <translation>Vigas</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>A contraveta</translation>
    </message>
    <message>
        <source>Measure twice</source>
        <translation>Mide dos veces</translation>
    </message>
    <message>
        <source>Tall pines</source>
        <translation>Pinos altos</translation>
    </message>
    <message>
        <source>The big saw</source>
        <translation>La gran sierra</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Nudos</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>Cola de milano</translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation>Duramen</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>Guarda distancia</translation>
    </message>
    <message>
        <source>Pilot light</source>
        <translation>Llama piloto</translation>
    </message>
    <message>
        <source>Tar and coke</source>
        <translation>Brea y coque</translation>
    </message>
    <message>
        <source>No sparks</source>
        <translation>Sin chispas</translation>
    </message>
    <message>
        <source>The lamplighter</source>
        <translation>El farolero</translation>
    </message>
    <message>
        <source>New mains</source>
        <translation>Tubos nuevos</translation>
    </message>
    <message>
        <source>Retort house</source>
        <translation>Las retortas</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>Bajo presión</translation>
    </message>
    <message>
        <source>Full holder</source>
        <translation>Depósito lleno</translation>
    </message>
    <message>
        <source>Slow leak</source>
        <translation>Fuga lenta</translation>
    </message>
    <message>
        <source>Safety valve</source>
        <translation>Válvula</translation>
    </message>
    <message>
        <source>Pea soup</source>
        <translation>Niebla espesa</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Fuera de alcance</translation>
    </message>
    <message>
        <source>First milking</source>
        <translation>Primer ordeño</translation>
    </message>
    <message>
        <source>Churns</source>
        <translation>Lecheras</translation>
    </message>
    <message>
        <source>Top of the milk</source>
        <translation>La nata</translation>
    </message>
    <message>
        <source>Butter boxes</source>
        <translation>Mantequilla</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>Cámara fría</translation>
    </message>
    <message>
        <source>Winter feed</source>
        <translation>Forraje</translation>
    </message>
    <message>
        <source>Curds and whey</source>
        <translation>Cuajada</translation>
    </message>
    <message>
        <source>The milk train</source>
        <translation>Tren lechero</translation>
    </message>
    <message>
        <source>Hard cheese</source>
        <translation>Queso curado</translation>
    </message>
    <message>
        <source>Spilt milk</source>
        <translation>Leche derramada</translation>
    </message>
    <message>
        <source>Cows come home</source>
        <translation>Vuelta al establo</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>El otro extremo</translation>
    </message>
    <message>
        <source>Morning catch</source>
        <translation>Pesca del alba</translation>
    </message>
    <message>
        <source>Quayside</source>
        <translation>En el muelle</translation>
    </message>
    <message>
        <source>Salt and barrels</source>
        <translation>Sal y barriles</translation>
    </message>
    <message>
        <source>High tide</source>
        <translation>Pleamar</translation>
    </message>
    <message>
        <source>Under the crane</source>
        <translation>Bajo la grúa</translation>
    </message>
    <message>
        <source>Customs</source>
        <translation>La aduana</translation>
    </message>
    <message>
        <source>Deck cargo</source>
        <translation>Carga en cubierta</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>Todos a bordo</translation>
    </message>
    <message>
        <source>Foghorn</source>
        <translation>Sirena de niebla</translation>
    </message>
    <message>
        <source>Reef knot</source>
        <translation>Nudo llano</translation>
    </message>
    <message>
        <source>Spring tide</source>
        <translation>Marea viva</translation>
    </message>
    <message>
        <source>First snow</source>
        <translation>Primera nieve</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Leña</translation>
    </message>
    <message>
        <source>Frozen points</source>
        <translation>Agujas heladas</translation>
    </message>
    <message>
        <source>Lamp oil</source>
        <translation>Aceite de lámpara</translation>
    </message>
    <message>
        <source>Snow fence</source>
        <translation>Paranieves</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Aire fino</translation>
    </message>
    <message>
        <source>Winter stores</source>
        <translation>Provisiones</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Cruzar el puerto</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Ventisca</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Alud</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Todo blanco</translation>
    </message>
    <message>
        <source>The great Inglenook</source>
        <translation>Gran Inglenook</translation>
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
        <translation>Tus tareas</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <extracomment>How many jobs of a grade the player has done, and how many of those at par.</extracomment>
        <translation>Hechas: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>En el par: %1</translation>
    </message>
    <message>
        <source>Continue Inglenook</source>
        <translation>Seguir con Inglenook</translation>
    </message>
    <message>
        <source>Continue your own job</source>
        <translation>Seguir con tu tarea</translation>
    </message>
    <message>
        <source>Saved jobs</source>
        <translation>Tareas guardadas</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Nueva maqueta</translation>
    </message>
    <message>
        <source>For a real model railway</source>
        <translation>Para una maqueta de verdad</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Tus maquetas</translation>
    </message>
</context>
<context>
    <name>LampField</name>
    <message>
        <source>%1 across, %2 down</source>
        <extracomment>For a screen reader: a place on the field, from its top left corner.</extracomment>
        <translation>%1 a la derecha, %2 hacia abajo</translation>
    </message>
    <message>
        <source>Lamp %1, lit</source>
        <translation>Lámpara %1, encendida</translation>
    </message>
    <message>
        <source>Lamp %1, dark</source>
        <translation>Lámpara %1, apagada</translation>
    </message>
    <message>
        <source>The ring for node %1</source>
        <translation>El aro del nodo %1</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Nodo %1</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>Poste %1</translation>
    </message>
    <message>
        <source>It must stay dark</source>
        <translation>Debe quedar apagada</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>Rodeada</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>El nodo %1 está fijo en su poste</translation>
    </message>
    <message>
        <source>Moved from its home post</source>
        <extracomment>For a screen reader: a node that is not on the post where it started.</extracomment>
        <translation>Fuera de su poste inicial</translation>
    </message>
</context>
<context>
    <name>LaneControl</name>
    <message>
        <source>Track %1, bay %2</source>
        <extracomment>For a screen reader: one place in a track, counted from its buffer.</extracomment>
        <translation>Vía %1, plaza %2</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>Put the name of your own language here</comment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>LanguageSheet</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Las traducciones las hizo un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>LevelSet</name>
    <message>
        <source>Next level</source>
        <extracomment>Leads to the ending, once every level is solved.</extracomment>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>Practica un nivel ya alcanzado con trenes nuevos. Tu partida te espera.</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Start at any level you have reached. More levels bring more stars, and a higher rank.</source>
        <translation>Empieza en cualquier nivel alcanzado. Más niveles dan más estrellas y un rango más alto.</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Patio de clasificación</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>Terminar partida</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Patio propio</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Each small yard has one idea that its par needs. Hints are free here.</source>
        <translation>Cada pequeño patio enseña una idea sin la que no se logra el par. Aquí las pistas son gratis.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Reach it in a run</source>
        <translation>Llega en una partida</translation>
    </message>
</context>
<context>
    <name>LicenceSheet</name>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Licencia de Qt</translation>
    </message>
    <message>
        <source>Qt&apos;s source code, and the notices of the libraries within it, are at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>El código fuente de Qt y los avisos de las bibliotecas que contiene están en %1.</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Next stop: %1. %2</source>
        <extracomment>A stop, and the new idea that it brings.</extracomment>
        <translation>Próxima parada: %1. %2</translation>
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
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Otra tarea</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Fin del trayecto</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.</source>
        <translation>«Otra tarea» lleva tu locomotora a su próxima tarea del ramal. Seis tareas de una parada abren la siguiente, y nueve dan su locomotora. Toca un lugar para ver sus puzles.</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Tus tareas</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Patio de clasificación</translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Resuelve %n más</numerusform>
            <numerusform>Resuelve %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Aún sin alcanzar</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>No se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Guide a trolley with arrows that turn</source>
        <translation>Guía una dresina con flechas que giran</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Arrow Maze stars</source>
        <translation>Estrellas del Laberinto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Tus tableros</translation>
    </message>
    <message>
        <source>Drag the slider to see any step again</source>
        <translation>Arrastra el control para volver a ver cada paso</translation>
    </message>
    <message>
        <source>Tap one of your arrows to take it back</source>
        <translation>Toca una de tus flechas para recogerla</translation>
    </message>
    <message>
        <source>Choose an arrow, then tap an empty square</source>
        <translation>Elige una flecha y toca una casilla vacía</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Buscando el mínimo de flechas…</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>How many squares the trolley has rolled. Keep it short.</extracomment>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Above a board&apos;s size. Keep it short.</extracomment>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Board solved</source>
        <translation>Tablero resuelto</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). The fewest is not proved.</source>
        <translation>
            <numerusform>%n flecha. El mínimo no está demostrado.</numerusform>
            <numerusform>%n flechas. El mínimo no está demostrado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s): there is no way with fewer.</source>
        <translation>
            <numerusform>%n flecha: no se puede con menos.</numerusform>
            <numerusform>%n flechas: no se puede con menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). It can be done with %1.</source>
        <translation>
            <numerusform>%n flecha. Se puede con %1.</numerusform>
            <numerusform>%n flechas. Se puede con %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nuevo tablero</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>The limit is %1 boards. Delete one first.</source>
        <translation>El límite es de %1 tableros. Borra uno primero.</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n flecha, con ayuda. El par es %1.</numerusform>
            <numerusform>%n flechas, con ayuda. El par es %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeLevels</name>
    <message>
        <source>All of it together</source>
        <translation>Todo junto</translation>
    </message>
    <message>
        <source>Your own arrows turn too. Work out where each one points when the trolley comes back.</source>
        <translation>Tus flechas también giran. Piensa adónde apunta cada una cuando vuelva la dresina.</translation>
    </message>
    <message>
        <source>Every trolley is home, and every arrow is in its place. The signal box is yours.</source>
        <translation>Cada dresina ha llegado y cada flecha está en su sitio. La caseta de señales es tuya.</translation>
    </message>
</context>
<context>
    <name>MazeLevelsSheet</name>
    <message>
        <source>Arrow Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>The classic boards</source>
        <translation>Los clásicos</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nuevo tablero</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Editar una copia</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Tus tableros</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>By the authors of MoonShadow&apos;s Arrow Maze page on ToothyWiki.</source>
        <translation>De los autores de la página Arrow Maze de MoonShadow en ToothyWiki.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
</context>
<context>
    <name>MazePack</name>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
    </message>
    <message>
        <source>Your packs would pass the limit of %1 boards</source>
        <translation>Tus colecciones superarían el límite de %1 tableros</translation>
    </message>
</context>
<context>
    <name>MazeRules</name>
    <message>
        <source>Your arrows go on empty squares. The start square needs one, unless it has its own.</source>
        <translation>Tus flechas van en casillas vacías. La casilla de salida necesita una, si no tiene la suya.</translation>
    </message>
    <message>
        <source>Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.</source>
        <translation>Las flechas oscuras son del tablero. Cada flecha dirige la dresina y luego gira un cuarto de vuelta a la derecha.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Una puerta cerrada se abre cuando la dresina la ha pasado. Haz que vuelva para ganar.</translation>
    </message>
    <message>
        <source>A wall or the board&apos;s rim stops the trolley. A gap with a letter leads to the gap with the same letter.</source>
        <translation>Un muro o el borde detiene la dresina. Un hueco con letra lleva al hueco con la misma letra.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Las teclas de flecha eligen una casilla. Con Mayús ponen una flecha, y Supr la recoge. Intro arranca la dresina, S avanza un paso y P pausa. U deshace, Y rehace y H da una pista. En el editor, las teclas 0 a 8 pintan.</translation>
    </message>
    <message>
        <source>Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.</source>
        <translation>Coloca flechas para que la dresina llegue a una puerta abierta. El mínimo de flechas da tres estrellas, y una más da dos.</translation>
    </message>
</context>
<context>
    <name>MazeScreen</name>
    <message>
        <source>Test</source>
        <extracomment>Plays the board that is being designed. Keep it short.</extracomment>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Ritmo</translation>
    </message>
</context>
<context>
    <name>MazeSheets</name>
    <message>
        <source>Saved as %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>Several boards that came in one list.</extracomment>
        <translation>Colección</translation>
    </message>
    <message>
        <source>The board&apos;s name</source>
        <translation>Nombre del tablero</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Tus tableros</translation>
    </message>
</context>
<context>
    <name>MazeTally</name>
    <message>
        <source>Ways with the fewest arrows: you have found %1 of %2.</source>
        <translation>Soluciones con el mínimo de flechas: has encontrado %1 de %2.</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Back to the arrows</source>
        <extracomment>&quot;Start&quot; sends the trolley off.</extracomment>
        <translation>Volver a las flechas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Arrancar</translation>
    </message>
</context>
<context>
    <name>MazeWords</name>
    <message>
        <source>Left arrow</source>
        <translation>Flecha izquierda</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Flecha derecha</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Flecha arriba</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Flecha abajo</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Puerta abierta</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Puerta cerrada</translation>
    </message>
    <message>
        <source>Start square</source>
        <translation>Casilla de salida</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a board is.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Turning arrows</source>
        <translation>Flechas que giran</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>Puertas cerradas</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Bordes abiertos</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Tablero propio</translation>
    </message>
    <message>
        <source>An arrow turns clockwise when the trolley leaves it. Send the trolley over the dark arrow, and then back.</source>
        <translation>Una flecha gira a la derecha cuando la dresina la deja. Haz que pase por la flecha oscura y luego vuelva.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Una puerta cerrada se abre cuando la dresina la ha pasado. Haz que vuelva para ganar.</translation>
    </message>
    <message>
        <source>A gap in the side leads to the gap with the same letter.</source>
        <translation>Un hueco en el borde lleva al hueco con la misma letra.</translation>
    </message>
    <message>
        <source>A joke: all 24 ways to put the arrows on the four inner crossings win. Its authors dare you to find one that fails.</source>
        <translation>Una broma: las 24 formas de poner las flechas en los cuatro cruces interiores ganan. Sus autores te retan a encontrar una que falle.</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>Esa casilla no está en el tablero</translation>
    </message>
    <message>
        <source>An arrow needs an empty square</source>
        <translation>Una flecha necesita una casilla vacía</translation>
    </message>
    <message>
        <source>No such arrow is left</source>
        <translation>No quedan flechas de ese tipo</translation>
    </message>
    <message>
        <source>Put an arrow on the start square</source>
        <translation>Pon una flecha en la salida</translation>
    </message>
    <message>
        <source>These arrows win. Start the trolley.</source>
        <translation>Estas flechas ganan. Arranca la dresina.</translation>
    </message>
    <message>
        <source>Put a left arrow on row %1, column %2</source>
        <translation>Pon una flecha a la izquierda en la fila %1, columna %2</translation>
    </message>
    <message>
        <source>Put a right arrow on row %1, column %2</source>
        <translation>Pon una flecha a la derecha en la fila %1, columna %2</translation>
    </message>
    <message>
        <source>Put an up arrow on row %1, column %2</source>
        <translation>Pon una flecha hacia arriba en la fila %1, columna %2</translation>
    </message>
    <message>
        <source>Put a down arrow on row %1, column %2</source>
        <translation>Pon una flecha hacia abajo en la fila %1, columna %2</translation>
    </message>
    <message>
        <source>Take back the arrow on row %1, column %2</source>
        <translation>Recoge la flecha de la fila %1, columna %2</translation>
    </message>
    <message>
        <source>The trolley hit a wall</source>
        <translation>La dresina chocó con un muro</translation>
    </message>
    <message>
        <source>The trolley ran off the board</source>
        <translation>La dresina se salió del tablero</translation>
    </message>
    <message>
        <source>This board cannot be solved</source>
        <translation>Este tablero no tiene solución</translation>
    </message>
    <message>
        <source>No solution was found, but there may be one</source>
        <translation>No se encontró solución, pero puede haberla</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and perhaps with fewer</source>
        <translation>
            <numerusform>Se resuelve con %n flecha, y quizá con menos</numerusform>
            <numerusform>Se resuelve con %n flechas, y quizá con menos</numerusform>
        </translation>
    </message>
    <message>
        <source>This board wins with no arrows at all</source>
        <translation>Este tablero se gana sin ninguna flecha</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and no fewer</source>
        <translation>
            <numerusform>Se resuelve con %n flecha, y no con menos</numerusform>
            <numerusform>Se resuelve con %n flechas, y no con menos</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no code and no list of numbers</source>
        <translation>No hay código ni lista de números</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 up</source>
        <translation>«%1» no es un número entero a partir de 0</translation>
    </message>
    <message>
        <source>The list is too short: it needs the size, the width, the number of loose arrows, those arrows and the squares</source>
        <translation>La lista es muy corta: necesita el tamaño, el ancho, el número de flechas sueltas, esas flechas y las casillas</translation>
    </message>
    <message>
        <source>The width must be 1 to %1, not %2</source>
        <translation>El ancho debe ser de 1 a %1, no %2</translation>
    </message>
    <message>
        <source>Size %1 at width %2 is past the limit of %3 rows</source>
        <translation>El tamaño %1 con ancho %2 supera el límite de %3 filas</translation>
    </message>
    <message>
        <source>Size %1 does not make whole rows of width %2</source>
        <translation>El tamaño %1 no da filas enteras de ancho %2</translation>
    </message>
    <message>
        <source>The limit is %1 loose arrows, not %2</source>
        <translation>El límite es de %1 flechas sueltas, no %2</translation>
    </message>
    <message>
        <source>A loose arrow must be 1 to 4, not %1</source>
        <translation>Una flecha suelta debe ser de 1 a 4, no %1</translation>
    </message>
    <message>
        <source>The size is %1, but the number of squares is %2</source>
        <translation>El tamaño es %1, pero el número de casillas es %2</translation>
    </message>
    <message>
        <source>%1 is an unknown square: they are 0 to 7, with 8 added at the start</source>
        <translation>%1 es una casilla desconocida: van de 0 a 7, más 8 en la salida</translation>
    </message>
    <message>
        <source>The start cannot be on a wall or a door</source>
        <translation>La salida no puede estar en un muro ni en una puerta</translation>
    </message>
    <message>
        <source>There is no start: add 8 to one square</source>
        <translation>No hay salida: suma 8 a una casilla</translation>
    </message>
    <message>
        <source>There are two starts: only one square may have 8 added</source>
        <translation>Hay dos salidas: solo se suma 8 a una casilla</translation>
    </message>
    <message>
        <source>Empty square</source>
        <extracomment>The kinds of square. An arrow is named for the way it points.</extracomment>
        <translation>Casilla vacía</translation>
    </message>
    <message numerus="yes">
        <source>The trolley meets an arrow on row %1, column %2, %n time(s), and leaves by a new way as it turns.</source>
        <translation>
            <numerusform>En la fila %1, columna %2, la dresina pasa %n vez por una flecha que va girando.</numerusform>
            <numerusform>En la fila %1, columna %2, la dresina pasa %n veces por una flecha que va girando.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trolley enters the door from row %1, column %2.</source>
        <translation>La dresina entra por la puerta desde la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>The list holds %1 boards, and only one can be used here</source>
        <translation>La lista tiene %1 tableros, y aquí solo sirve uno</translation>
    </message>
    <message>
        <source>The limit is %1 boards in one list</source>
        <translation>El límite es de %1 tableros por lista</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <extracomment>%2 says what is wrong with that board of a list.</extracomment>
        <translation>Tablero %1: %2</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Undoes the moves that were made since par was lost.</extracomment>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>%n jugada perdida</numerusform>
            <numerusform>%n jugadas perdidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard to judge</source>
        <translation>No se pudo valorar</translation>
    </message>
</context>
<context>
    <name>MoveReview</name>
    <message>
        <source>Going through your moves…</source>
        <translation>Revisando tus jugadas…</translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Hecho en %n jugada</numerusform>
            <numerusform>Hecho en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice: it changes no result</source>
        <translation>Es una práctica: no cambia ningún resultado</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 made the way %n move(s) longer</source>
        <translation>
            <numerusform>La jugada %1 alargó el camino en %n jugada</numerusform>
            <numerusform>La jugada %1 alargó el camino en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 was as good as any</source>
        <translation>La jugada %1 fue óptima</translation>
    </message>
    <message>
        <source>Move %1 was too hard to judge</source>
        <translation>La jugada %1 no se pudo valorar</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged (?)</source>
        <translation>
            <numerusform>%n jugada no se pudo valorar (?)</numerusform>
            <numerusform>%n jugadas no se pudieron valorar (?)</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>Todas las jugadas fueron óptimas</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could have been better. Tap a red one to see why</source>
        <translation>
            <numerusform>%n jugada pudo ser mejor. Toca la roja para ver por qué</numerusform>
            <numerusform>%n jugadas pudieron ser mejores. Toca una roja para ver por qué</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest solution: %1 of %2 played</source>
        <translation>La solución más corta: van %1 de %2</translation>
    </message>
    <message>
        <source>The best solution found: %1 of %2 played</source>
        <translation>La mejor solución hallada: van %1 de %2</translation>
    </message>
    <message>
        <source>Your best solution: %1 of %2 played</source>
        <translation>Tu mejor solución: %1 de %2</translation>
    </message>
    <message>
        <source>The pasted solution: %1 of %2 played</source>
        <translation>La solución pegada: %1 de %2</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>NamingSheet</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>NewLayoutSheet</name>
    <message>
        <source>My layout</source>
        <translation>Mi maqueta</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Nueva maqueta</translation>
    </message>
    <message>
        <source>Start from the one that is most like yours. You can then change its tracks, and name its wagons.</source>
        <translation>Empieza por la que más se parezca a la tuya. Luego podrás cambiar sus vías y dar nombre a sus vagones.</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Inglenook</translation>
    </message>
    <message>
        <source>A loop with two sidings</source>
        <translation>Un apartadero y dos vías muertas</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Tomar la tarea en juego</translation>
    </message>
</context>
<context>
    <name>NodesLevels</name>
    <message>
        <source>Posts</source>
        <extracomment>Posts are the places on which nodes stand. A screen is a small wall that stops the beam.</extracomment>
        <translation>Postes</translation>
    </message>
    <message>
        <source>Fixed nodes</source>
        <translation>Nodos fijos</translation>
    </message>
    <message>
        <source>Dark lamps</source>
        <translation>Luces apagadas</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Pantallas</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Light every lamp, and move as few nodes as you can.</source>
        <translation>Los nodos solo van en los postes. Enciende todas las luces moviendo pocos nodos.</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Un nodo gris está fijo en su poste. Forma el circuito contando con él.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Una luz con una cruz debe quedar apagada. Que el rayo no la toque.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Cada nodo ilumina hacia el siguiente. Una pantalla corta el rayo a su paso.</translation>
    </message>
    <message>
        <source>Every lamp in the lamp room is burning. The night trains will find their way.</source>
        <translation>Todas las luces de la lampistería brillan. Los trenes nocturnos hallarán su camino.</translation>
    </message>
</context>
<context>
    <name>NodesModel</name>
    <message>
        <source>All are lit. Put the node down to finish.</source>
        <translation>Todas lucen. Suelta el nodo para terminar.</translation>
    </message>
    <message>
        <source>Node %1 could go on the ring</source>
        <translation>El nodo %1 podría ir en el aro</translation>
    </message>
    <message>
        <source>Drag node %1 on to the ring. The beam follows it.</source>
        <translation>Arrastra el nodo %1 al aro. El rayo lo sigue.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Una lámpara luce mientras el rayo la toca. Enciéndelas todas a la vez.</translation>
    </message>
    <message>
        <source>Tap where node %1 should go</source>
        <translation>Toca donde deba ir el nodo %1</translation>
    </message>
    <message>
        <source>Look for three lamps in a line</source>
        <translation>Busca tres lámparas en línea</translation>
    </message>
    <message>
        <source>Move the nodes until the beam touches every lamp</source>
        <translation>Mueve los nodos hasta que el rayo toque todas las lámparas</translation>
    </message>
    <message>
        <source>Choose a node first</source>
        <translation>Elige primero un nodo</translation>
    </message>
    <message>
        <source>Lamps lit: %1 of %2</source>
        <translation>Lámparas encendidas: %1 de %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Light every lamp with one beam</source>
        <translation>Enciende todas las lámparas con un rayo</translation>
    </message>
    <message>
        <source>All lamps lit</source>
        <translation>Todo encendido</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>How many lamps are lit. Keep it short.</extracomment>
        <translation>Luces</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>The beam touches a lamp that must stay dark</source>
        <translation>El rayo toca una luz que debe quedar apagada</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>El nodo %1 está fijo en su poste</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>How many nodes are off their starting posts. Keep it short.</extracomment>
        <translation>Movidos</translation>
    </message>
    <message>
        <source>Only the nodes that are off their starting posts count. Trying things out is free.</source>
        <translation>Solo cuentan los nodos fuera de su poste inicial. Probar no cuesta nada.</translation>
    </message>
    <message>
        <source>Look for lamps that one straight stretch of the beam could light together</source>
        <translation>Busca luces que un solo tramo recto pueda encender</translation>
    </message>
    <message>
        <source>One stretch of the beam can light all the ringed lamps</source>
        <translation>Un solo tramo puede encender todas las luces rodeadas</translation>
    </message>
</context>
<context>
    <name>NodesRules</name>
    <message>
        <source>A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.</source>
        <translation>Un rayo une los nodos rojos en un circuito. Arrastra un nodo, o tócalo y luego toca un lugar. Dos dedos arrastran dos nodos.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Una lámpara luce mientras el rayo la toca. Enciéndelas todas a la vez.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>A node&apos;s number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>El número de un nodo o Espacio lo levanta. Las teclas de flecha lo mueven, con precisión si pulsas Mayús. Intro lo suelta o sigue la pista. U deshace, Y rehace y H da una pista.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Un nodo gris está fijo en su poste. Forma el circuito contando con él.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Una luz con una cruz debe quedar apagada. Que el rayo no la toque.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Cada nodo ilumina hacia el siguiente. Una pantalla corta el rayo a su paso.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.</source>
        <translation>Los nodos solo van en los postes. El par es el mínimo demostrado de nodos movidos y da tres estrellas. Uno más da dos.</translation>
    </message>
    <message>
        <source>One move for each node earns three stars, and twice as many earn two.</source>
        <translation>Una jugada por nodo da tres estrellas, y el doble da dos.</translation>
    </message>
    <message>
        <source>A small number marks each node&apos;s home post, and shines while the node is away. Drop a node on another to swap them.</source>
        <translation>Un número pequeño marca el poste inicial de cada nodo y brilla mientras el nodo está fuera. Suelta un nodo sobre otro para intercambiarlos.</translation>
    </message>
</context>
<context>
    <name>NodesSheets</name>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Up to 7 nodes and 15 lamps</source>
        <translation>Hasta 7 nodos y 15 lámparas</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Nuevo tablero</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The save &quot;%1&quot; was damaged. It was set aside, and its last good copy is in use.</source>
        <extracomment>%1 is the name of a save, such as &quot;Daily yard&quot;.</extracomment>
        <translation>El archivo «%1» estaba dañado. Se ha apartado y se usa su última copia buena.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; was damaged and had no good copy. It was set aside, not deleted.</source>
        <translation>El archivo «%1» estaba dañado y no tenía copia buena. Se ha apartado, no borrado.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; is from a newer version. It is left as it is, so this version will not save there.</source>
        <translation>El archivo «%1» es de una versión más reciente. Se deja como está, así que esta versión no guardará en él.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full or read-only. You can play on.</source>
        <translation>No se puede guardar: el disco está lleno o es de solo lectura. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; cannot be opened just now. It is left as it is, so what you play there may not be saved.</source>
        <translation>El archivo «%1» no se puede abrir ahora. Se deja como está, así que quizá no se guarde lo que juegues ahí.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; had been set aside by mistake. It is back.</source>
        <translation>El archivo «%1» se había apartado por error. Ya está de vuelta.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; would pass the limit of 4 MiB, so it stays as it was.</source>
        <translation>El archivo «%1» superaría el límite de 4 MiB, así que se queda como estaba.</translation>
    </message>
</context>
<context>
    <name>OwnBests</name>
    <message>
        <source>Your best solutions</source>
        <translation>Tus mejores soluciones</translation>
    </message>
</context>
<context>
    <name>PadLegend</name>
    <message>
        <source>Choose</source>
        <extracomment>What a gamepad&apos;s buttons do: pick a thing, confirm or start, and go back.</extracomment>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>up one step</comment>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Show a move?</source>
        <translation>¿Mostrar una jugada?</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Mostrar la jugada</translation>
    </message>
</context>
<context>
    <name>PastedCodes</name>
    <message>
        <source>There is no code in it</source>
        <translation>No contiene ningún código</translation>
    </message>
    <message>
        <source>The solution after the puzzle&apos;s code is mistyped or cut short</source>
        <translation>La solución que sigue al código está mal escrita o cortada</translation>
    </message>
</context>
<context>
    <name>Photographs</name>
    <message>
        <source>The limit is %1 photographs. Remove one first.</source>
        <translation>El límite es de %1 fotos. Quita una primero.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>The picture is too large. The limits are %1 MiB and %2 megapixels</source>
        <translation>La imagen es demasiado grande. Los límites son %1 MiB y %2 megapíxeles</translation>
    </message>
    <message>
        <source>The file is no picture that can be read. Try a JPEG or a PNG</source>
        <translation>El archivo no es una imagen legible. Prueba con JPEG o PNG</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Resuelve %n más</numerusform>
            <numerusform>Resuelve %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>Récord %1, par %2</translation>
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
        <translation>Oleada %1</translation>
    </message>
</context>
<context>
    <name>ProgressKeeper</name>
    <message>
        <source>Your progress has been exported to %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Tu progreso se ha exportado a %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>No se puede escribir el archivo: %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>El archivo está vacío</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>El archivo supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>This file was not exported by Shunting Yard</source>
        <translation>Este archivo no lo exportó Shunting Yard</translation>
    </message>
    <message>
        <source>The file is cut short or damaged</source>
        <translation>El archivo está incompleto o dañado</translation>
    </message>
    <message>
        <source>The file is from a newer version. Update the game first.</source>
        <translation>El archivo es de una versión más reciente. Actualiza primero el juego.</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; is from a newer version</source>
        <translation>No se ha hecho nada: el archivo «%1» es de una versión más reciente</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; cannot be opened just now</source>
        <translation>No se ha hecho nada: el archivo «%1» no se puede abrir ahora</translation>
    </message>
    <message>
        <source>The file&apos;s progress has been added to yours</source>
        <translation>El progreso del archivo se ha sumado al tuyo</translation>
    </message>
    <message>
        <source>Nothing was done: the disk is full or read-only</source>
        <translation>No se ha hecho nada: el disco está lleno o es de solo lectura</translation>
    </message>
    <message>
        <source>A fresh start. You can bring your progress back in Settings.</source>
        <translation>Empiezas de cero. En los ajustes puedes recuperar tu progreso.</translation>
    </message>
    <message>
        <source>Your earlier progress is back</source>
        <translation>Tu progreso anterior está de vuelta</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; would pass the limit of 4 MiB</source>
        <translation>No se ha hecho nada: el archivo «%1» superaría el límite de 4 MiB</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Your progress</source>
        <translation>Tu progreso</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>All games, records, boards and settings in one file</source>
        <translation>Partidas, récords, tableros y ajustes en un solo archivo</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Keeps your best records and all your boards</source>
        <translation>Se queda el mejor récord y no se pierde ningún tablero</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Bring back earlier progress</source>
        <translation>Recuperar el progreso anterior</translation>
    </message>
    <message>
        <source>You also keep what you have earned since</source>
        <translation>Lo que has ganado desde entonces también se queda</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and one of its saves, such as &quot;Nodes: Classic&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Códigos</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>RailScreen</name>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
</context>
<context>
    <name>ReportCard</name>
    <message numerus="yes">
        <source>%n level(s) cleared</source>
        <translation>
            <numerusform>%n nivel superado</numerusform>
            <numerusform>%n niveles superados</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>★ helped</source>
        <extracomment>Marks a level that was played with hints. Keep it short.</extracomment>
        <translation>★ ayuda</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nueva partida</translation>
    </message>
    <message numerus="yes">
        <source>Your best run so far: %n star(s)</source>
        <translation>
            <numerusform>Tu mejor partida hasta ahora: %n estrella</numerusform>
            <numerusform>Tu mejor partida hasta ahora: %n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n star(s), %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Mejor partida: %n estrella, %1</numerusform>
            <numerusform>Mejor partida: %n estrellas, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise level %1</source>
        <translation>Practicar el nivel %1</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
</context>
<context>
    <name>ReportModel</name>
    <message>
        <source>You win! Every train left on time.</source>
        <translation>¡Has ganado! Todos los trenes salieron a su hora.</translation>
    </message>
    <message numerus="yes">
        <source>Run lost: %n move(s) over the targets.</source>
        <translation>
            <numerusform>Partida perdida: %n jugada por encima de las metas.</numerusform>
            <numerusform>Partida perdida: %n jugadas por encima de las metas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run lost: it ended before the last train left.</source>
        <translation>Partida perdida: terminó antes de salir el último tren.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>Ranks on the railway, from the lowest. A shunter couples wagons; a driver drives the engine.</extracomment>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>Mozo de estación</translation>
    </message>
    <message>
        <source>Shunter</source>
        <translation>Enganchador</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Maquinista</translation>
    </message>
    <message>
        <source>Yardmaster</source>
        <translation>Jefe de patio</translation>
    </message>
    <message>
        <source>Railway legend</source>
        <translation>Leyenda del tren</translation>
    </message>
    <message numerus="yes">
        <source>Next rank at %n star(s): %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Siguiente rango con %n estrella: %1</numerusform>
            <numerusform>Siguiente rango con %n estrellas: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard: %1. Levels %2 to %3 in %n move(s), target %4</source>
        <extracomment>A result to share. %1 is a rank, %2 and %3 are levels, and %4 is the sum of their targets.</extracomment>
        <translation>
            <numerusform>Shunting Yard: %1. Niveles %2 a %3 en %n jugada, meta %4</numerusform>
            <numerusform>Shunting Yard: %1. Niveles %2 a %3 en %n jugadas, meta %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
</context>
<context>
    <name>RewardNews</name>
    <message>
        <source>New at the station</source>
        <translation>Novedad en la estación</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.</source>
        <translation>Lleva todos los vagones a la vía de salida en orden, el 1 primero, con las menos jugadas posibles.</translation>
    </message>
    <message>
        <source>Only the wagon at a track&apos;s open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.</source>
        <translation>Solo se mueve el vagón del extremo abierto de una vía. En un apartadero cabe un vagón por plaza pintada. En la vía de llegada siempre hay sitio, y un vagón puede volver a ella.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Maniobrar</translation>
    </message>
    <message>
        <source>Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.</source>
        <translation>Toca una vía y luego otra, o arrastra de una a otra. El vagón al que le toca salir lleva una placa dorada cuadrada: toca su vía dos veces para expedirlo.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.</source>
        <translation>El par es el mínimo demostrado de jugadas y da tres estrellas. La meta son dos jugadas más y da dos. Para ganar una partida, supera todos sus niveles sin pasar de la suma de las metas. Deshacer nunca cuesta nada.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Escribe el nombre de una vía y luego otro, como A y 1, o usa las flechas y Espacio. Esc suelta el vagón. U deshace, Y rehace, R reinicia, H da una pista y M abre el menú. Intro envía el resto cuando nada estorba, y empieza el siguiente nivel.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>After a level, Review marks each move that could have been better, says why, and offers a lesson.</source>
        <translation>Tras un nivel, el análisis marca cada jugada que pudo ser mejor, dice por qué y ofrece una lección.</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
</context>
<context>
    <name>SetEnding</name>
    <message>
        <source>At par: %1</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>En el par: %1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Estrellas: %1 de %2</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
</context>
<context>
    <name>SetMap</name>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>Seguir una partida sin terminar</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A size in per cent.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>Speeds of animation.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Tu progreso</translation>
    </message>
    <message>
        <source>Open every level</source>
        <translation>Abrir todos los niveles</translation>
    </message>
    <message>
        <source>In all games. You still earn stars.</source>
        <translation>En todos los juegos. Sigues ganando estrellas.</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>A code or a list of numbers</source>
        <translation>Un código o una lista de números</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Copy as a list</source>
        <translation>Copiar como lista</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Guardar archivo</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir archivo</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>The pasted text cannot be played: %1</source>
        <extracomment>%1 says why.</extracomment>
        <translation>El texto pegado no se puede jugar: %1</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>A name must have 1 to %1 characters</source>
        <translation>Un nombre debe tener de 1 a %1 caracteres</translation>
    </message>
</context>
<context>
    <name>ShelfSheet</name>
    <message>
        <source>Shelf</source>
        <translation>Estante</translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation>Zanja %1</translation>
    </message>
    <message>
        <source>Best score on a board without a limit: %1</source>
        <translation>Mejor puntuación en un tablero sin límite: %1</translation>
    </message>
</context>
<context>
    <name>SizeSheet</name>
    <message>
        <source>Size and arrows</source>
        <translation>Tamaño y flechas</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Loose arrows</source>
        <translation>Flechas sueltas</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Buscando el mínimo de flechas…</translation>
    </message>
</context>
<context>
    <name>SolutionsSheet</name>
    <message>
        <source>This play then earns one star.</source>
        <translation>Este intento dará una estrella.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Watch your best</source>
        <translation>Ver tu mejor solución</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>Récord %1, par %2</translation>
    </message>
    <message>
        <source>Its moves were not kept.</source>
        <translation>Sus jugadas no se guardaron.</translation>
    </message>
    <message>
        <source>Watch the pasted solution</source>
        <translation>Ver la solución pegada</translation>
    </message>
    <message>
        <source>The pasted moves do not solve this puzzle</source>
        <translation>Las jugadas pegadas no resuelven este puzle</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Ver la solución</translation>
    </message>
</context>
<context>
    <name>SquareModel</name>
    <message>
        <source>Yours</source>
        <extracomment>For a screen reader: whether the player placed an arrow, or it belongs to the board.</extracomment>
        <translation>Tuya</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fija</translation>
    </message>
    <message>
        <source>The open edge leads to row %1, column %2</source>
        <translation>El borde abierto lleva a la fila %1, columna %2</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>Meta</translation>
    </message>
    <message>
        <source>The target is par plus two moves. It earns two stars.</source>
        <translation>La meta es el par más dos jugadas. Da dos estrellas.</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The most moves that earn three stars, as in golf.</extracomment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Par is the best that can be done, and that is proved. It earns three stars.</source>
        <translation>El par es lo mejor que se puede lograr, y está demostrado. Da tres estrellas.</translation>
    </message>
    <message>
        <source>Par is the mark to aim for. It may be possible to beat it.</source>
        <translation>El par es la marca que buscar. Quizá se pueda mejorar.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Se desconoce</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>Mejor, sin demostrar</translation>
    </message>
    <message>
        <source>Undo is always free.</source>
        <translation>Deshacer no cuesta nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The shortest way is not known.</source>
        <translation>
            <numerusform>%n jugada. No se conoce el camino más corto.</numerusform>
            <numerusform>%n jugadas. No se conoce el camino más corto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n jugada. Lo mejor hallado fue %1, sin demostrar.</numerusform>
            <numerusform>%n jugadas. Lo mejor hallado fue %1, sin demostrar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n jugada: no hay camino más corto.</numerusform>
            <numerusform>%n jugadas: no hay camino más corto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Hecho en %n jugada</numerusform>
            <numerusform>Hecho en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>You keep the stars from your better try.</source>
        <translation>Conservas las estrellas de tu mejor intento.</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>of an engine</comment>
        <translation>Jugadas</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <comment>of an engine</comment>
        <translation>
            <numerusform>%n jugada: no hay camino más corto.</numerusform>
            <numerusform>%n jugadas: no hay camino más corto.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move costs one star: this play then earns two at most.</source>
        <translation>Una jugada cuesta una estrella: este intento dará dos como mucho.</translation>
    </message>
    <message>
        <source>Another move costs one more star: this play then earns one. Further moves are free.</source>
        <translation>Otra jugada cuesta otra estrella: este intento dará una. Las siguientes son gratis.</translation>
    </message>
    <message>
        <source>A later play without help can earn all three.</source>
        <translation>Otro intento sin ayuda puede ganar las tres.</translation>
    </message>
    <message>
        <source>Par is within reach</source>
        <translation>El par aún es posible</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>El par ya no es posible</translation>
    </message>
    <message>
        <source>For the next star, play it again without help.</source>
        <translation>Para otra estrella, repítelo sin ayuda.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer.</source>
        <extracomment>%1 is a number of moves or arrows.</extracomment>
        <translation>Para otra estrella, hazlo en %1 o menos.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer, without help.</source>
        <translation>Para otra estrella, hazlo en %1 o menos y sin ayuda.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n jugada, con ayuda. El par es %1.</numerusform>
            <numerusform>%n jugadas, con ayuda. El par es %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1.</source>
        <translation>
            <numerusform>%n jugada. El par es %1.</numerusform>
            <numerusform>%n jugadas. El par es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest</source>
        <extracomment>Stands above the fewest moves, where those are not known exactly. Keep it short.</extracomment>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>The shortest way is not proved, so there is no par. The last number is the best that was found.</source>
        <translation>El camino más corto no está demostrado, así que no hay par. El último número es lo mejor que se encontró.</translation>
    </message>
</context>
<context>
    <name>StarButton</name>
    <message>
        <source>Not reached yet</source>
        <translation>Aún sin alcanzar</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n estrella de 3</numerusform>
            <numerusform>%n estrellas de 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StationHelp</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estación</translation>
    </message>
    <message>
        <source>Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.</source>
        <translation>Cuenta cada estrella de cada juego. Las estrellas encienden las farolas, llenan las macetas y traen un tren y visitantes.</translation>
    </message>
    <message>
        <source>On a narrow screen, swipe to look along the platform, or tap a signpost.</source>
        <translation>En una pantalla estrecha, desliza para recorrer el andén o toca un letrero.</translation>
    </message>
    <message>
        <source>Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.</source>
        <translation>Toca una puerta para ir y jugar, o tócala dos veces para entrar ya. Cada juego sigue donde lo dejaste.</translation>
    </message>
    <message>
        <source>The arrow keys walk, Tab goes from door to door, and Return goes in.</source>
        <translation>Las teclas de flecha caminan, Tab va de puerta en puerta e Intro entra.</translation>
    </message>
</context>
<context>
    <name>StationModel</name>
    <message>
        <source>Flowers</source>
        <translation>Flores</translation>
    </message>
    <message>
        <source>An engine</source>
        <translation>Una locomotora</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>Ventanas con luz</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Banderines</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>Un gato</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>Palomas</translation>
    </message>
    <message>
        <source>Flower baskets</source>
        <translation>Cestas de flores</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>Un perro</translation>
    </message>
    <message>
        <source>A weathervane</source>
        <translation>Una veleta</translation>
    </message>
    <message>
        <source>A traveller</source>
        <translation>Una viajera</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>Una cometa</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>Golondrinas</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>Un globo</translation>
    </message>
    <message>
        <source>A musician</source>
        <translation>Un músico</translation>
    </message>
    <message>
        <source>A biplane</source>
        <translation>Un biplano</translation>
    </message>
    <message>
        <source>A rainbow</source>
        <translation>Un arcoíris</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <extracomment>What the stars bring to the station. Keep them short.</extracomment>
        <translation>Farolas</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Ovejas</translation>
    </message>
    <message>
        <source>A post box</source>
        <translation>Un buzón</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>Pasajeros</translation>
    </message>
    <message>
        <source>A signal</source>
        <translation>Una señal</translation>
    </message>
    <message>
        <source>A stall</source>
        <translation>Un puesto</translation>
    </message>
    <message>
        <source>A windmill</source>
        <translation>Un molino</translation>
    </message>
    <message>
        <source>A flag</source>
        <translation>Una bandera</translation>
    </message>
    <message>
        <source>A bicycle</source>
        <translation>Una bicicleta</translation>
    </message>
    <message>
        <source>Hens</source>
        <translation>Gallinas</translation>
    </message>
    <message>
        <source>Carriages</source>
        <translation>Coches</translation>
    </message>
</context>
<context>
    <name>StationScreen</name>
    <message>
        <source>Shunting Yard - Station</source>
        <translation>Shunting Yard - Estación</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Tap again to go in at once</source>
        <translation>Toca otra vez para entrar ya</translation>
    </message>
    <message>
        <source>Return opens %1</source>
        <translation>Intro abre: %1</translation>
    </message>
    <message>
        <source>Tap a door, or a place to walk to</source>
        <translation>Toca una puerta o un lugar</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estación</translation>
    </message>
    <message numerus="yes">
        <source>Next, at %n star(s)</source>
        <extracomment>Above the name of what the stars next bring to the station. Keep it short.</extracomment>
        <translation>
            <numerusform>Con %n estrella</numerusform>
            <numerusform>Con %n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Fewer</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>For a screen reader, which reads the name of the number after it.</extracomment>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>StopSheet</name>
    <message>
        <source>To open it, finish six jobs at the previous stop: %1.</source>
        <extracomment>%1 is the name of a stop, and then of an engine.</extracomment>
        <translation>Se abre tras seis tareas en la parada anterior: %1.</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Terminado. La locomotora %1 es tuya.</translation>
    </message>
    <message>
        <source>Finish these nine jobs to earn the engine %1.</source>
        <translation>Estas nueve tareas dan la locomotora %1.</translation>
    </message>
    <message>
        <source>Hard, and optional</source>
        <translation>Difíciles y opcionales</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Locomotoras</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Fin del trayecto</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>It is a folder</source>
        <translation>Es una carpeta</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>El texto supera el límite de 1 MiB</translation>
    </message>
</context>
<context>
    <name>ToolTray</name>
    <message>
        <source>Size and arrows</source>
        <translation>Tamaño y flechas</translation>
    </message>
</context>
<context>
    <name>TrackControl</name>
    <message>
        <source>Wagon %1, due</source>
        <translation>Vagón %1, le toca salir</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Vagón %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Seleccionado</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s) in its way</source>
        <translation>
            <numerusform>%n vagón lo bloquea</numerusform>
            <numerusform>%n vagones lo bloquean</numerusform>
        </translation>
    </message>
    <message>
        <source>Free to move</source>
        <translation>Puede moverse</translation>
    </message>
</context>
<context>
    <name>TrackModel</name>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is a list of wagon numbers.</extracomment>
        <translation>Sin vagones</translation>
    </message>
    <message>
        <source>From the open end: %1</source>
        <translation>Desde el extremo abierto: %1</translation>
    </message>
    <message numerus="yes">
        <source>Empty, with room for %n wagon(s)</source>
        <translation>
            <numerusform>Vacío, con sitio para %n vagón</numerusform>
            <numerusform>Vacío, con sitio para %n vagones</numerusform>
        </translation>
    </message>
    <message>
        <source>Full. From the open end: %1</source>
        <translation>Lleno. Desde el extremo abierto: %1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n more wagon(s). From the open end: %1</source>
        <translation>
            <numerusform>Sitio para %n vagón más. Desde el extremo abierto: %1</numerusform>
            <numerusform>Sitio para %n vagones más. Desde el extremo abierto: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolumeSlider</name>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
</context>
<context>
    <name>WagonForm</name>
    <message>
        <source>Wagon %1</source>
        <translation>Vagón %1</translation>
    </message>
    <message>
        <source>Its name or number</source>
        <translation>Su nombre o número</translation>
    </message>
    <message>
        <source>Body %1</source>
        <extracomment>For a screen reader: one of the shapes that a wagon may have.</extracomment>
        <translation>Caja %1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Largo</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Un vagón largo ocupa dos plazas.</translation>
    </message>
    <message>
        <source>Tanker</source>
        <translation>Cisterna</translation>
    </message>
    <message>
        <source>It is never next to the engine.</source>
        <translation>Nunca va junto a la locomotora.</translation>
    </message>
    <message>
        <source>It is ordered for</source>
        <extracomment>Which track&apos;s order names this wagon.</extracomment>
        <translation>Está pedido para</translation>
    </message>
    <message>
        <source>No track</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>The train</source>
        <translation>El tren</translation>
    </message>
    <message>
        <source>Its place in that order</source>
        <translation>Su puesto en el pedido</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>Añadir una foto</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>Quitar la foto</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Añadir un gemelo</translation>
    </message>
    <message>
        <source>Either will do for an order</source>
        <translation>Cualquiera vale para un pedido</translation>
    </message>
    <message>
        <source>Remove the wagon</source>
        <translation>Quitar el vagón</translation>
    </message>
</context>
<context>
    <name>Wakefulness</name>
    <message>
        <source>Following a job</source>
        <translation>Siguiendo una tarea</translation>
    </message>
</context>
<context>
    <name>YardCoach</name>
    <message>
        <source>Now tap the departure track to send it off.</source>
        <translation>Ahora toca la vía de salida para expedirlo.</translation>
    </message>
    <message>
        <source>Tap a marked track to park it. The last wagon in is the first out.</source>
        <translation>Apártalo en una vía marcada. El último en entrar es el primero en salir.</translation>
    </message>
    <message>
        <source>Wagon 1 is free to leave. Tap its track.</source>
        <translation>El vagón 1 ya puede salir. Toca su vía.</translation>
    </message>
    <message>
        <source>Wagon %1 is free. Tap its track twice to send it off.</source>
        <translation>El vagón %1 está libre. Toca su vía dos veces para expedirlo.</translation>
    </message>
    <message>
        <source>Wagon 1 must leave first. Tap the train to pick up its end wagon.</source>
        <translation>El vagón 1 debe salir primero. Toca el tren para engancharlo.</translation>
    </message>
    <message>
        <source>Good. Clear the way to wagon 1. Undo is always free.</source>
        <translation>Bien. Despeja el camino al vagón 1. Deshacer no cuesta nada.</translation>
    </message>
    <message>
        <source>Now free wagon %1. Fewer moves earn more stars.</source>
        <translation>Ahora libera el vagón %1. Con menos jugadas ganas más estrellas.</translation>
    </message>
</context>
<context>
    <name>YardForm</name>
    <message>
        <source>Track %1</source>
        <translation>Vía %1</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Plazas</translation>
    </message>
    <message>
        <source>Its order</source>
        <extracomment>What a track must hold in the end.</extracomment>
        <translation>Su pedido</translation>
    </message>
    <message>
        <source>No order</source>
        <extracomment>The last is an order that counts the wagons behind the engine too.</extracomment>
        <translation>Sin pedido</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>En orden</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Orden libre</translation>
    </message>
    <message>
        <source>With the engine</source>
        <translation>Con la máquina</translation>
    </message>
    <message>
        <source>The train may be made up on any track</source>
        <translation>El tren puede formarse en cualquier vía</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>Su tipo</translation>
    </message>
    <message>
        <source>Near siding</source>
        <extracomment>Kinds of track. A loop opens to both ends of the yard.</extracomment>
        <translation>Abierta al frente</translation>
    </message>
    <message>
        <source>Far siding</source>
        <translation>Abierta al fondo</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Por ambos lados</translation>
    </message>
    <message>
        <source>Places under a shed</source>
        <translation>Plazas en nave</translation>
    </message>
    <message>
        <source>Remove the track</source>
        <translation>Quitar la vía</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>El patio</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <translation>Mango</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Mango del fondo</translation>
    </message>
    <message>
        <source>The engine starts at the far end</source>
        <translation>La locomotora empieza al fondo</translation>
    </message>
</context>
<context>
    <name>YardGame</name>
    <message>
        <source>Run</source>
        <extracomment>A game of twelve levels. Below it stands how it is going.</extracomment>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Daily yard</source>
        <translation>Patio del día</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Patio propio</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Put a jumbled train into number order</source>
        <translation>Ordena un tren desordenado</translation>
    </message>
    <message>
        <source>Due wagons leave by themselves</source>
        <translation>Los vagones salen solos en su turno</translation>
    </message>
    <message>
        <source>Each still counts one move.</source>
        <translation>Cada uno sigue contando una jugada.</translation>
    </message>
    <message>
        <source>Show whether par is within reach</source>
        <translation>Mostrar si el par aún es posible</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>El par ya no es posible</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>They stand above a number. Keep these short.</extracomment>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Vagones</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>En hora</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets, or moves over them. Keep them short.</extracomment>
        <translation>
            <numerusform>Sobra %n</numerusform>
            <numerusform>Sobran %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <translation>
            <numerusform>%n de más</numerusform>
            <numerusform>%n de más</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>Toca otra vez para expedir el vagón %1</translation>
    </message>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>Elige una vía marcada para el vagón %1</translation>
    </message>
    <message>
        <source>Tap a track to pick up its end wagon</source>
        <translation>Toca una vía para enganchar su vagón</translation>
    </message>
    <message>
        <source>Wagon %1 leaves next</source>
        <translation>Ahora sale el vagón %1</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>Nivel %1 superado</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>Tren formado</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>Nuevo patio</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>Ver el informe</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s)</source>
        <translation>
            <numerusform>%n vagón</numerusform>
            <numerusform>%n vagones</numerusform>
        </translation>
    </message>
    <message>
        <source>Send off the rest</source>
        <translation>Enviar el resto</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Your moves against the targets, over the whole run. Finish level 12 even or better to win.</source>
        <translation>Tus jugadas frente a las metas, en toda la partida. Acaba el nivel 12 sin pasarte para ganar.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Back to your yard</source>
        <translation>Volver a tu patio</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>Jugada %1: vagón %2 de %3 a %4</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4</source>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n jugada con ayuda, par %3, racha %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n jugadas con ayuda, par %3, racha %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n jugada, par %3, racha %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n jugadas, par %3, racha %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Patio de clasificación</translation>
    </message>
    <message>
        <source>A tick or a cross beside par. It costs nothing.</source>
        <translation>Una marca o una cruz junto al par. No cuesta nada.</translation>
    </message>
    <message>
        <source>The best way parks wagon %1 more than once</source>
        <translation>El mejor camino aparta el vagón %1 más de una vez</translation>
    </message>
    <message>
        <source>The best way parks on the arrival track too</source>
        <translation>El mejor camino aparta también en la vía de llegada</translation>
    </message>
    <message>
        <source>Every wagon can now leave in its turn</source>
        <translation>Ya puede salir cada vagón en su turno</translation>
    </message>
    <message>
        <source>No wagon has to be parked twice</source>
        <translation>No hay que apartar ningún vagón dos veces</translation>
    </message>
</context>
<context>
    <name>YardModel</name>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>Vagón %1 enganchado</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>Vagón %1 desenganchado</translation>
    </message>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>Un patio de %n vagón. Ahora sale el vagón %1</numerusform>
            <numerusform>Un patio de %n vagones. Ahora sale el vagón %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Your engine is waiting on the map, in the top corner, to take you along the Branch Line.</source>
        <translation>Tu locomotora espera en el mapa, en la esquina superior, para llevarte por el ramal.</translation>
    </message>
</context>
<context>
    <name>YardWords</name>
    <message>
        <source>Arrival</source>
        <extracomment>The name of the track on which the jumbled train starts.</extracomment>
        <translation>Llegada</translation>
    </message>
    <message>
        <source>Departure</source>
        <extracomment>The name of the track on which the train is put in order.</extracomment>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Siding %1</source>
        <translation>Apartadero %1</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>Este patio no tiene vía %1</translation>
    </message>
    <message>
        <source>The wagon must go to another track</source>
        <translation>El vagón debe ir a otra vía</translation>
    </message>
    <message>
        <source>The arrival track is empty</source>
        <translation>La vía de llegada está vacía</translation>
    </message>
    <message>
        <source>The departure track is empty</source>
        <translation>La vía de salida está vacía</translation>
    </message>
    <message>
        <source>Siding %1 is empty</source>
        <translation>El apartadero %1 está vacío</translation>
    </message>
    <message>
        <source>Siding %1 is full</source>
        <translation>El apartadero %1 está lleno</translation>
    </message>
    <message>
        <source>Wagon %1 must leave before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>El vagón %1 debe salir antes que el %2</translation>
    </message>
    <message>
        <source>Take wagon %1 to the arrival track</source>
        <translation>Lleva el vagón %1 a la vía de llegada</translation>
    </message>
    <message>
        <source>Take wagon %1 to the departure track</source>
        <translation>Lleva el vagón %1 a la vía de salida</translation>
    </message>
    <message>
        <source>Take wagon %1 to siding %2</source>
        <translation>Lleva el vagón %1 al apartadero %2</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the arrival track</source>
        <translation>Mejor: el vagón %1 a la vía de llegada</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the departure track</source>
        <translation>Mejor: el vagón %1 a la vía de salida</translation>
    </message>
    <message>
        <source>Better: wagon %1 to siding %2</source>
        <translation>Mejor: el vagón %1 al apartadero %2</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>No hay código; uno es así: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Hay varias líneas, y un código solo tiene una</translation>
    </message>
    <message>
        <source>The colon between the sidings and the wagons is missing, as in %1</source>
        <translation>Faltan los dos puntos entre los apartaderos y los vagones, como en %1</translation>
    </message>
    <message>
        <source>A code has only one colon, as in %1</source>
        <translation>Un código lleva los dos puntos una sola vez, como en %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 up</source>
        <translation>«%1» no es un número entero a partir de 1</translation>
    </message>
    <message>
        <source>There are no sidings before the colon</source>
        <translation>No hay apartaderos antes de los dos puntos</translation>
    </message>
    <message numerus="yes">
        <source>There are %n siding(s), and the limit is %1</source>
        <translation>
            <numerusform>Hay %n apartadero, y el límite es %1</numerusform>
            <numerusform>Hay %n apartaderos, y el límite es %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Siding %1 must have 1 to %2 places, not %3</source>
        <translation>El apartadero %1 debe tener de 1 a %2 plazas, no %3</translation>
    </message>
    <message>
        <source>There are no wagons after the colon</source>
        <translation>No hay vagones después de los dos puntos</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Hay %n vagón, y el límite es %1</numerusform>
            <numerusform>Hay %n vagones, y el límite es %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A train of %n wagon(s) has no wagon %1, and %2 is missing</source>
        <translation>
            <numerusform>Un tren de %n vagón no tiene vagón %1, y falta el %2</numerusform>
            <numerusform>Un tren de %n vagones no tiene vagón %1, y falta el %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 appears twice, and %2 is missing</source>
        <translation>El vagón %1 aparece dos veces, y falta el %2</translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 appears %n time(s), and %2 is missing</source>
        <translation>
            <numerusform>El vagón %1 aparece %n vez, y falta el %2</numerusform>
            <numerusform>El vagón %1 aparece %n veces, y falta el %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 has %n wagon(s) in its way, and the sidings hold %2</source>
        <extracomment>Why a yard cannot be solved. %2 is the number of places in all sidings together.</extracomment>
        <translation>
            <numerusform>El vagón %1 tiene %n vagón delante, y en los apartaderos hay sitio para %2</numerusform>
            <numerusform>El vagón %1 tiene %n vagones delante, y en los apartaderos hay sitio para %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 was already where it belongs</source>
        <translation>El vagón %1 ya estaba en su sitio</translation>
    </message>
    <message>
        <source>Wagon %1 was free to leave</source>
        <translation>El vagón %1 ya podía salir</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are wagon numbers. To bury a wagon is to park a higher one in front of it.</extracomment>
        <translation>Tu jugada bloquea %1, así que habrá que volver a mover %2</translation>
    </message>
    <message>
        <source>Your move buries %1, which is needed before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Tu jugada bloquea el %1, que hace falta antes que el %2</translation>
    </message>
    <message>
        <source>Wagon %1 is not in the way now, so it can wait</source>
        <translation>El vagón %1 no estorba ahora, así que puede esperar</translation>
    </message>
    <message>
        <source>The best way keeps the arrival track for wagon %1</source>
        <translation>El mejor camino guarda la vía de llegada para el vagón %1</translation>
    </message>
    <message>
        <source>The best way keeps siding %1 for wagon %2</source>
        <translation>El mejor camino guarda el apartadero %1 para el vagón %2</translation>
    </message>
    <message>
        <source>The best way keeps the last bay of siding %1 for wagon %2</source>
        <translation>El mejor camino guarda la última plaza del apartadero %1 para el vagón %2</translation>
    </message>
    <message>
        <source>Moving %1 now makes room for %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Mover el %1 ahora deja sitio al %2</translation>
    </message>
    <message>
        <source>Wagon %1 goes first, so that %2 can stand in front of it</source>
        <translation>El vagón %1 va primero, para que el %2 quede delante</translation>
    </message>
    <message>
        <source>There it buries nothing, and can wait for its turn</source>
        <translation>Ahí no bloquea nada y puede esperar su turno</translation>
    </message>
    <message>
        <source>It stands in the way of wagon %1</source>
        <translation>Le estorba al vagón %1</translation>
    </message>
    <message>
        <source>Low before high</source>
        <extracomment>The titles of the lessons.</extracomment>
        <translation>Bajo ante alto</translation>
    </message>
    <message>
        <source>The nearest number</source>
        <translation>El más cercano</translation>
    </message>
    <message>
        <source>Keep a siding free</source>
        <translation>Una vía libre</translation>
    </message>
    <message>
        <source>The last bay</source>
        <translation>La última plaza</translation>
    </message>
    <message>
        <source>The arrival track</source>
        <translation>La vía de llegada</translation>
    </message>
    <message>
        <source>Move it early</source>
        <translation>Mover a tiempo</translation>
    </message>
    <message>
        <source>Park a wagon in front of a higher one. In front of a lower one, it must move again.</source>
        <translation>Aparca un vagón delante de uno más alto. Delante de uno más bajo, tendrá que moverse otra vez.</translation>
    </message>
    <message>
        <source>With two higher wagons to choose from, take the nearer number. Save the other.</source>
        <translation>Entre dos vagones más altos, elige el número más cercano. Guarda el otro.</translation>
    </message>
    <message>
        <source>Any wagon can park in an empty siding, so keep one for a high wagon still to come.</source>
        <translation>En una vía vacía cabe cualquier vagón: guarda una para un número alto que aún falta.</translation>
    </message>
    <message>
        <source>Count the bays. Before you fill a siding, see which wagon needs it more.</source>
        <translation>Cuenta las plazas. Antes de llenar una vía, mira qué vagón la necesita más.</translation>
    </message>
    <message>
        <source>The arrival track never fills up. Once it is clear, park wagons there too.</source>
        <translation>La vía de llegada nunca se llena. Cuando quede libre, aparca vagones también ahí.</translation>
    </message>
    <message>
        <source>Move a parked wagon before it is in the way, to make room for a higher one.</source>
        <translation>Mueve un vagón aparcado antes de que estorbe, para dejar sitio a uno más alto.</translation>
    </message>
    <message>
        <source>Wagon %1 is on the arrival track</source>
        <translation>El vagón %1 está en la vía de llegada</translation>
    </message>
    <message>
        <source>Wagon %1 is on the departure track</source>
        <translation>El vagón %1 está en la vía de salida</translation>
    </message>
    <message>
        <source>Wagon %1 is in siding %2</source>
        <translation>El vagón %1 está en el apartadero %2</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
</context>
</TS>
