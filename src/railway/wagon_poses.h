#pragma once

#include "railway/route.h"

#include <QAbstractListModel>
#include <QtQmlIntegration/qqmlintegration.h>

// Every wagon in number order, so that its delegate lives on when it changes track.
class WagonPoses : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    const std::vector<railway::Pose>& poses() const { return m_poses; }
    // `depths` is empty for what lies flat.
    void show(const std::vector<railway::Pose>& poses, const std::vector<int>& depths = {});

private:
    std::vector<railway::Pose> m_poses;
    std::vector<int> m_depths;
};
