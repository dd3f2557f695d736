#include "games/yard/yard_editor.h"

#include "games/yard/yard_words.h"

#include <QRandomGenerator>

#include <algorithm>

QString YardEditor::code() const
{
    return QString::fromStdString(yard::codeOf(state()));
}

QString YardEditor::problem() const
{
    const auto obstruction = yard::obstructionOf(state());
    return obstruction ? YardWords::obstruction(*obstruction) : QString();
}

void YardEditor::setCode(const QString& code)
{
    if (const auto fresh = yard::readCode(code.toStdString())) {
        m_train = fresh->arrival;
        m_capacities.clear();
        for (const yard::Siding& siding : fresh->sidings) {
            m_capacities.push_back(siding.capacity);
        }
        emit changed();
    }
}

void YardEditor::setWagons(int count)
{
    count = std::clamp(count, 1, yard::maxWagons);
    std::erase_if(m_train, [count](yard::Wagon wagon) { return wagon > count; });
    while (std::ssize(m_train) < count) {
        m_train.insert(m_train.begin(), static_cast<yard::Wagon>(m_train.size()) + 1);
    }
    emit changed();
}

void YardEditor::setSidings(int count)
{
    m_capacities.resize(std::clamp(count, 1, yard::maxSidings), int{m_capacities.back()});
    emit changed();
}

void YardEditor::setCapacity(int index, int capacity)
{
    if (index >= 0 && index < std::ssize(m_capacities)) {
        m_capacities[index] = std::clamp(capacity, 1, yard::maxCapacity);
        emit changed();
    }
}

void YardEditor::swap(int place, int otherPlace)
{
    if (std::min(place, otherPlace) >= 0 && std::max(place, otherPlace) < std::ssize(m_train)) {
        std::swap(m_train[place], m_train[otherPlace]);
        emit changed();
    }
}

void YardEditor::shuffle()
{
    core::Random random(QRandomGenerator::global()->generate64());
    m_train = yard::solvableShuffle(m_capacities, static_cast<int>(m_train.size()), random).arrival;
    emit changed();
}
