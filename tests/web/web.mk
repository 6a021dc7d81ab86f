# The page in Debian's Chromium. WEB_TESTS narrows the run.

WEB_TESTS ?= $(sort $(wildcard tests/web/*.test.mjs))

.PHONY: test-web
test-web: ## Build the page, and use it in Chromium as a visitor and an educator would
	@$(NEED) $(BUILD_PACKAGES) $(TEST_PACKAGES) chromium
	@$(MAKE) web MAPS=$(BOARD_TEST_MAPS)
	@$(MAKE) all
	@$(MAKE) $(WEB_TESTS:%=run-%)

run-tests/web/%:
	@node tests/web/$* >$(WEB)/$*.log || { cat $(WEB)/$*.log; exit 1; }
	@grep '^ok' $(WEB)/$*.log
