#include "cli/input.h"

#include "core/typed_text.h"
#include "text/text_file.h"

namespace cli {

core::Result<std::string, QString> readFile(const QString& path)
{
    return readFile(path, core::maxTextBytes, TextFile::tooLong());
}

core::Result<std::string, QString> readFile(const QString& path, std::size_t limit,
                                            const QString& pastLimit)
{
    auto bytes = path.isEmpty() ? QStringLiteral("the name is empty")
                                : TextFile::read(path, limit, pastLimit);
    if (!bytes) {
        return QStringLiteral("cannot read %1: %2")
            .arg(fileLabel(path), flags::clause(bytes.error()));
    }
    return bytes;
}

QString fileLabel(const QString& path)
{
    return path == "-" ? QStringLiteral("standard input") : flags::quoted(path);
}

void BadLines::add(int line, const QString& cause)
{
    if (++m_count <= mostNamed) {
        flags::warn(QStringLiteral("%1, line %2: %3").arg(m_label, QString::number(line), cause));
    }
}

flags::Status BadLines::finish() const
{
    if (m_count > mostNamed) {
        flags::warn(QStringLiteral("%1 bad lines in all").arg(m_count));
    }
    return m_count > 0 ? flags::Status::BadInput : flags::Status::Done;
}

} // namespace cli
