#pragma once

#include "shell/progress_keeper.h"
#include "support/clock.h"
#include "support/files.h"
#include "support/games.h"
#include "support/puzzle_rig.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

// Every game without the window, on a folder of saves.
struct Household {
    explicit Household(const QTemporaryDir& home)
        : settings(home.filePath("settings.ini")), saves(home.path()), notices(saves),
          keeper(saves, settings, notices, GameHost::savesOf(catalogue())),
          games(std::make_unique<Games>(saves, settings))
    {
        QObject::connect(&keeper, &ProgressKeeper::replaced, &keeper,
                         [this] { games = std::make_unique<Games>(saves, settings); });
    }

    YardModel& yard() const { return *games->yard()->yard(); }
    YardLibrary& library() const { return *games->yard()->library(); }
    GoodsGame& goods() const { return static_cast<GoodsGame&>(*games->modelOf("goods-yard")); }
    Shelf& shelf() const { return *games->maze()->shelf(); }

    void wait() const
    {
        const auto idle = [&] {
            return !yard().session().isPreparing() &&
                   !(games->isMade("arrow-maze") && games->maze()->maze()->session().isPreparing());
        };
        QVERIFY(QTest::qWaitFor(idle, 60'000));
    }

    // What the keeper answers to a request.
    template <typename... Arguments>
    QString ask(void (ProgressKeeper::*request)(const Arguments&...), const Arguments&... arguments)
    {
        QSignalSpy answer(&keeper, &ProgressKeeper::finished);
        (keeper.*request)(arguments...);
        return !answer.isEmpty() || answer.wait(60'000) ? answer[0][0].toString() : "no answer";
    }

    // The content of every save, by name.
    SaveFolder::Contents contents()
    {
        SaveFolder::Contents all;
        for (const SaveKind& kind : GameHost::savesOf(catalogue())) {
            if (const QJsonObject content = saves.latest(kind.name).content; !content.isEmpty()) {
                all[kind.name] = content;
            }
        }
        return all;
    }

    Settings settings;
    SaveFolder saves;
    Notices notices;
    ProgressKeeper keeper;
    std::unique_ptr<Games> games;
};

// Puts a file of tests/data/faults in place as both copies of a save.
inline void plantFault(const QTemporaryDir& home, const QString& fault, const QString& save)
{
    for (const char* ending : {".json", ".copy.json"}) {
        support::overwrite(home.filePath(save + ending),
                           support::contentsOf(TEST_DATA "/faults/" + fault + ".json"));
    }
}
