# The audit environment's targets.
.PHONY: serve audit
serve: programs
	@exec $(BIN)/audit-server $(call option,--dataset,$(given_dataset)) $(SERVE_FLAGS)

audit: programs
	@$(locked) $(MAKE) -f mk/audit-run.mk
