// One round of a workload through the Apache GoCQL driver, with its defaults except for longer timeouts.
//
// ../driver.py sends a round as JSON. This program connects, prepares and prints "ready". At the next value on its
// input it starts, and then prints the number of requests and their seconds. A wrong row ends it.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math/rand"
	"os"
	"sync"
	"sync/atomic"
	"time"

	gocql "github.com/apache/cassandra-gocql-driver/v2"
)

const columns = 5

type round struct {
	Address, Workload, Table         string
	Rows, Width, SliceRows, InFlight int
	Seed, FreshKey                   int64
	Seconds                          float64
	// The cells of the distinct rows, one after another.
	Cells      string
	CellLength int

	session *gocql.Session
	fresh   atomic.Int64
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func (r *round) cells(number int) (cells [columns]string) {
	start := number * columns * r.CellLength % len(r.Cells)
	for column := range cells {
		cells[column] = r.Cells[start+column*r.CellLength:][:r.CellLength]
	}
	return cells
}

func (r *round) write(number int) {
	c := r.cells(number)
	text := "INSERT INTO " + r.Table + " (k, a, b, c, d, e) VALUES (?, ?, ?, ?, ?, ?)"
	must(r.session.Query(text, number, c[0], c[1], c[2], c[3], c[4]).Exec())
}

// Reads the rows from number `first` on, of which there must be `count`.
func (r *round) read(first, count int, clauses string, values ...any) {
	rows := r.session.Query("SELECT a, b, c, d, e FROM "+r.Table+" "+clauses, values...).Iter()
	var c [columns]string
	number := first
	for ; rows.Scan(&c[0], &c[1], &c[2], &c[3], &c[4]); number++ {
		if c != r.cells(number) {
			log.Fatalf("row %d was read as %v", number, c)
		}
	}
	must(rows.Close())
	if number != first+count {
		log.Fatalf("%d rows came instead of %d, from row %d on", number-first, count, first)
	}
}

func (r *round) request(turn int64, random *rand.Rand) {
	number := random.Intn(r.Rows)
	switch {
	case r.Workload == "insert":
		r.write(int(r.FreshKey + r.fresh.Add(1)))
	case r.Workload == "mixed" && turn%2 == 1:
		r.write(number)
	case r.Workload == "slice":
		first := min(number, number-number%r.Width+r.Width-r.SliceRows)
		clauses := fmt.Sprint("WHERE k = ? AND n >= ? LIMIT ", r.SliceRows)
		r.read(first, r.SliceRows, clauses, first/r.Width, first%r.Width)
	default:
		r.read(number, 1, "WHERE k = ?", number)
	}
}

func (r *round) run(seeds *rand.Rand) {
	var requests atomic.Int64
	var workers sync.WaitGroup
	started := time.Now()
	for range r.InFlight {
		random := rand.New(rand.NewSource(seeds.Int63()))
		workers.Add(1)
		go func() {
			defer workers.Done()
			for more := true; more; more = time.Since(started).Seconds() < r.Seconds {
				r.request(requests.Add(1), random)
			}
		}()
	}
	workers.Wait()
	fmt.Println(requests.Load(), time.Since(started).Seconds())
}

func main() {
	var r round
	input := json.NewDecoder(os.Stdin)
	must(input.Decode(&r))
	cluster := gocql.NewCluster(r.Address)
	cluster.Timeout, cluster.ConnectTimeout = 10*time.Minute, time.Minute
	session, err := cluster.CreateSession()
	must(err)
	defer session.Close()
	r.session = session
	seeds := rand.New(rand.NewSource(r.Seed))
	r.request(0, seeds)
	r.request(1, seeds)
	fmt.Println("ready")
	must(input.Decode(new(any)))
	r.run(seeds)
}
