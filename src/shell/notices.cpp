#include "shell/notices.h"

using Trouble = SaveFolder::Trouble;

Notices::Notices(SaveFolder& saves, QObject* parent) : QObject(parent), m_saves(saves)
{
    connect(&saves, &SaveFolder::trouble, this, &Notices::add);
}

QString Notices::text() const
{
    if (m_news) {
        return m_news();
    }
    if (m_dismissed == m_notices.size()) {
        return {};
    }
    const auto& [trouble, save] = m_notices[m_dismissed];
    switch (trouble) {
    case Trouble::Restored:
        //: %1 is the name of a save, such as "Daily yard".
        return tr("The save \"%1\" was damaged. It was set aside, and its last good copy is in "
                  "use.")
            .arg(m_saves.titleOf(save));
    case Trouble::Lost:
        return tr("The save \"%1\" was damaged and had no good copy. It was set aside, not "
                  "deleted.")
            .arg(m_saves.titleOf(save));
    case Trouble::Newer:
        return tr("The save \"%1\" is from a newer version. It is left as it is, so this version "
                  "will not save there.")
            .arg(m_saves.titleOf(save));
    case Trouble::CannotWrite:
        return tr("The game cannot be saved: the disk is full or read-only. You can play on.");
    case Trouble::Unreadable:
        return tr("The save \"%1\" cannot be opened just now. It is left as it is, so what you "
                  "play there may not be saved.")
            .arg(m_saves.titleOf(save));
    case Trouble::TooLarge:
        return tr("The save \"%1\" would pass the limit of 4 MiB, so it stays as it was.")
            .arg(m_saves.titleOf(save));
    case Trouble::Recovered:
        return tr("The save \"%1\" had been set aside by mistake. It is back.")
            .arg(m_saves.titleOf(save));
    }
    return {};
}

bool Notices::isGood() const
{
    return m_news ||
           (m_dismissed < m_notices.size() && m_notices[m_dismissed].trouble == Trouble::Recovered);
}

void Notices::announce(std::function<QString()> news)
{
    m_news = std::move(news);
    emit changed();
}

void Notices::dismiss()
{
    if (!std::exchange(m_news, {})) {
        m_dismissed = std::min(m_dismissed + 1, m_notices.size());
    }
    emit changed();
}

void Notices::add(Trouble trouble, const QString& save)
{
    const Notice notice{trouble, trouble == Trouble::CannotWrite ? QString() : save};
    if (!m_notices.contains(notice)) {
        m_notices.append(notice);
        emit changed();
    }
}
