#pragma once

#include <QStringDecoder>

// A file's text, by its byte-order mark or else as UTF-8. Bytes that make no sense become U+FFFD.
inline QString decoded(QByteArrayView bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless)(bytes);
}
