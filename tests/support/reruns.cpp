#include "tests/support/reruns.h"

#include "models/core/error.h"
#include "models/rerun/model/marks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace ks::test {

std::string reluTask() {
    return "import torch\nclass Model(torch.nn.Module):\n    def forward(self, x):\n        return x.relu() "
           "* 2\n"
           "def get_inputs():\n    return [torch.rand(64, 256)]\ndef get_init_inputs():\n    return []\n";
}

std::string kernelOf(const std::string& statement) {
    return "import os, time, torch\nclass ModelNew(torch.nn.Module):\n    def forward(self, x):\n        " +
           statement;
}

RerunRequest onCpu(const std::string& statement) {
    return {reluTask(), kernelOf(statement), {.device = kCpuDevice, .isInBatch = true}};
}

QByteArray episodeWithCode(const QString& task, const std::string& reference,
                           const std::vector<std::string>& codes) {
    QJsonArray turns;
    QJsonArray texts;
    for (const std::string& code : codes) {
        turns << QJsonObject{{"stage", "timed"}, {"speedup", 3}, {"t_ref_ms", 6}, {"t_new_ms", 2}};
        texts << code.c_str();
    }
    QJsonObject record{{"task_id", task}, {"turns", turns}, {"codes", texts}};
    if (!reference.empty()) {
        record["reference"] = reference.c_str();
    }
    return QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
}

Target ScriptedMachine::target(int slotCount) const {
    return {.runner = "python3 \"" TEST_DATA "/../support/scripted_runner.py\" \"" +
                      folder_.path().toStdString() + '"',
            .slotCount = slotCount};
}

QStringList ScriptedMachine::journal() const {
    QFile file(folder_.path("journal"));
    return file.open(QIODevice::ReadOnly) ? QString(file.readAll()).split(u'\n', Qt::SkipEmptyParts)
                                          : QStringList();
}

void ScriptedMachine::awaitStarts(int count) const {
    if (!QTest::qWaitFor([&] { return journal().size() >= count; }, kRerunPatienceMs)) {
        throw Error("only these started: " + journal().join(", "));
    }
}

void storeResult(const RerunRequest& request, const RerunResult& result) {
    storeReruns({StoredRerun::of(request, std::make_shared<const RerunResult>(result))});
}

RerunResultPointer storedResult(const std::string& reference, const std::string& kernel) {
    RerunSubject subject{.reference = reference, .kernel = kernel, .kernelHash = sourceHash(kernel)};
    findCountingRerun(subject);
    return subject.claim.counting;
}

RerunResult resultOf(const QByteArray& fields) {
    return RerunResult::parse(json("{'device': 'Card', 'checks_version': " +
                                   QByteArray::number(kChecksVersion) + ", " + fields + '}')
                                  .toStdString());
}

} // namespace ks::test
