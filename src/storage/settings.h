#pragma once

#include <QMutex>
#include <QObject>
#include <QPoint>
#include <QThreadPool>
#include <QVariantMap>
#include <QtQmlIntegration/qqmlintegration.h>

// The player's choices, written off the calling thread. A missing or senseless value reads as the
// default.
class Settings : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(GameSettings)
    QML_UNCREATABLE("")
    Q_PROPERTY(QString speed READ speed WRITE setSpeed NOTIFY changed)
    Q_PROPERTY(QString theme READ theme WRITE setTheme NOTIFY changed)
    Q_PROPERTY(QString textSize READ textSize WRITE setTextSize NOTIFY changed)
    Q_PROPERTY(bool sound READ sound WRITE setSound NOTIFY changed)
    Q_PROPERTY(int volume READ volume WRITE setVolume NOTIFY changed)
    Q_PROPERTY(bool allOpen READ allOpen WRITE setAllOpen NOTIFY changed)
    Q_PROPERTY(int engine READ engine WRITE setEngine NOTIFY changed)

public:
    explicit Settings(const QString& path, QObject* parent = nullptr);
    ~Settings() override;

    QString speed() const { return choice("speed", {"normal", "fast", "off"}); }
    void setSpeed(const QString& speed) { setValue("speed", speed); }
    QString theme() const { return choice("theme", {"system", "light", "dark"}); }
    void setTheme(const QString& theme) { setValue("theme", theme); }
    // In per cent, unless it is "system".
    QString textSize() const { return choice("textSize", {"system", "100", "150", "200"}); }
    void setTextSize(const QString& size) { setValue("textSize", size); }
    // A language's code. Anything else follows the system.
    QString language() const { return m_values.value("language").toString(); }
    void setLanguage(const QString& code) { setValue("language", code); }
    bool sound() const { return choice("sound", {"true", "false"}) == "true"; }
    void setSound(bool on) { setValue("sound", on); }
    // In per cent.
    int volume() const;
    void setVolume(int volume) { setValue("volume", volume); }
    // Which engine the player drives on every railway: 0, or one of 1 to 8 that they have earned.
    int engine() const
    {
        return choice("railway/engine", {"0", "1", "2", "3", "4", "5", "6", "7", "8"}).toInt();
    }
    void setEngine(int engine) { setValue("railway/engine", engine); }

    // No level of any game is shut. The key is the one that players' files have.
    bool allOpen() const { return isOn("goods-yard/allOpen"); }
    void setAllOpen(bool on) { setOn("goods-yard/allOpen", on); }

    // A game keeps its own keys in a group of its name.
    bool isOn(const QString& key) const { return choice(key, {"false", "true"}) == "true"; }
    void setOn(const QString& key, bool isOn) { setValue(key, isOn); }
    bool isCoachedIn(const QString& game) const { return isOn(game + "/coached"); }
    void setCoachedIn(const QString& game, bool done) { setValue(game + "/coached", done); }
    // The mode of that game that was open last. The first of `modes` is the default.
    QString modeOf(const QString& game, const QStringList& modes) const
    {
        return choice(game + "/mode", modes);
    }
    void setModeOf(const QString& game, const QString& mode) { setValue(game + "/mode", mode); }
    // The name of the game that was open last.
    QString lastGame() const { return m_values.value("lastGame").toString(); }
    void setLastGame(const QString& name) { setValue("lastGame", name); }
    // Where the stationmaster last stood, or (0, 0).
    QPoint stationSpot() const { return m_values.value("station/spot").toPoint(); }
    void setStationSpot(QPoint spot) { setValue("station/spot", spot); }

    const QVariantMap& values() const { return m_values; }
    // An invalid value brings back the default.
    void setValue(const QString& key, const QVariant& value);
    // Whether the key tells where the player has got to, and not what they like.
    static bool marksProgress(const QString& key);

    // Tries any failed write again, and returns once nothing is waiting.
    void flush();

signals:
    void changed();
    void cannotWrite();

private:
    // The first option is the default.
    QString choice(const QString& key, const QStringList& options) const;
    void write();

    const QString m_path;
    QVariantMap m_values;
    QMutex m_mutex;
    QVariantMap m_unwritten;
    QThreadPool m_thread;
};
