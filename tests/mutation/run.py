#!/usr/bin/env python3
"""Measures how well the tests hold the gate and the judge: their coverage, and which changed
comparisons, bounds and latches still pass. Run tests/run first."""

import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
SUBJECTS = {"core/gate/gate.cpp": "gate_test", "core/task/judge.cpp": "judge_test"}

CHANGES = [
    (r" > ", [" >= ", " < "]),
    (r" >= ", [" > ", " < "]),
    (r" < ", [" <= ", " > "]),
    (r" <= ", [" < ", " > "]),
    (r" == ", [" != "]),
    (r" != ", [" == "]),
    (r" &&(?=\s)", [" ||"]),
    (r" \|\|(?=\s)", [" &&"]),
    (r" \+ ", [" - "]),
    (r" - ", [" + "]),
    (r"!(?!=)", [""]),
    (r"\btrue\b", ["false"]),
    (r"\bfalse\b", ["true"]),
    (r"std::max\b", ["std::min"]),
    (r"std::abs\b", [""]),
    (r"1e-12", ["1e-5"]),
    (r"\w+\.reset\(\)", ["void()"]),
]

# A difference of exactly the rounding allowance does not occur between two forces in binary.
EQUIVALENT = ["*back_off_bound_n_ >= kRoundingN"]


def mutants(source: str) -> Iterator[tuple[int, str, str]]:
    """Each as its line's number, that line, and the whole changed source."""
    lines = source.split("\n")
    for index, line in enumerate(lines):
        code = line.split("//")[0]
        for pattern, replacements in CHANGES:
            for match in re.finditer(pattern, code):
                for replacement in replacements:
                    changed = code[: match.start()] + replacement + code[match.end() :]
                    whole = "\n".join([*lines[:index], changed, *lines[index + 1 :]])
                    yield index + 1, changed.strip(), whole


def passes(source: Path, test: str, folder: Path, flags: list[str]) -> bool:
    """Links the built test with this source in place of the library's, and runs it."""
    compile_it = ["g++", "-std=c++20", "-fPIC", "-w", f"-I{ROOT}", *flags, "-c", str(source)]
    subprocess.run([*compile_it, "-o", str(folder / "subject.o")], check=True)
    commands = subprocess.check_output(["ninja", "-t", "commands", test], cwd=BUILD, text=True)
    link = shlex.split(commands.splitlines()[-1].split("&&")[1])
    link[link.index("-o") + 1] = str(folder / "test")
    subprocess.run([link[0], *flags, str(folder / "subject.o"), *link[1:]], cwd=BUILD, check=True)
    return subprocess.run([folder / "test"], capture_output=True, check=False).returncode == 0


def coverage(subject: str, test: str, folder: Path) -> list[str]:
    passes(ROOT / subject, test, folder, ["--coverage", "-fno-exceptions"])
    report = subprocess.check_output(["gcov", "-b", "-n", "subject.o"], cwd=folder, text=True)
    block = report.split(f"{subject}'\n")[1]
    return [line for line in block.splitlines()[:3] if line.startswith(("Lines", "Taken"))]


def examine(subject: str, test: str, folder: Path) -> bool:
    figures = coverage(subject, test, folder)
    print(f"{subject}: {', '.join(figures)}")
    if not passes(ROOT / subject, test, folder, []):
        sys.exit(f"{test} fails without any change")
    count = survivors = 0
    for number, line, whole in mutants((ROOT / subject).read_text()):
        if any(part in line for part in EQUIVALENT):
            continue
        (folder / "mutant.cpp").write_text(whole)
        count += 1
        if passes(folder / "mutant.cpp", test, folder, []):
            survivors += 1
            print(f"{subject}:{number}: still passes: {line}")
    print(f"{subject}: {count - survivors} of {count} mutants fail a test")
    covered = len(figures) == 2 and all(":100.00%" in figure for figure in figures)
    return covered and count > 0 and survivors == 0


def main() -> int:
    sound = True
    for subject, test in SUBJECTS.items():
        with tempfile.TemporaryDirectory() as folder:
            sound &= examine(subject, test, Path(folder))
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
