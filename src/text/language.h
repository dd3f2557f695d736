#pragma once

#include <QLocale>
#include <QStringList>
#include <QTranslator>

// The language of every tr() and qsTr(), for as long as this object lives.
class Language {
public:
    // Starts in English, which needs a translation of its own for its plurals.
    Language();

    // The codes of the embedded translations, such as "en" or "pt_BR".
    static QStringList available();
    // The available language that best serves these, most wanted first. Empty if none does.
    static QString bestFor(const QStringList& wanted);

    // What a language's own speakers call it.
    static QString nameOf(const QString& code);

    // Takes one of available().
    void use(const QString& code);
    QString current() const { return m_current; }

private:
    QTranslator m_translator;
    QString m_current;
};
