# The private toolchain, and the system packages that only `make setup` installs.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

npm_installed := hardhat_test_env/node_modules/.installed
pip_installed := build/venv/.installed

.PHONY: toolchain setup system-packages
toolchain: $(npm_installed) $(pip_installed)

setup: system-packages
	@$(MAKE) programs

system-packages:
	@scripts/system-packages run

# A stamp is a copy of the lockfile that was installed, so a newer timestamp installs nothing.
%/node_modules/.installed: %/package-lock.json
	@scripts/install-locked $< $@ npm ci --prefix $* --ignore-scripts --no-audit --no-fund --loglevel=error

$(pip_installed): tools/slither/requirements.txt
	@scripts/install-locked $< $@ scripts/python-venv $(PYTHON) $(@D) $<
