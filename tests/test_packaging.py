"""Installed outside the checkout, from a wheel or a git URL, Ringlet runs."""

import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.slow


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_wheel_and_a_git_url_both_run(tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT, cwd=tmp_path)
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    for number, source in enumerate([next(tmp_path.glob("ringlet-*.whl")), f"git+{ROOT.as_uri()}"]):
        run(scripts / "pip", "install", "--no-compile", source, cwd=tmp_path)
        described = run(scripts / "ringlet", "shell", f"data{number}", "--sample", "-e", "DESC KEYSPACE", cwd=tmp_path)
        assert "CREATE TABLE" in described
        package = Path(run(scripts / "python", "-c", "import ringlet; print(ringlet.__file__)", cwd=tmp_path).strip())
        assert package.is_relative_to(tmp_path)
        assert package.with_name("py.typed").exists()
        run(scripts / "pip", "uninstall", "--yes", "ringlet", cwd=tmp_path)
