#pragma once

#include "games/yard/rules/play.h"
#include "games/yard/track_model.h"
#include "railway/rail_model.h"
#include "session/session.h"

// The sorting yard for QML: its rules, its tracks as list models, and the commands that move
// wagons. A command commits at once, and the picture catches up by itself.
class YardModel : public RailModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // A TrackModel for the arrival track, each siding and the departure track. A siding that this
    // yard lacks has no capacity.
    Q_PROPERTY(QVariantList tracks READ lanes CONSTANT)
    // It takes moves.
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed)
    // The wagon that must leave next, and the one that is picked up or else 0.
    Q_PROPERTY(int dueWagon READ dueWagon NOTIFY changed)
    Q_PROPERTY(int pickedWagon READ pickedWagon NOTIFY changed)

public:
    explicit YardModel(QObject* parent = nullptr);
    ~YardModel() override;

    // It plays yard::Rules, and has undo, restart and the saves.
    Session<yard::Rules>& session() { return m_session; }
    const yard::Position& position() const { return m_session.current(); }
    const yard::Setup& setup() const { return *position().setup; }
    const yard::State& state() const { return position().yard; }

    bool isPlaying() const { return m_session.isPlaying(); }
    int dueWagon() const { return yard::dueWagon(state()); }
    int pickedWagon() const;
    // Why the last command was refused. Empty if it was not.
    QString refusal() const;

    // Picks up the track's end wagon, or sends the picked wagon there. A second tap on the picked
    // track sends its wagon off if it is due, and otherwise puts it down.
    Q_INVOKABLE void tap(const QString& track);
    Q_INVOKABLE bool pick(const QString& track);
    Q_INVOKABLE void putDown() { hold(std::nullopt); }
    Q_INVOKABLE bool move(const QString& from, const QString& to);

    // Several wagons are left, and nothing is in the way of any.
    bool canSendOff() const;
    void sendOff();
    // Whether due wagons leave by themselves.
    void setSendsDue(bool sends) { m_sendsDue = sends; }

    // Brings the tracks up to date with a step of the session.
    void show(const yard::Rules::Step& step);

    // The yard as the railway draws it.
    railway::RailPlan plan() const override;
    railway::Lineup lineup() const override;
    std::optional<yard::Track> picked() const override { return m_picked; }
    std::optional<yard::Track> arriving() const override;
    std::optional<yard::Track> leaving() const override;

signals:
    void refused(const QString& track);
    // For a screen reader.
    void said(const QString& sentence);

private:
    void hold(std::optional<yard::Track> track);
    void refuse(yard::Refusal refusal, yard::Move move);
    void narrate(const yard::Rules::Step& step);
    void showTracks();
    void publish();

    Session<yard::Rules> m_session;
    QList<TrackModel*> m_tracks;
    std::optional<yard::Track> m_picked;
    std::optional<std::pair<yard::Refusal, yard::Move>> m_refused;
    bool m_sendsDue = false;
};
