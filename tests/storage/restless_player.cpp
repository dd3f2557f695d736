// Plays without rest on a folder of saves until it is killed. Before each state is handed over to
// be saved, it prints the time and the state's hash.
#include "games/yard/rules/solver.h"
#include "games/yard/yard_saves.h"
#include "games/yard/yard_words.h"
#include "support/rig.h"
#include "support/yards.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QTimer>

#include <iostream>

namespace {

void print(const std::optional<yard::Game>& game)
{
    const QByteArray hash = QCryptographicHash::hash(describe(game), QCryptographicHash::Sha256);
    std::cout << QDeadlineTimer::current().deadline() << ' ' << hash.toHex().toStdString() << '\n'
              << std::flush;
}

void act(const Rig& rig, core::Random& random)
{
    YardModel& model = rig.yard;
    const int choice = random.below(20);
    if (model.position().ended) {
        rig.run.start(random.next(), 1);
    } else if (!model.isPlaying()) {
        rig.run.advance();
    } else if (choice < 2) {
        model.session().travel(-1, true);
    } else if (choice < 3) {
        model.session().travel(1, true);
    } else {
        const auto moves =
            choice < 7 ? support::legalMoves(model.state()) : yard::solve(model.state()).moves;
        model.move(YardWords::letter(moves.front().from), YardWords::letter(moves.front().to));
    }
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QString folder = QCoreApplication::arguments().value(1);
    core::Random random(QCoreApplication::arguments().value(2).toULongLong());

    Rig rig(folder);
    // The model's signals come too late: by then the save may be on the disk.
    auto store = yard_saves::storeIn(rig.saves);
    store.save = [save = store.save](const QString& mode, const yard::Game& game, bool hasChanged) {
        print(game);
        save(mode, game, hasChanged);
    };
    rig.yard.session().histories().keepIn(rig.saves, yard_saves::logName, store);
    rig.game.enter();
    print(rig.yard.session().game());

    QTimer hand;
    QObject::connect(&hand, &QTimer::timeout, [&] { act(rig, random); });
    hand.start(2);
    return QCoreApplication::exec();
}
