# Reading a run. None of these asks the benchmarked models anything, or changes a score.
INTERPRETER ?=

.PHONY: report $(reports) partial compare export interpret
$(reports): report ;
report: programs | $(after_run)
	@$(home)scripts/bench/report $(BIN) $(results)

partial: programs
	@list=$$(mktemp) && trap 'rm $$list' EXIT && $(call plan,,--finished=$$list) && \
		$(BIN)/json-merge --list $$list -o $(results)/partial.data.json
	@$(BIN)/stats $(results)/partial.data.json -o $(results)/partial.stats.json
	@$(BIN)/stats --table $(results)/partial.data.json 2>/dev/null

compare: programs | $(after_run)
	@$(BIN)/stats --compare $(call quote,$(or $A,$(error make compare A=MODEL B=MODEL))) $(call quote,$B) $(results)/data.json

export: programs | $(after_run)
	@$(home)scripts/bench/export $(BIN) $(results)

interpreter = $(or $(INTERPRETER),$(shell jq -r '.models | map_values(select(.model != "reference")) | keys_unsorted[0] // ""' \
	$(results)/run.json),$(error name a model: make interpret INTERPRETER=llama3))

interpret: programs | $(after_run)
	@$(home)scripts/bench/interpret $(BIN) $(results) $(call quote,$(or $(QUESTIONS),$(home)prompts/interpret)) \
		$(call model_flags,$(interpreter)) $(server_flags)
