# solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
"""Kinds of input for WeightedPool."""

import random
from decimal import Decimal as D
from fractions import Fraction
from math import isqrt

from weighted_exact import (
    EXIT_IN,
    EXIT_OUT,
    JOIN_IN,
    JOIN_OUT,
    MAX,
    RECEIVED,
    REVERTS,
    SUCCEEDS,
    SWAP_IN,
    SWAP_OUT,
    TOLERANCE,
    WAD,
    Case,
    allowed,
    amounts,
    exact,
    power,
)

rng = random.Random(1)


def scale(most):
    return rng.randint(1, max(1, most >> rng.randrange(max(1, most.bit_length()))))


def large():
    return rng.randint(2**120, 2**127)


def pool(kind, size):
    light = rng.choice(
        [10**12, 10**12 * scale(500_000) + rng.randrange(10**12), rng.randint(10**16, WAD // 2)]
    )
    weight = rng.choice([light, WAD - light] * 3 + [WAD // 2, WAD // 5])
    fee = rng.choice(
        [0, 1, 3 * 10**15, scale(99 * 10**16), rng.randint(0, 99 * 10**16), 99 * 10**16]
    )
    return Case(kind, weight, fee, size(), size(), size(), 0)


def moved(c, factor):
    """The amount that moves what it is measured against by the factor 1 + factor."""
    base = [c.own, c.other, c.own, c.shares, c.shares, c.own][c.kind]
    taken = c.kind in (SWAP_OUT, EXIT_IN, EXIT_OUT)
    return c._replace(amount=max(1, int(base * (factor / (1 + factor) if taken else factor))))


def spread(kind):
    """Every scale of reserve and of amount."""
    c = pool(
        kind,
        lambda: rng.choice(
            [scale(MAX), scale(MAX), large(), large(), rng.choice([1, 2, 3, MAX - 1])]
        ),
    )
    largest = max(1, amounts(c)[0])
    style = rng.randrange(4)
    if style == 0:
        return moved(c, Fraction(rng.randint(2**20, 2**21), 2 ** rng.randint(12, 150)))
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
    return moved(c, Fraction(rng.randint(2**20, 2**21), 2 ** rng.randint(11, 30)) / damping)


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
    """High fees, and moves at which neither fee nor weights dominate: the slowest to solve."""
    heavy = Fraction(rng.randint(2**20, 2**21), 2 ** rng.randint(14, 24))
    weight = int(WAD * (1 if kind == EXIT_OUT else heavy) / (1 + heavy))
    c = Case(
        kind,
        weight,
        rng.choice([99, 99, 99, 95, 80]) * 10**16,
        *(rng.randint(2**105, 2**110) for _ in "abs"),
        0,
    )
    return moved(c, Fraction(rng.randint(2**20, 2**21), 2 ** rng.randint(8, 21)))


def steep(kind):
    """Extreme weights, with amounts at which the result is most, or least, sensitive to them."""
    light = rng.choice([10**12, scale(10**16) + 10**12])
    c, power_of_two = pool(kind, large), rng.randint(30, 124)
    if kind == SWAP_IN:
        return c._replace(weight=light, own=scale(2**20), amount=large())
    c = c._replace(weight=light, own=2 ** (125 - power_of_two) + scale(2 ** (125 - power_of_two)))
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
    """The two neighbouring cases between which the result passes the goal, or none."""

    def at(n):
        return c._replace(**{field: n})

    def above(n):
        return exact(at(n)) > goal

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
        c = moved(
            c, Fraction(rng.randint(2**20, 2**21), 2 ** rng.choice([145, 140, 135, 110, 80, 60]))
        )
        value, n = exact(c), getattr(c, field)
        if not 1 <= value < 10**28:
            continue
        span = (n // 2, min(2 * n, MAX - 2**100))
        whole = round(value)
        sides = crossing(c, field, whole, *span)
        beyond = whole * (1 + TOLERANCE * D("1.05") * (1 if kind in RECEIVED else -1))
        found += sides + crossing(c, field, beyond, *span)[:1]
    return found


def whole(kind):
    """Round inputs, whose results are often whole numbers."""
    found = []
    for weight, fee, unit in [
        (WAD // 2, 0, 1),
        (WAD // 2, 0, 2**100),
        (WAD // 5, 0, 10**18),
        (WAD // 2, WAD // 2, 9),
    ]:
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
            found += [
                c._replace(amount=n) for n in (largest, largest + 1, 2**256 - 1) if n < 2**256
            ]
    if kind in (SWAP_IN, EXIT_IN):
        return found
    for count, size in ((3, large), (3, lambda: scale(2**90))):
        while count:
            c = pool(kind, lambda size=size: size() + 1)
            if (
                kind != EXIT_OUT and count == 1
            ):  # so little room that the tolerance is under one unit
                c = c._replace(**{"shares" if kind == JOIN_IN else "own": MAX - scale(2**40)})
            edge = amounts(c)[1] + (kind in RECEIVED)
            pair = crossing(c, "amount", edge, 1, max(1, amounts(c)[0]))
            if kind == EXIT_OUT and not pair:
                c = c._replace(own=large(), shares=scale(2**20) + 1)
                pair = crossing(c, "amount", c.shares - 1, 1, c.own - 1)
            found += pair
            count -= bool(pair)
    misses = 0
    while misses < 10:
        c = rng.choice([spread, vast])(kind)
        if allowed(c)[0] == REVERTS:
            found.append(c)
            misses += 1
    return found


def seams():
    """Ratios at which binary arithmetic changes its form, and which random inputs never meet."""
    even = Case(SWAP_IN, WAD // 2, 0, 2**100, 2**100, 2**100, 0)
    # A reserve grows by the square root of two, as it rounds up at each of these lengths.
    found = [moved(even, Fraction(isqrt(2 << 2 * n) + 1, 2**n) - 1) for n in (7, 15, 31, 63)]
    # A result is over 2^127 times the reserve, or the shares, that it is added to.
    found += [
        even._replace(kind=SWAP_OUT, own=1, other=3 * 2**126, amount=3 * 2**126 - 1),
        even._replace(kind=JOIN_OUT, own=1, shares=1, amount=7 * 2**61),
        even._replace(kind=JOIN_IN, weight=WAD - 10**12, own=1, shares=1, amount=3 * 2**126),
    ]
    # A ratio falls short of a power of two by about as much as a margin for rounding adds.
    for short in range(2040, 2049):
        amount = 2**127 - short
        found.append(even._replace(kind=SWAP_OUT, other=amount + 2**125, amount=amount))
    return found
