# One model's samples, in parallel. Started by mk/run.mk.
#
# Each sample is a make of its own that runs its stages back to back. As targets of this make, all
# the requests would be started before any grading.
include $(PLAN)

.PHONY: server references named $(named) $(STALE_STAMPS)
.DELETE_ON_ERROR:

stages := gen.json txt sol solc.json slither.json hardhat.json hidden.json
stages += $(foreach round,$(ROUNDS),$(addprefix $(round).,feedback.md $(stages) json))

$(OWN)/finished/$(PART): $(verdicts)
	@mkdir -p $(@D) && touch $@

$(verdicts): %.json: $(addprefix %.,$(stages))
	@$(MAKE) -f $(SAMPLE_RULES) $@

$(foreach stage,$(stages),$(verdicts:.json=.$(stage))):

named: $(named)
$(named):
	@$(MAKE) -f $(SAMPLE_RULES) SAMPLE_COUNT=0 $(goals)

# The gas of a solved sample is measured against the reference's.
references: $(patsubst $(RESULTS_DIR)/$(PART)/%/,$(RESULTS_DIR)/.tasks/%/reference.hardhat.json,$(sort $(dir $(verdicts))))
$(RESULTS_DIR)/.tasks/%/reference.hardhat.json: $(addprefix $(RESULTS_DIR)/.run/,tasks/%.reference tasks/%.visible tools/compile)
	@$(TOOLS)/sol-compile $(COMPILE_FLAGS) $(@D)/reference.sol | \
		$(TOOLS)/sol-test $(TEST_FLAGS) --test $(RESULTS_DIR)/extracted_tests/$*.js --helpers $(@D)/helpers -o $@

# Under -k, samples whose replies are stored go on without the server.
$(unanswered): | server
server:
	@$(TOOLS)/ollama-gen --check $(SERVER_FLAGS) $(MODEL_FLAGS)
