"""Token ranges, and reading them in pages of bounded size."""

import functools
import itertools
import time
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from msgspec.structs import replace

from ringlet.client.errors import OperationTimedOut
from ringlet.errors import CoordinationError, InvalidRequest, Unavailable
from ringlet.query.request import Consistency, Request
from ringlet.query.results import Rows
from ringlet.transfer.migration.parts import Part
from ringlet.transfer.migration.sides import Side

#: No partition has this token.
_RING_START: Final = -(2**63)
_RING_SIZE: Final = 2**64 - 1
_PAGE_BYTES: Final = 2 << 20
_FIRST_PAGE_ROWS: Final = 16
_MOST_PAGE_ROWS: Final = 5000
_RANGE_ROWS: Final = 25_000
_FEWEST_RANGES: Final = 16
_MOST_RANGES: Final = 4096
#: Up to about this many rows are not worth dividing.
_SMALL_TABLE_ROWS: Final = 250


class Range(NamedTuple):
    """The tokens above `start`, up to and with `end`."""

    start: int
    end: int

    def split(self, count: int) -> "list[Range]":
        bounds = [self.start + (self.end - self.start) * step // count for step in range(count + 1)]
        return [Range(start, end) for start, end in itertools.pairwise(bounds) if start < end]


def first_share(share: float) -> Range:
    """Tokens are hashes, so this is a fair sample of whole partitions, and has the same keys in every table."""
    return Range(_RING_START, _RING_START + max(1, min(int(share * 2**64), _RING_SIZE)))


class Page(NamedTuple):
    rows: list[bytes]
    #: By `time.monotonic`. The TTLs count from then.
    read_at: float


class Reader:
    """Reads one part on one side, from any number of threads. Its pages grow or shrink to suit the rows."""

    def __init__(self, side: Side, part: Part) -> None:
        self._side = side
        self._part = part
        self._select_range = side.prepared(part.select_range).handle
        rate = side.pace.rate
        self._most_rows = min(_MOST_PAGE_ROWS, int(rate / 10) + 1) if rate else _MOST_PAGE_ROWS
        self._page_rows = min(_FIRST_PAGE_ROWS, self._most_rows)
        #: Whether a read that wanted every replica had to do without some.
        self.missed_a_replica = False

    def pages(self, tokens: Range, every_replica: bool = False) -> Iterator[Page]:
        bounds = [bound.to_bytes(8, signed=True) for bound in tokens]
        paging_state = None
        while True:
            answer = self._side.patiently(functools.partial(self._page, bounds, paging_state, every_replica))
            if rows := self._part.own_rows(answer.rows):
                yield Page(rows, time.monotonic())
            paging_state = answer.paging_state
            if paging_state is None:
                return

    def row_like(self, row: bytes) -> bytes | None:
        """The row with the same key, from every replica if all are up."""
        select, key = self._side.prepared(self._part.select_one).handle, self._part.key_of(row)
        answer = self._side.patiently(lambda: self._read(select, self._side.request(key), every_replica=True))
        return next(iter(self._part.own_rows(answer.rows)), None)

    def range_count(self, tokens: Range) -> int:
        """Into how many ranges to divide, judged by how far the first rows reach."""
        rows = 0
        for page in self.pages(tokens):
            rows += len(page.rows)
            if rows > min(_SMALL_TABLE_ROWS, self._most_rows):
                reached = self._part.position(page.rows[-1])[0] - tokens.start
                expected = rows * (tokens.end - tokens.start) // reached
                return min(max(expected // _RANGE_ROWS, _FEWEST_RANGES), _MOST_RANGES)
        return 1

    def _page(self, bounds: list[bytes], paging_state: bytes | None, every_replica: bool) -> Rows:
        request = self._side.request(bounds)
        request.page_size, request.paging_state = self._page_rows, paging_state
        while True:
            try:
                answer = self._read(self._select_range, request, every_replica)
                break
            except (CoordinationError, OperationTimedOut, InvalidRequest) as error:
                # It may have met too many bytes or tombstones. Ringlet refuses a page that no reply can hold.
                is_smallest = request.page_size == 1
                request.page_size = self._page_rows = max(request.page_size // 4, 1)
                if is_smallest or not isinstance(error, InvalidRequest):
                    raise
        if answer.rows:
            fitting = _PAGE_BYTES * len(answer.rows) // sum(map(len, answer.rows))
            self._page_rows = max(min(fitting, request.page_size * 4, self._most_rows), 1)
        return answer

    def _read(self, select: object, request: Request, every_replica: bool) -> Rows:
        """A write that failed may have reached a single replica, which a quorum can miss."""
        answer = None
        if every_replica and not self._side.is_local:
            try:
                answer = self._side.backend.run(select, replace(request, consistency=Consistency.ALL), True)
            except Unavailable:
                self.missed_a_replica = True
        answer = answer or self._side.backend.run(select, request, True)
        assert isinstance(answer, Rows)
        return answer


def counted(pages: Iterator[Page], count: Callable[[int], None]) -> Iterator[Page]:
    """Counts a page once it has been dealt with, so that a rate limit holds back the next read and no TTL ages."""
    for page in pages:
        yield page
        count(len(page.rows))


class Pair(NamedTuple):
    """Rows with one key, at least one of which exists."""

    source: bytes | None
    destination: bytes | None
    source_read_at: float
    destination_read_at: float


def unequal_pairs(part: Part, source: Iterator[Page], destination: Iterator[Page]) -> Iterator[Pair]:
    """Joins two scans of one range, and leaves out the rows whose bytes are the same."""
    ours, theirs = _Cursor(source), _Cursor(destination)
    while True:
        left, right = ours.row(), theirs.row()
        if left == right:
            if left is None:
                return
            _skip_equal(ours, theirs)
            continue
        if left is not None and right is not None and part.key_of(left) != part.key_of(right):
            left_position, right_position = part.position(left), part.position(right)
            if left_position < right_position:
                right = None
            elif right_position < left_position:
                left = None
        ours.at += left is not None
        theirs.at += right is not None
        yield Pair(left, right, ours.page.read_at, theirs.page.read_at)


class _Cursor:
    def __init__(self, pages: Iterator[Page]) -> None:
        self._pages = pages
        self.page = Page([], 0.0)
        self.at = 0

    def row(self) -> bytes | None:
        if self.at == len(self.page.rows):
            page = next(self._pages, None)
            if page is None:
                return None
            self.page, self.at = page, 0
        return self.page.rows[self.at]


def _skip_equal(ours: _Cursor, theirs: _Cursor) -> None:
    left, right, offset = ours.page.rows, theirs.page.rows, theirs.at - ours.at
    at, end = ours.at, min(len(left), len(right) - offset)
    while at < end and left[at] == right[at + offset]:
        at += 1
    ours.at, theirs.at = at, at + offset
