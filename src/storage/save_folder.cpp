#include "storage/save_folder.h"

#include <QLockFile>

#include <algorithm>
#include <numeric>

using Condition = storage::Reading::Condition;

SaveFolder::SaveFolder(const QString& path, QObject* parent) : QObject(parent), m_folder(path)
{
    m_thread.setMaxThreadCount(1);
}

SaveFolder::~SaveFolder()
{
    flush();
}

void SaveFolder::declare(const SaveKinds& kinds)
{
    for (const SaveKind& kind : kinds) {
        if (kind.title || !m_kinds.contains(kind.name)) {
            m_kinds[kind.name] = kind;
        }
    }
}

QString SaveFolder::titleOf(const QString& name) const
{
    const auto title = m_kinds.value(name).title;
    return title ? title() : name;
}

void SaveFolder::load(const QString& name, const Reader& read)
{
    recover(name);
    if (fetch(name, read).condition == Condition::Unreadable) {
        m_unread.insert(name);
    } else {
        m_unread.remove(name);
    }
}

storage::Reading SaveFolder::latest(const QString& name)
{
    flush();
    recover(name);
    storage::Reading reading = fetch(name, m_kinds[name].isSound);
    m_thread.waitForDone();
    const bool isOurs =
        reading.condition != Condition::Newer && reading.condition != Condition::Unreadable;
    for (const Request& request : std::as_const(m_failed)) {
        if (isOurs && request.name == name) {
            reading = {Condition::Good, request.applyTo(reading.content)};
        }
    }
    return reading;
}

void SaveFolder::save(const QString& name, std::function<QJsonObject()> make)
{
    if (!isUnread(name)) {
        enqueue({name, {{[make = std::move(make)](const QJsonObject&) { return make(); }}}});
    }
}

void SaveFolder::merge(const QString& name, Writer write)
{
    enqueue({.name = name, .steps = {{std::move(write)}}, .locks = true});
}

void SaveFolder::edit(const QString& name, Writer write, const QString& part)
{
    enqueue({.name = name, .steps = {{std::move(write), part}}, .locks = true, .follows = true});
}

bool SaveFolder::replace(const Contents& next, const Contents& now)
{
    flush();
    QStringList names = next.keys() + now.keys();
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return next.value(name) == now.value(name); });
    for (qsizetype done = 0; done < names.size(); ++done) {
        if (!put(names[done], next)) {
            for (const QString& name : names.first(done + 1)) {
                put(name, now);
            }
            return false;
        }
    }
    return true;
}

void SaveFolder::flush()
{
    m_thread.waitForDone();
    for (Request& request : std::exchange(m_failed, {})) {
        enqueue(std::move(request));
    }
    m_thread.waitForDone();
}

void SaveFolder::Request::follow(const Request& earlier)
{
    if (follows) {
        QList<Step> before = earlier.steps;
        for (const Step& step : std::as_const(steps)) {
            before.removeIf(
                [&](const Step& each) { return !step.part.isEmpty() && each.part == step.part; });
        }
        steps = before + steps;
    }
}

QJsonObject SaveFolder::Request::applyTo(QJsonObject content) const
{
    for (const Step& step : steps) {
        content = step.write(content);
    }
    return content;
}

QString SaveFolder::mainPath(const QString& name) const
{
    return m_folder.filePath(name + ".json");
}

QString SaveFolder::copyPath(const QString& name) const
{
    return m_folder.filePath(name + ".copy.json");
}

storage::Reading SaveFolder::fetch(const QString& name, const Reader& read)
{
    bool damaged = false;
    bool unreadable = false;
    for (const QString& path : {mainPath(name), copyPath(name)}) {
        storage::Reading reading = storage::readSave(path, m_kinds.value(name).upgrades);
        if (reading.condition == Condition::Newer) {
            emit trouble(Trouble::Newer, name);
            return reading;
        }
        if (reading.condition == Condition::Good && read(reading.content)) {
            if (damaged) {
                emit trouble(Trouble::Restored, name);
                edit(name, [](const QJsonObject& copy) { return copy; });
            } else if (unreadable) {
                emit trouble(Trouble::Unreadable, name);
            }
            return reading;
        }
        if (reading.condition == Condition::Unreadable) {
            unreadable = true;
        } else if (reading.condition != Condition::Missing) {
            damaged = true;
            storage::setAside(path);
        }
    }
    if (unreadable || damaged) {
        emit trouble(unreadable ? Trouble::Unreadable : Trouble::Lost, name);
    }
    return {unreadable ? Condition::Unreadable : Condition::Missing};
}

void SaveFolder::recover(const QString& name)
{
    const SaveKind kind = m_kinds.value(name);
    if (!kind.merged) {
        return;
    }
    QStringList paths;
    QList<QJsonObject> found;
    for (const QString& path :
         storage::setAsideFrom(mainPath(name)) + storage::setAsideFrom(copyPath(name))) {
        const storage::Reading reading = storage::readSave(path, kind.upgrades);
        if (reading.condition == Condition::Good && kind.isSound(reading.content)) {
            paths.append(path);
            found.append(reading.content);
        }
    }
    const Condition now =
        found.isEmpty() ? Condition::Damaged : fetch(name, kind.isSound).condition;
    if (now != Condition::Good && now != Condition::Missing) {
        return;
    }
    edit(name, [found, kind](const QJsonObject& onDisk) {
        return std::accumulate(found.begin(), found.end(), onDisk, kind.merged);
    });
    m_thread.waitForDone();
    // If that failed, the files stay as they are for the next launch.
    if (m_failed.removeIf([&](const Request& each) { return each.name == name; }) == 0) {
        std::for_each(paths.cbegin(), paths.cend(), storage::markRecovered);
        emit trouble(Trouble::Recovered, name);
    }
}

bool SaveFolder::put(const QString& name, const Contents& contents)
{
    const auto isOwed = [&](const Request& each) { return each.name == name; };
    m_failed.removeIf(isOwed);
    if (!contents.contains(name)) {
        const auto gone = [](const QString& path) {
            return QFile::remove(path) || !QFile::exists(path);
        };
        return gone(copyPath(name)) && gone(mainPath(name));
    }
    merge(name, [content = contents[name]](const QJsonObject&) { return content; });
    m_thread.waitForDone();
    return std::none_of(m_failed.cbegin(), m_failed.cend(), isOwed);
}

void SaveFolder::enqueue(Request request)
{
    request.upgrades = m_kinds.value(request.name).upgrades;
    const QMutexLocker locked(&m_mutex);
    for (QList<Request>* tasks : {&m_waiting, &m_failed}) {
        const auto earlier = std::find_if(tasks->cbegin(), tasks->cend(), [&](const Request& each) {
            return each.name == request.name;
        });
        if (earlier != tasks->cend()) {
            request.follow(*earlier);
            tasks->erase(earlier);
        }
    }
    m_waiting.append(std::move(request));
    m_thread.start([this] { drain(); });
}

void SaveFolder::drain()
{
    constexpr int mostTries = 150;
    QMutexLocker locked(&m_mutex);
    while (!m_waiting.isEmpty()) {
        Request request = m_waiting.takeLast();
        locked.unlock();
        const Outcome outcome = write(request);
        const bool triesAgain = outcome == Outcome::Busy && ++request.tries < mostTries;
        if (outcome != Outcome::Done && !triesAgain) {
            emit trouble(outcome == Outcome::Unreadable ? Trouble::Unreadable
                         : outcome == Outcome::TooLarge ? Trouble::TooLarge
                                                        : Trouble::CannotWrite,
                         request.name);
        }
        locked.relock();
        if (outcome == Outcome::Done) {
            continue;
        }
        const auto later =
            std::find_if(m_waiting.begin(), m_waiting.end(),
                         [&](const Request& each) { return each.name == request.name; });
        if (later != m_waiting.end()) {
            later->follow(request);
        } else {
            (triesAgain ? m_waiting : m_failed).prepend(std::move(request));
        }
    }
}

SaveFolder::Outcome SaveFolder::write(Request& request)
{
    // The wait is short, so that a held lock never keeps a game from being saved.
    constexpr int waitMs = 20;
    constexpr int staleMs = 1500;
    if (!m_folder.mkpath(QStringLiteral("."))) {
        return Outcome::Failed;
    }
    QLockFile lock(m_folder.filePath(request.name + ".lock"));
    lock.setStaleLockTime(staleMs);
    if (request.locks && !lock.tryLock(waitMs)) {
        return lock.error() == QLockFile::LockFailedError ? Outcome::Busy : Outcome::Failed;
    }

    // The files may have changed since they were loaded.
    QJsonObject onDisk;
    QStringList unreadable;
    for (const QString& path : {copyPath(request.name), mainPath(request.name)}) {
        const storage::Reading reading = storage::readSave(path, request.upgrades);
        if (reading.condition == Condition::Newer) {
            emit trouble(Trouble::Newer, request.name);
            return Outcome::Done;
        }
        if (reading.condition == Condition::Damaged && !storage::setAside(path)) {
            return Outcome::Failed;
        }
        if (reading.condition == Condition::Unreadable) {
            unreadable.append(path);
        } else if (reading.condition == Condition::Good) {
            onDisk = reading.content;
        }
    }
    // An unreadable copy holds nothing up, unless it is all there is.
    if (unreadable.contains(mainPath(request.name)) ||
        (!unreadable.isEmpty() && onDisk.isEmpty())) {
        return Outcome::Unreadable;
    }

    const QByteArray bytes =
        storage::seal(request.applyTo(onDisk), storage::versionAfter(request.upgrades));
    if (bytes.size() > storage::maxSaveBytes) {
        return Outcome::TooLarge;
    }
    if (!storage::writeSave(mainPath(request.name), bytes)) {
        return Outcome::Failed;
    }
    // Only the copy is still owed.
    request.steps.clear();
    if (!unreadable.isEmpty()) {
        return Outcome::Unreadable;
    }
    return storage::writeSave(copyPath(request.name), bytes) ? Outcome::Done : Outcome::Failed;
}
