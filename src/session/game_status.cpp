#include "session/game_status.h"

GameStatusView::GameStatusView(QObject* parent)
    : QObject(parent),
      m_figures(
          new RowModel({"name", "label", "value", "tone", "glyph", "remark", "explanation"}, this))
{
}

void GameStatusView::show(const GameStatus& status)
{
    if (status == *this) {
        return;
    }
    GameStatus::operator=(status);
    RowModel::Rows rows;
    for (const auto& [name, label, value, tone, glyph, remark, explanation] : status.figures) {
        rows.append({name, label, value, static_cast<int>(tone), glyph, remark, explanation});
    }
    m_figures->show(rows);
    emit changed();
}
