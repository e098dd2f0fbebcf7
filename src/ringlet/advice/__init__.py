"""Plans and refusals turned into explanations and fixes: EXPLAIN, INSPECT and `ringlet check`, for Python.

Nothing here knows which statements Cassandra takes. It asks the planner, on an engine with no rows (`workbench`).
"""

from ringlet.advice.checking import Checker, Finding, check
from ringlet.advice.explanation import Explanation, explain
from ringlet.advice.inspection import Inspection, inspect
from ringlet.advice.lost_writes import losses
from ringlet.advice.shapes import TableExplanation, explain_table

__all__ = [
    "Checker",
    "Explanation",
    "Finding",
    "Inspection",
    "TableExplanation",
    "check",
    "explain",
    "explain_table",
    "inspect",
    "losses",
]
