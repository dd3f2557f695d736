import ShuntingYard

HowToPlay {
    title: qsTr("Station")

    Paragraph {
        text: qsTr("Tap a door to walk there and play, or tap it twice to go in at once. Each game goes on from where you left it. Games shows them all as a plain list.")
    }

    Paragraph {
        text: qsTr("The stars that you earn light the lamps, fill the flower tubs and bring in a train.")
    }

    Topic { text: qsTr("Keys") }

    Paragraph {
        //: Keep the single letter: it is a key.
        text: qsTr("The arrow keys walk, Tab goes from door to door, and Return goes in. M opens the list.")
    }
}
