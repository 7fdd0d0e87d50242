#pragma once

#include <vector>

namespace reins {

/// Makes values as nearly normal as a power can, with mean 0 and deviation 1, and keeps their order: Box-Cox
/// if all are positive, and otherwise Yeo-Johnson, with the exponent of greatest likelihood. Equal values
/// become zeros.
std::vector<double> powerTransformed(std::vector<double> values);

/// Their ranks, with mean 0 and deviation 1. Equal values share a rank.
std::vector<double> rankTransformed(std::vector<double> values);

}  // namespace reins
