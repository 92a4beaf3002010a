# `make logos` makes logos/*.bzl again from the drawings in logos/drawings/, with ImageMagick.
.PHONY: logos

# These face right, and so must be mirrored on the tank's left side.
LOGOS_FACING := comet phoenix shark

logos: $(patsubst logos/drawings/%.mvg,logo-%,$(wildcard logos/drawings/*.mvg))

logo-%: logos/drawings/%.mvg $(BUILD)/bzlogo
	convert -size 1024x1024 xc:black -fill white -draw "scale 4,4 $$(grep -v '^#' $<)" $(BUILD)/$@.png
	$(BUILD)/bzlogo $(BUILD)/$@.png logos/$*.bzl $(if $(filter $*,$(LOGOS_FACING)),-right) 1
