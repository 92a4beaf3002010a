# make bench: the figures of docs/figures.md. Use a quiet machine; it takes about two hours.
# make fuzz: every fuzzer for FUZZ_S seconds, or those that FUZZ names: make fuzz FUZZ=peer FUZZ_S=600
# make soak: a long evening, for SOAK_MINUTES. make threads: play tests under ThreadSanitizer.
.PHONY: bench fuzz fuzzers soak threads
FUZZ   ?= $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_S ?= 30
SOAK_MINUTES ?= 120

bench:
	@data/packaging/packages install build play web test bench
	@$(MAKE) programs web-files tests/web/node_modules/.package-lock.json $(AIDS:%=$(BUILD)/%)
	$(BUILD)/tests/aids/network_bench
	$(BUILD)/tests/aids/chaos_run 0 10000
	$(BUILD)/tests/aids/chaos_run 0 10000 modes
	$(BUILD)/tests/aids/chaos_run 0 500 crowd 32
	$(BUILD)/tests/aids/chaos_run 0 8 crowd 1000
	$(BUILD)/tests/aids/soiree_run 0 10000
	$(BUILD)/tests/aids/seek_bench
	tests/bench/robots $(BUILD)
	tests/bench/lan $(BUILD)
	tests/bench/join $(BUILD)
	tests/bench/gate $(BUILD)
	tests/bench/browser $(BUILD)
	$(BUILD)/tests/aids/crowd_bench
	tests/bench/graphics $(BUILD)

soak:
	@data/packaging/packages install build play web test
	@$(MAKE) programs web-files tests/web/node_modules/.package-lock.json $(BUILD)/tests/aids/typist
	tests/bench/soak $(BUILD) $(SOAK_MINUTES)

threads:
	@data/packaging/packages install build play test
	@$(MAKE) BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread' programs \
	    $(addprefix $(BUILD)/threads/tests/aids/,jukebox odd_router onlooker ws_relay)
	tests/bench/threads $(BUILD)/threads

fuzz:
	@data/packaging/packages install build test fuzz
	@$(MAKE) BUILD=$(BUILD)/fuzz CC=clang LDFLAGS=-fsanitize=fuzzer \
	    CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' fuzzers

fuzzers: $(FUZZ:%=fuzz-%)

# What it finds lands in $(BUILD), beside the corpus, which is kept from run to run.
fuzz-%: $(BUILD)/tests/fuzz/%_fuzz
	@mkdir -p $(BUILD)/corpus/$*
	@$< -max_total_time=$(FUZZ_S) -timeout=20 -artifact_prefix=$(BUILD)/$*- $(BUILD)/corpus/$* \
	    $(wildcard tests/fuzz/seeds/$*) >$(BUILD)/$*.log 2>&1 || { tail -n 60 $(BUILD)/$*.log; false; }
	@echo "$*: $$(grep '^Done' $(BUILD)/$*.log)"
