#include "storage/bests.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace {

Bests::Values withinLimit(Bests::Values values)
{
    const auto groupOf = [](const QString& id) { return id.left(id.indexOf(u' ') + 1); };
    for (auto each = values.begin(); values.size() > Bests::mostIds;) {
        const auto next = std::next(each);
        if (next == values.end()) {
            break;
        }
        if (groupOf(each.key()) != groupOf(next.key())) {
            each = next;
        } else if (each.value() < next.value()) {
            each = values.erase(each);
        } else {
            values.erase(next);
        }
    }
    return values;
}

} // namespace

QJsonObject Bests::Format::toJson(const Values& values) const
{
    QJsonObject byId;
    for (auto each = values.begin(); each != values.end(); ++each) {
        byId[each.key()] = each.value();
    }
    return {{key, byId}};
}

std::optional<Bests::Values> Bests::Format::from(const QJsonObject& json) const
{
    const QJsonObject byId = json[key].toObject();
    Values values;
    for (auto each = byId.begin(); each != byId.end(); ++each) {
        const int value = each.value().toInt();
        if (value < 1 || value > most) {
            return std::nullopt;
        }
        values[each.key()] = value;
    }
    return json[key].isObject() ? std::optional(values) : std::nullopt;
}

SaveKind Bests::Format::kind(QString name) const
{
    return SaveKind::of(
        std::move(name), [format = *this](const QJsonObject& json) { return format.from(json); },
        [format = *this](const Values& values) { return format.toJson(values); },
        [](Values best, const Values& other) {
            for (const auto& [id, value] : other.asKeyValueRange()) {
                best[id] = std::max(best[id], value);
            }
            return withinLimit(std::move(best));
        });
}

Bests::Bests(SaveFolder& saves, QString name, Format format)
    : m_saves(saves), m_kind(format.kind(std::move(name))), m_format(format)
{
    saves.declare({m_kind});
    m_values = saves.read(m_kind.name, [&](const QJsonObject& json) { return format.from(json); })
                   .value_or(Values());
}

int Bests::total() const
{
    return std::accumulate(m_values.begin(), m_values.end(), 0);
}

int Bests::countIn(const QString& prefix, int least) const
{
    int count = 0;
    for (auto each = m_values.lowerBound(prefix);
         each != m_values.end() && each.key().startsWith(prefix); ++each) {
        count += each.value() >= least ? 1 : 0;
    }
    return count;
}

bool Bests::improve(const QString& id, int value)
{
    if (value <= of(id)) {
        return false;
    }
    m_values[id] = value;
    m_saves.merge(m_kind.name,
                  [ours = m_values, format = m_format, merged = m_kind.merged](
                      const QJsonObject& onDisk) { return merged(onDisk, format.toJson(ours)); });
    return true;
}
