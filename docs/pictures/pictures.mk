# `make pictures` stages the scenes in docs/pictures/ again, multisampled as on a graphics card.
.PHONY: pictures

pictures: $(BUILD)/tests/aids/pictures
	$< docs/pictures 1280 720 -smooth fight
	$< docs/pictures 854 480 -smooth guided explosion flag binoculars
