"""Fetches Cassandra's jars, once, into the user's cache folder."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

VERSION = "5.0.9"
COPY_DEPENDENCIES = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"


class ReferenceFailure(Exception):
    """The reference could not be fetched, started or stopped."""


def cache_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(base) / "ringlet"


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise ReferenceFailure(f"the reference needs Java 17 and Maven, and `{name}` is not on the PATH")
    return path


def jar_folder() -> Path:
    folder = cache_folder() / f"cassandra-{VERSION}" / "lib"
    if folder.exists():
        return folder
    print(f"fetching Apache Cassandra {VERSION} into {folder}", file=sys.stderr)
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Renamed into place, so that an interrupted download is never taken for a whole one.
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        fetched = Path(scratch) / "lib"
        command = [program("mvn"), "--batch-mode", "--quiet", "--file", str(Path(__file__).with_name("pom.xml"))]
        command += [f"-Dcassandra.version={VERSION}", "-DincludeScope=runtime", f"-DoutputDirectory={fetched}"]
        maven = subprocess.run([*command, COPY_DEPENDENCIES], capture_output=True, text=True)
        if maven.returncode:
            raise ReferenceFailure(f"Maven could not fetch Cassandra:\n{maven.stdout}{maven.stderr}")
        if not folder.exists():
            fetched.rename(folder)
    return folder
