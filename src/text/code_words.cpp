#include "text/code_words.h"

#include "text/text_file.h"

QString CodeWords::fault(core::CodeFault fault, std::string_view prefix)
{
    const QString start = QString::fromStdString(std::string(prefix));
    switch (fault) {
    case core::CodeFault::TooLong:
        return TextFile::tooLong();
    case core::CodeFault::Missing:
        //: %1 is two Latin letters.
        return tr("There is no code; this game's codes begin with %1").arg(start);
    case core::CodeFault::OtherGame:
        //: %1 is two Latin letters.
        return tr("This is not one of this game's codes, which begin with %1").arg(start);
    case core::CodeFault::Mistyped:
        return tr("This code is mistyped or cut short");
    }
    return {};
}
