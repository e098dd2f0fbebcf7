"""The text options of a storage-attached index: what is done to text before it is filed or compared."""

import unicodedata
from collections.abc import Callable

from ringlet.index.ascii_forms import ASCII_FORMS
from ringlet.index.terms import is_set
from ringlet.schema.model import Index


def folder(index: Index) -> Callable[[bytes], bytes]:
    lower = not is_set(index, "case_sensitive", True)
    normalize = is_set(index, "normalize")
    to_ascii = is_set(index, "ascii")

    def fold(value: bytes) -> bytes:
        text = value.decode()
        if lower:
            text = text.lower()
        if normalize:
            text = unicodedata.normalize("NFC", text)
        if to_ascii:
            text = text.translate(ASCII_FORMS)
        return text.encode()

    return fold
