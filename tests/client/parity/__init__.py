"""Runs the same commands from C and from JSON, for every function and field of the schema."""

import sys

from support.programs import SOURCE

sys.path.insert(0, str(SOURCE / "scripts"))
