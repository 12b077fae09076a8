#!/usr/bin/env python3
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    root = Path(__file__).resolve().parent
    python = root / ".venv" / "bin" / "python"
    if sys.prefix == sys.base_prefix and python.exists():
        # Started outside any virtual environment: use the one that scripts/setup made.
        os.execv(python, [str(python), *sys.argv])
    os.environ.setdefault("LONGHOUSE_DATA", str(root / "data"))

    from config.cli import main

    main()
