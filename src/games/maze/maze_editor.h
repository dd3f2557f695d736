#pragma once

#include "games/maze/maze_saves.h"
#include "session/task.h"

#include <QtQmlIntegration/qqmlintegration.h>

// A board being designed, with its undo history, and what the solver makes of it.
class MazeEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    // A kind of square by its number, or 8 for the start.
    Q_PROPERTY(int tool READ tool WRITE setTool NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(int columns READ columns NOTIFY changed)
    Q_PROPERTY(int rows READ rows NOTIFY changed)
    Q_PROPERTY(QList<int> loose READ loose NOTIFY changed)
    Q_PROPERTY(int looseCount READ looseCount NOTIFY changed)
    Q_PROPERTY(int maxSide READ maxSide CONSTANT)
    Q_PROPERTY(int maxLoose READ maxLoose CONSTANT)
    // While it is checking, the verdict is still that on the design before.
    Q_PROPERTY(bool checking READ isChecking NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)

public:
    static constexpr int startTool = 8;

    MazeEditor(Shelf& shelf, SaveFolder& saves, QObject* parent = nullptr);

    const maze::Board& board() const { return m_drafts.current().board; }
    void load(const maze::Board& board, const QString& name);
    // Solves the design off this thread.
    void check(std::uint64_t states = maze::standardStates);

    static QString nameOfTool(int tool);
    int tool() const { return m_tool; }
    void setTool(int tool);
    QString name() const { return m_drafts.current().name; }
    QString title() const;
    int columns() const { return board().width; }
    int rows() const { return board().height(); }
    QList<int> loose() const { return {board().loose.begin(), board().loose.end()}; }
    int looseCount() const { return board().looseCount(); }
    static int maxSide() { return maze::maxSide; }
    static int maxLoose() { return maze::maxLoose; }
    bool isChecking() const { return m_task.isRunning(); }
    QString verdict() const;
    QString refusal() const;
    bool canUndo() const { return m_drafts.canUndo(); }
    bool canRedo() const { return m_drafts.canRedo(); }

    // One undo takes back all the squares that continue one stroke.
    Q_INVOKABLE void beginStroke() { m_stroking = false; }
    Q_INVOKABLE void paint(int square, bool continues = false);
    Q_INVOKABLE void abandonStroke();
    Q_INVOKABLE void resize(int columns, int rows);
    Q_INVOKABLE void setLoose(int arrow, int count);
    Q_INVOKABLE void startAfresh();
    void undo();
    void redo();
    // Gives what is wrong, or nothing.
    Q_INVOKABLE QString saveAs(const QString& name);
    double progress() const { return m_task.progress(); }

signals:
    void changed();
    void refused(int square);
    void said(const QString& sentence);

private:
    void publish();

    Shelf& m_shelf;
    SaveFolder& m_saves;
    maze_saves::Drafts m_drafts;
    int m_tool = static_cast<int>(maze::Square::Wall);
    // The newest draft is this stroke's.
    bool m_stroking = false;
    bool m_refused = false;
    std::optional<maze::Solution> m_solution;
    Task m_task;
};
