# solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
"""Rewrites WeightedPool's helpers/Cases*.sol: inputs, and the results that are allowed for them.

A case is a list of numbers, each a byte of length and then its bytes: kind, side (0 or 1: which
token is named), weight0, fee, reserve0, reserve1, shares, amount, outcome, the least result, and
the most minus the least.
"""

from pathlib import Path

from weighted_cases import (
    curved,
    limits,
    middling,
    near_whole,
    rng,
    sample,
    seams,
    spread,
    steep,
    vast,
    whole,
)
from weighted_exact import EXIT_OUT, JOIN_IN, JOIN_OUT, SWAP_IN, SWAP_OUT, WAD, allowed

TASK = Path(__file__).resolve().parents[2] / "datasets/protocol/WeightedPool"
NAMES = [kind + side for kind in ("swap", "join", "exit") for side in ("ExactIn", "ExactOut")]


def encode(c):
    side = rng.randrange(2)
    head = (WAD - c.weight, c.fee, c.other, c.own) if side else (c.weight, c.fee, c.own, c.other)
    data = b""
    for n in (c.kind, side, *head, c.shares, c.amount, *allowed(c)):
        size = (n.bit_length() + 7) // 8
        data += bytes([size]) + n.to_bytes(size, "big")
    return data.hex()


def write(name, cases):
    text = "".join(map(encode, cases))
    lines = [f'    hex"{text[i : i + 110]}"' for i in range(0, len(text), 110)]
    assert len(lines) < 290, (name, len(lines))
    name = name[0].upper() + name[1:]
    head = (TASK / "reference.sol").read_text().splitlines()[:4]
    body = [
        f"// {len(cases)} cases, written by tests/vectors/weighted.py.",
        f"bytes constant {name}Cases =",
        *lines,
    ]
    (TASK / "helpers" / f"Cases{name}.sol").write_text("\n".join(head + body) + ";\n")


if __name__ == "__main__":
    for kind, name in enumerate(NAMES):
        write(
            name,
            sample(spread, kind, 75)
            + sample(middling, kind, 55, 10**28)
            + sample(vast, kind, 30, 10**24),
        )
    write("nearWhole", [c for kind in range(6) for c in near_whole(kind)])
    write("whole", [c for kind in range(6) for c in whole(kind)])
    write("limits", [c for kind in range(6) for c in limits(kind)])
    write("curved", [c for kind in (JOIN_IN, EXIT_OUT) for c in sample(curved, kind, 60)])
    write(
        "steep",
        [c for kind in (SWAP_IN, SWAP_OUT, JOIN_IN, JOIN_OUT) for c in sample(steep, kind, 25)],
    )
    write("seams", seams())
