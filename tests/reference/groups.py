#!/usr/bin/env python3
"""Writes groups.json: which group is highest, and the tail of a difference, integrated by mpmath.

Usage: python3 tests/reference/groups.py
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import mpmath as mp

mp.mp.dps = 40
Real = Any  # mpmath's numbers have no static type


@dataclass
class Belief:
    density: Callable[[Real], Real]
    below: Callable[[Real], Real]
    """The density's mass below a value."""
    cuts: list[Real]
    atoms: dict[float, Real] = field(default_factory=dict)

    def less_than(self, x: Real) -> Real:
        return self.below(x) + sum(mass for at, mass in self.atoms.items() if at < x)


def around(mean: Real, sd: Real, low: Real, high: Real) -> list[Real]:
    near = [mean + z * sd for z in (-40, -12, -6, -3, 0, 3, 6, 12, 40)]
    return [low, *(x for x in near if low < x < high), high]


def beta(a: Real, b: Real, weight: Real = 1) -> Belief:
    a, b = mp.mpf(a), mp.mpf(b)
    cuts = around(a / (a + b), mp.sqrt(a * b / (a + b + 1)) / (a + b), mp.mpf(0), mp.mpf(1))
    area = mp.beta(a, b)

    def density(x: Real) -> Real:
        return weight * x ** (a - 1) * (1 - x) ** (b - 1) / area if 0 < x < 1 else 0

    return Belief(density, lambda x: weight * mp.betainc(a, b, 0, min(max(x, 0), 1), regularized=True), cuts)


def gamma(shape: Real, rate: Real) -> Belief:
    def density(x: Real) -> Real:
        return mp.exp(shape * mp.log(rate * x) - rate * x - mp.loggamma(shape)) / x if x > 0 else 0

    cuts = around(mp.mpf(shape) / rate, mp.sqrt(shape) / rate, mp.mpf(0), mp.inf)
    return Belief(density, lambda x: mp.gammainc(shape, 0, rate * max(x, 0), regularized=True), cuts)


def cauchy(center: Real, scale: Real) -> Belief:
    return Belief(
        lambda x: 1 / (mp.pi * scale * (1 + ((x - center) / scale) ** 2)),
        lambda x: mp.atan((x - center) / scale) / mp.pi + 0.5,
        around(center, scale, -mp.inf, mp.inf),
    )


def normal(mean: Real, sd: Real) -> Belief:
    return Belief(lambda x: mp.npdf(x, mean, sd), lambda x: mp.ncdf(x, mean, sd), around(mean, sd, -mp.inf, mp.inf))


def spiked(heads: int, tails: int) -> Belief:
    """The posterior of 0.5*point(0.5) + 0.5*uniform."""
    spike, slab = mp.mpf(2) ** -(heads + tails), mp.beta(heads + 1, tails + 1)
    belief = beta(heads + 1, tails + 1, slab / (spike + slab))
    belief.atoms = {0.5: spike / (spike + slab)}
    return belief


def above(own: Belief, others: list[Belief], margin: Real = 0) -> Real:
    """The probability that one is more than `margin` above all the others."""

    def beats(x: Real) -> Real:
        return mp.fprod(other.less_than(x - margin) for other in others)

    shifted = [x + margin for other in others for x in [*other.cuts, *other.atoms]]
    cuts = sorted({*own.cuts, *(x for x in shifted if own.cuts[0] < x < own.cuts[-1])})
    return mp.quad(lambda x: own.density(x) * beats(x), cuts) + sum(m * beats(at) for at, m in own.atoms.items())


# The flags, each group's posterior, and a margin to ask about.
CASES: list[tuple[str, list[Belief], float]] = [
    ("--counts A=18/24,B=7/24", [beta(19, 7), beta(8, 18)], 0.05),
    ("--counts A=4000000/10000000,B=3/10", [beta(4000001, 6000001), beta(4, 8)], -0.1),
    ("--counts A=10000000/10000000,B=10/10 --prior jeffreys", [beta(10000000.5, 0.5), beta(10.5, 0.5)], 0.01),
    ("--counts A=3/4,B=0/0", [beta(4, 2), beta(1, 1)], 0.5),
    ("--counts A=0/3,B=0/0 --prior jeffreys", [beta(0.5, 3.5), beta(0.5, 0.5)], -0.3),
    ("--counts A=5/5,B=2/2 --prior jeffreys", [beta(5.5, 0.5), beta(2.5, 0.5)], 0.001),
    ("--counts A=0/5,B=0/2 --prior beta(0.2,0.2)", [beta(0.2, 5.2), beta(0.2, 2.2)], 0.001),
    ("--counts A=6/9,B=4/9 --prior point(0.5)+uniform", [spiked(6, 3), spiked(4, 5)], 0.1),
    ("--counts A=6/9,B=4/9,C=1/1 --prior point(0.5)+uniform", [spiked(6, 3), spiked(4, 5), spiked(1, 0)], -0.2),
    ("--counts A=3/9,B=40/90,C=0/0,D=2/2", [beta(4, 7), beta(41, 51), beta(1, 1), beta(3, 1)], 0.0),
    ("--counts A=90/40,B=0/3 --prior gamma(0.5,0.1)", [gamma(90.5, 40.1), gamma(0.5, 3.1)], 2.0),
    (
        "--truth A=0,B=0 --samples 0 --prior normal(1,0.001) --prior cauchy(0,2)",
        [normal(1, 0.001), cauchy(0, 2)],
        30.0,
    ),
]


def case(flags: str, beliefs: list[Belief], margin: float) -> dict[str, Any]:
    # A huge Beta has no usable distribution function, so its rival's chance is found as the complement.
    if "10000000" in flags:
        first = above(beliefs[0], beliefs[1:])
        highest = [first, 1 - first]
    else:
        highest = [above(own, [other for other in beliefs if other is not own]) for own in beliefs]
    beyond = above(beliefs[0], beliefs[1:2], margin)
    return {"flags": f"{flags} --ask >{margin}", "highest": [float(p) for p in highest], "beyond": float(beyond)}


if __name__ == "__main__":
    lines = ",\n".join(json.dumps(case(*entry)) for entry in CASES)
    Path(__file__).with_name("groups.json").write_text(f"[\n{lines}\n]\n")
