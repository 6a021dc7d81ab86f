# Builds Orrery. `make help` lists the targets.

VERSION := 0.1.0
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
PYTHON := /usr/bin/python3
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell nproc)
endif

# Each variant has a folder of its own; the content is the same for all of them.
OUT := build$(if $(ARCH),/$(ARCH))$(if $(SANITIZE),/sanitize$(patsubst %,-%,$(filter thread,$(SANITIZE))))
SHARE := build/share/orrery
PROGRAM := $(OUT)/orrery
LIBRARY := $(OUT)/liborrery.a
NEED := board/install-packages.sh

BUILD_PACKAGES := gcc libc6-dev pkgconf libdrm-dev libevdev-dev libpng-dev libjpeg-dev libgif-dev libcsv-dev \
	libwebp-dev liblcms2-dev libfreetype-dev libharfbuzz-dev libfribidi-dev libunistring-dev libthai-dev \
	libminizip-dev libasound2-dev fonts-inter xplanet-images tzdata
LIBRARIES := libdrm libevdev libpng libjpeg libwebp libwebpdemux lcms2 freetype2 harfbuzz fribidi libthai
WINDOW ?= $(if $(ARCH),,$(shell $(PKG_CONFIG) --exists sdl2 2>/dev/null && echo yes))
ifeq ($(WINDOW),yes)
LIBRARIES += sdl2
endif

# Contraction would let a scene load to different bits on different machines. Dumb buffers map above 4 GiB.
LANGUAGE_FLAGS := -std=c11 -Isrc -ffp-contract=off -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64
WARNING_FLAGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes $(if $(CI),-Werror)
SANITIZERS := $(if $(filter thread,$(SANITIZE)),-fsanitize=thread,-fsanitize=address -fsanitize=undefined)
SANITIZE_FLAGS := $(if $(SANITIZE),-O1 -DCHECK_INVARIANTS $(SANITIZERS) -fno-sanitize-recover=all)
LIBRARY_FLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES)))
# libunistring is linked in, because its name differs between Debian 12 and 13, and one package serves both.
LIBRARY_LINKS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -l:libunistring.a -lgif -lcsv -lminizip -lm -pthread
SOURCE_FLAGS = $(LANGUAGE_FLAGS) $(WARNING_FLAGS) $(LIBRARY_FLAGS) -DORRERY_VERSION='"$(VERSION)"'
COMPILE = $(CC) $(SOURCE_FLAGS) $(TARGET_FLAGS) $(CPPFLAGS) $(CFLAGS) $(SANITIZE_FLAGS) -MMD -MP
LINK = $(CC) $(TARGET_FLAGS) $(CFLAGS) $(SANITIZE_FLAGS) $(LDFLAGS) $(TARGET_LINK_FLAGS) -Wl,--as-needed

UNUSED_WINDOW := $(if $(filter yes,$(WINDOW)),%_absent.c,%_sdl.c)
SOURCES := $(filter-out src/bake/% src/web/% $(UNUSED_WINDOW),$(sort $(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c)))
OBJECTS := $(SOURCES:%.c=$(OUT)/objects/%.o)
MAIN := $(OUT)/objects/src/cli/main.o
OVERLAY := rootfs-overlay/usr/share/orrery
CONTENT := $(patsubst $(OVERLAY)/%,$(SHARE)/%,$(sort $(shell find $(OVERLAY) -type f 2>/dev/null)))

.PHONY: default all always content run install clean help
.DELETE_ON_ERROR:
.SECONDARY:
default: ## Install what is missing and build build/orrery (ARCH=armel, armhf or arm64 cross-builds; SANITIZE=1)
	@$(NEED) $(BUILD_PACKAGES)
	@$(MAKE) all

all: $(PROGRAM) content ## The same without installing anything

include $(sort $(wildcard board/*.mk src/*/*.mk tests/*/*.mk))

content: $(CONTENT)

$(SHARE)/%: $(OVERLAY)/%
	@install -D -m 644 $< $@

$(OUT)/objects/%.o: %.c | $(TOOLCHAIN)
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(COMPILE) -c $< -o $@

# Dates cannot show that the choice of sources has changed, as it does when SDL is installed or a file is deleted.
$(OUT)/objects/list: always
	@mkdir -p $(@D)
	@echo $(OBJECTS) | cmp -s - $@ || echo $(OBJECTS) >$@

$(LIBRARY): $(filter-out $(MAIN),$(OBJECTS)) $(OUT)/objects/list
	@rm -f $@
	@$(AR) rcsD $@ $(filter %.o,$^)

$(PROGRAM): $(MAIN) $(LIBRARY)
	@echo "  LD  $@"
	@$(LINK) $^ $(LIBRARY_LINKS) -o $@

run: ## Install what is missing, build, and start the exhibit (SCENE=name chooses a scene)
	@$(NEED) $(BUILD_PACKAGES) libsdl2-dev
	@$(MAKE) all
	@board/run-exhibit.sh $(PROGRAM) $(SCENE)

install: default ## Install under PREFIX (/usr/local); DESTDIR is honoured
	install -D -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin/orrery"
	cd $(SHARE) && find . -type f -exec install -D -m 644 {} "$(abspath $(DESTDIR)$(PREFIX))/share/orrery/{}" \;

clean: ## Remove all that was built
	rm -rf build

help: ## Show this list
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' $(filter-out %.d,$(MAKEFILE_LIST)) | expand -t 14

-include $(shell find $(OUT)/objects -name '*.d' 2>/dev/null)
