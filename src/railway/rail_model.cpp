#include "railway/rail_model.h"

QVariantList RailModel::lanes() const
{
    QVariantList all;
    std::ranges::transform(findChildren<LaneModel*>(), std::back_inserter(all),
                           [](LaneModel* each) { return QVariant::fromValue(each); });
    return all;
}

LaneModel* RailModel::lane(const QString& name) const
{
    const QList<LaneModel*> all = findChildren<LaneModel*>();
    const auto found = std::ranges::find(all, name, &LaneModel::name);
    return found == all.end() ? nullptr : *found;
}

void RailModel::retranslate()
{
    for (LaneModel* each : findChildren<LaneModel*>()) {
        each->refresh();
    }
    emit changed();
}
