# The long form of staff mode's random test, under the sanitizers. The short form is a part of `make test`.

SOAKS += $(if $(SHORT),,soak-staff)

.PHONY: soak-staff
soak-staff: content
	@$(NEED) $(TEST_PACKAGES)
	@$(MAKE) SANITIZE=1 build/sanitize/unit/staff/test_monkey
	@ORRERY_MONKEY_STEPS=30000 build/sanitize/unit/staff/test_monkey
