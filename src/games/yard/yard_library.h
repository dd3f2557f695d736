#pragma once

#include "games/yard/rules/play.h"
#include "games/yard/yard_prover.h"
#include "session/session.h"

#include <QtQmlIntegration>

// Opens the daily yards, practice and a player's own yards.
class YardLibrary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool hasOwnYard READ hasOwnYard NOTIFY changed)

public:
    YardLibrary(Session<yard::Rules>& session, QObject* parent);

    // What keeps that text from being played, or nothing.
    static QString complaintAbout(const QString& text);
    bool hasOwnYard() const;
    bool isProving() const { return m_prover.isProving(); }

    void openDay(int day);
    // Goes on with an unfinished practice of that level, or deals a new yard.
    Q_INVOKABLE void practise(int level);
    Q_INVOKABLE void openOwnYard();
    // The yard must be solvable. Play begins on the best line of a short search, and a longer one
    // of so many states goes on meanwhile.
    void playOwnYard(const yard::State& fresh, std::uint64_t states = YardProver::statesInPlay);
    // It gives what is wrong, or nothing if its yard is on its way.
    Q_INVOKABLE QString playCode(const QString& text);
    // Call it after each step.
    void follow();

signals:
    void changed();

private:
    Session<yard::Rules>& m_session;
    YardProver m_prover;
};
