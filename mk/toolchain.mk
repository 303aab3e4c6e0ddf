# The private toolchain, and the system packages that only `make setup` installs.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

npm_installed := hardhat_test_env/node_modules/.installed
pip_installed := build/venv/.installed

.PHONY: toolchain setup
toolchain: $(npm_installed) $(pip_installed)

# PACKAGES names further groups of scripts/setup/system-packages.
setup:
	@PYTHON=$(PYTHON) scripts/setup/system-packages build run $(PACKAGES)
	@$(MAKE) $(all_cores) --silent programs

# A stamp is a copy of the lockfile that was installed, so a newer timestamp installs nothing.
%/node_modules/.installed: %/package-lock.json
	@scripts/setup/install-locked $< $@ npm ci --prefix $* --ignore-scripts --no-audit --no-fund --loglevel=error

$(pip_installed): tools/workers/slither/requirements.txt
	@scripts/setup/install-locked $< $@ scripts/setup/python-venv $(PYTHON) $(@D) $<
