# Tests and linters. Each first installs what it lacks.
dev_npm := dev/node_modules/.installed
dev_pip := build/dev-venv/.installed
openenv_pip := build/openenv-venv/.installed
sanitized := BIN=build/sanitized/bin OBJECTS=build/sanitized/objects \
	CPPFLAGS='-DSOLASSAY_ROOT_FROM_BIN=\"../../..\"' \
	CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'

.PHONY: test-setup test test-sanitized test-live test-slurm bench
test-setup:
	@$(MAKE) setup PACKAGES=test
	@$(MAKE) --silent $(dev_npm) $(openenv_pip)

test: test-setup
	@tests/run tests/make tests/tools

test-sanitized: test-setup
	@$(MAKE) $(all_cores) --silent programs $(sanitized)
	@BIN=build/sanitized/bin tests/run tests/tools

test-live: test-setup
	@$(MAKE) setup PACKAGES=demo
	@$(with_ollama) tests/run tests/live

test-slurm: test-setup
	@$(MAKE) setup PACKAGES=slurm
	@tests/slurm/with-slurm tests/run tests/slurm

bench: test-setup
	@tests/bench/run $(ROWS)

$(dev_pip): dev/requirements.txt
	@scripts/setup/install-locked $< $@ scripts/setup/python-venv $(PYTHON) $(@D) $<

$(openenv_pip): dev/openenv-requirements.txt
	@scripts/setup/install-locked $< $@ scripts/setup/python-venv $(PYTHON) $(@D) $<
