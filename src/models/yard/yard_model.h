#pragma once

#include "games/yard/game.h"
#include "models/job.h"
#include "models/yard/report_model.h"
#include "models/yard/track_model.h"

#include <QObject>

#include <cstdint>
#include <optional>

// The yard in play. Every call commits at once; the picture catches up by itself.
class YardModel : public QObject {
    Q_OBJECT
    Q_PROPERTY(QVariantList tracks READ trackVariants NOTIFY tracksChanged)
    // Every track that a yard can have, for views that would rather hide one than destroy it. Those
    // that this yard lacks have no capacity.
    Q_PROPERTY(QVariantList allTracks READ allTrackVariants CONSTANT)
    Q_PROPERTY(ReportModel* report READ report CONSTANT)
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(int level READ level NOTIFY changed)
    Q_PROPERTY(bool lastLevel READ isLastLevel NOTIFY changed)
    Q_PROPERTY(int moves READ moves NOTIFY changed)
    Q_PROPERTY(int par READ par NOTIFY changed)
    Q_PROPERTY(int target READ target NOTIFY changed)
    Q_PROPERTY(int stars READ stars NOTIFY changed)
    Q_PROPERTY(int spareMoves READ spareMoves NOTIFY changed)
    Q_PROPERTY(int dueWagon READ dueWagon NOTIFY changed)
    Q_PROPERTY(int pickedWagon READ pickedWagon NOTIFY changed)
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    enum class Phase : std::uint8_t { Dealing, Playing, Solved, Ended };
    Q_ENUM(Phase)

    explicit YardModel(QObject* parent = nullptr);

    // Arrival, the sidings, departure.
    QList<TrackModel*> tracks() const { return m_shownTracks; }
    // Null if the yard has no track of that name.
    Q_INVOKABLE TrackModel* track(const QString& name) const;
    ReportModel* report() const { return m_report; }

    Phase phase() const;
    int level() const;
    bool isLastLevel() const { return level() == yard::lastLevel; }
    int moves() const { return state().count; }
    int par() const { return setup().puzzle.par(); }
    int target() const { return setup().puzzle.target(); }
    // 0 until the yard is solved.
    int stars() const;
    int spareMoves() const { return yard::spareMoves(position()); }
    int dueWagon() const { return yard::dueWagon(state()); }
    // 0 if none is picked up.
    int pickedWagon() const;
    // Why the last input was refused. Empty if it was not.
    QString refusal() const;
    bool canUndo() const { return m_game && m_game->canUndo(); }
    bool canRedo() const { return m_game && m_game->canRedo(); }

    // Empty until the first deal arrives.
    const std::optional<yard::Game>& game() const { return m_game; }
    const yard::Position& position() const;
    const yard::Setup& setup() const { return *position().setup; }
    const yard::State& state() const { return position().yard; }
    std::optional<yard::Track> picked() const { return m_picked; }

    void setGame(std::optional<yard::Game> game);
    // Deals in the background. Undo brings back the game that it replaces.
    void startRun(std::uint64_t seed, int level = 1);

    // Picks up the track's end wagon, or sends the picked wagon there. A second tap on the picked
    // track sends its wagon off if it is due, and otherwise puts it down.
    Q_INVOKABLE void tap(const QString& track);
    Q_INVOKABLE bool pick(const QString& track);
    Q_INVOKABLE void putDown();
    Q_INVOKABLE bool move(const QString& from, const QString& to);

    // A key that is held down should stop at the yard's start, and not run on into an older game.
    Q_INVOKABLE void undo(bool withinYard = false);
    Q_INVOKABLE void redo(bool withinYard = false);
    Q_INVOKABLE void restart();
    // From a solved level to the next one, or to the report after the last.
    Q_INVOKABLE void nextLevel();
    Q_INVOKABLE void newRun();
    Q_INVOKABLE void endRun();

    // Has every text read again, after a change of language.
    void retranslate() { publish(); }

signals:
    void changed();
    void tracksChanged();
    // The game is another than before. `moves` took the wagons there; if empty, they jumped.
    void stepped(const std::vector<yard::Move>& moves);
    void refused(const QString& track);

private:
    struct Refused {
        yard::Refusal refusal;
        yard::Move move;
    };

    static QVariantList variantsOf(const QList<TrackModel*>& tracks);
    QVariantList trackVariants() const { return variantsOf(m_shownTracks); }
    QVariantList allTrackVariants() const { return variantsOf(m_allTracks); }
    void push(yard::Position next);
    void refuse(yard::Refusal refusal, yard::Move move);
    void arrive(const std::vector<yard::Move>& moves);
    void publish();
    void dealAhead();

    std::optional<yard::Game> m_game;
    std::optional<yard::Track> m_picked;
    std::optional<Refused> m_refused;
    QList<TrackModel*> m_allTracks;
    QList<TrackModel*> m_shownTracks;
    ReportModel* m_report;

    Job m_deal;
    int m_levelBeingDealt = 0;
    // The next level is dealt ahead, so that no key after Return meets an empty yard.
    Job m_dealAhead;
    std::shared_ptr<const yard::Setup> m_aheadOf;
    std::optional<yard::Puzzle> m_ahead;
};
