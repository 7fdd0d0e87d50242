#pragma once

#include <string>
#include <string_view>

namespace reins {

/// The fields of a type such as "std_msgs/String", and then those of each type that it uses, as a bag holds
/// them.
std::string rosDefinition(std::string_view type);

/// "std_msgs/msg/String"
std::string rosFullName(std::string_view type);

}  // namespace reins
