# make install, uninstall, deb and dist: see docs/installing.md.
.PHONY: install uninstall deb dist

# Made with the programs, so that `sudo make install` after `make` has nothing left to build.
programs: $(BUILD)/completion.bash

$(BUILD)/completion.bash: $(BUILD)/tools/completion $(wildcard data/arenas/* data/rules/*)
	@$< >$@

$(BUILD)/tools/completion: $(call objects,data/packaging/completion.c) $(BUILD)/libbz.a
	@mkdir -p $(@D)
	@$(LINK) $(call libs,$(CORE_LIBS))

# What is staged under DESTDIR is made known by the package manager that installs it.
TELL_DESKTOP = $(if $(DESTDIR),,data/packaging/install announce "$(BUILD)" "$(PREFIX)")

install: all
	@data/packaging/install add "$(BUILD)" "$(DESTDIR)$(PREFIX)"
	@$(TELL_DESKTOP)

uninstall:
	@data/packaging/install remove "$(BUILD)" "$(DESTDIR)$(PREFIX)"
	@$(TELL_DESKTOP)

# A package belongs under /usr, unless PREFIX was given.
deb:
	@data/packaging/packages install build play web deb
	@$(MAKE) programs web-files
	@data/packaging/make-deb "$(BUILD)" $(VERSION) "$(if $(filter file,$(origin PREFIX)),/usr,$(PREFIX))" \
	    "$(or $(DESTDIR),$(BUILD))"

dist:
	@data/packaging/packages install build play fonts web dist
	@$(MAKE) programs web-files
	@data/packaging/make-dist "$(BUILD)" $(VERSION) "$(or $(DESTDIR),$(BUILD))"
