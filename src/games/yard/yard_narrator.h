#pragma once

#include "games/yard/yard_model.h"

// Puts what happens in the yard into words, for a screen reader.
class YardNarrator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    explicit YardNarrator(YardModel& yard, QObject* parent = nullptr);

signals:
    void said(const QString& sentence);

private:
    void tellStep(const std::vector<yard::Move>& moves);
    void tellPick();
    static QString sentenceFor(yard::Wagon wagon, yard::Track to);

    YardModel& m_yard;
    // As last told.
    yard::State m_state;
    int m_picked = 0;
};
