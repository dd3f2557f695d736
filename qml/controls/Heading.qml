import QtQuick
import ShuntingYard

Words {
    font.family: Theme.serif
    font.pixelSize: Theme.titleText
    font.bold: true

    Accessible.role: Accessible.Heading
}
