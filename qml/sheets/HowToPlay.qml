import ShuntingYard

Sheet {
    objectName: "rulesSheet"
    title: qsTr("How to play")
    offersRules: false
    widest: 600
    onAccepted: close()
}
