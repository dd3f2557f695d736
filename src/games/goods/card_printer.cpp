#include "games/goods/card_printer.h"

#include "games/goods/job_cards.h"
#include "games/goods/rules/next_job.h"
#include "text/text_file.h"

#include <QRandomGenerator>

bool CardPrinter::usesLetter()
{
    return JobCards::usualPaper() == QPageSize::Letter;
}

void CardPrinter::write(const QUrl& file, int jobs, int grade, bool onLetter)
{
    m_drawing.start(
        [jobs, grade, job = m_editor.job(),
         seed = QRandomGenerator::global()->generate64()](const core::Budget& budget) {
            const goods::Solution found = goods::solve(job.yard, job.start, budget);
            const goods::Puzzle first{
                .job = job, .solution = {found.moves, found.proven}, .atLeast = found.atLeast};
            core::Random random(seed);
            // A job that is done, or cannot be, gets no card.
            const int own = found.moves.empty() ? 0 : 1;
            std::vector<goods::Puzzle> chain =
                goods::chainFrom(goods::finished(first), jobs - own, grade, random, budget);
            chain.insert(chain.begin(), own, first);
            return chain;
        },
        [this, file, jobs, onLetter](std::vector<goods::Puzzle> chain) {
            for (goods::Puzzle& each : chain) {
                each.name = (each.job == m_editor.job() ? m_editor.title() : m_editor.layout())
                                .toStdString();
            }
            emit changed();
            emit finished(std::ssize(chain) < jobs ? GoodsWords::noOtherOrders()
                                                   : save(chain, file, onLetter));
        },
        goods::standardStates);
    emit changed();
}

void CardPrinter::cancel()
{
    m_drawing.cancel();
    emit changed();
}

QString CardPrinter::save(const std::vector<goods::Puzzle>& chain, const QUrl& file,
                          bool onLetter) const
{
    const Roster& roster = m_editor.draft().roster;
    JobCards::Wagons wagons{roster.names()};
    for (const auto& [letter, look] : roster.looks.asKeyValueRange()) {
        if (!look.photo.isEmpty()) {
            wagons.photos[letter] =
                QImage::fromData(m_editor.photographs().jpegOf(look.photo), "jpeg");
        }
    }
    const QByteArray pdf =
        JobCards::pdfOf(chain, onLetter ? QPageSize::Letter : QPageSize::A4, wagons);
    return TextFile::write(TextFile::pathOf(file), pdf.toStdString()).value_or(QString());
}
