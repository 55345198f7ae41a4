/** The last stage: keeps those of a refusal's proposals that are honest and get a ruling. */
@NullMarked
package dev.arbitro.core.reading.repair;

import org.jspecify.annotations.NullMarked;
