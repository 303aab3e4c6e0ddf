# The audit environment's targets.
.PHONY: serve audit
serve: programs
	@exec $(BIN)/audit-server $(call option,--dataset,$(call located,$(given_dataset))) $(SERVE_FLAGS)

audit: programs
	@$(locked) $(MAKE) -f $(home)mk/audit-run.mk
