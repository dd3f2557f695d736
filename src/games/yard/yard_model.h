#pragma once

#include "games/yard/report_model.h"
#include "games/yard/rules/game.h"
#include "games/yard/track_model.h"
#include "games/yard/yard_rails.h"
#include "railway/rail_model.h"
#include "session/session.h"
#include "session/task.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

#include <cstdint>
#include <functional>
#include <optional>

// The yard in play. Every call commits at once; the picture catches up by itself.
class YardModel : public RailModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariantList tracks READ trackVariants NOTIFY tracksChanged)
    Q_PROPERTY(QVariantList allTracks READ lanes CONSTANT)
    Q_PROPERTY(ReportModel* report READ report CONSTANT)
    // Qualified, since moc checks an inherited signal from outside the class.
    Q_PROPERTY(YardModel::Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(Mode mode READ mode NOTIFY changed)
    Q_PROPERTY(bool practising READ isPractising NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(bool proven READ isProven NOTIFY changed)
    Q_PROPERTY(bool helped READ isHelped NOTIFY changed)
    Q_PROPERTY(int wagons READ wagons NOTIFY changed)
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
    // The run was ended early, and an undo goes on with it.
    Q_PROPERTY(bool canResume READ canResume NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    enum class Phase : quint8 { Dealing, Playing, Solved, Ended };
    Q_ENUM(Phase)
    // As yard::Mode, for QML.
    enum class Mode : quint8 { Run, Daily, Practice, Own, Lesson };
    Q_ENUM(Mode)

    // What is being made ready in the background, and what to do with it.
    struct Order {
        yard::Mode mode = yard::Mode::Run;
        int level = 0;
        std::function<yard::Setup(core::Budget)> make;
        std::function<void(yard::Setup)> deliver;
        std::uint64_t states = core::Budget::standard;
    };

    explicit YardModel(QObject* parent = nullptr);

    // Arrival, the sidings, departure.
    QList<TrackModel*> tracks() const { return m_shownTracks; }
    // Null if the yard has no track of that name.
    Q_INVOKABLE TrackModel* track(const QString& name) const;
    ReportModel* report() const { return m_report; }

    Phase phase() const;
    bool isPreparing() const { return m_deal.isRunning(); }
    Mode mode() const;
    QString code() const;
    // Whether par is proved, or only the best found.
    bool isProven() const { return setup().puzzle.proven; }
    bool isHelped() const { return yard::resultOf(position()).helped; }
    int wagons() const { return yard::wagonCount(state()); }
    int level() const;
    bool isLastLevel() const { return level() == yard::lastLevel; }
    int moves() const { return state().count; }
    int par() const { return setup().puzzle.par(); }
    int target() const { return setup().puzzle.target(); }
    // 0 until the yard is solved, and without a proven par.
    int stars() const;
    int spareMoves() const;
    int dueWagon() const { return yard::dueWagon(state()); }
    // 0 if none is picked up.
    int pickedWagon() const;
    // Why the last input was refused. Empty if it was not.
    QString refusal() const;
    bool canResume() const { return phase() == Phase::Ended && (!isLastLevel() || stars() == 0); }
    bool canUndo() const { return m_session.canTravel(-1, false); }
    bool canRedo() const { return m_session.canTravel(1, false); }

    // Empty until the first deal arrives.
    const std::optional<yard::Game>& game() const { return m_session.game(); }
    const yard::Position& position() const { return m_session.current(); }
    const yard::Setup& setup() const { return *position().setup; }
    const yard::State& state() const { return position().yard; }
    std::optional<yard::Track> picked() const override { return m_picked; }
    QVariantList lanes() const override { return variantsOf(m_allTracks); }
    LaneModel* lane(const QString& name) const override;
    railway::RailPlan plan() const override;
    railway::Lineup lineup() const override { return yard_rails::lineupOf(state()); }
    std::optional<yard::Track> arriving() const override
    {
        return moves() == 0 ? std::optional(yard::arrival) : std::nullopt;
    }
    std::optional<yard::Track> leaving() const override { return yard_rails::leavingOf(state()); }

    Session<yard::Position>& session() { return m_session; }
    // The better of this try and the best earlier one. It is what counts for the run.
    yard::LevelResult result() const;
    // Its watchers are still catching up with a step. `changed` follows.
    bool isStepping() const { return m_stepping; }

    // Turns to the game of that mode, which is named as yard_saves::nameOf names it.
    void open(const QString& mode);
    // False if no game waits under that key.
    bool open(const QString& mode, const std::string& key);
    // Begins a yard in its own mode.
    void begin(yard::Setup setup, Session<yard::Position>::Undo undo);
    // `wayBack` is called by an undo from the position at which the game is set.
    void setGame(std::optional<yard::Game> game, std::function<void()> wayBack = {});
    // The phase is Dealing until the order is delivered, cancelled or overtaken.
    void prepare(Order order);
    Q_INVOKABLE void cancel();
    Q_INVOKABLE qreal progress() const { return m_deal.progress(); }

    // Sets the real game aside and plays on this one, which changes no result.
    void practise(yard::Game scratch);
    void stopPractising();
    bool isPractising() const { return m_session.hasScratch(); }
    const std::optional<yard::Game>& realGame() const { return m_session.realGame(); }

    // Gives the real game's yard a better solution, or a proof. Play goes on as it was.
    void improve(const yard::Puzzle& puzzle);
    void markHelpSeen();
    // Whether due wagons leave by themselves.
    void setSendsDue(bool sends) { m_sendsDue = sends; }
    // At the start of a yard, sends off the wagons that need no move to free them.
    void sendOffAtStart();

    // Deals in the background. Undo brings back the game that it replaces.
    void startRun(std::uint64_t seed, int level = 1);

    // Picks up the track's end wagon, or sends the picked wagon there. A second tap on the picked
    // track sends its wagon off if it is due, and otherwise puts it down.
    Q_INVOKABLE void tap(const QString& track);
    Q_INVOKABLE bool pick(const QString& track);
    Q_INVOKABLE void putDown();
    Q_INVOKABLE bool move(const QString& from, const QString& to);
    // Several wagons are left, and nothing is in the way of any.
    bool canSendOff() const;
    void sendOff();

    // A key that is held down should stop at the yard's start, and not run on into an older game.
    Q_INVOKABLE void undo(bool withinYard = false);
    Q_INVOKABLE void redo(bool withinYard = false);
    Q_INVOKABLE void restart();
    // From a solved level to the next one, or to the report after the last.
    Q_INVOKABLE void nextLevel();
    Q_INVOKABLE void newRun();
    Q_INVOKABLE void endRun();

    // Has every text read again, after a change of language.
    void retranslate();

signals:
    void tracksChanged();
    // The game is another than before. `moves` took the wagons there; if empty, they jumped.
    void stepped(const std::vector<yard::Move>& moves);
    // There is something new to save.
    void realGameChanged();
    void improved();
    void cancelled();
    void refused(const QString& track);

private:
    struct Refused {
        yard::Refusal refusal;
        yard::Move move;
    };

    static QVariantList variantsOf(const QList<TrackModel*>& tracks);
    QVariantList trackVariants() const { return variantsOf(m_shownTracks); }
    yard::Run run() const;
    void push(yard::Position next);
    void refuse(yard::Refusal refusal, yard::Move move);
    void arrive(const std::vector<yard::Move>& moves);
    void publish();
    void dealAhead();

    Session<yard::Position> m_session;
    bool m_stepping = false;
    bool m_sendsDue = false;
    std::optional<yard::Track> m_picked;
    std::optional<Refused> m_refused;
    QList<TrackModel*> m_allTracks;
    QList<TrackModel*> m_shownTracks;
    ReportModel* m_report;

    Task m_deal;
    Order m_order;
    // The next level is dealt ahead, so that no key after Return meets an empty yard.
    Task m_dealAhead;
    std::shared_ptr<const yard::Setup> m_aheadOf;
    std::optional<yard::Puzzle> m_ahead;
};
