#include "session/code_finder.h"

namespace code_finder {

QStringList matchesOf(const QRegularExpression& pattern, const QString& plain)
{
    QStringList found;
    for (auto matches = pattern.globalMatch(plain);
         matches.hasNext() && found.size() < mostCandidates;) {
        found.append(matches.next().captured(1));
    }
    return found;
}

QStringList letterCodes(const QString& plain, std::string_view prefix,
                        QString (*complaintAbout)(const QString&))
{
    // A lookahead, since one code's words may run on into the next. No code has more letters.
    const QString start = QString::fromStdString(std::string(prefix));
    const QRegularExpression pattern("(?<![0-9A-Z])(?=" + start.left(1) + "\n?" + start.mid(1) +
                                         R"(\s?-([0-9A-Z\s*_-]{1,500})))",
                                     QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression gap(R"([\s*_-]+)");
    QStringList codes;
    for (const QString& run : matchesOf(pattern, plain)) {
        const QStringList words = run.split(gap, Qt::SkipEmptyParts);
        qsizetype count = 1;
        const auto code = [&] {
            return start + u'-' + words.mid(0, count).join(QString()).toUpper();
        };
        while (count <= words.size() && !complaintAbout(code()).isEmpty()) {
            ++count;
        }
        count = count > words.size() ? 1 : count;
        codes.append(code());
    }
    return codes;
}

} // namespace code_finder
