"""Times whole processes, and prints Markdown tables."""

import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

GOLLY = Path("/usr/share/golly/Patterns")

Word = str | int | Path


@dataclass(frozen=True)
class Measure:
    seconds: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s"


@dataclass(frozen=True)
class Bench:
    program: Path
    folder: Path
    runs: int

    def once(self, *command: Word) -> Measure:
        log, memory = self.folder / "log", self.folder / "memory"
        with log.open("w") as output:
            start = time.perf_counter()
            subprocess.run(["/usr/bin/time", "-f", "%M", "-o", str(memory), *map(str, command)],
                           cwd=self.folder, stdout=output, stderr=output, check=True)
            seconds = time.perf_counter() - start
        return Measure(seconds, int(memory.read_text()) / 1024, log.read_text())

    def best(self, *command: Word) -> Measure:
        """Slow commands vary least, so they run once."""
        measures = [self.once(*command)]
        if measures[0].seconds < 4:
            measures += [self.once(*command) for _ in range(self.runs - 1)]
        return min(measures, key=lambda measure: measure.seconds)

    def ours(self, *arguments: Word) -> Measure:
        return self.best(self.program, *arguments)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    def kilobytes(self, name: str) -> int:
        return round((self.folder / name).stat().st_size / 1000)


def header(*columns: str) -> None:
    row(*columns)
    print("|" + "---|" * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def ratio(peer: Measure, ours: Measure) -> str:
    return f"{peer.seconds / ours.seconds:.1f}×"


def require(same: bool, what: str) -> None:
    if not same:
        raise SystemExit(f"the two sides did different work: {what}")
