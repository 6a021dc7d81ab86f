# The daemon's delay in showing a touch, and its use of the processor while idle.

BENCHMARKS += bench-daemon
.PHONY: bench-daemon
bench-daemon:
	@$(NEED) $(TEST_PACKAGES)
	@$(MAKE) content build/bench/daemon
	@build/bench/daemon

$(OUT)/bench/daemon: $(OUT)/objects/tests/bench/daemon.o $(OUT)/unit/support.a $(LIBRARY)
	@mkdir -p $(@D)
	@$(LINK) $^ $(LIBRARY_LINKS) $(UNIT_LINK_FLAGS) -lcmocka -o $@
