#pragma once

#include "games/goods/goods_rails.h"
#include "games/goods/goods_saves.h"
#include "games/goods/rules/code.h"
#include "session/task.h"

// A player's own job in the making, with a verdict on it after each change. One track is in hand.
class GoodsEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(GoodsRails* picture READ picture CONSTANT)
    Q_PROPERTY(Shelf* shelf READ shelf CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(QString shareCode READ shareCode NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(int nearHeadshunt READ nearHeadshunt WRITE setNearHeadshunt NOTIFY changed)
    Q_PROPERTY(int farHeadshunt READ farHeadshunt WRITE setFarHeadshunt NOTIFY changed)
    Q_PROPERTY(int tracks READ tracks WRITE setTracks NOTIFY changed)
    // From 1. The next six are of this track.
    Q_PROPERTY(int track READ track WRITE setTrack NOTIFY changed)
    Q_PROPERTY(int places READ places WRITE setPlaces NOTIFY changed)
    // As goods::Opens and goods::Order.
    Q_PROPERTY(int opens READ opens WRITE setOpens NOTIFY changed)
    Q_PROPERTY(int order READ order WRITE setOrder NOTIFY changed)
    Q_PROPERTY(int shed READ shed WRITE setShed NOTIFY changed)
    Q_PROPERTY(QString wagons READ wagons WRITE setWagons NOTIFY changed)
    Q_PROPERTY(QString wanted READ wanted WRITE setWanted NOTIFY changed)
    // Its code can be read back, so it can be shuffled, saved and shared.
    Q_PROPERTY(bool sound READ isSound NOTIFY changed)
    // Nothing is known against it.
    Q_PROPERTY(bool playable READ isPlayable NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    // The code and the numbered moves, or empty if none are known.
    Q_PROPERTY(QString solution READ solution NOTIFY changed)

public:
    GoodsEditor(SaveFolder& saves, QObject* parent);

    GoodsRails* picture() { return &m_picture; }
    Shelf* shelf() { return &m_shelf; }
    const goods::Job& job() const { return m_drafts.current().job; }
    QString name() const { return m_drafts.current().name; }
    QString code() const;
    QString shareCode() const;
    // What the player calls that job, if they have named it.
    QString nameOf(const QString& code) const;
    bool canUndo() const { return m_drafts.canUndo(); }

    int nearHeadshunt() const { return job().yard.nearHeadshunt; }
    int farHeadshunt() const { return job().yard.farHeadshunt; }
    int tracks() const { return static_cast<int>(job().yard.tracks.size()); }
    int track() const { return std::clamp(m_track, 1, tracks()); }
    int places() const { return inHand().places; }
    int opens() const { return static_cast<int>(inHand().opens); }
    int order() const { return static_cast<int>(inHand().order); }
    int shed() const { return inHand().shed; }
    QString wagons() const { return QString::fromStdString(job().start.tracks[track() - 1]); }
    QString wanted() const { return QString::fromStdString(inHand().wanted); }

    // A loop or a far siding brings a far headshunt with it. None changes another track.
    void setNearHeadshunt(int places);
    void setFarHeadshunt(int places);
    void setTracks(int count);
    void setTrack(int track);
    void setPlaces(int places);
    void setOpens(int opens);
    void setOrder(int order);
    void setShed(int depth);
    // Text that is not all letters changes nothing, and the verdict says why.
    void setWagons(const QString& letters);
    void setWanted(const QString& letters);

    bool isSound() const { return !m_typo && !goods::faultOf(job()); }
    bool isPlayable() const;
    bool isChecking() const { return m_checking.isRunning(); }
    QString verdict() const;
    QString solution() const;

    // Call it when the editor comes into sight.
    Q_INVOKABLE void check();
    Q_INVOKABLE void undo();
    // To a start that can be solved, if it finds one.
    Q_INVOKABLE void shuffle();
    Q_INVOKABLE void open(const QString& code, const QString& name);
    // It gives what is wrong, or nothing.
    Q_INVOKABLE QString saveAs(const QString& name);

signals:
    void changed();
    // The draft or the track in hand is another.
    void edited();

private:
    const goods::Track& inHand() const { return job().yard.tracks[track() - 1]; }
    void edit(const std::function<void(goods::Job&, goods::Track&)>& change);
    void type(const QString& text, const std::function<goods::Train&(goods::Job&)>& field);
    void push(const goods_saves::Draft& draft);
    void commit();

    SaveFolder& m_saves;
    goods_saves::Drafts m_drafts;
    int m_track = 1;
    std::optional<goods::CodeError> m_typo;
    goods::Solution m_solution;
    GoodsRails m_picture;
    Shelf m_shelf;
    Task m_checking;
};
