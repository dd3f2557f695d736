#include "games/nodes/nodes_levels.h"
#include "games/nodes/nodes_model.h"
#include "games/nodes/rules/levels.h"

QString NodesModel::message() const
{
    if (isDecided()) {
        return {};
    }
    if (isCoaching()) {
        return position().moves == 0
                   ? tr("Drag node %1 on to the ring. The beam follows it.").arg(hintNode() + 1)
                   : tr("A lamp is lit while the beam touches it. Light them all at once.");
    }
    if (picked() >= 0) {
        return tr("Tap where node %1 should go").arg(picked() + 1);
    }
    return standingAdvice();
}

QString NodesModel::ideaWords() const
{
    return m_line.empty()
               ? tr("Look for lamps that one straight stretch of the beam could light together")
               : tr("One stretch of the beam can light all the ringed lamps");
}

QString NodesModel::moveWords() const
{
    const auto hinted = m_hints.move();
    return hinted ? tr("Node %1 could go on the ring").arg(hinted->node + 1) : QString();
}

QString NodesModel::standingAdvice() const
{
    if (isTeaching()) {
        return NodesLevels::ideaOf(number());
    }
    if (spoiltCount() > 0) {
        return tr("The beam touches a lamp that must stay dark");
    }
    if (hasPosts()) {
        return NodesLevels::ideaOf(1);
    }
    return mode() == levelsMode && nodes::sizeOf(number()).lines > 0
               ? tr("Look for three lamps in a line")
               : tr("Move the nodes until the beam touches every lamp");
}

void NodesModel::describe(GameStatus& status) const
{
    PuzzleModel::describe(status);
    // A node in hand that would finish the puzzle matters more than the hint.
    const bool wouldWin = !m_carried.empty() && litCount() == lampCount() && spoiltCount() == 0;
    status.spoken = status.message = wouldWin && !isDecided()
                                         ? tr("All are lit. Put the node down to finish.")
                                         : firstOf({status.message, message()});
    status.refusal = m_fixedTried >= 0 ? tr("Node %1 is fixed to its post").arg(m_fixedTried + 1)
                     : m_lacksNode     ? tr("Choose a node first")
                                       : QString();
    status.heading = tr("All lamps lit");
    if (hasPosts()) {
        //: How many nodes are off their starting posts. Keep it short.
        status.figure("moves").label = tr("Moved");
        status.figure("moves").explanation =
            tr("Only the nodes that are off their starting posts count. "
               "Trying things out is free.");
    }
    //: How many lamps are lit. Keep it short.
    status.figures.append({"lit", tr("Lit"),
                           QStringLiteral("%1/%2").arg(litCount()).arg(lampCount()),
                           spoiltCount() > 0           ? GameFigure::Tone::Bad
                           : litCount() == lampCount() ? GameFigure::Tone::Good
                                                       : GameFigure::Tone::Plain});
}

QString NodesModel::summary() const
{
    return tr("Lamps lit: %1 of %2").arg(litCount()).arg(lampCount()) +
           (spoiltCount() > 0 ? u'\n' + tr("The beam touches a lamp that must stay dark")
                              : QString());
}
