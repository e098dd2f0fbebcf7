"""The shell's state, and how it runs a statement, a command or a script."""

import contextlib
import signal
import threading
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final, Self

import msgspec

from ringlet.client.results import ResultSet
from ringlet.client.session import Session, connect, is_cluster_target
from ringlet.errors import InvalidRequest, RingletError, StorageError, SyntaxException
from ringlet.query.request import Consistency
from ringlet.query.results import Rows
from ringlet.shell import results
from ringlet.shell.commands import DEFAULT_PAGE_SIZE, ExitShell, run_command
from ringlet.shell.messages import error_text
from ringlet.shell.output import Output, ShellError
from ringlet.shell.script import Attached, Entry, read_entries
from ringlet.syntax.names import identifier

#: How many statements may wait for one sync. It bounds the memory that they hold.
_MAX_UNCOMMITTED: Final = 2000
_MAX_SOURCE_DEPTH: Final = 16


class Preferences(msgspec.Struct):
    """What commands can set."""

    output_format: str = "table"
    expand: bool = False
    tracing: bool = False
    paging: bool = True
    page_size: int = DEFAULT_PAGE_SIZE
    consistency: Consistency = Consistency.ONE
    serial_consistency: Consistency = Consistency.SERIAL


class Shell:
    def __init__(
        self, target: str, options: Mapping[str, Any], *, encoding: str | None = None, output_format: str = "table"
    ) -> None:
        """`options` are those of `connect`, and `encoding` is that of scripts."""
        self.target = target
        self.encoding = encoding
        self.preferences = Preferences(output_format)
        self.output = Output(self.settle)
        #: Whether any statement has failed.
        self.failed = False
        #: The rows that came with the running command.
        self.attached: Attached | None = None
        self._options = dict(options)
        self._uncommitted = 0
        self._depth = 0
        #: The script and line that are running, or None at the prompt.
        self._place: tuple[str, int] | None = None
        self.session: Session = connect(target, **options)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.settle()
        finally:
            self.output.stop_capture()
            self.session.close()

    @property
    def is_local(self) -> bool:
        return not is_cluster_target(self.target)

    def use(self, keyspace: str) -> None:
        """`keyspace` is written as in CQL: its letter case counts only within double quotes."""
        self.session.set_keyspace(identifier(keyspace))

    def reconnect(self, keyspace: str | None, **options: Any) -> None:
        """Keeps the present session if the new one cannot be opened."""
        session = connect(self.target, keyspace, **(self._options | options))
        self.session.close()
        self.session = session
        self._options |= options

    def run_script(self, text: str, name: str, *, needs_semicolon: bool = True) -> None:
        """Goes on after an error, as cqlsh does. EXIT ends the script."""
        if self._depth >= _MAX_SOURCE_DEPTH:
            raise _TooDeep(f"Scripts are nested more than {_MAX_SOURCE_DEPTH} deep; does {name} SOURCE itself?")
        outer_place = self._place
        self._depth += 1
        try:
            with self._interruptible(), contextlib.suppress(ExitShell):
                for entry in read_entries(text, is_piped=needs_semicolon and name == "<stdin>"):
                    self._place = (name, entry.line)
                    self._run_entry(entry, needs_semicolon)
        finally:
            self._depth -= 1
            self._place = outer_place

    def run_typed(self, text: str) -> None:
        """Runs what was entered at the prompt. EXIT raises `ExitShell`."""
        with self._interruptible():
            try:
                for entry in read_entries(text):
                    self._run_entry(entry, needs_semicolon=False)
            finally:
                self.settle()

    @contextlib.contextmanager
    def restoring_state(self) -> Iterator[None]:
        """Undoes what commands and USE change meanwhile."""
        preferences, keyspace = msgspec.structs.replace(self.preferences), self.session.keyspace
        try:
            yield
        finally:
            self.preferences = preferences
            if self.is_local:
                self.session.backend.client.keyspace = keyspace
            elif self.session.keyspace != keyspace:
                self.reconnect(keyspace)  # No statement leaves a keyspace without entering another.

    def apply_preferences(self) -> None:
        session, preferences = self.session, self.preferences
        session.default_consistency_level = preferences.consistency
        session.default_serial_consistency_level = preferences.serial_consistency
        session.default_fetch_size = preferences.page_size if preferences.paging else 0

    def execute(self, statement: str, traced: bool = False) -> ResultSet:
        """Runs CQL under the shell's preferences, and prints nothing."""
        self.apply_preferences()
        if traced:
            return self.session.execute_traced(statement)
        if self._uncommitted >= _MAX_UNCOMMITTED:
            self.settle()
        self._uncommitted += 1
        return self.session.execute_uncommitted(statement)

    def settle(self) -> None:
        """Makes the writes so far durable."""
        if self._uncommitted:
            self._uncommitted = 0
            self.session.backend.commit()

    def run_statement(self, statement: str) -> ResultSet:
        try:
            result = self.execute(statement, self.preferences.tracing)
        except InvalidRequest as refusal:
            result = self._execute_modernised(statement, refusal)
        if isinstance(result.answer, Rows):
            self.print_rows(result.pages(), count=result.column_names[0] != "[applied]")
        if warnings := result.warnings:
            self._print_warnings(warnings)
        if result.trace_id is not None:
            from ringlet.shell.tracing import trace_text

            self.tell(trace_text(self.session, result.trace_id))
        return result

    def print_rows(self, pages: Iterable[Rows], *, count: bool = True) -> None:
        total = 0

        def counted() -> Iterator[Rows]:
            nonlocal total
            for page in pages:
                total += len(page.rows)
                yield page

        as_table = self.preferences.output_format == "table"
        if not as_table:
            texts = results.FORMATS[self.preferences.output_format](counted())
        elif self.preferences.expand:
            texts = results.expanded(counted())
        else:
            texts = results.table(counted(), repeat_header=self.output.pager is not None)
        for text in texts:
            self.output.result(text)
        if as_table and count:
            self.output.result(f"\n({total} rows)\n")

    def tell(self, text: str) -> None:
        """A command's answer. It stays out of JSON and CSV, which programs read."""
        if self.preferences.output_format == "table" or self.output.is_terminal:
            self.output.say(text)
        else:
            self.output.warning(text)

    def _print_warnings(self, warnings: list[str]) -> None:
        if self.preferences.output_format == "table":
            self.output.result("\nWarnings :\n" + "".join(f"{warning}\n\n" for warning in warnings))
        else:
            for warning in warnings:
                self.output.warning(f"{self._prefix()}Warning: {warning}")

    def _execute_modernised(self, statement: str, refusal: InvalidRequest) -> ResultSet:
        from ringlet.shell.removed_functions import modernise

        statement, warnings = modernise(statement, refusal)
        if not warnings:
            raise refusal
        for warning in warnings:
            self.output.warning(f"{self._prefix()}Warning: {warning}")
        return self.execute(statement, self.preferences.tracing)

    def _run_entry(self, entry: Entry, needs_semicolon: bool) -> None:
        try:
            if needs_semicolon and not entry.complete:
                # It may have been cut short, and a DELETE cut short deletes more.
                raise ShellError("Incomplete statement at end of file: a semicolon or a closing quote is missing")
            if entry.command is not None:
                self.attached = entry.attached
                run_command(self, entry.command, entry.text)
            elif self._place is None:
                self._run_at_prompt(entry.text)
            else:
                self.run_statement(entry.text)
        except StorageError:
            raise
        except RingletError as error:
            if isinstance(error, _TooDeep) and self._depth > 1:
                raise
            self.failed = True
            lines_down = max(error.line - 1, 0) if isinstance(error, SyntaxException) else 0
            self.output.error(self._prefix(lines_down) + error_text(error))
            if self._place is None and entry.command is None and isinstance(error, InvalidRequest | SyntaxException):
                from ringlet.shell.advice import show_hint

                show_hint(self, entry.text)

    def _run_at_prompt(self, statement: str) -> None:
        """Unlike a script, a person is told when a write has lost."""
        from ringlet.shell.advice import losses

        notes = losses(self, statement)
        result = self.run_statement(statement)
        if notes and (result.column_names[:1] != ["[applied]"] or result.was_applied):
            self.output.warning("\n".join(notes))

    def _prefix(self, lines_down: int = 0) -> str:
        return f"{self._place[0]}:{self._place[1] + lines_down}:" if self._place else ""

    @contextlib.contextmanager
    def _interruptible(self) -> Iterator[None]:
        """Lets Ctrl-C stop a statement, but never in the middle of a write."""
        on_main_thread = threading.current_thread() is threading.main_thread()
        if not on_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
            yield
            return
        signal.signal(signal.SIGINT, lambda *_: self.session.backend.interrupt())
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, signal.default_int_handler)


class _TooDeep(ShellError):
    """Ends all the nested scripts at once; one that names itself twice would otherwise run 2**16 times."""
