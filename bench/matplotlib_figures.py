"""The peer for figures: the R-pentomino's first generations, on one reused Matplotlib figure."""

import sys

import numpy
from matplotlib.figure import Figure


def main(count: int) -> None:
    cells = numpy.zeros((205, 240), dtype=numpy.uint8)
    for x, y in [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)]:
        cells[100 + y, 120 + x] = 1
    figure = Figure(figsize=(12.8, 7.2), dpi=100)
    axes = figure.add_axes((0.03, 0.03, 0.94, 0.87))
    image = axes.imshow(cells[80:125, 80:160], cmap="Greys", interpolation="nearest")
    axes.set_axis_off()
    axes.vlines(numpy.arange(81) - 0.5, -0.5, 44.5, color="#dcdee2", linewidth=0.5)
    axes.hlines(numpy.arange(46) - 0.5, -0.5, 79.5, color="#dcdee2", linewidth=0.5)
    for generation in range(count):
        image.set_data(cells[80:125, 80:160])
        axes.set_title(f"Generation {generation}")
        figure.savefig(f"peer-{generation}.png")
        total = sum(numpy.roll(cells, (dy, dx), (0, 1)) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        cells = ((total == 3) | ((total == 4) & (cells == 1))).astype(numpy.uint8)


if __name__ == "__main__":
    main(int(sys.argv[1]))
