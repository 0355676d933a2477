#include "models/rerun/pages/profile_dashboard.h"
#include "models/rerun/profile/explanation.h"
#include "models/rerun/profile/logged_profile.h"
#include "models/rerun/profile/turn_profiles.h"
#include "tests/support/reruns.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

class ProfileTest : public QObject {
    Q_OBJECT

    Folder folder_;

    /// Of one launch of a millisecond, on a GPU with 100 multiprocessors.
    static Profile profileOf(const QByteArray& launch, const QByteArray& more = "'kernel_ms': 1") {
        return Profile::of(
                   resultOf(
                       "'stage': 'correct', " + more +
                       ", 'profile': {'version': 1, 'multiprocessors': 100, "
                       "'kernel': [{'name': 'void a::k<4>(float*)', 'own': true, 'ms': 1, 'grid': [500], " +
                       launch + "}]}"))
            .value_or(Profile());
    }

private Q_SLOTS:
    void theSentenceFollowsFromTheNumbers() {
        const auto floor = [](const char* ms) {
            return QByteArray("'kernel_ms': 1, 'roofline': {'bound': 'memory', 'floor_ms': ") + ms + '}';
        };
        for (const auto& [profile, text] : std::initializer_list<std::pair<Profile, QString>>{
                 {profileOf("'spill_bytes': 32", floor("0.91")),
                  "Bound by memory, at 91% of the measured bandwidth: at most 1.1× is left."},
                 {profileOf("'spill_bytes': 96", floor("0.2")),
                  "It reaches 20% of the measured bandwidth: at most 5.0× is left. k spills 96 bytes a "
                  "thread."},
                 {profileOf("'grid': [4, 4]", floor("0.2")),
                  "Too few blocks: k has 16 for 100 multiprocessors, so 84% of them stay idle."},
                 {profileOf("'counters': {'dram': 0.9, 'memory': 0.9, 'compute': 0.1}", floor("0.5")),
                  "Bound by memory: k keeps the DRAM at 90% of its peak, but moving each byte only once "
                  "would take 50% of the call's time."},
                 {profileOf("'counters': {'memory': 0.3, 'compute': 0.1, 'store_coalescing': 0.125, "
                            "'stalls': {'wait': 0.1, 'barrier': 0.6}}"),
                  "Bound by waiting: k reaches only 10% of the peak in instructions and 30% in memory. Its "
                  "warps wait for a barrier in 60% of their cycles. The stores of k are scattered: they use "
                  "13% of each sector that they touch."},
                 // Under the floor it does other work than was counted, so the floor says nothing.
                 {profileOf("'own': true", floor("3")), " "}}) {
            QCOMPARE(explain(profile).sentence(), text);
        }
    }

    void anEditIsExplainedByWhatMoved() {
        Profile before = profileOf("'spill_bytes': 0, 'occupancy': 0.5, 'counters': {'dram': 0.5}");
        Profile after = profileOf("'ms': 4, 'spill_bytes': 96, 'occupancy': 1, 'counters': {'dram': 0.45}",
                                  "'kernel_ms': 4");
        before.title = "Turn 4";
        after.title = "Turn 5";
        QCOMPARE(explainChange(before, after).sentence(),
                 "Turn 5 is 4.00× slower than Turn 4. Its longest launch now spills 96 bytes a thread, from "
                 "0; allows an "
                 "occupancy of 100%, from 50%.");
        after.kernel[0].milliseconds = 0.5;
        VERIFY_CONTAINS(explainChange(before, after).evidence, "say otherwise");
    }

    void launchesWithoutAnEntryAreCounted() {
        const Profile many = profileOf("'ms': 0.002}, {'name': '299 more launches', 'ms': 1, 'count': 299");
        VERIFY_CONTAINS(explain(many).evidence, "the longest of 300 takes");
        VERIFY_CONTAINS(explainChange(many, profileOf("'own': true")).evidence, "go from 300 to 1.");

        std::string printed;
        for (int index = 0; index < 300; ++index) {
            printed += index == 200 ? "splat::late" : "at::native::early";
            printed +=
                "() (1, 1, 1)x(32, 1, 1), Context 1, Stream 7\nMemory Throughput  %  40\nDuration  ms  ";
            printed += index == 200 ? "2\n" : "1\n";
        }
        const Profile logged = loggedProfile({}, {}, printed).value_or(Profile());
        QCOMPARE(logged.launchCount, 300.0);
        QCOMPARE(logged.longest().shortName(), "late");
        QVERIFY(logged.longest().isOwn && !logged.kernel.front().isOwn);
    }

    void launchesThatOverlapGetARowOfTheirOwn() {
        const Dashboard dashboard =
            profileDashboard({profileOf("'start_ms': 0}, {'name': 'b', 'start_ms': 0.5, 'ms': 2}, {'name': "
                                        "'c', 'start_ms': 3, 'ms': 1")});
        const auto& spec = std::get<BarChartSpec>(dashboard.charts.at(0).spec);
        QCOMPARE(spec.bars.size(), 2U);
        QCOMPARE(spec.bars[0].total(), 4.0);
        QCOMPARE(spec.bars[1].total(), 2.5);
        QCOMPARE(spec.fullScale, 4.0);
    }

    void aDamagedOrNewerProfileIsNone() {
        for (const char* profile :
             {"{'version': 2, 'kernel': [{}]}", "{'version': 1, 'kernel': []}", "7", "null"}) {
            QVERIFY(!Profile::of(resultOf(QByteArray("'stage': 'correct', 'profile': ") + profile)));
        }
        QCOMPARE(profileDashboard({profileOf("'ms': null, 'grid': 'x', 'counters': [1], 'name': 5")})
                     .charts.size(),
                 1U);
    }

    void aLoggedProfileIsTheTurnsOwnWithEveryLaunch() {
        const auto launch = [](const QByteArray& name, const QByteArray& duration) {
            return "  " + name +
                   "(float *) (16, 2, 1)x(256, 1, 1), Context 1, Stream 7, Device 0, CC 8.9\\n"
                   "    Memory Throughput                 %        80.45\\n"
                   "    Memory Throughput           Gbyte/s       790.10\\n"
                   "    Duration                         " +
                   duration +
                   "\\n"
                   "    Static Shared Memory Per Block        byte/block              16\\n"
                   "    Dynamic Shared Memory Per Block      Kbyte/block            8.19\\n"
                   "    # SMs                                         SM             128\\n";
        };
        const auto metrics = [](const QByteArray& ms) {
            return "{'sections': {'s': {'Duration': {'unit': 'ms', 'value': " + ms +
                   "}, 'Registers Per Thread': {'value': 30}}}}";
        };
        const QByteArray head =
            "{'ref': 'r', 'src': 'logged', 'error_type': 'PASS', 'time': {'mean': 2}, 'metadata': {";
        folder_.write("run/9_Add.py/0_20260101-100000.json",
                      json(head + "'nsight_metrics': " + metrics("7") + "}}"));
        folder_.write("run/9_Add.py/1_20260101-110000.json",
                      json(head + "'prev_nsight_metrics': " + metrics("7") +
                           ", 'nsight_metrics': " + metrics("1.02") + ", 'profile_stdout': '" +
                           launch("sum", "us       1,290.50") + launch("scale", "ms         1.02") + "'}}"));
        const AnnotatedRunPointer run = loadRun(folder_.path("run"));
        const std::vector<ProfileSet> sets =
            profilesOf({{{run, run->episodes[0], 0}, "a"}, {{run, run->episodes[0], 1}, "b"}}, {});
        QCOMPARE(sets.size(), 1U);
        QCOMPARE(sets[0].profiles.at(0).longest().milliseconds, 7.0);
        const Profile& later = sets[0].profiles.at(1);
        QCOMPARE(later.kernel.size(), 2U);
        QCOMPARE(later.longest().shortName(), "sum");
        QCOMPARE(later.kernel[1].startMs, 1.2905);
        QCOMPARE(later.kernel[1].blocks(), 32.0);
        QCOMPARE(later.kernel[1].memory, 0.8045);
        QCOMPARE(later.kernel[1].sharedBytes, 8206.0);
        QCOMPARE(later.multiprocessors, 128.0);
    }

    void printedFiguresNeedNoHeadingButADecimalCommaIsNoNumber() {
        const std::optional<Profile> profile =
            loggedProfile({}, {},
                          "Section: GPU Speed Of Light Throughput\r\nDuration   usecond  500\r\nMemory "
                          "Throughput  %  40\r\nDRAM Throughput  %  80,45\r\n");
        QVERIFY(profile && profile->longest().milliseconds == 0.5 && !isKnown(profile->longest().dram));
    }

    void onlyProfilesOfOneModelOfGpuAreCompared() {
        const AnnotatedRunPointer run = folder_.load(episodeWithCode("a", "compared", {"first", "second"}));
        for (const auto& [code, device] : {std::pair{"first", "One"}, {"second", "One"}, {"second", "Two"}}) {
            storeResult({"compared", code}, resultOf(QByteArray("'stage': 'correct', 'device': '") + device +
                                                     "', 'profile': {'version': 1, 'kernel': [{'ms': 1}]}"));
        }
        std::map<QString, QStringList> missing;
        for (const ProfileSet& set :
             profilesOf({{{run, run->episodes[0], 0}, "a"}, {{run, run->episodes[0], 1}, "b"}}, {})) {
            missing[set.profiles.back().device] = set.missing;
        }
        QCOMPARE(missing, (std::map<QString, QStringList>{{"One", {}}, {"Two", {"a"}}}));
    }
};

KS_TEST(ProfileTest)

#include "profile_test.moc"
