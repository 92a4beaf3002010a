# The C for Wayland's extensions, which wayland-scanner writes from their descriptions.
PROTOCOLS := idle-inhibit pointer-constraints relative-pointer
PROTOCOL_FILES := $(PROTOCOLS:%=$(BUILD)/protocols/wayland-%)
description = $(shell pkg-config --variable=pkgdatadir wayland-protocols)/unstable/$*/$*-unstable-v1.xml

$(BUILD)/protocols/wayland-%.h:
	@mkdir -p $(@D)
	@wayland-scanner client-header $(description) $@

$(BUILD)/protocols/wayland-%.o:
	@mkdir -p $(@D)
	@wayland-scanner private-code $(description) $(@:.o=.c)
	@$(CC) $(LIB_CFLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $(@:.o=.c)

$(BUILD)/obj/src/window/wayland.o $(BUILD)/tidy/src/window/wayland.ok: $(PROTOCOL_FILES:=.h)
$(BUILD)/libbz.a: $(PROTOCOL_FILES:=.o)
