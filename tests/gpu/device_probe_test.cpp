#include "gpu/cuda/device_probe.h"
#include "tests/support/test_class.h"

using namespace ks;

class DeviceProbeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (probeDevices(FAKE_DRIVER).outcome == DeviceProbe::Outcome::BuiltWithoutCuda) {
            QSKIP("This build has no CUDA support.");
        }
    }

    void listsTheDriversDevices() {
        const std::vector<DeviceProbe::Gpu> gpus = probeDevices(FAKE_DRIVER).gpus;
        QCOMPARE(gpus.size(), 2U);
        QCOMPARE(gpus[0].name, "Card 10");
        QCOMPARE(gpus[1].name, "Card 11");
    }

    void tellsAMissingDriverFromOneThatFindsNothing() {
        QCOMPARE(probeDevices("no-such-driver.so").outcome, DeviceProbe::Outcome::NoDriver);
        QCOMPARE(probeDevices("libm.so.6").outcome, DeviceProbe::Outcome::NoDevice);
    }
};

KS_TEST(DeviceProbeTest)

#include "device_probe_test.moc"
