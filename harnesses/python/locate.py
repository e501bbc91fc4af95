"""Prints where this Python 3 is, so that each run can skip the launcher or shim before it."""
import sys

sys.stdout.buffer.write(sys.executable.encode("utf-8"))
