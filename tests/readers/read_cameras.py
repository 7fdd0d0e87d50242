"""read_cameras.py REINS FOLDER: every exported row of 50 episodes has the right frame.

The pixels of two videos spell each frame's number. In virtual time the right one follows from a row's time
alone, so the session's own list of frames is not trusted.
"""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import h5py
import numpy
import pyarrow.parquet
from rosbags.highlevel import AnyReader

reins, folder = sys.argv[1], Path(sys.argv[2])
EPISODES, START_NS = 50, 1000 * 10**9
BITS, WIDTH, HEIGHT = 12, 96, 32
COLOUR = (200, 120, 40)  # Of the lower half.


def ffmpeg(*arguments, given=b""):
    command = ["ffmpeg", "-v", "error", *map(str, arguments)]
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def pictures_of(*source, given=b""):
    exactly = ["-sws_flags", "accurate_rnd+full_chroma_int", "-fps_mode", "passthrough"]
    pixels = ffmpeg(*source, *exactly, "-f", "rawvideo", "-pix_fmt", "rgb24", "-", given=given)
    return numpy.frombuffer(pixels, numpy.uint8).reshape(-1, HEIGHT, WIDTH, 3)


def numbers_in(pictures):
    assert numpy.abs(pictures[:, 24:, :].mean(axis=(0, 1, 2)) - COLOUR).max() < 5
    return ((pictures[:, 8, 4::8, 1] > 127) @ (1 << numpy.arange(BITS))).tolist()


@dataclass
class Camera:
    name: str
    file: str
    rate: int
    length: int
    codec: list

    def write(self):
        bits = numpy.arange(self.length)[:, None] >> numpy.arange(BITS) & 1
        pictures = numpy.empty((self.length, HEIGHT, WIDTH, 3), numpy.uint8)
        pictures[:, :16] = (255 * bits.repeat(8, axis=1))[:, None, :, None]
        pictures[:, 16:] = COLOUR
        raw = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", f"{WIDTH}x{HEIGHT}", "-r", self.rate, "-i", "-"]
        ffmpeg(*raw, *self.codec, folder / self.file, given=pictures.tobytes())

    def frame_at(self, now_ns):
        # A frame's instant is rounded to the nanosecond.
        return (2 * (int(now_ns) - START_NS) + 1) * self.rate // (2 * 10**9)

    def numbers_at(self, times_ns):
        return [self.frame_at(now_ns) % self.length for now_ns in times_ns]


HD = ["-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709", "-pix_fmt", "yuv420p"]
cameras = [
    Camera("wrist", "wrist.mp4", 30, 997, ["-c:v", "libx264", "-bf", 2, *HD]),
    Camera("front", "front.avi", 25, 61, ["-c:v", "mjpeg", "-q:v", 2]),
]


def record():
    lines = ["time_s,action,value"]
    for episode in range(EPISODES):
        steps = [(0, "press,enable"), (0.01, "press,W"), (0.51, "release,W"), (1.0, "release,enable")]
        lines += [f"{episode * 1.607 + at:.3f},{what}" for at, what in [*steps, (1.1, "next,")]]
    (folder / "script.csv").write_text("\n".join(lines) + "\n")
    (folder / "near.toml").write_text('extends = "drawer"\n[drawer]\nopening_m = 0.24\n')
    command = [reins, "run", "script.csv", "--robot", "near.toml", "--virtual-time", "--session", "session"]
    for camera in cameras:
        camera.write()
        command += ["--camera", f"{camera.name}={camera.file}"]
    subprocess.run(command, cwd=folder, check=True)


def export(kind, *options):
    out = folder / "".join([kind, *options, ".mcap" if kind == "mcap" else ""])
    subprocess.run(
        [reins, "export", folder / "session", "--format", kind, "--out", out, *options], check=True
    )
    return out


def check_lerobot(root, fps):
    info, stats = (json.loads((root / "meta" / name).read_text()) for name in ["info.json", "stats.json"])
    data = pyarrow.parquet.read_table(root / "data/chunk-000/file-000.parquet").to_pandas()
    episodes = pyarrow.parquet.read_table(root / "meta/episodes/chunk-000/file-000.parquet").to_pylist()
    assert (len(episodes), info["fps"]) == (EPISODES, fps)
    for camera in cameras:
        key = f"observation.images.{camera.name}"
        assert info["features"][key]["shape"] == [HEIGHT, WIDTH, 3]
        files = []
        for episode in episodes:
            place = {name: episode[f"videos/{key}/{name}"] for name in ["chunk_index", "file_index"]}
            files.append(root / info["video_path"].format(video_key=key, **place))
            span = [episode[f"videos/{key}/{end}_timestamp"] for end in ["from", "to"]]
            assert span == [0, episode["length"] / fps]
            assert numpy.shape(episode[f"stats/{key}/mean"]) == (3, 1, 1)
        assert len(set(files)) == EPISODES
        assert len(pictures_of("-i", files[-1])) == episodes[-1]["length"]
        (folder / "list.txt").write_text("".join(f"file '{file}'\n" for file in files))
        pictures = pictures_of("-f", "concat", "-safe", 0, "-i", folder / "list.txt")
        assert numbers_in(pictures) == camera.numbers_at(data["teleop.sample_ns"])
        assert data[f"teleop.{camera.name}.frame"].tolist() == list(
            map(camera.frame_at, data["teleop.sample_ns"])
        )
        values = pictures.reshape(-1, 3) / 255
        assert stats[key]["count"] == [len(data)]
        for name, expected in [
            ("mean", values.mean(0)),
            ("std", values.std(0)),
            ("q50", numpy.median(values, 0)),
        ]:
            numpy.testing.assert_allclose(stats[key][name], expected.reshape(3, 1, 1), atol=0.02)


def check_robomimic(path):
    with h5py.File(path) as file:
        assert len(file["data"]) == EPISODES
        for demo in file["data"].values():
            times_ns = demo["teleop/sample_ns"][:]
            for camera in cameras:
                now, later = (demo[f"{group}/{camera.name}_image"][:] for group in ["obs", "next_obs"])
                assert now.dtype == numpy.uint8 and now.shape == (len(demo["actions"]), HEIGHT, WIDTH, 3)
                assert numbers_in(now) == camera.numbers_at(times_ns)
                assert numbers_in(later) == camera.numbers_at(times_ns + 10**9 // 25)


def check_mcap(path):
    with AnyReader([path]) as bag:

        def messages(topic):
            wanted = [each for each in bag.connections if each.topic == topic]
            assert wanted, topic
            return [(ns, bag.deserialize(raw, each.msgtype)) for each, ns, raw in bag.messages(wanted)]

        decisions = messages("/reins/decision")
        offset_ns = decisions[0][0] - decisions[0][1].now_ns
        for camera in cameras:
            images = messages(f"/reins/camera/{camera.name}/image/compressed")
            for logged_ns, image in images:
                assert (image.format, image.header.frame_id) == ("jpeg", f"{camera.name}_camera")
                assert image.header.stamp.sec * 10**9 + image.header.stamp.nanosec == logged_ns
            times_ns = [logged_ns - offset_ns for logged_ns, _ in images]
            pictures = pictures_of("-f", "mjpeg", "-i", "-", given=b"".join(bytes(m.data) for _, m in images))
            assert numbers_in(pictures) == camera.numbers_at(times_ns)
            known = {camera.frame_at(decision.now_ns) for _, decision in decisions}
            assert list(map(camera.frame_at, times_ns)) == sorted(known)


record()
check_lerobot(export("lerobot"), 25)
check_lerobot(export("lerobot", "--fps", "100"), 100)
check_robomimic(export("robomimic"))
check_mcap(export("mcap"))
