# make install, uninstall and deb: see docs/installing.md.
.PHONY: install uninstall deb

# Made with the programs, so that `sudo make install` after `make` has nothing left to build.
programs: $(BUILD)/completion.bash

$(BUILD)/completion.bash: $(BUILD)/tools/completion $(wildcard data/arenas/* data/rules/*)
	@$< >$@

$(BUILD)/tools/completion: $(call objects,src/tools/completion.c) $(BUILD)/libbz.a
	@mkdir -p $(@D)
	@$(LINK) $(call libs,$(CORE_LIBS))

install: all
	@src/tools/install add "$(BUILD)" "$(DESTDIR)$(PREFIX)"

uninstall:
	@src/tools/install remove "$(BUILD)" "$(DESTDIR)$(PREFIX)"

# A package belongs under /usr, unless PREFIX was given.
deb:
	@src/tools/packages install build deb
	@$(MAKE) programs
	@src/tools/make-deb "$(BUILD)" $(VERSION) "$(if $(filter file,$(origin PREFIX)),/usr,$(PREFIX))" \
	    "$(or $(DESTDIR),$(BUILD))"
