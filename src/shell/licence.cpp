#include "shell/licence.h"

#include <QFile>

QStringList Licence::paragraphs()
{
    QStringList all;
    for (const char* path : {":/licences/LGPL-3.0.txt", ":/licences/GPL-3.0.txt"}) {
        if (QFile file(path); file.open(QIODevice::ReadOnly)) {
            for (const QString& paragraph : QString::fromUtf8(file.readAll()).split("\n\n")) {
                all.append(paragraph.simplified());
            }
        }
    }
    return all;
}
