# Checking a dataset's tests, and starting a new task.
.PHONY: check-dataset new-task
# A folder with a task.json is an audit task.
is_audit = $(wildcard $1/task.json $1/*/task.json)
audit_paths = $(strip $(foreach path,$(dataset_paths),$(if $(call is_audit,$(path)),$(path))))
other_paths = $(filter-out $(audit_paths),$(dataset_paths))

check-dataset: programs
	@$(if $(other_paths),$(home)scripts/bench/lock-results $(results)/.check $(MAKE) --silent -f $(home)mk/check.mk DATASET=$(call quote,$(other_paths)))
	@$(if $(audit_paths),$(MAKE) --silent --keep-going -f $(home)mk/audit-check.mk DATASET=$(call quote,$(audit_paths)))

new-task:
	@$(home)scripts/bench/new-task $(call quote,$(NAME)) $(call quote,$(or $(given_dataset),tasks))
