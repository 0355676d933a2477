#pragma once

#include <QStringList>

#include <vector>

namespace ks {

class BenchmarkBuilder;

/// Sorts Liger-Kernel's kernels into categories, by the user's file if there is one, else by the bundled one.
class KernelCategories {
public:
    /// Gives the log the names of the categories, and a warning if the user's file cannot be used.
    explicit KernelCategories(BenchmarkBuilder& builder);

    /// The first that lists a name inside the kernel's own.
    QString of(const QString& kernel) const;

    static QString userFile();

private:
    void read(const QString& path);

    std::vector<std::pair<QString, QStringList>> categories_;
};

} // namespace ks
