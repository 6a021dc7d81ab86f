# The size of the browser page, and the time to its first frame.

BENCHMARKS += bench-web
.PHONY: bench-web
bench-web:
	@$(NEED) chromium
	@$(MAKE) web
	@node tests/web/timing.mjs | grep '^page'
