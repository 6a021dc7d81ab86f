# Whether each function is called by the program, the page or the tool that bakes the art.

.PHONY: lint-unused
lint-unused: $(OBJECTS) $(BAKE_OBJECTS) $(patsubst %.c,$(OUT)/objects/%.o,$(filter-out %/fiber.c,$(wildcard src/web/*.c)))
	@$(PYTHON) tests/lint/unused.py $^
