#include "shell/pasted_codes.h"

#include "core/solution_code.h"
#include "core/typed_text.h"
#include "session/code_finder.h"
#include "session/game_model.h"
#include "text/text_file.h"

#include <QRegularExpression>

namespace {

QString plainTextOf(const QString& text)
{
    static const QRegularExpression quoteMarks("^[ >]++|(?<! ) ++$",
                                               QRegularExpression::MultilineOption);
    return QString::fromStdString(core::plainText(text.toStdString())).remove(quoteMarks);
}

// Where a solution's code begins in a text, or -1. It stands after its puzzle's.
qsizetype solutionIn(const QString& text)
{
    static const QRegularExpression start(R"((?<=\s)[*_`]*SM-[0-9A-Z])",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.indexOf(start);
}

} // namespace

core::Result<QList<PastedCodes::Found>, QString> PastedCodes::in(const QString& text,
                                                                 const Catalogue& games)
{
    if (text.left(core::maxTextBytes + 1).toUtf8().size() >
        static_cast<qsizetype>(core::maxTextBytes)) {
        return TextFile::tooLong();
    }
    const QString plain = plainTextOf(text);
    const qsizetype start = solutionIn(plain);
    const auto before = start < 0 ? QString() : puzzlesIn(plain.left(start), games);
    if (!before || before->size() > 1) {
        return puzzlesIn(text, games);
    }
    const QString solution =
        code_finder::letterCodes(plain.mid(start), core::solutionPrefix, complaintAboutSolution)
            .value(0);
    if (QString complaint = complaintAboutSolution(solution); !complaint.isEmpty()) {
        return complaint;
    }
    return QList<Found>{{before->first().game, before->first().code + u' ' + solution}};
}

void PastedCodes::open(const QString& code, GameModel& game)
{
    const qsizetype start = solutionIn(code);
    const bool hasSolution = start >= 0 && complaintAboutSolution(code.mid(start)).isEmpty();
    game.openText(hasSolution ? code.left(start) : code);
    game.offerSolution(hasSolution ? code.mid(start) : QString());
}

QString PastedCodes::complaintAboutSolution(const QString& code)
{
    return core::readSolutionCode(code.toStdString()).empty()
               ? tr("The solution after the puzzle's code is mistyped or cut short")
               : QString();
}

core::Result<QList<PastedCodes::Found>, QString> PastedCodes::puzzlesIn(const QString& text,
                                                                        const Catalogue& games)
{
    for (const GameInfo& game : games) {
        if (game.complaintAbout(text).isEmpty()) {
            return QList<Found>{{game.name, text}};
        }
    }
    const QString plain = plainTextOf(text);

    QList<Found> found;
    QString complaint;
    for (const GameInfo& game : games) {
        for (const QString& code : game.findCodes(plain)) {
            const QString fault = game.complaintAbout(code);
            complaint = complaint.isEmpty() ? fault : complaint;
            if (fault.isEmpty() && !found.contains(Found{game.name, code})) {
                found.append({game.name, code});
            }
        }
    }
    if (found.isEmpty()) {
        return complaint.isEmpty() ? tr("There is no code in it") : complaint;
    }
    return found;
}
