# Each fragment in this folder adds its target to BENCHMARKS. They run one at a time, so that none disturbs another.

.PHONY: bench
bench: ## Measure speed and memory, each beside a peer
	@$(NEED) $(BUILD_PACKAGES)
	@set -e; for benchmark in $(BENCHMARKS); do $(MAKE) $$benchmark; echo; done
