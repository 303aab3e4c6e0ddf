# solassay. `make help` lists the targets and variables; config.mk may set the variables.
ifeq ($(filter grouped-target,$(.FEATURES)),)
$(error solassay needs GNU make 4.3 or later, on Linux; this is make $(MAKE_VERSION))
endif

include $(dir $(lastword $(MAKEFILE_LIST)))mk/settings.mk

ifeq ($(home),)
.DEFAULT_GOAL := programs
include $(patsubst %,mk/%.mk,build toolchain install test fuzz lint)
else
.DEFAULT_GOAL := help
include $(home)mk/installed.mk
endif
include $(patsubst %,$(home)mk/%.mk,bench cluster report review audit datasets demo doctor help)
