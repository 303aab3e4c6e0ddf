# solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
"""Writes helpers/Cases*.sol: inputs, and the results that prompt.md allows for them. Run: python3 vectors.py [SEED]

A case is a list of numbers, each a byte of length and then its bytes: kind, side (0 or 1: which token is named),
weight0, fee, reserve0, reserve1, shares, amount, outcome, the least result, and the most minus the least.
"""
import math
import random
import sys
from decimal import MAX_EMAX, MIN_EMIN, Decimal as D, getcontext
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

getcontext().prec = 160
getcontext().Emax, getcontext().Emin = MAX_EMAX, MIN_EMIN
WAD, MAX, TOLERANCE = 10**18, 2**128 - 1, D("1e-32")
NAMES = "swapExactIn swapExactOut joinExactIn joinExactOut exitExactIn exitExactOut".split()
SWAP_IN, SWAP_OUT, JOIN_IN, JOIN_OUT, EXIT_IN, EXIT_OUT = range(6)
RECEIVED = (SWAP_IN, JOIN_IN, EXIT_IN)
SUCCEEDS, EITHER, REVERTS = range(3)
rng = random.Random(int(sys.argv[1]) if len(sys.argv) > 1 else 1)


class Case(NamedTuple):
    kind: int
    weight: int  # of the named token
    fee: int
    own: int  # its reserve
    other: int
    shares: int
    amount: int


def power(base, exponent):
    return (base.ln() * exponent).exp()


def solve(goal, net, r):
    """The x for which (1 + x) (1 + net x)^r = goal."""
    target, v = goal.ln(), D(0)
    while True:
        x = (v.exp() - 1) / net
        step = (target - (1 + x).ln() - r * v) / ((1 + net * x) / (net + net * x) + r)
        if abs(step) < D("1e-150"):
            return x
        v += step


def exact(c):
    """The real result. What is solved for is checked by replaying the steps that define it."""
    own, other, shares, amount = map(D, c[3:])
    net, r = 1 - D(c.fee) / WAD, D(c.weight) / (WAD - c.weight)

    def swap(paid, into, out_of, ratio):
        return out_of * (1 - power(into / (into + net * paid), ratio))

    def leave(burnt):
        q = burnt / shares
        return own * q + swap(other * q, other * (1 - q), own * (1 - q), 1 / r)

    def agree(a, b):
        assert abs(a - b) <= abs(b) * D("1e-60"), c

    if c.kind == SWAP_IN:
        return swap(amount, own, other, r)
    if c.kind == SWAP_OUT:
        paid = own * (power(other / (other - amount), 1 / r) - 1) / net
        agree(swap(paid, own, other, r), amount)
        return paid
    if c.kind == JOIN_IN:
        paid = own * solve(1 + amount / own, net, r)
        got = swap(paid, own, other, r)
        agree((amount - paid) / (own + paid), got / (other - got))
        return shares * got / (other - got)
    if c.kind == JOIN_OUT:
        paid = own * (power(1 + amount / shares, 1 / r) - 1) / net
        got = swap(paid, own, other, r)
        agree(got / (other - got), amount / shares)
        return paid + (own + paid) * amount / shares
    if c.kind == EXIT_IN:
        return leave(amount)
    x = solve(own / (own - amount), net, 1 / r)
    agree(leave(shares * x / (1 + x)), amount)
    return shares * x / (1 + x)


def amounts(c):
    """The most that the amount may be, and the most that the result may be."""
    room, shares = MAX - c.own, MAX - c.shares
    return [(room, c.other - 1), (c.other - 1, room), (room, shares), (shares, room), (c.shares - 1, c.own - 1),
            (c.own - 1, c.shares - 1)][c.kind]


def allowed(c):
    largest, cap = amounts(c)
    if c.amount > largest:
        return REVERTS, 0, 0
    value = exact(c)
    if value > 2 * MAX:
        return REVERTS, 0, 0
    if abs(value - round(value)) < value * D("1e-100"):  # a whole number, but for the last digits
        value = D(round(value))
    if c.kind in RECEIVED:
        least, most = math.floor(value * (1 - TOLERANCE)), math.floor(value)
        if c.kind != JOIN_IN:  # strictly less than the reserve, however closely it comes
            most = min(most, cap)
    else:
        least, most = math.ceil(value), math.ceil(value * (1 + TOLERANCE))
    if least > cap:
        return REVERTS, 0, 0
    return (SUCCEEDS if most <= cap else EITHER), least, min(most, cap) - least


def scale(most):
    return rng.randint(1, max(1, most >> rng.randrange(max(1, most.bit_length()))))


def large():
    return rng.randint(2**120, 2**127)


def pool(kind, size):
    light = rng.choice([10**12, 10**12 * scale(500_000) + rng.randrange(10**12), rng.randint(10**16, WAD // 2)])
    weight = rng.choice([light, WAD - light] * 3 + [WAD // 2, WAD // 5])
    fee = rng.choice([0, 1, 3 * 10**15, scale(99 * 10**16), rng.randint(0, 99 * 10**16), 99 * 10**16])
    return Case(kind, weight, fee, size(), size(), size(), 0)


def moved(c, factor):
    """The amount that moves what it is measured against by the factor 1 + factor."""
    base = [c.own, c.other, c.own, c.shares, c.shares, c.own][c.kind]
    taken = c.kind in (SWAP_OUT, EXIT_IN, EXIT_OUT)
    return c._replace(amount=max(1, int(base * (factor / (1 + factor) if taken else factor))))


def spread(kind):
    """Every scale of reserve and of amount."""
    c = pool(kind, lambda: rng.choice([scale(MAX), scale(MAX), large(), large(), rng.choice([1, 2, 3, MAX - 1])]))
    largest = max(1, amounts(c)[0])
    style = rng.randrange(4)
    if style == 0:
        return moved(c, Fraction(rng.randint(2**20, 2**21), 2**rng.randint(12, 150)))
    if style == 1:
        return c._replace(amount=rng.choice([1, largest, largest + 1 - scale(largest)]))
    return c._replace(amount=scale(largest))


def middling(kind):
    """Moves of 1/1000 to 1000 times, with results so large that every digit counts."""
    c = pool(kind, lambda: rng.randint(2**108, 2**117))
    if rng.randrange(2):
        c = c._replace(fee=rng.choice([9 * 10**17, 99 * 10**16]))
    light = c.weight if kind in (EXIT_IN, EXIT_OUT) else WAD - c.weight
    damping = Fraction(light, WAD) if rng.randrange(4) == 0 else 1
    return moved(c, Fraction(rng.randint(2**20, 2**21), 2**rng.randint(11, 30)) / damping)


def vast(kind):
    """Moves by many powers of two, with large results."""
    c = pool(kind, large)
    small = scale(2**100)
    if kind in (SWAP_IN, JOIN_IN):
        return c._replace(own=small, shares=scale(2**110), amount=large())
    if kind == JOIN_OUT:
        return c._replace(own=small, shares=scale(2**100), amount=scale(MAX >> 1))
    c = c._replace(own=small) if kind == SWAP_OUT else c
    return c._replace(amount=amounts(c)[0] + 1 - small)


def curved(kind):
    """High fees and moves at which neither the fee nor the weights dominate: the slowest to solve."""
    heavy = Fraction(rng.randint(2**20, 2**21), 2**rng.randint(14, 24))
    weight = int(WAD * (1 if kind == EXIT_OUT else heavy) / (1 + heavy))
    c = Case(kind, weight, rng.choice([99, 99, 99, 95, 80]) * 10**16, *(rng.randint(2**105, 2**110) for _ in "abs"), 0)
    return moved(c, Fraction(rng.randint(2**20, 2**21), 2**rng.randint(8, 21)))


def steep(kind):
    """Extreme weights, with amounts at which the result is most, or least, sensitive to them."""
    light = rng.choice([10**12, scale(10**16) + 10**12])
    c, power_of_two = pool(kind, large), rng.randint(30, 124)
    if kind == SWAP_IN:
        return c._replace(weight=light, own=scale(2**20), amount=large())
    c = c._replace(weight=light, own=2**(125 - power_of_two) + scale(2**(125 - power_of_two)))
    growth = Fraction(power(D(2), D(power_of_two) * light / (WAD - light))) - 1
    return c._replace(amount=large()) if kind == JOIN_IN else moved(c, growth)


def sample(make, kind, count, least=1):
    found = []
    while len(found) < count:
        c = make(kind)
        outcome, low, _ = allowed(c)
        if outcome == SUCCEEDS and (low >= least or rng.randrange(12) == 0):
            found.append(c)
    return found


def crossing(c, field, goal, low, high):
    """The two neighbouring cases between which the result passes goal(case), or none."""
    def at(n):
        return c._replace(**{field: n})

    def above(n):
        return exact(at(n)) > goal(at(n))

    first = above(low)
    if first == above(high):
        return []
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if above(middle) == first else (low, middle)
    return [at(low), at(high)]


def near_whole(kind):
    """Results just on each side of a whole number, and just beyond the tolerance from one."""
    found = []
    field = ["other", "own", "shares", "own", "own", "shares"][kind]
    while len(found) < 21:
        c = pool(kind, large)
        c = moved(c, Fraction(rng.randint(2**20, 2**21), 2**rng.choice([145, 140, 135, 110, 80, 60])))
        value, n = exact(c), getattr(c, field)
        if not 1 <= value < 10**28:
            continue
        span = (n // 2, min(2 * n, MAX - 2**100))
        whole = round(value)
        sides = crossing(c, field, lambda _: whole, *span)
        beyond = whole * (1 + TOLERANCE * D("1.05") * (1 if kind in RECEIVED else -1))
        found += sides + crossing(c, field, lambda _: beyond, *span)[:1]
    return found


def whole(kind):
    """Round inputs, whose results are often whole numbers."""
    found = []
    for weight, fee, unit in [(WAD // 2, 0, 1), (WAD // 2, 0, 2**100), (WAD // 5, 0, 10**18), (WAD // 2, WAD // 2, 9)]:
        c = Case(kind, weight, fee, 720 * unit, 720 * unit, 720 * unit, 0)
        found += [moved(c, Fraction(factor)) for factor in (1, 3, 15)]
    return found


def limits(kind):
    """The largest trades that fit, the smallest that do not, and some that miss by far."""
    found = []
    for size in (large, lambda: scale(MAX >> 1)):
        for _ in range(2):
            c = pool(kind, size)
            largest = max(1, amounts(c)[0])
            found += [c._replace(amount=n) for n in (largest, largest + 1, 2**256 - 1) if n < 2**256]
    if kind in (SWAP_IN, EXIT_IN):
        return found
    for count, size in ((3, large), (3, lambda: scale(2**90))):
        while count:
            c = pool(kind, lambda: size() + 1)
            if kind != EXIT_OUT and count == 1:  # so little room that the tolerance is under one unit
                c = c._replace(**{"shares" if kind == JOIN_IN else "own": MAX - scale(2**40)})
            edge = amounts(c)[1] + (kind in RECEIVED)
            pair = crossing(c, "amount", lambda _: edge, 1, max(1, amounts(c)[0]))
            if kind == EXIT_OUT and not pair:
                c = c._replace(own=large(), shares=scale(2**20) + 1)
                pair = crossing(c, "amount", lambda case: case.shares - 1, 1, c.own - 1)
            found += pair
            count -= bool(pair)
    misses = 0
    while misses < 10:
        c = rng.choice([spread, vast])(kind)
        if allowed(c)[0] == REVERTS:
            found.append(c)
            misses += 1
    return found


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
    lines = [f'    hex"{text[i:i + 110]}"' for i in range(0, len(text), 110)]
    assert len(lines) < 290, (name, len(lines))
    name = name[0].upper() + name[1:]
    here = Path(__file__).parent
    head = (here / "reference.sol").read_text().splitlines()[:4]
    body = [f"// {len(cases)} cases, written by vectors.py.", f"bytes constant {name}Cases ="] + lines
    (here / "helpers" / f"Cases{name}.sol").write_text("\n".join(head + body) + ";\n")


if __name__ == "__main__":
    for kind, name in enumerate(NAMES):
        write(name, sample(spread, kind, 75) + sample(middling, kind, 55, 10**28) + sample(vast, kind, 30, 10**24))
    write("nearWhole", [c for kind in range(6) for c in near_whole(kind)])
    write("whole", [c for kind in range(6) for c in whole(kind)])
    write("limits", [c for kind in range(6) for c in limits(kind)])
    write("curved", [c for kind in (JOIN_IN, EXIT_OUT) for c in sample(curved, kind, 60)])
    write("steep", [c for kind in (SWAP_IN, SWAP_OUT, JOIN_IN, JOIN_OUT) for c in sample(steep, kind, 25)])
