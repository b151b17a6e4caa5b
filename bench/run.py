#!/usr/bin/python3
"""Runs each workload beside its peer, confirms that both did the same work, and prints the ratios."""

import argparse
import tempfile
from pathlib import Path

import batches
import colour
import edits
import features
import films
import costs
import pictures
import simulation
import worlds
from harness import Bench

GROUPS = {
    "engine": simulation.engine,
    "unseen": simulation.other_patterns,
    "families": simulation.families,
    "far": simulation.far_jumps,
    "states": simulation.many_states,
    "reading": simulation.reading,
    "prover": simulation.prover,
    "colour": colour.colour,
    "films": films.films,
    "features": features.features,
    "edits": edits.edits,
    "compact": edits.compact,
    "video": pictures.video,
    "gif": pictures.gif,
    "figures": pictures.figures,
    "batch": batches.batch,
    "sharing": batches.sharing,
    "costs": costs.costs,
    "wide": batches.wide,
    "worlds": worlds.worlds,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help="any of: " + ", ".join(GROUPS))
    parser.add_argument("--program", type=Path, default=Path(__file__).parent.parent / "build/lifereel")
    parser.add_argument("--runs", type=int, default=3, help="the best of this many is reported")
    arguments = parser.parse_args()
    for name in arguments.groups or GROUPS:
        if name not in GROUPS:
            parser.error(f"unknown group {name}")
        with tempfile.TemporaryDirectory() as folder:
            print(f"\n## {name}\n", flush=True)
            GROUPS[name](Bench(arguments.program.resolve(), Path(folder), arguments.runs))


if __name__ == "__main__":
    main()
