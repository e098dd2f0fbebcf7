import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.*;

import com.datastax.oss.driver.api.core.*;
import com.datastax.oss.driver.api.core.config.*;
import com.datastax.oss.driver.api.core.cql.*;
import com.datastax.oss.driver.api.core.data.*;
import com.datastax.oss.driver.api.core.metadata.schema.*;
import com.datastax.oss.driver.api.core.type.*;
import com.datastax.oss.driver.api.core.uuid.Uuids;
import java.math.*;
import java.net.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.time.*;
import java.util.*;

/** The workload of ../test_drivers.py, for the Apache Java driver. */
public class Workload {
  static int port;
  static String keyspace;
  static CqlSession session;

  public static void main(String[] arguments) throws Exception {
    port = Integer.parseInt(arguments[0]);
    keyspace = arguments[1];
    try (CqlSession opened = connect(DriverConfigLoader.programmaticBuilder())) {
      session = opened;
      schema(Path.of(arguments[2]));
      types();
      batches();
      paging();
      conditions();
      alter();
      large();
      restart();
    }
  }

  static CqlSession connect(ProgrammaticDriverConfigLoaderBuilder config) {
    for (var timeout : List.of(REQUEST_TIMEOUT, CONNECTION_INIT_QUERY_TIMEOUT, METADATA_SCHEMA_REQUEST_TIMEOUT)) {
      config.withDuration(timeout, Duration.ofMinutes(1));
    }
    return CqlSession.builder()
        .addContactPoint(new InetSocketAddress("127.0.0.1", port))
        .withLocalDatacenter("datacenter1")
        .withKeyspace(keyspace)
        .withConfigLoader(config.build())
        .build();
  }

  static void expect(Object expected, Object actual) {
    if (!Objects.equals(expected, actual)) throw new AssertionError("expected " + expected + ", got " + actual);
  }

  static KeyspaceMetadata metadata() {
    return session.getMetadata().getKeyspace(keyspace).orElseThrow();
  }

  static void schema(Path file) throws Exception {
    expect(5, session.getContext().getProtocolVersion().getCode());
    for (String statement : Files.readString(file).strip().split(";")) {
      expect(true, session.execute(statement).getExecutionInfo().isSchemaInAgreement());
    }
    TableMetadata readings = metadata().getTable("readings").orElseThrow();
    expect("sensor", readings.getPartitionKey().get(0).getName().asInternal());
    expect(List.of(ClusteringOrder.DESC), List.copyOf(readings.getClusteringColumns().values()));
    expect(1, session.getMetadata().getTokenMap().orElseThrow().getReplicas(keyspace, ByteBuffer.allocate(4)).size());
    System.out.println("schema");
  }

  static void types() throws Exception {
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("c_ascii", "plain");
    values.put("c_bigint", Long.MIN_VALUE);
    values.put("c_blob", ByteBuffer.wrap(new byte[] {0, -1}));
    values.put("c_boolean", true);
    values.put("c_date", LocalDate.of(1969, 7, 20));
    values.put("c_decimal", new BigDecimal("-12.3400"));
    values.put("c_double", 0.1);
    values.put("c_duration", CqlDuration.newInstance(14, 3, 1_000_000_007L));
    values.put("c_float", 1.5f);
    values.put("c_inet", InetAddress.getByName("2001:db8::1"));
    values.put("c_smallint", Short.MIN_VALUE);
    values.put("c_text", "\u017c\u00f3\u0142\u0107 \ud83d\udc22");
    values.put("c_time", LocalTime.of(23, 59, 59, 1));
    values.put("c_timestamp", Instant.parse("2024-02-29T12:00:00.123Z"));
    values.put("c_timeuuid", Uuids.startOf(1_700_000_000_000L));
    values.put("c_tinyint", Byte.MIN_VALUE);
    values.put("c_uuid", UUID.randomUUID());
    values.put("c_varint", BigInteger.TEN.pow(30));
    values.put("c_list", List.of(3, 1, 3));
    values.put("c_set", Set.of("a", "b"));
    values.put("c_map", Map.of("x", 1, "y", 2));
    values.put("c_tuple", DataTypes.tupleOf(DataTypes.INT, DataTypes.TEXT).newValue(1, "one"));
    values.put("c_udt", metadata().getUserDefinedType("address").orElseThrow().newValue("Main", 7));
    values.put("c_vector", CqlVector.newInstance(1.0f, 2.5f, -3.0f));
    String insert = "INSERT INTO every_type (id, %s) VALUES (1%s)"
        .formatted(String.join(", ", values.keySet()), ", ?".repeat(values.size()));
    session.execute(session.prepare(insert).bind(values.values().toArray()));
    Row row = session.execute("SELECT * FROM every_type WHERE id = :id", Map.<String, Object>of("id", 1)).one();
    values.forEach((name, expected) -> expect(expected, row.getObject(name)));
    System.out.println("types");
  }

  static void batches() {
    PreparedStatement insert = session.prepare("INSERT INTO readings (sensor, tick, value) VALUES (?, ?, ?)");
    expect(List.of(0), insert.getPartitionKeyIndices());
    BatchStatementBuilder batch = BatchStatement.builder(BatchType.LOGGED);
    for (int tick = 0; tick < 24; tick++) batch.addStatement(insert.bind("s", tick, "v" + tick));
    batch.addStatement(SimpleStatement.newInstance("INSERT INTO readings (sensor, tick) VALUES ('s', ?)", 24));
    session.execute(batch.build());
    PreparedStatement add = session.prepare("UPDATE visits SET hits = hits + ? WHERE page = 'home'");
    session.execute(BatchStatement.newInstance(BatchType.COUNTER, add.bind(2L), add.bind(3L)));
    expect(5L, session.execute("SELECT hits FROM visits").one().getLong(0));
    System.out.println("batches");
  }

  static void paging() {
    ResultSet rows = session.execute(session.prepare("SELECT tick FROM readings WHERE sensor = ?").bind("s").setPageSize(10));
    expect(10, rows.getAvailableWithoutFetching());
    int next = 24;
    for (Row row : rows) expect(next--, row.getInt("tick"));
    expect(-1, next);
    expect(3, rows.getExecutionInfos().size());
    System.out.println("paging");
  }

  static void conditions() {
    PreparedStatement insert = session.prepare("INSERT INTO accounts (name, balance) VALUES (?, ?) IF NOT EXISTS");
    expect(true, session.execute(insert.bind("ada", 10)).wasApplied());
    ResultSet refused = session.execute(insert.bind("ada", 99));
    expect(false, refused.wasApplied());
    expect(10, refused.one().getInt("balance"));
    expect(true, session.execute("UPDATE accounts SET balance = 20 WHERE name = 'ada' IF balance = 10").wasApplied());
    System.out.println("conditions");
  }

  static void alter() {
    PreparedStatement find = session.prepare("SELECT * FROM accounts WHERE name = ?");
    expect(2, session.execute(find.bind("ada")).one().size());
    session.execute("ALTER TABLE accounts ADD age int");
    Row row = session.execute(find.bind("ada")).one();
    expect(true, row.isNull("age"));
    expect(20, row.getInt("balance"));
    expect(true, metadata().getTable("accounts").orElseThrow().getColumn("age").isPresent());
    System.out.println("alter");
  }

  /** Values that span segments, compressed. */
  static void large() {
    Map.of("V3", "lz4", "V4", "snappy", "V5", "lz4").forEach((version, algorithm) -> {
      String text = version + "ringlet ".repeat(50_000);
      var config = DriverConfigLoader.programmaticBuilder()
          .withString(PROTOCOL_VERSION, version)
          .withString(PROTOCOL_COMPRESSION, algorithm);
      try (CqlSession compressed = connect(config)) {
        compressed.execute("INSERT INTO readings (sensor, tick, value) VALUES ('big', 0, ?)", text);
        expect(text, compressed.execute("SELECT value FROM readings WHERE sensor = 'big'").one().getString(0));
      }
    });
    System.out.println("large");
  }

  static void restart() throws Exception {
    PreparedStatement balance = session.prepare("SELECT balance FROM accounts WHERE name = ?");
    System.out.println("before restart");
    System.in.read();
    while (true) {
      try {
        expect(20, session.execute(balance.bind("ada")).one().getInt(0));
        break;
      } catch (AllNodesFailedException notYetConnected) {
        Thread.sleep(200);
      }
    }
    System.out.println("after restart");
  }
}
