#include "session/game_model.h"

#include "session/standing_words.h"

GameModel::GameModel(const GameInfo& info, QString group, SaveFolder& saves, Settings& settings)
    : m_title(info.title), m_group(std::move(group)), m_settings(settings),
      m_ledger(saves, info.stars), m_bests(saves, m_group)
{
    saves.declare(info.saves);
}

GameStatus GameModel::status() const
{
    core::Standing now = standing();
    now.help = m_play->isPractising() ? core::Help::None : now.help;
    const QString review = linesOf({m_moves->message(), m_moves->reason()});
    GameStatus status{.windowTitle = windowTitle(m_title()),
                      .figures = StandingWords::figures(now),
                      .canUndo = m_play->canTravel(-1, false),
                      .canRedo = m_play->canTravel(1, false),
                      .canRestart = now.moves > 0,
                      .canHint = m_play->isPlaying(),
                      .hintPrice = m_play->hasGame() && m_help->costs() ? priceOfHelp() : QString(),
                      .canGoBack = m_help->movesSincePar() > 0,
                      .replaying = m_moves->isOpen(),
                      .message = firstOf({hintWords(), review}),
                      .coaching = isCoaching(),
                      .teaching = isCoaching() || isTeaching(),
                      .waitingFor = m_play->isPreparing() || m_help->isThinking()
                                        ? tr("Looking for the shortest way…")
                                        : QString(),
                      .workingOn = m_moves->isThinking() ? review : QString()};
    if (const auto isInReach = m_help->isParInReach();
        isInReach && m_help->asked() != AnyHints::Half::None) {
        StandingWords::markPar(status, *isInReach);
    }
    if (showsCard()) {
        StandingWords::fillCard(status, now, outcomeOf(now), m_play->best().stars);
        status.reviewText = m_moves->isPossible() ? tr("Review") : QString();
        if (level() > 0 && now.won) {
            status.nextText = m_levels->nextText(level());
        }
    }
    describe(status);
    if (m_daily != nullptr && m_daily->isInPlay()) {
        m_daily->describe(status);
    }
    return status;
}

GameStatusView* GameModel::statusView()
{
    if (m_view == nullptr) {
        m_view = new GameStatusView(this);
        m_view->show(status());
        connect(this, &GameModel::changed, m_view, [this] { m_view->show(status()); });
    }
    return m_view;
}

bool GameModel::solutionCosts() const
{
    return m_play->realStanding().hasStars() && m_play->wouldCost(core::Help::More);
}

int GameModel::best() const
{
    return level() > 0 ? m_levels->bestOf(level()) : m_bests.of(fixedCode()).moves;
}

QString GameModel::bestCode() const
{
    const QString moves = m_bests.of(fixedCode()).code;
    return m_moves->countOf(moves) > 0 && m_moves->countOf(moves) == best()
               ? shareCode() + u' ' + moves
               : QString();
}

int GameModel::pasted() const
{
    if (m_pasted.isEmpty() || m_pastedFor != m_play->code()) {
        return 0;
    }
    const int count = m_moves->countOf(m_pasted);
    return count > 0 ? count : -1;
}

void GameModel::offerSolution(const QString& code)
{
    m_pasted = code;
    m_pastedFor.clear();
    publish();
}

void GameModel::showBest()
{
    m_moves->showCode(m_bests.of(fixedCode()).code, MoveReview::Shown::OwnBest);
}

bool GameModel::isCoaching() const
{
    return isFirstPuzzle() && !m_settings.isCoachedIn(m_group) && m_play->isPlaying() &&
           !m_play->isPractising();
}

void GameModel::enter()
{
    if (!m_play->hasGame() && !m_play->isPreparing()) {
        resume();
    }
}

void GameModel::skipCoach()
{
    m_settings.setCoachedIn(m_group, true);
    publish();
}

void GameModel::proceed()
{
    if (m_moves->isOpen()) {
        m_moves->close();
    } else if (m_play->isPreparing()) {
        return;
    } else if (m_help->showsMove() && !isCarrying()) {
        playHint();
    } else if (!showsCard()) {
        confirm();
    } else if (m_daily != nullptr && m_daily->isInPlay()) {
        m_daily->offersToday() ? m_daily->openToday() : emit pageWanted("calendar");
    } else if (level() > 0 && standing().won) {
        const int next = m_levels->nextAfter(level());
        next > 0 ? m_levels->open(next) : emit pageWanted("ending");
    } else {
        openNext();
    }
}

bool GameModel::back()
{
    if (m_play->isPreparing()) {
        m_play->cancel();
        enter();
    } else if (m_help->isThinking()) {
        m_help->dismiss();
    } else if (!letGo()) {
        const bool isHinting = m_help->asked() != AnyHints::Half::None;
        const bool wasOpen = m_moves->isOpen();
        isHinting ? m_help->dismiss() : m_moves->close();
        return isHinting || wasOpen;
    }
    return true;
}

void GameModel::openLeftOver()
{
    if (const std::optional<Shelved> game = leftOver()) {
        m_play->open(game->first, game->second);
    }
}

void GameModel::soundStar(int star)
{
    using audio::Sound;
    emit sounded(star >= 3 ? Sound::ThirdStar : star == 2 ? Sound::SecondStar : Sound::FirstStar);
}

double GameModel::progress() const
{
    return m_play->isPreparing()  ? m_play->progress()
           : m_help->isThinking() ? m_help->progress()
                                  : m_moves->progress();
}

void GameModel::offerLevels(LevelSet::Source source, const QString& starsSave)
{
    m_levels = new LevelSet(std::move(source), m_ledger, m_bests, m_settings, starsSave, this);
}

void GameModel::offerDailies(DailyCalendar::Source source)
{
    m_daily = new DailyCalendar(std::move(source), m_settings, m_group, this);
    connect(m_daily, &DailyCalendar::ticked, this, &GameModel::publish);
}

QString GameModel::outcomeOf(const core::Standing& standing) const
{
    return StandingWords::outcome(standing);
}

QString GameModel::priceOfHelp() const
{
    return standing().hasStars() ? StandingWords::price(m_play->realStanding().help) : QString();
}

void GameModel::askHint()
{
    if (status().canHint) {
        m_help->ask();
    }
}

QString GameModel::hintWords() const
{
    using Half = AnyHints::Half;
    if (const int moves = m_help->movesSincePar(); moves > 0) {
        return firstOf({isTeaching() ? mistakeWords() : QString(),
                        tr("Par was lost %n move(s) ago", nullptr, moves)});
    }
    if (m_help->asked() == Half::None || m_help->isThinking()) {
        return {};
    }
    const QString idea = m_help->asked() == Half::Idea ? ideaWords() : QString();
    return idea.isEmpty() ? moveWords() : idea + u'\n' + tr("Ask again to see a move");
}

void GameModel::publish()
{
    if (m_holdsNews) {
        return;
    }
    if (!m_pasted.isEmpty() && m_pastedFor.isEmpty() && !m_play->isPreparing()) {
        m_pastedFor = m_play->code();
        // The sheet that took the code closes first.
        QMetaObject::invokeMethod(
            this, [this] { emit pageWanted("solutions"); }, Qt::QueuedConnection);
    }
    refresh();
    emit changed();
}

QString GameModel::windowTitle(const QString& puzzle)
{
    return tr("Shunting Yard - %1").arg(puzzle);
}

QString GameModel::firstOf(const QStringList& texts)
{
    const auto found = std::find_if_not(texts.begin(), texts.end(), std::mem_fn(&QString::isEmpty));
    return found == texts.end() ? QString() : *found;
}

QString GameModel::linesOf(QStringList texts)
{
    texts.removeAll(QString());
    return texts.join(u'\n');
}

void GameModel::adopt(AnySession& session, AnyHints& hints, MoveReview& review)
{
    m_play = &session;
    m_help = &hints;
    m_moves = &review;
    hints.areFree = [this] { return isCoaching() || isTeaching(); };
    hints.areTeaching = [this] { return isTeaching() && !m_play->isPractising(); };
    hints.onChange = [this] { publish(); };
    connect(&review, &MoveReview::judged, this, &GameModel::publish);
    // Queued, so that the new puzzle is in sight first.
    session.onReplaced = [this] {
        QMetaObject::invokeMethod(this, &GameModel::replaced, Qt::QueuedConnection);
    };
}

void GameModel::keepScore(bool wins)
{
    if (m_daily != nullptr && m_daily->isInPlay()) {
        m_daily->isOnTime();
    }
    if (wins) {
        if (level() > 0) {
            m_levels->record(level(), standing().stars);
        }
        if (!fixedCode().empty() && standing().help != core::Help::More) {
            m_bests.improve(fixedCode(), {standing().moves, m_moves->ownCode()});
        }
        recordWin(standing().stars);
    }
}

bool GameModel::showsCard() const
{
    return m_play->hasGame() && !m_play->isPractising() && !m_play->isPreparing() && isOver();
}
