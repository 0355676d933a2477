#pragma once

#include <QTextBrowser>

namespace ks {

/// One page of the bundled manual, in the window's theme. Its links lead to the others.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    ManualPage();

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restyle();
    void fitPictures();
};

} // namespace ks
