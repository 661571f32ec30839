# Needs Rust (through rustup), Node 20+ and make. Everything else is fetched on first use.

PORT ?= 8080
CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/bricks

WASM_TARGET := wasm32-unknown-unknown
WASM := target/$(WASM_TARGET)/wasm/bricks_wasm.wasm
# The tool must be the very version of the library, and is slow to build, so it outlives the clone.
BINDGEN_VERSION := $(shell sed -n '/^name = "wasm-bindgen"$$/{n;s/[^0-9.]//gp;}' Cargo.lock)
BINDGEN_ROOT := $(CACHE)/wasm-bindgen-$(BINDGEN_VERSION)
BINDGEN := $(BINDGEN_ROOT)/bin/wasm-bindgen
WWW_PACKAGES := www/node_modules/.package-lock.json
TEST_PACKAGES := tests/node_modules/.package-lock.json
RUST_SOURCES := Cargo.toml Cargo.lock .cargo/config.toml $(shell find crates/bricks-core crates/bricks-wasm -name Cargo.toml -o -path '*/src/*.rs')
ENGINE := www/generated/bricks.wasm
FUZZ := $(CACHE)/cargo-fuzz/bin/cargo-fuzz
NPM_BIN := www/node_modules/.bin

.PHONY: serve build site cli package test lint test-native test-wasm test-product format bench wasm-target clean
.PHONY: test-browsers test-quarto test-install test-memory fuzz

serve: site
	node www/tools/serve.js dist/site $(PORT)

build: site cli

site: $(ENGINE)
	node www/tools/build.js

cli:
	cargo build --locked --release -p bricks-cli

package: site
	node www/tools/package.js

test: lint test-native test-wasm test-product

lint: $(ENGINE)
	cargo fmt --all --check
	rustfmt --check --edition 2024 tests/fuzz/notation.rs
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked -p bricks-core -p bricks-wasm --tests --target $(WASM_TARGET) -- -D warnings
	$(NPM_BIN)/biome ci --error-on-warnings --config-path=.biome.json www tests
	$(NPM_BIN)/tsc -p www

test-native:
	cargo test --locked -p bricks-core -p bricks-cli

test-wasm: wasm-target $(BINDGEN) $(TEST_PACKAGES)
	PATH="$(BINDGEN_ROOT)/bin:$$PATH" node tests/tools/with-tools.js \
		cargo test --locked --target $(WASM_TARGET) -p bricks-core -p bricks-wasm --tests

test-product: build package $(TEST_PACKAGES)
	cd tests && node tools/with-tools.js npx playwright test --project=product $(ONLY)

# These four are slow or need large tools, and so are no part of `make test`.
test-browsers: build $(TEST_PACKAGES)
	cd tests && CACHE="$(CACHE)" node tools/with-tools.js --also=browsers npx playwright test --project=release browsers

test-quarto: site $(TEST_PACKAGES)
	cd tests && CACHE="$(CACHE)" node tools/with-tools.js --also=quarto npx playwright test --project=release quarto

test-install: $(TEST_PACKAGES)
	cd tests && npx playwright test --project=release install

# MINUTES=1 shortens it.
test-memory: site $(TEST_PACKAGES)
	cd tests && MINUTES=$(or $(MINUTES),10) node tools/with-tools.js npx playwright test --project=release memory

# Each line of the seeds starts the corpus. Sanitizers would need a nightly compiler.
fuzz: $(FUZZ)
	mkdir -p target/fuzz/corpus && split -l 1 crates/bricks-core/tests/core/seeds.txt target/fuzz/corpus/seed-
	"$(FUZZ)" run --fuzz-dir tests/fuzz --target-dir target/fuzz --sanitizer none notation target/fuzz/corpus -- \
		-max_total_time=$$((60 * $(or $(MINUTES),10))) -max_len=400 -timeout=10 -rss_limit_mb=1024 -artifact_prefix=target/fuzz/

format: $(WWW_PACKAGES)
	cargo fmt --all
	$(NPM_BIN)/biome check --write --config-path=.biome.json www tests

# ONLY=octal runs one of the benchmarks.
bench: build
	rustc --edition 2024 -C opt-level=3 -C target-cpu=native -o target/scalar_baseline \
		crates/bricks-cli/examples/scalar_baseline.rs
	set -e; for bench in tests/bench/$(or $(ONLY),*).bench.js; do CACHE="$(CACHE)" PEER="$(PEER)" node $$bench; done

clean:
	rm -rf target dist www/generated www/node_modules tests/node_modules tests/results

wasm-target:
	@test -d "$$(rustc --print target-libdir --target $(WASM_TARGET))" || rustup target add $(WASM_TARGET)

$(BINDGEN):
	cargo install wasm-bindgen-cli --version $(BINDGEN_VERSION) --debug --root "$(BINDGEN_ROOT)"

$(FUZZ):
	cargo install cargo-fuzz --debug --root "$(CACHE)/cargo-fuzz"

%/node_modules/.package-lock.json: %/package.json %/package-lock.json
	cd $* && npm ci --no-audit --no-fund

# Cargo skips link-time optimisation, which saves a tenth of the size, unless the cdylib is built alone.
# Sorting by name puts like functions together, and so they pack better.
$(ENGINE): $(RUST_SOURCES) $(BINDGEN) | $(WWW_PACKAGES) wasm-target
	cargo rustc --locked --profile wasm --target $(WASM_TARGET) -p bricks-wasm --crate-type cdylib
	"$(BINDGEN)" $(WASM) --target web --omit-default-module-path --out-dir $(@D) --out-name bindings
	$(NPM_BIN)/wasm-opt -O2 --debuginfo --reorder-functions-by-name $(@D)/bindings_bg.wasm -o $(@D)/named.wasm
	$(NPM_BIN)/wasm-opt --strip-debug --strip-producers $(@D)/named.wasm -o $@
