# Proves each audit task in DATASET. Started by mk/datasets.mk.
include $(dir $(lastword $(MAKEFILE_LIST)))settings.mk

VARIANTS ?= 3
found := $(patsubst %/task.json,%,$(wildcard $(DATASET:%=%/task.json) $(DATASET:%=%/*/task.json)))
folders := $(or $(filter $(addprefix %/,$(TASKS)),$(found)),$(if $(TASKS),$(error DATASET has no task named $(TASKS)),$(found)))
proofs := $(addprefix $(results)/.check/audit/,$(notdir $(folders)))
folder = $(filter %/$(notdir $*) $(notdir $*),$(folders))

.PHONY: report FORCE
report: $(proofs:=.txt)
	cat $^

$(proofs:=.txt): %.txt: %.stamp
	$(BIN)/audit-check --variants=$(call quote,$(VARIANTS)) $(folder) -o $@

$(proofs:=.stamp): %.stamp: FORCE
	$(home)scripts/bench/stamp $@ $(call quote,$(VARIANTS)) $(folder) $(audit_machinery)
