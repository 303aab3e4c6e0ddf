# Checking a dataset's tests, and starting a new task.
.PHONY: check-dataset new-task
check-dataset: programs
	@exec scripts/lock-results $(results)/.check $(MAKE) --silent -f mk/check.mk

new-task:
	@scripts/new-task $(call quote,$(NAME)) $(call quote,$(or $(given_dataset),tasks))
