#include "views/manual/manual_page.h"

#include "views/common/theme.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include <vector>

namespace ks {
namespace {

constexpr int kPageMargin = 24;

/// As GitHub names a heading, so that one link serves both.
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w -])");
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

struct StyledSpan {
    QTextCursor cursor;
    QTextCharFormat format;
};

/// Gathered first, since a change of format moves the bounds of fragments.
std::vector<StyledSpan> spansOf(QTextDocument* document) {
    std::vector<StyledSpan> spans;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        for (auto each = block.begin(); !each.atEnd(); ++each) {
            QTextCursor cursor(document);
            cursor.setPosition(each.fragment().position());
            cursor.setPosition(cursor.position() + each.fragment().length(), QTextCursor::KeepAnchor);
            spans.push_back({cursor, each.fragment().charFormat()});
        }
    }
    return spans;
}

void styleBlock(const QTextBlock& block, int line) {
    const auto isCode = [](const QTextBlock& each) {
        return each.isValid() && each.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (isCode(block)) {
        format.setBackground(colors().hover);
        format.setNonBreakableLines(false);
        format.setTopMargin(isCode(block.previous()) ? 0 : line / 2.0);
        format.setBottomMargin(isCode(block.next()) ? 0 : line / 2.0);
    } else if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() > 1 ? line * 1.3 : 0);
        format.setBottomMargin(line / 2.0);
    } else if (cursor.currentTable() == nullptr) {
        format.setTopMargin(line / (block.textList() != nullptr ? 4.0 : 1.6));
        format.setBottomMargin(format.topMargin());
    }
    format.setLineHeight(line / 6.0, QTextBlockFormat::LineDistanceHeight);
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable* table, int line) {
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(colors().border);
    format.setCellSpacing(0);
    format.setCellPadding(line / 3.0);
    table->setFormat(format);
}

/// Without it, a picture of the window passes for the window.
void outline(QImage& picture) {
    QPainter painter(&picture);
    painter.setPen(colors().strongBorder);
    painter.drawRect(picture.rect().adjusted(0, 0, -1, -1));
}

} // namespace

ManualPage::ManualPage() {
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    // Or its coming would change the width that the pictures were fitted to.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&Theme::instance(), &Theme::changed, this, &ManualPage::restyle);
}

void ManualPage::doSetSource(const QUrl& url, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(url, type);
    restyle();
    scrollToAnchor(url.fragment());
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualPage::restyle() {
    const int line = fontMetrics().height();
    QTextCursor whole(document());
    whole.beginEditBlock();
    document()->setDocumentMargin(kPageMargin);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        styleBlock(block, line);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(table, line);
        }
    }
    for (auto& [cursor, format] : spansOf(document())) {
        const QTextBlockFormat around = cursor.blockFormat();
        if (around.headingLevel() > 0) {
            format.setAnchor(true);
            format.setAnchorNames({anchorOf(cursor.block().text())});
            format.setFontWeight(QFont::DemiBold);
        } else if (format.fontFixedPitch() || around.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setFontFamilies(Theme::instance().codeFont().families());
            format.setFontPointSize(QFontInfo(font()).pointSizeF() * 0.95);
        }
        if (!format.anchorHref().isEmpty()) {
            format.setForeground(colors().accent);
        }
        cursor.setCharFormat(format);
    }
    whole.endEditBlock();
    fitPictures();
}

void ManualPage::fitPictures() {
    const int room = viewport()->width() - 2 * kPageMargin;
    for (auto& [cursor, format] : spansOf(document())) {
        if (format.isImageFormat() && room > 0) {
            QTextImageFormat picture = format.toImageFormat();
            const QUrl url = source().resolved(picture.name());
            const QImage whole(u':' + url.path());
            picture.setWidth(std::min(room, whole.width()));
            // The document's own scaling is too coarse for text.
            QImage fitted =
                whole.scaledToWidth(qRound(picture.width() * devicePixelRatioF()), Qt::SmoothTransformation);
            outline(fitted);
            document()->addResource(QTextDocument::ImageResource, url, fitted);
            cursor.setCharFormat(picture);
        }
    }
}

} // namespace ks
