"""Running a script in interpreters that order sets of strings differently."""

import os
import subprocess
import sys


def outputs_under_hash_seeds(script):
    return {
        subprocess.check_output(
            [sys.executable, "-P", "-c", script],
            env=os.environ | {"PYTHONHASHSEED": seed},
            text=True,
        ).strip()
        for seed in ("1", "2")
    }
