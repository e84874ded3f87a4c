"""Tells whether an assistant's answers address the questions asked, with a judge on your own hardware."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from localjudge.api import Judge
    from localjudge.errors import LocalJudgeError
    from localjudge.notebook import Result, to_frame

__version__ = "0.1.0"
__all__ = ["Judge", "LocalJudgeError", "Result", "__version__", "to_frame"]

_MODULE_OF = {"Judge": "api", "LocalJudgeError": "errors", "Result": "notebook", "to_frame": "notebook"}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name):
        """Imports on first use, so that the command line starts at once."""
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
