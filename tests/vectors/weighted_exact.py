# solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
"""WeightedPool's trades to 160 digits, and the results that its prompt allows."""

import math
from decimal import MAX_EMAX, MIN_EMIN, getcontext
from decimal import Decimal as D
from typing import NamedTuple

getcontext().prec = 160
getcontext().Emax, getcontext().Emin = MAX_EMAX, MIN_EMIN
WAD, MAX, TOLERANCE = 10**18, 2**128 - 1, D("1e-32")
SWAP_IN, SWAP_OUT, JOIN_IN, JOIN_OUT, EXIT_IN, EXIT_OUT = range(6)
RECEIVED = (SWAP_IN, JOIN_IN, EXIT_IN)
SUCCEEDS, EITHER, REVERTS = range(3)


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
    return [
        (room, c.other - 1),
        (c.other - 1, room),
        (room, shares),
        (shares, room),
        (c.shares - 1, c.own - 1),
        (c.own - 1, c.shares - 1),
    ][c.kind]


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
