#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <vector>

namespace hitlab {

using Column = std::vector<double>;

inline double innerProduct(const Column& a, const Column& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The weights with which the columns add up nearest to `goal`, by modified Gram-Schmidt. A column that
/// earlier ones already explain gets none.
inline std::vector<double> leastSquares(std::vector<Column> columns, Column goal) {
  const std::size_t count = columns.size();
  std::vector<double> sizes(count);
  std::ranges::transform(columns, sizes.begin(), [](const Column& each) { return innerProduct(each, each); });
  columns.push_back(std::move(goal));
  // shares[i][j] is how much of column i, as it stands, was taken out of the later column j.
  std::vector<Column> shares(count, Column(count + 1));
  for (std::size_t i = 0; i < count; ++i) {
    const double size = innerProduct(columns[i], columns[i]);
    if (size <= 1e-12 * sizes[i]) continue;
    for (std::size_t j = i + 1; j <= count; ++j) {
      const double share = shares[i][j] = innerProduct(columns[i], columns[j]) / size;
      std::ranges::transform(columns[j], columns[i], columns[j].begin(),
                             [&](double kept, double taken) { return kept - share * taken; });
    }
  }
  std::vector<double> weights(count);
  for (std::size_t i = count; i-- > 0;) {
    weights[i] = shares[i][count];
    for (std::size_t j = i + 1; j < count; ++j)
      weights[i] -= shares[i][j] * weights[j];
  }
  return weights;
}

} // namespace hitlab
