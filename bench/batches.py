"""Skipping, checking, and workloads with no peer, which show where time and memory go."""

from harness import Bench, header, ratio, row
from pictures import PLAY, SCENE, write_figures


def batch(bench: Bench) -> None:
    header("Workload", "Time", "Against", "Target")
    write_figures(bench, 200)
    bench.once(bench.program, "render", "figures")
    version = bench.ours("--version")
    row("200 scenes, all up to date", bench.ours("render", "figures"), f"`--version`: {version}", f"under {3 * version.seconds + 0.1:.3f} s")
    for name, extra in [("plain", ""), ("with a panel", "show: {panel: true}")]:
        scene = bench.write("video.yaml", SCENE + PLAY + extra)
        bench.once(bench.program, "check", scene, "--baseline", "baseline", "--update")
        render = bench.ours("render", scene, "--force")
        check = bench.ours("check", scene, "--baseline", "baseline")
        row(f"`check` of 600 frames, {name}", check, f"`render`: {render}, {ratio(render, check)}", "2×")


def sharing(bench: Bench) -> None:
    header("Scenes that show one 2048² soup near generation 20,000", "Time", "Memory")
    for count in [1, 20]:
        for i in range(count):
            bench.write(f"soups/{i}.yaml", f"patterns: [{{soup: [2048, 2048]}}]\ngeneration: {20_000 + i}\nview: {{rect: [{100 * i}, 0, 160, 90]}}")
        own = bench.ours("render", "soups", "--force")
        row(count, own, f"{own.megabytes:.0f} MB")


def wide(bench: Bench) -> None:
    lesson = "patterns: [r-pentomino]\nshow: {panel: true}\n"
    clip = lesson + "timeline: [{play: 300, speed: 30}]\n"
    soup = "patterns: [{soup: [300, 170], density: 0.375}]\nview: {rect: [0, 0, 160, 90]}\ntimeline: [{play: 300, speed: 30}]\n"
    pauses = "  - {hold: 28s, caption: 'Generation {generation}'}\n  - {play: 20}\n"
    header("Workload", "Time", "Size", "Memory")
    for name, file, text in [
        *[(f"10 s with a panel, {kind.upper()}", f"out.{kind}", clip) for kind in ["mp4", "webm", "mkv", "gif", "apng", "webp"]],
        ("The same at 4K", "out.mp4", clip + "size: [3840, 2160]"),
        ("A one-second clip", "out.mp4", lesson + "timeline: [{play: 30, speed: 30}]"),
        ("A one-minute lesson, mostly pauses", "out.mp4", lesson + "timeline:\n" + pauses * 2),
        ("A ten-minute lesson, mostly pauses", "out.mp4", lesson + "timeline:\n" + pauses * 20),
        *[(f"10 s of soup at 12 px, `{option}`", "out.mp4", soup + f"show: {{{option}: true}}") for option in ["grid", "preview", "counts", "trail"]],
        ("10 s of soup at 2.7 px", "out.mp4", soup.replace("{rect: [0, 0, 160, 90]}", "{center: [150, 85], cell: 2.7}")),
        ("A million visible cells, 10 s", "out.mp4", "patterns: [{soup: [1920, 1080]}]\nview: {rect: [0, 0, 1920, 1080]}\ntimeline: [{play: 300, speed: 30}]"),
        ("Rewinding through 100,000 generations", "out.mp4", lesson.replace("r-pentomino", "lidka") + "timeline: [{goto: 100000}, {rewind: 100000, over: 10s}]"),
        ("A chart of a million points", "out.png", lesson + "generation: 1000000"),
        ("A filmstrip of 100 pictures", "out.png", f"patterns: [r-pentomino]\ngenerations: {list(range(100))}"),
        ("An SVG of 50,000 cells", "out.svg", "patterns: [{soup: [316, 316]}]"),
    ]:
        ours = bench.ours("render", bench.write("scene.yaml", text), "-o", file)
        row(name, ours, f"{bench.kilobytes(file):,} KB", f"{ours.megabytes:.0f} MB")
