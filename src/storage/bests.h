#pragma once

#include "storage/save_folder.h"

#include <QMap>

// A save of numbers that only ever rise, such as the stars of each level, by id.
class Bests {
public:
    using Values = QMap<QString, int>;

    struct Format {
        // The one key of the save's content.
        QLatin1String key;
        int most = 0;

        QJsonObject toJson(const Values& values) const;
        std::optional<Values> from(const QJsonObject& json) const;
        SaveKind kind(QString name) const;
    };

    // This keeps a save under the size limit. Past it, an id makes way only if another of its group
    // is no worse, so no best is lost. An id's group is its first word, if it has two.
    static constexpr int mostIds = 100'000;
    static constexpr Format stars{QLatin1String("stars"), 3};

    Bests(SaveFolder& saves, QString name, Format format);

    int of(const QString& id) const { return m_values.value(id); }
    const Values& values() const { return m_values; }
    int total() const;
    // How many ids that begin so have at least that value.
    int countIn(const QString& prefix, int least) const;
    // False if it is no better than the one on record.
    bool improve(const QString& id, int value);

private:
    SaveFolder& m_saves;
    SaveKind m_kind;
    Format m_format;
    Values m_values;
};
