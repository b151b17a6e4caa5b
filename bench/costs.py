"""Work that must stay in proportion: checking, memory over many edits or stills, and many marks."""

from collections.abc import Callable
from pathlib import Path

from harness import Bench, header, ratio, require, row

ZOOM = Path(__file__).parent.parent / "docs/scenes/zoom.yaml"


def lines(count: int, line: Callable[[int], str]) -> str:
    return "".join(f"  - {line(i)}\n" for i in range(count))


def checking(bench: Bench) -> None:
    header("Workload", "`render`", "`check`", "Ratio")
    gun = bench.write("gun.yaml", "patterns: [gosper-glider-gun]\nview: {center: [18, 4], cell: 16}\n"
                                  "timeline: [{goto: 100000000}, {play: 300, speed: 30}]")
    for name, scene in [("300 frames of a gun from generation 10^8", gun), ("The cookbook's zoom", ZOOM)]:
        bench.once(bench.program, "check", scene, "--baseline", "baseline", "--update")
        render = bench.ours("render", scene, "--force")
        check = bench.ours("check", scene, "--baseline", "baseline")
        row(name, render, check, ratio(render, check))

    print()
    header("Workload", "Time")
    for i in range(2000):
        bench.write(f"many/{i}.yaml", f"patterns: [glider]\nsize: [32, 32]\ngeneration: {i % 8}")
    bench.once(bench.program, "check", "many", "--baseline", "all", "--update")
    row("`check` of 2,000 scenes", bench.ours("check", "many", "--baseline", "all"))
    row("The same with `--shard 1/2`", bench.ours("check", "many", "--baseline", "all", "--shard", "1/2"))
    for side in [320, 1000]:
        bench.once(bench.program, "render", bench.write("soup.yaml", f"patterns: [{{soup: [{side}, {side}]}}]"), "-o", "soup.rle")
        proof = bench.once(bench.program, "prove", "soup.rle", "--horizon", 100_000, "--certificate", "soup.json")
        require("Settled" in proof.output, "the soup was not proved to settle")
        row(f"`verify` of a {side}² soup", bench.ours("verify", "soup.json"))


def growth(bench: Bench) -> None:
    header("Workload", "N", "Time", "Memory", "Time for 10 N", "Memory for 10 N")
    small = "size: [320, 180]\n"
    board = "patterns: [r-pentomino]\nsize: [960, 540]\n"
    workloads: list[tuple[str, int, Callable[[int], str]]] = [
        ("Edits of a pulsar, a step apart", 200, lambda n: small + "patterns: [pulsar]\ntimeline:\n" + lines(
            2 * n, lambda i: "{play: 1, speed: 30}" if i % 2 else f"{{edit: {{set: [[{i // 2 % 20}, {i // 2 % 17}]]}}}}")),
        ("Stills of one pattern", 300, lambda n: small + "patterns: [r-pentomino]\noutputs:\n" + lines(
            n, lambda i: f"{{file: {i}.png, generation: {i}}}")),
        ("Stills, each of its own soup", 300, lambda n: small + "generation: 100\noutputs:\n" + lines(
            n, lambda i: f"{{file: {i}.png, patterns: [{{soup: [32, 32], seed: {i}}}]}}")),
        ("Ghosts, each of its own colour", 100, lambda n: board + "view: {rect: [-80, -45, 160, 90]}\nmarks:\n" + lines(
            n, lambda i: f"{{ghost: {i}, color: '#{i * 9973:06x}'}}")),
        ("Cells in `neighbours`", 300, lambda n: board + "view: {rect: [0, 0, 320, 180]}\nshow:\n  neighbours:\n" + lines(
            n, lambda i: f"[{i * 7 % 317}, {i * 13 % 179}]")),
        ("Frames, each with a mark of its own", 1000, lambda n: board + f"view: {{rect: [0, 0, 64, 36]}}\noutputs: [marks.gif]\n"
            f"timeline: [{{play: {n}, speed: 25}}]\nmarks:\n" + lines(
            n, lambda i: f"{{box: [{i % 50}, {i % 30}, 3, 3], label: m{i}, during: [{i}, {i}]}}")),
    ]
    for name, count, scene in workloads:
        few, many = (bench.ours("render", bench.write("scene.yaml", scene(n)), "--force", "-q") for n in [count, 10 * count])
        row(name, f"{count:,}", few, f"{few.megabytes:.0f} MB", f"{many}, {ratio(many, few)}", f"{many.megabytes:.0f} MB")


def costs(bench: Bench) -> None:
    checking(bench)
    print()
    growth(bench)
