#include "games/goods/job_tools.h"

#include "text/text_file.h"

using goods::edits::Spot;

JobTools::JobTools(GoodsEditor& editor, QObject* parent) : QObject(parent), m_editor(editor)
{
    connect(&editor, &GoodsEditor::edited, this, [this] {
        m_refusal.clear();
        m_naming = 0;
        emit changed();
    });
}

goods::Wagon JobTools::letter() const
{
    if (m_spot.track < 0 || m_spot.track > tracks()) {
        return 0;
    }
    const goods::Train& train = goods::edits::wagonsOn(job().start, m_spot.track);
    return m_spot.index < std::ssize(train) ? train[m_spot.index] : '\0';
}

int JobTools::chosen() const
{
    return letter() == 0 ? 0
                         : 1 << (goods::edits::wagonsOn(goods::numbered(job().start),
                                                        m_spot.track)[m_spot.index] %
                                 31);
}

Spot JobTools::orderInHand() const
{
    return letter() == 0 ? Spot() : goods::edits::orderFor(job(), m_spot);
}

void JobTools::setNearHeadshunt(int places)
{
    edit([&](goods::Job& next, goods::Track&) {
        next.yard.nearHeadshunt = std::clamp(places, 1, goods::maxHeadshunt);
    });
}

void JobTools::setFarHeadshunt(int places)
{
    edit([&](goods::Job& next, goods::Track&) {
        next.yard.farHeadshunt = std::clamp(places, 0, goods::maxHeadshunt);
        next.start.end = places > 0 ? next.start.end : goods::End::Near;
    });
}

void JobTools::setStartsFar(bool isFar)
{
    edit([&](goods::Job& next, goods::Track&) {
        next.start.end = isFar ? goods::End::Far : goods::End::Near;
    });
}

void JobTools::setAnyTrack(bool isAny)
{
    if (isAny) {
        edit([](goods::Job& next, goods::Track&) { next.yard.train.track = 0; });
    } else {
        setOrder(3);
    }
}

void JobTools::setPlaces(int places)
{
    edit([&](goods::Job&, goods::Track& its) {
        its.places = std::clamp(places, 1, goods::maxPlaces);
        its.shed = std::min(its.shed, its.places);
    });
}

void JobTools::setOpens(int opens)
{
    edit([&](goods::Job& next, goods::Track& its) {
        its.opens = static_cast<goods::Opens>(std::clamp(opens, 0, 2));
        if (its.opens != goods::Opens::Near) {
            its.shed = 0;
            next.yard.farHeadshunt = farHeadshunt() > 0 ? farHeadshunt() : nearHeadshunt();
        }
    });
}

void JobTools::setOrder(int order)
{
    edit([&](goods::Job& next, goods::Track& its) {
        goods::TrainOrder& train = next.yard.train;
        if (train.track == track()) {
            its.wanted = std::exchange(train, {}).wanted;
        }
        its.order =
            order == 3 ? goods::Order::None : static_cast<goods::Order>(std::clamp(order, 0, 2));
        if (order == 3) {
            const goods::Train wagons = its.wanted + train.wanted;
            train = {wagons.empty() ? goods::edits::unordered(next).substr(0, 1) : wagons, track()};
            train.track = train.wanted.empty() ? 0 : train.track;
        }
        its.wanted = its.order == goods::Order::None ? goods::Train() : its.wanted;
    });
}

void JobTools::setShed(int depth)
{
    edit([&](goods::Job&, goods::Track& its) {
        its.shed = its.opens == goods::Opens::Near ? std::clamp(depth, 0, its.places) : 0;
    });
}

void JobTools::setWantedOn(int track)
{
    const Spot from = orderInHand();
    if (letter() != 0 && track != from.track) {
        carryOrder(from.track,
                   from.track == Spot::nowhere ? static_cast<int>(unordered().indexOf(wagon()))
                                               : from.index,
                   track, goods::maxWagons);
    }
}

void JobTools::setWantedAt(int place)
{
    if (const Spot from = orderInHand(); from.track != Spot::nowhere) {
        carryOrder(from.track, from.index, from.track, place - 1);
    }
}

void JobTools::choose(const QString& lane, int bay)
{
    if (const Spot spot = m_editor.picture()->spotAt(lane, bay); spot.track != Spot::nowhere) {
        m_spot = spot;
        m_refusal.clear();
        emit changed();
    }
}

void JobTools::carry(const QString& lane, int bay, const QString& toLane, int toBay)
{
    const auto start = m_editor.picture()->carried(lane, bay, toLane, toBay);
    // The picture leaves out the wagons that a track has no places for.
    const bool isWhole = start && goods::stockOf(*start) == goods::stockOf(job().start);
    take(isWhole ? std::optional(goods::Job{yard(), *start}) : std::nullopt);
    if (isWhole) {
        const auto* to = static_cast<const GoodsLane*>(m_editor.picture()->lane(toLane));
        choose(toLane, std::min(toBay, to->used() - 1));
    }
}

void JobTools::carryOrder(int track, int index, int toTrack, int toIndex)
{
    const bool exists =
        track >= Spot::nowhere && track <= tracks() && toTrack >= Spot::nowhere &&
        toTrack <= tracks() && index >= 0 &&
        index < (track == Spot::nowhere ? unordered().size()
                                        : std::ssize(goods::edits::orderOf(yard(), track)));
    if (exists) {
        take(goods::edits::movingOrder(job(), {track, index}, {toTrack, toIndex}),
             tr("The track has too few places for so long an order"));
    }
}

void JobTools::addTrack()
{
    if (tracks() < goods::maxTracks) {
        m_spot = {tracks() + 1, goods::maxPlaces};
        edit([](goods::Job& next, goods::Track&) {
            next.yard.tracks.push_back({2});
            next.start.tracks.emplace_back();
        });
    }
}

void JobTools::removeTrack()
{
    m_spot.index = goods::maxPlaces;
    take(goods::edits::removingTrack(job(), track()),
         tr("The other tracks have no room for its wagons"));
}

void JobTools::addWagon(bool isTwin)
{
    const auto added =
        isTwin && letter() != 0 ? letter() : goods::edits::freeLetter(job(), false, false);
    const auto next = added ? goods::edits::addingWagon(job(), track(), *added) : std::nullopt;
    for (int i = 0; next && i < tracks(); ++i) {
        if (next->start.tracks[i] != job().start.tracks[i]) {
            m_spot = {i + 1, static_cast<int>(job().start.tracks[i].size())};
        }
    }
    take(next, tr("There is no room for another wagon. The limit is %1").arg(goods::maxWagons));
}

void JobTools::removeWagon()
{
    if (letter() != 0) {
        take(goods::edits::removingWagon(job(),
                                         std::exchange(m_spot, {m_spot.track, goods::maxPlaces})));
    }
}

void JobTools::setSort(bool isLong, bool isTanker)
{
    const auto free =
        letter() == 0 ? std::nullopt : goods::edits::freeLetter(job(), isLong, isTanker);
    const auto next = free ? goods::edits::relettering(job(), m_spot, *free) : std::nullopt;
    if (!next) {
        take(next, free ? GoodsRails::noRoom()
                        : tr("Two long wagons and two tankers can be told apart. For more, add a "
                             "twin of one"));
        return;
    }
    GoodsEditor::Draft draft = m_editor.draft();
    draft.job = *next;
    if (!draft.layout.isEmpty()) {
        draft.roster.looks[*free] = draft.roster.looks.value(letter());
        draft.roster.looks[*free].body.clear();
    }
    m_editor.push(draft);
}

void JobTools::setName(const QString& name)
{
    const GoodsEditor::Draft before = m_editor.draft();
    const bool amends = m_naming == letter();
    restyle([&](WagonLook& look) { look.name = Shelf::tidied(name).left(storage::longestName); },
            amends);
    m_naming = amends || before != m_editor.draft() ? letter() : '\0';
}

void JobTools::setBody(const QString& body)
{
    restyle([&](WagonLook& look) { look.body = body; });
}

void JobTools::setColour(int colour)
{
    restyle([&](WagonLook& look) { look.colour = colour; });
}

void JobTools::setPhoto(const QUrl& file)
{
    QString id;
    if (!file.isEmpty()) {
        const auto jpeg = Photographs::develop(TextFile::pathOf(file));
        id = jpeg ? m_editor.keepPhotograph(*jpeg) : QString();
        if (id.isEmpty()) {
            take(std::nullopt,
                 jpeg ? Photographs::format().full().arg(Photographs::mostKept) : jpeg.error());
            return;
        }
    }
    restyle([&](WagonLook& look) { look.photo = id; });
}

void JobTools::edit(const std::function<void(goods::Job&, goods::Track&)>& change)
{
    goods::Job next = job();
    change(next, next.yard.tracks[track() - 1]);
    const auto isCramped = [](const goods::Job& each) {
        using enum goods::CodeError::Cause;
        const auto fault = goods::faultOf(each);
        return fault && (fault->cause == Overfull || fault->cause == OrderTooLong ||
                         fault->cause == EngineOverfull)
                   ? fault
                   : std::nullopt;
    };
    // What has no place would drop out of the picture.
    const auto fault = isCramped(job()) ? std::nullopt : isCramped(next);
    take(fault ? std::nullopt : std::optional(next), fault ? GoodsWords::error(*fault) : QString());
}

void JobTools::take(const std::optional<goods::Job>& next, const QString& refusal)
{
    if (next) {
        m_editor.push(*next);
    } else {
        m_refusal = refusal;
        emit changed();
    }
}

void JobTools::restyle(const std::function<void(WagonLook&)>& change, bool amends)
{
    if (GoodsEditor::Draft next = m_editor.draft(); letter() != 0 && !next.layout.isEmpty()) {
        change(next.roster.looks[letter()]);
        m_editor.push(next, amends);
    }
}
