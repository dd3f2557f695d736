import QtQuick
import ShuntingYard

QuestionSheet {
    id: sheet

    required property ProgressKeeper keeper

    title: qsTr("Start afresh?")
    text: qsTr("All games, stars, records and boards are put away, and your settings stay. You can bring everything back under Settings, Your progress.")
    action: qsTr("Start afresh")
    onConfirmed: keeper.startAfresh()
    onAboutToHide: keeper.cancel()

    Connections {
        target: sheet.keeper

        function onFinished(problem: string): void {
            sheet.finishUnless(problem);
        }
    }
}
