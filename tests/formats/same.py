"""Comparing what Ayna wrote with what Python's own parsers read."""

import math
import struct
import subprocess


def convert(program, source, target, data):
    return subprocess.run([program, source, target], input=data, capture_output=True, check=False)


def same(a, b):
    """Equal, with the same types and the same float bits."""
    if type(a) is not type(b):
        return False
    if isinstance(a, dict):
        return a.keys() == b.keys() and all(same(a[key], b[key]) for key in a)
    if isinstance(a, list):
        return len(a) == len(b) and all(map(same, a, b))
    if isinstance(a, float):
        return (math.isnan(a) and math.isnan(b)) or struct.pack("d", a) == struct.pack("d", b)
    return a == b
