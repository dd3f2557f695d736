<?xml version="1.0" encoding="utf-8"?>
<component type="desktop-application">
  <id>org.shuntingyard.ShuntingYard</id>
  <name>Shunting Yard</name>
  <summary>Shunt a jumbled train into order</summary>
  <summary xml:lang="de">Einen Zug in die richtige Reihenfolge rangieren</summary>
  <summary xml:lang="fr">Remettez un train dans l’ordre</summary>
  <summary xml:lang="es">Ordena un tren a base de maniobras</summary>
  <summary xml:lang="pt_BR">Manobre os vagões até ordenar o trem</summary>
  <summary xml:lang="pl">Ustaw wagony pociągu po kolei</summary>
  <summary xml:lang="ru">Расставьте вагоны по порядку</summary>
  <summary xml:lang="ja">貨車を入れ換えて番号順に並べよう</summary>
  <summary xml:lang="zh_CN">调车编组，把车厢排好顺序</summary>
  <summary xml:lang="ar">رتّب عربات القطار بالمناورة</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A railway puzzle. Drive a small engine and use cramped sidings to put a jumbled train into
      number order. Every yard can be solved, and every par is a proven shortest solution.
    </p>
    <p>
      It has twelve levels, a daily yard, yards of your own, hints and a move-by-move review. In
      the goods yard you couple and uncouple real trains, through the 96 jobs of the Branch Line.
      Three more puzzles come with it: Arrow Maze, Nodes and Dig Site.
    </p>
  </description>
  <launchable type="desktop-id">org.shuntingyard.ShuntingYard.desktop</launchable>
  <provides>
    <binary>shunting-yard</binary>
    <binary>shunting-yard-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
