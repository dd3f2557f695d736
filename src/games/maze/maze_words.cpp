#include "games/maze/maze_words.h"

#include "games/maze/rules/catalogue.h"
#include "text/code_words.h"
#include "text/text_file.h"

using maze::Square;

QString MazeWords::kind(Square square)
{
    //: The kinds of square. An arrow is named for the way it points.
    const QStringList names{tr("Empty square"), tr("Left arrow"), tr("Right arrow"),
                            tr("Up arrow"),     tr("Down arrow"), tr("Wall"),
                            tr("Open door"),    tr("Locked door")};
    return names.value(static_cast<int>(square));
}

QString MazeWords::start()
{
    return tr("Start square");
}

QString MazeWords::place(int square, int width)
{
    return located(tr("Row %1, column %2"), square, width);
}

QString MazeWords::grade(int grade)
{
    //: How hard a board is.
    return QStringList{tr("Easy"), tr("Medium"), tr("Hard")}.value(grade - 1);
}

QString MazeWords::title(const maze::Origin& origin)
{
    if (const int number = maze::numberOf(origin.id); number > 0) {
        const maze::Entry& entry = maze::catalogue()[number - 1];
        const QStringList lessons{tr("Turning arrows"), tr("Locked doors"), tr("Open edges")};
        return entry.isLesson() ? lessons.value(number - 1)
                                : QString::fromStdString(std::string(entry.title));
    }
    if (origin.grade > 0) {
        return grade(origin.grade);
    }
    return origin.name.empty() ? tr("Own board") : QString::fromStdString(origin.name);
}

QString MazeWords::note(const maze::Origin& origin)
{
    if (origin.id == "turning") {
        return tr("An arrow turns clockwise when the trolley leaves it. Send the trolley over the "
                  "dark arrow, and then back.");
    }
    if (origin.id == "doors") {
        return tr("A locked door opens once the trolley has passed it. Bring the trolley back to "
                  "win.");
    }
    if (origin.id == "edges") {
        return tr("A gap in the side leads to the gap with the same letter.");
    }
    if (origin.id == "failed-combination-lock") {
        return tr("A joke: all 24 ways to put the arrows on the four inner crossings win. Its "
                  "authors dare you to find one that fails.");
    }
    return {};
}

QString MazeWords::refusal(maze::Refusal refusal)
{
    switch (refusal) {
    case maze::Refusal::OffBoard:
        return tr("That square is not on the board");
    case maze::Refusal::NotEmpty:
        return tr("An arrow needs an empty square");
    case maze::Refusal::NoneLeft:
        return tr("No such arrow is left");
    case maze::Refusal::NoArrowAtStart:
        return tr("Put an arrow on the start square");
    }
    return {};
}

QString MazeWords::hint(const maze::Hint& hint, int width)
{
    const auto there = [&](const QString& sentence) {
        return located(sentence, hint.arrow.square, width);
    };
    switch (hint.kind) {
    case maze::Hint::Kind::Start:
        return tr("These arrows win. Start the trolley.");
    case maze::Hint::Kind::Place:
        return there(QStringList{tr("Put a left arrow on row %1, column %2"),
                                 tr("Put a right arrow on row %1, column %2"),
                                 tr("Put an up arrow on row %1, column %2"),
                                 tr("Put a down arrow on row %1, column %2")}
                         .value(maze::slotOf(hint.arrow.direction)));
    case maze::Hint::Kind::TakeBack:
        return there(tr("Take back the arrow on row %1, column %2"));
    case maze::Hint::Kind::Impossible:
    case maze::Hint::Kind::Unknown:
        return verdict({.proven = hint.kind == maze::Hint::Kind::Impossible});
    }
    return {};
}

QString MazeWords::idea(const maze::Idea& idea, int width)
{
    const QString sentence = idea.visits > 1
                                 ? tr("The trolley meets an arrow on row %1, column %2, %n "
                                      "time(s), and leaves by a new way as it turns.",
                                      nullptr, idea.visits)
                                 : tr("The trolley enters the door from row %1, column %2.");
    return located(sentence, idea.square, width);
}

QString MazeWords::crash(maze::Fate fate)
{
    if (fate == maze::Fate::HitWall) {
        return tr("The trolley hit a wall");
    }
    return fate == maze::Fate::LeftBoard ? tr("The trolley ran off the board") : QString();
}

QString MazeWords::verdict(const maze::Solution& solution)
{
    if (!solution.arrows) {
        return solution.proven ? tr("This board cannot be solved")
                               : tr("No solution was found, but there may be one");
    }
    const auto arrows = static_cast<int>(solution.arrows->size());
    if (!solution.proven) {
        return tr("Solvable with %n arrow(s), and perhaps with fewer", nullptr, arrows);
    }
    return arrows == 0 ? tr("This board wins with no arrows at all")
                       : tr("Solvable with %n arrow(s), and no fewer", nullptr, arrows);
}

QString MazeWords::error(const maze::TextError& error)
{
    using Cause = maze::TextError::Cause;
    const QString text = QString::fromStdString(error.text);
    const QString number = QString::number(error.number);
    const QString side = QString::number(maze::maxSide);

    switch (error.cause) {
    case Cause::TooLong:
        return TextFile::tooLong();
    case Cause::Empty:
        return tr("There is no code and no list of numbers");
    case Cause::BadCode:
        return CodeWords::fault(core::CodeFault::Mistyped, {});
    case Cause::NotANumber:
        return tr("\"%1\" is not a whole number from 0 up").arg(text);
    case Cause::EndsEarly:
        return tr("The list is too short: it needs the size, the width, the number of loose "
                  "arrows, those arrows and the squares");
    case Cause::BadWidth:
        return tr("The width must be 1 to %1, not %2").arg(side, text);
    case Cause::TooTall:
        return tr("Size %1 at width %2 is past the limit of %3 rows").arg(text, number, side);
    case Cause::UnevenSize:
        return tr("Size %1 does not make whole rows of width %2").arg(text, number);
    case Cause::TooManyArrows:
        return tr("The limit is %1 loose arrows, not %2")
            .arg(QString::number(maze::maxLoose), text);
    case Cause::BadArrow:
        return tr("A loose arrow must be 1 to 4, not %1").arg(text);
    case Cause::WrongCount:
        return tr("The size is %1, but the number of squares is %2").arg(text, number);
    case Cause::UnknownSquare:
        return tr("%1 is an unknown square: they are 0 to 7, with 8 added at the start").arg(text);
    case Cause::BlockedStart:
        return tr("The start cannot be on a wall or a door");
    case Cause::NoStart:
        return tr("There is no start: add 8 to one square");
    case Cause::SeveralStarts:
        return tr("There are two starts: only one square may have 8 added");
    case Cause::SeveralBoards:
        return tr("The list holds %1 boards, and only one can be used here").arg(number);
    case Cause::TooManyBoards:
        return tr("The limit is %1 boards in one list").arg(maze::mostInPack);
    }
    return {};
}

QString MazeWords::packError(const maze::PackError& error)
{
    //: %2 says what is wrong with that board of a list.
    return error.board > 0 ? tr("Board %1: %2").arg(error.board).arg(MazeWords::error(error.error))
                           : MazeWords::error(error.error);
}
