#pragma once

#include "storage/save_kind.h"

#include <QDir>
#include <QHash>
#include <QJsonObject>
#include <QMutex>
#include <QObject>
#include <QSet>
#include <QThreadPool>

#include <cstdint>
#include <functional>
#include <optional>

// The player's saves, by name. Each is kept twice, and is written off the calling thread.
class SaveFolder : public QObject {
    Q_OBJECT

public:
    enum class Trouble : std::uint8_t {
        Restored, // damaged and set aside; its copy was good
        Lost,     // damaged and set aside, with no good copy
        Newer,    // from a later version; it is neither read nor written
        CannotWrite,
        Unreadable, // cannot be opened just now; nothing is written over it
        TooLarge,   // the new content is past the size limit, so the old stays
        Recovered,  // set aside earlier but whole, and now merged back
    };
    Q_ENUM(Trouble)

    // Takes the content in, and says whether it made sense.
    using Reader = std::function<bool(const QJsonObject&)>;
    // Gives the content to write. It runs on the writing thread.
    using Writer = std::function<QJsonObject(const QJsonObject& onDisk)>;

    // By name.
    using Contents = QMap<QString, QJsonObject>;

    explicit SaveFolder(const QString& path, QObject* parent = nullptr);
    ~SaveFolder() override;

    const QDir& folder() const { return m_folder; }
    // Call it before those saves are used. Any other save is of version 1, and is never recovered.
    void declare(const SaveKinds& kinds);
    QString titleOf(const QString& name) const;

    void load(const QString& name, const Reader& read);
    // Loads a save with a function that gives what it has read, or nothing.
    template <typename Parse>
    auto read(const QString& name, Parse parse)
    {
        decltype(parse(QJsonObject())) value;
        load(name, [&](const QJsonObject& json) { return (value = parse(json)).has_value(); });
        return value;
    }
    // The save was there but could not be loaded. Until it is, save() leaves it be.
    bool isUnread(const QString& name) const { return m_unread.contains(name); }
    // A declared save as it stands, with any change that could not be written.
    storage::Reading latest(const QString& name);

    // Replaces any state of that name that is still waiting, and goes to the head of the queue.
    // `make` runs on the writing thread, if at all.
    void save(const QString& name, std::function<QJsonObject()> make);
    // Saves content that builds on what is on disk, which no other window changes meanwhile.
    void merge(const QString& name, Writer write);
    // Like merge(), but it follows what is waiting, and each edit reaches the disk exactly once.
    // One with a `part` replaces a waiting edit of that part.
    void edit(const QString& name, Writer write, const QString& part = {});
    // Goes from one set of saves to another, deleting those that `next` lacks, and returns once it
    // is on disk. If that fails, it puts the first set back.
    bool replace(const Contents& next, const Contents& now);

    // Tries any failed write again, and returns once nothing is waiting.
    void flush();

signals:
    void trouble(SaveFolder::Trouble kind, const QString& name);

private:
    struct Step {
        Writer write;
        QString part{};
    };
    struct Request {
        QString name;
        QList<Step> steps;
        bool locks = false;
        // It builds on the request before it, and does not replace that.
        bool follows = false;
        storage::Upgrades upgrades{};
        int tries = 0;

        void follow(const Request& earlier);
        QJsonObject applyTo(QJsonObject content) const;
    };
    enum class Outcome : std::uint8_t { Done, Busy, Failed, Unreadable, TooLarge };

    QString mainPath(const QString& name) const;
    QString copyPath(const QString& name) const;
    storage::Reading fetch(const QString& name, const Reader& read);
    void recover(const QString& name);
    bool put(const QString& name, const Contents& contents);
    void enqueue(Request request);
    void drain();
    Outcome write(Request& request);

    const QDir m_folder;
    QHash<QString, SaveKind> m_kinds;
    QSet<QString> m_unread;
    QMutex m_mutex;
    // The last is written next. A name is in at most one of the two lists, once.
    QList<Request> m_waiting;
    QList<Request> m_failed;
    QThreadPool m_thread;
};
