#pragma once

#include <QDialog>
#include <atomic>

#include "core/export/export.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QTreeWidget;

namespace reins {

class ExportOptions;

/// Exports sessions, of which one may be being recorded. Before anything is written, it shows which attempts
/// go in, and why the others do not.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  /// There must be a session. `chosen` are the attempts that the operator has selected, if any.
  ExportDialog(const std::vector<std::string>& sessions, const std::vector<std::int64_t>& chosen,
               QWidget* parent);

  /// Cancels an export that is still running, which then leaves nothing behind.
  ~ExportDialog() override;

  void addSession(const QString& path);
  Result<ExportRequest> request() const;

  /// Starts the export, and closes once that is written.
  void accept() override;

 signals:
  void exported(const QString& report);

 private:
  struct Job {
    std::atomic<bool> cancelled = false;
    std::atomic<int> percent = 0;
  };

  QLayout* makeSessions();
  QLayout* makeOutput(const QString& first_session);
  QString inOwnWords(const std::string& message) const;
  void checkReadiness();
  void preview();
  void showPreview(const Result<ExportSummary>& summary);
  void report(const Error& error);
  JobControl startJob();

  std::shared_ptr<Job> job_ = std::make_shared<Job>();
  QString not_ready_;

  QWidget* choices_;
  ExportOptions* options_;
  QListWidget* sessions_ = nullptr;
  QLineEdit* out_ = nullptr;
  QCheckBox* overwrite_ = nullptr;
  QTreeWidget* attempts_;
  QLabel* count_;
  QLabel* warnings_;
  QLabel* problem_;
  QProgressBar* progress_;
  QPushButton* start_ = nullptr;
};

}  // namespace reins
