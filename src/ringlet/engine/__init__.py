"""Statements in, answers out: prepared statements, the schema in force, system tables and commit."""

from ringlet.engine.engine import Engine
from ringlet.engine.statements import Prepared

__all__ = ["Engine", "Prepared"]
