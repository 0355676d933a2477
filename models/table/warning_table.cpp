#include "models/table/warning_table.h"

#include "models/table/value_table.h"

#include <QFileInfo>

#include <algorithm>

namespace ks {

TablePointer warningTable(const std::vector<Warning>& warnings, const QString& path) {
    const bool namesOtherFiles = std::ranges::any_of(
        warnings, [&](const Warning& warning) { return !warning.file.isEmpty() && warning.file != path; });
    ValueTable table(warnings);
    table.addText({.title = Text::tr("Warning")},
                  [](const Warning& warning) { return warning.message.text(); });
    table.addText({.title = Text::tr("File"), .widthInDigits = 24, .startsHidden = !namesOtherFiles},
                  [inside = path + u'/'](const Warning& warning) {
                      return warning.file.startsWith(inside) ? warning.file.sliced(inside.size())
                                                             : QFileInfo(warning.file).fileName();
                  });
    table.addNumber({.title = Text::tr("Line"), .widthInDigits = 10},
                    [](const Warning& warning) { return measured(static_cast<double>(warning.line)); },
                    formatCount, {});
    return table.finish();
}

} // namespace ks
