#include "tests/bench/planning/ipopt_planner.h"

#ifdef REINS_WITH_IPOPT

#include <IpIpoptApplication.hpp>
#include <IpTNLP.hpp>

#include "core/planning/contact_model.h"
#include "core/planning/jerk_grid.h"

namespace reins::test {
namespace {

using Ipopt::Index;

constexpr double kFree = 1e20;
constexpr Index kMissCount = kMisses;
constexpr Index kPartCount = kContactParts;

/// The variables are each segment's jerk (as a share of its limit) with the state that it ends in, and then
/// the misses. The constraints are the linear rows, the misses' definitions, and each part's tolerance.
class Problem : public Ipopt::TNLP {
 public:
  Problem(const Arm& arm, const MotionLimits& limits, const PlanRequest& request)
      : model_(arm, *request.contact), rates_(2 * limits.size()) {
    const int before = segmentsBeforeContact(request);
    grid_.setTimes(before, request.contact->time_s, request.duration_s);
    for (std::size_t i = 0; i < limits.size(); ++i) {
      const Index contact = count() + 4 * (before - 1);
      contact_.insert(contact_.end(), {contact + 1, contact + 2});
      addJoint(limits[i], {request.start.q[i], request.start.v[i], request.start.a[i]},
               {request.end.q[i], request.end.v[i], request.end.a[i]});
    }
    first_miss_ = count();
    variables_.resize(variables_.size() + kMisses, {-kFree, kFree, 0, 0});
  }

  double cost() const { return cost_; }

  bool get_nlp_info(Index& n, Index& m, Index& jacobian, Index& hessian, IndexStyleEnum& style) override {
    const auto coupled = static_cast<Index>(contact_.size());
    n = count();
    m = linearRows() + kMissCount + kPartCount;
    jacobian = static_cast<Index>(terms_.size()) + kMissCount * (coupled + 2);
    hessian = first_miss_ / 4 + coupled * (coupled + 1) / 2 + kMissCount;
    style = C_STYLE;
    return true;
  }

  bool get_bounds_info(Index n, double* x_low, double* x_high, Index m, double* g_low,
                       double* g_high) override {
    for (Index i = 0; i < n; ++i)
      std::tie(x_low[i], x_high[i]) = std::pair(variables_[i].lower, variables_[i].upper);
    for (Index r = 0; r < m; ++r) {
      std::tie(g_low[r], g_high[r]) = r < linearRows()     ? rows_[r]
                                      : r < m - kPartCount ? std::pair(0.0, 0.0)
                                                           : std::pair(-kFree, 1.0);
    }
    return true;
  }

  bool get_starting_point(Index n, bool /*init_x*/, double* x, bool /*init_z*/, double* /*z_low*/,
                          double* /*z_high*/, Index /*m*/, bool /*init_lambda*/,
                          double* /*lambda*/) override {
    for (Index i = 0; i < n; ++i) x[i] = variables_[i].guess;
    return true;
  }

  bool eval_f(Index n, const double* x, bool /*new_x*/, double& value) override {
    value = 0;
    for (Index i = 0; i < n; ++i) value += variables_[i].weight * x[i] * x[i] / 2;
    return true;
  }

  bool eval_grad_f(Index n, const double* x, bool /*new_x*/, double* gradient) override {
    for (Index i = 0; i < n; ++i) gradient[i] = variables_[i].weight * x[i];
    return true;
  }

  bool eval_g(Index /*n*/, const double* x, bool /*new_x*/, Index m, double* g) override {
    std::fill_n(g, m, 0);
    for (const Term& term : terms_) g[term.row] += term.factor * x[term.variable];
    const Misses misses = model_.evaluate(contactState(x), rates_);
    for (Index k = 0; k < kMissCount; ++k) {
      const double miss = x[first_miss_ + k];
      g[linearRows() + k] = misses[k] - miss;
      g[toleranceRow(k)] += miss * miss;
    }
    return true;
  }

  bool eval_jac_g(Index /*n*/, const double* x, bool /*new_x*/, Index /*m*/, Index /*entries*/, Index* rows,
                  Index* columns, double* values) override {
    Entries out{rows, columns, values};
    if (values != nullptr) model_.evaluate(contactState(x), rates_);
    for (const Term& term : terms_) out.add(term.row, term.variable, term.factor);
    for (Index k = 0; k < kMissCount; ++k) {
      for (std::size_t j = 0; j < contact_.size(); ++j) out.add(linearRows() + k, contact_[j], rates_[j][k]);
      out.add(linearRows() + k, first_miss_ + k, -1);
      out.add(toleranceRow(k), first_miss_ + k, values != nullptr ? 2 * x[first_miss_ + k] : 0);
    }
    return true;
  }

  bool eval_h(Index /*n*/, const double* x, bool /*new_x*/, double cost_factor, Index /*m*/,
              const double* lambda, bool /*new_lambda*/, Index /*entries*/, Index* rows, Index* columns,
              double* values) override {
    Entries out{rows, columns, values};
    std::vector<double> curvature(contact_.size() * contact_.size());
    if (values != nullptr) {
      Misses weights{};
      std::copy_n(lambda + linearRows(), kMisses, weights.begin());
      model_.evaluate(contactState(x), rates_);
      model_.curvature(weights, curvature);
    }
    for (Index i = 0; i < first_miss_; i += 4) out.add(i, i, cost_factor * variables_[i].weight);
    for (std::size_t i = 0; i < contact_.size(); ++i) {
      for (std::size_t j = 0; j <= i; ++j)
        out.add(contact_[i], contact_[j], curvature[i * contact_.size() + j]);
    }
    for (Index k = 0; k < kMissCount; ++k)
      out.add(first_miss_ + k, first_miss_ + k, values != nullptr ? 2 * lambda[toleranceRow(k)] : 0);
    return true;
  }

  void finalize_solution(Ipopt::SolverReturn /*status*/, Index /*n*/, const double* /*x*/,
                         const double* /*z_low*/, const double* /*z_high*/, Index /*m*/, const double* /*g*/,
                         const double* /*lambda*/, double value, const Ipopt::IpoptData* /*data*/,
                         Ipopt::IpoptCalculatedQuantities* /*quantities*/) override {
    cost_ = value;
  }

 private:
  struct Variable {
    double lower, upper, guess, weight;
  };
  struct Term {
    Index row, variable;
    double factor;
  };

  /// Ipopt asks first for a sparse matrix's places, and from then on for its values.
  struct Entries {
    Index* rows;
    Index* columns;
    double* values;

    void add(Index row, Index column, double value) {
      if (values != nullptr) {
        *values++ = value;
      } else {
        *rows++ = row;
        *columns++ = column;
      }
    }
  };

  Index count() const { return static_cast<Index>(variables_.size()); }
  Index linearRows() const { return static_cast<Index>(rows_.size()); }
  Index toleranceRow(Index miss) const {
    return linearRows() + kMissCount + static_cast<Index>(partOfMiss(miss));
  }

  std::vector<double> contactState(const double* x) const {
    std::vector<double> state;
    state.reserve(contact_.size());
    for (const Index variable : contact_) state.push_back(x[variable]);
    return state;
  }

  void addRow(double lower, double upper, std::initializer_list<std::pair<Index, double>> terms) {
    for (const auto& [variable, factor] : terms) {
      if (factor != 0) terms_.push_back({linearRows(), variable, factor});
    }
    rows_.emplace_back(lower, upper);
  }

  void addJoint(const JointBounds& b, const JointMotion& start, const JointMotion& end) {
    const Jerks plain = grid_.connect(start, end, b.jerk);
    JointMotion state = start;
    for (std::size_t k = 0; k < kPlanSegments; ++k) {
      const double h = grid_.segmentDuration(k);
      const Index u = count();
      const auto [q, v, a] = std::array{u + 1, u + 2, u + 3};
      const bool last = k + 1 == kPlanSegments;
      state = state.after(h, b.jerk * grid_.jerkOf(plain, k));
      variables_.push_back({-1, 1, grid_.jerkOf(plain, k), h});
      variables_.push_back({last ? end.q : -kFree, last ? end.q : kFree, state.q, 0});
      variables_.push_back({last ? end.v : -kFree, last ? end.v : kFree, state.v, 0});
      variables_.push_back({last ? end.a : -b.acceleration, last ? end.a : b.acceleration, state.a, 0});

      // The first segment's start is given, so it stands on the right-hand side.
      const JointMotion given = k == 0 ? start.after(h, 0) : JointMotion{};
      const double from = k == 0 ? 0 : -1;
      addRow(given.q, given.q,
             {{q, 1},
              {q - 4, from},
              {v - 4, from * h},
              {a - 4, from * h * h / 2},
              {u, -b.jerk * h * h * h / 6}});
      addRow(given.v, given.v, {{v, 1}, {v - 4, from}, {a - 4, from * h}, {u, -b.jerk * h * h / 2}});
      addRow(given.a, given.a, {{a, 1}, {a - 4, from}, {u, -b.jerk * h}});
      if (last) break;
      addRow(b.lower, b.upper, {{q, 1}, {v, -h / 3}});
      addRow(b.lower, b.upper, {{q, 1}, {v, grid_.segmentDuration(k + 1) / 3}});
      addRow(-b.velocity, b.velocity, {{v, 1}, {a, grid_.segmentDuration(k + 1) / 2}});
    }
  }

  ContactModel model_;
  JerkGrid grid_;
  std::vector<Misses> rates_;
  std::vector<Variable> variables_;
  std::vector<std::pair<double, double>> rows_;
  std::vector<Term> terms_;
  std::vector<Index> contact_;
  Index first_miss_ = 0;
  double cost_ = 0;
};

}  // namespace

bool haveIpopt() { return true; }

std::optional<double> costByIpopt(const Arm& arm, const MotionLimits& limits, const PlanRequest& request) {
  const Ipopt::SmartPtr<Ipopt::IpoptApplication> ipopt = IpoptApplicationFactory();
  ipopt->Options()->SetIntegerValue("print_level", 0);
  ipopt->Options()->SetStringValue("sb", "yes");
  ipopt->Options()->SetStringValue("mu_strategy", "adaptive");
  ipopt->Options()->SetNumericValue("tol", 1e-6);
  ipopt->Options()->SetIntegerValue("max_iter", 300);
  ipopt->Initialize("");
  auto* const problem = new Problem(arm, limits, request);
  const Ipopt::SmartPtr<Ipopt::TNLP> owner = problem;
  const Ipopt::ApplicationReturnStatus status = ipopt->OptimizeTNLP(owner);
  if (status != Ipopt::Solve_Succeeded && status != Ipopt::Solved_To_Acceptable_Level) return std::nullopt;
  return problem->cost();
}

}  // namespace reins::test

#else

namespace reins::test {

bool haveIpopt() { return false; }

std::optional<double> costByIpopt(const Arm& /*arm*/, const MotionLimits& /*limits*/,
                                  const PlanRequest& /*request*/) {
  return std::nullopt;
}

}  // namespace reins::test

#endif
