"""The graph of one vector index, which follows the rows a little behind the writes.

A write only casts *doubt* on labels. Later, outside any statement that writes, `step` looks at their rows and adds
to the graph or removes from it, so a statement that is discarded leaves no trace. Until then a search has to look
at the doubted rows itself. Opening works the same way: labels that the saved file lacks are doubted.
"""

import contextlib
import os
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from ringlet.index.vector import VectorIndex
    from ringlet.index.vector_hnsw import Hnsw

#: So few vectors are searched exactly, and need no graph.
FEW: Final = 256
#: Ends the name of a file that is still being written.
DRAFT: Final = ".new"
_VECTORS_PER_STEP: Final = 32
_LABELS_PER_STEP: Final = 1024
_CHANGES_WORTH_SAVING: Final = 1000


class Graph:
    def __init__(self, dimension: int, similarity: str, path: str | None) -> None:
        self.dimension = dimension
        self.similarity = similarity
        #: The row of each label that is in the graph, and of each that may have come or gone.
        self.rows: dict[int, bytes] = {}
        self.doubted: dict[int, bytes] = {}
        self.is_open = False
        #: Set once a graph is needed and cannot be had. Nothing is followed from then on.
        self.missing_package: str | None = None
        self._path = path
        self._hnsw: Hnsw | None = None
        # While opening: the next label to compare, and the graph's labels that no entry has confirmed yet.
        self._next_label: int | None = None
        self._unconfirmed: set[int] = set()
        self._unsaved = 0
        self._saved_size = 0
        # The steps that are left of reading the file, and of writing it.
        self._loading: Iterator[None] = iter(())
        self._saving: Iterator[None] = iter(())

    def doubt(self, label: int, key: bytes) -> None:
        if self._next_label is not None:
            self.doubted[label] = key

    def forget(self) -> None:
        """Compares the graph with the entries again, as when the store has changed underneath."""
        self.rows, self.doubted, self.is_open, self._next_label = {}, {}, False, None

    def nearest(self, vector: bytes, count: int) -> list[bytes]:
        """The keys of about the `count` nearest rows, less the doubted ones."""
        assert self._hnsw is not None
        rows, doubted = self.rows, self.doubted
        return [rows[label] for label in self._hnsw.search(vector, count) if label not in doubted]

    def step(self, index: "VectorIndex") -> bool:
        """Does a bounded part of opening or of catching up, and says whether any was due."""
        if self.missing_package is not None:
            return False
        try:
            if not self.is_open:
                self._open_further(index)
            elif len(self.doubted) > (FEW if self._hnsw is None else 0):
                self._catch_up(index)
            else:
                return False
        except ModuleNotFoundError as error:
            self.forget()
            self.missing_package = error.name
        return True

    def save_further(self, closing: bool = False) -> bool:
        """Does a bounded part of saving, and says whether more is due."""
        # A graph that cannot be saved, say on a full disk, only makes the next start slower.
        try:
            for _ in self._saving:
                return True
        except OSError:
            with contextlib.suppress(OSError):
                os.remove(f"{self._path}{DRAFT}")
        if not (self._unsaved if closing else self._is_due_for_saving):
            return False
        if self._path is not None and self._hnsw is not None:
            self._saving = self._hnsw.saving(self._path, self._path + DRAFT)
        self._unsaved, self._saved_size = 0, len(self.rows)
        return True

    @property
    def _is_due_for_saving(self) -> bool:
        """Saving costs as much as the graph is large, so it waits for changes in proportion: longer if more wait."""
        share = self._saved_size if len(self.doubted) > _VECTORS_PER_STEP else self._saved_size // 8
        return self._unsaved >= max(_CHANGES_WORTH_SAVING, share)

    def _open_further(self, index: "VectorIndex") -> None:
        if self._next_label is None:
            if self._hnsw is None and self._path is not None and os.path.exists(self._path):
                self._hnsw = self._new_hnsw()
                self._loading = self._hnsw.loading(self._path)
            for _ in self._loading:
                return
            self._unconfirmed = set() if self._hnsw is None else self._hnsw.labels()
            self._saved_size, self._next_label = len(self._unconfirmed), 0
        labels = index.labels(self._next_label, _LABELS_PER_STEP)
        for label, key in labels:
            (self.rows if label in self._unconfirmed else self.doubted)[label] = key
            self._unconfirmed.discard(label)
        if len(labels) == _LABELS_PER_STEP:
            self._next_label = labels[-1][0] + 1
        elif self._unconfirmed and self._hnsw is not None:
            self._hnsw.remove(list(self._unconfirmed))
            self._unsaved += len(self._unconfirmed)
        self.is_open = len(labels) < _LABELS_PER_STEP
        if self.is_open:
            self._unconfirmed = set()

    def _catch_up(self, index: "VectorIndex") -> None:
        if self._hnsw is None:
            self._hnsw = self._new_hnsw()
        # The newest come first: taking from the front of a dict leaves holes that each later step would cross.
        batch = list(islice(reversed(self.doubted.items()), _VECTORS_PER_STEP))
        vectors = {label: index.stored_vector(label, key) for label, key in batch}
        gone = [label for label, vector in vectors.items() if vector is None and label in self.rows]
        new = {label: vector for label, vector in vectors.items() if vector is not None and label not in self.rows}
        self._hnsw.remove(gone)
        for label in gone:
            del self.rows[label]
        added = self._hnsw.add(new)
        self.rows.update({label: self.doubted[label] for label in added})
        for _ in batch:
            self.doubted.popitem()
        self._unsaved += len(gone) + len(added)

    def _new_hnsw(self) -> "Hnsw":
        from ringlet.index.vector_hnsw import Hnsw

        return Hnsw(self.dimension, self.similarity)
