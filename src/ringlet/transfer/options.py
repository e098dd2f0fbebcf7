"""COPY's options, under cqlsh's names. None means that the file decides, or that there is no limit."""

import codecs
import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from msgspec import Struct

from ringlet.textfile import read_text
from ringlet.transfer.errors import CopyError

if TYPE_CHECKING:
    from ringlet.transfer.statement import Copy


class Options(Struct, frozen=True):
    format: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    quote: str = '"'
    escape: str | None = None
    header: bool | None = None
    null: str = ""
    datetimeformat: str | None = None
    decimalsep: str | None = None
    thousandssep: str = ""
    boolstyle: tuple[str, str] = ("True", "False")
    maxattempts: int = 5
    reportfrequency: float = 0.25
    ratefile: str = ""

    chunksize: int = 5000
    ingestrate: int | None = None
    maxbatchsize: int = 20
    maxrows: int | None = None
    skiprows: int = 0
    skipcols: tuple[str, ...] = ()
    maxparseerrors: int | None = None
    maxinserterrors: int | None = 1000
    errfile: str = ""
    ttl: int | None = None

    pagesize: int = 1000
    begintoken: int | None = None
    endtoken: int | None = None
    maxoutputsize: int | None = None
    floatprecision: int | None = None
    doubleprecision: int | None = None

    def is_json(self, path: str) -> bool:
        return self.format == "jsonl" if self.format else path.lower().endswith((".jsonl", ".ndjson", ".json"))


def _checked(value: Any, is_sound: object) -> Any:
    if not is_sound:
        raise ValueError
    return value


def _character(text: str) -> str:
    text = "\t" if text == "\\t" else text
    return str(_checked(text, len(text) == 1 and not text.isalnum() and text not in "\r\n\0"))


def _encoding(text: str) -> str:
    "".encode(text)  # Refuses codecs that are not for text, such as base64.
    return codecs.lookup(text).name


def _booleans(text: str) -> tuple[str, str]:
    true, false = (word.strip() for word in text.split(","))
    _checked(text, true and false and true.lower() != false.lower())
    return true, false


def _integer(low: int, high: int = 2**31 - 1) -> Callable[[str], int]:
    return lambda text: _checked(int(text), low <= int(text) <= high)


def _limit(low: int, high: int = 2**63 - 1) -> Callable[[str], int | None]:
    return lambda text: None if text == "-1" else _integer(low, high)(text)


#: How to read an option's text, and what it must be.
_Kind = tuple[Callable[[str], object], str]
_TEXT: Final[_Kind] = (str, "text")
_PATH: Final[_Kind] = (os.path.expanduser, "a file name")
_CHARACTER: Final[_Kind] = (_character, "one character that is not a letter, a digit or a line end")
_CHARACTER_OR_NONE: Final[_Kind] = (lambda text: text and _character(text), f"empty, or {_CHARACTER[1]}")
_SWITCH: Final[_Kind] = (
    lambda text: {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}[text.lower()],
    "true or false",
)
_POSITIVE: Final[_Kind] = (_integer(1), "a whole number above 0")
_LIMIT: Final[_Kind] = (_limit(0), "a whole number, or -1 for no limit")
_POSITIVE_LIMIT: Final[_Kind] = (_limit(1), "a whole number above 0, or -1 for no limit")
_TOKEN: Final[_Kind] = (lambda text: _integer(-(2**63), 2**63 - 1)(text) if text else None, "a token")
_PRECISION: Final[_Kind] = (_limit(0, 400), "a number of digits")

_SHARED: Final[dict[str, _Kind]] = {
    "format": (lambda text: {"csv": "csv", "jsonl": "jsonl", "json": "jsonl"}[text.lower()], "'csv' or 'jsonl'"),
    "encoding": (_encoding, "the name of an encoding, such as 'utf-8' or 'cp1252'"),
    "delimiter": _CHARACTER,
    "quote": _CHARACTER,
    "escape": _CHARACTER_OR_NONE,
    "header": _SWITCH,
    "null": _TEXT,
    "datetimeformat": (lambda text: text or None, "text"),
    "decimalsep": _CHARACTER,
    "thousandssep": _CHARACTER_OR_NONE,
    "boolstyle": (_booleans, "two words, such as 'yes,no'"),
    "maxattempts": (_integer(1, 100), "a number from 1 to 100"),
    "reportfrequency": (lambda text: _checked(float(text), float(text) >= 0), "a number of seconds"),
    "ratefile": _PATH,
    "numprocesses": _POSITIVE,
}
KINDS: Final[dict[str, dict[str, _Kind]]] = {
    "FROM": _SHARED
    | {
        "chunksize": _POSITIVE,
        "ingestrate": _POSITIVE_LIMIT,
        "maxbatchsize": (_integer(1, 65_535), "a number from 1 to 65535"),
        "minbatchsize": _POSITIVE,
        "maxrows": _LIMIT,
        "skiprows": (_integer(0, 2**63 - 1), "a whole number"),
        "skipcols": (lambda text: tuple(filter(None, map(str.strip, text.split(",")))), "a list of names"),
        "maxparseerrors": _LIMIT,
        "maxinserterrors": _LIMIT,
        "errfile": _PATH,
        "preparedstatements": _SWITCH,
        "ttl": (_limit(0, 630_720_000), "a number of seconds, of 20 years at most"),
    },
    "TO": _SHARED
    | {
        "pagesize": _POSITIVE,
        "pagetimeout": _POSITIVE,
        "begintoken": _TOKEN,
        "endtoken": _TOKEN,
        "maxrequests": _POSITIVE,
        "maxoutputsize": _POSITIVE_LIMIT,
        "floatprecision": _PRECISION,
        "doubleprecision": _PRECISION,
    },
}
_ALIASES: Final = {"nullval": "null"}


def read_options(copy: "Copy", keyspace: str) -> Options:
    given = dict(copy.options)
    if path := given.pop("configfile", ""):
        given = _configured(os.path.expanduser(path), copy, keyspace) | given
    given = {_ALIASES.get(name, name): text for name, text in given.items()}
    kinds = KINDS[copy.direction]
    if unknown := [name for name in given if name not in kinds]:
        raise CopyError(f"Unrecognized COPY {copy.direction} options: {', '.join(unknown)}")
    values: dict[str, Any] = {}
    for name, text in given.items():
        read, expected = kinds[name]
        try:
            values[name] = read(text)
        except (ValueError, LookupError):
            raise CopyError(f"{name.upper()} must be {expected}, not '{text}'") from None
    # The other options tune cqlsh's worker processes. They are accepted so that its scripts run.
    options = Options(**{name: value for name, value in values.items() if name in Options.__struct_fields__})
    _check_together(options)
    return options


def _configured(path: str, copy: "Copy", keyspace: str) -> dict[str, str]:
    import configparser

    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(read_text(path), path)
    except configparser.Error as error:
        raise CopyError(f"Cannot read {path}: {error}") from None
    directed, table = f"copy-{copy.direction.lower()}", f"{keyspace}.{copy.table}"
    sections = filter(parser.has_section, ("copy", directed, f"copy:{table}", f"{directed}:{table}"))
    other_direction = (KINDS["FROM"].keys() | KINDS["TO"].keys()) - KINDS[copy.direction].keys()
    return {name: text for section in sections for name, text in parser.items(section) if name not in other_direction}


def _check_together(options: Options) -> None:
    delimiter = options.delimiter or ","
    if delimiter in (options.quote, options.escape) or "\\" in (delimiter, options.quote):
        raise CopyError("DELIMITER must differ from QUOTE and ESCAPE, and only ESCAPE may be a backslash")
    if set(options.null) & {delimiter, options.quote, "\r", "\n"}:
        raise CopyError("NULL must not hold the delimiter, the quote or a line end")
    if options.thousandssep == options.decimalsep or {options.thousandssep, options.decimalsep} & {"-", "+"}:
        raise CopyError("DECIMALSEP and THOUSANDSSEP must differ, and neither may be a sign")
