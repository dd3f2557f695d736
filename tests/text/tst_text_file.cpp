#include "support/files.h"
#include "text/text_file.h"

#include <QStringEncoder>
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
    void bytesAreReadByTheirMarkOrElseAsUtf8()
    {
        const QTemporaryDir folder;
        const auto read = [path = folder.filePath("text")](const QByteArray& bytes) {
            support::overwrite(path, bytes);
            return *TextFile::read(path);
        };
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
              QStringEncoder::Utf32LE, QStringEncoder::Utf32BE}) {
            QCOMPARE(read(QStringEncoder(encoding)(QChar(0xFEFF) + QString("é 🚂"))), "é 🚂");
        }
        QCOMPARE(read("🚂"), "🚂");
        QCOMPARE(read("Caf\xE9 1"), "Caf\uFFFD 1");
        QCOMPARE(read("a\xC3"), "a\uFFFD");
    }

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
