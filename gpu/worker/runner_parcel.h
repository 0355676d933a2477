#pragma once

#include <QMap>
#include <QStringList>

#include <string>

namespace ks {

/// The runner that serves this machine.
QString ownRunner();

/// This machine's runner with its harness, for a host that may lack it. gpu/harness/receive.py takes it
/// there.
class RunnerParcel {
public:
    /// Reads the files. It is empty if the installation lacks them.
    static RunnerParcel pack();
    /// What the host runs, before the runner's own arguments. It needs a shell and any Python.
    static QStringList receiver(const QString& chosenPython);

    bool isEmpty() const { return files_.isEmpty(); }
    /// The receiver's first input: its program, and the checksums of what it should have.
    std::string offer() const;
    /// For a receiver that says that something is absent.
    std::string contents() const;

private:
    QMap<QString, QByteArray> files_; ///< By their paths below the installation's prefix.
};

} // namespace ks
