import os

import pytest

needs_real_models = pytest.mark.skipif(
    not os.environ.get("KNOWU_REAL_MODELS"),
    reason="It downloads a model. Set KNOWU_REAL_MODELS=1 to run it.",
)
