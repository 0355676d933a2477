#include "views/common/layout_memory.h"

#include <QJsonArray>
#include <QSplitter>

#include <algorithm>

namespace ks {

LayoutMemory& LayoutMemory::instance() {
    static LayoutMemory memory;
    return memory;
}

bool rememberSizes(QSplitter* splitter, const QString& name) {
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter, [splitter, name] {
        QJsonArray sizes;
        for (const int size : splitter->sizes()) {
            sizes << size;
        }
        LayoutMemory::instance().remember(name, sizes);
    });
    QList<int> sizes;
    for (const QJsonValue size : LayoutMemory::instance().value(name).toArray()) {
        sizes << size.toInt();
    }
    // A part that was dragged shut would be hard to find in another log's tab.
    const bool areUsable = sizes.size() == splitter->count() && std::ranges::min(sizes) > 0;
    if (areUsable) {
        splitter->setSizes(sizes);
    }
    return areUsable;
}

} // namespace ks
