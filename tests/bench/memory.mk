# The peak memory of one process that has been everywhere. It stays in each scene until the history is full.

BENCHMARKS += bench-memory
.PHONY: bench-memory
bench-memory: content build/bench/memory
	@ORRERY_SHARE=$(SHARE) build/bench/memory 140

$(OUT)/bench/memory: $(addprefix $(OUT)/objects/tests/,bench/memory.o unit/exhibit/mob.o) $(LIBRARY)
	@mkdir -p $(@D)
	@$(LINK) $^ $(LIBRARY_LINKS) -o $@
