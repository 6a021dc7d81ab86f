# Each fragment in this folder adds its target to BENCHMARKS. They run one at a time, so that none disturbs another.

.PHONY: bench
bench: ## Measure speed and memory, each beside a peer
	@$(NEED) $(BUILD_PACKAGES)
	@set -e; for benchmark in $(BENCHMARKS); do $(MAKE) $$benchmark; echo; done

# `$(COUNT) PROGRAM` runs an armel program on a CPU without an FPU, and counts its instructions.
COUNTER := build/bench/counter.so
COUNT := qemu-arm -cpu arm946 -L build/armel/sysroot -plugin $(COUNTER)

# `$(call unpack_peer,PACKAGES,FOLDER)` unpacks a peer's Debian packages for ARCH.
unpack_peer = PYTHONPATH=board/builder $(PYTHON) -B -c 'import archive, pathlib; \
	archive.unpack(archive.Archive("$(ARCH)").fetch("$(1)".split()), pathlib.Path("$(2)"))'

$(COUNTER): tests/bench/counter.c tests/bench/counter.h
	@mkdir -p $(@D)
	@cc $(LANGUAGE_FLAGS) $(WARNING_FLAGS) -Itests -O2 -shared -fPIC $< -o $@
