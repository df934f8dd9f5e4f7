"""oracles.py CONVERT: Python's parsers and Ayna read the same random values from each other."""

import json
import math
import random
import struct
import sys

import tomllib
import yaml
from same import convert, same

WORDS = [
    *["", "no", "Yes", "ON", "y", "n", "null", "~", "true", "1e3", "0x1F", "0o7", "010", "1_000"],
    *[".inf", "nan", "1:30", "2024-02-29", "<<", "=", "---", "...", "- a", "a: b", "a #b", "a:"],
    *["$null", "$$root", "$root", "$type", "18446744073709551615", "C:\\new", "it's", '"""'],
    *["a\nb", "a\nb\n", "a\n\n  b\n\n", " a\nb", "a \nb", "a\r\nb", 'a\n""b"', "a.b", "k" * 1100],
]
LETTERS = "ab_- \t\n:#,[]{}&*!|>'\"%@`?\\.=$/01é\0\x1b\x7f\x85\xa0\u2028\ufeff\uffff😀"
NUMBERS = [0, -1, 2**53 + 1, -(2**63), 2**63 - 1, 2**63, 2**64 - 1]
NUMBERS += [0.0, -0.0, 0.1, 1e-20, 1e22, 5e-324, sys.float_info.max]


def text(rng):
    if rng.random() < 0.5:
        return rng.choice(WORDS)
    return "".join(rng.choices(LETTERS, k=rng.randrange(6)))


def value(rng, depth):
    kind = rng.randrange(9 if depth else 5)
    if kind == 0:
        return rng.choice([None, True, False, *NUMBERS])
    if kind == 1:
        real = struct.unpack("d", rng.randbytes(8))[0]
        return real if math.isfinite(real) else 0.5
    if kind < 5:
        return text(rng)
    if kind == 5:
        return [value(rng, depth - 1) for _ in range(rng.randrange(5))]
    if kind == 6:
        return [table(rng, depth) if rng.random() < 0.9 else None for _ in range(3)]
    return table(rng, depth)


def table(rng, depth):
    return {text(rng): value(rng, depth - 1) for _ in range(rng.randrange(5))}


def as_toml(item):
    """The spellings in docs/formats.md for what TOML lacks."""
    if isinstance(item, dict):
        reserved = ("$null", "$root")
        return {
            "$" * (key[:1] == "$" and "$" + key.lstrip("$") in reserved) + key: as_toml(inner)
            for key, inner in item.items()
        }
    if isinstance(item, list):
        return [as_toml(inner) for inner in item]
    if item is None:
        return {"$null": True}
    return str(item) if isinstance(item, int) and item >= 2**63 else item


def run(source, target, document):
    result = convert(sys.argv[1], source, target, document.encode())
    assert result.returncode == 0, f"{result.stderr.decode()}in:\n{document}"
    return result.stdout.decode()


def check(original):
    clean = run("json", "json", json.dumps(original))
    assert same(json.loads(clean), original), clean
    in_toml = as_toml(original) if isinstance(original, dict) else {"$root": as_toml(original)}
    for name, load, expected in (
        ("yaml", yaml.safe_load, original),
        ("toml", tomllib.loads, in_toml),
    ):
        written = run("json", name, clean)
        assert same(load(written), expected), written
        assert run(name, "json", written) == clean, written
    for is_flow in False, True:
        # In quotes, since PyYAML follows YAML 1.1 and leaves some of 1.2's numbers bare.
        theirs = yaml.safe_dump(
            original, default_style='"', default_flow_style=is_flow, sort_keys=False
        )
        assert run("yaml", "json", theirs) == clean, theirs


def main():
    rng = random.Random(1)
    for root in None, "no", "a\nb", 2**64 - 1, [], {}, [None], [{"a": "b"}], {"$null": True}:
        check(root)
    check({word: word for word in WORDS})
    for _ in range(10):
        check({str(key): value(rng, 4) for key in range(60)})
    specials = run("toml", "yaml", "a = [nan, inf, -inf]")
    assert same(yaml.safe_load(specials), {"a": [math.nan, math.inf, -math.inf]})
    assert same(tomllib.loads(run("yaml", "toml", specials)), yaml.safe_load(specials))


main()
