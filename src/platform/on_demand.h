#pragma once

#include <QPointer>
#include <QQmlComponent>
#include <QQuickItem>

// Makes an item within its parent when that is first wanted, and from then on only shows and hides
// it. Until then a screen pays for no item and no binding of it.
class OnDemand : public QObject, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_CLASSINFO("DefaultProperty", "content")
    Q_PROPERTY(QQmlComponent* content MEMBER m_content)
    Q_PROPERTY(bool wanted READ isWanted WRITE setWanted NOTIFY wantedChanged)
    Q_PROPERTY(QQuickItem* made READ made NOTIFY madeChanged)

public:
    using QObject::QObject;

    bool isWanted() const { return m_wanted; }
    void setWanted(bool wanted);
    QQuickItem* made() const { return m_made; }

    void classBegin() override {}
    void componentComplete() override;

signals:
    void wantedChanged();
    void madeChanged();

private:
    void update();

    QQmlComponent* m_content = nullptr;
    QPointer<QQuickItem> m_made;
    bool m_wanted = false;
    bool m_isComplete = false;
};
