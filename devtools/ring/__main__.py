"""Records the answers anew: `python -m devtools.ring [ring] [timeouts] [overload]`."""

from pathlib import Path

import click

from devtools.ring import clusters

RECORDINGS = {
    "ring": clusters.ring_answers,
    "timeouts": clusters.timeout_answers,
    "overload": clusters.overload_answers,
}
FOLDER = Path(__file__).parents[2] / "tests" / "ring" / "recorded"


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(RECORDINGS)))
@click.option("--data-dir", type=click.Path(path_type=Path), help="An empty folder for the nodes' data.")
def main(names: tuple[str, ...], data_dir: Path | None) -> None:
    FOLDER.mkdir(exist_ok=True)
    for name in names or RECORDINGS:
        lines = list(RECORDINGS[name](data_dir and data_dir / name))
        (FOLDER / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        click.echo(f"{name}: {len(lines)} lines")


main()
