// Ringlet's test controls from Go. The argument is the port of:
//
//	ringlet serve :memory: --testing --port 0 --init init.cql
package main

import (
	"errors"
	"fmt"
	"log"
	"os"

	gocql "github.com/apache/cassandra-gocql-driver/v2"
)

func check(holds bool, what any) {
	if !holds {
		log.Panic(what)
	}
}

func main() {
	db, err := gocql.NewCluster("127.0.0.1:" + os.Args[1]).CreateSession()
	check(err == nil, err)
	defer db.Close()
	rows := func(cql string) int {
		iter := db.Query(cql).Iter()
		err := iter.Close()
		check(err == nil, err)
		return iter.NumRows()
	}
	rows("INSERT INTO ringlet.reset (snapshot) VALUES ('initial')") // before each test

	rows("INSERT INTO ringlet.faults (name, kind, times, applied) VALUES ('once', 'timeout', 1, true)")
	var timeout *gocql.RequestErrWriteTimeout
	err = db.Query("INSERT INTO app.login (id) VALUES (1)").Exec()
	check(errors.As(err, &timeout), "the write should have timed out")
	check(rows("SELECT id FROM app.login WHERE id = 1") == 1, "the write should have been applied")

	rows("UPDATE ringlet.clock SET now = now + 1h WHERE key = 'local'")
	check(rows("SELECT id FROM app.login WHERE id = 1") == 0, "the row should have expired")

	check(rows("SELECT statement FROM ringlet.queries WHERE full_scan = true") == 0, "a read scanned a table")
	fmt.Println("passed")
}
