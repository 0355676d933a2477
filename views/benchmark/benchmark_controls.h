#pragma once

#include "models/documents/benchmark_document.h"

#include <QWidget>

class QBoxLayout;

namespace ks {

/// The controls that suit a benchmark document's kind. It hides itself if there are none.
class BenchmarkControls : public QWidget {
    Q_OBJECT

public:
    explicit BenchmarkControls(BenchmarkDocument* document);

protected:
    bool event(QEvent* event) override;

private:
    struct Choice {
        QString text;
        QString value;
    };
    using Choices = std::vector<Choice>;
    using Edit = std::function<void(BenchmarkOptions&)>;

    void follow();
    /// The controls after this go to a line of their own where one is too short for all.
    void allowBreak();
    void wrap();
    void addHistoryControls();
    void addComparisonControls();
    void addSide(QBoxLayout* line, std::size_t side);
    void addThreshold();

    /// `choices` is asked again for each benchmark table, and `current` picks among them.
    void addChoice(const char* name, const QString& help,
                   std::function<Choices(const BenchmarkTable&)> choices,
                   std::function<QString(const BenchmarkTable&)> current,
                   std::function<void(const QString&)> choose);
    /// For an option that a filter term of the same name can choose too.
    void addViewChoice(const char* name, const QString& help, QStringList BenchmarkTable::* choices,
                       QString BenchmarkOptions::* option);
    void addCount(const char* name, const QString& label, const QString& none, const QString& help,
                  int BenchmarkOptions::* option);
    void addSwitch(const char* name, const QString& text, const QString& help,
                   bool BenchmarkOptions::* option);
    void place(QWidget* control, const char* name, const QString& help);
    void edit(const Edit& change);

    BenchmarkDocument* document_;
    QBoxLayout* lines_;
    QBoxLayout* groups_ = nullptr;
    QBoxLayout* line_ = nullptr; ///< The last of the groups.
    std::vector<std::function<void(const BenchmarkTable&)>> followers_;
};

} // namespace ks
