/* cairo, loaded when it is first used. It brings fontconfig with it. */
#pragma once

#include <cairo-ft.h>
#include <fontconfig/fontconfig.h>

#include "base/lazy.h"

#ifdef CAIRO_FILE
#define FcFini LAZY(CAIRO_FILE, FcFini)
#define FcPatternAddInteger LAZY(CAIRO_FILE, FcPatternAddInteger)
#define FcPatternAddString LAZY(CAIRO_FILE, FcPatternAddString)
#define FcPatternCreate LAZY(CAIRO_FILE, FcPatternCreate)
#define FcPatternDestroy LAZY(CAIRO_FILE, FcPatternDestroy)
#define cairo_arc LAZY(CAIRO_FILE, cairo_arc)
#define cairo_close_path LAZY(CAIRO_FILE, cairo_close_path)
#define cairo_create LAZY(CAIRO_FILE, cairo_create)
#define cairo_debug_reset_static_data LAZY(CAIRO_FILE, cairo_debug_reset_static_data)
#define cairo_destroy LAZY(CAIRO_FILE, cairo_destroy)
#define cairo_fill_preserve LAZY(CAIRO_FILE, cairo_fill_preserve)
#define cairo_font_face_destroy LAZY(CAIRO_FILE, cairo_font_face_destroy)
#define cairo_font_options_create LAZY(CAIRO_FILE, cairo_font_options_create)
#define cairo_font_options_destroy LAZY(CAIRO_FILE, cairo_font_options_destroy)
#define cairo_font_options_set_antialias LAZY(CAIRO_FILE, cairo_font_options_set_antialias)
#define cairo_font_options_set_hint_metrics LAZY(CAIRO_FILE, cairo_font_options_set_hint_metrics)
#define cairo_font_options_set_hint_style LAZY(CAIRO_FILE, cairo_font_options_set_hint_style)
#define cairo_ft_font_face_create_for_pattern                                                      \
    LAZY(CAIRO_FILE, cairo_ft_font_face_create_for_pattern)
#define cairo_image_surface_create_for_data LAZY(CAIRO_FILE, cairo_image_surface_create_for_data)
#define cairo_line_to LAZY(CAIRO_FILE, cairo_line_to)
#define cairo_matrix_init_identity LAZY(CAIRO_FILE, cairo_matrix_init_identity)
#define cairo_matrix_init_scale LAZY(CAIRO_FILE, cairo_matrix_init_scale)
#define cairo_move_to LAZY(CAIRO_FILE, cairo_move_to)
#define cairo_new_path LAZY(CAIRO_FILE, cairo_new_path)
#define cairo_paint LAZY(CAIRO_FILE, cairo_paint)
#define cairo_scale LAZY(CAIRO_FILE, cairo_scale)
#define cairo_scaled_font_create LAZY(CAIRO_FILE, cairo_scaled_font_create)
#define cairo_scaled_font_destroy LAZY(CAIRO_FILE, cairo_scaled_font_destroy)
#define cairo_scaled_font_text_extents LAZY(CAIRO_FILE, cairo_scaled_font_text_extents)
#define cairo_set_antialias LAZY(CAIRO_FILE, cairo_set_antialias)
#define cairo_set_dash LAZY(CAIRO_FILE, cairo_set_dash)
#define cairo_set_font_size LAZY(CAIRO_FILE, cairo_set_font_size)
#define cairo_set_line_join LAZY(CAIRO_FILE, cairo_set_line_join)
#define cairo_set_line_width LAZY(CAIRO_FILE, cairo_set_line_width)
#define cairo_set_scaled_font LAZY(CAIRO_FILE, cairo_set_scaled_font)
#define cairo_set_source_rgb LAZY(CAIRO_FILE, cairo_set_source_rgb)
#define cairo_set_tolerance LAZY(CAIRO_FILE, cairo_set_tolerance)
#define cairo_show_text LAZY(CAIRO_FILE, cairo_show_text)
#define cairo_stroke LAZY(CAIRO_FILE, cairo_stroke)
#define cairo_surface_destroy LAZY(CAIRO_FILE, cairo_surface_destroy)
#define cairo_surface_flush LAZY(CAIRO_FILE, cairo_surface_flush)
#define cairo_toy_font_face_create LAZY(CAIRO_FILE, cairo_toy_font_face_create)
#endif
