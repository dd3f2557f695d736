#include "session/star_ledger.h"

StarLedger::StarLedger(SaveFolder& saves, const Books& books)
    : m_books(books.all), m_others(books.others != nullptr ? books.others(saves) : 0)
{
    for (const Book& book : books.all) {
        m_saves.try_emplace(book.save, saves, book.save, Bests::stars);
    }
    addUp();
}

int StarLedger::bestIn(const QString& save, const QString& group) const
{
    int best = Bests::stars.most;
    while (best > 0 && in(save).countIn(group, best) == 0) {
        --best;
    }
    return best;
}

void StarLedger::earn(const QString& save, const QString& id, int stars)
{
    if (m_saves.at(save).improve(id, stars)) {
        addUp();
    }
}

void StarLedger::setOthers(int stars)
{
    m_others = stars;
    addUp();
}

void StarLedger::addUp()
{
    const int before = std::exchange(m_total, m_others);
    for (const auto& [save, groups] : std::as_const(m_books)) {
        m_total += groups.isEmpty() ? in(save).total() : 0;
        for (const QString& group : groups) {
            m_total += bestIn(save, group);
        }
    }
    if (m_total > before) {
        emit earned(m_total - before);
    }
}
