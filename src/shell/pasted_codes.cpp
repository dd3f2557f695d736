#include "shell/pasted_codes.h"

#include "core/typed_text.h"
#include "text/text_file.h"

#include <QRegularExpression>

core::Result<QList<PastedCodes::Found>, QString> PastedCodes::in(const QString& text,
                                                                 const Catalogue& games)
{
    const std::string bytes = text.left(core::maxTextBytes + 1).toStdString();
    if (bytes.size() > core::maxTextBytes) {
        return TextFile::tooLong();
    }
    for (const GameInfo& game : games) {
        if (game.complaintAbout(text).isEmpty()) {
            return QList<Found>{{game.id(), text}};
        }
    }
    static const QRegularExpression quoteMarks("^[ >]++|(?<! ) ++$",
                                               QRegularExpression::MultilineOption);
    const QString plain = QString::fromStdString(core::plainText(bytes)).remove(quoteMarks);

    QList<Found> found;
    QString complaint;
    for (const GameInfo& game : games) {
        for (const QString& code : game.findCodes(plain)) {
            const QString fault = game.complaintAbout(code);
            complaint = complaint.isEmpty() ? fault : complaint;
            if (fault.isEmpty() && !found.contains(Found{game.id(), code})) {
                found.append({game.id(), code});
            }
        }
    }
    if (found.isEmpty()) {
        return complaint.isEmpty() ? tr("There is no code in it") : complaint;
    }
    return found;
}
