#include "models/core/markup.h"

#include "models/core/strings.h"

#include <QHash>

namespace ks {
namespace {

QString oneLine(const QString& text) {
    return withoutControls(text.simplified());
}

} // namespace

QString escapeXml(const QString& text) {
    // XML has no spelling for lone surrogates or for these two; the round trip replaces the former.
    QString safe = withoutControls(text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8()), u"\n\t");
    safe.replace(QChar(0xfffe), QChar::ReplacementCharacter)
        .replace(QChar(0xffff), QChar::ReplacementCharacter);
    return safe.toHtmlEscaped();
}

QString escapeMarkdown(const QString& text) {
    const QString line = oneLine(text);
    QString escaped;
    for (qsizetype index = 0; index < line.size(); ++index) {
        const QChar c = line[index];
        const bool startsLink =
            (c == u':' && QStringView(line).sliced(index).startsWith(u"://")) ||
            (c == u'.' && QStringView(line).first(index).endsWith(u"www", Qt::CaseInsensitive));
        if (startsLink || QStringView(u"\\`*_[]<>|~&$#!").contains(c)) {
            escaped += u'\\';
        }
        escaped += c;
    }
    return escaped;
}

QString escapeLatex(const QString& text) {
    // Braces keep a bracket or star from being read as the argument of the line break before it,
    // and keep the signs that form ligatures apart.
    static const QHash<QChar, QString> spellings{{u'\\', "\\textbackslash{}"},
                                                 {u'{', "\\{"},
                                                 {u'}', "\\}"},
                                                 {u'$', "\\$"},
                                                 {u'&', "\\&"},
                                                 {u'#', "\\#"},
                                                 {u'%', "\\%"},
                                                 {u'_', "\\_"},
                                                 {u'^', "\\textasciicircum{}"},
                                                 {u'~', "\\textasciitilde{}"},
                                                 {u'<', "\\textless{}"},
                                                 {u'>', "\\textgreater{}"},
                                                 {u'|', "\\textbar{}"},
                                                 {u'"', "\\texttt{\\char34}"},
                                                 {u'`', "\\textasciigrave{}"},
                                                 {u'[', "{[}"},
                                                 {u'*', "{*}"},
                                                 {u'×', "$\\times$"},
                                                 {u'−', "$-$"},
                                                 {u'≥', "$\\geq$"},
                                                 {u'→', "$\\to$"},
                                                 {u'·', "$\\cdot$"},
                                                 {u'–', "--"},
                                                 {u'…', "\\dots{}"}};
    QString escaped;
    QChar previous;
    for (const QChar c : oneLine(text)) {
        const bool isPicture = (c >= QChar(0x2400) && c < QChar(0x2420)) || c == QChar::ReplacementCharacter;
        if (c == previous && QStringView(u"-',").contains(c)) {
            escaped += "{}";
        }
        escaped += isPicture ? QStringLiteral("?") : spellings.value(c, c);
        previous = c;
    }
    return escaped;
}

QString withoutControls(QString text, QStringView allowed) {
    constexpr char16_t kControlPictures = 0x2400;
    for (QChar& c : text) {
        if (c.category() == QChar::Other_Control && !allowed.contains(c)) {
            c = c < u' ' ? QChar(kControlPictures + c.unicode()) : QChar(QChar::ReplacementCharacter);
        }
    }
    return withBidiShown(std::move(text));
}

} // namespace ks
