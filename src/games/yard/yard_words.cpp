#include "games/yard/yard_words.h"

#include "text/text_file.h"

yard::Track YardWords::track(const QString& name)
{
    return {name.size() == 1 ? name.front().toUpper().toLatin1() : '?'};
}

QString YardWords::letter(yard::Track track)
{
    return {QChar::fromLatin1(track.name)};
}

QString YardWords::title(yard::Track track)
{
    if (track == yard::arrival) {
        //: The name of the track on which the jumbled train starts.
        return tr("Arrival");
    }
    if (track == yard::departure) {
        //: The name of the track on which the train is put in order.
        return tr("Departure");
    }
    return tr("Siding %1").arg(letter(track));
}

QString YardWords::refusal(yard::Refusal refusal, const yard::State& state, yard::Move move)
{
    switch (refusal) {
    case yard::Refusal::UnknownTrack:
        return tr("This yard has no track %1")
            .arg(letter(yard::hasTrack(state, move.from) ? move.to : move.from));
    case yard::Refusal::SameTrack:
        return tr("The wagon must go to another track");
    case yard::Refusal::EmptyTrack:
        if (move.from == yard::arrival) {
            return tr("The arrival track is empty");
        }
        if (move.from == yard::departure) {
            return tr("The departure track is empty");
        }
        return tr("Siding %1 is empty").arg(letter(move.from));
    case yard::Refusal::SidingFull:
        return tr("Siding %1 is full").arg(letter(move.to));
    case yard::Refusal::OutOfOrder:
        //: Both are wagon numbers.
        return tr("Wagon %1 must leave before %2")
            .arg(yard::dueWagon(state))
            .arg(yard::wagonsOn(state, move.from).back());
    }
    return {};
}

QString YardWords::advice(yard::Wagon wagon, yard::Track to)
{
    if (to == yard::arrival) {
        return tr("Take wagon %1 to the arrival track").arg(wagon);
    }
    if (to == yard::departure) {
        return tr("Take wagon %1 to the departure track").arg(wagon);
    }
    return tr("Take wagon %1 to siding %2").arg(wagon).arg(letter(to));
}

QString YardWords::arrival(yard::Wagon wagon, yard::Track to)
{
    if (to == yard::arrival) {
        return tr("Wagon %1 is on the arrival track").arg(wagon);
    }
    if (to == yard::departure) {
        return tr("Wagon %1 is on the departure track").arg(wagon);
    }
    return tr("Wagon %1 is in siding %2").arg(wagon).arg(letter(to));
}

QString YardWords::betterMove(yard::Wagon wagon, yard::Track to)
{
    if (to == yard::arrival) {
        return tr("Better: wagon %1 to the arrival track").arg(wagon);
    }
    if (to == yard::departure) {
        return tr("Better: wagon %1 to the departure track").arg(wagon);
    }
    return tr("Better: wagon %1 to siding %2").arg(wagon).arg(letter(to));
}

QString YardWords::reason(const std::optional<yard::Reason>& reason)
{
    using Kind = yard::Reason::Kind;
    if (!reason) {
        return {};
    }
    const QString wagon = QString::number(reason->wagon);
    const QString other = QString::number(reason->other);
    switch (reason->kind) {
    case Kind::TakesBack:
        return tr("Wagon %1 was already where it belongs").arg(wagon);
    case Kind::CouldLeave:
        return tr("Wagon %1 was free to leave").arg(wagon);
    case Kind::Buries:
        //: Both are wagon numbers. To bury a wagon is to park a higher one in front of it.
        return tr("Your move buries %1, so %2 must move again").arg(other, wagon);
    case Kind::BuriesSooner:
        //: Both are wagon numbers.
        return tr("Your move buries %1, which is needed before %2").arg(wagon, other);
    case Kind::CouldWait:
        return tr("Wagon %1 is not in the way now, so it can wait").arg(wagon);
    case Kind::KeepsFree:
    case Kind::KeepsPlace:
        return reason->track == yard::arrival
                   ? tr("The best way keeps the arrival track for wagon %1").arg(wagon)
                   : tr("The best way keeps siding %1 for wagon %2")
                         .arg(letter(reason->track), wagon);
    case Kind::KeepsLastBay:
        return tr("The best way keeps the last bay of siding %1 for wagon %2")
            .arg(letter(reason->track), wagon);
    case Kind::MakesRoom:
        //: Both are wagon numbers.
        return tr("Moving %1 now makes room for %2").arg(wagon, other);
    case Kind::GoesFirst:
        return tr("Wagon %1 goes first, so that %2 can stand in front of it").arg(wagon, other);
    case Kind::ParksClear:
        return tr("There it buries nothing, and can wait for its turn");
    case Kind::Digs:
        return tr("It stands in the way of wagon %1").arg(other);
    }
    return {};
}

QString YardWords::lessonTitle(yard::Lesson lesson)
{
    //: The titles of the lessons.
    return QStringList{tr("Low before high"), tr("The nearest number"), tr("Keep a siding free"),
                       tr("The last bay"),    tr("The arrival track"),  tr("Move it early")}
        .value(static_cast<int>(lesson) - 1);
}

QString YardWords::lessonIdea(yard::Lesson lesson)
{
    return QStringList{
        tr("Park a wagon in front of a higher one. In front of a lower one, it must move again."),
        tr("With two higher wagons to choose from, take the nearer number. Save the other."),
        tr("Any wagon can park in an empty siding, so keep one for a high wagon still to come."),
        tr("Count the bays. Before you fill a siding, see which wagon needs it more."),
        tr("The arrival track never fills up. Once it is clear, park wagons there too."),
        tr("Move a parked wagon before it is in the way, to make room for a higher one.")}
        .value(static_cast<int>(lesson) - 1);
}

QString YardWords::error(const yard::CodeError& error)
{
    using Cause = yard::CodeError::Cause;
    const QString example = QStringLiteral("3,2:1,4,2,5,3");
    // All of a sentence's values go in at once, so that a typed "%2" stays as it was typed.
    const QString text = QString::fromStdString(error.text);
    const QString number = QString::number(error.number);
    const QString missing = QString::number(error.missing);

    switch (error.cause) {
    case Cause::TooLong:
        return TextFile::tooLong();
    case Cause::Empty:
        return tr("There is no code; one looks like %1").arg(example);
    case Cause::SeveralCodes:
        return tr("There are several lines, and a code is only one");
    case Cause::NoColon:
        return tr("The colon between the sidings and the wagons is missing, as in %1").arg(example);
    case Cause::SeveralColons:
        return tr("A code has only one colon, as in %1").arg(example);
    case Cause::NotANumber:
        return tr("\"%1\" is not a whole number from 1 up").arg(text);
    case Cause::NoSidings:
        return tr("There are no sidings before the colon");
    case Cause::TooManySidings:
        return tr("There are %n siding(s), and the limit is %1", nullptr, error.number)
            .arg(yard::maxSidings);
    case Cause::BadCapacity:
        return tr("Siding %1 must have 1 to %2 places, not %3")
            .arg(number, QString::number(yard::maxCapacity), text);
    case Cause::NoWagons:
        return tr("There are no wagons after the colon");
    case Cause::TooManyWagons:
        return tr("There are %n wagon(s), and the limit is %1", nullptr, error.number)
            .arg(yard::maxWagons);
    case Cause::UnknownWagon:
        return tr("A train of %n wagon(s) has no wagon %1, and %2 is missing", nullptr,
                  error.number)
            .arg(text, missing);
    case Cause::RepeatedWagon:
        return error.times == 2
                   ? tr("Wagon %1 appears twice, and %2 is missing").arg(number, missing)
                   : tr("Wagon %1 appears %n time(s), and %2 is missing", nullptr, error.times)
                         .arg(number, missing);
    }
    return {};
}

QString YardWords::obstruction(const yard::Obstruction& obstruction)
{
    //: Why a yard cannot be solved. %2 is the number of places in all sidings together.
    return tr("Wagon %1 has %n wagon(s) in its way, and the sidings hold %2", nullptr,
              obstruction.inTheWay)
        .arg(obstruction.wagon)
        .arg(obstruction.places);
}
