// Never loaded. A static Qt, as on iOS, links the modules that it finds imported in this folder.
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import QtQuick.Templates

Item {}
