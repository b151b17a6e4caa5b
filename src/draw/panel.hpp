#pragma once

#include "lifereel/canvas/picture.hpp"
#include "lifereel/frame/frame.hpp"

namespace lifereel {

void paint_panel(Picture& picture, const Frame& frame);

/// The population chart, with its heading and axes, inside `box`.
void paint_chart(Picture& picture, const Style& style, const BoardFrame& board, const Box& box, double unit);

void paint_chart_board(Picture& picture, const Frame& frame, const BoardFrame& board);

/// The prover's verdict and the legend, from the top of `box`; they shrink to fit it.
void paint_notes(Picture& picture, const Style& style, const BoardFrame& board, const Box& box, double unit);
/// What they would like, in units.
double height_of_notes(const Style& style, const BoardFrame& board);

}  // namespace lifereel
