#pragma once

#include "games/goods/rules/code.h"
#include "games/goods/rules/reason.h"

#include <QCoreApplication>

// The goods yard's sentences, in the player's language. The command line shares them.
class GoodsWords {
    Q_DECLARE_TR_FUNCTIONS(GoodsWords)

public:
    // Wagons' letters as a list.
    static QString list(const goods::Train& train);
    // A legal move from that state, as an instruction.
    static QString move(const goods::Yard& yard, const goods::State& state, goods::Move move);
    // Legal moves from the start, numbered and a line each.
    static QString steps(const goods::Job& job, std::span<const goods::Move> moves);
    static QString refusal(goods::Refusal refusal, const goods::Yard& yard,
                           const goods::State& state, goods::Move move);
    static QString reason(const std::optional<goods::Reason>& reason);
    static QString order(const goods::Track& track);
    static QString error(const goods::CodeError& error);
    static QString noSolution();
    static QString nothingToDo();
};
