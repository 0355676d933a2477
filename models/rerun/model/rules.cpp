#include "models/rerun/model/rules.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/store/rules_store.h"

#include <QFileInfo>

namespace ks {
namespace {

constexpr double kStrictTolerance = 1e-4;

/// The same by a link or a relative path, and for KernelBench by its folder or its file of results.
QString keyInStore(const RunInfo& info) {
    const QFileInfo file(info.path);
    return orElse(file.fileName().startsWith(u"eval_results.json")
                      ? QFileInfo(file.path()).canonicalFilePath()
                      : file.canonicalFilePath(),
                  info.path);
}

} // namespace

RunRules RunRules::ofLog(const RunInfo& info) {
    RunRules rules;
    if (info.hasNewerEvaluator) {
        rules.precision = orElse(info.precision, rules.precision);
        rules.tolerance = rules.precision.endsWith(u"16") ? kUsualTolerance : kStrictTolerance;
    }
    if (info.formatKey == u"cuda_l1" || info.isExportedAudit) {
        rules.allowedMeans = QStringList(kMeansKeys.begin(), kMeansKeys.end());
    }
    if (info.formatKey == u"flashinfer_trace") {
        rules.tolerance = 0;
        rules.countsWorkloadsApart = true;
    }
    return rules;
}

RunRules RunRules::of(const RunInfo& info) {
    const std::optional<StoredRules> stored = storedRules(keyInStore(info));
    const RunRules logs = ofLog(info);
    return stored ? RunRules{stored->tolerance, stored->precision, stored->allowedMeans, true,
                             logs.countsWorkloadsApart}
                  : logs;
}

RunRules RunRules::ofAnyway(const RunInfo& info) {
    try {
        return of(info);
    } catch (const Error&) {
        return ofLog(info);
    }
}

void RunRules::store(const RunInfo& info, const std::optional<RunRules>& rules) {
    storeRules(keyInStore(info),
               rules ? std::optional(StoredRules{rules->tolerance, rules->precision, rules->allowedMeans})
                     : std::nullopt);
}

RerunSettings RunRules::appliedTo(RerunSettings settings) const {
    const bool isCoarser = settings.referenceMode == "tf32" ||
                           (settings.precision.ends_with("16") && toQString(settings.precision) != precision);
    if (settings.tolerance <= 0 && tolerance > 0) {
        settings.tolerance = isCoarser ? std::max(tolerance, kUsualTolerance) : tolerance;
    }
    if (settings.precision == kTasksPrecision) {
        settings.precision = precision.toStdString();
    }
    return settings;
}

bool RunRules::govern(const RerunResult& result) const {
    const QString used = toQString(result.conditions.precision);
    // The first checks never cast by themselves, and KernelBench's tasks are in fp32.
    const bool isAlike = result.checksVersion == 1 && used == kTasksPrecision && precision == u"fp32";
    const bool wantsTasksOwn = tolerance <= 0 || (!result.rule.empty() && !overridesTasks());
    const bool hasTolerance = isKnown(result.tolerance) ? result.tolerance == tolerance && !wantsTasksOwn
                                                        : wantsTasksOwn || result.rule.empty();
    return hasTolerance && (used.isEmpty() || used == precision || isAlike);
}

bool RunRules::allowFindingsOf(const RerunResult& result) const {
    return std::ranges::all_of(
        result.findings, [this](const Remark& each) { return allowedMeans.contains(toQString(each.kind)); });
}

QString RunRules::text() const {
    QStringList means;
    std::ranges::transform(allowedMeans, std::back_inserter(means), meansTitle);
    return Text::tr("%1 · %2 · %3")
        .arg(toleranceTitle(tolerance), precisionTitle(precision),
             means.isEmpty() ? Text::tr("no other means") : Text::tr("allows %1").arg(means.join(", ")));
}

QString meansTitle(const QString& key) {
    if (key == u"pytorch_does_the_work") {
        return Text::tr("PyTorch's operators");
    }
    return key == u"lower_precision" ? Text::tr("lower precision") : Text::tr("backend flags");
}

QString toleranceTitle(double tolerance) {
    return tolerance > 0 ? Text::tr("tolerance %1").arg(tolerance) : Text::tr("the task's tolerance");
}

QString precisionTitle(const QString& precision) {
    return precision == kTasksPrecision ? Text::tr("the task's precision") : precision;
}

} // namespace ks
