#include "models/documents/attempt_book.h"

#include <QUuid>

namespace ks {

AttemptBook::AttemptBook(QObject* parent) : QObject(parent) {
    worker_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(500));
    connect(&pause_, &QTimer::timeout, this, &AttemptBook::storeOpen);
}

AttemptBook::~AttemptBook() {
    close();
}

AttemptBook::Key AttemptBook::keyOf(const RerunSubject& subject) {
    return {subject.kernelHash, subject.claim.task->text()};
}

const Attempts& AttemptBook::of(const RerunSubject& subject) {
    return attempts_[keyOf(subject)];
}

int AttemptBook::numberOf(const RerunSubject& subject, const std::string& code) {
    const Attempts& attempts = of(subject);
    const auto found = std::ranges::find(attempts, code, &Attempt::code);
    return found == attempts.end() ? 0 : static_cast<int>(found - attempts.begin()) + 1;
}

void AttemptBook::adopt(const RerunSubject& subject, const Attempts& stored) {
    Attempts& own = attempts_[keyOf(subject)];
    const bool endsInOpen = open_ && keyOf(*open_) == keyOf(subject);
    for (const Attempt& attempt : stored) {
        if (std::ranges::count(own, attempt.id, &Attempt::id) == 0 && numberOf(subject, attempt.code) == 0) {
            own.insert(own.end() - (endsInOpen ? 1 : 0), attempt);
        }
    }
}

void AttemptBook::edit(const SubjectPointer& subject, const std::string& code) {
    Attempts& attempts = attempts_[keyOf(*subject)];
    const int number = numberOf(*subject, code);
    if (number == 0 && code != subject->kernel) {
        if (!std::exchange(open_, subject)) {
            attempts.push_back({QUuid::createUuid().toString(QUuid::WithoutBraces)});
        }
        attempts.back().code = code;
        if (!pause_.isActive()) {
            pause_.start();
        }
    } else if (open_ && number != std::ssize(attempts)) {
        // The typing has led back to code that is kept already.
        enqueue([id = attempts.back().id] { removeAttempt(id); });
        attempts.pop_back();
        open_ = nullptr;
    }
}

void AttemptBook::close() {
    storeOpen();
    open_ = nullptr;
}

void AttemptBook::setResult(const RerunSubject& subject, const std::string& code,
                            const RerunResultPointer& result, const QDateTime& measuredAt) {
    for (Attempt& attempt : attempts_[keyOf(subject)]) {
        // A harness error says nothing about the kernel, and must not displace what does.
        if (attempt.code == code && (!attempt.result || !result->isHarnessError())) {
            attempt.result = result;
            attempt.measuredAt = measuredAt;
            store(subject, attempt);
        }
    }
}

void AttemptBook::storeOpen() {
    if (open_) {
        store(*open_, of(*open_).back());
    }
}

void AttemptBook::store(const RerunSubject& subject, Attempt attempt) {
    enqueue([kernel = subject.kernelHash, task = subject.claim.task, attempt = std::move(attempt)] {
        storeAttempt(kernel, *task, attempt);
    });
}

void AttemptBook::enqueue(std::function<void()> work) {
    worker_.start([this, work = std::move(work)] {
        try {
            work();
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(
                this, [this, message = QString::fromUtf8(error.what())] { Q_EMIT storingFailed(message); });
        }
    });
}

} // namespace ks
