# Needs Rust (through rustup), Node 20+ and make. Everything else is fetched on first use.

PORT ?= 8080
CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/bricks

WASM_TARGET := wasm32-unknown-unknown
WASM := target/$(WASM_TARGET)/wasm/bricks_wasm.wasm
ENGINE := www/generated/bricks.wasm
# What the JavaScript's types are checked against. `check` keeps the last until the boundary itself changes.
BINDINGS := $(ENGINE)
TOOLS := target/tools
BINDGEN := $(TOOLS)/bindgen
RUNNER := $(TOOLS)/wasm-bindgen-test-runner
TOOL_SOURCES := Cargo.lock $(shell find crates/bricks-tools -type f)
WWW_PACKAGES := www/node_modules/.package-lock.json
TEST_PACKAGES := tests/node_modules/.package-lock.json
RUST_SOURCES := Cargo.toml Cargo.lock .cargo/config.toml $(shell find $(filter-out crates/bricks-cli crates/bricks-core crates/bricks-python crates/bricks-tools,$(wildcard crates/*)) -name Cargo.toml -o -path '*/src/*.rs')
FUZZ_VERSION := 0.13.2
FUZZ := $(CACHE)/cargo-fuzz-$(FUZZ_VERSION)/bin/cargo-fuzz
MODULES := -p bricks-wasm -p bricks-wasm-table
LIBRARIES := $(addprefix -p bricks-,syntax kernel games sweep prove list core)
NPM_BIN := www/node_modules/.bin
# Selected together, these two give their dependencies the same features, so the tests compile each once.
PROGRAMS := -p bricks-cli -p bricks-python
VENV := target/venv
PIP := $(VENV)/bin/pip install --quiet --disable-pip-version-check
MATURIN := $(VENV)/bin/maturin
PYTHON_PACKAGES := $(VENV)/packages.txt
PYTHON_CRATE := crates/bricks-python
BUILD_WHEEL := $(MATURIN) build --quiet --manifest-path $(PYTHON_CRATE)/Cargo.toml --interpreter $(VENV)/bin/python
VERIFIER := crates/bricks-prove/verify.py
RUFF = $(VENV)/bin/ruff $(1) --no-cache --config=$(PYTHON_CRATE)/pyproject.toml
# Each of these steps has long stretches on one core, which the others fill.
SIDE_BY_SIDE := --no-print-directory -j
IN_TURNS := $(if $(filter output-sync,$(.FEATURES)),--output-sync)
# These take as long as all the other tests in Rust, so `check` leaves them to `test`.
SLOW_TESTS := periods_that_take_millions_of_heaps every_period_proved_of_a_random_rule
NODE_TEST := node tools/with-tools.js --only=commands node --test --test-reporter=spec --test-concurrency=2

.PHONY: serve build site cli package wheel figures check test lint lint-native lint-web lint-python lint-workflows pictures format bench clean
.PHONY: test-native test-node test-built test-wasm test-product test-cli test-programs test-wheel test-python
.PHONY: test-browsers test-quarto test-latex test-install test-memory fuzz fuzz-prove wasm-target
.DELETE_ON_ERROR:

serve: site
	node www/tools/serve.js dist/site $(PORT)

build: site cli

site:
	@$(MAKE) $(SIDE_BY_SIDE) $(ENGINE) $(WWW_PACKAGES)
	node www/tools/build.js

cli:
	cargo build --locked --release -p bricks-cli

package: site
	node www/tools/package.js

wheel: figures $(MATURIN)
	rm -f dist/*.whl
	$(BUILD_WHEEL) --out dist

figures: site
	node www/tools/figures.js

# All that needs neither a browser nor a new wasm module, whose link-time optimisation takes minutes.
check:
	@$(MAKE) $(SIDE_BY_SIDE) $(IN_TURNS) BINDINGS=www/generated/bindings.d.ts SKIP="$(SLOW_TESTS)" \
		lint-native lint-web test-native test-node

test:
	@$(MAKE) $(SIDE_BY_SIDE) $(RUNNER) $(WASM) $(WWW_PACKAGES) $(TEST_PACKAGES) test-programs
	@$(MAKE) $(SIDE_BY_SIDE) $(ENGINE) $(PYTHON_PACKAGES)
	@$(MAKE) $(SIDE_BY_SIDE) $(IN_TURNS) lint test-native test-node test-built test-wasm test-python
	@$(MAKE) --no-print-directory -o package -o test-wheel test-product

lint: lint-native lint-web lint-python
	cargo clippy --locked --profile test $(LIBRARIES) $(MODULES) --all-targets --target $(WASM_TARGET) -- -D warnings

# In the tests' profile, Clippy shares their macros and build scripts.
lint-native:
	cargo fmt --all --check
	rustfmt --check --edition 2024 tests/fuzz/*.rs
	cargo clippy --locked --profile test $(LIBRARIES) $(PROGRAMS) --all-targets -- -D warnings

lint-web: $(BINDINGS) $(WWW_PACKAGES)
	$(NPM_BIN)/biome ci --error-on-warnings --config-path=.biome.json www tests $(PYTHON_CRATE)
	$(NPM_BIN)/tsc -p www

lint-python: $(PYTHON_PACKAGES)
	$(call RUFF,check) --target-version=py39 $(VERIFIER)
	$(call RUFF,check) --exclude=$(VERIFIER) --target-version=py310 .
	$(call RUFF,format) --check --target-version=py310 $(PYTHON_CRATE) tests/python
	$(VENV)/bin/mypy --config-file=$(PYTHON_CRATE)/pyproject.toml --cache-dir=target/mypy $(VERIFIER) $(PYTHON_CRATE)/python/bricks

test-native:
	cargo test --locked --no-fail-fast $(LIBRARIES) $(PROGRAMS) -- $(addprefix --skip=,$(SKIP))

test-node: test-cli $(TEST_PACKAGES)
	cd tests && $(NODE_TEST) *.test.js

test-built: package test-cli $(TEST_PACKAGES)
	cd tests && $(NODE_TEST) built/*.test.js

test-wasm: wasm-target $(RUNNER)
	PATH="$(CURDIR)/$(TOOLS):$$PATH" node tests/tools/with-tools.js \
		cargo test --locked --target $(WASM_TARGET) $(LIBRARIES) -p bricks-wasm --tests

# The command that the site is compared with. `test-native` has already built it.
test-cli:
	cargo build --locked --profile test $(PROGRAMS) --bin bricks

# The wheel in the tests' profile, installed as a user would install it.
test-wheel: figures test-cli $(PYTHON_PACKAGES)
	rm -rf target/wheel
	$(BUILD_WHEEL) --profile dev --compression-method stored --out target/wheel
	$(PIP) --force-reinstall --no-deps target/wheel/*.whl

test-python: test-wheel
	$(VENV)/bin/pytest --quiet -p no:cacheprovider tests/python

test-product: package test-cli test-wheel $(TEST_PACKAGES)
	cd tests && node tools/with-tools.js npx playwright test --project=product $(ONLY)

pictures: site $(TEST_PACKAGES)
	cd tests && node tools/with-tools.js npx playwright test --project=product --update-snapshots=changed site/pictures

# These are slow or need large tools, and so are no part of `make test`.
test-browsers: site test-cli $(TEST_PACKAGES)
	cd tests && CACHE="$(CACHE)" node tools/with-tools.js --also=browsers npx playwright test --project=release browsers

test-quarto: site $(TEST_PACKAGES)
	cd tests && CACHE="$(CACHE)" node tools/with-tools.js --also=quarto npx playwright test --project=release quarto

test-latex: test-cli $(TEST_PACKAGES)
	cd tests && node tools/with-tools.js --also=latex npx playwright test --project=release latex

test-install: wheel $(TEST_PACKAGES)
	cd tests && node tools/with-tools.js --only=commands npx playwright test --project=release install

lint-workflows:
	CACHE="$(CACHE)" node tests/tools/with-tools.js --only=workflows sh -c '"$$ACTIONLINT"'

# MINUTES=1 shortens it.
test-memory: site $(TEST_PACKAGES)
	cd tests && MINUTES=$(or $(MINUTES),10) node tools/with-tools.js npx playwright test --project=release memory

# Each line of the seeds starts the corpus. Sanitizers would need a nightly compiler.
fuzz: $(FUZZ)
	mkdir -p target/fuzz/corpus && split -l 1 crates/bricks-core/tests/core/seeds.txt target/fuzz/corpus/seed-
	"$(FUZZ)" run --fuzz-dir tests/fuzz --target-dir target/fuzz --sanitizer none notation target/fuzz/corpus -- \
		-max_total_time=$$((60 * $(or $(MINUTES),10))) -max_len=400 -timeout=10 -rss_limit_mb=1024 -artifact_prefix=target/fuzz/

fuzz-prove: $(FUZZ)
	mkdir -p target/fuzz/proofs
	"$(FUZZ)" run --fuzz-dir tests/fuzz --target-dir target/fuzz --sanitizer none prove target/fuzz/proofs -- \
		-max_total_time=$$((60 * $(or $(MINUTES),10))) -max_len=8 -timeout=300 -artifact_prefix=target/fuzz/

format: $(WWW_PACKAGES) $(PYTHON_PACKAGES)
	cargo fmt --all
	$(call RUFF,format) --target-version=py310 $(PYTHON_CRATE) tests/python
	$(NPM_BIN)/biome check --write --config-path=.biome.json www tests $(PYTHON_CRATE)

# ONLY=octal runs one of the benchmarks.
bench: build $(if $(filter python,$(or $(ONLY),python)),wheel) $(TEST_PACKAGES)
	rustc --edition 2024 -C opt-level=3 -C target-cpu=native -o target/scalar_baseline \
		crates/bricks-cli/examples/scalar_baseline.rs
	set -e; for bench in tests/bench/$(or $(ONLY),*).bench.js; do CACHE="$(CACHE)" PEER="$(PEER)" node tests/tools/with-tools.js node $$bench; done

clean:
	rm -rf target dist $(PYTHON_CRATE)/python/bricks/figures www/generated www/node_modules tests/node_modules tests/results

# Installed once, before the steps that need them run side by side.
test-programs:
	node tests/tools/with-tools.js true

wasm-target:
	@test -d "$$(rustc --print target-libdir --target $(WASM_TARGET))" || rustup target add $(WASM_TARGET)

$(BINDGEN): $(TOOL_SOURCES)
	cargo build --locked --profile tools -p bricks-tools
	@touch $@

# Clippy stands in for the compiler, as a run of its own would go through every dependency again.
$(RUNNER): $(TOOL_SOURCES)
	RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings \
		cargo build --locked --profile tools -p bricks-tools --features test-runner
	@touch $(BINDGEN) $@

$(MATURIN):
	$(or $(PYTHON),python3) -m venv $(VENV)
	$(PIP) $$(grep ^maturin tests/python/requirements.txt)

$(PYTHON_PACKAGES): tests/python/requirements.txt | $(MATURIN)
	$(PIP) --requirement $<
	cp $< $@

$(FUZZ):
	cargo install cargo-fuzz --version $(FUZZ_VERSION) --locked --debug --root "$(@:%/bin/$(@F)=%)"

%/node_modules/.package-lock.json: %/package.json %/package-lock.json
	cd $* && npm ci --no-audit --no-fund

# The small module is linked beside the whole one, and goes with it.
$(WASM): $(RUST_SOURCES) | wasm-target
	cargo build --locked --profile wasm --target $(WASM_TARGET) $(MODULES)
	@touch $@

$(ENGINE): $(WASM) $(BINDGEN)
	$(BINDGEN) $(WASM:.wasm=_table.wasm) $(@D)/table
	mv $(@D)/table/bindings_bg.wasm $(@D)/table/$(@F)
	$(BINDGEN) $(WASM) $(@D)
	mv $(@D)/bindings_bg.wasm $@

www/generated/bindings.d.ts: $(wildcard crates/bricks-wasm/src/*.rs)
	@$(MAKE) $(SIDE_BY_SIDE) $(ENGINE)
