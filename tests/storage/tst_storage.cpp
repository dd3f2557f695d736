#include "storage/save_file.h"
#include "storage/save_folder.h"
#include "storage/settings.h"
#include "support/files.h"

#include <QJsonDocument>
#include <QSemaphore>
#include <QSignalSpy>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using Trouble = SaveFolder::Trouble;

class StorageTest : public QObject {
    Q_OBJECT

    QString path(const QString& file) const { return m_folder->filePath(file); }

    QByteArray contents(const QString& name) const { return support::contentsOf(path(name)); }

    void overwrite(const QString& name, const QByteArray& bytes) const
    {
        support::overwrite(path(name), bytes);
    }

    std::unique_ptr<SaveFolder> open(const QString& below = ".")
    {
        auto saves = std::make_unique<SaveFolder>(QDir(m_folder->path()).filePath(below));
        connect(
            saves.get(), &SaveFolder::trouble, this, [this](Trouble kind) { m_troubles << kind; },
            Qt::DirectConnection);
        return saves;
    }

    int load(const QString& name, const QString& below = ".")
    {
        int value = -1;
        open(below)->load(name, [&](const QJsonObject& json) {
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
        open()->save("game", [json = QJsonObject{{"n", 7}}] { return json; });
        open()->save("other", [json = QJsonObject{{"n", 1}}] { return json; });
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
        open()->save("game", [json = QJsonObject{{"n", 8}}] { return json; });
        QCOMPARE(contents("game.json.damaged-1"), "x");
        QCOMPARE(load("game"), 8);
    }

    void aNewerSaveIsLeftAsItIs()
    {
        const QByteArray copy = contents("game.copy.json");
        overwrite("game.json", R"({"version": 2, "anything": []})");
        QCOMPARE(load("game"), -1);
        open()->save("game", [json = QJsonObject{{"n", 8}}] { return json; });
        QCOMPARE(m_troubles, (QList{Trouble::Newer, Trouble::Newer}));
        QCOMPARE(contents("game.json"), R"({"version": 2, "anything": []})");
        QCOMPARE(contents("game.copy.json"), copy);
    }

    void aSaveSurvivesAnEditor()
    {
        open()->save("game", [json = QJsonObject{{"n", 7}, {"name", "🚂 Café"}}] { return json; });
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
        saves->save("game", [json = QJsonObject{{"n", 9}}] { return json; });
        saves->flush();
        QVERIFY(m_troubles.contains(Trouble::CannotWrite));
        QVERIFY(QFile::remove(path("blocked")));
        saves.reset();
        QCOMPARE(load("blocked/game"), 9);
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheLastSaveWhole()
    {
        {
            const support::FullDisk full(20);
            open()->save("game", [json = QJsonObject{{"n", 8}}] { return json; });
        }
        QVERIFY(m_troubles.contains(Trouble::CannotWrite));
        QCOMPARE(contents("game.json"), storage::seal({{"n", 7}}));
    }

    void aFullDiskLeavesTheOldSettings()
    {
        Settings settings(path("s.ini"));
        for (int i = 0; i < 40; ++i) {
            settings.setModeOf(QString("game%1").arg(i), "endless");
        }
        settings.flush();
        const QByteArray before = contents("s.ini");
        const QSignalSpy failures(&settings, &Settings::cannotWrite);
        {
            // The lock file fits, and so does the old file, but not the new one.
            const support::FullDisk full(before.size());
            settings.setTheme("dark");
            settings.flush();
        }
        QCOMPARE(contents("s.ini"), before);
        QVERIFY(!failures.isEmpty());
        QCOMPARE(settings.theme(), "dark");
        settings.flush();
        QCOMPARE(Settings(path("s.ini")).theme(), "dark");
    }

    void aSaveThatCannotBeOpenedIsLeftAlone_data()
    {
        QTest::addColumn<QStringList>("closed");
        QTest::addColumn<int>("loaded");
        QTest::addColumn<int>("later");
        QTest::newRow("both") << QStringList{"game.json", "game.copy.json"} << -1 << 7;
        QTest::newRow("the folder") << QStringList{"."} << -1 << 7;
        QTest::newRow("the first") << QStringList{"game.json"} << 7 << 9;
        QTest::newRow("the copy") << QStringList{"game.copy.json"} << 7 << 9;
    }

    void aSaveThatCannotBeOpenedIsLeftAlone()
    {
        QFETCH(const QStringList, closed);
        QFETCH(const int, loaded);
        QFETCH(const int, later);
        const support::OrdinaryUser user;
        const QTemporaryDir home;
        const auto permit = [&](QFile::Permissions permissions) {
            for (const QString& name : closed) {
                QVERIFY(QFile::setPermissions(QDir::cleanPath(home.filePath(name)), permissions));
            }
        };
        open(home.path())->save("game", [json = QJsonObject{{"n", 7}}] { return json; });
        permit({});

        const auto saves = open(home.path());
        int value = -1;
        saves->load("game",
                    [&](const QJsonObject& json) { return (value = json["n"].toInt()) > 0; });
        QCOMPARE(value, loaded);
        saves->save("game", [json = QJsonObject{{"n", 8}}] { return json; });
        saves->flush();
        QCOMPARE(QSet(m_troubles.begin(), m_troubles.end()), QSet{Trouble::Unreadable});
        permit(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(support::contentsOf(home.filePath(closed[0] == "." ? "game.json" : closed[0])),
                 storage::seal({{"n", 7}}));

        // A game that began blank must not replace the real one, even once that can be opened.
        saves->save("game", [json = QJsonObject{{"n", 9}}] { return json; });
        saves->flush();
        QCOMPARE(load("game", home.path()), later);
        QCOMPARE(QDir(home.path()).entryList(QDir::Files).size(), 2);
    }

    void settingsThatCannotBeOpenedAreLeftAlone()
    {
        const support::OrdinaryUser user;
        const QTemporaryDir home;
        const QString file = home.filePath("s.ini");
        Settings(file).setTheme("dark");
        QFile::setPermissions(file, {});
        Settings(file).setSpeed("off");
        QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
        QCOMPARE(support::contentsOf(file), "[General]\ntheme=dark\n");
    }
#endif

    void twoWindowsKeepEachOthersSettings()
    {
        {
            Settings one(path("s.ini"));
            Settings two(path("s.ini"));
            one.setTheme("dark");
            two.setStationSpot({3, 4});
        }
        const Settings settings(path("s.ini"));
        QCOMPARE(settings.theme(), "dark");
        QCOMPARE(settings.stationSpot(), QPoint(3, 4));
    }

    void eachKindHasItsOwnChainOfUpgrades()
    {
        const storage::Upgrades upgrades{
            [](const QJsonObject& one) { return QJsonObject{{"n", one["n"].toInt() * 10}}; },
            [](const QJsonObject& two) { return QJsonObject{{"n", two["n"].toInt() + 1}}; }};
        const auto saves = open();
        saves->declare({{"game", upgrades}});
        const auto loaded = [&](const QString& name) {
            int value = -1;
            saves->load(name,
                        [&](const QJsonObject& json) { return (value = json["n"].toInt()) > 0; });
            return value;
        };
        for (const auto& [version, wanted] : {std::pair(1, 71), {2, 8}, {3, 7}}) {
            overwrite("game.json", storage::seal({{"n", 7}}, version));
            QCOMPARE(loaded("game"), wanted);
        }
        QCOMPARE(loaded("other"), 1);

        overwrite("game.json", storage::seal({{"n", 7}}, 1));
        saves->merge("game", [](const QJsonObject& onDisk) { return onDisk; });
        saves->flush();
        QCOMPARE(contents("game.json"), storage::seal({{"n", 71}}, 3));
        QCOMPARE(m_troubles, {});

        overwrite("game.json", storage::seal({{"n", 7}}, 4));
        QCOMPARE(loaded("game"), -1);
        QCOMPARE(m_troubles, {Trouble::Newer});
    }

    void eachEditReachesTheDiskOnceAndInOrder()
    {
        overwrite("blocked", "a file where the folder should be");
        const auto saves = open("blocked");
        const auto append = [](int digit) {
            return [digit](const QJsonObject& onDisk) {
                return QJsonObject{{"n", onDisk["n"].toInt() * 10 + digit}};
            };
        };
        saves->edit("game", append(9), "part");
        saves->edit("game", append(1));
        saves->flush();
        saves->edit("game", append(2), "part");
        saves->flush();
        QVERIFY(QFile::remove(path("blocked")));
        for (const int digit : {3, 4}) {
            saves->edit("game", append(digit));
            saves->flush();
        }
        QCOMPARE(load("blocked/game"), 1234);
    }

    void aSavePastTheLimitIsNotCalledAFullDisk()
    {
        open()->save("game", [json = QJsonObject{{"n", QString(storage::maxSaveBytes, 'x')}}] {
            return json;
        });
        QCOMPARE(QSet(m_troubles.begin(), m_troubles.end()), QSet{Trouble::TooLarge});
        QCOMPARE(load("game"), 7);
    }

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
        QVERIFY(settings.sound() && !settings.isOn("yard/sendsDue") &&
                !settings.isOn("yard/liveMark"));
    }

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    QList<Trouble> m_troubles;
};

QTEST_GUILESS_MAIN(StorageTest)
#include "tst_storage.moc"
