// The workload of ../test_drivers.py, for the Apache Node.js driver.
const assert = require("node:assert/strict");
const { once } = require("node:events");
const { readFileSync } = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");
const { Client, errors, types: cql } = require("cassandra-driver");

const [port, keyspace, schemaFile] = process.argv.slice(2);
const client = new Client({
  contactPoints: [`127.0.0.1:${port}`],
  localDataCenter: "datacenter1",
  keyspace,
  socketOptions: { connectTimeout: 60000, readTimeout: 60000 },
});
const prepared = (query, values, options) => client.execute(query, values, { prepare: true, ...options });

async function schema() {
  for (const statement of readFileSync(schemaFile, "utf8").split(";").slice(0, -1)) {
    assert.ok((await client.execute(statement)).info.isSchemaInAgreement);
  }
  const readings = await client.metadata.getTable(keyspace, "readings");
  assert.deepEqual([readings.partitionKeys[0].name, readings.clusteringOrder], ["sensor", ["DESC"]]);
  const address = await client.metadata.getUdt(keyspace, "address");
  assert.deepEqual(address.fields.map((field) => field.name), ["street", "number"]);
  assert.equal(client.getReplicas(keyspace, Buffer.from("key")).length, 1);
}

async function types() {
  const values = {
    c_ascii: "plain",
    c_bigint: cql.Long.fromString("-9223372036854775807"),
    c_blob: Buffer.from([0, 255]),
    c_boolean: true,
    c_date: new cql.LocalDate(1969, 7, 20),
    c_decimal: cql.BigDecimal.fromString("-12.3400"),
    c_double: 0.1,
    c_duration: new cql.Duration(14, 3, 1000000007),
    c_float: 1.5,
    c_inet: cql.InetAddress.fromString("2001:db8::1"),
    c_smallint: -32768,
    c_text: "żółć 🐢",
    c_time: cql.LocalTime.fromString("23:59:59.000000001"),
    c_timestamp: new Date("2024-02-29T12:00:00.123Z"),
    c_timeuuid: cql.TimeUuid.now(),
    c_tinyint: -128,
    c_uuid: cql.Uuid.random(),
    c_varint: cql.Integer.fromString("1" + "0".repeat(30)),
    c_list: [3, 1, 3],
    c_set: ["a", "b"],
    c_map: { x: 1, y: 2 },
    c_tuple: new cql.Tuple(1, "one"),
    c_udt: { street: "Main", number: 7 },
    c_vector: new cql.Vector([1, 2.5, -3], "float"),
  };
  const names = Object.keys(values);
  await prepared(`INSERT INTO every_type (id, ${names}) VALUES (1, ${names.map((name) => ":" + name)})`, values);
  const row = (await client.execute("SELECT * FROM every_type WHERE id = :id", { id: 1 }, { hints: { id: "int" } })).first();
  const shown = (value) => (value.constructor === Object ? JSON.stringify(value) : value.valueOf().toString());
  for (const name of names) assert.equal(shown(row[name]), shown(values[name]), name);
}

async function batches() {
  const query = "INSERT INTO readings (sensor, tick, value) VALUES (?, ?, ?)";
  const inserts = Array.from({ length: 25 }, (_, tick) => ({ query, params: ["s", tick, `v${tick}`] }));
  await client.batch(inserts, { prepare: true });
  const additions = [2, 3].map((hits) => `UPDATE visits SET hits = hits + ${hits} WHERE page = 'home'`);
  await client.batch(additions, { counter: true });
  assert.equal((await client.execute("SELECT hits FROM visits")).first().hits.toNumber(), 5);
}

async function paging() {
  const result = await prepared("SELECT tick FROM readings WHERE sensor = ?", ["s"], { fetchSize: 10 });
  assert.equal(result.rowLength, 10);
  let next = 24;
  for await (const row of result) assert.equal(row.tick, next--);
  assert.equal(next, -1);
}

async function conditions() {
  const insert = "INSERT INTO accounts (name, balance) VALUES (?, ?) IF NOT EXISTS";
  assert.ok((await prepared(insert, ["ada", 10])).wasApplied());
  assert.deepEqual((await prepared(insert, ["ada", 99])).first().values(), [false, "ada", 10]);
  assert.ok((await client.execute("UPDATE accounts SET balance = 20 WHERE name = 'ada' IF balance = 10")).wasApplied());
}

async function alter() {
  const find = async () => ({ ...(await prepared("SELECT * FROM accounts WHERE name = ?", ["ada"])).first() });
  assert.deepEqual(await find(), { name: "ada", balance: 20 });
  await client.execute("ALTER TABLE accounts ADD age int");
  assert.deepEqual(await find(), { name: "ada", age: null, balance: 20 });
}

async function large() {
  const text = "ringlet ".repeat(50000);
  await prepared("INSERT INTO readings (sensor, tick, value) VALUES ('big', 0, ?)", [text]);
  assert.equal((await client.execute("SELECT value FROM readings WHERE sensor = 'big'")).first().value, text);
}

async function main() {
  for (const step of [schema, types, batches, paging, conditions, alter, large]) {
    await step();
    console.log(step.name);
  }
  const balance = async () => (await prepared("SELECT balance FROM accounts WHERE name = ?", ["ada"])).first().balance;
  await balance();
  console.log("before restart");
  await once(process.stdin, "data");
  for (;;) {
    try {
      assert.equal(await balance(), 20);
      break;
    } catch (error) {
      if (!(error instanceof errors.NoHostAvailableError)) throw error;
      await sleep(200);
    }
  }
  console.log("after restart");
  await client.shutdown();
  // After a quick restart the driver may replace its record of the host, and shutdown misses the old one's socket.
  process.exit(0);
}

main();
