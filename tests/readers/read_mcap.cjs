// read_mcap.cjs SESSION EXPORT TASK: MCAP in Foxglove's readers, by its index and as a stream.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { DatabaseSync } = require("node:sqlite");
const zlib = require("node:zlib");
const { parse } = require("@foxglove/rosmsg");
const { MessageReader } = require("@foxglove/rosmsg2-serialization");
const { McapIndexedReader, McapStreamReader } = require("@mcap/core");

const [sessionPath, exportPath, task] = process.argv.slice(2);
const bytes = fs.readFileSync(exportPath);
const decompressHandlers = { zstd: (buffer) => zlib.zstdDecompressSync(buffer) };

function select(sql) {
  const database = new DatabaseSync(sessionPath);
  const statement = database.prepare(sql);
  statement.setReadBigInts(true);
  const rows = statement.all();
  database.close();
  return rows;
}

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

async function main() {
  const reader = await McapIndexedReader.Initialize({
    readable: {
      size: async () => BigInt(bytes.length),
      read: async (offset, size) => bytes.subarray(Number(offset), Number(offset + size)),
    },
    decompressHandlers,
  });
  assert.equal(reader.header.profile, "ros2");
  assert.ok(reader.chunkIndexes.length > 0 && reader.chunkIndexes.every((chunk) => chunk.compression === "zstd"));

  const topics = {};
  let count = 0n;
  for (const channel of reader.channelsById.values()) {
    const definition = new TextDecoder().decode(reader.schemasById.get(channel.schemaId).data);
    const decoder = new MessageReader(parse(definition, { ros2: true }));
    const messages = await collect(reader.readMessages({ topics: [channel.topic] }));
    assert.equal(BigInt(messages.length), reader.statistics.channelMessageCounts.get(channel.id));
    topics[channel.topic] = messages.map((message) => ({ ...message, value: decoder.readMessage(message.data) }));
    count += BigInt(messages.length);
  }
  assert.equal(count, reader.statistics.messageCount);

  const clocks = await collect(reader.readMetadata({ name: "reins_clock_offsets_ns" }));
  const offset = BigInt(clocks[0].metadata.get("session 1 run 1"));
  assert.deepEqual(
    topics["/reins/decision"].map(({ value }) => [value.seq, value.reason]),
    select("SELECT seq, reason FROM ticks ORDER BY id").map((tick) => [tick.seq, tick.reason]),
  );
  assert.deepEqual(
    topics["/joint_states"].map((m) => [m.publishTime - offset, m.logTime - offset, m.value.position[1]]),
    select(
      "SELECT DISTINCT state_stamp_ns, state_received_ns, joint2_position FROM ticks WHERE state_stamp_ns ORDER BY id",
    ).map(Object.values),
  );
  assert.equal(topics["/reins/task"][0].value.data, task);

  const [attachment] = await collect(reader.readAttachments({ name: "reins_manifest.json" }));
  assert.equal(JSON.parse(new TextDecoder().decode(attachment.data)).attempts[0].task, task);

  const stream = new McapStreamReader({ decompressHandlers, validateCrcs: true });
  stream.append(bytes);
  for (let record; (record = stream.nextRecord()); ) if (record.type === "Message") count -= 1n;
  assert.ok(stream.done());
  assert.equal(count, 0n);
}

main();
