#!/usr/bin/env python3
"""Writes values.json from the textbook formulas, in mpmath at 60 digits.

Usage: python3 tests/reference/generate.py
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import mpmath as mp

mp.mp.dps = 60
Real = Any  # mpmath's numbers have no static type
Case = dict[str, Any]
LEVELS = [0.0005, 0.025, 0.5, 0.975]
AHEAD = 10


def solve(cdf: Callable[[Real], Real], pdf: Callable[[Real], Real], p: Real, mean: Real, sd: Real, top: Real) -> Real:
    """The quantile, by Newton's method inside a shrinking bracket."""
    low, high = max(mp.mpf(0), mean - 12 * sd), min(top, mean + 1500 * sd)
    x = mean
    for _ in range(400):
        excess = cdf(x) - p
        low, high = (x, high) if excess < 0 else (low, x)
        if abs(excess) < 1e-20 or high - low < 1e-14 * sd:
            return x
        x -= excess / pdf(x)
        if not low < x < high:
            x = (low + high) / 2
    raise ArithmeticError("no convergence")


def integrated(pdf: Callable[[Real], Real], mean: Real, sd: Real) -> Callable[[Real], Real]:
    """The distribution function of a bell whose series would take too long."""
    start = max(0, mean - 14 * sd)
    return lambda x: mp.quad(pdf, mp.linspace(start, min(x, mean + 30 * sd), 5), method="gauss-legendre")


def beta_quantile(a: Real, b: Real, p: Real) -> Real:
    if a > b:
        return 1 - beta_quantile(b, a, 1 - p)
    ln_beta = mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)
    mean, sd = a / (a + b), mp.sqrt(a * b / (a + b + 1)) / (a + b)

    def pdf(x: Real) -> Real:
        return mp.exp((a - 1) * mp.log(x) + (b - 1) * mp.log(1 - x) - ln_beta)

    def series(x: Real) -> Real:
        return mp.betainc(a, b, 0, x, regularized=True)

    return solve(integrated(pdf, mean, sd) if a > 300 else series, pdf, p, mean, sd, mp.mpf(1))


def gamma_quantile(a: Real, p: Real) -> Real:
    def pdf(x: Real) -> Real:
        return mp.exp((a - 1) * mp.log(x) - x - mp.loggamma(a))

    def series(x: Real) -> Real:
        return mp.gammainc(a, 0, x, regularized=True)

    return solve(integrated(pdf, a, mp.sqrt(a)) if a > 300 else series, pdf, p, a, mp.sqrt(a), mp.inf)


def coin(prior: tuple[float, float], heads: int, n: int) -> Case:
    a, b = map(mp.mpf, prior)
    new_a, new_b = a + heads, b + n - heads
    total = new_a + new_b

    def ln_beta(x: Real, y: Real) -> Real:
        return mp.loggamma(x) + mp.loggamma(y) - mp.loggamma(x + y)

    return {
        "ln_evidence": ln_beta(new_a, new_b) - ln_beta(a, b),
        "accuracy": heads * mp.digamma(new_a) + (n - heads) * mp.digamma(new_b) - n * mp.digamma(total),
        "mean": new_a / total,
        "sd": mp.sqrt(new_a * new_b / (total + 1)) / total,
        "quantiles": [beta_quantile(new_a, new_b, mp.mpf(p)) for p in LEVELS],
        "predictive": [4, mp.binomial(AHEAD, 4) * mp.exp(ln_beta(new_a + 4, new_b + 6) - ln_beta(new_a, new_b))],
    }


def counts(prior: tuple[float, float], pattern: list[float], repeats: int) -> Case:
    a, b = map(mp.mpf, prior)
    n, total = len(pattern) * repeats, mp.fsum(pattern) * repeats
    factorials = mp.fsum(mp.loggamma(mp.mpf(x) + 1) for x in pattern) * repeats
    shape, rate = a + total, b + n
    k = mp.floor(AHEAD * shape / rate)
    ln_choices = mp.loggamma(shape + k) - mp.loggamma(shape) - mp.loggamma(k + 1)
    return {
        "ln_evidence": mp.loggamma(shape) - mp.loggamma(a) + a * mp.log(b) - shape * mp.log(rate) - factorials,
        "accuracy": total * (mp.digamma(shape) - mp.log(rate)) - n * shape / rate - factorials,
        "mean": shape / rate,
        "sd": mp.sqrt(shape) / rate,
        "quantiles": [gamma_quantile(shape, mp.mpf(p)) / rate for p in LEVELS],
        "predictive": [
            k,
            mp.exp(ln_choices + shape * mp.log(rate) + k * mp.log(AHEAD) - (shape + k) * mp.log(rate + AHEAD)),
        ],
    }


def measurements(prior: tuple[float, float], pattern: list[float], repeats: int, sigma: float) -> Case:
    m, s = map(mp.mpf, prior)
    n, noise = len(pattern) * repeats, mp.mpf(sigma) ** 2
    variance = 1 / (1 / s**2 + n / noise)
    mean = variance * (m / s**2 + mp.fsum(pattern) * repeats / noise)
    squares = mp.fsum((mp.mpf(x) - mean) ** 2 for x in pattern) * repeats
    at_mean = -n * mp.log(2 * mp.pi * noise) / 2 - squares / (2 * noise)
    outcome = mp.mpf(float(mean + sigma / 4))
    return {
        # Likelihood times prior over posterior, at any one value.
        "ln_evidence": at_mean - (mean - m) ** 2 / (2 * s**2) + mp.log(mp.sqrt(variance) / s),
        "accuracy": at_mean - n * variance / (2 * noise),
        "mean": mean,
        "sd": mp.sqrt(variance),
        "quantiles": [mean + mp.sqrt(2 * variance) * mp.erfinv(2 * mp.mpf(p) - 1) for p in LEVELS],
        "predictive": [outcome, mp.npdf(outcome, mean, mp.sqrt(variance + noise / AHEAD))],
    }


def study(data: Case, priors: list[tuple[float, float]], case: Callable[..., Case], *arguments: object) -> Case:
    models = [{"prior": prior, **case(prior, *arguments)} for prior in priors]
    best = max(model["ln_evidence"] for model in models)
    for model in models:
        model["log10_bayes_factor"] = (model["ln_evidence"] - best) / mp.log(10)
        model["complexity"] = model["accuracy"] - model["ln_evidence"]
    return {**data, "models": models}


def main() -> None:
    betas = [(1, 5), (8, 13), (0.5, 0.5), (1e-3, 1e-3), (1e-3, 1e9), (1e9, 1e-3), (2.5, 1e9), (700, 900), (4e3, 1e9)]
    betas += [(6e3, 6e5), (1e6, 1e6), (1e9, 1e9), (4e8, 6e8)]
    gammas = [(2, 2), (1e-3, 1e-3), (0.5, 1e-9), (4e3, 1e3), (6e3, 2e3), (1e9, 3e8), (1e-3, 1e9)]
    studies = []
    for heads, n in [(0, 0), (1, 1), (0, 50), (4, 7), (80, 200), (3, 10**6), (400_000, 10**6), (39_998_765, 10**8)]:
        studies.append(study({"family": "bernoulli", "heads": heads, "n": n}, betas, coin, heads, n))
    runs: list[tuple[list[float], int]] = [([0], 0), ([0], 3), ([3, 0, 7, 2], 1), ([1, 4, 2, 9, 0], 200_000)]
    for pattern, repeats in [*runs, ([999_970_000, 1e9, 999_950_001, 999_999_999], 250)]:
        data = {"family": "poisson", "pattern": pattern, "repeats": repeats}
        studies.append(study(data, gammas, counts, pattern, repeats))
    for center, sigma, repeats in [(0, 1, 1), (49.5, 16, 250), (1e9, 1, 1), (1e9, 1, 250_000), (-3, 1e-3, 250_000)]:
        pattern = [center + sigma * z for z in (0.3, -1.2, 1.7, -0.1)]
        normals = [(center, sigma), (center - 3 * sigma, sigma / 10), (0, 1e12), (center + sigma, sigma * 1e-3)]
        data = {"family": "normal", "sigma": sigma, "pattern": pattern, "repeats": repeats}
        studies.append(study(data, normals, measurements, pattern, repeats, sigma))
    lines = ",\n".join(json.dumps(entry, default=float) for entry in studies)
    text = f'{{"levels": {LEVELS}, "ahead": {AHEAD}, "studies": [\n{lines}\n]}}\n'
    Path(__file__).with_name("values.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
