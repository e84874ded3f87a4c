import os

from tests.integrations.scripted_api import scripted_engines  # noqa: F401

# The tests import the frameworks ahead of the adapters, and must not rely on the code under test for this.
os.environ.update(DEEPEVAL_TELEMETRY_OPT_OUT="1", RAGAS_DO_NOT_TRACK="true")
