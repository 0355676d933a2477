#include "app/commands/rerun_batch.h"

#include "app/commands/console.h"
#include "gpu/worker/rerun_worker.h"
#include "models/base/error.h"
#include "models/base/strings.h"
#include "models/base/translate.h"
#include "models/rerun/words.h"
#include "models/store/rerun_store.h"

#include <QEventLoop>

namespace ks {
namespace {

bool stopsEveryKernel(const std::string& problem) {
    static const QStringList problems{"no_runner",  "no_python",  "no_torch",      "cpu_torch",
                                      "old_driver", "no_driver",  "no_cuda_build", "no_gpu",
                                      "no_folder",  "no_compile", "bad_request"};
    return problems.contains(toQString(problem));
}

QString withAdvice(const RerunResult& result) {
    static const QMap<QString, const char*> options{
        {"no_python", "--python"},     {"no_torch", "--python"}, {"no_reference", "--tasks"},
        {"no_driver", "--device cpu"}, {"no_gpu", "--device"},   {"no_cuda_build", "--device cpu"}};
    const char* option = options.value(toQString(result.problem));
    return option == nullptr ? toQString(result.message)
                             : Text::tr("%1 (%2)").arg(toQString(result.message), option);
}

void storeOrWarn(const RerunRequest& request, const RerunResult& result, bool& hasWarned) {
    try {
        storeRerun(request, result);
    } catch (const Error& error) {
        if (!std::exchange(hasWarned, true)) {
            printMessage(Text::tr("warning: %1").arg(error.message()));
        }
    }
}

} // namespace

void rerunEach(std::size_t count, const RerunSettings& settings,
               const std::function<RerunSubject(std::size_t)>& subjectAt,
               const std::function<void(std::size_t, const RerunSubject&, const RerunResult&)>& onResult) {
    // Enough to keep the worker busy, without the code of a whole run in memory.
    constexpr std::size_t kMostSubmitted = 16;
    RerunWorker worker({});
    QEventLoop loop;
    ProgressLine progress(Text::tr("Re-running…"));
    std::map<int, std::pair<std::size_t, RerunSubject>> submitted;
    std::vector<std::pair<int, RerunResultPointer>> arrived;
    QObject::connect(&worker, &RerunWorker::finished, &loop, [&](int id, const RerunResultPointer& result) {
        arrived.emplace_back(id, result);
        loop.quit();
    });
    if (count == 1) {
        QObject::connect(&worker, &RerunWorker::progressed, &loop,
                         [&](int, Phase phase, double, const QString& detail) {
                             progress.showText(phaseText(phase, detail));
                         });
    }

    std::size_t done = 0;
    bool anyRan = false;
    bool hasWarned = false;
    std::map<std::string, QString> lacks; // The first message of each kind.
    const auto conclude = [&](std::size_t index, const RerunSubject& subject, const RerunResult& result) {
        if (stopsEveryKernel(result.problem)) {
            throw Error(withAdvice(result));
        }
        anyRan = anyRan || result.problem.empty();
        if (!result.problem.empty()) {
            lacks.try_emplace(result.problem, withAdvice(result));
        }
        onResult(index, subject, result);
        progress.show(static_cast<double>(++done) / static_cast<double>(count));
    };
    for (std::size_t next = 0; done < count;) {
        if (next < count && submitted.size() < kMostSubmitted) {
            RerunSubject subject = subjectAt(next);
            if (subject.obstacle.isEmpty()) {
                const int id = worker.submit(subject.request(settings));
                submitted[id] = {next, std::move(subject)};
            } else {
                conclude(next, subject,
                         RerunResult::parse(
                             harnessErrorJson(subject.obstacle.toStdString(),
                                              subject.wantsTasksFolder ? "no_reference" : "no_code")));
            }
            ++next;
            continue;
        }
        loop.exec();
        for (const auto& [id, result] : std::exchange(arrived, {})) {
            const auto [index, subject] = std::move(submitted.extract(id).mapped());
            storeOrWarn(subject.request(settings), *result, hasWarned);
            conclude(index, subject, *result);
        }
    }
    QStringList messages;
    for (const auto& [kind, message] : lacks) {
        messages << message;
    }
    if (count == 0) {
        printMessage(Text::tr("warning: No turn is selected."));
    } else if (!anyRan) {
        throw Error(messages.join(u' '));
    } else if (!messages.isEmpty()) {
        printMessage(Text::tr("warning: Some turns could not be run:"), messages);
    }
}

} // namespace ks
