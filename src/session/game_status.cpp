#include "session/game_status.h"

#include <tuple>

GameStatusView::GameStatusView(QObject* parent)
    : QObject(parent),
      m_figures(
          new RowModel({"name", "label", "value", "tone", "glyph", "remark", "explanation"}, this))
{
}

void GameStatusView::show(const GameStatus& status)
{
    // It takes those members over, and tells whether any differed.
    const auto take = [&](auto... members) {
        return (static_cast<int>(std::exchange(this->*members, status.*members) !=
                                 status.*members) +
                ...) > 0;
    };
    using Status = GameStatus;
    const bool figuresDiffer = take(&Status::figures);
    const bool wordsDiffer = take(&Status::message, &Status::refusal, &Status::spoken);
    const bool buttonsDiffer = take(&Status::canUndo, &Status::canRedo, &Status::canRestart,
                                    &Status::canHint, &Status::hintPrice);
    const bool restDiffers = status != *this;
    GameStatus::operator=(status);
    if (figuresDiffer) {
        showFigures();
    }
    if (wordsDiffer) {
        emit wordsChanged();
    }
    if (buttonsDiffer) {
        emit buttonsChanged();
    }
    if (restDiffers) {
        emit changed();
    }
}

void GameStatusView::showFigures()
{
    RowModel::Rows rows;
    for (const auto& [name, label, value, tone, glyph, remark, explanation] :
         std::as_const(figures)) {
        rows.append({name, label, value, static_cast<int>(tone), glyph, remark, explanation});
    }
    m_figures->show(rows);
}
