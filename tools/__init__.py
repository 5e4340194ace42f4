"""What builds the site and trains the caddie. None of it is installed."""

import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent

# The site is built before anything is installed.
sys.path.insert(0, str(PROJECT / "py"))
