pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

// The jobs of one stop, and the engine that it brings.
Sheet {
    id: sheet

    required property BranchLine line
    property int stop: 1

    component JobButton: StarButton {
        required property int index
        property bool optional: false
        readonly property int job: (sheet.stop - 1) * 12 + index

        objectName: "job" + (index + 1)
        visible: sheet.line.isOptional(job) === optional
        implicitWidth: 140 * Theme.textScale
        text: sheet.line.nameOf(job)
        //: A job's number at its stop, and its par.
        detail: qsTr("No. %1 · Par %2").arg(index + 1).arg(sheet.line.parOf(job))
        stars: sheet.line.isOpen(job) ? sheet.line.starsOf(job) : -1
        onClicked: {
            sheet.line.open(job);
            sheet.finished();
        }
    }

    objectName: "stopSheet"
    title: line.titleOf(stop)
    widest: 640

    Topic { text: sheet.line.ideaOf(sheet.stop) }

    Paragraph {
        objectName: "stopNote"
        //: %1 is the name of a stop, and then of an engine.
        text: !sheet.line.isStopOpen(sheet.stop) ? qsTr("To open it, finish six jobs at the previous stop: %1.").arg(sheet.line.titleOf(sheet.stop - 1))
            : sheet.line.isFinished(sheet.stop) ? qsTr("Finished. The engine %1 is yours.").arg(sheet.line.engineOf(sheet.stop))
            : qsTr("Finish these nine jobs to earn the engine %1.").arg(sheet.line.engineOf(sheet.stop))
        color: Theme.muted
    }

    ButtonGrid {
        mostColumns: 3

        Repeater {
            model: 12
            JobButton {}
        }
    }

    Topic { text: qsTr("Hard, and optional") }

    ButtonGrid {
        mostColumns: 3

        Repeater {
            model: 12
            JobButton { optional: true }
        }
    }
}
