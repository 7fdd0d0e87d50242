#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "core/serve/search.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace reins {

class Chart;
class TableMap;

/// Sets a goal, and runs the search on workers.
class SearchPanel : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(SearchPanel)

 public:
  struct Listener {
    std::function<void(const Serve&)> improved;  // The best so far.
    std::function<void(const std::vector<Serve>&)> found;
  };

  SearchPanel(std::shared_ptr<const ServeRobot> robot, Listener listener);
  ~SearchPanel() override;

  TableMap& map() const { return *map_; }

 private:
  struct Run;

  SearchSettings settings() const;
  void importToss();
  void startOrStop();
  void showProgress();
  void finish(const Result<SearchResult>& result);

  std::shared_ptr<const ServeRobot> robot_;
  Listener listener_;
  std::shared_ptr<Run> run_;  // While a search runs.
  std::string best_id_;

  QComboBox* goal_;
  QComboBox* toss_;
  QSpinBox* seed_;
  QSpinBox* candidates_;
  QCheckBox* doubles_;
  TableMap* map_;
  QPushButton* start_;
  Chart* chart_;
  QLabel* progress_;
};

}  // namespace reins
