# One run: plan it, take the models in turn, and sum up. Started by mk/bench.mk.
include $(dir $(lastword $(MAKEFILE_LIST)))settings.mk

# One model at a time, so that a server loads each once. mk/model.mk runs in parallel.
.NOTPARALLEL:
.PHONY: all files references FORCE

# What a shard does not share with those that run beside it.
export OWN := $(run)$(if $(SHARD),/shards/$(firstword $(subst /, ,$(SHARD))))

export PLAN := $(shell $(if $(dry_run),,rm -rf $(OWN)/outages $(OWN)/prepared;) \
	$(call plan,$(if $(dry_run),,--directory=$(call quote,$(results))), \
	--install $(if $(dry_run),--dry-run) $(foreach file,$(FILES),--goal=$(call quote,$(file))) \
	$(call option,--shard,$(SHARD)) $(call option,--import,$(IMPORT_FROM)) $(if $(strip $(TASKS)),--some-tasks)))
ifeq ($(PLAN),)
$(error nothing was run)
endif
include $(PLAN)

SHOW_TABLE := yes
export RESULTS_DIR := $(results)
export TOOLS := $(BIN)
export SAMPLE_RULES := $(home)mk/sample.mk
export SERVER_FLAGS := $(server_flags) --outages=$(OWN)/outages
export COMPILE_FLAGS := $(compiler_flags) $(limit_flags)
export SLITHER_FLAGS := $(limit_flags)
export TEST_FLAGS := $(test_flags)
.PHONY: $(STALE_STAMPS)

ifdef unchecked

# A changed timestamp on an included file makes make start over, and so plan again.
$(PLAN): $(unchecked)
	@touch -d @1 $@

checked_task = $(notdir $(@D))
load = $(BIN)/sol-test $(test_flags) --load-only --helpers $(results)/.tasks/$(checked_task)/helpers -o $@
%.visible:
	@$(load) --test $(results)/extracted_tests/$(checked_task).js
%.hidden:
	@$(load) --test $(results)/.tasks/$(checked_task)/hidden.js

else

# Every model is checked before the first is asked anything.
early_check := $(sort $(asked_servers:%=server-%))
$(early_check): server-%: FORCE
	@$(BIN)/ollama-gen --check $(SERVER_FLAGS) $(flags_$*) --model '$(sort $(models_$*))'

references:
	@$(MAKE) --silent -f $(home)mk/model.mk PART=$(firstword $(parts)) references

finished := $(parts:%=$(OWN)/finished/%)
$(finished): $(OWN)/finished/%: FORCE
	@$(MAKE) --silent -f $(home)mk/model.mk PART=$* $(if $(FILES),named,$@)

files: $(early_check) $(finished) ;
all: $(results)/run.json $(results)/stats.json

$(results)/data.json: $(early_check) $(finished) $(run)/verdicts
	@$(BIN)/json-merge --list $(run)/verdicts -o $@

$(results)/run.json: $(results)/data.json $(run)/settings.json
	@$(BIN)/json-merge --list $(run)/verdicts --run $(run)/settings.json -o $@

$(results)/stats.json: $(results)/data.json $(run)/tools/stats
	@$(BIN)/stats $< -o $@ $(if $(SHOW_TABLE),&& echo && $(BIN)/stats --table $< 2>/dev/null)

endif
