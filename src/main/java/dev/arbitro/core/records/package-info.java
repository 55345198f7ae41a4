/** What a game tells {@code /import}, and what it is told. */
@NullMarked
package dev.arbitro.core.records;

import org.jspecify.annotations.NullMarked;
