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
GENERATED := www/generated/bricks.wasm
NPM_BIN := www/node_modules/.bin

.PHONY: serve build site cli test lint test-native test-wasm test-product format bench wasm-target clean FORCE

serve: site
	node www/tools/serve.js dist/site $(PORT)

build: site cli

site: $(GENERATED)
	node www/tools/build.js

cli:
	cargo build --locked --release -p bricks-cli

test: lint test-native test-wasm test-product

lint: $(GENERATED)
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked -p bricks-core -p bricks-wasm --tests --target $(WASM_TARGET) -- -D warnings
	$(NPM_BIN)/biome ci --error-on-warnings --config-path=.biome.json www tests
	$(NPM_BIN)/tsc -p www

test-native:
	cargo test --locked -p bricks-core -p bricks-cli

test-wasm: wasm-target $(BINDGEN) $(TEST_PACKAGES)
	PATH="$(BINDGEN_ROOT)/bin:$$PATH" node tests/tools/with-tools.js \
		cargo test --locked --target $(WASM_TARGET) -p bricks-core -p bricks-wasm --tests

test-product: build $(TEST_PACKAGES)
	cd tests && node tools/with-tools.js npx playwright test $(ONLY)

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

%/node_modules/.package-lock.json: %/package.json %/package-lock.json
	cd $* && npm ci --no-audit --no-fund

$(WASM): FORCE | wasm-target
	cargo build --locked --profile wasm --target $(WASM_TARGET) -p bricks-wasm

$(GENERATED): $(WASM) $(BINDGEN) $(WWW_PACKAGES)
	"$(BINDGEN)" $(WASM) --target web --omit-default-module-path --out-dir www/generated --out-name bindings
	$(NPM_BIN)/wasm-opt -O2 --strip-debug www/generated/bindings_bg.wasm -o $@
