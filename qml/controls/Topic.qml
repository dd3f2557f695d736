import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A heading within a sheet.
Heading {
    Layout.fillWidth: true
    Layout.topMargin: 4
    font.pixelSize: Theme.largeText
}
