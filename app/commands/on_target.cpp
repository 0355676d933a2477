#include "app/commands/on_target.h"

#include "app/commands/console.h"
#include "app/commands/interruption.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <QMap>

namespace ks {

void workOnTarget(const std::function<void(const BatchControl&)>& work) {
    runInterruptibly([&](const std::stop_token& stop) {
        ProgressLine line({});
        try {
            work({.stop = stop,
                  .onProgress = [&](const BatchProgress& progress) { line.showText(progress.text()); }});
        } catch (const TargetLacks& lack) {
            throw Error(withAdvice({lack.problem().toStdString(), lack.what()}));
        }
    });
}

QString withAdvice(const Remark& problem) {
    static const QMap<QString, const char*> options{{"no_python", "--python"},
                                                    {"no_torch", "--python"},
                                                    {"no_reference", "--tasks"},
                                                    {"no_driver", "--device cpu"},
                                                    {"no_gpu", "--device"}};
    const char* option = options.value(toQString(problem.kind));
    const QString message = toQString(problem.message).simplified();
    return option == nullptr ? message : Text::tr("%1 (%2)").arg(message, option);
}

} // namespace ks
