# Reading a run. None of these asks the benchmarked models anything, or changes a score.
.PHONY: table report $(reports) partial compare export zip interpret
table report compare export zip interpret: programs | $(after_run)

table:
	@$(BIN)/stats --table $(results)/data.json

$(reports): report ;
report:
	@$(home)scripts/bench/report $(BIN) $(results)

partial: programs
	@$(home)scripts/bench/partial $(BIN) $(results) $(study)

compare:
	@$(BIN)/stats --compare $(call quote,$(call need,A,MODEL B=MODEL)) $(call quote,$B) \
		$(results)/data.json

export:
	@$(home)scripts/bench/export $(BIN) $(results)

zip:
	@$(home)scripts/bench/zip-results $(results) output_pipeline.zip

interpret:
	@$(home)scripts/bench/interpret $(BIN) $(results) $(call quote,$(INTERPRETER)) \
		$(call quote,$(or $(QUESTIONS),$(home)prompts/interpret)) $(asking) $(patience)
