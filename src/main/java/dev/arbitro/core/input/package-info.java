/** The tokenizer that every command shares, and helpers for reading its words. */
@NullMarked
package dev.arbitro.core.input;

import org.jspecify.annotations.NullMarked;
