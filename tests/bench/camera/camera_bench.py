#!/usr/bin/env python3
"""Records two 640x480 cameras at 30 frames a second in real time, and exports the session.

The cameras are a looped file of raw pictures with a sensor's noise, so each frame is compressed as that of
a camera without JPEG of its own would be. A run without cameras goes on beside it, to show how many stale
ticks the machine causes by itself. The exports' peer is the clock.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT, RATE_HZ, FILM_FRAMES = 640, 480, 30, 60
ATTEMPT_S = 15


def write_film(path: Path) -> None:
    generator = random.Random(1)
    noise = generator.choices(range(-5, 6), k=WIDTH * HEIGHT + FILM_FRAMES * 4099)
    scene = [60 + (x // 40 + y // 40) % 2 * 70 + x // 10 for y in range(HEIGHT) for x in range(WIDTH)]
    chroma = bytes(96 + x // 5 for x in range(WIDTH // 2)) * HEIGHT
    with path.open("wb") as file:
        file.write(f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F{RATE_HZ}:1 Ip A1:1 C420jpeg\n".encode())
        for frame in range(FILM_FRAMES):
            moved = scene[frame:] + scene[:frame]
            file.write(b"FRAME\n" + bytes(map(int.__add__, moved, noise[frame * 4099 :])) + chroma)


def write_script(path: Path, seconds: int) -> None:
    steps = [
        (0.1, "press,enable"),
        (0.2, "press,W"),
        (12.7, "release,W"),
        (13.8, "release,enable"),
        (14, "next,"),
    ]
    lines = [f"{start + at},{what}" for start in range(0, seconds, ATTEMPT_S) for at, what in steps]
    path.write_text("\n".join(["time_s,action,value", *lines, f"{seconds},end,", ""]))


def resident_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def record(reins: str, folder: Path, seconds: int) -> None:
    write_film(folder / "film.y4m")
    write_script(folder / "script.csv", seconds)
    cameras = ["--camera", "wrist=film.y4m", "--camera", "front=film.y4m"]
    process = subprocess.Popen([reins, "run", "script.csv", "--session", "session", *cameras], cwd=folder)
    peer = subprocess.Popen([reins, "run", "script.csv", "--session", "peer"], cwd=folder)
    memory: list[float] = []
    loads: list[float] = []
    for _ in range(seconds // ATTEMPT_S - 1):
        time.sleep(ATTEMPT_S)
        memory.append(resident_mib(process.pid))
        loads.append(os.getloadavg()[0])
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0 or peer.wait() != 0:
        raise SystemExit("the recording failed")
    print(f"load average: {min(loads):.1f} to {max(loads):.1f}, on {os.cpu_count()} cores")
    print(f"processor, with the simulator: {(usage.ru_utime + usage.ru_stime) / seconds:.0%} of a core")
    print(
        f"resident MiB each minute: {' '.join(f'{mib:.0f}' for mib in memory[::4])}; most {max(memory):.0f}"
    )
    print(f"session: {(folder / 'session').stat().st_size / 1e6:.0f} MB")


def report(reins: str, session: Path) -> None:
    info = json.loads(subprocess.check_output([reins, "info", session, "--json"]))
    for camera in info["cameras"]:
        lost, made = camera["dropped"] + camera["unsaved"], camera["received"] + camera["dropped"]
        print(f"{camera['name']}: {lost} of {made} frames dropped ({lost / made:.3%})")
    late = {name: count for name, count in info["reasons"].items() if name.endswith(("_STALE", "_FAULT"))}
    print(f"{len(info['cameras'])} cameras: {info['ticks']} ticks, stale or faulted: {late or 'none'}")


def export(reins: str, folder: Path, options: list[str]) -> None:
    out = folder / "export"
    command = [reins, "export", "session", "--out", str(out), "--format", *options]
    before, start = os.times(), time.monotonic()
    summary = subprocess.check_output(command, cwd=folder, text=True)
    took_s, after = time.monotonic() - start, os.times()
    busy_s = after.children_user + after.children_system - before.children_user - before.children_system
    rows = int(summary.split("\nWrote")[0].split()[-1])
    length_s = rows / (100 if options[0] == "mcap" else RATE_HZ)
    print(
        f"{' '.join(options)}: {length_s:.0f} s in {took_s:.1f} s ({busy_s:.1f} s of processor),",
        f"{length_s / took_s:.1f} times real time, load {os.getloadavg()[0]:.1f}",
    )
    shutil.rmtree(out) if out.is_dir() else out.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reins", help="the program")
    parser.add_argument("--minutes", type=int, default=10)
    arguments = parser.parse_args()
    reins = str(Path(arguments.reins).resolve())
    with tempfile.TemporaryDirectory() as name:
        record(reins, Path(name), 60 * arguments.minutes)
        for session in ["session", "peer"]:
            report(reins, Path(name) / session)
        for options in [["mcap"], ["robomimic", "--image-size", "160x120"], ["lerobot"]]:
            export(reins, Path(name), options)


if __name__ == "__main__":
    main()
