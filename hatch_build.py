"""The opt-in build: compiles the modules that pyproject.toml lists with mypyc, and adds them to the wheel.

It builds in a temporary folder. The hatch-mypyc plugin builds in the checkout, where the extensions would then hide
every edit of their source from an editable install.
"""

import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileHook(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":
            raise ValueError("An editable install cannot be compiled: leave out --editable or HATCH_BUILD_HOOKS_ENABLE")
        # Only this hook's own dependencies have these.
        from mypyc.build import mypycify
        from setuptools import Distribution

        self._scratch = tempfile.TemporaryDirectory()
        scratch = Path(self._scratch.name)
        sources = [f"src/ringlet/{module}.py" for module in self.config["modules"]]
        extensions = mypycify(
            ["--follow-imports=silent", f"--cache-dir={scratch / 'cache'}", *sources],
            opt_level=self.config["optimization"],
            debug_level="0",
            target_dir=str(scratch / "c"),
            group_name="ringlet._compiled",
        )
        command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
        command.build_lib, command.build_temp = str(scratch / "lib"), str(scratch / "objects")
        command.ensure_finalized()
        command.run()
        for output in command.get_outputs():
            build_data["force_include"][output] = Path(output).relative_to(command.build_lib).as_posix()
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version, build_data, artifact_path):
        self._scratch.cleanup()
