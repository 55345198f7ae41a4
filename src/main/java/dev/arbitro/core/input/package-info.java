/** A command's text, its characters and its words. */
@NullMarked
package dev.arbitro.core.input;

import org.jspecify.annotations.NullMarked;
