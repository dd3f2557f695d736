#pragma once

#include "games/dig/sprite_field.h"

// Draws the blocks that wait above the board, as flat slabs. The first row is the lowest.
class QueueField : public SpriteField {
    Q_OBJECT
    QML_ELEMENT

public:
    using SpriteField::SpriteField;

private:
    QList<Quad> quads() const override;
    int spriteSize() const override;
    int rowHeight() const;
};
