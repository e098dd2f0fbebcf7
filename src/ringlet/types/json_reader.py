"""The standard library's JSON parser, with its complaints put into the words that Cassandra's parser uses."""

import json
import re
from typing import Final, NoReturn

from ringlet.types.json import REDACTED_SOURCE, JsonError
from ringlet.values.digits import parse_integer

MAX_NUMBER_LENGTH: Final = 1000

_PARSE: Final = "com.fasterxml.jackson.core.JsonParseException"
_END: Final = "com.fasterxml.jackson.core.io.JsonEOFException"
_LIMIT: Final = "com.fasterxml.jackson.core.exc.StreamConstraintsException"
_NO_CONTENT: Final = "com.fasterxml.jackson.databind.exc.MismatchedInputException"
_VALUES: Final = "(JSON String, Number, Array, Object or token 'null', 'true' or 'false')"
_BLANKS: Final = " \t\r\n"
_STRING: Final = r'"(?>[^"\\]++|\\.)*+"'


class _NotANumber(Exception):
    """NaN or Infinity, which only Python takes for JSON."""


def _refuse_constant(name: str) -> NoReturn:
    raise _NotANumber(name)


def _checked_length(number: str) -> str:
    if len(number) > MAX_NUMBER_LENGTH and (digits := sum(map(str.isdigit, number))) > MAX_NUMBER_LENGTH:
        raise JsonError(
            f"Number value length ({digits}) exceeds the maximum allowed "
            f"({MAX_NUMBER_LENGTH}, from `StreamReadConstraints.getMaxNumberLength()`)",
            _LIMIT,
        )
    return number


_DECODER: Final = json.JSONDecoder(
    parse_int=lambda number: parse_integer(_checked_length(number)),
    parse_float=lambda number: float(_checked_length(number)),
    parse_constant=_refuse_constant,
)


def read_json(text: str) -> object:
    start = len(text) - len(text.lstrip(_BLANKS))
    if start == len(text):
        raise JsonError(f"No content to map due to end-of-input\n at [{REDACTED_SOURCE}; line: 1]", _NO_CONTENT)
    try:
        parsed, end = _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise _Diagnosis(text, error.pos).of(error.msg) from None
    except _NotANumber:
        position = next(found.start() for found in re.finditer(_STRING + "|NaN|-?Inf", text) if found[0][0] != '"')
        raise _Diagnosis(text, position).of_value() from None
    except RecursionError:
        raise JsonError(
            "Document nesting depth (1001) exceeds the maximum allowed "
            "(1000, from `StreamReadConstraints.getMaxNestingDepth()`)",
            _LIMIT,
        ) from None
    if end < len(text) and not isinstance(parsed, str | list | dict):
        diagnosis = _Diagnosis(text, end)
        if problem := diagnosis.of_cut_token():
            raise problem
        if text[end] not in _BLANKS and text[end - 1].isdigit():
            raise diagnosis.unexpected(end, ": Expected space separating root-level values")
    return parsed


class _Diagnosis:
    """What is wrong at a position, up to which the text is sound."""

    def __init__(self, text: str, position: int) -> None:
        self.text = text
        self.position = position
        self.open_brackets: list[int] = []
        for found in re.finditer(_STRING + r"|[\[\]{}]", text):
            if found.end() > position:
                break
            if found[0] in "[{":
                self.open_brackets.append(found.start())
            elif found[0] in "]}":
                self.open_brackets.pop()
        self.within = "Array" if self.open_brackets and text[self.open_brackets[-1]] == "[" else "Object"

    def of(self, complaint: str) -> JsonError:
        text, position = self.text, self.position
        if complaint.startswith(("Unterminated", "Invalid")):
            return self.of_string(complaint)
        if complaint.startswith("Illegal trailing comma"):  # Python 3.13 and later point at the comma
            self.position = position = len(text) - len(text[position + 1 :].lstrip(_BLANKS))
            complaint = "Expecting value" if self.within == "Array" else "Expecting property"
        if "','" in complaint and (problem := self.of_cut_token()):
            return problem
        previous = text[:position].rstrip(_BLANKS)[-1:]
        between_entries = "','" in complaint or previous in ("", "[", "{")
        if position == len(text):
            if between_entries:
                start = self.place(self.open_brackets[-1])
                return self.ended(f": expected close marker for {self.within} (start marker at {start})")
            return self.ended(f" within/between {self.within} entries", _PARSE if previous == "," else _END)
        found = text[position]
        if found in "]}" and between_entries:
            return self.of_close_marker(found)
        if found < " ":
            problem_text = "only regular white space (\\r, \\n, \\t) is allowed between tokens"
            return self.error(f"Illegal character ({_describe(found)}): {problem_text}", position + 1)
        if found == "/":
            feature = "(not recognized as one since Feature 'ALLOW_COMMENTS' not enabled for parser)"
            return self.unexpected(position, f": maybe a (non-standard) comment? {feature}")
        if "','" in complaint:
            return self.unexpected(position, f": was expecting comma to separate {self.within} entries")
        if "':'" in complaint:
            return self.unexpected(position, ": was expecting a colon to separate field name and value")
        if "property" in complaint:
            return self.unexpected(position, ": was expecting double-quote to start field name")
        return self.of_value()

    def of_close_marker(self, found: str) -> JsonError:
        if self.open_brackets:
            wanted = "]" if self.within == "Array" else "}"
            problem = f"expected '{wanted}' (for {self.within} starting at {self.place(self.open_brackets[-1])})"
        else:
            problem = f"no open {'Array' if found == ']' else 'Object'} to close"
        return self.error(f"Unexpected close marker '{found}': {problem}", self.position)

    def of_string(self, complaint: str) -> JsonError:
        text, position = self.text, self.position
        if "control" in complaint:
            what = "name" if self.in_name() else "string value"
            problem = f"has to be escaped using backslash to be included in {what}"
            return self.error(f"Illegal unquoted character ({_describe(text[position])}): {problem}", position)
        if "uXXXX" in complaint:
            digits = text[position + 1 : position + 5]
            position += 1 + len(digits) - len(digits.lstrip("0123456789abcdefABCDEF"))
            if position < len(text):
                return self.unexpected(position, ": expected a hex-digit for character escape sequence")
            if position < self.position + 5:
                return self.ended(" in character escape sequence")
        elif "escape" in complaint:
            return self.error(f"Unrecognized character escape {_describe(text[position + 1])}", position + 1)
        if (len(text) - len(text.rstrip("\\"))) % 2:
            return self.ended(" in character escape sequence")
        return self.ended(" in field name" if self.in_name() else ": was expecting closing quote for a string value")

    def in_name(self) -> bool:
        """Whether the string that starts at or holds the position is an object's key."""
        before = re.sub(_STRING, "", self.text[: self.position]).partition('"')[0].rstrip(_BLANKS)
        return bool(self.open_brackets) and self.within == "Object" and not before.endswith(":")

    def of_value(self) -> JsonError:
        text, position = self.text, self.position
        if found := re.compile(r"(?:NaN|[+-]?Infinity|[+-]INF)(?![\w$])").match(text, position):
            feature = "enable `JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS` to allow"
            return self.error(f"Non-standard token '{found[0]}': {feature}", found.end())
        if text[position] in "+-" and position + 1 == len(text):
            return self.ended("No digit following sign" if text[position] == "-" else " in a Number value")
        if text[position] == "+":
            feature = "enable `JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS` to allow"
            problem = f"in numeric value: JSON spec does not allow numbers to have plus signs: {feature}"
            return self.error(f"Unexpected character ({_describe('+')}) {problem}", position + 1)
        if text[position] == "}" and self.within == "Array":
            return self.unexpected(position, ": expected a value")
        if text.startswith("-.", position):
            return self.unexpected(position + 1, f": expected a valid value {_VALUES}")
        if text[position] == "-":
            problem = " in numeric value: expected digit (0-9) to follow minus sign, for valid numeric value"
            return self.unexpected(position + 1, problem)
        if found := re.compile(r"[\w$]{1,256}").match(text, position):
            token = found[0] + "..." if len(found[0]) == 256 else found[0]
            return self.error(f"Unrecognized token '{token}': was expecting {_VALUES}", found.end())
        return self.unexpected(position, f": expected a valid value {_VALUES}")

    def of_cut_token(self) -> JsonError | None:
        """Python ends a number or a word where it stops making sense; Cassandra blames the whole of it."""
        text, position = self.text, self.position
        start = len(text[:position].rstrip("0123456789+-.Eeaflnrstu"))
        token = text[start:position]
        rest = text[position : position + 3]
        if token in ("true", "false", "null") and re.match(r"\w", rest):
            return _Diagnosis(text, start).of_value()
        if not token[-1:].isdigit():
            return None
        if rest[:1].isascii() and rest[:1].isdigit():
            return self.error("Invalid numeric value: Leading zeroes not allowed", position)
        if rest.startswith(".") and token.lstrip("-").isdigit():
            problem = " in numeric value: Decimal point not followed by a digit"
            return self.error(f"Unexpected character ({_describe(rest[:2][-1])}){problem}", position)
        if (exponent := re.match(r"[eE][+-]?", rest)) and "e" not in token.lower():
            after = position + exponent.end()
            if after == len(text):
                return self.ended("expected a digit for number exponent")
            problem = " in numeric value: Exponent indicator not followed by a digit"
            whole_part_end = start + len(token.partition(".")[0])
            return self.error(f"Unexpected character ({_describe(text[after])}){problem}", whole_part_end)
        return None

    def unexpected(self, position: int, problem: str) -> JsonError:
        return self.error(f"Unexpected character ({_describe(self.text[position])}){problem}", position)

    def ended(self, problem: str, exception: str = _END) -> JsonError:
        return self.error(f"Unexpected end-of-input{problem}", len(self.text), exception)

    def error(self, message: str, position: int, exception: str = _PARSE) -> JsonError:
        return JsonError(f"{message}\n at {self.place(position)}", exception)

    def place(self, position: int) -> str:
        line = self.text.count("\n", 0, position) + 1
        column = position - self.text.rfind("\n", 0, position)
        return f"[{REDACTED_SOURCE}; line: {line}, column: {column}]"


def _describe(character: str) -> str:
    code = ord(character)
    if code < 32 or 127 <= code < 160:
        return f"(CTRL-CHAR, code {code})"
    return f"'{character}' (code {code} / {code:#x})" if code > 255 else f"'{character}' (code {code})"
