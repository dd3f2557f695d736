#pragma once

#include "games/goods/goods_editor.h"

#include <QUrl>

// Writes the cards of the editor's job, and of jobs that each start where the last one ends.
class CardPrinter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(bool usesLetter READ usesLetter CONSTANT)

public:
    CardPrinter(GoodsEditor& editor, QObject* parent) : QObject(parent), m_editor(editor) {}

    bool isBusy() const { return m_drawing.isRunning(); }
    static bool usesLetter();

    Q_INVOKABLE void write(const QUrl& file, int jobs, int grade, bool onLetter);
    Q_INVOKABLE void cancel();

signals:
    void changed();
    // With what is wrong, or nothing.
    void finished(const QString& problem);

private:
    QString save(const std::vector<goods::Puzzle>& chain, const QUrl& file, bool onLetter) const;

    GoodsEditor& m_editor;
    Task m_drawing;
};
