#include "games/goods/goods_game.h"

#include "games/goods/goods_words.h"
#include "games/goods/rules/inglenook.h"

#include <QRandomGenerator>

GoodsGame::GoodsGame(SaveFolder& saves, Settings& settings, QObject* parent)
    : GameModel(parent), m_settings(settings), m_yard(this), m_line(m_yard, saves, settings, this),
      m_library(m_yard, m_line, saves, settings, this), m_daily(m_yard, saves, settings, this),
      m_hints(
          m_yard, [this] { return isCoaching(); }, this),
      m_review(m_yard, this), m_editor(saves, this), m_advised(this)
{
    watch(m_yard.session());
    connect(&m_yard, &GoodsModel::said, this, &GoodsGame::said);
    connect(&m_yard, &GoodsModel::changed, this, &GoodsGame::publish);
    connect(&m_yard, &GoodsModel::noted, this, &GoodsGame::publish);
    connect(&m_line, &BranchLine::changed, this, &GoodsGame::publish);
    connect(&m_hints, &GoodsHints::changed, this, &GoodsGame::publish);
    connect(&m_review, &GoodsReview::changed, this, &GoodsGame::publish);
    connect(&m_daily.calendar(), &DailyCalendar::ticked, this, &GoodsGame::publish);
    connect(&m_yard, &GoodsModel::won, this, [this] {
        if (m_yard.puzzle().lineJob >= 0) {
            m_settings.setCoachedIn(goods_saves::settingsGroup, true);
        }
    });

    soundOn(&m_yard, &GoodsModel::refused, audio::Sound::Refusal);
    connect(&m_yard, &GoodsModel::cued, this, &GoodsGame::sound);
}

void GoodsGame::sound(railway::Cue cue, railway::Track lane)
{
    const auto track = static_cast<std::size_t>(lane.name - '1');
    const std::vector<goods::Train>& trains = m_yard.state().tracks;
    const bool delivers =
        track < trains.size() &&
        goods::settledOn(m_yard.yard().tracks[track], trains[track]) == std::ssize(trains[track]);
    emit sounded(railway::soundOf(cue, delivers));
    if (railway::isContact(cue) && goods::isWon(m_yard.position()) &&
        lane == GoodsRails::laneOf(
                    m_yard.position().step.empty() ? 0 : m_yard.position().step.back().track)) {
        emit sounded(audio::Sound::Departure);
    }
}

bool GoodsGame::solutionCosts() const
{
    const std::optional<goods::Game>& real = m_yard.session().realGame();
    return real && !goods::isWon(real->current()) && !real->current().helped &&
           m_yard.puzzle().solution.proven;
}

QString GoodsGame::takeSolution()
{
    m_yard.markHelpSeen();
    return shareCode() + u'\n' +
           GoodsWords::steps(m_yard.puzzle().job, m_yard.puzzle().solution.moves);
}

void GoodsGame::markDraftHelped()
{
    if (m_editor.code() == code()) {
        m_yard.markHelpSeen();
    } else {
        m_yard.session().markHelped(m_editor.code().toStdString());
    }
}

void GoodsGame::editCurrent()
{
    const int job = m_yard.puzzle().lineJob;
    m_editor.open(code(), job >= 0 ? BranchLine::nameOf(job) : m_editor.nameOf(code()));
}

void GoodsGame::playAmbience()
{
    if (m_yard.stop() > 0) {
        emit sounded(places::ambienceAt(m_yard.stop()));
    }
}

QString GoodsGame::code() const
{
    return m_yard.hasJob() ? QString::fromStdString(goods::codeOf(m_yard.puzzle().job)) : QString();
}

QString GoodsGame::shareCode() const
{
    return m_yard.hasJob() ? QString::fromStdString(goods::shareCodeOf(m_yard.puzzle().job))
                           : QString();
}

GameModel::Sign GoodsGame::signOf(const QString& /*shortcut*/) const
{
    const int today = calendar::today();
    return {DailyCalendar::shortDate(today) + QStringLiteral(" · ") + GoodsDaily::describe(today),
            m_daily.standing(), m_daily.starsOn(today)};
}

void GoodsGame::resume()
{
    if (!m_yard.hasJob() && !m_library.isPreparing()) {
        m_library.resume();
    }
}

void GoodsGame::launch(std::optional<std::uint64_t> seed, std::optional<int> level)
{
    m_library.deal(seed.value_or(QRandomGenerator::global()->generate64()), level.value_or(1), 0);
}

void GoodsGame::retranslate()
{
    m_yard.retranslate();
    emit m_daily.changed();
    emit m_review.changed();
    emit m_editor.changed();
}

void GoodsGame::skipCoach()
{
    m_settings.setCoachedIn(goods_saves::settingsGroup, true);
    publish();
}

void GoodsGame::proceed()
{
    const goods::Puzzle& puzzle = m_yard.puzzle();
    if (m_review.isOpen()) {
        m_review.close();
    } else if (!status().over) {
        return;
    } else if (puzzle.level > 0) {
        m_library.deal(puzzle.level, goods::gradeOf(puzzle.level, puzzle.par()));
    } else if (puzzle.day && m_daily.calendar().offersToday(*puzzle.day)) {
        m_daily.openToday();
    } else if (puzzle.lineJob < 0) {
        emit pageWanted(puzzle.day ? "calendar" : "editor");
    } else if (m_line.finishedStop() > 0 || m_line.isEndingDue()) {
        emit pageWanted(m_line.finishedStop() > 0 ? "arrival" : "ending");
    } else if (m_line.hasNext()) {
        m_line.openNext();
    } else {
        emit pageWanted("levels");
    }
}

bool GoodsGame::back()
{
    if (m_library.isPreparing()) {
        m_library.cancel();
    } else if (m_hints.isThinking()) {
        m_hints.dismiss();
    } else if (m_review.isOpen()) {
        m_review.close();
    } else {
        return m_yard.lowerAim();
    }
    return true;
}

double GoodsGame::progress() const
{
    return m_library.isPreparing() ? m_library.progress()
           : m_hints.isThinking()  ? m_hints.progress()
                                   : m_review.progress();
}

bool GoodsGame::isCoaching() const
{
    return m_yard.puzzle().lineJob == 0 && m_yard.isPlaying() && !m_yard.isPractising() &&
           !m_settings.isCoachedIn(goods_saves::settingsGroup);
}

// The coach shows one fetch and one leave, and then lets the player think.
std::optional<goods::Move> GoodsGame::coachedMove() const
{
    const goods::Puzzle& puzzle = m_yard.puzzle();
    const int count = m_yard.state().count;
    if (!isCoaching() || count >= std::min(2, puzzle.par())) {
        return std::nullopt;
    }
    const auto onLine = goods::moveAll(puzzle.job.yard, puzzle.job.start,
                                       std::span(puzzle.solution.moves).first(count));
    return *onLine == m_yard.state() ? std::optional(puzzle.solution.moves[count]) : std::nullopt;
}

void GoodsGame::publish()
{
    if (m_yard.isStepping()) {
        return;
    }
    Marking marking = m_hints.marking();
    if (const auto move = m_review.isOpen() ? m_review.advised() : coachedMove();
        move && marking == Marking()) {
        marking = Marking::of(m_yard.position(), std::array{*move});
    }
    m_advised.show(marking);
    emit changed();
}
