#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <functional>
#include <memory>

namespace reins {

/// Runs on a low-priority worker thread. The application waits for it before it exits.
void startInBackground(std::function<void()> work);

/// From a worker. Calls run in the order in which they were posted.
void postToGuiThread(std::function<void()> call);

/// Runs `work` on a worker, and then `done` with its result on the GUI thread, unless `context` has gone.
/// `work` must hold its own copies of what it uses.
template <class Work, class Done>
void inBackground(QObject* context, Work work, Done done) {
  startInBackground(
      [guard = QPointer<QObject>(context), work = std::move(work), done = std::move(done)]() mutable {
        auto result = std::make_shared<decltype(work())>(work());
        postToGuiThread([guard, result, done]() mutable {
          if (guard) done(std::move(*result));
        });
      });
}

}  // namespace reins
