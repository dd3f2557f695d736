#pragma once

#include "storage/history_json.h"
#include "storage/save_folder.h"

#include <map>

// What PuzzleModel needs of a history, whatever its positions hold.
class Timeline {
public:
    Timeline() = default;
    virtual ~Timeline() = default;
    Q_DISABLE_COPY_MOVE(Timeline)

    // Turns to the game of that save. False if there is none yet.
    virtual bool open(const QString& save) = 0;
    virtual bool canTravel(int by, bool withinPuzzle) const = 0;
    virtual void travel(int by) = 0;
    // Marks all play on the current puzzle, so that undo cannot take the help back.
    virtual void markHelped() = 0;
    virtual bool isHelped() const = 0;
    virtual int moves() const = 0;
};

// A game for each of a puzzle's modes. Each is read when it is first opened, and saved on each
// change. A position has a shared `puzzle`, its `moves`, and whether it was `helped`.
template <typename Position>
class Playbook final : public Timeline {
public:
    using Game = core::History<Position>;
    using Read = std::optional<Game> (*)(const QJsonObject&);
    using Write = QJsonObject (*)(const Game&);

    // `blank` is in play until a game is.
    Playbook(SaveFolder& saves, Read read, Write write, Position blank)
        : m_saves(saves), m_read(read), m_write(write), m_blank(std::move(blank))
    {
    }

    bool open(const QString& save) override
    {
        m_save = save;
        if (!m_games.contains(save)) {
            if (auto game = m_saves.load(save, m_read)) {
                m_games.emplace(save, std::move(*game));
            }
        }
        const auto found = m_games.find(save);
        m_game = found == m_games.end() ? nullptr : &found->second;
        return m_game != nullptr;
    }

    const Position& current() const { return m_game != nullptr ? m_game->current() : m_blank; }

    void push(Position next)
    {
        if (m_game != nullptr) {
            m_game->push(std::move(next));
        } else {
            m_game = &m_games.emplace(m_save, Game(std::move(next))).first->second;
        }
        save();
    }

    bool canTravel(int by, bool withinPuzzle) const override
    {
        return m_game != nullptr && (by < 0 ? m_game->canUndo() : m_game->canRedo()) &&
               (!withinPuzzle ||
                m_game->entries()[m_game->cursor() + by].puzzle == current().puzzle);
    }

    void travel(int by) override
    {
        by < 0 ? m_game->undo() : m_game->redo();
        save();
    }

    void markHelped() override
    {
        m_game->amend([puzzle = current().puzzle](Position& position) {
            position.helped = position.helped || position.puzzle == puzzle;
        });
        save();
    }

    bool isHelped() const override { return current().helped; }
    int moves() const override { return current().moves; }

private:
    void save()
    {
        m_saves.saveFrom(
            m_save, [write = m_write, game = storage::recentPart(*m_game)] { return write(game); });
    }

    SaveFolder& m_saves;
    Read m_read;
    Write m_write;
    Position m_blank;
    std::map<QString, Game> m_games;
    QString m_save;
    Game* m_game = nullptr;
};
