#!/usr/bin/env python3
"""Writes priors.json: priors without a closed form, integrated by mpmath at 40 digits.

Usage: python3 tests/reference/priors.py
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import mpmath as mp

mp.mp.dps = 40
Real = Any  # mpmath's numbers have no static type
Density = Callable[[Real], Real]
INF = mp.inf


def beta(a: float, b: float) -> Density:
    return lambda x: x ** (mp.mpf(a) - 1) * (1 - x) ** (mp.mpf(b) - 1) / mp.beta(a, b)


def normal(mean: float, sd: float) -> Density:
    return lambda x: mp.npdf(x, mean, sd)


def student(df: float, center: float, scale: float) -> Density:
    return lambda x: (1 + ((x - center) / scale) ** 2 / df) ** (-(mp.mpf(df) + 1) / 2)


def lognormal(mean: float, sd: float) -> Density:
    return lambda x: mp.npdf(mp.log(x), mean, sd) / x


def triangle(x: Real) -> Real:
    return min(x, 1 - x)


def two_needles(x: Real) -> Real:
    return mp.npdf(x, 0.2, 1e-4) + mp.npdf(x, 0.8, 1e-4)


def ln_likelihood(family: str, total: float, n: int) -> Density:
    """Of a sequence of tosses, of the total of counts, or of one measurement with a σ of 1/√n."""
    if family == "bernoulli":
        return lambda x: (total * mp.log(x) if total else 0) + ((n - total) * mp.log(1 - x) if n > total else 0)
    if family == "poisson":
        return lambda x: (total * mp.log(n * x) if total else 0) - n * x - mp.loggamma(total + 1)
    return lambda x: mp.log(mp.npdf(total, x, 1 / mp.sqrt(n)))


def cuts(low: Real, high: Real, marks: list[tuple[float, float]]) -> list[Real]:
    """Points that close in on each mark, a place and a width, so that no peak is missed."""
    near = [mp.mpf(at) + sign * width * 3**k for at, width in marks for sign in (-1, 0, 1) for k in range(-1, 22)]
    return [low, *sorted({x for x in near if low < x < high}), high]


# A prior's text, density and range; a family and its data; and where the mass lies.
Case = tuple[str, Density, tuple[Real, Real], str, float, int, list[tuple[float, float]]]
CASES: list[Case] = [
    ("uniform(0.5,1)", lambda _: 1, (0.5, 1), "bernoulli", 6, 9, []),
    ("uniform(0.5,1)", lambda _: 1, (0.5, 1), "bernoulli", 10**7, 10**8, [(0.5, 1e-8)]),
    ("triangle(0,0.5,1)", triangle, (0, 1), "bernoulli", 140, 250, [(0.5, 0.02)]),
    ("triangle(0,0.5,1)", triangle, (0, 1), "bernoulli", 50_001_000, 10**8, [(0.5, 5e-5)]),
    ("triangle(0,0.5,1)", triangle, (0, 1), "bernoulli", 0, 10**8, [(0, 1e-8), (0.5, 1)]),
    ("jeffreys[0.5,1]", beta(0.5, 0.5), (0.5, 1), "bernoulli", 12, 12, []),
    ("beta(2,2)[0.5,1]", beta(2, 2), (0.5, 1), "bernoulli", 3, 1000, [(0.5, 5e-4)]),
    ("normal(0.5,0.1)", normal(0.5, 0.1), (0, 1), "bernoulli", 1, 1, [(0.5, 0.1)]),
    ("normal(0.1,0.0001)", normal(0.1, 1e-4), (0, 1), "bernoulli", 9 * 10**7, 10**8, [(0.1, 1e-4), (0.7, 5e-5)]),
    ("normal(0.2,0.0001)+normal(0.8,0.0001)", two_needles, (0, 1), "bernoulli", 5, 11, [(0.2, 1e-4), (0.8, 1e-4)]),
    ("lognormal(1,0.5)", lognormal(1, 0.5), (0, INF), "poisson", 9, 5, [(2, 0.5)]),
    ("lognormal(0,3)", lognormal(0, 3), (0, INF), "poisson", 0, 3, [(0, 1e-9), (1, 1)]),
    ("lognormal(0,1)", lognormal(0, 1), (0, INF), "poisson", 3 * 10**8, 10**8, [(3, 2e-4)]),
    ("cauchy(0,2)", student(1, 0, 2), (0, INF), "poisson", 4000, 2, [(0, 2), (2000, 30)]),
    ("beta(2,2)", beta(2, 2), (0, 1), "poisson", 30, 10, [(1, 0.05)]),
    ("cauchy(0,1)", student(1, 0, 1), (-INF, INF), "normal", 10, 1, [(0, 1), (10, 1)]),
    ("cauchy(0,0.001)", student(1, 0, 0.001), (-INF, INF), "normal", 4.5, 1, [(0, 1e-3), (4.5, 1)]),
    ("student(3,250,30)", student(3, 250, 30), (-INF, INF), "normal", 10**6, 10**8, [(250, 30), (10**6, 1e-4)]),
    ("normal(0,1)[0,]", normal(0, 1), (0, INF), "normal", -50, 10**4, [(0, 2e-6), (1, 1)]),
]


def summit(function: Density, low: Real, high: Real) -> Real:
    """By ternary search, for a function with one peak."""
    for _ in range(150):
        left, right = (2 * low + high) / 3, (low + 2 * high) / 3
        low, high = (left, high) if function(left) < function(right) else (low, right)
    return low


def values(case: Case) -> dict[str, Any]:
    text, prior, (low, high), family, total, n, marks = case
    fit = ln_likelihood(family, total, n)
    if text == "normal(0.1,0.0001)":
        marks = [*marks, (summit(lambda x: mp.log(prior(x)) + fit(x), mp.mpf(0.1), mp.mpf(0.9)), 5e-5)]
    points = cuts(mp.mpf(low), mp.mpf(high), marks)
    # mpmath's tolerance is absolute, so the integrand is scaled to about 1.
    inside = [(a + b) / 2 for a, b in zip(points, points[1:], strict=False) if mp.isfinite(a + b)]
    scale = max(prior(x) * mp.exp(fit(x)) for x in inside)

    def joint(x: Real) -> Real:
        return prior(x) * mp.exp(fit(x)) / scale if low < x < high else 0

    area = mp.quad(joint, points)
    mean = mp.quad(lambda x: x * joint(x), points) / area
    sd = mp.sqrt(mp.quad(lambda x: (x - mean) ** 2 * joint(x), points) / area)
    # Values of the distribution function, each with the density there, say how far off a quantile is.
    places = [mp.mpf(float(x)) for x in (mean - 0.7 * sd, mean + 0.3 * sd, mean + 0.9 * sd) if low < x < high]
    cdf = [[x, mp.quad(joint, [*(p for p in points if p < x), x]) / area, joint(x) / area] for x in places]
    prior_area = mp.quad(lambda x: prior(x) if low < x < high else 0, points)
    return {
        "prior": text,
        "family": family,
        "total": total,
        "n": n,
        "ln_evidence": mp.log(area * scale / prior_area),
        "accuracy": mp.quad(lambda x: joint(x) * fit(x) if low < x < high else 0, points) / area,
        "mean": mean,
        "sd": sd,
        "cdf": cdf,
    }


def main() -> None:
    lines = ",\n".join(json.dumps(values(case), default=float) for case in CASES)
    Path(__file__).with_name("priors.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
