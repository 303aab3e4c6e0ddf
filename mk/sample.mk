# The stages of one sample, the one that the first goal belongs to. Started by mk/model.mk.
# Stages depend on the stamps that mk-gen keeps, never on the time of a tool or a dataset file.
folder := $(patsubst %/,%,$(dir $(firstword $(MAKECMDGOALS))))
iteration := $(firstword $(subst ., ,$(notdir $(MAKECMDGOALS))))
task := $(notdir $(folder))
sample := $(folder)/$(iteration)

run := $(RESULTS_DIR)/.run
files := $(RESULTS_DIR)/.tasks/$(task)
visible_tests := $(RESULTS_DIR)/extracted_tests/$(task).js

export SOLASSAY_FAILURE_FILE := $(sample).failed
.NOTPARALLEL:
.DELETE_ON_ERROR:
.PHONY: $(STALE_STAMPS)

$(sample).gen.json: $(run)/requests/$(PART)/$(task)
	@$(TOOLS)/ollama-gen --json $(MODEL_FLAGS) $(SERVER_FLAGS) --iteration $(iteration) \
		--store $(RESULTS_DIR)/.replies --reference $(files)/reference.sol $(files)/prompt.md -o $@

$(sample).txt: $(sample).gen.json
	@$(TOOLS)/json-merge --reply $< -o $@

$(sample).sol: $(sample).txt $(run)/tools/extract
	@$(TOOLS)/sol-extract --test $(visible_tests) $< -o $@

$(sample).solc.json: $(sample).sol $(run)/tools/compile
	@$(TOOLS)/sol-compile $(COMPILE_FLAGS) $< -o $@

$(sample).slither.json: $(sample).solc.json $(run)/tools/slither
	@$(TOOLS)/sol-slither $(SLITHER_FLAGS) $< -o $@

$(sample).hardhat.json: $(sample).solc.json $(run)/tasks/$(task).visible
	@$(TOOLS)/sol-test $(TEST_FLAGS) --test $(visible_tests) --helpers $(files)/helpers $< -o $@

$(sample).hidden.json: $(sample).solc.json $(run)/tasks/$(task).hidden
	@$(TOOLS)/sol-test $(TEST_FLAGS) --test $(files)/hidden.js --helpers $(files)/helpers $< -o $@

$(sample).json: $(addprefix $(sample).,gen.json slither.json hardhat.json hidden.json) \
		$(run)/tasks/$(task).rules $(run)/tools/merge
	@$(TOOLS)/json-merge --sample $(sample) --task $(files)/task.json --model $(MODEL_NAME) \
		--progress $(run)/progress --total $(SAMPLE_COUNT) -o $@
