#include "app/commands/filtering.h"

#include "app/commands/answer.h"
#include "app/commands/console.h"
#include "models/core/translate.h"

namespace ks {

Filter parsedFilter(const Table& table, const QString& query) {
    try {
        return {table, query};
    } catch (const Error& error) {
        throw WrongCall(error.message());
    }
}

Rows rowsPassing(const Table& table, const QString& query) {
    ProgressLine progress(Text::tr("Searching…"));
    return parsedFilter(table, query).apply({}, [&](double share) { progress.show(share); });
}

} // namespace ks
