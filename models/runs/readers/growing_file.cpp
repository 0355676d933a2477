#include "models/runs/readers/growing_file.h"

#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/json/probe.h"

namespace ks {

std::string GrowingFile::endsOf(const Source& source, std::int64_t end) {
    constexpr std::int64_t kBytes = 4096;
    const std::int64_t size = std::min(end, kBytes);
    const Source::Reader reader(source);
    return reader.read(0, static_cast<std::size_t>(size)) +
           reader.read(end - size, static_cast<std::size_t>(size));
}

void GrowingFile::readOn(const DraftSink& wholeSink, const std::stop_token& stop) {
    const bool isFirst = !std::exchange(canGrow_, false);
    stamp_ = FileStamp::of(path_);
    // Decoding takes longer than scanning.
    constexpr double kShareOfDecoding = 0.8;
    const auto source =
        Source::open(path_, stop, [&](double share) { wholeSink({}, kShareOfDecoding * share); });
    const DraftSink sink = [&, done = source->isCopy() ? kShareOfDecoding : 0](DraftBatch batch,
                                                                               double share) {
        wholeSink(std::move(batch), done + (1 - done) * share);
    };
    if (const BilingualText damage = source->cutOffWarning(); !damage.isEmpty()) {
        sink({.warnings = {{.message = damage}}}, 0);
    }
    stamp_ = source->stamp();
    ends_ = endsOf(*source, source->end());
    provisional_.reset();
    if (source->end() == 0) {
        provisional_ = Warning{.message = BilingualText::tr("%1 is empty.").arg(path_)};
    } else if (position_.offset == 0 && framingOf(*source) == Framing::Document) {
        scanRecords(source, makeParser_, sink, stop);
        return;
    } else {
        position_ = scanLines(source, position_, makeParser_, sink, stop);
        provisional_ = isFirst ? position_.unfinished : std::nullopt;
    }
    canGrow_ = !source->isCopy();
}

GrowingFile::Change GrowingFile::change() const {
    const FileStamp now = FileStamp::of(path_);
    if (now == stamp_) {
        return Change::None;
    }
    try {
        const bool hasGrown = canGrow_ && now.inode == stamp_.inode && now.size > stamp_.size &&
                              endsOf(Source(path_), stamp_.size) == ends_;
        return hasGrown ? Change::Grown : Change::Other;
    } catch (const Error&) {
        return Change::Other;
    }
}

} // namespace ks
