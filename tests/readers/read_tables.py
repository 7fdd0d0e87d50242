"""read_tables.py SESSION EXPORT TASK: CSV or JSON Lines, in pandas and pyarrow."""

import json
import sys
from pathlib import Path

import pandas
import pyarrow.json
from truth import Session

session, path, task = Session(sys.argv[1]), sys.argv[2], sys.argv[3]
manifest = json.loads(Path(path + ".json").read_text(encoding="utf-8"))
session.check_manifest(manifest, training=False)

if manifest["format"] == "csv":
    types = {"integer": "Int64", "real": "float64", "text": "string"}
    dtypes = {column["name"]: types[column["type"]] for column in manifest["columns"]}
    frame = pandas.read_csv(path, dtype=dtypes, float_precision="round_trip")
    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    if task.startswith("="):
        task = "'" + task
else:
    rows = pyarrow.json.read_json(path).to_pylist()
    assert len(pandas.read_json(path, lines=True)) == len(rows)

assert list(rows[0]) == [column["name"] for column in manifest["columns"]]
for row, tick in zip(rows, session.ticks, strict=True):
    for column in session.columns:
        name = column["name"]
        stored = None if tick[name] == "" and manifest["format"] == "csv" else tick[name]
        assert row[name] == stored, (tick["seq"], name, row[name], stored)
    attempt = session.attempts.get(tick["attempt"])
    assert row["task"] == (task if attempt else None), row["task"]
    assert row["outcome"] == (attempt["outcome"] if attempt else None)
