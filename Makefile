# solassay. `make help` lists the targets and variables; config.mk may set the variables.
ifeq ($(filter grouped-target,$(.FEATURES)),)
$(error solassay needs GNU make 4.3 or later, on Linux; this is make $(MAKE_VERSION))
endif

include $(dir $(lastword $(MAKEFILE_LIST)))mk/settings.mk

ifeq ($(home),)
.DEFAULT_GOAL := programs
include mk/build.mk mk/install.mk mk/test.mk mk/lint.mk
else
# Under `solassay`, in a folder of the user's, all is built already.
.DEFAULT_GOAL := help
.PHONY: programs setup
programs: ;
setup:
	@$(home)scripts/setup/system-packages run $(PACKAGES)
endif
include $(home)mk/jobs.mk $(home)mk/report.mk $(home)mk/help.mk
