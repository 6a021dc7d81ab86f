# Static checks. clang-tidy leaves a stamp for each file, so that a second run looks only at what changed.

LINT_PACKAGES := clang-format clang-tidy shellcheck flake8 mypy libsdl2-dev libcmocka-dev
C_FILES := $(sort $(shell find src tests board -name '*.[ch]' -o -name '*.inc'))
SHELL_FILES = $(shell grep -rlsIE '^.!.*/(env )?(ba)?sh$$' .ci board rootfs-overlay src tests)
PYTHON_FILES = $(shell find board tests -name '*.py')
TYPED_PYTHON_FILES = $(filter board/% tests/lint/%,$(PYTHON_FILES))
PRETTIER = $(NODE_TOOLS)/prettier --tab-width 4 --print-width 120 --log-level warn 'src/web/page/**/*.ts' 'tests/web/*.mjs'
TIDY_STAMPS := $(patsubst %.c,build/tidy/%.ok,$(filter %.c,$(C_FILES)))

# At its default depth the path analyser alone would take half of the time that CI has.
ANALYSER_LIMIT := -Xclang -analyzer-config -Xclang max-nodes=10000

.PHONY: lint lint-format lint-tidy lint-scripts lint-page lint-includes lint-circles lint-integers format
lint: ## Check format, C, shell, Python and TypeScript, the include directions, and that touch to pixel uses no floating point
	@$(NEED) $(BUILD_PACKAGES) $(LINT_PACKAGES) $(NPM_PACKAGE)
	@$(MAKE) lint-format lint-includes lint-circles lint-scripts lint-page lint-tidy lint-integers lint-unused

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-tidy: $(TIDY_STAMPS)

build/tidy/%.ok: %.c .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(SOURCE_FLAGS) -Itests $(ANALYSER_LIMIT) >$@ 2>&1 || { cat $@; exit 1; }
	@$(CC) $(SOURCE_FLAGS) -Itests -MM -MP -MT $@ -MF $(@:.ok=.d) $<

lint-scripts:
	@shellcheck -x $(SHELL_FILES)
	@$(PYTHON) -m flake8 $(PYTHON_FILES)
	@$(PYTHON) -m mypy --strict --cache-dir build/mypy --no-error-summary $(TYPED_PYTHON_FILES)

lint-page: $(WEB)/node.ready
	@$(PRETTIER) --check
	@$(NODE_TOOLS)/tsc --project src/web
	@$(NODE_TOOLS)/eslint --config src/web/eslint.config.mjs --max-warnings 0 src/web/page tests/web

lint-includes:
	@$(PYTHON) tests/lint/includes.py src

# Two tables list rows that call back into the file of their table.
lint-circles: $(filter-out %/scene/sections.o %/staff/staff.o,$(OBJECTS))
	@$(PYTHON) tests/lint/circles.py $^

format: $(WEB)/node.ready ## Lay out all C and TypeScript files as `make lint` wants them
	@clang-format -i $(C_FILES)
	@$(PRETTIER) --write

-include $(wildcard $(TIDY_STAMPS:.ok=.d))
