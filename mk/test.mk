# Tests. Each first installs what it lacks.
dev_npm := dev/node_modules/.installed
dev_pip := build/dev-venv/.installed
openenv_pip := build/openenv-venv/.installed
# Inspect needs openai 3, and verifiers openai 2.
trainers_pip := build/inspect-venv/.installed build/trainers-venv/.installed
# $(call sanitized,FOLDER,FLAGS) builds in a folder of its own, three levels down.
sanitized = BIN=build/$1/bin OBJECTS=build/$1/objects \
	CPPFLAGS='-DSOLASSAY_ROOT_FROM_BIN=\"../../..\"' \
	CFLAGS='-O1 -g -fsanitize=address,undefined $2 -fno-sanitize-recover=all'

.PHONY: test-setup test test-sanitized test-live test-slurm test-trainers bench
test-setup:
	@$(MAKE) setup PACKAGES=test
	@$(MAKE) --silent $(dev_npm) $(openenv_pip)

test: test-setup
	@tests/run tests/make tests/tools

test-sanitized: test-setup
	@$(MAKE) $(all_cores) --silent programs $(call sanitized,sanitized)
	@BIN=build/sanitized/bin tests/run tests/tools

test-live: test-setup
	@$(MAKE) setup PACKAGES=demo
	@$(with_ollama) tests/run tests/live

test-slurm: test-setup
	@$(MAKE) setup PACKAGES=slurm
	@tests/slurm/with-slurm tests/run tests/slurm

# OLLAMA_HOST names no server, so a private one is started, with room for the task's prompt.
test-trainers: test-setup
	@$(MAKE) setup PACKAGES=demo
	@$(MAKE) --silent $(trainers_pip)
	@OLLAMA_HOST=none://unset OLLAMA_CONTEXT_LENGTH=8192 \
		DEMO_MODEL=HuggingFaceTB/SmolLM2-135M-Instruct scripts/with-ollama tests/run tests/trainers

bench: test-setup
	@tests/bench/run $(ROWS)

# libFuzzer, under ASan and UBSan, on what we parse ourselves.
FUZZ_SECONDS ?= 600
FUZZERS ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))

.PHONY: fuzz fuzz-build
fuzz: $(FUZZERS:%=fuzz/%)

fuzz/%: fuzz-build
	@tests/fuzz/run $* $(call quote,$(FUZZ_SECONDS))

fuzz-build:
	@PYTHON=$(PYTHON) scripts/setup/system-packages build fuzz
	@$(MAKE) --silent CC=clang-14 $(call sanitized,fuzz,-fsanitize=fuzzer-no-link) \
		$(FUZZERS:%=build/fuzz/bin/%)

build/fuzz/bin/extraction: $(call objects_of,tools/stages/sol-extract/choose.c)
build/fuzz/bin/actions: $(call objects_of,tools/audit/lib/*.c)
build/fuzz/bin/streams: $(call objects_of, \
	$(addprefix tools/stages/ollama-gen/,reply.c ollama-stream.c openai-answer.c))
$(FUZZERS:%=build/fuzz/bin/%): build/fuzz/bin/%: $(OBJECTS)/tests/fuzz/%.o $(library)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) -fsanitize=fuzzer -o $@ $(filter %.o,$^) $(library) $(libraries)
