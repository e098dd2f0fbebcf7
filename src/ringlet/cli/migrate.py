"""`ringlet migrate`"""

import ast
import contextlib
import hashlib
import logging
import math
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

import click

from ringlet.cli.logins import password_for, trusting
from ringlet.cli.options import INTERRUPTED, engine_options, set_up_streams
from ringlet.client.session import Session, connect, is_cluster_target
from ringlet.client.target import parse_cluster_target
from ringlet.engine.shared import MEMORY
from ringlet.errors import RingletError
from ringlet.query.request import Consistency
from ringlet.transfer.migration.journal import Journal
from ringlet.transfer.migration.options import Options
from ringlet.transfer.migration.report import Report
from ringlet.transfer.migration.run import Migration

#: Those that serve both reads and plain writes.
_LEVELS: Final = ("ONE", "LOCAL_ONE", "TWO", "THREE", "LOCAL_QUORUM", "QUORUM", "EACH_QUORUM", "ALL")
_DEFAULTS: Final = Options()


def _replication(_context: click.Context, _parameter: click.Parameter, text: str | None) -> dict[str, str] | None:
    if text is None:
        return None
    try:
        given = ast.literal_eval(text.strip())
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        given = None
    if type(given) is int:
        given = {"class": "NetworkTopologyStrategy", "replication_factor": given}
    if not isinstance(given, dict) or not given:
        raise click.BadParameter("expected a number, or a map such as {'class': 'NetworkTopologyStrategy', 'eu': 3}")
    return {str(name): str(value) for name, value in given.items()}


def _share(_context: click.Context, _parameter: click.Parameter, text: str) -> float:
    with contextlib.suppress(ValueError):
        share = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        if 0 < share <= 1:
            return share
    raise click.BadParameter("expected a share of the partitions, such as 1% or 0.01")


def _finite(_context: click.Context, _parameter: click.Parameter, number: float | None) -> float | None:
    if number is not None and not math.isfinite(number):
        raise click.BadParameter("expected a finite number")
    return number


def _tls_options(side: str) -> Callable[[Any], Any]:
    def add(command: Any) -> Any:
        for option in (
            click.option(f"--{side}-tls-hostname", metavar="NAME", help="The name in its nodes' certificates."),
            click.option(f"--{side}-tls-ca", metavar="FILE", help="Trust these certificates, not the system's."),
            click.option(f"--{side}-tls", is_flag=True, help=f"Reach {side.upper()} over TLS."),
        ):
            command = option(command)
        return command

    return add


_POSITIVE: Final[dict[str, Any]] = {"type": click.FloatRange(0, min_open=True), "callback": _finite}


@click.command()
@click.argument("source")
@click.argument("dest")
@click.option("-k", "--keyspace", "keyspaces", metavar="NAME", multiple=True, help="Copy only this keyspace.")
@click.option("--exclude", metavar="KEYSPACE.NAME", multiple=True, help="Leave out this table, index or view.")
@click.option("--replication", metavar="N|MAP", callback=_replication, help="The replication of new keyspaces.")
@click.option(
    "--sample", metavar="SHARE", default="100%", callback=_share, help="Take only, say, 1% of the partitions."
)
@click.option("--merge", is_flag=True, help="Write into tables that hold data. The later write of a cell wins.")
@click.option("--dry-run", is_flag=True, help="Print the plan and what DEST would refuse, and change nothing.")
@click.option("--compare", is_flag=True, help="Only compare, and change nothing.")
@click.option("--rate", metavar="ROWS", help="At most so many rows a second.", **_POSITIVE)
@click.option("--jobs", type=click.IntRange(1, 64), default=_DEFAULTS.jobs, help="Token ranges at a time.")
@click.option("--batch-kib", type=click.IntRange(0, 256), default=_DEFAULTS.batch_kib, help="The size of a batch.")
@click.option("--consistency", type=click.Choice(_LEVELS, case_sensitive=False), default="LOCAL_QUORUM")
@click.option("--timeout", metavar="SECONDS", default=30.0, help="How long to wait for an answer.", **_POSITIVE)
@click.option(
    "--retry-for",
    metavar="SECONDS",
    type=click.FloatRange(0),
    callback=_finite,
    default=_DEFAULTS.patience,
    help="How long a request may keep failing.",
)
@click.option("--state", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path), help="The file to resume by.")
@engine_options
@click.option("--source-datacenter", metavar="NAME", help="The data center to read from.")
@_tls_options("source")
@_tls_options("dest")
def migrate(source: str, dest: str, dry_run: bool, compare: bool, **given: Any) -> None:
    """Copy schema and data from SOURCE to DEST, and compare the two.

    Each is a folder or cql://[user@]host[:port][/keyspace]. Cells keep their write times and TTLs. After an
    interruption, the same command resumes. --set and --datacenter apply to DEST. Passwords are asked for, unless
    they are in RINGLET_SOURCE_PASSWORD and RINGLET_DEST_PASSWORD, or one for both in RINGLET_PASSWORD.
    """
    if dry_run and compare:
        raise click.UsageError("Give either --dry-run or --compare, not both.")
    options = _options(source, dest, given)
    set_up_streams()
    # The driver logs each failed attempt, with a traceback. Those that matter end up in an error here.
    logging.getLogger("cassandra").addHandler(logging.NullHandler())
    _check_folders(source, dest, compare)
    identity = f"{_place(source)} to {_place(dest)}, {options.sample * 100:g}%{', merged' if options.merge else ''}"
    state = given["state"] or Path(f"ringlet-migrate-{hashlib.sha256(os.fsencode(identity)).hexdigest()[:8]}.json")
    if dry_run and not is_cluster_target(dest) and not _is_data_folder(dest):
        if os.path.isfile(dest) or (os.path.isdir(dest) and os.listdir(dest)):
            raise click.ClickException(f"{dest} is neither a data folder nor an empty one")
        dest = MEMORY
    journal = Journal(None if compare or dest == MEMORY else state, identity)
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with (
            _connect(source, "source", given, {}, given["source_datacenter"] or ()) as ours,
            _connect(dest, "dest", given, given["settings"], given["datacenters"]) as theirs,
        ):
            migration = Migration(ours, theirs, options, journal, Report())
            (migration.dry_run if dry_run else migration.compare if compare else migration.run)()
    except (KeyboardInterrupt, RingletError) as error:
        is_resumable = journal.path is not None and os.path.exists(state) and not dry_run
        advice = f"\nThe same command resumes, by {state}." if is_resumable else ""
        if isinstance(error, RingletError):
            raise click.ClickException(f"{error}{advice}") from None
        click.echo(f"Interrupted.{advice}", err=True)
        sys.exit(INTERRUPTED)
    finally:
        signal.signal(signal.SIGTERM, previous)


def _options(source: str, dest: str, given: dict[str, Any]) -> Options:
    in_targets = [parse_cluster_target(target).keyspace for target in (source, dest) if is_cluster_target(target)]
    named = [keyspace for keyspace in in_targets if keyspace]
    keyspaces = given["keyspaces"] or tuple(named[:1])
    if any((keyspace,) != keyspaces for keyspace in named):
        raise click.UsageError("The targets and --keyspace name different keyspaces. A keyspace keeps its name.")
    return Options(
        keyspaces=keyspaces,
        excluded=given["exclude"],
        replication=given["replication"],
        datacenters=given["datacenters"],
        sample=given["sample"],
        merge=given["merge"],
        consistency=Consistency[given["consistency"]],
        rate=given["rate"],
        batch_kib=given["batch_kib"],
        jobs=given["jobs"],
        patience=given["retry_for"],
    )


def _check_folders(source: str, dest: str, compare: bool) -> None:
    folders = [target for target in (source, dest) if not is_cluster_target(target)]
    # A mistyped address would become a folder, perhaps with a password in its name.
    if any(folder.lower().startswith("cql:") or folder == MEMORY for folder in folders):
        raise click.UsageError("SOURCE and DEST are each a folder or cql://[user@]host[:port][/keyspace].")
    for folder in folders:
        if (compare or folder == source) and not _is_data_folder(folder):
            raise click.ClickException(f"{folder} is not a data folder")
    if len(folders) == 2 and Path(source).resolve() in Path(dest).resolve().parents:
        raise click.ClickException(f"{dest} lies inside the source, which is only read")


def _is_data_folder(path: str) -> bool:
    return os.path.isfile(os.path.join(path, "format"))


def _place(target: str) -> str:
    if is_cluster_target(target):
        return ",".join(sorted(f"{host}:{port}" for host, port in parse_cluster_target(target).hosts))
    return os.path.realpath(target)


def _connect(target: str, side: str, given: dict[str, Any], settings: dict[str, str], datacenters: Any) -> Session:
    if not is_cluster_target(target):
        return connect(target, settings=settings, datacenters=datacenters)
    user = parse_cluster_target(target).user
    certificates = given[f"{side}_tls_ca"]
    scheme, _, rest = target.partition("://")
    return connect(
        f"{scheme}://{rest.rpartition('@')[2].partition('/')[0]}",  # The keyspace need not exist yet.
        settings=settings,
        datacenters=datacenters,
        user=user,
        password=user and password_for(f"Password of {user} on {side.upper()}", f"RINGLET_{side.upper()}_PASSWORD"),
        tls=trusting(certificates) if certificates else given[f"{side}_tls"],
        tls_hostname=given[f"{side}_tls_hostname"],
        timeout=given["timeout"],
    )
