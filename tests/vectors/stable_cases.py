# solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
"""Kinds of input for StablePool. Each is (amp, fee, before, after, the open quantity)."""

import functools
import itertools
import math
import random

from stable_exact import MAX, PIPS, clamp, compare, depth, put, solve
from stable_searched import SEARCHED

rng = random.Random(1)


def size(top=MAX):
    pick = rng.random()
    if pick < 0.15:
        return min(top, rng.randint(1, 4))
    if pick < 0.4:
        return rng.randint(top // 2 + 1, top)
    return rng.randint(1, max(1, top >> rng.randrange(top.bit_length())))


def settings():
    return (
        rng.choice([1, 2, 100, 5400, 10**6, 10**6, size(10**6)]),
        rng.choice([0, 1, 400, 500_000, 500_000, size(500_000)]),
    )


def nudge(y, top=MAX):
    return clamp([v + rng.choice([-1, 0, 1]) * size(top) for v in y])


def wild(k):
    return *settings(), [size() for _ in range(4)], [size() for _ in range(4)], k


def swap(k):
    x = [size() for _ in range(4)]
    return *settings(), x, put(x, (k + rng.randint(1, 2)) % 3, size()), k


def dust(k):
    m = size()
    x = rng.choice([[size() for _ in range(4)], nudge([m, m, m, m], size(m))])
    return *settings(), x, nudge(x, 1000), k


def full(k):
    x, y = (
        [rng.choice([rng.randint(MAX // 2, MAX)] * 2 + [size()]) for _ in range(4)]
        for _ in range(2)
    )
    return *settings(), x, put(y, k, 0), k


def proportional(k):
    """All reserves lie close to the point at which they start to bear the fee."""
    x = [rng.randint(2**108, 2**110) >> rng.choice([0, 0, 0, 20]) for _ in range(4)]
    grow = rng.randint(2**100, 2**122)
    y = nudge([v * grow >> 120 for v in x], 2 ** rng.choice([2, 20, 35, 45, 60, 90]))
    return settings()[0], rng.choice([400, 100_000, 500_000]), x, y, k


def kink(k):
    """One reserve barely bears the fee, or barely escapes it, while the others move far."""
    amp, fee, x, y, _ = full(3)
    i, fee = rng.randrange(3), fee or 300_000
    rest = [j for j in range(3) if j != i]
    y[rest[0]] = max(1, x[rest[0]] * y[3] // x[3] - size(x[rest[0]]) // 2)
    y[i] = x[i] * y[3] // x[3] + rng.choice([-1, 1]) * size(2**50)
    y = clamp(y)
    return amp, fee, x, clamp(put(y, rest[1], solve(amp, fee, x, y, rest[1]))), k


def convergents(top, bottom):
    p, q, p0, q0 = 1, 0, 0, 1
    while bottom:
        whole, top, bottom = top // bottom, bottom, top % bottom
        p, q, p0, q0 = whole * p + p0, whole * q + q0, p, q
        yield p, q


def close(k, start=None):
    """The totals of shares are a best fraction for the fair ratio: a miss of about 2^-220."""
    amp, fee, x, y, _ = start or rng.choice([wild, full, full])(3)
    x, y = put(x, 3, 1), put(y, 3, 1)
    ratio = solve(amp, fee, x, y, 3, 360)
    best = [c for c in convergents(ratio, 2**360) if max(c) <= MAX]
    p, q = rng.choice(best[-2:])
    return amp, fee, put(x, 3, q), clamp(put(y, 3, p)), k


PRIMES = [p for p in range(2, 2**16) if all(p % d for d in range(2, math.isqrt(p) + 1))]
PRIMORIAL = math.prod(PRIMES)


def factor(n):
    """A divisor that leaves at most MAX, or zero."""
    part = math.gcd(n, pow(PRIMORIAL % n, 8, n))
    return part if n // part <= MAX and part < 2**104 else 0


def closer(k):
    """A best fraction too long for the shares, with its small factors in the reserves: 2^-290."""
    while True:
        amp, fee = settings()
        x, y = ([rng.randint(1, 255) for _ in range(3)] + [1] for _ in range(2))
        for p, q in convergents(solve(amp, fee, x, y, 3, 340, 256), 2**340):
            if 2**146 < min(p, q) < 2**165 and (m := factor(p)) and (n := factor(q)):
                return (
                    amp,
                    fee,
                    [v * m for v in x[:3]] + [q // n],
                    [v * n for v in y[:3]] + [p // m],
                    k,
                )


@functools.cache
def level_pairs():
    """Small pools with the same D, in which neither the sums nor the products are the same."""
    points = [(sum(x), x) for x in itertools.combinations_with_replacement(range(1, 41), 3)]
    pairs = []
    for amp in (1, 2, 3, 4, 5, 9, 10):
        seen = {}
        for s, x in points:
            other = seen.setdefault(depth(amp, x, 60), x)
            if sum(other) != s and compare(amp, x, other) == 0:
                pairs.append((amp, x, other))
    return [
        [pair for pair in pairs if (pair[0] == 1) == flat] for flat in (True, False, False, False)
    ]


def tie(k):
    """The exact result is a whole number."""
    amp, fee = settings()
    kind = rng.randrange(5)
    if kind < 2:
        u = v = [size(2**50) for _ in range(3)]
    else:
        amp, u, v = rng.choice(rng.choice(level_pairs()))
        u, v = rng.sample([u, v], 2)
    if kind:
        u, v = rng.sample(u, 3), rng.sample(v, 3)
    x = [b * (PIPS - fee) for b in v]
    y = [a * (PIPS - fee) + max(0, a - b) * fee for a, b in zip(u, v, strict=True)]
    m, n = size(MAX // max(x)), size(MAX // max(y))
    shares = size(MAX // max(m, n))
    return amp, fee, [b * m for b in x] + [m * shares], [a * n for a in y] + [n * shares], k


def balanced(k):
    """Near balance D is all but the sum, so results miss whole numbers by as little as 2^-240."""
    m = rng.randint(2**110, 2**111)
    a, b = rng.choice(
        [
            ((0, 0, 0), (1, -1, 0)),
            ((1, 5, 6), (2, 3, 7)),
            ((0, 3, 3), (1, 1, 4)),
            ((0, 1, 2), (1, 1, 1)),
        ]
    )
    a, b = rng.sample([a, b], 2)
    grow = rng.choice([0, 1, -1, size(2**100)])
    x, y = [m + v for v in a], [m + grow + v for v in b]
    return settings()[0], rng.choice([0, 0, 0, 1]), [*x, sum(x) // 3], [*y, sum(y) // 3], k


def slow(k):
    """A searched pool, with the totals of shares moved so that the result is all but whole."""
    amp, fee, x, y, _ = SEARCHED[k]
    return close(3, (amp, fee, x, y, 3))


def edge(k):
    """The result is at an end of the range, or just past it."""
    amp, fee, x, y, _ = rng.choice([wild, full])(k)
    j = rng.choice([i for i in range(4) if i != k])
    y = put(y, k, rng.choice([1, MAX, MAX]))
    y = put(y, j, solve(amp, fee, x, clamp(y), j) + rng.choice([-1, 0, 0, 1]))
    return (amp, fee, x, y, k) if y == clamp(y) else edge(k)
