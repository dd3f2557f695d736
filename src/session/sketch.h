#pragma once

#include <QList>
#include <QRectF>
#include <QVariant>
#include <cstdint>

// A small picture of a level, as numbers that a Miniature draws. It names inks and not colours.
class Sketch {
public:
    // A line or a rail runs from one corner of its box to the other, and a pointer points that way.
    enum class Shape : std::uint8_t { Box, Disc, Line, Pointer, Rail };
    static constexpr int header = 2;
    static constexpr int perShape = 6;

    explicit Sketch(QSizeF size) : m_numbers{size.width(), size.height()} {}

    void add(Shape shape, int ink, const QRectF& box)
    {
        m_numbers.append({static_cast<qreal>(shape), static_cast<qreal>(ink), box.x(), box.y(),
                          box.width(), box.height()});
    }

    // Not a bare list, which the qmllint of Qt 6.4 takes for one number when a method returns it.
    QVariant numbers() const { return QVariant::fromValue(m_numbers); }

private:
    QList<qreal> m_numbers;
};
