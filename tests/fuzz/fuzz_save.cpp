#include "app/catalogue.h"
#include "games/dig/dig_saves.h"
#include "games/goods/goods_saves.h"
#include "games/maze/maze_saves.h"
#include "games/nodes/nodes_saves.h"
#include "games/yard/yard_saves.h"
#include "storage/backup.h"
#include "support/games.h"

#include <QJsonDocument>

#include <cstdlib>
#include <tuple>

namespace {

// Whatever is accepted must be fit to play, and must come back the same from its own save.
void checkGame(const QJsonObject& content, yard::Mode mode)
{
    const auto game = yard_saves::gameFrom(content, mode);
    if (!game) {
        return;
    }
    const yard::Position& position = game->current();
    yard::spareMoves(position);
    yard::achievedBy(position);
    const QJsonObject saved = yard_saves::toJson(*game);
    const auto again = yard_saves::gameFrom(saved, mode);
    const std::vector<yard::Move> moves = yard::movesOf(*game);
    const bool isWhole = std::ssize(moves) == position.yard.count;
    if ((isWhole && *yard::moveAll(position.setup->puzzle.yard, moves) != position.yard) ||
        !again || again->current().yard != position.yard || yard_saves::toJson(*again) != saved) {
        std::abort();
    }
}

using dig_saves::toJson;
using goods_saves::toJson;
using maze_saves::toJson;
using nodes_saves::toJson;

template <typename Read>
void checkSave(const QJsonObject& content, Read read)
{
    if (const auto value = read(content); value && !read(toJson(*value))) {
        std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    storage::unseal(bytes);

    // Past the checksum, which the fuzzer could never satisfy.
    const QJsonObject content = QJsonDocument::fromJson(bytes).object().value("content").toObject();
    for (const auto mode :
         {yard::Mode::Run, yard::Mode::Daily, yard::Mode::Practice, yard::Mode::Own}) {
        checkGame(content, mode);
    }
    checkSave(content, goods_saves::gameFrom);
    checkSave(content, goods_saves::draftsFrom);
    checkSave(content, maze_saves::gameFrom);
    checkSave(content, maze_saves::draftsFrom);
    for (const SaveKind& kind :
         {goods_saves::shelf().kind(), maze_saves::shelf().kind(), Bests::stars.kind("stars")}) {
        if (kind.isSound(content) && !kind.isSound(kind.merged(content, content))) {
            std::abort();
        }
    }
    checkSave(content, nodes_saves::gameFrom);
    checkSave(content, dig_saves::gameFrom);
    std::ignore = storage::unpack(bytes, GameHost::savesOf(catalogue()));
    for (const SaveKind& kind : GameHost::savesOf(catalogue())) {
        for (const QJsonObject& each :
             {content,
              storage::openEnvelope(storage::envelopeOf(content, 1), kind.upgrades).content}) {
            if (kind.isSound(each) && !kind.isSound(kind.merged(each, each))) {
                std::abort();
            }
        }
    }
    const auto records = yard_saves::recordsFrom(content);
    if (records && yard_saves::recordsFrom(yard_saves::toJson(*records)) != records) {
        std::abort();
    }
    return 0;
}
