#pragma once

#include <cstdint>
#include <functional>

namespace lifereel {

/// Told of each amount of work as it is finished, from any thread. It may be empty.
using Progress = std::function<void(std::int64_t amount)>;

}  // namespace lifereel
