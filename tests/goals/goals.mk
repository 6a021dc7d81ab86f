# A recorded play climbs each shipped ladder. The tests replay them, and the gallery shows them.

.PHONY: plays gallery
plays: ## Record tests/goals/*.evemu afresh from plays.py
	@PYTHONPATH=tests/cli $(PYTHON) -B tests/goals/plays.py

gallery: all ## Write docs/gallery.md and its pictures from the scenes
	@$(NEED) python3-pil gifsicle
	@PYTHONPATH=tests/cli $(PYTHON) -B tests/goals/gallery.py $(PROGRAM) docs

$(OUT)/unit/exhibit/test_shipped_goals.log: $(wildcard tests/goals/*.evemu)
