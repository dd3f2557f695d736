pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ShuntingYard

RailScreen {
    id: screen

    readonly property GoodsGame game: model as GoodsGame

    readonly property OnDemand train: OnDemand {
        wanted: screen.game.yard.train !== ""

        OrderCards {
            objectName: "trainOrder"
            width: parent?.width ?? 0
            rails: screen.game.yard
            letters: rails.train
            title: rails.trainPlace
            isTrain: true
            largest: 52
            least: 24
        }
    }

    rails: game.yard
    ticket: train.wanted ? train.made : null
    ending: view.busy

    trophy: RowLayout {
        id: prize

        readonly property int stop: screen.game.yard.stop > 0 ? screen.game.line.finishedStop : 0

        visible: stop > 0

        Toy {
            Layout.preferredWidth: 104
            Layout.preferredHeight: 64
            name: "engine"
            variant: prize.stop
            heading: 168
        }

        Toggle {
            objectName: "driveIt"
            Layout.fillWidth: true
            text: qsTr("Drive it")
            checked: screen.shell.settings.engine === prize.stop
            onToggled: screen.shell.settings.engine = checked ? prize.stop : 0
        }
    }

    keys: GoodsKeys {
        view: view
        replay: screen.replay
        sheets: pages
    }

    Timer {
        readonly property int stop: screen.game.yard.stop

        interval: 24000
        repeat: true
        triggeredOnStart: true
        running: stop > 0 && screen.visible && screen.Window.active && screen.shell.settings.sound
        onTriggered: screen.game.playAmbience()
    }

    SheetStack {
        id: pages
        shell: screen.shell
        game: screen.objectName
    }

    GoodsView {
        id: view
        objectName: "goodsView"
        anchors.fill: parent
        yard: screen.game.yard
        advised: screen.game.advised
        room: screen.boardRoom
        won: screen.status.over
        // So that the yard does not turn when the review takes some of its room.
        shape: Qt.size(width, height * 0.87)
    }

    OnDemand {
        wanted: view.maxZoom > 1 && (view.geometry.pitch < 26 || view.zoom > 1) && screen.game.yard.playing

        ZoomButtons {
            x: view.width - width - 4
            y: screen.boardRoom.height - height - 4
            viewport: view
            upright: view.geometry.tall
        }
    }
}
