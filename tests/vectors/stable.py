# solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
"""Rewrites StablePool's helpers/Cases*.sol. Each result is checked against a 1,500-bit D."""

from pathlib import Path

import stable_cases as kinds
from stable_exact import clamp, depth, put, sides, solve
from stable_searched import SEARCHED

TASK = Path(__file__).resolve().parents[2] / "datasets/protocol/StablePool"


def record(amp, fee, x, y, k):
    fine = solve(amp, fee, x, y, k, 10)
    y = put(y, k, fine >> 10 if k == 3 else -(-fine >> 10))
    if y != clamp(y):
        return [amp, fee, k, 0, *x, *put(y, k, 0)]
    for value, fair in ((y[k], True), (y[k] + (1 if k == 3 else -1), False)):
        u, v = sides(fee, x, put(y, k, value))
        assert value == 0 or (depth(amp, u, 1500) >= depth(amp, v, 1500)) == fair
    return [amp, fee, k, int(32 < fine % 1024 < 992), *x, *y]


def draw(makers, count, opens=(0, 3, 1, 3, 2), refused=False):
    found = []
    while len(found) < count:
        case = record(*makers[len(found) % len(makers)](opens[len(found) % len(opens)]))
        if refused or case[8 + case[2]]:
            found.append(case)
    return found


def write(name, groups):
    lines = TASK.joinpath("reference.sol").read_text().splitlines()[:4]
    lines += [
        "// Written by tests/vectors/stable.py. Bench.sol reads the format.",
        f"library {name} {{",
    ]
    for title, cases in groups.items():
        sized = ((v, (v.bit_length() + 7) // 8) for case in cases for v in case)
        text = "".join(f"{n:02x}" + v.to_bytes(n, "big").hex() for v, n in sized)
        lines += [
            f"    function {title}() internal pure returns (bytes memory) {{",
            "        return",
        ]
        lines += [f'        hex"{text[i : i + 106]}"' for i in range(0, len(text), 106)]
        lines[-1] += ";"
        lines.append("    }")
    assert len(lines) < 298, name
    TASK.joinpath("helpers", f"{name}.sol").write_text("\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    write(
        "CasesWide",
        {
            "swaps": draw([kinds.swap], 24, (0, 1, 2)),
            "wild": draw([kinds.wild], 50),
            "dust": draw([kinds.dust], 25),
            "full": draw([kinds.full], 30),
        },
    )
    write(
        "CasesEdge",
        {
            "kinks": draw([kinds.proportional, kinds.kink], 36, (3, 3, 3, 0, 3, 3, 1, 3, 2)),
            "edges": draw([kinds.edge, kinds.edge, kinds.edge, kinds.wild], 40, refused=True),
            "searched": [record(*case) for case in SEARCHED]
            + draw([kinds.slow], len(SEARCHED), range(len(SEARCHED))),
        },
    )
    write(
        "CasesClose",
        {
            "ties": draw([kinds.tie], 40),
            "balanced": draw([kinds.balanced], 20),
            "close": draw([kinds.close], 30),
            "closer": draw([kinds.closer], 15),
        },
    )
