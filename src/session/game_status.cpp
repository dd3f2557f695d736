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
    const bool wordsDiffer = std::tie(message, refusal, spoken) !=
                             std::tie(status.message, status.refusal, status.spoken);
    const bool figuresDiffer = figures != status.figures;
    figures = status.figures;
    std::tie(message, refusal, spoken) = std::tie(status.message, status.refusal, status.spoken);
    const bool restDiffers = status != *this;
    GameStatus::operator=(status);
    if (figuresDiffer) {
        showFigures();
    }
    if (wordsDiffer) {
        emit wordsChanged();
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
