# tools/WING/NAME.c or tools/WING/NAME/*.c becomes bin/NAME, with no rule of its own.
CC := $(if $(filter default undefined,$(origin CC)),cc,$(CC))
CFLAGS ?= -O2 -g
OBJECTS := build/objects

packages := glib-2.0 jansson libpcre2-8 libcurl
package_flags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(packages)))
c_flags = -std=gnu11 -D_GNU_SOURCE -DSOLASSAY_VERSION='"$(VERSION)"' -Wall -Wextra -Wshadow \
	-Itools/lib $(package_flags) $(CPPFLAGS) $(CFLAGS)
# A tool links only what it calls: loading libcurl alone takes longer than most tools run.
libraries = -Wl,--as-needed $(shell pkg-config --libs $(packages)) -lcsv -lcivetweb -lm

places := $(basename $(wildcard tools/*/*.c)) $(patsubst %/main.c,%,$(wildcard tools/*/*/main.c))
tools := $(sort $(notdir $(places)))
sources_of = $(foreach at,$(filter %/$1,$(places)),$(at).c $(at)/*.c $(dir $(at))lib/*.c)
programs := $(tools:%=$(BIN)/%)
objects_of = $(patsubst %.c,$(OBJECTS)/%.o,$(wildcard $1))
library := $(OBJECTS)/libsolassay.a
manuals := $(patsubst %,build/man/man1/%.1,$(tools) solassay)

.PHONY: programs man FORCE
programs: $(programs) toolchain
man: $(manuals)

# Products are renamed into place: a killed compiler leaves nothing that looks finished, and a
# second make can run the old program meanwhile.
temporary = $@.$$$$

.SECONDEXPANSION:
$(programs): $(BIN)/%: $$(call objects_of,$$(call sources_of,$$*)) $(library)
	@mkdir -p $(@D) && echo "LINK $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $(temporary) $^ $(libraries) && mv $(temporary) $@

$(library): $(call objects_of,tools/lib/*/*.c)
	@ar rcsD $(temporary) $^ && mv $(temporary) $@

$(OBJECTS)/%.o: %.c $(OBJECTS)/flags
	@mkdir -p $(@D)
	@$(CC) $(c_flags) -MMD -MP -MT $@ -MF $(temporary).dep -c -o $(temporary) $< && \
		mv $(temporary).dep $(@:.o=.d) && mv $(temporary) $@

differ = $(subst x$1,,x$2)$(subst x$2,,x$1)
build_flags := $(strip $(CC) $(VERSION) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS))
$(OBJECTS)/flags: $(if $(call differ,$(build_flags),$(file <$(OBJECTS)/flags)),FORCE)
	@pkg-config --exists $(packages) || ! echo 'C libraries are missing: run `make setup`' >&2
	@mkdir -p $(@D) && echo $(call quote,$(build_flags)) >$@

$(manuals): build/man/man1/%.1: \
		$$(wildcard $$(addsuffix /$$*.1.scd,tools/* tools/*/* scripts/setup))
	@command -v scdoc >/dev/null || ! echo 'scdoc is missing: run `make setup`' >&2
	@mkdir -p $(@D) && scdoc <$< >$@

-include $(wildcard $(OBJECTS)/*/*/*.d $(OBJECTS)/*/*/*/*.d)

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
	@scripts/setup/install-locked $< $@ npm ci --prefix $* --ignore-scripts --no-audit --no-fund \
		--loglevel=error

$(pip_installed): tools/workers/slither/requirements.txt
build/dev-venv/.installed: dev/requirements.txt
build/openenv-venv/.installed: dev/openenv-requirements.txt
build/inspect-venv/.installed: dev/inspect-requirements.txt
build/trainers-venv/.installed: dev/trainers-requirements.txt
$(pip_installed) $(patsubst %,build/%-venv/.installed,dev openenv inspect trainers):
	@scripts/setup/install-locked $< $@ scripts/setup/python-venv $(PYTHON) $(@D) $<
