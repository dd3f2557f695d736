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
        const auto row = [](const char* name, const QByteArray& rows, int status,
                            const QString& said) { QTest::newRow(name) << rows << status << said; };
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
    }

    void answers()
    {
        QFETCH(const QByteArray, rows);
        QFETCH(const int, status);
        QFETCH(const QString, said);
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(rows) == rows.size() && file.flush());
        QProcess bench;
        bench.setProcessChannelMode(QProcess::MergedChannels);
        // The folder's name may be outside what a plain main() gets on Windows.
        bench.setWorkingDirectory(QFileInfo(file).path());
        bench.start(BENCH_PROGRAM, {QFileInfo(file).fileName()});
        QVERIFY(bench.waitForFinished());
        QCOMPARE(bench.exitCode(), status);
        const QString output = QString::fromUtf8(bench.readAll()).remove('\r');
        QVERIFY2(output.contains(QRegularExpression(said)), qUtf8Printable(output));
    }
};

QTEST_GUILESS_MAIN(BayBenchTest)
#include "tst_bay_bench.moc"
