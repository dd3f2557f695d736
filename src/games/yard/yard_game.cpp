#include "games/yard/yard_game.h"

#include "games/yard/rules/daily.h"

#include <QRandomGenerator>

YardGame::YardGame(SaveFolder& saves, Settings& settings, QObject* parent)
    : GameModel(parent), m_yard(this), m_narrator(m_yard, this),
      m_library(m_yard, saves, settings, this), m_records(m_yard, saves, settings, this),
      m_lessons(m_yard, saves, this),
      m_calendar({[this] { return yard::daysOf(m_records.records()); },
                  [](int day) {
                      return tr("%n wagon(s)", nullptr,
                                yard::levelOf(yard::dailyLevel(day)).wagons);
                  },
                  [this](int day) { m_library.openDay(day); }},
                 this),
      m_hints(m_yard, this), m_review(m_yard, this), m_coach(m_yard, settings, this), m_editor(this)
{
    const auto apply = [this, &settings] {
        m_yard.setSendsDue(settings.isOn(sendsDueKey));
        m_hints.setLiveMark(settings.isOn(liveMarkKey));
    };
    connect(&settings, &Settings::changed, this, apply);
    apply();
    m_hints.setFreeWhile(
        [this] { return m_coach.isActive() || m_yard.mode() == YardModel::Mode::Lesson; });
    connect(&m_review, &YardReview::lessonWanted, &m_lessons, &YardLessons::stepAsideFor);
    watch(m_yard.session());
    connect(&m_narrator, &YardNarrator::said, this, &YardGame::said);

    // The coach changes whenever the yard does.
    const auto publish = [this] {
        if (!m_yard.isStepping()) {
            emit changed();
        }
    };
    connect(&m_coach, &YardCoach::changed, this, publish);
    connect(&m_hints, &YardHints::changed, this, publish);
    connect(&m_review, &YardReview::changed, this, publish);
    connect(&m_calendar, &DailyCalendar::ticked, this, publish);

    soundOn(&m_yard, &YardModel::refused, audio::Sound::Refusal);
    connect(&m_yard, &YardModel::cued, this, [this](railway::Cue cue, yard::Track track) {
        emit sounded(railway::soundOf(cue, track == yard::departure));
    });
}

int YardGame::starsIn(const yard::Records& records)
{
    return YardRecords::starsOf(records) + core::starsIn(yard::daysOf(records));
}

GameModel::Sign YardGame::signOf(const QString& /*shortcut*/) const
{
    //: On the departure board. %1 is today's date.
    return {
        tr("%1 · %n wagon(s)", nullptr, YardRecords::todaysWagons()).arg(YardRecords::todaysDate()),
        m_records.todaysStanding(), m_records.todaysStars()};
}

void YardGame::resume()
{
    if (!m_yard.game() && !m_yard.isPreparing()) {
        m_library.resume();
    }
}

void YardGame::launch(std::optional<std::uint64_t> seed, std::optional<int> level)
{
    seed ? m_library.startRun(*seed, level.value_or(1)) : m_library.newRunFrom(level.value_or(1));
}

void YardGame::retranslate()
{
    m_yard.retranslate();
    m_records.refresh();
    emit m_hints.changed();
    emit m_review.changed();
    emit m_editor.changed();
}

void YardGame::askHint()
{
    // A refusal would stay in the hint's place.
    if (!m_yard.refusal().isEmpty()) {
        m_yard.putDown();
    }
    m_hints.ask(!m_hints.wagonTells());
}

void YardGame::proceed()
{
    if (m_review.isOpen()) {
        m_review.close();
    } else if (m_yard.phase() == YardModel::Phase::Ended) {
        m_records.highestLevel() > 1 ? emit pageWanted("start") : m_yard.newRun();
    } else if (m_yard.phase() != YardModel::Phase::Solved) {
        m_yard.sendOff();
    } else if (m_yard.mode() == YardModel::Mode::Run) {
        m_yard.nextLevel();
    } else if (m_yard.mode() == YardModel::Mode::Practice) {
        m_library.practiseAnother();
    } else if (m_yard.mode() == YardModel::Mode::Lesson) {
        leaveLesson();
    } else if (m_yard.mode() == YardModel::Mode::Daily &&
               m_calendar.offersToday(m_yard.setup().day)) {
        m_library.openDaily();
    } else {
        emit pageWanted(m_yard.mode() == YardModel::Mode::Own ? "editor" : "calendar");
    }
}

void YardGame::leaveLesson()
{
    if (m_lessons.next() > 0) {
        m_lessons.open(m_lessons.next());
    } else if (const QString mode = m_lessons.takeWayBack(); !mode.isEmpty()) {
        m_yard.open(mode);
    } else {
        m_library.openRun();
    }
}

bool YardGame::back()
{
    if (m_yard.isPreparing()) {
        m_yard.cancel();
    } else if (m_hints.isThinking()) {
        m_hints.dismiss();
    } else if (m_yard.pickedWagon() > 0) {
        m_yard.putDown();
    } else if (m_review.isOpen()) {
        m_review.close();
    } else if (m_yard.canResume()) {
        m_yard.undo();
    } else {
        return false;
    }
    return true;
}

double YardGame::progress() const
{
    return m_yard.isPreparing()   ? m_yard.progress()
           : m_hints.isThinking() ? m_hints.progress()
                                  : m_review.progress();
}
