#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

// The game's own command line, with no display to open.
class LaunchTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("--help") << 0 << "--language";
        QTest::newRow("--version") << 0 << "shunting-yard 0.";
        QTest::newRow("--level 0") << 2 << "from 1 to 12";
        QTest::newRow("--seed x") << 2 << "--seed takes";
        QTest::newRow("--code 3,2:1,4,2,4,3") << 2 << "wagon 4 appears twice";
        QTest::newRow("--code 1:1,2,3") << 2 << "wagon 1 has 2 wagons in its way";
        QTest::newRow("--code \"1:1,2 or 2:1,2\"") << 2 << "holds 2 codes";
        QTest::newRow("--game nodes --code 1:1,2") << 2 << "begin with ND";
        QTest::newRow("--code 1:1 --seed 1") << 2 << "does not go with";
        QTest::newRow("--game chess") << 2 << "no game \"chess\"";
        QTest::newRow("--game arrow-maze --level 4") << 2 << "from 1 to 3";
        QTest::newRow("--code AM-123") << 2 << "mistyped";
        QTest::newRow("--game arrow-maze --code 2,2,0,0,6") << 2 << "no start";
        QTest::newRow("--game goods-yard --level 3") << 2 << "from 1 to 2";
        QTest::newRow("--code G1/2:BA=AB") << 2 << "no way of shunting";
        QTest::newRow("--game nodes --level 0") << 2 << "from 1 to 9999";
        QTest::newRow("--game dig-site --level 13") << 2 << "from 1 to 12";
        QTest::newRow("--code nd-123") << 2 << "mistyped";
        QTest::newRow("--game dig-site --code ND-123") << 2 << "begin with DS";
        QTest::newRow("--game station --seed 1") << 2 << "takes no --seed";
        QTest::newRow("--language zz") << 2 << "no language \"zz\"";
        QTest::newRow("--game 貨車عربة") << 2 << "no game \"貨車عربة\"";
        QTest::newRow("--fast") << 2 << "unknown option";
        QTest::newRow("yard") << 2 << "not a flag";
#ifdef Q_OS_LINUX
        QTest::newRow("--game yard") << 2 << "no display";
#endif
    }

    void answers()
    {
        QFETCH(const int, status);
        QFETCH(const QString, words);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        QProcess game;
        game.setProcessEnvironment(environment);
        game.start(GAME_PROGRAM, QProcess::splitCommand(QString(QTest::currentDataTag())));
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        QCOMPARE(game.exitCode(), status);
        const QByteArray said =
            status == 0 ? game.readAllStandardOutput() : game.readAllStandardError();
        QVERIFY2(said.contains(words.toUtf8()), said.data());
    }

#ifdef Q_OS_LINUX
    void aDisplayThatCannotBeReachedIsReported_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        QTest::newRow("X11") << "DISPLAY" << "no such display";
        QTest::newRow("Wayland") << "WAYLAND_DISPLAY" << "nowhere";
        QTest::newRow("Wayland by name") << "QT_QPA_PLATFORM" << "wayland";
        QTest::newRow("no such platform") << "QT_QPA_PLATFORM" << "teletype";
    }

    void aDisplayThatCannotBeReachedIsReported()
    {
        QFETCH(const QString, variable);
        QFETCH(const QString, value);
        const QTemporaryDir home;
        QProcessEnvironment environment;
        environment.insert("XDG_RUNTIME_DIR", home.path());
        environment.insert("HOME", home.path());
        environment.insert(variable, value);
        QProcess game;
        game.setProcessEnvironment(environment);
        game.start(GAME_PROGRAM, QStringList());
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        QCOMPARE(game.exitCode(), 2);
        QVERIFY(game.readAllStandardError().contains("the display cannot be opened"));
    }

    void lostHelpIsReported()
    {
        QProcess game;
        game.setStandardOutputFile("/dev/full");
        game.start(GAME_PROGRAM, {"--help"});
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitCode(), 2);
    }
#endif
};

QTEST_GUILESS_MAIN(LaunchTest)
#include "tst_launch.moc"
