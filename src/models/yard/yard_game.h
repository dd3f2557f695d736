#pragma once

#include "models/yard/yard_coach.h"
#include "models/yard/yard_editor.h"
#include "models/yard/yard_hints.h"
#include "models/yard/yard_library.h"
#include "models/yard/yard_narrator.h"
#include "models/yard/yard_records.h"
#include "models/yard/yard_review.h"

// All of the yard's models, wired together.
class YardGame : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(YardModel* yard READ yard CONSTANT)
    Q_PROPERTY(YardLibrary* library READ library CONSTANT)
    Q_PROPERTY(YardRecords* records READ records CONSTANT)
    Q_PROPERTY(YardHints* hints READ hints CONSTANT)
    Q_PROPERTY(YardReview* review READ review CONSTANT)
    Q_PROPERTY(YardCoach* coach READ coach CONSTANT)
    Q_PROPERTY(YardEditor* editor READ editor CONSTANT)
    Q_PROPERTY(YardNarrator* narrator READ narrator CONSTANT)

public:
    YardGame(SaveFolder& saves, Settings& settings, QObject* parent = nullptr);

    YardModel* yard() { return &m_yard; }
    YardLibrary* library() { return &m_library; }
    YardRecords* records() { return &m_records; }
    YardHints* hints() { return &m_hints; }
    YardReview* review() { return &m_review; }
    YardCoach* coach() { return &m_coach; }
    YardEditor* editor() { return &m_editor; }
    YardNarrator* narrator() { return &m_narrator; }

    // Goes on from where the player left off, unless a yard is in play or on its way.
    void resume();
    // Has every text read again, after a change of language.
    void retranslate();

private:
    YardModel m_yard;
    // First of the watchers, so that a move is told before what follows from it.
    YardNarrator m_narrator;
    YardLibrary m_library;
    YardRecords m_records;
    YardHints m_hints;
    YardReview m_review;
    YardCoach m_coach;
    YardEditor m_editor;
};
