#include "games/goods/goods_words.h"

#include <QLocale>

QString GoodsWords::list(const goods::Train& train, const Names& names)
{
    QStringList letters;
    for (const goods::Wagon wagon : train) {
        letters.append(names.value(wagon, QChar::fromLatin1(wagon)));
    }
    if (std::ranges::any_of(train, [&](goods::Wagon each) { return names.contains(each); })) {
        return QLocale().createSeparatedList(letters);
    }
    // Kept whole and left to right, like the wagons, in any language.
    const QString row = letters.join(u'\u00A0');
    return QLocale().textDirection() == Qt::RightToLeft ? u'\u200E' + row + u'\u200F' : row;
}

QString GoodsWords::move(const goods::Yard& yard, const goods::State& state, goods::Move move,
                         const Names& names)
{
    if (move.runsRound()) {
        //: The engine goes alone to the other end of the yard.
        return tr("Run round to the other end");
    }
    goods::Train cut = goods::cutOf(yard, state, move);
    // As they stand in the track.
    if (yard.tracks[move.track - 1].opens != goods::Opens::Both || state.end == goods::End::Near) {
        std::reverse(cut.begin(), cut.end());
    }
    //: %1 is the letters of one or more wagons, and %2 a number.
    return (move.taken > 0 ? tr("Fetch %1 from track %2") : tr("Leave %1 on track %2"))
        .arg(list(cut, names), QString::number(move.track));
}

QString GoodsWords::steps(const goods::Job& job, std::span<const goods::Move> moves,
                          const Names& names)
{
    QStringList lines;
    goods::State state = job.start;
    for (const goods::Move each : moves) {
        lines.append(
            QStringLiteral("%1. %2").arg(state.count + 1).arg(move(job.yard, state, each, names)));
        state = goods::shifted(job.yard, state, each);
    }
    return lines.join(u'\n').replace(u'\u00A0', u' ');
}

QString GoodsWords::refusal(goods::Refusal refusal, const goods::Yard& yard,
                            const goods::State& state, goods::Move move)
{
    using goods::Refusal;
    switch (refusal) {
    case Refusal::UnknownTrack:
        return tr("This yard has no track %1").arg(move.track);
    case Refusal::WrongEnd:
        return tr("Track %1 opens to the other end. Run round first").arg(move.track);
    case Refusal::TooFewWagons:
        return move.taken > 0       ? tr("Track %1 has too few wagons").arg(move.track)
               : state.held.empty() ? tr("The engine has no wagons to leave")
                                    : tr("The engine has too few wagons");
    case Refusal::TankerByEngine:
        return tr("A tanker must not be next to the engine. Bring another wagon to go between");
    case Refusal::Shed:
        return tr("The engine stays out of the shed, so wagons must fill its %n place(s)", nullptr,
                  yard.tracks[move.track - 1].shed);
    case Refusal::TrackFull:
        return tr("Track %1 has only %n place(s)", nullptr, yard.tracks[move.track - 1].places)
            .arg(move.track);
    case Refusal::HeadshuntFull:
        //: The headshunt is the short track into which the engine draws wagons.
        return tr("The headshunt has only %n place(s)", nullptr, yard.headshuntAt(state.end));
    case Refusal::NoFarEnd:
        return tr("This yard has no far end");
    case Refusal::NotAlone:
        return tr("The engine runs round alone. Leave its wagons first");
    }
    return {};
}

QString GoodsWords::reason(const std::optional<goods::Reason>& reason)
{
    using Kind = goods::Reason::Kind;
    if (!reason) {
        return {};
    }
    const QString wagons = list(reason->wagons);
    switch (reason->kind) {
    case Kind::WereInPlace:
        //: %1 is the letters of one or more wagons.
        return tr("Your move takes %1 out of the right place").arg(wagons);
    case Kind::LeavesBehind:
        return tr("Your move leaves %1 behind, and the engine has to come back").arg(wagons);
    case Kind::ShutsIn:
        //: Both are the letters of wagons.
        return tr("Your move buries %1, so %2 must move again").arg(list(reason->other), wagons);
    case Kind::DoesNotBelong:
        return tr("After your move, %1 must come out of track %2 again")
            .arg(wagons)
            .arg(reason->track);
    case Kind::TakenBack:
        return tr("Your move leads nowhere: the shortest way on is to take it back");
    case Kind::TakesTooMany:
        return tr("Your move fetches %1 too, which the best way lets stand for now").arg(wagons);
    case Kind::KeepsOn:
        return tr("Your move leaves %1 too, which the best way keeps on the engine").arg(wagons);
    case Kind::Rehandles:
        return tr("After your move, %1 is fetched %n time(s), and fewer would do", nullptr,
                  reason->moves)
            .arg(wagons);
    case Kind::MoreTrips:
        return reason->track == 0
                   ? tr("After your move, the engine has to run round more often")
                   : tr("After your move, the engine needs an extra trip to track %1")
                         .arg(reason->track);
    case Kind::Disturbs:
        return tr("The best way takes %1 out again, though that place is right").arg(wagons);
    case Kind::Remains:
        return tr("The best way finishes in %n move(s) from here", nullptr, reason->moves);
    case Kind::Places:
        return tr("The best way has %1 in place on track %2 in %n move(s)", nullptr, reason->moves)
            .arg(wagons)
            .arg(reason->track);
    }
    return {};
}

QString GoodsWords::titleOf(const goods::Track& track, int number)
{
    //: A far siding opens only to the far end of the yard, and a loop to both ends.
    const QStringList titles{tr("Track %1"), tr("Track %1, a far siding"), tr("Track %1, a loop")};
    return (track.shed > 0 ? tr("Track %1, with a shed") : titles[static_cast<int>(track.opens)])
        .arg(number);
}

QString GoodsWords::titleOf(goods::End headshunt)
{
    //: The short track into which the engine draws wagons.
    return headshunt == goods::End::Near ? tr("Headshunt") : tr("Far headshunt");
}

QString GoodsWords::order(const goods::Track& track)
{
    if (track.order == goods::Order::None) {
        return {};
    }
    if (track.wanted.empty()) {
        return tr("It must end up empty");
    }
    //: What a track must hold in the end. %1 is the letters of wagons.
    return (track.order == goods::Order::InSequence ? tr("It needs %1, in this sequence")
                                                    : tr("It needs %1, in any sequence"))
        .arg(list(track.wanted));
}

QString GoodsWords::placeOf(const goods::TrainOrder& train)
{
    //: Where a finished train stands.
    return train.track > 0 ? tr("With the engine, at track %1").arg(train.track)
                           : tr("With the engine, on any track");
}

QString GoodsWords::order(const goods::TrainOrder& train)
{
    //: %1 is the letters of wagons, and %2 says where, such as "With the engine, at track 1".
    return train.wanted.empty() ? QString()
                                : tr("The train is %1, with the last next to the engine. %2")
                                      .arg(list(train.wanted), placeOf(train));
}

QString GoodsWords::error(const goods::CodeError& error)
{
    using Cause = goods::CodeError::Cause;
    const QString example = QStringLiteral("G2/3:XA=ABC/2:CB/2:X");
    // All of a sentence's values go in at once, so that a typed "%2" stays as it was typed.
    const QString text = QString::fromStdString(error.text);
    const QString track = QString::number(error.track);
    const QString number = QString::number(error.number);
    const QString limit = QString::number(error.limit);

    switch (error.cause) {
    case Cause::TooLong:
        return tr("The text is longer than the limit of 2 MiB");
    case Cause::Empty:
        return tr("There is no code; one looks like %1").arg(example);
    case Cause::SeveralCodes:
        return tr("There are several lines, and a code is only one");
    case Cause::NoPrefix:
        return tr("A job's code begins with G, as in %1").arg(example);
    case Cause::Mistyped:
        return tr("This code is mistyped or cut short");
    case Cause::Emoji:
        //: %1 is an emoji.
        return tr("A chat has put %1 into the code. Ask for the code as the game copies it")
            .arg(text);
    case Cause::WordsAfter:
        return tr("\"%1\" stands apart after the code. Join it on if it is wagons, or else delete "
                  "it")
            .arg(text);
    case Cause::BadHeadshunt:
        return tr("A headshunt must have 1 to %1 places, not \"%2\"")
            .arg(QString::number(goods::maxHeadshunt), text);
    case Cause::NoTracks:
        return tr("There are no tracks; each begins with a slash, as in %1").arg(example);
    case Cause::TooManyTracks:
        return tr("There are too many tracks: %1, and the limit is %2")
            .arg(number)
            .arg(goods::maxTracks);
    case Cause::NoColon:
        return tr("Track %1 lacks the colon before its wagons").arg(track);
    case Cause::BadPlaces:
        return tr("Track %1 must have 1 to %2 places, not \"%3\"")
            .arg(track, QString::number(goods::maxPlaces), text);
    case Cause::BadKind:
        //: Keep f, o and s2: they are part of a code.
        return tr("Track %1 has \"%2\" where only f, o or a shed such as s2 may stand")
            .arg(track, text);
    case Cause::NotAWagon:
        return error.track == 0
                   ? tr("The train has \"%1\", but wagons are the letters A to Z").arg(text)
                   : tr("Track %1 has \"%2\", but wagons are the letters A to Z").arg(track, text);
    case Cause::NoFarEnd:
        return tr("Track %1 opens to the far end, but there is no far headshunt").arg(track);
    case Cause::ShedNotNear:
        return tr("Track %1 has a shed, which only a near siding may have").arg(track);
    case Cause::ShedTooDeep:
        return tr("The shed of track %1 is too deep: it covers %2, and the track has %3")
            .arg(track, number, limit);
    case Cause::Overfull:
        return tr("Track %1 has too few places for its wagons: they need %2, and it has %3")
            .arg(track, number, limit);
    case Cause::OrderTooLong:
        return tr("Track %1 has too few places for its order: that needs %2, and it has %3")
            .arg(track, number, limit);
    case Cause::EngineOverfull:
        return tr("The headshunt has too few places for the engine's wagons: they need %1, and it "
                  "has %2")
            .arg(number, limit);
    case Cause::TankerByEngine:
        return tr("A tanker must not start next to the engine");
    case Cause::TwoEngines:
        return tr("Both headshunts have a colon, but the engine starts in only one");
    case Cause::TwoTrains:
        return tr("A job has one + order at most, and its track has no other");
    case Cause::EmptyTrain:
        return tr("The + order names no wagons");
    case Cause::NoWagons:
        return tr("There are no wagons");
    case Cause::TooManyWagons:
        return tr("There are %n wagon(s), and the limit is %1", nullptr, error.number)
            .arg(goods::maxWagons);
    case Cause::ShortOfStock:
        return tr("The orders want %1 of wagon %2, and the yard has %3").arg(number, text, limit);
    }
    return {};
}

QString GoodsWords::noSolution()
{
    return tr("No way of shunting meets these orders");
}

QString GoodsWords::nothingToDo()
{
    return tr("Every order is met already, so there is nothing to do");
}

QString GoodsWords::noOtherOrders()
{
    return tr("No other orders of this shape were found that can be met from here");
}
