# Linters on all code; type checkers on source alone.
found = $(sort $(shell find $1 -name node_modules -prune -o -type f \( $2 \) -print))
run_by = $(shell grep -rlE '^\#!.*($1)$$' scripts tests examples .ci)
c_files = $(call found,tools tests,-name '*.[ch]')
shell_files = $(call run_by,sh) $(call found,tests,-name '*.bats' -o -name '*.bash')
python_files = $(call found,tools tests examples,-name '*.py') $(call run_by,python3)
js_files = $(call found,hardhat_test_env/workers tools tests datasets scripts dev,-name '*.js') \
	$(wildcard hardhat_test_env/*.js) $(call run_by,node)
npx := dev/node_modules/.bin
ruff := build/dev-venv/bin/ruff --config dev/ruff.toml

linters := lint-warnings lint-layout lint-tidy lint-shell lint-python lint-js
.PHONY: lint-setup lint format $(linters)
lint-setup:
	@$(MAKE) setup PACKAGES=lint
	@$(MAKE) --silent $(dev_npm) $(dev_pip)

lint: lint-setup
	@$(MAKE) $(all_cores) --keep-going --output-sync $(linters) && echo 'The linters found nothing.'

lint-warnings:
	@$(MAKE) --silent CFLAGS='-O2 -Werror' OBJECTS=build/strict \
		$(patsubst %.c,build/strict/%.o,$(filter %.c,$(c_files)))

lint-layout:
	@clang-format-14 --dry-run --Werror $(c_files)

lint-tidy:
	@printf '%s\n' $(filter %.c,$(c_files)) | xargs -P $(shell nproc) -I {} \
		clang-tidy-14 --quiet {} -- $(c_flags) -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=20000

lint-shell:
	@shellcheck $(shell_files)

lint-python:
	@$(ruff) check --quiet $(python_files) && $(ruff) format --quiet --diff $(python_files)
	@build/dev-venv/bin/mypy --config-file dev/mypy.ini --no-error-summary \
		tools/workers/slither examples/trainers

lint-js:
	@$(npx)/eslint --config dev/eslint.config.js --max-warnings 0 $(js_files)
	@$(npx)/prettier --print-width 100 --log-level warn --check $(filter-out datasets/%,$(js_files))
	@$(npx)/tsc --project dev/tsconfig.json && $(npx)/tsc --project dev/tsconfig.report.json

format: lint-setup
	@clang-format-14 -i $(c_files) && $(ruff) format --quiet $(python_files)
	@$(npx)/prettier --print-width 100 --log-level warn --write $(filter-out datasets/%,$(js_files))
