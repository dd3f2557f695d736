#include "ui/player.h"

#include "games/yard/rules/code.h"
#include "games/yard/rules/solver.h"
#include "platform/voice.h"
#include "railway/scenery.h"

#include <QClipboard>
#include <QLineF>
#include <QQmlEngine>
#include <QQmlExpression>
#include <QRegularExpression>
#include <QTest>
#include <QThreadPool>

#include <iterator>

namespace {

template <typename Condition>
void await(Condition condition, const QString& what)
{
    if (!QTest::qWaitFor(condition, support::patienceMs)) {
        throw std::runtime_error("gave up waiting for " + what.toStdString());
    }
}

void collectVisible(QQuickItem* item, QList<QQuickItem*>& found)
{
    if (item->isVisible() && item->scale() > 0) {
        found.append(item);
        for (QQuickItem* child : item->childItems()) {
            collectVisible(child, found);
        }
    }
}

QPointingDevice* finger()
{
    static QPointingDevice* const device = QTest::createTouchDevice();
    return device;
}

constexpr int dragSteps = 6;

} // namespace

Player::Player(const Opening& opening, QSize size, const QString& folder)
{
    // The offscreen platform itself warns that it cannot pass size limits on.
    // Qt's sound warns of a missing server, and that it was first used off the main thread.
    QTest::failOnWarning(
        QRegularExpression("^(?!This plugin does not support|PulseAudioService|QObject: Cannot "
                           "create children.*\\s*\\(Parent is QGuiApplication)"));
    // Or touch moves would be merged while they wait for a frame.
    qputenv("QML_NO_TOUCH_COMPRESSION", "1");
    const QString home = folder.isEmpty() ? m_scratch.path() : folder;
    Opening named = opening;
    if (named.game.isEmpty() && (named.seed || named.level || !named.code.isEmpty())) {
        named.game = "yard";
    }
    m_program = std::make_unique<Program>(named, Folders{home, home});
    await([&] { return window() != nullptr && window()->isExposed(); }, "the window");
    window()->requestActivate();
    await([&] { return window()->isActive(); }, "the focus");
    singleton<Voice>("Voice").accessibilityActiveChanged(hasScreenReader);
    m_guardTime = theme().property("guardTime");
    theme().setProperty("guardTime", 0);
    waitForDeal();
    resize(size);
}

Player::~Player() = default;

QObject& Player::theme() const
{
    return *QQmlExpression(qmlContext(window()), window(), "Theme").evaluate().value<QObject*>();
}

QList<QQuickItem*> Player::visibleItems() const
{
    QList<QQuickItem*> found;
    collectVisible(window()->contentItem(), found);
    return found;
}

QList<QQuickItem*> Player::topLayer() const
{
    QQuickItem* top = window()->contentItem();
    for (QQuickItem* each : visibleItems()) {
        top = each->inherits("QQuickPopupItem") && each->isEnabled() ? each : top;
    }
    QList<QQuickItem*> found;
    collectVisible(top, found);
    return found;
}

QQuickItem* Player::find(const QString& name) const
{
    const QList<QQuickItem*> items = visibleItems();
    const auto found = std::find_if(items.rbegin(), items.rend(), [&](const QQuickItem* each) {
        return each->objectName() == name;
    });
    return found == items.rend() ? nullptr : *found;
}

QQuickItem* Player::item(const QString& name) const
{
    // A game that has only just opened is laid out with its first frame, which moves its board.
    if (m_gameLaidOut != host().current()) {
        settle();
    }
    await([&] { return find(name) != nullptr; }, name);
    return find(name);
}

QString Player::text(const QString& name) const
{
    const QQuickItem* found = item(name);
    const QVariant value = found->property("value");
    return (value.isValid() ? value : found->property("text")).toString();
}

QPoint Player::centreOf(const QString& name) const
{
    // A sheet that has only just opened or changed has yet to be laid out.
    for (const QQuickItem* above = item(name); above != nullptr; above = above->parentItem()) {
        if (above->inherits("QQuickPopupItem")) {
            settle();
            break;
        }
    }
    const QQuickItem* found = item(name);
    return found->mapToScene(found->boundingRect().center()).toPoint();
}

QPoint Player::reach(const QString& name) const
{
    const QQuickItem* target = item(name);
    if (name.startsWith("track") || name.startsWith("square")) {
        return centreOf(name);
    }
    for (QQuickItem* above = target->parentItem(); above != nullptr; above = above->parentItem()) {
        await([&] { return above->scale() == 1 || above->objectName() == "board"; }, "the card");
    }
    settle();
    for (QQuickItem* above = target->parentItem(); above != nullptr; above = above->parentItem()) {
        if (above->metaObject()->indexOfMethod("scrollTo(double)") >= 0) {
            const qreal top =
                target->mapToItem(above, QPointF()).y() + above->property("contentY").toReal();
            QMetaObject::invokeMethod(above, "scrollTo", Q_ARG(double, top));
        } else if (above->inherits("QQuickFlickable") && !above->inherits("QQuickListView")) {
            const qreal left =
                target->mapToItem(above, QPointF()).x() + above->property("contentX").toReal();
            above->setProperty("contentX", std::min(left, above->property("contentWidth").toReal() -
                                                              above->width()));
        }
    }
    return centreOf(name);
}

void Player::click(const QString& name) const
{
    QTest::mouseClick(window(), Qt::LeftButton, {}, reach(name));
}

void Player::touch(const QString& name) const
{
    tapAt(reach(name));
}

void Player::tapAt(QPoint point) const
{
    fingers().press(0, point);
    fingers().release(0, point);
}

QTest::QTouchEventSequence Player::fingers() const
{
    return QTest::touchEvent(window(), finger());
}

void Player::dragByMouse(QPoint from, QPoint to) const
{
    QTest::mousePress(window(), Qt::LeftButton, {}, from);
    for (int step = 1; step <= dragSteps; ++step) {
        QTest::mouseMove(window(), from + (to - from) * step / dragSteps);
    }
    QTest::mouseRelease(window(), Qt::LeftButton, {}, to);
}

void Player::dragByTouch(QPoint from, QPoint to, const std::function<void()>& meanwhile) const
{
    fingers().press(0, from);
    for (int step = 1; step <= dragSteps; ++step) {
        fingers().move(0, from + (to - from) * step / dragSteps);
    }
    meanwhile();
    fingers().release(0, to);
}

void Player::pinch(QPoint centre, int fromApart, int toApart) const
{
    const auto half = [&](int step) {
        return QPoint(0, fromApart + (toApart - fromApart) * step / dragSteps) / 2;
    };
    fingers().press(0, centre - half(0)).press(1, centre + half(0));
    for (int step = 1; step <= dragSteps; ++step) {
        fingers().move(0, centre - half(step)).move(1, centre + half(step));
    }
    fingers().release(0, centre - half(dragSteps)).release(1, centre + half(dragSteps));
}

void Player::openFromMenu(const QString& button) const
{
    click("menu");
    if (find(button) == nullptr) {
        click(button.startsWith("show") ? "openSolutions" : "openLevels");
    }
    click(button);
    waitForDeal();
}

void Player::openPlace(const QString& place) const
{
    click("toMap");
    click("place-" + place);
}

void Player::takeHint() const
{
    type("h");
    waitForHint();
    type("h");
    if (find("confirm") != nullptr) {
        press(Qt::Key_Return);
    }
    waitForHint();
}

void Player::waitForHint() const
{
    await([&] { return !model().isLookingForAHint(); }, "the hint");
}

void Player::paste(const QString& text) const
{
    QGuiApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
}

void Player::guardTaps() const
{
    theme().setProperty("guardTime", m_guardTime);
}

void Player::type(const QString& keys) const
{
    for (const QChar key : keys) {
        QTest::keyClick(window(), key.toLatin1());
    }
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(window(), key, modifiers);
}

void Player::resize(QSize size) const
{
    window()->resize(size);
    await([&] { return window()->contentItem()->size() == size; }, "the new size");
    settle();
}

void Player::solveByKeys() const
{
    const auto moves = QString::fromStdString(yard::nameOf(yard::solve(yard().state()).moves));
    type(moves.toLower().remove(' '));
}

void Player::startLongSearch() const
{
    const auto search = [](core::Budget budget) -> std::optional<yard::Position> {
        yard::puzzleFor(*yard::readCode("9,8:3,7,16,11,1,8,20,19,6,12,10,15,17,9,18,14,2,13,5,4"),
                        budget);
        return std::nullopt;
    };
    yard().session().prepare("yard-own", search, WayBack::InItsMode, core::Budget::unlimited);
}

void Player::waitForDeal() const
{
    await(
        [&] {
            return !yard().session().isPreparing() && !maze().maze()->session().isPreparing() &&
                   !goods().yard()->session().isPreparing();
        },
        "the deal");
}

void Player::waitForRest() const
{
    for (const auto* scene : window()->findChildren<QObject*>("scene")) {
        await([&] { return !scene->property("moving").toBool(); }, "the engine to stop");
    }
}

QStringList Player::running() const
{
    QSet<QObject*> seen;
    QStringList types;
    for (QList<QObject*> open{window()}; !open.isEmpty();) {
        QObject* object = open.takeLast();
        if (seen.contains(object)) {
            continue;
        }
        seen.insert(object);
        open += object->children();
        if (const auto* item = qobject_cast<QQuickItem*>(object)) {
            std::ranges::copy(item->childItems(), std::back_inserter(open));
        }
        if (object->property("running").toBool() || object->property("moving").toBool()) {
            types.append(object->inherits("QQmlTimer") ? "Timer"
                                                       : object->metaObject()->className());
        }
    }
    return types;
}

void Player::waitForStillness() const
{
    await([&] { return running().isEmpty(); }, "stillness");
    settle();
}

void Player::settle() const
{
    QCoreApplication::processEvents();
    window()->grabWindow();
    m_gameLaidOut = host().current();
    // Things that have turned or been outlined are drawn there.
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
    for (const Scenery* scenery : window()->findChildren<Scenery*>()) {
        await([&] { return !scenery->isPainting(); }, "the scenery");
    }
}

QList<int> Player::strayWagons() const
{
    QList<int> strays;
    for (int wagon = 1; wagon <= yard::wagonCount(yard().state()); ++wagon) {
        const QString number = QString::number(wagon);
        if (QLineF(centreOf("wagon" + number), centreOf("place" + number)).length() > 1.5) {
            strays.append(wagon);
        }
    }
    return strays;
}
