#pragma once

#include "keys.hpp"

namespace lifereel {

/// Reports the settings that the output's format cannot hold, or would ignore.
void check_output(const Output& output, const schema::OutputItem& item, Diagnostics& diagnostics);

}  // namespace lifereel
