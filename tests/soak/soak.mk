# Tries to wear the exhibit out. Other fragments add their targets to SOAKS; SHORT=1 is the form that CI runs.

SOAKS += soak-exhibit
SOAK_SEED ?= 1

.PHONY: soak soak-exhibit
soak: ## 24 hours of random play, ten minutes under sanitizers, power cuts and unplugs (SHORT=1 for a brief form)
	@$(NEED) $(BUILD_PACKAGES)
	@set -e; for soak in $(SOAKS); do $(MAKE) $$soak; done

soak-exhibit: content build/soak
	@$(MAKE) SANITIZE=1 build/sanitize/soak
	@ORRERY_SHARE=$(SHARE) build/soak $(if $(SHORT),20,1440) 60 $(SOAK_SEED)
	@ORRERY_SHARE=$(SHARE) build/sanitize/soak 10 $(if $(SHORT),30,1) $(SOAK_SEED)

$(OUT)/soak: $(addprefix $(OUT)/objects/tests/,soak/soak.o unit/exhibit/mob.o) $(LIBRARY)
	@$(LINK) $^ $(LIBRARY_LINKS) -o $@
