# The benchmark's targets. The work is done by mk/run.mk, under a lock on the results.
reports := $(addprefix $(results)/,report.html summary.md samples.csv)
summaries := $(addprefix $(results)/,data.json stats.json run.json)
asked_files := $(filter-out $(reports),$(filter $(results)/%,$(patsubst ./%,%,$(MAKECMDGOALS))))
sample_files := $(filter-out $(summaries),$(asked_files))
whole_run := $(filter all $(summaries),$(asked_files) $(MAKECMDGOALS))

locked = $(if $(dry_run),,exec $(home)scripts/bench/lock-results $(call quote,$(results)))

.PHONY: all whole-run sample-files import status table zip stop hardhat-test clean $(asked_files)
all $(filter $(summaries),$(asked_files)): whole-run ;
$(sample_files): sample-files ;

ifeq ($(SHARD),)
whole-run: programs | $(if $(sample_files),sample-files)
	@$(locked) $(MAKE) -f $(home)mk/run.mk $(sort $(or $(whole_run),all))
endif

sample-files: programs
	@$(locked) $(MAKE) -f $(home)mk/run.mk TASKS= FILES=$(call quote,$(sample_files:$(results)/%=%)) files

import: programs
	@$(if $(and $(strip $(FROM)),$(given_dataset)),,$(error say what to import, and which prompts it answers: \
		make import FROM=replies.jsonl DATASET=...))
	@$(locked) $(MAKE) -f $(home)mk/run.mk IMPORT_FROM=$(call quote,$(FROM)) all

after_run := $(if $(whole_run),whole-run) $(filter import,$(MAKECMDGOALS))

status: programs | $(after_run)
	@$(call plan,,--status $(call option,--shard,$(SHARD)))

table: programs | $(after_run)
	@$(BIN)/stats --table $(results)/data.json

zip: | $(after_run)
	@$(home)scripts/bench/zip-results $(results) output_pipeline.zip

hardhat-test: programs
	@GAS_LIMIT=$(GAS_LIMIT) $(home)scripts/bench/hardhat-test $(call quote,$(SAMPLE))

stop: $(BIN)/sol-compile
	@$(BIN)/sol-compile --stop-workers

clean:
	@test ! -x $(BIN)/sol-compile || $(BIN)/sol-compile --stop-workers
	@test ! -d $(run) || $(home)scripts/bench/lock-results $(results) $(home)scripts/bench/clean-results $(results)
	@rm -rf $(if $(filter bin,$(BIN)),bin $(OBJECTS) build/man)

ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif
