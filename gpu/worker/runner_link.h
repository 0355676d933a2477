#pragma once

#include "gpu/protocol/event.h"
#include "gpu/worker/launch.h"
#include "gpu/worker/runner_parcel.h"

#include <QProcess>
#include <QTimer>

namespace ks {

/// One runner, and the ssh or srun that leads to it. It deletes itself once it is closed or lost, and nothing
/// is left of it on the target.
class RunnerLink : public QObject {
    Q_OBJECT

public:
    struct Loss {
        QString message;
        bool isFinal = false; ///< Another try would end the same way.
    };

    RunnerLink(Target target, bool wantsGpu, QObject* parent);

    /// The runner has said hello.
    bool isReady() const { return hello_.kind == RunnerEvent::Kind::Hello; }
    const RunnerEvent& hello() const { return hello_; }
    void send(const std::string& line);
    /// It emits nothing more.
    void close();

Q_SIGNALS:
    void ready();
    void received(const ks::RunnerEvent& event);
    void lost(const ks::RunnerLink::Loss& loss);

private:
    void start(const QStringList& command);
    void offerRunner();
    void readEvents();
    void beat();
    void followEnd();
    void lose(const Loss& loss);
    void terminate();
    void removeJob();
    QString place() const;

    Target target_;
    Launch launch_;
    RunnerParcel parcel_;
    QProcess process_{this};
    QTimer heartbeat_{this};
    QTimer escalation_{this};
    RunnerEvent hello_;
    QByteArray complaints_; ///< The end of its standard error.
    int silentBeats_ = 0;
    bool isClosing_ = false;
};

} // namespace ks
