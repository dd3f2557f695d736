#include "games/goods/job_shelf.h"

#include "storage/named.h"

#include <QCollator>

JobShelf::JobShelf(SaveFolder& saves, QObject* parent)
    : QObject(parent), m_saves(saves),
      m_jobs(saves.load(goods_saves::jobsName, goods_saves::jobsFrom).value_or(goods_saves::Jobs()))
{
}

QString JobShelf::tidied(const QString& name)
{
    return storage::tidiedName(name);
}

QString JobShelf::nameAt(int index) const
{
    if (m_names.isEmpty() || m_sortedFor != QLocale()) {
        m_sortedFor = QLocale();
        m_names = m_jobs.keys();
        std::sort(m_names.begin(), m_names.end(), QCollator());
    }
    return m_names.value(index);
}

QString JobShelf::keep(const QString& name, const QString& code)
{
    if (name.isEmpty() || name.size() > storage::longestName) {
        return tr("A name must have 1 to %1 characters").arg(storage::longestName);
    }
    if (!m_jobs.contains(name) && m_jobs.size() >= storage::mostNamed) {
        return tr("The limit is %1 jobs. Delete one first.").arg(storage::mostNamed);
    }
    change(name, code);
    return {};
}

void JobShelf::change(const QString& name, const std::optional<QString>& next)
{
    const auto seen = m_jobs.contains(name) ? std::optional(m_jobs[name]) : std::nullopt;
    m_saves.edit(goods_saves::jobsName, [=, ours = m_jobs](const QJsonObject& onDisk) {
        return goods_saves::toJson(
            storage::changedNamed(goods_saves::jobsFrom(onDisk).value_or(ours), name, seen, next));
    });
    m_jobs = storage::changedNamed(m_jobs, name, seen, next);
    m_names.clear();
    emit changed();
}
