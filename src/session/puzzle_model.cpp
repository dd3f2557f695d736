#include "session/puzzle_model.h"

PuzzleModel::PuzzleModel(const GameInfo& info, const QString& game, Modes modes,
                         LevelSet::Source levels, SaveFolder& saves, Settings& settings)
    : GameModel(info, game, saves, settings), m_game(game), m_modes(std::move(modes))
{
    levels.current = [this] { return mode() == setMode ? number() : 0; };
    offerLevels(std::move(levels), game + "-set-stars");
}

std::function<QString()> PuzzleModel::part(GameInfo::Words game, GameInfo::Words save)
{
    //: A game and one of its saves, such as "Nodes: Classic".
    return [game, save] { return tr("%1: %2").arg(game(), save()); };
}

int PuzzleModel::starsOf(int level) const
{
    return ledger().in(m_game + "-records").of(QString::number(level));
}

void PuzzleModel::openMode(const QString& mode)
{
    if (!session().open(m_game + '-' + mode)) {
        mode == m_modes.endless ? beginEndless() : levelSet()->open(1);
    }
}

std::optional<GameModel::Shelved> PuzzleModel::leftOver() const
{
    for (const QString& other : m_modes.others) {
        const QString name = m_game + '-' + other;
        if (const auto keys = session().keysUnderWay(name); !keys.empty() && other != mode()) {
            return Shelved(name, keys.front());
        }
    }
    return std::nullopt;
}

void PuzzleModel::restart()
{
    review()->isOpen() ? review()->close() : GameModel::restart();
}

void PuzzleModel::resume()
{
    // The starred mode may have a game that no setting names. A newcomer starts on the fixed
    // levels.
    const bool hasPlayed = session().hasGameIn(m_game + '-' + m_modes.starred);
    openMode(settings().modeOf(m_game, QStringList{hasPlayed ? m_modes.starred : setMode, setMode,
                                                   ownMode, m_modes.endless} +
                                           m_modes.others));
}

void PuzzleModel::describe(GameStatus& status) const
{
    status.canHint = takesMoves();
    if (number() > 0) {
        status.figures.prepend(levelFigure(QString::number(number())));
    }
    if (status.stars > 0 && level() == 0 && mode() != m_modes.endless) {
        status.nextText = tr("Levels");
    }
}

void PuzzleModel::recordWin(int stars)
{
    if (earnsStars()) {
        settings().setCoachedIn(m_game, true);
    }
    if (earnsStars() && mode() != setMode) {
        ledger().earn(m_game + "-records", QString::number(number()), stars);
    }
}

void PuzzleModel::settle(core::StepKind kind)
{
    if (kind == core::StepKind::Note) {
        return;
    }
    m_picked = -1;
    settings().setModeOf(m_game, mode());
    if (kind != core::StepKind::Move) {
        emit jumped();
    }
    emit said(summary());
}
