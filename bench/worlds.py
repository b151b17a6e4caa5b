"""Zooms over huge patterns, three dimensions, and rules that change."""

import json

from harness import GOLLY, Bench, header, row
from pictures import frame_count

SOUP = "patterns: [{{soup: [64, 64, 64], density: {}}}]\nrule: '{}'\nview: {{orbit: 12}}\ntimeline: [{{play: {}, speed: 30}}]"


def videos(bench: Bench) -> None:
    header("1080p video", "Plays for", "Renders in", "Ratio", "Memory")
    for name, text in [
        ("From single cells to all of metapixel-galaxy",
         f"patterns: [{{file: {GOLLY}/HashLife/metapixel-galaxy.mc.gz}}]\nview: {{center: [14200, 14300], cell: 24}}\n"
         "timeline: [{goto: 0}, {play: 600000, over: 20s, accelerate: 4, view: fit, glide: 18s}]"),
        ("64³ soup in 3D5..7/6, orbiting", SOUP.format(0.3, "3D5..7/6", 300)),
        ("64³ soup in 3D4,5/5, orbiting", SOUP.format(0.2, "3D4,5/5", 300)),
        ("64³ soup in 3D5..8/6,7, which grows to 700,000 cubes", SOUP.format(0.3, "3D5..8/6,7", 150)),
    ]:
        ours = bench.ours("render", bench.write("scene.yaml", text), "-o", "ours.mp4")
        seconds = frame_count(bench, "ours.mp4") / 30
        row(name, f"{seconds:.0f} s", ours, f"{seconds / ours.seconds:.1f}×", f"{ours.megabytes:.0f} MB")


def random_rules(bench: Bench) -> None:
    """Both keep every tile awake, but the fixed rule spreads faster, so times are divided by about the mean area."""
    header("Generations", "B1357/S1357", "Random rules", "Time for each tile, against the fixed rule")
    bench.once(bench.program, "render", bench.write("soup.yaml", "patterns: [{soup: [512, 512]}]"), "-o", "soup.rle")
    for generations in [1000, 3000]:
        runs = [bench.ours("run", "soup.rle", "--rule", rule, "--generations", generations, "--populations", "out.csv", "--json")
                for rule in ["B1357/S1357", "{random: 1}"]]
        fixed, random = (run.seconds / (json.loads(run.output)["bounds"][2] + 512) ** 2 for run in runs)
        row(f"{generations:,}", *runs, f"{random / fixed:.1f}×")


def worlds(bench: Bench) -> None:
    videos(bench)
    print()
    random_rules(bench)
