#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace ks {

/// A message with an optional button, in plain text.
class Notice : public QWidget {
    Q_OBJECT

public:
    enum class Look : std::uint8_t {
        Note,        ///< A strip, hidden while it has no text.
        Warning,     ///< The same, in the warning colour.
        Placeholder, ///< Centred in a panel that has nothing else to show.
    };

    explicit Notice(Look look);

    void setMessage(const QString& text, const QString& buttonText = {});
    QString message() const;
    /// Adds a button that hides a strip.
    void setDismissible();

Q_SIGNALS:
    void buttonClicked();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Look look_;
    QLabel* label_;
    QPushButton* button_;
};

} // namespace ks
