#pragma once

#include "storage/settings.h"
#include "text/language.h"

// The language that the game speaks: the one asked for at launch, else the player's choice, else
// the system's, else English.
class LanguageChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QStringList codes READ codes CONSTANT)
    Q_PROPERTY(QStringList names READ names CONSTANT)
    // One of the codes, or empty to follow the system.
    Q_PROPERTY(QString chosen READ chosen WRITE choose NOTIFY changed)
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)
    Q_PROPERTY(bool rightToLeft READ isRightToLeft NOTIFY changed)

public:
    // `forNow` is not saved, and lasts until the player chooses.
    LanguageChoice(Settings& settings, const QString& forNow, QObject* parent = nullptr);

    static QStringList codes() { return Language::available(); }
    static QStringList names();
    Q_INVOKABLE static QString nameOf(const QString& code) { return Language::nameOf(code); }

    QString chosen() const { return m_chosen; }
    void choose(const QString& code);
    QString spoken() const { return m_language.current(); }
    bool isRightToLeft() const { return QLocale(spoken()).textDirection() == Qt::RightToLeft; }

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply();

    Settings& m_settings;
    Language m_language;
    QString m_chosen;
};
