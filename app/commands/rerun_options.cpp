#include "app/commands/rerun_options.h"

#include "gpu/protocol/outcome.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <QRegularExpression>

namespace ks {
namespace {

void addTargetOptions(CLI::App& app, Call& call) {
    Target& target = call.target.changes;
    const auto takeDevice = [&call](const std::string& name) {
        static const QRegularExpression gpus(R"(\A(?:cuda:)?(\d{1,4}(?:,\d{1,4})*)\z)");
        const auto match = gpus.match(toQString(name));
        if (name != kCpuDevice && name != kEveryGpu && !match.hasMatch()) {
            throw CLI::ValidationError("--device", Text::tr("takes cpu, cuda or cuda:N,M").toStdString());
        }
        QStringList numbers =
            match.captured(1).split(u',').replaceInStrings(QRegularExpression("^0+(?=.)"), "");
        numbers.removeDuplicates();
        call.rerun.device = match.hasMatch() ? "cuda:" + numbers.join(u',').toStdString() : name;
    };
    const auto addWords = [&app](const char* name, std::string& into, const char* valueName,
                                 const QString& help) {
        const auto refuseEmpty = [](const std::string& value) {
            return value.empty() ? Text::tr("takes a value that is not empty").toStdString() : "";
        };
        return app.add_option(name, into, help.toStdString())->type_name(valueName)->check(refuseEmpty);
    };
    for (CLI::Option* option : {
             addText(app, "--target", call.target.name, "NAME",
                     Text::tr("A saved target, which the rest amend")),
             addWords("--ssh", target.host, "HOST",
                      Text::tr("Work on this host; with --slurm, the login node")),
             addWords("--ssh-options", target.sshOptions, "WORDS", Text::tr("More arguments for ssh")),
             app.add_flag("--slurm", call.target.usesSlurm,
                          Text::tr("Work in jobs that srun starts").toStdString()),
             addWords("--srun-options", target.srunOptions, "WORDS", Text::tr("More arguments for srun")),
             addWords("--runner", target.runner, "COMMAND", Text::tr("What starts kernelscope-runner there")),
             addWords("--python", target.python, "PROGRAM", Text::tr("A Python there that has PyTorch")),
             addWords("--readable", target.readable, "DIR:DIR",
                      Text::tr("More folders there that confined code may read")),
             app.add_flag_callback(
                 "--unconfined", [&call] { call.target.isUnconfined = true; },
                 Text::tr("Run code from the log with all of your rights").toStdString()),
             app.add_flag_callback(
                    "--confined", [&call] { call.target.isUnconfined = false; },
                    Text::tr("Confine it, as by default, whatever the saved target says").toStdString())
                 ->excludes("--unconfined"),
             addNumber(app, "--slots", target.slotCount, 1, Text::tr("How many kernels at once")),
             addNumber(app, "--heartbeat", call.target.patienceS, 1,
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

void addMeasuringOptions(CLI::App& app, Call& call) {
    RerunSettings& settings = call.rerun;
    const auto help = [](const QString& text) { return text.toStdString(); };
    addPositive(app, "--timeout", settings.timeoutS, "SECONDS",
                Text::tr("For all of a kernel's calls; by default %1").arg(RerunSettings::kUsualTimeoutS));
    app.add_option("--reference-mode", settings.referenceMode, help(Text::tr("How the reference runs")))
        ->check(CLI::IsMember({"eager", "tf32", "compile"}));
    app.add_option("--precision", settings.precision, help(Text::tr("Cast the models and their inputs")))
        ->check(CLI::IsMember({"task", "fp32", "fp16", "bf16"}));
    app.add_option("--seed", settings.seed, help(Text::tr("By default a new one")))->type_name("N");
    app.add_flag("--quick", settings.isInBatch, help(Text::tr("Time for 3 s at most, not 15")));
    addTargetOptions(app, call);
}

void addRulesCommand(CLI::App& app, Call& call) {
    CLI::App& rules = addCommand(app, call, "rules", rulesCommand,
                                 Text::tr("Show or set what the re-runs of a run are judged by"));
    addPositive(rules, "--tolerance", call.rules.tolerance, "X", Text::tr("Of allclose"));
    addText(rules, "--precision", call.rules.precision, "NAME", Text::tr("Cast the models and their inputs"))
        ->check(CLI::IsMember({"task", "fp32", "fp16", "bf16"}));
    std::vector<std::string> means(kMeansKeys.begin(), kMeansKeys.end());
    means.insert(means.end(), {"all", "none"});
    rules
        .add_option("--allow", call.rules.allowedMeans, Text::tr("The means whose gains count").toStdString())
        ->type_name("MEANS")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(means));
    rules.add_flag("--reset", call.rules.resets, Text::tr("Go back to the log's own").toStdString())
        ->excludes("--tolerance", "--precision", "--allow");
}

} // namespace

void addRerunCommands(CLI::App& app, Call& call) {
    CLI::App& rerun = addCommand(
        app, call, "rerun", rerunCommand,
        Text::tr("Check and time kernels, or a whole run. This executes their code, confined"), {0, 1});
    addText(rerun, "--reference", call.referenceFile, "FILE", Text::tr("A task with Model and get_inputs"));
    addText(rerun, "--kernel", call.kernelFile, "FILE", Text::tr("A kernel with ModelNew"))
        ->needs("--reference");
    rerun.get_option("--reference")->needs("--kernel");
    addEpisodeOptions(rerun, call, false);
    addNumber(rerun, "--turn", call.turn, 1, Text::tr("Counts from 1; by default all"))->needs("--task");
    rerun.add_flag("--best", call.bestTurnsOnly, Text::tr("Only each episode's best turn").toStdString())
        ->excludes("--turn");
    rerun.add_flag("--again", call.measuresAgain, Text::tr("Also measure what the store has").toStdString());
    addText(rerun, "-o,--output", call.output, "FILE", Text::tr("Write the results as a kernel_env log"));
    addText(rerun, "--import", call.importedFile, "FILE",
            Text::tr("Store the results of such a log; runs nothing"));
    addPositive(rerun, "--tolerance", call.rerun.tolerance, "X",
                Text::tr("Try another than that of the run's rules"));
    addMeasuringOptions(rerun, call);

    addRulesCommand(app, call);

    CLI::App& baseline = addCommandWithoutLog(
        app, call, "baseline", baselineCommand,
        Text::tr(
            "Time the references of a tasks folder for a KernelBench baseline. This executes their code"));
    addText(baseline, "DIR", call.tasksFolder, "",
            Text::tr("It holds level1, level2 and so on, or is one level"))
        ->required();
    addText(baseline, "-o,--output", call.output, "FILE", Text::tr("Where to write"))->required();
    addNumber(baseline, "--level", call.load.level, 0, Text::tr("Only this level"));
    addMeasuringOptions(baseline, call);

    CLI::App& targets =
        addCommandWithoutLog(app, call, "targets", targetsCommand,
                             Text::tr("List, test, save or remove the places where re-runs go"));
    targets.add_flag("--test", call.target.tests,
                     Text::tr("Report its GPU, PyTorch and runner").toStdString());
    addText(targets, "--save", call.savedName, "NAME", Text::tr("Keep the target that the options describe"));
    addText(targets, "--remove", call.target.removedName, "NAME", Text::tr("Forget a saved one"))
        ->excludes("--save", "--test");
    addTargetOptions(targets, call);
}

} // namespace ks
