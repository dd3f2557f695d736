#include "games/goods/goods_finder.h"

#include "games/goods/goods_library.h"
#include "games/goods/rules/code.h"
#include "session/code_finder.h"

#include <algorithm>

namespace goods_finder {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

bool hasCapitals(const QString& text)
{
    return text != text.toLower();
}

// Whether a code may have wrapped on to this word at the start of the next line. In a code with
// capitals, small letters stand only before a colon.
bool mayContinue(const QString& code, const QString& word)
{
    static const QRegularExpression smallWagon("[a-z](?![a-z0-9]*:)");
    return !word.isEmpty() && (!hasCapitals(code) || !word.contains(smallWagon));
}

// Whether what follows on the line is more of the code, behind a sign that has no place in one.
bool isBrokenOff(const QString& rest)
{
    static const QRegularExpression signs(
        R"(\A(?:[\p{So}\x{10000}-\x{10FFFF}]|[^\s.,;!?)\]\p{L}\P{ASCII}]+[0-9A-Z=~]| ?[=~]\s?[A-Z]+\b))"
        R"(|\A(?:(?!G\d).){0,20}?/ ?\d[0-9FOS ]{0,4}:)",
        anyCase);
    return rest.contains(signs);
}

// Letters on a line of their own may be the code's last wagons, or a word such as "OK".
bool mayBeAWord(const QString& line, const QString& code, const QString& rest)
{
    static const QRegularExpression letters(R"(\A[A-Z]+\z)", anyCase);
    const QString known = code.mid(1).chopped(line.size()) + u'X';
    const auto isKnown = [&](QChar each) { return known.contains(each, Qt::CaseInsensitive); };
    const bool beginsSentence =
        line.size() == 1 && rest.startsWith(u' ') && rest.size() > 1 && rest[1].isLetter();
    return line.contains(letters) && (beginsSentence || !std::ranges::all_of(line, isKnown));
}

// A code ends at the first space. A line break may be inside it or after it.
QStringList readingsOf(const QString& run, const QString& rest)
{
    static const QRegularExpression nextTrack(R"(/\d[0-9FOS]{0,3}:|/\+)", anyCase);
    const QStringList lines = run.split(u'\n');
    QString code;
    QStringList readings;
    qsizetype used = 0;
    for (; used < lines.size() && (used == 0 || mayContinue(code, lines[used])); ++used) {
        code += lines[used];
        const auto job = goods::readLine(code.toStdString());
        const bool isInDoubt =
            used > 0 && job &&
            mayBeAWord(lines[used], code, used + 1 == lines.size() ? rest : QString());
        if ((job && !isInDoubt) || lines[used].contains(nextTrack)) {
            readings.clear();
        }
        if (job) {
            readings.append(QString::fromStdString(goods::codeOf(*job)));
        }
    }
    if (used == lines.size() && isBrokenOff(rest)) {
        return {code + rest};
    }
    return readings.isEmpty() ? QStringList{code} : readings;
}

// The text is a code and then letters that could as well be its wagons as words.
bool endsInDoubt(const QString& plain)
{
    static const QRegularExpression codeThenWords(R"(\A\s*\S+[A-Z]\S* .*[a-z])");
    const auto job = goods::readCode(plain.toStdString());
    return !job && job.error().cause == goods::CodeError::Cause::WordsAfter &&
           !plain.contains(codeThenWords);
}

} // namespace

QStringList codesIn(const QString& plain)
{
    static const QRegularExpression escaped(R"(\\([~=:/+]))");
    static const QRegularExpression run(R"(\A(?:(?!\nG\d)[0-9A-Z:/=~+\n])+(?<!\n))", anyCase);
    static const QRegularExpression start(
        R"((?<![0-9A-Z])(?=(G\n?\d[\d\n+]{0,9}(?::[A-Z\d\n+:]{0,20})?/[\s\S]{1,400})))", anyCase);
    if (endsInDoubt(plain)) {
        return {plain};
    }
    QStringList codes =
        code_finder::letterCodes(plain, goods::sharePrefix, GoodsLibrary::complaintAbout);
    const QString text = QString(plain).replace(u'\u301C', u'~').replace(escaped, R"(\1)");
    for (const QString& onward : code_finder::matchesOf(start, text)) {
        const QString code = run.match(onward).captured();
        codes += readingsOf(code, onward.mid(code.size()).section(u'\n', 0, 0));
    }
    return codes;
}

} // namespace goods_finder
