#include "support/files.h"
#include "text/text_file.h"

#include <QTemporaryDir>
#include <QTest>

using namespace support;

namespace {

// Like Android's "content:" files, it keeps its bytes whatever it is asked.
class StubbornFile : public QFile {
public:
    using QFile::QFile;

    bool open(OpenMode /*mode*/) override { return QFile::open(ReadWrite | Unbuffered); }
};

} // namespace

class TextFileTest : public QObject {
    Q_OBJECT

private slots:
    void aDestinationThatDoesNotTruncateKeepsNoTail()
    {
        const QTemporaryDir folder;
        StubbornFile destination(folder.filePath("board.txt"));
        overwrite(destination.fileName(), "a long old board");
        QCOMPARE(TextFile::writeTo(destination, "short"), std::nullopt);
        QCOMPARE(contentsOf(destination.fileName()), "short");
    }

    void namesOutsideAsciiAndAllBytesComeBack()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("貨車 عربة.txt");
        const std::string bytes("a\r\nb\n\x1a\0c", 8);
        QCOMPARE(TextFile::write(path, bytes + bytes), std::nullopt);
        QCOMPARE(TextFile::write(path, bytes), std::nullopt);
        QCOMPARE(*TextFile::read(path), bytes);
        QVERIFY(TextFile::write(folder.filePath("missing/board.txt"), bytes));
        QVERIFY(TextFile::write(folder.path(), bytes));
    }

#ifdef Q_OS_WIN
    void aFileThatIsOpenElsewhereIsWrittenInPlace()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("board.txt");
        overwrite(path, "a long old board");
        QFile reader(path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
        QCOMPARE(TextFile::write(path, "short"), std::nullopt);
        QCOMPARE(contentsOf(path), "short");
    }
#else
    void aFileWithNoRoomBesideItIsWrittenInPlace()
    {
        const OrdinaryUser user;
        const QTemporaryDir folder;
        const QString path = folder.filePath("board.txt");
        overwrite(path, "a long old board");
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner);
        const auto problem = TextFile::write(path, "short");
        QFile::setPermissions(folder.path(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(problem, std::nullopt);
        QCOMPARE(contentsOf(path), "short");
    }

    void aFullDiskLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("board.txt");
        overwrite(path, "old");
        std::optional<QString> problem;
        {
            const FullDisk full(10);
            problem = TextFile::write(path, std::string(100, 'x'));
        }
        QVERIFY(problem);
        QCOMPARE(contentsOf(path), "old");
    }
#endif
};

QTEST_GUILESS_MAIN(TextFileTest)
#include "tst_text_file.moc"
