#include "app/catalogue.h"
#include "core/typed_text.h"
#include "games/goods/rules/code.h"
#include "games/maze/rules/code.h"
#include "games/maze/rules/generator.h"
#include "games/maze/rules/text.h"
#include "shell/pasted_codes.h"
#include "support/jobs.h"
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
        const QString job = "G3/5:ABC=CBA/3:/3:";
        const QString emoji =
            "A chat has put 😕 into the code. Ask for the code as the game copies it";
        const auto apart = [](const QString& words) {
            return '"' + words +
                   "\" stands apart after the code. Join it on if it is wagons, or else delete it";
        };
        add("a word after a job", job + " ok", job);
        add("words after a job", job + ", I did it.", job);
        add("capitals after a job", job + " OK", apart("OK"));
        add("a word after small letters", job.toLower() + " ok", apart("ok"));
        add("a word after a spaced job", "G3 / 5: A B C = C B A / 3: / 3: ok", apart("ok"));
        add("a spaced job", "G3/5: ABC=CBA/3: /3: DE", "G3/5: ABC=CBA/3: /3: DE");
        add("a word on the next line", job + "\nOK", job + ' ' + job + "OK");
        add("an escaped order", R"(G3+2/4:=ABT/2o:L/3f:CAT=LC/2s2:BD\~D)",
            "G3+2/4:=ABT/2o:L/3f:CAT=LC/2s2:BD~D");
        add("a face inside", "G3/5:ABC=CBA/3:/2:D😕2:E", emoji);
        add("a face for the last order", "Try G3/5:ABC=CBA/3:/2:D😕 today", emoji);
        add("a face after a space", job + " 😕", job);
        add("a sign inside", "Try G3/5:ABC=CBA/3:/2:D%7ED",
            "Track 3 has \"%7ED\", but wagons are the letters A to Z");
        add("a space inside", "Try G3/5:ABC=CBA/3: /2:D", "G3/5:ABC=CBA/3: /2:D");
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

    void aJobIsFoundWhereverItsLineWraps()
    {
        const QString code = support::everyRule;
        QStringList texts{"Try this one: " + code + ". I am stuck at 10:30!",
                          "> **" + code + "** is hard", "これ" + code + "です",
                          "`" + code + "`\r\nand again: " + code};
        for (qsizetype at = 1; at < code.size(); ++at) {
            texts.append("> Look: " + QString(code).insert(at, "\r\n> ") + " 😀");
        }
        for (const QString& text : texts) {
            const auto found = PastedCodes::in(text, catalogue());
            QVERIFY2(found && found->size() == 1 && found->first().code == code, qPrintable(text));
        }
    }

    void aShareCodeGivesTheJobThatWasSentOrNone()
    {
        core::Random random(1);
        for (int round = 0; round < 300; ++round) {
            const goods::Job job = support::randomJob(random, 3 + round % 10);
            std::string code = goods::shareCodeOf(job);
            QVERIFY(QString::fromStdString(code).contains(QRegularExpression("^GY-[0-9A-Z]+$")));
            QVERIFY(*goods::readCode(code) == job);
            QVERIFY(!goods::readCode(code.substr(0, code.size() - 1 - random.below(9))));
            char& letter = code[3 + random.below(static_cast<int>(code.size()) - 3)];
            letter = letter == 'A' ? 'B' : 'A';
            QVERIFY(!goods::readCode(code));
        }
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
