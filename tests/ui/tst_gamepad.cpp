#include "games/goods/rules/gestures.h"
#include "platform/gamepad.h"
#include "ui/drivers.h"
#include "ui/player.h"

#include <QSignalSpy>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace {

// One of SDL's virtual joysticks, plugged in for as long as it lives.
class Pad {
public:
    explicit Pad(const Player& player)
        : m_player(player), m_gamepad(player.singleton<Gamepad>("Gamepad"))
    {
        player.settings().setSpeed("off");
        player.settle();
        QTRY_VERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0);
        m_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        m_stick = SDL_JoystickOpen(m_index);
        for (const auto trigger :
             {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) {
            SDL_JoystickSetVirtualAxis(m_stick, trigger, SDL_JOYSTICK_AXIS_MIN);
        }
        QTRY_VERIFY(m_gamepad.property("count") == 1);
    }

    ~Pad()
    {
        SDL_JoystickClose(m_stick);
        SDL_JoystickDetachVirtual(m_index);
    }

    Q_DISABLE_COPY_MOVE(Pad)

    // Small letters are the directions, 1 and 2 the bumpers, - and + Select and Start, and T the
    // right trigger.
    void press(const QString& buttons) const
    {
        for (const QChar each : buttons) {
            for (const bool isDown : {true, false}) {
                change([&] {
                    if (each == 'T') {
                        SDL_JoystickSetVirtualAxis(m_stick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                                   isDown ? SDL_JOYSTICK_AXIS_MAX
                                                          : SDL_JOYSTICK_AXIS_MIN);
                    } else {
                        SDL_JoystickSetVirtualButton(
                            m_stick, static_cast<int>(QString("ABXY-.+S.12udlr").indexOf(each)),
                            isDown ? 1 : 0);
                    }
                });
            }
            m_player.settle();
        }
    }

    void lean(SDL_GameControllerAxis axis, Sint16 value) const
    {
        change([&] { SDL_JoystickSetVirtualAxis(m_stick, axis, value); });
    }

    // Presses that button until the control of that name has the focus.
    void goTo(const QString& name, const QString& button) const
    {
        for (int presses = 0; presses < 40 && !m_player.item(name)->hasActiveFocus(); ++presses) {
            press(button);
        }
        QVERIFY2(m_player.item(name)->hasActiveFocus(), qPrintable(name));
    }

private:
    // Returns as soon as the game has heard of it, so that no button is held for long enough to
    // repeat.
    void change(const std::function<void()>& how) const
    {
        QSignalSpy heard(&m_gamepad, &Gamepad::heard);
        how();
        QVERIFY(heard.wait(support::patienceMs));
    }

    const Player& m_player;
    Gamepad& m_gamepad;
    int m_index = -1;
    SDL_Joystick* m_stick = nullptr;
};

} // namespace

class GamepadTest : public QObject {
    Q_OBJECT

private slots:
    void aPadComesAndGoesAndShowsItsButtonsOnlyWhileInUse()
    {
        const Player player({.seed = 1});
        for (int visit = 0; visit < 2; ++visit) {
            {
                const Pad pad(player);
                QVERIFY(!player.find("padY"));
                pad.press("r");
                QVERIFY(player.find("padY") && player.find("padA") && player.find("padStart"));
                player.click("moves");
                QVERIFY(!player.find("padY") && !player.find("padA"));
                pad.lean(SDL_CONTROLLER_AXIS_LEFTX, 30'000);
                QVERIFY(player.find("padY"));
            }
            QTRY_VERIFY(!player.find("padY"));
            QVERIFY(!player.singleton<Gamepad>("Gamepad").findChild<QTimer*>()->isActive());
        }
    }

    void theSortingYardIsPlayedAndTheMapLeadsOn()
    {
        const Player player({.seed = 1});
        const Pad pad(player);
        for (const yard::Move move : std::vector(player.yard().setup().puzzle.solution)) {
            for (const yard::Track track : {move.from, move.to}) {
                pad.goTo(QString("track") + track.name, "r");
                pad.press("A");
            }
            if (player.text("moves") == "2") {
                pad.press("1");
                QCOMPARE(player.text("moves"), "1");
                pad.press("2");
            }
        }
        pad.goTo("review", "T");
        pad.press("AB");
        player.item("result");
        pad.press("A");
        player.waitForDeal();
        QCOMPARE(player.text("level"), "2");
        pad.press("YYA");
        QVERIFY(player.find("markedTo"));

        pad.press("-");
        pad.goTo("place-station", "u");
        pad.goTo("place-nodes", "l");
        pad.press("A");
        pad.goTo("set2", "T");
        pad.press("A");
        QCOMPARE(player.host().current() + player.text("level"), "nodes2");
        pad.press("BX");
        QCOMPARE(player.host().current() + player.text("level"), QString("goods-yard\u200E1-1"));
    }

    void aGoodsJobIsShunted()
    {
        const Player player({.game = "goods-yard"});
        const Pad pad(player);
        const GoodsModel& yard = *player.goods().yard();
        for (const goods::Move move : std::vector(yard.puzzle().solution.moves)) {
            const QString lane = QString("lane%1").arg(move.track);
            pad.goTo(lane, "d");
            pad.press("lll" + QString(goods::bayOf(yard.yard(), yard.state(), move), 'r') + 'A');
        }
        QCOMPARE(player.item("stars")->property("count"), 3);
    }

    void eachSideGameTakesAMove()
    {
        const Player player({.game = "station"});
        const Pad pad(player);
        pad.goTo("door-nodes", "T");
        pad.press("A");
        const nodes::Points before = player.nodes().position().nodes;
        pad.press("ArdX");
        QVERIFY(player.nodes().position().nodes != before);

        player.host().open("dig-site");
        const int side = player.dig().state().board.side;
        const int from = player.dig().hintFrom();
        const int by = player.dig().hintTo() - from;
        const QString slide = by % side == 0 ? QString(std::abs(by / side), by > 0 ? 'd' : 'u')
                                             : QString(std::abs(by), by > 0 ? 'r' : 'l');
        pad.press(QString(side, 'l') + QString(side, 'u') + QString(from % side, 'r') +
                  QString(from / side, 'd') + 'A' + slide + 'A');
        QCOMPARE(player.text("moves"), "1");

        player.host().open("arrow-maze");
        player.waitForDeal();
        const maze::Board board = player.maze().maze()->puzzle().board;
        for (const auto [square, direction] :
             player.maze().maze()->puzzle().solution.arrows.value_or(maze::Arrows())) {
            pad.press(QString(board.width, 'l') + QString(board.height(), 'u') +
                      QString(square % board.width, 'r') + QString(square / board.width, 'd'));
            pad.lean(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX);
            pad.press(QString("lrud")[static_cast<int>(direction) - 1]);
            pad.lean(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        }
        pad.press("X");
        QCOMPARE(player.item("stars")->property("count"), 3);
    }

    void theMenuAndItsSheetsAreWalked()
    {
        const Player player({.seed = 1});
        const Pad pad(player);
        pad.press("+");
        pad.goTo("openSettings", "d");
        pad.press("A");
        pad.goTo("sendsDue", "d");
        pad.press("A");
        QVERIFY(player.settings().isOn(YardGame::sendsDueKey));
        pad.press("B");
        pad.goTo("openRules", "d");
        pad.press("A");
        QVERIFY(player.find("padHelp"));
        pad.press("BB");
        QVERIFY(!player.find("close") && player.host().current() == "yard");
    }
};

QTEST_MAIN(GamepadTest)
#include "tst_gamepad.moc"
