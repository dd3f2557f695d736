#include "app/catalogue.h"
#include "core/typed_text.h"
#include "games/maze/code.h"
#include "games/maze/generator.h"
#include "games/maze/text.h"
#include "shell/pasted_codes.h"
#include "text/language.h"

#include <QTest>

class PastedCodesTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatIsMeant_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("found");
        const auto add = [](const char* name, const QString& text, const QString& found) {
            QTest::newRow(name) << text << found;
        };
        const QString code = "3,2:1,4,2,5,3";
        const QString board = QString::fromStdString(maze::codeOf(maze::generate(1, 1)));
        add("a number after it", "Try " + code + ", 9 moves", code);
        add("a number before it", "Yard 5: " + code, code);
        add("a line before it", "streak 1\n" + code, code);
        add("spaces after commas", "Try 3, 2: 1, 4, 2, 5, 3 now", code);
        add("spaces alone", "Try 3 2 : 1 4 2 5 3 now", code);
        add("full width", "试试３，２：１，４，２，５，３。", code);
        add("a wrap inside 10", "See 9,9:2,1\n0,1,3,4,5,6,7,8,9!", "9,9:2,10,1,3,4,5,6,7,8,9");
        add("either reading", "Level 5, " + code, code + " 5," + code);
        add("two games", board + " or " + code, code + ' ' + board);
        add("a score", "We won 2:1", "There is no code in it");
        add("garbled", "3,2:2,1,x,3", "\"x\" is not a whole number from 1 up");
        add("garbled in a sentence", "Try 3,2:2,1,x,3", "There is no code in it");
        add("unsolvable", "Try 1:1,2,3", "Wagon 1 has 2 wagons in its way, and the sidings hold 1");
        add("cut", "Try " + board.chopped(1), "This code is mistyped or cut short");
        add("empty", "", "There is no code in it");
        add("too long", code + QString(core::maxTextBytes, ' '),
            "The text is longer than the limit of 1 MiB");
        add("all prefixes", QString("AM-").repeated(300'000), "This code is mistyped or cut short");
    }

    void findsWhatIsMeant()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, found);
        const auto result = PastedCodes::in(text, catalogue());
        QStringList codes;
        for (const PastedCodes::Found& each : result ? *result : QList<PastedCodes::Found>()) {
            codes.append(each.code);
        }
        QCOMPARE(result ? codes.join(' ') : result.error(), found);
    }

    void aMazeListIsFoundInAChat()
    {
        const maze::Board board = maze::generate(1, 2);
        const QString list = QString::fromStdString(maze::listOf(board));
        for (const QString& text :
             {list, "Mine:\n\n> " + QString(list).replace("\n", "\n> ") + "\nGood luck",
              "Here it is: " + list.simplified()}) {
            const auto found = PastedCodes::in(text, catalogue());
            QVERIFY2(found && found->size() == 1, qPrintable(text));
            QCOMPARE(found->first().game, "arrow-maze");
            QVERIFY(*maze::readBoard(found->first().code.toStdString()) == board);
        }
    }

private:
    Language m_english;
};

QTEST_GUILESS_MAIN(PastedCodesTest)
#include "tst_pasted_codes.moc"
