#pragma once

#include "storage/save_folder.h"

#include <QMap>

#include <string>

// The player's own best solution of each fixed puzzle, by the puzzle's code.
class OwnBests {
public:
    struct Best {
        // It is 0 if there is none.
        int moves = 0;
        // A solution's code, or empty if only the count is known.
        QString code{};

        bool beats(const Best& other) const;
    };

    // `group` begins the name of the save.
    static SaveKind kind(const QString& group);

    OwnBests(SaveFolder& saves, const QString& group);

    Best of(const std::string& puzzle) const;
    void improve(const std::string& puzzle, const Best& best);

private:
    using All = QMap<QString, Best>;

    static std::optional<All> read(const QJsonObject& json);
    static QJsonObject write(const All& all);

    SaveFolder& m_saves;
    SaveKind m_kind;
    All m_all;
};
