#pragma once

#include "models/rerun/profile/profile.h"

#include <QWidget>

class QComboBox;
class QSplitter;

namespace ks {

class ElidedLabel;

/// A kernel's source beside its SASS or PTX. The caret's line in either is marked in both.
class AssemblyView : public QWidget {
    Q_OBJECT

public:
    AssemblyView();

    /// The profile must have an assembly.
    void setProfile(std::shared_ptr<const Profile> profile, Qt::Orientation orientation);
    /// Counted from 1.
    void markSourceLine(int line);
    /// The lines of the assembly that are marked, from 0.
    std::vector<int> markedLines() const;

private:
    class Editor;

    void showChosen();

    ElidedLabel* title_;
    QComboBox* choice_;
    QSplitter* splitter_;
    Editor* source_;
    Editor* assembly_;
    std::shared_ptr<const Profile> profile_;
    std::vector<int> sourceLines_;
    int markedLine_ = 0;
};

} // namespace ks
