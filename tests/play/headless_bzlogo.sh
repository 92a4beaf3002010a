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
    local black_on_clear=(-background black -alpha shape)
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
    converts frames.gif '(' +clone -flip ')'
    converts lossy.webp
    converts alpha.webp "${black_on_clear[@]}" -define webp:lossless=true
    converts plain.bmp -type TrueColor
    converts runs.bmp -type Palette -compress rle
    converts scan.tiff
    bzlogo <(cat grey.jpg) piped.bzl
    cmp piped.bzl grey.jpg.bzl
}

test_a_small_svg_is_drawn_large_enough_to_trace() {
    draw_mark
    echo '<?xml version="1.0"?>
        <svg xmlns="http://www.w3.org/2000/svg" width="8" height="8" viewBox="-.5 -.5 256 256">
        <circle cx="90" cy="160" r="60.5"/><path d="M120 20 240 40 170 130z"/></svg>' >mark.svg
    bzlogo mark.svg mark.bzl
    shows_mark mark.bzl
    head -c 150 mark.svg >cut.svg
    refuses 1 'cut.svg: the picture is cut short' bzlogo cut.svg mark.bzl
}

test_a_photograph_is_turned_as_its_exif_note_says() {
    draw_mark
    convert mark.png -rotate -90 side.jpg
    # An Exif segment with one entry: orientation 6.
    {
        printf '\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08'
        printf '\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0'
        tail -c +3 side.jpg
    } >noted.jpg
    bzlogo noted.jpg noted.bzl
    shows_mark noted.bzl
}

# same_logo FILE FILE
same_logo() {
    bzlogo "$1" first.bzl
    bzlogo "$2" second.bzl
    cmp first.bzl second.bzl
}

test_a_trimmed_gif_keeps_its_mark() {
    convert -size 96x64 xc:none -fill black -draw 'rectangle 30,20 60,40' whole.gif
    convert whole.gif -trim trimmed.gif
    same_logo whole.gif trimmed.gif
    convert -size 256x256 xc:black -fill white -draw 'polygon 120,20 240,230 30,230' mark.png
    converts opaque.gif -trim
}

test_a_deep_interlaced_png_keeps_every_row() {
    convert -size 4x8 gradient:black-white -depth 16 PNG48:plain.png
    convert plain.png -interlace PNG PNG48:woven.png
    same_logo plain.png woven.png
}

test_a_jpeg_is_whole_by_its_own_end_and_not_by_its_thumbnails_or_the_files() {
    draw_mark
    convert mark.png plain.jpg
    # A note of 8 bytes that holds a thumbnail's start and end.
    { printf '\xff\xd8\xff\xe1\0\x08..\xff\xd8\xff\xd9'; tail -c +3 plain.jpg; } >noted.jpg
    { cat noted.jpg; printf 'a film \xff\xda follows'; } >moving.jpg
    same_logo plain.jpg moving.jpg
    head -c -200 noted.jpg >cut.jpg
    refuses 1 'cut.jpg: the picture is cut short' bzlogo cut.jpg cut.bzl
}

test_bzlogo_says_which_is_the_mark_when_it_reaches_the_edge_and_invert_takes_the_other() {
    local gap
    # The letter U, on nearly all of the edge and on two thirds of it.
    for gap in '90,0 165,190' '30,0 255,100'; do
        convert -size 256x256 xc:white -fill black -draw "rectangle $gap" mark.png
        refuses 0 'the dark parts are taken as the mark; -invert' bzlogo mark.png u.bzl
        bzlogo mark.png u.bzl -invert
        shows_mark u.bzl
        convert mark.png -negate dark.png
        refuses 0 'the light parts are taken' bzlogo dark.png u.bzl
    done
    draw_mark
    convert mark.png -background black -alpha shape clear.png
    [[ -z $(bzlogo mark.png plain.bzl 2>&1 && bzlogo clear.png clear.bzl -invert 2>&1) ]]
    bzlogo -preview clear.bzl seen.png
    [[ $(convert seen.png -format '%[fx:p{10,10}] %[fx:p{90,160}]' info:) == '1 0' ]]
    convert -size 9x9 xc:white blank.png
    refuses 1 'all of one colour' bzlogo blank.png blank.bzl -invert
    refuses 2 -invert bzlogo -preview plain.bzl seen.png -invert
}

# overwrite FILE OFFSET BYTES
overwrite() { printf %b "$3" | dd of="$1" bs=1 seek="$2" conv=notrunc status=none; }

test_a_picture_past_the_limits_is_refused_by_its_header() {
    local file
    # A header of 20,000 by 1 with its checksum, no pixels, and the end.
    printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0N \0\0\0\x01\x08\0\0\0\0\x1e\xdf\xc1\x52' >huge.png
    printf '\0\0\0\0IDAT5\xaf\x06\x1e\0\0\0\0IEND\xaeB`\x82' >>huge.png
    convert -size 8x8 xc:white -strip -define webp:lossless=true -write huge.webp -write huge.bmp \
        huge.gif
    overwrite huge.webp 21 '\xff\xff\xff\x0f'
    overwrite huge.bmp 18 '\0\x30\0\0\0\x30\0\0'
    overwrite huge.gif 6 '\0\x50\0\x50'
    for file in huge.*; do
        refuses 1 'past the limit' bzlogo "$file" new.bzl
    done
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
    overwrite whole.png $(($(wc -c <whole.png) / 2)) '\xff\xff\xff\xff'
    refuses 1 damaged bzlogo whole.png old.bzl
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
