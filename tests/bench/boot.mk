# The time from the kernel's start to the first frame of the exhibit.

BENCHMARKS += bench-boot
.PHONY: bench-boot
bench-boot:
	@$(NEED) $(EMULATOR_PACKAGES)
	@$(MAKE) image BOARD=virt PAGE=no
	@$(BUILDER)/run_board.py time build/orrery-virt.img
