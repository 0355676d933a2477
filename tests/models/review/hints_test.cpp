#include "models/review/hints.h"
#include "tests/support/test_main.h"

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

} // namespace

class HintsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hintsPointAtTheirLines_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& code, const QString& expected) {
            QTest::newRow(name) << code << expected;
        };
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
        row("kept on the model", inForward("self.last = " + launch + "return self.last"),
            "cached_output:5,6");
        row("kept in a global", inForward("seen[x.shape] = " + launch + "return seen[x.shape]"),
            "cached_output:5,6");
        row("keyed by address", inForward("key = x.data_ptr()\n" + launch), "cached_output:5");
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

    void hintsPointAtTheirLines() {
        QFETCH(QString, code);
        QTEST(hintsOf(code.toStdString()), "expected");
        QTEST(hintsOf(code.replace("\n", "\r\n").toStdString()), "expected");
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

int main(int argc, char** argv) {
    return runTests<HintsTest>(argc, argv);
}

#include "hints_test.moc"
