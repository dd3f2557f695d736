#include "storage/save_file.h"
#include "storage/save_folder.h"
#include "storage/settings.h"

#include <QJsonDocument>
#include <QSemaphore>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using Trouble = SaveFolder::Trouble;

class StorageTest : public QObject {
    Q_OBJECT

    QString path(const QString& file) const { return m_folder->filePath(file); }

    QByteArray contents(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : "missing";
    }

    void overwrite(const QString& name, const QByteArray& bytes) const
    {
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    std::unique_ptr<SaveFolder> open(const QString& below = ".")
    {
        auto saves = std::make_unique<SaveFolder>(path(below));
        connect(
            saves.get(), &SaveFolder::trouble, this, [this](Trouble kind) { m_troubles << kind; },
            Qt::DirectConnection);
        return saves;
    }

    int load(const QString& name)
    {
        int value = -1;
        open()->load(name, [&](const QJsonObject& json) {
            value = json["n"].toInt(-1);
            return value >= 0;
        });
        return value;
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_troubles.clear();
        open()->save("game", {{"n", 7}});
        open()->save("other", {{"n", 1}});
    }

    void readsBackWhatItWrote()
    {
        QCOMPARE(load("game"), 7);
        QCOMPARE(load("never saved"), -1);
        QCOMPARE(m_troubles, {});
    }

    void writesOffTheCallersThreadNewestFirst()
    {
        const auto saves = open();
        QSemaphore started;
        QSemaphore gate;
        QStringList order;
        const auto writer = [&](const QString& name) {
            return [&order, name](const QJsonObject&) {
                order << name;
                return QJsonObject{};
            };
        };
        saves->merge("slow", [&](const QJsonObject&) {
            started.release();
            gate.acquire();
            return QJsonObject{};
        });
        started.acquire();
        saves->merge("a", writer("old a"));
        saves->merge("b", writer("b"));
        saves->merge("a", writer("new a"));
        gate.release();
        saves->flush();
        QCOMPARE(order, (QStringList{"new a", "b"}));
    }

    void aDamagedSaveIsSetAsideAndItsCopyUsed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray good = storage::seal({{"n", 7}});
        QTest::newRow("empty") << QByteArray("");
        QTest::newRow("cut") << good.left(good.size() / 2);
        QTest::newRow("one digit") << QByteArray(good).replace("\"n\":7", "\"n\":8");
        QTest::newRow("zeros") << QByteArray(good.size(), '\0');
        QTest::newRow("deep") << QByteArray(100'000, '[');
        QTest::newRow("oversized") << good.leftJustified(storage::maxSaveBytes + 1);
        QTest::newRow("senseless") << storage::seal({{"n", "seven"}});
    }

    void aDamagedSaveIsSetAsideAndItsCopyUsed()
    {
        QFETCH(const QByteArray, bytes);
        const QByteArray other = contents("other.json");
        overwrite("game.json.damaged-1", "older damage");
        overwrite("game.json", bytes);
        QCOMPARE(load("game"), 7);
        QCOMPARE(load("game"), 7);
        QCOMPARE(m_troubles, {Trouble::Restored});
        QCOMPARE(contents("game.json.damaged-1"), "older damage");
        QCOMPARE(contents("game.json.damaged-2"), bytes);
        QCOMPARE(contents("game.json"), contents("game.copy.json"));
        QCOMPARE(contents("other.json"), other);
    }

    void withNoGoodCopyBothAreKept()
    {
        overwrite("game.json", "x");
        overwrite("game.copy.json", "y");
        QCOMPARE(load("game"), -1);
        QCOMPARE(m_troubles, {Trouble::Lost});
        QCOMPARE(contents("game.json.damaged-1") + contents("game.copy.json.damaged-1"), "xy");
    }

    void damageDoneDuringPlayIsNotOverwrittenEither()
    {
        overwrite("game.json", "x");
        open()->save("game", {{"n", 8}});
        QCOMPARE(contents("game.json.damaged-1"), "x");
        QCOMPARE(load("game"), 8);
    }

    void aNewerSaveIsLeftAsItIs()
    {
        const QByteArray copy = contents("game.copy.json");
        overwrite("game.json", R"({"version": 2, "anything": []})");
        QCOMPARE(load("game"), -1);
        open()->save("game", {{"n", 8}});
        QCOMPARE(m_troubles, (QList{Trouble::Newer, Trouble::Newer}));
        QCOMPARE(contents("game.json"), R"({"version": 2, "anything": []})");
        QCOMPARE(contents("game.copy.json"), copy);
    }

    void aSaveSurvivesAnEditor()
    {
        const QString pretty =
            QJsonDocument::fromJson(contents("game.json")).toJson().replace("\n", "\r\n");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            overwrite("game.json", QStringEncoder(encoding)(QChar(0xFEFF) + pretty));
            QCOMPARE(load("game"), 7);
        }
        QCOMPARE(m_troubles, {});
    }

    void aFailedWriteIsReportedAndTriedAgainOnQuitting()
    {
        overwrite("blocked", "a file where the folder should be");
        auto saves = open("blocked");
        saves->save("game", {{"n", 9}});
        saves->flush();
        QVERIFY(m_troubles.contains(Trouble::CannotWrite));
        QVERIFY(QFile::remove(path("blocked")));
        saves.reset();
        QCOMPARE(load("blocked/game"), 9);
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheLastSaveWhole()
    {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full{20, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        open()->save("game", {{"n", 8}});
        setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(m_troubles.contains(Trouble::CannotWrite));
        QCOMPARE(contents("game.json"), storage::seal({{"n", 7}}));
    }
#endif

    void twoWindowsMergeOneAfterTheOther()
    {
        const auto first = open();
        const auto second = open();
        const auto addOne = [](const QJsonObject& onDisk) {
            QThread::msleep(1);
            return QJsonObject{{"n", onDisk["n"].toInt() + 1}};
        };
        for (int i = 0; i < 20; ++i) {
            first->merge("game", addOne);
            second->merge("game", addOne);
            first->flush();
            second->flush();
        }
        QCOMPARE(load("game"), 47);
    }

    void aLockLeftByAKillIsCleared()
    {
        overwrite("game.lock", "");
        open()->merge("game", [](const QJsonObject&) { return QJsonObject{{"n", 8}}; });
        QCOMPARE(load("game"), 8);
    }

    void settingsLastAndFallBackOneByOne()
    {
        Settings(path("s.ini")).setSpeed("off");
        QCOMPARE(Settings(path("s.ini")).speed(), "off");
        overwrite("s.ini",
                  "\xEF\xBB\xBF[General]\r\nspeed=warp\r\ntheme = Dark\r\nsound=maybe\r\n");
        const Settings settings(path("s.ini"));
        QCOMPARE(settings.speed(), "normal");
        QCOMPARE(settings.theme(), "dark");
        QVERIFY(settings.sound() && !settings.sendsDue() && !settings.liveMark());
    }

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    QList<Trouble> m_troubles;
};

QTEST_GUILESS_MAIN(StorageTest)
#include "tst_storage.moc"
