#include "solids/parts.h"

namespace solids {
namespace {

const Shelf& everything()
{
    static const Shelf all = [] {
        Shelf joined;
        for (const auto shelf : {stock, houses, landmarks, depots, countryside, sundries, groups,
                                 stationBuildings, stationSundries, sideGames}) {
            joined.merge(shelf());
        }
        return joined;
    }();
    return all;
}

} // namespace

void put(const Kit& kit, const QString& name, const Look& look)
{
    if (const auto found = everything().find(name); found != everything().end()) {
        found->second(kit, look);
    } else {
        qWarning("There is no thing named %s", qPrintable(name));
    }
}

Model modelOf(const QString& names, const Look& look)
{
    Model model;
    for (const QString& name : names.split(u' ', Qt::SkipEmptyParts)) {
        put(Kit(model), name, look);
    }
    return model;
}

} // namespace solids
