// The workload of ../test_drivers.py, for the Apache GoCQL driver.
package main

import (
	"bufio"
	"fmt"
	"log"
	"math"
	"math/big"
	"net"
	"os"
	"reflect"
	"strings"
	"time"

	gocql "github.com/apache/cassandra-gocql-driver/v2"
	"github.com/apache/cassandra-gocql-driver/v2/lz4"
	"github.com/apache/cassandra-gocql-driver/v2/snappy"
	"gopkg.in/inf.v0"
)

var session *gocql.Session

func must(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func expect(expected, actual any) {
	if fmt.Sprint(expected) != fmt.Sprint(actual) {
		log.Panicf("expected %v, got %v", expected, actual)
	}
}

// Version 0 lets the driver negotiate.
func connect(version int, compressor gocql.Compressor) *gocql.Session {
	cluster := gocql.NewCluster("127.0.0.1:" + os.Args[1])
	cluster.Keyspace = os.Args[2]
	cluster.Timeout = time.Minute
	cluster.ReconnectInterval = time.Second
	cluster.ProtoVersion, cluster.Compressor = version, compressor
	opened, err := cluster.CreateSession()
	must(err)
	return opened
}

func schema() {
	text, err := os.ReadFile(os.Args[3])
	must(err)
	statements := strings.Split(string(text), ";")
	for _, statement := range statements[:len(statements)-1] {
		must(session.Query(statement).Exec())
	}
	// The driver refreshes its metadata in the background, so a new session is the way to see all of it now.
	fresh := connect(0, nil)
	defer fresh.Close()
	keyspace, err := fresh.KeyspaceMetadata(os.Args[2])
	must(err)
	readings := keyspace.Tables["readings"]
	expect("sensor", readings.PartitionKey[0].Name)
	expect(gocql.DESC, readings.ClusteringColumns[0].Order)
	expect([]string{"street", "number"}, keyspace.UserTypes["address"].FieldNames)
}

type address struct {
	Street string `cql:"street"`
	Number int    `cql:"number"`
}

func types() {
	values := map[string]any{
		"c_ascii":     "plain",
		"c_bigint":    int64(math.MinInt64),
		"c_blob":      []byte{0, 255},
		"c_boolean":   true,
		"c_date":      time.Date(1969, 7, 20, 0, 0, 0, 0, time.UTC),
		"c_decimal":   inf.NewDec(-123400, 4),
		"c_double":    0.1,
		"c_duration":  gocql.Duration{Months: 14, Days: 3, Nanoseconds: 1_000_000_007},
		"c_float":     float32(1.5),
		"c_inet":      net.ParseIP("2001:db8::1"),
		"c_smallint":  int16(math.MinInt16),
		"c_text":      "żółć 🐢",
		"c_time":      23*time.Hour + time.Nanosecond,
		"c_timestamp": time.Date(2024, 2, 29, 12, 0, 0, 123_000_000, time.UTC),
		"c_timeuuid":  gocql.TimeUUID(),
		"c_tinyint":   int8(math.MinInt8),
		"c_uuid":      gocql.MustRandomUUID(),
		"c_varint":    new(big.Int).Lsh(big.NewInt(1), 100),
		"c_list":      []int{3, 1, 3},
		"c_set":       []string{"a", "b"},
		"c_map":       map[string]int{"x": 1, "y": 2},
		"c_udt":       address{"Main", 7},
		"c_vector":    []float32{1, 2.5, -3},
	}
	for name, value := range values {
		must(session.Query("INSERT INTO every_type (id, "+name+") VALUES (1, ?)", value).Exec())
		read := reflect.New(reflect.TypeOf(value))
		must(session.Query("SELECT " + name + " FROM every_type WHERE id = 1").Scan(read.Interface()))
		expect(value, read.Elem().Interface())
	}
	var number int
	var word string
	must(session.Query("INSERT INTO every_type (id, c_tuple) VALUES (1, (?, ?))", 1, "one").Exec())
	must(session.Query("SELECT c_tuple FROM every_type WHERE id = 1").Scan(&number, &word))
	expect([]any{1, "one"}, []any{number, word})
}

func batches() {
	batch := session.Batch(gocql.LoggedBatch)
	for tick := range 24 {
		batch.Query("INSERT INTO readings (sensor, tick, value) VALUES (?, ?, ?)", "s", tick, fmt.Sprint("v", tick))
	}
	must(batch.Query("INSERT INTO readings (sensor, tick) VALUES ('s', 24)").Exec())
	add := "UPDATE visits SET hits = hits + ? WHERE page = 'home'"
	must(session.Batch(gocql.CounterBatch).Query(add, 2).Query(add, 3).Exec())
	var hits int
	must(session.Query("SELECT hits FROM visits").Scan(&hits))
	expect(5, hits)
}

func paging() {
	rows := session.Query("SELECT tick FROM readings WHERE sensor = ?", "s").PageSize(10).Iter()
	expect(10, rows.NumRows())
	next := 24
	for tick := 0; rows.Scan(&tick); next-- {
		expect(next, tick)
	}
	must(rows.Close())
	expect(-1, next)
}

func conditions() {
	applied := func(statement string, values ...any) []any {
		existing := map[string]any{}
		ok, err := session.Query(statement, values...).MapScanCAS(existing)
		must(err)
		return []any{ok, existing["balance"]}
	}
	insert := "INSERT INTO accounts (name, balance) VALUES (?, ?) IF NOT EXISTS"
	expect([]any{true, nil}, applied(insert, "ada", 10))
	expect([]any{false, 10}, applied(insert, "ada", 99))
	expect([]any{true, nil}, applied("UPDATE accounts SET balance = 20 WHERE name = 'ada' IF balance = ?", 10))
}

func alter() {
	find := func() map[string]any {
		row := map[string]any{}
		must(session.Query("SELECT * FROM accounts WHERE name = ?", "ada").MapScan(row))
		return row
	}
	expect(map[string]any{"name": "ada", "balance": 20}, find())
	must(session.Query("ALTER TABLE accounts ADD age int").Exec())
	expect(map[string]any{"name": "ada", "age": 0, "balance": 20}, find())
}

// Values that span segments, compressed.
func large() {
	for version, compressor := range map[int]gocql.Compressor{4: snappy.SnappyCompressor{}, 5: lz4.LZ4Compressor{}} {
		text := fmt.Sprint(version, strings.Repeat("ringlet ", 50_000))
		compressed := connect(version, compressor)
		must(compressed.Query("INSERT INTO readings (sensor, tick, value) VALUES ('big', 0, ?)", text).Exec())
		var read string
		must(compressed.Query("SELECT value FROM readings WHERE sensor = 'big'").Scan(&read))
		expect(text, read)
		compressed.Close()
	}
}

func restart() {
	var balance int
	query := session.Query("SELECT balance FROM accounts WHERE name = ?", "ada")
	must(query.Scan(&balance))
	fmt.Println("before restart")
	bufio.NewScanner(os.Stdin).Scan()
	for balance = 0; query.Scan(&balance) != nil; {
		time.Sleep(200 * time.Millisecond)
	}
	expect(20, balance)
	fmt.Println("after restart")
}

func main() {
	session = connect(0, nil)
	defer session.Close()
	steps := []struct {
		name string
		run  func()
	}{
		{"schema", schema}, {"types", types}, {"batches", batches}, {"paging", paging},
		{"conditions", conditions}, {"alter", alter}, {"large", large},
	}
	for _, step := range steps {
		step.run()
		fmt.Println(step.name)
	}
	restart()
}
