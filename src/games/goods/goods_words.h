#pragma once

#include "games/goods/rules/code.h"
#include "games/goods/rules/reason.h"

#include <QCoreApplication>
#include <QMap>

// The goods yard's sentences, in the player's language. The command line shares them.
class GoodsWords {
    Q_DECLARE_TR_FUNCTIONS(GoodsWords)

public:
    // What their owner calls wagons, by letter.
    using Names = QMap<char, QString>;

    // Wagons as a list: by their letters, or by their names where they have them.
    static QString list(const goods::Train& train, const Names& names = {});
    // A legal move from that state, as an instruction.
    static QString move(const goods::Yard& yard, const goods::State& state, goods::Move move,
                        const Names& names = {});
    // Legal moves from the start, numbered and a line each.
    static QString steps(const goods::Job& job, std::span<const goods::Move> moves,
                         const Names& names = {});
    static QString refusal(goods::Refusal refusal, const goods::Yard& yard,
                           const goods::State& state, goods::Move move);
    static QString reason(const std::optional<goods::Reason>& reason);
    static QString titleOf(const goods::Track& track, int number);
    static QString titleOf(goods::End headshunt);
    static QString order(const goods::Track& track);
    // Where a train is to be made up, without its wagons; and the whole order.
    static QString placeOf(const goods::TrainOrder& train);
    static QString order(const goods::TrainOrder& train);
    static QString error(const goods::CodeError& error);
    static QString noSolution();
    static QString nothingToDo();
    static QString noOtherOrders();
};
