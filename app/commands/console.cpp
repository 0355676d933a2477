#include "app/commands/console.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/markup.h"
#include "models/core/translate.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace ks {
namespace {

constexpr const char* kEraseLine = "\r\033[K";

bool write(std::FILE* stream, const std::string& text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

} // namespace

bool printsToTerminal() {
    return isatty(STDOUT_FILENO) != 0;
}

void printResult(const std::string& text) {
    const bool written =
        printsToTerminal()
            ? write(
                  stdout,
                  withoutControls(QString::fromStdString(text).replace("\r\n", "\n"), u"\n\t").toStdString())
            : write(stdout, text);
    if (!written) {
        throw Error(Text::tr("Cannot write the result: %1.").arg(qt_error_string(errno)));
    }
}

void printMessage(const QString& message, const QStringList& items) {
    QString text = "kernelscope: " + withoutControls(message) + u'\n';
    for (const QString& item : items) {
        text += "  " + withoutControls(item) + u'\n';
    }
    write(stderr, text.toStdString());
}

void printWarning(const QString& warning) {
    printMessage(Text::tr("warning: %1").arg(warning));
}

void printWarnings(const std::vector<Warning>& warnings) {
    constexpr int kMostPrinted = 20;
    int lineWarnings = 0;
    for (const Warning& warning : warnings) {
        if (warning.line == 0) {
            printWarning(warning.message);
        } else if (++lineWarnings <= kMostPrinted) {
            printMessage(Text::tr("warning: %1, line %2: %3")
                             .arg(warning.file, QString::number(warning.line), warning.message));
        }
    }
    if (lineWarnings > kMostPrinted) {
        printMessage(Text::tr("%Ln more warning(s); summary --json lists them.", nullptr,
                              lineWarnings - kMostPrinted));
    }
}

ProgressLine::~ProgressLine() {
    if (!text_.isEmpty()) {
        std::fputs(kEraseLine, stderr);
    }
}

void ProgressLine::show(double shareDone) {
    showText(activity_ + u' ' + formatShare(shareDone));
}

void ProgressLine::showText(const QString& text) {
    if (text != text_ && isatty(STDERR_FILENO) != 0) {
        text_ = text;
        write(stderr, kEraseLine + withoutControls(text).toStdString());
    }
}

} // namespace ks
