"""The JVM options and cassandra.yaml of the reference, by profile.

`tests` trades durability and peak speed for a quick start and quick DDL; it changes no answer.
`benchmark` takes none of those shortcuts, and uses the collector that Cassandra ships with on Java 17.
"""

import json

EXPORTS = [
    "java.base/jdk.internal.misc",
    "java.base/java.lang.ref",
    "java.management.rmi/com.sun.jmx.remote.internal.rmi",
    "java.management/com.sun.jmx.remote.security",
    "java.rmi/sun.rmi.registry",
    "java.rmi/sun.rmi.server",
    "java.sql/java.sql",
    "jdk.unsupported/sun.misc",
]
OPENS = [
    *(f"java.base/java.{name}" for name in ("io", "nio", "util", "lang", "lang.module", "lang.reflect")),
    *(f"java.base/jdk.internal.{name}" for name in ("loader", "ref", "reflect", "math", "module", "util.jar")),
    "java.base/sun.nio.ch",
    "jdk.management/com.sun.management.internal",
]
JVM_OPTIONS = [
    *(f"--add-exports={package}=ALL-UNNAMED" for package in EXPORTS),
    *(f"--add-opens={package}=ALL-UNNAMED" for package in OPENS),
    "-Dcassandra-foreground=yes",
    "-Dchronicle.analytics.disable=true",
    "-Dfile.encoding=UTF-8",
    "-Dio.netty.tryReflectionSetAccessible=true",
    "-Djava.net.preferIPv4Stack=true",
    "-Djdk.attach.allowAttachSelf=true",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-XX:+ExitOnOutOfMemoryError",
    "-XX:+PerfDisableSharedMem",
]
PROFILE_JVM_OPTIONS = {
    "tests": [
        "-Dcassandra.ring_delay_ms=20000",  # a restarted node gives up on its seed after twice this
        "-Dcassandra.skip_wait_for_gossip_to_settle=0",
        "-Dcassandra.superuser_setup_delay_ms=0",
        "-Dcassandra.test.flush_local_schema_changes=false",
        "-Dcassandra.unsafesystem=true",
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:ReservedCodeCacheSize=128m",
    ],
    "benchmark": ["-XX:+UseG1GC", "-XX:+ParallelRefProcEnabled", "-XX:MaxGCPauseMillis=300"],
}
TIMEOUTS = ["request", "read_request", "range_request", "write_request", "counter_write_request", "truncate_request"]
PROFILE_SETTINGS = {
    "tests": {
        "auto_snapshot": False,
        "num_tokens": 1,
        "commitlog_total_space": "256MiB",
        # A busy machine must not turn into a recorded timeout.
        "native_transport_timeout": "120s",
        **{f"{kind}_timeout": "60s" for kind in TIMEOUTS},
    },
    "benchmark": {"num_tokens": 16},
}

LOGBACK = """\
<configuration>
  <appender name="out" class="ch.qos.logback.core.ConsoleAppender">
    <encoder><pattern>%-5level %date{HH:mm:ss.SSS} %logger{0} %msg%n%ex{6}</pattern></encoder>
  </appender>
  <root level="WARN"><appender-ref ref="out"/></root>
</configuration>
"""


def setting_value(text: str) -> object:
    """A number, truth value or structure if `text` spells one in JSON, and otherwise the text."""
    try:
        return json.loads(text)
    except ValueError:
        return text


def base_settings(host: str, port: int, storage_port: int) -> dict[str, object]:
    seeds = {"seeds": f"127.0.0.1:{storage_port}"}
    return {
        "partitioner": "org.apache.cassandra.dht.Murmur3Partitioner",
        "endpoint_snitch": "SimpleSnitch",
        "commitlog_sync": "periodic",
        "seed_provider": [{"class_name": "org.apache.cassandra.locator.SimpleSeedProvider", "parameters": [seeds]}],
        "auto_bootstrap": False,
        "listen_address": host,
        "rpc_address": host,
        "native_transport_port": port,
        "storage_port": storage_port,
    }
