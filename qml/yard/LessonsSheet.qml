pragma ComponentBehavior: Bound
import QtQuick
import ShuntingYard

Sheet {
    id: sheet

    required property YardLessons lessons

    objectName: "lessonsSheet"
    title: qsTr("Lessons")
    widest: 560

    Paragraph {
        text: qsTr("Each small yard has one idea that its par needs. Hints are free here.")
        color: Theme.muted
    }

    ButtonGrid {
        mostColumns: 2

        Repeater {
            model: sheet.lessons.count

            StarButton {
                required property int index

                objectName: "lesson" + (index + 1)
                text: sheet.lessons.titleOf(index + 1)
                stars: sheet.lessons.starsOf(index + 1)
                onClicked: {
                    sheet.lessons.open(index + 1);
                    sheet.finished();
                }
            }
        }
    }
}
