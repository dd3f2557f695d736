import QtQuick
import ShuntingYard

// Wagons by their letters. It shows `value` after each reset() that its own typing did not cause.
Column {
    id: letters

    property alias title: label.text
    property string name
    property string value
    property bool typing: false

    signal edited(string text)

    function reset(): void {
        if (!typing) {
            field.text = value;
        }
    }

    spacing: 4

    Words {
        id: label
        width: letters.width
        leftPadding: 4
        font.bold: true
    }

    CodeField {
        id: field
        objectName: letters.name
        width: letters.width
        font.capitalization: Font.AllUppercase
        font.letterSpacing: 3
        inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhPreferUppercase | Qt.ImhPreferLatin
        onTextEdited: {
            letters.typing = true;
            letters.edited(text);
            letters.typing = false;
        }

        Accessible.name: label.text
    }
}
