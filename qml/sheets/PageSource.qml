import QtQuick
import ShuntingYard

// All that a SheetStack knows of its Pages, so that no sheet's types load until one is opened.
Item {
    required property Shell shell
    required property GameModel model
    required property Remark remark

    function page(name: string): Component {
        return null;
    }
}
