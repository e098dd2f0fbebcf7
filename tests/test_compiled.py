"""What mypyc gets wrong without a word stays out of the modules that it compiles."""

import ast
import importlib
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from msgspec import Struct

from ringlet.cli import is_compiled

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
MODULES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["modules"]


@pytest.mark.parametrize("name", MODULES)
def test_a_listed_module_has_only_classes_that_compile(name):
    module = importlib.import_module(f"ringlet.{name.replace('/', '.')}")
    assert module.__file__.endswith(".py") != is_compiled()
    for node in ast.parse((ROOT / f"src/ringlet/{name}.py").read_text("utf-8")).body:
        if isinstance(node, ast.ClassDef):
            defined = getattr(module, node.name)
            assert not issubclass(defined, Struct), "it would lose its options"
            if issubclass(defined, BaseException) and defined.__base__.__module__ != "builtins":
                decorators = [ast.unparse(decorator) for decorator in node.decorator_list]
                assert "mypyc_attr(native_class=False)" in decorators, "it would crash the process"


def test_the_version_names_the_build():
    shown = subprocess.check_output([sys.executable, "-m", "ringlet", "--version"], text=True)
    assert shown == f"ringlet, version {PROJECT['project']['version']}{' (compiled)' * is_compiled()}\n"
