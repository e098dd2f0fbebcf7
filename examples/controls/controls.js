// Ringlet's test controls from Node.js. The argument is the port of:
//   ringlet serve :memory: --testing --port 0 --init init.cql
const assert = require("node:assert/strict");
const { Client, types } = require("cassandra-driver");

const db = new Client({ contactPoints: [`127.0.0.1:${process.argv[2]}`], localDataCenter: "datacenter1" });
const rows = async (cql) => (await db.execute(cql)).rowLength;

async function main() {
  await db.execute("INSERT INTO ringlet.reset (snapshot) VALUES ('initial')"); // before each test

  await db.execute("INSERT INTO ringlet.faults (name, kind, times, applied) VALUES ('once', 'timeout', 1, true)");
  const timeout = { code: types.responseErrorCodes.writeTimeout };
  await assert.rejects(db.execute("INSERT INTO app.login (id) VALUES (1)"), timeout);
  assert.equal(await rows("SELECT id FROM app.login WHERE id = 1"), 1);

  await db.execute("UPDATE ringlet.clock SET now = now + 1h WHERE key = 'local'");
  assert.equal(await rows("SELECT id FROM app.login WHERE id = 1"), 0);

  assert.equal(await rows("SELECT statement FROM ringlet.queries WHERE full_scan = true"), 0);
  console.log("passed");
}

main().finally(() => db.shutdown());
