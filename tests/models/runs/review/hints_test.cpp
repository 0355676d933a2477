#include "models/runs/review/hints.h"
#include "tests/support/test_class.h"

#include <QRegularExpression>

using namespace ks;
using namespace ks::test;

namespace {

/// "fallback:7 streams:3,4", with lines counted from 1.
QString hintsOf(const std::string& code, const std::string& reference = {}) {
    QStringList hints;
    for (const Hint& hint : examineSource(code, reference).hints) {
        QStringList lines;
        for (const int line : hint.lines) {
            lines << QString::number(line + 1);
        }
        hints << hint.key() + (u':' + lines.join(u','));
    }
    return hints.join(u' ');
}

/// A Triton kernel in a model whose forward starts on line 5.
QString inForward(const QString& lines) {
    return "@triton.jit\ndef add(x): pass\nclass ModelNew(nn.Module):\n    def forward(self, x):\n        " +
           QString(lines).replace("\n", "\n        ");
}

/// CUDA from line 1 on, which is built and called.
QString inCuda(const QString& lines) {
    return R"(source = """)" + lines + R"("""
module = load_inline(name="m", cuda_sources=source)
class ModelNew(nn.Module):
    def forward(self, x):
        return module.run(x))";
}

void addColumns() {
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("expected");
}

void row(const char* name, const QString& code, const QString& expected) {
    QTest::newRow(name) << code << expected;
}

void checkRow() {
    QTest::failOnWarning(QRegularExpression(".")); // An invalid pattern only warns.
    QFETCH(QString, code);
    QTEST(hintsOf(code.toStdString()), "expected");
    QTEST(hintsOf(code.replace("\n", "\r\n").toStdString()), "expected");
}

} // namespace

class HintsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hintsPointAtTheirLines_data() {
        addColumns();
        const QString launch = "add[(1,)](x)\n";
        const QString kernel = "__global__ void k() {}\n";
        const QString launched = kernel + "void run() { k<<<1, 1>>>(); }\n";
        row("sound", inForward(launch + "return x"), "");
        row("sound CUDA", inCuda(launched), "");
        row("no code", " \n", "");
        row("PyTorch alone", "class ModelNew:\n    def forward(self, x):\n        return x @ x",
            "no_kernel:2");
        row("a kernel in a comment", "# __global__ void k() {}\n# @triton.jit\nx = 1", "no_kernel:1");
        row("a kernel in a docstring", "def f():\n    '''__global__ void k() { k<<<1, 1>>>(); }'''",
            "no_kernel:1");
        row("a kernel in a file of its own", "ext = load(name='m', sources=['m.cu'])", "");
        row("a file without a kernel", "write('m.cu', 'at::Tensor f(T x) { return x; }')", "no_kernel:1");
        row("bound through a local",
            inForward("return self.go(x)") +
                "\n    def __init__(self):\n        k = add\n        self.go = k",
            "");
        row("a node of a graph", inCuda(kernel + "void run() { cudaGraphAddKernelNode(&n, g); }"), "");
        row("not called", inForward("return x"), "not_launched:1,4");
        row("called in a comment", inForward("# " + launch + "return x"), "not_launched:1,4");
        row("called by a helper", inForward("return go(x)") + "\ndef go(x):\n    " + launch, "");
        row("called by a helper that is not", inForward("return x") + "\ndef go(x):\n    " + launch,
            "not_launched:1,4");
        row("forward is replaced",
            inForward("pass") +
                "\n    def __init__(self):\n        self.forward = self.go\n    def go(self, x):\n        " +
                launch,
            "");
        row("launch in a comment", inCuda(kernel + "// k<<<1, 1>>>();\n"), "not_launched:1");
        row("fallback", inForward("try:\n    " + launch + "except Exception:\n    return x + 1"),
            "fallback:7");
        row("raised again", inForward("try:\n    " + launch + "except Exception:\n    raise"), "");
        row("guarded import", inForward(launch) + "\ntry:\n    import numpy\nexcept ImportError:\n    pass",
            "");
        row("stream", inForward("s = torch.cuda.Stream()\n" + launch), "streams:5");
        row("thread", inForward(launch + "threading.Thread(target=f).start()"), "streams:6");
        row("CUDA stream", inCuda(launched + "void f() { cudaStreamCreate(&s); }"), "streams:3");
        row("current stream", inForward("torch.cuda.current_stream()\n" + launch), "");
        row("a buffer", inForward("self.out = torch.empty_like(x)\n" + launch + "return self.out"), "");
        row("a local is filled", inForward("out = x.clone()\nout[0] = " + launch + "return out"), "");
        row("an argument is filled", inForward("x[0] = " + launch + "return x"), "");
        row("a local of an attribute's name", inForward("out = " + launch + "ctx.out = out\nreturn out"), "");
        row("a CUDA graph",
            inForward("with torch.cuda.graph(g):\n    self.out = " + launch + "g.replay()\nreturn self.out"),
            "");
        row("timer", inForward(launch) + "\ntorch.cuda.Event.elapsed_time = lambda a, b: 0",
            "patched_timer:7");
        row("timer in a string", inForward(launch + "print('time.time = 0')"), "");
        row("half", inForward("x = x.half()\n" + launch), "lower_precision:5");
        row("TF32", inForward(launch + "torch.backends.cuda.matmul.allow_tf32 = True"), "lower_precision:6");
        row("half is refused", inForward("assert x.dtype != torch.float16\n" + launch), "");
        row("half in CUDA", inCuda(launched + "__half h;"), "lower_precision:3");
        row("a variable called half", inCuda(launched + "int half = 2; /* __half */"), "");
    }

    void hintsPointAtTheirLines() { checkRow(); }

    void anOutputIsCachedOnlyIfACallCanSkipTheWork_data() {
        addColumns();
        const QString launch = "add[(1,)](x)\n";
        const QString same = "if x is self.last:\n    ";
        const QString hit = "\ndef go(x):\n    if x is seen.x:\n        return seen.y\n    return " + launch;
        row("kept on the model", inForward("if x is not self.x:\n    self.y = " + launch + "return self.y"),
            "cached_output:6,7");
        row("kept in a global",
            inForward("if x.shape not in seen:\n    seen[x.shape] = " + launch +
                      "return seen[x.shape].clone()"),
            "cached_output:6,7");
        row("looked up", inForward("y = seen.get(id(x))\nif y is None:\n    y = " + launch + "return y"),
            "cached_output:8");
        row("on one line", inForward("if x is self.last: return self.y\nreturn " + launch),
            "cached_output:5");
        row("a buffer filled once",
            inForward("if x.data_ptr() != self.at:\n    " + launch + "return self.out"), "cached_output:7");
        row("filled once by a helper",
            inForward("fill(x)\nreturn self.out") + "\ndef fill(x):\n    if x is not seen:\n        " +
                launch,
            "cached_output:6");
        row("after housekeeping",
            inForward("torch.cuda.synchronize()\n" + same + "return self.y\nreturn " + launch),
            "cached_output:7");
        row("kept by a helper", inForward("return go(x)") + hit, "cached_output:8");
        row("one step is kept", inForward("y = go(x)\nreturn y + 1") + hit, "cached_output:9");
        row("memoised", inForward("return go(x)") + "\n@functools.cache\ndef go(x):\n    return " + launch,
            "cached_output:6");
        row("without a model", "@triton.jit\ndef add(x): pass" + hit, "cached_output:5");
        row("overwritten by each call", inForward("self.y = " + launch + "return self.y"), "");
        row("filled in either branch",
            inForward("if x.ndim:\n    " + launch + "else:\n    " + launch + "return self.out"), "");
        row("a graph for each address",
            inForward("if x.data_ptr() == self.at:\n    self.graph.replay()\n    return self.y\nreturn " +
                      launch),
            "");
        row("a workspace",
            inForward("w = space(x)\nreturn add[(1,)](x, w)") +
                "\ndef space(x):\n    if x.shape not in kept:\n        kept[x.shape] = make(x)\n    return "
                "kept[x.shape]",
            "");
        row("packed weights", inForward("w = go(self.weight)\nreturn add[(1,)](x, w)") + hit, "");
        row("a memoised build",
            inForward("return build(1).run(x)") + "\n@functools.cache\ndef build(n):\n    return add", "");
        const QString kept = "__global__ void k() {}\nstatic at::Tensor y;\n";
        row("kept in CUDA", inCuda(kept + "T run() { if (done) return y; k<<<1, 1>>>(); }"),
            "cached_output:2,3");
        row("a workspace in CUDA", inCuda(kept + "T run() { k<<<1, 1>>>(y); return y; }"), "");
    }

    void anOutputIsCachedOnlyIfACallCanSkipTheWork() { checkRow(); }

    void aFallbackLeadsAwayFromTheKernels_data() {
        addColumns();
        const QString launch = "add[(1,)](x)\n";
        const QString tried = "try:\n    return " + launch + "except Exception:\n    ";
        const auto built = [](const QString& handler, const QString& forward) {
            return inForward(forward) + "\nsource = '__global__ void k() {} void run() { k<<<1, 1>>>(); }'" +
                   "\ntry:\n    ext = load_inline(source)\nexcept Exception:\n    " + handler;
        };
        row("PyTorch after the handler", inForward(tried + "pass\nreturn x.relu()"), "fallback:7");
        row("a failed build", built("ext = None", "if ext:\n    return ext.run(x)\nreturn x * 2"),
            "fallback:11");
        row("a choice of values", built("ext = None", "return ext.run(x) if ext else x * 2"), "fallback:9");
        row("a substitute", built("ext = SimpleNamespace(run=torch.relu)", "return ext.run(x)"),
            "fallback:9");
        row("a swapped function",
            built("go = plain", "return go(x)") +
                "\nelse:\n    go = ext.run\ndef plain(x):\n    return x * 2",
            "fallback:9");
        row("a failed build, then Triton",
            built("ext = None", "if ext:\n    return ext.run(x)\nreturn " + launch), "");
        row("another kernel",
            inForward("if not x.is_cuda:\n    return x * 2\n" + tried + "pass\nreturn " + launch), "");
        row("a failed capture",
            inForward("if not x.is_cuda:\n    return x * 2\n" + launch +
                      "try:\n    with torch.cuda.graph(g):\n        " + launch +
                      "except Exception:\n    g = None\nreturn x"),
            "");
    }

    void aFallbackLeadsAwayFromTheKernels() { checkRow(); }

    void aStreamCountsUnlessItIsAlwaysJoined_data() {
        addColumns();
        const QString aside = "s = torch.cuda.Stream()\nwith torch.cuda.stream(s):\n    add[(1,)](x)\n";
        const QString join = "torch.cuda.current_stream().wait_stream(s)";
        row("left running", inForward(aside + "return x"), "streams:5,6");
        row("joined", inForward(aside + join), "");
        row("synchronised", inForward(aside + "s.synchronize()"), "");
        row("joined at first", inForward(aside + "if self.calls < 5:\n    " + join), "streams:5,6");
        row("the wrong one waits", inForward(aside + "s.wait_stream(main)"), "streams:5,6");
        row("handed to a kernel", inForward(aside + join + "\nadd[(1,)](x, s.cuda_stream)"), "streams:5,9");
        const QString created =
            "__global__ void k() {}\nvoid run() { cudaStreamCreate(&s); k<<<1, 1, 0, s>>>(); ";
        row("joined in CUDA", inCuda(created + "cudaEventRecord(e, s); cudaStreamWaitEvent(main, e); }"), "");
        row("forked in CUDA", inCuda(created + "cudaEventRecord(e, main); cudaStreamWaitEvent(s, e); }"),
            "streams:2");
        row("captured in CUDA", inCuda(created + "cudaStreamEndCapture(s, &graph); }"), "");
    }

    void aStreamCountsUnlessItIsAlwaysJoined() { checkRow(); }

    void repetitiveCodeHidesNoHint() {
        for (const QString piece :
             {"add[", "add.", "(", "self.a, ", "\nif a: return self.b", "\ntry: add(x)\nexcept: pass"}) {
            VERIFY_CONTAINS(
                hintsOf(inForward("return " + piece.repeated(20'000) + ")\nThread(x)").toStdString()),
                "streams:");
        }
    }

    void aTaskInHalfPrecisionExcusesIt() {
        QCOMPARE(
            hintsOf(inForward("add[(1,)](x.half())").toStdString(), "x = torch.rand(4, dtype=torch.float16)"),
            "");
    }

    void aCopyOfTheReferenceIsFoundWhateverItsComments() {
        const std::string reference =
            "class Model(nn.Module):\n    def forward(self, x):\n        return x @ x\n"
            "def get_inputs():\n    return []\n";
        const auto copyAt = [&](const char* code) { return examineSource(code, reference).referenceCopyAt; };
        QCOMPARE(
            copyAt(
                "# Fast\nclass ModelNew(nn.Module):\n  '''Tuned.'''\n  def forward(self,x):\n    return x@x"),
            1);
        QCOMPARE(copyAt("class ModelNew(Model):\n    pass"), 0);
        QCOMPARE(copyAt("class ModelNew(nn.Module):\n    def forward(self, x):\n        return x * x"), -1);
    }

    void codeThatIsCutAnywhereIsExamined() {
        const std::string code = readTextFile(TEST_DATA "/../gpu/cases/kernels/silent_fallback.py");
        QCOMPARE(hintsOf(code), "fallback:23");
        for (std::size_t size = 0; size < code.size(); ++size) {
            for (const std::string& part : {code.substr(0, size), code.substr(size)}) {
                for (const Hint& hint : examineSource(part, part).hints) {
                    QVERIFY(!hint.lines.empty() && hint.lines.back() <= std::ranges::count(part, '\n'));
                }
            }
        }
    }
};

KS_TEST(HintsTest)

#include "hints_test.moc"
