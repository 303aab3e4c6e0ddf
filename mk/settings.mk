# The variables that users set, and the flags that carry them to the tools. See docs/running.md.
VERSION := 0.1.0

# Where our own files are: nothing in a checkout, and a folder with its slash under `solassay`.
home := $(patsubst %mk/settings.mk,%,$(lastword $(MAKEFILE_LIST)))

-include config.mk

# Only what the user set is passed on: a default may be left out if a server refuses it.
given := $(.VARIABLES)
given_dataset := $(DATASET)
MODELS ?= llama3 gemma mistral codegemma codellama
DATASET ?= datasets/simple datasets/intermediate datasets/complex
TASKS ?=
ENCODING ?=
HIDE_TESTS ?= no
ITERATIONS ?= 1
K ?= 1 5 10 100
TEMPERATURE ?= 0.2
TOP_P ?=
SEED ?= 0
NUM_CTX ?= 8192
MAX_TOKENS ?= 4096
API ?= ollama
SYSTEM ?=
THINK ?=
EXTRA ?=
PRICE ?=
BUDGET ?=
REPAIR ?= 0
REPAIR_ATTACKS ?= no
TIMEOUT ?= 1800
RETRIES ?= 3
GEN_JOBS ?= 2
SOLC_VERSION ?=
SOLC ?=
IMPORTS ?=
OPTIMIZE ?= no
VIA_IR ?= no
GAS_LIMIT ?= 6000000
CPU_LIMIT ?= 60
MEMORY_LIMIT ?= 3072
MUTANTS ?= yes
VARIANTS ?= 3
MODE ?= report
SPLIT ?=
SEEDS ?= $(if $(filter report,$(MODE)),listed )1 2 3
PROSE_CREDIT ?= 0.5
RESULTS ?= results
SHARD ?=
BIN := $(home)bin
export OLLAMA_HOST OLLAMA_API_KEY OPENAI_BASE_URL OPENAI_API_KEY

MAKEFLAGS += --no-builtin-rules --no-builtin-variables --no-print-directory
.DELETE_ON_ERROR:

# $(call quote,TEXT) is one word to the shell. $(call option,NAME,VALUE) needs a value.
quote = '$(subst ','\'',$1)'
option = $(if $(strip $2),$1=$(call quote,$(if $(filter --extra,$1),$2,$(strip $2))))
all_cores = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

# As make itself spells a goal: no ./ in front, and no slash behind.
override results := $(patsubst ./%,%,$(patsubst %/,%,$(strip $(RESULTS))))
ifneq ($(words $(results)),1)
$(error RESULTS must be one path without spaces, which make cannot have in a target's name)
endif
ifneq ($(findstring =,$(MAKECMDGOALS)),)
$(error make takes a setting with a colon in its name for a target; write a model's ':' as '@')
endif

# $(call located,PATH) is our own dataset, prompt or example, if the user has none at that path.
ours = $(if $(wildcard $1),,$(wildcard $(addprefix $(home),$1)))
located = $(or $(call ours,$(filter datasets/% prompts/% examples/%,$1)),$1)
dataset_flag = --dataset=$(call quote,$(strip $(foreach path,$1,$(call located,$(path)))))

# An alias's settings have a dot inside their names, as careful.model has. The environment may have
# such names of its own.
is_given = $(filter-out environment,$(origin $1))
is_dotted = $(and $(findstring .,$1),$(or $(call is_given,$1),$(filter $(MODELS:=.%),$1)))
aliases = $(foreach name,$(sort $(filter-out .%,$(.VARIABLES))), \
	$(if $(call is_dotted,$(name)),--set=$(call quote,$(name)=$(call value_of,$(name)))))
value_of = $(if $(filter %.system,$1),$(call located,$($1)),$($1))

# $(call flags,VARIABLE...) gives mk-gen their values, NUM_CTX as --num-ctx.
flags = $(foreach pair,$(join $(1:=|),$(shell echo $1 | tr A-Z_ a-z-)), \
	$(call flag,$(subst |, ,$(pair))))
flag = $(if $(filter $(word 1,$1),$(given)),$(call option,--$(word 2,$1),$($(word 1,$1))))
sampling = $(call flags,TEMPERATURE TOP_P SEED NUM_CTX MAX_TOKENS THINK EXTRA PRICE) \
	$(call option,--system,$(call located,$(strip $(SYSTEM)))) $(aliases)
asking = $(call flags,API) $(sampling)
grading = $(call flags,TASKS ENCODING SOLC_VERSION SOLC IMPORTS OPTIMIZE VIA_IR \
	GAS_LIMIT CPU_LIMIT MEMORY_LIMIT)
patience = $(call flags,TIMEOUT RETRIES GEN_JOBS BUDGET)
pinned = $(foreach name,OLLAMA_HOST OPENAI_BASE_URL, \
	$(and $(call is_given,$(name)),$($(name)),$(name)))

call_id := $(shell date +%s%N)
planner = $(BIN)/mk-gen --results=$(call quote,$(results)) --config=config.mk --call=$(call_id)
model_flags = --models=$(call quote,$(MODELS)) $(asking) $(patience) --pinned='$(strip $(pinned))'
study = $(call dataset_flag,$(DATASET)) $(model_flags) $(grading) \
	$(call flags,HIDE_TESTS ITERATIONS REPAIR REPAIR_ATTACKS K SHARD)
