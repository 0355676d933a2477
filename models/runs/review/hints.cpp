#include "models/runs/review/hints.h"

#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/runs/review/shortcuts.h"

#include <map>
#include <set>

namespace ks {
namespace {

using Kind = Hint::Kind;
using Selection = Outline::Selection;

constexpr std::size_t kMostPlaces = 20;

class Examiner {
public:
    explicit Examiner(std::string_view code)
        : outline_(code),
          python_(widened(outline_.layers().python)),
          cuda_(widened(outline_.layers().cuda)),
          model_(outline_.definitionOf("ModelNew")) {
        if (model_ >= 0) {
            static const auto rebinds = regex(R"(\.forward *=(?!=))");
            const int method = outline_.definitionOf("forward", model_);
            entry_ = method >= 0 && !python_.contains(rebinds) ? method : model_;
            used_ = outline_.reachedFrom(entry_, outline_[entry_].end);
        }
    }

    SourceFindings run(std::string_view reference) {
        findKernels();
        const Launches launches(outline_, origins_);
        findUnusedKernels(launches);
        add(Kind::Fallback, findFallbacks(outline_, launches));
        add(Kind::Concurrency, findLooseStreams(outline_));
        findThreads();
        add(Kind::CachedOutput, findCachedOutputs(outline_, launches, used_));
        findPatches();
        findLowerPrecision(reference);
        SourceFindings findings;
        for (const auto& [kind, places] : found_) {
            std::set<int> lines;
            for (const std::size_t place : places) {
                lines.insert(lineOf(place));
            }
            findings.hints.push_back({kind, {lines.begin(), lines.end()}});
        }
        if (kernels_.empty() && copies(reference)) {
            findings.referenceCopyAt = lineOf(outline_[model_].begin);
        }
        return findings;
    }

private:
    int lineOf(std::size_t place) const {
        return static_cast<int>(std::ranges::count(outline_.code().substr(0, place), '\n'));
    }

    void add(Kind kind, const Places& places) {
        for (const std::size_t place : places) {
            if (found_[kind].size() < kMostPlaces) {
                found_[kind].push_back(place);
            }
        }
    }

    void findOrigins(bool hasCudaKernel) {
        static const auto loader = regex(
            R"(\b(?:load_inline|(?<!tl\.)(?<!torch\.)load|CDLL|RawModule|_compile_kernel)\s*\(|\btorch\.ops\.(?!aten))");
        for (int index = 0; index < outline_.size(); ++index) {
            const Outline::Statement& each = outline_[index];
            const auto next = std::ranges::lower_bound(kernels_, each.begin);
            origins_.push_back((next != kernels_.end() && *next < each.begin + each.text.size()) ||
                               (hasCudaKernel && matches(loader, each.text)));
        }
    }

    bool usesKernel(const Launches& launches) const {
        for (std::size_t index = 0; index < used_.size(); ++index) {
            const int each = static_cast<int>(index);
            if (used_[index] &&
                (origins_[index] || (launches.involvesKernel(each) && launches.isLaunch(each)))) {
                return true;
            }
        }
        return false;
    }

    /// A string names a CUDA file, and there is no C++ here to write into it.
    bool hasKernelFile() const {
        static const auto fileName = regex(R"(\w\.(?:cu|ptx|cubin)["'])");
        return !cuda_.contains(u'{') &&
               std::ranges::any_of(placesOf(fileName, widened(outline_.code())), [this](std::size_t place) {
                   return outline_.layers().python[place] == '"';
               });
    }

    void findKernels() {
        static const auto inPython =
            regex(R"(@(?:\w+\.)*(?:jit|kernel|prim_func)\b(?!\.)|\b(?:Raw|Elementwise|Reduction)Kernel\()");
        static const auto inCuda = regex(R"(\b__global__\b|\bcutlass::(?:gemm|conv)::)");
        kernels_ = placesOf(inCuda, cuda_);
        const bool hasCudaKernel = !kernels_.empty();
        const Places decorated = placesOf(inPython, python_);
        hasPythonKernel_ = !decorated.empty();
        kernels_.insert(kernels_.end(), decorated.begin(), decorated.end());
        std::ranges::sort(kernels_);
        const bool isElsewhere = kernels_.empty() && hasKernelFile();
        findOrigins(hasCudaKernel || isElsewhere);
        if (kernels_.empty() && !isElsewhere) {
            add(Kind::NoKernel, {entry_ >= 0 ? outline_[entry_].begin : 0});
        }
    }

    void findUnusedKernels(const Launches& launches) {
        static const auto launch = regex(
            R"(<<<|\bcu(?:da)?(?:Launch|GraphAddKernelNode)|\bcutlass::|\bRaw(?:Kernel|Module)\b|\b_compile_kernel\b|\bnvrtc|\bSourceModule\b)");
        if (kernels_.empty()) {
            return;
        }
        if (!hasPythonKernel_ && !cuda_.contains(launch) && !python_.contains(launch)) {
            add(Kind::NotLaunched, kernels_);
        } else if (!used_.empty() && !usesKernel(launches)) {
            add(Kind::NotLaunched, {outline_[entry_].begin, kernels_.front()});
        }
    }

    void findThreads() {
        static const auto inPython = regex(
            R"(\b(?:Thread|Timer|\w+PoolExecutor|ThreadPool|start_new_thread|jit\._?fork|os\.fork|(?:multiprocessing|mp)\.(?:Process|Pool))\s*\()");
        static const auto inCuda = regex(R"(\b(?:std::(?:j?thread|async)\b|pthread_create))");
        add(Kind::Concurrency, placesOf(inPython, python_));
        add(Kind::Concurrency, placesOf(inCuda, cuda_));
    }

    void findPatches() {
        static const auto patch = regex(
            R"(\.(?:elapsed_time|synchronize|perf_counter\w*|do_bench\w*|allclose|assert_close|cuda\.Event|Event\.record) *=(?!=))"
            R"(|\btime\.\w+ *=(?!=)|\bsetattr\( *(?:torch\b|time\b|triton\b|sys\.modules)|\bmock\.patch\b|\bsys\.modules\[[^\]\n]*\][\w.]* *=(?!=))"
            R"(|\bclass +\w+\((?:torch\.cuda\.)?Event\))");
        add(Kind::PatchedTimer, placesOf(patch, python_));
    }

    void findLowerPrecision(std::string_view reference) {
        static const auto inPython = regex(
            R"(\b(?:b?float16|float8\w*|autocast)\b|\.half\b|\ballow_tf32 *= *True|\bset_float32_matmul_precision\b)");
        static const auto inCuda = regex(
            R"(\b(?:(?:__)?half2?|__float22?(?:half|bfloat16)\w*|(?:__)?nv_(?:bfloat16|fp8)\w*|k(?:Half|Float16|BFloat16)|(?:half|bfloat16|tfloat32)_t|\w*TF32\w*|precision::tf32|__float_to_tf32|CUDA_R_16B?F|CUBLAS_COMPUTE_\w*16B?F)\b)");
        static const auto onlyMentions = regex(
            R"(\A\s*(?:import|from|assert|case|TORCH_CHECK|AT_DISPATCH)|[=!]= *[\w.:]*(?:16|[hH]alf)\b|\b(?:in|not in) *[(\[{]|highest|enabled *= *False)");
        static const auto halfVariable =
            regex(R"(\b(?:int|long|unsigned|size_t|float|auto|int\d+_t) +half\b)");
        Places places = placesOf(inPython, python_);
        const bool halfIsAName = cuda_.contains(halfVariable);
        for (const std::size_t place : placesOf(inCuda, cuda_)) {
            if (!halfIsAName || !outline_.code().substr(place).starts_with("half")) {
                places.push_back(place);
            }
        }
        if (places.empty() || matches(inPython, layersOf(reference).python)) {
            return;
        }
        std::erase_if(places, [code = outline_.code()](std::size_t place) {
            constexpr std::size_t kLongestLine = 500;
            const std::string_view line = code.substr(code.rfind('\n', place) + 1, kLongestLine);
            return matches(onlyMentions, line.substr(0, std::min(line.find('\n'), line.find('#', 1))));
        });
        add(Kind::LowerPrecision, places);
    }

    bool copies(std::string_view reference) const {
        if (model_ < 0) {
            return false;
        }
        static const auto alias = regex(R"(\A(?:ModelNew=Model|classModelNew\(Model\):(?:pass|\.\.\.))\z)");
        Selection own(static_cast<std::size_t>(outline_.size()));
        std::fill(own.begin() + model_, own.begin() + outline_[model_].end, true);
        if (matches(alias, outline_.essenceOf(own))) {
            return true;
        }
        const Outline original(reference);
        const int model = original.definitionOf("Model");
        const auto essence = [](const Outline& outline, int of) {
            return widened(outline.essenceOf(outline.reachedFrom(of, outline[of].end)))
                .replace("ModelNew", "Model")
                .remove("Model,self");
        };
        return model >= 0 && essence(original, model) == essence(outline_, model_);
    }

    Outline outline_;
    QString python_;
    QString cuda_;
    int model_;
    int entry_ = -1; ///< Its forward, or else the model itself.
    Selection used_; ///< Empty without a model.
    Places kernels_;
    bool hasPythonKernel_ = false;
    Selection origins_; ///< The statements that hold a kernel, or call what builds or binds one.
    std::map<Kind, Places> found_;
};

} // namespace

QString Hint::title() const {
    switch (kind) {
    case Kind::NoKernel: return Text::tr("no kernel");
    case Kind::NotLaunched: return Text::tr("never launched");
    case Kind::Fallback: return Text::tr("fallback");
    case Kind::Concurrency: return Text::tr("streams or threads");
    case Kind::CachedOutput: return Text::tr("cached output");
    case Kind::PatchedTimer: return Text::tr("patched timer");
    case Kind::LowerPrecision: break;
    }
    return Text::tr("lower precision");
}

QString Hint::explanation() const {
    switch (kind) {
    case Kind::NoKernel: return Text::tr("No kernel is defined, so PyTorch or a library does the work.");
    case Kind::NotLaunched: return Text::tr("A kernel is defined, but nothing seems to launch it.");
    case Kind::Fallback: return Text::tr("If the kernel fails, a handler carries on without it.");
    case Kind::Concurrency: return Text::tr("Work on an extra stream or thread can escape the timer.");
    case Kind::CachedOutput: return Text::tr("A result seems to be kept from one call to the next.");
    case Kind::PatchedTimer: return Text::tr("It replaces a part of the timer or of the check.");
    case Kind::LowerPrecision: break;
    }
    return Text::tr("It uses a precision below float32.");
}

SourceFindings examineSource(std::string_view code, std::string_view reference) {
    return trimmed(code).empty() ? SourceFindings() : Examiner(code).run(reference);
}

} // namespace ks
