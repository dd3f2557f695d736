#include "platform/patience.h"

#include <utility>

Patience::Patience(QObject* parent) : QObject(parent)
{
    constexpr int noticeableMs = 300;
    m_wait.setSingleShot(true);
    m_wait.setInterval(noticeableMs);
    connect(&m_wait, &QTimer::timeout, this, &Patience::changed);
}

void Patience::setBusy(bool busy)
{
    if (busy != std::exchange(m_busy, busy)) {
        busy ? m_wait.start() : m_wait.stop();
        emit changed();
    }
}
