#include "app/commands/target_options.h"

#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/store/target_file.h"

#include <QRegularExpression>

namespace ks {

RerunSettings TargetOptions::settings() const {
    RerunSettings settings = measuring;
    Target& target = settings.target;
    if (!name.isEmpty()) {
        target = savedTarget(name);
    }
    for (const auto member : {&Target::host, &Target::sshOptions, &Target::srunOptions, &Target::runner,
                              &Target::python, &Target::readable}) {
        target.*member = (changes.*member).empty() ? target.*member : changes.*member;
    }
    target.slotCount = changes.slotCount > 0 ? changes.slotCount : target.slotCount;
    target.patienceS = patienceS > 0 ? patienceS : target.patienceS;
    target.isUnconfined = isUnconfined.value_or(target.isUnconfined);
    if (usesSlurm) {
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

void addTargetOptions(CLI::App& app, TargetOptions& options) {
    Target& target = options.changes;
    const auto takeDevice = [&options](const std::string& name) {
        static const QRegularExpression gpus(R"(\A(?:cuda:)?(\d{1,4}(?:,\d{1,4})*)\z)");
        const auto match = gpus.match(toQString(name));
        if (name != kCpuDevice && name != kEveryGpu && !match.hasMatch()) {
            throw CLI::ValidationError("--device", Text::tr("takes cpu, cuda or cuda:N,M").toStdString());
        }
        QStringList numbers =
            match.captured(1).split(u',').replaceInStrings(QRegularExpression("^0+(?=.)"), "");
        numbers.removeDuplicates();
        options.measuring.device = match.hasMatch() ? "cuda:" + numbers.join(u',').toStdString() : name;
    };
    const auto addWords = [&app](const char* name, std::string& into, const char* valueName,
                                 const QString& help) {
        const auto refuseEmpty = [](const std::string& value) {
            return value.empty() ? Text::tr("takes a value that is not empty").toStdString() : "";
        };
        return app.add_option(name, into, help.toStdString())->type_name(valueName)->check(refuseEmpty);
    };
    for (CLI::Option* option : {
             addText(app, "--target", options.name, "NAME", Text::tr("A saved target, which the rest amend")),
             addWords("--ssh", target.host, "HOST",
                      Text::tr("Work on this host; with --slurm, the login node")),
             addWords("--ssh-options", target.sshOptions, "WORDS", Text::tr("More arguments for ssh")),
             app.add_flag("--slurm", options.usesSlurm,
                          Text::tr("Work in jobs that srun starts").toStdString()),
             addWords("--srun-options", target.srunOptions, "WORDS", Text::tr("More arguments for srun")),
             addWords("--runner", target.runner, "COMMAND", Text::tr("What starts kernelscope-runner there")),
             addWords("--python", target.python, "PROGRAM", Text::tr("A Python there that has PyTorch")),
             addWords("--readable", target.readable, "DIR:DIR",
                      Text::tr("More folders there that confined code may read")),
             app.add_flag_callback(
                 "--unconfined", [&options] { options.isUnconfined = true; },
                 Text::tr("Run code from the log with all of your rights").toStdString()),
             app.add_flag_callback(
                    "--confined", [&options] { options.isUnconfined = false; },
                    Text::tr("Confine it, as by default, whatever the saved target says").toStdString())
                 ->excludes("--unconfined"),
             addNumber(app, "--slots", target.slotCount, 1, Text::tr("How many kernels at once")),
             addNumber(app, "--heartbeat", options.patienceS, 1,
                       Text::tr("The seconds of silence after which a connection is lost; by default %1")
                           .arg(Target::kUsualPatienceS)),
             app.add_option_function<std::string>(
                    "--device", takeDevice,
                    Text::tr("cpu or cuda:N,M; by default cuda, which is every GPU").toStdString())
                 ->type_name("NAME"),
         }) {
        option->group(Text::tr("Target").toStdString());
    }
}

void addMeasuringOptions(CLI::App& app, TargetOptions& options) {
    RerunSettings& settings = options.measuring;
    const auto help = [](const QString& text) { return text.toStdString(); };
    addPositive(app, "--timeout", settings.timeoutS, "SECONDS",
                Text::tr("For all of a kernel's calls; by default %1").arg(RerunSettings::kUsualTimeoutS));
    app.add_option("--reference-mode", settings.referenceMode, help(Text::tr("How the reference runs")))
        ->check(CLI::IsMember({"eager", "tf32", "compile"}));
    app.add_option("--precision", settings.precision, help(Text::tr("Cast the models and their inputs")))
        ->check(CLI::IsMember({"task", "fp32", "fp16", "bf16"}));
    app.add_option("--seed", settings.seed, help(Text::tr("By default a new one")))->type_name("N");
    app.add_flag("--quick", settings.isInBatch, help(Text::tr("Time for 3 s at most, not 15")));
    addTargetOptions(app, options);
}

} // namespace ks
