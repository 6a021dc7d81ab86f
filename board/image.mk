# Images for memory cards, and the Debian package. Both carry the real planet maps unless MAPS=generated, and
# the browser page unless PAGE=no.

BOARDS := $(patsubst board/%/board.ini,%,$(wildcard board/*/board.ini))
IMAGE_PACKAGES := $(BUILDER_PACKAGES) python3-libfdt binutils kmod mtools e2fsprogs lz4 device-tree-compiler
EMULATOR_PACKAGES := qemu-system-arm
RELEASE_MAPS = $(if $(filter file,$(origin MAPS)),real,$(or $(MAPS),real))
BUILD_PAGE = $(if $(filter no,$(PAGE)),true,$(MAKE) web SANITIZE= MAPS=$(RELEASE_MAPS))
board_architecture = $(shell sed -n 's/^architecture = //p' board/$(1)/board.ini)

.PHONY: image deb dist run-board
image: ## Build build/orrery-BOARD.img for a memory card: BOARD=rpi (Zero, 1), rpi64 (3, 4, 400, Zero 2), rpi5 or virt
	$(if $(filter $(BOARD),$(BOARDS)),,$(error Name a board: make image BOARD=$(subst $() ,|,$(BOARDS))))
	@$(NEED) $(BUILD_PACKAGES) $(IMAGE_PACKAGES)
	@$(MAKE) all ARCH=$(call board_architecture,$(BOARD)) SANITIZE= MAPS=$(RELEASE_MAPS)
	@+$(BUILD_PAGE)
	@$(BUILDER)/image.py $(BOARD) $(VERSION) build/orrery-$(BOARD).img
	@echo "Built build/orrery-$(BOARD).img"

deb: ## Build build/orrery_VERSION_ARCH.deb for Debian or Raspberry Pi OS (ARCH=arm64, armhf or amd64; default: this machine's)
	@$(NEED) $(BUILD_PACKAGES) $(BUILDER_PACKAGES) binutils
	@$(MAKE) all SANITIZE= MAPS=$(RELEASE_MAPS)
	@+$(BUILD_PAGE)
	@$(BUILDER)/package.py $(or $(ARCH),$(HOST_ARCH)) $(VERSION) build$(if $(ARCH),/$(ARCH))/orrery

# Raspberry Pi Imager needs whole addresses, so DIST_URL says where the files will lie.
DIST_URL ?= file://$(abspath build/dist)
DIST_BOARDS := $(filter-out virt,$(BOARDS))
DIST_ARCHITECTURES := arm64 armhf amd64

dist: ## Gather what a museum downloads in build/dist: images, packages, the page, checksums and a list for Pi Imager
	@$(NEED) xz-utils
	@for board in $(DIST_BOARDS); do $(MAKE) image BOARD=$$board PAGE=yes || exit; done
	@for arch in $(DIST_ARCHITECTURES); do $(MAKE) deb ARCH=$$arch PAGE=yes || exit; done
	@$(BUILDER)/dist.py $(VERSION) "$(DIST_URL)" "$(DIST_BOARDS)" "$(DIST_ARCHITECTURES)"

run-board: ## Build the virt image and show it in QEMU
	@$(NEED) $(EMULATOR_PACKAGES) $(if $(DISPLAY)$(WAYLAND_DISPLAY),qemu-system-gui)
	@$(MAKE) image BOARD=virt PAGE=no
	@$(BUILDER)/run_board.py show build/orrery-virt.img
