"""Time phonocore beside its peers in one run, after checking its answers. Prints Markdown."""

import argparse
import logging
import os
import tempfile
from pathlib import Path

from timing import HEADER, THREADS

# Both sides get the same threads, and BLAS the best kernel that it has.
for variable in ("POLARS_MAX_THREADS", "NUMBA_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ[variable] = str(THREADS)
for variable in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
    os.environ.pop(variable, None)


def main() -> None:
    import interfaces
    import kernels
    import lexical

    groups = {
        "counting": kernels.counting,
        "divergence": kernels.divergence,
        "merging": kernels.merging,
        "contrast": lexical.contrast,
        "experiments": lexical.experiments,
        "reading": interfaces.reading,
        "starting": interfaces.starting,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=groups, default=groups)
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    print(HEADER)
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.only:
            for row in groups[name](Path(folder)):
                print(row, flush=True)


if __name__ == "__main__":
    main()
