# It builds nothing, so that it can say why a build would fail.
.PHONY: doctor
doctor:
	@PYTHON=$(PYTHON) $(home)scripts/setup/doctor $(BIN) $(call quote,$(results)) \
		$(foreach model,$(filter-out reference,$(MODELS)),$(call quote,$(model)) $(call model_flags,$(model)) --)
