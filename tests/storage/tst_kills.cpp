#include "support/rig.h"
#include "support/yards.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

class KillsTest : public QObject {
    Q_OBJECT

private slots:
    // How much play the kills lose depends on the disk, so that is reported as a benchmark result.
    void reopensWholeAfter200Kills()
    {
        const QTemporaryDir folder;
        Rig(folder.path()).startRun(1, 1);
        core::Random random(6);
        yard::Records recordsBefore;
        qint64 worstLoss = 0;
        int movedOn = 0;
        for (int kill = 0; kill < 200; ++kill) {
            QProcess player;
            player.start(PLAYER_PROGRAM, {folder.path(), QString::number(kill)});
            QVERIFY(player.waitForReadyRead());
            QThread::usleep(random.below(kill % 8 == 0 ? 500'000 : 40'000));
            const qint64 killedAt = QDeadlineTimer::current().deadline();
            player.kill();
            QVERIFY(player.waitForFinished());
            QCOMPARE(player.readAllStandardError(), "");

            Rig reopened(folder.path());
            reopened.game.enter();
            QCOMPARE(reopened.notices.text(), "");
            QVERIFY(yard::merged(recordsBefore, reopened.records.records()) ==
                    reopened.records.records());
            recordsBefore = reopened.records.records();

            const QByteArray hash =
                QCryptographicHash::hash(describe(reopened.yard.session().game()),
                                         QCryptographicHash::Sha256)
                    .toHex();
            const QByteArray log = player.readAllStandardOutput();
            const qsizetype found = log.lastIndexOf(hash);
            QVERIFY2(found >= 0, "the save is no state that the game was ever in");
            movedOn += found > log.indexOf('\n') ? 1 : 0;
            const qint64 firstLostAt =
                log.mid(found + hash.size() + 1).split(' ').first().toLongLong();
            worstLoss = std::max(worstLoss, firstLostAt > 0 ? killedAt - firstLostAt : 0);
        }
        QVERIFY2(movedOn > 0, "nothing was ever saved");
        QTest::setBenchmarkResult(static_cast<qreal>(worstLoss), QTest::WalltimeMilliseconds);
    }
};

QTEST_GUILESS_MAIN(KillsTest)
#include "tst_kills.moc"
