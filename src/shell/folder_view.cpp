#include "shell/folder_view.h"

#include <QStandardPaths>

namespace {

QString& lastFolder()
{
    static QString path = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return path;
}

} // namespace

FolderView::FolderView(QObject* parent) : QObject(parent)
{
    if (!enter(lastFolder())) {
        enter(QDir::homePath());
    }
}

QUrl FolderView::urlOf(const QString& typed) const
{
    return QUrl::fromLocalFile(pathOf(typed));
}

bool FolderView::holdsFile(const QString& typed) const
{
    return QFileInfo(pathOf(typed)).isFile();
}

bool FolderView::enter(const QString& typed)
{
    const QString path = pathOf(typed);
    if (!QFileInfo(path).isDir()) {
        return false;
    }
    m_folder.setPath(path);
    lastFolder() = path;
    m_listing = {};
    m_reading.start(
        [path](const core::Budget&) {
            const QDir folder(path, {}, QDir::Name | QDir::IgnoreCase);
            const QStringList folders = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
            return Listing{folders + folder.entryList(QDir::Files),
                           static_cast<int>(folders.size())};
        },
        [this](const Listing& listing) {
            m_listing = listing;
            emit changed();
        });
    emit changed();
    return true;
}

QString FolderView::pathOf(QString typed) const
{
    if (!QFileInfo::exists(m_folder.filePath(typed))) {
        typed = typed.trimmed();
        if (typed.size() > 2 && typed.front() == typed.back() &&
            QStringView(u"\"'").contains(typed.front())) {
            typed = typed.sliced(1, typed.size() - 2);
        }
        if (typed.startsWith("file:")) {
            typed = QUrl(typed).toLocalFile();
        } else if (typed == "~" || typed.startsWith("~/")) {
            typed.replace(0, 1, QDir::homePath());
        }
    }
    return QDir::cleanPath(m_folder.absoluteFilePath(typed));
}
