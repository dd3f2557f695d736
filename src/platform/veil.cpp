#include "platform/veil.h"

#include <utility>

void Veil::setOver(QQuickItem* item)
{
    for (const QPointer<QObject>& accessible : std::exchange(m_hidden, {})) {
        if (accessible) {
            accessible->setProperty("ignored", false);
        }
    }
    m_over = item;
    if (item != nullptr) {
        hide(*item);
    }
    emit changed();
}

void Veil::hide(const QQuickItem& item)
{
    for (QObject* child : item.children()) {
        if (child->inherits("QQuickAccessibleAttached") && !child->property("ignored").toBool()) {
            child->setProperty("ignored", true);
            m_hidden.append(child);
        }
    }
    for (const QQuickItem* child : item.childItems()) {
        hide(*child);
    }
}
