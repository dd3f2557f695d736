#pragma once

#include "core/standing.h"
#include "storage/save_folder.h"

// What a won try at a puzzle came to.
struct Finish {
    int stars = 0;
    int moves = 0;
    core::Help help = core::Help::None;

    bool beats(const Finish& other) const;
    bool operator==(const Finish&) const = default;
};

// What undo must not take back, by puzzle: help that no win has settled yet, and the best try.
class PuzzleLog {
public:
    // Beyond this, the oldest notes go; unsettled help goes last.
    static constexpr int mostNotes = 2000;

    static SaveKind kind(const QString& name);
    // Until then it keeps its notes in memory only.
    void keepIn(SaveFolder& saves, const QString& name);

    // Empty if that puzzle was never helped.
    std::optional<core::Help> helpWith(const std::string& code) const;
    void setHelp(const std::string& code, core::Help help);
    Finish best(const QString& mode, const std::string& code) const;
    void setBest(const QString& mode, const std::string& code, const Finish& best);

    // The short name by which saves know that puzzle of that mode.
    static QString keyOf(const QString& mode, const std::string& code);

private:
    // Oldest first.
    using Notes = QList<std::pair<QString, Finish>>;

    static std::optional<Notes> read(const QJsonObject& json);
    static QJsonObject write(const Notes& notes);
    static Notes withNote(Notes notes, const QString& key, const Finish& note);
    std::optional<Finish> find(const QString& key) const;
    void put(const QString& key, const Finish& note);

    SaveFolder* m_saves = nullptr;
    QString m_name;
    Notes m_notes;
};
