#pragma once

#include "framing.hpp"

namespace lifereel {

/// The framing of one of a board's views in three dimensions. It also holds the boards from `first_board` on.
Framing frame_space(const Timeline& timeline, size_t view, size_t first_board, size_t board);
Camera aim_in_space(const Framing& framing, const Layout& layout, size_t board, int64_t frame);

}  // namespace lifereel
