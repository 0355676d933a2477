#include "app/commands/on_target.h"

#include "app/commands/console.h"
#include "app/commands/interruption.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/store/target_file.h"

#include <QMap>

namespace ks {

RerunSettings settingsOf(const Call& call) {
    const Target& changes = call.target.changes;
    RerunSettings settings = call.rerun;
    Target& target = settings.target;
    if (!call.target.name.isEmpty()) {
        target = savedTarget(call.target.name);
    }
    for (const auto member : {&Target::host, &Target::sshOptions, &Target::srunOptions, &Target::runner,
                              &Target::python, &Target::readable}) {
        target.*member = (changes.*member).empty() ? target.*member : changes.*member;
    }
    target.slotCount = changes.slotCount > 0 ? changes.slotCount : target.slotCount;
    target.patienceS = call.target.patienceS > 0 ? call.target.patienceS : target.patienceS;
    target.isUnconfined = call.target.isUnconfined.value_or(target.isUnconfined);
    if (call.target.usesSlurm) {
        target.kind = Target::Kind::Slurm;
    } else if (!changes.host.empty() && target.kind == Target::Kind::Local) {
        target.kind = Target::Kind::Ssh;
    }
    if (!changes.srunOptions.empty() && target.kind != Target::Kind::Slurm) {
        throw WrongCall(Text::tr("--srun-options needs --slurm."));
    }
    if (!changes.sshOptions.empty() && target.host.empty()) {
        throw WrongCall(Text::tr("--ssh-options needs --ssh."));
    }
    if (target.slotCount > Target::kMostSlots) {
        throw WrongCall(Text::tr("--slots takes at most %1.").arg(Target::kMostSlots));
    }
    return settings;
}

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
    static const QMap<QString, const char*> options{
        {"no_python", "--python"},     {"no_torch", "--python"}, {"no_reference", "--tasks"},
        {"no_driver", "--device cpu"}, {"no_gpu", "--device"},   {"no_cuda_build", "--device cpu"}};
    const char* option = options.value(toQString(problem.kind));
    const QString message = toQString(problem.message).simplified();
    return option == nullptr ? message : Text::tr("%1 (%2)").arg(message, option);
}

} // namespace ks
