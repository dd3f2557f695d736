import ShuntingYard

HowToPlay {
    title: qsTr("Station")

    Paragraph {
        text: qsTr("Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it.")
    }

    Paragraph {
        text: qsTr("Every star from every game counts. Stars light the lamps, fill the flower tubs, and bring in a train and visitors.")
    }

    Paragraph {
        text: qsTr("On a narrow screen, swipe to look along the platform, or tap a signpost.")
    }

    Topic { text: qsTr("Keys") }

    Paragraph {
        text: qsTr("The arrow keys walk, Tab goes from door to door, and Return goes in.")
    }
}
