"""Every shipped scene is valid under the program's JSON Schema, and some wrong ones are not."""

import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).parent.parent
WRONG = [
    "titel: x",
    "show: {preview: sometimes}",
    "patterns: [{name: glider, rle: o!}]",
    "timeline: [{speed: 2}]",
    "outputs: [{file: a.png, size: [1]}]",
    "marks: [{box: [0, 0, 1, 1], colour: red}]",
]


def main(program: str) -> None:
    schema = json.loads(subprocess.check_output([program, "schema"]))
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    texts = [path.read_text() for folder in ["scenes", "docs/scenes", "tests/scenes"] for path in (ROOT / folder).rglob("*.yaml")]
    assert len(texts) > 20
    for text in [*texts, subprocess.check_output([program, "init", "-"], text=True)]:
        validator.validate(yaml.safe_load(text))
    for text in WRONG:
        assert not validator.is_valid(yaml.safe_load(text)), text


if __name__ == "__main__":
    main(sys.argv[1])
