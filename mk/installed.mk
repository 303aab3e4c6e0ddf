# What stands in for the build when `solassay` runs the targets from another folder.
.PHONY: programs setup
programs: ;
setup:
	@$(home)scripts/setup/system-packages run $(PACKAGES)
