#include "app/catalogue.h"
#include "shell/pasted_codes.h"
#include "support/help.h"
#include "ui/drivers.h"

#include <QAccessible>
#include <QClipboard>

namespace {

constexpr QSize phone(360, 640);
constexpr QSize desktop(1280, 800);
constexpr std::uint64_t seed = 5;

QRect boxOf(const QQuickItem* item)
{
    return item->mapRectToScene({0, 0, item->width(), item->height()}).toRect();
}

QList<QQuickItem*> itemsLike(const Player& player, const QRegularExpression& name)
{
    QList<QQuickItem*> items = player.topLayer();
    items.removeIf([&](const QQuickItem* each) { return !each->objectName().contains(name); });
    return items;
}

bool isHelped(const Player& player)
{
    return player.item("moves")->property("glyph") == "hint";
}

int starsOnCard(const Player& player)
{
    return player.item("stars")->property("count").toInt();
}

void waitForGame(const Player& player)
{
    QTRY_VERIFY_WITH_TIMEOUT(player.model().status().waitingFor.isEmpty(), 60'000);
    QCoreApplication::processEvents();
}

} // namespace

// What every game of the catalogue must do alike.
class ContractTest : public QObject {
    Q_OBJECT

    static QString game()
    {
        QFETCH_GLOBAL(const QString, name);
        return name;
    }

    static Driver driver() { return driverOf(game()); }

    static std::unique_ptr<Player> start(const Opening& opening, QSize size = desktop,
                                         const QString& folder = {})
    {
        auto player = std::make_unique<Player>(opening, size, folder);
        player->settings().setSpeed("off");
        waitForGame(*player);
        return player;
    }

    static Opening level() { return {.seed = seed, .level = driver().level, .game = game()}; }

    static void open(const Player& player, std::uint64_t other = 0)
    {
        player.model().launch(seed + other, driver().level + static_cast<int>(other));
        waitForGame(player);
    }

    static void takeHint(const Player& player)
    {
        player.takeHint();
        QTRY_VERIFY_WITH_TIMEOUT(isHelped(player), 60'000);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        // CTest runs the games side by side, each by its place in the catalogue.
        const bool isAlone = qEnvironmentVariableIsSet("YARD_ONLY_GAME");
        for (const GameInfo& info :
             catalogue().mid(qEnvironmentVariableIntValue("YARD_ONLY_GAME"), isAlone ? 1 : -1)) {
            QTest::newRow(qPrintable(info.name)) << info.name;
        }
    }

    void helpBelongsToThePuzzleUntilItIsWon()
    {
        const QTemporaryDir home;
        {
            const auto player = start(level(), desktop, home.path());
            open(*player, 1);
            driver().move(*player);
            open(*player);
            driver().move(*player);
            takeHint(*player);
            player->type("r");
            QVERIFY(isHelped(*player));
            // A move in the puzzle before drops the helped one from the history.
            player->type("uuur");
            QVERIFY(!isHelped(*player));
        }
        const auto player = start({.game = game()}, desktop, home.path());
        open(*player);
        QVERIFY(isHelped(*player));
        driver().win(*player);
        QCOMPARE(starsOnCard(*player), 2);
        QVERIFY(player->model().ledger().total() <= 2);
        QCOMPARE(player->text("nextStar"), "For the next star, play it again without help.");
        player->click("again");
        QVERIFY(!isHelped(*player));
        driver().win(*player);
        QCOMPARE(starsOnCard(*player), 3);
    }

    void theIdeaIsFreeAndEachMoveCostsAStarThatIsToldFirst()
    {
        const auto player = start(level(), phone);
        const QString usual = player->text("message");
        player->touch("hint");
        player->waitForHint();
        const QString idea = player->text("message");
        QVERIFY(idea != usual && idea.endsWith("Ask again to see a move"));
        QVERIFY(!player->find("confirm") && !player->find("markedTo") &&
                !player->find("advisedBay"));
        player->touch("hint");
        QVERIFY(player->model().status().hintPrice.contains("two at most"));
        player->touch("decline");
        QVERIFY(!isHelped(*player) && player->text("message") == idea);

        player->touch("hint");
        player->touch("confirm");
        QTRY_VERIFY(player->text("message") != idea);
        player->touch("hint");
        player->press(Qt::Key_Escape);
        player->takeHint();
        QVERIFY2(player->model().standing().help == core::Help::OneMove, "it was the same move");

        driver().move(*player);
        player->takeHint();
        QVERIFY(player->model().standing().help == core::Help::More);
        player->type("r");
        driver().win(*player);
        QCOMPARE(starsOnCard(*player), 1);
    }

    void theBestSolutionIsKeptWatchedAndShared()
    {
        const QTemporaryDir home;
        const auto openFixed = [](const Player& player) {
            if (player.model().levelSet() != nullptr) {
                player.model().levelSet()->open(2);
            } else {
                player.model().daily()->openToday();
            }
            waitForGame(player);
        };
        {
            const auto player = start({.game = game()}, desktop, home.path());
            openFixed(*player);
            driver().win(*player);
            player->type("r");
        }
        const auto player = start({.game = game()}, desktop, home.path());
        const int stars = player->model().ledger().total();
        player->openFromMenu("showBest");
        QVERIFY(player->model().review()->isOpen() && player->model().solutionCosts());
        player->click("done");
        player->openFromMenu("openCodes");
        player->click("copyBest");
        const QString code = QGuiApplication::clipboard()->text();
        QVERIFY(code.startsWith(player->model().shareCode()) &&
                player->model().ledger().total() == stars);

        const auto other = std::make_unique<Player>(Opening{.game = "map"});
        other->paste(code.chopped(1));
        QVERIFY(other->text("news").contains("mistyped"));
        other->paste("> Beat this: " + code + "!");
        QVERIFY(other->item("showPasted")->property("detail").toString().contains("one star"));
        QVERIFY(!helpedIn(other->model().standing()) &&
                other->model().pasted() == player->model().best());
        other->click("showPasted");
        other->click("done");
        QVERIFY(isHelped(*other) && other->text("moves") == "0");
    }

    void returnMakesTheMoveThatAHintShows()
    {
        const auto player = start(level());
        // The arrow gives a track the focus, in the games that have tracks.
        player->press(Qt::Key_Down);
        for (int moves = 1; moves <= 2; ++moves) {
            player->takeHint();
            player->press(Qt::Key_Return);
            QCOMPARE(player->model().standing().moves, moves);
        }
    }

    void watchingTheSolutionLeavesThePlayersPosition()
    {
        const auto player = start({.game = game()});
        driver().openLevel(*player, 3);
        waitForGame(*player);
        driver().move(*player);
        player->model().review()->showSolution();
        player->model().review()->close();
        const auto picture = [&] {
            player->settle();
            QStringList pieces{player->text("moves")};
            for (QQuickItem* each : itemsLike(*player, driver().pieces)) {
                const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(each);
                pieces.append(QDebug::toString(boxOf(each)) +
                              (face != nullptr ? face->text(QAccessible::Name) : QString()));
            }
            return pieces;
        };
        const QStringList before = picture();
        player->openFromMenu("showSolution");
        player->model().redo();
        player->model().redo();
        QVERIFY(picture() != before);
        player->click("done");
        QCOMPARE(picture(), before);
        player->type("u");
        QCOMPARE(player->text("moves"), "0");
    }

    void aCodeOfAFixedLevelOpensAsThatLevel()
    {
        const auto player = start({.game = game()});
        player->settings().setAllOpen(true);
        driver().openLevel(*player, 5);
        waitForGame(*player);
        const QString code = player->model().shareCode();
        const auto other = start({.game = "yard"});
        other->paste(code);
        waitForGame(*other);
        QCOMPARE(other->window()->title() + other->text("level"),
                 player->window()->title() + player->text("level"));
        driver().win(*other);
        QCOMPARE(other->model().ledger().total(), 3);
    }

    void openEveryLevelOpensThemInEveryGame()
    {
        const auto player = start({.game = game()});
        for (const bool isOn : {false, true}) {
            player->openFromMenu("openLevels");
            QCOMPARE(player->item(driver().lateLevel)->isEnabled(), isOn);
            player->click("close");
            player->click("openSettings");
            player->click("allOpen");
            player->click("close");
            player->click("close");
        }
    }

    void hintsAreFreeInTheFirstPuzzle()
    {
        const auto player = start({.game = game()});
        const QString message = player->text("message");
        player->takeHint();
        QVERIFY(player->text("message") != message && !isHelped(*player));
        driver().win(*player);
        QCOMPARE(starsOnCard(*player), 3);
        QCOMPARE(player->model().ledger().total(), 3);
    }

    void aSecondTryNeverLowersTheFirst()
    {
        const QTemporaryDir home;
        {
            const auto player = start(level(), desktop, home.path());
            driver().win(*player);
            QCOMPARE(starsOnCard(*player), 3);
            player->type("r");
            takeHint(*player);
        }
        const auto player = start({.game = game()}, desktop, home.path());
        driver().win(*player);
        QCOMPARE(starsOnCard(*player), 3);
        QVERIFY(player->text("outcome").contains("better try"));
    }

    void figuresAndMenusHaveOneOrder()
    {
        const auto player = start({.game = game()});
        const QList<GameFigure> figures = player->model().status().figures;
        QCOMPARE((QStringList{figures[0].name, figures[1].name, figures[2].name}),
                 (QStringList{"level", "moves", "par"}));
        QCOMPARE(figures[0].label + figures[2].label, "LevelPar");
        QVERIFY(player->centreOf("moves").x() < player->centreOf("par").x());
        const int par = player->text("par").toInt();
        driver().win(*player);
        QVERIFY(starsOnCard(*player) == 3 && player->text("moves").toInt() <= par);

        player->click("menu");
        QStringList buttons;
        for (const QQuickItem* item : player->topLayer()) {
            if (item->inherits("QQuickAbstractButton")) {
                buttons.append(item->property("text").toString());
            }
        }
        QCOMPARE(buttons, (QStringList{"Close", "Levels", "Solutions", "Share", "Paste a code",
                                       "Settings", "How to play"}));
    }

    void aCodeOpensFromAnywhereInAnyText()
    {
        const auto player = start(level());
        player->press(Qt::Key_C, Qt::ControlModifier);
        const QString code = QGuiApplication::clipboard()->text();
        const QStringList places = GameHost::namesOf(catalogue());
        QStringList texts{code,
                          "Try this one: " + code + ". I am stuck at 10:30!",
                          "> **" + code + "** is hard",
                          "“" + code.toLower() + "”",
                          "これ" + code + "です",
                          "`" + code + "`\r\nand again: " + code};
        for (qsizetype at = 1; at < code.size(); ++at) {
            const QString wrapped = "> Look: " + QString(code).insert(at, "\r\n> ") + " 😀";
            const auto found = PastedCodes::in(wrapped, catalogue());
            QVERIFY2(found && *found == (QList<PastedCodes::Found>{{game(), code}}),
                     qPrintable(wrapped));
            if (at % 32 == 1) {
                texts.append(wrapped);
            }
        }
        for (qsizetype i = 0; i < texts.size(); ++i) {
            player->host().open(game());
            open(*player, 1);
            player->host().open(places[i % places.size()]);
            if (i % 2 == 1) {
                player->type("m");
            }
            player->paste(texts[i]);
            QVERIFY2(player->host().current() == game(), qPrintable(texts[i]));
            waitForGame(*player);
            QVERIFY2(player->model().shareCode() == code && !player->find("close"),
                     qPrintable(texts[i]));
        }
    }

    void aRefusedPasteSaysSoAndTwoCodesGetAChoice()
    {
        const auto player = start(level(), phone);
        const QString first = player->model().code();
        open(*player, 1);
        const QString second = player->model().code();
        for (const QString& text :
             {QString("See you at the station"), "Try " + first + "99 today"}) {
            player->paste(text);
            QVERIFY2(player->text("message").startsWith("The pasted text cannot be played: "),
                     qPrintable(text));
            QCOMPARE(player->model().code(), second);
        }
        driver().win(*player);
        player->item("result");
        player->paste("Well done");
        QVERIFY(player->text("remark").startsWith("The pasted text"));
        player->paste(second + '\n' + first);
        player->touch("choice1");
        waitForGame(*player);
        QCOMPARE(player->model().code(), first);
    }

    void theCommandLineFindsACodeToo()
    {
        const QString code = start(level())->model().code();
        const auto opening =
            readOpening({"shunting-yard", "--code", "Try this one: " + code + '!'});
        QVERIFY(opening);
        QCOMPARE(opening->game + opening->code, game() + code);
    }

    void replacingAGameSaysThatUndoBringsItBack()
    {
        const auto player = start(level());
        const QString other = player->model().code();
        open(*player, 1);
        QVERIFY(!player->text("message").contains("Undo brings"));
        const QString code = player->model().code();
        driver().move(*player);
        for (const bool pasted : {false, true}) {
            pasted ? player->paste(other) : open(*player);
            QTRY_COMPARE(player->text("message"), "Undo brings back the game you were playing");
            player->type("u");
            QCOMPARE(player->model().code() + player->text("moves"), code + '1');
            QVERIFY(!player->text("message").contains("Undo brings"));
        }
    }

    void aStrayTapPressesNothingNew()
    {
        const auto player = start(level(), phone);
        // With the usual time, a slow machine would let the guard lapse between two lines of this
        // test.
        player->theme().setProperty("guardTime", 600'000);
        const QString code = player->model().code();
        driver().win(*player);
        player->touch("next");
        waitForGame(*player);
        QVERIFY(player->find("result") && player->model().code() == code);

        const QPoint menu = player->centreOf("menu");
        player->tapAt(menu);
        player->tapAt(menu);
        const QPoint settings = player->reach("openSettings");
        player->touch("openSettings");
        player->settle();
        // The window notes its place in its own time.
        const auto choices = [&] {
            QVariantMap values = player->settings().values();
            values.remove("window");
            return values;
        };
        const QVariantMap before = choices();
        const qsizetype items = player->topLayer().size();
        player->tapAt(settings);
        QCOMPARE(player->topLayer().size(), items);
        QCOMPARE(choices(), before);
    }

    void theGuardOnACardLapses()
    {
        const auto player = start(level(), phone);
        player->guardTaps();
        driver().win(*player);
        player->item("next");
        QTRY_VERIFY(!player->find("tapGuard"));
        player->touch("next");
        waitForGame(*player);
        // A puzzle that has no next one leads to the levels.
        QVERIFY(!player->find("result") || player->find("close"));
    }

    void theCardWaitsForTheEndingAndCoversNoneOfIt()
    {
        const auto player = start(level());
        for (const QSize size : {desktop, phone, phone.transposed(), QSize(320, 320)}) {
            for (const char* speed : {"fast", "off"}) {
                player->resize(size);
                player->settings().setSpeed(speed);
                player->type("r");
                driver().win(*player);
                QVERIFY(!player->find("result"));
                const QQuickItem* card = player->item("result");
                player->settle();
                const QPoint atRest =
                    boxOf(itemsLike(*player, driver().pieces).value(0, player->item("par")))
                        .center();
                QTRY_COMPARE(card->scale(), 1);
                player->waitForStillness();
                const QList<QQuickItem*> pieces = itemsLike(*player, driver().pieces);
                QVERIFY(!pieces.isEmpty());
                QCOMPARE(boxOf(pieces[0]).center(), atRest);
                // A railway keeps its layout under the card, and the other boards make room.
                for (const QQuickItem* piece :
                     player->find("landmark") ? QList<QQuickItem*>() : pieces) {
                    QVERIFY2(!boxOf(card).contains(
                                 boxOf(piece).topLeft() +
                                 QPoint(boxOf(piece).width(), boxOf(piece).height()) / 2),
                             qPrintable(piece->objectName()));
                }
            }
        }
    }

    void theBoardHasHalfOfTheWindow()
    {
        const auto player = start(level());
        for (const int width : {320, 340, 360, 420, 500, 568, 617, 640, 800, 1280}) {
            for (const int height : {320, 350, 360, 420, 480, 640, 800}) {
                player->resize({width, height});
                const QRect room = boxOf(player->item("boardRoom"));
                const QByteArray size =
                    QByteArray::number(width) + 'x' + QByteArray::number(height);
                QVERIFY2(2 * room.width() * room.height() >= width * height, size);
                QVERIFY2(!room.adjusted(1, 1, -1, -1).intersects(boxOf(player->item("desk"))),
                         size);
                for (const QQuickItem* piece : itemsLike(*player, driver().pieces)) {
                    QVERIFY2(room.intersects(boxOf(piece).adjusted(0, 0, 1, 1)), size);
                }
            }
        }
    }

    void aLongerMessageMovesNothing()
    {
        const auto player = start(level(), phone);
        for (const QSize size : {phone, desktop}) {
            player->resize(size);
            const QRect upper =
                boxOf(player->item("boardRoom")).adjusted(0, 0, 0, -size.height() / 4);
            const QImage before = player->window()->grabWindow().copy(upper);
            player->paste("1:" + QString(150, 'w'));
            QVERIFY(player->text("message").size() > 60);
            player->waitForStillness();
            QCOMPARE(player->window()->grabWindow().copy(upper), before);
            driver().move(*player);
            player->type("u");
        }
    }

    void theFocusRingShowsOnlyWhileKeysAreInUse()
    {
        const auto player = start(level());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Tab}) {
            player->press(key);
            QVERIFY(key != Qt::Key_Tab || player->find("focusRing"));
            player->click("moves");
            QVERIFY(!player->find("focusRing"));
        }
    }

    void noDragStartsInTheEdgeStrip()
    {
        const auto player = start(level(), phone);
        const QRect room = boxOf(player->item("boardRoom"));
        for (int y = room.top(); y < room.bottom(); y += 12) {
            for (const int x : {22, phone.width() - 22}) {
                player->dragByTouch({x, y}, {phone.width() / 2, y});
                player->dragByTouch({x, y},
                                    {x, room.center().y() + (y < room.center().y() ? 90 : -90)});
                QCOMPARE(player->text("moves"), "0");
            }
        }
    }

    void theMapsMenuAndCtrlQQuit()
    {
        for (const bool byKey : {false, true}) {
            const auto player = start(level());
            player->type(byKey ? "m" : "gm");
            byKey ? player->press(Qt::Key_Q, Qt::ControlModifier) : player->click("quit");
            QTRY_VERIFY(!player->window()->isVisible());
        }
    }

    void theMapTheNextJobTodaysPuzzleAndACodeAreWithinTwoPresses()
    {
        const auto player = start(level(), phone);
        const auto pressing = [&](const char* first, const char* second) {
            player->host().open(game());
            for (const char* button : {first, second}) {
                player->tapAt(player->centreOf(button));
                player->settle();
            }
            waitForGame(*player);
            return player->window()->title().section(" - ", 1);
        };
        QCOMPARE(pressing("toMap", "goOn"), "Village halt");
        QCOMPARE(pressing("toMap", "today-yard"), "Daily yard");
        QCOMPARE(pressing("toMap", "today-goods-yard"), "Daily goods job");
        QGuiApplication::clipboard()->setText("2,2:3,1,2,4");
        QCOMPARE(pressing("menu", "paste"), "Own yard");
    }

    void backGoesUpOneStep()
    {
        const auto player = start(level());
        player->type("m");
        const auto back = [&] {
            player->press(Qt::Key_Back);
            return player->host().current();
        };
        QCOMPARE(back(), game());
        QCOMPARE(back(), "map");
        QCOMPARE(back(), "map");
        player->click("place-station");
        if (player->find("door-" + game()) != nullptr) {
            player->station().enter(game());
            QCOMPARE(back(), "station");
        }
        QCOMPARE(back(), "map");
    }
};

QTEST_MAIN(ContractTest)
#include "tst_contract.moc"
