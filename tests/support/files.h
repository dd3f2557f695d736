#pragma once

#include <QFile>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <stdexcept>

namespace support {

inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray("missing");
}

inline void overwrite(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
}

#ifdef Q_OS_UNIX
// While it lives, no file can grow past that size.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes)
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit full{bytes, m_before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

// While it lives, permissions bind the test even if it was started by root. Files made before it
// are not the test's own.
class OrdinaryUser {
public:
    OrdinaryUser() { become(m_user == 0 ? nobody : m_user); }
    ~OrdinaryUser() { become(m_user); }
    Q_DISABLE_COPY_MOVE(OrdinaryUser)

private:
    static constexpr uid_t nobody = 65534;

    static void become(uid_t user)
    {
#ifdef Q_OS_LINUX
        // The real user too, by which QFileInfo goes.
        const int failed = setresuid(user, user, static_cast<uid_t>(-1));
#else
        const int failed = seteuid(user);
#endif
        if (failed != 0) {
            qFatal("cannot change the user");
        }
    }

    uid_t m_user = geteuid();
};
#endif

} // namespace support
