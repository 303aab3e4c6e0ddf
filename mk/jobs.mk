# The three jobs. mk-gen plans whatever has many files to make, and runs make on its plan.
reports := $(addprefix $(results)/,report.html summary.md samples.csv comparisons.json)
summaries := $(addprefix $(results)/,data.json stats.json run.json)
asked_files := $(filter-out $(reports),$(filter $(results)/%,$(patsubst ./%,%,$(MAKECMDGOALS))))
sample_files := $(filter-out $(summaries),$(asked_files))
whole_run := $(filter all $(summaries),$(asked_files) $(MAKECMDGOALS))
after_run := $(if $(whole_run),whole-run) $(filter import,$(MAKECMDGOALS))
audit_tasks = $(if $(given_dataset),$(call dataset_flag,$(given_dataset))) $(call flags,MODE SPLIT)
typed = $(if $(findstring command,$(origin $1)),$($1))
need = $(or $(strip $($1)),$(error $1 is needed, as in: make $@ $1=$2))

.PHONY: all whole-run sample-files $(asked_files) import reask status slurm check-dataset \
	new-task flaws hardhat-test review serve audit demo demo-run doctor stop clean

all $(filter $(summaries),$(asked_files)): whole-run ;
$(sample_files): sample-files ;

whole-run: programs | $(filter reask,$(MAKECMDGOALS)) $(if $(sample_files),sample-files)
	@$(planner) --run=$(MAKE) $(study)

sample-files: programs
	@$(planner) --run=$(MAKE) $(study) \
		$(foreach file,$(sample_files:$(results)/%=%),--goal=$(call quote,$(file)))

import: programs
	@$(if $(given_dataset),,$(error say which prompts it answers: make import FROM=... DATASET=...))
	@$(planner) --run=$(MAKE) $(study) $(call flags,MODEL) \
		--import=$(call quote,$(call need,FROM,replies.jsonl))

reask: programs
	@$(planner) --reask

status: programs | $(after_run)
	@$(planner) --status $(study)

# Planning first finds a mistake before the jobs have waited in the queue.
slurm: programs
	@$(if $(SHARD),$(error SHARD goes with `all` and `status` only))
	@$(planner) --signature $(study) --shard=0/$(call quote,$(call need,SHARDS,8)) >/dev/null
	@SHARD_WRAPPER=$(call quote,$(SHARD_WRAPPER)) $(home)scripts/bench/slurm-submit \
		$(call quote,$(results)) $(SHARDS) $(MAKE_COMMAND) $(home)Makefile $(SBATCH_FLAGS)

check-dataset: programs
	@$(planner) --run=$(MAKE) --job=check $(call dataset_flag,$(DATASET)) $(grading) \
		$(call flags,MUTANTS VARIANTS)

new_tasks = $(call quote,$(or $(given_dataset),tasks))
ifeq ($(call typed,FROM),)
new-task:
	@$(home)scripts/bench/new-task $(call quote,$(NAME)) $(new_tasks)
else
new-task: programs
	@$(BIN)/sol-task -d $(new_tasks) $(call option,--name,$(call typed,NAME)) \
		$(call flags,ALL_TESTS CPU_LIMIT MEMORY_LIMIT) -- $(call quote,$(FROM:~/%=$(HOME)/%))
endif

flaws: programs
	@$(BIN)/audit-flaws $(call flags,TASKS) -- $(foreach path,$(or $(given_dataset),$(error DATASET is needed: the tasks to write flaws into)),$(call quote,$(path)))

hardhat-test: programs
	@GAS_LIMIT=$(call quote,$(GAS_LIMIT)) $(home)scripts/bench/hardhat-test $(call quote,$(SAMPLE))

# A benchmark's MODELS and API in config.mk must not send private code to a hosted model.
review: programs
	@$(planner) $(call option,--api,$(call typed,API)) $(sampling) $(patience) --tool=sol-review \
		--ask=$(call quote,$(firstword $(call typed,MODEL) $(call typed,MODELS))) -- \
		$(call flags,ENCODING) $(REVIEW_FLAGS) $(call quote,$(call located,$(call need,TARGET,PATH)))

serve: programs
	@exec $(BIN)/audit-server $(audit_tasks) $(SERVE_FLAGS)

audit: programs
	@$(planner) --run=$(MAKE) --job=audit $(audit_tasks) $(model_flags) \
		$(call flags,TASKS SEEDS PROSE_CREDIT SHARD)

with_ollama = DEMO_MODEL=$(call quote,$(DEMO_MODEL)) $(home)scripts/with-ollama

demo:
	@$(MAKE) -f $(home)Makefile setup PACKAGES=demo
	@+$(with_ollama) $(MAKE) -f $(home)Makefile $(if $(all_cores),-j4) demo-run

# The cap keeps a small model that rambles within minutes on two cores.
demo-run: programs
	@$(planner) --run=$(MAKE) $(asking) $(grading) $(patience) --no-table \
		$(call dataset_flag,datasets/simple) --models="$$SERVED_MODEL reference" \
		$(call flags,HIDE_TESTS ITERATIONS REPAIR REPAIR_ATTACKS) \
		$(if $(filter MAX_TOKENS,$(given)),,--max-tokens=1024)
	@echo && $(BIN)/stats --table $(results)/data.json
	@$(home)scripts/bench/report $(BIN) $(results) report >/dev/null
	@$(home)scripts/demo/next-steps $(results) $(if $(home),solassay,make)

# It builds nothing, so that it can say why a build would fail.
doctor:
	@PYTHON=$(PYTHON) $(home)scripts/setup/doctor $(BIN) $(call quote,$(results)) \
		$(call quote,$(MODELS)) $(asking)

stop: $(BIN)/sol-compile
	@$(BIN)/sol-compile --stop-workers

clean: $(if $(wildcard $(results)/.run),$(BIN)/mk-gen)
	@test ! -x $(BIN)/sol-compile || $(BIN)/sol-compile --stop-workers
	@$(if $^,$(planner) --clean)
	@rm -rf $(if $(filter bin,$(BIN)),bin $(OBJECTS) build/man)

ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif
