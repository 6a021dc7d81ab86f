# Each tests/fuzz/fuzz_NAME.c is a libFuzzer target; FUZZ_SEEDS_NAME lists files to start from. The corpus grows in
# build/fuzz/corpus, and an input that fails is kept in build/fuzz/findings.

FUZZ_SECONDS ?= 300
FUZZ_TARGETS ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(sort $(wildcard tests/fuzz/fuzz_*.c)))
FUZZ_PACKAGES := clang libclang-rt-dev python3-pil
FUZZ := build/fuzz
FUZZ_FLAGS := -O1 -g -DCHECK_INVARIANTS -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_LIMITS := -max_len=16384 -timeout=10 -rss_limit_mb=1024 -malloc_limit_mb=256
FUZZ_OBJECTS = $(patsubst %.c,$(FUZZ)/objects/%.o,$(filter-out src/cli/main.c,$(SOURCES)) src/web/texts.c tests/fuzz/fuzzing.c)

FUZZ_SEEDS_scene = $(wildcard $(OVERLAY)/scenes/*.ini tests/samples/content/scene-*.ini)
FUZZ_SEEDS_settings = rootfs-overlay/etc/orrery.ini $(wildcard tests/samples/content/settings-*.ini)
FUZZ_SEEDS_entry = $(FUZZ_SEEDS_settings) $(OVERLAY)/scenes/first-orbit.ini
FUZZ_SEEDS_captions = $(wildcard $(OVERLAY)/languages/*.ini)
FUZZ_SEEDS_journeys = $(OVERLAY)/journeys.ini $(wildcard tests/samples/content/journeys-*.ini)
FUZZ_SEEDS_usage = $(wildcard tests/samples/content/usage-*.log)
FUZZ_SEEDS_state = $(wildcard tests/samples/*.state)
FUZZ_SEEDS_moves = tests/samples/data-2/content.previous/.orrery/left
FUZZ_SEEDS_world = $(wildcard tests/samples/world-*.bin)
FUZZ_SEEDS_draft = $(wildcard tests/samples/draft-*.ini)
FUZZ_SEEDS_table = $(wildcard tests/samples/tables/*)
FUZZ_SEEDS_recording = $(wildcard tests/samples/*.orrery)

.PHONY: fuzz fuzz-run
fuzz: ## Fuzz each parser for FUZZ_SECONDS (300); FUZZ_TARGETS="scene bmp" chooses some
	@$(NEED) $(BUILD_PACKAGES) $(FUZZ_PACKAGES)
	@$(MAKE) fuzz-run

fuzz-run: $(FUZZ_TARGETS:%=fuzz-run-%)

fuzz-run-%: $(FUZZ)/fuzz_% $(FUZZ)/seeds
	@mkdir -p $(FUZZ)/corpus/$* $(FUZZ)/seeds/$* $(FUZZ)/findings
	@$(if $(FUZZ_SEEDS_$*),cp $(FUZZ_SEEDS_$*) $(FUZZ)/seeds/$*)
	@$< $(FUZZ_LIMITS) -max_total_time=$(FUZZ_SECONDS) -dict=tests/fuzz/words.dict \
		-artifact_prefix=$(FUZZ)/findings/$*- $(FUZZ)/corpus/$* $(FUZZ)/seeds/$* >$(FUZZ)/$*.log 2>&1 \
		|| { grep -v '^#' $(FUZZ)/$*.log | tail -n 60 | cut -c -200; exit 1; }
	@sed -n 's/^#\([0-9]*\).DONE *cov: \([0-9]*\).*/fuzz $*: \1 inputs, \2 edges, no finding/p' $(FUZZ)/$*.log

$(FUZZ)/seeds: tests/fuzz/seeds.py
	@PYTHONPATH=tests/cli $(PYTHON) -B $< $@
	@touch $@

# Tracing their comparisons would take two thirds of the time, and no keyword or magic number hides in them.
$(addprefix $(FUZZ)/objects/src/,sim/%.o base/%.o text/unicode.o content/ini/suggestion.o): \
	FUZZ_TRACING := -fno-sanitize-coverage=trace-cmp

$(FUZZ)/objects/%.o: %.c
	@mkdir -p $(@D)
	@clang $(filter-out $(WARNING_FLAGS),$(SOURCE_FLAGS)) -Itests $(FUZZ_FLAGS) -fsanitize=fuzzer-no-link $(FUZZ_TRACING) \
		-MMD -MP -c $< -o $@

$(FUZZ)/liborrery.a: $(FUZZ_OBJECTS)
	@rm -f $@
	@$(AR) rcsD $@ $^

$(FUZZ)/fuzz_%: $(FUZZ)/objects/tests/fuzz/fuzz_%.o $(FUZZ)/liborrery.a
	@clang $(FUZZ_FLAGS) -fsanitize=fuzzer $^ $(LIBRARY_LINKS) -o $@

-include $(shell find $(FUZZ)/objects -name '*.d' 2>/dev/null)
