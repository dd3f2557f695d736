#include "text/language.h"

#include <QCoreApplication>
#include <QDir>

namespace {

constexpr QLatin1String folder(":/i18n");
constexpr QLatin1String prefix("shunting-yard_");

} // namespace

Language::Language()
{
    use(QStringLiteral("en"));
}

QStringList Language::available()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        codes.append(file.baseName().mid(prefix.size()));
    }
    return codes;
}

QString Language::bestFor(const QStringList& wanted)
{
    const QStringList codes = available();
    // Another script, as in Traditional Chinese, serves only if nothing else does.
    for (const bool anyScript : {false, true}) {
        for (const QString& name : wanted) {
            const QLocale asked(name);
            for (const QString& code : codes) {
                const QLocale ours(code);
                if (!name.isEmpty() && ours.language() == asked.language() &&
                    (anyScript || ours.script() == asked.script())) {
                    return code;
                }
            }
        }
    }
    return {};
}

QString Language::nameOf(const QString& code)
{
    constexpr struct {
        const char* source;
        const char* comment;
    } name = QT_TRANSLATE_NOOP3("Language", "English", "Put the name of your own language here");
    QTranslator translator;
    return translator.load(prefix + code, folder)
               ? translator.translate("Language", name.source, name.comment)
               : code;
}

void Language::use(const QString& code)
{
    QCoreApplication::removeTranslator(&m_translator);
    m_current = code;
    if (m_translator.load(prefix + code, folder)) {
        QCoreApplication::installTranslator(&m_translator);
    }
}
