#pragma once

#include <QDir>
#include <QJsonObject>
#include <QMutex>
#include <QObject>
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
    };
    Q_ENUM(Trouble)

    // Takes the content in, and says whether it made sense.
    using Reader = std::function<bool(const QJsonObject&)>;
    // Gives the content to write. It runs on the writing thread.
    using Writer = std::function<QJsonObject(const QJsonObject& onDisk)>;

    explicit SaveFolder(const QString& path, QObject* parent = nullptr);
    ~SaveFolder() override;

    void load(const QString& name, const Reader& read);
    // The same for a function that gives what it read, or nothing.
    template <typename T>
    std::optional<T> load(const QString& name, std::optional<T> (*parse)(const QJsonObject&))
    {
        std::optional<T> value;
        load(name, [&](const QJsonObject& json) { return (value = parse(json)).has_value(); });
        return value;
    }
    // Replaces any state of that name that is still waiting, and goes to the head of the queue.
    void save(const QString& name, const QJsonObject& content);
    // The same for content that is slow to make. `make` runs on the writing thread, if at all.
    void saveFrom(const QString& name, std::function<QJsonObject()> make);
    // The same for content that builds on what is on disk, which no other window changes meanwhile.
    void merge(const QString& name, Writer write);
    // Tries any failed write again, and returns once nothing is waiting.
    void flush();

signals:
    void trouble(SaveFolder::Trouble kind, const QString& name);

private:
    struct Task {
        QString name;
        Writer write;
        bool locks = false;
        int tries = 0;
    };
    enum class Outcome : std::uint8_t { Done, Busy, Failed };

    QString mainPath(const QString& name) const;
    QString copyPath(const QString& name) const;
    void enqueue(Task task);
    void drain();
    Outcome write(const Task& task);

    const QDir m_folder;
    QMutex m_mutex;
    // The last is written next.
    QList<Task> m_waiting;
    QList<Task> m_failed;
    QThreadPool m_thread;
};
