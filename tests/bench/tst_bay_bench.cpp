#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryFile>
#include <QTest>

class BayBenchTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QStringList>("flags");
        const auto row = [](const char* name, const QByteArray& rows, int status,
                            const QString& said, const QStringList& flags = {}) {
            QTest::newRow(name) << rows << status << said << flags;
        };
        row("plain", "# name\na\t3\t1,2,3/4\t9\nb\t2\t2,1/\n", 0,
            "^a\t2\t0\\.\\d{6}\nb\t0\t0\\.\\d{6}\n$");
        row("unequal", "yard\t5,2,3\t1,5,2,3,4//", 0, "^yard\t4\t");
        row("typed", "\xEF\xBB\xBF\r\n a b  3  1, 2, 3/4 \r\n", 0, "^a b\t2\t");
        row("unsolvable", "a\t2\t1,2/3,4", 1, "^a\tnone\t");
        row("empty", "", 2, "has no rows");
        row("twice", "a\t3\t1/2\nb\t3\t1,1/2", 2, "line 2: a wagon appears twice");
        row("gap", "a\t3\t1/3", 2, "missing");
        row("too high", "a\t1\t1,2/3", 2, "more than its capacity");
        row("word", "a\t3\t1,x/", 2, "\"x\" is not a whole number");
        row("eleven stacks", "a\t3\t1//////////", 2, "up to 10 tracks");

        row("Caserta's", "2 4\n3 1 2 3\n1 4\n", 0, "\t2\t0\\.\\d{6}\n$");
        row("moves", "2 4\r\n3 1 2 3 \r\n1 4", 0, "\t3:1>2 2:1>2\n$", {"--moves"});
        row("limit", "2 4\n2 1 2\n2 3 4\n", 1, "\tnone\t", {"--limit", "2"});
        row("the peer's", "2 2 4\n2 1 2\n2 3 4\n", 1, "\tnone\t");
        row("an empty stack", "3 3 2\n2 1 2\n0\n0\n", 0, "\t1\t");
        row("cut", "2 4\n3 1 2 3\n1", 2, "stack 2 has fewer blocks than its height");
        row("miscounted", "2 5\n3 1 2 3\n1 4", 2, "the 2 stacks and 4 blocks that follow");
        row("one line", "2 4 3 1 2 3 1 4", 2, "the first line must be");
        row("a letter", "2 4\n3 1 x 3\n1 4", 2, "line 2: \"x\" is not a whole number");
        row("no limit", "a\t3\t1/2", 2, "--limit needs a whole number", {"--limit"});

        QByteArray falling;
        for (int block = 59; block > 1; --block) {
            falling += QByteArray::number(block) + ',';
        }
        row("sixty", "a\t60\t" + falling + "1,60/", 0, "^a\t1\t", {"--seconds", "600"});
        row("sixty-one", "a\t60\t" + falling + "1,60/61", 2, "1 to 60");
    }

    void answers()
    {
        QFETCH(const QByteArray, rows);
        QFETCH(const int, status);
        QFETCH(const QString, said);
        QFETCH(const QStringList, flags);
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(rows) == rows.size() && file.flush());
        QProcess bench;
        bench.setProcessChannelMode(QProcess::MergedChannels);
        // The folder's name may be outside what a plain main() gets on Windows.
        bench.setWorkingDirectory(QFileInfo(file).path());
        bench.start(BENCH_PROGRAM, flags + QStringList{QFileInfo(file).fileName()});
        QVERIFY(bench.waitForFinished());
        QCOMPARE(bench.exitCode(), status);
        const QString output = QString::fromUtf8(bench.readAll()).remove('\r');
        QVERIFY2(output.contains(QRegularExpression(said)), qUtf8Printable(output));
    }
};

QTEST_GUILESS_MAIN(BayBenchTest)
#include "tst_bay_bench.moc"
