# Boots the images in QEMU. TESTS narrows the run, as in TESTS='tests/boards/test_play.py -k raspi0'.

TESTS ?= tests/boards
BOARD_TEST_PACKAGES := lintian exfatprogs cpio zstd libsdl2-dev xvfb xdotool qemu-user
BOARD_TEST_MAPS = $(if $(filter file,$(origin MAPS)),generated,$(or $(MAPS),generated))

.PHONY: test-boards board-test-inputs
test-boards: board-test-inputs ## Build the images and packages, and test them on real kernels in QEMU (SHORT=1: fewer)
	@ORRERY=$(abspath build/orrery) VERSION=$(VERSION) $(PYTEST) -n 2 $(if $(SHORT),-m 'not long') $(TESTS)

# One after the other, since they share the content in build/share.
board-test-inputs:
	@$(NEED) $(BUILD_PACKAGES) $(TEST_PACKAGES) $(EMULATOR_PACKAGES) $(BOARD_TEST_PACKAGES)
	@for board in $(BOARDS); do $(MAKE) image BOARD=$$board MAPS=$(BOARD_TEST_MAPS) || exit; done
	@for arch in '' arm64 armhf; do $(MAKE) deb ARCH=$$arch MAPS=$(BOARD_TEST_MAPS) || exit; done

SOAKS += soak-boards
.PHONY: soak-boards
soak-boards:
	@$(NEED) $(BUILD_PACKAGES) $(TEST_PACKAGES) $(EMULATOR_PACKAGES)
	@$(MAKE) image BOARD=virt PAGE=no MAPS=$(BOARD_TEST_MAPS)
	@ROUNDS=$(if $(SHORT),2,100) SOAK_SEED=$(SOAK_SEED) $(PYTEST) -n 2 -rP tests/boards/soak.py
