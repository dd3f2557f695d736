#pragma once

#include "scene/yard/route.h"

#include <QAbstractListModel>

// Every wagon of the yard in number order, so that its delegate lives on when it changes track.
class WagonPoses : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    const std::vector<scene::Pose>& poses() const { return m_poses; }
    void show(const std::vector<scene::Pose>& poses);

private:
    std::vector<scene::Pose> m_poses;
};
