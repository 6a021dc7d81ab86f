# Moving sprites, beside pixman and SDL2's software blitter.

BENCHMARKS += bench-drawing
DRAWING_PACKAGES := libpixman-1-dev libsdl2-dev
DRAWING_PEERS := $(if $(ARCH),$(OUT)/bench/drawing-peers)

.PHONY: bench-drawing drawing-packages
bench-drawing: all $(COUNTER) build/bench/drawing
	@$(NEED) qemu-user
	@$(MAKE) ARCH=armel build/armel/bench/drawing
	@$(PYTHON) -B tests/bench/drawing.py $(COUNT)

drawing-packages:
	@$(NEED) $(DRAWING_PACKAGES)

build/tidy/tests/bench/drawing.ok build/objects/tests/bench/drawing.o: | drawing-packages
build/tidy/tests/bench/drawing.ok $(OUT)/objects/tests/bench/drawing.o: SOURCE_FLAGS += \
	$(addprefix -isystem $(DRAWING_PEERS)/usr/include,/pixman-1 /SDL2 $(if $(ARCH),/ /$(TRIPLET)))

ifeq ($(ARCH),)
DRAWING_LINKS := -lpixman-1 -lSDL2
else
# SDL's sound and window libraries are never called, so they are neither fetched nor linked.
DRAWING_LINKS := $(addprefix $(DRAWING_PEERS)/usr/lib/$(TRIPLET)/,libpixman-1.a libSDL2.a) \
	-no-pie -Wl,--unresolved-symbols=ignore-all
$(OUT)/objects/tests/bench/drawing.o: | $(DRAWING_PEERS)/usr
$(DRAWING_PEERS)/usr: | $(TOOLCHAIN)
	@$(call unpack_peer,$(DRAWING_PACKAGES),$(DRAWING_PEERS))
endif

$(OUT)/bench/drawing: $(OUT)/objects/tests/bench/drawing.o $(LIBRARY)
	@mkdir -p $(@D)
	@$(LINK) $^ $(DRAWING_LINKS) $(LIBRARY_LINKS) -o $@
