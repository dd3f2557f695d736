#include "flags/console.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace flags::detail {

bool writeToConsole([[maybe_unused]] Stream stream, [[maybe_unused]] const QString& text)
{
#ifdef Q_OS_WIN
    HANDLE given = GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (const DWORD type = GetFileType(given); type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE) {
        return false;
    }
    // Only for the moment, or closing that console would end the game.
    const bool borrowed = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    HANDLE console = borrowed ? CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                            FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr)
                              : given;
    const bool written = WriteConsoleW(console, text.utf16(), static_cast<DWORD>(text.size()),
                                       nullptr, nullptr) != 0;
    if (borrowed) {
        CloseHandle(console);
        FreeConsole();
    }
    return written;
#else
    return false;
#endif
}

} // namespace flags::detail
