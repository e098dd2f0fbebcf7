"""The COPY command: where its data comes from and goes, and what it says."""

import contextlib
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ringlet.shell.output import ShellError
from ringlet.shell.script import END_OF_DATA
from ringlet.transfer.destination import Destination
from ringlet.transfer.exporting import Export
from ringlet.transfer.importing import Import
from ringlet.transfer.job import Job
from ringlet.transfer.options import Options, read_options
from ringlet.transfer.progress import Progress
from ringlet.transfer.rejects import Rejects
from ringlet.transfer.source import Source, find_files, open_file, open_stream
from ringlet.transfer.statement import Copy, parse_copy
from ringlet.transfer.table import Table

if TYPE_CHECKING:
    from ringlet.shell.shell import Shell


def run_copy(shell: "Shell", text: str) -> None:
    copy = parse_copy(text)
    keyspace = copy.keyspace or shell.session.keyspace
    if keyspace is None:
        raise ShellError("No keyspace has been specified. USE a keyspace, or explicitly specify keyspace.tablename")
    options = read_options(copy, keyspace)
    shell.settle()
    table = Table(shell.session, keyspace, copy.table)
    prints_rows = copy.direction == "TO" and not copy.paths
    progress = Progress(options, is_visible=sys.stderr.isatty() and not (prints_rows and shell.output.is_terminal))
    job = Job(shell.session, table, copy.columns, options, shell.preferences.consistency, progress)
    try:
        (_copy_from if copy.direction == "FROM" else _copy_to)(shell, copy, job)
    finally:
        progress.clear()


def _copy_to(shell: "Shell", copy: Copy, job: Job) -> None:
    export, options, progress = Export(job), job.options, job.progress
    if not copy.paths:
        if options.encoding not in (None, "utf-8"):
            raise ShellError("STDOUT is always UTF-8; another ENCODING needs a file")
        export.to_stream(shell.output.result)
        progress.finish(export.written)
        return
    path = os.path.expanduser(copy.paths[0])
    with Destination(path, options.encoding or "utf-8") as destination:
        export.to_files(path, destination)
    progress.finish(export.written)
    shell.tell(f"{export.written} rows exported to {destination.count} files in {progress.seconds:.3f} seconds.")
    if options.maxoutputsize and os.path.exists(destination.next_path):
        shell.output.warning(f"{destination.next_path} was there before, and is no part of this export.")


def _copy_from(shell: "Shell", copy: Copy, job: Job) -> None:
    table, options, progress = job.table, job.options, job.progress
    paths = find_files(copy.paths)
    rejects = Rejects(options.errfile or f"import_{table.keyspace}_{table.name}.err", paths)
    loading = Import(job, rejects=rejects, complain=shell.output.error, remark=shell.output.warning)
    started: list[str] = []
    is_complete = False
    try:
        for opening in [open_file(path, options.encoding) for path in paths] or [_standard_input(shell, options)]:
            with _stopping_between_rows(loading), opening as source:
                started.append(source.name)
                loading.load(source)
        is_complete = True
    finally:
        rejects.close()
        if is_complete or loading.written or loading.rejected:
            progress.finish(loading.written)
            shell.tell(
                f"{loading.written} rows imported from {len(started)} files in {progress.seconds:.3f} seconds "
                f"({loading.skipped} skipped)."
            )
        failures = f"Failed to process {loading.rejected} rows; failed rows written to {', '.join(rejects.paths)}"
        if not is_complete and loading.last_line:
            shell.output.error(f"Stopped after line {loading.last_line} of {started[-1]}.")
        if not is_complete and rejects.paths:
            shell.output.error(failures)
    if loading.rejected:
        raise ShellError(failures)


@contextlib.contextmanager
def _stopping_between_rows(loading: Import) -> Iterator[None]:
    usual = signal.getsignal(signal.SIGINT)
    if not callable(usual) or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, lambda number, frame: loading.interrupt() or usual(number, frame))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@contextlib.contextmanager
def _standard_input(shell: "Shell", options: Options) -> Iterator[Source]:
    if shell.attached is not None:
        data = io.BytesIO(shell.attached.text.encode("utf-8", "surrogateescape"))
        opening = open_stream("<stdin>", data, "utf-8", shell.attached.line)
    elif sys.stdin.isatty():
        shell.tell("[Use \\. on a line by itself to end input]")
        opening = open_stream("<stdin>", io.BytesIO("".join(_typed_lines()).encode("utf-8", "replace")), "utf-8")
    else:
        opening = open_stream("<stdin>", sys.stdin.buffer, options.encoding)
    with opening as source:
        yield source


def _typed_lines() -> Iterator[str]:
    with contextlib.suppress(EOFError):
        while not END_OF_DATA.match(line := input("[copy] ")):
            yield line + "\n"
