import QtQuick
import ShuntingYard

// Something about the player's last command, which takes the place of a game's usual message.
QtObject {
    property string text
    property bool bad: false

    function say(sentence: string, isBad: bool): void {
        if (sentence !== "") {
            bad = isBad;
            text = sentence;
            Voice.say(sentence);
        }
    }

    function clear(): void {
        text = "";
    }
}
