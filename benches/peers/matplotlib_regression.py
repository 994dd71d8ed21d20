#!/usr/bin/env python3
"""matplotlib peer of `render regression`. Usage: matplotlib_regression.py WIDTH HEIGHT FRAMES OUT

The points, the band and eight draws, beside the posterior of the two weights as five ellipses.
Artists are made once and updated in place.
"""

import sys

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.animation import FFMpegWriter, FuncAnimation
from matplotlib.artist import Artist

plt.switch_backend("Agg")

width, height, frames = map(int, sys.argv[1:4])
SIGMA, PRIOR_SD, BLUE = 0.2, 0.7, "#0072b2"
RADII = np.sqrt(-2 * np.log1p(-np.array([0.99, 0.95, 0.8, 0.5, 0.2])))

generator = np.random.default_rng(1)
xs = generator.uniform(-1, 1, frames - 1)
ys = -0.3 + 0.5 * xs + generator.normal(0, SIGMA, frames - 1)
standard_draws = generator.normal(size=(2, 8))
across = np.linspace(-1, 1, 81)
basis = np.vander(across, 2, increasing=True)
angles = np.linspace(0, 2 * np.pi, 121)
circle = np.array([np.cos(angles), np.sin(angles)])

fig, (data, weights) = plt.subplots(1, 2, figsize=(width / 100, height / 100), dpi=100)
data.set(xlim=(-1, 1), ylim=(-1.4, 0.8), xlabel="x", ylabel="y")
weights.set(xlim=(-1.5, 1.5), ylim=(-1.5, 1.5), xlabel="intercept", ylabel="slope")
for axes in (data, weights):
    axes.grid(color="#dddddd")
    axes.set_axisbelow(True)
(band,) = data.fill([0], [0], color=BLUE, alpha=0.15, lw=0)
lines = data.plot(across, np.zeros((len(across), 8)), color=BLUE, lw=0.7, alpha=0.5)
(mean_line,) = data.plot([], [], color=BLUE, lw=2)
(points,) = data.plot([], [], "o", color="#222222", ms=4)
ellipses = [weights.fill([0], [0], color=BLUE, alpha=0.2, lw=0)[0] for _ in RADII]
(dots,) = weights.plot([], [], "o", color="#222222", ms=3)
title = fig.suptitle("", fontsize=16)


def update(n: int) -> list[Artist]:
    seen = np.vander(xs[:n], 2, increasing=True)
    covariance = np.linalg.inv(np.eye(2) / PRIOR_SD**2 + seen.T @ seen / SIGMA**2)
    mean = covariance @ seen.T @ ys[:n] / SIGMA**2
    root = np.linalg.cholesky(covariance)
    middle = basis @ mean
    reach = 1.96 * np.sqrt(SIGMA**2 + ((basis @ root) ** 2).sum(axis=1))
    band.set_xy(np.column_stack([np.r_[across, across[::-1]], np.r_[middle + reach, (middle - reach)[::-1]]]))
    draws = mean[:, None] + root @ standard_draws
    for line, draw in zip(lines, draws.T, strict=True):
        line.set_ydata(basis @ draw)
    for ellipse, radius in zip(ellipses, RADII, strict=True):
        ellipse.set_xy((mean[:, None] + radius * root @ circle).T)
    mean_line.set_data(across, middle)
    points.set_data(xs[:n], ys[:n])
    dots.set_data(draws)
    title.set_text(f"Regression after {n} points: y = {mean[0]:.2f} + {mean[1]:.2f} x")
    return []


FuncAnimation(fig, update, frames=frames).save(sys.argv[4], writer=FFMpegWriter(fps=20), dpi=100)
