#include "platform/veil.h"

#include "platform/accessibles.h"

#include <utility>

void Veil::setOver(QQuickItem* item)
{
    for (const QPointer<QObject>& accessible : std::exchange(m_hidden, {})) {
        if (accessible) {
            accessible->setProperty("ignored", false);
        }
    }
    m_over = item;
    for (QObject* accessible : item != nullptr ? accessiblesIn(*item) : QObjectList()) {
        if (!accessible->property("ignored").toBool()) {
            accessible->setProperty("ignored", true);
            m_hidden.append(accessible);
        }
    }
    emit changed();
}
