# `make web`: the program in WebAssembly, its content and the page's scripts, in one HTML file.

WEB := build/web
WEB_PAGE := build/orrery.html
# Other builds of Node bring their own npm, and conflict with Debian's.
NPM_PACKAGE = $(if $(shell command -v npm),,npm)
WEB_PACKAGES = $(BUILDER_PACKAGES) emscripten libharfbuzz-bin dpkg-dev bzip2 xz-utils $(NPM_PACKAGE)
NODE_TOOLS := $(WEB)/node_modules/.bin
WEB_SCRIPTS := $(sort $(wildcard src/web/page/*.ts src/web/page/*/*.ts))

# The pinned tools and libraries lie with all else that is built, and a link lets them find each other.
$(WEB)/node.ready: src/web/package.json src/web/package-lock.json
	@install -D -m 644 -t $(WEB) $^
	@npm ci --prefix $(WEB) --ignore-scripts --no-audit --no-fund --loglevel=error
	@ln -sfn ../../$(WEB)/node_modules src/web/node_modules
	@touch $@

$(WEB)/sources.ready: board/builder/web_sources.py src/web/libraries.mk
	@$(BUILDER)/web_sources.py $(WEB) $(WEB_LIBRARIES)
	@touch $@

.PHONY: web web-inputs web-page
web: ## Build build/orrery.html: the exhibit and its studio in one file, for a browser (MAPS=generated is quicker)
	@$(NEED) $(BUILD_PACKAGES) $(WEB_PACKAGES)
	@$(MAKE) web-inputs ARCH= MAPS=$(RELEASE_MAPS)
	@$(MAKE) web-page ARCH= WITH_EMSCRIPTEN=yes

web-inputs: $(WEB)/node.ready $(WEB)/sources.ready content

ifdef WITH_EMSCRIPTEN
# emcc spends a third of a second on itself for each file, so its compiler is called directly.
WEB_CC := $(shell emcc -v 2>&1 | sed -n 's/.*clang version \([0-9]*\).*/clang-\1/p') $(shell emcc --cflags) \
	-ffile-prefix-map=$(CURDIR)=.
WEB_COMMANDS := command content_arguments data_arguments $(addprefix command_,check convert report scenes translate)
WEB_SOURCES := $(sort $(wildcard src/web/*.c)) $(WEB_COMMANDS:%=src/cli/%.c) \
	$(filter-out src/cli/% src/platform/% src/base/fiber.c src/input/decoder.c src/picture/gif_writer.c,$(SOURCES))
WEB_OBJECTS := $(WEB_SOURCES:%.c=$(WEB)/objects/%.o)

$(WEB)/libraries/%.o: $(WEB)/sources/% src/web/libraries.mk
	@mkdir -p $(@D)
	@$(WEB_CC) -w -O2 -Isrc $(WEB_INCLUDES) $(FLAGS_$(firstword $(subst /, ,$*))) -c $< -o $@

$(WEB)/objects/%.o: %.c $(WEB)/sources.ready
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(WEB_CC) $(LANGUAGE_FLAGS) $(WARNING_FLAGS) -Wno-pass-failed $(WEB_INCLUDES) -DORRERY_VERSION='"$(VERSION)"' \
		-O2 -MMD -MP -c $< -o $@

# A browser's file system cannot exchange two folders in one step.
$(WEB)/objects/src/store/storage.o: WEB_CC += '-Drenameat2(...)=(errno = ENOSYS, -1)'

# The stack has the size that Linux gives. src/web/fiber.c explains Asyncify, whose calls need stand-ins until its pass.
ASYNCIFY_CALLS := start_unwind stop_unwind start_rewind stop_rewind
$(WEB)/linked.js: $(WEB_LIBRARY_OBJECTS) $(WEB_OBJECTS)
	@echo "  LD  $@"
	@echo 'mergeInto(LibraryManager.library, {$(foreach name,$(ASYNCIFY_CALLS),$(name): function() {},)});' >$(WEB)/asyncify.js
	@NODE_PATH=/usr/share/nodejs em++ -O1 $^ -o $@ --no-entry -lworkerfs.js -sENVIRONMENT=web,worker -sMODULARIZE \
		-sEXPORT_NAME=createProgram -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB -sASSERTIONS=0 \
		-sDYNAMIC_EXECUTION=0 -sWASM_BIGINT --js-library $(WEB)/asyncify.js -Wl,--strip-debug \
		-sEXPORTED_FUNCTIONS=_free -sEXPORTED_RUNTIME_METHODS=FS,ENV,ccall,UTF8ToString

# Only the engines pause, so only their calls through pointers are followed. The linker numbers namesakes.
OPTIMISE := wasm-opt $(WEB)/linked.wasm --mvp-features --enable-sign-ext --enable-mutable-globals
$(WEB)/program.wasm: $(WEB)/linked.js
	@emnm $(WEB)/objects/src/sim/engine_*.o | sed -n 's/.* t \(.*\)/\1([._][0-9]+)?/p' >$(WEB)/engines.txt
	@names=$$($(OPTIMISE) --print-function-map --quiet | cut -d : -f 2 | grep -xEf $(WEB)/engines.txt | paste -sd ,); \
		$(OPTIMISE) --asyncify --pass-arg=asyncify-ignore-imports --pass-arg=asyncify-ignore-indirect \
		--pass-arg=asyncify-addlist@$$names -O1 -o $@

$(WEB)/%.bundle.js: $(WEB_SCRIPTS) $(WEB)/linked.js $(WEB)/node.ready
	@$(NODE_TOOLS)/esbuild src/web/page/$*.ts --bundle --minify --target=es2022 --log-level=warning \
		--alias:linked-program=./$(WEB)/linked.js --outfile=$@

web-page: $(WEB_PAGE)

$(WEB_PAGE): $(WEB)/program.wasm $(patsubst %,$(WEB)/%.bundle.js,visit worker studio) $(shell find $(SHARE) -type f) \
		$(wildcard src/web/page/*.* docs/*.md board/builder/*.py)
	@$(BUILDER)/web_page.py $(WEB) $(VERSION) $@

-include $(wildcard $(WEB_OBJECTS:.o=.d))
endif
