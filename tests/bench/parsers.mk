# How the cost of reading each kind of file grows with its size.

BENCHMARKS += bench-parsers
.PHONY: bench-parsers
bench-parsers: all $(COUNTER)
	@$(NEED) qemu-user time
	@$(MAKE) ARCH=armel build/armel/orrery
	@ORRERY_SHARE=$(SHARE) PYTHONPATH=tests/cli $(PYTHON) -B tests/bench/parsers.py $(COUNT)
