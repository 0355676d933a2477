#pragma once

#include <Qsci/qsciscintilla.h>

namespace ks {

/// An editor in the theme's font and colours, whose text is styled by the values of Style.
class ThemedEditor : public QsciScintilla {
protected:
    static constexpr int kOpaque = 255;

    ThemedEditor();

    void wheelEvent(QWheelEvent* event) override;

    static long bgr(const QColor& color);
    long send(unsigned message, long first = 0, long second = 0) const;
    /// Resets every style.
    void applyTextTheme();
};

} // namespace ks
