#include "ui/inspection.h"
#include "ui/tour.h"

#include <QTest>

Q_DECLARE_METATYPE(Tour)

// Every screen, in every language, size and theme. tests/CMakeLists.txt names each function.
class TourTest : public QObject {
    Q_OBJECT

private slots:
    void everyLanguageFits_data()
    {
        QTest::addColumn<Tour>("tour");
        for (const QString& code : Language::available()) {
            QTest::newRow(qPrintable(code)) << Tour{.language = code};
            QTest::newRow(qPrintable(code + "-200")) << Tour{.language = code, .textSize = "200"};
        }
    }

    void everyLanguageFits()
    {
        QFETCH(const Tour, tour);
        takeTour(tour, inspection::layout);
    }

    void everySizeFits_data()
    {
        QTest::addColumn<Tour>("tour");
        QTest::newRow("sideways") << Tour{.size = {640, 360}, .language = "ru"};
        QTest::newRow("sideways-200") << Tour{.size = {640, 360}, .textSize = "200"};
        QTest::newRow("desktop") << Tour{.size = {1280, 800}, .language = "ar", .theme = "dark"};
        QTest::newRow("notch") << Tour{.size = {393, 852}, .insets = {0, 59, 0, 34}};
        QTest::newRow("notch-sideways")
            << Tour{.size = {852, 393}, .language = "ar", .insets = {59, 0, 20, 21}};
    }

    void everySizeFits() { everyLanguageFits(); }

    void allTextStandsOut_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::newRow("light") << "light";
        QTest::newRow("dark") << "dark";
    }

    void allTextStandsOut()
    {
        QFETCH(const QString, theme);
        takeTour({.size = {1280, 800}, .theme = theme}, inspection::contrast);
    }
};

QTEST_MAIN(TourTest)
#include "tst_tour.moc"
