#pragma once

#include "games/goods/goods_rails.h"
#include "games/goods/goods_saves.h"
#include "games/goods/photographs.h"
#include "session/task.h"

// A player's own job in the making, with a verdict on it after each change. If it is a job of one
// of their layouts, each change is saved as that layout too.
class GoodsEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(GoodsRails* picture READ picture CONSTANT)
    Q_PROPERTY(Shelf* shelf READ shelf CONSTANT)
    Q_PROPERTY(Shelf* layouts READ layouts CONSTANT)
    // The job's name and its layout's. Each may be empty.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString layout READ layout NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(QString shareCode READ shareCode NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    // Its code can be read back, so it can be shuffled, saved and shared.
    Q_PROPERTY(bool sound READ isSound NOTIFY changed)
    // Nothing is known against it.
    Q_PROPERTY(bool playable READ isPlayable NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    // The code and the numbered moves, or empty if none are known.
    Q_PROPERTY(QString solution READ solution NOTIFY changed)

public:
    using Draft = goods_saves::Draft;

    GoodsEditor(SaveFolder& saves, QObject* parent);

    GoodsRails* picture() { return &m_picture; }
    Shelf* shelf() { return &m_shelf; }
    Shelf* layouts() { return &m_layouts; }
    const Photographs& photographs() const { return m_photographs; }

    const Draft& draft() const { return m_drafts.current(); }
    const goods::Job& job() const { return draft().job; }
    QString name() const { return draft().name; }
    QString layout() const { return draft().layout; }
    QString title() const { return name().isEmpty() ? layout() : name(); }
    QString code() const;
    QString shareCode() const;
    // What the player calls that job, if they have named it.
    QString nameOf(const QString& code) const;
    bool canUndo() const { return m_drafts.canUndo(); }

    bool isSound() const { return !goods::faultOf(job()); }
    bool isPlayable() const;
    bool isChecking() const { return m_checking.isRunning(); }
    QString verdict() const;
    QString solution() const;

    // A step that undo takes back. One that `amends` the last takes its place, as typing does.
    void push(Draft next, bool amends = false);
    void push(const goods::Job& next);
    // It gives the id, or nothing if there is no room.
    QString keepPhotograph(const QByteArray& jpeg);

    // Call it when the editor comes into sight.
    Q_INVOKABLE void check();
    Q_INVOKABLE void undo();
    // To a start that can be solved, if it finds one.
    Q_INVOKABLE void shuffle();
    Q_INVOKABLE void open(const QString& code, const QString& name);
    Q_INVOKABLE void openLayout(const QString& name);
    // These three give what is wrong, or nothing. A new layout gets a name that no other has.
    Q_INVOKABLE QString saveAs(const QString& name);
    Q_INVOKABLE QString newLayout(const QString& code, const QString& name);
    Q_INVOKABLE QString renameLayout(const QString& name);

signals:
    void changed();
    // The draft is another.
    void edited();

private:
    QString freeName(const QString& wanted) const;
    void rename(const QString& from, const QString& to);
    void keepApart();
    void commit();

    SaveFolder& m_saves;
    goods_saves::Drafts m_drafts;
    goods::Solution m_solution;
    GoodsRails m_picture;
    Shelf m_shelf;
    Shelf m_layouts;
    Photographs m_photographs;
    Task m_checking;
};
