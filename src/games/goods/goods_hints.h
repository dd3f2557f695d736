#pragma once

#include "games/goods/goods_model.h"
#include "session/hint_line.h"

// Hints from the best line known: first the track, and then the cut. Showing one marks the job as
// helped, unless there is no choice or hints are free.
class GoodsHints : public QObject {
    Q_OBJECT

public:
    GoodsHints(GoodsModel& yard, std::function<bool()> isFree, QObject* parent);

    bool isThinking() const { return m_hint.isThinking(); }
    double progress() const { return m_hint.progress(); }
    bool wouldCost() const;
    QString message() const;
    QString reason() const;
    Marking marking() const;

    void ask();
    void dismiss();

signals:
    void changed();

private:
    void follow(const std::vector<goods::Move>& moves);
    void update();

    GoodsModel& m_yard;
    std::function<bool()> m_isFree;
    HintLine<goods::Move> m_hint;
};
