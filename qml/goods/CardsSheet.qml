import QtQuick
import ShuntingYard

// Asks which job cards to make, and where to save them.
Sheet {
    id: sheet

    required property GoodsGame game
    readonly property CardPrinter printer: game.printer
    property int jobs: 6
    property int grade: game.follower.grade
    property bool onLetter: printer.usesLetter

    objectName: "cardsSheet"
    title: qsTr("Job cards")
    onAccepted: files.browse(true)
    onAboutToHide: printer.cancel()

    FileChooser {
        id: files
        sheet: sheet
        suggestedName: "job-cards.pdf"
        onChosen: url => sheet.printer.write(url, sheet.jobs, sheet.grade, sheet.onLetter)
    }

    Connections {
        target: sheet.printer

        function onChanged(): void {
            saved.text = "";
        }

        function onFinished(problem: string): void {
            sheet.problem = problem;
            saved.text = problem === "" ? qsTr("The cards are saved.") : "";
        }
    }

    Paragraph {
        text: qsTr("The first card is this job. Each later job starts where the solution of the one before it ends. The solutions have pages of their own.")
    }

    Stepper {
        objectName: "jobs"
        title: qsTr("Jobs")
        value: sheet.jobs
        most: 50
        onStepped: count => sheet.jobs = count
    }

    GradeChoice {
        objectName: "cardGrade"
        visible: sheet.jobs > 1
        library: sheet.game.library
        current: sheet.grade
        onChosen: value => sheet.grade = Number(value)
    }

    Choice {
        objectName: "paper"
        title: qsTr("Paper")
        values: ["a4", "letter"]
        labels: ["A4", "Letter"]
        current: sheet.onLetter ? "letter" : "a4"
        onChosen: value => sheet.onLetter = value === "letter"
    }

    Complaint {
        id: saved
        objectName: "saved"
        good: true
    }

    buttons: GridButton {
        objectName: "saveCards"
        primary: true
        enabled: !sheet.printer.busy
        glyph: sheet.printer.busy ? "hourglass" : "save"
        text: qsTr("Save as PDF")
        onClicked: sheet.accepted()
    }
}
