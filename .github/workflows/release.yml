# Builds a wheel and a binary for each system, and keeps them as the run's artifacts.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu, binary: bayesreel }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, binary: bayesreel }
          - { runner: macos-latest, target: aarch64-apple-darwin, binary: bayesreel }
          - { runner: macos-15-intel, target: x86_64-apple-darwin, binary: bayesreel }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, binary: bayesreel.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: PyO3/maturin-action@v1
        with:
          working-directory: python
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out ../wheels
      - name: Try the wheel, and pack its binary
        run: |
          python -m pip install wheels/*.whl
          python -c "import bayesreel; bayesreel.figure(data='hth').save('try.gif')"
          python -m zipfile --extract wheels/*.whl unpacked
          cp unpacked/*.data/scripts/${{ matrix.binary }} .
          chmod +x ${{ matrix.binary }}
          tar -czf bayesreel-${{ matrix.target }}.tar.gz ${{ matrix.binary }} LICENSE
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: |
            wheels/*.whl
            bayesreel-*.tar.gz
