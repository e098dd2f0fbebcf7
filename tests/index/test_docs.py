import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "indexes.md"


def test_the_example_runs():
    (example,) = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    exec(example, {})
