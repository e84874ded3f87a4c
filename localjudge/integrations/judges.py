"""Finds the judge for an adapter. Those that are given none share one, so a process loads each model once."""

from threading import Lock

from localjudge.api import Judge
from localjudge.errors import InputError

_shared: dict[str | None, Judge] = {}
_sharing = Lock()


def find_judge(model: str | None, judge: Judge | None) -> Judge:
    if judge is not None:
        if model is not None or not isinstance(judge, Judge):
            raise InputError("Give either `model`, the name of a model, or `judge`, a `localjudge.Judge`.")
        return judge
    if not isinstance(model, str | None):
        raise InputError(
            f"`model` is a name in models.yaml, a hub id or a folder, as text, not a {type(model).__name__}. "
            "Leave it out for the default judge, or give a `localjudge.Judge` as `judge`."
        )
    with _sharing:
        if model not in _shared:
            _shared[model] = Judge(model=model, metrics="coverage,focus")  # the embedder loads if it is needed
        return _shared[model]
