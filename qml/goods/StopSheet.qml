pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The jobs of one stop, and the engine that it brings.
Sheet {
    id: sheet

    required property BranchLine line
    // The stop's.
    property int number: line.stop
    readonly property bool isOpen: line.isStopOpen(number)

    component Job: PictureButton {
        required property int index
        required property bool optional
        readonly property int job: (sheet.number - 1) * 12 + index

        objectName: "job" + (index + 1)
        visible: sheet.line.isOptional(job) === optional
        implicitWidth: 140 * Theme.textScale
        text: sheet.line.nameOf(job)
        sketch: visible ? sheet.line.sketchOf(job) : []
        inks: Theme.railInks
        ground: Theme.paintedPlate
        par: sheet.line.parOf(job)
        best: sheet.line.bestOf(job)
        toOpen: sheet.isOpen ? sheet.line.jobsBefore(job) : 0
        stars: sheet.line.isOpen(job) ? sheet.line.starsOf(job) : -1
        marked: job === sheet.line.nextJob
        onClicked: {
            sheet.line.open(job);
            sheet.finished();
        }
    }

    objectName: "stopSheet"
    title: line.titleOf(number)
    widest: 640

    Topic { text: sheet.line.ideaOf(sheet.number) }

    Paragraph {
        objectName: "stopNote"
        //: %1 is the name of a stop, and then of an engine.
        text: !sheet.isOpen ? qsTr("To open it, finish six jobs at the previous stop: %1.").arg(sheet.line.titleOf(sheet.number - 1))
            : sheet.line.isFinished(sheet.number) ? qsTr("Finished. The engine %1 is yours.").arg(sheet.line.engineOf(sheet.number))
            : qsTr("Finish these nine jobs to earn the engine %1.").arg(sheet.line.engineOf(sheet.number))
        color: Theme.muted
    }

    ButtonGrid {
        mostColumns: 3

        Repeater {
            model: 12

            Job { optional: false }
        }
    }

    Topic { text: qsTr("Hard, and optional") }

    ButtonGrid {
        mostColumns: 3

        Repeater {
            model: 12

            Job { optional: true }
        }
    }

    ButtonGrid {
        GridButton {
            objectName: "openEngines"
            glyph: "engine"
            text: qsTr("Engines")
            onClicked: sheet.pageWanted("engines")
        }

        GridButton {
            objectName: "openEnding"
            visible: sheet.line.isAllFinished()
            glyph: "flag"
            text: qsTr("End of the line")
            onClicked: sheet.pageWanted("ending")
        }
    }
}
