#include "ui/review/review_page.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>
#include <QUrl>

#include "core/analysis/trim_attempt.h"
#include "core/session/amend.h"
#include "core/session/recorder.h"
#include "core/text/files.h"
#include "ui/review/attempt_list.h"
#include "ui/review/export_dialog.h"
#include "ui/review/player.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/background.h"
#include "ui/widgets/dialogs.h"

namespace reins {
namespace {

bool takesVerdict(const Attempt& attempt) {
  return attempt.judge == JudgeKind::Operator && attempt.outcome != Outcome::Aborted &&
         attempt.outcome != Outcome::Interrupted && attempt.outcome != Outcome::Open;
}

}  // namespace

ReviewPage::ReviewPage(const Profile& profile)
    : player_(new Player(profile)), stack_(new QStackedWidget), instead_(plainLabel({}, Tone::Quiet)) {
  connect(player_, &Player::failed, this, [this](const QString& why) { emit said(why, Tone::Fault); });
  connect(player_, &Player::trimChosen, this, [this](const Trim& trim) {
    append([shown = recording_->stretch(), trim] { return trimAttempt(shown.path, shown.attempt, trim); });
  });
  instead_->setAlignment(Qt::AlignCenter);
  auto* notice = new QVBoxLayout;
  notice->addWidget(instead_);
  stack_->addWidget(card(notice));
  stack_->addWidget(player_);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(kGrid);
  row->addWidget(makeSide());
  row->addWidget(stack_, 1);
  setFocusProxy(list_);
  addKeys();
  showDetails();
}

// A text field keeps the keys that it uses.
void ReviewPage::addKeys() {
  const auto add = [](QWidget* within, QKeyCombination key, const std::function<void()>& action) {
    auto* shortcut = new QShortcut(key, within, within, action, Qt::WidgetWithChildrenShortcut);
    shortcut->setAutoRepeat(key.key() == Qt::Key_Left || key.key() == Qt::Key_Right);
  };
  add(this, Qt::Key_PageUp, [this] { list_->step(-1); });
  add(this, Qt::Key_PageDown, [this] { list_->step(1); });
  add(this, Qt::Key_I, [this] { player_->markIn(); });
  add(this, Qt::Key_O, [this] { player_->markOut(); });
  add(this, Qt::Key_X, [this] { exclude_->click(); });
  add(this, Qt::Key_Y, [this] { giveVerdict(true); });
  add(this, Qt::Key_N, [this] { giveVerdict(false); });
  add(this, Qt::Key_Left, [this] { player_->seek(player_->time() - 0.1); });
  add(this, Qt::Key_Right, [this] { player_->seek(player_->time() + 0.1); });
  // Not on the whole page, where Space must press a button.
  for (QWidget* within : std::initializer_list<QWidget*>{list_, player_})
    add(within, Qt::Key_Space, [this] { player_->togglePlay(); });
}

QWidget* ReviewPage::makeSide() {
  name_ = headingLabel({});
  name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  list_ = new AttemptList;
  connect(list_, &QTreeWidget::currentItemChanged, this, &ReviewPage::loadCurrent);
  details_ = new QPlainTextEdit;
  details_->setAccessibleName(tr("About the attempt"));
  details_->setReadOnly(true);
  details_->setFont(textFont(TypeSize::Small));
  details_->setFixedHeight(7 * kGrid);
  details_->setStyleSheet("QPlainTextEdit { background: transparent; border: none; }");
  note_ = new QLineEdit;
  note_->setAccessibleName(tr("Note"));
  note_->setPlaceholderText(tr("Add a note, then press Enter"));
  connect(note_, &QLineEdit::returnPressed, this, [this] {
    if (!note_->text().trimmed().isEmpty()) amend(AmendmentKind::Note, note_->text().trimmed());
  });
  exclude_ = pushButton(tr("Exclude"), [this] { toggleExclusion(); });
  overlay_button_ = pushButton(tr("Overlay"), [this] { toggleOverlay(); });
  verdict_ = new QWidget;
  verdict_->setLayout(rowOfWidgets({pushButton(tr("It succeeded (Y)"), [this] { giveVerdict(true); }),
                                    pushButton(tr("It did not (N)"), [this] { giveVerdict(false); })}));
  verdict_->layout()->setContentsMargins({});
  task_ = new QComboBox;
  task_->setAccessibleName(tr("Task of the attempt"));
  task_->setEditable(true);
  task_->setCompleter(nullptr);
  task_->setInsertPolicy(QComboBox::NoInsert);
  task_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  task_->lineEdit()->setPlaceholderText(tr("Type the task, then press Enter"));
  connect(task_, &QComboBox::activated, this, &ReviewPage::correctTask);
  connect(task_->lineEdit(), &QLineEdit::returnPressed, this, &ReviewPage::correctTask);
  report_ = pushButton(tr("Report"), [this] { showReport(); });

  auto* column = new QVBoxLayout;
  column->addWidget(name_);
  column->addLayout(rowOfWidgets({pushButton(tr("Open…"), [this] { askToOpen(); }),
                                  pushButton(tr("This session"), [this] { open(live_path_); })}));
  column->addWidget(list_, 1);
  column->addWidget(details_);
  column->addWidget(task_);
  column->addWidget(note_);
  column->addWidget(verdict_);
  column->addLayout(rowOfWidgets({exclude_, overlay_button_}));
  column->addLayout(rowOfWidgets({report_, pushButton(tr("Export…"), [this] { askToExport(); })}));
  QWidget* side = card(column);
  side->setFixedWidth(44 * kGrid);
  return side;
}

void ReviewPage::present(const Moment& moment) {
  // Its name changes if it is renamed.
  const bool follows = path_.empty() || path_ == live_path_;
  live_path_ = moment.status.session_path;
  if (follows && path_ != live_path_) open(live_path_);
}

// The session may have grown since it was last looked at.
void ReviewPage::showEvent(QShowEvent* event) {
  if (!event->spontaneous() && !path_.empty()) open(path_);
}

void ReviewPage::askToOpen() {
  askForSession(
      *this, tr("Open a session"), [this](const QString& file) { open(file.toStdString()); },
      qString(sessionFolder()));
}

void ReviewPage::askToExport() {
  auto* dialog = new ExportDialog({path_}, list_->selectedAttempts(), this);
  connect(dialog, &ExportDialog::exported, this,
          [this](const QString& report) { emit said(report, Tone::Text); });
  openDialog(dialog);
}

void ReviewPage::open(const std::string& path) {
  if (path != path_) overlay_.reset();
  path_ = path;
  name_->setText(QFileInfo(qString(path)).fileName());
  name_->setToolTip(plainToolTip(qString(path)));
  inBackground(
      this, [path] { return SessionOverview::read(path); },
      [this, path](const Result<SessionOverview>& contents) {
        if (path != path_) return;
        list_->setContents(contents.value_or(SessionOverview()));
        showDetails();
        if (!contents) return showInstead(qString(contents.error().message));
        if (!contents->damage.empty()) emit said(qString(contents->damage.front()), Tone::Fault);
        if (!list_->currentStretch()) showInstead(tr("Nothing has been recorded in this session yet."));
        emit opened(qString(path));
        loadCurrent();
      });
}

void ReviewPage::loadCurrent() {
  showDetails();
  const auto stretch = list_->currentStretch();
  if (!stretch || std::exchange(loading_, true)) return;
  if (!recording_ || stretch->attempt == 0) showInstead(tr("Reading…"));
  inBackground(
      this,
      [stretch, known = recording_ ? recording_->setting() : nullptr] {
        return Recording::load(*stretch, known);
      },
      [this, stretch](const Result<std::shared_ptr<Recording>>& recording) {
        loading_ = false;
        if (stretch != list_->currentStretch()) return loadCurrent();
        if (!recording) return showInstead(qString(recording.error().message));
        recording_ = *recording;
        stack_->setCurrentWidget(player_);
        player_->show(recording_, overlay_ && overlay_->stretch() != stretch ? overlay_ : nullptr);
        showDetails();
      });
}

void ReviewPage::showInstead(const QString& text) {
  instead_->setText(text);
  stack_->setCurrentIndex(0);
}

void ReviewPage::showDetails() {
  const Attempt* attempt = list_->currentAttempt();
  const QString why_not = attempt ? QString() : tr("Choose an attempt in the list.");
  details_->setPlainText(attempt ? list_->describe(*attempt) : why_not);
  setUnavailable(*note_, why_not);
  setUnavailable(*exclude_, why_not);
  exclude_->setText(attempt && attempt->exclusion ? tr("Include again") : tr("Exclude"));
  if (attempt)
    exclude_->setToolTip(tr("X keeps it out of training. The text in the note field is the reason."));
  // It stays while stepping through attempts, or the list would change its height under the cursor.
  verdict_->setVisible(std::ranges::any_of(list_->contents().attempts, takesVerdict));
  setUnavailable(*verdict_, attempt && !takesVerdict(*attempt) ? tr("No verdict can change that.") : why_not);
  showTask(attempt);
  const bool shown = attempt && recording_ && recording_->stretch() == list_->currentStretch();
  player_->setTrim(shown && attempt->outcome != Outcome::Open ? std::optional(attempt->trim) : std::nullopt);
  setUnavailable(*overlay_button_, shown || overlay_ ? QString() : tr("Choose an attempt in the list."));
  overlay_button_->setText(overlay_ ? tr("Drop overlay %1").arg(overlay_->plotSource().name) : tr("Overlay"));
}

void ReviewPage::showTask(const Attempt* attempt) {
  setUnavailable(*task_, attempt ? QString() : tr("Choose an attempt in the list."));
  QStringList tasks;
  for (const Attempt& other : list_->contents().attempts) tasks << qString(other.task);
  if (recording_) {
    for (const std::string& listed : recording_->profile().tasks) tasks << qString(listed);
  }
  tasks.removeDuplicates();
  tasks.removeAll(QString());
  task_->clear();
  task_->addItems(tasks);
  task_->setCurrentIndex(attempt ? task_->findText(qString(attempt->task)) : -1);
  task_->lineEdit()->setCursorPosition(0);
}

void ReviewPage::correctTask() {
  const QString text = task_->currentText().trimmed();
  const Attempt* attempt = list_->currentAttempt();
  // Enter on a listed task gives two signals, and the first moves the focus.
  if (!attempt || text == qString(attempt->task) || list_->hasFocus()) return;
  amend(AmendmentKind::Task, text);
  list_->setFocus();
}

void ReviewPage::giveVerdict(bool success) {
  const Attempt* attempt = list_->currentAttempt();
  if (!attempt) return;
  if (takesVerdict(*attempt))
    return amend(success ? AmendmentKind::VerdictYes : AmendmentKind::VerdictNo, {});
  emit said(tr("No verdict can change this outcome. Exclude keeps an attempt out of training."),
            Tone::Limiting);
}

void ReviewPage::showReport() {
  const QDir folder(qString(userDataFolder()) + "/reports");
  folder.mkpath(".");
  const QString out = folder.filePath(QFileInfo(qString(path_)).completeBaseName() + ".html");
  list_->setFocus();  // Or it would pass to the next button.
  setUnavailable(*report_, tr("It is being written."));
  inBackground(
      this, [path = path_, out] { return exportReport(path, out.toStdString(), true); },
      [this, out](const Result<>& written) {
        setUnavailable(*report_, {});
        if (!written) return emit said(qString(written.error().message), Tone::Fault);
        if (QDesktopServices::openUrl(QUrl::fromLocalFile(out)))
          return emit said(tr("The report is in %1").arg(out), Tone::Text);
        emit said(tr("No browser could be started. The report is in %1").arg(out), Tone::Limiting);
      });
}

void ReviewPage::toggleOverlay() {
  overlay_ = overlay_ ? nullptr : recording_;
  if (overlay_) emit said(tr("Now choose another attempt, to see this one behind it."), Tone::Text);
  player_->show(recording_, nullptr);
  showDetails();
}

void ReviewPage::toggleExclusion() {
  if (list_->currentAttempt()->exclusion) return amend(AmendmentKind::Include, {});
  const QString reason = note_->text().trimmed();
  amend(AmendmentKind::Exclude, reason.isEmpty() ? tr("in review") : reason);
}

void ReviewPage::amend(AmendmentKind kind, const QString& text) {
  append([path = path_, id = list_->currentAttempt()->id, kind,
          text] { return amendAttempt(path, id, kind, text.toStdString()); },
         text);
}

void ReviewPage::append(const std::function<Result<>()>& amendment, const QString& text) {
  inBackground(this, amendment, [this, text](const Result<>& appended) {
    if (!appended) {
      showDetails();
      return emit said(qString(appended.error().message), Tone::Fault);
    }
    if (note_->text().trimmed() == text) note_->clear();
    open(path_);
    emit amended();
  });
}

}  // namespace reins
