#pragma once

#include "storage/named.h"
#include "storage/save_folder.h"

#include <QLocale>
#include <QtQmlIntegration>

// The codes of a player's own puzzles, by the player's name for each.
class Shelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    using Codes = QMap<QString, QString>;

    struct Format {
        QLatin1String save;
        // The one key of the save's content.
        QLatin1String key;
        bool (*isCode)(const std::string& text);
        // Says that the limit, which is its %1, has been reached.
        QString (*full)();

        QJsonObject toJson(const Codes& codes) const;
        std::optional<Codes> from(const QJsonObject& json) const;
        SaveKind kind() const;
    };

    Shelf(SaveFolder& saves, const Format& format, QObject* parent);

    int count() const { return static_cast<int>(m_codes.size()); }
    Q_INVOKABLE static QString tidied(const QString& name) { return storage::tidiedName(name); }
    // In the order of the player's language.
    Q_INVOKABLE QString nameAt(int index) const;
    // Empty if no puzzle has that name.
    Q_INVOKABLE QString codeOf(const QString& name) const { return m_codes.value(name); }
    QString nameOf(const QString& code) const { return m_codes.key(code); }
    // Replaces any puzzle of that name. It gives what is wrong, or nothing.
    QString keep(const QString& name, const std::string& code);
    Q_INVOKABLE void remove(const QString& name) { change(name, std::nullopt); }

signals:
    void changed();

private:
    void change(const QString& name, const std::optional<QString>& next);

    SaveFolder& m_saves;
    Format m_format;
    Codes m_codes;
    // Empty until it is wanted.
    mutable QStringList m_names;
    mutable QLocale m_sortedFor;
};
