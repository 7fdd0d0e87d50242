#include "ui/serve/serve_lists.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

#include "core/serve/serve_file.h"
#include "ui/serve/serve_words.h"
#include "ui/theme/controls.h"
#include "ui/theme/painting.h"
#include "ui/widgets/background.h"

namespace reins {

ServeList::ServeList(const QString& name, bool with_records, ServeHandler chosen)
    : table_(table(name, {tr("Serve"), tr("Spin"), tr("After bounce 2"), tr("Lands at x, y"), tr("Legal"),
                          tr("Won")})),
      buttons_(new QHBoxLayout) {
  table_->setColumnHidden(5, !with_records);
  table_->setStyleSheet("QTreeView::item { padding: 2px 8px 2px 0; }");
  table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  buttons_->setAlignment(Qt::AlignLeft);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 4, 4, 4);
  column->addWidget(table_);
  column->addLayout(buttons_);
  connect(table_, &QTreeWidget::itemSelectionChanged, this, [this, chosen = std::move(chosen)] {
    enableButtons();
    if (const Serve* serve = current()) chosen(*serve);
  });
}

const Serve* ServeList::current() const {
  const int row = table_->indexOfTopLevelItem(table_->selectedItems().value(0));
  return row < 0 ? nullptr : &serves_[row].serve;
}

void ServeList::setServes(std::vector<LibraryEntry> serves) {
  const QSignalBlocker quiet(table_);
  const std::string id = current() != nullptr ? current()->id : "";
  table_->clear();
  serves_ = std::move(serves);
  for (const LibraryEntry& kept : serves_) {
    const Serve& serve = kept.serve;
    const auto landed = afterSecondBounce(serve);
    new QTreeWidgetItem(
        table_,
        {qString(serve.id), ServeWords::group(spinGroupOf(serve)),
         landed ? ServeWords::speedAndSpin(*landed) : unknownText(),
         landed ? ServeWords::place(*landed) : unknownText(), quantityText(100 * serve.legal_rate, 0, "%"),
         (kept.pruned ? tr("%1 of %2, pruned") : tr("%1 of %2")).arg(kept.won()).arg(kept.played())});
  }
  choose(id);
  enableButtons();
}

void ServeList::choose(const std::string& id) {
  table_->clearSelection();
  table_->setCurrentItem(table_->findItems(qString(id), Qt::MatchExactly).value(0));
}

void ServeList::addButton(const QString& text, const std::function<void()>& on_click) {
  buttons_->addWidget(toolButton({}, text, on_click));
}

void ServeList::addServeButton(const QString& text, const ServeHandler& on_click) {
  serve_buttons_.push_back(toolButton({}, text, [this, on_click] { on_click(*current()); }));
  buttons_->addWidget(serve_buttons_.back());
  enableButtons();
}

void ServeList::enableButtons() {
  for (QWidget* button : serve_buttons_)
    setUnavailable(*button, current() != nullptr ? QString() : tr("Choose a serve first."));
}

LibraryList::LibraryList(std::string path, ServeHandler chosen, ShowMessage say)
    : ServeList(tr("Library"), true, std::move(chosen)), path_(std::move(path)), say_(std::move(say)) {
  addButton(tr("Choose the next"), [this] {
    change(
        [](ServeLibrary& library) {
          return library.chooseNext().map(
              [](const Serve& serve) { return tr("The next serve is %1.").arg(qString(serve.id)); });
        },
        true);
  });
  for (const ServeResult result : allValues<ServeResult>()) {
    addServeButton(ServeWords::result(result), [this, result](const Serve& serve) {
      change([id = serve.id, result](ServeLibrary& library) {
        return library.record(id, result).map([&] {
          return tr("Recorded for %1: %2.").arg(qString(id), ServeWords::result(result));
        });
      });
    });
  }
  addButton(tr("Prune the losers"), [this] {
    change([](ServeLibrary& library) { return tr("Serves pruned: %1.").arg(library.prune().size()); });
  });
}

void LibraryList::keep(const Serve& serve) {
  change([serve](ServeLibrary& library) {
    library.add(serve);
    return tr("%1 is in the library.").arg(qString(serve.id));
  });
}

void LibraryList::showEvent(QShowEvent*) {
  inBackground(
      this, [path = path_] { return QFileInfo::exists(qString(path)) ? readLibrary(path) : ServeLibrary{}; },
      [this](const Result<ServeLibrary>& library) {
        library ? setServes(library->serves) : say_(qString(library.error().message), Tone::Fault);
      });
}

void LibraryList::change(const std::function<Result<QString>(ServeLibrary&)>& edit, bool choose_last) {
  const auto said = std::make_shared<QString>();
  const auto work = [path = path_, edit, said] {
    return changeLibrary(path, [&](ServeLibrary& library) {
      return edit(library).map([&](const QString& text) { *said = text; });
    });
  };
  inBackground(this, work, [this, said, choose_last](const Result<ServeLibrary>& library) {
    if (!library) return say_(qString(library.error().message), Tone::Fault);
    setServes(library->serves);
    if (choose_last) choose(library->last);
    say_(*said, Tone::Text);
  });
}

}  // namespace reins
