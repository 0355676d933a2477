#include "views/code/themed_editor.h"

#include "models/core/strings.h"
#include "views/common/theme.h"

#include <QWheelEvent>
#include <Qsci/qscicommandset.h>

#include <cmath>

namespace ks {

ThemedEditor::ThemedEditor() {
    setUtf8(true);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    setTabWidth(4);
    send(SCI_SETLEXER, SCLEX_CONTAINER);
    send(SCI_SETEXTRAASCENT, 2);
    send(SCI_SETEXTRADESCENT, 1);
    for (const char16_t control : kBidiControls) {
        SendScintilla(SCI_SETREPRESENTATION, QString(QChar(control)).toUtf8().constData(),
                      QString::asprintf("U+%04X", unsigned{control}).toUtf8().constData());
    }
    // The size of the text is the whole window's.
    for (const QsciCommand::Command zoom : {QsciCommand::ZoomIn, QsciCommand::ZoomOut}) {
        standardCommands()->find(zoom)->setKey(0);
    }
}

void ThemedEditor::wheelEvent(QWheelEvent* event) {
    event->modifiers().testFlag(Qt::ControlModifier) ? event->ignore() : QsciScintilla::wheelEvent(event);
}

long ThemedEditor::bgr(const QColor& color) {
    return color.red() + 0x100L * color.green() + 0x10000L * color.blue();
}

long ThemedEditor::send(unsigned message, long first, long second) const {
    return SendScintilla(message, static_cast<unsigned long>(first), second);
}

void ThemedEditor::applyTextTheme() {
    const Theme& theme = Theme::instance();
    const QByteArray family = QFontInfo(theme.codeFont()).family().toUtf8();
    SendScintilla(SCI_STYLESETFONT, STYLE_DEFAULT, family.constData());
    send(SCI_STYLESETSIZEFRACTIONAL, STYLE_DEFAULT,
         std::lround(theme.codeFont().pointSizeF() * int{SC_FONT_SIZE_MULTIPLIER}));
    send(SCI_STYLESETFORE, STYLE_DEFAULT, bgr(colors().text));
    send(SCI_STYLESETBACK, STYLE_DEFAULT, bgr(colors().surface));
    send(SCI_STYLECLEARALL);
    for (int style = 0; style <= static_cast<int>(Style::Notice); ++style) {
        send(SCI_STYLESETFORE, style, bgr(theme.color(static_cast<Style>(style))));
    }
    send(SCI_STYLESETFORE, STYLE_LINENUMBER, bgr(colors().muted));
    send(SCI_STYLESETBACK, STYLE_LINENUMBER, bgr(colors().surface));
    send(SCI_SETCARETFORE, bgr(colors().text));
    send(SCI_SETSELFORE, 0);
    send(SCI_SETSELBACK, 1, bgr(colors().accent));
    send(SCI_SETSELALPHA, kOpaque / 4);
}

} // namespace ks
