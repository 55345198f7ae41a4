/** Pictures from cached sprites and glyph outlines, with no need for a system font or a display. */
@NullMarked
package dev.arbitro.picture;

import org.jspecify.annotations.NullMarked;
