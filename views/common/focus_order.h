#pragma once

class QWidget;

namespace ks {

/// Moves the focus to the next or previous control of a window, in reading order. Qt's own order is that of
/// creation, and runs in circles where a page has a focus proxy. Returns false if there is no control.
bool moveFocus(QWidget* window, bool forwards);

} // namespace ks
