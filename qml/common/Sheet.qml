import QtQuick
import QtQuick.Templates as T
import QtQuick.Layouts
import ShuntingYard

// A page laid over the game, with a title, a body that scrolls and a row of buttons that does not.
T.Popup {
    id: sheet

    default property alias body: scroller.content
    property alias buttons: footer.data
    property string title
    property bool offersRules: true
    property real widest: 460

    signal rulesWanted
    // Return, while no button has the focus.
    signal accepted

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    width: Math.min(widest * Theme.textScale, (parent?.width ?? 0) - 2 * Theme.gap)
    height: Math.min(column.implicitHeight, (parent?.height ?? 0) - 2 * Theme.gap)
    padding: 0
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnPressOutside

    T.Overlay.modal: Rectangle {
        color: Theme.shade
    }

    background: Panel {}

    contentData: ColumnLayout {
        id: column
        anchors.fill: parent
        spacing: 0
        focus: true

        Accessible.role: Accessible.Dialog
        Accessible.name: sheet.title

        Keys.onEscapePressed: sheet.close()
        Keys.onBackPressed: sheet.close()
        Keys.onReturnPressed: sheet.accepted()
        Keys.onEnterPressed: sheet.accepted()
        Keys.onUpPressed: scroller.scrollTo(scroller.contentY - Theme.touch)
        Keys.onDownPressed: scroller.scrollTo(scroller.contentY + Theme.touch)

        RowLayout {
            Layout.margins: 4
            spacing: 0

            Heading {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.margin - 4
                text: sheet.title
            }

            BarButton {
                objectName: "sheetRules"
                visible: sheet.offersRules
                glyph: "rules"
                text: qsTr("Rules")
                ink: Theme.muted
                onClicked: sheet.rulesWanted()
            }

            BarButton {
                objectName: "close"
                glyph: "close"
                text: qsTr("Close")
                ink: Theme.muted
                onClicked: sheet.close()
            }
        }

        Rectangle {
            Layout.fillWidth: true
            implicitHeight: 2
            color: Theme.brass
        }

        Scroller {
            id: scroller
            Layout.fillWidth: true
            Layout.fillHeight: true
        }

        RowLayout {
            id: footer
            Layout.margins: Theme.margin - 4
            Layout.topMargin: 4
            visible: children.length > 0
            spacing: Theme.gap
        }
    }
}
