#include "models/rerun/model/sample.h"

#include "models/rerun/batch/audit_import.h"

namespace ks {

StoredReruns withSampleReruns(StoredReruns stored, const QString& runPath) {
    if (isSample(runPath)) {
        static const ExportedAudit audit = readAudit(":/sample/sample-audit.jsonl");
        stored.add(audit.reruns, audit.tasks);
    }
    return stored;
}

} // namespace ks
