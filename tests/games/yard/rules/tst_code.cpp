#include "core/typed_text.h"
#include "games/yard/yard_words.h"
#include "support/yards.h"
#include "text/decoded.h"
#include "text/language.h"

#include <QStringEncoder>
#include <QTest>

using namespace yard;
using namespace support;

namespace {

void addRow(const char* name, const QByteArray& bytes)
{
    QTest::newRow(name) << bytes;
}

void addError(const QByteArray& bytes, const QString& message)
{
    QTest::newRow(bytes.left(30).toPercentEncoding(",:").prepend('_').data()) << bytes << message;
}

} // namespace

class CodeTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatPeopleType_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        addRow("clean", "3,2:1,4,2,5,3");
        addRow("spaces", " 3 2 : 1, 4  2 5 3 ");
        addRow("semicolons and tabs", "3;2:\t1;4\t2;5;3;");
        addRow("quotes", "\"3,2:1,4,2,5,3\"");
        addRow("curly quotes", "“3,2:1,4,2,5,3”.");
        addRow("Windows-1252", "# Caf\xE9\r\n3,2:1,4,2,5,3");
        addRow("full width", "「３，２：１、４、２、５、３」");
        addRow("Arabic", "\u200F٣،٢:١،٤،٢؛۵،٣");
        addRow("file", "\xEF\xBB\xBF# mine\r\n\r\n3,2:1,4,2,5,3 # hard\r\n");
        addRow("leading zeros", "03,02:01,04,02,05,03");
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const QByteArray name = QStringEncoder::nameForEncoding(encoding);
            const QString text = "3,2:1,4,2,5,3\r\n";

            addRow((name + " marked").data(), QStringEncoder(encoding)(QChar(0xFEFF) + text));
        }
    }

    void readsWhatPeopleType()
    {
        QFETCH(const QByteArray, bytes);
        const auto state = readCode(decoded(bytes).toStdString());
        QVERIFY(state);
        QVERIFY(*state == freshYard({3, 2}, {1, 4, 2, 5, 3}));
        QCOMPARE(codeOf(*state), "3,2:1,4,2,5,3");
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        addError("", "There is no code");
        addError("1:1\n1:1", "several lines");
        addError("3,2", "colon between the sidings and the wagons is missing");
        addError("3:2:1", "only one colon");
        addError(":1", "no sidings");
        addError("1:", "no wagons");
        addError("1,1,1,1,1,1:1", "There are 6 sidings, and the limit is 5");
        addError("2,0:1", "Siding 2 must have 1 to 9 places, not 0");
        addError("10:1", "Siding 1 must have 1 to 9 places, not 10");
        addError("1:1,x", "\"x\" is not a whole number");
        addError("1:-1", "\"-1\" is not a whole number");
        addError("1:1.5,2", "\"1.5\" is not a whole number");
        addError("1:%1\x1b[2J", "\"%1\uFFFD[2J\" is not");
        addError("1:2", "A train of 1 wagon has no wagon 2, and 1 is missing");
        addError("1:1,4294967298", "has no wagon 4294967298, and 2 is missing");
        addError("3,2:1,4,2,4,3", "Wagon 4 appears twice, and 5 is missing");
        addError("1:1,1,1", "Wagon 1 appears 3 times, and 2 is missing");
        addError("9:" + QByteArray("1,").repeated(21), "There are 21 wagons, and the limit is 20");
        addError(QByteArray("1:1").leftJustified(core::maxTextBytes + 1), "limit of 1 MiB");
    }

    void namesTheCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        const auto state = readCode(bytes.toStdString());
        QVERIFY(!state);
        const QString words = YardWords::error(state.error());
        QVERIFY2(words.contains(message), qPrintable(words));
    }

    void takesTheLimitsThemselves()
    {
        QVERIFY(readCode("9,9,9,9,9:1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20"));
        QVERIFY(readCode(QByteArray("1:1").leftJustified(core::maxTextBytes).toStdString()));
    }

    void readsMoves()
    {
        for (const char* typed : {"A1 2D", "a1,2d", "A->1; 2→D", "Ａ１ ٢d", R"(["A1","2D"])"}) {
            QCOMPARE(nameOf(movesOf(typed)), "A1 2D");
        }
        for (const char* bad : {"A", "A12", "A?", "Ä1"}) {
            QVERIFY2(!readMoves(bad), bad);
        }
    }

private:
    Language m_english;
};

QTEST_GUILESS_MAIN(CodeTest)
#include "tst_code.moc"
