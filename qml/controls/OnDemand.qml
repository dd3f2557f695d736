import QtQuick

// Makes its content when it is first wanted, to spare the launch, and then only hides it.
Item {
    id: holder

    default property Component content
    property bool wanted: false
    property Item made: null

    function update(): void {
        // First, so that what is made does not then hear that it has come into sight.
        visible = wanted;
        if (wanted && made === null) {
            made = content.createObject(holder) as Item;
        }
    }

    anchors.fill: parent
    visible: false
    onWantedChanged: update()
}
