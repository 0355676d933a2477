#include "tests/support/benchmarks.h"

namespace ks::test {

const char* const kLigerHeader =
    "kernel_name,kernel_provider,kernel_operation_mode,metric_name,metric_unit,x_name,x_label,x_value,"
    "y_value_50,y_value_20,y_value_80,extra_benchmark_config_str,gpu_name,timestamp,liger_version\n";

QByteArray LigerRow::line() const {
    return QByteArrayList{kernel,
                          provider,
                          mode,
                          metric,
                          metric == "speed" ? "ms" : "MB",
                          "H",
                          "hidden size",
                          x,
                          QByteArray::number(value),
                          QByteArray::number(value * (1 - spread)),
                          QByteArray::number(value * (1 + spread)),
                          '"' + QByteArray(config).replace('\'', "\"\"") + '"',
                          gpu,
                          time,
                          "0.7.0\n"}
        .join(',');
}

QByteArray ligerFile(const std::vector<LigerRow>& rows) {
    QByteArray text = kLigerHeader;
    for (const LigerRow& row : rows) {
        text += row.line();
    }
    return text;
}

QString writeHistory(const Folder& folder) {
    struct Commit {
        const char* name;
        double small, large, jsd, torch;
        const char* gpu = "H100";
        const char* jsdConfig = "{'M': 8}";
    };
    for (int day = 0; const Commit& commit :
                      {Commit{"c1-v1.0", 1, 2, 5, 4}, Commit{"c2", 1.5, 2, 5, 4}, Commit{"c3", 1, 2, 10, 4},
                       Commit{"c4", 1.3, 2.1, 10, 4}, Commit{"c5", 3, 6, 10, 9, "A100"},
                       Commit{"c6-v2.0", 1.4, 1, 10, 4.4, "H100", "{'M': 16}"}}) {
        std::vector<LigerRow> rows{
            {.x = "2048", .value = commit.large},
            {.value = commit.small},
            {.provider = "torch", .value = commit.torch},
            {.mode = "forward", .value = 0.5},
            {.metric = "memory", .value = 100},
            {.kernel = "fused_linear_jsd", .value = commit.jsd, .config = commit.jsdConfig}};
        ++day;
        for (LigerRow& row : rows) {
            row.gpu = commit.gpu;
            row.time = "2025-01-0" + QByteArray::number(day) + " 12:00:00";
        }
        folder.write(QStringLiteral("history/%1/benchmark.csv").arg(commit.name), ligerFile(rows));
    }
    folder.write("history/commits.txt", "c1-v1.0\nc2\nc3\nc4\ngone\nc5\r\n\nc6-v2.0\n");
    folder.write("history/golden_commits.json",
                 json("{'default_commit': 'c1', 'golden_commits': {'sd': 'c2', 'jsd': 'c3'}}"));
    return folder.path("history");
}

QString writeAutotuning(const Folder& folder) {
    const QString at = "tuning/search/2025-03-04/05-06-07/search-";
    const auto config = [](const char* algorithm, const char* place) {
        return json("{'working_directory': '" + QByteArray(place) + "', 'autotuner': {'algorithm': '" +
                    algorithm + "'}}");
    };
    const QByteArray header = "benchmark,reward,walltime,commandline\n";
    folder.write(at + "C0/config.json", config("random", "x"));
    folder.write(at + "C0/results-000.csv", header + "benchmark://s-v1/a,1,10,opt\n");
    folder.write(at + "C0/results-001.csv", header + "benchmark://s-v1/a,4,20,opt\n");
    folder.write(at + "C0/results-002.csv", header + "benchmark://s-v1/b,8,45,opt\n");
    folder.write(at + "C0/results.csv", header + "benchmark://s-v1/a,1000,1000,combined\n");
    folder.write(
        at + "C0/errors-003.json",
        json("{'benchmark': 'benchmark://s-v1/c', 'error_type': 'Timeout', 'error_message': '<b>late'}"));
    folder.write(at + "C1/config.json", config("greedy", "y"));
    folder.write(at + "C1/results-000.csv", header + "benchmark://S-v1/A,3,2,opt\n");
    folder.write(at + "C1/results-001.csv", header + "benchmark://s-v1/a,0,100,opt\n");
    folder.write(at + "C2/config.json", config("random", "z"));
    folder.write(at + "C2/results-000.csv", header + "benchmark://s-v1/b,2,15,opt\n");
    folder.write("tuning/search/2025-03-04/05-06-07/results.csv",
                 header + "benchmark://s-v1/a,1000,1000,combined\n");
    return folder.path("tuning");
}

QString writeTraining(const Folder& folder) {
    const QString at = "rl/ppo/2025-03-04/05-06-07/";
    const QByteArray header =
        "training_iteration,episodes_total,time_total_s,episode_reward_mean,hist_stats/episode_reward,"
        "evaluation/episode_reward_mean,evaluation/hist_stats/episode_reward\n";
    folder.write(at + "training-model.json",
                 json("{'training': {'episodes': 40}, 'executor': {'cpus': 8, 'gpus': 1}}"));
    // The best validation of all is at 3, which has no checkpoint; the best training is at 4.
    folder.write(at + "train/ppo-C0-R0/progress.csv", header + "1,10,100,1,\"[1, 1]\",1,\"[1]\"\n"
                                                               "2,20,200,5,\"[2, 8]\",4,\"[3, 12, -3]\"\n"
                                                               "3,30,300,6,\"[6]\",9,\"[9]\"\n"
                                                               "4,40,400,7,\"[7]\",2,\"[2]\"\n");
    for (const char* number : {"1", "2", "4"}) {
        folder.write(at + "train/ppo-C0-R0/checkpoint_00000" + number + "/state", "x");
    }
    folder.write(at + "train/ppo-C0-R0/test-meta.json",
                 json("{'checkpoint': '/runs/checkpoint_000002/checkpoint-2'}"));
    folder.write(at + "train/ppo-C0-R0/test-results.json",
                 json("[{'benchmark': 'a', 'instruction_count_reduction': 1, 'object_size_reduction': 0.5},\n"
                      " {'benchmark': 'b', 'instruction_count_reduction': 4, 'object_size_reduction': 2}]"));
    folder.write(at + "train/ppo-C0-R1/progress.csv", header + "1,10,50,1,[1],3,[3]\n2,20,90,2,[2],1,[1]\n");
    folder.write(at + "train/ppo-C0-R2/params.json", "{}");
    return folder.path("rl");
}

QByteArray nvbenchFile(const QByteArrayList& devices, const std::vector<NvState>& states) {
    QByteArrayList deviceList;
    for (const QByteArray& name : devices) {
        deviceList << "{'id': " + QByteArray::number(deviceList.size()) + ", 'name': '" + name + "'}";
    }
    const auto summary = [](const QByteArray& tag, double value) {
        return "{'tag': 'nv/cold/time/gpu/" + tag + "', 'data': [{'name': 'value', 'value': '" +
               QByteArray::number(value) + "'}]}";
    };
    QByteArrayList stateList{"{'name': 'Device=0 T=I8 N=0', 'device': 0, 'summaries': null, 'is_skipped': "
                             "true, 'skip_reason': 'empty'}"};
    for (const NvState& state : states) {
        const QByteArray device = QByteArray::number(state.device);
        const QByteArray size = QByteArray::number(state.size);
        stateList << "{'name': 'Device=" + device + " T=I8 N=" + size + "', 'device': " + device +
                         ", 'axis_values': [{'name': 'T', 'value': 'I8'}, {'name': 'N', 'value': '" + size +
                         "'}], 'summaries': [" + summary("mean", state.seconds) + ", " +
                         summary("stdev/relative", state.noise) + "], 'is_skipped': false}";
    }
    return json("{\n'devices': [" + deviceList.join(", ") +
                "], 'benchmarks': [{'name': 'copy', 'states': [\n" + stateList.join(",\n") + "]}]}");
}

QByteArray precisionFile(const QByteArray& tail) {
    const auto result = [](const QByteArray& worst, const QByteArray& state, const QByteArray& checked,
                           const QByteArray& passing) {
        return "{'original_judge_passed': true, 'worst_head_error_ratio': " + worst +
               ", 'max_individual_head_error_ratio': " + state + ", 'individual_states_checked': " + checked +
               ", 'individual_states_passing_same_bound': " + passing + "}";
    };
    return json("{\n'gpu': 'H100', 'relative_tolerance': 0.05, 'rows': [\n"
                "{'batch_size': 1, 'family': 'plain', 'baseline': " +
                result("1.01", "1.02", "100", "100") +
                ", 'current': " + result("1.04", "1.03", "100", "100") +
                "},\n"
                "{'batch_size': 2, 'family': 'plain', 'baseline': " +
                result("0.99", "1.04", "200", "200") + ", 'current': " + result("1.02", "1.3", "200", "197") +
                "}\n" + tail);
}

BenchmarkPointer loadText(const QByteArray& content) {
    const Folder folder;
    return loadBenchmark(folder.write("log", content));
}

QList<double> valuesOf(const BenchmarkLog& log, const QString& metric) {
    QList<double> values;
    for (const Measurement& each : log.measurements) {
        if (log.metricOf(each).name == metric) {
            values << each.value;
        }
    }
    return values;
}

QList<qint64> warningLines(const BenchmarkLog& log) {
    QList<qint64> lines;
    for (const Warning& warning : log.warnings) {
        lines << warning.line;
    }
    return lines;
}

} // namespace ks::test
