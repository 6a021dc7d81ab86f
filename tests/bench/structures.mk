# The rover scene's physics beside Chipmunk2D.

BENCHMARKS += bench-structures
CHIPMUNK := $(if $(ARCH),$(OUT)/bench/chipmunk)

.PHONY: bench-structures chipmunk-package
bench-structures: all $(COUNTER) build/bench/structures
	@$(NEED) qemu-user
	@$(MAKE) ARCH=armel build/armel/bench/structures
	@$(PYTHON) -B tests/bench/structures.py $(COUNT)

chipmunk-package:
	@$(NEED) libchipmunk-dev

build/tidy/tests/bench/structures_peer.ok build/objects/tests/bench/structures_peer.o: | chipmunk-package

ifneq ($(ARCH),)
$(OUT)/objects/tests/bench/structures_peer.o: SOURCE_FLAGS += -isystem $(CHIPMUNK)/usr/include
$(OUT)/objects/tests/bench/structures_peer.o: | $(CHIPMUNK)/usr

$(CHIPMUNK)/usr: | $(TOOLCHAIN)
	@$(call unpack_peer,libchipmunk-dev,$(CHIPMUNK))
endif

$(OUT)/bench/structures: $(addprefix $(OUT)/objects/tests/bench/,structures.o structures_peer.o) $(LIBRARY)
	@mkdir -p $(@D)
	@$(LINK) $^ $(if $(ARCH),-L$(CHIPMUNK)/usr/lib/$(TRIPLET)) -l:libchipmunk.a $(LIBRARY_LINKS) -o $@
