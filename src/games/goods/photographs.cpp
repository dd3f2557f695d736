#include "games/goods/photographs.h"

#include "storage/save_file.h"

#include <QBuffer>
#include <QColorSpace>
#include <QCryptographicHash>
#include <QFile>
#include <QImageReader>
#include <QPainter>

Shelf::Format Photographs::format()
{
    return {QLatin1String("goods-photos"), QLatin1String("photos"),
            [](const std::string& text) { return !text.empty(); },
            [] { return tr("The limit is %1 photographs. Remove one first."); }};
}

core::Result<QByteArray, QString> Photographs::develop(const QString& path)
{
    constexpr int mostMebibytes = 32;
    constexpr int mostMegapixels = 64;
    constexpr QSize frame(256, 256);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tr("The file cannot be read: %1").arg(file.errorString());
    }
    const QString tooLarge = tr("The picture is too large. The limits are %1 MiB and %2 megapixels")
                                 .arg(mostMebibytes)
                                 .arg(mostMegapixels);
    if (file.size() > mostMebibytes * storage::mebibyte) {
        return tooLarge;
    }
    QImageReader reader(&file);
    // A drawing, such as an SVG, could name other files and take any time to paint.
    const bool isPhoto =
        QByteArrayList{"jpeg", "png", "webp", "heic", "heif", "bmp", "gif", "tiff"}.contains(
            reader.format());
    const QSize size = isPhoto ? reader.size() : QSize();
    if (qint64{size.width()} * size.height() > qint64{mostMegapixels} * 1'000'000) {
        return tooLarge;
    }
    reader.setAutoTransform(true);
    reader.setScaledSize(
        size.scaled(frame.boundedTo(size), Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage picture = size.isEmpty() ? QImage() : reader.read();
    if (picture.isNull()) {
        return tr("The file is no picture that can be read. Try a JPEG or a PNG");
    }
    picture.convertToColorSpace(QColorSpace::SRgb);
    // Only the pixels go on to a new image, so the place, the date and the camera stay behind.
    QImage print(picture.size(), QImage::Format_RGB32);
    print.fill(Qt::white);
    QPainter(&print).drawImage(print.rect(), picture);
    QByteArray jpeg;
    for (int quality = 80; quality >= 0 && (jpeg.isEmpty() || jpeg.size() > mostBytes);
         quality -= 10) {
        QBuffer buffer(&jpeg);
        print.save(&buffer, "jpeg", quality);
    }
    return jpeg;
}

QByteArray Photographs::jpegOf(const QString& id) const
{
    return id.isEmpty() ? QByteArray() : QByteArray::fromBase64(shelf().codeOf(id).toLatin1());
}

QString Photographs::keep(const QByteArray& jpeg, const QStringList& inUse)
{
    for (int i = shelf().count() - 1; i >= 0 && shelf().count() >= mostKept; --i) {
        if (const QString id = shelf().nameAt(i); !inUse.contains(id)) {
            shelf().remove(id);
        }
    }
    const QString id = QCryptographicHash::hash(jpeg, QCryptographicHash::Sha256).toHex().left(16);
    return shelf().count() < mostKept && shelf().keep(id, jpeg.toBase64().toStdString()).isEmpty()
               ? id
               : QString();
}

Shelf& Photographs::shelf() const
{
    if (!m_shelf) {
        m_shelf = std::make_unique<Shelf>(m_saves, format(), nullptr);
    }
    return *m_shelf;
}
