#pragma once

#include <QRegularExpression>

// Helps a game to find its codes in running text.
namespace code_finder {

// A text with more is no message from a friend, and the rest are passed over.
inline constexpr int mostCandidates = 100;

QStringList matchesOf(const QRegularExpression& pattern, const QString& plain);
// Each code that begins with the prefix and a dash, however it is broken up; or else its first
// word.
QStringList letterCodes(const QString& plain, std::string_view prefix,
                        QString (*complaintAbout)(const QString&));

} // namespace code_finder
