#pragma once

#include "models/documents/latest_job.h"

#include <QWidget>

#include <string>

namespace ks {

/// A copy of a kernel that the user may edit. It keeps QScintilla out of the pages.
class DraftView : public QWidget {
    Q_OBJECT

public:
    DraftView();

    std::string code() const;
    /// Also forgets the undo history and the error.
    void setCode(const std::string& code);
    /// As one step that can be undone. Like setCode(), it does not emit edited().
    void replaceCode(const std::string& code);
    /// Puts the caret on a line, counted from 1, and the message under it.
    void showError(int line, const QString& message);
    void clearError();
    int currentLine() const;

Q_SIGNALS:
    void edited();

private:
    class Editor;

    void restyle();

    Editor* editor_;
    std::string withheld_; ///< Code that would make the editor crawl. It can be re-run, but not edited.
    LatestJob styling_{this};
};

} // namespace ks
