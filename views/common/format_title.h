#pragma once

#include "models/core/translate.h"

#include <QHash>

namespace ks {

/// Most formats have proper names. The rest are translated here, since files keep the English.
inline QString shownFormatTitle(const QString& title) {
    const QHash<QString, QString> translations{
        {"Precision comparison", Text::tr("Precision comparison")},
        {"Liger-Kernel history", Text::tr("Liger-Kernel history")},
        {"CompilerGym autotuning", Text::tr("CompilerGym autotuning")},
        {"CompilerGym RL training", Text::tr("CompilerGym RL training")},
        {"Training set", Text::tr("Training set")},
        {"FlashInfer or SOL-ExecBench trace", Text::tr("FlashInfer or SOL-ExecBench trace")}};
    return translations.value(title, title);
}

} // namespace ks
