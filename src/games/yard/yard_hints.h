#pragma once

#include "games/yard/rules/line.h"
#include "games/yard/yard_model.h"
#include "session/hint_line.h"

// Hints and the live mark, from the best line known for the position in play. Showing either marks
// the yard as helped, unless it tells nothing or the hint is free.
class YardHints : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed)
    // The first half of a hint: the wagon, or 0, and its track.
    Q_PROPERTY(int wagon READ wagon NOTIFY changed)
    Q_PROPERTY(QString from READ from NOTIFY changed)
    // The second half, or empty.
    Q_PROPERTY(QString to READ to NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(Reach reach READ reach NOTIFY changed)

public:
    // Whether par can still be made. Unknown also while the live mark is off.
    enum class Reach : quint8 { Unknown, Within, Lost };
    Q_ENUM(Reach)

    explicit YardHints(YardModel& yard, QObject* parent = nullptr);

    bool isThinking() const { return m_hint.isThinking(); }
    int wagon() const;
    QString from() const;
    QString to() const;
    QString message() const;
    // Why the move in sight is a good one, if a plain fact says so.
    QString reason() const;
    Reach reach() const;

    // Whether there is a choice of wagons to move, and a choice of moves at all.
    bool wagonTells() const;
    bool moveTells() const;
    // Hints are free while this holds.
    void setFreeWhile(std::function<bool()> isFree) { m_isFree = std::move(isFree); }

    void setLiveMark(bool on);
    // How many states a search may take.
    void setBudget(std::uint64_t states) { m_states = states; }

    // Once for the wagon, and again for where it goes; or for both at once.
    Q_INVOKABLE void ask(bool both = false);
    Q_INVOKABLE void dismiss();
    Q_INVOKABLE qreal progress() const { return m_hint.progress(); }

signals:
    void changed();

private:
    std::vector<yard::Move> choices() const;
    bool wantsLiveMark() const;
    void follow(const std::vector<yard::Move>& moves);
    void update();

    YardModel& m_yard;
    HintLine<yard::Move> m_hint;
    std::function<bool()> m_isFree = [] { return false; };
    bool m_liveMark = false;
    std::uint64_t m_states = core::Budget::standard;
};
