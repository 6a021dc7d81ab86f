# The page in Debian's Chromium. WEB_TESTS narrows the run.

WEB_TESTS ?= $(sort $(wildcard tests/web/*.test.mjs))

.PHONY: test-web
test-web: ## Build the page, and use it in Chromium as a visitor and an educator would
	@$(NEED) $(BUILD_PACKAGES) $(TEST_PACKAGES) chromium
	@$(MAKE) web MAPS=$(BOARD_TEST_MAPS)
	@$(MAKE) all
	@for file in $(WEB_TESTS); do node $$file >$(WEB)/test.log || { cat $(WEB)/test.log; exit 1; }; grep '^ok' $(WEB)/test.log; done
