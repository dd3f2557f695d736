#include "shell/language_choice.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace {

struct Message {
    QString source;
    bool plural = false;
    bool finished = true;
    QStringList forms;
};

// By context, source and comment.
QMap<QString, Message> messagesIn(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QMap<QString, Message> messages;
    QString context;
    QString comment;
    Message message;
    for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
        const QString tag = xml.isStartElement() ? xml.name().toString() : QString();
        if (tag == "name") {
            context = xml.readElementText();
        } else if (tag == "message") {
            message = {};
            message.plural = xml.attributes().hasAttribute("numerus");
            comment.clear();
        } else if (tag == "source") {
            message.source = xml.readElementText();
        } else if (tag == "comment") {
            comment = xml.readElementText();
        } else if (tag == "translation" || tag == "numerusform") {
            message.finished = message.finished && !xml.attributes().hasAttribute("type");
            if (message.plural == (tag == "numerusform")) {
                message.forms.append(xml.readElementText());
            }
        } else if (xml.isEndElement() && xml.name() == u"message") {
            messages[QStringList{context, message.source, comment}.join(" | ")] = message;
        }
    }
    return messages;
}

QStringList placeholdersOf(const QString& text)
{
    static const QRegularExpression placeholder("%L?[1-9n]");
    QStringList found;
    for (const auto& match : placeholder.globalMatch(text)) {
        found.append(match.captured());
    }
    found.sort();
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QString fresh = m_folder.filePath("fresh.ts");
        const QString src = SOURCES "/src";
        const QString qml = SOURCES "/qml";
        QCOMPARE(QProcess::execute(LUPDATE_PROGRAM, {"-silent", "-I", src, src, qml, "-ts", fresh}),
                 0);
        m_wanted = messagesIn(fresh).keys();
        QVERIFY(m_wanted.size() > 100);
    }

    void isComplete_data()
    {
        QTest::addColumn<int>("pluralForms");
        const QMap<QString, int> forms{{"ar", 6}, {"de", 2}, {"en", 2},    {"es", 2}, {"fr", 2},
                                       {"ja", 1}, {"pl", 3}, {"pt_BR", 2}, {"ru", 3}, {"zh_CN", 1}};
        for (const QString& code : forms.keys()) {
            QTest::newRow(qPrintable(code)) << forms[code];
        }
        QCOMPARE(Language::available(), forms.keys());
    }

    void isComplete()
    {
        QFETCH(const int, pluralForms);
        const auto messages = messagesIn(
            QString(SOURCES "/translations/shunting-yard_%1.ts").arg(QTest::currentDataTag()));
        for (const QString& key : m_wanted) {
            const Message message = messages.value(key);
            const QByteArray name = key.toUtf8();
            QVERIFY2(messages.contains(key), "missing: " + name);
            QVERIFY2(message.finished, "unfinished: " + name);
            QVERIFY2(message.forms.size() == (message.plural ? pluralForms : 1),
                     "plural forms: " + name);
            for (const QString& form : message.forms) {
                QVERIFY2(!form.trimmed().isEmpty() && !form.contains("(s)"), "no text: " + name);
                QVERIFY2(placeholdersOf(form) == placeholdersOf(message.source),
                         "placeholders: " + name);
            }
        }
        QCOMPARE(messages.size(), m_wanted.size());
    }

    void aRegionGetsItsLanguage()
    {
        QCOMPARE(Language::bestFor({"de_AT"}), "de");
        QCOMPARE(Language::bestFor({"pt-PT"}), "pt_BR");
        QCOMPARE(Language::bestFor({"zh-Hans-SG"}), "zh_CN");
        QCOMPARE(Language::bestFor({"zh_TW", "ja", "en"}), "ja");
        QCOMPARE(Language::bestFor({"zh-Hant-HK", "zh-HK", "en"}), "en");
        QCOMPARE(Language::bestFor({"zh_TW"}), "zh_CN");
        QCOMPARE(Language::bestFor({"AR"}), "ar");
        QCOMPARE(Language::bestFor({"", "nl_BE", "fr_BE", "en"}), "fr");
        QCOMPARE(Language::bestFor({"C", "zz", "nl"}), "");
    }

    void pluralsFollowTheLanguage()
    {
        Language language;
        const auto stars = [](int count) {
            return QCoreApplication::translate("Doorway", "%n star(s)", "", count);
        };
        QCOMPARE(stars(1) + stars(2), "1 star2 stars");
        language.use("pl");
        QCOMPARE(stars(22) + stars(12), "22 gwiazdki12 gwiazdek");
        language.use("ru");
        QCOMPARE(stars(21), "21 звезда");
    }

    void aFlagLastsOneLaunchAndAChoiceStays()
    {
        Settings settings(m_folder.filePath("settings.ini"));
        QCOMPARE(LanguageChoice(settings, "ja").spoken(), "ja");
        QCOMPARE(LanguageChoice(settings, "").chosen(), "");
        LanguageChoice(settings, "ja").choose("fr");
        QCOMPARE(LanguageChoice(settings, "").spoken(), "fr");
        QCOMPARE(LanguageChoice(settings, "pl").spoken(), "pl");
        settings.setLanguage("Klingon");
        QCOMPARE(LanguageChoice(settings, "").chosen(), "");
    }

private:
    QTemporaryDir m_folder;
    QStringList m_wanted;
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "tst_translations.moc"
