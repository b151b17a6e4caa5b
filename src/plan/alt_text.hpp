#pragma once

#include "script.hpp"

/// What screen readers say in place of an output: its title, what each board shows, and its captions.
namespace lifereel {

std::string describe_still(const Frame& frame);
std::string describe_film(const Script& script, const Frame& first);

}  // namespace lifereel
