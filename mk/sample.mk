# The stages of one sample, the one that the first goal belongs to. Started by mk/model.mk.
# Stages depend on the stamps that mk-gen keeps, never on the time of a tool or a dataset file.
folder := $(patsubst %/,%,$(dir $(firstword $(MAKECMDGOALS))))
iteration := $(firstword $(subst ., ,$(notdir $(MAKECMDGOALS))))
task := $(notdir $(folder))
sample := $(folder)/$(iteration)
repairs := $(addprefix $(sample).,$(ROUNDS))
tries := $(sample) $(repairs)

run := $(RESULTS_DIR)/.run
files := $(RESULTS_DIR)/.tasks/$(task)
visible_tests := $(RESULTS_DIR)/extracted_tests/$(task).js
generate := $(TOOLS)/ollama-gen --json $(MODEL_FLAGS) $(SERVER_FLAGS) --iteration $(iteration) \
	--store $(RESULTS_DIR)/.replies --reference $(files)/reference.sol
judge := $(TOOLS)/json-merge --task $(files)/task.json --model $(MODEL_NAME)
grades := %.gen.json %.slither.json %.hardhat.json %.hidden.json $(run)/tasks/$(task).rules $(run)/tools/merge

export SOLASSAY_FAILURE_FILE := $(sample).failed
.NOTPARALLEL:
.DELETE_ON_ERROR:
.PHONY: $(STALE_STAMPS)

$(sample).gen.json: $(run)/requests/$(PART)/$(task)
	@$(generate) $(files)/prompt.md -o $@

$(tries:=.txt): %.txt: %.gen.json
	@$(TOOLS)/json-merge --reply $< -o $@

$(tries:=.sol): %.sol: %.txt $(run)/tools/extract
	@$(TOOLS)/sol-extract --test $(visible_tests) $< -o $@

$(tries:=.solc.json): %.solc.json: %.sol $(run)/tools/compile
	@$(TOOLS)/sol-compile $(COMPILE_FLAGS) $< -o $@

$(tries:=.slither.json): %.slither.json: %.solc.json $(run)/tools/slither
	@$(TOOLS)/sol-slither $(SLITHER_FLAGS) $< -o $@

$(tries:=.hardhat.json): %.hardhat.json: %.solc.json $(run)/tasks/$(task).visible
	@$(TOOLS)/sol-test $(TEST_FLAGS) --test $(visible_tests) --helpers $(files)/helpers $< -o $@

$(tries:=.hidden.json): %.hidden.json: %.solc.json $(run)/tasks/$(task).hidden
	@$(TOOLS)/sol-test $(TEST_FLAGS) --test $(files)/hidden.js --helpers $(files)/helpers $< -o $@

$(sample).json: %.json: $(grades) $(repairs:=.json) $(run)/repair/$(PART) $(wildcard $(files)/reference.hardhat.json)
	@$(judge) --sample $* --rounds $(words $(ROUNDS)) --reference $(files)/reference.hardhat.json \
		--progress $(OWN)/progress --total $(SAMPLE_COUNT) -o $@

# $(call before,TRY) is the try before it. With nothing to mend, its feedback is empty and the
# model is not asked.
before = $(patsubst %>$1,%,$(filter %>$1,$(join $(tries:=>),$(repairs))))
.SECONDEXPANSION:

$(repairs:=.feedback.md): %.feedback.md: $$(addprefix $$(call before,$$*),.slither.json .hardhat.json) \
		$(run)/tasks/$(task).rules $(run)/tools/feedback
	@$(TOOLS)/sol-feedback --task $(files)/task.json $(call before,$*) -o $@

$(repairs:=.gen.json): %.gen.json: %.feedback.md
	@$(generate) --after $(call before,$*).gen.json $< -o $@

$(repairs:=.json): %.json: $(grades)
	@$(judge) --sample $* -o $@
