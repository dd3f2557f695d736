#pragma once

#include "games/goods/goods_words.h"

#include <QJsonObject>

// How a modeller knows one of their wagons. What is empty or negative is as its letter has it.
struct WagonLook {
    static constexpr int colours = 12;

    QString name{};
    QString body{};
    int colour = -1;
    // Its id among the Photographs.
    QString photo{};

    bool operator==(const WagonLook&) const = default;
};

// A layout's wagons, by letter.
struct Roster {
    QMap<char, WagonLook> looks{};

    // The bodies that a wagon of that letter may have.
    static QStringList bodiesFor(goods::Wagon wagon);

    GoodsWords::Names names() const;
    // It has just these wagons, and each new one has a body, and a colour that no other has.
    Roster of(const goods::Train& stock) const;

    QJsonObject toJson() const;
    // What makes no sense is left out.
    static Roster from(const QJsonObject& json);

    bool operator==(const Roster&) const = default;
};
