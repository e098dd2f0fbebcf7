"""What one COPY works with, in either direction."""

from collections.abc import Sequence

from msgspec import Struct

from ringlet.client.session import Session
from ringlet.transfer.options import Options
from ringlet.transfer.progress import Progress
from ringlet.transfer.table import Table


class Job(Struct, frozen=True):
    session: Session
    table: Table
    #: Those that the command lists, if any.
    columns: Sequence[str]
    options: Options
    consistency: int
    progress: Progress
