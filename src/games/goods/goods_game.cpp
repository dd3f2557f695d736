#include "games/goods/goods_game.h"

#include "games/goods/goods_words.h"
#include "games/goods/rules/code.h"
#include "games/goods/rules/daily.h"
#include "games/goods/rules/inglenook.h"

#include <QRandomGenerator>

GoodsGame::GoodsGame(SaveFolder& saves, Settings& settings)
    : GameModel(goods_game::info(), goods_saves::settingsGroup, saves, settings), m_yard(this),
      m_hints(m_yard.session()), m_review(m_yard.session(), this, reviewWords()),
      m_line(savedSession(saves), ledger(), bests(), saves, settings, this),
      m_library(m_yard.session(), ledger(), saves, this), m_editor(saves, this),
      m_tools(m_editor, this), m_printer(m_editor, this), m_advised(this)
{
    attach(m_yard.session(), m_hints, m_review, [this](const auto& step) { follow(step); });
    offerDailies({.days = [this] { return m_library.days(); },
                  .describe = [](int day) { return tr("par %1").arg(goods::dailyPar(day)); },
                  .open = [this](int day) { m_library.openDay(day); },
                  .inPlay = [this] { return m_yard.puzzle().day; },
                  .result = [this] { return dailyResult(); }});

    m_hints.areWatching = [this] { return teachesUncoupling(); };
    connect(&m_library, &GoodsLibrary::foundImpossible, this, [this] {
        enter();
        m_wasImpossible = true;
    });
    connect(&m_printer, &CardPrinter::finished, this, [this](const QString& problem) {
        if (problem.isEmpty()) {
            markDraftHelped();
        }
    });
    connect(&m_line, &BranchLine::changed, this, &GoodsGame::publish);
    connect(&m_yard, &GoodsModel::noted, this, &GoodsGame::publish);
    connect(&m_yard, &GoodsModel::said, this, &GoodsGame::said);
    soundOn(&m_yard, &GoodsModel::refused, audio::Sound::Refusal);
    connect(&m_yard, &GoodsModel::cued, this, &GoodsGame::sound);
}

GoodsGame::~GoodsGame() = default;

Session<goods::Rules>& GoodsGame::savedSession(SaveFolder& saves)
{
    m_yard.session().histories().keepIn(saves, goods_saves::logName, goods_saves::games());
    return m_yard.session();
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

QString GoodsGame::takeSolution()
{
    session().takeHelp(core::Help::More);
    return shareCode() + u'\n' +
           GoodsWords::steps(m_yard.puzzle().job, m_yard.puzzle().solution.moves);
}

void GoodsGame::markDraftHelped()
{
    if (m_editor.code() == code()) {
        session().takeHelp(core::Help::More);
    } else {
        m_yard.session().histories().log().setHelp(m_editor.code().toStdString(), core::Help::More);
    }
}

FollowAlong* GoodsGame::follower()
{
    if (!m_follower) {
        m_follower = std::make_unique<FollowAlong>(m_editor, settings(), this);
        connect(m_follower.get(), &FollowAlong::solutionTaken, this, &GoodsGame::markDraftHelped);
    }
    return m_follower.get();
}

QString GoodsGame::jobName() const
{
    const std::string& name = m_yard.puzzle().name;
    return !name.empty()                              ? QString::fromStdString(name)
           : session().mode() == goods_saves::ownName ? m_editor.nameOf(code())
                                                      : QString();
}

void GoodsGame::editCurrent()
{
    const int job = m_yard.puzzle().lineJob;
    m_editor.open(code(), job >= 0 ? BranchLine::nameOf(job) : jobName());
}

void GoodsGame::playAmbience()
{
    if (m_yard.stop() > 0) {
        emit sounded(places::ambienceAt(m_yard.stop()));
    }
}

QString GoodsGame::shareCode() const
{
    return session().hasGame() ? QString::fromStdString(goods::shareCodeOf(m_yard.puzzle().job,
                                                                           jobName().toStdString()))
                               : QString();
}

void GoodsGame::resume()
{
    using namespace goods_saves;
    if (!session().open(
            settings().modeOf(settingsGroup, {lineName, inglenookName, ownName, dailyName}))) {
        m_line.resume();
    }
}

void GoodsGame::launch(std::optional<std::uint64_t> seed, std::optional<int> level)
{
    m_library.deal(seed.value_or(QRandomGenerator::global()->generate64()), level.value_or(1), 0);
}

QString GoodsGame::openText(const QString& text)
{
    const auto job = goods::readCode(text.left(goods::maxFileBytes + 1).toStdString());
    return job && m_line.openIfOnTheLine(*job) ? QString() : m_library.playCode(text);
}

void GoodsGame::retranslate()
{
    m_yard.retranslate();
    publish();
    emit m_editor.changed();
}

void GoodsGame::askHint()
{
    m_yard.dropCut();
    m_yard.lowerAim();
    GameModel::askHint();
}

std::string GoodsGame::fixedCode() const
{
    return m_yard.puzzle().lineJob >= 0 || m_yard.puzzle().day ? code().toStdString()
                                                               : std::string();
}

void GoodsGame::recordWin(int stars)
{
    m_library.record(stars, daily()->isInPlay() && daily()->isOnTime());
    if (const int job = m_yard.puzzle().lineJob; job >= 0) {
        m_line.record(job, stars);
        settings().setCoachedIn(goods_saves::settingsGroup, true);
    }
}

void GoodsGame::follow(const goods::Rules::Step& step)
{
    const bool isTheEditors =
        session().mode() == goods_saves::ownName && m_yard.puzzle().job == m_editor.job();
    m_yard.dress(isTheEditors ? m_editor.draft().roster : Roster(), m_editor.photographs());
    m_yard.follow(step);
    if (step.kind != core::StepKind::Note) {
        m_wasImpossible = false;
        settings().setModeOf(goods_saves::settingsGroup, session().mode());
        emit m_line.changed();
        emit m_library.changed();
    }
}

bool GoodsGame::setsOff() const
{
    return m_line.finishedStop() > 0 || m_line.isEndingDue() || m_line.nextJob() < 0 ||
           m_line.nextStop() != m_line.stop();
}

void GoodsGame::openNext()
{
    const goods::Puzzle& puzzle = m_yard.puzzle();
    if (puzzle.level > 0) {
        m_library.deal(puzzle.level, goods::gradeOf(puzzle.level, puzzle.par()));
    } else if (puzzle.lineJob < 0) {
        emit pageWanted("editor");
    } else if (setsOff()) {
        if (m_line.finishedStop() > 0) {
            m_line.markArrived();
        }
        emit pageWanted(m_line.isEndingDue() ? "ending" : "map");
    } else {
        m_line.open(m_line.nextJob());
    }
}

bool GoodsGame::teachesUncoupling() const
{
    return m_yard.puzzle().lineJob > 0 && m_yard.isPlaying() &&
           GoodsCoach::hasYetToUncouple(m_line);
}

GoodsCoach::Advice GoodsGame::coaching() const
{
    if (!m_yard.isPlaying() || m_review.isOpen() || m_yard.cut() != 0 ||
        m_hints.movesSincePar() > 0 || m_hints.asked() != AnyHints::Half::None) {
        return {};
    }
    if (isCoaching()) {
        return GoodsCoach::firstMoves(m_yard.position());
    }
    const core::Known<goods::Line>& known = m_hints.known();
    if (teachesUncoupling() && known.settled && known.plan && !known.plan->moves.empty()) {
        if (auto advice = GoodsCoach::uncoupling(m_yard.position(), known.plan->moves.front());
            !advice.prompt.isEmpty()) {
            return advice;
        }
    }
    return GoodsCoach::newSign(m_yard.position(), m_line);
}

void GoodsGame::refresh()
{
    const auto hinted = m_hints.move();
    const auto move = hinted ? hinted : m_review.isOpen() ? m_review.advised() : std::nullopt;
    m_advised.show(move ? Marking::of(m_yard.position(), std::array{*move}) : coaching().mark);
}
