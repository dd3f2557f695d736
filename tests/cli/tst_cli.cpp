#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryFile>
#include <QTest>

namespace {

struct Answer {
    int status = -1;
    QByteArray out;
    QByteArray error;

    QJsonObject json(int line = 0) const
    {
        return QJsonDocument::fromJson(out.split('\n').value(line)).object();
    }
};

Answer cli(const QString& arguments, const QByteArray& input = {})
{
    QProcess process;
    process.start(CLI_PROGRAM, QProcess::splitCommand(arguments));
    process.write(input);
    process.closeWriteChannel();
    const bool exited =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().replace("\r\n", "\n"),
            process.readAllStandardError().replace("\r\n", "\n")};
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
#ifdef Q_OS_LINUX
    void lostOutputIsReported()
    {
        for (const char* arguments : {"--help", "deal --seed 1 --level 1", "solve 1:1,2,3 --json",
                                      "play 1:1 AD", "maze deal --seed 1 --level 1"}) {
            QProcess process;
            process.setStandardOutputFile("/dev/full");
            process.start(CLI_PROGRAM, QProcess::splitCommand(QString(arguments)));
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 2);
            QCOMPARE(
                process.readAllStandardError(),
                "shunting-yard-cli: the output could not be written: no space left on device\n");
        }
    }
#endif

    void drawsAGoodsJobForPeople()
    {
        QCOMPARE(cli("goods play G3+2/4:=ABT/2o:L/3f:CAT=LC/2s2:BD~D 4+1").out,
                 "1 | . . . .            It needs A B T, in this sequence\n"
                 "2   L -                Loop\n"
                 "3 | C A T              Far siding. It needs L C, in this sequence\n"
                 "4 | B .                Shed of 2. It needs D, in any sequence\n"
                 "Engine at the near end: D . .\n"
                 "Moves: 1. Not solved yet.\n");
        QCOMPARE(cli("goods solve G1/1:A/1:=A").out,
                 "G1/1:A/1:=A\n"
                 "1 | A\n"
                 "2 | .                  It needs A, in this sequence\n"
                 "Engine at the near end: .\n"
                 "Par 2, proven: 1+1 2-1\n"
                 "1. Fetch A from track 1\n"
                 "2. Leave A on track 2\n\n");
    }

    void aWordAfterAGoodsCodeIsNotTakenForWagons()
    {
        const Answer answer = cli("goods solve G3/5:ABC=CBA/3:/3: ok");
        QCOMPARE(answer.status, 2);
        QVERIFY(answer.error.contains("\"ok\" stands apart"));
    }

    void dealsSolvesAndPlaysGoods()
    {
        const QJsonObject dealt = cli("goods deal --seed 1 --level 2 --json").json();
        const QString code = dealt["code"].toString();
        QCOMPARE(dealt["target"], dealt["par"].toInt() + 2);
        const QJsonObject solved = cli("goods solve --json " + code).json();
        QCOMPARE(solved["par"], dealt["par"]);
        const QString moves = solved["moves"].toVariant().toStringList().join(' ');
        const Answer played = cli("goods play " + code + ' ' + moves + " --json");
        QVERIFY(played.status == 0 && played.json()["solved"] == true &&
                played.json()["refused"].isNull());

        const Answer refused = cli("goods play G2+2/3o:ABC/2f: r 1+2 R 2-1 --json");
        QCOMPARE(refused.status, 1);
        for (const char* part : {R"("count":2)", R"("end":"far")", R"("held":"BA")",
                                 R"("refused":"not-alone")", R"("tracks":["C",""])"}) {
            QVERIFY2(refused.out.contains(part), part);
        }
        const Answer listed = cli("goods list --json");
        QCOMPARE(listed.out.count('\n'), 96);
        QVERIFY(listed.json(95)["id"] == "8-12" && listed.json(95)["stop"] == 8 &&
                listed.json(95)["par"] == 17 && listed.json(95)["optional"] == false &&
                listed.json(0)["name"] == "First train");
        QVERIFY(cli("goods solve G2/3:AXX=ABC/2:BC/2:")
                    .out.contains("Par 4, proven: 1+2 3-2 2+2 1-2\n1. Fetch X X"));
        for (const char* bad :
             {"goods", "goods deal --seed 1 --level 3", "goods deal --seed 1 --level 1 --grade 4",
              "goods play G1/1:A A1", "goods solve G1/1:A=B", "goods solve"}) {
            QVERIFY2(cli(bad).status == 2, bad);
        }
    }

    void drawsAChainOfJobsAndPrintsTheirCards()
    {
        const QString command = "goods next G2/3:ABC+DCBA/2:DE/2: --seed 7 --count 3";
        const Answer chain = cli(command + " --json");
        QVERIFY(chain.status == 0 && chain.out.count('\n') == 3 &&
                chain.out == cli(command + " --json").out);
        QJsonObject stood = cli("goods play G2/3:ABC/2:DE/2: --json").json();
        for (int i = 0; i < 3; ++i) {
            const QString code = chain.json(i)["code"].toString();
            QCOMPARE(cli("goods play --json " + code).json()["tracks"], stood["tracks"]);
            QCOMPARE(cli("goods solve --json " + code).json()["par"], chain.json(i)["par"]);
            stood = cli("goods play --json " + code + ' ' +
                        chain.json(i)["moves"].toVariant().toStringList().join(' '))
                        .json();
            QCOMPARE(stood["solved"], true);
        }
        QCOMPARE(cli("goods next G2/2:AB~AB/2: --seed 1").status, 1);

        const QTemporaryDir folder;
        QFile file(folder.filePath("job cards.pdf"));
        const QString pdf = '"' + file.fileName() + '"';
        const Answer bad = cli("goods cards - --out " + pdf, "G1/2:AX=A\nG1/2:A=B\n");
        QVERIFY(bad.status == 2 && bad.error.contains("line 2") && !file.exists());
        QVERIFY(cli("goods cards - --out " + pdf, QByteArray("G1/2:AX=A\n").repeated(501))
                    .error.contains("limit"));
        QCOMPARE(cli("goods cards - --paper a4 --language ja --json --out " + pdf, cli(command).out)
                     .json()["jobs"],
                 3);
        QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().contains("/MediaBox [0 0 595"));
        for (const QString& wrong : QStringList{
                 "goods next G1/2:AX=A", "goods next G1/2:AX=A --seed 1 --count 0", "goods cards -",
                 "goods cards - --out x.pdf --paper a3", "goods cards - --out x.pdf --language tlh",
                 "goods cards " + pdf + " --out " + pdf}) {
            QVERIFY2(cli(wrong).status == 2, qPrintable(wrong));
        }
    }

    void aFileOfGoodsJobsGetsAnHonestAnswerALine()
    {
        const Answer mixed =
            cli("goods solve --file - --json --budget 50",
                "G1/2:AX=A\r\nG1/2:A=B\r\nG1/2:BA=AB\r\nG3/5:XXEDX=ABCDE/3:B/3:AC\r\n");
        QCOMPARE(mixed.status, 2);
        QVERIFY(mixed.error.contains("line 2: the orders want 1 of wagon B"));
        QVERIFY(mixed.json(0)["par"] == 1 && mixed.json(1)["solvable"] == false &&
                mixed.json(2)["solvable"].isNull());
        const QByteArray job = "G1/2:AX=A\n#";
        QCOMPARE(cli("goods solve --file -", job.leftJustified(2 << 20, 'x')).status, 0);
        QVERIFY(cli("goods solve --file -", job.leftJustified((2 << 20) + 1, 'x'))
                    .error.contains("limit of 2 MiB"));
    }

    void dealsSolvesAndPlays()
    {
        const QJsonObject dealt = cli("deal --seed 18446744073709551615 --level 12 --json").json();
        const QString code = dealt["code"].toString();
        QCOMPARE(code, "5,4,3:12,2,6,14,11,9,7,3,15,8,5,13,4,10,1");
        QCOMPARE(dealt["par"], 30);
        QCOMPARE(dealt["target"], 32);

        const QJsonObject solved = cli("--json solve " + code).json();
        QCOMPARE(solved["proven"], true);
        QCOMPARE(solved["par"], 30);

        const QString moves = solved["moves"].toVariant().toStringList().join(' ');
        const Answer played = cli("play " + code + ' ' + moves + " --json");
        QCOMPARE(played.status, 0);
        QCOMPARE(played.json()["solved"], true);
        QCOMPARE(played.json()["count"], 30);
        QVERIFY(played.json()["refused"].isNull());
    }

    void dealsSolvesAndRunsAMaze()
    {
        const QByteArray list = cli("maze deal --seed 1 --level 3").out;
        const QJsonObject solved = cli("maze solve - --json", list).json();
        QCOMPARE(solved["proven"], true);
        QCOMPARE(solved["solutions"], 1);
        const QString arrows = solved["arrows"].toVariant().toStringList().join(' ');
        const Answer won = cli("maze run - " + arrows + " --json", list);
        QCOMPARE(won.status, 0);
        QCOMPARE(won.json()["result"], "won");
        QCOMPARE(cli("maze run " + solved["code"].toString() + ' ' + arrows).status, 0);

        const Answer unknown = cli("maze solve - --budget 0 --json", list);
        QVERIFY(unknown.status == 1 && unknown.json()["solvable"].isNull());
        QCOMPARE(cli("maze solve - --json", "2,2,0,8,6").json()["solvable"], false);
        const Answer dead = cli("maze run - 0,0,r --json", "3,3,1,2,8,0,5");
        QCOMPARE(dead.status, 1);
        QCOMPARE(dead.out.trimmed(), R"({"result":"dead","steps":2})");
    }

    void aBadMazeCommandIsNamed()
    {
        const QByteArray board = "3,3,1,2,\n8,0,5";
        const QList<std::array<QByteArray, 3>> cases{
            {"maze", "", "needs deal, solve or run"},
            {"maze fly", "", "no command"},
            {"maze solve", "", "takes one file"},
            {"maze solve nowhere.txt", "", "cannot read"},
            {"maze solve -", board + "5", "line 2: 55 is an unknown square"},
            {"maze run -", board, "put an arrow on the start square, 0,0"},
            {"maze run - 0,0", board, "is not a row, a column"},
            {"maze run - 0,0,R 0,1,R", board, "arrow 2: no such arrow is left"},
            {"maze run - 0,3,R", board, "not on the board"},
            {"maze deal --seed 1 --level 4", "", "from 1 to 3"}};
        for (const auto& [command, input, words] : cases) {
            const Answer answer = cli(command, input);
            QVERIFY2(answer.status == 2 && answer.error.contains(words), command + answer.error);
        }
    }

    void playStopsAtTheFirstRefusal()
    {
        const Answer answer = cli("play 3,2:1,4,2,5,3 a1 A1 AD A2 --json");
        QCOMPARE(answer.status, 1);
        QCOMPARE(answer.json()["refused"], "out-of-order");
        QCOMPARE(answer.json()["count"], 2);
        QCOMPARE(answer.json()["arrival"].toArray(), (QJsonArray{1, 4, 2}));
        QCOMPARE(answer.json()["sidings"].toArray(), (QJsonArray{QJsonArray{3, 5}, QJsonArray{}}));
        QCOMPARE(cli("play 1:1 A7 --json").json()["refused"], "unknown-track");
    }

    void drawsTheYardForPeople()
    {
        QCOMPARE(cli("play 1:1,2 A1").out, "A |[ 1]  . --+--\n"
                                           "1     |[ 2]--+\n"
                                           "D |  .   . --+\n"
                                           "Moves: 1. Wagon 1 is due.\n");
    }

    void anUnsolvableYardIsStatusOne()
    {
        const Answer answer = cli("solve 3,3:1,2,3,4,5,6,7,8,9 --json");
        QCOMPARE(answer.status, 1);
        QCOMPARE(answer.json()["solvable"], false);
        QCOMPARE(answer.json()["reason"],
                 "wagon 1 has 8 wagons in its way, and the sidings hold 6");
    }

    void anUnprovenAnswerHasNoPar()
    {
        const Answer answer = cli("solve 2,3:1,5,2,3,4 --budget 0 --json");
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer.json()["solvable"], true);
        QCOMPARE(answer.json()["proven"], false);
        QVERIFY(!answer.json().contains("par"));
    }

    void aBadLineIsNamedAndTheRestAreSolved()
    {
        const Answer answer =
            cli("solve --file - --json", "1:1,2\r\n# note\r\n3,2:1,4,2,4,3\r\n1:1");
        QCOMPARE(answer.status, 2);
        QVERIFY(answer.error.contains("line 3: wagon 4 appears twice, and 5 is missing"));
        QCOMPARE(answer.json(0)["par"], 3);
        QCOMPARE(answer.json(1)["par"], 1);
    }

    void readsAFileUpToItsLimit()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(QByteArray("1:1\n").leftJustified(qsizetype{1024} * 1024));
        file.flush();
        const QString command = "solve --file \"" + file.fileName() + '"';
        QCOMPARE(cli(command).status, 0);
        file.write(" ");
        file.flush();
        QCOMPARE(cli(command).status, 2);
        QVERIFY(cli(command).error.contains("1 MiB"));
    }

    void badUsageIsStatusTwo_data()
    {
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* arguments, const QString& cause) {
            QTest::newRow(arguments) << cause;
        };
        add("--json", "a command is missing");
        add("shunt", "no command \"shunt\"");
        add("deal --seed 1", "--level");
        add("deal --seed -1 --level 1", "--seed takes");
        add("deal --seed 18446744073709551616 --level 1", "--seed takes");
        add("deal --seed 1 --level 13", "from 1 to 12");
        add("deal --seed 1 --seed 2 --level 1", "more than once");
        add("deal --level 1 --seed", "missing value");
        add("solve", "either a code or --file");
        add("solve 1:1 --fast", "unknown option");
        add("solve 1:1 --seed 1", "does not take --seed");
        add("solve --file no-such-file", "cannot read");
        add("solve --file .", "folder");
        add("solve --file -", "no code");
        add("play", "takes a code");
        add("play 1:1 AD A", "\"A\" is not a move");
    }

    void badUsageIsStatusTwo()
    {
        QFETCH(const QString, cause);
        const Answer answer = cli(QTest::currentDataTag());
        QCOMPARE(answer.status, 2);
        QCOMPARE(answer.out, "");
        QVERIFY2(answer.error.contains(cause.toUtf8()), answer.error.data());
    }

    void hasHelpAndVersion()
    {
        QVERIFY(cli("--help").out.contains("solve --file FILE"));
        QVERIFY(cli("--version").out.startsWith("shunting-yard-cli 0."));
        QCOMPARE(cli("deal --help").status, 0);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "tst_cli.moc"
