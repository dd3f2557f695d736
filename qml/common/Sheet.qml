import QtQuick
import QtQuick.Templates as T
import QtQuick.Layouts
import ShuntingYard

// A page laid over the game, with a title, a body that scrolls and a row of buttons that does not.
// It is made for one showing.
T.Popup {
    id: sheet

    default property alias body: scroller.content
    property alias buttons: footer.data
    property string title
    // Shown above the buttons, however far the body is scrolled.
    property string problem
    property bool offersRules: true
    property real widest: 460
    // The sheet that this one was opened from. It is out of sight meanwhile.
    property T.Popup below: null

    signal pageWanted(string name)
    // The player has chosen something to play, so every open sheet may go.
    signal finished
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
    dim: below === null
    onAboutToShow: if (below) below.opacity = 0
    onAboutToHide: if (below) below.opacity = 1
    onFinished: {
        close();
        below?.close();
    }
    onClosed: destroy()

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
                onClicked: sheet.pageWanted("rules")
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

        Complaint {
            objectName: "problem"
            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            Layout.bottomMargin: 4
            text: sheet.problem
        }

        ButtonGrid {
            id: footer
            Layout.margins: Theme.margin - 4
            Layout.topMargin: 4
            visible: children.length > 0
        }
    }
}
