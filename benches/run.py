#!/usr/bin/env python3
"""Wall time, peak memory and bytes of bayesreel, beside its peers in the same run.

Usage: python3 benches/run.py [SECTION...]    (default: all of them)

Needs gnuplot, ffmpeg, gifsicle and GNU time, and matplotlib from PyPI.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "benches" / "peers"
SCRATCH = tempfile.TemporaryDirectory()
OUT = Path(SCRATCH.name) / "out"
DEFAULT = "posterior --frames 200"
TWELVE = " ".join(f"--prior beta({k},{26 - 2 * k})" for k in range(1, 13))
NUMERICAL = "--family bernoulli --prior triangle(0,0.2,1) --prior normal(0.8,0.2) --prior cauchy(0.4,0.1)"
FIGURES = ["posterior", "evidence", "kl", "bayes-factor", "models", "prediction"]
FIGURES += ["update", "predictive", "occam", "filmstrip", "dashboard", "prior", "sensitivity", "metropolis"]
# What a figure needs besides the defaults.
NEEDS = {"difference": {"truth": "A=0.4,B=0.5"}, "bandit": {}, "regression": {}}
NEEDS["joint"] = {"family": "categorical"}
FORMATS = ["gif", "png", "svg", "pdf", "html", "frames", "beamer", "mp4"]


@dataclass
class Cost:
    seconds: float
    mib: float
    size: int

    def __str__(self) -> str:
        return f"{self.seconds * 1e3:9.1f} ms {self.mib:7.0f} MiB {self.size / 1e6:8.3f} MB"


def measure(command: Sequence[object], runs: int) -> Cost:
    """The median time and the highest memory, each run writing into an empty folder."""
    times, peak = [], 0
    report = Path(SCRATCH.name) / "memory"
    for _ in range(runs):
        shutil.rmtree(OUT, ignore_errors=True)
        OUT.mkdir()
        start = time.perf_counter()
        subprocess.run(["time", "-f", "%M", "-o", report, *map(str, command)], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
        peak = max(peak, int(report.read_text()))
    size = sum(file.stat().st_size for file in OUT.rglob("*") if file.is_file() and file.name != "manifest.json")
    return Cost(sorted(times)[runs // 2], peak / 1024, size)


@cache
def built(*target: str) -> str:
    """Builds a release target, and gives its executable."""
    command = ["cargo", "build", "--release", "--message-format=json", *target]
    output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    messages = [json.loads(line) for line in output.splitlines()]
    return next(str(m["executable"]) for m in messages if m.get("executable") and m["target"]["name"] == target[-1])


def by_flags(flags: str, runs: int = 5) -> Cost:
    return measure([built("--bin", "bayesreel"), "render", *flags.split(), "--out", OUT], runs)


@cache
def gnuplot() -> Cost:
    return measure(["bash", PEERS / "gnuplot.sh", 1280, 720, 201, OUT / "peer.gif"], 3)


def in_t(cost: Cost) -> float:
    """T is a tenth of gnuplot's time."""
    return cost.seconds / (gnuplot().seconds / 10)


def show(name: str, cost: Cost) -> None:
    print(f"{name.replace(TWELVE, '(12 models)'):<72}{cost} {in_t(cost):7.2f} T", flush=True)


def psnr(flags: str) -> float:
    """Of a GIF against the true-colour frames, over all frames."""
    by_flags(f"{flags} --format gif,frames", 1)
    errors = []
    with Image.open(next(OUT.glob("*.gif"))) as gif:
        for index, path in enumerate(sorted(OUT.glob("*-frames/*.png"))):
            gif.seek(index)
            difference = np.asarray(gif.convert("RGB"), np.int32) - np.asarray(Image.open(path), np.int32)
            errors.append(float(np.mean(difference**2)))
    return float(10 * np.log10(255**2 / np.mean(errors)))


def peers() -> None:
    arguments = [1280, 720, 201, OUT / "peer.gif"]
    manifest = ["--manifest-path", str(PEERS / "plotters" / "Cargo.toml"), "--target-dir", str(ROOT / "target")]
    # Just before gnuplot, since the machine's speed drifts.
    ours = by_flags(DEFAULT, 21)
    optimised = subprocess.run(["gifsicle", "-O3", OUT / "posterior.gif"], check=True, capture_output=True).stdout
    costs = {
        "gnuplot": gnuplot(),
        "matplotlib with Pillow": measure([sys.executable, PEERS / "matplotlib_anim.py", *arguments, "pillow"], 1),
        "matplotlib with ffmpeg": measure([sys.executable, PEERS / "matplotlib_anim.py", *arguments, "ffmpeg"], 3),
        "plotters' own GIF back end": measure([built(*manifest, "--example", "plotters-peer"), *arguments], 1),
    }
    show(f"bayesreel render {DEFAULT}", ours)
    for name, cost in costs.items():
        show(
            f"{name}: {cost.seconds / ours.seconds:.0f} times our time, ours is {ours.size / cost.size:.3f} its size",
            cost,
        )
    print(f"PSNR {psnr(DEFAULT):.1f} dB; gifsicle -O3 saves {1 - len(optimised) / ours.size:.1%}")
    print(f"PSNR with 12 models in the dark theme {psnr(f'{DEFAULT} {TWELVE} --theme dark'):.1f} dB")
    one, two = (by_flags(f"{DEFAULT} --threads {threads}", 21) for threads in (1, 2))
    print(f"2 threads are {one.seconds / two.seconds:.2f} times as fast as 1")

    peer = measure([sys.executable, PEERS / "matplotlib_regression.py", *arguments], 1)
    ours = by_flags("regression --frames 200 --format gif", 11)
    show("bayesreel render regression --frames 200", ours)
    show(
        f"matplotlib: {peer.seconds / ours.seconds:.0f} times our time, ours is {ours.size / peer.size:.3f} its size",
        peer,
    )


def course() -> None:
    costs = [by_flags(f"--config {lecture}") for lecture in sorted(ROOT.glob("assets/examples/course/*.toml"))]
    whole = Cost(sum(c.seconds for c in costs), max(c.mib for c in costs), sum(c.size for c in costs))
    show("the six lectures", whole)
    show("posterior --data hthhtth", by_flags("posterior --data hthhtth"))
    show("a still with numerical priors", by_flags(f"posterior --format png {NUMERICAL}"))
    show("a table with numerical priors", measure([built("--bin", "bayesreel"), "table", *NUMERICAL.split()], 5))
    show("--watch, from a change in one GIF of twelve to its file", watching())


def watching() -> Cost:
    lecture = Path(SCRATCH.name) / "watched.toml"
    figures = "".join(f'[[figure]]\nkind = "{kind}"\n' for kind in FIGURES[11::-1])
    lecture.write_text(f'version = 1\nout = "watched"\n{figures}')
    command = [built("--bin", "bayesreel"), "render", "--config", str(lecture), "--watch"]
    times = []
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as watcher:
        rounds = (line for line in watcher.stderr or [] if line.startswith("watching"))
        next(rounds)
        for edit in range(7):
            time.sleep(random.uniform(0.1, 0.2))
            start = time.perf_counter()
            lecture.write_text(f'version = 1\nout = "watched"\n{figures}title = "Edit {edit}"\n')
            next(rounds)
            times.append(time.perf_counter() - start)
        watcher.kill()
    return Cost(sorted(times)[3], float("nan"), (lecture.parent / "watched" / "posterior.gif").stat().st_size)


def python() -> None:
    """What the package adds to the command, within a running interpreter."""
    sys.path.insert(0, str(ROOT / "python"))
    os.environ["PATH"] = str(Path(built("--bin", "bayesreel")).parent) + os.pathsep + os.environ["PATH"]
    os.environ["XDG_CACHE_HOME"] = SCRATCH.name
    import bayesreel

    listed = Path(SCRATCH.name) / "listed.csv"
    for count in (200, 10**4, 10**6):
        tosses = np.random.default_rng().integers(0, 2, count)
        listed.write_text("result\n" + "\n".join(map(str, tosses)))
        for kind in ("posterior", "occam"):
            added = []
            # In turns, since the machine's speed drifts by more than the difference.
            for _ in range(11):
                command = by_flags(f"{kind} --frames 200 --format gif --data-file {listed}", 1)
                start = time.perf_counter()
                bayesreel.figure(kind, data=tosses, frames=200).save(OUT / "saved.gif")
                added.append(time.perf_counter() - start - command.seconds)
            show(f"{kind} of {count} tosses: Python adds {sorted(added)[5] * 1e3:.0f} ms to", command)


def interfaces() -> None:
    """Every figure in every format. The lecture file and the library are timed against the flags."""
    lecture = Path(SCRATCH.name) / "lecture.toml"
    for figure in [*FIGURES, *NEEDS]:
        needs = NEEDS.get(figure, {})
        for form in FORMATS:
            runs = 1 if form in ("mp4", "frames") else 3
            flags = f"{figure} --frames 200 --format {form}" + "".join(f" --{k} {v}" for k, v in needs.items())
            keys = "".join(f'{k} = "{v}"\n' for k, v in {"kind": figure, "format": form, **needs}.items())
            lecture.write_text(f"version = 1\nframes = 200\n[[figure]]\n{keys}")
            command = by_flags(flags, runs)
            from_file = by_flags(f"--config {lecture}", runs)
            library = measure([built("--bench", "library"), *flags.split(), "--out", OUT], runs)
            others = f"file {from_file.seconds * 1e3:.0f} ms {from_file.mib:.0f} MiB, "
            others += f"library {library.seconds * 1e3:.0f} ms {library.mib:.0f} MiB"
            show(f"{figure} {form}".ljust(22) + others, command)
    for flags in ["", "--steps", "--steps --tosses 10000", "--tosses 10000000", "--tosses 100000000"]:
        show(f"table {flags}", measure([built("--bin", "bayesreel"), "table", *flags.split()], 3))


def inputs() -> None:
    rows, draw = Path(SCRATCH.name) / "rows.csv", random.Random(1)
    lines = (
        f"{row},s{draw.randrange(999)},{draw.choice('HT')},{draw.gauss(5, 2):.4f},{draw.choice(['new', 'old'])}\n"
        for row in range(1, 10**6 + 1)
    )
    rows.write_text("trial,student,result,time,arm\n" + "".join(lines))
    variations = [f"--tosses {n}" for n in (7, 200, 10**4, 10**6, 10**7)]
    variations += [f"--tosses 10000 --axes {axes}" for axes in ("fixed", "follow")]
    variations += ["--prior uniform", TWELVE, "--size 600x400", "--size 3840x2160", "--theme dark", "--theme print"]
    variations += [f"--family {family} --samples {n}" for family in ("poisson", "normal") for n in (200, 10**7)]
    variations += [f"{NUMERICAL} --tosses {n}" for n in (200, 10**7)] + ["--prior grid(1000)"]
    variations += ["--threads 64", "--threads 64 --size 3840x2160"]
    for flags in variations:
        show(f"{DEFAULT} {flags}", by_flags(f"{DEFAULT} {flags}"))
    show("posterior --frames 2000", by_flags("posterior --frames 2000"))
    show(f"{DEFAULT}, a file of 10^6 tosses", by_flags(f"{DEFAULT} --data-file {rows}"))
    for figure in ("posterior", "difference"):
        show(
            f"{figure}, that file in two groups",
            by_flags(f"{figure} --frames 200 --format gif --data-file {rows} --by arm"),
        )
    twelve_groups = ",".join(f"G{k}={0.3 + k / 50}" for k in range(12))
    for flags in ["--prior jeffreys", "--prior triangle(0,0.5,1)", "--prior grid(1000)", "--hdi", "--tosses 10000000"]:
        show(f"difference {flags}", by_flags(f"difference --frames 200 --format gif --truth A=0.4,B=0.5 {flags}"))
    for figure in ("difference", "bandit"):
        show(f"{figure}, 12 groups", by_flags(f"{figure} --frames 200 --format gif --truth {twelve_groups}"))
    measurements = f"--data-file {rows} --family normal --sigma 2"
    polynomials = " ".join(f"--prior polynomial({degree},20)" for degree in range(10))
    several = {
        "regression, 10 polynomials": f"regression --truth sine {polynomials}",
        "regression, 24 bumps": "regression --truth sine --prior bumps(24,1)",
        "regression, 10^6 points": "regression --samples 1000000",
        "joint, unknown spread": "joint --prior normal-gamma(0,1,2,2)",
        "dashboard, 12 models, following axes": f"dashboard {TWELVE} --axes follow --tosses 100000",
        "update, numerical priors": f"update {NUMERICAL}",
        "predictive, numerical priors": f"predictive {NUMERICAL}",
        "posterior, a mixture, with a question": "posterior --prior point(0.5)+beta(2,9)+uniform --ask <0.4 --hdi",
    }
    for name, flags in several.items():
        show(name, by_flags(f"{flags} --frames 200 --format gif", 3))
    show(f"{DEFAULT}, a file of 10^6 measurements", by_flags(f"{DEFAULT} {measurements}"))


def untuned() -> None:
    """Random settings, different on every run, so that nothing can have been tuned to them."""
    for _ in range(16):
        figure = random.choice(FIGURES)
        family, prior = random.choice([("bernoulli", "beta"), ("poisson", "gamma"), ("normal", "normal")])
        count = random.choice([1, 2, 5, 9])
        shapes = [[round(10 ** random.uniform(-0.5, 1.5), 1) for _ in range(2)] for _ in range(count)]
        flags = f"{figure} --format gif --frames 200 --samples {round(10 ** random.uniform(2.3, 6))} --family {family}"
        flags += f" --theme {random.choice(['light', 'dark', 'print'])} --seed {random.randrange(1000)}"
        priors = " ".join(f"--prior {prior}({a},{b})" for a, b in shapes)
        show(
            f"{flags.replace(' --format gif --frames 200', '').replace('--', '')}, {count} models",
            by_flags(f"{flags} {priors}", 3),
        )


def hot_paths() -> None:
    subprocess.run([built("--bench", "hot_paths")], check=True)


def main() -> None:
    sections: dict[str, Callable[[], None]] = {
        f.__name__: f for f in (peers, course, python, interfaces, inputs, untuned, hot_paths)
    }
    chosen = sys.argv[1:] or list(sections)
    if not set(chosen) <= set(sections):
        sys.exit(f"the sections are: {', '.join(sections)}")
    for name in chosen:
        print(f"\n== {name}", flush=True)
        sections[name]()


if __name__ == "__main__":
    main()
