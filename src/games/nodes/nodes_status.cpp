#include "games/nodes/nodes_levels.h"
#include "games/nodes/nodes_model.h"
#include "games/nodes/rules/levels.h"

QString NodesModel::message() const
{
    if (isOver()) {
        return {};
    }
    if (!m_carried.empty() && litCount() == lampCount() && spoiltCount() == 0) {
        return tr("All are lit. Put the node down to finish.");
    }
    if (m_hint) {
        return tr("Node %1 could go on the ring").arg(m_hint->node + 1);
    }
    if (!m_line.empty()) {
        return tr("One stretch of the beam can light all the ringed lamps. Ask again for a move");
    }
    if (isCoaching()) {
        return moves() == 0
                   ? tr("Drag node %1 on to the ring. The beam follows it.").arg(hintNode() + 1)
                   : tr("A lamp is lit while the beam touches it. Light them all at once.");
    }
    if (picked() >= 0) {
        return tr("Tap where node %1 should go").arg(picked() + 1);
    }
    return standingAdvice();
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

QString NodesModel::refusal() const
{
    return m_fixedTried >= 0 ? tr("Node %1 is fixed to its post").arg(m_fixedTried + 1)
           : m_lacksNode     ? tr("Choose a node first")
                             : QString();
}

void NodesModel::describe(GameStatus& status) const
{
    status.windowTitle = tr("Shunting Yard - Nodes");
    status.heading = tr("All lamps lit");
    for (GameFigure& figure : status.figures) {
        if (figure.name == "moves" && hasPosts()) {
            //: How many nodes are off their starting posts. Keep it short.
            figure.label = tr("Moved");
            figure.explanation = tr("Only the nodes that are off their starting posts count. "
                                    "Trying things out is free.");
        }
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
