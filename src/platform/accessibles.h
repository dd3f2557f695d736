#pragma once

#include <QQuickItem>

// The attached Accessible objects of that item, first, and of all that is in it.
inline QObjectList accessiblesIn(const QQuickItem& item)
{
    QObjectList found = item.children();
    found.removeIf([](const QObject* each) { return !each->inherits("QQuickAccessibleAttached"); });
    for (const QQuickItem* child : item.childItems()) {
        found += accessiblesIn(*child);
    }
    return found;
}
