import QtQuick.Layouts
import ShuntingYard

Words {
    Layout.fillWidth: true
}
