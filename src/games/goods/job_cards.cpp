#include "games/goods/job_cards.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace {

// The painter counts in tenths of a millimetre.
constexpr int resolution = 254;
constexpr qreal rim = 40;
constexpr qreal captionWidth = 330;
constexpr qreal wagonHeight = 125;
constexpr qreal photoHeight = 95;
constexpr qreal gap = 22;

// A track or an order, as one row of a card.
struct Row {
    QString caption;
    goods::Train wagons;
    int places = 0;
    int shed = 0;
    bool hasLeftBuffer = false;
    bool hasEngine = false;
    bool isOrder = false;
};

QString textOf(const std::string& text)
{
    return QString::fromStdString(text);
}

} // namespace

class JobCards::Pen {
public:
    Pen(QPdfWriter& writer, const Wagons& wagons)
        : m_writer(writer), m_painter(&writer), m_wagons(wagons), m_width(writer.width()),
          m_height(writer.height())
    {
        m_painter.setLayoutDirection(QLocale().textDirection());
    }

    void card(const goods::Puzzle& puzzle, int number)
    {
        // A run without ink tells its height, since no card is split.
        m_inks = false;
        const qreal top = m_y;
        contentOf(puzzle, number);
        const qreal height = std::exchange(m_y, top) - top;
        m_inks = true;
        makeRoom(height);
        m_painter.setPen(QPen(Qt::black, 3, Qt::DashLine));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(QRectF(2, m_y, m_width - 4, height), 20, 20);
        contentOf(puzzle, number);
        m_y += rim;
    }

    void solutions(std::span<const goods::Puzzle> jobs)
    {
        makeRoom(m_height);
        paragraph(tr("Solutions"), 18, true);
        for (int number = 1; const goods::Puzzle& puzzle : jobs) {
            m_y += rim;
            makeRoom(std::min(m_height, 130.0 + 55 * puzzle.par()));
            paragraph(titleOf(puzzle, number++) + " · " + parOf(puzzle), 12, true);
            for (const QString& step :
                 GoodsWords::steps(puzzle.job, puzzle.solution.moves, m_wagons.names)
                     .split(u'\n')) {
                makeRoom(110);
                paragraph(step, 10.5, false);
            }
        }
    }

private:
    static QString titleOf(const goods::Puzzle& puzzle, int number)
    {
        return tr("Job %1").arg(number) +
               (puzzle.name.empty() ? QString() : " · " + textOf(puzzle.name));
    }

    static QString parOf(const goods::Puzzle& puzzle)
    {
        return puzzle.solution.proven ? tr("Par %1").arg(puzzle.par())
               : puzzle.par() > 0
                   ? tr("Best found %1, at least %2").arg(puzzle.par()).arg(puzzle.atLeast)
                   : tr("No solution was found");
    }

    static QList<Row> rowsOf(const goods::Job& job)
    {
        using goods::Opens;
        const auto& [yard, start] = job;
        QList<Row> rows;
        QList<Row> orders;
        for (std::size_t i = 0; i < yard.tracks.size(); ++i) {
            const goods::Track& track = yard.tracks[i];
            rows.append({GoodsWords::titleOf(track, static_cast<int>(i) + 1), start.tracks[i],
                         track.places, track.shed, track.opens != Opens::Both});
            if (track.order != goods::Order::None) {
                const QString how = track.wanted.empty()                 ? GoodsWords::order(track)
                                    : track.order == goods::Order::InAny ? tr("In any sequence")
                                                                         : QString();
                orders.append(
                    {(GoodsWords::titleOf({}, static_cast<int>(i) + 1) + u'\n' + how).trimmed(),
                     track.wanted, track.places, 0, track.opens != Opens::Both, false, true});
            }
        }
        for (const goods::End end : {goods::End::Near, goods::End::Far}) {
            if (yard.headshuntAt(end) > 0) {
                rows.append({GoodsWords::titleOf(end), start.end == end ? start.held : "",
                             yard.headshuntAt(end), 0, false, start.end == end});
            }
        }
        if (const goods::Train& train = yard.train.wanted; !train.empty()) {
            orders.append({GoodsWords::placeOf(yard.train), train, goods::placesOf(train), 0, false,
                           true, true});
        }
        return rows + orders;
    }

    void makeRoom(qreal height)
    {
        if (m_y > 0 && m_y + height > m_height) {
            m_writer.newPage();
            m_y = 0;
        }
    }

    void use(qreal points, bool isBold)
    {
        // Japanese and Chinese draw the same characters differently.
        const bool isJapanese = QLocale().language() == QLocale::Japanese;
        QFont font(QStringList{"Noto Sans", "Noto Sans Arabic",
                               isJapanese ? "Noto Sans CJK JP" : "Noto Sans CJK SC"});
        font.setPointSizeF(points);
        font.setBold(isBold);
        m_painter.setFont(font);
        m_painter.setPen(Qt::black);
    }

    void paragraph(const QString& text, qreal points, bool isBold, int wraps = Qt::TextWordWrap)
    {
        use(points, isBold);
        const QRectF area(rim, m_y, m_width - 2 * rim, m_height);
        if (m_inks) {
            m_painter.drawText(area, Qt::AlignLeading | wraps, text);
        }
        m_y += m_painter.boundingRect(area, Qt::AlignLeading | wraps, text).height();
    }

    // In the largest type, up to so many points, in which it fits.
    void fit(const QRectF& area, const QString& text, int alignment, qreal points)
    {
        const auto fits = [&] {
            return area.adjusted(-1, -1, 1, 1)
                .contains(m_painter.boundingRect(area, alignment | Qt::TextWordWrap, text));
        };
        use(points, false);
        while (!fits() && points > 4) {
            points -= 0.5;
            use(points, false);
        }
        m_painter.drawText(area, alignment | (fits() ? Qt::TextWordWrap : Qt::TextWrapAnywhere),
                           text);
    }

    void contentOf(const goods::Puzzle& puzzle, int number)
    {
        m_y += rim / 2;
        paragraph(titleOf(puzzle, number) + " · " + parOf(puzzle), 15, true);
        const QList<Row> rows = rowsOf(puzzle.job);
        int bays = 0;
        for (const Row& each : rows) {
            bays = std::max(bays, each.places + (each.hasEngine ? 1 : 0));
        }
        const qreal pitch = std::min(250.0, (m_width - 2 * rim - captionWidth) / bays);
        // The rows of the largest job share a page.
        const bool hasPhotos = !m_wagons.photos.isEmpty() && rows.size() <= 10;
        for (int i = 0; i < rows.size(); ++i) {
            if (i == 0 || rows[i].isOrder != rows[i - 1].isOrder) {
                //: On a card: where the wagons stand, and where they must go.
                paragraph(rows[i].isOrder ? tr("The order") : tr("The start"), 10.5, true);
            }
            const qreal height =
                (rows.size() > 12 || m_wagons.names.isEmpty() ? 100 : wagonHeight) +
                (hasPhotos && rows[i].isOrder ? photoHeight : 0);
            if (m_inks) {
                draw(rows[i], pitch, height);
            }
            m_y += height + gap;
        }
        paragraph(u'\u200E' + textOf(goods::codeOf(puzzle.job)) + u'\u200E', 9, false,
                  Qt::TextWrapAnywhere);
        m_y += rim / 2;
    }

    void draw(const Row& row, qreal pitch, qreal height)
    {
        // The tracks run the same way in every language; only their captions change sides.
        const bool isMirrored = m_painter.layoutDirection() == Qt::RightToLeft;
        const qreal left = isMirrored ? rim + 10 : rim + captionWidth;
        fit({isMirrored ? m_width - rim - captionWidth + gap : rim, m_y, captionWidth - gap,
             height},
            row.caption, Qt::AlignLeading | Qt::AlignVCenter, 9);
        const auto bays = [&](int first, int count) {
            return QRectF(left + first * pitch + 6, m_y, count * pitch - 12, height - 10);
        };
        const qreal rail = m_y + height;
        m_painter.fillRect(
            QRectF(left, rail - 4, (row.places + (row.hasEngine ? 1 : 0)) * pitch, 5), Qt::black);
        if (row.hasLeftBuffer) {
            m_painter.fillRect(QRectF(left - 10, rail - 60, 10, 61), Qt::black);
        }
        if (row.shed > 0) {
            m_painter.fillRect(QRectF(left - 10, m_y - 13, row.shed * pitch + 10, 8), Qt::black);
        }
        // An engine is at the end of its headshunt, and its wagons stand against it.
        int bay = row.hasEngine ? row.places - goods::placesOf(row.wagons) : 0;
        m_painter.setPen(QPen(Qt::black, 2, Qt::DotLine));
        m_painter.setBrush(Qt::NoBrush);
        for (int empty = 0; empty < row.places - goods::placesOf(row.wagons); ++empty) {
            m_painter.drawRect(bays(row.hasEngine ? empty : row.places - 1 - empty, 1)
                                   .adjusted(0, height / 2, 0, 0));
        }
        for (const goods::Wagon wagon : row.wagons) {
            const int length = goods::isLong(wagon) ? 2 : 1;
            draw(wagon, bays(std::exchange(bay, bay + length), length));
        }
        if (row.hasEngine) {
            drawEngine(bays(row.places, 1));
        }
    }

    void draw(goods::Wagon wagon, QRectF box)
    {
        const qreal round = goods::isTanker(wagon) ? 50 : 6;
        m_painter.setPen(QPen(Qt::black, goods::isTanker(wagon) ? 7 : 4));
        m_painter.drawRoundedRect(box, round, round);
        if (const QImage photo = m_wagons.photos.value(wagon);
            !photo.isNull() && box.height() > wagonHeight) {
            QRectF frame(
                {},
                QSizeF(photo.size()).scaled(box.width() - 16, photoHeight, Qt::KeepAspectRatio));
            frame.moveCenter({box.center().x(), box.top() + 8 + photoHeight / 2});
            m_painter.drawImage(frame, photo.convertToFormat(QImage::Format_Grayscale8));
            box.setTop(box.top() + photoHeight + 4);
        }
        const QString name = m_wagons.names.value(wagon);
        use(name.isEmpty() ? 16 : 9, true);
        m_painter.drawText(box, QChar::fromLatin1(wagon),
                           QTextOption(name.isEmpty() ? Qt::AlignCenter : Qt::AlignHCenter));
        fit(box.adjusted(8, 38, -8, -3), name, Qt::AlignCenter, 8.5);
    }

    void drawEngine(const QRectF& box)
    {
        const qreal tall = std::min(box.height(), wagonHeight - 10);
        for (const QRectF& part :
             {QRectF(0, 0.1, 0.36, 0.9), {0.36, 0.42, 0.64, 0.58}, {0.76, 0.05, 0.13, 0.4}}) {
            m_painter.fillRect(QRectF(box.left() + part.x() * box.width(),
                                      box.bottom() - (1 - part.y()) * tall,
                                      part.width() * box.width() + 1, part.height() * tall),
                               Qt::black);
        }
        m_painter.fillRect(QRectF(box.left() + 0.09 * box.width(), box.bottom() - 0.76 * tall,
                                  0.18 * box.width(), 0.24 * tall),
                           Qt::white);
    }

    QPdfWriter& m_writer;
    QPainter m_painter;
    const Wagons& m_wagons;
    qreal m_width;
    qreal m_height;
    qreal m_y = 0;
    bool m_inks = true;
};

QPageSize::PageSizeId JobCards::usualPaper()
{
    const QLocale::Territory region = QLocale::system().territory();
    return region == QLocale::UnitedStates || region == QLocale::Canada || region == QLocale::Mexico
               ? QPageSize::Letter
               : QPageSize::A4;
}

QByteArray JobCards::pdfOf(std::span<const goods::Puzzle> jobs, QPageSize::PageSizeId paper,
                           const Wagons& wagons)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&file);
        writer.setTitle(tr("Job cards"));
        writer.setCreator("Shunting Yard");
        writer.setResolution(resolution);
        writer.setPageSize(QPageSize(paper));
        writer.setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
        Pen pen(writer, wagons);
        for (int number = 1; const goods::Puzzle& each : jobs) {
            pen.card(each, number++);
        }
        pen.solutions(jobs);
    }
    return file.data();
}
