#include "shell/progress_keeper.h"

#include "session/calendar.h"
#include "text/text_file.h"

using storage::Backup;

ProgressKeeper::ProgressKeeper(SaveFolder& saves, Settings& settings, Notices& notices,
                               SaveKinds kinds, QObject* parent)
    : QObject(parent), m_saves(saves), m_settings(settings), m_notices(notices),
      m_kinds(std::move(kinds))
{
    saves.declare(m_kinds);
}

bool ProgressKeeper::canGoBack() const
{
    return QFile::exists(keptPath());
}

QString ProgressKeeper::suggestedName()
{
    return "shunting-yard-" + calendar::now().date().toString(Qt::ISODate) + ".json";
}

void ProgressKeeper::exportTo(const QUrl& url)
{
    const Outcome now = gather();
    if (!now) {
        emit finished(now.error());
        return;
    }
    const auto problem =
        TextFile::write(TextFile::pathOf(url), storage::pack(*now, m_kinds).toStdString());
    if (!problem) {
        m_notices.announce([name = TextFile::nameOf(url)] {
            //: %1 is the name of a file.
            return tr("Your progress has been exported to %1").arg(name);
        });
    }
    //: %1 is the system's reason.
    emit finished(problem ? tr("The file cannot be written: %1").arg(*problem) : QString());
}

void ProgressKeeper::importFrom(const QUrl& url)
{
    readThen(TextFile::pathOf(url), &ProgressKeeper::add);
}

void ProgressKeeper::startAfresh()
{
    readThen(canGoBack() ? keptPath() : QString(), &ProgressKeeper::clear);
}

void ProgressKeeper::goBack()
{
    readThen(keptPath(), &ProgressKeeper::restore);
}

void ProgressKeeper::cancel()
{
    m_reading.cancel();
    emit changed();
}

ProgressKeeper::Outcome ProgressKeeper::read(const QString& path, const SaveKinds& kinds)
{
    const QString tooLarge = wordsFor(Backup::Fault::TooLarge);
    const auto bytes = TextFile::read(path, storage::maxBackupBytes, tooLarge);
    if (!bytes) {
        //: %1 is the system's reason.
        return bytes.error() == tooLarge ? tooLarge
                                         : tr("The file cannot be read: %1").arg(bytes.error());
    }
    const auto backup = storage::unpack(QByteArray::fromStdString(*bytes), kinds);
    return backup ? Outcome(*backup) : Outcome(wordsFor(backup.error()));
}

QString ProgressKeeper::wordsFor(Backup::Fault fault)
{
    switch (fault) {
    case Backup::Fault::Empty:
        return tr("The file is empty");
    case Backup::Fault::TooLarge:
        return tr("The file is larger than the limit of %1 MiB")
            .arg(storage::maxBackupBytes / storage::mebibyte);
    case Backup::Fault::Foreign:
        return tr("This file was not exported by Shunting Yard");
    case Backup::Fault::Damaged:
        return tr("The file is cut short or damaged");
    case Backup::Fault::Newer:
        return tr("The file is from a newer version. Update the game first.");
    }
    return {};
}

QString ProgressKeeper::keptPath() const
{
    return m_saves.folder().filePath("before-starting-afresh.json");
}

ProgressKeeper::Outcome ProgressKeeper::gather()
{
    using Condition = storage::Reading::Condition;
    Backup backup;
    for (const SaveKind& kind : std::as_const(m_kinds)) {
        const storage::Reading reading = m_saves.latest(kind.name);
        if (reading.condition == Condition::Good) {
            backup.saves[kind.name] = reading.content;
        } else if (reading.condition != Condition::Missing) {
            return (reading.condition == Condition::Newer
                        ? tr("Nothing was done: the save \"%1\" is from a newer version")
                        : tr("Nothing was done: the save \"%1\" cannot be opened just now"))
                .arg(m_saves.titleOf(kind.name));
        }
    }
    for (const auto& [key, value] : m_settings.values().asKeyValueRange()) {
        if (!value.toString().isEmpty()) {
            backup.settings[key] = value.toString();
        }
    }
    return backup;
}

void ProgressKeeper::readThen(const QString& path, Step step)
{
    m_reading.start(
        [path, kinds = m_kinds](const core::Budget&) {
            return path.isEmpty() ? Outcome(Backup{}) : read(path, kinds);
        },
        [this, step](const Outcome& found) {
            const Outcome now = found ? gather() : found;
            const QString problem = now ? (this->*step)(*found, *now) : now.error();
            emit changed();
            emit finished(problem);
        });
    emit changed();
}

QString ProgressKeeper::add(const Backup& read, const Backup& now)
{
    QString problem = put(storage::merged(now, read, m_kinds), now);
    if (problem.isEmpty()) {
        m_notices.announce([] { return tr("The file's progress has been added to yours"); });
        emit replaced();
    }
    return problem;
}

QString ProgressKeeper::clear(const Backup& kept, const Backup& now)
{
    const Backup all = storage::merged(now, kept, m_kinds);
    if (QString problem = oversized(all); !problem.isEmpty()) {
        return problem;
    }
    m_saves.folder().mkpath(QStringLiteral("."));
    if (const auto problem =
            TextFile::write(keptPath(), storage::pack(all, m_kinds).toStdString())) {
        return tr("The file cannot be written: %1").arg(*problem);
    }
    if (!m_saves.replace({}, now.saves)) {
        return tr("Nothing was done: the disk is full or read-only");
    }
    for (const QString& key : m_settings.values().keys()) {
        if (Settings::marksProgress(key)) {
            m_settings.setValue(key, {});
        }
    }
    m_notices.announce(
        [] { return tr("A fresh start. You can bring your progress back in Settings."); });
    emit replaced();
    return {};
}

QString ProgressKeeper::restore(const Backup& kept, const Backup& now)
{
    Backup next = storage::merged(kept, now, m_kinds);
    next.settings.removeIf([](const auto& each) { return !Settings::marksProgress(each.key()); });
    QString problem = put(next, now);
    if (problem.isEmpty()) {
        QFile::remove(keptPath());
        m_notices.announce([] { return tr("Your earlier progress is back"); });
        emit replaced();
    }
    return problem;
}

QString ProgressKeeper::put(const Backup& next, const Backup& now)
{
    if (QString problem = oversized(next); !problem.isEmpty()) {
        return problem;
    }
    if (!m_saves.replace(next.saves, now.saves)) {
        return tr("Nothing was done: the disk is full or read-only");
    }
    for (const auto& [key, value] : next.settings.asKeyValueRange()) {
        m_settings.setValue(key, value);
    }
    return {};
}

QString ProgressKeeper::oversized(const Backup& backup) const
{
    for (const auto& [name, content] : backup.saves.asKeyValueRange()) {
        if (storage::seal(content).size() > storage::maxSaveBytes) {
            return tr("Nothing was done: the save \"%1\" would pass the limit of 4 MiB")
                .arg(m_saves.titleOf(name));
        }
    }
    return {};
}
