#pragma once

#include "models/documents/latest_job.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QScrollArea;

namespace ks {

class MappingForm;
class MappingPreview;
struct FileOutline;
struct Mapping;

/// Proposes a mapping for a file, or edits one, with a live preview. It deletes itself when closed.
class MappingDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a `mappingFile`, it starts from a proposal.
    MappingDialog(const QString& logFile, const QString& mappingFile, QWidget* parent);

Q_SIGNALS:
    void saved(const QString& mappingFile);

private:
    void showForm(const FileOutline& outline, const Mapping& start);
    void save();

    QLabel* intro_;
    QScrollArea* scroll_;
    MappingForm* form_ = nullptr;
    MappingPreview* preview_;
    QLineEdit* name_;
    QPushButton* save_;
    LatestJob outlining_{this};
    LatestJob saving_{this};
};

} // namespace ks
