# Models by audit tasks by seeds, one model at a time. Started by mk/audit.mk.
include $(dir $(lastword $(MAKEFILE_LIST)))settings.mk

SEEDS ?= listed 1 2 3
PROSE_CREDIT ?= 0.5
unexport ENV_URL API_BASE_URL

folder := $(or $(call located,$(given_dataset)),$(home)datasets/audit)
dataset := --dataset=$(call quote,$(folder))
ids := $(shell $(BIN)/audit-task --list $(dataset))
tasks := $(or $(filter $(TASKS),$(ids)),$(ids),$(error nothing was run))
unfit := $(filter-out $(ids),$(TASKS)) $(shell printf '%s\n' $(call quote,$(MODELS)) | tr -s ' ' '\n' | grep -vxE '(\w[[:alnum:]_.:/@+-]*)?'; \
	printf '%s\n' $(call quote,$(SEEDS)) | tr -s ' ' '\n' | grep -vxE '(listed|0|[1-9][0-9]{0,17})?')
$(if $(strip $(unfit)),$(error not a task, a model's name or a seed: $(strip $(unfit))))

path_of = $(subst /,+,$(subst :,@,$1))
episodes_of = $(foreach task,$(tasks),$(SEEDS:%=$(results)/audit/$(call path_of,$1)/$(task)/%.json))
.PHONY: table episodes FORCE

ifndef PLAYER

.NOTPARALLEL:
table: $(addprefix play/,$(call path_of,$(MODELS)))
	@$(file >$(run)/episodes,$(foreach model,$(MODELS),$(call episodes_of,$(model))))xargs cat <$(run)/episodes | \
		$(BIN)/stats --audits

play/%:
	@$(MAKE) --silent -f $(home)mk/audit-run.mk PLAYER=$(subst +,/,$(subst @,:,$*)) episodes

else

choice = --task $(notdir $(@D)) $(addprefix --seed ,$(filter-out listed,$(basename $(@F))))
flags := $(dataset) --prose-credit=$(call quote,$(PROSE_CREDIT))
agent_flags := $(call model_flags,$(PLAYER)) --temperature=$(call quote,$(or $($(PLAYER).temperature),$(TEMPERATURE)))
stamp := $(run)/audit/$(call path_of,$(PLAYER))

episodes: $(call episodes_of,$(PLAYER))
$(call episodes_of,$(PLAYER)): $(stamp)
ifeq ($(PLAYER),reference)
	$(BIN)/audit-task $(dataset) $(choice) --reference | jq -c '.model = "reference"' | $(BIN)/audit-grade $(flags) -o $@
else
	$(BIN)/audit-agent $(flags) $(choice) $(agent_flags) --name $(PLAYER) --cache $(results)/.replies -o $@
endif
	jq -r '"\(.model) \(.task_id) \(.seed // "listed") \(.score)"' $@

# Replies are stored, so playing again after a change asks only what is new.
$(stamp): FORCE
	$(home)scripts/bench/stamp $@ $(call quote,$(flags) $(agent_flags)) $(call quote,$(folder)) $(audit_machinery)

endif
