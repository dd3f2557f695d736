#pragma once

#include "solids/image_item.h"
#include "solids/picture.h"

#include <QColor>
#include <QFutureWatcher>

#include <optional>

// One of the model railway's things, as an item. With a `unit` it stands on the item's origin, and
// without one it is as large as fits the item.
class Toy : public ImageItem {
    Q_OBJECT
    QML_ELEMENT
    // These four are as solids::modelOf() takes them.
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QColor colour MEMBER m_colour NOTIFY changed)
    Q_PROPERTY(int variant MEMBER m_variant NOTIFY changed)
    Q_PROPERTY(qreal phase MEMBER m_phase NOTIFY changed)
    // A wagon's length.
    Q_PROPERTY(qreal unit MEMBER m_unit NOTIFY unitChanged)
    // In degrees clockwise.
    Q_PROPERTY(qreal heading MEMBER m_heading NOTIFY headingChanged)
    Q_PROPERTY(qreal dusk MEMBER m_dusk NOTIFY changed)
    Q_PROPERTY(QColor outline MEMBER m_outline NOTIFY changed)
    Q_PROPERTY(bool shadow MEMBER m_shadow NOTIFY changed)
    // Pixels drawn for each one shown, for when the item is scaled up.
    Q_PROPERTY(qreal detail MEMBER m_detail NOTIFY changed)

public:
    explicit Toy(QQuickItem* parent = nullptr);

signals:
    void changed();
    void unitChanged();
    void headingChanged();

protected:
    void updatePolish() override;

private:
    void keep(std::size_t pose, const solids::Picture& picture);
    void present(const solids::Picture& picture);

    QString m_name;
    QColor m_colour;
    int m_variant = 0;
    qreal m_phase = 0;
    qreal m_unit = 0;
    qreal m_heading = 0;
    qreal m_dusk = 0;
    QColor m_outline = Qt::transparent;
    bool m_shadow = true;
    qreal m_detail = 1;

    // Hashes: a thing is all but how it is turned, moved or outlined, and a pose is all of it.
    std::size_t m_thing = 0;
    std::size_t m_lastDrawn = 0;
    std::optional<std::pair<std::size_t, std::size_t>> m_awaited;
    // The picture in sight is of an earlier pose.
    bool m_isBehind = false;
    QFutureWatcher<solids::Picture> m_drawing;
};
