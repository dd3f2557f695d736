import QtQuick
import ShuntingYard

// How hard the jobs are that are drawn for a layout.
Choice {
    required property GoodsLibrary library

    title: qsTr("How hard the jobs are")
    values: ["1", "2", "3"]
    labels: [library.titleOfGrade(1), library.titleOfGrade(2), library.titleOfGrade(3)]
}
