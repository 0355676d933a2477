#pragma once

#include <QString>

/// Text from a log, spelt so that it stays text.
namespace ks {

/// For HTML and SVG, in content and in quoted attributes.
QString escapeXml(const QString& text);
/// On one line, like the next.
QString escapeMarkdown(const QString& text);
QString escapeLatex(const QString& text);

/// Replaces control characters, which a terminal would obey, with their pictures, and spells out
/// bidirectional ones. Keeps those in `allowed`.
QString withoutControls(QString text, QStringView allowed = {});

} // namespace ks
