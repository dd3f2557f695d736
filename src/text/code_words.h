#pragma once

#include "core/letter_code.h"

#include <QCoreApplication>

// What is wrong with a share code, in the player's language.
class CodeWords {
    Q_DECLARE_TR_FUNCTIONS(CodeWords)

public:
    static QString fault(core::CodeFault fault, std::string_view prefix);
};
