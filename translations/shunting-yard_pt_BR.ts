<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>The code, art and sound are our own, under the MIT licence.</source>
        <translation>O código, a arte e o som são nossos, sob a licença MIT.</translation>
    </message>
    <message>
        <source>With thanks</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>The yard follows an idea in issue 162 of %1.</source>
        <extracomment>%1 is the name of a project.</extracomment>
        <translation>O pátio segue uma ideia da issue 162 de %1.</translation>
    </message>
    <message>
        <source>Arrow Maze is MoonShadow&apos;s game. Its classic boards are by the authors of its page on ToothyWiki.</source>
        <translation>Labirinto é um jogo de MoonShadow. Seus tabuleiros clássicos são dos autores de sua página na ToothyWiki.</translation>
    </message>
    <message>
        <source>Nodes follows Emanuele Feronato&apos;s prototype, and Dig Site follows Carl Foxmarten&apos;s notes on his game.</source>
        <translation>Nós segue o protótipo de Emanuele Feronato, e Escavação, as notas de Carl Foxmarten sobre seu jogo.</translation>
    </message>
    <message>
        <source>The stationmaster walks by the method of DaFedz&apos;s engine of 1997.</source>
        <translation>O chefe da estação anda pelo método do motor de DaFedz, de 1997.</translation>
    </message>
    <message>
        <source>Made with Qt, by The Qt Company and others, under the LGPL version 3: www.qt.io</source>
        <translation>Feito com Qt, da The Qt Company e outros, sob a LGPL versão 3: www.qt.io</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>As traduções foram feitas por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privacidade</translation>
    </message>
    <message>
        <source>The game collects nothing and sends nothing. Your progress stays on this device and in its backups, unless you export it.</source>
        <translation>O jogo não coleta nem envia nada. Seu progresso fica neste aparelho e nos backups dele, a menos que você o exporte.</translation>
    </message>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Licença do Qt</translation>
    </message>
    <message>
        <source>Inglenook Sidings is Alan Wright&apos;s puzzle. Running round follows the spirit of John Allen&apos;s Timesaver.</source>
        <translation>Inglenook Sidings é um quebra-cabeça de Alan Wright. O contorno se inspira no Timesaver de John Allen.</translation>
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
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>&quot;Back&quot; goes one move back in a replay.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>&quot;Step&quot; plays one move of a replay.</extracomment>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>&quot;Play&quot; starts a replay.</extracomment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>replay</comment>
        <translation>Assistir</translation>
    </message>
</context>
<context>
    <name>AfreshSheet</name>
    <message>
        <source>Start afresh?</source>
        <translation>Começar do zero?</translation>
    </message>
    <message>
        <source>All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.</source>
        <translation>Todos os jogos, estrelas, recordes e tabuleiros são guardados, e os ajustes ficam. Você pode recuperar tudo em Ajustes, Seu progresso.</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Começar do zero</translation>
    </message>
</context>
<context>
    <name>ArrowTray</name>
    <message>
        <source>In hand: %1</source>
        <extracomment>For a screen reader: how many arrows of one kind are still to place.</extracomment>
        <translation>Na reserva: %1</translation>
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
        <translation>%1, vaga %2</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>O pátio</translation>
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
        <translation>Parada da vila</translation>
    </message>
    <message>
        <source>Market town</source>
        <translation>Cidade da feira</translation>
    </message>
    <message>
        <source>Colliery</source>
        <translation>Mina de carvão</translation>
    </message>
    <message>
        <source>Sawmill</source>
        <translation>Serraria</translation>
    </message>
    <message>
        <source>Gasworks</source>
        <translation>Usina de gás</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>Laticínio</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>O porto</translation>
    </message>
    <message>
        <source>Summit junction</source>
        <translation>Alto da serra</translation>
    </message>
    <message>
        <source>Several wagons at once</source>
        <translation>Vários vagões de uma vez</translation>
    </message>
    <message>
        <source>Spare wagons in the way</source>
        <translation>Vagões de sobra no caminho</translation>
    </message>
    <message>
        <source>Deliveries to several sidings</source>
        <translation>Entregas em várias linhas</translation>
    </message>
    <message>
        <source>Long wagons</source>
        <translation>Vagões longos</translation>
    </message>
    <message>
        <source>Tankers</source>
        <translation>Vagões-tanque</translation>
    </message>
    <message>
        <source>Sheds</source>
        <translation>Galpões</translation>
    </message>
    <message>
        <source>Running round</source>
        <translation>Contornar</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Tudo junto</translation>
    </message>
    <message>
        <source>Ivy</source>
        <extracomment>The names of engines, each after its colour.</extracomment>
        <translation>Hera</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>Papoula</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Ameixa</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Fuligem</translation>
    </message>
    <message>
        <source>Chestnut</source>
        <translation>Castanha</translation>
    </message>
    <message>
        <source>Marigold</source>
        <translation>Calêndula</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Creme</translation>
    </message>
    <message>
        <source>Kingfisher</source>
        <translation>Alcião</translation>
    </message>
    <message>
        <source>Snowdrop</source>
        <translation>Floco de neve</translation>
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
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>Streak %1 · Best streak %2 · At par %3%</source>
        <extracomment>Days in a row, now and at best; and the share of solved days that were at par.</extracomment>
        <translation>Série %1 · Melhor série %2 · No par %3%</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Um dia passado dá estrelas, mas não recupera a série.</translation>
    </message>
</context>
<context>
    <name>CardsSheet</name>
    <message>
        <source>Job cards</source>
        <translation>Fichas de tarefas</translation>
    </message>
    <message>
        <source>The cards are saved.</source>
        <translation>As fichas foram salvas.</translation>
    </message>
    <message>
        <source>The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.</source>
        <translation>A primeira ficha é esta tarefa. Cada uma das seguintes começa onde termina a solução da anterior. As soluções ficam em páginas próprias.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tarefas</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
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
        <translation>O texto tem mais de um código. Qual você quer jogar?</translation>
    </message>
</context>
<context>
    <name>CodeWords</name>
    <message>
        <source>There is no code; this game&apos;s codes begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>Não há código; os deste jogo começam com %1</translation>
    </message>
    <message>
        <source>This is not one of this game&apos;s codes, which begin with %1</source>
        <extracomment>%1 is two Latin letters.</extracomment>
        <translation>Este não é um código deste jogo: eles começam com %1</translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>Este código está errado ou incompleto</translation>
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
        <translation>Jogar</translation>
    </message>
    <message>
        <source>A code to play</source>
        <translation>Código para jogar</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Código deste desafio</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Copy with your best solution</source>
        <translation>Copiar com sua melhor solução</translation>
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
        <translation>Compartilhar</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>d MMM</source>
        <extracomment>A short date in Qt&apos;s letters: d is the day, M the month&apos;s number, MMM its short name.</extracomment>
        <translation>dd/MM</translation>
    </message>
    <message>
        <source>Solved, streak %1</source>
        <translation>Resolvido, série %1</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Série %1</translation>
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
        <translation>Amanhã: %1</translation>
    </message>
    <message>
        <source>A past day earns its stars, but mends no streak.</source>
        <translation>Um dia passado dá estrelas, mas não recupera a série.</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <extracomment>%1 is a few words, such as &quot;15 wagons&quot;.</extracomment>
        <translation>Hoje: %1</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>O desafio de hoje</translation>
    </message>
    <message>
        <source>It opens in %1 h %2 min</source>
        <extracomment>The time until tomorrow&apos;s puzzle, in hours and minutes.</extracomment>
        <translation>Abre em %1 h %2 min</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>It stands above the date of a daily puzzle. Keep it short.</extracomment>
        <translation>Dia</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Days in a row with the daily puzzle solved. Keep it short.</extracomment>
        <translation>Série</translation>
    </message>
    <message>
        <source>The days in a row on which you solved that day&apos;s puzzle.</source>
        <translation>Os dias seguidos em que você resolveu o desafio do dia.</translation>
    </message>
</context>
<context>
    <name>DigLevels</name>
    <message>
        <source>Queues</source>
        <extracomment>A queue is the row of blocks that waits above a column.</extracomment>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rocha</translation>
    </message>
    <message>
        <source>Four in a line</source>
        <translation>Quatro em linha</translation>
    </message>
    <message>
        <source>All of it together</source>
        <translation>Tudo junto</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>A rocha trava sua linha e sua coluna. Um grupo que a toque a quebra.</translation>
    </message>
    <message>
        <source>Here, four alike in a straight line clear that whole row or column.</source>
        <translation>Aqui, quatro iguais em linha reta limpam a linha ou coluna inteira.</translation>
    </message>
    <message>
        <source>A line of four breaks any rock in its row or column too.</source>
        <translation>Uma linha de quatro quebra também as rochas da sua linha ou coluna.</translation>
    </message>
    <message>
        <source>The last trench is dug and every find is labelled. The museum is sending a wagon.</source>
        <translation>A última vala foi cavada e cada achado tem sua etiqueta. O museu vai mandar um vagão.</translation>
    </message>
    <message>
        <source>Blocks that fall into a set vanish too: that is a chain. Hold a line still to see all that will follow.</source>
        <translation>Blocos que formam um grupo ao cair também somem: é uma cadeia. Segure uma linha parada para ver tudo o que virá.</translation>
    </message>
    <message>
        <source>The blocks above each column fall in next. After them comes brown rubble, which never makes a set.</source>
        <translation>Os blocos acima de cada coluna caem em seguida. Depois vem entulho marrom, que nunca forma grupo.</translation>
    </message>
</context>
<context>
    <name>DigModel</name>
    <message>
        <source>Looking for a good slide…</source>
        <translation>Procurando uma boa jogada…</translation>
    </message>
    <message>
        <source>No slide would have made a set, so the blocks were shuffled</source>
        <translation>Nenhuma jogada formaria um grupo, então os blocos foram embaralhados</translation>
    </message>
    <message>
        <source>Drag the marked block along the arrow. Three alike that touch vanish.</source>
        <translation>Arraste o bloco marcado pela seta. Três iguais que se tocam somem.</translation>
    </message>
    <message>
        <source>Make sets on the numbered square. Each takes a layer of earth off the relic.</source>
        <translation>Forme grupos na casa numerada. Cada um tira uma camada de terra da relíquia.</translation>
    </message>
    <message>
        <source>Tap a square in this block&apos;s row or column</source>
        <translation>Toque em uma casa da linha ou da coluna deste bloco</translation>
    </message>
    <message>
        <source>Make sets of three on the numbered squares</source>
        <translation>Forme grupos de três nas casas numeradas</translation>
    </message>
    <message>
        <source>Slide a row or column to make a set of three</source>
        <translation>Deslize uma linha ou coluna para formar um grupo de três</translation>
    </message>
    <message>
        <source>That slide makes no set of three</source>
        <translation>Essa jogada não forma um grupo de três</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Pontuação: %1</translation>
    </message>
    <message>
        <source>Dig Site</source>
        <translation>Escavação</translation>
    </message>
    <message>
        <source>Slide blocks and uncover relics</source>
        <translation>Deslize blocos e descubra relíquias</translation>
    </message>
    <message>
        <source>All relics found</source>
        <translation>Tudo desenterrado</translation>
    </message>
    <message>
        <source>No slides are left</source>
        <translation>Acabaram as jogadas</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>moves</comment>
        <extracomment>How many moves are left. Keep it short.</extracomment>
        <translation>Restam</translation>
    </message>
    <message>
        <source>With a hint, this game sets no best score.</source>
        <translation>Com uma dica, este jogo não marca recorde.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best score. Keep it short.</extracomment>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Estante</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Hora extra</translation>
    </message>
    <message>
        <source>Lucky digs</source>
        <translation>Sítios da sorte</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>As jogadas acabam. Um grupo de cinco dá mais uma, um de seis dá duas, e assim por diante.</translation>
    </message>
    <message>
        <source>Rock locks that line. Break it with a set beside it</source>
        <translation>Uma rocha trava essa linha. Quebre-a com um grupo ao lado</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Recorde: %1</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Novo tabuleiro</translation>
    </message>
    <message>
        <source>This dig is lost: no slide makes a set.</source>
        <translation>Este sítio está perdido: nenhuma jogada forma um grupo.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before the relic on row %1, column %2 is free.</source>
        <translation>Este sítio está perdido: os blocos acabam antes de soltar a relíquia da linha %1, coluna %2.</translation>
    </message>
    <message>
        <source>This dig is lost: the blocks run out before all the relics are free.</source>
        <translation>Este sítio está perdido: os blocos acabam antes de soltar todas as relíquias.</translation>
    </message>
    <message numerus="yes">
        <source>Go back %n slide(s) to save it.</source>
        <translation>
            <numerusform>Volte %n jogada para salvá-lo.</numerusform>
            <numerusform>Volte %n jogadas para salvá-lo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Two stars are out of reach. Play on for one, or undo.</source>
        <translation>Não dá mais para duas estrelas. Continue por uma, ou desfaça.</translation>
    </message>
    <message>
        <source>Layers left: %1</source>
        <translation>Camadas restantes: %1</translation>
    </message>
</context>
<context>
    <name>DigRules</name>
    <message>
        <source>Drag a row or column, or tap a block and then a square in line with it. What leaves one end comes in at the other.</source>
        <translation>Arraste uma linha ou coluna, ou toque em um bloco e depois em uma casa alinhada com ele. O que sai por uma ponta entra pela outra.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>The arrow keys choose a block. With Shift, or after Space, they slide its line. Return lets go or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>As teclas de seta escolhem um bloco. Com Shift, ou depois de Espaço, deslizam sua fileira. Enter solta ou segue a dica. U desfaz, Y refaz e H dá uma dica.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Rock locks its row and column. A set that touches it breaks it.</source>
        <translation>A rocha trava sua linha e sua coluna. Um grupo que a toque a quebra.</translation>
    </message>
    <message>
        <source>From level 13, four alike in a straight line clear that whole row or column.</source>
        <translation>A partir do nível 13, quatro iguais em linha reta limpam a linha ou coluna inteira.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Hora extra</translation>
    </message>
    <message>
        <source>Slides run out. A set of five earns one more, a set of six two, and so on.</source>
        <translation>As jogadas acabam. Um grupo de cinco dá mais uma, um de seis dá duas, e assim por diante.</translation>
    </message>
    <message>
        <source>Three or more alike that touch, in any shape, vanish. New blocks fall in and may start a chain of such waves. Hold a line still to see them all before you let go. A slide that makes no set costs nothing.</source>
        <translation>Três ou mais iguais que se tocam, em qualquer forma, somem. Caem blocos novos, que podem iniciar uma cadeia de ondas. Segure uma linha parada para ver todas antes de soltar. Uma jogada sem grupo não custa nada.</translation>
    </message>
    <message>
        <source>A block that vanishes on a numbered square takes one layer of earth off its relic. Uncover them all to win.</source>
        <translation>Um bloco que some numa casa numerada tira uma camada de terra da relíquia. Descubra todas para vencer.</translation>
    </message>
    <message>
        <source>New blocks come from the queue above each column. Once that is empty, rubble falls, which makes no sets. Par is the proven fewest slides and earns three stars. One more earns two, and any longer way earns one.</source>
        <translation>Os blocos novos vêm da fila acima de cada coluna. Quando ela acaba, cai entulho, que não forma grupos. O par é o mínimo provado de jogadas e vale três estrelas. Uma a mais vale duas, e qualquer caminho mais longo vale uma.</translation>
    </message>
</context>
<context>
    <name>DigSheets</name>
    <message>
        <source>Dig Site</source>
        <translation>Escavação</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Recorde: %1</translation>
    </message>
    <message>
        <source>Overtime</source>
        <extracomment>An endless game in which slides run out, and large sets earn more.</extracomment>
        <translation>Hora extra</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Estante</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Novo tabuleiro</translation>
    </message>
</context>
<context>
    <name>DigWords</name>
    <message>
        <source>Brick</source>
        <extracomment>For a screen reader: the kinds of block, named for their patterns.</extracomment>
        <translation>Tijolo</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Folha</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Seixos</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Coin</source>
        <extracomment>The relics that are dug up.</extracomment>
        <translation>Moeda</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Ferradura</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Osso</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>Ponta de flecha</translation>
    </message>
    <message>
        <source>Jug</source>
        <translation>Jarro</translation>
    </message>
    <message>
        <source>Fossil</source>
        <translation>Fóssil</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Sino</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anel</translation>
    </message>
    <message>
        <source>Pocket watch</source>
        <translation>Relógio de bolso</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Elmo</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <extracomment>%1 is a relic, such as &quot;Coin&quot;.</extracomment>
        <translation>Achado: %1</translation>
    </message>
    <message numerus="yes">
        <source>A relic under %n layer(s)</source>
        <translation>
            <numerusform>Uma relíquia sob %n camada</numerusform>
            <numerusform>Uma relíquia sob %n camadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to column %3</source>
        <translation>Deslize o bloco da linha %1, coluna %2 até a coluna %3</translation>
    </message>
    <message>
        <source>Slide the block on row %1, column %2 to row %3</source>
        <translation>Deslize o bloco da linha %1, coluna %2 até a linha %3</translation>
    </message>
    <message>
        <source>No way to win from here was found. %1</source>
        <extracomment>%1 is a sentence that names a slide.</extracomment>
        <translation>Não foi achado um jeito de vencer daqui. %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Pontos: %1</translation>
    </message>
    <message>
        <source>Chain of %1: %2</source>
        <extracomment>%1 is the number of waves, and %2 their points, such as &quot;30 + 60&quot;.</extracomment>
        <translation>Cadeia de %1: %2</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Rocha</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Entulho</translation>
    </message>
    <message>
        <source>Next to fall: %1</source>
        <extracomment>For a screen reader. %1 is a list of blocks.</extracomment>
        <translation>Vão cair: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) earned</source>
        <translation>
            <numerusform>%n jogada ganha</numerusform>
            <numerusform>%n jogadas ganhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped by someone running for the very first train.</source>
        <extracomment>A line about each relic on the shelf.</extracomment>
        <translation>Caiu de alguém que corria para o primeiro trem de todos.</translation>
    </message>
    <message>
        <source>From the horse that shunted here before any engine.</source>
        <translation>Do cavalo que manobrava aqui antes de qualquer locomotiva.</translation>
    </message>
    <message>
        <source>It fits no door in the station. We have tried them all.</source>
        <translation>Não abre nenhuma porta da estação. Já tentamos todas.</translation>
    </message>
    <message>
        <source>The stationmaster&apos;s dog denies everything.</source>
        <translation>O cachorro do chefe da estação nega tudo.</translation>
    </message>
    <message>
        <source>Chipped from flint, long before there was iron for rails.</source>
        <translation>Lascada em sílex, muito antes de haver ferro para trilhos.</translation>
    </message>
    <message>
        <source>Mended twice, so somebody loved it.</source>
        <translation>Remendado duas vezes: alguém gostava dele.</translation>
    </message>
    <message>
        <source>This hill was once the bottom of a warm sea.</source>
        <translation>Este morro já foi o fundo de um mar quente.</translation>
    </message>
    <message>
        <source>It rang for departures until the day it left too.</source>
        <translation>Anunciava as partidas, até o dia da sua.</translation>
    </message>
    <message>
        <source>The words inside say only: wait for me.</source>
        <translation>Por dentro, só diz: espere por mim.</translation>
    </message>
    <message>
        <source>Stopped at ten past four. Right twice a day, like the timetable.</source>
        <translation>Parado às quatro e dez. Acerta duas vezes por dia, como o horário.</translation>
    </message>
    <message>
        <source>One dent, and we hope that it did its job.</source>
        <translation>Um amassado. Tomara que tenha cumprido o seu papel.</translation>
    </message>
    <message>
        <source>No king is known to have changed trains here.</source>
        <translation>Não se sabe de rei que tenha feito baldeação aqui.</translation>
    </message>
    <message>
        <source>The next slide should break rock</source>
        <translation>A próxima jogada deve quebrar rocha</translation>
    </message>
    <message>
        <source>The next slide should line up four alike</source>
        <translation>A próxima jogada deve alinhar quatro iguais</translation>
    </message>
    <message>
        <source>The next slide should start a chain</source>
        <translation>A próxima jogada deve iniciar uma cadeia</translation>
    </message>
    <message>
        <source>The next slide should dig</source>
        <translation>A próxima jogada deve cavar</translation>
    </message>
    <message>
        <source>The next slide digs nothing, but prepares one that does</source>
        <translation>A próxima jogada não cava, mas prepara outra</translation>
    </message>
    <message>
        <source>The last layer comes off</source>
        <translation>Sai a última camada</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s) will come off</source>
        <translation>
            <numerusform>Sairá %n camada</numerusform>
            <numerusform>Sairão %n camadas</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer comes off</source>
        <translation>Não sai nenhuma camada</translation>
    </message>
    <message numerus="yes">
        <source>Let go for %n wave(s)</source>
        <extracomment>Said while a line is held. A wave is one round of sets that vanish.</extracomment>
        <translation>
            <numerusform>Ao soltar: %n onda</numerusform>
            <numerusform>Ao soltar: %n ondas</numerusform>
        </translation>
    </message>
    <message>
        <source>One blast for the guard, two for lunch.</source>
        <translation>Um apito para o chefe do trem, dois para o almoço.</translation>
    </message>
    <message>
        <source>It showed green to the last, being full of moss.</source>
        <translation>Mostrou verde até o fim: estava cheia de musgo.</translation>
    </message>
    <message>
        <source>Valid for one journey. Not this one.</source>
        <translation>Vale para uma viagem. Não para esta.</translation>
    </message>
    <message>
        <source>The tea in it has gone cold.</source>
        <translation>O chá já esfriou.</translation>
    </message>
    <message>
        <source>It held the first rail. It is off duty now.</source>
        <translation>Segurou o primeiro trilho. Agora está de folga.</translation>
    </message>
    <message>
        <source>Somebody has been looking for these ever since.</source>
        <translation>Alguém procura por eles até hoje.</translation>
    </message>
    <message>
        <source>Most of its teeth are still its own.</source>
        <translation>Ainda tem quase todos os dentes.</translation>
    </message>
    <message>
        <source>It points north, or at the nearest rail.</source>
        <translation>Aponta para o norte, ou para o trilho mais próximo.</translation>
    </message>
    <message>
        <source>A long way from any harbour.</source>
        <translation>Bem longe de qualquer porto.</translation>
    </message>
    <message>
        <source>The note inside asks for the bottle back.</source>
        <translation>O bilhete pede a garrafa de volta.</translation>
    </message>
    <message>
        <source>The fly in it has missed every train so far.</source>
        <translation>A mosca lá dentro perdeu todos os trens até agora.</translation>
    </message>
    <message>
        <source>Made by a child who wanted to be a shunter.</source>
        <translation>Feita por uma criança que queria ser manobrista.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Apito</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterna</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Passagem</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Bule</translation>
    </message>
    <message>
        <source>Rail spike</source>
        <translation>Prego de trilho</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Óculos</translation>
    </message>
    <message>
        <source>Cog</source>
        <translation>Engrenagem</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Bússola</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Âncora</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Garrafa</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Âmbar</translation>
    </message>
    <message>
        <source>Toy engine</source>
        <translation>Locomotiva de brinquedo</translation>
    </message>
</context>
<context>
    <name>Doorway</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorSheet</name>
    <message>
        <source>Own yard</source>
        <translation>Meu pátio</translation>
    </message>
    <message>
        <source>Continue your last yard</source>
        <translation>Continuar seu último pátio</translation>
    </message>
    <message>
        <source>The train, from the far end to the end wagon. Tap two wagons to swap them.</source>
        <translation>O trem, do para-choque até o vagão da ponta. Toque em dois vagões para trocá-los.</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Vagão %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Selecionado</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Vagões</translation>
    </message>
    <message>
        <source>Sidings</source>
        <translation>Desvios</translation>
    </message>
    <message>
        <source>Places in siding %1</source>
        <translation>Vagas no desvio %1</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Embaralhar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>EditorStage</name>
    <message>
        <source>Add a siding</source>
        <translation>Adicionar linha</translation>
    </message>
    <message>
        <source>Add a bay to track %1</source>
        <translation>Adicionar uma vaga à linha %1</translation>
    </message>
    <message>
        <source>Every wagon is ordered</source>
        <translation>Todos estão pedidos</translation>
    </message>
    <message>
        <source>Drag a label to a track</source>
        <translation>Arraste para uma linha</translation>
    </message>
</context>
<context>
    <name>EndingSheet</name>
    <message>
        <source>Jobs done: %1 of %2</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>Tarefas: %1 de %2</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>No par: %1</translation>
    </message>
    <message>
        <source>Hard jobs: %1 of %2</source>
        <translation>Difíceis: %1 de %2</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Estrelas: %1 de %2</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Fim da linha</translation>
    </message>
    <message>
        <source>From the village to the snow, every wagon is where it should be. The line is yours, driver.</source>
        <translation>Da vila até a neve, cada vagão está no lugar. A linha é sua, maquinista.</translation>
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
        <translation>O ramal</translation>
    </message>
</context>
<context>
    <name>EndlessSheet</name>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Feitas: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>No par: %1</translation>
    </message>
</context>
<context>
    <name>EnginesSheet</name>
    <message>
        <source>Engines</source>
        <translation>Locomotivas</translation>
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
        <translation>Salvar arquivo</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir arquivo</translation>
    </message>
</context>
<context>
    <name>FollowAlong</name>
    <message>
        <source>Drawing the next job…</source>
        <translation>Sorteando a próxima tarefa…</translation>
    </message>
    <message>
        <source>The job is done. Leave the wagons where they stand.</source>
        <translation>Tarefa concluída. Deixe os vagões onde estão.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>Nenhum caminho foi achado daqui</translation>
    </message>
    <message>
        <source>If the wagons stand elsewhere, drag them to match.</source>
        <translation>Se os vagões estão em outro lugar, arraste-os.</translation>
    </message>
</context>
<context>
    <name>FollowSheet</name>
    <message>
        <source>Own job</source>
        <translation>Minha tarefa</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Deve ficar vazia</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Ordem livre</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar o relógio</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solução</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Fichas de tarefas</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Jogadas: %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>I am stuck</source>
        <translation>Travei</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The first goes on to the solution&apos;s next move. The second counts a move that was made on real track.</extracomment>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Próxima tarefa</translation>
    </message>
</context>
<context>
    <name>FreePlaySheet</name>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>Each level opens when the one before it is solved.</source>
        <translation>Cada nível se abre quando o anterior é resolvido.</translation>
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
        <translation>Sair</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluções</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>Colar um código</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
</context>
<context>
    <name>GameModel</name>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Procurando o caminho mais curto…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Shunting Yard - %1</source>
        <translation>Shunting Yard - %1</translation>
    </message>
    <message numerus="yes">
        <source>Par was lost %n move(s) ago</source>
        <translation>
            <numerusform>O par se perdeu há %n jogada</numerusform>
            <numerusform>O par se perdeu há %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask again to see a move</source>
        <translation>Peça outra para ver uma jogada</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Undo brings back the game you were playing</source>
        <translation>“Desfazer” traz de volta o jogo anterior</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>GoodsCoach</name>
    <message>
        <source>Tap a wagon to fetch it, and a bay to leave it. Track 1 wants A B C</source>
        <translation>Toque em um vagão para buscar e em uma vaga para deixar. A linha 1 pede A B C</translation>
    </message>
    <message>
        <source>You can uncouple. Tap a wagon behind the engine to part the train there</source>
        <translation>Você pode desengatar. Toque em um vagão engatado para separar ali</translation>
    </message>
    <message>
        <source>X is a spare. It may end up anywhere else, even on the engine</source>
        <translation>X está sobrando. Pode ficar em outro lugar, até na locomotiva</translation>
    </message>
    <message>
        <source>Each track wants its own wagons. Two of one letter may change places</source>
        <translation>Cada linha pede seus vagões. Os de mesma letra são equivalentes</translation>
    </message>
    <message>
        <source>A long wagon takes two bays, in the headshunt too</source>
        <translation>Um vagão longo ocupa duas vagas, até na linha de manobra</translation>
    </message>
    <message>
        <source>A tanker needs another wagon between it and the engine</source>
        <translation>É preciso outro vagão entre o tanque e a locomotiva</translation>
    </message>
    <message>
        <source>The engine stays out of the shed. Reach in with a wagon</source>
        <translation>A locomotiva não entra no galpão. Alcance com um vagão</translation>
    </message>
    <message>
        <source>Tap the arrows to run round to the other end</source>
        <translation>Toque nas setas para contornar até a outra ponta</translation>
    </message>
    <message>
        <source>Only a loop takes wagons from one end to the other</source>
        <translation>Só uma linha aberta dos dois lados passa vagões ao outro</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence</source>
        <translation>Os vagões de uma mesma placa escura vão em qualquer ordem</translation>
    </message>
    <message>
        <source>A bay with a red ring must end up free. You may use it until then</source>
        <translation>Uma vaga com anel vermelho deve acabar livre. Até lá, pode usá-la</translation>
    </message>
</context>
<context>
    <name>GoodsEditor</name>
    <message>
        <source>Looking for the shortest way…</source>
        <translation>Procurando o caminho mais curto…</translation>
    </message>
    <message>
        <source>The job is too large to tell whether it can be done</source>
        <translation>A tarefa é grande demais para saber se tem solução</translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and no fewer</source>
        <translation>
            <numerusform>Dá para fazer em %n jogada, e não menos</numerusform>
            <numerusform>Dá para fazer em %n jogadas, e não menos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n move(s), and takes at least %1</source>
        <translation>
            <numerusform>Dá para fazer em %n movimento, e exige no mínimo %1</numerusform>
            <numerusform>Dá para fazer em %n movimentos, e exige no mínimo %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoodsGame</name>
    <message>
        <source>Goods yard</source>
        <translation>Pátio de carga</translation>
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
        <translation>Minha tarefa</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Suas tarefas</translation>
    </message>
    <message>
        <source>Tap an empty bay to leave wagons, or a wagon to fetch more</source>
        <translation>Toque em uma vaga livre para deixar vagões, ou em um vagão para buscar mais</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Vagões</translation>
    </message>
    <message>
        <source>Job done</source>
        <translation>Tarefa cumprida</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Próxima tarefa</translation>
    </message>
    <message>
        <source>Tap a wagon to fetch it and those in front of it</source>
        <translation>Toque em um vagão para buscá-lo com os da frente</translation>
    </message>
    <message>
        <source>Shunt your way along the Branch Line</source>
        <translation>Manobre ao longo do ramal</translation>
    </message>
    <message>
        <source>Branch Line</source>
        <translation>O ramal</translation>
    </message>
    <message>
        <source>Set off</source>
        <extracomment>The train leaves a stop where all is done.</extracomment>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Daily goods job</source>
        <translation>Carga do dia</translation>
    </message>
    <message>
        <source>Bring each wagon to the bay with its letter. Tap a wagon to fetch it</source>
        <translation>Leve cada vagão à vaga com a sua letra. Toque em um para buscá-lo</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Concluído. A locomotiva %1 é sua.</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>The limit is %1 jobs. Delete one first.</source>
        <translation>O limite é de %1 tarefas. Exclua uma primeiro.</translation>
    </message>
    <message>
        <source>No solution was found from here</source>
        <translation>Nenhum caminho foi achado daqui</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <extracomment>For a screen reader. %2 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Jogada %1: %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <extracomment>%1 is a move, such as &quot;Fetch A from track 1&quot;.</extracomment>
        <translation>Melhor: %1</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard goods job %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard, carga de %1 %2 %n jogada, par %3, série %4</numerusform>
            <numerusform>Shunting Yard, carga de %1 %2 %n jogadas, par %3, série %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap a marked track to leave %1 there</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Toque em uma linha marcada para deixar %1</translation>
    </message>
    <message>
        <source>You can also drag a wagon to another track, which makes both moves</source>
        <translation>Você também pode arrastar um vagão a outra linha: são as duas jogadas</translation>
    </message>
    <message>
        <source>A new stop is open: %1.</source>
        <extracomment>%1 is the name of a stop.</extracomment>
        <translation>Uma nova parada se abriu: %1.</translation>
    </message>
    <message>
        <source>The limit is %1 layouts. Delete one first.</source>
        <translation>O limite é de %1 maquetes. Exclua uma primeiro.</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Suas maquetes</translation>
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
        <translation>Contornar</translation>
    </message>
    <message>
        <source>The engine is here</source>
        <translation>A locomotiva está aqui</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is the letters of wagons.</extracomment>
        <translation>Sem vagões</translation>
    </message>
    <message>
        <source>It holds %1</source>
        <translation>Contém %1</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) free</source>
        <translation>
            <numerusform>%n vaga livre</numerusform>
            <numerusform>%n vagas livres</numerusform>
        </translation>
    </message>
    <message>
        <source>The order is met</source>
        <translation>O pedido está atendido</translation>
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
        <translation>Médio</translation>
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
        <translation>Ali não cabe. Um tanque também não pode ficar junto da locomotiva</translation>
    </message>
</context>
<context>
    <name>GoodsRules</name>
    <message>
        <source>Give every track the wagons on its labels, in as few moves as you can. A wagon that is right gets a tick. The others may end up anywhere else.</source>
        <translation>Leve a cada linha os vagões das suas placas, com o mínimo de jogadas. Um vagão no lugar certo ganha um visto. Os outros podem ficar em qualquer outro lugar.</translation>
    </message>
    <message>
        <source>One move is one trip into a track and back. Tap a wagon to fetch it and those in front of it, or tap an empty bay to leave wagons as far as that bay. Dragging a wagon to another track makes both moves. The engine&apos;s own track, the headshunt, takes only as many as it has bays.</source>
        <translation>Uma jogada é entrar em uma linha e voltar. Toque em um vagão para buscá-lo com todos os da frente, ou em uma vaga livre para deixar vagões até ali. Arrastar um vagão para outra linha faz as duas jogadas. Na linha de manobra, a da locomotiva, só cabem tantos quantas são as vagas.</translation>
    </message>
    <message>
        <source>In some jobs</source>
        <translation>Em algumas tarefas</translation>
    </message>
    <message>
        <source>Wagons on one dark label may stand in any sequence. A red ring marks a bay that must end up free.</source>
        <translation>Os vagões de uma mesma placa escura vão em qualquer ordem. Um anel vermelho marca uma vaga que deve ficar livre.</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Um vagão longo ocupa duas vagas.</translation>
    </message>
    <message>
        <source>A tanker is never next to the engine. Another wagon must go between, also to couple up.</source>
        <translation>Um vagão-tanque nunca fica junto da locomotiva. Outro vagão deve ir no meio, até para engatar.</translation>
    </message>
    <message>
        <source>The engine stays out of a shed. To work there, the track&apos;s wagons and the engine&apos;s must together be as long as the shed.</source>
        <translation>A locomotiva não entra no galpão. Para manobrar ali, os vagões dela e os da linha devem somar o comprimento do galpão.</translation>
    </message>
    <message>
        <source>Alone, the engine may run round to the other end for one move. Wagons change ends only through a loop, which opens to both.</source>
        <translation>Sozinha, a locomotiva pode contornar até a outra ponta em uma jogada. Os vagões só mudam de lado por uma linha aberta para os dois.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Type a track&apos;s number, again for the next choice of wagons, or use the arrows. Space makes the move. 0 chooses running round. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Digite o número de uma linha, de novo para o próximo corte, ou use as setas. Espaço faz a jogada. 0 escolhe contornar. U desfaz, Y refaz, R reinicia, H dá uma dica e M abre o menu.</translation>
    </message>
    <message>
        <source>To leave only some of the engine&apos;s wagons, you can also tap the first of them and then a track.</source>
        <translation>Para deixar só alguns vagões, você também pode tocar no primeiro deles e depois em uma linha.</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Undo is always free.</source>
        <translation>O par é o mínimo comprovado de jogadas e vale três estrelas. A meta tem duas jogadas a mais e vale duas. Desfazer nunca custa nada.</translation>
    </message>
    <message>
        <source>A train that is ordered with the engine counts the wagons behind the engine too, so it may be longer than its track.</source>
        <translation>Um trem pedido com a locomotiva conta também os vagões engatados nela, e por isso pode ser mais longo que a linha.</translation>
    </message>
</context>
<context>
    <name>GoodsScreen</name>
    <message>
        <source>Drive it</source>
        <translation>Conduzir</translation>
    </message>
</context>
<context>
    <name>GoodsSheets</name>
    <message>
        <source>The job&apos;s name</source>
        <translation>Nome da tarefa</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Copiar a solução</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Esta tentativa valerá uma estrela.</translation>
    </message>
    <message>
        <source>The layout&apos;s name</source>
        <translation>Nome da maquete</translation>
    </message>
</context>
<context>
    <name>GoodsWords</name>
    <message>
        <source>Run round to the other end</source>
        <extracomment>The engine goes alone to the other end of the yard.</extracomment>
        <translation>Contornar até a outra ponta</translation>
    </message>
    <message>
        <source>Fetch %1 from track %2</source>
        <extracomment>%1 is the letters of one or more wagons, and %2 a number.</extracomment>
        <translation>Buscar %1 na linha %2</translation>
    </message>
    <message>
        <source>Leave %1 on track %2</source>
        <translation>Deixar %1 na linha %2</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>Este pátio não tem linha %1</translation>
    </message>
    <message>
        <source>Track %1 opens to the other end. Run round first</source>
        <translation>A linha %1 abre para a outra ponta. Contorne primeiro</translation>
    </message>
    <message>
        <source>Track %1 has too few wagons</source>
        <translation>A linha %1 não tem tantos vagões</translation>
    </message>
    <message>
        <source>The engine has no wagons to leave</source>
        <translation>A locomotiva não tem vagões para deixar</translation>
    </message>
    <message>
        <source>The engine has too few wagons</source>
        <translation>A locomotiva não tem tantos vagões</translation>
    </message>
    <message>
        <source>A tanker must not be next to the engine. Bring another wagon to go between</source>
        <translation>Um tanque não pode ficar junto da locomotiva. Ponha outro vagão no meio</translation>
    </message>
    <message numerus="yes">
        <source>The engine stays out of the shed, so wagons must fill its %n place(s)</source>
        <translation>
            <numerusform>A locomotiva não entra no galpão: os vagões devem encher %n vaga</numerusform>
            <numerusform>A locomotiva não entra no galpão: os vagões devem encher as %n vagas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Track %1 has only %n place(s)</source>
        <translation>
            <numerusform>A linha %1 só tem %n vaga</numerusform>
            <numerusform>A linha %1 só tem %n vagas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The headshunt has only %n place(s)</source>
        <extracomment>The headshunt is the short track into which the engine draws wagons.</extracomment>
        <translation>
            <numerusform>A linha de manobra só tem %n vaga</numerusform>
            <numerusform>A linha de manobra só tem %n vagas</numerusform>
        </translation>
    </message>
    <message>
        <source>This yard has no far end</source>
        <translation>Este pátio não tem outra ponta</translation>
    </message>
    <message>
        <source>The engine runs round alone. Leave its wagons first</source>
        <translation>A locomotiva contorna sozinha. Deixe antes os vagões</translation>
    </message>
    <message>
        <source>It must end up empty</source>
        <translation>Deve ficar vazia</translation>
    </message>
    <message>
        <source>It needs %1, in this sequence</source>
        <extracomment>What a track must hold in the end. %1 is the letters of wagons.</extracomment>
        <translation>Pedido: %1, nesta ordem</translation>
    </message>
    <message>
        <source>It needs %1, in any sequence</source>
        <translation>Pedido: %1, em qualquer ordem</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 2 MiB</source>
        <translation>O texto passa do limite de 2 MiB</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>Não há código; um código é assim: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Há várias linhas de texto, e um código só tem uma</translation>
    </message>
    <message>
        <source>A job&apos;s code begins with G, as in %1</source>
        <translation>O código de uma tarefa começa com G, como %1</translation>
    </message>
    <message>
        <source>A headshunt must have 1 to %1 places, not &quot;%2&quot;</source>
        <translation>Uma linha de manobra deve ter de 1 a %1 vagas, não “%2”</translation>
    </message>
    <message>
        <source>There are no tracks; each begins with a slash, as in %1</source>
        <translation>Não há linhas; cada uma começa com uma barra, como em %1</translation>
    </message>
    <message>
        <source>There are too many tracks: %1, and the limit is %2</source>
        <translation>Há linhas demais: %1, e o limite é %2</translation>
    </message>
    <message>
        <source>Track %1 lacks the colon before its wagons</source>
        <translation>Faltam os dois-pontos antes dos vagões da linha %1</translation>
    </message>
    <message>
        <source>Track %1 must have 1 to %2 places, not &quot;%3&quot;</source>
        <translation>A linha %1 deve ter de 1 a %2 vagas, não “%3”</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot; where only f, o or a shed such as s2 may stand</source>
        <extracomment>Keep f, o and s2: they are part of a code.</extracomment>
        <translation>A linha %1 tem “%2” onde só cabe f, o ou um galpão como s2</translation>
    </message>
    <message>
        <source>Track %1 has &quot;%2&quot;, but wagons are the letters A to Z</source>
        <translation>A linha %1 tem “%2”, mas os vagões são as letras de A a Z</translation>
    </message>
    <message>
        <source>Track %1 opens to the far end, but there is no far headshunt</source>
        <translation>A linha %1 abre para o fundo, mas não há linha de manobra lá</translation>
    </message>
    <message>
        <source>Track %1 has a shed, which only a near siding may have</source>
        <translation>A linha %1 tem um galpão, que só as abertas para a frente podem ter</translation>
    </message>
    <message>
        <source>The shed of track %1 is too deep: it covers %2, and the track has %3</source>
        <translation>O galpão da linha %1 é longo demais: cobre %2, e a linha tem %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its wagons: they need %2, and it has %3</source>
        <translation>Faltam vagas na linha %1 para os vagões: eles pedem %2, e ela tem %3</translation>
    </message>
    <message>
        <source>Track %1 has too few places for its order: that needs %2, and it has %3</source>
        <translation>Faltam vagas na linha %1 para o pedido: ele pede %2, e ela tem %3</translation>
    </message>
    <message>
        <source>There are no wagons</source>
        <translation>Não há vagões</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Há %n vagão, e o limite é %1</numerusform>
            <numerusform>Há %n vagões, e o limite é %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The orders want %1 of wagon %2, and the yard has %3</source>
        <translation>Os pedidos querem %1 do vagão %2, e o pátio tem %3</translation>
    </message>
    <message>
        <source>No way of shunting meets these orders</source>
        <translation>Nenhuma manobra atende a esses pedidos</translation>
    </message>
    <message>
        <source>Every order is met already, so there is nothing to do</source>
        <translation>Todos os pedidos já estão atendidos: não há o que fazer</translation>
    </message>
    <message>
        <source>Your move takes %1 out of the right place</source>
        <extracomment>%1 is the letters of one or more wagons.</extracomment>
        <translation>Sua jogada tira %1 do lugar certo</translation>
    </message>
    <message>
        <source>Your move leaves %1 behind, and the engine has to come back</source>
        <translation>Sua jogada deixa %1 para trás, e a locomotiva terá de voltar</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are the letters of wagons.</extracomment>
        <translation>Sua jogada bloqueia %1, então será preciso mover %2 de novo</translation>
    </message>
    <message>
        <source>After your move, %1 must come out of track %2 again</source>
        <translation>Depois da sua jogada, será preciso tirar %1 da linha %2 de novo</translation>
    </message>
    <message numerus="yes">
        <source>The best way has %1 in place on track %2 in %n move(s)</source>
        <translation>
            <numerusform>O melhor caminho põe %1 no lugar, na linha %2, em %n jogada</numerusform>
            <numerusform>O melhor caminho põe %1 no lugar, na linha %2, em %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>This code is mistyped or cut short</source>
        <translation>Este código está errado ou incompleto</translation>
    </message>
    <message>
        <source>A chat has put %1 into the code. Ask for the code as the game copies it</source>
        <extracomment>%1 is an emoji.</extracomment>
        <translation>Um chat pôs %1 no código. Peça o código como o jogo o copia</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands apart after the code. Join it on if it is wagons, or else delete it</source>
        <translation>“%1” está separado depois do código. Junte-o se forem vagões; se não, apague-o</translation>
    </message>
    <message>
        <source>Your move leads nowhere: the shortest way on is to take it back</source>
        <translation>Sua jogada não leva a nada: o mais curto é desfazê-la</translation>
    </message>
    <message>
        <source>Your move fetches %1 too, which the best way lets stand for now</source>
        <translation>Você busca também %1, que o melhor caminho ainda deixa</translation>
    </message>
    <message>
        <source>Your move leaves %1 too, which the best way keeps on the engine</source>
        <translation>Você deixa também %1, que o melhor caminho mantém engatado</translation>
    </message>
    <message numerus="yes">
        <source>After your move, %1 is fetched %n time(s), and fewer would do</source>
        <translation>
            <numerusform>Depois, %1 é buscado %n vez, mais que o preciso</numerusform>
            <numerusform>Depois, %1 é buscado %n vezes, mais que o preciso</numerusform>
        </translation>
    </message>
    <message>
        <source>After your move, the engine has to run round more often</source>
        <translation>Depois, a locomotiva precisa contornar mais vezes</translation>
    </message>
    <message>
        <source>After your move, the engine needs an extra trip to track %1</source>
        <translation>Depois é preciso uma viagem a mais à linha %1</translation>
    </message>
    <message>
        <source>The best way takes %1 out again, though that place is right</source>
        <translation>O melhor caminho tira %1 de novo, mesmo no lugar certo</translation>
    </message>
    <message numerus="yes">
        <source>The best way finishes in %n move(s) from here</source>
        <translation>
            <numerusform>Falta %n jogada no melhor caminho</numerusform>
            <numerusform>Faltam %n jogadas no melhor caminho</numerusform>
        </translation>
    </message>
    <message>
        <source>Track %1</source>
        <extracomment>A far siding opens only to the far end of the yard, and a loop to both ends.</extracomment>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>Track %1, a far siding</source>
        <translation>Linha %1, aberta para o fundo</translation>
    </message>
    <message>
        <source>Track %1, a loop</source>
        <translation>Linha %1, aberta dos dois lados</translation>
    </message>
    <message>
        <source>Track %1, with a shed</source>
        <translation>Linha %1, com galpão</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <extracomment>The short track into which the engine draws wagons.</extracomment>
        <translation>Linha de manobra</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Manobra do fundo</translation>
    </message>
    <message>
        <source>With the engine, at track %1</source>
        <extracomment>Where a finished train stands.</extracomment>
        <translation>Com a locomotiva, na linha %1</translation>
    </message>
    <message>
        <source>With the engine, on any track</source>
        <translation>Com a locomotiva, em qualquer linha</translation>
    </message>
    <message>
        <source>The train is %1, with the last next to the engine. %2</source>
        <extracomment>%1 is the letters of wagons, and %2 says where, such as &quot;With the engine, at track 1&quot;.</extracomment>
        <translation>O trem é %1, com o último junto da locomotiva. %2</translation>
    </message>
    <message>
        <source>The train has &quot;%1&quot;, but wagons are the letters A to Z</source>
        <translation>O trem tem “%1”, mas os vagões são as letras de A a Z</translation>
    </message>
    <message>
        <source>The headshunt has too few places for the engine&apos;s wagons: they need %1, and it has %2</source>
        <translation>Faltam vagas na linha de manobra para os vagões da locomotiva: precisam de %1, e há %2</translation>
    </message>
    <message>
        <source>A tanker must not start next to the engine</source>
        <translation>Um tanque não pode começar junto da locomotiva</translation>
    </message>
    <message>
        <source>Both headshunts have a colon, but the engine starts in only one</source>
        <translation>As duas linhas de manobra têm dois-pontos, mas a locomotiva só começa em uma</translation>
    </message>
    <message>
        <source>A job has one + order at most, and its track has no other</source>
        <translation>Uma tarefa tem no máximo um pedido com +, e a linha dele não tem outro</translation>
    </message>
    <message>
        <source>The + order names no wagons</source>
        <translation>O pedido com + não cita nenhum vagão</translation>
    </message>
    <message>
        <source>No other orders of this shape were found that can be met from here</source>
        <translation>Não foram achados outros pedidos desta forma que se possam cumprir daqui</translation>
    </message>
</context>
<context>
    <name>GradeChoice</name>
    <message>
        <source>How hard the jobs are</source>
        <translation>Dificuldade das tarefas</translation>
    </message>
</context>
<context>
    <name>GridWords</name>
    <message>
        <source>%1: row %2, column %3</source>
        <extracomment>For a screen reader. %1 is what is on the square, such as &quot;Left arrow&quot;.</extracomment>
        <translation>%1: linha %2, coluna %3</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>The first hint is free. It gives the puzzle&apos;s idea, or says that par is lost and offers to go back. Each move that it then shows costs one star, down to one. A later play without help can earn all three.</source>
        <translation>A primeira dica é grátis. Ela dá a ideia do desafio, ou diz que o par se perdeu e oferece voltar. Cada jogada mostrada depois custa uma estrela, até restar uma. Outra tentativa sem ajuda pode ganhar as três.</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Como navegar</translation>
    </message>
    <message>
        <source>Escape or Back goes up one step. G opens the map, and M the menu.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Esc ou Voltar sobe um nível. G abre o mapa e M, o menu.</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Controle</translation>
    </message>
    <message>
        <source>The left stick and the direction pad are the arrow keys. The right trigger is Tab, and the left one is Shift. The other buttons are shown on the screen.</source>
        <translation>O analógico esquerdo e o direcional são as setas. O gatilho direito é Tab e o esquerdo, Shift. Os outros botões aparecem na tela.</translation>
    </message>
</context>
<context>
    <name>JobCards</name>
    <message>
        <source>Solutions</source>
        <translation>Soluções</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Tarefa %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>No solution was found</source>
        <translation>Nenhuma solução achada</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Ordem livre</translation>
    </message>
    <message>
        <source>The order</source>
        <extracomment>On a card: where the wagons stand, and where they must go.</extracomment>
        <translation>O pedido</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>O início</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Fichas de tarefas</translation>
    </message>
    <message>
        <source>Best found %1, at least %2</source>
        <translation>Melhor encontrado %1, no mínimo %2</translation>
    </message>
</context>
<context>
    <name>JobEditor</name>
    <message>
        <source>Own job</source>
        <translation>Minha tarefa</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Usar a tarefa em jogo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Embaralhar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Add a wagon</source>
        <translation>Adicionar vagão</translation>
    </message>
    <message>
        <source>Add a siding</source>
        <translation>Adicionar linha</translation>
    </message>
    <message>
        <source>Tap a wagon or a track to change it. Drag wagons to where they stand.</source>
        <translation>Toque em um vagão ou linha para mudá-lo. Arraste os vagões para o lugar deles.</translation>
    </message>
    <message>
        <source>Rename or delete the layout</source>
        <translation>Renomear ou excluir a maquete</translation>
    </message>
    <message>
        <source>Make it a layout</source>
        <translation>Tornar maquete</translation>
    </message>
    <message>
        <source>My layout</source>
        <translation>Minha maquete</translation>
    </message>
    <message>
        <source>Save job</source>
        <translation>Salvar</translation>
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
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>This puzzle&apos;s code</source>
        <translation>Código deste desafio</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copiar o código</translation>
    </message>
    <message>
        <source>Copy the solution</source>
        <translation>Copiar a solução</translation>
    </message>
    <message>
        <source>Copy it written out</source>
        <extracomment>The job&apos;s code in the form that a person can read and type.</extracomment>
        <translation>Copiar por extenso</translation>
    </message>
    <message>
        <source>This play then earns one star.</source>
        <translation>Esta tentativa valerá uma estrela.</translation>
    </message>
    <message>
        <source>Job cards</source>
        <translation>Fichas de tarefas</translation>
    </message>
</context>
<context>
    <name>JobTools</name>
    <message>
        <source>The track has too few places for so long an order</source>
        <translation>A linha não tem vagas para um pedido tão longo</translation>
    </message>
    <message>
        <source>The other tracks have no room for its wagons</source>
        <translation>As outras linhas não têm lugar para os vagões dela</translation>
    </message>
    <message>
        <source>There is no room for another wagon. The limit is %1</source>
        <translation>Não cabe outro vagão. O limite é %1</translation>
    </message>
    <message>
        <source>Two long wagons and two tankers can be told apart. For more, add a twin of one</source>
        <translation>Distinguem-se dois vagões longos e dois tanques. Para mais, adicione um gêmeo</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>First train</source>
        <translation>Primeiro trem</translation>
    </message>
    <message>
        <source>Morning post</source>
        <translation>Correio da manhã</translation>
    </message>
    <message>
        <source>Hay for the farm</source>
        <translation>Feno da fazenda</translation>
    </message>
    <message>
        <source>One at the back</source>
        <translation>Um lá no fundo</translation>
    </message>
    <message>
        <source>The village shop</source>
        <translation>A venda</translation>
    </message>
    <message>
        <source>Two steps back</source>
        <translation>Dois passos atrás</translation>
    </message>
    <message>
        <source>Harvest home</source>
        <translation>A colheita</translation>
    </message>
    <message>
        <source>A tight squeeze</source>
        <translation>No aperto</translation>
    </message>
    <message>
        <source>The summer fair</source>
        <translation>A quermesse</translation>
    </message>
    <message>
        <source>Porter&apos;s puzzle</source>
        <translation>Nó do carregador</translation>
    </message>
    <message>
        <source>Round the houses</source>
        <translation>Dando voltas</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>Última luz</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>No caminho</translation>
    </message>
    <message>
        <source>Early stalls</source>
        <translation>Primeiras bancas</translation>
    </message>
    <message>
        <source>Three empties</source>
        <translation>Três vazios</translation>
    </message>
    <message>
        <source>Little Inglenook</source>
        <translation>Inglenook mirim</translation>
    </message>
    <message>
        <source>Cattle sale</source>
        <translation>Feira de gado</translation>
    </message>
    <message>
        <source>The brewer&apos;s cart</source>
        <translation>O cervejeiro</translation>
    </message>
    <message>
        <source>Corn exchange</source>
        <translation>Bolsa de grãos</translation>
    </message>
    <message>
        <source>Market day</source>
        <translation>Dia de feira</translation>
    </message>
    <message>
        <source>Closing bell</source>
        <translation>Sino final</translation>
    </message>
    <message>
        <source>Hard bargain</source>
        <translation>Pechincha dura</translation>
    </message>
    <message>
        <source>Odd lots</source>
        <translation>Saldos</translation>
    </message>
    <message>
        <source>The town clock</source>
        <translation>O relógio</translation>
    </message>
    <message>
        <source>Coal and props</source>
        <translation>Carvão e escoras</translation>
    </message>
    <message>
        <source>Early shift</source>
        <translation>Primeiro turno</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>Dois iguais</translation>
    </message>
    <message>
        <source>The weighbridge</source>
        <translation>A balança</translation>
    </message>
    <message>
        <source>Lamp room</source>
        <translation>Sala das lanternas</translation>
    </message>
    <message>
        <source>Coal dust</source>
        <translation>Pó de carvão</translation>
    </message>
    <message>
        <source>Pit pony</source>
        <translation>Mula da mina</translation>
    </message>
    <message>
        <source>Full tubs</source>
        <translation>Vagonetes cheios</translation>
    </message>
    <message>
        <source>Deep seam</source>
        <translation>Veio fundo</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Turno da noite</translation>
    </message>
    <message>
        <source>The spoil heap</source>
        <translation>O monte de rejeito</translation>
    </message>
    <message>
        <source>Black diamonds</source>
        <translation>Ouro negro</translation>
    </message>
    <message>
        <source>Long load</source>
        <translation>Carga longa</translation>
    </message>
    <message>
        <source>Fresh planks</source>
        <translation>Tábuas novas</translation>
    </message>
    <message>
        <source>Sawdust</source>
        <translation>Serragem</translation>
    </message>
    <message>
        <source>Log jam</source>
        <translation>Toras presas</translation>
    </message>
    <message>
        <source>Roof beams</source>
        <translation>Vigas</translation>
    </message>
    <message>
        <source>Against the grain</source>
        <translation>Contra o veio</translation>
    </message>
    <message>
        <source>Measure twice</source>
        <translation>Meça duas vezes</translation>
    </message>
    <message>
        <source>Tall pines</source>
        <translation>Pinheiros altos</translation>
    </message>
    <message>
        <source>The big saw</source>
        <translation>A serra grande</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Nós</translation>
    </message>
    <message>
        <source>Dovetail</source>
        <translation>Rabo de andorinha</translation>
    </message>
    <message>
        <source>Heartwood</source>
        <translation>Cerne</translation>
    </message>
    <message>
        <source>Keep your distance</source>
        <translation>Mantenha distância</translation>
    </message>
    <message>
        <source>Pilot light</source>
        <translation>Chama piloto</translation>
    </message>
    <message>
        <source>Tar and coke</source>
        <translation>Piche e coque</translation>
    </message>
    <message>
        <source>No sparks</source>
        <translation>Sem faíscas</translation>
    </message>
    <message>
        <source>The lamplighter</source>
        <translation>O acendedor</translation>
    </message>
    <message>
        <source>New mains</source>
        <translation>Canos novos</translation>
    </message>
    <message>
        <source>Retort house</source>
        <translation>As retortas</translation>
    </message>
    <message>
        <source>Under pressure</source>
        <translation>Sob pressão</translation>
    </message>
    <message>
        <source>Full holder</source>
        <translation>Gasômetro cheio</translation>
    </message>
    <message>
        <source>Slow leak</source>
        <translation>Vazamento</translation>
    </message>
    <message>
        <source>Safety valve</source>
        <translation>Válvula</translation>
    </message>
    <message>
        <source>Pea soup</source>
        <translation>Nevoeiro</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Fora de alcance</translation>
    </message>
    <message>
        <source>First milking</source>
        <translation>Primeira ordenha</translation>
    </message>
    <message>
        <source>Churns</source>
        <translation>Latões</translation>
    </message>
    <message>
        <source>Top of the milk</source>
        <translation>A nata</translation>
    </message>
    <message>
        <source>Butter boxes</source>
        <translation>Manteiga</translation>
    </message>
    <message>
        <source>Cold store</source>
        <translation>Câmara fria</translation>
    </message>
    <message>
        <source>Winter feed</source>
        <translation>Forragem</translation>
    </message>
    <message>
        <source>Curds and whey</source>
        <translation>Coalhada</translation>
    </message>
    <message>
        <source>The milk train</source>
        <translation>Trem do leite</translation>
    </message>
    <message>
        <source>Hard cheese</source>
        <translation>Queijo curado</translation>
    </message>
    <message>
        <source>Spilt milk</source>
        <translation>Leite derramado</translation>
    </message>
    <message>
        <source>Cows come home</source>
        <translation>Volta ao curral</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>A outra ponta</translation>
    </message>
    <message>
        <source>Morning catch</source>
        <translation>Pesca da manhã</translation>
    </message>
    <message>
        <source>Quayside</source>
        <translation>No cais</translation>
    </message>
    <message>
        <source>Salt and barrels</source>
        <translation>Sal e barris</translation>
    </message>
    <message>
        <source>High tide</source>
        <translation>Maré alta</translation>
    </message>
    <message>
        <source>Under the crane</source>
        <translation>Sob o guindaste</translation>
    </message>
    <message>
        <source>Customs</source>
        <translation>Alfândega</translation>
    </message>
    <message>
        <source>Deck cargo</source>
        <translation>Carga de convés</translation>
    </message>
    <message>
        <source>All aboard</source>
        <translation>Todos a bordo</translation>
    </message>
    <message>
        <source>Foghorn</source>
        <translation>Buzina de névoa</translation>
    </message>
    <message>
        <source>Reef knot</source>
        <translation>Nó direito</translation>
    </message>
    <message>
        <source>Spring tide</source>
        <translation>Maré viva</translation>
    </message>
    <message>
        <source>First snow</source>
        <translation>Primeira neve</translation>
    </message>
    <message>
        <source>Firewood</source>
        <translation>Lenha</translation>
    </message>
    <message>
        <source>Frozen points</source>
        <translation>Chaves geladas</translation>
    </message>
    <message>
        <source>Lamp oil</source>
        <translation>Óleo de lampião</translation>
    </message>
    <message>
        <source>Snow fence</source>
        <translation>Cerca de neve</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Ar rarefeito</translation>
    </message>
    <message>
        <source>Winter stores</source>
        <translation>Provisões</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Cruzando a serra</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Nevasca</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Tudo branco</translation>
    </message>
    <message>
        <source>The great Inglenook</source>
        <translation>Grande Inglenook</translation>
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
        <translation>Suas tarefas</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <extracomment>How many jobs of a grade the player has done, and how many of those at par.</extracomment>
        <translation>Feitas: %1</translation>
    </message>
    <message>
        <source>At par: %1</source>
        <translation>No par: %1</translation>
    </message>
    <message>
        <source>Continue Inglenook</source>
        <translation>Continuar o Inglenook</translation>
    </message>
    <message>
        <source>Continue your own job</source>
        <translation>Continuar sua tarefa</translation>
    </message>
    <message>
        <source>Saved jobs</source>
        <translation>Tarefas salvas</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Nova maquete</translation>
    </message>
    <message>
        <source>For a real model railway</source>
        <translation>Para um ferromodelo de verdade</translation>
    </message>
    <message>
        <source>Your layouts</source>
        <translation>Suas maquetes</translation>
    </message>
</context>
<context>
    <name>LampField</name>
    <message>
        <source>%1 across, %2 down</source>
        <extracomment>For a screen reader: a place on the field, from its top left corner.</extracomment>
        <translation>%1 para a direita, %2 para baixo</translation>
    </message>
    <message>
        <source>Lamp %1, lit</source>
        <translation>Lâmpada %1, acesa</translation>
    </message>
    <message>
        <source>Lamp %1, dark</source>
        <translation>Lâmpada %1, apagada</translation>
    </message>
    <message>
        <source>The ring for node %1</source>
        <translation>O aro do nó %1</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Nó %1</translation>
    </message>
    <message>
        <source>Post %1</source>
        <translation>Poste %1</translation>
    </message>
    <message>
        <source>It must stay dark</source>
        <translation>Deve ficar apagada</translation>
    </message>
    <message>
        <source>Ringed</source>
        <translation>Circulada</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Anteparo</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>O nó %1 está fixo no poste</translation>
    </message>
    <message>
        <source>Moved from its home post</source>
        <extracomment>For a screen reader: a node that is not on the post where it started.</extracomment>
        <translation>Fora do poste inicial</translation>
    </message>
</context>
<context>
    <name>LaneControl</name>
    <message>
        <source>Track %1, bay %2</source>
        <extracomment>For a screen reader: one place in a track, counted from its buffer.</extracomment>
        <translation>Linha %1, vaga %2</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>Put the name of your own language here</comment>
        <translation>Português</translation>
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
        <translation>As traduções foram feitas por um modelo de linguagem.</translation>
    </message>
</context>
<context>
    <name>LevelSet</name>
    <message>
        <source>Next level</source>
        <extracomment>Leads to the ending, once every level is solved.</extracomment>
        <translation>Próximo nível</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
</context>
<context>
    <name>LevelsSheet</name>
    <message>
        <source>Practise a level you have reached, on new yards. Your run waits for you.</source>
        <translation>Treine um nível já alcançado, em novos pátios. Sua partida fica esperando.</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Start at any level you have reached. More levels bring more stars, and a higher rank.</source>
        <translation>Comece em qualquer nível já alcançado. Mais níveis dão mais estrelas e um posto mais alto.</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Pátio de triagem</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>End run</source>
        <translation>Encerrar partida</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Meu pátio</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Each small yard has one idea that its par needs. Hints are free here.</source>
        <translation>Cada pequeno pátio ensina uma ideia sem a qual não se faz o par. Aqui as dicas são grátis.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Reach it in a run</source>
        <translation>Chegue em uma partida</translation>
    </message>
</context>
<context>
    <name>LicenceSheet</name>
    <message>
        <source>Qt&apos;s licence</source>
        <translation>Licença do Qt</translation>
    </message>
    <message>
        <source>Qt&apos;s source code, and the notices of the libraries within it, are at %1.</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>O código-fonte do Qt e os avisos das bibliotecas que ele contém estão em %1.</translation>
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
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Próxima tarefa</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Fim da linha</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
</context>
<context>
    <name>MapSheets</name>
    <message>
        <source>Next job takes your engine on along the Branch Line. Six jobs at a stop open the next stop, and nine earn its engine. Tap any place to see its puzzles.</source>
        <translation>“Próxima tarefa” leva sua locomotiva à próxima tarefa do ramal. Seis tarefas de uma parada abrem a seguinte, e nove dão sua locomotiva. Toque em um lugar para ver seus desafios.</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estação</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Suas tarefas</translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Pátio de triagem</translation>
    </message>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Resolva mais %n</numerusform>
            <numerusform>Resolva mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ainda não alcançado</translation>
    </message>
</context>
<context>
    <name>MazeGame</name>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Não é possível ler o arquivo: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Não é possível gravar o arquivo: %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Guide a trolley with arrows that turn</source>
        <translation>Guie um trole com setas que giram</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Arrow Maze stars</source>
        <translation>Estrelas do Labirinto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Seus tabuleiros</translation>
    </message>
    <message>
        <source>Drag the slider to see any step again</source>
        <translation>Arraste o controle para rever cada passo</translation>
    </message>
    <message>
        <source>Tap one of your arrows to take it back</source>
        <translation>Toque em uma de suas setas para recolhê-la</translation>
    </message>
    <message>
        <source>Choose an arrow, then tap an empty square</source>
        <translation>Escolha uma seta e toque em uma casa vazia</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Procurando o mínimo de setas…</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>How many squares the trolley has rolled. Keep it short.</extracomment>
        <translation>Passos</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Above a board&apos;s size. Keep it short.</extracomment>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Board solved</source>
        <translation>Resolvido</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). The fewest is not proved.</source>
        <translation>
            <numerusform>%n seta. O mínimo não está provado.</numerusform>
            <numerusform>%n setas. O mínimo não está provado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s): there is no way with fewer.</source>
        <translation>
            <numerusform>%n seta: não há como usar menos.</numerusform>
            <numerusform>%n setas: não há como usar menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s). It can be done with %1.</source>
        <translation>
            <numerusform>%n seta. É possível com %1.</numerusform>
            <numerusform>%n setas. É possível com %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Novo tabuleiro</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Coleção</translation>
    </message>
    <message>
        <source>The limit is %1 boards. Delete one first.</source>
        <translation>O limite é de %1 tabuleiros. Exclua um primeiro.</translation>
    </message>
    <message numerus="yes">
        <source>%n arrow(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n seta, com ajuda. O par é %1.</numerusform>
            <numerusform>%n setas, com ajuda. O par é %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MazeLevels</name>
    <message>
        <source>All of it together</source>
        <translation>Tudo junto</translation>
    </message>
    <message>
        <source>Your own arrows turn too. Work out where each one points when the trolley comes back.</source>
        <translation>Suas setas também giram. Pense para onde cada uma aponta quando o trole voltar.</translation>
    </message>
    <message>
        <source>Every trolley is home, and every arrow is in its place. The signal box is yours.</source>
        <translation>Cada trole chegou e cada seta está no lugar. A cabine de sinais é sua.</translation>
    </message>
</context>
<context>
    <name>MazeLevelsSheet</name>
    <message>
        <source>Arrow Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>The classic boards</source>
        <translation>Os clássicos</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Novo tabuleiro</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Editar uma cópia</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Seus tabuleiros</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Coleção</translation>
    </message>
    <message>
        <source>By the authors of MoonShadow&apos;s Arrow Maze page on ToothyWiki.</source>
        <translation>Dos autores da página Arrow Maze de MoonShadow no ToothyWiki.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
</context>
<context>
    <name>MazePack</name>
    <message>
        <source>Board %1</source>
        <translation>Tabuleiro %1</translation>
    </message>
    <message>
        <source>Your packs would pass the limit of %1 boards</source>
        <translation>Suas coleções passariam do limite de %1 tabuleiros</translation>
    </message>
</context>
<context>
    <name>MazeRules</name>
    <message>
        <source>Your arrows go on empty squares. The start square needs one, unless it has its own.</source>
        <translation>Suas setas vão em casas vazias. A casa de partida precisa de uma, se não tiver a sua.</translation>
    </message>
    <message>
        <source>Dark arrows belong to the board. Every arrow sends the trolley its way, and then turns a quarter clockwise.</source>
        <translation>As setas escuras são do tabuleiro. Cada seta direciona o trole e depois gira um quarto de volta para a direita.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Uma porta trancada se abre depois que o trole passa. Traga o trole de volta para vencer.</translation>
    </message>
    <message>
        <source>A wall or the board&apos;s rim stops the trolley. A gap with a letter leads to the gap with the same letter.</source>
        <translation>Um muro ou a borda para o trole. Uma abertura com letra leva à abertura com a mesma letra.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. With Shift, they place an arrow, and Delete takes it back. Return starts the trolley, S steps and P pauses. U undoes, Y redoes and H gives a hint. In the editor, 0 to 8 paint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>As teclas de seta escolhem uma casa. Com Shift, colocam uma seta, e Delete a recolhe. Enter dá a partida, S avança um passo e P pausa. U desfaz, Y refaz e H dá uma dica. No editor, 0 a 8 pintam.</translation>
    </message>
    <message>
        <source>Set arrows so that the trolley reaches an open door. The fewest arrows earn three stars, and one more earns two.</source>
        <translation>Coloque setas para que o trole chegue a uma porta aberta. O mínimo de setas vale três estrelas, e uma a mais vale duas.</translation>
    </message>
</context>
<context>
    <name>MazeScreen</name>
    <message>
        <source>Test</source>
        <extracomment>Plays the board that is being designed. Keep it short.</extracomment>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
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
        <translation>Salvo como %1</translation>
    </message>
    <message>
        <source>Arrow Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>Several boards that came in one list.</extracomment>
        <translation>Coleção</translation>
    </message>
    <message>
        <source>The board&apos;s name</source>
        <translation>Nome do tabuleiro</translation>
    </message>
    <message>
        <source>Your boards</source>
        <translation>Seus tabuleiros</translation>
    </message>
</context>
<context>
    <name>MazeTally</name>
    <message>
        <source>Ways with the fewest arrows: you have found %1 of %2.</source>
        <translation>Soluções com o mínimo de setas: você achou %1 de %2.</translation>
    </message>
</context>
<context>
    <name>MazeTools</name>
    <message>
        <source>Back to the arrows</source>
        <extracomment>&quot;Start&quot; sends the trolley off.</extracomment>
        <translation>Voltar às setas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Partir</translation>
    </message>
</context>
<context>
    <name>MazeWords</name>
    <message>
        <source>Left arrow</source>
        <translation>Seta à esquerda</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Seta à direita</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <translation>Seta para cima</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Seta para baixo</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Porta aberta</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Porta trancada</translation>
    </message>
    <message>
        <source>Start square</source>
        <translation>Casa de partida</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Linha %1, coluna %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a board is.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Turning arrows</source>
        <translation>Setas que giram</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>Portas trancadas</translation>
    </message>
    <message>
        <source>Open edges</source>
        <translation>Bordas abertas</translation>
    </message>
    <message>
        <source>Own board</source>
        <translation>Seu tabuleiro</translation>
    </message>
    <message>
        <source>An arrow turns clockwise when the trolley leaves it. Send the trolley over the dark arrow, and then back.</source>
        <translation>Uma seta gira para a direita quando o trole sai dela. Faça o trole passar pela seta escura e depois voltar.</translation>
    </message>
    <message>
        <source>A locked door opens once the trolley has passed it. Bring the trolley back to win.</source>
        <translation>Uma porta trancada se abre depois que o trole passa. Traga o trole de volta para vencer.</translation>
    </message>
    <message>
        <source>A gap in the side leads to the gap with the same letter.</source>
        <translation>Uma abertura na borda leva à abertura com a mesma letra.</translation>
    </message>
    <message>
        <source>A joke: all 24 ways to put the arrows on the four inner crossings win. Its authors dare you to find one that fails.</source>
        <translation>Uma piada: todas as 24 formas de pôr as setas nos quatro cruzamentos internos vencem. Os autores desafiam você a achar uma que falhe.</translation>
    </message>
    <message>
        <source>That square is not on the board</source>
        <translation>Essa casa não está no tabuleiro</translation>
    </message>
    <message>
        <source>An arrow needs an empty square</source>
        <translation>Uma seta precisa de uma casa vazia</translation>
    </message>
    <message>
        <source>No such arrow is left</source>
        <translation>Não resta nenhuma seta desse tipo</translation>
    </message>
    <message>
        <source>Put an arrow on the start square</source>
        <translation>Ponha uma seta na partida</translation>
    </message>
    <message>
        <source>These arrows win. Start the trolley.</source>
        <translation>Estas setas vencem. Dê a partida.</translation>
    </message>
    <message>
        <source>Put a left arrow on row %1, column %2</source>
        <translation>Ponha uma seta para a esquerda na linha %1, coluna %2</translation>
    </message>
    <message>
        <source>Put a right arrow on row %1, column %2</source>
        <translation>Ponha uma seta para a direita na linha %1, coluna %2</translation>
    </message>
    <message>
        <source>Put an up arrow on row %1, column %2</source>
        <translation>Ponha uma seta para cima na linha %1, coluna %2</translation>
    </message>
    <message>
        <source>Put a down arrow on row %1, column %2</source>
        <translation>Ponha uma seta para baixo na linha %1, coluna %2</translation>
    </message>
    <message>
        <source>Take back the arrow on row %1, column %2</source>
        <translation>Recolha a seta da linha %1, coluna %2</translation>
    </message>
    <message>
        <source>The trolley hit a wall</source>
        <translation>O trole bateu em um muro</translation>
    </message>
    <message>
        <source>The trolley ran off the board</source>
        <translation>O trole saiu do tabuleiro</translation>
    </message>
    <message>
        <source>This board cannot be solved</source>
        <translation>Este tabuleiro não tem solução</translation>
    </message>
    <message>
        <source>No solution was found, but there may be one</source>
        <translation>Nenhuma solução foi encontrada, mas pode haver uma</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and perhaps with fewer</source>
        <translation>
            <numerusform>Tem solução com %n seta, e talvez com menos</numerusform>
            <numerusform>Tem solução com %n setas, e talvez com menos</numerusform>
        </translation>
    </message>
    <message>
        <source>This board wins with no arrows at all</source>
        <translation>Este tabuleiro é vencido sem nenhuma seta</translation>
    </message>
    <message numerus="yes">
        <source>Solvable with %n arrow(s), and no fewer</source>
        <translation>
            <numerusform>Tem solução com %n seta, e não com menos</numerusform>
            <numerusform>Tem solução com %n setas, e não com menos</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no code and no list of numbers</source>
        <translation>Não há código nem lista de números</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 up</source>
        <translation>“%1” não é um número inteiro a partir de 0</translation>
    </message>
    <message>
        <source>The list is too short: it needs the size, the width, the number of loose arrows, those arrows and the squares</source>
        <translation>A lista é curta demais: precisa do tamanho, da largura, do número de setas soltas, dessas setas e das casas</translation>
    </message>
    <message>
        <source>The width must be 1 to %1, not %2</source>
        <translation>A largura deve ser de 1 a %1, e não %2</translation>
    </message>
    <message>
        <source>Size %1 at width %2 is past the limit of %3 rows</source>
        <translation>O tamanho %1 com largura %2 passa do limite de %3 linhas</translation>
    </message>
    <message>
        <source>Size %1 does not make whole rows of width %2</source>
        <translation>O tamanho %1 não forma linhas inteiras de largura %2</translation>
    </message>
    <message>
        <source>The limit is %1 loose arrows, not %2</source>
        <translation>O limite é de %1 setas soltas, e não %2</translation>
    </message>
    <message>
        <source>A loose arrow must be 1 to 4, not %1</source>
        <translation>Uma seta solta deve ser de 1 a 4, e não %1</translation>
    </message>
    <message>
        <source>The size is %1, but the number of squares is %2</source>
        <translation>O tamanho é %1, mas o número de casas é %2</translation>
    </message>
    <message>
        <source>%1 is an unknown square: they are 0 to 7, with 8 added at the start</source>
        <translation>%1 é uma casa desconhecida: elas vão de 0 a 7, mais 8 na partida</translation>
    </message>
    <message>
        <source>The start cannot be on a wall or a door</source>
        <translation>A partida não pode ficar em um muro nem em uma porta</translation>
    </message>
    <message>
        <source>There is no start: add 8 to one square</source>
        <translation>Não há partida: some 8 a uma casa</translation>
    </message>
    <message>
        <source>There are two starts: only one square may have 8 added</source>
        <translation>Há duas partidas: só se soma 8 a uma casa</translation>
    </message>
    <message>
        <source>Empty square</source>
        <extracomment>The kinds of square. An arrow is named for the way it points.</extracomment>
        <translation>Casa vazia</translation>
    </message>
    <message numerus="yes">
        <source>The trolley meets an arrow on row %1, column %2, %n time(s), and leaves by a new way as it turns.</source>
        <translation>
            <numerusform>Na linha %1, coluna %2, o trole passa %n vez por uma seta que vai girando.</numerusform>
            <numerusform>Na linha %1, coluna %2, o trole passa %n vezes por uma seta que vai girando.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trolley enters the door from row %1, column %2.</source>
        <translation>O trole entra na porta vindo da linha %1, coluna %2.</translation>
    </message>
    <message>
        <source>The list holds %1 boards, and only one can be used here</source>
        <translation>A lista tem %1 tabuleiros, e aqui só cabe um</translation>
    </message>
    <message>
        <source>The limit is %1 boards in one list</source>
        <translation>O limite é de %1 tabuleiros por lista</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <extracomment>%2 says what is wrong with that board of a list.</extracomment>
        <translation>Tabuleiro %1: %2</translation>
    </message>
</context>
<context>
    <name>MessageLine</name>
    <message>
        <source>Skip</source>
        <extracomment>Ends the coaching of the first level.</extracomment>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>Undoes the moves that were made since par was lost.</extracomment>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>MoveCell</name>
    <message numerus="yes">
        <source>%n move(s) lost</source>
        <translation>
            <numerusform>%n jogada perdida</numerusform>
            <numerusform>%n jogadas perdidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Too hard to judge</source>
        <translation>Não foi possível avaliar</translation>
    </message>
</context>
<context>
    <name>MoveReview</name>
    <message>
        <source>Going through your moves…</source>
        <translation>Analisando suas jogadas…</translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Concluído em %n jogada</numerusform>
            <numerusform>Concluído em %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice: it changes no result</source>
        <translation>Isto é um treino: nenhum resultado muda</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 made the way %n move(s) longer</source>
        <translation>
            <numerusform>A jogada %1 alongou o caminho em %n jogada</numerusform>
            <numerusform>A jogada %1 alongou o caminho em %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 was as good as any</source>
        <translation>A jogada %1 foi ótima</translation>
    </message>
    <message>
        <source>Move %1 was too hard to judge</source>
        <translation>Não foi possível avaliar a jogada %1</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could not be judged (?)</source>
        <translation>
            <numerusform>%n jogada não pôde ser avaliada (?)</numerusform>
            <numerusform>%n jogadas não puderam ser avaliadas (?)</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move was as good as any</source>
        <translation>Todas as jogadas foram ótimas</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) could have been better. Tap a red one to see why</source>
        <translation>
            <numerusform>%n jogada podia ser melhor. Toque na vermelha para ver por quê</numerusform>
            <numerusform>%n jogadas podiam ser melhores. Toque em uma vermelha para ver por quê</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest solution: %1 of %2 played</source>
        <translation>A solução mais curta: já foram %1 de %2</translation>
    </message>
    <message>
        <source>The best solution found: %1 of %2 played</source>
        <translation>A melhor solução encontrada: já foram %1 de %2</translation>
    </message>
    <message>
        <source>Your best solution: %1 of %2 played</source>
        <translation>Sua melhor solução: %1 de %2</translation>
    </message>
    <message>
        <source>The pasted solution: %1 of %2 played</source>
        <translation>A solução colada: %1 de %2</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
</context>
<context>
    <name>NamingSheet</name>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
</context>
<context>
    <name>NewLayoutSheet</name>
    <message>
        <source>My layout</source>
        <translation>Minha maquete</translation>
    </message>
    <message>
        <source>New layout</source>
        <translation>Nova maquete</translation>
    </message>
    <message>
        <source>Start from the one that is most like yours. You can then change its tracks, and name its wagons.</source>
        <translation>Comece pela mais parecida com a sua. Depois você pode mudar as linhas e dar nome aos vagões.</translation>
    </message>
    <message>
        <source>Inglenook</source>
        <translation>Inglenook</translation>
    </message>
    <message>
        <source>A loop with two sidings</source>
        <translation>Um desvio e duas linhas mortas</translation>
    </message>
    <message>
        <source>Use the current job</source>
        <translation>Usar a tarefa em jogo</translation>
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
        <translation>Nós fixos</translation>
    </message>
    <message>
        <source>Dark lamps</source>
        <translation>Luzes apagadas</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Anteparos</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Light every lamp, and move as few nodes as you can.</source>
        <translation>Os nós só ficam nos postes. Acenda todas as luzes movendo o mínimo de nós.</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Um nó cinza está fixo no poste. Monte o circuito a partir dele.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Uma luz com um X deve ficar apagada. Não deixe o feixe tocá-la.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Cada nó ilumina em direção ao próximo. Um anteparo corta o feixe no caminho.</translation>
    </message>
    <message>
        <source>Every lamp in the lamp room is burning. The night trains will find their way.</source>
        <translation>Todas as luzes da sala dos lampiões estão acesas. Os trens noturnos vão achar o caminho.</translation>
    </message>
</context>
<context>
    <name>NodesModel</name>
    <message>
        <source>All are lit. Put the node down to finish.</source>
        <translation>Todas acesas. Solte o nó para terminar.</translation>
    </message>
    <message>
        <source>Node %1 could go on the ring</source>
        <translation>O nó %1 poderia ir para o aro</translation>
    </message>
    <message>
        <source>Drag node %1 on to the ring. The beam follows it.</source>
        <translation>Arraste o nó %1 até o aro. O feixe o acompanha.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Uma lâmpada fica acesa enquanto o feixe a toca. Acenda todas de uma vez.</translation>
    </message>
    <message>
        <source>Tap where node %1 should go</source>
        <translation>Toque onde o nó %1 deve ficar</translation>
    </message>
    <message>
        <source>Look for three lamps in a line</source>
        <translation>Procure três lâmpadas alinhadas</translation>
    </message>
    <message>
        <source>Move the nodes until the beam touches every lamp</source>
        <translation>Mova os nós até o feixe tocar todas as lâmpadas</translation>
    </message>
    <message>
        <source>Choose a node first</source>
        <translation>Escolha um nó primeiro</translation>
    </message>
    <message>
        <source>Lamps lit: %1 of %2</source>
        <translation>Lâmpadas acesas: %1 de %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nós</translation>
    </message>
    <message>
        <source>Light every lamp with one beam</source>
        <translation>Acenda todas as lâmpadas com um feixe</translation>
    </message>
    <message>
        <source>All lamps lit</source>
        <translation>Todas acesas</translation>
    </message>
    <message>
        <source>Lit</source>
        <extracomment>How many lamps are lit. Keep it short.</extracomment>
        <translation>Acesas</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>The beam touches a lamp that must stay dark</source>
        <translation>O feixe toca uma luz que deve ficar apagada</translation>
    </message>
    <message>
        <source>Node %1 is fixed to its post</source>
        <translation>O nó %1 está fixo no poste</translation>
    </message>
    <message>
        <source>Moved</source>
        <extracomment>How many nodes are off their starting posts. Keep it short.</extracomment>
        <translation>Movidos</translation>
    </message>
    <message>
        <source>Only the nodes that are off their starting posts count. Trying things out is free.</source>
        <translation>Só contam os nós fora do poste inicial. Experimentar não custa nada.</translation>
    </message>
    <message>
        <source>Look for lamps that one straight stretch of the beam could light together</source>
        <translation>Procure luzes que um só trecho reto possa acender</translation>
    </message>
    <message>
        <source>One stretch of the beam can light all the ringed lamps</source>
        <translation>Um só trecho do feixe pode acender as luzes circuladas</translation>
    </message>
</context>
<context>
    <name>NodesRules</name>
    <message>
        <source>A beam joins the red nodes in a loop. Drag a node, or tap it and then a place. Two fingers drag two nodes.</source>
        <translation>Um feixe liga os nós vermelhos em um circuito. Arraste um nó, ou toque nele e depois em um lugar. Dois dedos arrastam dois nós.</translation>
    </message>
    <message>
        <source>A lamp is lit while the beam touches it. Light them all at once.</source>
        <translation>Uma lâmpada fica acesa enquanto o feixe a toca. Acenda todas de uma vez.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>A node&apos;s number or Space picks it up. The arrow keys move it, finely with Shift. Return puts it down or follows the hint. U undoes, Y redoes and H gives a hint.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>O número de um nó ou Espaço o pega. As teclas de seta o movem, devagar com Shift. Enter o solta ou segue a dica. U desfaz, Y refaz e H dá uma dica.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>A grey node is fixed to its post. Build the loop round it.</source>
        <translation>Um nó cinza está fixo no poste. Monte o circuito a partir dele.</translation>
    </message>
    <message>
        <source>A lamp with a cross must stay dark. Keep the beam off it.</source>
        <translation>Uma luz com um X deve ficar apagada. Não deixe o feixe tocá-la.</translation>
    </message>
    <message>
        <source>Each node shines towards the next. A screen stops the beam on its way.</source>
        <translation>Cada nó ilumina em direção ao próximo. Um anteparo corta o feixe no caminho.</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>Nodes stand only on posts. Par is the proven fewest nodes moved, and earns three stars. One more earns two.</source>
        <translation>Os nós só ficam nos postes. O par é o mínimo comprovado de nós movidos e vale três estrelas. Um a mais vale duas.</translation>
    </message>
    <message>
        <source>One move for each node earns three stars, and twice as many earn two.</source>
        <translation>Uma jogada por nó vale três estrelas, e o dobro vale duas.</translation>
    </message>
    <message>
        <source>A small number marks each node&apos;s home post, and shines while the node is away. Drop a node on another to swap them.</source>
        <translation>Um número pequeno marca o poste inicial de cada nó e brilha enquanto ele está fora. Solte um nó sobre outro para trocá-los.</translation>
    </message>
</context>
<context>
    <name>NodesSheets</name>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nós</translation>
    </message>
    <message>
        <source>Up to 7 nodes and 15 lamps</source>
        <translation>Até 7 nós e 15 lâmpadas</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Novo tabuleiro</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The save &quot;%1&quot; was damaged. It was set aside, and its last good copy is in use.</source>
        <extracomment>%1 is the name of a save, such as &quot;Daily yard&quot;.</extracomment>
        <translation>O arquivo “%1” estava danificado. Ele foi posto de lado, e a última cópia boa está em uso.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; was damaged and had no good copy. It was set aside, not deleted.</source>
        <translation>O arquivo “%1” estava danificado e não tinha cópia boa. Ele foi posto de lado, não apagado.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; is from a newer version. It is left as it is, so this version will not save there.</source>
        <translation>O arquivo “%1” é de uma versão mais nova. Ele fica como está, então esta versão não salvará nele.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk is full or read-only. You can play on.</source>
        <translation>Não é possível salvar: o disco está cheio ou é somente leitura. Você pode continuar jogando.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; cannot be opened just now. It is left as it is, so what you play there may not be saved.</source>
        <translation>O arquivo “%1” não pode ser aberto agora. Ele fica como está, então o que você jogar ali pode não ser salvo.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; had been set aside by mistake. It is back.</source>
        <translation>O arquivo “%1” tinha sido posto de lado por engano. Ele está de volta.</translation>
    </message>
    <message>
        <source>The save &quot;%1&quot; would pass the limit of 4 MiB, so it stays as it was.</source>
        <translation>O arquivo “%1” passaria do limite de 4 MiB, então fica como estava.</translation>
    </message>
</context>
<context>
    <name>OwnBests</name>
    <message>
        <source>Your best solutions</source>
        <translation>Suas melhores soluções</translation>
    </message>
</context>
<context>
    <name>PadLegend</name>
    <message>
        <source>Choose</source>
        <extracomment>What a gamepad&apos;s buttons do: pick a thing, confirm or start, and go back.</extracomment>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>up one step</comment>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Show a move?</source>
        <translation>Mostrar uma jogada?</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Mostrar a jogada</translation>
    </message>
</context>
<context>
    <name>PastedCodes</name>
    <message>
        <source>There is no code in it</source>
        <translation>Não há nenhum código nele</translation>
    </message>
    <message>
        <source>The solution after the puzzle&apos;s code is mistyped or cut short</source>
        <translation>A solução depois do código está errada ou cortada</translation>
    </message>
</context>
<context>
    <name>Photographs</name>
    <message>
        <source>The limit is %1 photographs. Remove one first.</source>
        <translation>O limite é de %1 fotos. Remova uma primeiro.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Não é possível ler o arquivo: %1</translation>
    </message>
    <message>
        <source>The picture is too large. The limits are %1 MiB and %2 megapixels</source>
        <translation>A imagem é grande demais. Os limites são %1 MiB e %2 megapixels</translation>
    </message>
    <message>
        <source>The file is no picture that can be read. Try a JPEG or a PNG</source>
        <translation>O arquivo não é uma imagem legível. Tente um JPEG ou PNG</translation>
    </message>
</context>
<context>
    <name>PictureButton</name>
    <message numerus="yes">
        <source>Solve %n more</source>
        <translation>
            <numerusform>Resolva mais %n</numerusform>
            <numerusform>Resolva mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <extracomment>A personal best: the moves, and the par of that yard. Keep it short.</extracomment>
        <translation>Recorde %1, par %2</translation>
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
        <translation>Onda %1</translation>
    </message>
</context>
<context>
    <name>ProgressKeeper</name>
    <message>
        <source>Your progress has been exported to %1</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Seu progresso foi exportado para %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Não é possível gravar o arquivo: %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <extracomment>%1 is the system&apos;s reason.</extracomment>
        <translation>Não é possível ler o arquivo: %1</translation>
    </message>
    <message>
        <source>The file is empty</source>
        <translation>O arquivo está vazio</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB</source>
        <translation>O arquivo passa do limite de %1 MiB</translation>
    </message>
    <message>
        <source>This file was not exported by Shunting Yard</source>
        <translation>Este arquivo não foi exportado pelo Shunting Yard</translation>
    </message>
    <message>
        <source>The file is cut short or damaged</source>
        <translation>O arquivo está incompleto ou danificado</translation>
    </message>
    <message>
        <source>The file is from a newer version. Update the game first.</source>
        <translation>O arquivo é de uma versão mais nova. Atualize o jogo primeiro.</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; is from a newer version</source>
        <translation>Nada foi feito: o arquivo “%1” é de uma versão mais nova</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; cannot be opened just now</source>
        <translation>Nada foi feito: o arquivo “%1” não pode ser aberto agora</translation>
    </message>
    <message>
        <source>The file&apos;s progress has been added to yours</source>
        <translation>O progresso do arquivo foi somado ao seu</translation>
    </message>
    <message>
        <source>Nothing was done: the disk is full or read-only</source>
        <translation>Nada foi feito: o disco está cheio ou é somente leitura</translation>
    </message>
    <message>
        <source>A fresh start. You can bring your progress back in Settings.</source>
        <translation>Um novo começo. Nos ajustes você pode recuperar seu progresso.</translation>
    </message>
    <message>
        <source>Your earlier progress is back</source>
        <translation>Seu progresso anterior está de volta</translation>
    </message>
    <message>
        <source>Nothing was done: the save &quot;%1&quot; would pass the limit of 4 MiB</source>
        <translation>Nada foi feito: o arquivo “%1” passaria do limite de 4 MiB</translation>
    </message>
</context>
<context>
    <name>ProgressSheet</name>
    <message>
        <source>Your progress</source>
        <translation>Seu progresso</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>All games, records, boards and settings in one file</source>
        <translation>Jogos, recordes, tabuleiros e ajustes em um só arquivo</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Keeps your best records and all your boards</source>
        <translation>O melhor recorde fica, e nenhum tabuleiro se perde</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Começar do zero</translation>
    </message>
    <message>
        <source>Bring back earlier progress</source>
        <translation>Recuperar o progresso anterior</translation>
    </message>
    <message>
        <source>You also keep what you have earned since</source>
        <translation>O que você ganhou desde então também fica</translation>
    </message>
</context>
<context>
    <name>PuzzleModel</name>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and one of its saves, such as &quot;Nodes: Classic&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Códigos</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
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
        <translation>Análise</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solução</translation>
    </message>
</context>
<context>
    <name>ReportCard</name>
    <message numerus="yes">
        <source>%n level(s) cleared</source>
        <translation>
            <numerusform>%n nível concluído</numerusform>
            <numerusform>%n níveis concluídos</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>★ helped</source>
        <extracomment>Marks a level that was played with hints. Keep it short.</extracomment>
        <translation>★ ajuda</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Nova partida</translation>
    </message>
    <message numerus="yes">
        <source>Your best run so far: %n star(s)</source>
        <translation>
            <numerusform>Sua melhor partida até agora: %n estrela</numerusform>
            <numerusform>Sua melhor partida até agora: %n estrelas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best run: %n star(s), %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Melhor partida: %n estrela, %1</numerusform>
            <numerusform>Melhor partida: %n estrelas, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise level %1</source>
        <translation>Treinar o nível %1</translation>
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
        <translation>Você venceu! Todos os trens saíram no horário.</translation>
    </message>
    <message numerus="yes">
        <source>Run lost: %n move(s) over the targets.</source>
        <translation>
            <numerusform>Partida perdida: %n jogada acima das metas.</numerusform>
            <numerusform>Partida perdida: %n jogadas acima das metas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run lost: it ended before the last train left.</source>
        <translation>Partida perdida: ela acabou antes de o último trem sair.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>Ranks on the railway, from the lowest. A shunter couples wagons; a driver drives the engine.</extracomment>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Porter</source>
        <translation>Carregador</translation>
    </message>
    <message>
        <source>Shunter</source>
        <translation>Manobrador</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Maquinista</translation>
    </message>
    <message>
        <source>Yardmaster</source>
        <translation>Chefe de pátio</translation>
    </message>
    <message>
        <source>Railway legend</source>
        <translation>Lenda da ferrovia</translation>
    </message>
    <message numerus="yes">
        <source>Next rank at %n star(s): %1</source>
        <extracomment>%1 is a rank.</extracomment>
        <translation>
            <numerusform>Próximo posto com %n estrela: %1</numerusform>
            <numerusform>Próximo posto com %n estrelas: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard: %1. Levels %2 to %3 in %n move(s), target %4</source>
        <extracomment>A result to share. %1 is a rank, %2 and %3 are levels, and %4 is the sum of their targets.</extracomment>
        <translation>
            <numerusform>Shunting Yard: %1. Níveis %2 a %3 em %n jogada, meta %4</numerusform>
            <numerusform>Shunting Yard: %1. Níveis %2 a %3 em %n jogadas, meta %4</numerusform>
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
        <translation>Novidade na estação</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Bring every wagon to the departure track in number order, 1 first, in as few moves as you can.</source>
        <translation>Leve todos os vagões à linha de expedição em ordem, o 1 primeiro, com o mínimo de jogadas.</translation>
    </message>
    <message>
        <source>Only the wagon at a track&apos;s open end can move. A siding holds one wagon in each painted bay. The arrival track always has room, and a wagon may go back to it.</source>
        <translation>Só o vagão na ponta aberta de uma linha pode se mover. Um desvio comporta um vagão por vaga pintada. A linha de recepção sempre tem lugar, e um vagão pode voltar a ela.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Manobrar</translation>
    </message>
    <message>
        <source>Tap a track and then another, or drag from one to the other. The wagon that is due has a square gold plate: tap its track twice to send it off.</source>
        <translation>Toque em uma linha e depois em outra, ou arraste de uma para a outra. O vagão da vez tem uma placa dourada quadrada: toque duas vezes na linha dele para despachá-lo.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Par is the proven fewest moves, and earns three stars. The target is two moves more, and earns two. Clear every level of a run within the sum of its targets to win. Undo is always free.</source>
        <translation>O par é o mínimo comprovado de jogadas e vale três estrelas. A meta tem duas jogadas a mais e vale duas. Para vencer uma partida, conclua todos os níveis dentro da soma das metas. Desfazer nunca custa nada.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Type a track&apos;s name and then another, such as A and 1, or use the arrows and Space. Escape puts the wagon down. U undoes, Y redoes, R restarts, H gives a hint and M opens the menu. Return sends off the rest when nothing is in the way, and starts the next level.</source>
        <extracomment>Keep the single letters: they are keys.</extracomment>
        <translation>Digite o nome de uma linha e depois outro, como A e 1, ou use as setas e Espaço. Esc solta o vagão. U desfaz, Y refaz, R reinicia, H dá uma dica e M abre o menu. Enter despacha o resto quando nada atrapalha, e começa o próximo nível.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>After a level, Review marks each move that could have been better, says why, and offers a lesson.</source>
        <translation>Após um nível, a análise marca cada jogada que podia ser melhor, diz por quê e oferece uma lição.</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
</context>
<context>
    <name>SetEnding</name>
    <message>
        <source>At par: %1</source>
        <extracomment>Each %1 is a number, and each %2 the most there can be.</extracomment>
        <translation>No par: %1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Estrelas: %1 de %2</translation>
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
        <translation>Níveis</translation>
    </message>
</context>
<context>
    <name>SetMap</name>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>Continuar um jogo inacabado</translation>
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
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>&quot;System&quot; follows the device&apos;s own setting.</extracomment>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A size in per cent.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animação</translation>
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
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Seu progresso</translation>
    </message>
    <message>
        <source>Open every level</source>
        <translation>Abrir todos os níveis</translation>
    </message>
    <message>
        <source>In all games. You still earn stars.</source>
        <translation>Em todos os jogos. Você ainda ganha estrelas.</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>A code or a list of numbers</source>
        <translation>Um código ou uma lista de números</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Copy as a list</source>
        <translation>Copiar como lista</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Salvar arquivo</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir arquivo</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>The pasted text cannot be played: %1</source>
        <extracomment>%1 says why.</extracomment>
        <translation>O texto colado não pode ser jogado: %1</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>A name must have 1 to %1 characters</source>
        <translation>Um nome deve ter de 1 a %1 caracteres</translation>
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
        <translation>Sítio %1</translation>
    </message>
    <message>
        <source>Best score on a board without a limit: %1</source>
        <translation>Melhor pontuação num tabuleiro sem limite: %1</translation>
    </message>
</context>
<context>
    <name>SizeSheet</name>
    <message>
        <source>Size and arrows</source>
        <translation>Tamanho e setas</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Loose arrows</source>
        <translation>Setas soltas</translation>
    </message>
    <message>
        <source>Looking for the fewest arrows…</source>
        <translation>Procurando o mínimo de setas…</translation>
    </message>
</context>
<context>
    <name>SolutionsSheet</name>
    <message>
        <source>This play then earns one star.</source>
        <translation>Esta tentativa valerá uma estrela.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluções</translation>
    </message>
    <message>
        <source>Watch your best</source>
        <translation>Ver a sua melhor</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>Recorde %1, par %2</translation>
    </message>
    <message>
        <source>Its moves were not kept.</source>
        <translation>As jogadas não foram guardadas.</translation>
    </message>
    <message>
        <source>Watch the pasted solution</source>
        <translation>Ver a solução colada</translation>
    </message>
    <message>
        <source>The pasted moves do not solve this puzzle</source>
        <translation>As jogadas coladas não resolvem este desafio</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Ver a solução</translation>
    </message>
</context>
<context>
    <name>SquareModel</name>
    <message>
        <source>Yours</source>
        <extracomment>For a screen reader: whether the player placed an arrow, or it belongs to the board.</extracomment>
        <translation>Sua</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixa</translation>
    </message>
    <message>
        <source>The open edge leads to row %1, column %2</source>
        <translation>A borda aberta leva à linha %1, coluna %2</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of moves to stay within.</extracomment>
        <translation>Meta</translation>
    </message>
    <message>
        <source>The target is par plus two moves. It earns two stars.</source>
        <translation>A meta é o par mais duas jogadas. Vale duas estrelas.</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>The most moves that earn three stars, as in golf.</extracomment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Par is the best that can be done, and that is proved. It earns three stars.</source>
        <translation>O par é o melhor resultado possível, e isso está provado. Vale três estrelas.</translation>
    </message>
    <message>
        <source>Par is the mark to aim for. It may be possible to beat it.</source>
        <translation>O par é a marca a alcançar. Talvez dê para superá-la.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Desconhecido</translation>
    </message>
    <message>
        <source>Best found, not proved</source>
        <translation>Melhor, sem prova</translation>
    </message>
    <message>
        <source>Undo is always free.</source>
        <translation>Desfazer não custa nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The shortest way is not known.</source>
        <translation>
            <numerusform>%n jogada. O caminho mais curto é desconhecido.</numerusform>
            <numerusform>%n jogadas. O caminho mais curto é desconhecido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). The best found was %1, and it is not proved.</source>
        <translation>
            <numerusform>%n jogada. O melhor encontrado foi %1, sem prova.</numerusform>
            <numerusform>%n jogadas. O melhor encontrado foi %1, sem prova.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <translation>
            <numerusform>%n jogada: não há caminho mais curto.</numerusform>
            <numerusform>%n jogadas: não há caminho mais curto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done in %n move(s)</source>
        <translation>
            <numerusform>Concluído em %n jogada</numerusform>
            <numerusform>Concluído em %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próximo nível</translation>
    </message>
    <message>
        <source>You keep the stars from your better try.</source>
        <translation>As estrelas da sua melhor tentativa ficam.</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>of an engine</comment>
        <translation>Jogadas</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s): there is no shorter way.</source>
        <comment>of an engine</comment>
        <translation>
            <numerusform>%n jogada: não há caminho mais curto.</numerusform>
            <numerusform>%n jogadas: não há caminho mais curto.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move costs one star: this play then earns two at most.</source>
        <translation>Uma jogada custa uma estrela: esta tentativa valerá no máximo duas.</translation>
    </message>
    <message>
        <source>Another move costs one more star: this play then earns one. Further moves are free.</source>
        <translation>Outra jogada custa mais uma estrela: esta tentativa valerá uma. As seguintes são grátis.</translation>
    </message>
    <message>
        <source>A later play without help can earn all three.</source>
        <translation>Outra tentativa sem ajuda pode ganhar as três.</translation>
    </message>
    <message>
        <source>Par is within reach</source>
        <translation>O par está ao alcance</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>O par está fora de alcance</translation>
    </message>
    <message>
        <source>For the next star, play it again without help.</source>
        <translation>Para mais uma estrela, jogue de novo sem ajuda.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer.</source>
        <extracomment>%1 is a number of moves or arrows.</extracomment>
        <translation>Para mais uma estrela, faça em %1 ou menos.</translation>
    </message>
    <message>
        <source>For the next star, do it in %1 or fewer, without help.</source>
        <translation>Para mais uma estrela, faça em %1 ou menos, sem ajuda.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s), with help. Par is %1.</source>
        <translation>
            <numerusform>%n jogada, com ajuda. O par é %1.</numerusform>
            <numerusform>%n jogadas, com ajuda. O par é %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s). Par is %1.</source>
        <translation>
            <numerusform>%n jogada. O par é %1.</numerusform>
            <numerusform>%n jogadas. O par é %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest</source>
        <extracomment>Stands above the fewest moves, where those are not known exactly. Keep it short.</extracomment>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>The shortest way is not proved, so there is no par. The last number is the best that was found.</source>
        <translation>O caminho mais curto não está provado, então não há par. O último número é o melhor encontrado.</translation>
    </message>
</context>
<context>
    <name>StarButton</name>
    <message>
        <source>Not reached yet</source>
        <translation>Ainda não alcançado</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n estrela de 3</numerusform>
            <numerusform>%n estrelas de 3</numerusform>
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
        <translation>Estação</translation>
    </message>
    <message>
        <source>Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.</source>
        <translation>Cada estrela de cada jogo conta. As estrelas acendem os lampiões, enchem os vasos e trazem um trem e visitantes.</translation>
    </message>
    <message>
        <source>On a narrow screen, swipe to look along the platform, or tap a signpost.</source>
        <translation>Em uma tela estreita, deslize para ver a plataforma ou toque em uma placa.</translation>
    </message>
    <message>
        <source>Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.</source>
        <translation>Toque em uma porta para ir até ela e jogar, ou duas vezes para entrar já. Cada jogo continua de onde você parou.</translation>
    </message>
    <message>
        <source>The arrow keys walk, Tab goes from door to door, and Return goes in.</source>
        <translation>As teclas de seta andam, Tab vai de porta em porta e Enter entra.</translation>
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
        <translation>Uma locomotiva</translation>
    </message>
    <message>
        <source>Lit windows</source>
        <translation>Janelas acesas</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Bandeirinhas</translation>
    </message>
    <message>
        <source>A cat</source>
        <translation>Um gato</translation>
    </message>
    <message>
        <source>Pigeons</source>
        <translation>Pombos</translation>
    </message>
    <message>
        <source>Flower baskets</source>
        <translation>Cestos de flores</translation>
    </message>
    <message>
        <source>A dog</source>
        <translation>Um cachorro</translation>
    </message>
    <message>
        <source>A weathervane</source>
        <translation>Um cata-vento</translation>
    </message>
    <message>
        <source>A traveller</source>
        <translation>Uma viajante</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>Uma pipa</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>Andorinhas</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>Um balão</translation>
    </message>
    <message>
        <source>A musician</source>
        <translation>Um músico</translation>
    </message>
    <message>
        <source>A biplane</source>
        <translation>Um biplano</translation>
    </message>
    <message>
        <source>A rainbow</source>
        <translation>Um arco-íris</translation>
    </message>
    <message>
        <source>Lamplight</source>
        <extracomment>What the stars bring to the station. Keep them short.</extracomment>
        <translation>Lampiões</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Ovelhas</translation>
    </message>
    <message>
        <source>A post box</source>
        <translation>Uma caixa de correio</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>Passageiros</translation>
    </message>
    <message>
        <source>A signal</source>
        <translation>Um sinal</translation>
    </message>
    <message>
        <source>A stall</source>
        <translation>Uma banca</translation>
    </message>
    <message>
        <source>A windmill</source>
        <translation>Um moinho</translation>
    </message>
    <message>
        <source>A flag</source>
        <translation>Uma bandeira</translation>
    </message>
    <message>
        <source>A bicycle</source>
        <translation>Uma bicicleta</translation>
    </message>
    <message>
        <source>Hens</source>
        <translation>Galinhas</translation>
    </message>
    <message>
        <source>Carriages</source>
        <translation>Carros de passageiros</translation>
    </message>
</context>
<context>
    <name>StationScreen</name>
    <message>
        <source>Shunting Yard - Station</source>
        <translation>Shunting Yard - Estação</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Tap again to go in at once</source>
        <translation>Toque de novo para entrar já</translation>
    </message>
    <message>
        <source>Return opens %1</source>
        <translation>Enter abre: %1</translation>
    </message>
    <message>
        <source>Tap a door, or a place to walk to</source>
        <translation>Toque em uma porta ou em um lugar</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Estação</translation>
    </message>
    <message numerus="yes">
        <source>Next, at %n star(s)</source>
        <extracomment>Above the name of what the stars next bring to the station. Keep it short.</extracomment>
        <translation>
            <numerusform>Com %n estrela</numerusform>
            <numerusform>Com %n estrelas</numerusform>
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
        <translation>Mais</translation>
    </message>
</context>
<context>
    <name>StopSheet</name>
    <message>
        <source>To open it, finish six jobs at the previous stop: %1.</source>
        <extracomment>%1 is the name of a stop, and then of an engine.</extracomment>
        <translation>Abre após seis tarefas na parada anterior: %1.</translation>
    </message>
    <message>
        <source>Finished. The engine %1 is yours.</source>
        <translation>Concluído. A locomotiva %1 é sua.</translation>
    </message>
    <message>
        <source>Finish these nine jobs to earn the engine %1.</source>
        <translation>Estas nove tarefas dão a locomotiva %1.</translation>
    </message>
    <message>
        <source>Hard, and optional</source>
        <translation>Difíceis e opcionais</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Locomotivas</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Fim da linha</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>It is a folder</source>
        <translation>É uma pasta</translation>
    </message>
    <message>
        <source>The text is longer than the limit of 1 MiB</source>
        <translation>O texto passa do limite de 1 MiB</translation>
    </message>
</context>
<context>
    <name>ToolTray</name>
    <message>
        <source>Size and arrows</source>
        <translation>Tamanho e setas</translation>
    </message>
</context>
<context>
    <name>TrackControl</name>
    <message>
        <source>Wagon %1, due</source>
        <translation>Vagão %1, é a vez dele</translation>
    </message>
    <message>
        <source>Wagon %1</source>
        <translation>Vagão %1</translation>
    </message>
    <message>
        <source>Picked up</source>
        <translation>Selecionado</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s) in its way</source>
        <translation>
            <numerusform>%n vagão no caminho</numerusform>
            <numerusform>%n vagões no caminho</numerusform>
        </translation>
    </message>
    <message>
        <source>Free to move</source>
        <translation>Livre para se mover</translation>
    </message>
</context>
<context>
    <name>TrackModel</name>
    <message>
        <source>Empty</source>
        <extracomment>For a screen reader. %1 is a list of wagon numbers.</extracomment>
        <translation>Sem vagões</translation>
    </message>
    <message>
        <source>From the open end: %1</source>
        <translation>A partir da ponta aberta: %1</translation>
    </message>
    <message numerus="yes">
        <source>Empty, with room for %n wagon(s)</source>
        <translation>
            <numerusform>Vazio, com lugar para %n vagão</numerusform>
            <numerusform>Vazio, com lugar para %n vagões</numerusform>
        </translation>
    </message>
    <message>
        <source>Full. From the open end: %1</source>
        <translation>Cheio. A partir da ponta aberta: %1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %n more wagon(s). From the open end: %1</source>
        <translation>
            <numerusform>Lugar para mais %n vagão. A partir da ponta aberta: %1</numerusform>
            <numerusform>Lugar para mais %n vagões. A partir da ponta aberta: %1</numerusform>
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
        <translation>Vagão %1</translation>
    </message>
    <message>
        <source>Its name or number</source>
        <translation>Nome ou número</translation>
    </message>
    <message>
        <source>Body %1</source>
        <extracomment>For a screen reader: one of the shapes that a wagon may have.</extracomment>
        <translation>Caixa %1</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Cor %1</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Longo</translation>
    </message>
    <message>
        <source>A long wagon takes two bays.</source>
        <translation>Um vagão longo ocupa duas vagas.</translation>
    </message>
    <message>
        <source>Tanker</source>
        <translation>Tanque</translation>
    </message>
    <message>
        <source>It is never next to the engine.</source>
        <translation>Nunca fica junto da locomotiva.</translation>
    </message>
    <message>
        <source>It is ordered for</source>
        <extracomment>Which track&apos;s order names this wagon.</extracomment>
        <translation>Está pedido para</translation>
    </message>
    <message>
        <source>No track</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>The train</source>
        <translation>O trem</translation>
    </message>
    <message>
        <source>Its place in that order</source>
        <translation>Posição no pedido</translation>
    </message>
    <message>
        <source>Add a photograph</source>
        <translation>Adicionar foto</translation>
    </message>
    <message>
        <source>Remove the photograph</source>
        <translation>Remover a foto</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Adicionar gêmeo</translation>
    </message>
    <message>
        <source>Either will do for an order</source>
        <translation>Qualquer um serve ao pedido</translation>
    </message>
    <message>
        <source>Remove the wagon</source>
        <translation>Remover o vagão</translation>
    </message>
</context>
<context>
    <name>Wakefulness</name>
    <message>
        <source>Following a job</source>
        <translation>Seguindo uma tarefa</translation>
    </message>
</context>
<context>
    <name>YardCoach</name>
    <message>
        <source>Now tap the departure track to send it off.</source>
        <translation>Agora toque na linha de expedição para despachá-lo.</translation>
    </message>
    <message>
        <source>Tap a marked track to park it. The last wagon in is the first out.</source>
        <translation>Estacione-o em uma linha marcada. O último a entrar é o primeiro a sair.</translation>
    </message>
    <message>
        <source>Wagon 1 is free to leave. Tap its track.</source>
        <translation>O vagão 1 já pode sair. Toque na linha dele.</translation>
    </message>
    <message>
        <source>Wagon %1 is free. Tap its track twice to send it off.</source>
        <translation>O vagão %1 está livre. Toque duas vezes na linha dele.</translation>
    </message>
    <message>
        <source>Wagon 1 must leave first. Tap the train to pick up its end wagon.</source>
        <translation>O vagão 1 deve sair primeiro. Toque no trem para engatá-lo.</translation>
    </message>
    <message>
        <source>Good. Clear the way to wagon 1. Undo is always free.</source>
        <translation>Muito bem. Abra caminho para o vagão 1. Desfazer não custa nada.</translation>
    </message>
    <message>
        <source>Now free wagon %1. Fewer moves earn more stars.</source>
        <translation>Agora libere o vagão %1. Menos jogadas valem mais estrelas.</translation>
    </message>
</context>
<context>
    <name>YardForm</name>
    <message>
        <source>Track %1</source>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Vagas</translation>
    </message>
    <message>
        <source>Its order</source>
        <extracomment>What a track must hold in the end.</extracomment>
        <translation>Seu pedido</translation>
    </message>
    <message>
        <source>No order</source>
        <extracomment>The last is an order that counts the wagons behind the engine too.</extracomment>
        <translation>Sem pedido</translation>
    </message>
    <message>
        <source>In sequence</source>
        <translation>Em ordem</translation>
    </message>
    <message>
        <source>In any sequence</source>
        <translation>Ordem livre</translation>
    </message>
    <message>
        <source>With the engine</source>
        <translation>Com a máquina</translation>
    </message>
    <message>
        <source>The train may be made up on any track</source>
        <translation>O trem pode ser formado em qualquer linha</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>Seu tipo</translation>
    </message>
    <message>
        <source>Near siding</source>
        <extracomment>Kinds of track. A loop opens to both ends of the yard.</extracomment>
        <translation>Aberta na frente</translation>
    </message>
    <message>
        <source>Far siding</source>
        <translation>Aberta no fundo</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Dos dois lados</translation>
    </message>
    <message>
        <source>Places under a shed</source>
        <translation>Vagas no galpão</translation>
    </message>
    <message>
        <source>Remove the track</source>
        <translation>Remover a linha</translation>
    </message>
    <message>
        <source>The yard</source>
        <translation>O pátio</translation>
    </message>
    <message>
        <source>Headshunt</source>
        <translation>Linha de manobra</translation>
    </message>
    <message>
        <source>Far headshunt</source>
        <translation>Manobra do fundo</translation>
    </message>
    <message>
        <source>The engine starts at the far end</source>
        <translation>A locomotiva começa no fundo</translation>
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
        <translation>Pátio do dia</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Own yard</source>
        <translation>Meu pátio</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Shunting Yard</source>
        <translation>Shunting Yard</translation>
    </message>
    <message>
        <source>Put a jumbled train into number order</source>
        <translation>Ponha em ordem um trem embaralhado</translation>
    </message>
    <message>
        <source>Due wagons leave by themselves</source>
        <translation>O vagão da vez sai sozinho</translation>
    </message>
    <message>
        <source>Each still counts one move.</source>
        <translation>Cada um ainda conta uma jogada.</translation>
    </message>
    <message>
        <source>Show whether par is within reach</source>
        <translation>Mostrar se o par está ao alcance</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>O par está fora de alcance</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>They stand above a number. Keep these short.</extracomment>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Wagons</source>
        <translation>Vagões</translation>
    </message>
    <message>
        <source>Even</source>
        <extracomment>The run has used exactly its targets. Keep it short.</extracomment>
        <translation>Em dia</translation>
    </message>
    <message numerus="yes">
        <source>%n spare</source>
        <extracomment>Moves in hand against the run&apos;s targets, or moves over them. Keep them short.</extracomment>
        <translation>
            <numerusform>Sobra %n</numerusform>
            <numerusform>Sobram %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over</source>
        <translation>
            <numerusform>%n a mais</numerusform>
            <numerusform>%n a mais</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap again to send wagon %1 off</source>
        <translation>Toque de novo para despachar o vagão %1</translation>
    </message>
    <message>
        <source>Choose a marked track for wagon %1</source>
        <translation>Escolha uma linha marcada para o vagão %1</translation>
    </message>
    <message>
        <source>Tap a track to pick up its end wagon</source>
        <translation>Toque em uma linha para engatar o vagão</translation>
    </message>
    <message>
        <source>Wagon %1 leaves next</source>
        <translation>É a vez do vagão %1</translation>
    </message>
    <message>
        <source>Level %1 cleared</source>
        <translation>Nível %1 concluído</translation>
    </message>
    <message>
        <source>Yard cleared</source>
        <translation>Trem formado</translation>
    </message>
    <message>
        <source>New yard</source>
        <translation>Novo pátio</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>Ver o relatório</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message numerus="yes">
        <source>%n wagon(s)</source>
        <translation>
            <numerusform>%n vagão</numerusform>
            <numerusform>%n vagões</numerusform>
        </translation>
    </message>
    <message>
        <source>Send off the rest</source>
        <translation>Despachar o resto</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Your moves against the targets, over the whole run. Finish level 12 even or better to win.</source>
        <translation>Suas jogadas contra as metas, na partida toda. Termine o nível 12 em dia para vencer.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Próxima lição</translation>
    </message>
    <message>
        <source>Back to your yard</source>
        <translation>Voltar ao seu pátio</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>Move %1: wagon %2 from %3 to %4</source>
        <extracomment>For a screen reader. %3 and %4 are the names of tracks: A, D or a digit.</extracomment>
        <translation>Jogada %1: vagão %2 de %3 para %4</translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s) with help, par %3, streak %4</source>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n jogada com ajuda, par %3, série %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n jogadas com ajuda, par %3, série %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shunting Yard %1 %2 %n move(s), par %3, streak %4</source>
        <extracomment>A result to share. %1 is the date, %2 a row of stars, %4 days in a row.</extracomment>
        <translation>
            <numerusform>Shunting Yard %1 %2 %n jogada, par %3, série %4</numerusform>
            <numerusform>Shunting Yard %1 %2 %n jogadas, par %3, série %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorting yard</source>
        <translation>Pátio de triagem</translation>
    </message>
    <message>
        <source>A tick or a cross beside par. It costs nothing.</source>
        <translation>Um visto ou um xis ao lado do par. Não custa nada.</translation>
    </message>
    <message>
        <source>The best way parks wagon %1 more than once</source>
        <translation>O melhor caminho estaciona o vagão %1 mais de uma vez</translation>
    </message>
    <message>
        <source>The best way parks on the arrival track too</source>
        <translation>O melhor caminho estaciona também na linha de recepção</translation>
    </message>
    <message>
        <source>Every wagon can now leave in its turn</source>
        <translation>Agora cada vagão pode sair na sua vez</translation>
    </message>
    <message>
        <source>No wagon has to be parked twice</source>
        <translation>Nenhum vagão precisa ser estacionado duas vezes</translation>
    </message>
</context>
<context>
    <name>YardModel</name>
    <message>
        <source>Wagon %1 picked up</source>
        <translation>Vagão %1 engatado</translation>
    </message>
    <message>
        <source>Wagon %1 put down</source>
        <translation>Vagão %1 desengatado</translation>
    </message>
    <message numerus="yes">
        <source>A yard of %n wagon(s). Wagon %1 leaves next</source>
        <translation>
            <numerusform>Um pátio com %n vagão. É a vez do vagão %1</numerusform>
            <numerusform>Um pátio com %n vagões. É a vez do vagão %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>YardScreen</name>
    <message>
        <source>Your engine is waiting on the map, in the top corner, to take you along the Branch Line.</source>
        <translation>Sua locomotiva espera no mapa, no canto superior, para levar você pelo ramal.</translation>
    </message>
</context>
<context>
    <name>YardWords</name>
    <message>
        <source>Arrival</source>
        <extracomment>The name of the track on which the jumbled train starts.</extracomment>
        <translation>Recepção</translation>
    </message>
    <message>
        <source>Departure</source>
        <extracomment>The name of the track on which the train is put in order.</extracomment>
        <translation>Expedição</translation>
    </message>
    <message>
        <source>Siding %1</source>
        <translation>Desvio %1</translation>
    </message>
    <message>
        <source>This yard has no track %1</source>
        <translation>Este pátio não tem linha %1</translation>
    </message>
    <message>
        <source>The wagon must go to another track</source>
        <translation>O vagão deve ir para outra linha</translation>
    </message>
    <message>
        <source>The arrival track is empty</source>
        <translation>A linha de recepção está vazia</translation>
    </message>
    <message>
        <source>The departure track is empty</source>
        <translation>A linha de expedição está vazia</translation>
    </message>
    <message>
        <source>Siding %1 is empty</source>
        <translation>O desvio %1 está vazio</translation>
    </message>
    <message>
        <source>Siding %1 is full</source>
        <translation>O desvio %1 está cheio</translation>
    </message>
    <message>
        <source>Wagon %1 must leave before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>O vagão %1 deve sair antes do %2</translation>
    </message>
    <message>
        <source>Take wagon %1 to the arrival track</source>
        <translation>Leve o vagão %1 à linha de recepção</translation>
    </message>
    <message>
        <source>Take wagon %1 to the departure track</source>
        <translation>Leve o vagão %1 à linha de expedição</translation>
    </message>
    <message>
        <source>Take wagon %1 to siding %2</source>
        <translation>Leve o vagão %1 ao desvio %2</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the arrival track</source>
        <translation>Melhor: vagão %1 para a linha de recepção</translation>
    </message>
    <message>
        <source>Better: wagon %1 to the departure track</source>
        <translation>Melhor: vagão %1 para a linha de expedição</translation>
    </message>
    <message>
        <source>Better: wagon %1 to siding %2</source>
        <translation>Melhor: vagão %1 para o desvio %2</translation>
    </message>
    <message>
        <source>There is no code; one looks like %1</source>
        <translation>Não há código; um código é assim: %1</translation>
    </message>
    <message>
        <source>There are several lines, and a code is only one</source>
        <translation>Há várias linhas de texto, e um código só tem uma</translation>
    </message>
    <message>
        <source>The colon between the sidings and the wagons is missing, as in %1</source>
        <translation>Faltam os dois-pontos entre os desvios e os vagões, como em %1</translation>
    </message>
    <message>
        <source>A code has only one colon, as in %1</source>
        <translation>Um código tem dois-pontos uma só vez, como em %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 up</source>
        <translation>“%1” não é um número inteiro a partir de 1</translation>
    </message>
    <message>
        <source>There are no sidings before the colon</source>
        <translation>Não há desvios antes dos dois-pontos</translation>
    </message>
    <message numerus="yes">
        <source>There are %n siding(s), and the limit is %1</source>
        <translation>
            <numerusform>Há %n desvio, e o limite é %1</numerusform>
            <numerusform>Há %n desvios, e o limite é %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Siding %1 must have 1 to %2 places, not %3</source>
        <translation>O desvio %1 deve ter de 1 a %2 vagas, não %3</translation>
    </message>
    <message>
        <source>There are no wagons after the colon</source>
        <translation>Não há vagões depois dos dois-pontos</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wagon(s), and the limit is %1</source>
        <translation>
            <numerusform>Há %n vagão, e o limite é %1</numerusform>
            <numerusform>Há %n vagões, e o limite é %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A train of %n wagon(s) has no wagon %1, and %2 is missing</source>
        <translation>
            <numerusform>Um trem de %n vagão não tem vagão %1, e falta o %2</numerusform>
            <numerusform>Um trem de %n vagões não tem vagão %1, e falta o %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 appears twice, and %2 is missing</source>
        <translation>O vagão %1 aparece duas vezes, e falta o %2</translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 appears %n time(s), and %2 is missing</source>
        <translation>
            <numerusform>O vagão %1 aparece %n vez, e falta o %2</numerusform>
            <numerusform>O vagão %1 aparece %n vezes, e falta o %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wagon %1 has %n wagon(s) in its way, and the sidings hold %2</source>
        <extracomment>Why a yard cannot be solved. %2 is the number of places in all sidings together.</extracomment>
        <translation>
            <numerusform>O vagão %1 tem %n vagão no caminho, e os desvios comportam %2</numerusform>
            <numerusform>O vagão %1 tem %n vagões no caminho, e os desvios comportam %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Wagon %1 was already where it belongs</source>
        <translation>O vagão %1 já estava no lugar</translation>
    </message>
    <message>
        <source>Wagon %1 was free to leave</source>
        <translation>O vagão %1 já podia sair</translation>
    </message>
    <message>
        <source>Your move buries %1, so %2 must move again</source>
        <extracomment>Both are wagon numbers. To bury a wagon is to park a higher one in front of it.</extracomment>
        <translation>Sua jogada bloqueia %1, então será preciso mover %2 de novo</translation>
    </message>
    <message>
        <source>Your move buries %1, which is needed before %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Sua jogada bloqueia o %1, que sai antes do %2</translation>
    </message>
    <message>
        <source>Wagon %1 is not in the way now, so it can wait</source>
        <translation>O vagão %1 não atrapalha agora, então pode esperar</translation>
    </message>
    <message>
        <source>The best way keeps the arrival track for wagon %1</source>
        <translation>O melhor caminho guarda a linha de recepção para o vagão %1</translation>
    </message>
    <message>
        <source>The best way keeps siding %1 for wagon %2</source>
        <translation>O melhor caminho guarda o desvio %1 para o vagão %2</translation>
    </message>
    <message>
        <source>The best way keeps the last bay of siding %1 for wagon %2</source>
        <translation>O melhor caminho guarda a última vaga do desvio %1 para o vagão %2</translation>
    </message>
    <message>
        <source>Moving %1 now makes room for %2</source>
        <extracomment>Both are wagon numbers.</extracomment>
        <translation>Mover o %1 agora abre espaço para o %2</translation>
    </message>
    <message>
        <source>Wagon %1 goes first, so that %2 can stand in front of it</source>
        <translation>O vagão %1 vai primeiro, para o %2 ficar na frente dele</translation>
    </message>
    <message>
        <source>There it buries nothing, and can wait for its turn</source>
        <translation>Ali ele não bloqueia nada e pode esperar a vez</translation>
    </message>
    <message>
        <source>It stands in the way of wagon %1</source>
        <translation>Ele está no caminho do vagão %1</translation>
    </message>
    <message>
        <source>Low before high</source>
        <extracomment>The titles of the lessons.</extracomment>
        <translation>Menor na frente</translation>
    </message>
    <message>
        <source>The nearest number</source>
        <translation>O mais próximo</translation>
    </message>
    <message>
        <source>Keep a siding free</source>
        <translation>Um desvio livre</translation>
    </message>
    <message>
        <source>The last bay</source>
        <translation>A última vaga</translation>
    </message>
    <message>
        <source>The arrival track</source>
        <translation>A linha de recepção</translation>
    </message>
    <message>
        <source>Move it early</source>
        <translation>Mover antes</translation>
    </message>
    <message>
        <source>Park a wagon in front of a higher one. In front of a lower one, it must move again.</source>
        <translation>Pare um vagão na frente de um maior. Na frente de um menor, ele terá de sair de novo.</translation>
    </message>
    <message>
        <source>With two higher wagons to choose from, take the nearer number. Save the other.</source>
        <translation>Entre dois vagões maiores, escolha o número mais próximo. Guarde o outro.</translation>
    </message>
    <message>
        <source>Any wagon can park in an empty siding, so keep one for a high wagon still to come.</source>
        <translation>Um desvio vazio serve a qualquer vagão: guarde um para um número alto que ainda vem.</translation>
    </message>
    <message>
        <source>Count the bays. Before you fill a siding, see which wagon needs it more.</source>
        <translation>Conte as vagas. Antes de lotar um desvio, veja qual vagão precisa mais dele.</translation>
    </message>
    <message>
        <source>The arrival track never fills up. Once it is clear, park wagons there too.</source>
        <translation>A linha de recepção nunca lota. Quando ficar livre, pare vagões nela também.</translation>
    </message>
    <message>
        <source>Move a parked wagon before it is in the way, to make room for a higher one.</source>
        <translation>Mova um vagão parado antes que ele atrapalhe, para abrir espaço a um maior.</translation>
    </message>
    <message>
        <source>Wagon %1 is on the arrival track</source>
        <translation>O vagão %1 está na linha de recepção</translation>
    </message>
    <message>
        <source>Wagon %1 is on the departure track</source>
        <translation>O vagão %1 está na linha de expedição</translation>
    </message>
    <message>
        <source>Wagon %1 is in siding %2</source>
        <translation>O vagão %1 está no desvio %2</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
    </message>
</context>
</TS>
