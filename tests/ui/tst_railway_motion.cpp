#include "games/yard/rules/code.h"
#include "railway/permanent_way.h"
#include "railway/rail_scene.h"
#include "support/jobs.h"
#include "support/layouts.h"
#include "ui/player.h"

using audio::Sound;
using namespace railway;

namespace {

// Notes each sound but those of the places.
struct Listener : QObject {
    explicit Listener(const Player& player)
    {
        connect(&player.host(), &GameHost::sounded, this, [this](Sound sound) {
            if (sound < Sound::Birds || sound > Sound::Wind) {
                heard.append(sound);
            }
        });
    }

    QList<Sound> take() { return std::exchange(heard, {}); }

    QList<Sound> heard;
};

RailScene& sceneOf(const Player& player)
{
    return *player.window()->findChild<RailScene*>();
}

} // namespace

// How the railway moves, sounds and uses its room.
class RailwayMotionTest : public QObject {
    Q_OBJECT

private slots:
    void eachEventHasItsSoundWhenThePictureGetsThere()
    {
        const Player player({.code = "2,2:2,1,3"});
        Listener ear(player);
        player.type("a");
        QVERIFY(ear.heard.isEmpty());
        player.waitForRest();
        QCOMPARE(ear.take(), {Sound::Coupling});
        player.type("1");
        QVERIFY(!ear.heard.contains(Sound::Parking));
        player.waitForRest();
        QCOMPARE(ear.take(), (QList{Sound::Rolling, Sound::Points, Sound::Parking}));
        player.type("aa");
        player.waitForRest();
        QCOMPARE(ear.take(), (QList{Sound::Points, Sound::Coupling, Sound::Rolling, Sound::Points,
                                    Sound::SendOff}));
        player.click("offer");
        QTRY_VERIFY_WITH_TIMEOUT(ear.heard.contains(Sound::ThirdStar), 30'000);
        QCOMPARE(ear.heard.count(Sound::SendOff), 2);
        QCOMPARE(ear.heard.last(4),
                 (QList{Sound::Departure, Sound::FirstStar, Sound::SecondStar, Sound::ThirdStar}));
    }

    void theGoodsYardSoundsAlike()
    {
        const Player player({.game = "goods-yard"});
        Listener ear(player);
        player.goods().openText("G2/2:=AB/2:AB/2:");
        player.waitForDeal();
        for (const auto& [move, sound] :
             {std::pair("2+1", Sound::Coupling), std::pair("3-1", Sound::Parking),
              std::pair("2+1", Sound::Coupling), std::pair("1-1", Sound::SendOff)}) {
            player.goods().yard()->play(support::goodsMoves(move));
            QVERIFY(!ear.heard.contains(sound));
            player.waitForRest();
            QCOMPARE(ear.take(), (QList{Sound::Points, Sound::Rolling, sound}));
        }
    }

    void withoutAnimationMovesAreHeardAndMuteSilencesAll()
    {
        const Player player({.code = "2,2:2,1,3"});
        player.settings().setSpeed("off");
        Listener ear(player);
        const QList whole{Sound::Refusal, Sound::Coupling, Sound::Parking, Sound::Departure,
                          Sound::ThirdStar};
        for (const bool sound : {true, false}) {
            player.settings().setSound(sound);
            player.type("r2a1");
            player.click("offer");
            player.item("result");
            QCOMPARE(ear.take(), whole);
            QCOMPARE(player.program().speaker().played(), whole.size());
        }
    }

    void theBladesLieRightBeforeTheEngineMovesOverThem()
    {
        const Player player({.seed = 1, .level = 12});
        RailScene& scene = sceneOf(player);
        const Layout layout = scene.geometry()->layout();
        const std::vector<Points> points = pointsOf(layout);
        QCOMPARE(points.size(), 3U);
        int passed = 0;
        bool wrong = false;
        const auto watch = connect(&scene, &RailScene::moved, this, [&] {
            for (std::size_t i = 0; i < points.size(); ++i) {
                const QLineF fromToe(points[i].toe, scene.engineCentre());
                const auto offBy = [&](qreal angle) {
                    return std::abs(std::remainder(angle + fromToe.angle(), 360));
                };
                if (std::abs(fromToe.length() / layout.pitch - bladeLength) < 0.1 &&
                    std::ranges::any_of(points[i].angles,
                                        [&](auto road) { return offBy(road.second) < 7; })) {
                    ++passed;
                    wrong = wrong || offBy(scene.blades()->poses()[i].angle) > 9;
                }
            }
        });
        scene.setPace(5);
        for (const char* move : {"a3", "32", "21"}) {
            player.type(move);
            player.waitForRest();
        }
        disconnect(watch);
        QVERIFY(passed > 0 && !wrong);
    }

    void wagonsJoltAndAMovesTimeFollowsItsLength()
    {
        const Layout layout = layOut({{{{'A'}, 9}, {{'1'}, 3}, {{'D'}, 9}}}, {0, 0, 1200, 700});
        const Lineup lineup{{{'A', {1, 2, 3, 4, 5, 6, 7, 8}}, {'1', {9}}, {'D', {}}}};
        const auto script = [&](char from, char to) {
            return shunting(layout, lineup, restingSpot(layout, lineup, {}),
                            std::array{Haul{{from}, {to}}}, {});
        };
        QVERIFY(secondsOf(script('A', '1')) < 0.92 * secondsOf(script('1', 'D')));
        QVERIFY(secondsOf(script('1', 'D')) < moveSeconds + 0.001);

        const Leg meeting = script('A', '1').front();
        QVERIFY(meeting.last == Cue::Coupled);
        const Picture still = pictureOf(layout, meeting, 1);
        const auto swayOf = [&](int wagon, qreal seconds) {
            Picture picture = still;
            jolt(layout, meeting, seconds, picture);
            return QLineF(picture.wagons[wagon - 1].centre, still.wagons[wagon - 1].centre)
                .length();
        };
        QVERIFY(swayOf(8, 0.03) > 3 && swayOf(1, 0.03) == 0 && swayOf(1, 0.11) > 2);
        QVERIFY(swayOf(9, 0.03) == 0 && swayOf(1, joltSeconds) == 0);
    }

    void onAPhoneTheLongLanesFoldAndEveryPlaceTakesItsTap()
    {
        const Player player({.seed = 1, .level = 12}, {360, 640});
        player.settings().setSpeed("off");
        QVERIFY(sceneOf(player).geometry()->pitch() >= 36);
        player.tapAt(player.centreOf("wagon11"));
        QCOMPARE(player.yard().pickedWagon(), 4);
        player.tapAt(player.item("yardView")
                         ->mapToScene(sceneOf(player).geometry()->place("D", 0))
                         .toPoint());
        QCOMPARE(player.text("message"), "Wagon 1 must leave before 4");

        for (int round = 0; round < 400; ++round) {
            RailPlan plan{{{{'A'}, 8 + round % 13}}};
            for (int siding = '1'; siding <= '1' + round % 5; ++siding) {
                plan.lanes.push_back({{static_cast<char>(siding)}, 1 + (round / 5 + siding) % 9});
            }
            plan.lanes.push_back({{'D'}, plan.lanes[0].places});
            plan.mayFold = true;
            const QRectF area(4, 4, 312 + round % 4 * 30, 380 + round % 7 * 55);
            const RailGeometry geometry(layOut(plan, area, true), nullptr);
            for (const LaneSpec& lane : plan.lanes) {
                const QString name(lane.track.name);
                for (int place = 0; place < lane.places; ++place) {
                    QVERIFY(area.contains(geometry.place(name, place)));
                    QCOMPARE(geometry.trackAt(geometry.place(name, place)), name);
                }
            }
        }
    }

    void thePuzzleFillsTheWindow()
    {
        const std::vector<RailPlan> plans = support::everyPlan();
        for (const auto& [size, usual, least] :
             {std::tuple(QSize(360, 640), 44, 36), {QSize(1280, 800), 72, 60}}) {
            const Player player({.game = "goods-yard"}, size);
            int small = 0;
            for (const RailPlan& plan : plans) {
                const qreal pitch = layOut(plan, sceneOf(player).area()).pitch;
                QVERIFY(pitch >= least);
                small += pitch < usual ? 1 : 0;
            }
            QVERIFY2(small <= 10, qPrintable(QString::number(small)));
        }
    }

    void wheelsTurnAndCouplingsGiveOnlyWhileTheTrainMoves()
    {
        const Player player({.game = "goods-yard"});
        const RailScene& scene = sceneOf(player);
        QSet<int> turns;
        const auto watch = connect(&scene, &RailScene::moved, this, [&] {
            turns.insert(qRound(6 * player.item("engine")->property("phase").toReal()));
        });
        player.goods().yard()->play(support::goodsMoves("2+2"));
        player.waitForRest();
        disconnect(watch);
        QVERIFY(turns.size() > 1);

        const Layout& layout = scene.geometry()->layout();
        const Leg run{
            {{'1'}, layout.home}, layout.home + layout.pitch, player.goods().yard()->lineup()};
        const auto gapAt = [&](qreal progress) {
            const Picture picture = pictureOf(layout, run, progress);
            return QLineF(picture.engine.centre, picture.wagons[2].centre).length() / layout.pitch;
        };
        QVERIFY(gapAt(0.25) < gapAt(0) - 0.03 && gapAt(0.75) > gapAt(0));
    }

    void aWinIsCelebratedUnlessATapSkipsItAndTheBoardStaysUnderTheCard()
    {
        const Player player({.game = "goods-yard"});
        const RailGeometry* before = sceneOf(player).geometry();
        const QQuickItem* landmark = player.item("landmark");
        const auto win = [&] {
            player.goods().yard()->play(player.goods().yard()->puzzle().solution.moves);
        };
        win();
        player.item("load");
        QVERIFY(landmark->property("phase").toReal() > 0 && !player.find("result"));
        player.item("result");
        QCOMPARE(player.item("wagon1")->property("variant"), 1);
        QCOMPARE(sceneOf(player).geometry(), before);

        player.type("r");
        QTRY_COMPARE(landmark->property("phase"), 0);
        player.theme().setProperty("pace", 50);
        win();
        player.touch("skip");
        QVERIFY(!sceneOf(player).isMoving() && landmark->property("phase") == 1);
    }

    void aTapOnAWagonsRoofIsATapOnThatWagon()
    {
        const Player player({.game = "goods-yard"}, {360, 640});
        const int roof = qRound(0.7 * sceneOf(player).geometry()->pitch());
        player.tapAt(player.centreOf("bay2-1") - QPoint(0, roof));
        QCOMPARE(player.goods().yard()->state().held, "AB");
    }

    void theRailsShineByNight()
    {
        const Player player({.seed = 1, .level = 3});
        player.settings().setTheme("dark");
        const Layout layout = sceneOf(player).geometry()->layout();
        const QPointF between =
            layout.poseAt(yard::departure, layout.distanceOf(yard::departure, 0) - layout.pitch / 2)
                .centre;
        const QPoint middle = player.item("yardView")->mapToScene(between).toPoint();
        const QImage picture = player.window()->grabWindow();
        QVERIFY(qGray(picture.pixel(
                    middle + QPoint(0, qRound((halfGauge * solids::foreshortening - 0.012) *
                                              layout.pitch)))) > 2 * qGray(picture.pixel(middle)));
    }
};

QTEST_MAIN(RailwayMotionTest)
#include "tst_railway_motion.moc"
