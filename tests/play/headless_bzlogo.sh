#!/bin/bash
# bzlogo, on pictures that ImageMagick made.
# shellcheck source=tests/play/lib.sh
. "$(dirname "$0")/lib.sh"

# A white mark on black, with no symmetry.
draw_mark() {
    convert -size 256x256 xc:black -fill white \
        -draw 'circle 90,160 90,100 polygon 120,20 240,40 170,130' mark.png
}

# The previewed logo differs from mark.png in under 1% of its pixels.
shows_mark() {
    bzlogo -preview "$1" seen.png
    [[ $(convert seen.png mark.png -compose difference -composite -threshold 50% \
        -format '%[fx:mean<0.01]' info:) == 1 ]] || fail "$1 does not show the mark"
}

# converts FILE OPTION...: ImageMagick makes FILE from the mark, and bzlogo finds the mark in it.
converts() {
    convert mark.png "${@:2}" "$1"
    bzlogo "$1" "$1.bzl"
    shows_mark "$1.bzl"
}

test_every_format_gives_the_mark() {
    local black_on_clear=(-alpha copy -fill black -colorize 100)
    draw_mark
    converts plain.sgi -depth 8 -compress none
    converts runs.sgi -depth 8 -compress rle +level-colors yellow,navy
    converts deep.sgi -depth 16 -negate
    converts alpha.sgi -depth 8 "${black_on_clear[@]}"
    converts alpha.png -depth 16 "${black_on_clear[@]}"
    converts palette.png -negate -colors 4 -interlace PNG
    converts grey.jpg -negate -quality 40 -interlace JPEG
    converts print.jpg +level-colors white,red -colorspace CMYK
    converts woven.gif -interlace GIF
    converts alpha.gif "${black_on_clear[@]}"
}

test_sides_and_stepsize_are_as_the_manual_says() {
    draw_mark
    bzlogo mark.png plain.bzl
    bzlogo mark.png two.bzl 2
    bzlogo mark.png left.bzl -left
    bzlogo mark.png right.bzl -right 8
    cmp plain.bzl two.bzl
    [[ $(head -n 2 plain.bzl) == $'# BZLOGO Version 1.1\nBGNTMESH' ]]
    [[ $(tail -n 1 plain.bzl) == RETENDTMESH ]]
    [[ $(sed -n 2p left.bzl) == LEFTSIDE && $(sed -n 2p right.bzl) == RIGHTSIDE ]]
    (($(wc -c <right.bzl) < $(wc -c <plain.bzl)))
}

test_a_preview_is_white_on_black_256_by_256_with_y_up() {
    bzlogo -preview "$ROOT/tests/samples/house.bzl" house.png
    [[ $(convert house.png -format '%wx%h %[fx:p{50,250}] %[fx:p{50,5}]' info:) == '256x256 1 0' ]]
}

test_a_busy_picture_is_coarsened_and_bzlogo_says_so() {
    convert -size 256x256 -seed 1 xc: +noise Random noise.png
    bzlogo noise.png noise.bzl 1 2>said.out
    grep -q 'busy, so stepsize' said.out
    bzlogo -preview noise.bzl seen.png
}

test_a_bad_call_or_file_gets_one_line_and_harms_nothing() {
    local format
    draw_mark
    echo precious >old.bzl
    for format in sgi png jpg gif; do
        convert mark.png "whole.$format"
        head -c $(($(wc -c <"whole.$format") * 2 / 3)) "whole.$format" >"cut.$format"
        refuses 1 'cut short' bzlogo "cut.$format" old.bzl
    done
    convert -size 9x9 xc:white blank.png
    refuses 1 'blank.png: the picture is all of one colour' bzlogo blank.png old.bzl
    refuses 1 'old.bzl: this is not an SGI RGB' bzlogo old.bzl new.bzl
    refuses 1 'gone.png: No such file' bzlogo gone.png old.bzl
    refuses 1 'old.bzl:1: this is not a logo' bzlogo -preview old.bzl new.png
    refuses 1 'write over' bzlogo mark.png ./mark.png
    refuses 1 'old.bzl: File too large' prlimit --fsize=100 bzlogo mark.png old.bzl
    refuses 2 'two files' bzlogo mark.png
    refuses 2 -right bzlogo mark.png old.bzl -left -right
    [[ $(cat old.bzl*) == precious && ! -e new.bzl && ! -e new.png ]]
}

test_help_and_version() {
    [[ $(bzlogo -help) == *-preview* && $(bzlogo -version) == bzlogo\ [0-9]* ]]
}

run_tests "$@"
