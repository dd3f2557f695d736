#pragma once

#include "games/goods/goods_editor.h"

#include <QUrl>

// The editor's tools. One bay is in hand, and with it a track and any wagon that stands there.
class JobTools : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // Why the last tool did nothing, or empty.
    Q_PROPERTY(QString refusal MEMBER m_refusal NOTIFY changed)
    Q_PROPERTY(int nearHeadshunt READ nearHeadshunt WRITE setNearHeadshunt NOTIFY changed)
    Q_PROPERTY(int farHeadshunt READ farHeadshunt WRITE setFarHeadshunt NOTIFY changed)
    Q_PROPERTY(bool startsFar READ startsFar WRITE setStartsFar NOTIFY changed)
    Q_PROPERTY(bool anyTrack READ isAnyTrack WRITE setAnyTrack NOTIFY changed)
    Q_PROPERTY(int tracks READ tracks NOTIFY changed)
    Q_PROPERTY(QString unordered READ unordered NOTIFY changed)
    // From 1. The next four are of this track.
    Q_PROPERTY(int track READ track NOTIFY changed)
    Q_PROPERTY(int places READ places WRITE setPlaces NOTIFY changed)
    // As goods::Opens and goods::Order. An order of 3 is that of the train.
    Q_PROPERTY(int opens READ opens WRITE setOpens NOTIFY changed)
    Q_PROPERTY(int order READ order WRITE setOrder NOTIFY changed)
    Q_PROPERTY(int shed READ shed WRITE setShed NOTIFY changed)
    // Its letter, or empty; and its bit among the picture's wagons. The rest are of this wagon.
    Q_PROPERTY(QString wagon READ wagon NOTIFY changed)
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    Q_PROPERTY(QStringList bodies READ bodies NOTIFY changed)
    // The track whose order names it, with 0 for the train's and -1 for none; and its place there,
    // from 1.
    Q_PROPERTY(int wantedOn READ wantedOn WRITE setWantedOn NOTIFY changed)
    Q_PROPERTY(int wantedAt READ wantedAt WRITE setWantedAt NOTIFY changed)

public:
    JobTools(GoodsEditor& editor, QObject* parent);

    int nearHeadshunt() const { return yard().nearHeadshunt; }
    int farHeadshunt() const { return yard().farHeadshunt; }
    bool startsFar() const { return job().start.end == goods::End::Far; }
    bool isAnyTrack() const { return !yard().train.wanted.empty() && yard().train.track == 0; }
    int tracks() const { return static_cast<int>(yard().tracks.size()); }
    QString unordered() const { return QString::fromStdString(goods::edits::unordered(job())); }
    int track() const { return std::clamp(m_spot.track, 1, tracks()); }
    int places() const { return inHand().places; }
    int opens() const { return static_cast<int>(inHand().opens); }
    int order() const
    {
        return yard().train.track == track() ? 3 : static_cast<int>(inHand().order);
    }
    int shed() const { return inHand().shed; }
    QString wagon() const
    {
        return letter() == 0 ? QString() : QString(QChar::fromLatin1(letter()));
    }
    int chosen() const;
    QStringList bodies() const { return Roster::bodiesFor(letter()); }
    int wantedOn() const { return orderInHand().track; }
    int wantedAt() const { return orderInHand().index + 1; }

    void setNearHeadshunt(int places);
    void setFarHeadshunt(int places);
    void setStartsFar(bool isFar);
    void setAnyTrack(bool isAny);
    void setPlaces(int places);
    // A loop or a far siding brings a far headshunt with it.
    void setOpens(int opens);
    void setOrder(int order);
    void setShed(int depth);
    void setWantedOn(int track);
    void setWantedAt(int place);

    Q_INVOKABLE void choose(const QString& lane, int bay);
    Q_INVOKABLE void carry(const QString& lane, int bay, const QString& toLane, int toBay);
    // Tracks are as in `wantedOn`. From -1 it takes that wagon of `unordered`.
    Q_INVOKABLE void carryOrder(int track, int index, int toTrack, int toIndex);
    Q_INVOKABLE void addTrack();
    Q_INVOKABLE void removeTrack();
    // A twin has the letter of the wagon in hand, so that either will do for an order.
    Q_INVOKABLE void addWagon(bool isTwin);
    Q_INVOKABLE void removeWagon();
    Q_INVOKABLE void setSort(bool isLong, bool isTanker);
    Q_INVOKABLE void setName(const QString& name);
    Q_INVOKABLE void setBody(const QString& body);
    Q_INVOKABLE void setColour(int colour);
    // With no file, it has none.
    Q_INVOKABLE void setPhoto(const QUrl& file);

signals:
    void changed();

private:
    const goods::Job& job() const { return m_editor.job(); }
    const goods::Yard& yard() const { return job().yard; }
    const goods::Track& inHand() const { return yard().tracks[track() - 1]; }
    // 0 if no wagon is in hand.
    goods::Wagon letter() const;
    goods::edits::Spot orderInHand() const;

    void edit(const std::function<void(goods::Job&, goods::Track&)>& change);
    void take(const std::optional<goods::Job>& next, const QString& refusal = GoodsRails::noRoom());
    void restyle(const std::function<void(WagonLook&)>& change, bool amends = false);

    GoodsEditor& m_editor;
    goods::edits::Spot m_spot{1, goods::maxPlaces};
    QString m_refusal;
    // The wagon whose name the last step changed, or 0.
    goods::Wagon m_naming = 0;
};
