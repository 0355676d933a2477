#include "views/code/assembly_view.h"

#include "models/code/syntax.h"
#include "models/core/strings.h"
#include "views/code/themed_editor.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QRegularExpression>
#include <QSplitter>

namespace ks {
namespace {

/// An offset is muted, and an operation stands out; most of all one on memory.
std::vector<Style> assemblyStyles(const std::string& text) {
    static const QRegularExpression line(
        R"(^([0-9a-f]+  )?(?:@\S+ )?(?:((?:LD|ST|ATOM|RED|UTMA|ld\.|st\.|atom|red\.|cp\.)[\w.:]*)|([A-Za-z][\w.:]*)))",
        QRegularExpression::MultilineOption);
    constexpr std::array kStyles{Style::Comment, Style::Cuda, Style::Keyword};
    std::vector<Style> styles(text.size());
    for (const QRegularExpressionMatch& match :
         line.globalMatch(QString::fromLatin1(text.data(), std::ssize(text)))) {
        for (int group = 1; const Style style : kStyles) {
            std::fill_n(styles.begin() + std::max<qsizetype>(0, match.capturedStart(group)),
                        match.capturedLength(group), style);
            ++group;
        }
    }
    return styles;
}

} // namespace

class AssemblyView::Editor : public ThemedEditor {
public:
    Editor(const QString& name, int marginType) {
        setAccessibleName(name);
        setFrameShape(QFrame::NoFrame);
        send(SCI_SETSCROLLWIDTHTRACKING, 1);
        send(SCI_SETMARGINTYPEN, 0, marginType);
        send(SCI_SETMARGINWIDTHN, 1, 0);
        send(SCI_SETMARGINLEFT, 0, 8);
        send(SCI_MARKERDEFINE, 0, SC_MARK_BACKGROUND);
        send(SCI_SETUNDOCOLLECTION, 0);
        applyTheme();
        connect(&Theme::instance(), &Theme::changed, this, [this] { applyTheme(); });
    }

    /// `numbers` stand in the margin, if that shows text.
    void setLines(std::string text, const std::vector<Style>& styles, const std::vector<int>& numbers = {}) {
        const QSignalBlocker silence(this);
        // The editor would count a lone one as a line.
        std::ranges::replace(text, '\r', ' ');
        setReadOnly(false);
        send(SCI_CLEARALL);
        SendScintilla(SCI_APPENDTEXT, static_cast<std::uintptr_t>(text.size()), text.data());
        setReadOnly(true);
        send(SCI_SETSCROLLWIDTH, 1);
        send(SCI_STARTSTYLING, 0);
        SendScintilla(SCI_SETSTYLINGEX, static_cast<std::uintptr_t>(styles.size()),
                      reinterpret_cast<const char*>(styles.data()));
        for (int line = 0; const int number : numbers) {
            setMarginText(line++, number > 0 ? QString::number(number) : QString(), STYLE_LINENUMBER);
        }
    }

    /// It scrolls to the first, unless the user is in this editor or sees that already.
    void mark(const std::vector<int>& lines) {
        send(SCI_MARKERDELETEALL, 0);
        for (const int line : lines) {
            send(SCI_MARKERADD, line, 0);
        }
        const long top = send(SCI_GETFIRSTVISIBLELINE);
        if (!lines.empty() && !hasFocus() &&
            (lines.front() < top || lines.front() >= top + send(SCI_LINESONSCREEN))) {
            send(SCI_SETFIRSTVISIBLELINE, std::max(0, lines.front() - 2));
        }
    }

private:
    void applyTheme() {
        applyTextTheme();
        send(SCI_MARKERSETBACK, 0, bgr(Theme::instance().color(Ink::Selection)));
        send(SCI_SETMARGINWIDTHN, 0, SendScintilla(SCI_TEXTWIDTH, STYLE_LINENUMBER, "00000"));
    }
};

AssemblyView::AssemblyView()
    : title_(new ElidedLabel),
      choice_(new QComboBox),
      splitter_(new QSplitter),
      source_(new Editor(tr("Source"), Editor::SC_MARGIN_NUMBER)),
      assembly_(new Editor(tr("Assembly"), Editor::SC_MARGIN_RTEXT)) {
    constexpr int kChoiceLetters = 26;
    choice_->setAccessibleName(tr("Kernel and language"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice_->setMinimumContentsLength(kChoiceLetters);
    auto* bar = new QWidget;
    setRole(bar, "bar");
    QBoxLayout* heading = row(bar, {12, 3, 8, 4}, 8);
    heading->addWidget(title_, 1);
    heading->addWidget(choice_);
    splitter_->setHandleWidth(1);
    splitter_->addWidget(source_);
    splitter_->addWidget(assembly_);
    QBoxLayout* layout = column(this);
    layout->addWidget(bar);
    layout->addWidget(splitter_, 1);

    connect(choice_, &QComboBox::activated, this, &AssemblyView::showChosen);
    connect(source_, &Editor::cursorPositionChanged, this, [this](int line) {
        if (source_->hasFocus()) {
            markSourceLine(line + 1);
        }
    });
    connect(assembly_, &Editor::cursorPositionChanged, this, [this](int line) {
        if (assembly_->hasFocus() && line < std::ssize(sourceLines_)) {
            markSourceLine(sourceLines_[static_cast<std::size_t>(line)]);
        }
    });
}

void AssemblyView::setProfile(std::shared_ptr<const Profile> profile, Qt::Orientation orientation) {
    profile_ = std::move(profile);
    title_->setFullText(profile_->title);
    splitter_->setOrientation(orientation);
    splitter_->setSizes({QWIDGETSIZE_MAX / 2, QWIDGETSIZE_MAX / 2});
    source_->setLines(profile_->source, highlight(profile_->source, Language::Python));
    choice_->clear();
    for (const Profile::Assembly& each : profile_->assemblies) {
        choice_->addItem(excerpt(each.language) + " · " + ProfiledLaunch{each.name}.shortName());
    }
    const auto longest =
        std::ranges::find(profile_->assemblies, profile_->longest().name, &Profile::Assembly::name);
    choice_->setCurrentIndex(static_cast<int>(longest - profile_->assemblies.begin()) % choice_->count());
    showChosen();
}

void AssemblyView::showChosen() {
    static const QRegularExpression load(R"(\b(LDG\b|ld\.global))");
    const Profile::Assembly& chosen =
        profile_->assemblies.at(static_cast<std::size_t>(choice_->currentIndex()));
    sourceLines_ = chosen.sourceLines;
    assembly_->setLines(chosen.text, assemblyStyles(chosen.text), sourceLines_);
    // It opens at the first load, where the work starts.
    const QString text = toQString(chosen.text);
    const auto first =
        static_cast<std::size_t>(text.left(std::max<qsizetype>(0, text.indexOf(load))).count(u'\n'));
    markSourceLine(first < sourceLines_.size() ? sourceLines_[first] : 0);
    assembly_->setFirstVisibleLine(std::max(0, static_cast<int>(first) - 2));
}

void AssemblyView::markSourceLine(int line) {
    markedLine_ = line;
    source_->mark(line > 0 ? std::vector{line - 1} : std::vector<int>());
    assembly_->mark(markedLines());
}

std::vector<int> AssemblyView::markedLines() const {
    std::vector<int> lines;
    for (int index = 0; const int line : sourceLines_) {
        if (line == markedLine_ && line > 0) {
            lines.push_back(index);
        }
        ++index;
    }
    return lines;
}

} // namespace ks
