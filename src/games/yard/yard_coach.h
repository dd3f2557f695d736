#pragma once

#include "games/yard/yard_model.h"
#include "storage/settings.h"

// Talks a newcomer through level 1. It only watches: each prompt follows from the position, so any
// legal move is fine, and it knows no solution, so it does not count as help.
class YardCoach : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    // The track that the prompt speaks of, or empty.
    Q_PROPERTY(QString track READ track NOTIFY changed)

public:
    YardCoach(YardModel& yard, Settings& settings, QObject* parent = nullptr);

    bool isActive() const;
    QString prompt() const { return isActive() ? advise().prompt : QString(); }
    QString track() const { return isActive() ? advise().track : QString(); }

    Q_INVOKABLE void skip() { m_settings.setCoachedIn("yard", true); }

signals:
    void changed();

private:
    struct Advice {
        QString prompt;
        QString track{};
    };

    Advice advise() const;

    YardModel& m_yard;
    Settings& m_settings;
};
