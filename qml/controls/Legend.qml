import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A rule, beside a picture of what it is about.
RowLayout {
    default property alias picture: frame.data
    property alias text: words.text

    spacing: Theme.margin - 4

    data: [
        Item {
            id: frame
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: Theme.textSize > 1.2 ? 28 : 40
            Layout.preferredHeight: Layout.preferredWidth
        },
        Paragraph {
            id: words
        }
    ]
}
