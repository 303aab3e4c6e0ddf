# libFuzzer, under ASan and UBSan, on what we parse ourselves.
FUZZ_SECONDS ?= 600
FUZZERS ?= $(basename $(notdir $(wildcard tests/fuzz/*.c)))
fuzzing := CC=clang-14 OBJECTS=build/fuzz/objects CPPFLAGS='-DSOLASSAY_ROOT_FROM_BIN=\"../../..\"' \
	CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'

.PHONY: fuzz fuzz-build
fuzz: $(FUZZERS:%=fuzz/%)

fuzz/%: fuzz-build
	@tests/fuzz/run $* $(call quote,$(FUZZ_SECONDS))

fuzz-build:
	@PYTHON=$(PYTHON) scripts/setup/system-packages build fuzz
	@$(MAKE) --silent $(fuzzing) $(FUZZERS:%=build/fuzz/bin/%)

build/fuzz/bin/extraction: $(call objects_of,tools/stages/sol-extract/choose.c)
build/fuzz/bin/actions: $(call objects_of,tools/audit/lib/*.c)
build/fuzz/bin/streams: $(call objects_of,$(addprefix tools/stages/ollama-gen/,reply.c ollama-stream.c openai-answer.c))
$(FUZZERS:%=build/fuzz/bin/%): build/fuzz/bin/%: $(OBJECTS)/tests/fuzz/%.o $(library)
	@mkdir -p $(@D) && $(CC) $(CFLAGS) -fsanitize=fuzzer -o $@ $(filter %.o,$^) $(library) $(libraries)
