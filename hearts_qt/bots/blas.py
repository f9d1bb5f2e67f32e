"""Keeps NumPy's arithmetic on one core."""

import os

_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def use_one_thread() -> None:
    """Call before NumPy loads, or its threads compete with the window and with other jobs."""
    os.environ.update(dict.fromkeys(_LIMITS, "1"))
