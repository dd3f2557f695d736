import QtQuick

// Makes its content when it is first wanted, to spare the launch, and then only hides it.
Item {
    id: holder

    default property Component content
    property bool wanted: false
    property Item made: null

    function update(): void {
        if (wanted && made === null) {
            made = content.createObject(holder) as Item;
        }
        visible = wanted;
    }

    anchors.fill: parent
    visible: false
    onWantedChanged: update()
}
