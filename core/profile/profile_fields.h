#pragma once

#include "core/profile/fields.h"
#include "core/profile/profile.h"

namespace reins {

/// Every section of a profile but [robot], whose description must be loaded before these can be checked.
void describeSettings(Fields& fields, Profile& profile);

}  // namespace reins
