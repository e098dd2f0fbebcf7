// Ringlet's test controls from Java. The argument is the port of:
//   ringlet serve :memory: --testing --port 0 --init init.cql
// Run it with assertions on: java -ea
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.servererrors.WriteTimeoutException;
import java.net.InetSocketAddress;

public class Controls {
  public static void main(String[] args) {
    var address = new InetSocketAddress("127.0.0.1", Integer.parseInt(args[0]));
    try (var db = CqlSession.builder().addContactPoint(address).withLocalDatacenter("datacenter1").build()) {
      db.execute("INSERT INTO ringlet.reset (snapshot) VALUES ('initial')"); // before each test

      db.execute("INSERT INTO ringlet.faults (name, kind, times, applied) VALUES ('once', 'timeout', 1, true)");
      try {
        db.execute("INSERT INTO app.login (id) VALUES (1)");
        assert false : "the write should have timed out";
      } catch (WriteTimeoutException expected) {
        assert db.execute("SELECT id FROM app.login WHERE id = 1").one() != null;
      }

      db.execute("UPDATE ringlet.clock SET now = now + 1h WHERE key = 'local'");
      assert db.execute("SELECT id FROM app.login WHERE id = 1").one() == null;

      assert db.execute("SELECT statement FROM ringlet.queries WHERE full_scan = true").one() == null;
      System.out.println("passed");
    }
  }
}
