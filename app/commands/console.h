#pragma once

#include "models/runs/model/annotated_run.h"

#include <QStringList>

#include <string>

/// The standard streams. A terminal never receives a log's control characters.
namespace ks {

bool printsToTerminal();

/// To standard output; byte for byte unless that is a terminal. Throws Error if it cannot be written.
void printResult(const std::string& text);

/// To standard error, with `items` indented below it.
void printMessage(const QString& message, const QStringList& items = {});

void printWarning(const QString& warning);
/// To standard error. Of many about lines, only the first.
void printWarnings(const std::vector<Warning>& warnings);

/// Shows progress on standard error if that is a terminal, and erases it when destroyed.
class ProgressLine {
public:
    explicit ProgressLine(QString activity) : activity_(std::move(activity)) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(double shareDone);
    void showText(const QString& text);

private:
    QString activity_;
    QString text_; ///< On show.
};

} // namespace ks
