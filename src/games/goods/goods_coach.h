#pragma once

#include "games/goods/branch_line_model.h"
#include "games/goods/goods_mark.h"

#include <QCoreApplication>

// Shows a player each gesture and sign when they first need it. What they know follows from the
// jobs that they have solved.
class GoodsCoach {
    Q_DECLARE_TR_FUNCTIONS(GoodsCoach)

public:
    struct Advice {
        QString prompt{};
        Marking mark{};
    };

    // The first job: one fetch and one leave, and then the player may think.
    static Advice firstMoves(const goods::Position& position);
    static bool hasYetToUncouple(const BranchLine& line);
    // Empty unless that next move leaves only some of the engine's wagons.
    static Advice uncoupling(const goods::Position& position, goods::Move next);
    // A sign in the job that no solved job has.
    static Advice newSign(const goods::Position& position, const BranchLine& line);
};
