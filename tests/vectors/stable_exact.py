# solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
"""StablePool's trades, solved by exact bisection."""

import math

MAX, PIPS = 2**112 - 1, 10**6


def sides(fee, x, y):
    counted = [y[i] * x[3] * PIPS - max(0, y[i] * x[3] - x[i] * y[3]) * fee for i in range(3)]
    return counted, [x[i] * y[3] * PIPS for i in range(3)]


def compare(amp, u, v):
    """The sign of D(u) - D(v)."""
    su, sv, pu, pv = sum(u), sum(v), math.prod(u), math.prod(v)
    if (su - sv) * (pu - pv) >= 0:
        return (su + pu > sv + pv) - (su + pu < sv + pv)
    if pu < pv:
        return -compare(amp, v, u)
    n = su * pu - sv * pv
    lead = amp**3 * n**3 * abs(n) - 27 * (amp - 1) ** 4 * pu * pv * (sv - su) * (pu - pv) ** 3
    return (lead > 0) - (lead < 0)


def depth(amp, x, bits):
    s, p = sum(x) << bits, 27 * math.prod(x) << 3 * bits
    d = min(s, math.isqrt(math.isqrt(p * amp * s)) + 1)
    while (lower := (3 * d**4 + p * amp * s) // (4 * d**3 + p * (amp - 1))) < d:
        d = lower
    return d


def put(y, k, value):
    return [*y[:k], value, *y[k + 1 :]]


def solve(amp, fee, x, y, k, bits=0, top=2**114):
    """The open quantity after the trade, to `bits` binary places, rounded in the pool's favour."""
    y, low, high = [v << bits for v in y], 0, top << bits
    while high - low > 1:
        mid = (low + high) // 2
        if (compare(amp, *sides(fee, x, put(y, k, mid))) >= 0) == (k == 3):
            low = mid
        else:
            high = mid
    return low if k == 3 else high


def clamp(y):
    return [min(MAX, max(1, v)) for v in y]
