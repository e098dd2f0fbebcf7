"""A function that returns the type of its argument, such as `max`, announces a timeuuid under an older class.

So does `blob_as_timeuuid`.
"""

from typing import Final

from ringlet.query.functions.function import Argument
from ringlet.types.base import CqlType
from ringlet.types.scalars import TIMEUUID
from ringlet.types.uuids import TimeuuidType


class _LegacyTimeuuidType(TimeuuidType):
    marshal_class = "LegacyTimeUUIDType"
    code = 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TimeuuidType)

    def __hash__(self) -> int:
        return hash(TIMEUUID)


LEGACY_TIMEUUID: Final = _LegacyTimeuuidType()


def announced(type: CqlType, argument: Argument) -> CqlType:
    return LEGACY_TIMEUUID if type is TIMEUUID and not argument.is_descending else type
