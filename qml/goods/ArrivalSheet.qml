import QtQuick
import QtQuick.Layouts
import ShuntingYard

// A stop is finished: its engine is handed over, and the train goes on to the next.
Sheet {
    id: sheet

    required property GoodsGame game
    required property GameSettings settings
    readonly property BranchLine line: game.line
    // As they were when it opened.
    property int from: 1
    property int to: 1

    function goOn(): void {
        close();
        game.proceed();
    }

    objectName: "arrivalSheet"
    title: line.titleOf(from)
    offersRules: false
    widest: 520
    onAboutToShow: {
        from = line.stop;
        to = line.nextStop;
        line.markArrived();
        journey.start();
    }
    onOpened: Voice.say(news.text)
    onAccepted: goOn()

    LineMap {
        id: map
        line: sheet.line
        first: Math.min(sheet.from, sheet.line.stops - 1)
        count: 2
        train: sheet.from
        engine: sheet.from
        choosing: false

        NumberAnimation {
            id: journey
            target: map
            property: "train"
            from: map.first
            to: map.first + 1
            duration: Theme.ms(1800)
            easing.type: Easing.InOutQuad
        }
    }

    Toy {
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: 156
        Layout.preferredHeight: 96
        name: "engine"
        variant: sheet.from
        heading: 168
    }

    Paragraph {
        id: news
        objectName: "news"
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Finished. The engine %1 is yours.").arg(sheet.line.engineOf(sheet.from))
              //: A stop, and the new idea that it brings.
              + (sheet.to === sheet.from ? "" : "\n" + qsTr("Next stop: %1. %2").arg(sheet.line.titleOf(sheet.to)).arg(sheet.line.ideaOf(sheet.to)))
    }

    buttons: [
        GridButton {
            objectName: "driveIt"
            glyph: "engine"
            chosen: sheet.settings.engine === sheet.from
            primary: false
            text: qsTr("Drive it")
            onClicked: sheet.settings.engine = sheet.from
        },
        GridButton {
            objectName: "goOn"
            primary: true
            text: qsTr("Go on")
            onClicked: sheet.goOn()
        }
    ]
}
