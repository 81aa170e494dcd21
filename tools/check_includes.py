#!/usr/bin/env python3
"""Checks that includes run one way, and that each large library stays in its folder."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A folder of src/ may include its own headers, the public ones, and those of earlier layers.
LAYERS = [
    "core", "proof", "engine", "notation", "puzzle", "sums", "latin", "cages", "kinds",
    "records", "pipeline", "exports", "rewards", "api", "algebra", "print", "play", "corpus",
    "book", "commands", "studio", "cli", "python",
]
FRONT_ENDS = ("studio", "cli", "python")
HOMES = {
    r"(oneapi/)?tbb/": "pipeline",
    r"sqlite3": "corpus",
    r"cairo|pango|png\.h|gdk-pixbuf|librsvg": "print",
    r"boost/(asio|beast)/|nlohmann/": "studio",
    r"CLI/": "cli",
    r"pybind11/": "python",
}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def public_fault(header: str) -> str | None:
    if re.fullmatch(r"gridsmith/\w+\.h|[a-z_]+", header):
        return None
    return "a public header may include only its like and the standard library"


def library_fault(source: Path, header: str) -> str | None:
    for pattern, home in HOMES.items():
        if re.match(pattern, header) and source.parts[0] != home:
            return f"only src/{home} may include it"
    return None


def layer_fault(source: Path, header: Path) -> str | None:
    ours, theirs = source.parts[0], header.parts[0]
    if theirs == "gridsmith" or (ours == "cli" and header == Path("studio/studio.h")):
        return None
    if ours in FRONT_ENDS and ours != theirs:
        return "a front end may include only the public headers"
    if ours not in LAYERS or theirs not in LAYERS:
        return "both folders must be among the layers in tools/check_includes.py"
    if LAYERS.index(theirs) > LAYERS.index(ours):
        return f"{ours} comes before {theirs}"
    if theirs == "proof" != ours and (ours == "engine" or header.stem not in ("proof", "rules")):
        return "the proof shares no code with the techniques"
    of_a_kind = theirs == "kinds" and len(header.parts) > 2
    if of_a_kind and source.parent not in (header.parent, Path("kinds")):
        return "only a kind itself and the registry may include its headers"
    return None


def faults(root: Path, path: Path) -> Iterator[str]:
    name = path.relative_to(root)
    source = Path(*name.parts[1:])
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        found = INCLUDE.match(line)
        if found is None:
            continue
        bracket, header = found.groups()
        if name.parts[0] == "include":
            fault = public_fault(header)
        elif bracket == "<":
            fault = library_fault(source, header)
        else:
            fault = library_fault(source, header) or layer_fault(source, Path(header))
        if fault is not None:
            yield f"{name}:{number}: {header}: {fault}"


def main() -> None:
    root = Path(__file__).resolve().parent.parent
    paths = sorted(path for top in ("include", "src") for path in (root / top).rglob("*")
                   if path.suffix in (".cpp", ".h"))
    found = [fault for path in paths for fault in faults(root, path)]
    if found:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
