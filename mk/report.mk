# Reading a run. None of these asks the benchmarked models anything, or changes a score.
.PHONY: table report paper $(reports) partial compare export zip interpret
table report paper compare export zip interpret: programs | $(after_run)

table:
	@$(BIN)/stats --table $(results)/data.json

$(reports): report ;
report paper:
	@$(home)scripts/bench/report $(BIN) $(results) $@ $(call flags,K)

partial: programs
	@K=$(call quote,$(if $(filter K,$(given)),$K)) $(home)scripts/bench/partial $(BIN) $(results) $(study)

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
