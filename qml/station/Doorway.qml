pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// A door's sign, with its game's name and stars. Its text grows with the scene.
Placed {
    id: door

    required property string name
    required property rect sign
    required property string title
    required property string blurb
    required property int stars
    required property StationModel station
    readonly property bool wanted: station.bound === name || (station.bound === "" && station.doorHere === name)

    // Fitting text to each size that a new screen goes through would load a font for each.
    readonly property bool settling: Theme.building && visible

    component Line: Words {
        width: parent?.width ?? 0
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.NoWrap
        fontSizeMode: door.settling ? Text.FixedSize : Text.Fit
        minimumPixelSize: 6
        font.pixelSize: door.settling ? Theme.bodyText : Math.max(6, Math.round(height * 0.74))
        color: Theme.barInk

        Accessible.ignored: true
    }

    objectName: "door-" + name
    activeFocusOnTab: true
    onActiveFocusChanged: if (activeFocus) station.approach(name)
    onVisibleChanged: focus = false

    Keys.onReturnPressed: station.enter(name)
    Keys.onEnterPressed: station.enter(name)
    Keys.onSpacePressed: station.enter(name)

    Accessible.role: Accessible.Button
    Accessible.name: title
    Accessible.description: blurb + "\n" + qsTr("%n star(s)", "", stars)
    Accessible.onPressAction: if (enabled) station.enter(name)

    Rectangle {
        x: Math.round((door.sign.x - door.picture.x) * door.unit)
        y: Math.round((door.sign.y - door.picture.y) * door.unit)
        width: Math.round(door.sign.width * door.unit)
        height: Math.round(door.sign.height * door.unit)
        radius: 9 * door.unit
        color: door.wanted ? Theme.invite : Theme.bar
        border.color: door.wanted ? Theme.paint : Theme.brass
        border.width: Math.max(1, Math.round((door.wanted ? 4 : 2.4) * door.unit))

        Column {
            anchors.centerIn: parent
            width: parent.width - 16 * door.unit

            Line {
                objectName: "title-" + door.name
                height: 30 * door.unit
                text: door.title
                font.family: Theme.serif
                font.bold: true
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                spacing: 4 * door.unit

                Glyph {
                    anchors.verticalCenter: parent.verticalCenter
                    width: 20 * door.unit
                    height: width
                    name: door.stars > 0 ? "star" : "star-outline"
                    color: Theme.due
                }

                Lettering {
                    objectName: "stars-" + door.name
                    height: 24 * door.unit
                    text: door.stars
                    color: Theme.barInk
                    font.family: Theme.plainSans
                    font.pixelSize: Math.max(10, Math.round(19 * door.unit))
                    font.bold: true
                }
            }
        }
    }

    FocusRing { focused: door.activeFocus }
}
