#!/usr/bin/env bash
# Builds and installs both programs inside rattler-build. CMAKE_ARGS is a list of words.
set -euo pipefail
cmake -S packaging/conda -B build-vendored -G Ninja $CMAKE_ARGS -DVENDORED="$PWD/vendored" \
  -DCMAKE_INSTALL_PREFIX="$PWD/vendored"
cmake --build build-vendored --parallel "$CPU_COUNT" --target install
# A package must not fail on the false alarms of a newer optimiser; `./run portable` checks the warnings.
cmake -S . -B build-conda -G Ninja --compile-no-warning-as-error $CMAKE_ARGS -DCMAKE_PREFIX_PATH="$PREFIX;$PWD/vendored" \
  -DCMAKE_FIND_ROOT_PATH="$PREFIX;$PWD/vendored;$CONDA_BUILD_SYSROOT" -DLOGODDS_TESTS=OFF -DLOGODDS_UNITY=ON
cmake --build build-conda --parallel "$CPU_COUNT" --target install
