#include "support/games.h"
#include "support/puzzle_rig.h"

#include <QTest>

using audio::Sound;

class SoundsTest : public QObject {
    Q_OBJECT

private slots:
    void theMazeIsHeardWheneverItIsMade_data()
    {
        QTest::addColumn<bool>("madeFirst");
        QTest::newRow("at launch") << true;
        QTest::newRow("later") << false;
    }

    void theMazeIsHeardWheneverItIsMade()
    {
        QFETCH(const bool, madeFirst);
        PuzzleRig<Games> rig;
        rig.model.open(madeFirst ? "arrow-maze" : "station");
        QList<Sound> heard;
        connect(&rig.model, &GameHost::sounded, this, [&](Sound sound) { heard.append(sound); });
        QCOMPARE(rig.model.isMade("arrow-maze"), madeFirst);

        rig.model.open("arrow-maze");
        MazeModel& maze = *rig.model.maze()->maze();
        QTRY_VERIFY(maze.isReady());
        const maze::Arrow arrow = maze.puzzle().solution.arrows.value_or(maze::Arrows()).at(0);
        maze.place(0, static_cast<int>(arrow.direction));
        maze.place(arrow.square, static_cast<int>(arrow.direction));
        QCOMPARE(heard, (QList{Sound::Refusal, Sound::Coupling}));
    }
};

QTEST_GUILESS_MAIN(SoundsTest)
#include "tst_sounds.moc"
