#include "core/typed_text.h"
#include "games/maze/maze_words.h"
#include "games/maze/rules/code.h"
#include "support/mazes.h"
#include "text/decoded.h"

#include <QStringEncoder>
#include <QTest>

class MazeTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatPeopleType_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) {
            QTest::newRow(name) << text;
        };
        const QByteArray code = QByteArray::fromStdString(maze::codeOf(plain()));
        add("product", "3*2, 3, 1, 2,\n 8, 0, 6,\n 5, 5, 7,\n");
        add("spaced product", "3 * 2 3 1 2 8 0 6 5 5 7");
        add("times signs", "3×2;3;1;2;8;0;6;5;5;7.");
        add("x", "3 x 2\t3\t1\t2\t8\t0\t6\t5\t5\t7");
        add("braces", "{ 6,3,1,2, 8,0,6, 5,5,7, };");
        add("comments", "# 2 rows, by me\n[6,3,1,2, // 1 arrow\n8,0,6, # start\n\n5,5,7]");
        add("BOM and CRLF", "\xEF\xBB\xBF"
                            "6,3,1,2,\r\n8,0,6,\r\n5,5,7\r\n");
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                          .encode(u"6,3,1,2,8,0,6,5,5,7"));
        add("full width", "｛３＊２，３，１，２，８，０，６，５，５，７｝");
        add("Arabic", "٦،٣،١،٢،٨،٠،٦،٥،٥،٧");
        add("code", code);
        add("quoted code", " “" + code.toLower().replace('0', 'o').replace("-", "–") + "”.\n");
        add("wrapped code", code.left(8) + "\r\n " + code.mid(8));
    }

    void readsWhatPeopleType()
    {
        QFETCH(const QByteArray, text);
        QVERIFY(support::boardOf(decoded(text).toStdString()) == plain());
    }

    void errorsNameTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const QByteArray& text, const char* words) {
            QTest::newRow(words) << text;
        };
        add("# nothing\n{}", "no code and no list");
        add("4,2", "too short");
        add("4,2,3,1", "The list is too short");
        add("4,2,0,8,0,0", "size is 4, but the number of squares is 3");
        add("2*2,2,0,8,0,0,0,0", "size is 4, but the number of squares is 5");
        add("5,2,0,8,0,0,0,0", "Size 5 does not make whole rows of width 2");
        add("0,2,0", "Size 0 does not");
        add("4,0,0", "1 to 16, not 0");
        add("17,17,0", "1 to 16, not 17");
        add("2*17,2,0", "Size 2*17 at width 2 is past the limit of 16 rows");
        add("99999999999*99999999999,2,0", "past the limit");
        add("4,2,21", "limit is 20 loose arrows, not 21");
        add("2,2,1,5,8,0", "1 to 4, not 5");
        add("2,2,0,8,16", "16 is an unknown square");
        add("2,2,0,8,-1", "\"-1\" is not a whole number");
        add("2,2,0,8,1.5", "\"1.5\" is not");
        add("2,2,0,8,%2", "\"%2\" is not");
        add("2,2,0,0,6", "no start");
        add("2,2,0,8,9", "two starts");
        add("2,2,0,13,0", "on a wall or a door");
        add("AM-CG40GG0ANAHMAM", "mistyped or cut short");
        add(QByteArray("1,1,0,8").leftJustified(core::maxTextBytes + 1), "limit of 1 MiB");
    }

    void errorsNameTheCause()
    {
        QFETCH(const QByteArray, text);
        const QString words = MazeWords::error(maze::readBoard(text.toStdString()).error());
        QVERIFY2(words.contains(QTest::currentDataTag()), qPrintable(words));
    }

    void listsAndCodesHoldEveryBoard()
    {
        core::Random random(1);
        for (int i = 0; i < 500; ++i) {
            const int width = 1 + random.below(16);
            const maze::Board board = support::randomBoard(random, width, 1 + i % 16, i % 21);
            QVERIFY(support::boardOf(maze::listOf(board)) == board);
            QVERIFY(support::boardOf(maze::codeOf(board)) == board);
        }
    }

    void aCodeStaysTheSameAndNoSlipPassesForIt()
    {
        const std::string code = "AM-AM3GH0GANA1853X85AN09Q";
        QCOMPARE(maze::codeOf(support::classic(0)), code);
        for (std::size_t i = 3; i < code.size(); ++i) {
            QVERIFY(!maze::readBoard(code.substr(0, i)));
            for (const char letter : std::string_view("0123456789ABCDEFGHJKMNPQRSTUVWXYZ")) {
                std::string slipped = code;
                slipped[i] = letter;
                QCOMPARE(static_cast<bool>(maze::readBoard(slipped)), slipped == code);
            }
        }
    }

    void arrows()
    {
        QCOMPARE(maze::nameOf(support::arrowsOf("0, 1, r (１,２,D)", plain()), 3), "0,1,R 1,2,D");
        QCOMPARE(support::arrowsOf("0,3,R", plain()).front().square, -1);
        QCOMPARE(maze::readArrows("0,1,R 1,2", plain()).error(), "1,2");
        QCOMPARE(maze::readArrows("0,1,Q", plain()).error(), "0,1,Q");
    }

private:
    static maze::Board plain()
    {
        using enum maze::Square;
        return {3, {Empty, Empty, OpenDoor, Wall, Wall, LockedDoor}, 0, {0, 1, 0, 0}};
    }
};

QTEST_APPLESS_MAIN(MazeTextTest)
#include "tst_maze_text.moc"
