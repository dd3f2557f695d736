#include "shell/language_choice.h"

#include <QCoreApplication>
#include <QEvent>

#include <algorithm>

LanguageChoice::LanguageChoice(Settings& settings, const QString& forNow, QObject* parent)
    : QObject(parent), m_settings(settings),
      m_chosen(Language::bestFor({forNow, settings.language()}))
{
    QCoreApplication::instance()->installEventFilter(this);
    apply();
}

QStringList LanguageChoice::names()
{
    QStringList names = codes();
    std::transform(names.begin(), names.end(), names.begin(), nameOf);
    return names;
}

void LanguageChoice::choose(const QString& code)
{
    m_chosen = Language::bestFor({code});
    m_settings.setLanguage(m_chosen);
    apply();
}

bool LanguageChoice::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::LocaleChange && watched == QCoreApplication::instance()) {
        QMetaObject::invokeMethod(this, &LanguageChoice::apply, Qt::QueuedConnection);
    }
    return false;
}

void LanguageChoice::apply()
{
    m_language.use(Language::bestFor(QStringList{m_chosen} + QLocale::system().uiLanguages() +
                                     QStringList{QStringLiteral("en")}));
    QLocale::setDefault(QLocale(spoken()));
    emit changed();
}
