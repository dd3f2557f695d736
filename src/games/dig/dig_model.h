#pragma once

#include "games/dig/dig_records.h"
#include "games/dig/dig_show.h"
#include "games/dig/rules/level_set.h"
#include "games/dig/rules/play.h"
#include "session/puzzle_model.h"

namespace dig_game {
GameInfo info();
}

// Dig Site for QML. Any input first brings the picture up to date, so it acts on what is in sight.
class DigModel : public PuzzleModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(DigShow* show READ show CONSTANT)
    Q_PROPERTY(DigRecords* records READ records CONSTANT)
    // 0 in an endless game.
    Q_PROPERTY(int relicCount READ relicCount NOTIFY changed)
    // Where the block in hand has been carried, or -1.
    Q_PROPERTY(int carriedTo READ carriedTo NOTIFY changed)
    // The hint or the coach would take the block on one of these cells to the other, or both are
    // -1.
    Q_PROPERTY(int hintFrom READ hintFrom NOTIFY changed)
    Q_PROPERTY(int hintTo READ hintTo NOTIFY changed)

public:
    static constexpr QLatin1String digsMode{"digs"};
    static constexpr QLatin1String endlessMode{"endless"};
    static constexpr QLatin1String overtimeMode{"overtime"};

    DigModel(SaveFolder& saves, Settings& settings);
    ~DigModel() override;

    static QString title() { return tr("Dig Site"); }

    const dig::Position& position() const { return m_session.current(); }
    const dig::State& state() const { return position().state; }
    DigShow* show() { return &m_show; }
    DigRecords* records() { return &m_records; }
    int relicCount() const { return static_cast<int>(state().relics.size()); }
    int score() const { return state().score; }
    int carriedTo() const;
    int hintFrom() const { return arrow().first; }
    int hintTo() const { return arrow().second; }

    int number() const override { return position().puzzle->number; }
    QString code() const override;

    // For --level. A dig that is under way goes on.
    void openDig(int number);
    void openSetLevel(int level);
    Q_INVOKABLE void dealOvertime();
    void dealEndless(std::uint64_t seed);
    void launch(std::optional<std::uint64_t> seed, std::optional<int> level) override;
    QString openText(const QString& text) override;
    void openNext() override;

    Q_INVOKABLE void pick(int cell);
    // Carries the block in hand that far along its row or column.
    Q_INVOKABLE void carry(bool alongRow, int by);
    // One cell further. A step across the line begins afresh along the other one.
    Q_INVOKABLE void nudge(bool alongRow, int by);
    // The line is `beyond` cells past where it was carried.
    Q_INVOKABLE void drop(qreal beyond);
    // Picks a block up, or takes the one in hand there if that is on its row or column.
    Q_INVOKABLE void tap(int cell);
    bool letGo() override;
    void askHint() override;
    void retranslate() override;

private:
    void beginEndless() override { dealOvertime(); }
    void confirm() override;
    bool isCarrying() const override { return picked() >= 0 && m_carried.by != 0; }
    bool isTeaching() const override
    {
        return PuzzleModel::isTeaching() || level() == dig::set::chainLesson;
    }
    // A dig that has been replaced may still be in play under its number.
    std::string fixedCode() const override
    {
        return level() > 0 ? code().toStdString() : std::string();
    }
    bool isOver() const override { return isDecided() && m_show.stage() == DigShow::Stage::Rest; }
    QString priceOfHelp() const override;
    void describe(GameStatus& status) const override;
    QString ideaWords() const override;
    QString moveWords() const override;
    QString summary() const override;

    void slide(dig::Slide slide, qreal offset);
    bool keepsScore() const { return mode() == endlessMode || mode() == overtimeMode; }
    void follow(const dig::Rules::Step& step);
    QString message() const;
    QString standingAdvice() const;
    QString whyLost() const;
    void rest() { m_show.rest(state(), dig::findsOf(*position().puzzle)); }
    void describeResult(GameStatus& status) const;
    // It says so, if rock locks that line.
    bool refusesLocked(dig::Slide slide);
    std::optional<dig::Slide> advice() const;
    std::pair<int, int> arrow() const;

    Session<dig::Rules> m_session;
    Hints<dig::Rules> m_hints;
    Review<dig::Rules> m_review;
    DigShow m_show;
    DigRecords m_records;
    dig::Slide m_carried;
    std::optional<dig::Slide> m_lesson;
    std::optional<dig::Refusal> m_refusal;
    // How far from its place the line was let go.
    qreal m_offset = 0;
    bool m_reshuffled = false;
    bool m_winUnseen = false;
};
