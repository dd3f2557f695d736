#pragma once

#include "games/goods/goods_words.h"
#include "games/goods/rules/game.h"

#include <QImage>
#include <QPageSize>

// Jobs on paper, in black and white: a card for each, and then their solutions on pages of their
// own.
class JobCards {
    Q_DECLARE_TR_FUNCTIONS(JobCards)

public:
    static constexpr int mostJobs = 500;

    struct Wagons {
        GoodsWords::Names names{};
        QMap<char, QImage> photos{};
    };

    // Letter where the system's region uses it, and else A4.
    static QPageSize::PageSizeId usualPaper();
    // In the language that is in use. It needs a QGuiApplication.
    static QByteArray pdfOf(std::span<const goods::Puzzle> jobs, QPageSize::PageSizeId paper,
                            const Wagons& wagons);

private:
    class Pen;
};
