#pragma once

#include <QJsonObject>

class QSplitter;

namespace ks {

/// The sizes and columns that the user chose, by the name of their view. A page reads them when it is made.
class LayoutMemory {
public:
    static LayoutMemory& instance();

    QJsonValue value(const QString& name) const { return all_[name]; }
    void remember(const QString& name, const QJsonValue& value) { all_[name] = value; }
    const QJsonObject& all() const { return all_; }
    void replaceAll(QJsonObject all) { all_ = std::move(all); }

private:
    LayoutMemory() = default;

    QJsonObject all_;
};

/// Gives the splitter the sizes that the user last dragged one of this name to. Returns whether there were
/// any.
bool rememberSizes(QSplitter* splitter, const QString& name);

} // namespace ks
