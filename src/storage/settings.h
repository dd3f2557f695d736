#pragma once

#include <QObject>
#include <QPoint>
#include <QSettings>

// The player's choices. A missing or senseless value reads as the default.
class Settings : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString speed READ speed WRITE setSpeed NOTIFY changed)
    Q_PROPERTY(QString theme READ theme WRITE setTheme NOTIFY changed)
    Q_PROPERTY(QString textSize READ textSize WRITE setTextSize NOTIFY changed)
    Q_PROPERTY(bool sound READ sound WRITE setSound NOTIFY changed)
    Q_PROPERTY(bool sendsDue READ sendsDue WRITE setSendsDue NOTIFY changed)
    Q_PROPERTY(bool liveMark READ liveMark WRITE setLiveMark NOTIFY changed)
    Q_PROPERTY(bool coached READ coached WRITE setCoached NOTIFY changed)

public:
    explicit Settings(const QString& path, QObject* parent = nullptr);

    QString speed() const { return choice("speed", {"normal", "fast", "off"}); }
    void setSpeed(const QString& speed) { store("speed", speed); }
    QString theme() const { return choice("theme", {"system", "light", "dark"}); }
    void setTheme(const QString& theme) { store("theme", theme); }
    // In per cent, unless it is "system".
    QString textSize() const { return choice("textSize", {"system", "100", "150", "200"}); }
    void setTextSize(const QString& size) { store("textSize", size); }
    // A language's code. Anything else follows the system.
    QString language() const { return m_file.value("language").toString(); }
    void setLanguage(const QString& code) { store("language", code); }
    bool sound() const { return choice("sound", {"true", "false"}) == "true"; }
    void setSound(bool on) { store("sound", on); }

    bool sendsDue() const { return isOn("yard/sendsDue"); }
    void setSendsDue(bool on) { store("yard/sendsDue", on); }
    bool liveMark() const { return isOn("yard/liveMark"); }
    void setLiveMark(bool on) { store("yard/liveMark", on); }
    bool coached() const { return isCoachedIn("yard"); }
    void setCoached(bool done) { setCoachedIn("yard", done); }
    bool isCoachedIn(const QString& game) const { return isOn(game + "/coached"); }
    void setCoachedIn(const QString& game, bool done) { store(game + "/coached", done); }
    // The mode of that game that was open last. The first of `modes` is the default.
    QString modeOf(const QString& game, const QStringList& modes) const
    {
        return choice(game + "/mode", modes);
    }
    void setModeOf(const QString& game, const QString& mode) { store(game + "/mode", mode); }
    bool editsMaze() const { return isOn("maze/editing"); }
    void setEditsMaze(bool on) { store("maze/editing", on); }
    // The name of the game that was open last.
    QString lastGame() const { return m_file.value("lastGame").toString(); }
    void setLastGame(const QString& name) { store("lastGame", name); }
    // The name of the yard's save that was open last.
    QString lastSave() const { return m_file.value("lastSave").toString(); }
    void setLastSave(const QString& name) { store("lastSave", name); }
    // Where the stationmaster last stood, or (0, 0).
    QPoint stationSpot() const { return m_file.value("station/spot").toPoint(); }
    void setStationSpot(QPoint spot) { m_file.setValue("station/spot", spot); }

    void flush() { m_file.sync(); }

signals:
    void changed();

private:
    // The first option is the default.
    QString choice(const QString& key, const QStringList& options) const;
    bool isOn(const QString& key) const { return choice(key, {"false", "true"}) == "true"; }
    void store(const QString& key, const QVariant& value);

    QSettings m_file;
};
