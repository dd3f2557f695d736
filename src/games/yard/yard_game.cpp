#include "games/yard/yard_game.h"

#include "games/yard/rules/code.h"
#include "games/yard/rules/daily.h"
#include "games/yard/rules/lessons.h"
#include "games/yard/yard_saves.h"
#include "games/yard/yard_words.h"
#include "session/standing_words.h"

namespace {
constexpr const char* lastSaveKey = "lastSave";
} // namespace

YardGame::YardGame(SaveFolder& saves, Settings& settings)
    : GameModel(yard_game::info(), "yard", saves, settings), m_yard(this),
      m_hints(m_yard.session()), m_review(m_yard.session(), this, reviewWords()),
      m_run(m_yard.session(), this), m_library(m_yard.session(), this), m_records(saves, this),
      m_lessons(m_yard.session(), ledger(), bests(), this), m_editor(this)
{
    m_yard.session().histories().keepIn(saves, yard_saves::logName, yard_saves::storeIn(saves));
    attach(m_yard.session(), m_hints, m_review, [this](const auto& step) { follow(step); });
    offerDailies(
        {.days = [this] { return yard::daysOf(m_records.records()); },
         .describe =
             [](int day) {
                 return tr("%n wagon(s)", nullptr, yard::levelOf(yard::dailyLevel(day)).wagons);
             },
         .open = [this](int day) { m_library.openDay(day); },
         .inPlay =
             [this] {
                 return mode() == Mode::Daily ? std::optional(m_yard.setup().day) : std::nullopt;
             },
         .result = [this] { return dailyResult(); }});
    m_hints.areWatching = [this] { return showsLiveMark(); };

    connect(&settings, &Settings::changed, this, &YardGame::applyOptions);
    applyOptions();
    connect(&m_records, &YardRecords::changed, this,
            [this] { ledger().setOthers(YardRecords::allStars(m_records.records())); });
    connect(&m_yard, &YardModel::changed, this, &YardGame::publish);
    connect(&m_yard, &YardModel::said, this, &YardGame::said);
    soundOn(&m_yard, &YardModel::refused, audio::Sound::Refusal);
    connect(&m_yard, &YardModel::cued, this, [this](railway::Cue cue, yard::Track track) {
        emit sounded(railway::soundOf(cue, track == yard::departure));
    });
}

YardGame::~YardGame() = default;

QString YardGame::markedFrom() const
{
    const auto hinted = m_hints.move();
    if (const auto move = hinted ? hinted : m_review.better()) {
        return YardWords::letter(move->from);
    }
    return m_yard.pickedWagon() == 0 ? coaching().track : QString();
}

QString YardGame::markedTo() const
{
    const auto hinted = m_hints.move();
    if (const auto move = hinted ? hinted : m_review.better()) {
        return YardWords::letter(move->to);
    }
    return m_yard.pickedWagon() > 0 ? coaching().track : QString();
}

int YardGame::fittingLesson() const
{
    const core::Verdict<yard::Move>* mistake = m_review.mistake();
    if (mistake == nullptr || mode() == Mode::Lesson) {
        return 0;
    }
    const std::optional<yard::Lesson> lesson = yard::lessonFor(
        yard::whyWorse(m_yard.state(), mistake->worse, mistake->best), mistake->best.front());
    return lesson ? static_cast<int>(*lesson) : 0;
}

void YardGame::launch(std::optional<std::uint64_t> seed, std::optional<int> level)
{
    seed ? m_run.start(*seed, level.value_or(1)) : m_run.startFrom(level.value_or(1));
}

QString YardGame::openText(const QString& text)
{
    const auto fresh = yard::readCode(text.toStdString());
    for (int lesson = 1; fresh && lesson <= yard::lastLesson; ++lesson) {
        if (yard::lessonSetup(static_cast<yard::Lesson>(lesson)).puzzle.yard == *fresh) {
            m_lessons.open(lesson);
            return {};
        }
    }
    return m_library.playCode(text);
}

void YardGame::retranslate()
{
    m_yard.retranslate();
    emit m_run.report()->changed();
    emit m_editor.changed();
}

void YardGame::restart()
{
    if (!m_yard.position().ended) {
        GameModel::restart();
    }
}

void YardGame::askHint()
{
    // A refusal would stay in the hint's place.
    if (!m_yard.refusal().isEmpty()) {
        m_yard.putDown();
    }
    GameModel::askHint();
}

bool YardGame::letGo()
{
    const bool held = m_yard.pickedWagon() > 0;
    if (held) {
        m_yard.putDown();
    }
    return held;
}

void YardGame::confirm()
{
    if (!m_run.hasEnded()) {
        m_yard.sendOff();
    } else {
        m_records.highestLevel() > 1 ? emit pageWanted("start") : m_run.startFrom(1);
    }
}

bool YardGame::back()
{
    const bool resumes = m_run.canResume();
    if (resumes) {
        undo();
    }
    return resumes || GameModel::back();
}

void YardGame::resume()
{
    if (!session().open(settings().values().value(lastSaveKey).toString())) {
        m_run.open();
    }
}

void YardGame::openNext()
{
    if (mode() == Mode::Run) {
        m_run.advance();
    } else if (mode() == Mode::Practice) {
        m_library.practise(m_yard.setup().level);
    } else if (mode() == Mode::Own) {
        emit pageWanted("editor");
    } else if (m_lessons.next() > 0) {
        m_lessons.open(m_lessons.next());
    } else if (!session().open(m_lessons.takeWayBack())) {
        m_run.open();
    }
}

void YardGame::recordWin(int stars)
{
    if (mode() == Mode::Run) {
        settings().setCoachedIn("yard", true);
    } else if (mode() == Mode::Lesson) {
        ledger().earn(yard_saves::lessonStarsName, QString::number(m_yard.setup().level), stars);
    }
}

QString YardGame::priceOfHelp() const
{
    // A par that is still being proved will bring stars.
    return m_library.isProving() ? StandingWords::price(standing().help) : GameModel::priceOfHelp();
}

void YardGame::follow(const yard::Rules::Step& step)
{
    if (session().hasGame() && !session().isPractising()) {
        settings().setValue(lastSaveKey, session().mode());
        m_records.note(m_yard.position(), daily()->isInPlay() && !daily()->isOnTime());
    }
    m_run.follow();
    m_library.follow();
    m_yard.show(step);
}

void YardGame::applyOptions()
{
    m_yard.setSendsDue(settings().isOn(sendsDueKey));
    m_records.setAllOpen(settings().allOpen());
    if (const bool on = settings().isOn(liveMarkKey); on != std::exchange(m_liveMark, on)) {
        m_hints.update();
    }
}

bool YardGame::showsLiveMark() const
{
    return m_liveMark && m_yard.isPlaying() && m_yard.setup().puzzle.proven;
}

std::optional<bool> YardGame::isParInReach() const
{
    return showsLiveMark() ? m_hints.isParInReach() : std::nullopt;
}

std::string YardGame::fixedCode() const
{
    return yard::hasGameForEach(m_yard.setup().mode) ? code().toStdString() : std::string();
}

YardCoach::Advice YardGame::coaching() const
{
    return isCoaching() ? YardCoach::adviceFor(m_yard) : YardCoach::Advice();
}
