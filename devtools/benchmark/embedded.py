"""Row reads through a session. As a program, on the folder that it is given, so that any build of Ringlet can run it.

It imports nothing else of the benchmark. Tasks and results are pickled, on standard input and output.
"""

import pickle
import sys
import time


def timed_reads(session, text: str, keys: list[int], seconds: float) -> tuple[list[tuple], float]:
    """The rows of as many keys as there was time for, and that time."""
    select, rows, started = session.prepare(text), [], time.perf_counter()
    for key in keys:
        rows.append(session.execute(select, (key,)).one())
        if (taken := time.perf_counter() - started) >= seconds:
            break
    return [tuple(row or ()) for row in rows], taken


if __name__ == "__main__":
    import ringlet

    with ringlet.connect(sys.argv[1]) as embedded:
        while sys.stdin.buffer.peek():
            pickle.dump(timed_reads(embedded, *pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
