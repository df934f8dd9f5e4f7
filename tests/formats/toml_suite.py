"""toml_suite.py CONVERT: the toml-test suite, from the folder that AYNA_TEST_DATA names."""

import datetime
import json
import os
import re
import sys
from pathlib import Path

import tomllib
import yaml
from same import convert, same


def moment(text):
    kind = datetime.time if text[2] == ":" else datetime.datetime
    return kind.fromisoformat(text.upper())


def matches(listed, value):
    """The suite lists each scalar as its type and its text."""
    if isinstance(listed, list):
        return len(listed) == len(value) and all(map(matches, listed, value))
    if not isinstance(listed.get("type"), str):
        return listed.keys() == value.keys() and all(matches(listed[k], value[k]) for k in listed)
    read = {"string": str, "integer": int, "float": float, "bool": json.loads}.get(listed["type"])
    if read:
        return same(read(listed["value"]), value)
    return moment(listed["value"]) == moment(value)


def check_valid(program, path):
    # Through YAML, since JSON has no nan.
    result = convert(program, "toml", "yaml", path.read_bytes())
    if result.returncode:
        return result.stderr.decode()
    value = yaml.safe_load(result.stdout)
    if not matches(json.loads(path.with_suffix(".json").read_bytes()), value):
        return f"read as {value}"
    again = convert(program, "toml", "toml", path.read_bytes()).stdout.decode()
    return None if same(tomllib.loads(again), value) else f"written as {again}"


def check_invalid(program, path):
    result = convert(program, "toml", "yaml", path.read_bytes())
    if result.returncode == 1 and re.match(rb"input:[1-9]\d*:[1-9]\d*: error: ", result.stderr):
        return None
    return f"status {result.returncode}: {result.stderr}"


def main():
    suite = Path(os.environ.get("AYNA_TEST_DATA", "")) / "toml-test"
    if not suite.is_dir():
        return 77
    failed = False
    for folder, check in ("valid", check_valid), ("invalid", check_invalid):
        paths = sorted((suite / folder).rglob("*.toml"))
        faults = [(path, fault) for path in paths if (fault := check(sys.argv[1], path))]
        for path, fault in faults:
            print(f"{path}: {fault}")
        print(f"{len(paths) - len(faults)} of {len(paths)} {folder} files")
        failed |= bool(faults) or not paths
    return int(failed)


sys.exit(main())
