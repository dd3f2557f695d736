#pragma once

#include "app/program.h"
#include "platform/platform.h"
#include "support/clock.h"
#include "support/games.h"
#include "support/patience.h"

#include <QQmlEngine>
#include <QQuickItem>
#include <QTemporaryDir>
#include <QTest>

// Starts the real game in a window, and plays it with real input. Any warning fails the test.
class Player {
public:
    // The items that are only for a screen reader exist, unless this is turned off.
    static inline bool hasScreenReader = true;

    // Without a folder for its saves and settings, it is a first launch.
    explicit Player(const Opening& opening, QSize size = {1280, 800}, const QString& folder = {});
    ~Player();
    Q_DISABLE_COPY_MOVE(Player)

    QQuickWindow* window() const { return m_program->window(); }
    Program& program() const { return *m_program; }
    GameHost& host() const { return m_program->host(); }
    Settings& settings() const { return m_program->settings(); }
    StationModel& station() const { return *host().station(); }
    YardGame& sorting() const { return *qobject_cast<YardGame*>(host().modelOf("yard")); }
    YardModel& yard() const { return *sorting().yard(); }
    GoodsGame& goods() const { return *qobject_cast<GoodsGame*>(host().modelOf("goods-yard")); }
    MazeGame& maze() const { return *qobject_cast<MazeGame*>(host().modelOf("arrow-maze")); }
    NodesModel& nodes() const { return *qobject_cast<NodesModel*>(host().modelOf("nodes")); }
    DigModel& dig() const { return *qobject_cast<DigModel*>(host().modelOf("dig-site")); }
    // Of the game in sight.
    GameModel& model() const { return *host().modelOf(host().current()); }
    QObject& theme() const;
    Platform& platform() const { return singleton<Platform>("Platform"); }

    template <typename Type>
    Type& singleton(const char* name) const
    {
        return *qmlEngine(window())->singletonInstance<Type*>(
            qmlTypeId("ShuntingYard", 1, 0, name));
    }

    // The visible item of that name, the topmost if there are several; or null.
    QQuickItem* find(const QString& name) const;
    // The same, but it waits for the item and throws if it never comes.
    QQuickItem* item(const QString& name) const;
    QString text(const QString& name) const;
    QPoint centreOf(const QString& name) const;
    // The same, after scrolling the item into sight as a player would.
    QPoint reach(const QString& name) const;
    QList<QQuickItem*> visibleItems() const;
    // The visible items of the top sheet, or of the whole window if none is open.
    QList<QQuickItem*> topLayer() const;

    void click(const QString& name) const;
    void touch(const QString& name) const;
    void tapAt(QPoint point) const;
    // Fingers to press, move and release. They act when the sequence is destroyed.
    QTest::QTouchEventSequence fingers() const;
    void dragByMouse(QPoint from, QPoint to) const;
    // `meanwhile` runs before the finger lifts.
    void dragByTouch(QPoint from, QPoint to, const std::function<void()>& meanwhile = [] {}) const;
    void pinch(QPoint centre, int fromApart, int toApart) const;
    void type(const QString& keys) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void resize(QSize size) const;

    // Through the menu, by the name of a button there, or on its sheet of levels or of solutions.
    void openFromMenu(const QString& button) const;
    // Through the map, by what follows "place-" in its name.
    void openPlace(const QString& place) const;
    // Both halves, by its key. It agrees to any price, and waits for the answer.
    void takeHint() const;
    void waitForHint() const;
    void paste(const QString& text) const;
    // Tests tap sooner than people can, so the guards on new cards and sheets are off until this.
    void guardTaps() const;
    // Types the moves of a shortest solution from where the wagons stand.
    void solveByKeys() const;
    // Has the yard wait for a search that takes half a minute or so.
    void startLongSearch() const;
    void waitForDeal() const;
    void waitForRest() const;
    // The animations and timers that are running, by their types.
    QStringList running() const;
    // Waits until none is, and so until nothing more can happen by itself.
    void waitForStillness() const;
    // Waits until what has changed is laid out and drawn.
    void settle() const;
    // The wagons that are not drawn on the places that their tracks' lists give them.
    QList<int> strayWagons() const;

private:
    QVariant m_guardTime;
    mutable QString m_gameLaidOut;
    QTemporaryDir m_scratch;
    std::unique_ptr<Program> m_program;
};
