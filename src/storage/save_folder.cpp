#include "storage/save_folder.h"

#include "storage/save_file.h"

#include <QLockFile>

#include <algorithm>

using Condition = storage::Reading::Condition;

SaveFolder::SaveFolder(const QString& path, QObject* parent) : QObject(parent), m_folder(path)
{
    m_thread.setMaxThreadCount(1);
}

SaveFolder::~SaveFolder()
{
    flush();
}

void SaveFolder::load(const QString& name, const Reader& read)
{
    bool damaged = false;
    for (const QString& path : {mainPath(name), copyPath(name)}) {
        const storage::Reading reading = storage::readSave(path);
        if (reading.condition == Condition::Newer) {
            emit trouble(Trouble::Newer, name);
            return;
        }
        if (reading.condition == Condition::Good && read(reading.content)) {
            if (damaged) {
                emit trouble(Trouble::Restored, name);
                save(name, reading.content);
            }
            return;
        }
        if (reading.condition != Condition::Missing) {
            damaged = true;
            storage::setAside(path);
        }
    }
    if (damaged) {
        emit trouble(Trouble::Lost, name);
    }
}

void SaveFolder::save(const QString& name, const QJsonObject& content)
{
    saveFrom(name, [content] { return content; });
}

void SaveFolder::saveFrom(const QString& name, std::function<QJsonObject()> make)
{
    enqueue({name, [make = std::move(make)](const QJsonObject&) { return make(); }});
}

void SaveFolder::merge(const QString& name, Writer write)
{
    enqueue({name, std::move(write), true});
}

void SaveFolder::flush()
{
    m_thread.waitForDone();
    for (Task& task : std::exchange(m_failed, {})) {
        enqueue(std::move(task));
    }
    m_thread.waitForDone();
}

QString SaveFolder::mainPath(const QString& name) const
{
    return m_folder.filePath(name + ".json");
}

QString SaveFolder::copyPath(const QString& name) const
{
    return m_folder.filePath(name + ".copy.json");
}

void SaveFolder::enqueue(Task task)
{
    const QMutexLocker locked(&m_mutex);
    const auto outdated = [&](const Task& each) { return each.name == task.name; };
    m_waiting.removeIf(outdated);
    m_failed.removeIf(outdated);
    m_waiting.append(std::move(task));
    m_thread.start([this] { drain(); });
}

void SaveFolder::drain()
{
    constexpr int mostTries = 150;
    QMutexLocker locked(&m_mutex);
    while (!m_waiting.isEmpty()) {
        Task task = m_waiting.takeLast();
        locked.unlock();
        const Outcome outcome = write(task);
        const bool givesUp =
            outcome == Outcome::Failed || (outcome == Outcome::Busy && ++task.tries >= mostTries);
        if (givesUp) {
            emit trouble(Trouble::CannotWrite, task.name);
        }
        locked.relock();
        const bool outdated = std::any_of(m_waiting.cbegin(), m_waiting.cend(),
                                          [&](const Task& each) { return each.name == task.name; });
        if (outcome != Outcome::Done && !outdated) {
            (givesUp ? m_failed : m_waiting).prepend(std::move(task));
        }
    }
}

SaveFolder::Outcome SaveFolder::write(const Task& task)
{
    // The wait is short, so that a held lock never keeps a game from being saved.
    constexpr int waitMs = 20;
    constexpr int staleMs = 1500;
    if (!m_folder.mkpath(QStringLiteral("."))) {
        return Outcome::Failed;
    }
    QLockFile lock(m_folder.filePath(task.name + ".lock"));
    lock.setStaleLockTime(staleMs);
    if (task.locks && !lock.tryLock(waitMs)) {
        return lock.error() == QLockFile::LockFailedError ? Outcome::Busy : Outcome::Failed;
    }

    // The files may have changed since they were loaded.
    QJsonObject onDisk;
    for (const QString& path : {copyPath(task.name), mainPath(task.name)}) {
        const storage::Reading reading = storage::readSave(path);
        if (reading.condition == Condition::Newer) {
            emit trouble(Trouble::Newer, task.name);
            return Outcome::Done;
        }
        if (reading.condition == Condition::Damaged && !storage::setAside(path)) {
            return Outcome::Failed;
        }
        if (reading.condition == Condition::Good) {
            onDisk = reading.content;
        }
    }
    const QByteArray bytes = storage::seal(task.write(onDisk));
    return storage::writeSave(mainPath(task.name), bytes) &&
                   storage::writeSave(copyPath(task.name), bytes)
               ? Outcome::Done
               : Outcome::Failed;
}
