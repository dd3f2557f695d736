#pragma once

#include "core/budget.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <memory>

// One piece of background work at a time. Starting another stops the last and drops its answer.
class Task {
public:
    Task() = default;
    ~Task() { cancel(); }
    Q_DISABLE_COPY_MOVE(Task)

    // `work` runs on another thread and must own everything it reads. `done` gets its answer on
    // the calling thread, unless this task is cancelled, restarted or destroyed first.
    template <typename Work, typename Done>
    void start(Work work, Done done, std::uint64_t states = core::Budget::standard)
    {
        using Answer = std::invoke_result_t<Work, core::Budget>;
        cancel();
        m_ticket = std::make_shared<Ticket>();
        m_ticket->states = states;

        auto* watcher = new QFutureWatcher<Answer>(&m_context);
        QObject::connect(watcher, &QFutureWatcherBase::finished, &m_context,
                         [this, watcher, ticket = m_ticket, done = std::move(done)] {
                             watcher->deleteLater();
                             if (ticket == m_ticket) {
                                 m_ticket.reset();
                                 done(watcher->result());
                             }
                         });
        watcher->setFuture(QtConcurrent::run(&pool(), [ticket = m_ticket, work = std::move(work)] {
            giveWayToTheWindow();
            return work(core::Budget{ticket->states, &ticket->stop, &ticket->spent});
        }));
    }

    void cancel()
    {
        if (m_ticket) {
            m_ticket->stop = true;
            m_ticket.reset();
        }
    }

    // All tasks share it. It is not Qt's global pool, for which the painter waits.
    static QThreadPool& pool();

    bool isRunning() const { return m_ticket != nullptr; }

    // The share of its budget that the running work has spent.
    double progress() const
    {
        return m_ticket && m_ticket->states > 0
                   ? static_cast<double>(m_ticket->spent) / static_cast<double>(m_ticket->states)
                   : 0.0;
    }

private:
    struct Ticket {
        std::uint64_t states = 0;
        std::atomic<bool> stop = false;
        std::atomic<std::uint64_t> spent = 0;
    };

    static void giveWayToTheWindow();

    QObject m_context;
    std::shared_ptr<Ticket> m_ticket;
};
