#pragma once

#include "games/yard/rules/code.h"
#include "games/yard/rules/lessons.h"
#include "games/yard/rules/solvability.h"

#include <QCoreApplication>
#include <QString>

// The yard's refusals and errors in a player's words, for both programs.
class YardWords {
    Q_DECLARE_TR_FUNCTIONS(YardWords)

public:
    // The track that a name stands for, in either case. The yard need not have it.
    static yard::Track track(const QString& name);
    static QString letter(yard::Track track);
    static QString title(yard::Track track);
    static QString refusal(yard::Refusal refusal, const yard::State& state, yard::Move move);
    static QString advice(yard::Wagon wagon, yard::Track to);
    // Where a wagon has come to.
    static QString arrival(yard::Wagon wagon, yard::Track to);
    static QString betterMove(yard::Wagon wagon, yard::Track to);
    static QString reason(const std::optional<yard::Reason>& reason);
    static QString lessonTitle(yard::Lesson lesson);
    static QString lessonIdea(yard::Lesson lesson);
    static QString error(const yard::CodeError& error);
    static QString obstruction(const yard::Obstruction& obstruction);
};
