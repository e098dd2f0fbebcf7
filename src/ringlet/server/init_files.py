"""Runs the CQL files that a server is given, before it serves anyone."""

import os
from collections.abc import Sequence

from ringlet.engine.engine import Engine
from ringlet.engine.shared import SharedEngine
from ringlet.errors import CqlError, RingletError
from ringlet.query.request import ClientState, Request
from ringlet.query.results import finish
from ringlet.server.listening import Path
from ringlet.server.replies import log
from ringlet.syntax.splitter import split_statements
from ringlet.textfile import read_text


class InitFileError(RingletError):
    """A statement of an init file was refused. Those before it have run."""


def run_init_files(shared: SharedEngine, paths: Sequence[Path]) -> None:
    """The files are one script: a USE in one holds in the next."""
    scripts = [(os.fspath(path), read_text(path)) for path in paths]
    client = ClientState()
    with shared.lock:
        try:
            for name, script in scripts:
                _run_script(shared.engine, client, name, script)
        finally:
            shared.engine.commit()


def _run_script(engine: Engine, client: ClientState, name: str, script: str) -> None:
    for count, piece in enumerate(split_statements(script), 1):
        request = Request(client)
        try:
            finish(engine.query(piece.text, request))
        except CqlError as error:
            raise InitFileError(f"{name}:{piece.line}: {error.message}") from error
        for warning in request.warnings:
            log.warning("%s:%d: %s", name, piece.line, warning)
        if count % 1000 == 0:  # keeps the group, and so the memory, small
            engine.commit()
