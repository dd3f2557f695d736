#pragma once

#include <QMap>
#include <QString>

#include <optional>

// What a player keeps under names of their own, such as boards and jobs. Nothing here drops one.
namespace storage {

inline constexpr int mostNamed = 1000;
inline constexpr int longestName = 40;

// A name as it is kept: composed, and without stray spaces.
inline QString tidiedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).simplified();
}

// That name, or else the first such as "Loop (2)" that is not taken.
template <typename IsTaken>
QString freeName(const QString& name, IsTaken isTaken)
{
    QString free = name;
    for (int number = 2; isTaken(free); ++number) {
        const QString suffix = QStringLiteral(" (%1)").arg(number);
        free = name.left(longestName - suffix.size());
        free.chop(free.size() < name.size() && name[free.size()].isLowSurrogate() ? 1 : 0);
        free = free.trimmed() + suffix;
    }
    return free;
}

// If its name has another thing, it gets a free one.
template <typename T>
void addNamed(QMap<QString, T>& all, const QString& name, const T& thing)
{
    all[freeName(name, [&](const QString& each) { return all.value(each, thing) != thing; })] =
        thing;
}

template <typename T>
QMap<QString, T> mergedNamed(QMap<QString, T> ours, const QMap<QString, T>& theirs)
{
    // Free names first, so that nothing is renamed for the sake of one that was.
    for (const bool clashing : {false, true}) {
        for (const auto& [name, thing] : theirs.asKeyValueRange()) {
            if (ours.contains(name) == clashing) {
                addNamed(ours, name, thing);
            }
        }
    }
    return ours;
}

// Replaces or deletes only what this window has `seen` under that name. If another window has saved
// something there since, that is kept.
template <typename T>
QMap<QString, T> changedNamed(QMap<QString, T> all, const QString& name,
                              const std::optional<T>& seen, const std::optional<T>& next)
{
    const bool unseen = all.contains(name) && all[name] != seen;
    const T old = all.take(name);
    if (next) {
        all[name] = *next;
    }
    if (unseen) {
        addNamed(all, name, old);
    }
    return all;
}

} // namespace storage
