#include "storage/backup.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace storage {
namespace {

using Fault = Backup::Fault;

// Its key sorts first, so that even a cut file shows what it was.
constexpr QLatin1String markKey("about");
constexpr QLatin1String mark("Shunting Yard progress");

std::optional<Fault> faultOf(const Reading& reading)
{
    if (reading.condition == Reading::Condition::Good) {
        return std::nullopt;
    }
    return reading.condition == Reading::Condition::Newer ? Fault::Newer : Fault::Damaged;
}

// Each setting of ours is a word. Anything else would read as the default, so it is left out.
QMap<QString, QString> settingsFrom(const QJsonObject& json)
{
    constexpr int mostSettings = 1000;
    static const QRegularExpression word(QRegularExpression::anchoredPattern("[\\w/-]{1,64}"));
    QMap<QString, QString> settings;
    for (auto each = json.begin(); each != json.end() && settings.size() < mostSettings; ++each) {
        if (each.key().contains(word) && each.value().toString().contains(word)) {
            settings[each.key()] = each.value().toString();
        }
    }
    return settings;
}

} // namespace

QByteArray pack(const Backup& backup, const SaveKinds& kinds)
{
    QJsonObject saves;
    for (const SaveKind& kind : kinds) {
        if (backup.saves.contains(kind.name)) {
            saves[kind.name] = envelopeOf(backup.saves[kind.name], kind.version());
        }
    }
    QJsonObject settings;
    for (const auto& [key, value] : backup.settings.asKeyValueRange()) {
        settings[key] = value;
    }
    QJsonObject envelope = envelopeOf({{"saves", saves}, {"settings", settings}}, formatVersion);
    envelope[markKey] = mark;
    return QJsonDocument(envelope).toJson(QJsonDocument::Compact) + '\n';
}

core::Result<Backup, Fault> unpack(const QByteArray& bytes, const SaveKinds& kinds)
{
    if (bytes.isEmpty() || bytes.size() > maxBackupBytes) {
        return bytes.isEmpty() ? Fault::Empty : Fault::TooLarge;
    }
    const QJsonObject envelope = parse(bytes);
    if (envelope[markKey] != mark) {
        const QByteArray start = pack({}, {}).left(markKey.size() + mark.size());
        return bytes.startsWith(start) || start.startsWith(bytes) ? Fault::Damaged : Fault::Foreign;
    }
    const Reading whole = openEnvelope(envelope, {});
    if (const auto fault = faultOf(whole)) {
        return *fault;
    }

    Backup backup;
    QJsonObject saves = whole.content["saves"].toObject();
    for (const SaveKind& kind : kinds) {
        if (!saves.contains(kind.name)) {
            continue;
        }
        const Reading save = openEnvelope(saves.take(kind.name).toObject(), kind.upgrades);
        if (const auto fault = faultOf(save)) {
            return *fault;
        }
        if (seal(save.content).size() > maxSaveBytes || !kind.isSound(save.content)) {
            return Fault::Damaged;
        }
        backup.saves[kind.name] = save.content;
    }
    if (!saves.isEmpty()) {
        return Fault::Newer;
    }
    backup.settings = settingsFrom(whole.content["settings"].toObject());
    return backup;
}

Backup merged(Backup ours, const Backup& theirs, const SaveKinds& kinds)
{
    for (const SaveKind& kind : kinds) {
        if (theirs.saves.contains(kind.name)) {
            ours.saves[kind.name] =
                kind.merged(ours.saves.value(kind.name), theirs.saves[kind.name]);
        }
    }
    QMap<QString, QString> settings = theirs.settings;
    settings.insert(ours.settings);
    return {ours.saves, settings};
}

} // namespace storage
