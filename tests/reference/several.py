#!/usr/bin/env python3
"""Writes several.json: regressions, unknown spreads and categories, by the textbook formulas at 150 digits.

Usage: python3 tests/reference/several.py
"""

import json
import math
from pathlib import Path
from typing import Any

import mpmath as mp

mp.mp.dps = 150
Real = Any  # mpmath's numbers have no static type
Case = dict[str, Any]


def case(arguments: list[str], ln_evidence: Real, complexity: Real, moments: list[tuple[Real, Real]]) -> Case:
    return {
        "arguments": arguments,
        "log10_evidence": float(ln_evidence / mp.log(10)),
        "complexity": float(complexity),
        "parameters": [[None if value is None else float(value) for value in pair] for pair in moments],
    }


def regression(xs: list[float], ys: list[float], sigma: float, basis: str, size: int, sd: float) -> Case:
    low, high = mp.mpf(min(xs)), mp.mpf(max(xs))

    def features(x: Real) -> list[Real]:
        if basis == "polynomial":
            return [x**power for power in range(size + 1)]
        spacing = (high - low) / (size - 1)
        return [1, *(mp.exp(-(((x - low) / spacing - bump) ** 2) / 2) for bump in range(size))]

    design, y, count = mp.matrix([features(mp.mpf(x)) for x in xs]), mp.matrix(ys), size + 1
    noise, prior = mp.mpf(sigma) ** 2, mp.mpf(sd) ** 2
    covariance = (design.T * design / noise + mp.eye(count) / prior) ** -1
    mean = covariance * design.T * y / noise
    of_data = design * design.T * prior + mp.eye(len(xs)) * noise
    ln_evidence = -(mp.log(mp.det(2 * mp.pi * of_data)) + (y.T * mp.lu_solve(of_data, y))[0]) / 2
    spread = sum(covariance[k, k] + mean[k] ** 2 for k in range(count)) / prior
    complexity = (spread - count - mp.log(mp.det(covariance / prior))) / 2
    data = "x,y\n" + "\n".join(f"{x!r},{y!r}" for x, y in zip(xs, ys, strict=True))
    arguments = ["--data", data, "--x", "x", "--y", "y", "--sigma", str(sigma), "--prior", f"{basis}({size},{sd})"]
    return case(arguments, ln_evidence, complexity, [(mean[k], mp.sqrt(covariance[k, k])) for k in range(count)])


def unknown_spread(values: list[float], prior: tuple[float, float, float, float]) -> Case:
    m0, k0, a0, b0 = map(mp.mpf, prior)
    n, mean = mp.mpf(len(values)), mp.fsum(values) / len(values)
    k, a = k0 + n, a0 + n / 2
    m = (k0 * m0 + n * mean) / k
    b = b0 + mp.fsum((value - mean) ** 2 for value in values) / 2 + k0 * n * (mean - m0) ** 2 / (2 * k)
    ln_gammas = mp.loggamma(a) - mp.loggamma(a0)
    ln_evidence = ln_gammas + a0 * mp.log(b0) - a * mp.log(b) + (mp.log(k0 / k) - n * mp.log(2 * mp.pi)) / 2
    of_precision = (a - a0) * mp.digamma(a) - ln_gammas + a0 * mp.log(b / b0) + a * (b0 - b) / b
    of_mean = (k0 / k - 1 - mp.log(k0 / k) + k0 * a / b * (m - m0) ** 2) / 2
    sigma = mp.sqrt(b) * mp.exp(mp.loggamma(a - 0.5) - mp.loggamma(a))
    moments = [(m, mp.sqrt(b / (k * (a - 1))) if a > 1 else None)]
    moments += [(sigma, mp.sqrt(b / (a - 1) - sigma**2) if a > 1 else None)]
    arguments = ["--data", " ".join(map(repr, values)), "--prior", f"normal-gamma{prior}"]
    return case(arguments, ln_evidence, of_precision + of_mean, moments)


def categories(counts: list[int], prior: list[float]) -> Case:
    before = [mp.mpf(shape) for shape in prior]
    after = [shape + count for shape, count in zip(before, counts, strict=True)]
    total = sum(after)

    def ln_beta(shapes: list[Real]) -> Real:
        return sum(map(mp.loggamma, shapes)) - mp.loggamma(sum(shapes))

    ln_evidence = ln_beta(after) - ln_beta(before)
    accuracy = sum(count * (mp.digamma(shape) - mp.digamma(total)) for count, shape in zip(counts, after, strict=True))
    moments = [(shape / total, mp.sqrt(shape * (total - shape) / (total + 1)) / total) for shape in after]
    labelled = ",".join(f"c{place}={count}" for place, count in enumerate(counts))
    arguments = ["--counts", labelled, "--prior", f"dirichlet({','.join(map(str, prior))})"]
    return case(arguments, ln_evidence, accuracy - ln_evidence, moments)


def wavy(xs: list[float], level: float) -> list[float]:
    return [round(level + math.sin(3 * place) + 0.02 * place**2, 2) for place in range(len(xs))]


YEARS = [2010.0 + year for year in range(15)]
UNIT = [place / 11 for place in range(12)]
CASES = [
    regression([-0.8, -0.1, 0.4, 0.9], [-0.75, -0.3, -0.2, 0.2], 0.2, "polynomial", 1, 0.5),
    *(regression(YEARS, wavy(YEARS, 400), 0.5, "polynomial", 3, sd) for sd in (1, 1000, 1e9)),
    regression(YEARS, wavy(YEARS, 400), 0.5, "polynomial", 5, 10),
    regression([2020.0] * 5, [3.1, 2.9, 3.4, 3.0, 2.7], 0.3, "polynomial", 3, 1),
    regression([1.0, 1.0, 2.0, 2.0, 2.0], [3.1, 2.9, 5.4, 5.0, 4.7], 0.3, "polynomial", 4, 100),
    regression([2019.0, 2021.0], [3.1, 4.0], 0.1, "polynomial", 3, 10),
    regression([0.2, 0.7], [1.0, -1.0], 0.2, "polynomial", 9, 30),
    regression(UNIT, wavy(UNIT, 0), 0.2, "polynomial", 9, 1000),
    regression(UNIT, wavy(UNIT, 0), 0.2, "polynomial", 0, 1),
    regression(YEARS, wavy(YEARS, 0), 0.2, "bumps", 24, 3),
    unknown_spread([171, 168, 180, 175, 169, 183], (170, 1, 2, 100)),
    unknown_spread([5.5], (0, 0.001, 0.1, 0.001)),
    unknown_spread([1e9 + 0.25, 1e9 + 0.5, 1e9 - 0.125], (1e9, 1e-6, 1, 0.01)),
    unknown_spread([3, 3, 3], (2, 1e9, 1e9, 4e9)),
    categories([10, 6, 4], [1, 1, 1]),
    categories([6_000_000, 0, 3_000_000, 7], [0.001, 0.5, 1e9, 3]),
]

if __name__ == "__main__":
    lines = ",\n".join(map(json.dumps, CASES))
    Path(__file__).with_name("several.json").write_text(f"[\n{lines}\n]\n")
