#include "session/shelf.h"

#include <QCollator>

QJsonObject Shelf::Format::toJson(const Codes& codes) const
{
    QJsonObject byName;
    for (const auto& [name, code] : codes.asKeyValueRange()) {
        byName[name] = code;
    }
    return {{key, byName}};
}

std::optional<Shelf::Codes> Shelf::Format::from(const QJsonObject& json) const
{
    const QJsonObject byName = json[key].toObject();
    Codes codes;
    for (auto each = byName.begin(); each != byName.end(); ++each) {
        if (!isCode(each.value().toString().toStdString())) {
            return std::nullopt;
        }
        codes[each.key()] = each.value().toString();
    }
    return json[key].isObject() ? std::optional(codes) : std::nullopt;
}

SaveKind Shelf::Format::kind() const
{
    return SaveKind::of(
        save, [*this](const QJsonObject& json) { return from(json); },
        [*this](const Codes& codes) { return toJson(codes); }, storage::mergedNamed<QString>);
}

Shelf::Shelf(SaveFolder& saves, const Format& format, QObject* parent)
    : QObject(parent), m_saves(saves), m_format(format),
      m_codes(saves.read(format.save, [&](const QJsonObject& json) { return format.from(json); })
                  .value_or(Codes()))
{
}

QString Shelf::nameAt(int index) const
{
    if (m_names.isEmpty() || m_sortedFor != QLocale()) {
        m_sortedFor = QLocale();
        m_names = m_codes.keys();
        std::sort(m_names.begin(), m_names.end(), QCollator());
    }
    return m_names.value(index);
}

QString Shelf::keep(const QString& name, const std::string& code)
{
    const QString key = tidied(name);
    if (key.isEmpty() || key.size() > storage::longestName) {
        return tr("A name must have 1 to %1 characters").arg(storage::longestName);
    }
    if (!m_codes.contains(key) && m_codes.size() >= storage::mostNamed) {
        return m_format.full().arg(storage::mostNamed);
    }
    change(key, QString::fromStdString(code));
    return {};
}

void Shelf::change(const QString& name, const std::optional<QString>& next)
{
    const auto seen = m_codes.contains(name) ? std::optional(m_codes[name]) : std::nullopt;
    m_saves.edit(m_format.save, [=, ours = m_codes, format = m_format](const QJsonObject& onDisk) {
        return format.toJson(
            storage::changedNamed(format.from(onDisk).value_or(ours), name, seen, next));
    });
    m_codes = storage::changedNamed(m_codes, name, seen, next);
    m_names.clear();
    emit changed();
}
