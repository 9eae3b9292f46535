"""A script that installs one conda-forge package: SPEC PREFIX SCRATCH, with rattler in SCRATCH."""

import asyncio
import os
import sys
from pathlib import Path


async def _install(spec: str, prefix: Path, scratch: Path) -> None:
    sys.path.insert(0, str(scratch))
    import rattler

    records = await rattler.solve(
        ["conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=scratch / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=scratch / "packages", show_progress=False)


if __name__ == "__main__":
    asyncio.run(_install(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
    # rattler's own threads can crash an interpreter that is shutting down.
    os._exit(0)
