#pragma once

#include <QString>

#include <functional>
#include <optional>

class QComboBox;
class QFormLayout;
class QWidget;

/// These return at once, like those of views/common/dialogs.h.
namespace ks {

struct KernelFiles;
struct RerunSettings;
struct RunRules;
struct Target;

/// Its data are the names of the modes.
QComboBox* referenceModeBox(const RerunSettings& settings);
QString executionWarning(const QString& source, const Target& target);

/// Adds the fields of these settings to a form. What it returns reads them back.
std::function<RerunSettings(RerunSettings)> addRerunFields(QFormLayout* form, const RerunSettings& now);
/// `onChosen` gets nothing where the user goes back to the rules of the log.
void askForRules(QWidget* parent, const QString& runTitle, const RunRules& now, const RunRules& ofLog,
                 const std::function<void(const std::optional<RunRules>&)>& onChosen);
void askForKernelFiles(QWidget* parent, const KernelFiles& now,
                       const std::function<void(const KernelFiles&)>& onChosen);
void askToExecute(QWidget* parent, const QString& runTitle, const Target& target,
                  const std::function<void()>& onAgreed);

} // namespace ks
