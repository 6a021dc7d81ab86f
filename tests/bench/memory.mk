# The peak memory of one process that has been everywhere. It stays in each scene until the history is full.

MEMORY_SECONDS ?= 140
BENCHMARKS += bench-memory
.PHONY: bench-memory
bench-memory: content build/bench/memory
	@$(NEED) qemu-user
	@$(MAKE) ARCH=armel build/armel/bench/memory
	@ORRERY_SHARE=$(SHARE) build/bench/memory $(MEMORY_SECONDS)
	@ORRERY_SHARE=$(SHARE) $(PYTHON) -B tests/bench/memory.py $(MEMORY_SECONDS)

$(OUT)/bench/memory: $(addprefix $(OUT)/objects/tests/,bench/memory.o unit/exhibit/mob.o) $(LIBRARY)
	@mkdir -p $(@D)
	@$(LINK) $^ $(LIBRARY_LINKS) -o $@
