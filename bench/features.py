"""Each feature of a film or a page, at a usual size and at ten times it, through each command."""

import subprocess
from collections.abc import Callable

from costs import lines
from harness import GOLLY, Bench, header, ratio, row

HD = "size: [1280, 720]\n"
SOUP = HD + "patterns: [{soup: [160, 90], density: 0.375}]\nview: {rect: [0, 0, 160, 90]}\n"
HALVES = "parts: {west: {box: [0, 0, 80, 90]}, east: {box: [80, 0, 80, 90]}}\n"
GUN = HD + "patterns: [gosper-glider-gun]\n"
CARD = "'## Step {0}\n\n    The **rule** gives $x_{{t+{0}}} = \\sum_{{i=1}}^{{8}} \\frac{{n_i}}{{{0}}}$.'"


def play(generations: int) -> str:
    return f"timeline: [{{play: {generations}, speed: 30}}]\n"


def table(bench: Bench, transitions: int) -> str:
    """A rule of 16 states whose transitions are scattered, as in a hand-built machine."""
    cases = (",".join(str((i + 1) * 2654435761 >> 4 * k & 15) for k in range(6)) for i in range(transitions))
    bench.write("Scattered.rule", "@RULE Scattered\n@TABLE\nn_states:16\nneighborhood:vonNeumann\nsymmetries:rotate4\n" + "\n".join(cases))
    return HD + "rule: Scattered\npatterns: [{soup: [160, 90], states: [1, 2, 3, 4, 5]}]\n" + play(100)


def features(bench: Bench) -> None:
    for name, seconds in [("voice.wav", 2), ("music.ogg", 60)]:
        subprocess.run(["ffmpeg", "-v", "error", "-f", "lavfi", "-i", f"anoisesrc=d={seconds}:c=pink:r=44100:seed=1", bench.folder / name], check=True)
    workloads: list[tuple[str, int, str, Callable[[int], str]]] = [
        ("Frames with two parts", 150, "mp4", lambda n: SOUP + HALVES + play(n)),
        ("Parts, over 150 frames", 8, "mp4", lambda n: SOUP + play(150) + "parts:\n" + "".join(
            f"  p{i}: {{box: [{i * 160 // n}, 0, {160 // n}, 90]}}\n" for i in range(n))),
        ("Frames with `history`", 150, "mp4", lambda n: SOUP + "show: {history: true}\n" + play(n)),
        ("Insets, over 150 frames", 1, "mp4", lambda n: SOUP + play(150) + "insets:\n" + lines(
            n, lambda i: f"{{rect: [{15 * i}, 40, 12, 12]}}")),
        ("Cards with a formula, of a second each", 10, "mp4", lambda n: HD + "chapters:\n" + lines(
            n, lambda i: f"{{timeline: [{{hold: 1s}}], card: {CARD.format(i)}}}")),
        ("Narrations of 2 s, over music", 10, "mp4", lambda n: GUN + "music: music.ogg\ntimeline:\n" + lines(
            n, lambda i: "{play: 2, over: audio, audio: voice.wav}")),
        ("Transitions in a rule table", 1000, "mp4", lambda n: table(bench, n)),
        ("Frames of WireWorld's computer", 100, "mp4", lambda n: HD + f"patterns: [{{file: {GOLLY}/WireWorld/primes.mc}}]\n" + play(n)),
        ("Proved sources in one figure", 4, "png", lambda n: "generation: 1000000\ncaption: 'Period {period}'\nboards:\n" + lines(
            n, lambda i: f"{{patterns: [{{name: {['gosper-glider-gun', 'space-rake'][i % 2]}, advance: {i}}}]}}")),
        ("Generations in a player", 200, "html", lambda n: "patterns: [acorn]\nshow: {panel: true}\n" + play(n)),
        ("Pages of a PDF", 20, "pdf", lambda n: "patterns: [acorn]\nsize: a5\npages: steps\ntimeline:\n" + lines(n, lambda i: "{play: 1}")),
    ]
    header("N", "`render`", "`check`", "`validate`", "`render` of 10 N", "`check`", "`validate`", "Memory for 10 N")
    for name, count, extension, scene in workloads:
        measures = []
        for n in [count, 10 * count]:
            bench.write("scene.yaml", scene(n) + f"\noutputs: [out.{extension}]")
            bench.once(bench.program, "check", "scene.yaml", "--baseline", "baseline", "--update")
            measures.append([bench.ours("render", "scene.yaml", "--force"), bench.ours("check", "scene.yaml", "--baseline", "baseline"),
                             bench.ours("validate", "scene.yaml")])
        few, many = measures
        row(f"{name}: {count:,}", *few, f"{many[0]}, {ratio(many[0], few[0])}", *many[1:], f"{many[0].megabytes:.0f} MB")
