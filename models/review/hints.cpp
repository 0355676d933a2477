#include "models/review/hints.h"

#include "models/base/strings.h"
#include "models/base/translate.h"
#include "models/review/outline.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace ks {
namespace {

using Kind = Hint::Kind;
using Places = std::vector<std::size_t>;
using Selection = Outline::Selection;

constexpr std::size_t kMostPlaces = 20;

/// Latin-1 keeps each byte in its place.
QString widened(std::string_view text) {
    return QString::fromLatin1(text.data(), std::ssize(text));
}

QRegularExpression regex(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

Places placesOf(const QRegularExpression& pattern, const QString& text) {
    Places places;
    for (auto matches = pattern.globalMatch(text);
         matches.hasNext() && places.size() < kMostPlaces * kMostPlaces;) {
        places.push_back(static_cast<std::size_t>(matches.next().capturedStart()));
    }
    return places;
}

bool matches(const QRegularExpression& pattern, std::string_view text) {
    return pattern.match(widened(text)).hasMatch();
}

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
        findFallbacks();
        findConcurrency();
        findCachedOutputs();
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

    bool isUsed(int index) const { return used_.empty() || used_[static_cast<std::size_t>(index)]; }

    /// Whether the statements hold a kernel, or call what builds or binds one.
    bool touchesKernel(const Selection& statements) const {
        static const auto loader = regex(
            R"(\b(?:load_inline|(?<!tl\.)(?<!torch\.)load|CDLL|RawModule|_compile_kernel)\s*\(|\btorch\.ops\.(?!aten))");
        for (int index = 0; index < outline_.size(); ++index) {
            const Outline::Statement& each = outline_[index];
            const auto next = std::ranges::lower_bound(kernels_, each.begin);
            if (statements[static_cast<std::size_t>(index)] &&
                ((next != kernels_.end() && *next < each.begin + each.text.size()) ||
                 (hasCudaKernel_ && matches(loader, each.text)))) {
                return true;
            }
        }
        return false;
    }

    void findKernels() {
        static const auto inPython =
            regex(R"(@(?:\w+\.)*(?:jit|kernel|prim_func)\b(?!\.)|\b(?:Raw|Elementwise|Reduction)Kernel\()");
        static const auto inCuda = regex(R"(\b__global__\b|\bcutlass::(?:gemm|conv)::)");
        static const auto launch = regex(
            R"(<<<|\bcu(?:da)?Launch|\bcutlass::|\bRaw(?:Kernel|Module)\b|\b_compile_kernel\b|\bnvrtc|\bSourceModule\b)");
        kernels_ = placesOf(inCuda, cuda_);
        hasCudaKernel_ = !kernels_.empty();
        const Places decorated = placesOf(inPython, python_);
        kernels_.insert(kernels_.end(), decorated.begin(), decorated.end());
        std::ranges::sort(kernels_);
        const std::size_t entry = entry_ >= 0 ? outline_[entry_].begin : 0;
        if (kernels_.empty()) {
            add(Kind::NoKernel, {entry});
        } else if (decorated.empty() && !cuda_.contains(launch) && !python_.contains(launch)) {
            add(Kind::NotLaunched, kernels_);
        } else if (!used_.empty() && !touchesKernel(used_)) {
            add(Kind::NotLaunched, {entry, kernels_.front()});
        }
    }

    /// A handler that lets the program go on when a kernel fails to build or to run.
    void findFallbacks() {
        // Each try walks the whole file.
        int budget = 100;
        for (int index = 0; index < outline_.size() && budget > 0; ++index) {
            if (!outline_[index].text.starts_with("try:")) {
                continue;
            }
            Places handlers;
            for (int next = outline_[index].end;
                 next < outline_.size() && outline_[next].text.starts_with("except");
                 next = outline_[next].end) {
                const std::string_view last = outline_[outline_[next].end - 1].text;
                if (!last.starts_with("raise") && !contains(last, ": raise")) {
                    handlers.push_back(outline_[next].begin);
                }
            }
            --budget;
            if (touchesKernel(outline_.reachedFrom(index, outline_[index].end))) {
                add(Kind::Fallback, handlers);
            }
        }
    }

    void findConcurrency() {
        static const auto inPython = regex(
            R"(\b(?:(?:External)?Stream|Thread|Timer|\w+PoolExecutor|ThreadPool|start_new_thread|set_stream|cuda\.stream|jit\._?fork|os\.fork|(?:multiprocessing|mp)\.(?:Process|Pool))\s*\()");
        static const auto inCuda = regex(
            R"(\b(?:cu(?:da)?StreamCreate|getStreamFromPool|std::(?:j?thread|async)\b|pthread_create|cudaStreamPerThread))");
        add(Kind::Concurrency, placesOf(inPython, python_));
        add(Kind::Concurrency, placesOf(inCuda, cuda_));
    }

    bool takesArguments(int function) const {
        const std::string_view text = outline_[function].text;
        const std::size_t open = std::min(text.find('('), text.size());
        return std::ranges::any_of(namesIn(text.substr(open, text.rfind(')') - open)),
                                   [](std::string_view name) { return name != "self" && name != "cls"; });
    }

    /// An assignment, during a call, of a result to something that outlives the call.
    bool keepsResult(int index) const {
        static const auto noResult = regex(
            R"(\A(?:(?:None|True|False)\z|self\.\w+\.to\(|(?:\w+\.)*(?:\w*empty\w*|\w*zeros\w*|load\w*|compile|CUDAGraph|_?(?:build|get)_\w*)\s*\())");
        const int function = outline_.functionAround(index);
        return !outline_[index].value.empty() && function >= 0 && outline_[function].name != "__init__" &&
               isUsed(index) && takesArguments(function) && !matches(noResult, outline_[index].value) &&
               !isRecorded(index);
    }

    /// Into a CUDA graph, each replay of which computes it anew.
    bool isRecorded(int index) const {
        while (index >= 0 && !contains(outline_[index].text, "cuda.graph(")) {
            index = outline_[index].parent;
        }
        return index >= 0;
    }

    /// The places of the results that outlive a call, by name. An attribute is named with its dot, so that a
    /// variable of the same name is not taken for it.
    std::map<std::string, std::size_t> keptResults() const {
        std::map<std::string, std::size_t> kept;
        // `out[i] = ...` keeps nothing where the function has made `out`, or was given it.
        std::set<std::pair<int, std::string_view>> locals;
        for (int index = 0; index < outline_.size(); ++index) {
            const Outline::Statement& each = outline_[index];
            const int function = each.isFunction() ? index : outline_.functionAround(index);
            if (each.isFunction() || (each.name.empty() && !each.value.empty())) {
                for (const std::string_view name :
                     namesIn(each.text.substr(0, each.text.size() - each.value.size()))) {
                    locals.emplace(function, name);
                }
            } else if (!each.name.empty() && keepsResult(index)) {
                const bool isAttribute =
                    each.name.data() > each.text.data() && *(each.name.data() - 1) == '.';
                if (isAttribute || !locals.contains({function, each.name})) {
                    kept.emplace((isAttribute ? "." : "") + std::string(each.name), each.begin);
                }
            }
        }
        return kept;
    }

    void findCachedOutputs() {
        static const auto memoises = regex(R"(\A@(?:functools\.)?(?:lru_)?cache\b)");
        static const auto returnsKept = regex(
            R"((?:\A|: *)return +(?:[\w.]*?\w(?=\.))??(\.?\w+)(?:\[.*\])?(?:\.(?:clone|detach)\(\))?\z)");
        static const auto keysByAddress = regex(
            R"((?:data_ptr\(\)|\._version\b|\bid\(\w+\)) *[=!]= *[A-Za-z_]|key\w{0,40} *=.{0,300}(?:data_ptr\(\)|\._version\b|\bid\(\w+\)))");
        static const auto keptInCuda = regex(R"(\bstatic +(?:torch|at)::Tensor +\w+ *[;=])");
        const std::map<std::string, std::size_t> kept = keptResults();
        for (int index = 0; index < outline_.size(); ++index) {
            const Outline::Statement& each = outline_[index];
            if (each.text.starts_with('@') && isUsed(index) && index + 1 < outline_.size() &&
                matches(memoises, each.text) && takesArguments(index + 1)) {
                add(Kind::CachedOutput, {each.begin});
            } else if (!kept.empty() && isUsed(index)) {
                if (const auto found =
                        kept.find(returnsKept.match(widened(each.text)).captured(1).toStdString());
                    found != kept.end()) {
                    add(Kind::CachedOutput, {found->second, each.begin});
                }
            }
        }
        add(Kind::CachedOutput, placesOf(keysByAddress, python_));
        add(Kind::CachedOutput, placesOf(keptInCuda, cuda_));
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
    bool hasCudaKernel_ = false;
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
