# The variables that users set, and the flags that carry them to the tools. See docs/running.md.
VERSION := 0.1.0

# Where our own files are: nothing in a checkout, and a folder with its slash under `solassay`.
home := $(patsubst %mk/settings.mk,%,$(lastword $(MAKEFILE_LIST)))

-include config.mk

given_dataset := $(DATASET)
MODELS ?= llama3 gemma mistral codegemma codellama
DATASET ?= datasets/simple datasets/intermediate datasets/complex
TASKS ?=
ENCODING ?=
ITERATIONS ?= 1
TEMPERATURE ?= 0.2
SEED ?= 0
NUM_CTX ?= 8192
MAX_TOKENS ?= 4096
API ?= ollama
SYSTEM ?=
THINK ?=
REPAIR ?= 0
TIMEOUT ?= 1800
RETRIES ?= 3
GEN_JOBS ?= 2
SOLC_VERSION ?=
SOLC ?=
IMPORTS ?=
GAS_LIMIT ?= 6000000
CPU_LIMIT ?= 60
MEMORY_LIMIT ?= 3072
MUTANTS ?= yes
RESULTS ?= results
SHARD ?=
BIN := $(home)bin
export OLLAMA_HOST OLLAMA_API_KEY OPENAI_BASE_URL OPENAI_API_KEY

MAKEFLAGS += --no-builtin-rules --no-builtin-variables --no-print-directory
.DELETE_ON_ERROR:

# $(call quote,TEXT) is one word to the shell; $(call differ,A,B) is empty when they are equal.
quote = '$(subst ','\'',$1)'
differ = $(subst x$1,,x$2)$(subst x$2,,x$1)
space := $() $()
option = $(if $(strip $2),$1=$(call quote,$(strip $2)))
all_cores = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
short_flags = $(firstword -$(MAKEFLAGS))
dry_run = $(findstring n,$(short_flags))$(findstring q,$(short_flags))

# As make itself spells a goal: no ./ in front, and no slash behind.
results := $(patsubst ./%,%,$(patsubst %/,%,$(strip $(RESULTS))))
run := $(results)/.run
ifneq ($(words $(results)),1)
$(error RESULTS must be one path without spaces, which make cannot have in a target's name)
endif

# $(call located,PATH) is our own dataset, prompt or example, if the user has none at that path.
located = $(or $(and $(filter datasets/% prompts/% examples/%,$1),$(if $(wildcard $1),,y),$(wildcard $(home)$1)),$1)
dataset_paths = $(foreach path,$(DATASET),$(or $(wildcard $(path)),$(call located,$(path))))

# One path with spaces in it is taken whole; anything else is a list of paths or patterns.
whole_dataset = $(wildcard $(subst $(space),\$(space),$(strip $(DATASET))))
datasets = $(if $(and $(word 2,$(DATASET)),$(whole_dataset)),$(call quote,$(strip $(DATASET))), \
	$(foreach path,$(dataset_paths),$(call quote,$(path))))
dataset_flags = $(call option,--encoding,$(ENCODING)) $(call option,--tasks,$(TASKS)) -- \
	$(or $(strip $(datasets)),$(error DATASET is empty))
limit_flags = $(call option,--cpu-limit,$(CPU_LIMIT)) $(call option,--memory-limit,$(MEMORY_LIMIT))
compiler_flags = $(call option,--solc-version,$(SOLC_VERSION)) $(call option,--solc,$(SOLC)) \
	$(call option,--imports,$(IMPORTS))
test_flags = $(limit_flags) $(call option,--gas-limit,$(GAS_LIMIT))
server_flags = $(call option,--timeout,$(TIMEOUT)) $(call option,--retries,$(RETRIES)) \
	$(call option,--jobs,$(GEN_JOBS))
sampling_flags = $(call option,--temperature,$(TEMPERATURE)) $(call option,--seed,$(SEED)) \
	$(call option,--num-ctx,$(NUM_CTX)) $(call option,--max-tokens,$(MAX_TOKENS)) \
	$(call option,--api,$(API)) $(call option,--system,$(call located,$(strip $(SYSTEM)))) $(call option,--think,$(THINK))
# An alias's settings are the variables with a dot inside their names, such as careful.model.
alias_flags := $(foreach name,$(filter-out .%,$(.VARIABLES)), \
	$(if $(findstring .,$(name)),--set=$(call quote,$(name)=$(call located,$($(name))))))
plan_flags = --results=$(call quote,$(results)) --models=$(call quote,$(MODELS)) \
	$(call option,--iterations,$(ITERATIONS)) $(call option,--repair,$(REPAIR)) $(strip $(alias_flags)) \
	$(sampling_flags) $(compiler_flags) $(test_flags)

# $(call plan,SPLIT_FLAGS,PLAN_FLAGS) is the shell command that turns the dataset into a plan.
plan = tasks=$$($(BIN)/dataset-split $1 $(dataset_flags)) && \
	printf %s "$$tasks" | $(BIN)/mk-gen $(plan_flags) $2

# $(call model_flags,NAME) asks a model, or an alias's model on its server.
model_flags = --model=$(call quote,$(or $(strip $($1.model)),$1)) $(call option,--api,$(or $($1.api),$(API))) \
	$(call option,--host,$($1.host)) $(call option,--key-variable,$($1.key)) \
	$(call option,--num-ctx,$(NUM_CTX)) $(call option,--max-tokens,$(MAX_TOKENS))

# All that an audit's reward depends on, besides its task.
audit_machinery = $(wildcard $(BIN)/audit-*) $(BIN)/sol-test $(home)tools/audit $(home)hardhat_test_env/workers \
	$(home)hardhat_test_env/package-lock.json
