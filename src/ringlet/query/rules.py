"""Names for the planner's refusals, from which `advice` explains them. A client sees only the message."""

import enum

from ringlet.errors import InvalidRequest


class Rule(enum.StrEnum):
    """Users' scripts read these values, so they never change."""

    PARTIAL_PARTITION_KEY = "partial-partition-key"
    NO_PARTITION_KEY = "no-partition-key"
    CLUSTERING_GAP = "clustering-gap"
    AFTER_RANGE = "after-range"
    NOT_INDEXED = "not-indexed"
    BEYOND_INDEX = "beyond-index"
    INDEX_WITH_IN = "index-with-in"
    NOT_EQUAL = "not-equal"
    TUPLE_FILTER = "tuple-filter"
    ORDER_WITH_INDEX = "order-with-index"
    ORDER_WITHOUT_PARTITION = "order-without-partition"
    ORDER_NOT_STORED = "order-not-stored"
    ORDER_ACROSS_PARTITIONS = "order-across-partitions"
    GROUP_NOT_KEY = "group-not-key"
    WRITE_NEEDS_KEY = "write-needs-key"
    WRITE_BY_VALUE = "write-by-value"
    KEY_IN_SET = "key-in-set"
    CONDITION_WITH_IN = "condition-with-in"
    INVALID_RELATION = "invalid-relation"
    INVALID_ASSIGNMENT = "invalid-assignment"


class BrokenRule(InvalidRequest):
    """`at` is where the offending clause starts in the statement's text, or 0 if no one clause is at fault."""

    def __init__(self, message: str, rule: Rule = Rule.INVALID_RELATION, at: int = 0) -> None:
        super().__init__(message)
        self.rule = rule
        self.at = at


def located(error: InvalidRequest, rule: Rule, at: int) -> BrokenRule:
    """The refusal of one clause. One that already names its rule is kept."""
    return error if isinstance(error, BrokenRule) else BrokenRule(error.message, rule, at)
