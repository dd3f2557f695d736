#include "platform/on_demand.h"

void OnDemand::setWanted(bool wanted)
{
    if (std::exchange(m_wanted, wanted) != wanted) {
        update();
        emit wantedChanged();
    }
}

void OnDemand::componentComplete()
{
    m_isComplete = true;
    update();
}

void OnDemand::update()
{
    if (m_made) {
        m_made->setVisible(m_wanted);
    } else if (m_wanted && m_isComplete) {
        m_made = qobject_cast<QQuickItem*>(m_content->beginCreate(m_content->creationContext()));
        m_made->setParent(parent());
        m_made->setParentItem(qobject_cast<QQuickItem*>(parent()));
        m_content->completeCreate();
        emit madeChanged();
    }
}
