# Tries each task's tests on right, wrong and mutated contracts. Started by mk/datasets.mk.
include $(dir $(lastword $(MAKEFILE_LIST)))settings.mk

check := $(results)/.check
with_mutants := $(filter-out no,$(MUTANTS))
.PHONY: report loading contracts mutants

ifndef TASK

tasks := $(shell $(BIN)/dataset-split -d $(check) -o $(check)/tasks.json $(dataset_flags) && \
	$(BIN)/dataset-check -d $(check) --prepare $(dataset_flags))
ifneq ($(.SHELLSTATUS),0)
$(error nothing was checked)
endif

report: $(tasks:%=task/%)
	$(BIN)/dataset-check -d $(check) -o $(results)/check.json $(if $(with_mutants),,--no-mutants) $(dataset_flags)

task/%: $(check)/settings
	$(MAKE) -f $(home)mk/check.mk TASK=$* loading

settings := $(strip $(compiler_flags) $(test_flags))
$(check)/settings: $(if $(call differ,$(settings),$(file <$(check)/settings)),FORCE)
	echo $(call quote,$(settings)) >$@
FORCE:

else

folder := $(check)/.tasks/$(TASK)
visible := $(check)/extracted_tests/$(TASK).js
hidden := $(folder)/hidden.js
compiler := $(check)/settings $(BIN)/sol-compile $(home)hardhat_test_env/node_modules/.installed
tester := $(compiler) $(BIN)/sol-test $(folder)/helpers \
	$(wildcard $(home)hardhat_test_env/*.js $(home)hardhat_test_env/workers/*.js)
test = $(BIN)/sol-test $(test_flags) --helpers $(folder)/helpers $(if $(findstring /mutants/,$@),--bail)
results_of = $(foreach kind,$2,$(patsubst %.sol,%.$(kind).json,$(wildcard $(folder)/$1.sol)))

# Each step knows its files only when the one before has made them.
loading: $(folder)/visible.loading.json $(folder)/hidden.loading.json
	if jq -es 'all(.loads)' $^ >/dev/null; then $(MAKE) -f $(home)mk/check.mk contracts; fi

contracts: $(call results_of,candidates/*,solc hardhat hidden) \
		$(call results_of,candidates/right-*,slither) $(if $(with_mutants),$(folder)/mutants.json)
	$(if $(with_mutants),$(MAKE) -f $(home)mk/check.mk mutants)

mutants: $(call results_of,mutants/*,hardhat hidden)

$(folder)/visible.loading.json: $(visible) $(tester)
	$(test) --load-only --test $< -o $@
$(folder)/hidden.loading.json: $(hidden) $(tester)
	$(test) --load-only --test $< -o $@
$(folder)/mutants.json: $(folder)/reference.solc.json $(BIN)/sol-mutate
	$(BIN)/sol-mutate -d $(folder)/mutants $< -o $@
%.solc.json: %.sol $(compiler)
	$(BIN)/sol-compile $(compiler_flags) $(limit_flags) $< -o $@
%.slither.json: %.solc.json $(BIN)/sol-slither $(home)build/venv/.installed $(wildcard $(home)tools/workers/slither/*.py)
	$(BIN)/sol-slither $(limit_flags) $< -o $@
%.hardhat.json: %.solc.json $(visible) $(tester)
	$(test) --test $(visible) $< -o $@
%.hidden.json: %.solc.json $(hidden) $(tester)
	$(test) --test $(hidden) $< -o $@

# A mutant's compilation is kept, as it is tests that change between checks.
.SECONDARY:

endif
