#include "session/puzzle_log.h"

#include "storage/history_json.h"

#include <QCryptographicHash>

#include <tuple>

bool Finish::beats(const Finish& other) const
{
    return std::tuple(other.stars, moves, help) < std::tuple(stars, other.moves, other.help) ||
           (other == Finish() && *this != other);
}

SaveKind PuzzleLog::kind(const QString& name)
{
    return SaveKind::of(name, read, write, [](const Notes& ours, Notes theirs) {
        const QHash<QString, Finish> known(ours.begin(), ours.end());
        theirs.removeIf([&](const auto& note) { return known.contains(note.first); });
        return theirs.mid(std::max<qsizetype>(0, theirs.size() + ours.size() - mostNotes)) + ours;
    });
}

void PuzzleLog::keepIn(SaveFolder& saves, const QString& name)
{
    m_saves = &saves;
    m_name = name;
    saves.declare({kind(name)});
    m_notes = saves.read(name, read).value_or(Notes());
}

std::optional<core::Help> PuzzleLog::helpWith(const std::string& code) const
{
    const auto note = find(keyOf({}, code));
    return note ? std::optional(note->help) : std::nullopt;
}

void PuzzleLog::setHelp(const std::string& code, core::Help help)
{
    put(keyOf({}, code), {.help = help});
}

Finish PuzzleLog::best(const QString& mode, const std::string& code) const
{
    return find(keyOf(mode, code)).value_or(Finish());
}

void PuzzleLog::setBest(const QString& mode, const std::string& code, const Finish& best)
{
    if (best != this->best(mode, code)) {
        put(keyOf(mode, code), best);
    }
}

QString PuzzleLog::keyOf(const QString& mode, const std::string& code)
{
    const QByteArray text = mode.toUtf8() + ' ' + QByteArray::fromStdString(code);
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16);
}

std::optional<PuzzleLog::Notes> PuzzleLog::read(const QJsonObject& json)
{
    Notes notes;
    for (const QJsonValue each : json["notes"].toArray()) {
        const Finish note{each[1].toInt(-1), each[2].toInt(-1), storage::helpFrom(each[3])};
        if (!each[0].isString() || note.stars < 0 || note.stars > 3 ||
            !storage::isCount(note.moves)) {
            return std::nullopt;
        }
        notes.append({each[0].toString(), note});
    }
    return json["notes"].isArray() ? std::optional(notes) : std::nullopt;
}

QJsonObject PuzzleLog::write(const Notes& notes)
{
    QJsonArray json;
    for (const auto& [key, note] : notes) {
        json.append(QJsonArray{key, note.stars, note.moves, storage::helpToJson(note.help)});
    }
    return {{"notes", json}};
}

PuzzleLog::Notes PuzzleLog::withNote(Notes notes, const QString& key, const Finish& note)
{
    notes.removeIf([&](const auto& each) { return each.first == key; });
    if (notes.size() >= mostNotes) {
        const auto spare = std::find_if(notes.cbegin(), notes.cend(), [](const auto& each) {
            return each.second.moves > 0 || each.second.help == core::Help::None;
        });
        notes.erase(spare == notes.cend() ? notes.cbegin() : spare);
    }
    notes.append({key, note});
    return notes;
}

std::optional<Finish> PuzzleLog::find(const QString& key) const
{
    const auto found = std::find_if(m_notes.rbegin(), m_notes.rend(),
                                    [&](const auto& each) { return each.first == key; });
    return found == m_notes.rend() ? std::nullopt : std::optional(found->second);
}

void PuzzleLog::put(const QString& key, const Finish& note)
{
    if (find(key) == note) {
        return;
    }
    m_notes = withNote(m_notes, key, note);
    if (m_saves != nullptr) {
        const auto change = [key, note](const QJsonObject& onDisk) {
            return write(withNote(read(onDisk).value_or(Notes()), key, note));
        };
        m_saves->edit(m_name, change, key);
    }
}
