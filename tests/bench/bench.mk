# Each fragment in this folder adds its target to BENCHMARKS. They run one at a time, so that none disturbs another.

.PHONY: bench
bench: ## Measure speed and memory, each beside a peer
	@$(NEED) $(BUILD_PACKAGES)
	@set -e; for benchmark in $(BENCHMARKS); do $(MAKE) $$benchmark; echo; done

# `$(COUNT) PROGRAM` runs an armel program on a CPU without an FPU, and counts its instructions.
COUNTER := build/bench/counter.so
COUNT := qemu-arm -cpu arm946 -L build/armel/sysroot -plugin $(COUNTER)

$(COUNTER): tests/bench/counter.c tests/bench/counter.h
	@mkdir -p $(@D)
	@cc $(LANGUAGE_FLAGS) $(WARNING_FLAGS) -Itests -O2 -shared -fPIC $< -o $@
