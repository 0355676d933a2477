#include "models/benchmarks/readers/kernel_categories.h"

#include "models/benchmarks/readers/builder.h"
#include "models/core/bilingual_text.h"
#include "models/core/files/source.h"
#include "models/core/json/json_repair.h"
#include "models/core/paths.h"

#include <QFile>

#include <algorithm>

namespace ks {
namespace {

constexpr int kVersion = 1;
constexpr auto kRest = "other";

} // namespace

KernelCategories::KernelCategories(BenchmarkBuilder& builder) {
    const QString own = userFile();
    if (!QFile::exists(own) || !builder.tolerate(own, [&] { read(own); })) {
        read(":/kernel-categories.json");
    }
    QStringList& names = builder.log().categories;
    for (const auto& [name, kernels] : categories_) {
        names << name;
    }
    names << kRest;
    names.removeDuplicates();
}

QString KernelCategories::userFile() {
    return configPath("kernel-categories.json");
}

void KernelCategories::read(const QString& path) {
    const std::string text = readTextFile(path);
    const JsonObject root(JsonSpan::first(skipToJson(text)));
    if (!isValidJson(text) || root["version"].index() != kVersion || !root["categories"].isObject()) {
        throw Error(
            BilingualText::tr("%1 is not used: it must be JSON with \"version\": %2 and \"categories\".")
                .arg(path, QString::number(kVersion)));
    }
    for (const JsonMember& category : root["categories"].children().members) {
        QStringList& kernels =
            categories_.emplace_back(QString::fromStdString(category.key), QStringList()).second;
        for (const JsonMember& kernel : category.value.children().members) {
            kernels << kernel.value.qtext();
        }
    }
}

QString KernelCategories::of(const QString& kernel) const {
    for (const auto& [name, kernels] : categories_) {
        if (std::ranges::any_of(kernels, [&](const QString& part) { return kernel.contains(part); })) {
            return name;
        }
    }
    return kRest;
}

} // namespace ks
