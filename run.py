"""Runs Ringlet from a clone, with nothing but Python. The first run installs what it needs into `.venv`.

python run.py shell :memory: --sample    any `ringlet` command
python run.py test                       the tests; further arguments go to pytest
"""

import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def install(extra):
    """Installs again only when pyproject.toml has changed."""
    wanted = (ROOT / "pyproject.toml").read_bytes()
    installed = VENV / f"installed-{extra or 'core'}"
    if installed.exists() and installed.read_bytes() == wanted:
        return
    print("Installing into .venv ...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT):
        sys.exit("The installation failed; pip's message is above.")
    installed.write_bytes(wanted)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Ringlet needs Python 3.11 or newer.")
    testing = arguments[:1] == ["test"]
    install("test" if testing else "")
    # Ctrl-C is for the command, which gets it too.
    signal.signal(signal.SIGINT, lambda *_: None)
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "ringlet", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
