#include "app/arguments.h"

#ifdef Q_OS_WIN

#include <qt_windows.h>

#include <shellapi.h>

// Here `argv` holds only what fits the user's code page.
QStringList argumentsOf(int /*argc*/, char** /*argv*/)
{
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList arguments;
    for (int i = 0; i < count; ++i) {
        arguments.append(QString::fromWCharArray(wide[i]));
    }
    LocalFree(wide);
    return arguments;
}

#else

QStringList argumentsOf(int argc, char** argv)
{
    QStringList arguments;
    for (int i = 0; i < argc; ++i) {
        arguments.append(QString::fromLocal8Bit(argv[i]));
    }
    return arguments;
}

#endif
