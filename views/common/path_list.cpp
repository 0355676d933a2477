#include "views/common/path_list.h"

#include "models/base/strings.h"
#include "views/common/icons.h"

#include <QDir>
#include <QKeyEvent>
#include <QRegularExpression>

namespace ks {
namespace {

constexpr int kRowPadding = 14;
constexpr int kMostRowsInView = 10;

} // namespace

PathList::PathList() {
    setObjectName("pathList");
    setTextElideMode(Qt::ElideLeft);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { Q_EMIT chosen(item->data(Qt::UserRole).toString()); });
}

void PathList::setPaths(const QStringList& paths, const QString& base) {
    static const QRegularExpression logSuffix(R"(\.(jsonl?|ndjson|[ct]sv|parquet|gz|zst)\z)");
    clear();
    const QString home = QDir::homePath() + u'/';
    for (const QString& path : paths) {
        const QString fromHome = path.startsWith(home) ? "~/" + path.sliced(home.size()) : path;
        const QString shown = base.isEmpty() ? fromHome : QDir(base).relativeFilePath(path);
        // By name alone: asking a dead network mount would stall the window.
        auto* item =
            new QListWidgetItem(themedIcon(path.contains(logSuffix) ? "file" : "folder"), shown, this);
        item->setData(Qt::UserRole, path);
        item->setToolTip(toolTipOf(path));
        item->setSizeHint({1, fontMetrics().height() + kRowPadding});
    }
    setVisible(!paths.isEmpty());
    updateGeometry();
}

QSize PathList::sizeHint() const {
    return {QListWidget::sizeHint().width(),
            std::min(count(), kMostRowsInView) * (fontMetrics().height() + kRowPadding) + 2 * frameWidth()};
}

void PathList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr) {
        Q_EMIT itemClicked(currentItem());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace ks
