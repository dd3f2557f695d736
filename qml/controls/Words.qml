import QtQuick

Lettering {
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
