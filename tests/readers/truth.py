"""What a session holds, read with Python's own SQLite, to compare the exports with."""

import bisect
import sqlite3

SENT = ["sent_vx", "sent_vy", "sent_vz", "sent_wx", "sent_wy", "sent_wz", "sent_gripper"]


class Session:
    def __init__(self, path):
        database = sqlite3.connect(path)
        database.row_factory = sqlite3.Row

        def table(name):
            return [dict(row) for row in database.execute(f"SELECT * FROM {name} ORDER BY id")]

        self.ticks = table("ticks")
        self.columns = table("columns")
        self.joints = [joint["name"] for joint in table("joints")]
        self.attempts = {attempt["id"]: attempt for attempt in table("attempts")}
        self.configuration = table("configurations")[0]
        self.run = table("runs")[0]
        select = "SELECT content FROM files WHERE sha256 = ?"
        self.urdf = database.execute(select, [self.configuration["urdf"]]).fetchone()[0].decode()
        database.close()
        self.times = [tick["now_ns"] for tick in self.ticks]

    def trainable(self):
        return [id for id, a in self.attempts.items() if a["outcome"] == "success" and not a["invalid"]]

    def known_at(self, now_ns, attempt):
        """The attempt's newest tick that is not after a time."""
        return self.ticks[
            min(bisect.bisect_right(self.times, now_ns), self.attempts[attempt]["last_row"]) - 1
        ]

    def travel(self, column, from_ns, to_ns):
        """Each command, times the part of its time that falls between two instants."""
        total = 0.0
        first = bisect.bisect_right(self.times, from_ns) - 1
        for i in range(first, min(bisect.bisect_left(self.times, to_ns), len(self.times) - 1)):
            held_ns = min(self.times[i + 1], to_ns) - max(self.times[i], from_ns)
            total += self.ticks[i][column] * held_ns / 1e9
        return total

    def check_manifest(self, manifest, training):
        assert [column["name"] for column in manifest["columns"]][: len(self.columns)] == [
            column["name"] for column in self.columns
        ]
        assert manifest["sessions"][0]["configurations"][0]["urdf_sha256"] == self.configuration["urdf"]
        successes = sum(attempt["outcome"] == "success" for attempt in self.attempts.values())
        assert manifest["success_rate"] == successes / len(self.attempts)
        left_out = set(self.attempts) - set(self.trainable()) if training else set()
        assert {entry["attempt"] for entry in manifest["left_out"]} == left_out
        assert all(entry["reason"] for entry in manifest["left_out"]) and manifest["rule"]["text"]
