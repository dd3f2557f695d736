#pragma once

#include "games/yard/rules/lessons.h"
#include "games/yard/rules/review.h"
#include "games/yard/yard_model.h"
#include "session/move_review.h"

// The review of a yard.
class YardReview : public MoveReview {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString betterFrom READ betterFrom NOTIFY changed)
    Q_PROPERTY(QString betterTo READ betterTo NOTIFY changed)

public:
    enum Role : std::uint16_t { WagonRole = Qt::UserRole + 1, FromRole, ToRole, CostRole };

    explicit YardReview(YardModel& yard, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    bool isOpen() const override { return m_yard.isPractising(); }
    bool isPossible() const override;
    QString betterFrom() const;
    QString betterTo() const;
    void close() override { m_yard.stopPractising(); }
    QString lesson() const override;
    void takeLesson() override;

signals:
    void lessonWanted(int number);

protected:
    Moves ownMoves() const override;
    Moves practisedMoves() const override;
    core::Line<int> solution() const override;
    bool isSolved() const override { return yard::isSolved(m_yard.state()); }
    Judge judgeOf(const Moves& moves) const override;
    void practise(const Moves& moves, int cursor) override;
    void markHelpSeen() override { m_yard.markHelpSeen(); }
    Label labelOf(int row) const override;
    QString sentenceOf(int row) const override;
    QString adviceFor(int move) const override;
    QString reasonFor(const core::Verdict<int>& mistake) const override;

private:
    std::optional<yard::Reason> whyWorse(const core::Verdict<int>& mistake) const;
    std::optional<yard::Lesson> fittingLesson() const;
    int wagonOf(int row) const;

    YardModel& m_yard;
};
