"""Errors whose message is meant for the user: it names the cause and says what to do."""


class LocalJudgeError(Exception):
    """The command line prints the message, without a traceback, and exits with status 2."""


class InputError(LocalJudgeError):
    """A file, column or option cannot be used as given."""


class ModelError(LocalJudgeError):
    """A model or engine is missing, damaged, unreachable or too large for this machine."""


class UnfitJudgeError(ModelError):
    """The judge failed the built-in probes."""


class MissingExtraError(LocalJudgeError, ImportError):
    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(f'{feature} needs the `{extra}` extra. Install it with: pip install "localjudge[{extra}]"')
