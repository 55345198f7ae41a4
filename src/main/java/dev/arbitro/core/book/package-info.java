/** The rule book: finds the topics that a question names, and shows their entries. */
@NullMarked
package dev.arbitro.core.book;

import org.jspecify.annotations.NullMarked;
