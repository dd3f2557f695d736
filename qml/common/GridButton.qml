import QtQuick.Layouts
import ShuntingYard

// A button that takes an equal share of a ButtonGrid.
PlateButton {
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
}
