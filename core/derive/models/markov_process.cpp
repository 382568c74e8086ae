#include "core/derive/models/markov_process.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/error.h"

// The rate matrix of a reversible model is similar to the symmetric r sqrt(p p), whose eigenvectors serve for
// every distance.
namespace logodds {
namespace {

/// Below this, the frequency of a pair is lost in rounding.
constexpr double kLeastPairFrequency = 1e-15;

}  // namespace

void requireWhole(const SubstitutionModel& model) {
  const size_t size = model.alphabet.residueCount();
  if (model.frequencies.size() != size || model.exchangeabilities.size() != size * (size - 1) / 2 ||
      std::ranges::any_of(model.frequencies, [](double value) { return !(value > 0 && value <= 1); }) ||
      std::ranges::any_of(model.exchangeabilities,
                          [](double value) { return !(value >= 0 && value < 1e100); }))
    throw Error(Message::tr("The model %1 is damaged").with(model.name));
  std::vector<size_t> reached{0};
  for (size_t next = 0; next < reached.size(); ++next)
    for (size_t other = 0; other < size; ++other)
      if (std::ranges::count(reached, other) == 0 && model.exchangeability(reached[next], other) > 1e-100)
        reached.push_back(other);
  for (Code residue = 0; residue < size; ++residue)
    if (std::ranges::count(reached, residue) == 0)
      throw Error(Message::tr("In the model %1, %2 never turns into %3, so that pair has no score. It needs "
                              "exchangeabilities above 0 that lead from one to the other")
                      .with(model.name, model.alphabet.letterOf(0), model.alphabet.letterOf(residue)));
}

MarkovProcess::MarkovProcess(SubstitutionModel model)
    : model_(std::move(model)),
      eigenvalues_(model_.alphabet.residueCount()),
      modes_(model_.alphabet.residueCount()) {
  requireWhole(model_);
  std::vector<double>& frequencies = model_.frequencies;
  const double sum = std::accumulate(frequencies.begin(), frequencies.end(), 0.0);
  for (double& frequency : frequencies) frequency /= sum;
  double flow = 0;
  for (int residue = 0; residue < size(); ++residue) flow -= frequencies[residue] * rate(residue, residue);
  for (double& exchangeability : model_.exchangeabilities) exchangeability /= flow;

  Eigen::MatrixXd symmetric(size(), size());
  for (int from = 0; from < size(); ++from)
    for (int to = 0; to < size(); ++to)
      symmetric(from, to) = rate(from, to) * std::sqrt(frequencies[from] / frequencies[to]);
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(symmetric);
  for (int mode = 0; mode < size(); ++mode) {
    eigenvalues_[mode] = std::min(0.0, solver.eigenvalues()[mode]);
    for (int residue = 0; residue < size(); ++residue)
      modes_[residue][mode] = solver.eigenvectors()(residue, mode) * std::sqrt(frequencies[residue]);
  }
}

double MarkovProcess::rate(int from, int to) const {
  if (from != to) return model_.exchangeability(from, to) * model_.frequencies[to];
  double leaving = 0;
  for (int other = 0; other < size(); ++other)
    if (other != from) leaving += model_.exchangeability(from, other) * model_.frequencies[other];
  return -leaving;
}

ResidueSquare MarkovProcess::combined(const ResidueVector& weights) const {
  ResidueSquare sums(size());
  for (int row = 0; row < size(); ++row) {
    for (int column = 0; column <= row; ++column) {
      double sum = 0;
      for (int mode = 0; mode < size(); ++mode)
        sum += modes_[row][mode] * weights[mode] * modes_[column][mode];
      sums[row][column] = sums[column][row] = sum;
    }
  }
  return sums;
}

ResidueSquare MarkovProcess::pairsAt(double distance) const {
  ResidueVector weights = eigenvalues_;
  for (double& weight : weights) weight = std::exp(weight * distance);
  ResidueSquare pairs = combined(weights);
  for (ResidueVector& row : pairs)
    for (double& frequency : row) frequency = std::max(frequency, kLeastPairFrequency);
  return pairs;
}

ResidueSquare MarkovProcess::slopesAt(double distance) const {
  ResidueVector weights = eigenvalues_;
  for (double& weight : weights) weight *= std::exp(weight * distance);
  return combined(weights);
}

double MarkovProcess::identityAt(double distance) const {
  double identity = 0;
  for (int mode = 0; mode < size(); ++mode) {
    const double weight = std::exp(eigenvalues_[mode] * distance);
    for (const ResidueVector& row : modes_) identity += weight * row[mode] * row[mode];
  }
  return identity;
}

// After Holmes and Rubin (2002): both expectations are derivatives of the likelihood by the rates.
MarkovProcess::History MarkovProcess::historyOf(const std::vector<Observed>& observed) const {
  History history{ResidueSquare(size()), ResidueVector(size())};
  Eigen::MatrixXd modes(size(), size()), ratios(size(), size());
  for (int residue = 0; residue < size(); ++residue)
    for (int mode = 0; mode < size(); ++mode) modes(residue, mode) = modes_[residue][mode];
  Eigen::MatrixXd byModes = Eigen::MatrixXd::Zero(size(), size());
  for (const auto& [distance, counts] : observed) {
    const ResidueSquare pairs = pairsAt(distance);
    ResidueVector decay(size());
    for (int row = 0; row < size(); ++row) {
      decay[row] = std::exp(eigenvalues_[row] * distance);
      for (int column = 0; column <= row; ++column) {
        ratios(row, column) = ratios(column, row) = counts[row][column] / pairs[row][column];
        if (counts[row][column] > 0)
          history.logLikelihood +=
              (row == column ? 1 : 2) * counts[row][column] * std::log(pairs[row][column]);
      }
    }
    const Eigen::MatrixXd turned = modes.transpose() * ratios * modes;
    for (int first = 0; first < size(); ++first) {
      for (int second = 0; second < size(); ++second) {
        const double apart = eigenvalues_[first] - eigenvalues_[second];
        byModes(first, second) += turned(first, second) * (std::abs(apart * distance) < 1e-7
                                                               ? distance * decay[first]
                                                               : (decay[first] - decay[second]) / apart);
      }
    }
  }
  const Eigen::MatrixXd byResidues = modes * byModes * modes.transpose();
  for (int row = 0; row < size(); ++row) {
    history.time[row] = std::max(0.0, byResidues(row, row) / model_.frequencies[row]);
    for (int column = 0; column < row; ++column)
      history.changes[row][column] = history.changes[column][row] =
          std::max(0.0, 2 * model_.exchangeability(row, column) * byResidues(row, column));
  }
  return history;
}

}  // namespace logodds
