#pragma once

#include <QString>

#include <functional>
#include <stop_token>

namespace ks {

struct ReportOptions {
    static constexpr int kUsualMegabytes = 20;

    QString title;                       ///< By default, the names of the runs.
    int mostMegabytes = kUsualMegabytes; ///< For the episodes; what stands above them is always whole.
    double threshold = 1;
    std::stop_token stop;
    std::function<void(double shareDone)> onProgress;
};

/// One HTML page that needs no other file.
struct Report {
    QByteArray html;
    int episodes = 0;
    int episodesShown = 0;
};

} // namespace ks
