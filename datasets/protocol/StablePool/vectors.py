# solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
"""Rewrites helpers/Cases*.sol. Results come from an exact bisection, and are checked against a 1,500-bit D."""
import itertools
import math
import pathlib
import random

MAX, PIPS = 2**112 - 1, 10**6
rng = random.Random(1)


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
    return [*y[:k], value, *y[k + 1:]]


def solve(amp, fee, x, y, k, bits=0, top=2**114):
    """The open quantity after the trade, with `bits` binary places, rounded in the pool's favour."""
    y, low, high = [v << bits for v in y], 0, top << bits
    while high - low > 1:
        mid = (low + high) // 2
        if (compare(amp, *sides(fee, x, put(y, k, mid))) >= 0) == (k == 3):
            low = mid
        else:
            high = mid
    return low if k == 3 else high


def size(top=MAX):
    pick = rng.random()
    if pick < 0.15:
        return min(top, rng.randint(1, 4))
    if pick < 0.4:
        return rng.randint(top // 2 + 1, top)
    return rng.randint(1, max(1, top >> rng.randrange(top.bit_length())))


def settings():
    return (rng.choice([1, 2, 100, 5400, 10**6, 10**6, size(10**6)]),
            rng.choice([0, 1, 400, 500_000, 500_000, size(500_000)]))


def clamp(y):
    return [min(MAX, max(1, v)) for v in y]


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
    x, y = ([rng.choice([rng.randint(MAX // 2, MAX)] * 2 + [size()]) for _ in range(4)] for _ in range(2))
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
    """The totals of shares are a best fraction for the ratio that is just fair: a miss of about 2^-220."""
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
    """A best fraction too long for the shares alone, with its small factors moved to the reserves: 2^-290 or less."""
    while True:
        amp, fee = settings()
        x, y = ([rng.randint(1, 255) for _ in range(3)] + [1] for _ in range(2))
        for p, q in convergents(solve(amp, fee, x, y, 3, 340, 256), 2**340):
            if 2**146 < min(p, q) < 2**165 and (m := factor(p)) and (n := factor(q)):
                return amp, fee, [v * m for v in x[:3]] + [q // n], [v * n for v in y[:3]] + [p // m], k


def level_pairs():
    """Small pools with the same D, in which neither the sums nor the products are the same."""
    points = [(sum(x), math.prod(x), x) for x in itertools.combinations_with_replacement(range(1, 41), 3)]
    pairs = []
    for amp in (1, 2, 3, 4, 5, 9, 10):
        seen = {}
        for s, p, x in points:
            other = seen.setdefault(depth(amp, x, 60), x)
            if sum(other) != s and compare(amp, x, other) == 0:
                pairs.append((amp, x, other))
    return [[pair for pair in pairs if (pair[0] == 1) == flat] for flat in (True, False, False, False)]


def tie(k, pairs=[]):
    """The exact result is a whole number."""
    pairs[:] = pairs or level_pairs()
    amp, fee = settings()
    kind = rng.randrange(5)
    if kind < 2:
        u = v = [size(2**50) for _ in range(3)]
    else:
        amp, u, v = rng.choice(rng.choice(pairs))
        u, v = rng.sample([u, v], 2)
    if kind:
        u, v = rng.sample(u, 3), rng.sample(v, 3)
    x = [b * (PIPS - fee) for b in v]
    y = [a * (PIPS - fee) + max(0, a - b) * fee for a, b in zip(u, v)]
    m, n = size(MAX // max(x)), size(MAX // max(y))
    shares = size(MAX // max(m, n))
    return amp, fee, [b * m for b in x] + [m * shares], [a * n for a in y] + [n * shares], k


def balanced(k):
    """Near balance D is all but the sum, so results miss whole numbers by as little as 2^-240."""
    m = rng.randint(2**110, 2**111)
    a, b = rng.choice([((0, 0, 0), (1, -1, 0)), ((1, 5, 6), (2, 3, 7)), ((0, 3, 3), (1, 1, 4)), ((0, 1, 2), (1, 1, 1))])
    a, b = rng.sample([a, b], 2)
    grow = rng.choice([0, 1, -1, size(2**100)])
    x, y = [m + v for v in a], [m + grow + v for v in b]
    return settings()[0], rng.choice([0, 0, 0, 1]), x + [sum(x) // 3], y + [sum(y) // 3], k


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
    lines = pathlib.Path(__file__).parent.joinpath("reference.sol").read_text().splitlines()[:4]
    lines += ["// Written by vectors.py. Bench.sol reads the format.", f"library {name} {{"]
    for title, cases in groups.items():
        sized = ((v, (v.bit_length() + 7) // 8) for case in cases for v in case)
        text = "".join(f"{n:02x}" + v.to_bytes(n, "big").hex() for v, n in sized)
        lines += [f"    function {title}() internal pure returns (bytes memory) {{", "        return"]
        lines += [f'        hex"{text[i:i + 106]}"' for i in range(0, len(text), 106)]
        lines[-1] += ";"
        lines.append("    }")
    assert len(lines) < 298, name
    pathlib.Path(__file__).parent.joinpath("helpers", f"{name}.sol").write_text("\n".join(lines) + "\n}\n")


# Found by search: the inputs that take Newton's method the most steps, and those on which it is the least precise.
SEARCHED = [
    (71, 3,
     [0xd30f5dd19aa5eb06b05b1d352ef8, 0xd30f5dd19aa5eb06496fbde3bf12, 0xd30f5dd19aa5eb06496fbde3bf12,
      0xffffffffffffffffffffffffffff],
     [0xd30f5dd19aa5eb06b05b1d352d5d, 0xd30f5dd19aa5eb06496fbde3bf12, 0xd30f5dd19aa5eb06496fbde3bfc7,
      0xfaec9a0fa805ef364d805d5b5915], 3),
    (92, 3,
     [0xd30f5dd19aa5eb06b05b1d352ef8, 0xd30f5dd19aa5eb06496fbde3bf12, 0xd30f5dd19aa5eb06496fbde3bf12,
      0xffffffffffffffffffffffffffff],
     [0xd30f5dd19aa5eb06b05b1d352d5d, 0xd30f5dd19aa5eb06496fbde3bf12, 0xd30f5dd19aa5eb06496fbde3bfc7,
      0x75713110d716e47604ab592e79de], 3),
    (16143, 451596,
     [0x57406db6cc3febae36a30a26, 0x4a3114a1af4fb9c9a789dcc928a7, 0xffffffffffffffffffffffffffff,
      0xfebbbc7100406ef27d3089e55aa7],
     [0xffffffffffffffffffffffffffff, 0x12d955b89bff58f0e512, 0x8a719aceea91191b7233fcc6a6ec, 0x1], 3),
    (7788, 500000,
     [0xa5b7801d912fc04b195a3e4c, 0x821a6d3527ef108f8eec1e735d00, 0xffffffffffffffffffffffffffff,
      0xffffffffffffffffffffffffffff],
     [0xffffffffffffffffffffffffffff, 0x12d955b89bff58f0e512, 0x8a719aceea91191b7233fcc6a6ec, 0x1], 3),
    (12514, 500000,
     [0xa5b7801d912fc04b195a3e4c, 0x821a6d3527ef108f8eec1e735d00, 0xffffffffffffffffffffffffffff,
      0xfebbbc7100406ef27d3089e55aa7],
     [0xffffffffffffffffffffffffffff, 0x12d955b89bff58f0e512, 0x8a719aceea91191b7233fcc6a6ec, 0x1], 3),
    (14040, 500000,
     [0xa5b7801d912fc04b195a3e4c, 0x821a6d3527ef108f8eec1e735d00, 0xffffffffffffffffffffffffffff,
      0xffffffffffffffffffffffffffff],
     [0xffffffffffffffffffffffffffff, 0x12d955b89bff58f0e512, 0x8a719aceea91191b7233fcc6a6ec, 0x1], 3),
    (2928, 489815,
     [0x27a0bf4051eba5e5, 0x24f83da525464af6, 0x1f0b9a2aeda1cd90, 0x28c666b704c0cf92],
     [0x241b86fef79dbda2, 0x1baa1b052959adb8, 0x101e27431433d787, 0x2bb91ff98128b57d], 0),
    (2928, 489815,
     [0x27a0bf4051eba5e5, 0x24f83da525464af6, 0x1f0b9a2aeda1cd90, 0x28c666b704c0cf92],
     [0x1a94ef89e902c194, 0x1baa1b052959adb8, 0x191e3962806bbd0c, 0x2bb91ff98128b57d], 0),
    (568469, 399727,
     [0x13e965403dba9d07bb7b514, 0x3c4e53612626aad99f2eb1d32cea, 0x38c2377064d5379578705db36d0f,
      0x1b60d4bbfaf3ec1c8d0f08dce15e],
     [0x210166e20762f79ae720753, 0x431840e340a054dfd13a9dd643d6, 0x624322ce6853bfdaaf3a8bf801fc,
      0x1ff800a2da0a0713f8a85b5c3327], 1),
    (800946, 412273,
     [0x105e8467d4364aa8f84799a, 0x3b4ed30a26bd2e281b82355484da, 0x2189423989c6b24e51b49c6a86c8,
      0x2f35d2d566a270fcd20797b33aa0],
     [0x13de5ab0782d190f7daadd6, 0x6a86caf2f3625d7c69235e1d2020, 0x2d190cbbd52dd917ca53e1048518,
      0x44460154e356d40b51f6ffe2be87], 1),
    (541041, 500000,
     [0xb0b87d89ee75a33a6059b0, 0x3c4e53612626aad99f2eb1d32cea, 0x2ae31fc638d1fc0073337cdd27ae,
      0x2cdec77eb3ea33cd0d5f330eb76e],
     [0x210166e20762f79ae720753, 0x4f3de8e0c16c5b6458e892300f08, 0x78eda9bff86348307cf64f0c90dc,
      0x2c354e2f4de8d1363db6c48d2d68], 1),
    (541041, 500000,
     [0xb0b87d89ee75a33a6059b0, 0x3c4e53612626aad99f2eb1d32cea, 0x2818ea6281fb8e0d18fabf012f60,
      0x2cdec77eb3ea33cd0d5f330eb76e],
     [0x210166e20762f79ae720753, 0x60365eac58f99fedad37592fa5de, 0x78eda9bff86348307cf64f0c90dc,
      0x341dcca699f73d32868c65183446], 1),
]

if __name__ == "__main__":
    write("CasesWide", {"swaps": draw([swap], 24, (0, 1, 2)), "wild": draw([wild], 50), "dust": draw([dust], 25),
                        "full": draw([full], 30)})
    write("CasesEdge", {"kinks": draw([proportional, kink], 36, (3, 3, 3, 0, 3, 3, 1, 3, 2)),
                        "edges": draw([edge, edge, edge, wild], 40, refused=True),
                        "searched": [record(*case) for case in SEARCHED]
                        + draw([slow], len(SEARCHED), range(len(SEARCHED)))})
    write("CasesClose", {"ties": draw([tie], 40), "balanced": draw([balanced], 20), "close": draw([close], 30),
                         "closer": draw([closer], 15)})
