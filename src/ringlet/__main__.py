"""The start of the `ringlet` command."""

import gc


def run() -> None:
    # Imports make many objects and no garbage. Collecting them, then and again at exit, would be a seventh of
    # the time of a short command.
    gc.set_threshold(100_000, 20, 100)
    from ringlet.cli import main

    try:
        main(prog_name="ringlet")
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
