/** The one way to read a line. A {@link Reader} runs the stages: scan, names, group and check. */
@NullMarked
package dev.arbitro.core.reading;

import org.jspecify.annotations.NullMarked;
