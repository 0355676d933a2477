#include "views/code/draft_view.h"

#include "models/code/text_diff.h"
#include "models/core/strings.h"
#include "views/code/themed_editor.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <Qsci/qscicommand.h>
#include <Qsci/qscicommandset.h>

namespace ks {
namespace {

bool isTooLongToEdit(std::string_view code) {
    constexpr std::size_t kMostBytes = 4 << 20;
    constexpr std::size_t kLongestLine = 50'000;
    return code.size() > kMostBytes || std::ranges::any_of(splitLines(code), [](std::string_view line) {
               return line.size() > kLongestLine;
           });
}

} // namespace

class DraftView::Editor : public ThemedEditor {
public:
    static constexpr int kErrorMarker = 0;
    static constexpr int kErrorStyle = 16;

    using ThemedEditor::send;

    Editor() {
        setAutoIndent(true);
        setIndentationsUseTabs(false);
        setBackspaceUnindents(true);
        setEolMode(EolUnix);
        setAnnotationDisplay(AnnotationStandard);
        send(SCI_SETSCROLLWIDTH, 1);
        send(SCI_SETSCROLLWIDTHTRACKING, 1);
        send(SCI_SETMARGINTYPEN, 0, SC_MARGIN_NUMBER);
        send(SCI_SETMARGINWIDTHN, 1, 0);
        send(SCI_SETMARGINLEFT, 0, 8);
        send(SCI_MARKERDEFINE, kErrorMarker, SC_MARK_BACKGROUND);
        // The window's keys, which here would cut, double or swap lines.
        for (const Qt::Key key : {Qt::Key_D, Qt::Key_L, Qt::Key_T, Qt::Key_U}) {
            for (const QKeyCombination chord : {Qt::CTRL | key, Qt::CTRL | Qt::SHIFT | key}) {
                if (QsciCommand* command = standardCommands()->boundTo(chord.toCombined())) {
                    command->setKey(0);
                }
            }
        }
        applyTheme();
        connect(&Theme::instance(), &Theme::changed, this, [this] { applyTheme(); });
    }

    /// With a length, since a NUL would end a C string.
    void replaceAll(const std::string& code) {
        send(SCI_TARGETWHOLEDOCUMENT);
        SendScintilla(SCI_REPLACETARGET, static_cast<std::uintptr_t>(code.size()), code.data());
    }

private:
    void applyTheme() {
        applyTextTheme();
        send(SCI_MARKERSETBACK, kErrorMarker, bgr(colors().removedLine));
        send(SCI_STYLESETFORE, kErrorStyle, bgr(colors().bad));
        send(SCI_STYLESETBACK, kErrorStyle, bgr(colors().removedLine));
        send(SCI_SETMARGINWIDTHN, 0, SendScintilla(SCI_TEXTWIDTH, STYLE_LINENUMBER, "00000"));
    }
};

DraftView::DraftView() : editor_(new Editor) {
    column(this)->addWidget(editor_);
    setFocusProxy(editor_);
    editor_->setAccessibleName(tr("Copy of the kernel"));
    connect(editor_, &QsciScintilla::textChanged, this, [this] {
        restyle();
        Q_EMIT edited();
    });
}

std::string DraftView::code() const {
    if (!withheld_.empty()) {
        return withheld_;
    }
    const auto size = static_cast<std::size_t>(editor_->send(Editor::SCI_GETLENGTH));
    std::string code(size + 1, '\0');
    editor_->SendScintilla(Editor::SCI_GETTEXT, code.size(), static_cast<void*>(code.data()));
    code.resize(size);
    return code;
}

void DraftView::setCode(const std::string& code) {
    replaceCode(code);
    editor_->send(Editor::SCI_EMPTYUNDOBUFFER);
    editor_->send(Editor::SCI_GOTOPOS, 0);
}

void DraftView::replaceCode(const std::string& code) {
    const QSignalBlocker silence(this);
    clearError();
    withheld_ = isTooLongToEdit(code) ? code : std::string();
    editor_->setReadOnly(false);
    editor_->replaceAll(
        withheld_.empty()
            ? code
            : "# " + tr("This kernel, or one of its lines, is too long to edit here. It is re-run as "
                        "logged.")
                         .toStdString());
    editor_->setReadOnly(!withheld_.empty());
}

void DraftView::showError(int line, const QString& message) {
    constexpr int kMostLines = 6;
    constexpr int kLongestMessage = 1'000;
    clearError();
    const int index = std::clamp(line, 1, editor_->lines()) - 1;
    editor_->send(Editor::SCI_MARKERADD, index, Editor::kErrorMarker);
    editor_->annotate(
        index,
        message.section("\n\n", 0, 0).section(u'\n', 0, kMostLines - 1).left(kLongestMessage).trimmed(),
        Editor::kErrorStyle);
    editor_->send(Editor::SCI_GOTOLINE, index);
    editor_->send(Editor::SCI_SETFIRSTVISIBLELINE, std::max(0, index - 3));
}

void DraftView::clearError() {
    editor_->send(Editor::SCI_MARKERDELETEALL, Editor::kErrorMarker);
    editor_->send(Editor::SCI_ANNOTATIONCLEARALL);
}

int DraftView::currentLine() const {
    return static_cast<int>(
               editor_->send(Editor::SCI_LINEFROMPOSITION, editor_->send(Editor::SCI_GETCURRENTPOS))) +
           1;
}

void DraftView::restyle() {
    if (!withheld_.empty()) {
        styling_.cancel();
        return;
    }
    styling_.start([this, code = code()](const LatestJob::Context&) {
        return [this, styles = highlight(code, Language::Python)] {
            editor_->send(Editor::SCI_STARTSTYLING, 0);
            editor_->SendScintilla(Editor::SCI_SETSTYLINGEX, static_cast<std::uintptr_t>(styles.size()),
                                   reinterpret_cast<const char*>(styles.data()));
        };
    });
}

} // namespace ks
