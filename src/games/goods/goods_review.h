#pragma once

#include "games/goods/goods_model.h"
#include "session/move_review.h"

// The review of a goods job.
class GoodsReview : public MoveReview {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    GoodsReview(GoodsModel& yard, QObject* parent);

    bool isOpen() const override { return m_yard.isPractising(); }
    bool isPossible() const override;
    void close() override { m_yard.practise({}); }
    // The better move, or the solution's next.
    std::optional<goods::Move> advised() const;

protected:
    Moves ownMoves() const override;
    Moves practisedMoves() const override;
    core::Line<int> solution() const override;
    bool isSolved() const override { return goods::isWon(m_yard.position()); }
    Judge judgeOf(const Moves& moves) const override;
    void practise(const Moves& moves, int cursor) override;
    void markHelpSeen() override { m_yard.markHelpSeen(); }
    Label labelOf(int row) const override;
    QString sentenceOf(int row) const override;
    QString adviceFor(int move) const override;
    QString reasonFor(const core::Verdict<int>& mistake) const override;

private:
    // Empty if the rows are still those of another job.
    std::optional<goods::State> before(int row) const;

    GoodsModel& m_yard;
};
