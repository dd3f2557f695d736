#include "platform/voice.h"

#include <QAccessible>

Voice::Voice(QObject* parent) : QObject(parent)
{
    m_turn.setSingleShot(true);
    connect(&m_turn, &QTimer::timeout, this, &Voice::speak);
    QAccessible::installActivationObserver(this);
}

Voice::~Voice()
{
    QAccessible::removeActivationObserver(this);
}

void Voice::accessibilityActiveChanged(bool active)
{
    // A platform may tell of it from a thread of its own.
    QMetaObject::invokeMethod(this, [this, active] {
        m_heard = active;
        emit heardChanged();
    });
}

void Voice::setMouth(QObject* mouth)
{
    m_mouth = mouth;
    emit mouthChanged();
}

void Voice::say(const QString& sentence)
{
    if (!sentence.isEmpty() && !m_waiting.contains(sentence)) {
        m_waiting.append(sentence);
        m_turn.start(0);
    }
}

void Voice::read(QObject* item)
{
    if (!m_toRead.contains(item)) {
        m_toRead.append(item);
        m_turn.start(0);
    }
}

void Voice::speak()
{
    for (const auto& item : std::exchange(m_toRead, {})) {
        say(item ? item->property("text").toString() : QString());
    }
    m_turn.stop();
    if (m_waiting.isEmpty()) {
        return;
    }
    m_text = std::exchange(m_waiting, {}).join(u'\n');
    emit textChanged();
    if (!m_mouth) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(m_mouth.data(), m_text);
    QAccessible::updateAccessibility(&announcement);
#else
    // Older Qt has no announcements. Orca reads a notification that shows, and Windows an alert.
    for (const auto type : {QAccessible::ObjectShow, QAccessible::Alert}) {
        QAccessibleEvent event(m_mouth.data(), type);
        QAccessible::updateAccessibility(&event);
    }
#endif
}
