"""The installed package, as a lecturer uses it."""

import json
import re
import subprocess
import sys
from pathlib import Path

import bayesreel
import nbclient
import nbformat
import numpy as np
import pandas as pd
import pytest

PROJECT = Path(__file__).parents[2]
COMMAND = Path(sys.executable).with_name("bayesreel")

pytestmark = pytest.mark.filterwarnings("error::bayesreel.Note")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def mean(**flags):
    return bayesreel.table(**{"prior": "uniform", **flags})["models"][0]["mean"]


@pytest.mark.parametrize(
    "data",
    [
        "hhth",
        [1, 1, 0, 1],
        (True, True, False, True),
        ["yes", "yes", "no", "yes"],
        np.array([1.0, 1.0, 0.0, 1.0], dtype="float32"),
        np.array([True, True, False, True]),
        pd.Series([1, 1, 0, 1], index=[7, 3, 9, 1], name='cured, "really"'),
        pd.Series([1, 1, 0, 1], name=3),
        pd.Series([1, 1, 0, 1], name="1"),
        pd.Series([1, 1, 0, 1], name="h"),
        pd.Series([1, 1, 0, 1], name="h t"),
        pd.DataFrame([1, 1, 0, 1]),
        pd.Series(["H", "H", "T", "H"], dtype="category"),
        pd.DataFrame({"cured": [1, 1, 0, 1]}),
        {"cured": [1, 1, 0, 1]},
    ],
)
def test_every_container_gives_the_same_posterior(data):
    assert mean(data=data) == pytest.approx(4 / 6)


@pytest.mark.parametrize(
    "data",
    [
        [None, 1, 1, 0, 1],
        np.array([1, 1, np.nan, 0, 1]),
        np.ma.array([1, 1, 0, 0, 1], mask=[0, 0, 1, 0, 0]),
        pd.Series([True, True, False, True, None], dtype="boolean"),
        pd.DataFrame({"cured": pd.array([1, None, 1, 0, 1], dtype="Int64")}),
    ],
)
def test_missing_values_are_skipped_with_a_warning_at_the_users_line(data):
    with pytest.warns(bayesreel.Note, match="skipped 1 missing") as caught:
        assert mean(data=data) == pytest.approx(4 / 6)
        bayesreel.figure(data=data).to_bytes("png")
    assert [warning.filename for warning in caught] == [__file__] * 2


def test_a_list_is_never_taken_for_a_tally_or_a_total():
    for counts in ([1, 2, 3, 4, 10], [1, 2, 3, 4, 5], [7]):
        expected = (1 + sum(counts)) / (1 + len(counts))
        assert mean(data=counts, family="poisson", prior="gamma(1,1)") == pytest.approx(expected)


def test_a_frame_has_columns_to_choose_from():
    trial = pd.DataFrame({"arm": ["drug", "drug", "none", "drug"], "cured": [1, 1, 0, 0]})
    with pytest.warns(bayesreel.Note, match="reading the column 'cured'"):
        assert mean(data=trial) == pytest.approx(3 / 6)
    assert mean(data=trial, column="cured", where="arm=drug") == pytest.approx(3 / 5)


def test_a_header_is_never_counted():
    for first, second in [(0, 1), (1, 0), ("H", "T"), ("yes", "no"), (True, False)]:
        frame = pd.DataFrame({first: [1, 1, 0], second: [0, 0, 0]})
        assert [mean(data=frame, column=name) for name in (first, second)] == pytest.approx([3 / 5, 1 / 5])
        with pytest.raises(bayesreel.Error, match="column"):
            mean(data=frame)


def test_a_frame_may_be_a_tally_or_hold_points():
    tally = pd.DataFrame({"side": ["H", "T"], "count": [30, 10]})
    with pytest.raises(bayesreel.Error, match="frequency"):
        mean(data=tally, column="side")
    assert mean(data=tally, column="side", frequency="count") == pytest.approx(31 / 42)
    assert bayesreel.table(data={"side": ["H", "T"], "who": ["a", "b"]}, column="side")["n"] == 2
    assert bayesreel.table(data={"x": [0.1, 0.5, 0.7], "y": [0.2, 0.1, 0.4]}, x="x", y="y", sigma=0.2)["n"] == 3


def test_keywords_are_the_flags():
    flags = "--counts 18/24 --prior A=uniform --prior beta(2,2) --hdi --x-range 0.2,1 --size 640x480 --title=-x"
    subprocess.run([COMMAND, "render", "posterior", *flags.split(), "--outcomes=cured,ill", "--format=png"], check=True)
    reel = bayesreel.figure(
        "posterior",
        counts="18/24",
        prior=["A=uniform", "beta(2,2)"],
        hdi=True,
        x_range=(0.2, 1),
        size=(640, 480),
        title="-x",
        outcomes=["cured", "ill"],
        seed=None,
    )
    assert reel.to_bytes("png") == Path("output/posterior.png").read_bytes()


def test_errors_have_the_message_and_the_hint():
    with pytest.raises(bayesreel.Error) as caught:
        bayesreel.figure("posterior", counts="3/2")
    assert "more heads than tosses" in caught.value.message and "140/250" in caught.value.hint
    with pytest.raises(bayesreel.Error) as caught:
        bayesreel.table(tosse=3)
    assert "--tosse" in caught.value.message and "--tosses" in caught.value.hint
    for kind, flags in [("all", {}), ("--watch", {}), ("kl", {"watch": True}), ("posterior", {"data": []})]:
        with pytest.raises(bayesreel.Error):
            bayesreel.figure(kind, **flags)
    with pytest.raises(TypeError, match="flat"):
        bayesreel.table(data=np.ones((2, 2)))


def test_save_replaces_only_its_own_files():
    first, second = (bayesreel.figure(data=data, size="320x240") for data in ("h", "t"))
    assert first.save("week 1/coin.GIF").read_bytes().startswith(b"GIF89a")
    assert second.save("week 1/coin.GIF").read_bytes() == second.to_bytes("gif")
    Path("mine.png").write_text("my work")
    with pytest.raises(bayesreel.Error, match="force=True"):
        first.save("mine.png")
    assert Path("mine.png").read_text() == "my work"
    assert first.save("mine.png", force=True).read_bytes().startswith(b"\x89PNG")
    with pytest.raises(bayesreel.Error, match="jpg"):
        first.save("coin.jpg")
    assert sorted(map(str, Path().rglob("*"))) == ["mine.png", "week 1", "week 1/coin.GIF"]


def example(language):
    manual = (PROJECT / "docs/python.md").read_text()
    return re.search(rf"^(`{{3,}}){language}\n(.*?)^\1$", manual, re.DOTALL | re.MULTILINE)[2]


def shows_player_or_picture(page):
    ran = subprocess.run(["node", PROJECT / "tests/browser/embedded.cjs", page], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout) == {"player": True, "picture": True}


def test_the_manuals_example_runs():
    with pytest.warns(bayesreel.Note):
        exec(example("python"))
    assert Path("cure.gif").exists()


def test_a_notebook_holds_the_player_and_a_picture(tmp_path):
    cell = "import bayesreel\nbayesreel.figure(data='hth', title='</img> \"&amp;')"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    nbclient.execute(notebook)
    (output,) = notebook.cells[0].outputs
    assert output.data["image/png"].startswith("iVBOR") and list(Path().iterdir()) == []
    (tmp_path / "cell.html").write_text("<!doctype html><meta charset=utf-8>" + output.data["text/html"])
    assert shows_player_or_picture(tmp_path / "cell.html")


def test_the_manuals_quarto_example_shows_the_player(monkeypatch):
    monkeypatch.setenv("QUARTO_PYTHON", sys.executable)
    Path("notes.qmd").write_text(example("markdown"))
    subprocess.run(["quarto", "render", "notes.qmd"], check=True)
    assert shows_player_or_picture("notes.html")
