.PHONY: test-cross
test-cross: ## Check that armel and arm64, under emulation, compute the same bits as this machine
	@$(NEED) $(BUILD_PACKAGES) $(TEST_PACKAGES) qemu-user
	@$(MAKE) all
	@$(MAKE) ARCH=armel all
	@$(MAKE) ARCH=arm64 all
	@$(PYTEST) tests/cross
