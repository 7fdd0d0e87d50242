"""read_lerobot.py SESSION EXPORT TASK: a LeRobot dataset, in pyarrow and pandas."""

import json
import sys
from pathlib import Path

import numpy
import pandas
import pyarrow.parquet
from truth import SENT, Session

session, root, task = Session(sys.argv[1]), Path(sys.argv[2]), sys.argv[3]
info, stats, manifest = (
    json.loads((root / "meta" / name).read_text(encoding="utf-8"))
    for name in ["info.json", "stats.json", "reins_manifest.json"]
)
session.check_manifest(manifest, training=True)
features, fps = info["features"], info["fps"]
assert pandas.read_parquet(root / "meta/tasks.parquet").index.tolist() == [task]
policy_keys = {key for key in features if key.startswith(("observation", "action"))}
assert policy_keys == {"action", "observation.state", "observation.environment_state"}
assert features["action"]["names"] == SENT

table = pyarrow.parquet.read_table(root / info["data_path"].format(chunk_index=0, file_index=0))
table.validate(full=True)
assert set(table.column_names) == set(features)
assert all(column.null_count == 0 for column in table.columns)
data = table.to_pandas()
assert data["index"].tolist() == list(range(info["total_frames"]))

episodes = pyarrow.parquet.read_table(root / "meta/episodes/chunk-000/file-000.parquet").to_pylist()
assert [episode["teleop/attempt"] for episode in episodes] == session.trainable()
assert len(episodes) == info["total_episodes"]
for episode in episodes:
    attempt = session.attempts[episode["teleop/attempt"]]
    rows = data[episode["dataset_from_index"] : episode["dataset_to_index"]].to_dict("records")
    assert (episode["tasks"], episode["length"]) == ([task], len(rows))
    assert (episode["teleop/plant"], episode["teleop/driver"]) == ("simulator", "script")
    assert rows[-1]["teleop.state_stamp_ns"] == attempt["confirmed_at_ns"]
    start_ns = rows[0]["teleop.sample_ns"]
    for index, row in enumerate(rows):
        assert (row["frame_index"], row["episode_index"]) == (index, episode["episode_index"])
        assert row["timestamp"] == numpy.float32(index / fps)
        now_ns, next_ns = (start_ns + k * 10**9 // fps for k in (index, index + 1))
        tick = session.known_at(now_ns, attempt["id"])
        for key in ["observation.state", "observation.environment_state"]:
            assert list(row[key]) == [numpy.float32(tick[name]) for name in features[key]["names"]]
        sent = [session.travel(name, now_ns, next_ns) * fps for name in SENT]
        numpy.testing.assert_allclose(row["action"], sent, rtol=1e-6, atol=1e-12)
        assert (row["teleop.reason"], row["teleop.acknowledged"]) == (
            tick["reason"],
            tick["ack_ns"] is not None,
        )
    actions = numpy.array([row["action"] for row in rows], dtype=float)
    numpy.testing.assert_allclose(episode["stats/action/mean"], actions.mean(axis=0), atol=1e-12)

for key in policy_keys:
    values = numpy.stack(data[key].to_list()).astype(float)
    assert values.shape[1:] == tuple(features[key]["shape"]) and stats[key]["count"] == [len(values)]
    expected = {"min": values.min(0), "max": values.max(0), "mean": values.mean(0), "std": values.std(0)}
    expected |= {
        f"q{share:02d}": numpy.quantile(values, share / 100, axis=0) for share in [1, 10, 50, 90, 99]
    }
    for name, value in expected.items():
        numpy.testing.assert_allclose(stats[key][name], value, rtol=1e-7, atol=1e-12, err_msg=f"{key} {name}")
