import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A line between two groups on a sheet.
Rectangle {
    Layout.fillWidth: true
    Layout.topMargin: 2
    Layout.bottomMargin: 2
    implicitHeight: 1
    color: Theme.edge
}
