#pragma once

#include "games/goods/goods_editor.h"
#include "games/goods/goods_mark.h"
#include "storage/settings.h"

// The editor's job, as it is being done on real track. Nothing here moves unless the operator says
// so.
class FollowAlong : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(GoodsRails* picture READ picture CONSTANT)
    // The step that is shown.
    Q_PROPERTY(GoodsMark* advised READ advised CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY changed)
    // 0 unless it is proven.
    Q_PROPERTY(int par MEMBER m_par NOTIFY changed)
    Q_PROPERTY(int grade MEMBER m_grade NOTIFY changed)
    Q_PROPERTY(QString words READ words NOTIFY changed)
    Q_PROPERTY(bool guiding MEMBER m_isGuiding NOTIFY changed)
    Q_PROPERTY(bool showsClock READ showsClock WRITE setShowsClock NOTIFY changed)
    Q_PROPERTY(bool done READ isDone NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)

public:
    FollowAlong(GoodsEditor& editor, Settings& settings, QObject* parent);

    GoodsRails* picture() { return &m_picture; }
    GoodsMark* advised() { return &m_advised; }
    const goods::State& state() const { return m_steps.current().state; }
    int count() const { return state().count; }
    QString words() const;
    bool showsClock() const;
    void setShowsClock(bool shows);
    bool isDone() const { return goods::isDone(m_job.yard, state()); }
    bool isBusy() const { return m_drawing.isRunning() || (m_isGuiding && m_search.isRunning()); }
    bool canGoBack() const { return m_steps.canUndo() || m_jobsDrawn > 0; }

    // Call it when the view comes into sight. The job goes on if it is still the editor's.
    Q_INVOKABLE void enter();
    // The operator has made the move that is shown, or else one of their own.
    Q_INVOKABLE void countMove();
    Q_INVOKABLE void goBack();
    // From the job's start, or from where the wagons stand.
    Q_INVOKABLE void showSolution();
    Q_INVOKABLE void showWayOn();
    // Before the first move this changes the job's start, and with it par.
    Q_INVOKABLE void carry(const QString& lane, int bay, const QString& toLane, int toBay);
    Q_INVOKABLE void moveEngine(const QString& lane);
    // From where the shortest way to finish this job leaves the wagons.
    Q_INVOKABLE void nextJob();
    // Before the first move, it draws another order in place of this one.
    Q_INVOKABLE void chooseGrade(int grade);

signals:
    void changed();
    void begun();
    void solutionTaken();

private:
    bool isUntouched() const { return !m_steps.canUndo() && !m_isGuiding; }
    void begin();
    void place(const std::optional<goods::State>& state);
    void draw(bool finishes);
    void show(std::span<const goods::Move> moves = {});
    void search();
    void publish();

    GoodsEditor& m_editor;
    Settings& m_settings;
    goods::Job m_job;
    goods::Game m_steps;
    // From where the wagons stand.
    goods::Solution m_way;
    int m_par = 0;
    int m_grade = 2;
    int m_jobsDrawn = 0;
    bool m_isGuiding = false;
    QString m_remark;
    GoodsRails m_picture;
    GoodsMark m_advised;
    Task m_search;
    Task m_drawing;
};
