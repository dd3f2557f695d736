#include "games/goods/roster.h"

#include "storage/named.h"

QStringList Roster::bodiesFor(goods::Wagon wagon)
{
    if (goods::isLong(wagon) || goods::isTanker(wagon)) {
        return goods::isLong(wagon) ? QStringList{"planks", "girders"} : QStringList{"tanker"};
    }
    return {"open",  "van",    "cattle",  "sheet",  "stone", "logs",
            "pipes", "crates", "barrels", "churns", "sacks", "hay"};
}

GoodsWords::Names Roster::names() const
{
    GoodsWords::Names names;
    for (const auto& [letter, look] : looks.asKeyValueRange()) {
        if (!look.name.isEmpty()) {
            names[letter] = look.name;
        }
    }
    return names;
}

Roster Roster::of(const goods::Train& stock) const
{
    Roster next = *this;
    next.looks.removeIf(
        [&](const auto& each) { return stock.find(each.key()) == goods::Train::npos; });
    for (const goods::Wagon wagon : stock) {
        for (int colour = 0; colour < WagonLook::colours && next.looks[wagon].colour < 0;
             ++colour) {
            if (std::ranges::count(next.looks.values(), colour, &WagonLook::colour) == 0) {
                next.looks[wagon].colour = colour;
            }
        }
        if (WagonLook& look = next.looks[wagon]; look.body.isEmpty()) {
            look.body = bodiesFor(wagon)[(wagon - 'A') % bodiesFor(wagon).size()];
        }
    }
    return next;
}

QJsonObject Roster::toJson() const
{
    QJsonObject json;
    for (const auto& [letter, look] : looks.asKeyValueRange()) {
        json[QString(QChar::fromLatin1(letter))] = QJsonObject{{"name", look.name},
                                                               {"body", look.body},
                                                               {"colour", look.colour},
                                                               {"photo", look.photo}};
    }
    return json;
}

Roster Roster::from(const QJsonObject& json)
{
    Roster roster;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if (const QJsonValue look = json[QString(QChar::fromLatin1(letter))]; look.isObject()) {
            const QString body = look["body"].toString();
            roster.looks[letter] = {
                look["name"].toString().left(storage::longestName),
                bodiesFor(letter).contains(body) ? body : QString(),
                std::clamp(look["colour"].toInt(-1), -1, WagonLook::colours - 1),
                look["photo"].toString()};
        }
    }
    return roster;
}
