# Needs Python 3.11 or later, a C++20 compiler and make. Everything else goes into .venv.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
CPP := $(shell find cpp bench examples -name '*.cpp' -o -name '*.hpp')
CMAKE_FILES := CMakeLists.txt $(shell find cpp -name CMakeLists.txt)
export PATH := $(BIN):$(PATH)

.PHONY: demo test lint format bench bench-cpp clean

demo: .venv/.built
	$(BIN)/phonocore demo -o report.html

# make test DATA=folder also runs the tests on real corpora, and CHROMIUM=program those in a
# browser.
test: .venv/.test
	$(BIN)/python -m pytest $(if $(DATA),--data="$(DATA)") $(if $(CHROMIUM),--chromium="$(CHROMIUM)")

lint: .venv/.lint .venv/.test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/clang-format --dry-run --Werror $(CPP)

format: .venv/.lint
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet
	$(BIN)/clang-format -i $(CPP)

bench: .venv/.bench
	$(BIN)/python bench/speed.py

# Needs Google Benchmark (libbenchmark-dev).
bench-cpp: .venv/.tools
	$(BIN)/cmake -S . -B build/bench -G Ninja -DPHONOCORE_BENCHMARKS=ON
	$(BIN)/cmake --build build/bench
	for kernel in count divergence merge; do build/bench/bench/cpp/bench_$$kernel || exit; done

clean:
	rm -rf .venv build dist

.venv/.tools:
	$(PYTHON) -m venv .venv
	$(PIP) install "scikit-build-core>=0.11" "pybind11>=3" cmake ninja
	touch $@

INSTALL := $(PIP) install --no-build-isolation --config-settings=build-dir=build/python --editable

.venv/.built: .venv/.tools pyproject.toml $(CPP) $(CMAKE_FILES)
	$(INSTALL) .
	touch $@

.venv/.test .venv/.lint .venv/.bench .venv/.fuzz: .venv/.%: .venv/.built
	$(INSTALL) ".[$*]"
	touch $@
